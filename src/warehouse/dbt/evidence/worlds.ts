// Where each node's rows are: as the branch built them from nothing, and as production's code does on the same inputs.
import { isIncremental, shouldRefresh } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { deployedVersion, type Plan } from "../../../plan/plan.ts";
import { formerSelf } from "../../../plan/predecessors.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { Measured } from "../../evidence.ts";
import { QueryFailed } from "../failures.ts";
import { StepSkipped } from "../lab/lab.ts";
import type { Scratch } from "../lab/scratch.ts";
import { inputsOf, type Version, whyNotBuilt } from "../lab/stand-in.ts";
import { type Table, tableOf } from "../lab/tables.ts";

/** `made` is absent for a seed, whose table in production is just what production's code builds. */
export type Base = { readonly version: Version; readonly table: Table };

export type Setting = {
  readonly plan: Plan;
  /** The project, with each node where this run has built it, or else where production has it. */
  readonly located: () => Manifest;
  /** The SQL of each node that this run has built. */
  readonly built: ReadonlyMap<string, string>;
  /** Why a node's rows are not to be compared, if they are not. */
  whyCut(id: string): SkipReason | undefined;
};

/** Whether dbt adds to the node's table, in a way that we know. */
export function runsAgain(node: Node): boolean {
  return (isIncremental(node) || node.resource_type === "snapshot") && !shouldRefresh(node, false);
}

export class Worlds {
  readonly scratch: Scratch;
  readonly setting: Setting;
  readonly #copies = new Map<string, Table>();
  readonly #bases = new Map<string, Measured<Base> | undefined>();
  /** Each built node's id, by that of its deployed version. */
  readonly #heirs = new Map<string, string>();

  constructor(scratch: Scratch, setting: Setting) {
    this.scratch = scratch;
    this.setting = setting;
    for (const { id } of setting.plan.steps) {
      const deployed = this.deployed(id);
      if (deployed) this.#heirs.set(deployed.unique_id, id);
    }
  }

  /** What production runs in a node's place. */
  deployed(id: string): Node | undefined {
    const { plan } = this.setting;
    const node = plan.proposed.nodes[id];
    return node && (deployedVersion(plan, node) ?? formerSelf(plan, node));
  }

  inPlace(id: string): Table {
    const { nodes, sources } = this.setting.located();
    return tableOf(nodes[id] ?? (sources[id] as Manifest["sources"][string]));
  }

  /** From here on, `fresh` gives a copy, so that dbt can go on writing to the node's table. */
  keep(id: string): Table {
    const copy = this.scratch.create(`select * from ${this.inPlace(id).rows} t`, []);
    this.#copies.set(id, copy);
    return copy;
  }

  fresh(id: string): Table {
    return this.#copies.get(id) ?? this.inPlace(id);
  }

  proposed(id: string): Version {
    const code = this.setting.located();
    const node = code.nodes[id] as Node;
    return { code, node, inputs: new Map(inputsOf(code, node).map((each) => [each, this.inPlace(each)])) };
  }

  /** Undefined for a node that production lacks. It is built by the lab's next run. */
  base(id: string): Measured<Base> | undefined {
    if (!this.#bases.has(id)) this.#bases.set(id, this.#buildBase(id));
    return this.#bases.get(id);
  }

  /** The same, once it is known whether it builds. */
  async builtBase(id: string): Promise<Measured<Base> | undefined> {
    const base = this.base(id);
    try {
      if (base && "value" in base) await base.value.table.made;
      return base;
    } catch (error) {
      if (!(error instanceof QueryFailed)) throw error;
      const { message } = error;
      return {
        skipped: error instanceof StepSkipped ? { kind: "parent-not-compared" } : { kind: "base-fails", message },
      };
    }
  }

  #buildBase(id: string): Measured<Base> | undefined {
    const { plan, whyCut } = this.setting;
    if (!plan.affected.has(id)) return { value: { version: this.proposed(id), table: this.fresh(id) } };
    const [code, node] = [plan.deployed, this.deployed(id)];
    if (!code || !node) return undefined;
    const skipped = whyCut(id) ?? whyNotBuilt(node);
    if (skipped) return { skipped };
    if (node.resource_type === "seed")
      return { value: { version: { code, node, inputs: new Map() }, table: tableOf(node) } };
    const inputs = new Map<string, Table>();
    for (const each of inputsOf(code, node)) {
      const input = this.#inBase(code, each);
      if (!input) return { skipped: { kind: "parent-not-compared" } };
      inputs.set(each, input);
    }
    const version = { code, node, inputs };
    return { value: { version, table: this.scratch.build(version) } };
  }

  #inBase({ nodes, sources }: Manifest, deployedId: string): Table | undefined {
    const { plan, built } = this.setting;
    const id = this.#heirs.get(deployedId);
    if (id !== undefined && built.has(id) && plan.affected.has(id)) {
      const base = this.base(id);
      return base && "value" in base ? base.value.table : undefined;
    }
    const isSame = built.has(deployedId) || (deployedId in plan.proposed.sources && !plan.changed.has(deployedId));
    const deployed = nodes[deployedId] ?? sources[deployedId];
    return isSame ? this.inPlace(deployedId) : deployed && tableOf(deployed);
  }
}
