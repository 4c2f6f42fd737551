// A snapshot keeps every version of each row of its query. A run closes the versions that changed, and opens new ones.

import { versionId } from "../../../context/builtins/build-sql.ts";
import { callSnapshotStrategy, type SnapshotStrategy } from "../../../context/materialize.ts";
import { ProjectError } from "../../../errors.ts";
import { isCurrentVersion, type MetaColumns, snapshotColumns } from "../../../evidence/snapshots.ts";
import { textList, uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns } from "../../../plan/column-changes.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { identifier, identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import { createDisposable } from "../../../postgres/unlogged.ts";
import { columnNamed } from "../../../sql/keys.ts";
import type { NodeBuild } from "../node-build.ts";
import { addColumn, retypeColumn } from "./alterations.ts";
import { createTable } from "./table.ts";
import type { Materialization } from "./types.ts";

/** All of it is SQL. */
type Settings = {
  readonly meta: MetaColumns;
  readonly key: readonly string[];
  readonly now: string;
  readonly updatedAt: string;
  /** `dbt_valid_to` of a current version. */
  readonly open: string;
  readonly hardDeletes: string;
  /** The project's strategy, if it is not one of dbt's. */
  readonly own: SnapshotStrategy | undefined;
};

const source: RelationName = { schema: "pg_temp", name: "slim_ci_source" };

export const snapshot: Materialization = {
  async create(build, node, target) {
    const query = await build.compile(node, target.self, target.mode);
    const added = newVersion(await settingsOf(build, node, target.self, false)).map(
      ([column, value]) => `${value} as ${column}`,
    );
    return createTable(build, node, target, `select *, ${added.join(", ")} from (\n${query}\n) snapshotted`);
  },

  /** The batch has the table's columns, and for each row whether it opens a version and which one it ends. */
  async prepare(build, node, { at, self, table, mode }) {
    const { connection } = build;
    const settings = await settingsOf(build, node, self, true);
    const { meta, key, now, updatedAt, hardDeletes } = settings;
    const { rowCount } = await build.runModel(
      `${createDisposable(connection, source)} as (\n${await build.compile(node, self, mode)}\n)`,
    );
    await build.analyzeIfLarge(source, rowCount);

    const [stored, selected] = [await columnsOf(connection, table), await columnsOf(connection, source)];
    const version = newVersion(settings);
    const own = version.map(([column]) => storedName(stored, column));
    const changed = await changedRow(build, node, settings, stored);
    const { added, widened } = compareColumns(stored, selected);
    const alterations = [...widened.map(retypeColumn), ...added.map(addColumn)];
    const batch = qualified(at);
    await connection.script([
      `${createDisposable(connection, at)} as select *, true as slim_ci_opens, ${meta.id} as slim_ci_ends, ${meta.validTo} as slim_ci_end from ${qualified(table)} with no data`,
      ...alterations.map(({ sql }) => `alter table ${batch} ${sql}`),
    ]);

    const keyed = key.map((part, index) => `${part} as slim_ci_key_${index}`).join(", ");
    const sameKey = key.map((_, index) => `old.slim_ci_key_${index} = new.slim_ci_key_${index}`).join(" and ");
    const sides = `with old as (select *, ${keyed} from ${qualified(table)} where ${isCurrentVersion(node)}),
      new as (select *, ${keyed}, ${version.map(([, value], index) => `${value} as slim_ci_meta_${index}`).join(", ")},
                ${updatedAt} as slim_ci_updated_at from ${qualified(source)})`;
    const fill = (names: readonly string[], side: string, rest: readonly string[]): string =>
      `${sides} insert into ${batch} (${identifiers([...names, ...own])}, slim_ci_opens, slim_ci_ends, slim_ci_end)
       select ${[...names.map((name) => `${side}.${identifier(name)}`), ...rest].join(", ")}`;
    const names = selected.map(({ name }) => name);
    const keepsDeleted = hardDeletes === "new_record";
    const opened = [
      ...version.map((_, index) => `new.slim_ci_meta_${index}`),
      "true",
      `old.${meta.id}`,
      "new.slim_ci_updated_at",
    ];
    const { rowCount: rows } = await build.runModel(`${fill(names, "new", opened)} from new left join old on ${sameKey}
      where old.slim_ci_key_0 is null or ${changed}${keepsDeleted ? ` or old.${meta.isDeleted} = 'True'` : ""}`);
    if (hardDeletes !== "ignore") {
      const deletion = [
        versionId([`old.${meta.id}`, now]),
        now,
        now,
        `old.${meta.validTo}`,
        ...(keepsDeleted ? ["'True'"] : []),
      ];
      const kept = names.filter((name) => stored.some((column) => column.name === name));
      await build.runModel(`${fill(kept, "old", [...deletion, String(keepsDeleted), `old.${meta.id}`, now])} from old
        where not exists (select from new where ${sameKey})${keepsDeleted ? ` and old.${meta.isDeleted} is distinct from 'True'` : ""}`);
    }
    await connection.script([`drop table ${qualified(source)}`]);

    const ending = `(select slim_ci_ends, slim_ci_end from ${batch}) ending`;
    const isEnded = `${meta.id} = slim_ci_ends and ${isCurrentVersion(node)}`;
    return {
      rows,
      alterations,
      columns: [...names, ...own],
      touches: `exists (select from ${ending} where ${isEnded})`,
      updates: true,
      async apply(applying, into, drawn = []) {
        const columns = identifiers([...names, ...own, ...drawn]);
        await applying.runModel(
          `update ${qualified(into)} set ${meta.validTo} = slim_ci_end from ${ending} where ${isEnded}`,
        );
        await applying.runModel(
          `insert into ${qualified(into)} (${columns}) overriding system value select ${columns} from ${batch} where slim_ci_opens`,
        );
      },
    };
  },
};

async function settingsOf(build: NodeBuild, node: Node, self: RelationName, tableExists: boolean): Promise<Settings> {
  const { updated_at, dbt_valid_to_current, hard_deletes, invalidate_hard_deletes } = node.config;
  const own = await callSnapshotStrategy(build.execution.compiler, node, build.scope(self), tableExists);
  const now =
    (await build.execution.compiler.callOverride("snapshot_get_time", [], node, build.scope(self))) ??
    "now()::timestamp";
  return {
    meta: snapshotColumns(node),
    own,
    key: own?.key ?? uniqueKey(node),
    now,
    updatedAt: own?.updatedAt ?? String(updated_at ?? now),
    open: String(dbt_valid_to_current ?? "null"),
    hardDeletes: own?.hardDeletes ?? String(hard_deletes ?? (invalidate_hard_deletes ? "invalidate" : "ignore")),
  };
}

/** The columns that a snapshot adds to a row of its query, in dbt's order, with their values. */
function newVersion({ meta, key, updatedAt, open, hardDeletes, own }: Settings): [column: string, value: string][] {
  const columns: [string, string][] = [
    [meta.id, own?.id ?? versionId([...key, updatedAt])],
    [meta.updatedAt, updatedAt],
    [meta.validFrom, updatedAt],
    // Gives the column the type of `updated_at`.
    [meta.validTo, `case when false then ${updatedAt} else ${open} end`],
  ];
  return hardDeletes === "new_record" ? [...columns, [meta.isDeleted, "'False'::text"]] : columns;
}

/** SQL over `old` and `new`. A checked column that the table lacks makes a new version of every row. */
async function changedRow(
  build: NodeBuild,
  node: Node,
  { meta, own }: Settings,
  stored: readonly Column[],
): Promise<string> {
  if (own) return own.changed;
  if (node.config.strategy === "timestamp") return `old.${meta.validFrom} < new.slim_ci_updated_at`;
  const checked = node.config.check_cols === "all" ? ["*"] : textList(node.config.check_cols);
  const { columns } = await build.runQuery(`select ${checked.join(", ")} from ${qualified(source)} limit 0`);
  if (columns.some(({ name }) => !stored.some((column) => column.name === name))) return "true";
  return `(${columns.map(({ name }) => `old.${identifier(name)} is distinct from new.${identifier(name)}`).join(" or ")})`;
}

function storedName(stored: readonly Column[], column: string): string {
  const found = stored.find(({ name }) => name === columnNamed(column));
  if (found) return found.name;
  throw new ProjectError(`The snapshot's table lacks ${column}.`, {
    hint: "Its history cannot be rebuilt. Add or rename that column by hand first, or keep the earlier config.",
  });
}
