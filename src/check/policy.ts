import { binding, waives } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { Emit, Finding, RunEvent } from "../report/events.ts";
import type { NodeStatus } from "../report/types.ts";

/** Turns a finding that its node waives into a note, and lets `--fail-on` say which of the rest fail. */
export function applyPolicy(
  finding: Finding,
  { nodes, unit_tests }: Manifest,
  failOn: readonly string[] | undefined,
): RunEvent {
  const { node, kind, approved } = finding;
  const owner = nodes[node] ?? (unit_tests[node] as Pick<Node, "config"> | undefined);
  if (owner && waives(owner, kind)) return { kind: "note", node, reason: { kind: "waived", finding } };
  if (finding.noWorseThanProduction) return { kind: "note", node, reason: { kind: "inherited", finding } };
  const fails = failOn === undefined || approved ? finding.fails : binding.includes(kind) || failOn.includes(kind);
  return { kind: "finding", finding: { ...finding, fails } };
}

/** Passes a check's events on, under that policy. */
export class Policy {
  /** Known once the project is resolved, and so before any finding. */
  manifest: Manifest | undefined;
  readonly #next: Emit;
  readonly #failOn: readonly string[] | undefined;
  #statuses = new Map<string, NodeStatus>();
  #hasFailed = false;

  constructor(next: Emit, failOn: readonly string[] | undefined) {
    this.#next = next;
    this.#failOn = failOn;
  }

  readonly emit: Emit = (given) => {
    const event =
      given.kind === "finding" && this.manifest ? applyPolicy(given.finding, this.manifest, this.#failOn) : given;
    if (event.kind === "restart") [this.#statuses, this.#hasFailed] = [new Map(), false];
    if (event.kind === "result" && !event.id.startsWith("test.")) this.#statuses.set(event.id, event.result.status);
    this.#hasFailed ||= event.kind === "finding" && event.finding.fails;
    this.#next(event);
  };

  /** A check that passes has to say what a tolerated failure kept it from building. */
  conclude(): void {
    const count = [...this.#statuses.values()].filter((status) => status === "skipped").length;
    if (!this.#hasFailed && count > 0) this.#next({ kind: "note", reason: { kind: "skipped-below-failure", count } });
  }
}
