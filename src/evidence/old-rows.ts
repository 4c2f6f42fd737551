// What the deploy's run does to the rows that production's table already has, and what it adds for good.
import { allHooksOf } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { deployedVersion } from "../plan/plan.ts";
import type { NoteReason } from "../report/explain-notes.ts";
import { columnNamed } from "../sql/keys.ts";
import { commonColumns, named, sameKeyIn } from "./compare/columns.ts";
import { candidateKeys } from "./keys.ts";
import { type Identity, identityColumns, isLackedBy, rowOf } from "./lost-rows.ts";
import { snapshotColumns, snapshotMetaColumns } from "./snapshots.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, count, hasRows, NotChecked, rowsIn, type Table } from "./workbench.ts";

/** Production's table as it is, and as the deploy will leave it. */
export type Deployed = {
  readonly production: Table;
  readonly afterDeploy: Table;
  readonly withoutChange: WithoutChange;
};

/** The new columns that the run leaves NULL in more rows than a rebuild would. */
export async function findUnfilled(fresh: Built, { production, afterDeploy }: Deployed): Promise<NoteReason[]> {
  const { bench, node } = fresh.version;
  const isSnapshot = node.resource_type === "snapshot";
  const known = [...production.columns.map(({ name }) => name), ...(isSnapshot ? snapshotMetaColumns(node) : [])];
  const added = commonColumns(bench, [afterDeploy, fresh.table]).filter(({ name }) => !known.includes(name));
  if (added.length === 0) return [];
  const nullsIn = ({ sql }: Table): Promise<number[]> =>
    bench.numbers(
      `select count(*)${added.map((each) => `, count(*) - count(${each.sql("t")})`).join("")} from ${sql} t`,
    );
  const [total = 0, ...nulls] = await nullsIn(afterDeploy);
  const [, ...rebuilt] = isSnapshot ? [] : await nullsIn(fresh.table);
  return added.flatMap(({ name }, at): NoteReason | [] => {
    const rows = nulls[at] ?? 0;
    return rows > (rebuilt[at] ?? 0) ? { kind: "column-unfilled", name, rows, total } : [];
  });
}

/** For a snapshot. Nothing is said of versions that production's code would write too. */
export async function countNewVersions({ version: { bench } }: Built, tables: Deployed): Promise<NoteReason[]> {
  const [before, after] = [await rowsIn(bench, tables.production), await rowsIn(bench, tables.afterDeploy)];
  if (after <= before) return [];
  const otherwise = await tables.withoutChange();
  const anyway = otherwise && (await rowsIn(bench, otherwise)) - before;
  const added = after - before;
  return added > (anyway ?? 0) ? [{ kind: "versions-gained", added, before, anyway }] : [];
}

/** The rows that the run deletes, that production's code would keep, and that none of `builds` gives back. */
export async function countDeleted(
  builds: readonly [Built, ...Built[]],
  { production, afterDeploy, withoutChange }: Deployed,
): Promise<{ rows: number; total: number } | undefined> {
  const { version } = builds[0];
  const { bench, node } = version;
  const identity = storedIdentity(builds[0], [production, afterDeploy]);
  const conditions = [isLackedBy(afterDeploy, identity)];
  const lost = (): string => `${production.sql} old where ${conditions.join(" and ")}`;
  if (!(await hasRows(bench, lost()))) return undefined;
  // No build gives a snapshot's versions back.
  for (const built of node.resource_type === "snapshot" ? [] : builds)
    conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  if (!(await hasRows(bench, lost()))) return undefined;
  const otherwise = await withoutChange();
  const deployed = deployedVersion(version.plan, node);
  const hooksOf = (each: Node): string => JSON.stringify(allHooksOf(each).map(({ sql }) => sql));
  if (!otherwise && deployed && hooksOf(deployed) === hooksOf(node)) throw new NotChecked({ kind: "no-old-run" });
  if (otherwise) conditions.push(`exists (select 1 from ${otherwise.sql} kept where ${identity.isSameRow})`);
  const gone = await count(bench, `select count(*) from ${lost()}`);
  // Without a key, a row that is only updated looks gone too.
  const fewer = identity.isKey
    ? gone
    : (await rowsIn(bench, otherwise ?? production)) - (await rowsIn(bench, afterDeploy));
  const rows = Math.min(gone, fewer);
  if (rows <= 0) return undefined;
  await version.keepRows("deleted", `select * from ${lost()}`);
  return { rows, total: await rowsIn(bench, production) };
}

/** Both tables are the same one at different times, so even a run's stamps tell its rows apart. */
function storedIdentity({ version }: Built, tables: readonly Table[]): Identity {
  const { bench, node } = version;
  const common = commonColumns(bench, tables);
  const keys =
    node.resource_type === "snapshot" ? [[columnNamed(snapshotColumns(node).id) ?? ""]] : candidateKeys(version);
  const key = keys.map((names) => named(common, names)).find(Boolean);
  return key
    ? { columns: key, isKey: true, isSameRow: sameKeyIn(key, "kept", "old") }
    : { columns: common, isKey: false, isSameRow: `${rowOf(bench, common, "kept")} = ${rowOf(bench, common, "old")}` };
}
