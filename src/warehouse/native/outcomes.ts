import { ProjectError } from "../../errors.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { DatabaseError } from "../../postgres/errors.ts";
import type { Finding, FindingKind, NodeReport, NodeStatus, Note, Progress } from "../../report/types.ts";

export type { Refreshed } from "../../report/types.ts";
export type Result = { readonly status: NodeStatus; readonly rows?: number | undefined };
export type Place = { readonly file: string; readonly line: number };
export type Observation = Omit<Finding, "fails"> & { readonly fails?: boolean };

/** A fault of the project that has a finding of its own. */
export class Fault extends ProjectError {
  readonly kind: FindingKind;

  constructor(kind: FindingKind, message: string, hint: string, cause?: unknown) {
    super(message, { hint, cause });
    this.kind = kind;
  }
}

export function isProjectFault(error: unknown): error is ProjectError | DatabaseError {
  return error instanceof ProjectError || error instanceof DatabaseError;
}

/** Collects what becomes of each node, and turns a project's faults into findings that hold no row values. */
export class Outcomes {
  readonly findings: Finding[] = [];
  readonly notes: Note[] = [];
  readonly progress: (event: Progress) => void;
  readonly #reports = new Map<string, NodeReport>();
  readonly #manifest: Manifest;
  readonly placeOf: (id: string) => Place;
  #done = 0;

  constructor(
    manifest: Manifest,
    plan: Pick<Plan, "nodes">,
    placeOf: (id: string) => Place,
    progress: (event: Progress) => void,
  ) {
    this.#manifest = manifest;
    this.placeOf = placeOf;
    this.progress = progress;
    for (const { id, reason } of plan.nodes) {
      this.#reports.set(id, { id, reason, status: "skipped", materialized: manifest.nodes[id]?.config.materialized });
    }
  }

  /** A node that never got its turn counts as skipped. */
  get nodes(): NodeReport[] {
    return [...this.#reports.values()];
  }

  get failed(): boolean {
    return this.findings.some(({ fails }) => fails);
  }

  /** Runs a node and records how it went. True if what depends on it may go on. */
  async attempt(id: string, work: () => Promise<Result>): Promise<boolean> {
    const started = performance.now();
    const result = await work().catch((error): Result => {
      this.blame(id, error);
      return { status: "error" };
    });
    this.record(id, result, (performance.now() - started) / 1000);
    return result.status !== "error" && result.status !== "fail";
  }

  record(id: string, result: Result, seconds?: number): void {
    const planned = this.#reports.get(id);
    if (!planned) return;
    const node = { ...planned, ...result, seconds: seconds === undefined ? undefined : Number(seconds.toFixed(3)) };
    this.#reports.set(id, node);
    this.progress({ kind: "node", node, done: ++this.#done, total: this.#reports.size });
  }

  /** For a node whose hook fails after its own turn is over. */
  amend(id: string, status: NodeStatus): void {
    const node = this.#reports.get(id);
    if (node) this.#reports.set(id, { ...node, status });
  }

  /** Makes a finding of a project's fault. Anything else is not the node's doing, and is thrown on. */
  blame(id: string, error: unknown, kind?: FindingKind, lead?: string): void {
    this.find(this.describe(id, error, kind, lead));
  }

  /** As `blame`, but only logs. */
  describe(id: string, error: unknown, kind: FindingKind = "build-error", lead = ""): Observation {
    if (!isProjectFault(error)) throw error;
    const cause = error instanceof DatabaseError ? error : error.cause;
    if (cause instanceof DatabaseError) this.#logWhole(id, cause);
    if (error instanceof DatabaseError) {
      const message = `${lead}${lead ? error.safeMessage : capitalised(error.safeMessage)}.`;
      const hint = error.safeMessage === error.message ? error.hint : undefined;
      return { node: id, kind, message, hint, line: this.#lineOf(id, error) };
    }
    const { file, line, hint } = error.details;
    if (error instanceof Fault) return { node: id, kind: error.kind, message: error.message, hint: hint || undefined };
    return { node: id, kind, message: lead + error.message, hint, file, line };
  }

  /** For work whose findings, notes and log are nobody's business but the caller's. */
  scratch(): Outcomes {
    return new Outcomes(this.#manifest, { nodes: [] }, this.placeOf, () => {});
  }

  find({ fails = true, file, line, ...finding }: Observation): void {
    const place = this.placeOf(finding.node);
    this.findings.push({ ...finding, fails, file: file ?? place.file, line: line ?? (file ? undefined : place.line) });
  }

  note(note: Note): void {
    const isSame = ({ node, message }: Note): boolean => node === note.node && message === note.message;
    // A model's hooks run more than once in a check, and their notes follow each other closely.
    if (!this.notes.slice(-50).some(isSame)) this.notes.push(note);
  }

  #logWhole(id: string, { message, detail, where, sqlLine }: DatabaseError): void {
    const lines = [`${id}: ${message}`, detail, where, sqlLine && `in: ${sqlLine.trim().slice(0, 300)}`];
    this.progress({ kind: "log", message: lines.filter(Boolean).join("\n  ") });
  }

  /** Compiled SQL has other line numbers than its template, but most lines still end or begin with their own text. */
  #lineOf(id: string, { sqlLine }: DatabaseError): number | undefined {
    const node = this.#manifest.nodes[id];
    const compiled = sqlLine?.trim();
    if (!node || !compiled || node.test_metadata) return undefined;
    const matches = node.raw_code.split("\n").flatMap((line, index) => {
      const texts = line.trim().split(/\{\{.*?\}\}|\{%.*?%\}/);
      const fits =
        texts.length === 1
          ? texts[0] === compiled
          : texts.join("") !== "" && texts.every((text) => compiled.includes(text));
      return fits ? [index] : [];
    });
    return matches.length === 1 ? this.placeOf(id).line + (matches[0] ?? 0) : undefined;
  }
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
