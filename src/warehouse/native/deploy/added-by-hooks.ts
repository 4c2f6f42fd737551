// Under dbt, `on-run-end` finds each selected table bare, and so can add the same key in every run. A table that is left
// or skipped still has the one from the run before.
import { onRunHooks, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { type Plan, placedNodes } from "../../../plan/plan.ts";
import { ReachableCode } from "../../../plan/reachable-code.ts";
import { arrayOf, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { keepsTable } from "../materializations/index.ts";

/** A statement that adds one of the things below has one of these words. */
const adding = [
  "index",
  "constraint",
  "primary",
  "unique",
  "exclude",
  "check",
  "references",
  "trigger",
  "rule",
  "statistics",
];

/** The steps that dbt would make anew, and whose relations have something that `on-run-end` may add again. */
export async function addedToByEndHooks(
  connection: Connection,
  plan: Plan,
  liveOf: (node: Node) => Relation | undefined,
): Promise<string[]> {
  if (!(plan.skipsUnchanged || plan.skipsUnaffected) || !endHooksMayAdd(plan)) return [];
  const remade = placedNodes(plan).flatMap((node) => {
    const live = liveOf(node);
    const isKept: boolean = keepsTable(node, live, shouldRefresh(node, false));
    return live && !isKept ? { id: node.unique_id, oid: live.oid } : [];
  });
  // The indexes of a config are named by a hash.
  const { rows } = await connection.query(
    `select owner::text from (
       select indrelid from pg_index join pg_class c on c.oid = indexrelid where relname !~ '^[0-9a-f]{32}$'
       union select conrelid from pg_constraint where contype <> 'n'
       union select tgrelid from pg_trigger where not tgisinternal
       union select ev_class from pg_rewrite where ev_type <> '1'
       union select stxrelid from pg_statistic_ext) added(owner) where owner = any($1::oid[])`,
    [arrayOf(remade.map(({ oid }) => oid))],
  );
  const owners = new Set(rows.flat());
  return remade.filter(({ oid }) => owners.has(oid)).map(({ id }) => id);
}

/** Production's hooks run if the change is held back. None is rendered, since a template can act, and needs the results. */
function endHooksMayAdd({ proposed, deployed }: Plan): boolean {
  return [proposed, deployed ?? proposed].some((manifest) => {
    const hooks = onRunHooks(manifest, "on-run-end").map(({ raw_code }) => raw_code);
    return new ReachableCode(manifest, hooks).hasToken((token) => adding.includes(token));
  });
}
