import type { Connection } from "../postgres/connection.ts";
import { hasSqlState, sqlState } from "../postgres/errors.ts";
import { type BranchMark, type MarkedSchema, markedSchemas, markSchema } from "../postgres/marks.ts";
import { dropSchemasInPart, outsideDependents } from "../postgres/schemas.ts";
import { repeatUntilDone } from "../postgres/transaction.ts";
import type { Note } from "../report/types.ts";
import type { Branch } from "../warehouse/branch-layout.ts";
import { belongsTo, takeOver } from "../warehouse/native/branch/schemas.ts";

export type Sweep = Omit<Branch, "branch"> & {
  readonly branch?: string | undefined;
  readonly olderThanSeconds?: number | undefined;
};

/** A killed check never says that it ended. GitHub ends every job within this time. */
const longestCheckMs = 6 * 3600 * 1000;

export function isDue(mark: BranchMark, sweep: Sweep): boolean {
  if (mark.repository !== sweep.repository || mark.project !== sweep.project) return false;
  if (sweep.branch !== undefined && mark.branch !== sweep.branch) return false;
  if (sweep.olderThanSeconds === undefined) return true;
  const ageMs = Date.now() - Date.parse(mark.time);
  return ageMs >= sweep.olderThanSeconds * 1000 && (mark.run === undefined || ageMs > longestCheckMs);
}

/** Drops the branch schemas that match, one branch at a time. */
export async function sweepBranches(
  connection: Connection,
  sweep: Sweep,
): Promise<{ dropped: string[]; notes: Note[] }> {
  const dueSchemas = async (branch: Branch): Promise<MarkedSchema<BranchMark>[]> =>
    (await markedSchemas(connection, "branch")).filter((found) => belongsTo(found, branch) && isDue(found.mark, sweep));

  const dropped: string[] = [];
  const notes: Note[] = [];
  const marks = (await markedSchemas(connection, "branch"))
    .map(({ mark }) => mark)
    .filter((mark) => isDue(mark, sweep));
  for (const branch of new Map(marks.map((mark) => [mark.branch, mark])).values()) {
    const keep = (reason: string): string[] => {
      notes.push({ kind: "warning", message: `The schemas of branch '${branch.branch}' were kept: ${reason}.` });
      return [];
    };
    const gone = await repeatUntilDone<string[]>(connection, async () => {
      if ((await dueSchemas(branch)).length === 0) return [];
      await takeOver(connection, branch);
      // A check may have begun while we waited.
      const due = await dueSchemas(branch);
      const schemas = due.map(({ schema }) => schema);
      const [dependent] = await outsideDependents(connection, schemas);
      if (dependent) return keep(`${dependent} depends on them`);
      if ((await dropSchemasInPart(connection, schemas)) === "gone") return schemas;
      // A check that was running must not go on in a schema that is half emptied.
      await connection.script(due.map(({ schema, mark }) => markSchema(schema, { ...mark, run: undefined })));
      return "more";
    }).catch((error) => {
      if (sweep.branch !== undefined || !hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      return keep(error.safeMessage);
    });
    dropped.push(...gone);
  }
  return { dropped, notes };
}
