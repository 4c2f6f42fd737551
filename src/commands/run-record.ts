// Collects from a command's events what dbt's run_results.json says of each node.
import { selectorOf } from "../manifest/node.ts";
import type { Manifest, RunResult } from "../manifest/types.ts";
import type { OpenedProject } from "../project/index.ts";
import type { ProductionFacts, Result, RunEvent } from "../report/events.ts";
import type { FindingReport, Report } from "../report/types.ts";

export class RunRecord {
  /** Each is set once the command has got that far. */
  project: OpenedProject | undefined;
  manifest: Manifest | undefined;
  /** A node's first rendering, which is the one that built it. Undefined for one that may quote rows. */
  readonly compiled = new Map<string, string | undefined>();
  readonly production: ProductionFacts = {};
  readonly #results = new Map<string, Result & { readonly endedAt: number }>();
  /** What a deploy staged and did not promote. */
  #heldBack: ReadonlySet<string> | "all" = new Set();

  add(event: RunEvent): void {
    if (event.kind === "result") this.#results.set(event.id, { ...event.result, endedAt: Date.now() });
    if (event.kind === "compiled" && !this.compiled.has(event.id)) this.compiled.set(event.id, event.sql);
    if (event.kind === "production") Object.assign(this.production, event.facts);
    if (event.kind === "restart") for (const found of [this.compiled, this.#results]) found.clear();
    if (event.kind === "note" && event.reason.kind === "nothing-deployed") this.#heldBack = "all";
    if (event.kind === "note" && event.reason.kind === "held-back") this.#heldBack = new Set(event.reason.names);
  }

  storedIn(id: string): string | undefined {
    return this.#results.get(id)?.storedIn;
  }

  /** In the order in which they ended. As in dbt, an ephemeral model has a result only if it was compiled by itself. */
  resultsOf({ nodes, findings }: Report): RunResult[] {
    const findingsOf = new Map<string, FindingReport[]>();
    for (const found of findings.filter(({ fails, node }) => fails && !node.startsWith("source."))) {
      findingsOf.set(found.node, [...(findingsOf.get(found.node) ?? []), found]);
    }
    const isInlined = (id: string): boolean =>
      this.manifest?.nodes[id]?.config.materialized === "ephemeral" && !this.compiled.has(id) && !findingsOf.has(id);
    const ids = new Set([...this.#results.keys(), ...nodes.map(({ id }) => id), ...findingsOf.keys()]);
    return [...ids].filter((id) => !isInlined(id)).map((id) => this.#resultOf(id, findingsOf.get(id) ?? []));
  }

  #resultOf(id: string, findings: readonly FindingReport[]): RunResult {
    const node = this.manifest?.nodes[id];
    const { status: ran = "skipped", rows, seconds = 0, endedAt, storedIn } = this.#results.get(id) ?? {};
    const hasCode = node !== undefined && node.resource_type !== "seed";
    const isTest = /^(unit_)?test\./.test(id);
    const isHeldBack =
      ran === "success" &&
      node !== undefined &&
      node.resource_type !== "operation" &&
      (this.#heldBack === "all" || this.#heldBack.has(selectorOf(node)));
    // A model that builds can still fail a check, and whoever reads this file must hear of it.
    const status = findings.length > 0 && ran !== "fail" ? "error" : isHeldBack ? "skipped" : ran;
    const usual = isHeldBack ? "It was built, but a failure kept it out of production." : usualMessage(status, rows);
    const [started_at = "", completed_at = ""] = [seconds * 1000, 0].map((ms) =>
      new Date((endedAt ?? Date.now()) - ms).toISOString(),
    );
    return {
      unique_id: id,
      status,
      message: findings.map(({ message }) => message).join("\n") || usual,
      failures: isTest ? (rows ?? (status === "pass" ? 0 : null)) : null,
      execution_time: seconds,
      timing:
        ran === "skipped"
          ? []
          : [
              { name: "compile", started_at, completed_at: started_at },
              { name: "execute", started_at, completed_at },
            ],
      thread_id: "Thread-1",
      adapter_response: status === "success" ? { _message: "OK", rows_affected: rows ?? -1 } : {},
      compiled: hasCode ? this.compiled.get(id) !== undefined : null,
      compiled_code: this.compiled.get(id) ?? null,
      relation_name: storedIn ?? (hasCode ? node.relation_name : null),
    };
  }
}

function usualMessage(status: string, rows: number | undefined): string | null {
  if (status === "warn") return `The test warns${rows === undefined ? "" : ` of ${rows} failing row(s)`}.`;
  return status === "success" ? "OK" : null;
}
