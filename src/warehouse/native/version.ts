// A node's code as the evidence sees it, rendered and run by our own engine.
import { relationsInBoth } from "../../evidence/lineages.ts";
import type { Trial, Version } from "../../evidence/workbench.ts";
import { isCustom, keepsHistory } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { ignoreFault } from "../../postgres/errors.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../postgres/transaction.ts";
import { dayMs, withLaterClock } from "../../sql/clocks.ts";
import { type FirstRow, planAggregates, planMayVary } from "../postgres-planner.ts";
import { hooksMayWrite } from "../writing-hooks.ts";
import { anotherRun } from "./built-node.ts";
import { logFault } from "./execution.ts";
import { newPlace, overrideInputs } from "./input-overrides.ts";
import { followedBy, type NodeBuild } from "./node-build.ts";
import { freeName, tableAt, workbenchOn } from "./workbench.ts";

/** Only a check has a place for trials, and a guard for their hooks. `run` gives the SQL of the batch. */
export type Trials = {
  readonly schema: string;
  run(at: RelationName, trial: Trial, isIncremental: boolean): Promise<string>;
};

/** `self` is what `this` means to its query. */
export function versionOf(build: NodeBuild, node: Node, self: RelationName, trials?: Trials): Version {
  const { connection, execution } = build;
  const firstRow: FirstRow = async (sql) => (await build.runQuery(sql)).rows[0];
  const runTrial: Trials["run"] = (...given) => withSavepoint(connection, () => (trials as Trials).run(...given));
  const version: Version = {
    bench: workbenchOn(connection, trials?.schema),
    plan: execution.plan,
    manifest: execution.manifest,
    node,
    async trace({ relation: own }) {
      const first = await build.compile(node, own);
      const queries = [
        first,
        keepsHistory(node) ? await build.compile(node, own, { incremental: true }) : first,
      ] as const;
      const tables = await Promise.all(
        relationsInBoth(queries).map(async (relation) => ({ relation, table: await tableAt(connection, relation) })),
      );
      // A table that a hook has yet to make has no columns.
      const present = tables.filter(({ table }) => table.columns.length > 0);
      return { queries, own, tables: present, locate: (id) => build.names.locate(id) };
    },
    rows: () => version.query({}),
    query: ({ laterMs, inputs = [] }) =>
      withSavepoint(connection, async () => {
        const mode = laterMs === undefined ? {} : anotherRun(build, Math.max(1, laterMs));
        const sql = withLaterClock(await build.compile(node, self, mode), laterMs ?? 0);
        const reading = inputs.length > 0 ? await overrideInputs(connection, inputs, "view") : String;
        const at = freeName("pg_temp");
        const [{ rowCount }, table] = await followedBy(
          (onSent) => build.runQuery(`create table ${qualified(at)} as (\n${reading(sql)}\n)`, onSent),
          () => tableAt(connection, at),
        );
        await build.analyzeIfLarge(at, rowCount);
        return table;
      }),
    async build(trial) {
      const { at, create } = newPlace(self.name);
      await connection.defer([create]);
      await runTrial(at, trial, false);
      return tableAt(connection, at);
    },
    run: ({ relation }, trial) => runTrial(relation, trial, true),
    mayVary: (columns, options) =>
      withRollback(connection, async () => {
        const query = await build.compile(node, self);
        const tomorrow = await build.compile(node, self, anotherRun(build, dayMs + 1));
        return query !== tomorrow || hooksMayWrite(node) || planMayVary(firstRow, query, columns, options);
      }).catch((error) => ignoreFault(error) ?? true),
    aggregates: () =>
      withRollback(connection, async () => planAggregates(firstRow, await build.compile(node, self))).catch((error) =>
        isCustom(node) ? (ignoreFault(error) ?? false) : Promise.reject(error),
      ),
    keepRows: async (topic, select) => void (await execution.keep?.(connection, node.unique_id, topic, select)),
    logFailure: (error) => logFault(execution, node.unique_id, error),
  };
  return version;
}
