// The part of a build key that needs no database: all that a check's work on a node can read of the two projects.
import { candidateKeys } from "../../../evidence/keys.ts";
import type { ColumnInfo, Manifest, Node, Source } from "../../../manifest/types.ts";
import { templatesOf } from "../../../plan/inputs.ts";
import type { Plan } from "../../../plan/plan.ts";
import { ReachableCode } from "../../../plan/reachable-code.ts";
import { shortHash } from "../../../postgres/names.ts";
import { isContracted } from "../contract.ts";
import { persistsDocs } from "../docs.ts";

export function digest(...parts: readonly unknown[]): string {
  return shortHash(
    JSON.stringify(parts, (_, value) => (value instanceof Set ? [...value].sort() : value)),
    64,
  );
}

export class CodeDigests {
  readonly #plan: Plan;
  readonly #known = new Map<string, string>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** All that is above a node counts, since a replay goes by what is declared there, and a baseline may build it. */
  of(node: Node): string {
    const { graph, proposed, deployed } = this.#plan;
    const id = node.unique_id;
    for (const pending = [id]; pending.length > 0; ) {
      const next = pending.pop() as string;
      if (this.#known.has(next)) continue;
      const parents = graph.parentsOf(next);
      const missing = parents.filter((parent) => !this.#known.has(parent));
      if (missing.length > 0) pending.push(next, ...missing);
      else this.#known.set(next, digest(this.#own(next), ...parents.map((parent) => this.#known.get(parent))));
    }
    const keys = [proposed, deployed ?? proposed].map((manifest) =>
      candidateKeys({ plan: this.#plan, manifest, node }),
    );
    return digest(this.#known.get(id), keys);
  }

  #own(id: string): unknown[] {
    const { proposed, proposedForProduction, deployed, predecessors, ...plan } = this.#plan;
    const predecessor = predecessors.get(id);
    const sets = [plan.affected, plan.changed, plan.edited, plan.changedInSql, plan.reproducible, plan.onlyPending];
    return [
      ...[proposed, proposedForProduction, deployed].map((manifest) => manifest && codeIn(manifest, id)),
      predecessor && deployed && [predecessor.isCertain, codeIn(deployed, predecessor.node.unique_id)],
      sets.map((set) => set.has(id)),
    ];
  }
}

function codeIn(manifest: Manifest, id: string): unknown {
  const [node, source] = [manifest.nodes[id], manifest.sources[id]];
  if (!node) return source && withoutDocs(source);
  // The ephemeral models that it inlines have digests of their own.
  const alone = { ...node, depends_on: { macros: [], nodes: [] } };
  const { macros } = new ReachableCode(manifest, templatesOf(manifest, alone));
  const { var_hashes, seed_hashes, dispatch } = manifest.slim_ci ?? {};
  return [
    persistsDocs(node) || isContracted(node) ? node : withoutDocs(node),
    [...macros].map(({ unique_id, macro_sql }) => [unique_id, macro_sql]).sort(),
    [var_hashes?.[id], seed_hashes?.[id], dispatch],
  ];
}

/** A template that prints any of this has other SQL, which is in the key too. */
function withoutDocs(member: Node | Source): unknown {
  const declares = ({ constraints, meta }: ColumnInfo): boolean => constraints.length + Object.keys(meta).length > 0;
  const columns = Object.values(member.columns).filter(declares);
  return { ...member, description: undefined, patch_path: undefined, created_at: undefined, columns };
}
