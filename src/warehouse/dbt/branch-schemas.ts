// Branch schemas, through dbt's connection. Schema comments are not portable, so the mark is a view in the branch's
// main schema, which also lists the others. On Postgres the comments are written too, so the engines can take turns.
import type { Node } from "../../manifest/types.ts";
import { type Plan, placedNodes } from "../../plan/plan.ts";
import { type BranchMark, markSchema, parseMark } from "../../postgres/marks.ts";
import { outsideDependentsSql } from "../../postgres/schemas.ts";
import { listOf, object, text, withDefault } from "../../shape.ts";
import { branchSchema } from "../branch-layout.ts";
import type { BranchSchemas, FoundSchema, Schema } from "../warehouse.ts";
import { type Adapter, executing } from "./adapter.ts";
import { isScratch } from "./layout.ts";

type Marked = { readonly mark: BranchMark; readonly schemas: readonly Schema[] };
type Found = { readonly schema: string; readonly hex: string | null; readonly comment: string | null };

const relationIn = (name = "none"): string =>
  `api.Relation.create(database=item.database or target.database or none, schema=item.schema, identifier=${name})`;

/** BigQuery lists schemas as text, Snowflake in a column called `name`, and the others first in a row or a plain list. */
const listTemplate = `
  {% set answer = {'database': item.database or target.database or none, 'schemas': []} %}
  {% for row in list_schemas(item.database or target.database or none) %}
    {% set schema = (row if row is string else row['name' if row.keys is defined and 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(item.database or target.database or none, schema, 'slim_ci_mark') %}
      {% set hex = run_query('select mark from ' ~ view)[0][0] if view else none %}
      {% set comment = run_query("select obj_description(oid, 'pg_namespace') from pg_namespace where lower(nspname) = '" ~ dbt.escape_single_quotes(schema) ~ "'")[0][0]
                       if target.type == 'postgres' else none %}
      {% do answer.schemas.append({'schema': schema, 'hex': hex, 'comment': comment}) %}
    {% endif %}
  {% endfor %}`;

const changeTemplate = `
  {% if item.drop %}{% do adapter.drop_schema(${relationIn()}) %}{% endif %}
  {% if item.comment %}
    {% do adapter.create_schema(${relationIn()}) %}
    {% if target.type == 'postgres' %}${executing("item.comment")}{% endif %}
  {% endif %}
  {% if item.hex %}
    {# Redshift replaces a view only with the same column types, and a text's length may be part of its type. #}
    {% set mark = ${relationIn("'slim_ci_mark'")} %}
    {% call statement('slim_ci', auto_begin=true) %}drop view if exists {{ mark }}{% endcall %}
    ${executing(`'create view ' ~ mark ~ " as select '" ~ item.hex ~ "' as mark"`)}
  {% endif %}
  {% set view = adapter.get_relation(item.database, item.schema, item.view) if item.view else none %}
  {% if view %}{% do adapter.drop_relation(view) %}{% endif %}`;

const markedShape = object({
  mark: object(),
  schemas: listOf(object({ database: withDefault(null, text), schema: text })),
});

type Listed = { readonly database: string | null; readonly schemas: readonly Found[] };

export class DbtBranchSchemas implements BranchSchemas {
  readonly #adapter: Adapter;

  constructor(adapter: Adapter) {
    this.#adapter = adapter;
  }

  async list(prefix: string, beside: readonly Schema[] = []): Promise<FoundSchema[]> {
    const databases = [...new Set([beside[0]?.database ?? null, ...beside.map(({ database }) => database)])];
    const answers = await this.#adapter.ask<Listed>(
      listTemplate,
      databases.map((database) => ({ database, prefix })),
    );
    const marked = marksOf(answers[0]?.schemas ?? []).flatMap(({ mark, schemas }) =>
      schemas.map((schema) => ({ ...schema, mark })),
    );
    const all = answers.flatMap(({ schemas }, at) =>
      schemas.map(({ schema }) => ({ database: databases[at] ?? null, schema, mark: undefined })),
    );
    const isMarked = ({ database, schema }: Schema): boolean =>
      marked.some(
        (each) =>
          each.schema.toLowerCase() === schema && (database === null || [null, database].includes(each.database)),
      );
    return [...marked, ...all.filter((schema) => !isMarked(schema))];
  }

  async dependents(schemas: readonly Schema[]): Promise<string[]> {
    // Elsewhere, dropping a schema leaves the views that read it.
    if (!this.#adapter.isPostgres) return [];
    const sql = outsideDependentsSql(schemas.map(({ schema }) => schema));
    return (
      await this.#adapter.ask<string[]>("{% set answer = run_query(item).columns[0].values() | list %}", [sql])
    ).flat();
  }

  async claim(mark: BranchMark, earlier: readonly Schema[], schemas: readonly Schema[]): Promise<void> {
    await this.#adapter.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)]);
  }

  async release(mark: BranchMark, schemas: readonly Schema[], plan: Plan): Promise<void> {
    const changes = [
      ...viewsOf(plan).map(({ database, schema, alias }) => ({ database, schema, view: alias })),
      ...dropping(schemas.filter(isScratch)),
      ...marking(
        { ...mark, run: undefined },
        schemas.filter((each) => !isScratch(each)),
      ),
    ];
    await this.#adapter.uncancellable().ask(changeTemplate, changes);
  }

  async drop(_: BranchMark, schemas: readonly Schema[]): Promise<boolean> {
    await this.#adapter.ask(changeTemplate, dropping(schemas));
    return true;
  }
}

/** One that reads production makes production's own run fail when it alters that table. */
function viewsOf(plan: Plan): Node[] {
  return placedNodes(plan).filter(({ config }) => ["view", "materialized_view"].includes(config.materialized));
}

/** The main schema goes last, so that an interrupted drop leaves the mark for the rest. */
function dropping(schemas: readonly Schema[]): (Schema & { drop: true })[] {
  return schemas.toReversed().map((schema) => ({ ...schema, drop: true }));
}

function marking(mark: BranchMark, schemas: readonly Schema[]): (Schema & { comment: string; hex: string | null })[] {
  // As hex, it needs no dialect's rules for quoting.
  const hex = Buffer.from(JSON.stringify({ slim_ci: 1, mark, schemas })).toString("hex");
  return schemas.map((schema, index) => ({
    ...schema,
    comment: markSchema(schema.schema, mark),
    hex: index === 0 ? hex : null,
  }));
}

function marksOf(found: readonly Found[]): Marked[] {
  const viewed = found.flatMap(({ schema, hex }) => {
    const marked = parseMarked(Buffer.from(hex ?? "", "hex").toString());
    // Anyone who can make a schema can make such a view, so it counts only for the branch's own names.
    const isGenuine =
      marked &&
      branchSchema(marked.mark) === schema &&
      marked.schemas.every((each) => each.schema.toLowerCase().startsWith(schema));
    return isGenuine ? [marked] : [];
  });
  const listed = new Set(viewed.flatMap(({ schemas }) => schemas.map(({ schema }) => schema.toLowerCase())));
  const commented = found.flatMap(({ schema, comment }) => {
    const mark = listed.has(schema) ? undefined : parseMark(comment ?? "");
    return mark?.kind === "branch" ? [{ mark, schemas: [{ database: null, schema }] }] : [];
  });
  return [...viewed, ...commented];
}

function parseMarked(json: string): Marked | undefined {
  try {
    const { mark: written, schemas } = markedShape(JSON.parse(json));
    const mark = parseMark(JSON.stringify(written));
    return mark?.kind === "branch" ? { mark, schemas } : undefined;
  } catch {
    return undefined;
  }
}
