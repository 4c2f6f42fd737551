// A node's code as the evidence sees it, compiled and run by the user's dbt.
import { randomUUID } from "node:crypto";
import {
  type InputOverride,
  NotChecked,
  type Table,
  type Trace,
  type Trial,
  type Version,
} from "../../evidence/workbench.ts";
import { keepsHistory } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { type RelationName, sameRelation } from "../../postgres/names.ts";
import { cached } from "../../shape.ts";
import { withClockAt, withLaterClock } from "../../sql/clocks.ts";
import { findAll, parse } from "../../sql/parser.ts";
import { asPostgres } from "./for-parser.ts";
import type { Place } from "./places.ts";
import { type Code, type TrialKind, trialManifest, whyNotBuilt, whyNotRun } from "./trial-node.ts";
import type { DbtWorkbench } from "./workbench.ts";

export type VersionOptions = {
  readonly plan: Plan;
  readonly code: Code;
  /** Where it finds each node and source that it reads. */
  readonly inputs: ReadonlyMap<string, Place>;
  /** Its build from nothing, which there is already or is made only once. */
  rebuilt(): Promise<Table>;
  readonly keepRows?: Version["keepRows"] | undefined;
};

type Run = { readonly kind: TrialKind; readonly at: Place; readonly startedAt?: Date; translate?(sql: string): string };

export class DbtVersion implements Version {
  readonly bench: DbtWorkbench;
  readonly plan: Plan;
  readonly manifest: Version["manifest"];
  readonly node: Node;
  readonly #options: VersionOptions;
  readonly #traces = new Map<string, Promise<Trace>>();
  readonly #invocation = { id: randomUUID(), startedAt: new Date() };

  constructor(bench: DbtWorkbench, node: Node, options: VersionOptions) {
    this.bench = bench;
    this.plan = options.plan;
    this.manifest = options.code.manifest;
    this.node = node;
    this.#options = options;
  }

  trace(self: Table): Promise<Trace> {
    return cached(this.#traces, self.sql, () => this.#trace(self));
  }

  async query(options?: Parameters<Version["query"]>[0]): Promise<Table> {
    if (!options) return this.#options.rebuilt();
    const { laterMs = 0, inputs = [] } = options;
    const at = this.bench.newPlace();
    const translate = (sql: string): string => (this.bench.can.moveClock ? withLaterClock(sql, laterMs) : sql);
    await this.#run({ kind: "query", at, startedAt: new Date(Date.now() + laterMs), translate }, inputs, "view");
    return this.bench.tableAt(at);
  }

  /** As a table or a view that outlasts every scope. */
  async buildAt(at: Place): Promise<Table> {
    await this.#run({ kind: "plain", at }, [], "view");
    return this.bench.tableAt(at);
  }

  async build(trial: Trial): Promise<Table> {
    const at = this.bench.newPlace();
    await this.#play(at, trial);
    return this.bench.tableAt(at);
  }

  run({ relation }: Table, trial: Trial): Promise<string> {
    return this.#play(relation as Place, trial);
  }

  /** Only running it shows. */
  async mayVary(): Promise<boolean> {
    return true;
  }

  async aggregates(): Promise<boolean> {
    const tree = parse((await this.trace(await this.query())).queries[0]);
    const isGrouped = findAll(tree, "SelectStmt").some(({ groupClause }) => groupClause);
    return !tree || isGrouped || findAll(tree, "FuncCall").some(({ over }) => over);
  }

  async keepRows(...given: Parameters<Version["keepRows"]>): Promise<void> {
    await this.#options.keepRows?.(...given);
  }

  /** The adapter has logged it. */
  logFailure(error: unknown): ReturnType<Version["logFailure"]> {
    return this.bench.failureOf(error);
  }

  #play(at: Place, { inputs, now }: Trial): Promise<string> {
    const translate = (sql: string): string => (this.bench.can.moveClock ? withClockAt(sql, now) : sql);
    return this.#run({ kind: "own", at, startedAt: now, translate }, inputs, "table");
  }

  #run(
    { kind, at, startedAt, translate = String }: Run,
    overrides: readonly InputOverride[],
    as: "table" | "view",
  ): Promise<string> {
    const { bench, node } = this;
    const skipped = (kind === "query" ? whyNotBuilt : whyNotRun)(this.manifest, node);
    if (skipped) throw new NotChecked(skipped);
    return bench.scoped(async () => {
      const inputs = await this.#override(overrides, as);
      const trial = trialManifest(this.#options.code, node, { kind, at, inputs, config: bench.scratchConfig });
      const sql = await bench.adapter.compile(trial, startedAt ? { id: randomUUID(), startedAt } : this.#invocation);
      await bench.adapter.run(trial, translate(sql));
      return sql;
    });
  }

  /** Each keeps its input's name where it can, since the query may use that as an alias. */
  async #override(overrides: readonly InputOverride[], as: "table" | "view"): Promise<Map<string, Place>> {
    const inputs = new Map(this.#options.inputs);
    const made: { place: Place; select: string }[] = [];
    for (const { relation, select } of overrides) {
      const found = [...this.#options.inputs].filter(([id]) => sameRelation(this.#nameOf(id), relation));
      const original = found[0]?.[1];
      const isFree = !made.some(({ place }) => place.name.toLowerCase() === original?.name.toLowerCase());
      const place = this.bench.newPlace(as, isFree ? original : undefined);
      made.push({ place, select });
      for (const [id] of found) inputs.set(id, place);
    }
    if (as === "table") await this.bench.createAt(made);
    else await this.bench.adapter.execute(made.map(({ place, select }) => `create view ${place.sql} as ${select}`));
    return inputs;
  }

  async #trace(self: Table): Promise<Trace> {
    const { bench, node } = this;
    const { code, inputs } = this.#options;
    const at = self.relation as Place;
    const compile = (kind: TrialKind): Promise<string> =>
      bench.adapter.compile(trialManifest(code, node, { kind, at, inputs, config: {} }), this.#invocation);
    const first = await compile("query");
    const written = [first, keepsHistory(node) ? await compile("own") : first] as const;
    const own =
      bench.adapter.type === "postgres" ? { schema: at.schema, name: at.name } : { schema: "own", name: "own" };
    const tables = [{ relation: own, table: self }];
    for (const [id, place] of inputs) tables.push({ relation: this.#nameOf(id), table: await bench.tableAt(place) });
    const names = new Map(tables.map(({ relation, table }) => [(table.relation as Place).sql, relation]));
    const readable = (sql: string): string => (bench.adapter.type === "postgres" ? sql : asPostgres(sql, names));
    const queries = [readable(written[0]), readable(written[1])] as const;
    return { queries, own, tables, locate: (id) => (inputs.has(id) ? this.#nameOf(id) : undefined) };
  }

  /** What a trace calls an input. */
  #nameOf(id: string): RelationName {
    const { inputs } = this.#options;
    const { schema, name, quoting } = inputs.get(id) as Place;
    const folded = (part: string, isQuoted: boolean): string => (isQuoted ? part : part.toLowerCase());
    return this.bench.adapter.type === "postgres"
      ? { schema: folded(schema, quoting.schema), name: folded(name, quoting.identifier) }
      : { schema: `input_${[...inputs.keys()].indexOf(id)}`, name: name.toLowerCase() };
  }
}
