// A unit test's overrides, and the arguments for a project's macro that overrides one of dbt's.
import { Dict, fromPlain, HostFunction, str, type Value } from "../jinja/index.ts";
import type { UnitTest } from "../manifest/types.ts";
import type { Environment, MacroArgument, RunScope } from "./types.ts";
import { Column } from "./values/column.ts";
import { Relation } from "./values/relation.ts";

export function environmentFor(environment: Environment, { invocation, unitTest }: RunScope): Environment {
  const current = { ...environment, invocation: invocation ?? environment.invocation };
  if (!unitTest?.overrides) return current;
  const entries = (kind: "vars" | "env_vars"): [string, Value][] =>
    Object.entries(unitTest.overrides?.[kind] ?? {}).map(([name, value]) => [name, fromPlain(value)]);
  return {
    ...current,
    env: { ...environment.env, ...Object.fromEntries(entries("env_vars").map(([name, value]) => [name, str(value)])) },
    varsFor: (packageName) => new Dict([...environment.varsFor(packageName).entries(), ...entries("vars")]),
  };
}

/** What a unit test puts under the first of these names. A macro stays callable; anything else becomes the value. */
export function overridden(test: UnitTest | undefined, names: readonly string[], isMacro: boolean): Value | undefined {
  const macros = test?.overrides?.macros;
  const name = macros && names.find((each) => Object.hasOwn(macros, each));
  if (!macros || !name) return undefined;
  return isMacro ? new HostFunction(name, () => fromPlain(macros[name])) : fromPlain(macros[name]);
}

export function argumentValue(argument: MacroArgument, database: string | null): Value {
  if ("plain" in argument) return fromPlain(argument.plain);
  if ("columns" in argument) return argument.columns.map(({ name, type }) => Column.fromCatalog(name, type));
  if ("dict" in argument) {
    return new Dict(Object.entries(argument.dict).map(([key, item]) => [key, argumentValue(item, database)]));
  }
  const { schema, name } = argument.relation;
  return new Relation({ path: { database, schema, identifier: name } });
}
