import { SetupError } from "../errors.ts";
import type { Connect, Connection } from "./connection.ts";

/** Opens connections as they are needed, and cancels their queries on the server when the run is cancelled. */
export class Pool {
  readonly #connect: Connect;
  readonly #signal: AbortSignal;
  readonly #idle: Connection[] = [];
  readonly #busy = new Set<Connection>();
  readonly #cancelAll = (): void => {
    for (const connection of this.#busy) void connection.cancel();
  };

  constructor(connect: Connect, signal: AbortSignal) {
    this.#connect = connect;
    this.#signal = signal;
    signal.addEventListener("abort", this.#cancelAll);
  }

  /** Lends a connection. Callers bound how many they hold at once. */
  use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    return this.useToCleanUp((connection) => work(this.#stoppable(connection)));
  }

  /** As `use`, for work that has to run after a cancel too. */
  async useToCleanUp<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = this.#idle.pop() ?? (await this.#connect());
    this.#busy.add(connection);
    try {
      const result = await work(connection);
      this.#idle.push(connection);
      return result;
    } catch (error) {
      // Closing ends whatever transaction was left open, and a broken connection is never lent again.
      await connection.close();
      throw error;
    } finally {
      this.#busy.delete(connection);
    }
  }

  async close(): Promise<void> {
    this.#signal.removeEventListener("abort", this.#cancelAll);
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }

  /** After a cancel no statement starts, and one that was cut short is not blamed on the project. */
  #stoppable(connection: Connection): Connection {
    const unlessCancelled = async <Result>(send: () => Promise<Result>): Promise<Result> => {
      if (this.#signal.aborted) throw cancelled();
      return send().catch((error) => {
        throw this.#signal.aborted ? cancelled() : error;
      });
    };
    return {
      settings: connection.settings ?? {},
      query: (sql, parameters) => unlessCancelled(() => connection.query(sql, parameters)),
      script: (statements) => unlessCancelled(() => connection.script(statements)),
      load: (destination, csv) => unlessCancelled(() => connection.load(destination, csv)),
      cancel: () => connection.cancel(),
      close: () => connection.close(),
    };
  }
}

function cancelled(): SetupError {
  return new SetupError("Cancelled. What was not committed is rolled back.");
}
