import { type CatalogTable, type CatalogTables, catalogJson } from "../manifest/catalog.ts";
import type { Manifest } from "../manifest/types.ts";
import { RowValues } from "./row-values.ts";
import type { Secrets } from "./secrets.ts";

/** The text of catalog.json without secrets and row values, which a pivot puts in names, and a hook in comments. */
export function shownCatalog(
  tables: CatalogTables,
  secrets: Secrets,
  manifest: Manifest,
  others: readonly (Manifest | undefined)[],
): string {
  // Not the command's own, whose report would then speak of numbered columns that it does not show.
  const rows = new RowValues();
  rows.watch([manifest, ...others.map((other) => other ?? manifest)], { rendersTemplates: false });
  const shown = (id: string, { metadata, columns, stats }: CatalogTable): CatalogTable => {
    const comment = (text: string | null): string | null =>
      text ? secrets.hideInCode(rows.hide(text, "anything", id) ?? "") : null;
    const named = Object.values(columns).map((column) => {
      const name = secrets.hideInCode(rows.hide(column.name, "column", id) ?? "");
      return [name, { ...column, name, comment: comment(column.comment) }] as const;
    });
    const owner = metadata.owner ? secrets.hideInCode(metadata.owner) : null;
    return {
      metadata: { ...metadata, comment: comment(metadata.comment), owner },
      columns: Object.fromEntries(named),
      stats,
    };
  };
  return catalogJson(manifest, new Map(Array.from(tables, ([id, table]) => [id, shown(id, table)])));
}
