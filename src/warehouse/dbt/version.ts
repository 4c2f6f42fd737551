// A node's code as the evidence sees it, compiled and run by the user's dbt.
import { randomUUID } from "node:crypto";
import {
  type InputOverride,
  NotChecked,
  type Table,
  type Trace,
  type Trial,
  unlessFailed,
  type Version,
} from "../../evidence/workbench.ts";
import { isIncremental, isMicrobatch, keepsHistory } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { inlinedIn } from "../../plan/inputs.ts";
import type { Plan } from "../../plan/plan.ts";
import { traitsOf } from "../../plan/traits.ts";
import { qualified, type RelationName, sameRelation } from "../../postgres/names.ts";
import { cached } from "../../shape.ts";
import { dayMs } from "../../sql/clocks.ts";
import { findAll, parse } from "../../sql/parser.ts";
import { splitStatements } from "../../sql/statements.ts";
import { readsWholeRows } from "../../sql/whole-rows.ts";
import { inTrial } from "../batch-windows.ts";
import { planAggregates, planMayVary } from "../postgres-planner.ts";
import { hooksMayWrite } from "../writing-hooks.ts";
import type { Invocation, TrialManifest } from "./adapter.ts";
import { asPostgres } from "./for-parser.ts";
import { beside, type Place } from "./places.ts";
import { isSteadyOnTrino } from "./steady-query.ts";
import { type TrialInput, trialInput } from "./trial-inputs.ts";
import { type Code, inBatches, type TrialKind, trialManifest, whyNotBuilt, whyNotRun } from "./trial-node.ts";
import type { DbtWorkbench } from "./workbench.ts";

export type VersionOptions = {
  readonly plan: Plan;
  readonly code: Code;
  /** Where it finds each node and source that it reads. */
  readonly inputs: ReadonlyMap<string, Place>;
  /** Its build from nothing, which there is already or is made only once. */
  rows(): Promise<Table>;
  readonly keepRows?: Version["keepRows"] | undefined;
};

/** `withClock` gives its SQL with the clock that the run is to see. */
type Run = {
  readonly kind: TrialKind;
  readonly at: Place;
  /** Whether there is a table at that place. */
  readonly exists?: boolean;
  /** What is built there in turn, if not just the node. */
  readonly nodes?: readonly Node[];
  readonly invocation: Invocation;
  withClock(sql: string): string;
};

const invocationAt = (time: number): Invocation => ({ id: randomUUID(), startedAt: new Date(time) });

export class DbtVersion implements Version {
  readonly bench: DbtWorkbench;
  readonly plan: Plan;
  readonly manifest: Version["manifest"];
  readonly node: Node;
  readonly #options: VersionOptions;
  readonly #traces = new Map<string, Promise<Trace>>();
  readonly #invocation = invocationAt(Date.now());
  /** By what a trace calls each. */
  readonly #copied = new Map<string, TrialInput>();
  #isSteady: Promise<boolean> | undefined;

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

  rows(): Promise<Table> {
    return this.#options.rows();
  }

  async query({ laterMs = 0, inputs = [] }: Parameters<Version["query"]>[0]): Promise<Table> {
    const at = this.bench.newPlace();
    const withClock = (sql: string): string => this.bench.dialect.clock?.later(sql, laterMs) ?? sql;
    const invocation = invocationAt(Date.now() + laterMs);
    await this.#underOwnName(at, false, (own) =>
      this.#run({ kind: "query", at: own, invocation, withClock }, inputs, "view"),
    );
    return this.bench.tableAt(at);
  }

  /** The rows that its next run on this table would load. A microbatch model has no filter but that of each batch. */
  async nextBatch({ relation }: Table): Promise<Table | undefined> {
    if (isMicrobatch(this.node)) return undefined;
    const sql = await this.#compile("own", relation as Place, this.#invocation);
    return (await this.bench.wouldWrite(sql)) ? undefined : this.bench.create(sql);
  }

  /** As a table or a view that outlasts every scope. */
  async buildAt(at: Place): Promise<Table> {
    const [{ node }, invocation] = [this, this.#invocation];
    const nodes = inBatches(node, invocation.startedAt, true);
    await this.#run(
      { kind: isMicrobatch(node) ? "own" : "plain", at, nodes, invocation, withClock: String },
      [],
      "view",
    );
    return this.bench.tableAt(at);
  }

  async build(trial: Trial): Promise<Table> {
    const at = this.bench.newPlace();
    await this.#underOwnName(at, false, (own) => this.#play(own, trial, true));
    return this.bench.tableAt(at);
  }

  run({ relation }: Table, trial: Trial): Promise<string> {
    return this.#underOwnName(relation as Place, true, (own) => this.#play(own, trial, false));
  }

  /** But for Postgres and Trino, only running it shows. */
  async mayVary(...given: Parameters<Version["mayVary"]>): Promise<boolean> {
    const { bench } = this;
    const { planner } = bench;
    if ((!planner && bench.adapter.type !== "trino") || hooksMayWrite(this.node)) return true;
    const varies = await unlessFailed(bench, async () => {
      const query = await this.#query(this.#invocation);
      if (query !== (await this.#query(invocationAt(Date.now() + dayMs + 1)))) return true;
      if (planner) return planMayVary(planner, query, ...given);
      this.#isSteady ??= isSteadyOnTrino(bench.adapter, query);
      return !(await this.#isSteady);
    });
    return varies ?? true;
  }

  async aggregates(): Promise<boolean> {
    if (this.bench.planner) return planAggregates(this.bench.planner, await this.#query(this.#invocation));
    const tree = parse((await this.trace(await this.rows())).queries[0]);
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

  /** A query may use its table's name as an alias, or as a value. Several builds last at once, so each has it in turn. */
  async #underOwnName(at: Place, exists: boolean, work: (own: Place) => Promise<string>): Promise<string> {
    const { bench } = this;
    const own = beside(at, at.schema, this.node.alias);
    if (bench.hasLeftovers) await bench.adapter.execute([`drop table if exists ${own.sql}`]);
    if (exists) await bench.rename(at, own);
    const sql = await work(own).catch(async (error) => {
      bench.hasLeftovers = true;
      if (exists) await bench.rename(own, at);
      throw error;
    });
    await bench.rename(own, at);
    return sql;
  }

  #play(at: Place, trial: Trial, isFirstBuild: boolean): Promise<string> {
    const { inputs, now } = trial;
    const nodes = inBatches(inTrial(this.node, trial), now, isFirstBuild);
    const withClock = (sql: string): string => this.bench.dialect.clock?.at(sql, now) ?? sql;
    const run = {
      kind: "own",
      at,
      exists: !isFirstBuild,
      nodes,
      invocation: invocationAt(now.getTime()),
      withClock,
    } as const;
    // On Postgres a table keeps its rows' order, and costs little. Elsewhere it is another bill.
    return this.#run(run, inputs, this.bench.adapter.isPostgres ? "table" : "view");
  }

  /** The SQL of a first build. */
  #query(invocation: Invocation): Promise<string> {
    return this.#compile("query", this.bench.nowhere, invocation);
  }

  #compile(kind: TrialKind, at: Place, invocation: Invocation, node = this.node): Promise<string> {
    const { code, inputs } = this.#options;
    const listing = at === this.bench.nowhere ? this.#listing(at, inputs, false) : undefined;
    return this.bench.adapter.compile(
      { ...trialManifest(code, node, { kind, at, inputs, config: {} }), listing },
      invocation,
    );
  }

  #run(
    { kind, at, exists = false, nodes = [this.node], invocation, withClock }: Run,
    overrides: readonly InputOverride[],
    as: "table" | "view",
  ): Promise<string> {
    const { bench, node } = this;
    const skipped = (kind === "query" ? whyNotBuilt : whyNotRun)(this.manifest, node);
    if (skipped) throw new NotChecked(skipped);
    return bench.scoped(async () => {
      const inputs = await this.#override(overrides, as);
      let written = "";
      for (const each of nodes) {
        const trial = {
          ...trialManifest(this.#options.code, each, { kind, at, inputs, config: bench.scratchConfig }),
          listing: this.#listing(at, inputs, exists || each !== nodes[0]),
        };
        const sql = await bench.adapter.compile(trial, invocation);
        if (splitStatements(sql).some(({ effect }) => effect === "rows"))
          throw new NotChecked({ kind: "template-writes" });
        const query = withClock(sql);
        // dbt commits what a function in the query writes. Creating a view calls none.
        const isView = kind !== "query" && each.config.materialized === "view";
        if (!isView && (await bench.wouldWrite(query))) throw new NotChecked({ kind: "read-writes" });
        await bench.adapter.run(trial, query);
        written += sql;
      }
      return written;
    });
  }

  /** What spares dbt listing the trial's schema, if that holds nothing else that it could ask about. */
  #listing(at: Place, inputs: ReadonlyMap<string, Place>, exists: boolean): TrialManifest["listing"] {
    const { database, schema } = at;
    if (this.bench.hasLeftovers || [...inputs.values()].some((input) => input.schema === schema)) return undefined;
    return { database, schema, key: exists ? `${this.#invocation.id} ${at.sql}` : "empty" };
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
      made.push({ place, select: this.#copied.get(qualified(relation))?.restore(select) ?? select });
      for (const [id] of found) inputs.set(id, place);
    }
    if (as === "table") await this.bench.createAt(made);
    else await this.bench.adapter.execute(made.map(({ place, select }) => `create view ${place.sql} as ${select}`));
    return inputs;
  }

  async #trace(self: Table): Promise<Trace> {
    const { bench, node } = this;
    const { inputs } = this.#options;
    const at = self.relation as Place;
    // There is a table at that place, which an incremental model would go on from.
    const asNew = isIncremental(node) ? { ...node, config: { ...node.config, materialized: "table" } } : node;
    const first = await this.#compile("query", at, this.#invocation, asNew);
    const written = [first, keepsHistory(node) ? await this.#compile("own", at, this.#invocation) : first] as const;
    const own = bench.adapter.isPostgres ? { schema: at.schema, name: at.name } : { schema: "own", name: "own" };
    const tables = [{ relation: own, table: self }];
    for (const [id, place] of inputs) tables.push({ relation: this.#nameOf(id), table: await bench.tableAt(place) });
    const names = new Map(tables.map(({ relation, table }) => [(table.relation as Place).sql, relation]));
    const readable = (sql: string): string => (bench.adapter.isPostgres ? sql : asPostgres(sql, names));
    const queries = [readable(written[0]), readable(written[1])] as const;
    // A template's own queries may read any column.
    const asksWarehouse = [node, ...inlinedIn(this.manifest, node)].some(
      (each) => traitsOf(this.manifest, each).variesByRun,
    );
    const isNarrowed = !asksWarehouse && !queries.some(readsWholeRows);
    const { nodes, sources } = this.manifest;
    // Any mention counts, be it in a hook or in what the project declares of an input.
    const owners = [...inputs.keys()].map((id) => nodes[id] ?? sources[id]);
    const declared = owners.map(
      (each) => each && [each.config, each.meta, "loaded_at_field" in each && each.loaded_at_field],
    );
    const text = [...written, JSON.stringify([node.config, declared, self.columns])].join().toLowerCase();
    const read = tables.map((each, at) => {
      if (at === 0 || bench.adapter.isPostgres) return each;
      const input = trialInput(bench.adapter.type, each.table, isNarrowed ? text : undefined);
      this.#copied.set(qualified(each.relation), input);
      return { ...each, table: input.table };
    });
    return { queries, own, tables: read, locate: (id) => (inputs.has(id) ? this.#nameOf(id) : undefined) };
  }

  /** What a trace calls an input. */
  #nameOf(id: string): RelationName {
    const { inputs } = this.#options;
    const { schema, name, quoting } = inputs.get(id) as Place;
    const folded = (part: string, isQuoted: boolean): string => (isQuoted ? part : part.toLowerCase());
    return this.bench.adapter.isPostgres
      ? { schema: folded(schema, quoting.schema), name: folded(name, quoting.identifier) }
      : { schema: `input_${[...inputs.keys()].indexOf(id)}`, name: name.toLowerCase() };
  }
}
