// `adapter`. While parsing it finds no relation and no column, as in dbt.
import { ProjectError } from "../../errors.ts";
import { Dict, getAttribute, Methods, str, type Task, Tuple, toKwargs, toList, type Value } from "../../jinja/index.ts";
import { Namespace } from "../../python/namespace.ts";
import { otherAdapterMembers } from "../dbt-members.ts";
import type { Rendering } from "../rendering.ts";
import { Column, columnClass } from "../values/column.ts";
import { asRelation, quoteName, Relation, type RelationPath, relationClass, relationPath } from "../values/relation.ts";
import { Table } from "../values/table.ts";
import type { BuiltinMacros } from "./registry.ts";
import { runtimeConfig } from "./run-settings.ts";
import { execute } from "./statements.ts";

function pathOf(relation: Value): RelationPath {
  return asRelation(relation).shape.path;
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
  const type = yield* rendering.query(async (catalog) => {
    if (name.schema !== "pg_temp") return catalog.kindOf(name);
    return (await catalog.columnsOf(name)).length > 0 ? "table" : undefined;
  });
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
  const described: Column[] = [];
  for (const { name, type } of columns ?? [])
    described.push(Column.fromCatalog(name, yield* reportedType(rendering, type)));
  return described;
}

const plainType =
  /^(?:(?:small|big)int|integer|real|double precision|boolean|text|date|uuid|jsonb?)$|^(?:numeric|character|time|timestamp)(?:$|[ (])|\[\]$/;

/** As `information_schema` tells it: a domain is its base type, and any other type of the user's is `USER-DEFINED`. */
function* reportedType(rendering: Rendering, type: string): Task<string> {
  if (plainType.test(type)) return type;
  const sql = `select base.typnamespace = 'pg_catalog'::regnamespace or base.typcategory = 'A',
      case when own.typtype = 'd' then format_type(base.oid, own.typtypmod) end
    from pg_type own join pg_type base on base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
    where format_type(own.oid, null) = E'${type.replace(/\([^()"]*\)$/, "").replace(/['\\]/g, "$&$&")}'`;
  const [builtIn, base] = (yield* rendering.query((database) => database.run(sql)))?.rows[0] ?? [];
  return builtIn === "f" ? "USER-DEFINED" : (base ?? type);
}

function* columnList(rendering: Rendering, relation: Value): Task<Column[]> {
  if (!rendering.phase.scope) return [];
  const columns = yield* rendering.call("get_columns_in_relation", [relation]);
  return toList(columns).filter((column) => column instanceof Column);
}

function* relationsIn(rendering: Rendering, database: string | null, schema: string | null): Task {
  const found = yield* rendering.query((catalog) => catalog.relationsIn(schema ?? ""));
  return (found ?? []).map(
    ({ name, kind }) => new Relation({ path: { database, schema, identifier: name }, type: kind }),
  );
}

function* columnsOfQuery(rendering: Rendering, sql: string): Task<Column[]> {
  const result = yield* rendering.query((database) => database.run(sql));
  return result?.columns.map(({ name, typeOid }) => Column.fromDriver(name, typeOid)) ?? [];
}

function withoutRows(sql: Value): string {
  return `select * from (\n${str(sql)}\n) q limit 0`;
}

const schemasQuery = "select nspname from pg_namespace";

const methods = new Methods<Rendering>()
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
    rendering.phase.scope ? rendering.call("get_columns_in_relation", [relation]) : [],
  )
  .add("get_column_schema_from_query", ["sql: str"], columnsOfQuery)
  .add("convert_type", ["agate_table", "col_idx: int"], (_, table, index) =>
    table instanceof Table ? table.sqlType(index) : null,
  )
  .add("get_incremental_strategy_macro", ["model_context", "strategy: str"], (rendering, _, strategy) => {
    const name = `get_incremental_${strategy.replaceAll("+", "_")}_sql`;
    const macro = rendering.lookUp(name);
    if (macro !== undefined) return macro;
    throw new ProjectError(`There is no incremental strategy '${strategy}'.`, {
      hint: `Check the spelling, or define the macro ${name}.`,
    });
  })
  .add("standardize_grants_dict", ["grants_table"], (_, table) => {
    const grants = new Dict();
    for (const row of toList(table)) {
      const [privilege = null, grantee = null] = ["privilege_type", "grantee"].map((name) => getAttribute(row, name));
      grants.set(privilege, [...toList(grants.get(privilege) ?? []), grantee]);
    }
    return grants;
  })
  .add("get_missing_columns", ["from_relation", "to_relation"], function* (rendering, from, to) {
    const present = new Set((yield* columnList(rendering, to)).map(({ name }) => name));
    return (yield* columnList(rendering, from)).filter(({ name }) => !present.has(name));
  })
  .add("expand_target_column_types", ["from_relation", "to_relation"], function* (rendering, from, to) {
    const wanted = new Map((yield* columnList(rendering, from)).map((column) => [column.name, column]));
    for (const column of yield* columnList(rendering, to)) {
      const wider = wanted.get(column.name);
      if (!wider || !column.canExpandTo(wider)) continue;
      yield* rendering.call("alter_column_type", [to, column.name, wider.dataType()]);
    }
    return null;
  })
  .add("list_relations", ["database?: str", "schema: str"], (rendering, database, schema) =>
    relationsIn(rendering, database ?? null, stored(rendering, "schema", schema)),
  )
  .add("list_relations_without_caching", ["schema_relation"], (rendering, relation) =>
    relationsIn(rendering, pathOf(relation).database, pathOf(relation).schema),
  )
  .add("list_schemas", ["database"], function* (rendering) {
    return (yield* rendering.query((database) => database.run(schemasQuery)))?.rows.flat() ?? [];
  })
  .add("add_query", ["sql: str", "auto_begin?"], function* (rendering, sql) {
    yield* execute(rendering, sql, false);
    return new Tuple([null, null]);
  })
  .add("verify_database", ["database: str"], (rendering, database) => {
    checkDatabase(rendering, database);
    return "";
  })
  .add("quote_as_configured", ["identifier: str", "quote_key: str"], ({ environment }, name, key) =>
    (key === "database" || key === "schema" || key === "identifier") && environment.quoting[key] !== false
      ? quoteName(name)
      : name,
  )
  .add("quote_seed_column", ["column: str", "quote_config"], (_, name, quoted) =>
    quoted === false ? name : quoteName(name),
  )
  .add("date_function", [], () => "now()")
  .add("valid_incremental_strategies", [], () => ["append", "delete+insert", "merge", "microbatch"])
  // The engine owns the transaction, and there is no cache of relations to keep up to date.
  .add(["commit", "commit_if_has_connection", "cache_added", "cache_dropped", "cache_renamed"], ["*args"], () => "")
  .add("check_schema_exists", ["database", "schema: str"], function* (rendering, _, schema) {
    return (yield* rendering.query((catalog) => catalog.schemaExists(schema))) ?? false;
  });

for (const name of ["create_schema", "drop_schema", "drop_relation", "truncate_relation", "rename_relation"]) {
  methods.add(name, ["*args", "**named"], function* (rendering, args, named) {
    if (rendering.phase.scope) yield* rendering.call(name, args, toKwargs(named));
    return null;
  });
}

/** `api` */
export function apiObject({ environment }: Rendering): Namespace {
  const classes = Dict.of({ Relation: relationClass(environment.quoting), Column: columnClass });
  return Namespace.partial("api", (name) => classes.get(name));
}

export function adapterObject(rendering: Rendering): Value {
  return rendering.partial("adapter", otherAdapterMembers, (name) => {
    if (name === "config") return runtimeConfig(rendering);
    return name === "Relation" || name === "Column"
      ? apiObject(rendering).attribute(name)
      : methods.bind(rendering, name);
  });
}

export function addAdapterMacros(macros: BuiltinMacros): void {
  macros.add(["load_relation", "load_cached_relation"], ["relation"], findRelation);
  macros.addDispatched("get_columns_in_relation", ["relation"], columnsOf);
  macros.addDispatched("list_schemas", ["database"], function* (rendering) {
    return (yield* execute(rendering, schemasQuery, true))[1];
  });
  macros.addDispatched("get_columns_in_query", ["select_sql"], function* (rendering, sql) {
    return (yield* columnsOfQuery(rendering, withoutRows(sql))).map(({ name }) => name);
  });
  macros.add("get_column_schema_from_query", ["select_sql", "select_sql_header?: str"], (rendering, sql, header = "") =>
    columnsOfQuery(rendering, `${header}\n${withoutRows(sql)}`),
  );
  macros.addDispatched("list_relations_without_caching", ["schema_relation"], function* (rendering, schemaRelation) {
    const { database, schema } = pathOf(schemaRelation);
    const found = yield* rendering.query((catalog) => catalog.relationsIn(schema ?? ""));
    return new Table({
      columns: ["database", "name", "schema", "type"].map((name) => ({ name, typeOid: 0 })),
      rows: (found ?? []).map(({ name, kind }) => [database, name, schema, kind]),
    });
  });
}
