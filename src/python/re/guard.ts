// A regular expression can backtrack without end, and only the timeout of `node:vm` can interrupt one.

import { createContext, Script } from "node:vm";
import { limitError } from "../../jinja/index.ts";
import { limits } from "../../limits.ts";

export type Guard = <T>(text: string, search: () => T) => T;

/** A timeout costs a thread, so a search with at most this many ways to backtrack runs without one. */
const harmlessTries = 10_000_000;

let sandbox: { readonly script: Script; readonly context: object } | undefined;

/** Bounds the time of searches with a translated pattern. */
export function guardFor(source: string): Guard {
  const count = (token: RegExp): number => source.match(token)?.length ?? 0;
  const repeats = count(/\)[*+{]/g) > 0 ? Infinity : count(/[*+]|\{\d*,/g);
  const choices = 2 ** count(/\||(?<!\()\?/g);
  return (text, search) => {
    const tries = choices * (text.length + 2) ** (repeats + 1);
    return tries <= harmlessTries ? search() : withTimeout(search);
  };
}

function withTimeout<T>(search: () => T): T {
  sandbox ??= { script: new Script("search()"), context: createContext() };
  const timeout = limits["regular expression time"].most * 1000;
  try {
    return sandbox.script.runInContext(Object.assign(sandbox.context, { search }), { timeout });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? limitError("regular expression time") : error;
  }
}
