// Takes over the steps of the branch's last check whose build keys are today's, and records this check's for the next.
// Ties may fall differently in each build, so a step's key holds the ids of its parents' builds, and not their keys.
import { randomUUID } from "node:crypto";
import { ProjectError } from "../../../errors.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { hasRelation, relationOf } from "../../../manifest/node.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { nodesRead } from "../../../plan/inputs.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { DatabaseError, ignoreFault } from "../../../postgres/errors.ts";
import { qualified } from "../../../postgres/names.ts";
import type { VersionOfRows } from "../../../postgres/row-versions.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { resultSettings } from "../../../postgres/used-objects.ts";
import type { RunEvent } from "../../../report/events.ts";
import type { Rehearsal } from "../../warehouse.ts";
import type { Kept, KeptRows } from "../branch/kept-rows.ts";
import type { Variants } from "../branch/variants.ts";
import type { Execution } from "../execution.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildKey, mayHaveKey, type Side } from "./build-key.ts";
import { CodeDigests, digest } from "./code-digests.ts";
import { type Made, noteMade, takeOver, writtenIn } from "./made-relations.ts";
import { Records } from "./records.ts";

/** Only the bundle has it: its version, and a hash of its source. */
declare const bundledRelease: string | undefined;

/** The SQLSTATE classes of a conflict, a lack of resources, a lock, a cancel, a trigger's refusal and a server's fault. */
const passing = /^(40|53|55P03|57|58|P0|XX)/;

/** What some work gave, and all else that it added to the report. */
type Outcome<Value> = { readonly value: Value; readonly events: readonly RunEvent[]; readonly kept: readonly Kept[] };

type Built<Value> = Outcome<Value> & {
  readonly id: string;
  readonly made: Made;
  /** The answers that it got. A step that never asked is the same with the label as without. */
  readonly approvals: Partial<Record<keyof RefreshApproval, boolean>>;
};

export type Step<Value> = {
  readonly sides: readonly [Side, ...Side[]];
  /** What else decides the result. */
  readonly known: readonly unknown[];
  readonly versionOfRows: VersionOfRows;
  /** The value has to be plain data. */
  run(build: NodeBuild, approval: RefreshApproval): Promise<Value>;
  isWorthKeeping(value: Value): boolean;
  /** Does again what no key covers. If it throws, the step is run. */
  confirm?(): Promise<void>;
};

type ReuseOptions = Rehearsal & {
  /** The branch's schemas, the main one first. */
  readonly schemas: readonly string[];
  readonly variants: Variants;
  readonly kept: KeptRows;
};

export class Reuse {
  readonly #execution: Execution;
  readonly #options: ReuseOptions;
  readonly #records: Records;
  readonly #code: CodeDigests;
  /** The id of each keyed step's build, by its node and by each relation that it made. */
  readonly #builds = new Map<string, string>();
  /** What all keys have in common. Undefined while nothing may be reused. */
  #common: string | undefined;

  constructor(execution: Execution, options: ReuseOptions) {
    this.#execution = execution;
    this.#options = options;
    this.#records = new Records(options.schemas[0] as string);
    this.#code = new CodeDigests(execution.plan);
  }

  async open(connection: Connection): Promise<void> {
    const { plan, invocation, target, inputLimit } = this.#execution;
    const { reuses, maxRows, grantTo } = this.#options;
    if (!reuses || inputLimit) return;
    const session = connection.query(
      `select current_user, current_schemas(true), array(select current_setting(name) from unnest($1::text[]) name),
         array(select row(oid, xmin)::text from pg_event_trigger order by oid)`,
      [resultSettings],
    );
    const [{ rows }] = await Promise.all([session, this.#records.open(connection)]);
    const { deployed_by, engine } = plan.deployed?.slim_ci ?? {};
    this.#common = digest(
      [typeof bundledRelease === "string" && bundledRelease, rows],
      [target.name, maxRows, grantTo, invocation.failsOn?.("LogTestResult"), dbtDeploys(plan), deployed_by, engine],
    );
  }

  /** Runs a step in the transaction of `build`, unless the last check has. */
  async step<Value>(build: NodeBuild, step: Step<Value>): Promise<{ value: Value; isReused: boolean }> {
    const { connection } = build;
    const { approval, schemas, grantTo } = this.#options;
    const node = step.sides[0].node.unique_id;
    const key = await this.#keyOf(step);
    if (!key) {
      const value = await step.run(build, approval);
      await this.noteWrites(connection);
      return { value, isReused: false };
    }
    const earlier = this.#records.find<Built<Value>>(key);
    if (earlier && (await this.#restore(connection, earlier, step))) {
      await this.#keep(connection, node, key, earlier);
      return { value: this.#replay(earlier), isReused: true };
    }
    const approvals: Built<Value>["approvals"] = {};
    const asking = (question: keyof RefreshApproval) => async (): Promise<boolean> =>
      (approvals[question] = await approval[question]());
    const outcome = await this.#record(build, node, (recording) =>
      step.run(recording, {
        isGiven: asking("isGiven"),
        isKnownToBeGiven: asking("isKnownToBeGiven"),
        restates: asking("restates"),
      }),
    );
    if (this.#common && step.isWorthKeeping(outcome.value)) {
      const makes = hasRelation(step.sides[0].node);
      const made = await noteMade(connection, makes ? await writtenIn(connection, schemas) : [], grantTo);
      if (made) await this.#keep(connection, node, key, { ...outcome, id: randomUUID(), made, approvals });
    }
    return { value: outcome.value, isReused: false };
  }

  /** For evidence on a node that is gathered once all is built. `known` is all that decides it beside that build. */
  async later<Value>(
    build: NodeBuild,
    node: string,
    known: readonly unknown[],
    work: (build: NodeBuild) => Promise<Value>,
  ): Promise<Value> {
    const id = this.#common && this.#builds.get(node);
    if (!id) return work(build);
    const key = digest(id, known);
    const earlier = this.#records.find<Outcome<Value>>(key);
    const outcome = earlier ?? (await this.#record(build, node, work));
    if (this.#common) await this.#records.save(build.connection, key, outcome, []);
    return earlier ? this.#replay(earlier) : outcome.value;
  }

  /** For the end of a step that has no key. If its hooks wrote to another's table, no key covers what reads that. */
  async noteWrites(connection: Connection): Promise<void> {
    if (!this.#common || this.#builds.size === 0) return;
    const written = await writtenIn(connection, this.#options.schemas);
    if (written.some((relation) => this.#builds.has(qualified(relation)))) this.#common = undefined;
  }

  /** Evidence goes on past a query that fails. If that was for want of time, a lock or room, the next check tries again. */
  noteError(error: unknown): void {
    if (error instanceof DatabaseError && passing.test(error.code)) this.#common = undefined;
  }

  async #keyOf({ sides, known, versionOfRows }: Step<unknown>): Promise<string | undefined> {
    const { plan, placeOf } = this.#execution;
    const { variants, schemas } = this.#options;
    const { node } = sides[0];
    const id = node.unique_id;
    if (!this.#common || !sides.every(mayHaveKey)) return undefined;
    const parents = nodesRead(plan, id).ends.filter((each) => variants.placesOf(each));
    const builds = parents.map((each) => this.#builds.get(each));
    if (builds.includes(undefined)) return undefined;
    const formerly = sides.slice(1).map((side) => side.node);
    // The history of a model that it may only be replacing is weighed with that model's code.
    const replaced = plan.predecessors.get(id)?.node.unique_id;
    if (replaced && !formerly.some(({ unique_id }) => unique_id === replaced)) return undefined;
    const records = formerly.map(({ unique_id }) => plan.deployed?.slim_ci?.built_from?.[unique_id]);
    return buildKey(sides, [this.#common, this.#code.of(node), placeOf(id), builds, records, known], {
      inProduction: hasRelation(node) ? [variants.finalOf(id) ?? [], formerly.map(relationOf)].flat() : [],
      branchSchemas: schemas,
      buildOf: (relation) => this.#builds.get(qualified(relation)),
      versionOfRows,
    });
  }

  async #restore(connection: Connection, earlier: Built<unknown>, step: Step<unknown>): Promise<boolean> {
    for (const [question, answer] of Object.entries(earlier.approvals))
      if ((await this.#options.approval[question as keyof RefreshApproval]()) !== answer) return false;
    return withSavepoint(connection, async () => {
      if (!(await takeOver(connection, earlier.made, this.#options.grantTo)))
        throw new ProjectError("A table was changed since its check.");
      await step.confirm?.();
      return true;
    }).catch((error) => ignoreFault(error) ?? false);
  }

  async #keep(connection: Connection, node: string, key: string, built: Built<unknown>): Promise<void> {
    const { tables, views } = built.made;
    const oids = tables.map(({ oid }) => oid);
    await this.#records.save(connection, key, built, oids);
    for (const name of [node, ...[...tables, ...views].map(qualified)]) this.#builds.set(name, built.id);
  }

  async #record<Value>(
    build: NodeBuild,
    node: string,
    work: (build: NodeBuild) => Promise<Value>,
  ): Promise<Outcome<Value>> {
    const { execution } = build;
    const { kept } = this.#options;
    const [events, before] = [[] as RunEvent[], kept.of(node).length];
    const emit: Execution["emit"] = (event) => {
      if (event.kind !== "compiled") events.push(event);
      execution.emit(event);
    };
    const value = await work(build.with({ execution: { ...execution, emit } }));
    return { value, events, kept: kept.of(node).slice(before) };
  }

  #replay<Value>({ value, events, kept }: Outcome<Value>): Value {
    for (const event of events) this.#execution.emit(event);
    for (const rows of kept) this.#options.kept.add(rows);
    return value;
  }
}
