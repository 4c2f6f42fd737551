// Whether production's code fails as the branch's did, as after a bad load. Failures wait here until that is known.
import { randomUUID } from "node:crypto";
import { NotChecked, unlessFailed, unlessSkipped } from "../../evidence/workbench.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { inputsOf } from "../../plan/inputs.ts";
import type { Emit } from "../../report/events.ts";
import { splitStatements } from "../../sql/statements.ts";
import { type FindingEvent, failingInBaseline } from "../blame.ts";
import { hooksMayWrite } from "../writing-hooks.ts";
import type { DbtExecution } from "./build.ts";
import { QueryFailed } from "./failures.ts";
import type { Place } from "./places.ts";
import { trialManifest, whyNotBuilt } from "./trial-node.ts";
import { runsAgain, type Variants } from "./variants.ts";

export class Blame {
  readonly #execution: DbtExecution;
  #held: FindingEvent[] = [];

  constructor(execution: DbtExecution) {
    this.#execution = execution;
  }

  readonly emit: Emit = (event) => {
    const isFailure = event.kind === "finding" && ["error", "test-fails"].includes(event.finding.reason.kind);
    if (isFailure) this.#held.push(event);
    else this.#execution.emit(event);
  };

  async weigh(variants: Variants): Promise<void> {
    const tests = await this.#failingTests(variants);
    for (const [at, event] of this.#held.entries()) {
      const { node, reason } = event.finding;
      const failsToo =
        reason.kind === "error" ? (await failureInBaseline(variants, node)) === reason.message : tests.has(node);
      if (failsToo) this.#held[at] = failingInBaseline(event, tests.get(node));
    }
  }

  release(): void {
    for (const event of this.#held.splice(0)) this.#execution.emit(event);
  }

  /** Those of the failed tests that fail on the baselines too, each with its rows. */
  async #failingTests(variants: Variants): Promise<Map<string, number | undefined>> {
    const { dbt, plan, flags } = this.#execution;
    const located = variants.options.located();
    const nodes: Record<string, Node> = { ...located.nodes };
    const hasBaseline = async (id: string): Promise<boolean> => {
      if (!plan.affected.has(id)) return true;
      const place = unlessSkipped(await variants.baseline(id))?.table.relation as Place | undefined;
      if (place)
        nodes[id] = { ...(nodes[id] as Node), schema: place.schema, alias: place.name, relation_name: place.sql };
      return place !== undefined;
    };
    const keepsPast = (id: string): boolean => plan.affected.has(id) && id in nodes && runsAgain(nodes[id] as Node);
    const ids: string[] = [];
    for (const { finding } of this.#held) {
      const test = finding.reason.kind === "test-fails" ? located.nodes[finding.node] : undefined;
      // Such a test would write over the rows that it has stored for reviewers.
      let canRun = test !== undefined && !test.relation_name && !flags.includes("--store-failures");
      const inputs = test ? inputsOf(located, test) : [];
      // A baseline lacks production's history, and for that alone may not match another table.
      canRun &&= inputs.length < 2 || ![...plan.graph.ancestors([finding.node])].some(keepsPast);
      for (const id of inputs) canRun &&= await hasBaseline(id);
      if (canRun) ids.push(finding.node);
    }
    const deferTo: Manifest = { ...located, nodes };
    const results = ids.length === 0 ? [] : await dbt.run(plan.proposed, { verb: "test", ids, deferTo });
    const failed = results.filter(({ status }) => status === "fail");
    return new Map(
      failed.map(({ id, failures }) => [id, nodes[id]?.config.fail_calc === "count(*)" ? failures : undefined]),
    );
  }
}

/** Unlike a baseline, this build has the model's indexes. */
function failureInBaseline(variants: Variants, id: string): Promise<string | undefined> {
  const { bench } = variants;
  const node = variants.deployed(id);
  return unlessFailed(bench, async () => {
    // A trial leaves such hooks out, and may fail for want of them.
    if (node?.resource_type !== "model" || hooksMayWrite(node)) return undefined;
    const { code, inputs } = await variants.asDeployed(id);
    const skipped = whyNotBuilt(code.manifest, node);
    if (skipped) throw new NotChecked(skipped);
    // What the check's role may not read says nothing of production.
    for (const { rows } of inputs.values()) await bench.numbers(`select 1 from ${rows} t limit 0`);
    const config = { ...bench.scratchConfig, indexes: node.config.indexes ?? [] };
    const trial = trialManifest(code, node, { kind: "query", at: bench.newPlace(), inputs, config });
    try {
      const sql = await bench.adapter.compile(trial, { id: randomUUID(), startedAt: new Date() });
      if (!splitStatements(sql).some(({ effect }) => effect === "rows")) await bench.adapter.run(trial, sql);
      return undefined;
    } catch (error) {
      if (error instanceof QueryFailed) return error.message;
      throw error;
    }
  });
}
