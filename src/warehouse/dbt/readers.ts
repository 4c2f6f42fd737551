// The views and tables that dbt builds twice in the same place: on the new logic's rows, and then on those that the deploy
// will leave above them.
import { differsIn } from "../../evidence/compare/by-key.ts";
import { isSame } from "../../evidence/data-diff.ts";
import { findSpoiled, type Sizes, sizesOf, withSpoiled } from "../../evidence/mixed-rows.ts";
import { findUnreadable } from "../../evidence/read-view.ts";
import type { Evidence } from "../../evidence/types.ts";
import { measured, unlessFailed, unlessSkipped } from "../../evidence/workbench.ts";
import { runsAgain, type Variants } from "./variants.ts";
import { buildWithoutChange } from "./without-change.ts";

export class Readers {
  readonly #variants: Variants;
  readonly #maxRows: number | undefined;
  readonly #rebuilt = new Map<string, Sizes | undefined>();

  constructor(variants: Variants, maxRows: number | undefined) {
    this.#variants = variants;
    this.#maxRows = maxRows;
  }

  /** While they hold the new logic's rows. */
  async onNewLogic(all: readonly Evidence[]): Promise<Evidence[]> {
    const { bench, options } = this.#variants;
    const changing = all.filter(({ node, diff }) => runsAgain(node) && diff && !isSame(diff));
    const below = options.plan.graph.descendants(changing.map(({ node }) => node.unique_id));
    for (const { node, diff } of all.filter((each) => below.has(each.node.unique_id))) {
      const rows = unlessSkipped(diff?.rows);
      const { table } = await this.#variants.fresh(node.unique_id);
      if (rows && differsIn(rows) > 0)
        this.#rebuilt.set(node.unique_id, await unlessFailed(bench, () => sizesOf(bench, table)));
    }
    return this.#withViewsRead(all, () => true);
  }

  /** Once dbt has built those in `rebuilt` again, on production's rows. */
  async onProduction(all: readonly Evidence[], rebuilt: ReadonlySet<string>): Promise<Evidence[]> {
    const variants = this.#variants;
    const { bench, options } = variants;
    const read = await this.#withViewsRead(all, (id) => rebuilt.has(id));
    return withSpoiled(options.plan, read, async ({ node: { unique_id: id }, diff }) => {
      const [rows, sizes] = [unlessSkipped(diff?.rows), this.#rebuilt.get(id)];
      const baseline = unlessSkipped(await variants.baseline(id))?.table;
      if (!rebuilt.has(id) || !baseline || !rows || (differsIn(rows) > 0 && !sizes)) return undefined;
      return measured(bench, async () =>
        findSpoiled({
          ...{ baseline, diff: rows, version: (await variants.fresh(id)).version },
          afterDeploy: await bench.tableAt(variants.placeOf(id)),
          rebuilt: async () => sizes as Sizes,
          withoutChange: () => buildWithoutChange(variants, id),
        }),
      );
    });
  }

  async #withViewsRead(all: readonly Evidence[], isDue: (id: string) => boolean): Promise<Evidence[]> {
    const completed: Evidence[] = [];
    for (const evidence of all) {
      const { node, isAffected } = evidence;
      const id = node.unique_id;
      const isRead =
        node.config.materialized === "view" && isAffected && isDue(id) && !unlessSkipped(evidence.unreadable);
      const read = async (): Promise<Evidence["unreadable"]> => {
        const baseline = unlessSkipped(await this.#variants.baseline(id))?.table;
        return findUnreadable(await this.#variants.fresh(id), { baseline, maxRows: this.#maxRows });
      };
      completed.push(isRead ? { ...evidence, unreadable: await read() } : evidence);
    }
    return completed;
  }
}
