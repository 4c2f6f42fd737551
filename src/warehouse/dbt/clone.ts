// Gives a node the rows of a table that production has: as a clone where that is possible and safe, or else as a copy.
import { SetupError } from "../../errors.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { isJsonObject } from "../../shape.ts";
import { type Adapter, executing, relationAt } from "./adapter.ts";
import { constraintsScript } from "./clone-constraints.ts";
import { withBackslashes } from "./dialects/spelling.ts";
import { QueryFailed } from "./failures.ts";
import { placeOf } from "./places.ts";
import { foldersOf, overlap, placesIn } from "./storage.ts";
import { layoutOf, trialConfig } from "./trial-node.ts";

type Pair = { readonly deployed: Node; readonly node: Node };

/** Their clones outlive the table that they were made from. A shallow one goes on reading its files. */
const withLastingClones = ["snowflake", "bigquery"];

const layoutSettings = ["partition_by", "partitioned_by", "properties", "file_format", "table_type"];

const dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;

/** Spark's adapters say that they can clone, and mean only Delta tables. */
const preparing = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% if source is not none and source.is_table and (item.replaces or not adapter.get_relation(item.to.database, item.to.schema, item.to.name)) %}
    {% do adapter.create_schema(${relationAt("item.to")}) %}
    ${dropping}
    {% set answer = {'canClone': true if can_clone_table() and (source.is_delta is not defined or source.is_delta) else false} %}
  {% endif %}`;

const [source, target] = [relationAt("item.from"), relationAt("item.to")];
const cloning = executing(`create_or_replace_clone(${target}, ${source})`);
/** `dbt clone` would make a view, which no run can write to. */
const copying = executing(`create_table_as(false, ${target}, 'select * from ' ~ item.from.rows ~ ' t')`);

/** For a branch or a laptop: it replaces the node's table, and has no location. Does nothing if production has no table. */
export async function cloneTable(adapter: Adapter, pair: Pair): Promise<void> {
  const found = await prepare(adapter, pair, { replaces: true });
  if (found) await fill(adapter, pair, trialConfig(pair.deployed, adapter.type), found.canClone);
}

/** For production: gives a renamed or moved node that has no table yet that of its former self, in its own location. */
export async function inheritTable(adapter: Adapter, pair: Pair): Promise<void> {
  const { deployed, node } = pair;
  const found = await prepare(adapter, pair, { replaces: false });
  if (!found) return;
  const [before, after] = [foldersOf(adapter.type, deployed), foldersOf(adapter.type, node)];
  const shared = before.find((one) => after.some((other) => one && other && overlap(one, other)));
  if (shared) return takeOver(adapter, pair, shared);
  const config: JsonObject = { ...layoutOf(deployed), catalog_name: node.config.catalog_name };
  for (const [key, value] of Object.entries(placesIn(node.config))) {
    const others = config[key];
    config[key] = isJsonObject(value) && isJsonObject(others) ? { ...others, ...value } : value;
  }
  const mayClone = found.canClone && withLastingClones.includes(adapter.type) && after.length === 0;
  // Only the worker can give a template a node's config.
  if (!mayClone && !adapter.dbt.hasWorker && (after.length > 0 || layoutSettings.some((key) => config[key])))
    throw new SetupError(`With this dbt, slim-ci cannot give ${node.name} a copy that is stored as its config says.`, {
      node: node.unique_id,
      hint: `Copy ${deployed.relation_name} to ${node.relation_name} by hand, and deploy again.`,
    });
  await fill(adapter, pair, config, mayClone);
}

async function prepare(
  adapter: Adapter,
  { deployed, node }: Pair,
  { replaces }: { replaces: boolean },
): Promise<{ canClone: boolean } | undefined> {
  const item = { from: placeOf(deployed), to: placeOf(node), replaces };
  return (await adapter.ask<{ canClone: boolean } | null>(preparing, [item]))[0] ?? undefined;
}

async function fill(adapter: Adapter, { deployed, node }: Pair, config: JsonObject, mayClone: boolean): Promise<void> {
  const [from, to] = [placeOf(deployed), placeOf(node)];
  const { name, alias, schema, database } = node;
  // The header is production's, and may name its tables.
  const make = (template: string): Promise<unknown> =>
    adapter.ask(template, [{ from, to }], { ...config, sql_header: null }, { name, alias, schema, database });
  if (!mayClone) await make(copying);
  // Only the warehouse knows all that it refuses: an external or Iceberg table, a clone of a clone, another region.
  else await make(cloning).catch((error) => (error instanceof QueryFailed ? make(copying) : Promise.reject(error)));
  if (!adapter.isPostgres) return;
  const [script] = await adapter.firstRow(constraintsScript(from.sql, to.sql));
  if (script) await adapter.execute([script]);
}

/** A copy into the folder that it is read from would fail, or empty it. So the files stay, under the new name. */
async function takeOver(adapter: Adapter, { deployed, node }: Pair, folder: string): Promise<void> {
  const [from, to] = [placeOf(deployed), placeOf(node)];
  const { file_format, partition_by } = deployed.config;
  // Spark's own catalog renames a table only within its schema.
  if (adapter.type === "spark" && from.schema !== to.schema && file_format !== "iceberg") {
    const hasListedPartitions = partition_by && file_format !== "delta";
    return adapter.execute([
      `create table ${to.sql} like ${from.sql} location ${withBackslashes(folder)}`,
      ...(hasListedPartitions ? [`msck repair table ${to.sql}`] : []),
    ]);
  }
  await adapter.ask(`{% do adapter.rename_relation(${source}, ${target}) %}`, [{ from, to }]);
}

export async function dropTables(adapter: Adapter, nodes: readonly Node[]): Promise<void> {
  // dbt's drop leaves its transaction open, and `adapter.commit` works only after a statement that began one.
  await adapter.ask(
    `${dropping}${executing("'select 1'")}`,
    nodes.map((node) => ({ to: placeOf(node) })),
  );
}
