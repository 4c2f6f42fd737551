import type { Compiler, Invocation } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Connection } from "../../postgres/connection.ts";
import { DatabaseError, failureOf } from "../../postgres/errors.ts";
import type { Pool } from "../../postgres/pool.ts";
import type { Target } from "../../project/index.ts";
import { finding } from "../../report/events.ts";
import { explainFinding, type FailedWork, type FindingReason } from "../../report/explain-findings.ts";
import type { Failure } from "../../report/reason.ts";
import type { FindingKind } from "../../report/types.ts";
import { lineWithNoBreakSpace } from "../../sql/no-break-space.ts";
import type { InputLimit } from "../input-limit.ts";
import { type Reporter, report } from "../results.ts";
import type { DeployedCode } from "../warehouse.ts";
import type { Journal } from "./journal.ts";

/** A version of the project, ready to be rendered. */
export type Code = { readonly manifest: Manifest; readonly compiler: Compiler };

/** Saves the first rows of a query for people to look at, and gives the query that will show them. */
export type KeepRows = (
  connection: Connection,
  node: string,
  topic: string,
  sql: string,
) => Promise<string | undefined>;

/** All that one run of a plan works with. */
export type Execution = Code &
  Reporter & {
    readonly plan: Plan;
    readonly invocation: Invocation;
    readonly target: Target;
    readonly pool: Pool;
    readonly journal: Journal;
    readonly threads: number;
    readonly failFast: boolean;
    readonly inputLimit: InputLimit | undefined;
    /** Set in a check. */
    readonly keep?: KeepRows | undefined;
    /** The absolute path of a node's file. */
    pathOf(node: Node): string;
    /** The code in a state, for the same target. */
    codeIn(state: Manifest): Code;
    /** The nodes of that code which were deployed with other values in `.env`. */
    otherDotEnv(state: Manifest): readonly string[];
    /** The same to build production with, where `codeIn` fits it to be compared with today's. */
    exactCodeIn(state: Manifest): Code & DeployedCode & { readonly invocation: Invocation };
  };

/** The code that production was built from. Absent on a first run. */
export function deployedCode({ plan, codeIn }: Execution): Code | undefined {
  return plan.deployed && codeIn(plan.deployed);
}

/** A fault of the project that has a finding of its own. */
export class FindingError extends ProjectError {
  readonly kind: FindingKind;
  readonly reason: FindingReason;

  constructor(kind: FindingKind, reason: FindingReason, cause?: unknown) {
    const { message, hint } = explainFinding({ reason });
    super(message, { hint, cause });
    this.kind = kind;
    this.reason = reason;
  }
}

/** Logs a project's fault whole, and gives what a report may show of it. Anything else is thrown on. */
export function logFault(execution: Execution, id: string, error: unknown): Failure {
  const failure = failureOf(error);
  const cause = error instanceof DatabaseError ? error : (error as Error).cause;
  if (!(cause instanceof DatabaseError)) return failure;
  const { message, detail, where, sqlLine } = cause;
  const lines = [`${id}: ${message}`, detail, where, sqlLine && `in: ${sqlLine.trim().slice(0, 300)}`];
  execution.emit({ kind: "log", message: lines.filter(Boolean).join("\n  ") });
  if (cause !== error) return failure;
  const spaced = lineWithNoBreakSpace(cause.misreadSql ?? "");
  const line = lineOf(execution, id, (spaced ?? sqlLine)?.trim());
  if (spaced === undefined) return { ...failure, line };
  return {
    message: `${failure.message} The SQL has a no-break space (U+00A0), which Postgres reads as part of a name.`,
    hint: "Replace it with a plain space, and any others like it in the file.",
    line,
  };
}

/** Makes a finding of a project's fault. Anything else is not the node's doing, and is thrown on. */
export function reportFault(execution: Execution, id: string, error: unknown, during: FailedWork = "node"): void {
  const { file, line, ...words } = logFault(execution, id, error);
  execution.journal.failed(id, words.message);
  const found =
    error instanceof FindingError
      ? finding(id, error.kind, error.reason)
      : finding(id, "build-error", { kind: "error", during, ...words });
  report(execution, { ...found, file, line });
}

/** Compiled SQL has other line numbers than its template, but most lines still end or begin with their own text. */
function lineOf({ manifest, placeOf }: Execution, id: string, compiled: string | undefined): number | undefined {
  const node = manifest.nodes[id];
  if (!node || !compiled || node.test_metadata) return undefined;
  const matches = node.raw_code.split("\n").flatMap((line, index) => {
    const texts = line.trim().split(/\{\{.*?\}\}|\{%.*?%\}/);
    const fits =
      texts.length === 1
        ? texts[0] === compiled
        : texts.join("") !== "" && texts.every((text) => compiled.includes(text));
    return fits ? [index] : [];
  });
  return matches.length === 1 ? placeOf(id).line + (matches[0] ?? 0) : undefined;
}
