// The rows behind a finding are mostly in work that a check undoes. The first of them wait in memory, and are then
// written to a schema of their own, where a short query shows them after the check. They go nowhere else.

import { mostKept } from "../../../evidence/compare/sample-rows.ts";
import { arrayOf, systemColumns } from "../../../postgres/catalog.ts";
import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { type BranchMark, markSchema } from "../../../postgres/marks.ts";
import { fitName, identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { createDisposable } from "../../../postgres/unlogged.ts";
import { nodeName, withCommas } from "../../../report/wording.ts";
import { branchSchema } from "../../branch-layout.ts";
import type { KeepRows } from "../execution.ts";
import type { Reviewers } from "./reviewers.ts";

export type Kept = { readonly node: string; readonly topic: string; readonly result: QueryResult };

export class KeptRows {
  readonly schema: string;
  readonly #mark: BranchMark;
  readonly #reviewers: Reviewers | undefined;
  readonly #kept: (Kept & { readonly table: RelationName })[] = [];
  readonly #queries = new Map<string, Record<string, string>>();

  constructor(mark: BranchMark, reviewers: Reviewers | undefined) {
    this.#reviewers = reviewers;
    this.#mark = mark;
    this.schema = fitName(branchSchema(mark), "__rows");
  }

  get tables(): readonly { readonly node: string; readonly table: RelationName }[] {
    return this.#kept;
  }

  /** A finding stands without its rows, so a query that fails is passed over. */
  readonly keep: KeepRows = async (connection, node, topic, sql) => {
    const result = await withRollback(connection, async () => {
      const found = await connection.query(`select * from (\n${sql}\n) slim_ci_rows limit ${mostKept}`);
      await this.#reviewers?.watch(connection, node);
      return found;
    }).catch(ignoreFault);
    return result?.rows.length ? this.add({ node, topic, result }) : undefined;
  };

  /** Gives the query that will show them. */
  add({ node, topic, result }: Kept): string {
    const taken = this.#kept.map(({ table }) => table.name);
    const table = { schema: this.schema, name: freeName(`${nodeName(node)}_${topic.replace(/\W.*/, "")}`, taken) };
    this.#kept.push({ node, topic, table, result });
    const isCut = result.rows.length === mostKept;
    const query = `select * from ${qualified(table)};${isCut ? ` -- the first ${withCommas(mostKept)} rows` : ""}`;
    this.#queries.set(node, { ...this.#queries.get(node), [topic]: query });
    return query;
  }

  of(node: string): Kept[] {
    return this.#kept.filter((each) => each.node === node);
  }

  /** By topic. */
  queriesOf(node: string): Readonly<Record<string, string>> {
    return this.#queries.get(node) ?? {};
  }

  async write(connection: Connection): Promise<void> {
    if (this.#kept.length === 0) return;
    const ended = { ...this.#mark, run: undefined };
    await connection.script([`create schema ${identifier(this.schema)}`, markSchema(this.schema, ended)]);
    const oids = new Set(this.#kept.flatMap(({ result }) => result.columns.map(({ typeOid }) => String(typeOid))));
    // Any other type is kept as text: a column of it would stop its owner from dropping it.
    const { rows } = await connection.query(
      `select oid, format_type(oid, -1) from pg_type
       where oid = any($1::oid[]) and typnamespace = 'pg_catalog'::regnamespace and typtype <> 'p' and typname !~ '^_?(reg|pg_)'`,
      [arrayOf([...oids])],
    );
    const types = new Map(rows.map(([oid, name]) => [Number(oid), name]));
    for (const { table, result } of this.#kept) {
      const names: string[] = [];
      const values = result.columns.map(({ name, typeOid }, at) => {
        names.push(freeName(name, names));
        return `(cells ->> ${at})::${types.get(typeOid) ?? "text"} as ${identifier(names[at] as string)}`;
      });
      await connection.query(
        `${createDisposable(connection, table)} as select ${values.join(", ")} from json_array_elements($1) cells`,
        [JSON.stringify(result.rows)],
      );
    }
  }
}

function freeName(wanted: string, taken: readonly string[]): string {
  for (let count = 1; ; count++) {
    const name = fitName(wanted, count === 1 ? "" : `_${count}`);
    if (!taken.includes(name) && !systemColumns.includes(name)) return name;
  }
}
