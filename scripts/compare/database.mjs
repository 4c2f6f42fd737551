// Describes every relation of a database, as lists of lines that compare as multisets.
import pg from "pg";

// Names that Postgres or dbt make up for indexes and constraints depend on the clock or on a temporary table's name.
const CATALOG = `
  select c.oid::regclass::text as name, c.relname,
    array[case c.relkind when 'v' then 'view' when 'm' then 'materialized view' else 'table' end] as kind,
    array[case c.relpersistence when 'u' then 'unlogged' else 'logged' end] as persistence,
    (select coalesce(json_agg(json_build_object(
        'name', attname, 'type', format_type(atttypid, atttypmod), 'required', attnotnull,
        'comment', col_description(attrelid, attnum)) order by attnum), '[]')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
    array(select regexp_replace(pg_get_indexdef(indexrelid), 'INDEX .* USING', 'INDEX USING')
      from pg_index where indrelid = c.oid) as indexes,
    array(select case when conname ~ '_(pkey|key|check|fkey)\\d*$' then '' else conname || ' ' end
        || pg_get_constraintdef(oid)
      from pg_constraint where conrelid = c.oid and contype <> 'n') as constraints,
    array(select privilege_type || ' to ' || grantee::regrole::text
      from aclexplode(c.relacl) where grantee <> c.relowner) as grants,
    obj_description(c.oid, 'pg_class') as comment
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm') and n.nspname !~ '^pg_' and n.nspname <> 'information_schema'`;

export async function describeDatabase(client, options) {
  const relations = new Map();
  for (const relation of (await client.query(CATALOG)).rows) {
    const { name, kind, persistence, columns, indexes, constraints, grants, comment } = relation;
    const comments = [{ name: "the relation", comment }, ...columns].filter((owner) => owner.comment !== null);
    relations.set(name, {
      kind,
      persistence,
      columns: columns.map(({ name, type, required }) => `${name} ${type}${required ? " not null" : ""}`),
      "order of columns": [columns.map(({ name }) => name).join(", ")],
      indexes,
      constraints,
      grants,
      comments: comments.map((owner) => `${owner.name}: ${JSON.stringify(owner.comment)}`),
      rows: await readRows(client, relation, options),
    });
  }
  return relations;
}

async function readRows(client, { name, relname, columns }, { ignore, started }) {
  const patterns = ignore.map((glob) => new RegExp(`^${glob.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`));
  const sorted = columns.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const cells = sorted.map((column) => {
    const value = pg.escapeIdentifier(column.name);
    if (patterns.some((pattern) => pattern.test(column.name) || pattern.test(`${relname}.${column.name}`))) {
      return `case when ${value} is not null then '<ignored>' end`;
    }
    if (!/^timestamp.*zone$/.test(column.type)) return `${value}::text`;
    const during = `between date_trunc('second', timestamptz '${started.toISOString()}') and now() + interval '1s'`;
    return `case when ${value} ${during} then '<now>' else ${value}::text end`;
  });
  try {
    const { rows } = await client.query({ text: `select ${cells.join(", ")} from ${name}`, rowMode: "array" });
    return rows.map((row) => row.map((cell, index) => `${sorted[index].name}=${JSON.stringify(cell)}`).join(" "));
  } catch (error) {
    // A view can be made and yet fail when read.
    if (!/^(22|55)/.test(error.code)) throw error;
    return [`unreadable: ${error.message}`];
  }
}
