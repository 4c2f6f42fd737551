// A command reports everything as events. The log and the report are both built from them.
import { explainFinding, type FindingReason } from "./explain-findings.ts";
import { explainNoOp, type NoOpReason } from "./explain-no-ops.ts";
import { explainNote, type NoteReason } from "./explain-notes.ts";
import type { FindingKind, FindingReport, NodeReport, NodeStatus, Note, Progress, Report, TableDiff } from "./types.ts";

export type Finding = Omit<FindingReport, "message" | "hint"> & {
  readonly reason: FindingReason;
  /** Whether production's own code gives a finding of this kind too. */
  readonly alsoInProduction?: boolean | undefined;
  /** Whether it is also no worse than under that code, so that the change is not to blame. */
  readonly noWorseThanProduction?: boolean | undefined;
};

export type Result = {
  readonly status: NodeStatus;
  readonly rows?: number | undefined;
  readonly seconds?: number | undefined;
  /** The relation that holds a test's failing rows, as SQL names it. */
  readonly storedIn?: string | undefined;
  readonly reused?: boolean | undefined;
  /** With the status `no-op`. */
  readonly why?: NoOpReason | undefined;
};

/** A later fact of the same name replaces an earlier one. */
type Facts = Partial<Omit<Report, "command" | "status" | "findings" | "notes" | "diffs" | "seconds" | "error">>;

/** What a run has learned of production, for the state's record of runs. The lists are of ids. */
export type ProductionFacts = {
  readonly sources?: readonly { id: string; status: string; ageMinutes?: number }[] | undefined;
  /** The changes that production lacks. */
  readonly undeployed?: readonly string[];
  /** The steps that those changes, or a repair, reach. */
  readonly reached?: readonly string[];
  /** The steps that went live. */
  readonly live?: readonly string[];
  /** The steps that the run would have had without a change that it held back. */
  readonly due?: readonly string[];
  /** Whether it left every table of the project up to date. */
  readonly hasLoadedAll?: boolean;
  /** Whether all of the run's code is live and published. */
  readonly isWhole?: boolean;
  /** All that the published state has. */
  readonly members?: readonly string[];
  /** The commit whose code a load runs. */
  readonly commit?: string | undefined;
};

export type RunEvent =
  | Exclude<Progress, { kind: "node" }>
  | ({ readonly kind: "facts" } & Facts)
  | { readonly kind: "result"; readonly id: string; readonly result: Result }
  | { readonly kind: "finding"; readonly finding: Finding }
  | { readonly kind: "note"; readonly node?: string | undefined; readonly reason: NoteReason }
  | { readonly kind: "diff"; readonly diff: TableDiff }
  /** For the artifacts. Without `sql`, it may hold what a query returned, and so is written nowhere. */
  | { readonly kind: "compiled"; readonly id: string; readonly sql: string | undefined }
  | { readonly kind: "production"; readonly facts: ProductionFacts }
  /** What was found so far no longer counts. */
  | { readonly kind: "restart" };

export type Emit = (event: RunEvent) => void;

export function finding(node: string, kind: FindingKind, reason: FindingReason, fails = true): Finding {
  return { node, kind, reason, fails };
}

export class ReportFold {
  #facts: Facts = {};
  #nodes = new Map<string, NodeReport>();
  #finished = new Set<string>();
  #findings: FindingReport[] = [];
  /** Keyed by their text: a model's hooks run more than once in a check, and each time give the same note. */
  #notes = new Map<string, Note>();
  #diffs = new Map<string, TableDiff>();

  /** Takes in an event, and gives what the log should show of it. */
  add(event: RunEvent): Progress | undefined {
    switch (event.kind) {
      case "facts": {
        const { kind, nodes, ...facts } = event;
        Object.assign(this.#facts, facts);
        if (nodes) this.#nodes = new Map(nodes.map((node) => [node.id, node]));
        return undefined;
      }
      case "result":
        return this.#addResult(event.id, event.result);
      case "finding": {
        const { reason, alsoInProduction, noWorseThanProduction, ...rest } = event.finding;
        this.#findings.push({ ...rest, ...explainFinding(event.finding) });
        return undefined;
      }
      case "note": {
        const note = { ...explainNote(event.reason), ...(event.node && { node: event.node }) };
        this.#notes.set(JSON.stringify(note), note);
        return undefined;
      }
      case "diff":
        this.#diffs.set(event.diff.node, event.diff);
        return undefined;
      case "compiled":
      case "production":
        return undefined;
      case "restart":
        for (const found of [this.#finished, this.#notes, this.#diffs]) found.clear();
        this.#findings = [];
        return { kind: "step", message: "A deploy replaced what this check reads. Starting again" };
      default:
        return event;
    }
  }

  /** `failure` is the report of what the command threw, if it did. */
  report(command: string, failure: Report | undefined): Report {
    const findings = [...this.#findings, ...(failure?.findings ?? [])];
    // In a check an obstacle is only a finding. In a deploy it is also the error that stopped it.
    const blocked = command === "check" ? undefined : findings.find(({ kind }) => kind === "deploy-blocked");
    const hasFailed = findings.some(({ fails }) => fails) || this.#facts.production?.problems.length;
    return {
      command,
      status: failure?.status ?? (hasFailed ? "fail" : "pass"),
      ...this.#facts,
      nodes: [...this.#nodes.values()],
      findings,
      notes: [...this.#notes.values(), ...this.#frozenData()],
      diffs: command === "check" ? [...this.#nodes.keys()].flatMap((id) => this.#diffs.get(id) ?? []) : undefined,
      error:
        failure?.error ??
        (blocked && { message: blocked.message, hint: blocked.hint, file: blocked.file, line: blocked.line }),
    };
  }

  /** Made from the facts, which outlast a restart as notes do not. */
  #frozenData(): Note[] {
    return (this.#facts.leftBehind ?? []).flatMap(({ node, relation, readers = [] }) =>
      readers.length === 0 ? [] : { ...explainNote({ kind: "frozen-data", relation, readers }), node },
    );
  }

  #addResult(id: string, { seconds, why, storedIn, ...result }: Result): Progress | undefined {
    const planned = this.#nodes.get(id);
    if (!planned) return undefined;
    const node = {
      ...planned,
      ...result,
      ...(why && { reason: explainNoOp(why) }),
      ...(seconds !== undefined && { seconds: Number(seconds.toFixed(3)) }),
    };
    this.#nodes.set(id, node);
    return { kind: "node", node, done: this.#finished.add(id).size, total: this.#nodes.size };
  }
}
