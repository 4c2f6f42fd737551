// Gives a node the rows of a table that production has: as a clone where that is possible and safe, or else as a copy.
import { SetupError } from "../../errors.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { isJsonObject } from "../../shape.ts";
import { type Adapter, executing, relationAt } from "./adapter.ts";
import { copyConstraints, duckdbIndexesOf } from "./clone-constraints.ts";
import { contractOf } from "./copy-contract.ts";
import { copying, renaming } from "./copy-table.ts";
import { QueryFailed } from "./failures.ts";
import { beside, type Place, placeOf } from "./places.ts";
import { foldersOf, placesIn } from "./storage.ts";
import { layoutOf, trialConfig } from "./trial-node.ts";

type Pair = { readonly deployed: Node; readonly node: Node };

/** Their clones outlive the table that they were made from. A shallow one goes on reading its files. */
const withLastingClones = ["snowflake", "bigquery"];

const layoutSettings = ["partition_by", "partitioned_by", "properties", "file_format", "table_type"];

/** dbt's drop and rename leave their transaction open, and `adapter.commit` works only after a statement that began one. */
const committing = executing("'select 1'");

const dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;

/** Spark's adapters say that they can clone, and mean only Delta tables. */
const preparing = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% if source is not none and source.is_table %}
    {% do adapter.create_schema(${relationAt("item.to")}) %}
    ${dropping}
    {% set answer = {'canClone': true if can_clone_table() and (source.is_delta is not defined or source.is_delta) else false} %}
  {% endif %}`;

const [source, target] = [relationAt("item.from"), relationAt("item.to")];
const cloning = executing(`create_or_replace_clone(${target}, ${source})`);
/** Spark's adapters add constraints once the table is there. */
const constraining = `{% if persist_constraints is defined %}{% do persist_constraints(${target}, model) %}{% endif %}`;

/** For a branch or a laptop: it replaces the node's table, and has no location. Does nothing if production has no table. */
export async function cloneTable(adapter: Adapter, pair: Pair): Promise<void> {
  const found = await prepare(adapter, pair);
  if (!found) return;
  await fill(adapter, pair, trialConfig(pair.deployed, adapter.type), found.canClone);
  await copyConstraints(adapter, placeOf(pair.deployed), placeOf(pair.node), false);
}

/** For production: gives the relation at a node's name another one, which it returns. It may hold the only copy of its rows. */
export async function setAside(adapter: Adapter, node: Node): Promise<string> {
  const from = placeOf(node);
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  // Postgres cuts a name at 63 bytes.
  const to = beside(from, from.schema, `${from.name.slice(0, 39)}__slim_ci_${stamp}`);
  if (adapter.type === "duckdb") await dropIndexes(adapter, from);
  const finding = "{% set there = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}";
  await adapter.ask(`${finding}${renaming(adapter.type, "there")}${committing}`, [{ from, to }]);
  return `${to.schema}.${to.name}`;
}

/** DuckDB renames no table that has one. */
async function dropIndexes(adapter: Adapter, table: Place): Promise<void> {
  const quoted = (column: string): string => `'"' || replace(${column}, '"', '""') || '"'`;
  const index = ["database_name", "schema_name", "index_name"].map(quoted).join(" || '.' || ");
  const [script] = await adapter.firstRow(
    `select string_agg('drop index ' || ${index}, '; ') from ${duckdbIndexesOf(table)}`,
  );
  if (script) await adapter.execute([script]);
}

/** For production: gives a renamed or moved node, whose name is free, its former self's rows in its own location. */
export async function inheritTable(adapter: Adapter, pair: Pair): Promise<void> {
  const { deployed, node } = pair;
  const found = await prepare(adapter, pair);
  if (!found)
    throw new SetupError(`${node.name} was to go on from ${deployed.relation_name}, but that table is gone.`, {
      node: node.unique_id,
      hint: "Put it back and deploy again. Without it, the next deploy builds the model from nothing.",
    });
  const after = foldersOf(adapter.type, node);
  const { require_partition_filter, partition_expiration_days } = deployed.config;
  const config: JsonObject = {
    ...layoutOf(deployed),
    ...{ require_partition_filter, partition_expiration_days, catalog_name: node.config.catalog_name },
  };
  for (const [key, value] of Object.entries(placesIn(node.config))) {
    const others = config[key];
    config[key] = isJsonObject(value) && isJsonObject(others) ? { ...others, ...value } : value;
  }
  const mayClone = found.canClone && withLastingClones.includes(adapter.type) && after.length === 0;
  // Only the worker can give a template a node's config.
  const hasContract = deployed.contract?.enforced && !adapter.isPostgres;
  const needsConfig = after.length > 0 || hasContract || layoutSettings.some((key) => config[key]);
  if (!mayClone && !adapter.dbt.hasWorker && needsConfig)
    throw new SetupError(`With this dbt, slim-ci cannot give ${node.name} a copy that is stored as its config says.`, {
      node: node.unique_id,
      hint: `Copy ${deployed.relation_name} to ${node.relation_name} by hand, and deploy again.`,
    });
  await fill(adapter, pair, config, mayClone);
  await copyConstraints(adapter, placeOf(deployed), placeOf(node), true);
  const [had, has] = [await rowsAt(adapter, deployed), await rowsAt(adapter, { ...node, config: deployed.config })];
  if (had !== has)
    throw new SetupError(`The copy of ${deployed.relation_name} has ${has} rows in place of ${had}.`, {
      node: node.unique_id,
      hint: "Make sure that nothing writes to the old table, and deploy again.",
    });
}

async function rowsAt(adapter: Adapter, node: Node): Promise<number> {
  return Number((await adapter.firstRow(`select count(*) from ${placeOf(node).rows} t`))[0]);
}

async function prepare(adapter: Adapter, { deployed, node }: Pair): Promise<{ canClone: boolean } | undefined> {
  const item = { from: placeOf(deployed), to: placeOf(node) };
  return (await adapter.ask<{ canClone: boolean } | null>(preparing, [item]))[0] ?? undefined;
}

async function fill(adapter: Adapter, { deployed, node }: Pair, config: JsonObject, mayClone: boolean): Promise<void> {
  const [from, to] = [placeOf(deployed), placeOf(node)];
  const { name, alias, schema, database } = node;
  // The header is production's, and may name its tables.
  const make = (template: string, settings: JsonObject = {}, fields: JsonObject = {}): Promise<unknown> =>
    adapter.ask(
      template,
      [{ from, to }],
      { ...config, ...settings, sql_header: null },
      { name, alias, schema, database, ...fields },
    );
  const copy = async (): Promise<unknown> => {
    const contract = adapter.isPostgres || !adapter.dbt.hasWorker ? undefined : await contractOf(adapter, deployed);
    if (!contract) return make(copying(config));
    const enforced = { contract: { enforced: true } };
    return make(copying(config) + constraining, { ...enforced, materialized: "table" }, { ...enforced, ...contract });
  };
  if (!mayClone) await copy();
  // Only the warehouse knows all that it refuses: an external or Iceberg table, a clone of a clone, another region.
  else await make(cloning).catch((error) => (error instanceof QueryFailed ? copy() : Promise.reject(error)));
}

export async function dropTables(adapter: Adapter, nodes: readonly Node[]): Promise<void> {
  await adapter.ask(
    `${dropping}${committing}`,
    nodes.map((node) => ({ to: placeOf(node) })),
  );
}
