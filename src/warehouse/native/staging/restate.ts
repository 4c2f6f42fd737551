// Works out the rows that a restated table is to hold, in a temporary table.
import { ProjectError } from "../../../errors.ts";
import { forComparing } from "../../../evidence/restate/comparison.ts";
import { cannotRestate, decideRestatement } from "../../../evidence/restate/decide.ts";
import { weighRestatement } from "../../../evidence/restate/restatement.ts";
import type { Fit } from "../../../evidence/table-fit/decide.ts";
import type { Built } from "../../../evidence/workbench.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { hooksOf, isCustom, keepsHistory, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { isHarmless, mayFeedQuery, mayWriteRows } from "../../writing-hooks.ts";
import { runHook } from "../hooks.ts";
import { type NodeBuild, plainGate } from "../node-build.ts";
import { deferringTo } from "../relations.ts";
import { versionOf } from "../version.ts";
import { freeName, tableAt } from "../workbench.ts";
import { batchOf, buildWholeAside, underDeployedCode } from "./aside.ts";
import { underOwnNames } from "./own-names.ts";
import { mayActOutside, recordStatements } from "./recorded-statements.ts";
import { requireAllRows } from "./visible-rows.ts";

export type RestateOptions = {
  readonly live: RelationName;
  readonly approval: RefreshApproval;
  /** Where a table that production had is now, if an earlier round has replaced it. */
  readonly whereIs?: ((table: RelationName) => RelationName) | undefined;
  /** Called once the node's own query has run, and before production's code does. */
  readonly afterRebuild?: (() => Promise<void>) | undefined;
};

/** For a restatement, the fit's `select` reads a table that lasts until the transaction ends. */
export async function restate(build: NodeBuild, node: Node, options: RestateOptions): Promise<Fit | undefined> {
  const { live, approval } = options;
  const { connection, execution } = build;
  const { plan } = execution;
  if (hooksOf(node, "pre-hook").some(mayFeedQuery))
    throw new ProjectError(...cannotRestate(node, "a pre-hook may write what its query reads"));
  await requireAllRows(connection, live, "so a restated table would lack them");
  const before = await temporaryRelations(connection);
  const rebuilt = await buildWholeAside(build, forComparing(node, node));
  if (!rebuilt) throw new ProjectError(...cannotRestate(node, "its query does not run on its own, from nothing"));
  await options.afterRebuild?.();
  const deployed = deployedVersion(plan, node) ?? plan.predecessors.get(node.unique_id)?.node ?? node;
  const history = {
    version: versionOf(underDeployedCode(build), deployed, live),
    table: await tableAt(connection, live),
  };
  const isReached =
    plan.affected.has(node.unique_id) ||
    [...plan.graph.ancestors([node.unique_id])].some((id) => plan.restating?.ids.has(id));
  const baseline = isReached ? await asBefore(build, node, deployed, options) : rebuilt;
  // Temporary tables may have no statistics, and a wrong guess would scan one table for each row of another.
  await connection.defer(["set local enable_nestloop = off", "set local jit = off"]);
  const restatement = await weighRestatement({
    ...{ history, built: rebuilt, baseline },
    nextBatch: () => batchOf(underOwnNames(build, node), node, live),
    above: async (parent, { relation }) => versionOf(build, parent, relation),
  });
  const fit = await decideRestatement({ plan, node }, restatement, approval);
  // The node's pre-hooks run again, and may make their temporary tables again.
  const made = (await temporaryRelations(connection)).filter((each) => !before.includes(each));
  const rows = qualified(freeName("pg_temp"));
  if (fit?.kind === "restate") await connection.query(`create temporary table ${rows} on commit drop as ${fit.select}`);
  await connection.script(["reset enable_nestloop", "reset jit", ...made.map((each) => `drop ${each} cascade`)]);
  return fit?.kind === "restate" ? { ...fit, select: `select * from ${rows}` } : fit;
}

/** As `drop` takes them. */
async function temporaryRelations(connection: Connection): Promise<string[]> {
  const { rows } = await connection.query(
    `select format('%s if exists pg_temp.%I', case relkind when 'v' then 'view' else 'table' end, relname)
     from pg_class where relnamespace = pg_my_temp_schema() and relkind in ('r', 'v')`,
  );
  return rows.map(([each]) => String(each));
}

/**
 * What production's code gives on today's sources, and on the tables with history as they are. Production's other tables
 * may hold rows that the sources have lost since, so each that this run builds is computed anew. Undefined if that
 * takes more than their queries, or fails.
 */
async function asBefore(
  build: NodeBuild,
  node: Node,
  deployed: Node,
  { live, whereIs = (table) => table }: RestateOptions,
): Promise<Built | undefined> {
  const { connection, execution } = build;
  const { plan } = execution;
  const anew = new Map<string, RelationName>();
  const inProduction = (id: string): RelationName | undefined => {
    const table = deferringTo(plan.deployed)(id);
    return table && whereIs(table);
  };
  const old = underDeployedCode(build).with({
    names: { locate: (id) => anew.get(id) ?? inProduction(id) },
    // The build's own gate would send the query to what is staged.
    gate: (statement, origin) => (origin === "script" ? build.gate : plainGate(connection))(statement, origin),
  });
  const ancestors = plan.graph.ancestors([node.unique_id]);
  const above = plan.steps.flatMap(({ id }) => (ancestors.has(id) && plan.deployed?.nodes[id]) || []);
  if (above.some(isCustom)) return undefined;
  const reading = underOwnNames(old, node);
  return withSavepoint(connection, async () => {
    for (const parent of above.filter((each) => each.resource_type === "model" && !keepsHistory(each))) {
      if (parent.config.materialized === "ephemeral") continue;
      if (await hooksMayChange(reading, parent)) return undefined;
      const view = freeName("pg_temp");
      await reading.runQuery(
        `create view ${qualified(view)} as (\n${await reading.compile(parent, relationOf(parent))}\n)`,
      );
      anew.set(parent.unique_id, view);
    }
    const built = await buildWholeAside(old, forComparing(deployed, node));
    return built && { ...built, version: versionOf(old, deployed, live) };
  }).catch(ignoreFault);
}

/** Whether its table may hold other rows than its query gives. A post-hook's insert into another table cannot do that. */
async function hooksMayChange(build: NodeBuild, node: Node): Promise<boolean> {
  const own = relationOf(node);
  for (const phase of ["pre-hook", "post-hook"] as const) {
    for (const hook of hooksOf(node, phase).filter(mayWriteRows)) {
      for (const statement of await recordStatements(build, (recording) => runHook(recording, node, hook, own))) {
        const { effect, tree = {}, targets } = statement;
        const isLog = phase === "post-hook" && "InsertStmt" in tree && targets.every(({ name }) => name !== own.name);
        const onlyReads = effect === "query" && !(await mayActOutside(build.connection, statement));
        if (!(isHarmless(statement) || isLog || onlyReads)) return true;
      }
    }
  }
  return false;
}
