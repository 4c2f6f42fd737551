// Evidence through the user's dbt, in scratch schemas that go when the check ends.
import type { Column } from "../../evidence/dialect.ts";
import { refusedAsWrite } from "../../evidence/read-view.ts";
import type { ReadFault, Table, Workbench } from "../../evidence/workbench.ts";
import { hasRelation } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { literal, qualified, type RelationName } from "../../postgres/names.ts";
import type { Failure } from "../../report/reason.ts";
import { cached } from "../../shape.ts";
import { type FirstRow, planMayWrite } from "../postgres-planner.ts";
import type { Schema } from "../warehouse.ts";
import { type Adapter, executing, relationAt } from "./adapter.ts";
import { copying, renaming } from "./copy-table.ts";
import { type Described, describe } from "./describe.ts";
import { dialectOf } from "./dialects/index.ts";
import type { DbtDialect } from "./dialects/spelling.ts";
import { QueryFailed } from "./failures.ts";
import { inputSchema, isScratch } from "./layout.ts";
import { beside, type Place, placeOf } from "./places.ts";
import { trialConfig } from "./trial-node.ts";

const creating = executing(`create_table_as(false, ${relationAt("item.place")}, item.select)`);

/** In the first scratch schema, or without one in the main schema. Undefined if no node shows how to write its name. */
export async function openWorkbench(
  adapter: Adapter,
  schemas: readonly Schema[],
  nodes: readonly Node[],
): Promise<DbtWorkbench | undefined> {
  const { database, schema } = schemas.find(isScratch) ?? (schemas[0] as Schema);
  const like = nodes.find((node) => node.database === database && hasRelation(node));
  return like && new DbtWorkbench(adapter, await dialectOf(adapter), beside(placeOf(like), schema, "slim_ci"));
}

export class DbtWorkbench implements Workbench {
  readonly adapter: Adapter;
  readonly dialect: DbtDialect;
  readonly can: Workbench["can"];
  /** Set where `explain` gives Postgres's plans. */
  readonly planner: FirstRow | undefined;
  /** A place in the scratch schema, at which nothing is built. */
  readonly nowhere: Place;
  /** Set once a trial has failed, and may have left relations behind. */
  hasLeftovers = false;
  /** What drops each relation that the open scopes have made. */
  readonly #drops: string[] = [];
  readonly #isComparable = new Map<string, Promise<boolean>>();
  #named = 0;

  constructor(adapter: Adapter, dialect: DbtDialect, nowhere: Place) {
    this.adapter = adapter;
    this.dialect = dialect;
    this.can = { moveClock: dialect.clock !== undefined, oneSnapshot: false };
    this.planner = adapter.isPostgres ? (sql) => adapter.firstRow(sql) : undefined;
    this.nowhere = nowhere;
  }

  async numbers(select: string): Promise<number[]> {
    return (await this.#read(select)).map((cell) => Number(cell ?? Number.NaN));
  }

  async tryReading(select: string): Promise<ReadFault | undefined> {
    try {
      await this.#read(select);
      return undefined;
    } catch (error) {
      this.failureOf(error);
      return { error, code: this.adapter.isPostgres ? await this.#sqlStateOf(select) : undefined };
    }
  }

  async mayWrite({ sql }: Pick<Table, "sql">): Promise<boolean> {
    return this.adapter.isPostgres && planMayWrite((each) => this.#read(each), `select * from ${sql} t`);
  }

  /** Whether Postgres refuses to run the query read-only. Any other fault is left for its build to show. */
  async wouldWrite(query: string): Promise<boolean> {
    const sql = `(\n${query}\n)`;
    const mayWrite = await this.mayWrite({ sql }).catch((error) => Boolean(this.failureOf(error)));
    return mayWrite && (await this.#sqlStateOf(`select count(t.*) from ${sql} t`)) === refusedAsWrite;
  }

  async create(select: string): Promise<Table> {
    const place = this.newPlace();
    await this.createAt([{ place, select }]);
    return this.tableAt(place);
  }

  async createAt(tables: readonly { place: Place; select: string }[], config = this.scratchConfig): Promise<void> {
    await this.adapter.ask(creating, [...tables], config);
  }

  /** A copy that the node can run on. One that replaces partitions needs the table to have them. */
  async copyFor(node: Node, { sql, relation }: Table): Promise<Table> {
    const place = this.newPlace();
    const { name, schema, database } = place;
    const config = { ...trialConfig(node, this.adapter.type), ...this.scratchConfig, sql_header: null };
    const item = { from: { sql: (relation as Place).sql, rows: sql }, to: place };
    await this.adapter.ask(copying(config), [item], config, { name, alias: name, schema, database });
    return this.tableAt(place);
  }

  /** Within one schema. */
  async rename(from: Place, to: Place): Promise<void> {
    await this.adapter.ask(renaming(this.adapter.type), [{ from, to }]);
  }

  /** Nobody would miss these tables after a crash, which saves Postgres writing them twice. */
  get scratchConfig(): { unlogged?: true } {
    return this.adapter.isPostgres ? { unlogged: true } : {};
  }

  async definitionOf({ relation }: Table): ReturnType<Workbench["definitionOf"]> {
    if (!this.adapter.isPostgres) return undefined;
    const view = literal((relation as Place).sql);
    // With no search path, every table in it is named with its schema.
    const [query] = await this.adapter.firstRow(`set local search_path = ''; select pg_get_viewdef(${view}::regclass)`);
    const find = (source: RelationName): Promise<Table> =>
      this.tableAt({ ...this.nowhere, ...source, sql: qualified(source), rows: qualified(source) });
    return query ? { query, find } : undefined;
  }

  async scoped<Result>(work: () => Promise<Result>): Promise<Result> {
    const start = this.#drops.length;
    try {
      return await work();
    } finally {
      // What is left goes with the schema.
      await this.adapter.execute(this.#drops.splice(start).reverse()).catch(() => {});
    }
  }

  failureOf(error: unknown): Failure {
    if (!(error instanceof QueryFailed)) throw error;
    return { message: error.message };
  }

  /** For a relation that lasts as long as the present scope. Only an input has a `name`. */
  newPlace(kind: "table" | "view" = "table", name?: Pick<Place, "name" | "quoting">): Place {
    const place = beside(
      this.nowhere,
      name ? inputSchema(this.nowhere.schema) : this.nowhere.schema,
      name?.name ?? `slim_ci_${++this.#named}`,
      name?.quoting.identifier ? this.dialect.quote : name && String,
    );
    this.#drops.push(`drop ${kind} if exists ${place.sql}`);
    return place;
  }

  async find(place: Place, options?: { looksUp: boolean }): Promise<Described | undefined> {
    const table = await describe(this.adapter, place, this.dialect, options);
    if (!table || this.adapter.isPostgres) return table;
    const columns: Column[] = [];
    for (const column of table.columns) columns.push({ ...column, isOpaque: !(await this.#canCompare(table, column)) });
    return { ...table, columns };
  }

  async tableAt(place: Place): Promise<Table> {
    const table = await this.find(place, { looksUp: false });
    if (!table?.columns.length) throw new QueryFailed("dbt lists no columns for a relation.");
    return table;
  }

  /** dbt commits a query, and with it whatever a function in a view has written. */
  #read(sql: string): Promise<(string | null)[]> {
    return this.adapter.firstRow(this.adapter.isPostgres ? `set local transaction_read_only = on; ${sql}` : sql);
  }

  /** dbt passes on only the words of an error, so the query runs once more where its code can be caught. */
  async #sqlStateOf(select: string): Promise<string> {
    const keep = (code: string): string => `perform set_config('slim_ci.sqlstate', ${code}, true);`;
    const block = `begin execute ${literal(select)}; ${keep("'00000'")} exception when others then ${keep("sqlstate")} end`;
    const [code] = await this.#read(`do ${literal(block)}; select 'code ' || current_setting('slim_ci.sqlstate')`);
    // Without a word before it, dbt may take it for a number.
    return code?.slice(-5) ?? "";
  }

  /** Each type is tried once, on no rows. */
  async #canCompare({ sql }: Table, column: Column): Promise<boolean> {
    const value = this.dialect.asText(this.dialect.comparable(column.sql, column));
    const attempt = (): Promise<boolean> =>
      this.numbers(`select count(distinct ${value}) from ${sql} t where 1 = 0`).then(
        () => true,
        (error) => !this.failureOf(error),
      );
    return column.family !== "other" || cached(this.#isComparable, column.type, attempt);
  }
}
