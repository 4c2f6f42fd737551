import { call, Methods, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";

/** dbt's built-in macros, as functions. A project replaces one by defining a macro of the same name. */
export class BuiltinMacros extends Methods<Rendering> {
  /**
   * Also lets a project replace it with `postgres__<name>` or `default__<name>`.
   * Such a variant is handed `defaults`, by position, for the arguments that were left out.
   */
  addDispatched<const P extends readonly string[]>(
    names: string | readonly string[],
    parameters: P,
    body: Parameters<typeof this.add<P>>[2],
    defaults: readonly Value[] = [],
  ): void {
    for (const name of [names].flat()) {
      this.add(`default__${name}`, parameters, body);
      // Arguments go on by position, since a variant may name its parameters as it likes.
      this.add(name, parameters, (rendering, ...args) => {
        const given = (args as readonly (Value | undefined)[]).map((value, index) =>
          value === undefined ? defaults[index] : value,
        );
        const count = given.findLastIndex((value) => value !== undefined) + 1;
        const positional = given.slice(0, count).map((value) => value ?? null);
        return call(rendering.dispatch(name, "dbt"), positional);
      });
    }
  }
}
