// A copy of each table that a restatement replaces, beside it in production.
import { rowsIn } from "../../../evidence/workbench.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import { shortHash } from "../../../postgres/names.ts";
import type { Refreshed } from "../../../report/types.ts";
import type { DbtExecution } from "../build.ts";
import { beside, type Place, placeOf } from "../places.ts";
import type { DbtWorkbench } from "../workbench.ts";

export type Replacing = {
  readonly bench?: DbtWorkbench;
  /** The nodes that keep history and were in the trial. */
  readonly tried: readonly string[];
  /** See `Handover`. */
  readonly rows: Readonly<Record<string, string>>;
};

/** The copy is called `before` until the whole deploy has succeeded, and then takes the place of the last `previous`. */
function copyOf(node: Node, which: string): Place {
  const place = placeOf(node);
  // Postgres cuts a name at 63 bytes.
  const isShort = Buffer.byteLength(place.name) <= 39;
  const name = isShort ? place.name : `${place.name.replace(/\W/g, "").slice(0, 30)}_${shortHash(place.name, 8)}`;
  return beside(place, place.schema, `${name}__slim_ci_${which}`);
}

/** The table as it was before an earlier try of this deploy, if there was one. */
export async function beforeEarlierTry(bench: DbtWorkbench, plan: Plan, node: Node): Promise<Place | undefined> {
  const place = copyOf(node, "before");
  return plan.deployed?.slim_ci?.pending?.includes(node.unique_id) && (await bench.find(place)) ? place : undefined;
}

export class PreviousVersions {
  readonly #execution: DbtExecution;
  readonly #replacing: Replacing;
  readonly #nodes: readonly Node[];
  readonly #copies = new Map<Node, Place>();

  constructor(execution: DbtExecution, replacing: Replacing, ids: ReadonlySet<string>) {
    this.#execution = execution;
    this.#replacing = replacing;
    this.#nodes = replacing.tried.flatMap((id) => (ids.has(id) && execution.plan.proposed.nodes[id]) || []);
  }

  async keep(): Promise<void> {
    const { bench, rows } = this.#replacing;
    if (!bench) return;
    for (const node of this.#nodes) {
      const first = await beforeEarlierTry(bench, this.#execution.plan, node);
      if (first) this.#copies.set(node, first);
      if (!rows[node.unique_id] || !(await bench.find(placeOf(node)))) continue;
      // Loads may have added to the table since that try, so neither copy stands for the other.
      const place = copyOf(node, first ? new Date().toISOString().replace(/\D/g, "").slice(0, 14) : "before");
      await bench.adapter.execute([`drop table if exists ${place.sql}`]);
      await bench.createAt([{ place, select: `select * from ${placeOf(node).rows} t` }], {});
      if (!first) this.#copies.set(node, place);
      else {
        const reason = { kind: "set-aside", as: `${place.schema}.${place.name}`, readers: [] } as const;
        this.#execution.emit({ kind: "note", node: node.unique_id, reason });
      }
    }
  }

  async settle(): Promise<void> {
    const { bench } = this.#replacing;
    for (const [node, copy] of this.#copies) {
      const previous = copyOf(node, "previous");
      await bench?.adapter.execute([`drop table if exists ${previous.sql}`]);
      await bench?.rename(copy, previous);
      this.#copies.set(node, previous);
    }
  }

  async report(built: ReadonlySet<string>): Promise<void> {
    const { bench } = this.#replacing;
    const refreshed: Refreshed[] = [];
    for (const [node, copy] of this.#copies) {
      if (!bench || !built.has(node.unique_id)) continue;
      const place = placeOf(node);
      const [before, after] = [await bench.tableAt(copy), await bench.tableAt(place)];
      const shared = before.columns.filter(({ name }) => after.columns.some((each) => each.name === name));
      const columns = shared.map(({ sql }) => sql).join(", ");
      const restore = `delete from ${place.sql} where true; insert into ${place.sql} (${columns}) select ${columns} from ${copy.sql};`;
      refreshed.push({
        node: node.unique_id,
        rowsBefore: await rowsIn(bench, before),
        rowsAfter: await rowsIn(bench, after),
        keptAs: `${copy.schema}.${copy.name}`,
        restore: columns === "" ? undefined : bench.adapter.isPostgres ? `begin; ${restore} commit;` : restore,
      });
    }
    if (refreshed.length > 0) this.#execution.emit({ kind: "facts", refreshed });
  }
}
