import { SetupError } from "../errors.ts";
import type { Connect, Connection } from "./connection.ts";

/** A cancel that reaches the server just before its query does is lost, so it is sent again. */
const cancelAgainMs = 500;

/** Opens connections as they are needed, and cancels their queries on the server when the run is stopped. */
export class Pool {
  readonly #connect: Connect;
  readonly #signal: AbortSignal;
  readonly #idle: Connection[] = [];
  readonly #querying = new Set<Connection>();
  readonly #onAbort = (): void => this.stop(new SetupError("Cancelled. What was not committed is rolled back."));
  #stopped: SetupError | undefined;
  #cancelling: NodeJS.Timeout | undefined;

  constructor(connect: Connect, signal: AbortSignal) {
    this.#connect = connect;
    this.#signal = signal;
    if (signal.aborted) this.#onAbort();
    signal.addEventListener("abort", this.#onAbort);
  }

  /** Lends a connection. Callers bound how many they hold at once. */
  use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    return this.useToCleanUp((connection) => work(this.#stoppable(connection)));
  }

  /** As `use`, for work that has to run after a stop too. */
  async useToCleanUp<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = this.#idle.pop() ?? (await this.#connect());
    let isReusable = false;
    try {
      const result = await work(connection);
      isReusable = this.#stopped === undefined;
      return result;
    } finally {
      // Closing ends whatever transaction was left open. A broken connection is never lent again, nor one that a
      // cancel may still be on its way to.
      if (isReusable) this.#idle.push(connection);
      else await connection.close();
    }
  }

  /** From now on every statement fails with `reason`, so that one cut short is not blamed on the project. */
  stop(reason: SetupError): void {
    if (this.#stopped) return;
    this.#stopped = reason;
    const cancel = (): void => {
      for (const connection of this.#querying) void connection.cancel();
    };
    cancel();
    this.#cancelling = setInterval(cancel, cancelAgainMs);
  }

  async close(): Promise<void> {
    clearInterval(this.#cancelling);
    this.#signal.removeEventListener("abort", this.#onAbort);
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }

  #stoppable(connection: Connection): Connection {
    const unlessStopped = async <Result>(send: () => Promise<Result>): Promise<Result> => {
      if (this.#stopped) throw this.#stopped;
      this.#querying.add(connection);
      try {
        return await send();
      } catch (error) {
        throw this.#stopped ?? error;
      } finally {
        this.#querying.delete(connection);
      }
    };
    return {
      settings: connection.settings ?? {},
      query: (sql, parameters) => unlessStopped(() => connection.query(sql, parameters)),
      script: (statements) => unlessStopped(() => connection.script(statements)),
      load: (destination, csv) => unlessStopped(() => connection.load(destination, csv)),
      cancel: () => connection.cancel(),
      close: () => connection.close(),
    };
  }
}
