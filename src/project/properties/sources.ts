import { renderRelation } from "../../context/index.ts";
import { Dict, fromPlain } from "../../jinja/index.ts";
import type { JsonObject, Quoting, Source } from "../../manifest/types.ts";
import { layerOf } from "../config/layer.ts";
import type { Configured } from "../config/project-config.ts";
import { identityOf } from "../files/package.ts";
import { Section } from "../section.ts";
import { metaOf, readColumns, tagsOf } from "./columns.ts";
import { type Declared, descriptionOf, fqnPrefix, type Reading } from "./file.ts";
import { freshnessConfig, readFreshness } from "./freshness.ts";
import { type GenericTest, readTests } from "./generic-tests.ts";

type Settled = "config" | "unrendered_config" | "relation_name" | "tags" | "meta" | "freshness" | `loaded_at_${string}`;

/** A source table, before dbt_project.yml and the target apply. */
export type SourceDraft = Declared<Omit<Source, Settled>> & { readonly tests: readonly GenericTest[] };

/** `override` is an entry of another package that replaces this one's keys, table by table. */
export function readSource(reading: Reading, written: Section, override: Section | undefined): SourceDraft[] {
  const { file } = reading;
  const source = overridden(written, override);
  const sourceName = source.requiredText("name");
  const overrides = new Map(override?.sections("tables").map((table) => [table.requiredText("name"), table]));
  const unrendered = override
    ? undefined
    : file.content.sections("sources").find((each) => each.get("name") === sourceName);
  return written.sections("tables").map((writtenTable) => {
    const name = writtenTable.requiredText("name");
    const table = overridden(writtenTable, overrides.get(name));
    const columns = table.sections("columns");
    const quote = (part: string): boolean | null =>
      table.section("quoting").flag(part) ?? source.section("quoting").flag(part) ?? null;
    const tested = {
      source: [sourceName, name] as [string, string],
      fileKey: `sources.${sourceName}`,
      tags: [...source.texts("tags"), ...table.texts("tags")],
      quoteColumns: quote("column") ?? undefined,
    };
    return {
      owner: file.owner,
      place: table.place,
      fields: {
        ...identityOf({ ...file, path: file.originalPath }, "source", name),
        unique_id: `source.${file.owner.name}.${sourceName}.${name}`,
        fqn: [...fqnPrefix(file), sourceName, name],
        source_name: sourceName,
        source_description: descriptionOf(reading, source),
        loader: source.text("loader") ?? "",
        database: source.text("database") || source.text("dbname") || null,
        schema: source.text("schema") || sourceName,
        unrendered_database: unrendered?.text("database") ?? null,
        unrendered_schema: unrendered?.text("schema") ?? null,
        identifier: table.text("identifier") || name,
        quoting: {
          database: quote("database"),
          schema: quote("schema"),
          identifier: quote("identifier"),
          column: quote("column"),
        },
        external: table.get("external") === null ? null : { ...noExternal, ...table.section("external").json() },
        description: descriptionOf(reading, table),
        columns: readColumns(reading, columns),
        source_meta: metaOf(source),
      },
      config: configOf(source, table),
      tests: readTests(reading, tested, table, columns),
    };
  });
}

const noExternal = { location: null, file_format: null, row_format: null, tbl_properties: null, partitions: null };

function overridden(entry: Section, override: Section | undefined): Section {
  return override ? new Section(new Dict([...entry.dict.entries(), ...override.dict.entries()]), entry.place) : entry;
}

function configOf(source: Section, table: Section): JsonObject {
  const { freshness: _, ...written } = {
    ...layerOf("source", source.section("config")),
    ...layerOf("source", table.section("config")),
  };
  return {
    ...written,
    ...freshnessConfig(source, table),
    meta: { ...metaOf(source), ...metaOf(table) },
    tags: [...new Set([...tagsOf(source), ...tagsOf(table)])].sort(),
  };
}

export function finishSource(draft: SourceDraft, configured: Configured, database: string, quoting: Quoting): Source {
  const { fields, place, owner } = draft;
  const settings = new Section(
    fromPlain(configured.config) as Dict,
    draft.config.freshness ? place : owner.settings.at("sources"),
  );
  const freshness = readFreshness(settings);
  // Unlike a node's, a source's tags replace those of dbt_project.yml.
  const tags = new Section(fromPlain(configured.unrendered) as Dict, place).texts("tags");
  const path = { database: fields.database ?? database, schema: fields.schema, identifier: fields.identifier };
  const quotes = (part: keyof Quoting): boolean | null => fields.quoting[part] ?? quoting[part] ?? null;
  const quote = { database: quotes("database"), schema: quotes("schema"), identifier: quotes("identifier") };
  return {
    ...fields,
    database: path.database,
    relation_name: renderRelation({ path, quote }),
    loaded_at_field: settings.text("loaded_at_field") ?? null,
    loaded_at_query: settings.text("loaded_at_query") ?? null,
    freshness,
    meta: settings.section("meta").exact(),
    tags,
    config: { ...configured.config, freshness, tags },
    unrendered_config: configured.unrendered,
  };
}
