import { type Context, type Dict, defineFunction, fromPlain, runSync, Undefined, type Value } from "../jinja/index.ts";
import type { JsonObject } from "../manifest/types.ts";
import { DateTime } from "../python/datetime/datetime.ts";
import { basicGlobals, readVariable, secretPrefix, varFunction } from "./builtins/basics.ts";
import { renderNative, textFilters } from "./filters.ts";
import { blame, hasJinja, type Place } from "./templates.ts";
import type { Surroundings } from "./types.ts";

type SettingsOptions = {
  readonly vars: Dict;
  readonly target?: JsonObject | undefined;
  readonly projectName?: string;
  /** Gives the text of a docs block. */
  readonly doc?: (name: string, packageName: string | undefined) => string;
  /** Allows `DBT_ENV_SECRET_*`, and is told each one's value. */
  readonly onSecret?: (secret: string) => void;
};

/** Renders the values of a YAML file, which see vars and the target but no macros. */
export class SettingsRenderer {
  /** Whether anything rendered so far could differ for another target. */
  readsTarget = false;
  readonly #surroundings: Surroundings;
  readonly #options: SettingsOptions;
  readonly #context: Context = { globals: (name) => this.#global(name), filters: textFilters };

  constructor(surroundings: Surroundings, options: SettingsOptions) {
    this.#surroundings = surroundings;
    this.#options = options;
  }

  /** A template that prints exactly one value keeps that value's type. */
  value(value: Value, place: Place): Value {
    if (value instanceof DateTime) return value.isoformat();
    if (typeof value !== "string") return value;
    if (!hasJinja(value)) return withoutFinalNewline(value);
    try {
      const result = runSync(renderNative(this.#surroundings.templates.get(value), this.#context));
      return result instanceof Undefined ? result.fail() : result;
    } catch (error) {
      throw blame(error, place);
    }
  }

  text(source: string, place: Place): string {
    if (!hasJinja(source)) return source;
    try {
      return runSync(this.#surroundings.templates.get(source).render(this.#context));
    } catch (error) {
      throw blame(error, place);
    }
  }

  #global(name: string): Value | undefined {
    const { vars, target, projectName, doc, onSecret } = this.#options;
    if (name === "var") return varFunction(vars, (_, value) => value);
    if (name === "project_name") return projectName;
    if (name === "target" && target) {
      this.readsTarget = true;
      return fromPlain(target);
    }
    if (name === "doc" && doc) {
      return defineFunction(name, ["first: str", "second?: str"], (first, second) =>
        second === undefined ? doc(first, undefined) : doc(second, first),
      );
    }
    if (name === "env_var" && onSecret) {
      return defineFunction(name, ["var: str", "default?"], (variable, fallback) => {
        const { env } = this.#surroundings;
        if (variable.startsWith(secretPrefix) && env[variable]) onSecret(env[variable]);
        return readVariable(env, variable, fallback);
      });
    }
    return basicGlobals.bind(this.#surroundings, name);
  }
}

/** dbt passes even plain text through Jinja, which drops one final line break. */
export function withoutFinalNewline(text: string): string {
  return text.endsWith("\n") ? text.slice(0, -1) : text;
}
