import { attempt, ProjectError, SetupError } from "../errors.ts";
import { DatabaseError } from "../postgres/errors.ts";
import { type Emit, ReportFold } from "../report/events.ts";
import { failureReport } from "../report/failure.ts";
import { mapText } from "../report/map-text.ts";
import { textInEvent, textInReport } from "../report/text-kinds.ts";
import type { Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import type { CommandContext } from "./context.ts";
import { DotEnv } from "./dot-env.ts";
import { type CommandName, deployCommands, everydayCommands, type Options } from "./options.ts";
import { RowValues } from "./row-values.ts";
import { RunRecord } from "./run-record.ts";
import { Secrets } from "./secrets.ts";

/** Each is loaded when it is run, so that a command which needs no database loads no SQL parser. */
const recipes: Readonly<Record<CommandName, () => Promise<(context: CommandContext) => Promise<void>>>> = {
  check: async () => (await import("./check.ts")).check,
  publish: async () => (await import("./publish.ts")).publish,
  refresh: async () => (await import("./publish.ts")).refresh,
  restate: async () => (await import("./publish.ts")).restate,
  load: async () => (await import("./load.ts")).load,
  backfill: async () => (await import("./backfill.ts")).backfill,
  status: async () => (await import("./status.ts")).status,
  cleanup: async () => (await import("./cleanup.ts")).cleanup,
  plan: async () => (await import("./plan.ts")).plan,
  build: async () => (await import("./build.ts")).build,
  parse: async () => (await import("./parse.ts")).parse,
  pull: async () => (await import("./pull.ts")).pull,
  init: async () => (await import("./init/index.ts")).init,
  run: async () => (await import("./build.ts")).build,
  test: async () => (await import("./build.ts")).build,
  seed: async () => (await import("./build.ts")).build,
  snapshot: async () => (await import("./build.ts")).build,
  ls: async () => (await import("./list.ts")).list,
  compile: async () => (await import("./compile.ts")).compile,
  show: async () => (await import("./show.ts")).show,
  "run-operation": async () => (await import("./run-operation.ts")).runOperation,
  "source freshness": async () => (await import("./freshness.ts")).sourceFreshness,
  "docs generate": async () => (await import("./generate-docs.ts")).generateDocs,
  deps: async () => (await import("./deps.ts")).deps,
};

/** Never throws: every failure is in the report, beside all that happened before it. */
export async function runCommand(command: CommandName, options: Options, host: Host): Promise<Report> {
  const started = performance.now();
  const fold = new ReportFold();
  const record = new RunRecord();
  const rows = new RowValues();
  const emit: Emit = (given) => {
    const event = mapText(given, textInEvent, rows.hide);
    record.add(event);
    const progress = fold.add(event);
    if (progress) host.progress(progress);
  };
  const ownHost = { ...host, env: withWarningOptions(host.env, options) };
  const dotEnv = new DotEnv(ownHost);
  // A fault of `.env` is reported when the project is opened.
  const secrets = new Secrets({ ...host, env: attempt(() => dotEnv.under(ownHost.env)) ?? ownHost.env }, options);
  const context = { command, options, host: ownHost, emit, record, rows, dotEnv, secrets };
  const endRecord = deployCommands.includes(command)
    ? await (await import("./record-run.ts")).beginRecord(context, record)
    : undefined;
  const stop = await recipes[command]()
    .then((recipe) => recipe(context))
    .then(
      () => undefined,
      (thrown: unknown) => ({ thrown }),
    );
  const failure = stop && describeFailure(command, stop.thrown, rows);
  if (rows.hasNumberedColumns) emit({ kind: "note", reason: { kind: "numbered-columns" } });
  const report = { ...fold.report(command, failure), seconds: Math.round(performance.now() - started) / 1000 };
  // dbt keeps exit code 1 for a node that failed while the run went on.
  const isAborted = failure
    ? everydayCommands.includes(command)
    : ["compile", "show", "docs generate"].includes(command);
  const status = isAborted && report.status === "fail" ? "error" : report.status;
  await endRecord?.({ ...report, status }, stop?.thrown);
  // A refused deploy may advise `--artifacts`, which needs what the user's own dbt run left in the folder.
  const isRefused = command === "publish" && status === "error" && report.nodes.every((node) => !node.status);
  if (!record.project || isRefused) return { ...report, status };
  return (await import("./write-artifacts.ts")).writeArtifacts(context, record, { ...report, status });
}

/** As variables, they reach our own parser and the user's dbt alike. */
function withWarningOptions(env: Host["env"], { warnError, warnErrorOptions }: Options): Host["env"] {
  return {
    ...env,
    ...(warnError && { DBT_WARN_ERROR: "true" }),
    ...(warnErrorOptions !== undefined && { DBT_WARN_ERROR_OPTIONS: warnErrorOptions }),
  };
}

function describeFailure(command: CommandName, thrown: unknown, rows: RowValues): Report {
  const error =
    thrown instanceof DatabaseError ? new SetupError(`The database refused a step: ${thrown.safeMessage}.`) : thrown;
  const whole = failureReport(command, error);
  const node = error instanceof ProjectError ? error.details.node : undefined;
  if (thrown instanceof SetupError) return whole;
  const report = mapText(whole, textInReport, rows.hide, node);
  if (!node || !report.error) return report;
  return { ...report, findings: [{ node, kind: "build-error", ...report.error, fails: true }] };
}
