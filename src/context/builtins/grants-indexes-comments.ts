// dbt's macros for grants, indexes and comments.

import { randomUUID } from "node:crypto";
import { ProjectError } from "../../errors.ts";
import { call, Dict, getAttribute, str, type Task, toList, truthy, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import { asRelation, nameOf, quoteName } from "../values/relation.ts";
import { texts } from "./build-sql.ts";
import { delegates } from "./materializations.ts";
import type { BuiltinMacros } from "./registry.ts";
import { execute } from "./statements.ts";

type Index = { readonly columns: readonly string[]; readonly unique: boolean; readonly type: string | undefined };

/** The name is random, as in dbt, so that it never meets that of an index on the table being replaced. */
export function indexSql(table: string, { columns, unique, type }: Index): string {
  if (columns.length === 0)
    throw new ProjectError("An entry of the indexes config has no columns.", { hint: "Write it as {columns: [id]}." });
  const name = quoteName(randomUUID().replaceAll("-", ""));
  return `create ${unique ? "unique " : ""}index ${name} on ${table}${type ? ` using ${type}` : ""} (${columns.join(", ")})`;
}

const field = (from: Value, name: string): Value =>
  (from instanceof Dict ? from.get(name) : getAttribute(from, name)) ?? null;
const entriesOf = (value: Value): (readonly [Value, Value])[] => (value instanceof Dict ? [...value.entries()] : []);
const text = (value: Value): string => `E'${str(value).replace(/['\\]/g, "$&$&")}'`;
const oidOf = (relation: Value): string => `to_regclass(${text(nameOf(relation))})`;

function* runMacro(rendering: Rendering, name: string, args: readonly Value[]): Task {
  const sql = str(yield* rendering.call(name, [...args]));
  if (sql.trim() !== "") yield* execute(rendering, sql, false);
  return "";
}

/** True if the engine will do it, because a materialization asks for it on the node's own relation. */
function isLeftToEngine(rendering: Rendering, what: "grants" | "docs", relation: Value): boolean {
  const { self } = rendering;
  const wanted = self && nameOf(self) === nameOf(relation) ? delegates.get(rendering)?.wanted : undefined;
  return wanted?.add(what) !== undefined;
}

function addGrants(macros: BuiltinMacros): void {
  const privilege = ["relation", "privilege", "grantees"] as const;
  macros.addDispatched(
    "get_grant_sql",
    privilege,
    (_, relation, name, to) => `grant ${str(name)} on ${nameOf(relation)} to ${texts(to).join(", ")}`,
  );
  macros.addDispatched(
    "get_revoke_sql",
    privilege,
    (_, relation, name, from) => `revoke ${str(name)} on ${nameOf(relation)} from ${texts(from).join(", ")}`,
  );
  macros.addDispatched("copy_grants", [], () => false);
  macros.addDispatched("support_multiple_grantees_per_dcl_statement", [], () => true);
  macros.add(
    "should_revoke",
    ["existing_relation", "full_refresh_mode?"],
    (_, existing, isRefresh = true) => truthy(existing) && !truthy(isRefresh),
  );
  macros.addDispatched(
    "get_show_grant_sql",
    ["relation"],
    (_, relation) =>
      `select pg_get_userbyid(grantee)::text as grantee, privilege_type from pg_class, aclexplode(relacl)
     where oid = ${oidOf(relation)} and grantee not in (0, relowner)`,
  );
  macros.addDispatched(
    "get_dcl_statement_list",
    ["relation", "grant_config", "get_dcl_macro"],
    function* (_, relation, config, macro) {
      const statements: Value[] = [];
      for (const [name, grantees] of entriesOf(config))
        if (truthy(grantees)) statements.push(yield* call(macro, [relation, name, grantees]));
      return statements;
    },
  );
  macros.addDispatched("call_dcl_statements", ["dcl_statement_list"], function* (rendering, statements) {
    for (const sql of texts(statements)) yield* execute(rendering, sql, false);
    return "";
  });
  macros.addDispatched(
    "apply_grants",
    ["relation", "grant_config", "should_revoke?"],
    function* (rendering, relation, config, revokes = true) {
      const isOwnConfig = str(config) === str(rendering.setting("grants"));
      if (!truthy(config) || !rendering.phase.scope || (isOwnConfig && isLeftToEngine(rendering, "grants", relation)))
        return "";
      const shown = truthy(revokes) ? str(yield* rendering.call("get_show_grant_sql", [relation])) : undefined;
      const held = shown === undefined ? undefined : yield* rendering.query((database) => database.run(shown));
      for (const [grantee = "", name = ""] of held?.rows ?? []) {
        const listed = entriesOf(config).flatMap(([key, to]) =>
          str(key).toLowerCase() === name?.toLowerCase() ? texts(to) : [],
        );
        if (!listed.some((each) => each.replaceAll('"', "").toLowerCase() === grantee?.toLowerCase()))
          yield* runMacro(rendering, "get_revoke_sql", [relation, name, [quoteName(grantee ?? "")]]);
      }
      for (const [name, to] of entriesOf(config))
        if (truthy(to)) yield* runMacro(rendering, "get_grant_sql", [relation, name, to]);
      return "";
    },
    [null, null, true],
  );
}

function addIndexes(macros: BuiltinMacros): void {
  macros.addDispatched("get_create_index_sql", ["relation", "index_dict"], (_, relation, index) =>
    indexSql(nameOf(relation), {
      columns: texts(field(index, "columns")),
      unique: truthy(field(index, "unique")),
      type: texts(field(index, "type"))[0],
    }),
  );
  macros.addDispatched("create_indexes", ["relation"], function* (rendering, relation) {
    for (const index of toList(rendering.setting("indexes") ?? []))
      yield* runMacro(rendering, "get_create_index_sql", [relation, index]);
    return "";
  });
  macros.addDispatched(
    "get_drop_index_sql",
    ["relation", "index_name: str"],
    (_, relation, name) =>
      `drop index if exists ${quoteName(asRelation(relation).shape.path.schema ?? "pg_temp")}.${quoteName(name)}`,
  );
  macros.addDispatched(
    "get_show_indexes_sql",
    ["relation"],
    (_, relation) =>
      `select relname::text as name, amname::text as method, indisunique as "unique",
       (select string_agg(attname, ',' order by attnum) from pg_attribute where attrelid = indrelid and attnum = any(indkey)) as column_names
     from pg_index join pg_class c on c.oid = indexrelid join pg_am am on am.oid = relam where indrelid = ${oidOf(relation)} order by 1`,
  );
}

function addComments(macros: BuiltinMacros): void {
  macros.add("postgres_escape_comment", ["comment"], (_, comment) => text(comment));
  macros.addDispatched(
    "alter_relation_comment",
    ["relation", "relation_comment"],
    (_, relation, comment) =>
      `comment on ${(asRelation(relation).shape.type ?? "table").replace("_", " ")} ${nameOf(relation)} is ${text(comment)};`,
  );
  macros.addDispatched("alter_column_comment", ["relation", "column_dict"], function* (rendering, relation, columns) {
    const present = toList(yield* rendering.call("get_columns_in_relation", [relation])).map((column) =>
      str(field(column, "name")),
    );
    return entriesOf(columns)
      .filter(([name]) => present.includes(str(name)))
      .map(
        ([name, column]) =>
          `comment on column ${nameOf(relation)}.${quoteName(str(name))} is ${text(field(column, "description") ?? "")};`,
      )
      .join("\n");
  });
  macros.addDispatched(
    "persist_docs",
    ["relation", "model", "for_relation?", "for_columns?"],
    function* (rendering, relation, model, whole = true, columns = true) {
      const asked = (part: string): boolean => truthy(field(rendering.setting("persist_docs"), part));
      if (!rendering.phase.scope || (truthy(whole) && truthy(columns) && isLeftToEngine(rendering, "docs", relation)))
        return "";
      if (truthy(whole) && asked("relation") && truthy(field(model, "description")))
        yield* runMacro(rendering, "alter_relation_comment", [relation, field(model, "description")]);
      if (truthy(columns) && asked("columns"))
        yield* runMacro(rendering, "alter_column_comment", [relation, field(model, "columns")]);
      return "";
    },
    [null, null, true, true],
  );
}

export function addGrantIndexAndCommentMacros(macros: BuiltinMacros): void {
  for (const add of [addGrants, addIndexes, addComments]) add(macros);
}
