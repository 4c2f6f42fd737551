import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/warehouse/native/journal.ts
var Journal = class {
  #entries = /* @__PURE__ */ new Map();
  #threads = /* @__PURE__ */ new Map();
  /** Undefined outside a step. */
  threadOf(connection) {
    return this.#threads.get(connection);
  }
  /** Runs a step, under the first name of a thread that no running step has. */
  async record(id, connection, work) {
    const taken = new Set(this.#threads.values());
    const names = Array.from({ length: taken.size + 1 }, (_, index) => `Thread-${index + 1} (worker)`);
    const entry = { thread: names.find((name) => !taken.has(name)), start: /* @__PURE__ */ new Date() };
    this.#entries.set(id, entry);
    this.#threads.set(connection, entry.thread);
    try {
      return await work();
    } finally {
      entry.end = /* @__PURE__ */ new Date();
      this.#threads.delete(connection);
    }
  }
  /** A step's first rendering is the one that builds it. */
  compiled(id, sql, incremental) {
    const entry = this.#entries.get(id);
    if (entry) entry.compiled ??= { sql, at: /* @__PURE__ */ new Date(), incremental };
  }
  failed(id, message) {
    const entry = this.#entries.get(id);
    if (entry) entry.error ??= message;
  }
  /** `node` is absent for a unit test. */
  outcomeOf(id, node, { status, seconds = 0, rows }) {
    const entry = this.#entries.get(id);
    if (!entry?.end || status === "skipped") return { id, status, seconds };
    const { thread, start, end, compiled, error } = entry;
    const timing = [
      { name: "compile", start, end: compiled?.at ?? start },
      { name: "execute", start: compiled?.at ?? start, end }
    ];
    const ran = { id, status, seconds, thread, timing, sql: compiled?.sql };
    if (status === "error") return { ...ran, message: error };
    if (status === "no-op")
      return { ...ran, message: "NO-OP", failures: node?.resource_type === "test" ? 0 : void 0 };
    if (node && node.resource_type !== "test") {
      const response = responseOf(commandOf(node, compiled?.incremental ?? false), rows);
      return { ...ran, message: response._message, response };
    }
    const failures = status === "pass" ? 0 : rows ?? 1;
    const message = node && status !== "pass" ? testMessage(node, status, failures) : void 0;
    return { ...ran, failures, message, response: responseOf("SELECT", 1) };
  }
};
function commandOf({ resource_type: type, config }, incremental) {
  if (type === "seed") return "INSERT";
  if (config.materialized === "view") return "CREATE VIEW";
  if (!incremental) return "SELECT";
  return ["merge", "microbatch"].includes(config.incremental_strategy ?? "") ? "MERGE" : "INSERT 0";
}
function responseOf(command, rows) {
  const _message = rows === void 0 ? command : `${command} ${rows}`;
  return { _message, code: command.replace(" 0", ""), rows_affected: rows ?? -1 };
}
function testMessage({ config }, status, failures) {
  const [verb, condition] = status === "warn" ? ["warn", config.warn_if] : ["fail", config.error_if];
  return `Got ${failures} result${failures === 1 ? "" : "s"}, configured to ${verb} if ${condition ?? "!= 0"}`;
}

export {
  Journal
};
