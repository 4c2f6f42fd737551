// The evidence on a node that keeps history, once an engine has built it from nothing and made its data diff.
// `gatherRuns` asks whether its runs load the right rows, and `gatherTable` what the deploy leaves in production's table.
import type { RefreshApproval } from "../github/approval.ts";
import { isCustom, keepsHistory, shouldRefresh } from "../manifest/node.ts";
import type { SkipReason } from "../report/explain-notes.ts";
import type { Loss } from "../report/reason.ts";
import { repeatedKeys } from "./compare/sample-rows.ts";
import { countHistory } from "./history.ts";
import { tryCountingKeys } from "./keys.ts";
import { countLoss, type History } from "./loss.ts";
import { countDeleted, countVersions, findMiscounted, findOutdated, findUnfilled } from "./old-rows.ts";
import { replay } from "./replay/replay.ts";
import { measureRuns, type Rerunnable } from "./second-run.ts";
import { canRefresh } from "./table-fit/conflicts.ts";
import {
  type DiffEvidence,
  type Evidence,
  isClean,
  isFaulty,
  type Measured,
  repeats,
  type TableEvidence,
} from "./types.ts";
import { Volatility } from "./volatile.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, hasRows, measured, type Table, unlessFailed, unlessSkipped } from "./workbench.ts";

export type RunEvidence = Pick<Evidence, "runs" | "baseRuns" | "replay" | "baseReplay">;

type RunOptions = {
  readonly volatility: Volatility;
  /** Production's table, if this role can read it, and what the deploy makes of it. */
  readonly live: Table | undefined;
  readonly afterDeploy: Table | undefined;
  /** Production's code, built from nothing in a table of its own. */
  baseline(): Promise<Rerunnable | undefined>;
  readonly valuesSkipped: SkipReason | undefined;
  /** Whether the change can alter which rows its runs load, and why that cannot be replayed. */
  readonly replays: boolean;
  readonly replaySkipped: SkipReason | undefined;
};

/** Production's code gets the same treatment only where this code shows a fault. */
export async function gatherRuns(fresh: Rerunnable, options: RunOptions): Promise<RunEvidence> {
  const { bench, node } = fresh.version;
  // A model that sets full_refresh: true never takes its incremental branch.
  if (!keepsHistory(node) || shouldRefresh(node, false) || fresh.rows === undefined) return {};
  let built: Promise<Rerunnable | undefined> | undefined;
  const baseline = (): Promise<Rerunnable | undefined> => (built ??= options.baseline());

  const runs = await measureRuns(fresh, options);
  const before = isClean(runs) ? undefined : await baseline();
  const baseRuns = before && (await measureRuns(before, { ...options, volatility: new Volatility(before) }));
  if (!options.replays) return { runs, baseRuns };
  if (options.replaySkipped) return { runs, baseRuns, replay: { skipped: options.replaySkipped } };
  if (isCustom(node)) return { runs, baseRuns };

  const willBeEmpty = fresh.rows === 0 && !(await hasRows(bench, `${(options.afterDeploy ?? fresh.table).sql} t`));
  const replayed = await replay(fresh, willBeEmpty);
  const old = unlessSkipped(replayed)?.some(isFaulty) ? await baseline() : undefined;
  return { runs, baseRuns, replay: replayed, baseReplay: old && unlessSkipped(await replay(old, willBeEmpty)) };
}

type TableOptions = {
  readonly history: History;
  /** What is known of the deploy's run on that table, the table after it, and the run's own rows. */
  readonly run: TableEvidence;
  readonly afterDeploy: Table | undefined;
  readonly batch?: Table | undefined;
  readonly withoutChange: WithoutChange;
  /** Whether the node has a hook that may delete rows. */
  readonly mayDelete: boolean;
  readonly approval: RefreshApproval;
  /** Absent where no change reaches the node, or the state lacks its code. */
  readonly baseline: Measured<Built> | undefined;
  readonly diff: DiffEvidence | undefined;
  readonly volatility: Volatility;
  readonly runs: Evidence["runs"];
  /** Whether production's table has the fresh build's keys, so that the second run has shown what a run does to them. */
  readonly hasSameKeys?: boolean | undefined;
  /** Why the fresh build's rows say nothing of production's, and why their values are not compared. */
  readonly partial: SkipReason | undefined;
  readonly valuesSkipped: SkipReason | undefined;
};

export async function gatherTable(fresh: Built, options: TableOptions): Promise<TableEvidence> {
  const { version } = fresh;
  const { history, run, afterDeploy, runs } = options;
  const areKeysShown = options.hasSameKeys && runs && isClean(runs) && !repeats(runs.first);
  const after = afterDeploy && !areKeysShown ? await tryCountingKeys(version, afterDeploy) : undefined;
  const before = repeats(after) ? await tryCountingKeys(version, history.table) : undefined;
  const keys = after ? { before, after } : run.keys;
  if (repeats(keys?.after) && !runs?.keyMayRepeat)
    await version.keepRows("repeated_in_production", repeatedKeys(version, afterDeploy ?? history.table));

  const counts = await measureHistory(fresh, options);
  const { stale = 0, late = 0, reloaded = 0, isStalled = false } = unlessSkipped(counts) ?? {};
  const table = { ...run, keys, history: counts, ...(await measureOldRows(fresh, options, stale)) };
  const isFaulty = run.conflicts.length > 0 || repeats(keys?.before) || stale + late + reloaded > 0 || isStalled;
  const mayAdviseRefresh = isFaulty && !run.loss && !options.partial && canRefresh(version.node);
  return mayAdviseRefresh ? { ...table, loss: await weighRefresh(fresh, options) } : table;
}

async function measureHistory(fresh: Built, options: TableOptions): Promise<TableEvidence["history"]> {
  const { bench, plan, node } = fresh.version;
  const { history, afterDeploy: stored, batch, baseline, diff, volatility, partial } = options;
  if (node.resource_type === "snapshot" && !partial) return undefined;
  const skipped =
    partial ?? options.valuesSkipped ?? (baseline && "skipped" in baseline ? baseline.skipped : undefined);
  if (skipped) return { skipped };
  if (!stored || options.run.conflicts.length > 0) return undefined;
  if (plan.affected.has(node.unique_id) && !baseline) return { skipped: { kind: "code-unknown" } };
  const tables = { production: history.table, stored, baseline: (unlessSkipped(baseline) ?? fresh).table };
  const known = { volatility, diff: unlessSkipped(diff?.rows), batch, withoutChange: options.withoutChange };
  return measured(bench, () => countHistory(fresh, tables, { ...known, deployed: unlessSkipped(baseline)?.version }));
}

async function measureOldRows(fresh: Built, options: TableOptions, stale: number): Promise<Partial<TableEvidence>> {
  const { bench, plan, node } = fresh.version;
  const { history, afterDeploy, withoutChange, run, approval } = options;
  if (!afterDeploy || options.partial || !plan.affected.has(node.unique_id)) return {};
  const tables = { production: history.table, afterDeploy, withoutChange };
  const isSnapshot = node.resource_type === "snapshot";
  const baseline = unlessSkipped(options.baseline);
  const diff = stale > 0 ? unlessSkipped(options.diff?.rows) : undefined;
  const rows = await measured(bench, async () => {
    const unfilled = await findUnfilled(fresh, tables);
    const order = ({ columns }: Table): string => JSON.stringify(columns.map(({ name }) => name));
    const deleted = options.mayDelete ? await countDeleted(baseline ? [fresh, baseline] : [fresh], tables) : undefined;
    return {
      notes: [...unfilled, ...(isSnapshot ? await countVersions(fresh, tables) : [])],
      isMixed: !isSnapshot && (stale > 0 || unfilled.length > 0 || order(afterDeploy) !== order(fresh.table)),
      deleted: deleted && { ...deleted, isApproved: await approval.isGiven() },
    };
  });
  // Apart, since this may have to run code that cannot be run, and the counts above hold without it.
  const values =
    baseline && (isSnapshot || diff)
      ? await measured(
          bench,
          async (): Promise<Partial<TableEvidence>> =>
            diff
              ? { miscounted: await findMiscounted(fresh, baseline.table, diff, tables) }
              : { notes: await findOutdated(fresh, baseline, afterDeploy, await options.volatility.known()) },
        )
      : undefined;
  const [why] = [rows, values].flatMap((each) => (each && "skipped" in each ? each.skipped : []));
  const notes = [run, unlessSkipped(rows), unlessSkipped(values)].flatMap((each) => each?.notes ?? []);
  if (why) notes.push({ kind: "unchecked", what: "after-deploy", why });
  return { ...unlessSkipped(rows), ...unlessSkipped(values), notes };
}

async function weighRefresh(fresh: Built, { history, baseline, diff }: TableOptions): Promise<Loss | undefined> {
  const [built, rows] = [unlessSkipped(baseline), unlessSkipped(diff?.rows)];
  if (rows && built?.table.sql === history.table.sql) return { total: rows.before, rows: 0, columns: [] };
  return unlessFailed(fresh.version.bench, () => countLoss(history, fresh, built));
}
