// What keeps dbt from giving production the table that a check has built. A check and a deploy both look for it.
import { isDeepStrictEqual } from "node:util";
import type { Column } from "../../evidence/dialect.ts";
import { previousTableOf } from "../../evidence/table-fit/succession.ts";
import { addressOf } from "../../manifest/address.ts";
import { relationOf } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { compareColumns, namesChanged } from "../../plan/column-changes.ts";
import { dbtDeploys } from "../../plan/dbt-deploys.ts";
import { deployedVersion, type Plan } from "../../plan/plan.ts";
import { accumulates, codeOf } from "../../plan/predecessors.ts";
import { display } from "../../postgres/names.ts";
import type { Obstacle } from "../../report/explain-findings.ts";
import type { Adapter } from "./adapter.ts";
import { describe } from "./describe.ts";
import { dialectOf } from "./dialects/index.ts";
import { ignoreFailure } from "./failures.ts";
import { placeOf } from "./places.ts";
import { foldersOf, overlap } from "./storage.ts";

/** `node` is as production builds it, and `deployed` has the history under another name. */
export type Move = { readonly node: Node; readonly deployed: Node };

export function moveOf(plan: Plan, { unique_id: id }: Node): Move | undefined {
  const node = plan.proposedForProduction.nodes[id];
  const previous = node && accumulates(node) && !dbtDeploys(plan) ? previousTableOf(plan, node) : undefined;
  return node && previous && { node, deployed: previous.node };
}

/** dbt leaves such a table as it finds it, even under `--full-refresh`. */
export function isBuiltOnce({ proposed }: Plan, { config }: Node): boolean {
  const isSkipped = config.materialized === "table" && config.on_table_exists === "skip";
  return isSkipped && proposed.metadata.adapter_type === "trino";
}

/** `model` are the columns that the node's query gives, if they are known. */
export async function findObstacle(
  adapter: Adapter,
  plan: Plan,
  node: Node,
  model: readonly Column[] | undefined,
): Promise<Obstacle | undefined> {
  const move = moveOf(plan, node);
  if (move) return againstMove(adapter, move);
  const home = plan.proposedForProduction.nodes[node.unique_id];
  const former = deployedVersion(plan, node);
  if (home && former && (await refusesSpelling(adapter, plan, { node: home, deployed: former })))
    return { kind: "case-changed", relation: display(relationOf(former)) };
  if (!home || !isBuiltOnce(plan, home) || !plan.affected.has(home.unique_id)) return undefined;
  const live = await describe(adapter, placeOf(home), await dialectOf(adapter));
  if (!live) return undefined;
  const deployed = plan.deployed?.nodes[home.unique_id];
  // With the same config, what has changed is its code, or a macro or var in that.
  const isEdited =
    deployed &&
    plan.changed.has(home.unique_id) &&
    (isDeepStrictEqual(deployed.config, home.config) || codeOf(deployed) !== codeOf(home));
  const isReshaped = namesChanged(compareColumns(live.columns, model ?? live.columns)).length > 0;
  return isEdited || isReshaped ? { kind: "table-kept", relation: display(relationOf(home)) } : undefined;
}

/** A table that is made in another's folder fails, or empties it. A rename does not take a table out of its folder. */
async function againstMove(adapter: Adapter, { node, deployed }: Move): Promise<Obstacle | undefined> {
  const wanted = foldersOf(adapter.type, node).filter((folder) => folder !== undefined);
  if (wanted.length === 0 || !(await exists(adapter, deployed))) return undefined;
  const taken = [...foldersOf(adapter.type, deployed), await storedAt(adapter, deployed)];
  const folder = wanted.find((one) => taken.some((other) => other && overlap(one, other)));
  if (folder) return { kind: "folder-shared", relation: display(relationOf(deployed)), folder };
  const isTaken = await exists(adapter, node);
  const other = isTaken ? await storedAt(adapter, node) : undefined;
  const isInFolder = isTaken && (other === undefined || wanted.some((one) => overlap(one, other)));
  return isInFolder ? { kind: "folder-left", relation: display(relationOf(node)) } : undefined;
}

/** dbt moves no table when its config changes. This is its folder, or one of its files, where the warehouse tells. */
async function storedAt(adapter: Adapter, node: Node): Promise<string | undefined> {
  const { sql } = placeOf(node);
  const locating = `{% set found = run_query('describe table extended ' ~ item).rows | selectattr(0, 'equalto', 'Location') | list %}
    {% set answer = found[-1][1] if found else none %}`;
  const found = ["spark", "databricks"].includes(adapter.type)
    ? adapter.ask<string | null>(locating, [sql])
    : adapter.type === "trino" && adapter.firstRow(`select "$path" from ${sql} limit 1`);
  return (found && (await found.catch(ignoreFailure))?.[0]) || undefined;
}

/** Most adapters fail on a name that matches a relation's in all but its case. */
async function refusesSpelling(adapter: Adapter, { proposed }: Plan, { node, deployed }: Move): Promise<boolean> {
  if (!deployed.relation_name || node.relation_name === deployed.relation_name) return false;
  if (addressOf(proposed, node) !== addressOf(proposed, deployed)) return false;
  return (await exists(adapter, node).catch(ignoreFailure)) === undefined;
}

export async function exists(adapter: Adapter, node: Node): Promise<boolean> {
  return (await existing(adapter, [node])).length > 0;
}

export async function existing(adapter: Adapter, nodes: readonly Node[]): Promise<Node[]> {
  const template = "{% set answer = adapter.get_relation(item.database, item.schema, item.name) is not none %}";
  const found = nodes.length > 0 ? await adapter.ask<boolean>(template, nodes.map(placeOf)) : [];
  return nodes.filter((_, at) => found[at]);
}
