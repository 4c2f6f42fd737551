// dbt's messages can quote rows, and nothing marks where. So a report gets only those of a kind that cannot.
import { type KnownError, ProjectError, SetupError } from "../../errors.ts";
import type { Exit } from "./process.ts";

const namesOnly =
  /syntax error|does not exist|invalid identifier|unrecognized name|not found|cannot be resolved|is ambiguous|permission denied|insufficient privileges|access denied|violates \S+ constraint|cannot affect row a second time|duplicate row detected/i;

const aboutLogin =
  /connection to server|could not connect|failed to connect|authentication failed|credentials in profile|env var required|could not find adapter/i;

/** One step failed, and dbt went on with the others. */
export class QueryFailed extends SetupError {}

export function notRun(id: string): SetupError {
  return new SetupError(`dbt did not run ${id}, which it was given.`, { hint: "Its output is in the log." });
}

/** The reason for a node's failure, from its entry in run_results.json. */
export function reasonOf(message: string | undefined): string {
  const [kind = "", ...rest] = (message ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const reason = kind.startsWith("Compilation Error")
    ? rest[0]
    : rest.slice(0, 2).find((line) => namesOnly.test(line) && !mayQuoteRow(line, rest));
  return reason ? `${reason.replace(/\.$/, "")}.` : "dbt reports an error, which is in the log.";
}

/** Postgres quotes a value after a colon, and points at no line for a name that a cast or a function took from a row. */
function mayQuoteRow(line: string, all: readonly string[]): boolean {
  const has = (start: RegExp): boolean => all.some((each) => start.test(each));
  const isCast = /^(relation|type|function|database|schema|role) "/.test(line) && !has(/^LINE \d/);
  return /: "|^DETAIL:/.test(line) || has(/^CONTEXT:/) || isCast;
}

/** Why dbt stopped before it wrote what we asked for. */
export function failureOf(verb: string, { code, lines }: Exit): KnownError {
  const start = lines.findLastIndex((line) => line.includes("Encountered an error"));
  const hint = "Its output is in the log.";
  if (lines.some((line) => line.includes("Traceback (most recent call last)")))
    return new SetupError(`dbt ${verb} crashed with exit code ${code}.`, { hint });
  // dbt 2 words its errors in other ways.
  if (start === -1) return new SetupError(`dbt ${verb} gave no result, and ended with exit code ${code}.`, { hint });
  // The message ends where the next entry of the log begins, with its time.
  const after = lines.slice(start + 1);
  const end = after.findIndex((line) => /^\d\d:\d\d:\d\d/.test(line));
  const [kind = "", ...rest] = after
    .slice(0, end === -1 ? undefined : end)
    .map((line) => line.trim())
    .filter(Boolean);
  const message = [kind, ...rest.slice(0, 6)].join("\n");
  if (verb !== "parse") {
    // A template that has read rows can stop dbt with them in its message.
    if ([kind, ...rest].some((line) => line.startsWith("Compilation Error")))
      return new SetupError(`dbt ${verb} failed on a template.`, { hint });
    if (aboutLogin.test(message)) return new SetupError(`dbt ${verb} failed: ${message}`);
    return new SetupError(
      `dbt ${verb} failed: ${reasonOf([kind, ...rest.filter((line) => !/Error\b/.test(line))].join("\n"))}`,
    );
  }
  if (/profile|credentials|adapter|env var/i.test(message) && !/^Compilation Error/.test(kind)) {
    return new SetupError(`dbt cannot use this target: ${message}`, {
      hint: "Check the profile, and that its adapter is installed.",
    });
  }
  return new ProjectError(message, {
    node: /'((?:model|seed|snapshot|function|test)\.[^']+)'/.exec(message)?.[1],
    file: /\(([^()\s]+\.(?:sql|ya?ml|py|csv))\)/.exec(message)?.[1],
  });
}
