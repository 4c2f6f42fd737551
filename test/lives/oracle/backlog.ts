// The control builds what the deploy selected, so something else has to say whether that was enough.
import { holdsRows } from "../generate/kinds.ts";
import { nodeFiles } from "../generate/render.ts";
import { atOrAbove, atOrBelow, nodeOf } from "../graph.ts";
import type { Node, Project, Run, Source } from "../life.ts";
import type { Fault } from "./fault.ts";
import { type Evidence, isLive } from "./tables.ts";

const codeOf = (project: Project, node: Node | undefined) => node && JSON.stringify(nodeFiles(project, node));

/** The code and the rows that production is still owed. */
export class Backlog {
  /** The project as it was last deployed whole. */
  deployed: Project | undefined;
  /** Nodes that a red run may have put live, and so recorded as deployed. */
  readonly #perhapsDeployed = new Set<string>();
  /** Nodes that have not run since a source above them got new rows. */
  readonly #behind = new Set<string>();

  loaded(project: Project, source: Source): void {
    for (const key of atOrBelow(project, [source])) this.#behind.add(key);
  }

  /** The keys of the nodes whose files differ from the deployed ones. */
  changed(project: Project): string[] {
    const { deployed } = this;
    const isChanged = (node: Node) =>
      !deployed || codeOf(project, node) !== codeOf(deployed, nodeOf(deployed, node.key));
    return project.nodes.filter(isChanged).map(({ key }) => key);
  }

  isSettled(project: Project): boolean {
    return this.changed(project).length === 0 && this.#perhapsDeployed.size === 0;
  }

  /** The deployed project, if production is known to run that and nothing newer. */
  get running(): Project | undefined {
    return this.#perhapsDeployed.size === 0 ? this.deployed : undefined;
  }

  isBehind({ key }: Node): boolean {
    return this.#behind.has(key);
  }

  #undeployed(project: Project): string[] {
    return [...atOrBelow(project, this.changed(project))].filter((key) => !this.#perhapsDeployed.has(key));
  }

  /** The nodes that this run has to select, at least. */
  due(project: Project, run: Run): Node[] {
    const undeployed = this.#undeployed(project);
    const asked = run.kind === "partial" ? askedFor(project, run) : undefined;
    return project.nodes.filter(({ key, kind }) => {
      if (kind === "ephemeral") return false;
      if (asked) return asked.has(key) && this.isSettled(project);
      if (run.kind === "nightly" && run.byChanges) return true;
      return undeployed.includes(key) || (run.kind === "nightly" && holdsRows(kind) && this.#behind.has(key));
    });
  }

  judge({ project, outcome }: Evidence, run: Run): Fault[] {
    if (!outcome.isGreen) return [];
    const isTaken = ({ name }: Node) => ["success", "no-op"].includes(outcome.statuses.get(name) ?? "");
    const fault = (rule: string, left: Node[]) =>
      left.length > 0 ? [{ rule, detail: `it leaves out ${left.map(({ name }) => name).join(", ")}` }] : [];
    const undeployed = this.#undeployed(project);
    const change = project.nodes.filter(({ key, kind }) => kind !== "ephemeral" && undeployed.includes(key));
    const edited = this.changed(project);
    const takesSome = change.some((node) => edited.includes(node.key) && isTaken(node));
    // An excluded table whose own code is unchanged is only stale, as long as nothing is built from it.
    const mayStay = (node: Node) =>
      run.kind === "partial" &&
      run.form === "without" &&
      run.nodes.includes(node.key) &&
      node.kind !== "view" &&
      !edited.includes(node.key) &&
      !change.some((below) => isTaken(below) && atOrBelow(project, [node.key]).has(below.key));
    return [
      ...fault(
        "a run misses what is due",
        this.due(project, run).filter((node) => !isTaken(node)),
      ),
      ...fault(
        "a run picks part of a change",
        takesSome ? change.filter((node) => !isTaken(node) && !mayStay(node)) : [],
      ),
    ];
  }

  /** A load takes all of the deployed project. It may leave what a later merge reaches, and seeds that it cannot read. */
  judgeLoad(evidence: Evidence, merged: Project, hasSeeds: boolean): Fault[] {
    const { project, outcome } = evidence;
    const placed = project.nodes.filter(({ kind }) => kind !== "ephemeral");
    for (const node of placed) if (isLive(evidence, node)) this.#behind.delete(node.key);
    const change = atOrBelow(project, this.changed(merged));
    const left = placed.filter(
      ({ key, name, kind }) => !outcome.statuses.has(name) && !change.has(key) && (hasSeeds || kind !== "seed"),
    );
    return left.map(({ name }) => ({ rule: "a load misses what is due", detail: `it leaves out ${name}` }));
  }

  record(evidence: Evidence, run: Run): void {
    const { project, outcome } = evidence;
    const change = atOrBelow(project, [...this.changed(project), ...this.#perhapsDeployed]);
    const placed = project.nodes.filter(({ kind }) => kind !== "ephemeral");
    for (const node of placed) {
      if (!isLive(evidence, node) || (outcome.holdsChange && change.has(node.key))) continue;
      this.#behind.delete(node.key);
      if (change.has(node.key)) this.#perhapsDeployed.add(node.key);
    }
    const ran = ({ name }: Node) => ["success", "no-op"].includes(outcome.statuses.get(name) ?? "");
    const takesAll = placed.every((node) => !change.has(node.key) || ran(node));
    if (outcome.isGreen && (run.kind !== "partial" || takesAll)) {
      this.deployed = project;
      this.#perhapsDeployed.clear();
    }
  }
}

function askedFor(project: Project, { form, nodes }: Extract<Run, { kind: "partial" }>): Set<string> {
  if (form === "below") return atOrBelow(project, nodes);
  if (form === "above") return atOrAbove(project, nodes);
  return new Set(form === "only" ? nodes : project.nodes.map(({ key }) => key).filter((key) => !nodes.includes(key)));
}
