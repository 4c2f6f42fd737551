import { SetupError } from "../errors.ts";
import type { Connect, Connection } from "./connection.ts";
import { sqlState } from "./errors.ts";

/** A cancel that reaches the server just before its query does is lost, so it is sent again. */
const cancelAgainMs = 500;

const stayOpen = `select pg_catalog.set_config('idle_session_timeout', '0', false)
  where current_setting('idle_session_timeout', true) <> '0'`;

/** Opens connections as they are needed, and cancels their queries on the server when the run is stopped. */
export class Pool {
  readonly #connect: Connect;
  readonly #signal: AbortSignal;
  readonly #idle: Connection[] = [];
  readonly #querying = new Set<Connection>();
  readonly #onAbort = (): void => this.stop(new SetupError("Cancelled. What was not committed is rolled back."));
  readonly #waiting: (() => void)[] = [];
  #size = 0;
  #limit: number;
  #stopped: SetupError | undefined;
  #cancelling: NodeJS.Timeout | undefined;

  constructor(connect: Connect, signal: AbortSignal, limit = Infinity) {
    this.#limit = limit;
    this.#connect = connect;
    this.#signal = signal;
    if (signal.aborted) this.#onAbort();
    signal.addEventListener("abort", this.#onAbort);
  }

  /** Lends a connection. Callers bound how many they hold at once, and wait their turn if the server has no more. */
  use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    return this.useToCleanUp((connection) => work(this.#stoppable(connection)));
  }

  /** As `use`, for work that has to run after a stop too. */
  async useToCleanUp<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = await this.#borrow();
    let isReusable = false;
    try {
      const result = await work(connection);
      isReusable = true;
      return result;
    } finally {
      await this.#giveBack(connection, isReusable);
    }
  }

  /** As `use`, for a connection that is held across calls. */
  async take(): Promise<{ connection: Connection; giveBack(isReusable: boolean): Promise<void> }> {
    const connection = await this.#borrow();
    return {
      connection: this.#stoppable(connection),
      giveBack: (isReusable) => this.#giveBack(connection, isReusable),
    };
  }

  /** False once the server has refused a connection. */
  get hasNoLimit(): boolean {
    return this.#limit === Infinity;
  }

  /** Whether there is a connection to be had without waiting for one that is lent. */
  async canLendAnother(): Promise<boolean> {
    const connection = this.#idle.pop() ?? (await this.#open());
    if (connection) await this.#giveBack(connection, true);
    return connection !== undefined;
  }

  async #borrow(): Promise<Connection> {
    for (;;) {
      const connection = this.#idle.pop() ?? (await this.#open()) ?? this.#idle.pop();
      if (connection) return connection;
      await new Promise<void>((resume) => this.#waiting.push(resume));
    }
  }

  /** Undefined at the server's or the role's limit, which then becomes ours. */
  async #open(): Promise<Connection | undefined> {
    if (this.#size >= this.#limit) return undefined;
    this.#size++;
    try {
      return await this.#connect();
    } catch (error) {
      const isAtLimit = ((error as Error).cause as { code?: string } | undefined)?.code === sqlState.tooManyConnections;
      if (--this.#size > 0 && isAtLimit) this.#limit = this.#size;
      else {
        this.#waiting.shift()?.();
        throw error;
      }
      return undefined;
    }
  }

  /** Closing ends whatever transaction was left open. A connection that a cancel may be on its way to is not lent again. */
  async #giveBack(connection: Connection, isReusable: boolean): Promise<void> {
    // The only connection that there is may hold the deploy's lock, which another session would lack.
    if (this.#limit > 1) connection.rest?.();
    else if (isReusable) await connection.script([stayOpen]).catch(() => {});
    if (isReusable && !this.#stopped) this.#idle.push(connection);
    else await connection.close().finally(() => this.#size--);
    this.#waiting.shift()?.();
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
      needsLogged: connection.needsLogged ?? false,
      query: (sql, parameters) => unlessStopped(() => connection.query(sql, parameters)),
      script: (statements) => unlessStopped(() => connection.script(statements)),
      defer: (statements) => unlessStopped(() => connection.defer(statements)),
      load: (destination, csv) => unlessStopped(() => connection.load(destination, csv)),
      cancel: () => connection.cancel(),
      close: () => connection.close(),
    };
  }
}
