// Finds filters and tests by name.
import { ProjectError } from "../../errors.ts";
import type { Context, Filter } from "../context.ts";
import type { Method } from "../values/function.ts";
import type { Value } from "../values/value.ts";
import { NUMBER_FILTERS } from "./number-filters.ts";
import { SEQUENCE_FILTERS } from "./sequence-filters.ts";
import type { Subject } from "./subject.ts";
import { TESTS } from "./tests.ts";
import { TEXT_FILTERS } from "./text-filters.ts";

/** These lay out web pages and prose. */
const UNSUPPORTED_FILTERS = ["urlize", "xmlattr", "striptags"];

function builtInFilter(name: string): Method<Subject, Value> | undefined {
  return TEXT_FILTERS.get(name) ?? SEQUENCE_FILTERS.get(name) ?? NUMBER_FILTERS.get(name);
}

export function isBuiltIn(kind: "Filter" | "Test", name: string): boolean {
  if (kind === "Test") return TESTS.get(name) !== undefined;
  return builtInFilter(name) !== undefined || UNSUPPORTED_FILTERS.includes(name);
}

export function requireFilter(name: string, context: Context): Filter {
  const extra = context.filters?.get(name);
  if (extra) return extra;
  const filter = builtInFilter(name);
  if (filter) return (value, args, kwargs) => filter({ value, context }, args, kwargs);
  if (UNSUPPORTED_FILTERS.includes(name)) throw new ProjectError(`The filter '${name}' is not supported.`);
  throw new ProjectError(`No filter is named '${name}'.`);
}

export function requireTest(name: string, context: Context): Filter {
  const test = TESTS.get(name);
  if (!test) throw new ProjectError(`No test is named '${name}'.`);
  return (value, args, kwargs) => test({ value, context }, args, kwargs);
}
