// A deploy, and the load with production's code that follows if its change is held back. One pair of run hooks spans both.
import type { Manifest } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import type { RunEvent } from "../../../report/events.ts";
import type { StagedDeploy, StagedPlan } from "../../warehouse.ts";
import type { Execution } from "../execution.ts";
import { Journal } from "../journal.ts";
import { runEndHooks } from "./after-hooks.ts";
import { summaryOfProduction } from "./run-summary.ts";
import { type DeployOptions, NativeDeploy } from "./staged-deploy.ts";
import { dropStaging } from "./stale-staging.ts";

export class DeployWithLoad extends NativeDeploy implements StagedDeploy {
  readonly #execution: Execution;
  readonly #setting: DeployOptions;
  #load: NativeDeploy | undefined;

  constructor(execution: Execution, setting: DeployOptions) {
    super(execution, setting);
    this.#execution = execution;
    this.#setting = setting;
  }

  override get stagingSchemas(): string[] {
    return this.#load?.stagingSchemas ?? super.stagingSchemas;
  }

  async stageDeployed(plan: Plan): Promise<StagedPlan | undefined> {
    const { pool, emit, failFast } = this.#execution;
    const { outcome, stagingSchemas } = this;
    if (!outcome || (failFast && this.failed.size > 0)) return undefined;
    emit({ kind: "step", message: "Loading history with the code that production has" });
    await pool.use((connection) => dropStaging(connection, stagingSchemas));
    this.#load = new NativeDeploy(
      { ...this.#asDeployed(plan.proposed), plan },
      {
        ...this.#setting,
        ...{ code: new Set(), release: outcome.release, orphans: [], skipsRunHooks: true },
        approval: { isGiven: async () => false, isKnownToBeGiven: async () => false, restates: async () => false },
      },
    );
    await this.#load.stage();
    return this.#load;
  }

  unknownIn(state: Manifest): readonly string[] {
    return this.#execution.exactCodeIn(state).unknown;
  }

  async finish(version: Manifest | undefined): Promise<boolean> {
    const { plan, emit } = this.#execution;
    if (!this.outcome) return true;
    this.outcome.unapproved.report(emit);
    const parts = [this, this.#load].flatMap((part) => part?.outcome ?? []);
    for (const node of parts.flatMap(({ waiting }) => [...waiting]))
      if (!parts.some(({ live }) => live.has(node)))
        emit({ kind: "note", node, reason: { kind: "waits-for-readers" } });
    const replaced = parts.flatMap((part) => part.replaced);
    const execution = version && (version === plan.proposed ? this.#execution : this.#asDeployed(version));
    const hasEnded = !execution || (await runEndHooks(execution, summaryOfProduction(parts), replaced));
    return hasEnded && !parts.some(({ hasLateFailure }) => hasLateFailure);
  }

  /** Runs production's code. A node's status and SQL in the report stay those of the new, and no node is blamed twice. */
  #asDeployed(state: Manifest): Execution {
    const { emit, exactCodeIn } = this.#execution;
    const isBlamed = (id: string): boolean => ["error", "fail"].includes(this.outcome?.results.get(id)?.status ?? "");
    const isShown = (event: RunEvent): boolean =>
      event.kind === "finding" ? !isBlamed(event.finding.node) : !["result", "compiled"].includes(event.kind);
    return {
      ...this.#execution,
      ...exactCodeIn(state),
      journal: new Journal(),
      emit: (event) => void (isShown(event) && emit(event)),
    };
  }
}
