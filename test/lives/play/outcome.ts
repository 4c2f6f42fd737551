import type { NodeStatus, Report } from "../../../src/report/types.ts";

/** What a run says that it did. Nodes and tests go by their names. */
export type Outcome = {
  readonly isGreen: boolean;
  /** All that it selected. A run that stopped early leaves some without a status. */
  readonly statuses: ReadonlyMap<string, NodeStatus | undefined>;
  readonly refreshed: readonly string[];
  /** The nodes that it loaded with production's code, by the names that they have there. */
  readonly loadedAsDeployed?: readonly string[];
  /** Whether it says that no code went live. */
  readonly holdsChange?: boolean;
  /** Whether all that it leaves has to be what a build would give. */
  readonly isExact?: boolean;
  /** Whether it stopped for want of an approval. */
  readonly isRefused: boolean;
  /** Why it is red. */
  readonly reasons: readonly string[];
};

export const nameOf = (id: string): string => id.split(".")[2] ?? id;

export const hasFailed = (status: NodeStatus | undefined) => status === "error" || status === "fail";

export function outcomeOf(report: Report, log: readonly string[]): Outcome {
  const { status, nodes, findings, notes, refreshed = [], loadedAsDeployed = [], error } = report;
  const failing = findings.filter(({ fails }) => fails);
  const reasons = [
    ...failing.map(({ node, kind, message }) => `${nameOf(node)} ${kind}: ${message}`),
    ...(error ? [error.stack ?? error.message] : []),
  ];
  return {
    isGreen: status === "pass",
    statuses: new Map(nodes.map((node) => [nameOf(node.id), node.status])),
    refreshed: refreshed.map(({ node }) => nameOf(node)),
    loadedAsDeployed: loadedAsDeployed.map(nameOf),
    holdsChange:
      loadedAsDeployed.length > 0 ||
      notes.some(({ message }) => /are as they were|No code change went live/.test(message)),
    isRefused:
      failing.some(({ kind }) => kind === "needs-full-refresh" || kind === "loses-history") ||
      Boolean(error?.message.includes("would deploy only part of a change")) ||
      reasons.some((reason) => reason.includes("cannot be restated, since")),
    reasons: status === "pass" ? [] : [...reasons, ...log],
  };
}

export function describe({ isGreen, statuses, refreshed, loadedAsDeployed = [], reasons }: Outcome): string {
  const nodes = [...statuses].map(([name, status]) => `${name} ${refreshed.includes(name) ? "refreshed" : status}`);
  nodes.push(...loadedAsDeployed.map((name) => `${name} loaded as deployed`));
  return [`${isGreen ? "green" : "red"}: ${nodes.join(", ")}`, ...reasons].join("\n  ");
}
