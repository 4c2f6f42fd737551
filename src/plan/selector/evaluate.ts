import { SetupError } from "../../errors.ts";
import type { Manifest } from "../../manifest/types.ts";
import { cached } from "../../shape.ts";
import type { Comparison } from "../changes/compare.ts";
import type { Graph } from "../graph.ts";
import { declaredParents, isTest, labelOf, type Member } from "../members.ts";
import { reach } from "../walk.ts";
import { projectMethods } from "./methods.ts";
import { bySourceStatus, byState, type Explain, type Freshness } from "./state-methods.ts";
import type { Combination, Criterion, IndirectSelection, Selector } from "./syntax.ts";

type Scope = {
  readonly manifest: Manifest;
  readonly graph: Graph;
  readonly comparison: Comparison;
  readonly freshness: Freshness | undefined;
  readonly indirectSelection: IndirectSelection;
};

/** Of several reasons for one node, the lowest rank is shown: a change before a name, a match before its relatives. */
type Reason = { readonly text: string; readonly rank: number };

type Selection = {
  readonly selected: Map<string, Reason>;
  /** Those, and the tests that lack a parent which another part of the selector may bring. */
  readonly candidates: Set<string>;
};

type Evaluated = {
  /** The selected ids, each with its reason. */
  readonly reasons: Map<string, string>;
  /** One for each criterion or intersection that matches nothing. */
  readonly notes: string[];
  readonly unmatched: readonly Criterion[];
};

export function evaluate(selector: Selector, scope: Scope): Evaluated {
  const evaluation = new Evaluation(scope);
  const { selected } = evaluation.of(selector);
  const { notes, unmatched } = evaluation;
  return { reasons: new Map(Array.from(selected, ([id, { text }]) => [id, text])), notes: [...notes], unmatched };
}

class Evaluation {
  readonly notes = new Set<string>();
  readonly unmatched: Criterion[] = [];
  readonly #scope: Scope;
  readonly #graph: Graph;
  /** Named selectors can share parts. */
  readonly #done = new Map<Selector, Selection>();

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#graph = scope.graph;
  }

  of(selector: Selector): Selection {
    return cached(this.#done, selector, () =>
      selector.kind === "criterion" ? this.#criterion(selector) : this.#combine(selector),
    );
  }

  #criterion(criterion: Criterion): Selection {
    const rank = comparesWithProduction(criterion) ? 0 : 2;
    const explain = this.#explainer(criterion);
    const selected = new Map<string, Reason>();
    for (const id of this.#graph.members.keys()) {
      const text = explain(id);
      if (text !== undefined) selected.set(id, { text, rank });
    }
    if (selected.size === 0 && !comparesWithProduction(criterion)) {
      this.#matchedNothing(criterion.text);
      this.unmatched.push(criterion);
    }
    this.#addRelatives(selected, criterion, rank + 1);
    return this.#addTests(selected, criterion.indirectSelection ?? this.#scope.indirectSelection, rank + 1);
  }

  #explainer(criterion: Criterion): Explain {
    const { method, text, value } = criterion;
    if (method === "state") return byState(criterion, this.#scope.comparison);
    if (method === "source_status") return bySourceStatus(criterion, this.#scope.freshness);
    if (method === "result") {
      throw new SetupError(`The selector '${text}' is not supported: the state holds no run results.`, {
        hint: "Use state:modified+, which also selects what a failed deploy left unbuilt.",
      });
    }
    const matches = projectMethods[method](String(value), criterion, this.#scope.manifest);
    return (id) => (matches(this.#member(id)) ? `selected by ${text}` : undefined);
  }

  #addRelatives(selected: Map<string, Reason>, criterion: Criterion, rank: number): void {
    const { parentsOf, childrenOf } = this.#graph;
    const { parents, children, childrensParents } = criterion;
    const add = (relatives: Map<string, string>, direction: string): void => {
      for (const [id, origin] of relatives) {
        if (selected.has(id)) continue;
        const isSelected = (parent: string): boolean => selected.has(parent) || relatives.has(parent);
        const text = isTest(this.#member(id))
          ? this.#testing(id, isSelected)
          : `${direction} of ${this.#label(origin)}`;
        selected.set(id, { text, rank });
      }
    };
    const matched = [...selected.keys()];
    add(reach(matched, childrenOf, childrensParents ? Infinity : children), "downstream");
    add(childrensParents ? reach(selected.keys(), parentsOf) : reach(matched, parentsOf, parents), "upstream");
  }

  #addTests(selected: Map<string, Reason>, mode: IndirectSelection, rank: number): Selection {
    const candidates = new Set(selected.keys());
    if (mode === "empty") return { selected, candidates };
    const built = mode === "buildable" ? this.#graph.ancestors(candidates) : undefined;
    const isAvailable = (id: string): boolean =>
      selected.has(id) || (built !== undefined && (built.has(id) || id in this.#scope.manifest.sources));
    for (const id of this.#graph.descendants(selected.keys(), 1)) {
      const member = this.#member(id);
      if (!isTest(member) || selected.has(id)) continue;
      candidates.add(id);
      if (mode === "eager" || declaredParents(member).every(isAvailable)) {
        selected.set(id, { text: this.#testing(id, (parent) => selected.has(parent)), rank });
      }
    }
    return { selected, candidates };
  }

  #combine(combination: Combination): Selection {
    const { kind, parts } = combination;
    const selections = parts.map((part) => this.of(part));
    const selected = new Map<string, Reason>();
    const ids = combineSets(kind, selections, "selected");
    for (const selection of selections) {
      for (const [id, reason] of selection.selected) {
        if (ids.has(id) && reason.rank < (selected.get(id)?.rank ?? Infinity)) selected.set(id, reason);
      }
    }
    const candidates = combineSets(kind, selections, "candidates");
    if (combination.gathersTests) this.#gatherTests(selected, candidates);
    if (kind === "intersection" && selected.size === 0 && selections.every((part) => part.selected.size > 0)) {
      const texts = parts.map((part) => (part.kind === "criterion" && !comparesWithProduction(part) ? part.text : ""));
      if (texts.length > 0 && !texts.includes("")) this.#matchedNothing(texts.join(","));
    }
    return { selected, candidates };
  }

  #gatherTests(selected: Map<string, Reason>, candidates: ReadonlySet<string>): void {
    const mode = this.#scope.indirectSelection;
    if (candidates.size === selected.size || (mode !== "cautious" && mode !== "buildable")) return;
    const built = mode === "buildable" ? this.#graph.ancestors(selected.keys()) : undefined;
    for (const id of candidates) {
      const member = this.#member(id);
      if (selected.has(id) || member.resource_type !== "test") continue;
      if (declaredParents(member).every((parent) => selected.has(parent) || built?.has(parent))) {
        selected.set(id, { text: this.#testing(id, (parent) => selected.has(parent)), rank: 4 });
      }
    }
  }

  /** Names the selected parent that brings a test in: the one that it is attached to, if possible. */
  #testing(id: string, isSelected: (parent: string) => boolean): string {
    const member = this.#member(id);
    const attached = member.resource_type === "test" ? member.attached_node : undefined;
    const parents = this.#graph.parentsOf(id);
    const parent = attached && isSelected(attached) ? attached : (parents.find(isSelected) ?? parents[0]);
    return `tests ${this.#label(parent ?? id)}`;
  }

  #matchedNothing(text: string): void {
    this.notes.add(`'${text}' matches no enabled node.`);
  }

  #label(id: string): string {
    return labelOf(this.#member(id));
  }

  #member(id: string): Member {
    const member = this.#graph.members.get(id);
    if (!member) throw new Error(`${id} is not in the graph.`);
    return member;
  }
}

/** For these, matching nothing is ordinary. */
function comparesWithProduction({ method }: Criterion): boolean {
  return method === "state" || method === "source_status";
}

function combineSets(kind: Combination["kind"], selections: readonly Selection[], part: keyof Selection): Set<string> {
  const sets = selections.map((selection) => selection[part]);
  if (kind === "union") return new Set(sets.flatMap((set) => [...set.keys()]));
  const [first, ...others] = sets;
  const isKept = (id: string): boolean => others.every((other) => other.has(id) === (kind === "intersection"));
  return new Set([...(first?.keys() ?? [])].filter(isKept));
}
