import { failureOf, hasSqlState, sqlState } from "../postgres/errors.ts";
import type { Branch, BranchMark } from "../postgres/marks.ts";
import type { Emit } from "../report/events.ts";
import { branchKey, branchPrefix } from "../warehouse/branch-layout.ts";
import type { BranchSchemas } from "../warehouse/warehouse.ts";

type Sweep = Omit<Branch, "branch"> & {
  readonly branch?: string | undefined;
  readonly olderThanSeconds?: number | undefined;
};

/** A killed check never says that it ended. GitHub ends every job within this time. */
const longestCheckMs = 6 * 3600 * 1000;

/** Drops the branch schemas that match, one branch at a time, and gives their names. */
export async function sweepBranches(store: BranchSchemas, sweep: Sweep, emit: Emit): Promise<string[]> {
  const found = await store.list(sweep.branch === undefined ? "ci_" : branchPrefix(sweep.branch));
  const due = found.flatMap(({ mark, ...schema }) => (mark && isDue(mark, sweep) ? [{ mark, schema }] : []));
  const dropped: string[] = [];
  for (const [key, mark] of new Map(due.map((each) => [branchKey(each.mark), each.mark]))) {
    const { branch } = mark;
    const schemas = due.filter((each) => branchKey(each.mark) === key).map(({ schema }) => schema);
    try {
      const [dependent] = await store.dependents(schemas);
      if (dependent) emit({ kind: "note", reason: { kind: "schemas-kept", branch, dependent } });
      else if (await store.drop(mark, schemas)) dropped.push(...schemas.map(({ schema }) => schema));
    } catch (error) {
      const isOwn = sweep.branch !== undefined && mark.user === sweep.user;
      if (isOwn || !hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      emit({ kind: "note", reason: { kind: "schemas-kept", branch, failure: failureOf(error) } });
    }
  }
  return [...new Set(dropped)];
}

function isDue(mark: BranchMark, sweep: Sweep): boolean {
  if (mark.repository !== sweep.repository || mark.project !== sweep.project) return false;
  if (sweep.branch !== undefined && mark.branch !== sweep.branch) return false;
  if (sweep.olderThanSeconds === undefined) return true;
  const ageMs = Date.now() - Date.parse(mark.time);
  return ageMs >= sweep.olderThanSeconds * 1000 && (mark.run === undefined || ageMs > longestCheckMs);
}
