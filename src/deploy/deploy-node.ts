import type { Node, UnitTest } from "../manifest/types.ts";
import { findRelation } from "../postgres/catalog.ts";
import type { Connection } from "../postgres/connection.ts";
import { copyTable } from "../postgres/copy-table.ts";
import { DatabaseError } from "../postgres/errors.ts";
import { type RelationName, sameRelation } from "../postgres/names.ts";
import { ForbiddenWrite } from "../postgres/writes.ts";
import { createRelation } from "../warehouse/native/create.ts";
import { runDataTest } from "../warehouse/native/data-test.ts";
import { persistDocs } from "../warehouse/native/docs.ts";
import { applyGrants, hasGrants } from "../warehouse/native/grants.ts";
import { hooksOf, runHook } from "../warehouse/native/hooks.ts";
import { isPlaced, type Job } from "../warehouse/native/job.ts";
import { accumulates, isIncremental, runIncrement } from "../warehouse/native/materializations/incremental.ts";
import { refill } from "../warehouse/native/materializations/seed.ts";
import { type Gate, type Mode, Session } from "../warehouse/native/node-build.ts";
import type { Result } from "../warehouse/native/outcomes.ts";
import { followingSources, relationOf } from "../warehouse/native/relations.ts";
import { queryConfinedTo, runIfConfinedTo } from "../warehouse/native/staging/confined-statement.ts";
import type { Staging } from "../warehouse/native/staging/staged-names.ts";
import { runUnitTest } from "../warehouse/native/unit-test.ts";
import type { Later } from "./later.ts";
import { runPostHooks } from "./post-hooks.ts";

export type NodeDeploy = {
  readonly job: Job;
  readonly staging: Staging;
  readonly later: Later;
  readonly connection: Connection;
  /** Whether this is the promoting transaction. In any other, touching production throws `ForbiddenWrite`. */
  readonly promoting: boolean;
  /** Whether the node's rows go into the table that production has. */
  readonly keepsTable: boolean;
  readonly fullRefresh: boolean;
};

/** Builds or tests one node for a deploy, inside the caller's transaction. */
export async function deployNode(node: Node | UnitTest, deploy: NodeDeploy): Promise<Result & { isStaged?: boolean }> {
  const { staging, later, connection, promoting, keepsTable, fullRefresh } = deploy;
  const session = deploySession(node, deploy);
  if (node.resource_type === "unit_test") return runUnitTest(session, node);
  if (!isPlaced(node)) return runDataTest(session, node);

  const final = relationOf(node);
  const mode: Mode = { fullRefresh, incremental: keepsTable && isIncremental(node) };
  for (const hook of hooksOf(node, "pre-hook").filter(({ transaction }) => transaction)) {
    await runHook(session, node, hook, final, mode).catch((error) => {
      // It may need what only the promoting transaction has so far, such as a new schema.
      throw !promoting && error instanceof DatabaseError ? new ForbiddenWrite([]) : error;
    });
  }
  const { at, rows } = await materialize(session, node, deploy, mode);
  if (node.resource_type === "test") return { ...(await runDataTest(session, node, { stored: at })), isStaged: true };
  await persistDocs(connection, node, at);
  if (hasGrants(node))
    later.inPromotion.push({ node: node.unique_id, run: (promoted) => applyGrants(promoted, node, final) });
  await runPostHooks(session, { node, at, mode }, staging, later);
  await session.finish();

  for (const hook of [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")].filter(
    ({ transaction }) => !transaction,
  )) {
    later.afterPromotion.push({ node: node.unique_id, run: (promoted) => runHook(promoted, node, hook, final, mode) });
  }
  // A post-hook can drop its own relation, and then there is nothing to promote.
  const remains = hooksOf(node, "post-hook").length === 0 || (await findRelation(connection, at)) !== undefined;
  return { status: "success", rows, isStaged: remains && !sameRelation(at, final) };
}

async function materialize(
  session: Session,
  node: Node,
  { staging, keepsTable }: NodeDeploy,
  mode: Mode,
): Promise<{ at: RelationName; rows: number | undefined }> {
  const final = relationOf(node);
  const staged = staging.nameFor(final);
  if (keepsTable && accumulates(node)) {
    let at = final;
    // Altering the live table would shut its readers out for the rest of the deploy.
    const beforeAltering = async (): Promise<RelationName> => {
      await copyTable(session.connection, final, staged);
      at = staged;
      return staged;
    };
    const rows = await runIncrement(session, node, { table: final, mode, beforeAltering });
    return { at, rows };
  }
  const rows = await createRelation(session, node, { at: staged, self: final, mode });
  return { at: keepsTable && (await refill(session, final, staged)) ? final : staged, rows };
}

export function deploySession(node: Node | UnitTest, deploy: NodeDeploy): Session {
  const { job, connection, staging } = deploy;
  return new Session(
    job,
    connection,
    followingSources(job.plan.graph, staging.placed),
    gateFor(node, deploy),
    staging.current,
  );
}

function gateFor(node: Node | UnitTest, { staging, connection, promoting }: NodeDeploy): Gate {
  const own = node.resource_type !== "unit_test" && isPlaced(node) ? staging.nameFor(relationOf(node)) : undefined;
  return (statement, origin) => {
    const sql =
      origin === "script"
        ? staging.translateScript(statement)
        : staging.translate(statement.sql, { keepStrings: origin === "query" });
    if (promoting || own === undefined || origin === "query") return connection.query(sql);
    return origin === "script"
      ? runIfConfinedTo(own, connection, { ...statement, sql })
      : queryConfinedTo(own, connection, sql);
  };
}
