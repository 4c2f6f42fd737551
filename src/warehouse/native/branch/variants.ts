// A check builds a node in up to three variants. Most nodes are the same in the first two, and are built once for both.
import { ProjectError } from "../../../errors.ts";
import { relationOf } from "../../../manifest/node.ts";
import { nodesRead } from "../../../plan/inputs.ts";
import type { Plan } from "../../../plan/plan.ts";
import { fitName, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { deferringTo, followingSources, type Locate, type Names } from "../relations.ts";

export type Places = {
  /** What production will hold after the deploy. */
  readonly deploy: RelationName;
  /** What it would hold if all rows were loaded under the new logic, over the history that only production has. */
  readonly rebuilt: RelationName;
  /** The same under production's code. Absent if that could not be built. */
  readonly base: RelationName | undefined;
  /** The columns that differ on every run. */
  readonly volatile: ReadonlySet<string>;
  /** Whether production's relation holds just what its code gives today. */
  readonly isCurrent: boolean;
};

export type Variant = "deploy" | "rebuilt" | "base";

export class ParentNotCompared extends ProjectError {}

/** Where a node's deploy and base builds go. These schemas hold nothing but evidence, and do not outlive the check. */
export function besideIn(variant: "deploy" | "base", { schema, name }: RelationName): RelationName {
  return { schema: fitName(schema, `__${variant}`), name };
}

export class Variants {
  /** Where each selected node is built for reviewers, which is under the new logic. */
  readonly placed: ReadonlyMap<string, RelationName>;
  readonly #plan: Plan;
  readonly #built = new Map<string, Places>();
  readonly #skipped = new Set<string>();
  /** The present id of each renamed node. */
  readonly #successors: ReadonlyMap<string, string>;
  readonly inProduction: Locate;

  constructor(plan: Plan, placed: ReadonlyMap<string, RelationName>) {
    this.#plan = plan;
    this.placed = placed;
    this.#successors = new Map(
      [...plan.predecessors].flatMap(([id, { node, isCertain }]) =>
        isCertain && !plan.proposed.nodes[node.unique_id] ? [[node.unique_id, id]] : [],
      ),
    );
    this.inProduction = deferringTo(plan.deployed, plan.proposedForProduction);
  }

  add(id: string, places: Places): void {
    this.#built.set(id, places);
  }

  /** One in which `moveBase` leaves this one as it is. */
  copy(): Variants {
    const copy = new Variants(this.#plan, this.placed);
    for (const [id, places] of this.#built) copy.add(id, places);
    for (const id of this.#skipped) copy.skip(id);
    return copy;
  }

  moveBase(id: string, base: RelationName): void {
    this.add(id, { ...(this.#built.get(id) as Places), base });
  }

  /** The node is read from production, like one that was not selected. */
  skip(id: string): void {
    this.#skipped.add(id);
  }

  /** Whether production's code would find in the node's parents what production's tables hold. */
  readsCurrent(id: string): boolean {
    return this.#inputsOf(id).every(({ isCurrent }) => isCurrent);
  }

  placesOf(id: string): Places | undefined {
    return this.#built.get(id);
  }

  /** The base of the node above this one that takes over the table which this one had in production. */
  baseOfHeir(id: string): RelationName | undefined {
    const { predecessors, graph } = this.#plan;
    const heir = [...predecessors].find(([each, { node }]) => node.unique_id === id && graph.ancestors([id]).has(each));
    return heir && this.#built.get(heir[0])?.base;
  }

  /** Where the templates of `reader` find each node. */
  names(variant: Variant, reader?: string): Names {
    const { graph } = this.#plan;
    if (variant !== "base")
      return {
        locate: followingSources(
          graph,
          (id) => this.#built.get(id)?.[variant] ?? (this.#skipped.has(id) ? undefined : this.placed.get(id)),
          this.inProduction,
        ),
      };
    const inBase: Locate = (deployedId) => {
      const id = this.#successors.get(deployedId) ?? deployedId;
      const built = this.#built.get(id);
      // What the pull request's node no longer reads may or may not be built yet.
      const isAbove =
        reader !== undefined && (graph.parentsOf(reader).includes(id) || graph.ancestors([reader]).has(id));
      if (!built || !isAbove) return undefined;
      if (!built.base) throw new ParentNotCompared(`${id} was not compared.`);
      return built.base;
    };
    return { locate: followingSources(graph, inBase, this.inProduction) };
  }

  /** Whether a node reads other relations in the deploy than under the new logic. */
  differFor(id: string): boolean {
    return this.#inputsOf(id).some(({ deploy, rebuilt }) => !sameRelation(deploy, rebuilt));
  }

  volatileAbove(id: string): Set<string> {
    return new Set(this.#inputsOf(id).flatMap(({ volatile }) => [...volatile]));
  }

  /** The relation that production has for a node, or will have. */
  finalOf(id: string): RelationName | undefined {
    const node = this.#plan.proposedForProduction.nodes[id];
    return node && relationOf(node);
  }

  /** The built relations that a node reads, directly or through ephemeral models and sources. */
  #inputsOf(id: string): Places[] {
    return nodesRead(this.#plan, id).ends.flatMap((parent) => this.#built.get(parent) ?? []);
  }
}
