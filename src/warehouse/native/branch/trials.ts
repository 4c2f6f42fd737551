// Runs a node that a check has built once more, hooks and all: on its own table, or on other inputs at another time.

import { randomUUID } from "node:crypto";
import { differsIn, diffWholeRows } from "../../../evidence/compare/by-key.ts";
import { commonColumns } from "../../../evidence/compare/columns.ts";
import type { Rerunnable } from "../../../evidence/second-run.ts";
import { rowsIn, type Trial } from "../../../evidence/workbench.ts";
import { hooksOf, isCustom, isIncremental } from "../../../manifest/node.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { createDisposable } from "../../../postgres/unlogged.ts";
import { withClockAt } from "../../../sql/clocks.ts";
import { inTrial } from "../../batch-windows.ts";
import { buildNode, writtenAtOnce } from "../build-node.ts";
import { anotherRun, type BuiltNode, temporary } from "../built-node.ts";
import { isOpaque } from "../impact/opaque.ts";
import { overrideInputs } from "../input-overrides.ts";
import { incremental } from "../materializations/incremental.ts";
import { destination } from "../materializations/types.ts";
import { versionOf } from "../version.ts";
import { freeName, tableAt, workbenchOn } from "../workbench.ts";
import { type Guard, GuardedHooks } from "./guarded-hooks.ts";

export async function forEvidence(built: BuiltNode, guard: Guard): Promise<Rerunnable> {
  const { build, node, table: at, rows } = built;
  const { connection } = build;
  const [schema = ""] = guard.schemas;
  const table = await tableAt(connection, at);
  return {
    version: versionOf(build, node, at, { schema, run: (...given) => runTrial(built, guard, ...given) }),
    table,
    rows,
    async runAgain({ compares }) {
      if (await changesNothing(built)) return undefined;
      const relation = compares ? freeName(schema) : at;
      if (compares) await connection.script([`${createDisposable(connection, relation)} as table ${table.sql}`]);
      await runAgain(built);
      return { first: { ...table, relation, sql: qualified(relation) }, second: await tableAt(connection, at) };
    },
  };
}

async function runAgain({ build, node, table, hooks }: BuiltNode): Promise<void> {
  await buildNode(build, node, { at: table, table: writtenAtOnce(table), hooks }, anotherRun(build));
}

/** Tries the run on a copy of just the rows that it touches, which costs as much as its batch. False if in doubt. */
function changesNothing({ build, node, table }: BuiltNode): Promise<boolean> {
  const { connection, execution } = build;
  if (!isIncremental(node) || hooksOf(node, "pre-hook").length > 0 || isOpaque(execution.manifest, node))
    return Promise.resolve(false);
  const [at, old, now] = [temporary("batch"), temporary("before"), temporary("after")];
  return withRollback(connection, async () => {
    const mode = { ...anotherRun(build), incremental: true };
    const batch = await incremental.prepare?.(build, node, { at, self: table, table, mode });
    if (!batch || batch.touches === undefined || batch.alterations.length > 0) return false;
    if (batch.rows === 0) return true;
    const [, , before] = await Promise.all([
      connection.query(
        `create table ${qualified(old)} as select * from ${qualified(table)} ${destination} where ${batch.touches}`,
      ),
      connection.script([`create table ${qualified(now)} as table ${qualified(old)}`]),
      tableAt(connection, old),
    ]);
    await batch.apply(build, now);
    const bench = workbenchOn(connection);
    const tables = { before, after: { ...before, relation: now, sql: qualified(now) } };
    return differsIn(await diffWholeRows(bench, tables, commonColumns(bench, [before]))) === 0;
  }).catch((error) => ignoreFault(error) ?? false);
}

/** Whether a run builds on the rows that it finds: with its own rows there twice, the table does not come out as before. */
export function keepsRowsOf(built: BuiltNode): Promise<boolean> {
  const { build, table, rows } = built;
  const { connection } = build;
  return withRollback(connection, async () => {
    await connection.query(`insert into ${qualified(table)} table ${qualified(table)}`);
    await runAgain(built);
    return rows === 0 || (await rowsIn(workbenchOn(connection), { sql: qualified(table) })) !== rows;
  }).catch((error) => ignoreFault(error) ?? true);
}

async function runTrial(
  built: BuiltNode,
  guard: Guard,
  at: RelationName,
  trial: Trial,
  isRun: boolean,
): Promise<string> {
  const { execution, connection } = built.build;
  // What the node's first build reported need not be said again.
  const emit: typeof execution.emit = (event) => void (event.kind === "log" && execution.emit(event));
  const build = built.build.with({ execution: { ...execution, emit } });
  const node = inTrial({ ...built.node, config: { ...built.node.config, grants: {}, persist_docs: {} } }, trial);
  // A failure to make the inputs must not be taken for a hook's, which may be excused.
  const send = hooksOf(node, "pre-hook").length > 0 || isCustom(node) ? "script" : "defer";
  const reading = await overrideInputs(connection, trial.inputs, "table", send);
  let batch = "";
  const hooks = new GuardedHooks(build, node, at, {
    ...guard,
    schemas: [...guard.schemas, at.schema],
    isKnown: () => true,
    remadeViews: new Set(),
    trustsModel: true,
    translate({ sql, effect }, origin) {
      if (origin === "model" && sql.startsWith("create")) batch += sql;
      const movesClock = origin !== "script" || effect === "rows" || effect === "query";
      return movesClock ? withClockAt(reading(sql), trial.now) : reading(sql);
    },
  });
  const invocation = { ...execution.invocation, id: randomUUID(), startedAt: trial.now };
  const table = isRun ? writtenAtOnce(at) : undefined;
  await buildNode(hooks.build, node, { at, table, hooks, disposable: true }, { invocation });
  return batch;
}
