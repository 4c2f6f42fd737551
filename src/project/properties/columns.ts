import type { ColumnInfo, Constraint } from "../../manifest/types.ts";
import type { Section } from "../section.ts";
import { descriptionOf, type Reading } from "./file.ts";

const constraintTypes = ["check", "not_null", "unique", "primary_key", "foreign_key", "custom"];

/** The keys are in the order in which dbt prints them into a contract's checksum. */
export function readConstraint(entry: Section): Constraint {
  return {
    type: entry.oneOf("type", constraintTypes) ?? entry.requiredText("type"),
    name: entry.text("name") ?? null,
    expression: entry.text("expression") ?? null,
    warn_unenforced: entry.flag("warn_unenforced") ?? true,
    warn_unsupported: entry.flag("warn_unsupported") ?? true,
    to: entry.text("to") ?? null,
    to_columns: entry.texts("to_columns"),
  };
}

/** `tags` may stand beside `config` or in it. */
export function tagsOf(entry: Section): string[] {
  return [...new Set([...entry.texts("tags"), ...entry.section("config").texts("tags")])];
}

export function metaOf(entry: Section): ColumnInfo["meta"] {
  return { ...entry.section("meta").exact(), ...entry.section("config").section("meta").exact() };
}

export function readColumns(reading: Reading, entries: readonly Section[]): Record<string, ColumnInfo> {
  return Object.fromEntries(
    entries.map((entry) => {
      const [name, meta, tags] = [entry.requiredText("name"), metaOf(entry), tagsOf(entry)];
      const column: ColumnInfo = {
        name,
        description: descriptionOf(reading, entry),
        meta,
        data_type: entry.text("data_type") ?? null,
        constraints: entry.sections("constraints").map(readConstraint),
        quote: entry.flag("quote") ?? null,
        tags,
        config: { meta, tags },
      };
      if (entry.has("granularity")) column.granularity = entry.text("granularity") ?? null;
      return [name, column];
    }),
  );
}
