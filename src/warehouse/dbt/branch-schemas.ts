// Branch schemas, through dbt's connection. Schema comments are not portable, so the mark is a view in the branch's
// main schema, which also lists the others. On Postgres the comments are written too, so the engines can take turns.
import { hasRelation } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { type Plan, placedNodes } from "../../plan/plan.ts";
import { type BranchMark, markSchema, parseMark } from "../../postgres/marks.ts";
import { outsideDependentsSql } from "../../postgres/schemas.ts";
import { listOf, object, text, withDefault } from "../../shape.ts";
import { branchSchema } from "../branch-layout.ts";
import type { BranchSchemas, Schema } from "../warehouse.ts";
import { execute } from "./catalog.ts";
import type { Dbt } from "./dbt.ts";

type Marked = { readonly mark: BranchMark; readonly schemas: readonly Schema[] };
type Found = { readonly schema: string; readonly hex: string | null; readonly comment: string | null };

const relationIn = (name = "none"): string =>
  `api.Relation.create(database=item.database or target.database, schema=item.schema, identifier=${name})`;

/** BigQuery lists schemas as text, Snowflake in a column called `name`, and the others in a first column. */
const listTemplate = `
  {% set answer = [] %}
  {% for row in list_schemas(item.database or target.database) %}
    {% set schema = (row if row is string else row['name' if 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(item.database or target.database, schema, 'slim_ci_mark') %}
      {% set hex = run_query('select mark from ' ~ view)[0][0] if view else none %}
      {% set comment = run_query("select obj_description(oid, 'pg_namespace') from pg_namespace where lower(nspname) = '" ~ dbt.escape_single_quotes(schema) ~ "'")[0][0]
                       if target.type == 'postgres' else none %}
      {% do answer.append({'schema': schema, 'hex': hex, 'comment': comment}) %}
    {% endif %}
  {% endfor %}`;

const changeTemplate = `
  {% if item.drop %}{% do adapter.drop_schema(${relationIn()}) %}{% endif %}
  {% if item.comment %}
    {% do adapter.create_schema(${relationIn()}) %}
    {% if target.type == 'postgres' %}${execute("item.comment")}{% endif %}
  {% endif %}
  {% if item.hex %}${execute(`'create or replace view ' ~ ${relationIn("'slim_ci_mark'")} ~ " as select '" ~ item.hex ~ "' as mark"`)}{% endif %}
  {% set view = adapter.get_relation(item.database, item.schema, item.view) if item.view else none %}
  {% if view %}{% do adapter.drop_relation(view) %}{% endif %}`;

const markedShape = object({
  mark: object(),
  schemas: listOf(object({ database: withDefault(null, text), schema: text })),
});

const dependentsTemplate = `{% set answer = run_query(item).columns[0].values() | list if target.type == 'postgres' else [] %}`;

export function dbtBranchSchemas(dbt: Dbt): BranchSchemas {
  return {
    async list(prefix, beside = []) {
      const databases = [...new Set([beside[0]?.database ?? null, ...beside.map(({ database }) => database)])];
      const answers = await dbt.ask<Found[]>(
        listTemplate,
        databases.map((database) => ({ database, prefix })),
      );
      const marked = marksOf(answers[0] ?? []).flatMap(({ mark, schemas }) =>
        schemas.map((schema) => ({ ...schema, mark })),
      );
      const all = answers.flatMap((found, at) =>
        found.map(({ schema }) => ({ database: databases[at] ?? null, schema, mark: undefined })),
      );
      const isMarked = ({ database, schema }: Schema): boolean =>
        marked.some(
          (each) =>
            each.schema.toLowerCase() === schema && (database === null || [null, database].includes(each.database)),
        );
      return [...marked, ...all.filter((schema) => !isMarked(schema))];
    },
    // Elsewhere, dropping a schema leaves the views that read it.
    dependents: async (schemas) =>
      (await dbt.ask<string[]>(dependentsTemplate, [outsideDependentsSql(schemas.map(({ schema }) => schema))])).flat(),
    claim: async (mark, earlier, schemas) =>
      void (await dbt.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)])),
    async release(mark, schemas, plan) {
      const views = placedNodes(plan).filter((node) => isViewOverProduction(plan, node));
      await dbt
        .uncancellable()
        .ask(changeTemplate, [
          ...views.map(({ database, schema, alias }) => ({ database, schema, view: alias })),
          ...marking({ ...mark, run: undefined }, schemas),
        ]);
    },
    async drop(_, schemas) {
      await dbt.ask(changeTemplate, dropping(schemas));
      return true;
    },
  };
}

/** Such a view makes production's own run fail when it alters that table. */
function isViewOverProduction({ proposed, graph, steps }: Plan, node: Node): boolean {
  if (!["view", "materialized_view"].includes(node.config.materialized)) return false;
  const read = new Set(graph.parentsOf(node.unique_id));
  for (const id of read) {
    const parent = proposed.nodes[id];
    if (parent && !hasRelation(parent)) for (const above of graph.parentsOf(id)) read.add(above);
    else if (!steps.some((step) => step.id === id)) return true;
  }
  return false;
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
