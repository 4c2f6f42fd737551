// Relations as the lab handles them, on any warehouse.
import type { JsonObject, Node, Source } from "../../../manifest/types.ts";
import type { Column } from "../../../postgres/catalog.ts";
import { isJsonObject } from "../../../shape.ts";
import type { Lab, Step } from "./lab.ts";

/** What a template needs to name a relation just as dbt does. */
export type Place = {
  readonly database: string | null;
  readonly schema: string;
  readonly name: string;
  readonly sql: string;
  readonly quoting: Readonly<Record<"database" | "schema" | "identifier", boolean>>;
};

export type Table = {
  readonly place: Place;
  /** SQL for all of its rows, to follow `from`. */
  readonly rows: string;
  /** The step that makes it, unless it is there already. */
  readonly made?: Step<unknown> | undefined;
};

/** `sql` is its quoted name, and `text` its value as text. */
export type DbtColumn = Column & { readonly sql: string; readonly text: string };

export type Described = { readonly isTable: boolean; readonly columns: readonly DbtColumn[] };

export function tableOf(node: Node | Source): Table {
  const { database, schema } = node;
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const sql = node.relation_name ?? "";
  const isQuoted = (part: string | null): boolean => ['"', "`"].some((mark) => sql.includes(`${mark}${part}${mark}`));
  const quoting = { database: isQuoted(database), schema: isQuoted(schema), identifier: isQuoted(name) };
  const field = partitionOf(node.config);
  return {
    place: { database, schema, name, sql, quoting },
    rows: field ? `(select * from ${sql} where ${field} is null or ${field} is not null)` : sql,
  };
}

/** BigQuery can be told to refuse a query that has no filter on this. */
function partitionOf({ partition_by: by, require_partition_filter: isRequired }: JsonObject): string | undefined {
  if (!isRequired || !isJsonObject(by)) return undefined;
  return by.time_ingestion_partitioning ? "_PARTITIONTIME" : String(by.field);
}

/** A place in the same database, quoted in the same way. */
export function beside(like: Place, schema: string, name: string): Place {
  const replaceLast = (text: string, old: string, now: string, before = text.length): [string, number] => {
    const at = text.lastIndexOf(old, before - old.length);
    return [text.slice(0, at) + now + text.slice(at + old.length), at];
  };
  const [named, at] = replaceLast(like.sql, like.name, name);
  return { ...like, schema, name, sql: replaceLast(named, like.schema, schema, at)[0] };
}

/** Of a node's config, what does not belong to a trial build of it: its place, its rights, and what it leaves around. */
const notForTrials = new Set(
  `alias schema database target_schema target_database enabled tags group access docs contract grants persist_docs
  grant_access_to indexes pre-hook post-hook full_refresh require_partition_filter partition_expiration_days`.split(
    /\s+/,
  ),
);

/** A setting that says where files go would have a trial build write over the node's own, or over production's. */
const storage = /location|path|uri|s3_|external/i;

/** What decides how the node's rows are laid out and merged. */
export function trialConfig({ config }: Node): JsonObject {
  const placeless = (settings: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(settings)
        .filter(([key]) => !storage.test(key))
        .map(([key, value]) => [key, isJsonObject(value) && key !== "meta" ? placeless(value) : value]),
    );
  return Object.fromEntries(
    Object.entries(placeless(config)).filter(([key, value]) => value !== null && !notForTrials.has(key)),
  );
}

/** dbt lists a schema when it is first looked into, and meanwhile gives other threads half of that list. */
function listing(lab: Lab, { database, schema }: Place): Step<unknown> {
  const template = "{% do adapter.get_relation(item.database, item.schema, 'slim_ci') %}";
  return lab.once(`${database}.${schema}`, () => lab.ask(template, [{ database, schema }]));
}

const describeTemplate = `
  {% set relation = slim_ci_relation(item.place) if item.isThere else adapter.get_relation(item.place.database, item.place.schema, item.place.name) %}
  {% set answer = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% set type = column.data_type | lower | replace('number(', 'numeric(') | replace('decimal(', 'numeric(') %}
    {% set sql = adapter.quote(column.name) %}
    {% if target.type == 'bigquery' and modules.re.match('array|struct|record|json|geography|bytes', type) %}{% set text = 'to_json_string(' ~ sql ~ ')' %}
    {% elif target.type == 'redshift' and type == 'super' %}{% set text = 'json_serialize(' ~ sql ~ ')' %}
    {% else %}{% set text = 'cast(' ~ sql ~ ' as ' ~ dbt.type_string() ~ ')' %}{% endif %}
    {% do answer.columns.append({'name': column.name, 'type': type, 'sql': sql, 'text': text}) %}
  {% endfor %}`;

/** Null if there is no such relation. */
export async function describe(lab: Lab, { place, made }: Table): Promise<Described | null> {
  // dbt lists a schema once in a run, so it may not know of what the run has made.
  const item = { place, isThere: made !== undefined };
  const [described = null] = await lab.ask<Described | null>(describeTemplate, [item], {
    after: [made ?? listing(lab, place)],
  });
  return described;
}

const dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;

/** Where a warehouse has no zero-copy clones, `dbt clone` would make a view, which no run can write to. */
const cloneTemplate = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% if source is not none and source.is_table and (item.replaces or not adapter.get_relation(item.to.database, item.to.schema, item.to.name)) %}
    ${dropping}
    {% set relation = slim_ci_relation(item.to) %}
    {% do slim_ci_execute(create_or_replace_clone(relation, source) if can_clone_table() else create_table_as(false, relation, 'select * from ' ~ item.rows ~ ' t')) %}
  {% endif %}`;

/** Puts the rows of each deployed node's table, if it has one, in the place of another node. */
export function cloneTables(
  lab: Lab,
  pairs: readonly { deployed: Node; node: Node }[],
  { replaces = true } = {},
): Promise<unknown>[] {
  const schemas = new Map(
    pairs.map(({ node: { database, schema } }) => [`${database}.${schema}`, { database, schema }]),
  );
  const made = lab.ask(
    "{% do adapter.create_schema(api.Relation.create(database=item.database, schema=item.schema)) %}",
    [...schemas.values()],
  );
  return pairs.map(({ deployed, node }) => {
    const { place, rows } = tableOf(deployed);
    const to = tableOf(node).place;
    const after = [made, listing(lab, place), listing(lab, to)];
    return lab.ask(cloneTemplate, [{ from: place, rows, to, replaces }], { after, config: trialConfig(deployed) });
  });
}

export function dropTable(lab: Lab, { place }: Table): Promise<unknown> {
  return lab.ask(dropping, [{ to: place }], { after: [listing(lab, place)] });
}
