import { ProjectError, SetupError } from "../errors.ts";
import { DatabaseError } from "../postgres/errors.ts";
import { type Emit, ReportFold } from "../report/events.ts";
import { failureReport } from "../report/failure.ts";
import type { Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import type { CommandContext } from "./context.ts";
import type { CommandName, Options } from "./options.ts";

/** Each is loaded when it is run, so that a command which needs no database loads no SQL parser. */
const recipes: Readonly<Record<CommandName, () => Promise<(context: CommandContext) => Promise<void>>>> = {
  check: async () => (await import("./check.ts")).check,
  publish: async () => (await import("./publish.ts")).publish,
  refresh: async () => (await import("./publish.ts")).refresh,
  backfill: async () => (await import("./backfill.ts")).backfill,
  cleanup: async () => (await import("./cleanup.ts")).cleanup,
  plan: async () => (await import("./plan.ts")).plan,
  build: async () => (await import("./build.ts")).build,
  parse: async () => (await import("./parse.ts")).parse,
  pull: async () => (await import("./pull.ts")).pull,
  init: async () => (await import("./init/index.ts")).init,
};

/** Never throws: every failure is in the report, beside all that happened before it. */
export async function runCommand(command: CommandName, options: Options, host: Host): Promise<Report> {
  const started = performance.now();
  const fold = new ReportFold();
  const emit: Emit = (event) => {
    const progress = fold.add(event);
    if (progress) host.progress(progress);
  };
  const failure = await recipes[command]()
    .then((recipe) => recipe({ command, options, host, emit }))
    .then(
      () => undefined,
      (thrown) => describeFailure(command, thrown),
    );
  return { ...fold.report(command, failure), seconds: Math.round(performance.now() - started) / 1000 };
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
