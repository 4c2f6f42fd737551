// Branch schemas, through dbt's connection. Schema comments are not portable, so the mark is a view in the branch's
// main schema, which also lists the others. On Postgres the comments are written too, so the engines can take turns.

import { isDue, type Sweep } from "../../check/sweep.ts";
import { SetupError } from "../../errors.ts";
import { type BranchMark, markSchema, parseMark } from "../../postgres/marks.ts";
import { type Branch, branchSchema } from "../branch-layout.ts";
import { execute } from "./catalog.ts";
import type { Dbt } from "./dbt.ts";

export type Schema = { readonly database: string | null; readonly schema: string };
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
      {% set hex = run_query('select mark from ' ~ view)[0][0] if view and (item.reads or schema == item.prefix) else none %}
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

/** Makes the schemas anew. The first of them is the branch's main one. */
export async function claimSchemas(dbt: Dbt, branch: Branch, schemas: readonly Schema[], run: string): Promise<void> {
  const prefix = branchSchema(branch);
  const databases = [...new Set([schemas[0]?.database ?? null, ...schemas.map(({ database }) => database)])];
  const found = await dbt.ask<Found[]>(
    listTemplate,
    databases.map((database) => ({ database, prefix })),
  );
  const isOurs = ({ mark }: Marked): boolean => branchSchema(mark) === prefix;
  const earlier = marksOf(found[0] ?? [])
    .filter(isOurs)
    .flatMap((marked) => marked.schemas);
  const taken = schemas.find(
    ({ database, schema }) =>
      found[databases.indexOf(database)]?.some((each) => each.schema === schema.toLowerCase()) &&
      !earlier.some(
        (each) => each.schema.toLowerCase() === schema.toLowerCase() && [null, database].includes(each.database),
      ),
  );
  if (taken) {
    throw new SetupError(`The schema ${taken.schema} exists, and slim-ci did not make it for this branch.`, {
      hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark.",
    });
  }
  await dbt.ask(changeTemplate, [...dropping(earlier), ...marking(branch, schemas, run)]);
}

/** Says that the check has ended, and drops these views. */
export async function releaseSchemas(
  dbt: Dbt,
  branch: Branch,
  schemas: readonly Schema[],
  views: readonly (Schema & { name: string })[],
): Promise<void> {
  await dbt.ask(changeTemplate, [
    ...views.map(({ database, schema, name }) => ({ database, schema, view: name })),
    ...marking(branch, schemas, undefined),
  ]);
}

export async function dropSchemas(dbt: Dbt, schemas: readonly Schema[]): Promise<void> {
  await dbt.ask(changeTemplate, dropping(schemas));
}

/** Gives the names of the schemas dropped. */
export async function sweepWithDbt(dbt: Dbt, sweep: Sweep): Promise<string[]> {
  const prefix = sweep.branch === undefined ? "ci_" : branchSchema({ ...sweep, branch: sweep.branch });
  const [found = []] = await dbt.ask<Found[]>(listTemplate, [{ database: null, prefix, reads: true }]);
  const due = marksOf(found)
    .filter(({ mark }) => isDue(mark, sweep))
    .flatMap(({ schemas }) => schemas);
  await dropSchemas(dbt, due);
  return due.map(({ schema }) => schema);
}

/** The main schema goes last, so that an interrupted drop leaves the mark for the rest. */
function dropping(schemas: readonly Schema[]): (Schema & { drop: true })[] {
  return schemas.toReversed().map((schema) => ({ ...schema, drop: true }));
}

function marking(
  { repository, project, branch }: Branch,
  schemas: readonly Schema[],
  run: string | undefined,
): (Schema & { comment: string; hex: string | null })[] {
  const mark: BranchMark = { kind: "branch", repository, project, branch, time: new Date().toISOString(), run };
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
    const marked = parseMark(Buffer.from(hex ?? "", "hex").toString()) as Partial<Marked> | undefined;
    // Anyone who can make a schema can make such a view, so it counts only for the branch's own names.
    const isGenuine =
      marked?.mark &&
      branchSchema(marked.mark) === schema &&
      marked.schemas?.every((each) => each.schema.toLowerCase().startsWith(schema));
    return isGenuine ? [marked as Marked] : [];
  });
  const listed = new Set(viewed.flatMap(({ schemas }) => schemas.map(({ schema }) => schema.toLowerCase())));
  const commented = found.flatMap(({ schema, comment }) => {
    const mark = listed.has(schema) ? undefined : parseMark(comment ?? "");
    return mark?.kind === "branch" ? [{ mark, schemas: [{ database: null, schema }] }] : [];
  });
  return [...viewed, ...commented];
}
