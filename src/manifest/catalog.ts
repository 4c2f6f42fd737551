// dbt's catalog.json: the relations of a project as the database describes them.
import { catalogSchemaUrl } from "./format.ts";
import { isPlaced } from "./node.ts";
import type { JsonObject, Manifest, Node, Source } from "./types.ts";

export const catalogName = "catalog.json";

export type CatalogColumn = { type: string; index: number; name: string; comment: string | null };

export type CatalogTable = {
  metadata: JsonObject & { comment: string | null; owner: string | null };
  columns: Record<string, CatalogColumn>;
  stats: JsonObject;
};

/** By the id of a node or a source. */
export type CatalogTables = ReadonlyMap<string, CatalogTable>;

export function catalogued({ nodes, sources }: Manifest): (Node | Source)[] {
  return [...Object.values(nodes).filter(isPlaced), ...Object.values(sources)];
}

/** Leaves out the tables that the manifest does not have. */
export function catalogJson({ metadata, nodes, sources }: Manifest, tables: CatalogTables): string {
  const among = (section: object): object =>
    Object.fromEntries(
      [...tables].flatMap(([id, table]) => (id in section ? [[id, { ...table, unique_id: id }]] : [])),
    );
  return JSON.stringify({
    metadata: {
      dbt_schema_version: catalogSchemaUrl,
      dbt_version: metadata.dbt_version,
      generated_at: new Date().toISOString(),
      invocation_id: metadata.invocation_id,
      env: {},
    },
    nodes: among(nodes),
    sources: among(sources),
    errors: null,
  });
}
