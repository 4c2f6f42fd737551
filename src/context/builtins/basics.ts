// What every template can call, those in YAML files included.
import { hash } from "node:crypto";
import { attempt, ProjectError } from "../../errors.ts";
import {
  type Dict,
  defineFunction,
  fromJson,
  isIterable,
  Methods,
  type Outcome,
  returnFunction,
  str,
  Tuple,
  toJson,
  toList,
  type Value,
  ValueSet,
} from "../../jinja/index.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import { modules } from "../../python/modules.ts";
import { Namespace } from "../../python/namespace.ts";
import { Unsupported } from "../../python/unsupported.ts";
import type { Surroundings } from "../types.ts";
import { formatYaml, parseYaml } from "../yaml.ts";
import { flagsObject, invocationArguments } from "./run-settings.ts";

/** The release of dbt whose behaviour we follow. */
export const dbtVersion = "1.11.7";

export const secretPrefix = "DBT_ENV_SECRET_";

export function readVariable(env: Surroundings["env"], name: string, fallback: Value = null): Value {
  const value = (Object.hasOwn(env, name) ? env[name] : undefined) ?? fallback;
  if (value !== null) return value;
  throw new ProjectError(`The environment variable ${name} is not set.`, {
    hint: `Set it, or give a default: env_var('${name}', '...').`,
    unsetVariable: name,
  });
}

function zip(iterables: readonly Value[]): Value {
  const lists = iterables.map(toList);
  const length = lists.length === 0 ? 0 : Math.min(...lists.map((list) => list.length));
  return Array.from({ length }, (_, index) => new Tuple(lists.map((list) => list[index] ?? null)));
}

export const basicGlobals = new Methods<Surroundings>()
  .property("return", () => returnFunction)
  .property("dbt_version", () => dbtVersion)
  .property("invocation_id", ({ invocation }) => invocation.id)
  .property("run_started_at", ({ invocation }) => DateTime.inUtc(invocation.startedAt))
  .property("thread_id", () => "MainThread")
  .property("flags", flagsObject)
  .property("invocation_args_dict", invocationArguments)
  .property("modules", modules)
  .property("diff_of_two_dicts", () => new Unsupported("diff_of_two_dicts"))
  .add("env_var", ["var: str", "default?"], ({ env, onVariable }, name, fallback) => {
    if (!name.startsWith(secretPrefix)) {
      onVariable?.(name);
      return readVariable(env, name, fallback);
    }
    throw new ProjectError(`The secret ${name} can be read only in profiles.yml and packages.yml.`, {
      hint: `If it is not a secret, name it without ${secretPrefix}.`,
    });
  })
  .add("log", ["msg", "info?: bool"], (surroundings, message, info) => {
    if (info) surroundings.log(str(message));
    return "";
  })
  .add("print", ["msg"], (surroundings, message) => {
    (surroundings.print ?? surroundings.log)(str(message));
    return "";
  })
  .add("tojson", ["value", "default?", "sort_keys?: bool"], (_, value, _default, sortKeys) =>
    toJson(value, { sortKeys }),
  )
  .add("fromjson", ["string: str", "default?"], (_, text, fallback = null) => {
    const value = fromJson(text);
    return value === undefined ? fallback : value;
  })
  .add(
    "toyaml",
    ["value", "default?", "sort_keys?: bool"],
    (_, value, fallback = null, sortKeys = false) => attempt(() => formatYaml(value, sortKeys)) ?? fallback,
  )
  .add("fromyaml", ["value", "default?"], (_, text, fallback = null) => {
    const value = typeof text === "string" ? attempt(() => parseYaml(text)) : undefined;
    return value === undefined ? fallback : value;
  })
  .add(
    "set",
    ["value", "default?"],
    (_, value, fallback = null) => attempt(() => new ValueSet(toList(value))) ?? fallback,
  )
  .add("set_strict", ["value"], (_, value) => new ValueSet(toList(value)))
  .add("zip", ["*args", "default?"], (_, iterables, fallback = null) =>
    iterables.every(isIterable) ? zip(iterables) : fallback,
  )
  .add("zip_strict", ["*args"], (_, iterables) => zip(iterables))
  .add("local_md5", ["value: str"], (_, text) => hash("md5", text));

/** `var`, given what makes a var's value into its result. */
export function varFunction(vars: Dict, read: (name: string, value: Value) => Outcome): Value {
  const hasVar = defineFunction("has_var", ["var_name: str"], (name) => vars.has(name));
  return new Namespace("var", (name) => (name === "has_var" ? hasVar : undefined)).calling(
    defineFunction("var", ["var_name: str", "default?"], (name, fallback) => {
      const value = vars.get(name);
      if (value !== undefined) return read(name, value);
      if (fallback !== undefined) return fallback;
      throw new ProjectError(`The var '${name}' is not set.`, {
        hint: `Pass it in --vars, give a default with var('${name}', ...), or for use outside dbt_project.yml and profiles.yml add it to 'vars' in dbt_project.yml.`,
      });
    }),
  );
}
