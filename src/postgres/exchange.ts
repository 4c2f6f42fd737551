// One round trip. Its statements share one Sync message, so the server skips all that follow a failure. With pg's own
// pipeline mode each has its own Sync, and a statement would run outside any transaction if its `begin` had failed.
import type pg from "pg";
import { ProjectError } from "../errors.ts";
import { bytesOf, describeLimit, limits } from "../limits.ts";
import type { Cell, QueryResult } from "./connection.ts";

/** Without `parameters` it is one of our own, whose rows nobody reads. */
export type Request = { readonly sql: string; readonly parameters?: readonly Cell[] };

/** After an `error`, `results` are those of the requests before the one that failed. */
export type Outcome = { readonly results: readonly QueryResult[]; readonly error?: Error | undefined };

/** About what a value takes in memory besides its text. */
const bytesPerValue = 24;

/** It may be several statements, which only the simple protocol takes. */
export function travelsAlone({ sql, parameters }: Request): boolean {
  return parameters === undefined && sql.includes(";");
}

type Wire = pg.Connection & { sendCopyFail(reason: string): void };

/** pg calls the `handle` methods with what the server says. */
export class Exchange implements pg.Submittable {
  readonly #requests: readonly Request[];
  readonly #cancel: () => Promise<void>;
  readonly #results: QueryResult[] = [];
  #columns: QueryResult["columns"] = [];
  #rows: Cell[][] = [];
  #bytes = 0;
  #tooLarge: Promise<ProjectError> | undefined;
  #end: (error?: Error) => void = () => {};

  /** A macro can select a whole table, so past a limit `cancel` stops the query on the server. */
  constructor(requests: readonly Request[], cancel: () => Promise<void>) {
    this.#requests = requests;
    this.#cancel = cancel;
  }

  async run(client: pg.Client): Promise<Outcome> {
    const error = await new Promise<Error | undefined>((resolve) => {
      this.#end = resolve;
      client.query(this);
    });
    return { results: this.#results, error: (await this.#tooLarge) ?? error };
  }

  submit(wire: pg.Connection): void {
    const alone = this.#requests.find(travelsAlone);
    if (alone) return void wire.query(alone.sql);
    wire.stream.cork();
    for (const { sql, parameters } of this.#requests) {
      wire.parse({ name: "", text: sql, types: [] }, true);
      wire.bind({ values: [...(parameters ?? [])] }, true);
      if (parameters) wire.describe({ type: "P" }, true);
      wire.execute({}, true);
    }
    // An open portal keeps its snapshot, and `create index concurrently` waits for every such transaction to end.
    wire.close({ type: "P", name: "" }, true);
    wire.sync();
    wire.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#columns = fields.map(({ name, dataTypeID }) => ({ name, typeOid: dataTypeID }));
  }

  handleDataRow({ fields }: { fields: Cell[] }): void {
    if (this.#tooLarge || !this.#requests[this.#results.length]?.parameters) return;
    for (const cell of fields) this.#bytes += bytesPerValue + (cell?.length ?? 0);
    const hasTooMany = this.#rows.push(fields) > limits.queryRows.most;
    if (!hasTooMany && this.#bytes <= bytesOf(limits.querySize)) return;
    const limit = describeLimit(hasTooMany ? limits.queryRows : limits.querySize);
    const hint = "Filter or aggregate in the query that the macro or hook runs.";
    // A cancel request that is still on its way would stop the next statement.
    this.#tooLarge = this.#cancel().then(
      () => new ProjectError(`A query's result passes the limit of ${limit}.`, { hint }),
    );
  }

  /** The tag is such as `INSERT 0 5` or `CREATE VIEW`. */
  handleCommandComplete({ text }: { text: string }): void {
    const [command = "", ...rest] = text.split(" ");
    this.#results.push({ columns: this.#columns, rows: this.#rows, command, rowCount: Number(rest.at(-1)) || 0 });
    [this.#columns, this.#rows, this.#bytes] = [[], [], 0];
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: "" });
  }

  /** While it waited for rows, the server passed over our Sync. */
  handleCopyInResponse(wire: Wire): void {
    wire.sendCopyFail("No source stream defined");
    if (!this.#requests.some(travelsAlone)) wire.sync();
  }

  handleCopyData(): void {}

  handleError(error: Error): void {
    this.#end(error);
  }

  handleReadyForQuery(): void {
    this.#end();
  }
}
