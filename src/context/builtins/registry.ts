import { call, Methods, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";

/** dbt's built-in macros, as functions. A project replaces one by defining a macro of the same name. */
export class BuiltinMacros extends Methods<Rendering> {
  /** Also lets a project replace it with `postgres__<name>` or `default__<name>`. */
  addDispatched: Methods<Rendering>["add"] = (names, parameters, body) => {
    for (const name of [names].flat()) {
      this.add(`default__${name}`, parameters, body);
      // Arguments go on by position, since a variant may name its parameters as it likes.
      this.add(name, parameters, (rendering, ...args) => {
        const given = args as readonly (Value | undefined)[];
        const count = given.findLastIndex((value) => value !== undefined) + 1;
        const positional = given.slice(0, count).map((value) => value ?? null);
        return call(rendering.dispatch(name, "dbt"), positional);
      });
    }
    return this;
  };
}
