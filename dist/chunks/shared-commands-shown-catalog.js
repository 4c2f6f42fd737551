import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  catalogJson
} from "./shared-manifest-catalog.js";
import {
  RowValues
} from "./shared-commands-row-values.js";

// src/commands/shown-catalog.ts
function shownCatalog(tables, secrets, manifest, others) {
  const rows = new RowValues();
  rows.watch([manifest, ...others.map((other) => other ?? manifest)], { rendersTemplates: false });
  const shown = (id, { metadata, columns, stats }) => {
    const comment = (text) => text ? secrets.hideInCode(rows.hide(text, "anything", id) ?? "") : null;
    const named = Object.values(columns).map((column) => {
      const name = secrets.hideInCode(rows.hide(column.name, "column", id) ?? "");
      return [name, { ...column, name, comment: comment(column.comment) }];
    });
    const owner = metadata.owner ? secrets.hideInCode(metadata.owner) : null;
    return {
      metadata: { ...metadata, comment: comment(metadata.comment), owner },
      columns: Object.fromEntries(named),
      stats
    };
  };
  return catalogJson(manifest, new Map(Array.from(tables, ([id, table]) => [id, shown(id, table)])));
}

export {
  shownCatalog
};
