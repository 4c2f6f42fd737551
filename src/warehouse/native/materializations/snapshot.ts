// A snapshot keeps every version of each row of its query. A run closes the versions that changed, and opens new ones.
import { ProjectError } from "../../../errors.ts";
import type { JsonObject, Node } from "../../../manifest/types.ts";
import { compareColumns, retype } from "../../../plan/column-changes.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { identifier, identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import { foldCase } from "../../../sql/tokens.ts";
import type { Session } from "../node-build.ts";
import { analyzeIfLarge, prepareQuery } from "../query.ts";
import { unsupported } from "../supported.ts";
import { alterColumns, type Increment } from "./incremental.ts";
import { textList, uniqueKey } from "./strategies.ts";

/** All of it is SQL. */
type Settings = {
  readonly meta: Readonly<Record<"id" | "updatedAt" | "validFrom" | "validTo" | "isDeleted", string>>;
  readonly key: readonly string[];
  readonly now: string;
  readonly updatedAt: string;
  /** `dbt_valid_to` of a current version. */
  readonly open: string;
  readonly hardDeletes: string;
};

const source: RelationName = { schema: "pg_temp", name: "slim_ci_source" };

function snapshotColumns({ config }: Node): Settings["meta"] {
  const name = (standard: string): string =>
    String((config.snapshot_meta_column_names as JsonObject | null)?.[standard] ?? standard);
  return {
    id: name("dbt_scd_id"),
    updatedAt: name("dbt_updated_at"),
    validFrom: name("dbt_valid_from"),
    validTo: name("dbt_valid_to"),
    isDeleted: name("dbt_is_deleted"),
  };
}

/** SQL that is true of a snapshot's current versions. */
export function isCurrentVersion(node: Node): string {
  const { validTo } = snapshotColumns(node);
  return `(${validTo} is null or ${validTo} = ${node.config.dbt_valid_to_current ?? "null"})`;
}

/** The query of a snapshot's first table. */
export async function firstSnapshot(session: Session, node: Node, self: RelationName, query: string): Promise<string> {
  const settings = await settingsOf(session, node, self);
  const added = newVersion(settings).map(([column, value]) => `${value} as ${column}`);
  return `select *, ${added.join(", ")} from (\n${query}\n) snapshotted`;
}

export async function updateSnapshot(session: Session, node: Node, increment: Increment): Promise<number> {
  const { connection } = session;
  const settings = await settingsOf(session, node, increment.table);
  const { meta, key, now, updatedAt, hardDeletes } = settings;
  const query = await prepareQuery(session, node, increment.table, increment.mode);
  const { rowCount } = await session.runModel(`create temporary table ${source.name} as (\n${query}\n)`);
  await analyzeIfLarge(session, source, rowCount);

  const [stored, selected] = [await columnsOf(connection, increment.table), await columnsOf(connection, source)];
  const version = newVersion(settings);
  requireColumns(
    stored,
    version.map(([column]) => column),
  );
  const changed = await changedRow(session, node, settings, stored);
  const { added, widened } = compareColumns(stored, selected);
  const table = qualified(
    await alterColumns(session, increment, [
      ...widened.map(retype),
      ...added.map(({ name, type }) => `add column ${identifier(name)} ${type}`),
    ]),
  );

  const keyed = key.map((part, index) => `${part} as slim_ci_key_${index}`).join(", ");
  const sameKey = key.map((_, index) => `old.slim_ci_key_${index} = new.slim_ci_key_${index}`).join(" and ");
  const keepsDeleted = hardDeletes === "new_record";
  const replaced = keepsDeleted ? `(${changed} or old.${meta.isDeleted} = 'True')` : changed;
  const isGone = `not exists (select from new where ${sameKey})${keepsDeleted ? ` and old.${meta.isDeleted} is distinct from 'True'` : ""}`;
  const names = selected.map(({ name }) => name);
  const columnsFrom = (side: string): string => names.map((name) => `${side}.${identifier(name)}`).join(", ");
  const insert = `insert into ${table} (${identifiers(names)}, ${version.map(([column]) => column).join(", ")})`;
  const deletion = [versionId([`old.${meta.id}`, now]), now, now, `old.${meta.validTo}`, "'True'"];

  // One statement, so that every part sees the table as it was before the run.
  const { rowCount: opened } = await session.runModel(`
    with old as (select *, ${keyed} from ${table} where ${isCurrentVersion(node)}),
    new as (select *, ${keyed}, ${version.map(([, value], index) => `${value} as slim_ci_meta_${index}`).join(", ")},
              ${updatedAt} as slim_ci_updated_at from ${qualified(source)}),
    ending as (
      select old.${meta.id} as slim_ci_id, new.slim_ci_updated_at as slim_ci_end from old join new on ${sameKey} where ${replaced}
      ${hardDeletes === "ignore" ? "" : `union all select old.${meta.id}, ${now} from old where ${isGone}`}),
    ended as (update ${table} set ${meta.validTo} = slim_ci_end from ending where ${meta.id} = slim_ci_id and ${isCurrentVersion(node)})
    ${keepsDeleted ? `, deleted as (${insert} select ${columnsFrom("old")}, ${deletion.join(", ")} from old where ${isGone})` : ""}
    ${insert} select ${columnsFrom("new")}, ${version.map((_, index) => `new.slim_ci_meta_${index}`).join(", ")}
    from new left join old on ${sameKey} where old.slim_ci_key_0 is null or ${replaced}`);
  await connection.script([`drop table ${qualified(source)}`]);
  return opened;
}

async function settingsOf(session: Session, node: Node, self: RelationName): Promise<Settings> {
  const { strategy, updated_at, dbt_valid_to_current, hard_deletes, invalidate_hard_deletes } = node.config;
  if (strategy !== "check" && strategy !== "timestamp")
    throw unsupported(`'${strategy}' is a custom snapshot strategy, which`);
  const now =
    (await session.job.compiler.callOverride("snapshot_get_time", [], node, session.scope(self))) ?? "now()::timestamp";
  return {
    meta: snapshotColumns(node),
    key: uniqueKey(node),
    now,
    updatedAt: String(updated_at ?? now),
    open: String(dbt_valid_to_current ?? "null"),
    hardDeletes: String(hard_deletes ?? (invalidate_hard_deletes ? "invalidate" : "ignore")),
  };
}

/** The columns that a snapshot adds to a row of its query, in dbt's order, with their values. */
function newVersion({ meta, key, updatedAt, open, hardDeletes }: Settings): [column: string, value: string][] {
  const columns: [string, string][] = [
    [meta.id, versionId([...key, updatedAt])],
    [meta.updatedAt, updatedAt],
    [meta.validFrom, updatedAt],
    // Gives the column the type of `updated_at`.
    [meta.validTo, `case when false then ${updatedAt} else ${open} end`],
  ];
  return hardDeletes === "new_record" ? [...columns, [meta.isDeleted, "'False'::text"]] : columns;
}

/** The same ids as dbt's, so that either can continue the other's snapshot. */
function versionId(parts: readonly string[]): string {
  return `md5(array_to_string(array[${parts.map((part) => `(${part})::varchar`).join(", ")}], '|', ''))`;
}

/** SQL over `old` and `new`. A checked column that the table lacks makes a new version of every row. */
async function changedRow(
  session: Session,
  node: Node,
  { meta }: Settings,
  stored: readonly Column[],
): Promise<string> {
  if (node.config.strategy === "timestamp") return `old.${meta.validFrom} < new.slim_ci_updated_at`;
  const checked = node.config.check_cols === "all" ? ["*"] : textList(node.config.check_cols);
  const { columns } = await session.runQuery(`select ${checked.join(", ")} from ${qualified(source)} limit 0`);
  if (columns.some(({ name }) => !stored.some((column) => column.name === name))) return "true";
  return `(${columns.map(({ name }) => `old.${identifier(name)} is distinct from new.${identifier(name)}`).join(" or ")})`;
}

function requireColumns(stored: readonly Column[], wanted: readonly string[]): void {
  const missing = wanted.filter(
    (column) => !stored.some(({ name }) => name === foldCase(column) || identifier(name) === column),
  );
  if (missing.length === 0) return;
  throw new ProjectError(`The snapshot's table lacks ${missing.join(", ")}.`, {
    hint: "Its history cannot be rebuilt. Add or rename those columns by hand first, or keep the earlier config.",
  });
}
