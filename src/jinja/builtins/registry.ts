// Finds filters and tests by name.
import { ProjectError } from "../../errors.ts";
import type { Context, Filter, Subject } from "../context.ts";
import type { Method } from "../values/function.ts";
import { unboxed, type Value } from "../values/value.ts";
import { numberFilters } from "./number-filters.ts";
import { sequenceFilters } from "./sequence-filters.ts";
import { tests } from "./tests.ts";
import { textFilters } from "./text-filters.ts";

/** These lay out web pages and prose. */
const unsupportedFilters = ["urlize", "xmlattr", "striptags"];

function builtInFilter(name: string): Method<Subject, Value> | undefined {
  return textFilters.get(name) ?? sequenceFilters.get(name) ?? numberFilters.get(name);
}

export function isBuiltIn(kind: "Filter" | "Test", name: string): boolean {
  if (kind === "Test") return tests.get(name) !== undefined;
  return builtInFilter(name) !== undefined || unsupportedFilters.includes(name);
}

export function requireFilter(name: string, context: Context): Filter {
  const extra = context.filters?.get(name);
  if (extra) return extra;
  const filter = builtInFilter(name);
  if (filter) return (value, args, kwargs) => filter({ value: unboxed(value), context }, args, kwargs);
  if (unsupportedFilters.includes(name)) throw new ProjectError(`The filter '${name}' is not supported.`);
  throw new ProjectError(`No filter is named '${name}'.`);
}

export function requireTest(name: string, context: Context): Filter {
  const test = tests.get(name);
  if (!test) throw new ProjectError(`No test is named '${name}'.`);
  return (value, args, kwargs) => test({ value: unboxed(value), context }, args, kwargs);
}
