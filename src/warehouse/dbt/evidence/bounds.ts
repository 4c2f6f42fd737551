// Where a node's rows are not compared, and why.
import type { Plan } from "../../../plan/plan.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import { unlessFailed } from "../lab/scratch.ts";
import { byTarget } from "../targets.ts";
import type { Worlds } from "./worlds.ts";

/** `cut` is set with `--empty` or `--sample`. */
export type Limits = { readonly cut: SkipReason | undefined; readonly maxRows: number | undefined };

export class Bounds {
  /** The nodes that production builds in another way. */
  readonly byTarget: readonly string[];
  readonly #limits: Limits;
  readonly #forTarget: ReadonlySet<string>;
  readonly #tooLarge = new Set<string>();

  constructor(plan: Plan, ids: readonly string[], limits: Limits) {
    this.#limits = limits;
    this.byTarget = byTarget(plan, ids);
    this.#forTarget = new Set([...this.byTarget, ...plan.graph.descendants(this.byTarget)]);
  }

  /** Finds those of these nodes that are built, and too large. */
  async measure(worlds: Worlds, ids: readonly string[]): Promise<void> {
    const { maxRows } = this.#limits;
    if (maxRows === undefined) return;
    const count = async (id: string): Promise<void> => {
      const table = worlds.inPlace(id);
      const [rows = 0] =
        (await unlessFailed(worlds.scratch.numbers(`select count(*) from ${table.rows} t`, [table]))) ?? [];
      if (rows > maxRows) this.#tooLarge.add(id);
    };
    await Promise.all(ids.filter((id) => worlds.setting.built.has(id)).map(count));
  }

  /** Why they are compared with nothing. */
  readonly whyCut = (id: string): SkipReason | undefined => {
    const { cut, maxRows } = this.#limits;
    return cut ?? (maxRows !== undefined && this.#tooLarge.has(id) ? { kind: "too-large", maxRows } : undefined);
  };

  /** Why they would mix badly with production's. */
  whyForeign(id: string): SkipReason | undefined {
    return this.#limits.cut ?? (this.#forTarget.has(id) ? { kind: "other-target" } : undefined);
  }

  readonly whyPartial = (id: string): SkipReason | undefined => this.whyForeign(id) ?? this.whyCut(id);
}
