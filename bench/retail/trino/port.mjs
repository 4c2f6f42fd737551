// Puts the retail project, with any of its pull requests, into SQL that Trino takes. It knows only their idioms.
import * as fs from "node:fs";
import { join } from "node:path";

/** In Trino, a column of `using` belongs to neither table. Here each join is on a column of the first. */
function withoutUsing(sql) {
  return sql.replace(/join (\w+)\s+using \((\w+)\)/g, (_, table, column, at) => {
    const [, first] = [...sql.slice(0, at).matchAll(/\bfrom (\w+)\s/g)].at(-1);
    return `join ${table} on ${table}.${column} = ${first}.${column}`;
  });
}

const rewrites = [
  ["select product_id, products.", "select items.product_id, products."],
  ["count(distinct customer_id) as customers\nfrom", "count(distinct orders.customer_id) as customers\nfrom"],
  [/(\w+)::date/g, "cast($1 as date)"],
  // A quotient has no more decimal places than its operands.
  ["({{ cents }})::numeric", "cast({{ cents }} as decimal(14,2))"],
  [/\/ 1(0+)\.0\b/g, "/ 1$1.$1"],
  [/interval '([^']+) days'/g, "interval '$1' day"],
  [/extract\(epoch from (\S+) - (\S+)\)/g, "1e0 * date_diff('second', $2, $1)"],
  ["avg(ended_at - started_at)", "avg(date_diff('second', started_at, ended_at))"],
  ["isodow", "dow"],
  [
    /select distinct on \((\S+)\) (.+?)\s+(from .+?)\s+order by ([^)]+)/gs,
    "select * from (select $2, row_number() over (partition by $1 order by $4) as place $3) where place = 1",
  ],
  // dbt-trino appends by default, whatever the key.
  ["unique_key='payment_id'", "unique_key='payment_id', incremental_strategy='delete+insert'"],
];

/** Rewrites the project in this folder. */
export function portToTrino(dir) {
  const files = ["models", "macros"].flatMap((folder) =>
    fs.readdirSync(join(dir, folder), { recursive: true }).map((name) => join(dir, folder, name)),
  );
  for (const file of files.filter((name) => name.endsWith(".sql"))) {
    const sql = withoutUsing(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(
      file,
      rewrites.reduce((text, [old, ported]) => text.replaceAll(old, ported), sql),
    );
  }
}
