import { ProjectError } from "../../../errors.ts";
import { selectOne } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { tokenize } from "../../../sql/tokens.ts";
import type { ForeignKey } from "../contract.ts";
import type { NodeBuild } from "../node-build.ts";

/** A foreign key puts triggers on the table that it references, so it is tried against an empty copy of that. */
export function verifyForeignKey(
  build: NodeBuild,
  table: RelationName,
  { columns, references }: ForeignKey,
): Promise<void> {
  const tokens = tokenize(references);
  const afterName = tokens.findIndex((token, index) => index % 2 === 1 && token.text !== ".");
  const texts = tokens.map(({ text }) => text);
  const [rest, parent] = [texts.splice(afterName === -1 ? texts.length : afterName).join(" "), texts.join("")];
  return withRollback(build.connection, async () => {
    await build.runQuery(`create temporary table slim_ci_parent (like ${parent} including indexes)`);
    await build.runQuery(
      `create temporary table slim_ci_child (like ${qualified(table)}, constraint tried foreign key (${columns}) references slim_ci_parent ${rest})`,
    );
    const { referenced } = await selectOne<{ referenced: string }>(
      build.connection,
      `select string_agg('parent.' || quote_ident(attname), ', ' order by array_position(confkey, attnum)) as referenced
       from pg_constraint join pg_attribute on attrelid = confrelid and attnum = any(confkey)
       where conname = 'tried' and connamespace = pg_my_temp_schema()`,
    );
    const own = columns
      .split(",")
      .map((column) => `child.${column.trim()}`)
      .join(", ");
    const { rows } = await build.runQuery(
      `select count(*) from ${qualified(table)} child
       where num_nulls(${own}) = 0 and not exists (select from ${parent} parent where (${referenced}) = (${own}))`,
    );
    const orphans = Number(rows[0]?.[0]);
    if (orphans === 0) return;
    throw new ProjectError(`The foreign key on (${columns}) fails: ${orphans} rows have no match in ${parent}.`, {
      hint: "Filter those rows out, or add what they refer to.",
    });
  });
}
