// The check's build from nothing, in the branch's schemas, in one stage or two.
import { continuesOnError } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { placedNodes } from "../../plan/plan.ts";
import type { Emit, RunEvent } from "../../report/events.ts";
import { buildWithDbt, type DbtExecution } from "./build.ts";
import { relocated } from "./handover.ts";
import { holderOf } from "./on-table.ts";
import { runsAgain } from "./variants.ts";

export class FreshBuild {
  /** The SQL of each node that has its table or view. */
  readonly built = new Map<string, string>();
  /** What the tests below production's history have said. It counts once they have run on that history too. */
  readonly held = new Map<string, RunEvent[]>();
  readonly failed = new Set<string>();
  readonly #execution: DbtExecution;
  readonly #belowHistory: ReadonlySet<string>;
  /** The models that failed themselves, under `on_error: continue`. */
  readonly #passedOver = new Set<string>();
  #located: Manifest;

  constructor(execution: DbtExecution) {
    const { plan } = execution;
    const { proposed, proposedForProduction, deployed } = plan;
    this.#execution = execution;
    this.#located = {
      ...relocated(proposed, proposedForProduction.nodes, deployed?.nodes),
      slim_ci: proposedForProduction.slim_ci,
    };
    const continued = placedNodes(plan).filter(
      (node) => runsAgain(node) && deployed?.nodes[holderOf(plan, node)?.unique_id ?? ""],
    );
    this.#belowHistory = plan.graph.descendants(continued.map(({ unique_id }) => unique_id));
  }

  /** The project, with each node where this has built it, or else where production has it. */
  readonly located = (): Manifest => this.#located;

  nodes(): Node[] {
    return placedNodes(this.#execution.plan).filter(({ unique_id }) => this.built.has(unique_id));
  }

  async build(stage: readonly string[]): Promise<void> {
    const { plan, emit } = this.#execution;
    const blocked = this.#blocked();
    for (const id of stage.filter((each) => blocked.has(each))) {
      this.failed.add(id);
      emit({ kind: "result", id, result: { status: "skipped" } });
    }
    const ids = stage.filter((id) => !blocked.has(id));
    for (const id of ids) if (id.startsWith("test.") && this.#belowHistory.has(id)) this.held.set(id, []);
    const models = ids.filter((id) => !/^(unit_)?test\./.test(id));
    const feeding = plan.graph.ancestors(models);
    const { failed, compiled, erred } = await buildWithDbt(
      collecting(this.#execution, this.held, emit),
      { ids, deferTo: this.#located },
      (id) => this.held.has(id) && plan.graph.parentsOf(id).every((parent) => feeding.has(parent)),
    );
    for (const id of failed) this.failed.add(id);
    for (const id of erred) if (continuesOnError(plan.proposed.nodes[id])) this.#passedOver.add(id);
    const made = models
      .flatMap((id) => (failed.has(id) ? [] : (plan.proposed.nodes[id] ?? [])))
      .filter(({ relation_name }) => relation_name);
    for (const { unique_id } of made) this.built.set(unique_id, compiled.get(unique_id) ?? "");
    this.#located = relocated(this.#located, Object.fromEntries(made.map((node) => [node.unique_id, node])));
  }

  /** Builds these once more, without a word. A held test that now passes counts as having passed. */
  async retry(ids: readonly string[]): Promise<void> {
    const tests = ids.filter((id) => this.held.has(id));
    const said = new Map<string, RunEvent[]>(tests.map((id) => [id, []]));
    const { failed } = await buildWithDbt(collecting(this.#execution, said), { ids, deferTo: this.#located });
    for (const id of tests.filter((each) => !failed.has(each))) {
      this.held.set(id, said.get(id) ?? []);
      this.failed.delete(id);
    }
  }

  #blocked(): Set<string> {
    const { graph, steps } = this.#execution.plan;
    if (this.failed.size > 0 && this.#execution.flags.includes("--fail-fast"))
      return new Set(steps.map(({ id }) => id));
    const below = [...this.failed].flatMap((id) => {
      if (this.held.has(id) || this.#passedOver.has(id)) return [];
      return id.startsWith("test.") ? graph.guardedBy(id) : [...graph.descendants([id])];
    });
    return new Set(below);
  }
}

/** An execution that keeps the events of the nodes in `said` there, and gives all others to `rest`. */
export function collecting(execution: DbtExecution, said: ReadonlyMap<string, RunEvent[]>, rest?: Emit): DbtExecution {
  return { ...execution, emit: (event) => void (said.get(subjectOf(event) ?? "")?.push(event) ?? rest?.(event)) };
}

function subjectOf(event: RunEvent): string | undefined {
  if (event.kind === "result") return event.id;
  if (event.kind === "finding") return event.finding.node;
  return event.kind === "note" ? event.node : undefined;
}
