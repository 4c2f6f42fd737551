// Every table that a run builds, or that its hooks write, ends as the control's, unless a failure held it back.
// A node that is skipped is left as it was.
import { holdsRows, isView, keepsHistory } from "../generate/kinds.ts";
import { atOrAbove, inputsOf, readThrough } from "../graph.ts";
import type { Node, Project } from "../life.ts";
import type { Outcome } from "../play/outcome.ts";
import { type Contents, difference, isSame } from "./contents.ts";
import type { Built } from "./control.ts";
import type { Fault } from "./fault.ts";

export type Evidence = {
  readonly project: Project;
  readonly before: Contents;
  readonly after: Contents;
  readonly outcome: Outcome;
  readonly control: Built;
  /** Whether the run had no undeployed code to deal with. */
  readonly isDataOnly: boolean;
};

export const tableOf = ({ name }: Node) => `analytics.${name}`;
const logOf = ({ key }: Node) => `log.${key}`;
const failuresOf = (test: { name: string }) => `analytics_dbt_test__audit.${test.name}`;

const allNames = ({ before, after, control }: Evidence): string[] => [
  ...new Set([...before.keys(), ...after.keys(), ...control.contents.keys()]),
];

/** What must go live together: the node's relation, and the side tables that its hooks write. */
export const writtenBy = (evidence: Evidence, node: Node): string[] => [
  tableOf(node),
  ...allNames(evidence).filter((name) => name.startsWith("side.") && name.endsWith(`_${node.key}`)),
];

export const differences = (after: Contents, expected: Contents, names: readonly string[]): string[] =>
  names.flatMap((name) =>
    isSame(after.get(name), expected.get(name)) ? [] : difference(name, after.get(name), expected.get(name)),
  );

export const faults = (rule: string, details: readonly string[]): Fault[] =>
  details.map((detail) => ({ rule, detail }));

export const isLive = (evidence: Evidence, node: Node): boolean =>
  evidence.control.outcome.statuses.get(node.name) === "success" &&
  differences(evidence.after, evidence.control.contents, writtenBy(evidence, node)).length === 0;

/** Where dbt drops a materialized view with its parent, a deploy makes it again, and so fills it with today's rows. */
function isRemade({ project, before, after, outcome }: Evidence, node: Node): boolean {
  const [old, now] = [before.get(tableOf(node)), after.get(tableOf(node))];
  const above = atOrAbove(project, inputsOf(node));
  const isReplaced = ({ key, name }: Node) =>
    above.has(key) && (outcome.statuses.get(name) === "success" || outcome.loadedAsDeployed?.includes(name));
  return old?.kind === "m" && old.lines[0] === now?.lines[0] && project.nodes.some(isReplaced);
}

const changesSinceBefore = (evidence: Evidence, node: Node, names: readonly string[]): string[] =>
  differences(
    evidence.after,
    evidence.before,
    names.filter((name) => name !== tableOf(node) || !isRemade(evidence, node)),
  );

/** A custom materialization's own `drop ... cascade` takes views, as it does in dbt. */
function isDroppedFromAbove({ project, after, control, outcome }: Evidence, node: Node): boolean {
  const above = atOrAbove(project, inputsOf(node));
  const drops = ({ key, name, kind }: Node) =>
    above.has(key) &&
    outcome.statuses.has(name) &&
    (kind === "swapping" || (outcome.refreshed.includes(name) && kind === "adding"));
  return (
    isView(node.kind) && !after.has(tableOf(node)) && !control.contents.has(tableOf(node)) && project.nodes.some(drops)
  );
}

function judgeBuilt({ after, control }: Evidence, node: Node, names: readonly string[]): Fault[] {
  // A deploy also keeps the grants and indexes that dbt would drop with the old table.
  const extras = after.get(tableOf(node))?.extras ?? [];
  const lacking = control.contents.get(tableOf(node))?.extras.filter((extra) => !extras.includes(extra)) ?? [];
  return [
    ...faults("a built node differs from the control", differences(after, control.contents, names)),
    ...faults(
      "a built node lacks what its hooks make",
      lacking.map((extra) => `${tableOf(node)}: ${extra}`),
    ),
  ];
}

function judgeAfterFailure(evidence: Evidence, node: Node): Fault[] {
  const { project, before, after, control, outcome, isDataOnly } = evidence;
  const names = writtenBy(evidence, node);
  const unlikeControl = differences(after, control.contents, names);
  const heldParents = readThrough(project, inputsOf(node)).filter(
    (parent) =>
      parent.kind !== "ephemeral" &&
      control.outcome.statuses.get(parent.name) === "success" &&
      outcome.statuses.get(parent.name) !== "no-op" &&
      !isLive(evidence, parent),
  );
  // Nothing reads an archive, so it is a log, whose rows stay when their node is held back.
  const heldBack = names.filter((name) => !name.startsWith("side.archive_"));
  if (changesSinceBefore(evidence, node, heldBack).length === 0) {
    const mustBeKept = keepsHistory(node.kind) && isDataOnly && control.outcome.statuses.get(node.name) === "success";
    return mustBeKept ? faults("a night's history is lost", unlikeControl) : [];
  }
  if (unlikeControl.length > 0) {
    const detail = [
      ...unlikeControl.map((text) => `against the control, ${text}`),
      ...differences(after, before, names).map((text) => `against before, ${text}`),
    ];
    return faults("after a failure, a node is neither as before nor as the control", [detail.join("\n")]);
  }
  return faults(
    "a live node is built on a parent that was held back",
    heldParents.map((parent) => `${node.name} on ${parent.name}`),
  );
}

function judgeNode(evidence: Evidence, node: Node): Fault[] {
  const { after, control, outcome } = evidence;
  const status = outcome.statuses.get(node.name);
  const names = [...writtenBy(evidence, node), logOf(node)];
  const isSelected = control.outcome.statuses.has(node.name);
  if (status === "no-op" && outcome.isExact && control.outcome.statuses.get(node.name) === "success")
    return faults("a node that was left differs from the control", differences(after, control.contents, names));
  // A view holds nothing, so one that is skipped has no excuse to be stale.
  if (status === "no-op" && node.kind === "view" && outcome.isGreen)
    return faults("a skipped view differs from the control", differences(after, control.contents, [tableOf(node)]));
  if (isSelected && status !== "no-op" && outcome.isGreen) return judgeBuilt(evidence, node, names);
  if (isDroppedFromAbove(evidence, node)) return [];
  if (isSelected && status !== "no-op") return judgeAfterFailure(evidence, node);
  return faults("a node that was not run has changed", changesSinceBefore(evidence, node, names));
}

function judgeStoredFailures({ project, before, after, control, outcome }: Evidence): Fault[] {
  // Production's own tests ran after these.
  if (outcome.loadedAsDeployed?.length) return [];
  return project.tests.flatMap((test) => {
    const [name, status] = [failuresOf(test), outcome.statuses.get(test.name)];
    if (status === undefined || status !== control.outcome.statuses.get(test.name)) return [];
    if (!outcome.isGreen && isSame(after.get(name), before.get(name))) return [];
    return faults("stored failures differ from the control", differences(after, control.contents, [name]));
  });
}

/** Sources, the tables of renamed models, and anything that a deploy leaves lying about. */
function judgeRest(evidence: Evidence): Fault[] {
  const { project, before, after } = evidence;
  const judged = new Set([
    ...project.nodes.flatMap((node) => [...writtenBy(evidence, node), logOf(node)]),
    ...project.tests.map(failuresOf),
  ]);
  // The view of a model that is gone may be dropped with what it reads.
  const isOldView = (name: string) => ["v", "m"].includes(before.get(name)?.kind ?? "");
  const rest = allNames(evidence).filter((name) => !judged.has(name) && !isOldView(name));
  return faults("a relation outside the run has changed", differences(after, before, rest));
}

export function judgeTables(evidence: Evidence): Fault[] {
  const placed = evidence.project.nodes.filter(({ kind }) => kind !== "ephemeral");
  return [
    ...placed.flatMap((node) => judgeNode(evidence, node)),
    ...judgeStoredFailures(evidence),
    ...judgeRest(evidence),
  ];
}

/** The skipped tables that a rebuild would have changed. New rows may be why; the change must not be. */
export const staleSkips = ({ project, outcome, after, control }: Evidence): Node[] =>
  project.nodes.filter(
    (node) =>
      holdsRows(node.kind) &&
      outcome.statuses.get(node.name) === "no-op" &&
      !isSame(after.get(tableOf(node)), control.contents.get(tableOf(node))),
  );

export function judgeSkips(evidence: Evidence, unchanged: Built): Fault[] {
  if (!unchanged.outcome.isGreen) return [];
  const rule = "a node is skipped although the change affects it";
  return faults(rule, differences(unchanged.contents, evidence.control.contents, staleSkips(evidence).map(tableOf)));
}

export function judgeCheck(before: Contents, after: Contents): Fault[] {
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return faults("a check has changed production", differences(after, before, names));
}
