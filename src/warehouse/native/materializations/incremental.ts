import { ProjectError } from "../../../errors.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, namesChanged, refuseOneOffColumns, schemaChangePolicy } from "../../../plan/column-changes.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { Window } from "../../batch-windows.ts";
import { assertContract, columnList, isContracted } from "../contract.ts";
import { refuseUnknownStrategy } from "../known-strategy.ts";
import { followedBy, type NodeBuild } from "../node-build.ts";
import { addColumn, dropColumn, renameColumn, retypeColumn } from "./alterations.ts";
import { batchesOf, buildsOnItself } from "./microbatch.ts";
import { mergeBatch, reachOf, refuseOldServer } from "./strategies.ts";
import { createTable, fillTable } from "./table.ts";
import type { Alteration, Materialization, Target } from "./types.ts";

export const incremental: Materialization = {
  async create(build, node, target) {
    refuseUnknownStrategy(build.execution.manifest, node);
    await refuseOldServer(build, node);
    const [batch, ...later] = batchesOf(build.execution, node, target.mode, true);
    const query = await build.compile(node, target.self, { ...target.mode, batch });
    // Its own query stays in the statement, whose names and locks tell whether it can be staged.
    if (target.mode.rows)
      return createTable(
        build,
        node,
        target,
        `${target.mode.rows} where not exists (select from (\n${query}\n) model where false)`,
      );
    const rows = await createTable(build, node, target, query);
    return rows + (await mergeWindows(build, node, { ...target, self: target.at }, later));
  },

  async prepare(build, node, target) {
    const { at, self, table, mode } = target;
    refuseUnknownStrategy(build.execution.manifest, node);
    const [batch, ...later] = batchesOf(build.execution, node, mode, false);
    const query = await build.compile(node, self, { ...mode, batch });
    await assertContract(build, node, query);
    // Not analyzed: told that a batch has many keys, Postgres scans the whole table instead of using the key's index.
    const [first, [present, columns]] = await followedBy(
      (onSent) => fillTable(build, node, { at, disposable: true, withConstraints: false }, query, onSent),
      () => Promise.all([columnsOf(build.connection, table), columnsOf(build.connection, at)]),
    );
    const inTurn = buildsOnItself(build.execution.manifest, node) ? later.splice(0) : [];
    const rows = first + (await mergeWindows(build, node, target, later));
    const { renamed = [] } = mode;
    const stored = present.map(({ name, type }) => ({
      name: renamed.find(({ from }) => from === name)?.to ?? name,
      type,
    }));
    refuseOneOffColumns(build.execution.plan, node, stored, columns);
    const { alterations, filled } = planColumns(node, stored, columns);
    return {
      rows,
      alterations: [...renamed.map(renameColumn), ...alterations],
      columns: filled.map(({ name }) => name),
      ...(await reachOf(build, node, { table, batch: at, columns: filled })),
      ...(inTurn.length > 0 && { touches: undefined }),
      async apply(applying, into, drawn) {
        await mergeBatch(applying, node, { table: into, batch: at, columns: filled, drawn });
        await mergeWindows(build, node, { ...target, self: into }, inTurn, { table: into, columns: filled });
      },
    };
  },
};

/** All windows share one temporary table, since a transaction holds a lock for each table that it ever made. */
async function mergeWindows(
  build: NodeBuild,
  node: Node,
  { at, self, mode }: Target,
  later: readonly (Window | undefined)[],
  into?: { table: RelationName; columns: readonly Column[] },
): Promise<number> {
  if (later.length === 0) return 0;
  const { connection } = build;
  const window: RelationName = { schema: "pg_temp", name: "slim_ci_window" };
  const columns = await columnsOf(connection, at);
  await connection.script([`create table ${qualified(window)} as table ${qualified(at)} with no data`]);
  let rows = 0;
  for (const batch of later) {
    const query = await build.compile(node, self, { ...mode, incremental: true, batch });
    const list = isContracted(node) ? columnList(node) : "*";
    rows += (await build.runModel(`insert into ${qualified(window)} select ${list} from (\n${query}\n) model`))
      .rowCount;
    await mergeBatch(build, node, { table: at, batch: window, columns, ...into });
    await connection.script([`truncate ${qualified(window)}`]);
  }
  await connection.script([`drop table ${qualified(window)}`]);
  return rows;
}

/** What a run does to its table's columns, and which of them it fills. */
function planColumns(
  node: Node,
  table: readonly Column[],
  model: readonly Column[],
): { alterations: Alteration[]; filled: readonly Column[] } {
  const changes = compareColumns(table, model);
  const policy = schemaChangePolicy(node);
  const alterations = changes.widened.map(retypeColumn);
  if (policy === "ignore") return { alterations, filled: table };
  if (policy === "fail" && namesChanged(changes).length > 0) {
    throw new ProjectError(
      `on_schema_change is 'fail', and these columns differ from the table's: ${namesChanged(changes).join(", ")}.`,
      {
        hint: "Refresh the model, or set on_schema_change to append_new_columns or sync_all_columns.",
      },
    );
  }
  alterations.push(...changes.added.map(addColumn));
  if (policy === "sync_all_columns")
    alterations.push(...changes.removed.map(dropColumn), ...changes.retyped.map(retypeColumn));
  return { alterations, filled: model };
}
