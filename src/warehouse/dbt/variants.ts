// Where each node's rows are: as the branch built them from nothing, and as production's code does on the same inputs.
import type { Measured } from "../../evidence/types.ts";
import { type Built, NotChecked, rowsIn, type Table, unlessSkipped } from "../../evidence/workbench.ts";
import { isIncremental, shouldRefresh } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { inputsOf } from "../../plan/inputs.ts";
import { deployedVersion, type Plan } from "../../plan/plan.ts";
import { formerSelf } from "../../plan/predecessors.ts";
import type { SkipReason } from "../../report/explain-notes.ts";
import { cached } from "../../shape.ts";
import type { KeptRows } from "./kept-rows.ts";
import { baselineSchema } from "./layout.ts";
import { beside, type Place, placeOf } from "./places.ts";
import type { Code } from "./trial-node.ts";
import { whyUnfaithful } from "./unfaithful.ts";
import { DbtVersion } from "./version.ts";
import type { DbtWorkbench } from "./workbench.ts";

export type VariantOptions = {
  readonly plan: Plan;
  /** The project, with each node where this run has built it, or else where production has it. */
  readonly located: () => Manifest;
  /** The nodes that this run has built. */
  readonly built: { has(id: string): boolean };
  /** Why a node gets no baseline, and why its rows say nothing of production's. */
  whyCut(id: string): SkipReason | undefined;
  whyForeign(id: string): SkipReason | undefined;
  readonly kept?: KeptRows | undefined;
};

/** Whether dbt adds to the node's table, in a way that we know. */
export function runsAgain(node: Node): boolean {
  return (isIncremental(node) || node.resource_type === "snapshot") && !shouldRefresh(node, false);
}

export class Variants {
  readonly bench: DbtWorkbench;
  readonly options: VariantOptions;
  readonly #deployedCode: Code | undefined;
  readonly #fresh = new Map<string, Promise<Built>>();
  readonly #baselines = new Map<string, Promise<Measured<Built> | undefined>>();
  readonly #taken = new Set<string>();
  /** Each built node's id, by that of its deployed version. */
  readonly #successors = new Map<string, string>();

  constructor(bench: DbtWorkbench, options: VariantOptions) {
    const { deployed, proposed, steps } = options.plan;
    this.bench = bench;
    this.options = options;
    this.#deployedCode = deployed && { manifest: deployed, file: bench.adapter.dbt.saveCode(deployed, proposed) };
    for (const { id } of steps) {
      const former = this.deployed(id);
      if (former) this.#successors.set(former.unique_id, id);
    }
  }

  /** What production runs in a node's place. */
  deployed(id: string): Node | undefined {
    const { plan } = this.options;
    const node = plan.proposed.nodes[id];
    return node && (deployedVersion(plan, node) ?? formerSelf(plan, node));
  }

  placeOf(id: string): Place {
    const { nodes, sources } = this.options.located();
    return placeOf(nodes[id] ?? (sources[id] as Manifest["sources"][string]));
  }

  /** From here on, `fresh` gives a copy, so that dbt can go on writing to the node's table. */
  async keep(id: string): Promise<void> {
    const copy = this.bench.create(`select * from ${this.placeOf(id).rows} t`);
    this.#fresh.set(id, this.#asBuilt(id, copy));
    await this.fresh(id).catch((error) => this.bench.failureOf(error));
  }

  fresh(id: string): Promise<Built> {
    return cached(this.#fresh, id, () => this.#asBuilt(id, this.bench.tableAt(this.placeOf(id))));
  }

  /** Undefined for a node that production lacks, or that no change reaches. */
  baseline(id: string): Promise<Measured<Built> | undefined> {
    return cached(this.#baselines, id, async () =>
      this.options.plan.affected.has(id) ? this.buildAsDeployed(id) : undefined,
    );
  }

  /** What production runs in a node's place, and where that reads: in `moved`, by production's ids, or else in the baselines. */
  async asDeployed(
    id: string,
    moved: ReadonlyMap<string, Place> = new Map(),
  ): Promise<{ code: Code; inputs: Map<string, Place> }> {
    const { plan, whyCut } = this.options;
    const [code, node] = [this.#deployedCode, this.deployed(id)];
    if (!code || !node) throw new NotChecked({ kind: "code-unknown" });
    const skipped = whyCut(id) ?? whyUnfaithful(plan, code.manifest, node, id);
    if (skipped) throw new NotChecked(skipped);
    const inputs = new Map<string, Place>();
    for (const each of inputsOf(code.manifest, node)) {
      const input = moved.get(each) ?? (await this.#inBaseline(code.manifest, each));
      if (!input) throw new NotChecked({ kind: "parent-not-compared" });
      inputs.set(each, input);
    }
    return { code, inputs };
  }

  /** Production's code for a table that a node goes on from. It can be built only if it is the node's former self. */
  async holder(id: string, node: Node): Promise<DbtVersion> {
    const baseline = this.deployed(id)?.unique_id === node.unique_id ? await this.baseline(id) : undefined;
    const rows = (): Promise<never> => Promise.reject(new NotChecked({ kind: "code-unknown" }));
    const code = this.#deployedCode ?? { manifest: this.options.located(), file: undefined };
    const version = unlessSkipped(baseline)?.version as DbtVersion | undefined;
    return version ?? new DbtVersion(this.bench, node, { plan: this.options.plan, code, inputs: new Map(), rows });
  }

  async #asBuilt(id: string, made: Promise<Table>): Promise<Built> {
    const { plan, located, whyForeign, kept } = this.options;
    const [manifest, table, foreign] = [located(), await made, whyForeign(id)];
    const node = manifest.nodes[id] as Node;
    const version = new DbtVersion(this.bench, node, {
      plan,
      code: { manifest, file: undefined },
      inputs: new Map(inputsOf(manifest, node).map((each) => [each, this.placeOf(each)])),
      rows: async () => (foreign ? Promise.reject(new NotChecked(foreign)) : table),
      keepRows: kept && (async (topic, select) => void (await kept.keep(id, topic, select))),
    });
    return this.#counted(version, table);
  }

  async #counted(version: DbtVersion, table: Table): Promise<Built> {
    const isView = version.node.config.materialized === "view";
    return { version, table, rows: isView ? undefined : await rowsIn(this.bench, table) };
  }

  /** Builds what production runs in a node's place. See `asDeployed` for what it reads. */
  async buildAsDeployed(
    id: string,
    moved?: ReadonlyMap<string, Place>,
    node = this.deployed(id),
  ): Promise<Measured<Built> | undefined> {
    const { plan } = this.options;
    if (!this.#deployedCode || !node) return undefined;
    try {
      const version: DbtVersion = new DbtVersion(this.bench, node, {
        plan,
        ...(await this.asDeployed(id, moved)),
        rows: () => made,
      });
      // A seed's table in production is just what production's code builds.
      const made: Promise<Table> =
        node.resource_type === "seed" ? this.bench.tableAt(placeOf(node)) : version.buildAt(this.#baselinePlace(node));
      return { value: await this.#counted(version, await made) };
    } catch (error) {
      return {
        skipped: error instanceof NotChecked ? error.reason : { kind: "base-fails", ...this.bench.failureOf(error) },
      };
    }
  }

  /** Under its own name where that is free, since a query may use it as an alias. */
  #baselinePlace({ alias }: Node): Place {
    const name = this.#taken.has(alias.toLowerCase()) ? `slim_ci_${this.#taken.size}` : alias;
    this.#taken.add(name.toLowerCase());
    return beside(this.bench.nowhere, baselineSchema(this.bench.nowhere.schema), name);
  }

  async #inBaseline({ nodes, sources }: Manifest, deployedId: string): Promise<Place | undefined> {
    const { plan, built } = this.options;
    const id = this.#successors.get(deployedId);
    if (id !== undefined && built.has(id) && plan.affected.has(id))
      return unlessSkipped(await this.baseline(id))?.table.relation as Place | undefined;
    const isSame = built.has(deployedId) || (deployedId in plan.proposed.sources && !plan.changed.has(deployedId));
    const deployed = nodes[deployedId] ?? sources[deployedId];
    return isSame ? this.placeOf(deployedId) : deployed && placeOf(deployed);
  }
}
