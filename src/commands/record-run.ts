// Keeps a run against production in the state: once as it begins, in case it is killed, and again with its result.
import { randomUUID } from "node:crypto";
import { afterRun } from "../deploy/open-problems.ts";
import { KnownError } from "../errors.ts";
import { currentCommit, isOlder, OlderCommit } from "../git/commit-order.ts";
import { logUrl } from "../github/log-url.ts";
import { summaryLine, warningCount } from "../report/summary-line.ts";
import type { Report } from "../report/types.ts";
import { type Run, type RunLog, resultsName, updateRunLog } from "../state/runs.ts";
import type { StateStore } from "../state/store.ts";
import type { CommandContext } from "./context.ts";
import type { RunRecord } from "./run-record.ts";
import { productionStore } from "./store.ts";
import { checkoutOf } from "./workspace.ts";

const timeoutMs = 20_000;
const longestMessage = 400;

type Ending = (report: Report, thrown: unknown) => Promise<void>;

/** Neither this nor the function that it gives throws: the run's verdict stands even where it cannot be kept. */
export async function beginRecord(context: CommandContext, record: RunRecord): Promise<Ending> {
  const { command, host, secrets } = context;
  const started = {
    id: randomUUID(),
    command,
    event: host.github?.event,
    logUrl: logUrl(host.env),
    startedAt: new Date().toISOString(),
    status: "unfinished",
  } as const;
  // A load runs what is published, whatever is checked out.
  const checkout = checkoutOf(context);
  const commit = command === "load" ? undefined : await currentCommit(checkout);
  // Told from the command line, since a run may stop before it has a plan.
  const asksForNewData = context.options.select.some((each) => each.includes("source_status:"));
  const isScheduled = command === "publish" && (started.event === "schedule" || asksForNewData);
  const withRun = (log: RunLog, fields: (number: number) => Partial<Run>): RunLog => {
    const number = log.runs.find(({ id }) => id === started.id)?.number ?? (log.runs[0]?.number ?? 0) + 1;
    const others = log.runs.filter(({ id }) => id !== started.id);
    const runs = [...others, { ...started, number, commit: commit?.sha, ...fields(number) }].sort(
      (a, b) => b.number - a.number,
    );
    return { ...log, runs };
  };
  // The run does not wait for it. If it fails, the second write stands in.
  const begun = inStore(context, (store) => updateRunLog(store, (log) => withRun(log, () => ({})))).catch(() => {});

  // Secrets are hidden first, so that the cut leaves no part of one.
  const storable = (message: string): string => secrets.hideIn(message).slice(0, longestMessage);
  const end = async (store: StateStore, whole: Report, thrown: unknown): Promise<void> => {
    const findings = whole.findings.map((found) => ({ ...found, message: storable(found.message) }));
    const report = { ...whole, findings, error: whole.error && { message: storable(whole.error.message) } };
    const facts = record.production;
    const results = record.resultsOf(report).map(({ unique_id, status, failures, execution_time, ...rest }) => ({
      ...{ unique_id, status, failures, execution_time },
      rows_affected: rest.adapter_response.rows_affected,
    }));
    const ended = (number: number): Partial<Run> => ({
      commit: commit?.sha ?? facts.commit,
      status: report.status,
      seconds: report.seconds,
      summary: storable(summaryLine(report)),
      error: report.error?.message,
      warnings: warningCount(report),
      results: results.length > 0 ? resultsName(number) : undefined,
    });
    const { runs } = await updateRunLog(store, async (log) => {
      // Production has newer code than a refused re-run, and so lacks nothing.
      if (thrown instanceof OlderCommit) return withRun(log, ended);
      // A run that was cancelled cannot ask, and has shown nothing.
      const isOutdated = commit && log.awaited ? await isOlder(checkout, commit, log.awaited).catch(() => true) : false;
      return withRun(afterRun(log, { run: started, commit, isScheduled, isOutdated, report, facts }), ended);
    });
    const name = runs.find(({ id }) => id === started.id)?.results;
    if (name) await store.overwrite(name, JSON.stringify({ run: started.id, results }));
  };
  return async (report, thrown) => {
    await begun;
    await inStore(context, (store) => end(store, report, thrown)).catch((error) => {
      const hint = error instanceof KnownError ? (error.details.hint ?? "") : "";
      host.progress({ kind: "log", message: `This run was not recorded for status. ${error.message} ${hint}`.trim() });
    });
  };
}

/** Does nothing on a branch that may not deploy. It has its own signal, as a cancelled run is recorded too. */
async function inStore(context: CommandContext, work: (store: StateStore) => Promise<unknown>): Promise<void> {
  const host = { ...context.host, signal: AbortSignal.timeout(timeoutMs) };
  // A nightly job that is refused for these has still failed.
  const options = { ...context.options, empty: false, sample: undefined };
  const store = await productionStore({ ...context, options, host, emit: () => {} }).catch(() => undefined);
  if (store?.writable) await work(store);
}
