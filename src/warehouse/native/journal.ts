// What on-run-end hooks are told of each step, beyond its result.
import type { StepOutcome } from "../../context/index.ts";
import type { Node } from "../../manifest/types.ts";
import type { Connection } from "../../postgres/connection.ts";
import type { Result } from "../../report/events.ts";

type Entry = {
  readonly thread: string;
  readonly start: Date;
  end?: Date;
  compiled?: { readonly sql: string; readonly at: Date; readonly incremental: boolean };
  error?: string;
};

export class Journal {
  readonly #entries = new Map<string, Entry>();
  readonly #threads = new Map<Connection, string>();

  /** Undefined outside a step. */
  threadOf(connection: Connection): string | undefined {
    return this.#threads.get(connection);
  }

  /** Runs a step, under the first name of a thread that no running step has. */
  async record<Outcome>(id: string, connection: Connection, work: () => Promise<Outcome>): Promise<Outcome> {
    const taken = new Set(this.#threads.values());
    const names = Array.from({ length: taken.size + 1 }, (_, index) => `Thread-${index + 1} (worker)`);
    const entry: Entry = { thread: names.find((name) => !taken.has(name)) as string, start: new Date() };
    this.#entries.set(id, entry);
    this.#threads.set(connection, entry.thread);
    try {
      return await work();
    } finally {
      entry.end = new Date();
      this.#threads.delete(connection);
    }
  }

  /** A step's first rendering is the one that builds it. */
  compiled(id: string, sql: string, incremental: boolean): void {
    const entry = this.#entries.get(id);
    if (entry) entry.compiled ??= { sql, at: new Date(), incremental };
  }

  failed(id: string, message: string): void {
    const entry = this.#entries.get(id);
    if (entry) entry.error ??= message;
  }

  /** `node` is absent for a unit test. */
  outcomeOf(id: string, node: Node | undefined, { status, seconds = 0, rows }: Result): StepOutcome {
    const entry = this.#entries.get(id);
    if (!entry?.end || status === "skipped") return { id, status, seconds };
    const { thread, start, end, compiled, error } = entry;
    const timing = [
      { name: "compile", start, end: compiled?.at ?? start },
      { name: "execute", start: compiled?.at ?? start, end },
    ] as const;
    const ran = { id, status, seconds, thread, timing, sql: compiled?.sql };
    if (status === "error") return { ...ran, message: error };
    // A test is left only while it is known to pass.
    if (status === "no-op")
      return { ...ran, message: "NO-OP", failures: node?.resource_type === "test" ? 0 : undefined };
    if (node && node.resource_type !== "test") {
      const response = responseOf(commandOf(node, compiled?.incremental ?? false), rows);
      return { ...ran, message: response._message, response };
    }
    const failures = status === "pass" ? 0 : (rows ?? 1);
    const message = node && status !== "pass" ? testMessage(node, status, failures) : undefined;
    return { ...ran, failures, message, response: responseOf("SELECT", 1) };
  }
}

/** The tag of the statement with which dbt would have built the node. */
function commandOf({ resource_type: type, config }: Node, incremental: boolean): string {
  if (type === "seed") return "INSERT";
  if (config.materialized === "view") return "CREATE VIEW";
  if (!incremental) return "SELECT";
  return ["merge", "microbatch"].includes(config.incremental_strategy ?? "") ? "MERGE" : "INSERT 0";
}

function responseOf(
  command: string,
  rows: number | undefined,
): { _message: string; code: string; rows_affected: number } {
  const _message = rows === undefined ? command : `${command} ${rows}`;
  return { _message, code: command.replace(" 0", ""), rows_affected: rows ?? -1 };
}

/** Packages store and match this text, so it is worded as dbt's is. */
function testMessage({ config }: Node, status: string, failures: number): string {
  const [verb, condition] = status === "warn" ? ["warn", config.warn_if] : ["fail", config.error_if];
  return `Got ${failures} result${failures === 1 ? "" : "s"}, configured to ${verb} if ${condition ?? "!= 0"}`;
}
