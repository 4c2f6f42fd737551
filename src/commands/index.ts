import { ProjectError, SetupError } from "../errors.ts";
import { DatabaseError } from "../postgres/errors.ts";
import { failureReport } from "../report/failure.ts";
import type { Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import { build } from "./build.ts";
import { check } from "./check.ts";
import { cleanup } from "./cleanup.ts";
import type { Draft, Run } from "./context.ts";
import { init } from "./init/index.ts";
import type { CommandName, Options } from "./options.ts";
import { parse } from "./parse.ts";
import { plan } from "./plan.ts";
import { publish, refresh } from "./publish.ts";
import { pull } from "./pull.ts";

const recipes: Readonly<Record<CommandName, (run: Run) => Promise<void>>> = {
  check,
  publish,
  refresh,
  cleanup,
  plan,
  build,
  parse,
  pull,
  init,
};

/** Never throws: every failure is in the report. */
export async function runCommand(command: CommandName, options: Options, host: Host): Promise<Report> {
  const started = performance.now();
  const draft: Draft = { notes: [] };
  const failure = await recipes[command]({ command, options, host, draft }).then(
    () => undefined,
    (thrown) => describeFailure(command, thrown),
  );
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

function describeFailure(command: CommandName, thrown: unknown): Report {
  const error =
    thrown instanceof DatabaseError ? new SetupError(`The database refused a step: ${thrown.safeMessage}.`) : thrown;
  const report = failureReport(command, error);
  const node = error instanceof ProjectError ? error.details.node : undefined;
  return node && report.error
    ? { ...report, findings: [{ node, kind: "build-error", ...report.error, fails: true }] }
    : report;
}
