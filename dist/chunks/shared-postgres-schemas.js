import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  identifier,
  identifiers,
  literal,
  qualified
} from "./shared-postgres-names.js";
import {
  hasSqlState,
  sqlState
} from "./shared-postgres-errors.js";
import {
  boolean,
  listOf,
  mapOf,
  object,
  optional,
  text
} from "./shared-shape.js";

// src/postgres/catalog.ts
var systemColumns = ["tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"];
var kindKeyword = { table: "table", view: "view", materialized_view: "materialized view" };
var relationFields = `c.oid::text as oid, n.nspname as schema, c.relname as name,
  case c.relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end as kind`;
var relations = `pg_class c join pg_namespace n on n.oid = c.relnamespace and c.relkind in ('r', 'p', 'f', 'v', 'm')`;
async function selectAll(connection, sql, parameters = []) {
  const { rows } = await connection.query(`select coalesce(json_agg(found), '[]') from (${sql}) found`, parameters);
  return JSON.parse(rows[0]?.[0] ?? "[]");
}
async function selectOne(connection, sql, parameters = []) {
  const [row] = await selectAll(connection, sql, parameters);
  if (row === void 0) throw new Error(`No row came from: ${sql}`);
  return row;
}
function arrayOf(items) {
  return `{${items.map((item) => `"${item.replace(/["\\]/g, "\\$&")}"`).join(",")}}`;
}
function findRelations(connection, names) {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations}
     join unnest($1::name[], $2::name[]) wanted(schema, name) on c.relname = wanted.name
       and (n.nspname = wanted.schema or wanted.schema = 'pg_temp' and n.oid = pg_my_temp_schema())
     order by 2, 3`,
    [arrayOf(names.map(({ schema }) => schema)), arrayOf(names.map(({ name }) => name))]
  );
}
async function findRelation(connection, name) {
  return (await findRelations(connection, [name]))[0];
}
function heldBySql(schemas) {
  return `select classid, objid from pg_depend where refclassid = 'pg_namespace'::regclass
    and refobjid = any(array(select oid from pg_namespace where nspname = any(${schemas}::name[])))`;
}
function isInSchemasSql(schemas) {
  return `c.oid = any(array(select objid from (${heldBySql(schemas)}) held where classid = 'pg_class'::regclass
    union all select oid from pg_class where 'pg_catalog' = any(${schemas}::name[]) and relnamespace = 'pg_catalog'::regnamespace))`;
}
function relationsIn(connection, schemas) {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations} where ${isInSchemasSql("$1")} order by 2, 3`,
    [arrayOf(schemas)]
  );
}
function columnListSql(oid) {
  return `(select coalesce(json_agg(json_strip_nulls(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod),
      'collation', nullif(nullif(attcollation, 0), 100))) order by attnum), '[]')
    from pg_attribute where attnum > 0 and not attisdropped and attrelid = ${oid})`;
}
async function columnsOf(connection, { schema, name }) {
  const oid = `(select oid from pg_class where relname = $2 and relnamespace =
    case when $1::name = 'pg_temp' then pg_my_temp_schema() else (select oid from pg_namespace where nspname = $1::name) end)`;
  const { rows } = await connection.query(`select ${columnListSql(oid)}`, [schema, name]);
  return JSON.parse(rows[0]?.[0] ?? "[]");
}
async function existingSchemas(connection, schemas) {
  const { rows } = await connection.query("select nspname from pg_namespace where nspname = any($1::name[])", [
    arrayOf(schemas)
  ]);
  return new Set(rows.map(([name]) => name ?? ""));
}

// src/postgres/marks.ts
var markFormat = 1;
var markStart = '{"slim_ci":';
function markSchema(schema, mark) {
  return `comment on schema ${identifier(schema)} is ${literal(JSON.stringify({ slim_ci: markFormat, ...mark }))}`;
}
async function markedSchemas(connection, kinds, only) {
  const commented = await selectAll(
    connection,
    `select n.nspname as schema, d.description as comment
     from pg_namespace n,
       lateral (select description from pg_description where objoid = n.oid and classoid = 'pg_namespace'::regclass limit 1) d
     where starts_with(d.description, $1) and ($2::name is null or n.nspname = $2::name) order by 1`,
    [markStart, only ?? null]
  );
  return commented.flatMap(({ schema, comment }) => {
    const mark = parseMark(comment);
    return kinds.some((kind) => kind === mark?.kind) ? [{ schema, mark }] : [];
  });
}
var shapes = {
  branch: object({
    repository: text,
    project: text,
    branch: text,
    user: optional(text),
    time: text,
    run: optional(text)
  }),
  staging: object({ project: text, production: text }),
  deploy: object({
    id: text,
    after: optional(text),
    commit: object({ sha: optional(text), time: optional(text) }),
    published: boolean,
    unpublished: listOf(text),
    rebuilt: mapOf(object({ key: listOf(text), materialized: text }))
  })
};
function parseMark(comment) {
  try {
    const mark = JSON.parse(comment);
    return shapes[mark.kind]?.(mark);
  } catch {
    return void 0;
  }
}

// src/postgres/transaction.ts
var liftTimeouts = `select pg_catalog.set_config(name, '0', true)
  from unnest('{transaction_timeout,idle_in_transaction_session_timeout}'::text[]) name where current_setting(name, true) <> '0'`;
function begin(connection, { mode = "read committed", isLong } = {}) {
  return connection.defer([
    `begin isolation level ${mode}`,
    ...applySettings(connection, "transaction"),
    ...isLong ? [liftTimeouts] : []
  ]);
}
async function inTransaction(connection, work, options) {
  await begin(connection, options);
  try {
    const result = await work();
    await connection.script(["select", "commit"]);
    return result;
  } catch (error) {
    const rollBack = () => connection.script(["rollback"]);
    await rollBack().catch(rollBack).catch(() => {
    });
    throw error;
  }
}
async function repeatUntilDone(connection, work) {
  for (; ; ) {
    const result = await inTransaction(connection, work);
    if (result !== "more") return result;
  }
}
function withSavepoint(connection, work) {
  return afterSavepoint(connection, work, { keeps: true });
}
function withRollback(connection, work) {
  return afterSavepoint(connection, work, { keeps: false });
}
async function outsideTransaction(connection, work) {
  await connection.script(applySettings(connection, "session"));
  const forget = () => connection.script(forgetSettings);
  return runThenEnd(work, forget, forget);
}
async function resetSession(connection) {
  const { rows } = await connection.query(
    "select current_setting('lock_timeout'), current_setting('transaction_timeout', true)"
  );
  const [lockWait, timeout] = rows[0] ?? [];
  const kept = [`set local lock_timeout = ${literal(lockWait ?? "0")}`, ...timeout === "0" ? [liftTimeouts] : []];
  await connection.script([...forgetSettings, "discard temp", ...applySettings(connection, "transaction"), ...kept]);
}
var forgetSettings = ["reset all", "reset role"];
function applySettings({ settings = {} }, scope) {
  return Object.entries(settings).map(
    ([name, value]) => `select pg_catalog.set_config(${literal(name)}, ${literal(value)}, ${scope === "transaction"})`
  );
}
var savepoints = 0;
async function afterSavepoint(connection, work, { keeps }) {
  const name = `slim_ci_${++savepoints}`;
  await connection.defer([`savepoint ${name}`]);
  const release = () => connection.defer([`release ${name}`]);
  const undo = () => connection.defer([`rollback to ${name}`, `release ${name}`]);
  return runThenEnd(work, keeps ? release : undo, undo);
}
async function runThenEnd(work, onSuccess, onFailure) {
  let result;
  try {
    result = await work();
  } catch (error) {
    await onFailure().catch(() => {
    });
    throw error;
  }
  await onSuccess();
  return result;
}

// src/postgres/attributes.ts
var grantFields = `case acl.grantee when 0 then 'public' else quote_ident(pg_get_userbyid(acl.grantee)) end as grantee,
  acl.privilege_type as privilege, acl.is_grantable as grantable`;
var policyConditions = `concat(' using (' || pg_get_expr(p.polqual, p.polrelid) || ')',
  ' with check (' || pg_get_expr(p.polwithcheck, p.polrelid) || ')')`;
var list = (query) => `(select coalesce(json_agg(item), '[]') from (${query}) item)`;
var attributesSql = `
  select ${relationFields}, quote_ident(pg_get_userbyid(c.relowner)) as owner,
    pg_get_userbyid(c.relowner) = current_user as "ownedByUs",
    array(select attname from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
    coalesce(c.reloptions, '{}') as options,
    c.relrowsecurity as "rowSecurity", c.relforcerowsecurity as "forcedRowSecurity", c.relispopulated as populated,
    ${list(`select ${grantFields}, granted.column
            from (select null::name as column, c.relacl as entries
                  union all select attname, attacl from pg_attribute where attrelid = c.oid and not attisdropped) granted,
                 aclexplode(granted.entries) acl
            where acl.grantee <> c.relowner`)} as grants,
    ${list(`select p.polname as name, ${policyConditions} as conditions,
              concat('as ', case when p.polpermissive then 'permissive' else 'restrictive' end, ' for ',
                case p.polcmd when 'r' then 'select' when 'a' then 'insert' when 'w' then 'update'
                              when 'd' then 'delete' else 'all' end, ' to ',
                (select string_agg(case r when 0 then 'public' else quote_ident(pg_get_userbyid(r)) end, ', ')
                 from unnest(p.polroles) r)) as scope,
              array(select distinct refobjid::text from pg_depend
                    where classid = 'pg_policy'::regclass and objid = p.oid and refclassid = 'pg_class'::regclass) as reads
            from pg_policy p where p.polrelid = c.oid`)} as policies,
    ${list(`select a.attname as column, d.description as text
            from pg_description d left join pg_attribute a on a.attrelid = d.objoid and a.attnum = d.objsubid
            where d.objoid = c.oid and d.classoid = 'pg_class'::regclass`)} as comments,
    array(select pg_get_indexdef(indexrelid) from pg_index where indrelid = c.oid) as indexes,
    array(select conname from pg_constraint where conrelid = c.oid and contype = 'f') as "foreignKeys",
    ${list(`select oid::text, relname as name from pg_class where oid in (
              select indexrelid from pg_index where indrelid = c.oid
              union all select objid from pg_depend
              where refobjid = c.oid and refclassid = 'pg_class'::regclass and classid = refclassid and deptype in ('a', 'i'))
            and relkind in ('i', 'I', 'S')`)} as parts,
    array(select 'trigger ' || tgname from pg_trigger where tgrelid = c.oid and not tgisinternal
          union all select 'rule ' || rulename from pg_rewrite where ev_class = c.oid and rulename <> '_RETURN'
          union all select 'publication ' || pubname
                    from pg_publication_rel r join pg_publication p on p.oid = r.prpubid where r.prrelid = c.oid
          union all select 'parent table ' || inhparent::regclass from pg_inherits where inhrelid = c.oid
          union all select 'child table ' || k.relname from pg_inherits join pg_class k on k.oid = inhrelid where inhparent = c.oid) as attachments
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.oid = any($1::oid[])
  order by n.nspname, c.relname`;
async function readAttributes(connection, oids) {
  if (oids.length === 0) return /* @__PURE__ */ new Map();
  const found = await selectQualified(connection, attributesSql, oids);
  return new Map(found.map((attributes) => [attributes.oid, attributes]));
}
async function selectQualified(connection, sql, oids) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await withRollback(connection, async () => {
        await connection.defer(["set local search_path = pg_catalog", "set local jit = off"]);
        return selectAll(connection, sql, [arrayOf(oids)]);
      });
    } catch (error) {
      if (!hasSqlState(error, sqlState.internalError) || attempt === 20) throw error;
    }
  }
}

// src/postgres/schemas.ts
var relationsPerTransaction = 200;
async function createMissingSchemas(connection, schemas) {
  const existing = await existingSchemas(connection, schemas);
  const missing = [...new Set(schemas)].filter((schema) => !existing.has(schema));
  await connection.script(missing.map((schema) => `create schema ${identifier(schema)}`));
  return missing;
}
async function closeSchemas(connection, schemas) {
  const grants = await selectAll(
    connection,
    `select nspname as schema, ${grantFields} from pg_namespace, aclexplode(nspacl) acl
     where nspname = any($1::name[]) and acl.grantee <> nspowner`,
    [arrayOf(schemas)]
  );
  await connection.script(
    grants.map(({ schema, grantee }) => `revoke all on schema ${identifier(schema)} from ${grantee}`)
  );
}
function outsideDependentsSql(schemas) {
  const names = literal(arrayOf(schemas));
  const dependents = (condition) => `lateral (select * from pg_depend where refclassid = held.classid and refobjid = held.objid and ${condition} offset 0) d`;
  return `with recursive held as (
       ${heldBySql(names)}
       union select d.classid, d.objid from held, ${dependents("deptype = 'i' and classid = 'pg_type'::regclass")})
     select distinct coalesce('view ' || r.ev_class::regclass, pg_describe_object(d.classid, d.objid, d.objsubid)) as description
     from held cross join ${dependents("deptype = 'n'")}
     left join pg_rewrite r on d.classid = 'pg_rewrite'::regclass and r.oid = d.objid and r.rulename = '_RETURN'
     where (pg_identify_object_as_address(d.classid, d.objid, d.objsubid)).object_names[1] <> all(${names}::text[])
     order by 1`;
}
async function dropSchemasInPart(connection, schemas) {
  const batch = await selectAll(
    connection,
    `select ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where ${isInSchemasSql("$1")} and c.relkind in ('r', 'p', 'v', 'm')
     order by c.oid desc limit ${relationsPerTransaction}`,
    [arrayOf(schemas)]
  );
  if (batch.length < relationsPerTransaction) {
    if (schemas.length > 0) await connection.script([`drop schema if exists ${identifiers(schemas)} cascade`]);
    return "gone";
  }
  await connection.script(batch.map((each) => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`));
  return "more";
}

export {
  systemColumns,
  kindKeyword,
  relationFields,
  selectAll,
  selectOne,
  arrayOf,
  findRelations,
  findRelation,
  relationsIn,
  columnListSql,
  columnsOf,
  existingSchemas,
  markSchema,
  markedSchemas,
  parseMark,
  begin,
  inTransaction,
  repeatUntilDone,
  withSavepoint,
  withRollback,
  outsideTransaction,
  resetSession,
  grantFields,
  readAttributes,
  selectQualified,
  createMissingSchemas,
  closeSchemas,
  outsideDependentsSql,
  dropSchemasInPart
};
