import { KnownError, ProjectError } from "../errors.ts";
import { DatabaseError } from "../postgres/errors.ts";
import type { Finding, Report } from "../report/types.ts";
import { build } from "./build.ts";
import { check } from "./check.ts";
import { cleanup } from "./cleanup.ts";
import type { Host } from "./host.ts";
import type { CommandName, Options } from "./options.ts";
import { parse } from "./parse.ts";
import { plan } from "./plan.ts";
import { publish, refresh } from "./publish.ts";
import type { Draft, Run } from "./run.ts";

const recipes: Readonly<Record<CommandName, (run: Run) => Promise<void>>> = {
  check,
  publish,
  refresh,
  cleanup,
  plan,
  build,
  parse,
};

/** Never throws: every failure is in the report. */
export async function runCommand(command: CommandName, options: Options, host: Host): Promise<Report> {
  const started = performance.now();
  const draft: Draft = { notes: [] };
  const failure = await recipes[command]({ command, options, host, draft }).then(() => undefined, describeFailure);
  const { outcomes, ...fields } = draft;
  const findings = [...(outcomes?.findings ?? []), ...(failure?.findings ?? [])];
  return {
    command,
    status: failure?.status ?? (findings.some(({ fails }) => fails) ? "fail" : "pass"),
    ...fields,
    nodes: outcomes?.nodes ?? draft.nodes ?? [],
    findings,
    notes: [...draft.notes, ...(outcomes?.notes ?? [])],
    seconds: Math.round(performance.now() - started) / 1000,
    error: failure?.error,
  };
}

function describeFailure(thrown: unknown): Pick<Report, "status" | "error" | "findings"> {
  if (thrown instanceof KnownError) {
    const { file, line, hint, node } = thrown.details;
    const error = { message: thrown.message, file, line, hint };
    if (!(thrown instanceof ProjectError)) return { status: "error", error, findings: [] };
    const findings: Finding[] = node ? [{ node, kind: "build-error", ...error, fails: true }] : [];
    return { status: "fail", error, findings };
  }
  if (thrown instanceof DatabaseError) {
    return { status: "error", error: { message: `The database refused a step: ${thrown.safeMessage}.` }, findings: [] };
  }
  const { message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
  return {
    status: "error",
    error: { message, stack, hint: "This is a bug in slim-ci. Please report it." },
    findings: [],
  };
}
