// `adapter`. While parsing it finds no relation and no column, as in dbt.
import { ProjectError } from "../../errors.ts";
import { call, Dict, Methods, str, type Task, Tuple, typeName, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import { COLUMN_CLASS, Column } from "../values/column.ts";
import { Namespace } from "../values/namespace.ts";
import { quoteName, Relation, type RelationPath, relationClass, relationPath } from "../values/relation.ts";
import { Table } from "../values/table.ts";
import type { BuiltinMacros } from "./registry.ts";
import { execute } from "./statements.ts";

function pathOf(relation: Value): RelationPath {
  if (relation instanceof Relation) return relation.shape.path;
  throw new ProjectError(`Expected a relation, but got a ${typeName(relation)}.`, {
    hint: "Pass the result of ref(), source() or api.Relation.create().",
  });
}

/** The name as the catalog stores it. */
function stored({ environment }: Rendering, part: "schema" | "identifier", name: string): string {
  return environment.quoting[part] === false ? name.toLowerCase() : name;
}

function checkDatabase({ target }: Rendering, database: string | null): void {
  if (database === null || database.replaceAll('"', "").toLowerCase() === String(target.database).toLowerCase()) return;
  throw new ProjectError(`Postgres cannot read the database '${database}' from '${target.database}'.`, {
    hint: "Pass target.database.",
  });
}

function* findRelation(rendering: Rendering, relation: Value): Task {
  if (!rendering.phase.scope) return null;
  const { database, schema, identifier } = pathOf(relation);
  if (schema === null || identifier === null) return null;
  checkDatabase(rendering, database);
  const name = { schema: stored(rendering, "schema", schema), name: stored(rendering, "identifier", identifier) };
  const type = yield* rendering.query((catalog) => catalog.kindOf(name));
  return type ? new Relation({ path: { database, schema: name.schema, identifier: name.name }, type }) : null;
}

function* columnsOf(rendering: Rendering, relation: Value): Task {
  if (!rendering.phase.scope) return [];
  const { schema, identifier } = pathOf(relation);
  if (identifier === null) return [];
  // A relation with no schema is a temporary table, or an ephemeral model that has no columns to find.
  const columns = yield* rendering.query((catalog) =>
    catalog.columnsOf({ schema: schema ?? "pg_temp", name: identifier }),
  );
  return (columns ?? []).map(({ name, type }) => Column.fromCatalog(name, type));
}

const METHODS = new Methods<Rendering>()
  .add("type", [], () => "postgres")
  .add("quote", ["identifier"], (_, name) => quoteName(str(name)))
  .add("dispatch", ["macro_name: str", "macro_namespace?: str"], (rendering, name, namespace) =>
    rendering.dispatch(name, namespace),
  )
  .add("execute", ["sql: str", "auto_begin?", "fetch?: bool"], function* (rendering, sql, _, fetch = false) {
    return new Tuple(yield* execute(rendering, sql, fetch));
  })
  .add("get_relation", ["database", "schema", "identifier"], (rendering, database, schema, identifier) =>
    findRelation(rendering, new Relation({ path: relationPath(database, schema, identifier) })),
  )
  .add("get_columns_in_relation", ["relation"], (rendering, relation) =>
    rendering.phase.scope ? call(rendering.require("get_columns_in_relation"), [relation]) : [],
  )
  .add("check_schema_exists", ["database", "schema: str"], function* (rendering, _, schema) {
    return (yield* rendering.query((catalog) => catalog.schemaExists(schema))) ?? false;
  });

/** `api` */
export function apiObject({ environment }: Rendering): Namespace {
  const classes = Dict.of({ Relation: relationClass(environment.quoting), Column: COLUMN_CLASS });
  return Namespace.partial("api", (name) => classes.get(name));
}

export function adapterObject(rendering: Rendering): Value {
  return Namespace.partial("adapter", (name) =>
    name === "Relation" || name === "Column" ? apiObject(rendering).attribute(name) : METHODS.bind(rendering, name),
  );
}

export function addAdapterMacros(macros: BuiltinMacros): void {
  macros.add(["load_relation", "load_cached_relation"], ["relation"], findRelation);
  macros.addDispatched("get_columns_in_relation", ["relation"], columnsOf);
  macros.addDispatched("list_relations_without_caching", ["schema_relation"], function* (rendering, schemaRelation) {
    const { database, schema } = pathOf(schemaRelation);
    const found = yield* rendering.query((catalog) => catalog.relationsIn(schema ?? ""));
    return new Table({
      columns: ["database", "name", "schema", "type"].map((name) => ({ name, typeOid: 0 })),
      rows: (found ?? []).map(({ name, kind }) => [database, name, schema, kind]),
    });
  });
}
