// One dbt process that serves a whole command, since starting dbt takes seconds. worker.py is its other end.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { SetupError } from "../../errors.ts";
import { cancelled, type Exit, linesKept, type OnLine, type Surroundings, spawnDbt } from "./process.ts";
import script from "./worker.py?raw";

/** What a template is about to send: a query, a rendered hook, or without `sql` a change through the adapter's API. */
export type Sending = { readonly sql?: string; readonly from?: "hook" | "materialization" };

/** A statement on its way out. `node` is the name of its connection, which in a command is the node's id. */
export type Leaving = {
  readonly sql: string;
  readonly connection: { readonly adapter: string; readonly node: string };
};

/** `args` say which project and target it is about, and `env` has the variables that the target needs. */
export type Request = {
  readonly kind: string;
  readonly args: readonly string[];
  readonly env: Surroundings["env"];
  /** For a command: see `Dbt.override`. */
  readonly configs?: object | undefined;
  /** For a command: the query that each of these nodes runs in the place of its own. */
  readonly queries?: object | undefined;
  /** The adapters on which `guard` is asked about every statement. */
  readonly guarded?: readonly string[];
  guard?(leaving: Leaving): boolean;
  allows?(sending: Sending): boolean;
};
export type Reply = { readonly answer: unknown } | { readonly error: string };

type Link = { readonly socket: Socket; readonly messages: AsyncIterator<string>; readonly ended: Promise<Exit> };

export class Worker {
  /** How many statements it has sent to the warehouse. */
  statements = 0;
  /** How many commands and requests have not succeeded. */
  failures = 0;
  /** Unset once a dbt has run without loading the worker, as one with no Python does. */
  #folder: string | undefined;
  readonly #surroundings: Omit<Surroundings, "signal">;
  #link: Link | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #onLine: OnLine = () => {};

  /** `folder` is a private one, which this object may fill. Without one, each command starts dbt anew. */
  constructor(folder: string | undefined, surroundings: Omit<Surroundings, "signal">) {
    this.#folder = folder;
    this.#surroundings = surroundings;
  }

  get env(): Surroundings["env"] {
    return this.#surroundings.env;
  }

  get isAvailable(): boolean {
    return this.#folder !== undefined;
  }

  /** Runs one of dbt's commands: in the worker, or else in a process of its own. */
  command(
    command: readonly string[],
    request: Omit<Request, "kind">,
    signal: AbortSignal,
    onLine: OnLine,
  ): Promise<Exit> {
    return this.#inTurn(signal, async () => {
      const lines: string[] = [];
      this.#onLine = (line, isOutput) => {
        if (lines.push(line) > linesKept) lines.shift();
        onLine(line, isOutput);
      };
      const exit = this.#link ? undefined : await this.#start(command, request, signal);
      if (exit) return exit;
      const reply = await this.#exchange({ ...request, kind: "command", command }, signal);
      return { code: "answer" in reply ? Number(reply.answer) : 2, lines };
    });
  }

  /** Undefined if there is no worker to be had. */
  ask(request: Request, signal: AbortSignal): Promise<Reply | undefined> {
    return this.#inTurn(signal, async () => {
      this.#onLine = () => {};
      if (!this.#link && this.isAvailable) await this.#start(["parse"], request, signal);
      return this.#link && this.#exchange(request, signal);
    });
  }

  async close(): Promise<void> {
    const link = this.#link;
    this.#link = undefined;
    link?.socket.destroy();
    await link?.ended.catch(() => {});
  }

  #inTurn<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(() => (signal.aborted ? Promise.reject(cancelled()) : work()));
    this.#turn = result.catch(() => {});
    return result;
  }

  /** Starts dbt on a command. Gives its exit if dbt has just run that, and nothing if the worker has taken over. */
  async #start(
    command: readonly string[],
    { args, env }: Omit<Request, "kind">,
    signal: AbortSignal,
  ): Promise<Exit | undefined> {
    const { cwd, env: inherited } = this.#surroundings;
    const run = (more: Surroundings["env"], until: AbortSignal): Promise<Exit> =>
      spawnDbt([...command, ...args], { cwd, env: { ...inherited, ...env, ...more }, signal: until }, (...line) =>
        this.#onLine(...line),
      );
    if (this.#folder === undefined) return run({}, signal);

    mkdirSync(this.#folder, { recursive: true });
    writeFileSync(join(this.#folder, "dbt_slim_ci_worker.py"), script);
    const [server, token] = [createServer({ noDelay: true }).listen(0, "127.0.0.1"), randomUUID()];
    await once(server, "listening");
    const greeted = new Promise<Omit<Link, "ended">>((resolve) => {
      server.on("connection", async (socket) => {
        socket.on("error", () => {});
        const messages = createInterface({ input: socket })[Symbol.asyncIterator]();
        // Any process on this machine can connect.
        const { value } = await messages.next().catch(() => ({ value: "" }));
        if (String(value).includes(token)) resolve({ socket, messages });
        else socket.destroy();
      });
    });
    // Once the worker runs, closing its socket is what stops it.
    const starting = new AbortController();
    const stop = (): void => starting.abort();
    signal.addEventListener("abort", stop);
    const PYTHONPATH = [this.#folder, inherited.PYTHONPATH].filter(Boolean).join(delimiter);
    const ended = run(
      { PYTHONPATH, SLIM_CI_WORKER: `${(server.address() as AddressInfo).port} ${token}` },
      starting.signal,
    );
    try {
      const first = await Promise.race([greeted, ended]);
      if ("socket" in first) this.#link = { ...first, ended };
      else this.#folder = undefined;
      return "socket" in first ? undefined : first;
    } finally {
      signal.removeEventListener("abort", stop);
      server.close();
    }
  }

  async #exchange(request: Request & Record<string, unknown>, signal: AbortSignal): Promise<Reply> {
    const { socket, messages, ended } = this.#link as Link;
    const stop = (): void => void socket.end();
    signal.addEventListener("abort", stop);
    try {
      if (signal.aborted) stop();
      else socket.write(`${JSON.stringify(request)}\n`);
      let printed = "";
      for (;;) {
        const { value, done } = await messages.next().catch(() => ({ value: "", done: true }));
        if (done) break;
        const message: (Reply & { statements: number }) | { printed: string } | { sending: Sending | Leaving } =
          JSON.parse(value);
        if ("sending" in message) {
          const { sending } = message;
          const isAllowed = "connection" in sending ? request.guard?.(sending) : request.allows?.(sending);
          socket.write(`${JSON.stringify({ isAllowed: isAllowed ?? false })}\n`);
          continue;
        }
        if ("statements" in message) this.statements = message.statements;
        if ("error" in message || ("answer" in message && request.kind === "command" && message.answer !== 0))
          this.failures++;
        if (!("printed" in message) && !signal.aborted) return message;
        const lines = (printed + ("printed" in message ? message.printed : "")).split("\n");
        printed = lines.pop() ?? "";
        for (const line of lines) this.#onLine(line, true);
      }
    } finally {
      signal.removeEventListener("abort", stop);
    }
    this.#link = undefined;
    const exit = await ended.catch((error) => Promise.reject(signal.aborted ? cancelled() : error));
    throw signal.aborted
      ? cancelled()
      : new SetupError(`dbt ended in the middle of its work, with exit code ${exit.code}.`, {
          hint: "Its output is in the log. It may have run out of memory.",
        });
  }
}
