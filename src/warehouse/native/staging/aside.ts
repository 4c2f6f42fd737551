// Builds into temporary tables, to learn what rows or columns a node would have. The caller rolls them back.

import type { Column } from "../../../evidence/dialect.ts";
import type { ParentsChange } from "../../../evidence/table-fit/old-logic.ts";
import type { Built, Table } from "../../../evidence/workbench.ts";
import { type HookPhase, hooksInOrder, isCustom, isMicrobatch, keepsHistory } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { schemaChangePolicy } from "../../../plan/column-changes.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, sameRelation, shortHash } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { redirect } from "../../../sql/tokens.ts";
import { temporary } from "../built-node.ts";
import { isContracted, tableDefinition } from "../contract.ts";
import { deployedCode } from "../execution.ts";
import { runHook } from "../hooks.ts";
import { materializationOf } from "../materializations/index.ts";
import { table as asTable } from "../materializations/table.ts";
import { type NodeBuild, noResult } from "../node-build.ts";
import { deferringTo } from "../relations.ts";
import { versionOf } from "../version.ts";
import { describeColumns, freeName, tableAt, workbenchOn } from "../workbench.ts";
import { ownName, underOwnNames } from "./own-names.ts";
import { mayActOutside, recordStatements } from "./recorded-statements.ts";

/** The same inputs, for production's code. */
export function underDeployedCode(build: NodeBuild): NodeBuild {
  const { execution } = build;
  return build.with({ execution: { ...execution, ...deployedCode(execution), emit: () => {}, keep: undefined } });
}

/** Undefined if no parent changes. Each of its tables is undefined if the query does not run. */
export function parentsChange(
  build: NodeBuild,
  node: Node,
  deployed: Node,
  self: RelationName,
): ParentsChange | undefined {
  const { connection, execution } = build;
  const { plan } = execution;
  if (!plan.graph.parentsOf(node.unique_id).some((id) => plan.affected.has(id))) return undefined;
  const attempt = (work: () => Promise<Table>): Promise<Table | undefined> =>
    withSavepoint(connection, work).catch(ignoreFault);
  const reading = underDeployedCode(build).with({ names: { locate: deferringTo(plan.deployed) } });
  return {
    // The build's own gate would send the query to what is staged.
    before: () => attempt(async () => workbenchOn(connection).create(`(\n${await reading.compile(deployed, self)}\n)`)),
    batch: () => batchOf(build, node, self),
  };
}

/** The rows that a plain run would load. Undefined if the query does not run. */
export async function batchOf(build: NodeBuild, node: Node, self: RelationName): Promise<Table | undefined> {
  // Its query has no filter but that of each batch.
  if (isMicrobatch(node)) return undefined;
  return withSavepoint(build.connection, async () => {
    const [at, sql] = [freeName("pg_temp"), await build.compile(node, self, { incremental: true })];
    await build.runQuery(`create table ${qualified(at)} as (\n${sql}\n)`);
    return tableAt(build.connection, at);
  }).catch(ignoreFault);
}

/** Builds the node from nothing. Of its hooks' statements, only settings, temporary tables and plain reads are run. */
export function buildWholeAside(given: NodeBuild, node: Node): Promise<Built | undefined> {
  const { connection } = given;
  const table = freeName("pg_temp");
  const named = underOwnNames(given, node, table);
  const build = named.with({
    async gate(statement, origin) {
      const isConfined =
        ["session", "query"].includes(statement.effect) && !(await mayActOutside(connection, statement));
      return origin !== "script" || isConfined ? named.gate(statement, origin) : noResult;
    },
  });
  const runHooks = async (phase: HookPhase): Promise<void> => {
    for (const hook of hooksInOrder(node, phase))
      await withSavepoint(connection, () => runHook(build, node, hook, table)).catch(ignoreFault);
  };
  const materialization = keepsHistory(node) || node.resource_type === "seed" ? materializationOf(node) : asTable;
  return withSavepoint(connection, async () => {
    await runHooks("pre-hook");
    const rows = await materialization.create(build, node, { at: table, self: ownName(given, node), mode: {} });
    await runHooks("post-hook");
    await build.analyzeIfLarge(table, rows ?? 0);
    return { version: versionOf(given, node, table), table: await tableAt(connection, table) };
  }).catch(ignoreFault);
}

/** The columns that a run finds in the node's table, since a pre-hook may migrate it. */
export async function columnsAfterPreHooks(
  build: NodeBuild,
  node: Node,
  { relation: table, columns }: Table,
): Promise<readonly Column[]> {
  const { connection } = build;
  const hooks = hooksInOrder(node, "pre-hook");
  const runHooks = async (using: NodeBuild): Promise<void> => {
    for (const hook of hooks) await runHook(using, node, hook, table, { incremental: true });
  };
  const sent = (hooks.length > 0 && (await recordStatements(build, runHooks).catch(ignoreFault))) || [];
  const changes = sent.filter(
    ({ effect, tree = {}, targets }) =>
      effect === "alter" &&
      ("AlterTableStmt" in tree || "RenameStmt" in tree) &&
      targets.every(({ schema, name }) => schema === table.schema && name === table.name),
  );
  if (changes.length === 0) return columns;
  const shape = temporary("migrated");
  return withRollback(connection, async () => {
    await connection.query(`create table ${qualified(shape)} (like ${qualified(table)})`);
    for (const { sql } of changes) {
      const onShape = redirect(sql, (name) => (sameRelation(name, table) ? shape : undefined));
      await withSavepoint(connection, () => build.runScript(onShape)).catch(ignoreFault);
    }
    return describeColumns(connection, shape);
  });
}

/** The columns that a node's own query gives on a first build. Reads no rows. */
export function queryColumns(build: NodeBuild, node: Node, self: RelationName): Promise<Column[] | undefined> {
  return withRollback(build.connection, async () =>
    describeColumns(build.connection, await createShape(build, node, self)),
  ).catch(ignoreFault);
}

/** The columns that production's code gives today, with production's code for its changed ancestors too. */
export function deployedColumns(
  build: NodeBuild,
  node: Node,
  deployed: Node,
  self: RelationName,
): Promise<Column[] | undefined> {
  const { plan } = build.execution;
  const shapes = new Map<string, RelationName>();
  const old = underDeployedCode(build).with({
    names: { locate: (id) => shapes.get(id) ?? deferringTo(plan.deployed)(id) },
    gate: (statement, origin) =>
      origin === "query" ? build.connection.query(statement.sql) : build.gate(statement, origin),
  });
  const above = [...plan.graph.ancestors([node.unique_id])].filter((id) => plan.affected.has(id));
  return withRollback(build.connection, async () => {
    for (const parent of plan.graph.parentsFirst(above).flatMap((id) => plan.deployed?.nodes[id] ?? [])) {
      // An earlier round may have changed such a table's columns in production.
      const followsQuery =
        !keepsHistory(parent) || isCustom(parent) || schemaChangePolicy(parent) === "sync_all_columns";
      if (parent.resource_type === "model" && parent.config.materialized !== "ephemeral" && followsQuery)
        shapes.set(parent.unique_id, await createShape(old, parent, self));
    }
    return describeColumns(build.connection, await createShape(old, deployed, self));
  }).catch(ignoreFault);
}

async function createShape(build: NodeBuild, node: Node, self: RelationName): Promise<RelationName> {
  const table = temporary(`shape_${shortHash(node.unique_id, 12)}`);
  const shape = isContracted(node)
    ? `(${tableDefinition(node, { withConstraints: false })})`
    : `as (\n${await build.compile(node, self)}\n) with no data`;
  await build.runQuery(`create table ${qualified(table)} ${shape}`);
  return table;
}
