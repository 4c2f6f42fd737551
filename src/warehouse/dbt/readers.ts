// The views and tables that dbt builds twice in the same place: on the new logic's rows, and then on those that the deploy
// will leave above them.
import { differsIn } from "../../evidence/compare/by-key.ts";
import { isSame } from "../../evidence/data-diff.ts";
import { findEmptied, findSpoiled, withSpoiled } from "../../evidence/mixed-rows.ts";
import { findUnreadable, requireNoWrites } from "../../evidence/read-view.ts";
import type { Evidence, Measured } from "../../evidence/types.ts";
import { measured, rowsIn, type Table, unlessSkipped, whySkipped } from "../../evidence/workbench.ts";
import { runsAgain, type Variants } from "./variants.ts";
import { buildWithoutChange } from "./without-change.ts";

export class Readers {
  readonly #variants: Variants;
  readonly #maxRows: number | undefined;
  /** Under the new logic: a copy of each reader that changes, and the number of rows in each new one. */
  readonly #copies = new Map<string, Measured<Table>>();
  readonly #counts = new Map<string, Measured<number>>();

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
      const id = node.unique_id;
      const { table } = await this.#variants.fresh(id);
      if (node.resource_type !== "model") continue;
      if (!this.#variants.deployed(id)) {
        const counting = (): Promise<number> => requireNoWrites(bench, [table]).then(() => rowsIn(bench, table));
        this.#counts.set(id, await measured(bench, counting));
      } else if (rows && differsIn(rows) > 0) this.#copies.set(id, await this.#copy(table, runsAgain(node)));
    }
    return this.#withViewsRead(all, () => true);
  }

  /** Once dbt has built those in `rebuilt` again, on production's rows. */
  async onProduction(all: readonly Evidence[], rebuilt: ReadonlySet<string>): Promise<Evidence[]> {
    const variants = this.#variants;
    const { bench, options } = variants;
    const read = await this.#withViewsRead(all, (id) => rebuilt.has(id));
    return withSpoiled(options.plan, read, async ({ node: { unique_id: id }, diff }) => {
      if (!rebuilt.has(id)) return undefined;
      const [rows, copy, count] = [unlessSkipped(diff?.rows), this.#copies.get(id), this.#counts.get(id)];
      const { version } = await variants.fresh(id);
      const deployed = (): Promise<Table> => bench.tableAt(variants.placeOf(id));
      if (count)
        return "skipped" in count
          ? count
          : measured(bench, async () => findEmptied(version, await deployed(), count.value));
      if (copy && "skipped" in copy) return copy;
      const baseline = unlessSkipped(await variants.baseline(id))?.table;
      if (!baseline || !rows || (differsIn(rows) > 0 && !copy)) return undefined;
      return measured(bench, async () =>
        findSpoiled({
          ...{ baseline, diff: rows, version, rebuilt: copy?.value ?? baseline },
          afterDeploy: await deployed(),
          withoutChange: () => buildWithoutChange(variants, id),
        }),
      );
    });
  }

  /** Outside any scope, so that it lasts. A table that dbt runs again has been copied already. */
  async #copy(table: Table, isCopy: boolean): Promise<Measured<Table>> {
    const { bench } = this.#variants;
    if (isCopy) return { value: table };
    return bench.create(`select * from ${table.sql} t`).then(
      (value) => ({ value }),
      (error) => ({ skipped: whySkipped(bench, error) }),
    );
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
