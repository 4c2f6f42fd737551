import { createConnection } from "node:net";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { KnownError, SetupError } from "../errors.ts";
import { retry } from "../http/retry.ts";
import type { Cell, Connection, ConnectionSettings, QueryResult } from "./connection.ts";
import { DatabaseError } from "./errors.ts";
import { Exchange, type Outcome, type Request, travelsAlone } from "./exchange.ts";
import { watchLogin } from "./login.ts";
import { Outbox } from "./outbox.ts";
import { tlsAttempts } from "./tls.ts";
import { needsLoggedSql } from "./unlogged.ts";

const defaultConnectTimeoutSeconds = 10;
const cancelTimeoutMs = 3_000;
const cancelRequestCode = 80_877_102;
const invalidAuthorization = "28000";
const lockSetting = "max_locks_per_transaction";
const idleSessionTimeout = "57P05";
const asText = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;

/** The server went away or ran out of something: no fault of the statement. */
const serverTrouble = /^(08(?!P01)|53[123]00|57P|25P03)/;

/** The clients whose connection has ended without our asking. */
const lost = new WeakSet<pg.Client>();

/** What a server of each kind answers with true. */
const kindTests = {
  "read-write": "not current_setting('transaction_read_only')::boolean",
  "read-only": "current_setting('transaction_read_only')::boolean",
  primary: "not pg_is_in_recovery()",
  standby: "pg_is_in_recovery()",
};

export async function connectPostgres(settings: ConnectionSettings): Promise<Connection> {
  const client = await openWithRetries(settings);
  return new PgConnection(client, settings, await askServer(client));
}

function openWithRetries(settings: ConnectionSettings): Promise<pg.Client> {
  return retry(() => openFirstServer(settings), {
    attempts: (settings.retries ?? 1) + 1,
    isTransient,
    // dbt waits 0, 1, 4, 9... seconds, so that a few retries outlast a restart.
    pauseMs: (attempt) => Math.max(250, (attempt - 1) ** 2 * 1000),
  }).catch((error) => Promise.reject(error instanceof KnownError ? error : cannotConnect(settings, error)));
}

async function openFirstServer(settings: ConnectionSettings): Promise<pg.Client> {
  const { otherServers = [], sessionKind = "any" } = settings;
  let clearestError: unknown;
  for (const kind of sessionKind === "prefer-standby" ? (["standby", "any"] as const) : [sessionKind]) {
    for (const server of [settings, ...otherServers]) {
      try {
        const client = await open({ ...settings, ...server });
        if (kind === "any" || (await client.query(`select ${kindTests[kind]} as fits`)).rows[0].fits === "t")
          return client;
        await client.end();
        throw new Error(`the server is not ${kind}, as target_session_attrs asks`);
      } catch (error) {
        if (!(clearestError instanceof pg.DatabaseError)) clearestError = error;
      }
    }
  }
  throw clearestError;
}

async function open(settings: ConnectionSettings): Promise<pg.Client> {
  let clearestError: unknown;
  const timeoutMs = (settings.connectTimeoutSeconds ?? defaultConnectTimeoutSeconds) * 1000;
  for (const ssl of tlsAttempts(settings)) {
    // Set before pg's own timer, so it has fired when that one does.
    const timeout = timeoutMs > 0 ? AbortSignal.timeout(timeoutMs) : undefined;
    let askedForPassword = false;
    const client: pg.Client = new pg.Client({
      host: settings.address ?? settings.host,
      port: settings.port,
      user: settings.user,
      // As a function, so that pg takes no password from this process's environment.
      password() {
        login.checkRequest();
        askedForPassword = true;
        return settings.password ?? "";
      },
      database: settings.database,
      options: settings.options,
      ssl,
      sslnegotiation: ssl ? settings.sslnegotiation : "postgres",
      enableChannelBinding: Boolean(ssl) && (settings.channelBinding ?? "disable") !== "disable",
      application_name: settings.applicationName ?? "slim-ci",
      connectionTimeoutMillis: timeoutMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: (settings.keepalivesIdleSeconds || 60) * 1000,
      types: asText,
    });
    const login = watchLogin(client, settings);
    // A dropped connection also fails the query that meets it, which is where it is reported.
    client.on("error", () => lost.add(client));
    try {
      await client.connect();
      login.checkOutcome();
      return client;
    } catch (error) {
      client.end().catch(() => {});
      // pg gives no code to its own failures: a timeout, or a password exchange that it gave up.
      const failure = error as NodeJS.ErrnoException;
      if (timeout?.aborted) failure.code ??= "ETIMEDOUT";
      if (askedForPassword) failure.code ??= invalidAuthorization;
      if (isTransient(error)) throw error;
      // What the server said outranks "does not support SSL", and a wrong password outranks a refused way in.
      if (!(clearestError instanceof pg.DatabaseError) || (error as pg.DatabaseError).code === "28P01")
        clearestError = error;
    }
  }
  throw clearestError;
}

type ServerTraits = { readonly settings: Record<string, string>; readonly needsLogged: boolean };

/** The setting makes the server stop the query of a killed client, and so free its locks. Not every server has it. */
function askServer(client: pg.Client): Promise<ServerTraits> {
  const [name, interval] = ["client_connection_check_interval", "1s"];
  return client.query(`select set_config($1, $2, true), ${needsLoggedSql} as needs_logged`, [name, interval]).then(
    ({ rows }) => ({ settings: { [name]: interval }, needsLogged: rows[0].needs_logged === "t" }),
    () => ({ settings: {}, needsLogged: false }),
  );
}

function isTransient(error: unknown): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  return /^(ECONNREFUSED|ETIMEDOUT|EAI_AGAIN|57P03|57014|53300)$/.test(code);
}

function cannotConnect(settings: ConnectionSettings, error: NodeJS.ErrnoException): SetupError {
  const { user, database, otherServers = [] } = settings;
  const servers = [settings, ...otherServers].map(({ host, port }) => `${host}:${port}`).join(" or ");
  const refusedLogin = error.code?.startsWith("28");
  return new SetupError(
    `Cannot connect to database '${database}' at ${servers} as '${user}': ${error.message || error.code}`,
    {
      hint: refusedLogin
        ? "Check the user and password of this target."
        : "Check this target's host, port, database and sslmode, and that this machine can reach the server.",
      cause: error,
    },
  );
}

class PgConnection implements Connection {
  readonly settings: Readonly<Record<string, string>>;
  readonly needsLogged: boolean;
  readonly #login: ConnectionSettings;
  #client: pg.Client;
  #isResting = false;
  readonly #outbox = new Outbox((requests) => this.#exchange(requests));

  constructor(client: pg.Client, login: ConnectionSettings, server: ServerTraits) {
    const { role, searchPath } = login;
    this.#login = login;
    this.#client = client;
    this.needsLogged = server.needsLogged;
    this.settings = { ...server.settings, ...(role && { role }), ...(searchPath && { search_path: searchPath }) };
  }

  query(sql: string, parameters: readonly Cell[] = []): Promise<QueryResult> {
    return this.#outbox.send([{ sql, parameters }]);
  }

  async script(statements: readonly string[]): Promise<void> {
    if (statements.length > 0) await this.#outbox.send(requestsOf(statements));
  }

  async defer(statements: readonly string[]): Promise<void> {
    if (statements.length > 0) await this.#outbox.defer(requestsOf(statements));
  }

  async load(destination: string, csv: AsyncIterable<string>): Promise<number> {
    // COPY goes past the outbox, so what is deferred has to be through.
    await this.script(["select"]);
    const copy = this.#client.query(copyFrom(`copy ${destination} from stdin (format csv)`));
    await pipeline(csv, copy).catch((error) => {
      throw error instanceof pg.DatabaseError ? explained(error) : error;
    });
    return copy.rowCount;
  }

  rest(): void {
    this.#isResting = true;
  }

  async #exchange(requests: readonly Request[]): Promise<Outcome> {
    const send = (): Promise<Outcome> => new Exchange(requests, () => this.cancel()).run(this.#client);
    const wasResting = this.#isResting;
    this.#isResting = false;
    const { results, error } = await (wasResting ? this.#wake(send) : send()).catch(
      (error): Outcome => ({ results: [], error }),
    );
    return { results, error: error && explained(error, (requests[results.length] ?? requests.at(-1))?.sql) };
  }

  /** Replaces a session that was closed while it rested. A statement is sent again only if it cannot have run. */
  async #wake(send: () => Promise<Outcome>): Promise<Outcome> {
    if (!lost.has(this.#client)) {
      const outcome = await send();
      if ((outcome.error as pg.DatabaseError | undefined)?.code !== idleSessionTimeout) return outcome;
    }
    await this.#client.end();
    this.#client = await openWithRetries(this.#login);
    return send();
  }

  /** Sends the protocol's cancel request, which needs no login and which poolers pass on. */
  cancel(): Promise<void> {
    const { host, port, processID, secretKey } = this.#client as pg.Client & { processID: number; secretKey: number };
    const request = Buffer.alloc(16);
    for (const [index, field] of [request.length, cancelRequestCode, processID, secretKey].entries()) {
      request.writeInt32BE(field, index * 4);
    }
    return new Promise((resolve) => {
      const socket = createConnection(host.startsWith("/") ? { path: `${host}/.s.PGSQL.${port}` } : { host, port });
      socket.setTimeout(cancelTimeoutMs, () => socket.destroy());
      socket.on("error", () => {}).on("close", () => resolve());
      socket.resume().write(request);
    });
  }

  close(): Promise<void> {
    return this.#client.end();
  }
}

function requestsOf(statements: readonly string[]): Request[] {
  const requests = statements.map((sql) => ({ sql }));
  return requests.some(travelsAlone) ? [{ sql: statements.join(";\n") }] : requests;
}

function explained(error: Error, sql?: string): Error {
  if (error instanceof KnownError) return error;
  if (error instanceof pg.DatabaseError && error.code === "53200" && error.hint?.includes(lockSetting)) {
    return new SetupError("Postgres has no room for the locks on this many relations in one transaction.", {
      hint: `Raise ${lockSetting}, restart the server and run the command again. The transaction is rolled back.`,
      cause: error,
    });
  }
  if (error instanceof pg.DatabaseError && !serverTrouble.test(error.code ?? "")) return new DatabaseError(error, sql);
  return new SetupError(`The database connection failed: ${error.message}`, {
    hint: "What was not committed is rolled back. Run the command again.",
    cause: error,
  });
}
