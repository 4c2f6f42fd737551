// The `.env` file that dbt loads from version 1.12 on.
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { ProjectError } from "../errors.ts";
import { append } from "../shape.ts";
import type { Surroundings } from "./types.ts";

const assignment =
  /^[ \t]*(?:export[ \t]+)?([^\s=#]+)[ \t]*=[ \t]*(?:'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|([^\n]*))/gms;
const controls: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

const mostCharacters = 2 ** 20;

export type DotEnvFile = {
  readonly path?: string;
  readonly variables: Readonly<Record<string, string>>;
  /** The texts that are assigned to each variable, with every `${NAME}` left as it is. */
  readonly written: ReadonlyMap<string, readonly string[]>;
};

/** What the nearest `.env` at or above `cwd` sets. A `${NAME}` in it is taken from `env`, or else from a line above. */
export function readDotEnv(cwd: string, env: Surroundings["env"]): DotEnvFile {
  const path = nearestFile(cwd);
  const written = new Map<string, string[]>();
  if (path === undefined) return { variables: {}, written };
  let size = 0;
  const count = (more: number): void => {
    size += more;
    if (size > mostCharacters)
      throw new ProjectError(`${path} holds over 1 MiB, with its variables filled in.`, { hint: "Make it shorter." });
  };
  count(statSync(path).size);
  const text = new TextDecoder().decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  const variables = new Map<string, string>();
  for (const [, name = "", single, double, bare = ""] of text.matchAll(assignment)) {
    const unquoted =
      single?.replace(/\\([\\'])/g, "$1") ??
      double?.replace(/\\([\\'"abfnrtv])/g, (_, letter) => controls[letter] ?? letter) ??
      bare.replace(/\s#.*/, "").trimEnd();
    append(written, name, unquoted);
    const value = unquoted.replace(/\$\{([^{}:]*)(?::-([^{}]*))?\}/g, (_, other, fallback = "") => {
      const found = (Object.hasOwn(env, other) ? env[other] : variables.get(other)) ?? fallback;
      count(found.length);
      return found;
    });
    variables.set(name, value);
  }
  return { path, variables: Object.fromEntries(variables), written };
}

function nearestFile(folder: string): string | undefined {
  const path = join(folder, ".env");
  try {
    accessSync(path, constants.R_OK);
    // A folder of that name is a virtual environment, and a pipe may never end.
    if (statSync(path).isFile()) return path;
  } catch {
    // There is none here that this user, and so dbt, could read.
  }
  return dirname(folder) === folder ? undefined : nearestFile(dirname(folder));
}
