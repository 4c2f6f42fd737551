// Branch schemas, through dbt's connection. Schema comments are not portable, so the mark is a view in the branch's
// main schema, which also lists the others. On Postgres the comments are written too, so the engines can take turns.
import type { Node } from "../../manifest/types.ts";
import { type Plan, placedNodes } from "../../plan/plan.ts";
import { type BranchMark, markSchema, parseMark } from "../../postgres/marks.ts";
import { literal } from "../../postgres/names.ts";
import { outsideDependentsSql } from "../../postgres/schemas.ts";
import { listOf, object, text, withDefault } from "../../shape.ts";
import { branchSchema } from "../branch-layout.ts";
import type { BranchSchemas, FoundSchema, Schema } from "../warehouse.ts";
import { type Adapter, executing } from "./adapter.ts";
import { ignoreFailure } from "./failures.ts";
import { isScratch } from "./layout.ts";

type Marked = { readonly mark: BranchMark; readonly schemas: readonly Schema[] };
type Found = { readonly schema: string; readonly hex: string | null; readonly comment: string | null };

const relationIn = (name = "none"): string =>
  `api.Relation.create(database=item.database or target.database or none, schema=item.schema, identifier=${name})`;

/** BigQuery lists schemas as text, Snowflake in a column called `name`, and the others first in a row or a plain list. */
const listTemplate = `
  {% set answer = {'database': item.database or target.database or none, 'schemas': []} %}
  {% for row in ([] if answer.database in item.listedElsewhere else list_schemas(answer.database)) %}
    {% set schema = (row if row is string else row['name' if row.keys is defined and 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(answer.database, schema, 'slim_ci_mark') %}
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
  /** The target's, once `list` has seen it. */
  #database: string | null = null;

  constructor(adapter: Adapter) {
    this.#adapter = adapter;
  }

  async list(prefix: string, beside: readonly Schema[] = []): Promise<FoundSchema[]> {
    const named = [...new Set(beside.flatMap(({ database }) => database ?? []))];
    const databases = [null, ...named];
    const answers = await this.#adapter.ask<Listed>(
      listTemplate,
      databases.map((database) => ({ database, prefix, listedElsewhere: database === null ? named : [] })),
    );
    this.#database = answers[0]?.database ?? null;
    const listed = answers
      .flatMap(({ schemas }) => marksOf(schemas))
      .flatMap(({ mark, schemas }) => schemas.map((schema) => ({ ...schema, mark })));
    const marked = [...new Map(listed.map((each) => [JSON.stringify([each.database, each.schema]), each])).values()];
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
    const sql = dependentsSql[this.#adapter.type]?.(schemas.map(({ schema }) => schema));
    if (!sql) return [];
    return (
      await this.#adapter.ask<string[]>("{% set answer = run_query(item).columns[0].values() | list %}", [sql])
    ).flat();
  }

  async claim(mark: BranchMark, earlier: readonly Schema[], schemas: readonly Schema[]): Promise<void> {
    await this.#adapter.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)]);
    await this.#markForCleanup(this.#adapter, mark, schemas);
  }

  async release(mark: BranchMark, schemas: readonly Schema[], plan: Plan): Promise<void> {
    const [ended, kept] = [{ ...mark, run: undefined }, schemas.filter((each) => !isScratch(each))];
    const changes = [
      ...viewsOf(plan).map(({ database, schema, alias }) => ({ database, schema, view: alias })),
      ...dropping(schemas.filter(isScratch)),
      ...marking(ended, kept),
    ];
    await this.#adapter.uncancellable().ask(changeTemplate, changes);
    await this.#markForCleanup(this.#adapter.uncancellable(), ended, kept);
  }

  async drop(_: BranchMark, schemas: readonly Schema[]): Promise<boolean> {
    await this.#adapter.ask(changeTemplate, dropping(schemas));
    return true;
  }

  /** Drops all that `claim` has made, after a cancel too. */
  async abandon(schemas: readonly Schema[]): Promise<void> {
    const adapter = this.#adapter.uncancellable();
    await adapter.ask(changeTemplate, dropping(schemas));
    // A role need not have any right in its target's database.
    await adapter.ask(changeTemplate, dropping(this.#forCleanup(schemas))).catch(ignoreFailure);
  }

  /** `cleanup` runs no naming macro, and so looks only in the target's database. The main schema may be in another. */
  #forCleanup([main]: readonly Schema[]): Schema[] {
    const database = this.#database;
    const isElsewhere = database && main?.database && main.database.toLowerCase() !== database.toLowerCase();
    return isElsewhere ? [{ database, schema: main.schema }] : [];
  }

  async #markForCleanup(adapter: Adapter, mark: BranchMark, schemas: readonly Schema[]): Promise<void> {
    const own = this.#forCleanup(schemas);
    // A role need not have any right in its target's database.
    await adapter.ask(changeTemplate, marking(mark, [...own, ...schemas]).slice(0, own.length)).catch(ignoreFailure);
  }
}

/** Elsewhere, dropping a schema leaves the views that read it. */
const dependentsSql: Readonly<Record<string, (schemas: readonly string[]) => string>> = {
  postgres: outsideDependentsSql,
  redshift: boundViewsSql,
};

/** Redshift has the catalog of a much older Postgres. A view `with no schema binding` is not in it, and is not dropped. */
function boundViewsSql(schemas: readonly string[]): string {
  const names = schemas.map((schema) => literal(schema.toLowerCase())).join(", ");
  return `select distinct 'view ' || vn.nspname::text || '.' || v.relname::text as description
    from pg_depend d
    join pg_rewrite r on r.oid = d.objid
    join pg_class v on v.oid = r.ev_class
    join pg_namespace vn on vn.oid = v.relnamespace
    join pg_class t on t.oid = d.refobjid
    join pg_namespace tn on tn.oid = t.relnamespace
    where d.classid = 'pg_rewrite'::regclass::oid and d.refclassid = 'pg_class'::regclass::oid
      and lower(tn.nspname) in (${names}) and lower(vn.nspname) not in (${names})
    order by 1`;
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
