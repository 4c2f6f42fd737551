// A check whose code and tables are all as they were for the branch's last one gives that one's results again.
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Evidence } from "../../../evidence/types.ts";
import { type Plan, placedNodes } from "../../../plan/plan.ts";
import { identifier, literal, shortHash } from "../../../postgres/names.ts";
import type { Emit, RunEvent } from "../../../report/events.ts";
import type { Schema } from "../../warehouse.ts";
import type { Adapter } from "../adapter.ts";
import { ignoreFailure } from "../failures.ts";
import { codeKey, declaredInputs, nameOf } from "./check-key.ts";
import { readNoMore, readVersions, type Versions } from "./iceberg-versions.ts";

/** `built` has the versions of the branch's tables as the check left them. */
type Stored = { built: Versions; events: RunEvent[]; evidence: Evidence[] };

declare const bundledRelease: string | undefined;

export class LastCheck {
  readonly #adapter: Adapter;
  readonly #plan: Plan;
  readonly #main: Schema;
  readonly #key: string;
  readonly #inputs: Versions;
  #found: Stored | undefined;

  private constructor(adapter: Adapter, plan: Plan, main: Schema, key: string, inputs: Versions) {
    this.#adapter = adapter;
    this.#plan = plan;
    this.#main = main;
    this.#key = key;
    this.#inputs = inputs;
  }

  /**
   * Before the check reads a row, so that a write during it counts as one after it. `settings` are the command's.
   * Undefined if more decides the check than a key can hold.
   */
  static async open(adapter: Adapter, plan: Plan, main: Schema, settings: unknown): Promise<LastCheck | undefined> {
    const code = codeKey(plan);
    const inputs = code && (await readVersions(adapter, declaredInputs(plan)).catch(ignoreFailure));
    if (!inputs) return undefined;
    const session = await adapter.firstRow("select current_user, current_catalog, current_timezone(), version()");
    const release = typeof bundledRelease === "string" && bundledRelease;
    const key = shortHash(JSON.stringify([release, code, adapter.dbt.parsedDigest, settings, session, inputs]), 64);
    const last = new LastCheck(adapter, plan, main, key, inputs);
    await last.#read().catch(ignoreFailure);
    return last;
  }

  get holds(): boolean {
    return this.#found !== undefined;
  }

  /** Gives the last check's results if they hold. Otherwise it does the work, and stores what comes of it. */
  async orElse(emit: Emit, work: (emit: Emit) => Promise<Evidence[]>): Promise<Evidence[]> {
    const { dbt } = this.#adapter;
    if (this.#found) {
      for (const event of this.#found.events) emit(asReused(event));
      return this.#found.evidence;
    }
    const [events, failures] = [[] as RunEvent[], dbt.failures];
    const start = await this.#adapter.sent();
    const evidence = await work((event) => {
      if (event.kind !== "log" && event.kind !== "step") events.push(event);
      emit(event);
    });
    // A failure may not come again.
    if (dbt.failures === failures) await this.#store(start.length, { events, evidence }).catch(ignoreFailure);
    return evidence;
  }

  get #table(): string {
    return [this.#main.database ?? "", this.#main.schema, "slim_ci_last_check"].map(identifier).join(".");
  }

  async #read(): Promise<void> {
    const { database, schema } = this.#main;
    const [isThere] = await this.#adapter.firstRow(
      `select 1 from ${identifier(database ?? "")}.information_schema.tables where table_schema = ${literal(schema)} and table_name = 'slim_ci_last_check'`,
    );
    const [text] = isThere
      ? await this.#adapter.firstRow(`select record from ${this.#table} where key = '${this.#key}'`)
      : [];
    const record: Stored | undefined = text ? deserialize(gunzipSync(Buffer.from(text, "base64"))) : undefined;
    if (record && JSON.stringify(record.built) === JSON.stringify(await this.#built())) this.#found = record;
  }

  async #store(from: number, outcome: Pick<Stored, "events" | "evidence">): Promise<void> {
    const sent = (await this.#adapter.sent()).slice(from);
    const project = outcome.events.flatMap((event) => (event.kind === "compiled" && event.sql) || []);
    const known = { versions: this.#inputs, branch: this.#main.schema };
    const isCovered = await readNoMore(this.#adapter, { sent, project: [...project, ...this.#adapter.tried] }, known);
    const built = isCovered && (await this.#built());
    if (!built) return;
    const record = gzipSync(serialize({ ...outcome, built })).toString("base64");
    await this.#adapter.execute([`create table ${this.#table} as select '${this.#key}' as key, '${record}' as record`]);
  }

  /** The branch's views go when a check ends. */
  #built(): Promise<Versions | undefined> {
    const tables = placedNodes(this.#plan).filter(({ config }) => config.materialized !== "view");
    return readVersions(this.#adapter, tables.map(nameOf));
  }
}

function asReused(event: RunEvent): RunEvent {
  if (event.kind !== "result" || event.result.status === "no-op") return event;
  return { ...event, result: { ...event.result, seconds: undefined, reused: true } };
}
