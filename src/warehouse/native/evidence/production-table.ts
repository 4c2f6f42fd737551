import { type Column, columnsOf, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { keepIndexNames, storedColumns } from "../../../postgres/copy-table.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { number } from "./version.ts";

/** The table that the merge will run against, as far as this role can see it. */
export type ProductionTable = RelationName & {
  readonly columns: readonly Column[];
  readonly isReadable: boolean;
  /** Why a copy cannot hold all of its rows. */
  readonly partial: string | undefined;
  /** What picks the rows of a copy. */
  readonly slice: string;
  readonly drawsOnSequence: boolean;
};

type Facts = { readable: boolean; filtered: boolean; sequence: boolean; estimate: number; pages: number };

/** A slice is this part of the limit, since it is run on only to see that the run works. */
const sliceOfLimit = 0.1;

/** Undefined unless production has a table of this name. */
export async function findProductionTable(
  connection: Connection,
  name: RelationName,
  maxRows: number,
): Promise<ProductionTable | undefined> {
  const [facts] = await selectAll<Facts>(
    connection,
    `select has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select') as readable,
       row_security_active(c.oid) as filtered, c.reltuples as estimate,
       pg_relation_size(c.oid) / current_setting('block_size')::int as pages,
       exists (select from pg_attrdef where adrelid = c.oid and pg_get_expr(adbin, adrelid) like '%nextval(%') as sequence
     from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where n.nspname = $1 and c.relname = $2 and c.relkind in ('r', 'p')`,
    [name.schema, name.name],
  );
  if (!facts) return undefined;
  const table = {
    ...name,
    columns: await columnsOf(connection, name),
    isReadable: facts.readable,
    drawsOnSequence: facts.sequence,
  };
  if (!facts.readable) return { ...table, partial: "this role cannot read production's table", slice: "" };

  const sliceRows = Math.ceil(maxRows * sliceOfLimit);
  if (await hasMoreRows(connection, name, facts, maxRows)) {
    // The last pages hold the newest rows, which an incremental filter measures from.
    const firstPage = Math.max(0, Math.floor(facts.pages * (1 - sliceRows / Math.max(facts.estimate, maxRows))));
    const slice = `where ctid >= '(${firstPage},0)' order by ctid desc limit ${sliceRows}`;
    return {
      ...table,
      partial: `production's table has over ${number(maxRows)} rows (--max-rows), so only a slice of up to ${number(sliceRows)} was run on`,
      slice,
    };
  }
  return {
    ...table,
    partial: facts.filtered ? "row security hides some of production's rows from this role" : undefined,
    slice: "",
  };
}

/** With its constraints and indexes, which can make a run fail too. Gives the copy's name. */
export async function copyProduction(
  connection: Connection,
  table: ProductionTable,
  to: RelationName,
): Promise<RelationName> {
  const columns = await storedColumns(connection, table);
  // A default that draws on production's sequence would advance it, and no rollback undoes that.
  const like = `like ${qualified(table)} including all${table.drawsOnSequence ? " excluding defaults" : ""}`;
  await connection.script([
    `create ${to.schema === "pg_temp" ? "temporary" : "unlogged"} table ${qualified(to)} (${like})`,
    `insert into ${qualified(to)} (${columns}) overriding system value select ${columns} from ${qualified(table)} ${table.slice}`,
    `analyze ${qualified(to)}`,
  ]);
  await keepIndexNames(connection, table, to);
  if (to.schema !== "pg_temp") return to;
  // A macro that asks the catalog about `this` needs the schema's real name.
  const { rows } = await connection.query("select nspname from pg_namespace where oid = pg_my_temp_schema()");
  return { schema: rows[0]?.[0] ?? to.schema, name: to.name };
}

async function hasMoreRows(
  connection: Connection,
  table: RelationName,
  { estimate }: Facts,
  limit: number,
): Promise<boolean> {
  if (estimate > 2 * limit) return true;
  const { rows } = await connection.query(`select from ${qualified(table)} offset ${limit} limit 1`);
  return rows.length > 0;
}
