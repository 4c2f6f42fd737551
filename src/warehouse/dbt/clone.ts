// Gives a node the rows of a table that production has.
import type { Node } from "../../manifest/types.ts";
import { type Adapter, executing, relationAt } from "./adapter.ts";
import { constraintsScript } from "./clone-constraints.ts";
import { placeOf } from "./places.ts";
import { trialConfig } from "./trial-node.ts";

const dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;

/** Where a warehouse has no zero-copy clones, `dbt clone` would make a view, which no run can write to. */
const cloning = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% set answer = source is not none and source.is_table and (item.replaces or not adapter.get_relation(item.to.database, item.to.schema, item.to.name)) %}
  {% if answer %}
    {% set relation = ${relationAt("item.to")} %}
    {% do adapter.create_schema(relation) %}
    ${dropping}
    ${executing("create_or_replace_clone(relation, source) if can_clone_table() else create_table_as(false, relation, 'select * from ' ~ item.from.rows ~ ' t')")}
  {% endif %}`;

/** Does nothing if the deployed node has no table. */
export async function cloneTable(
  adapter: Adapter,
  { deployed, node }: { deployed: Node; node: Node },
  { replaces = true } = {},
): Promise<void> {
  const [from, to] = [placeOf(deployed), placeOf(node)];
  const [isMade] = await adapter.ask<boolean>(cloning, [{ from, to, replaces }], trialConfig(deployed));
  if (!isMade || !adapter.isPostgres) return;
  const [script] = await adapter.firstRow(constraintsScript(from.sql, to.sql));
  if (script) await adapter.execute([script]);
}

export async function dropTables(adapter: Adapter, nodes: readonly Node[]): Promise<void> {
  // dbt's drop leaves its transaction open, and `adapter.commit` works only after a statement that began one.
  await adapter.ask(
    `${dropping}${executing("'select 1'")}`,
    nodes.map((node) => ({ to: placeOf(node) })),
  );
}
