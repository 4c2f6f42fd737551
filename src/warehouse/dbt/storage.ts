// Where each adapter puts a node's files, and how to have them put with its schema instead. A table with no location of
// its own is kept by the warehouse under its schema's name, so it shares nothing with another schema, and goes with it.
import { randomUUID } from "node:crypto";
import { extname } from "node:path";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { isJsonObject, type Json } from "../../shape.ts";

/** A folder or a file. Undefined if the config alone does not say which. */
export type Folder = string | undefined;

type Rules = {
  folders(node: Node): Folder[];
  /** The settings that take the place of the config's. Null takes one out. */
  moved?(config: JsonObject): JsonObject;
};

const textOf = (value: Json | undefined): string[] => (typeof value === "string" ? [value] : []);

/** These maps go into SQL, where the case of a key does not count. */
function split(settings: Json | undefined, keys: RegExp): { found: string[]; rest: Json } {
  const entries = Object.entries(isJsonObject(settings) ? settings : {});
  const rest = entries.filter(([key]) => !keys.test(key));
  const found = entries.flatMap(([key, value]) => (keys.test(key) ? String(value) : []));
  // dbt writes an empty map as `with ()`, which is a syntax error.
  return { found, rest: rest.length > 0 ? Object.fromEntries(rest) : null };
}

const sparkOptions = /^\W*path\W*$/i;
const sparkProperties = /^(path|location|write\.[\w-]+\.path)$/i;

const spark: Required<Rules> = {
  folders: ({ config, database, schema, alias }) => [
    ...textOf(config.location_root).map((root) =>
      [root, ...(config.include_full_name_in_path ? [database, schema] : []), alias].join("/"),
    ),
    ...split(config.options, sparkOptions).found,
    ...split(config.tblproperties, sparkProperties).found,
    // Its rows are in another database's table.
    ...(config.file_format === "jdbc" ? [undefined] : []),
  ],
  moved: (config) => ({
    location_root: null,
    options: split(config.options, sparkOptions).rest,
    tblproperties: split(config.tblproperties, sparkProperties).rest,
    ...(config.file_format === "jdbc" && { file_format: null, options: null }),
  }),
};

const databricks: Rules = {
  // An entry of catalogs.yml can have a `location_root` too.
  folders: (node) => [
    ...spark.folders(node),
    ...(node.config.catalog_name && !node.config.location_root ? [undefined] : []),
  ],
  // Unity Catalog keeps only Delta tables itself.
  moved: (config) => ({ ...spark.moved(config), catalog_name: null, file_format: null }),
};

/** Below the volume of an entry of catalogs.yml, the folder is named for the schema and the model, whatever its alias. */
const inCatalog = ({ config, schema, name }: Node): Folder[] =>
  config.storage_uri
    ? textOf(config.storage_uri)
    : textOf(config.catalog_name).map((catalog) => `catalogs.yml/${catalog}/${schema}/${name}`);

const trinoProperties = /^\W*(external_|data_)?location\W*$/i;

const trino: Rules = {
  folders(node) {
    const given = split(node.config.properties, trinoProperties).found;
    return given.length > 0 ? given.map((sql) => /^\s*'([^']*)'\s*$/.exec(sql)?.[1]) : inCatalog(node);
  },
  moved: (config) => ({
    properties: split(config.properties, trinoProperties).rest,
    storage_uri: null,
    // Several builds of one model may last at once.
    ...(config.catalog_name && { base_location_subpath: randomUUID() }),
  }),
};

const bigquery: Rules = { folders: inCatalog, moved: () => ({ storage_uri: null, catalog_name: null }) };

const duckdb: Rules = {
  // The default is in the profile, and a location is rendered once more as it runs.
  folders: ({ config: { materialized, location, plugin, glue_register } }) => {
    const isKnown = typeof location === "string" && !location.includes("{") && !plugin && !glue_register;
    return materialized === "external" ? [isKnown ? location : undefined] : [];
  },
  // It still goes through a file, which decides its columns' types. The worker's folder ends with the command.
  moved({ materialized, location, format = "parquet", options }) {
    if (materialized !== "external") return {};
    const isFolder = isJsonObject(options) && options.partition_by !== undefined;
    const ending = typeof location === "string" ? /^\.\w+$/.exec(extname(location))?.[0] : !isFolder && `.${format}`;
    const file = `{{ env_var('SLIM_CI_FILES') }}/{{ invocation_id }}-${randomUUID()}${ending || ""}`;
    return { location: file, plugin: null, glue_register: null };
  },
};

const athena: Rules = {
  folders: ({ config, alias }) =>
    config.external_location || config.s3_data_naming !== "table"
      ? textOf(config.external_location)
      : [textOf(config.s3_data_dir).map((dir) => `${dir}/${alias}`)[0]],
  moved: () => ({ external_location: null, s3_data_dir: null, s3_data_naming: null }),
};

const inSchema: Rules = { folders: () => [] };

/** What any other adapter does with such a setting is unknown, so it can only be compared. */
const unknown: Rules = {
  folders: ({ config }) => valuesIn(placesIn(config)).filter((value) => value.includes("/")),
};

/** Snowflake names an Iceberg table's folder for its schema, whatever the settings. */
const byAdapter: Readonly<Record<string, Rules>> = {
  ...{ spark, databricks, trino, bigquery, duckdb, athena },
  ...{ postgres: inSchema, redshift: inSchema, snowflake: inSchema },
};

/** Where building the node writes, beside what its schema holds. */
export function foldersOf(adapter: string, node: Node): Folder[] {
  const isStored = !["view", "ephemeral"].includes(node.config.materialized);
  return isStored ? (byAdapter[adapter] ?? unknown).folders(node) : [];
}

/** The changes to a config that leave its files with its schema, where null takes a setting out. Undefined if none are known. */
export function movingChanges(adapter: string, config: JsonObject): JsonObject | undefined {
  return byAdapter[adapter]?.moved?.(config);
}

export const movableAdapters = Object.keys(byAdapter).filter((adapter) => byAdapter[adapter]?.moved);

/** By default dbt-trino builds a table's successor beside it, with the same properties. */
export function rebuildsInOwnFolder(
  adapter: string,
  { materialized, on_table_exists, properties }: JsonObject,
): boolean {
  const isBeside = adapter === "trino" && materialized === "table" && (on_table_exists ?? "rename") === "rename";
  return isBeside && split(properties, /^\W*(external_)?location\W*$/i).found.length > 0;
}

/** Whether the warehouse refuses to create such a table over files. The others replace them. */
export const needsEmptyFolder = (adapter: string, { file_format }: JsonObject): boolean =>
  adapter === "trino" || (adapter === "spark" && file_format !== "delta");

/** A target for a branch's schema. Athena's may name each table's folder for its alias alone, and empties that first. */
export function outputForBranch(adapter: string, output: JsonObject): JsonObject {
  return adapter === "athena" ? { ...output, s3_data_naming: "schema_table_unique" } : output;
}

/** Whether one is or holds the other. `s3://` and `s3a://` are one store, and doubt counts as yes. */
export function overlap(one: string, other: string): boolean {
  const [first, second] = [partsOf(one), partsOf(other)];
  return [...first, ...second].includes("..") || first.every((part, at) => part === (second[at] ?? part));
}

export function partsOf(folder: string): string[] {
  const path = folder.toLowerCase().replace(/^\w+:/, "");
  return path.split("/").filter((part) => part !== "" && part !== ".");
}

/** A volume is only a name, which Snowflake needs for any Iceberg table. */
const namesPlace = /location|path|(^|[^a-z])(uri|url|dir|s3)($|[^a-z])|external(?!_volume)/i;

function filtered(config: JsonObject, isPlace: boolean): JsonObject {
  return Object.fromEntries(
    Object.entries(config).flatMap(([key, value]) => {
      if (namesPlace.test(key)) return isPlace ? [[key, value]] : [];
      if (!isJsonObject(value) || key === "meta") return isPlace ? [] : [[key, value]];
      const inner = filtered(value, isPlace);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }),
  );
}

/** The settings that may say where files go, on any adapter, and all the others. */
export const placesIn = (config: JsonObject): JsonObject => filtered(config, true);
export const placeless = (config: JsonObject): JsonObject => filtered(config, false);

function valuesIn(settings: JsonObject): string[] {
  return Object.values(settings).flatMap((value) => (isJsonObject(value) ? valuesIn(value) : textOf(value)));
}
