// Where a node's rows are not compared, and why.
import { rowsIn, unlessFailed } from "../../evidence/workbench.ts";
import type { Plan } from "../../plan/plan.ts";
import type { SkipReason } from "../../report/explain-notes.ts";
import { byTarget } from "./targets.ts";
import type { Variants } from "./variants.ts";

/** `cut` is set with `--empty` or `--sample`, and for a dbt that can make no trials. */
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
  async measure(variants: Variants, ids: readonly string[]): Promise<void> {
    const { bench, options } = variants;
    const { maxRows } = this.#limits;
    for (const id of maxRows === undefined ? [] : ids.filter((each) => options.built.has(each))) {
      const rows = await unlessFailed(bench, () => rowsIn(bench, { sql: variants.placeOf(id).rows }));
      if ((rows ?? 0) > Number(maxRows)) this.#tooLarge.add(id);
    }
  }

  /** Why they are compared with nothing. */
  readonly whyCut = (id: string): SkipReason | undefined => {
    const { cut, maxRows } = this.#limits;
    return cut ?? (maxRows !== undefined && this.#tooLarge.has(id) ? { kind: "too-large", maxRows } : undefined);
  };

  /** Why they would mix badly with production's. */
  readonly whyForeign = (id: string): SkipReason | undefined =>
    this.#limits.cut ?? (this.#forTarget.has(id) ? { kind: "other-target" } : undefined);

  readonly whyPartial = (id: string): SkipReason | undefined => this.whyForeign(id) ?? this.whyCut(id);
}
