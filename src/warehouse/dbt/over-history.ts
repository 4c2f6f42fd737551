// A build from nothing lacks the rows that its sources have lost, and a test may fail for that reason alone.
import { isLoss } from "../../report/reason.ts";
import { keyColumns } from "../../sql/keys.ts";
import type { Decision } from "./evidence/on-table.ts";
import { named, sharedColumns } from "./evidence/rows.ts";
import { runsAgain, type Worlds } from "./evidence/worlds.ts";
import type { FreshBuild } from "./fresh-build.ts";
import { unlessFailed } from "./lab/scratch.ts";
import { tableOf } from "./lab/tables.ts";

/**
 * Adds the rows that only production has to the tables above each such test, and runs it again. Gives the tests that
 * still read a table without its history.
 */
export async function retryOverHistory(
  worlds: Worlds,
  fresh: FreshBuild,
  decisions: ReadonlyMap<string, Decision>,
): Promise<Set<string>> {
  const { graph, proposed } = worlds.setting.plan;
  const failed = [...fresh.held.keys()].filter((id) => fresh.failed.has(id));
  const above = graph.ancestors(failed);
  const lacking = [...decisions].filter(
    ([id, { action, table }]) => above.has(id) && action === "add" && (!table?.loss || isLoss(table.loss)),
  );
  const added = await Promise.all(lacking.map(([id, decision]) => unlessFailed(addHistory(worlds, id, decision))));
  const below = (isAdded: boolean): Set<string> =>
    graph.descendants(lacking.flatMap(([id], at) => ((added[at] === true) === isAdded ? id : [])));

  const stale = below(true);
  const between = [...fresh.built.keys()].filter((id) => {
    const node = proposed.nodes[id];
    return stale.has(id) && above.has(id) && node !== undefined && !runsAgain(node);
  });
  await fresh.retry([...between, ...failed.filter((id) => stale.has(id))]);
  return below(false);
}

/** False where no key tells which rows those are. */
async function addHistory(worlds: Worlds, id: string, { from, table }: Decision): Promise<boolean> {
  const { scratch } = worlds;
  if (from?.resource_type !== "model" || !table?.loss) return false;
  const [live, fresh, base] = [tableOf(from), worlds.fresh(id), await worlds.builtBase(id)];
  const rebuilt = base && "value" in base ? [fresh, base.value.table] : [fresh];
  const key = named(await sharedColumns(scratch, [live, ...rebuilt]), keyColumns(from));
  if (!key) return false;
  const present = (await scratch.columnsOf(live)).map(({ name }) => name);
  const list = (await scratch.columnsOf(fresh))
    .flatMap(({ name, sql }) => (present.includes(name) ? sql : []))
    .join(", ");
  const keys = key.map(({ sql }, at) => `${sql} as slim_ci_key${at}`).join(", ");
  const isSame = key.map((_, at) => `kept.slim_ci_key${at} = past.slim_ci_key${at}`).join(" and ");
  const isLacked = rebuilt.map(
    ({ rows }) => `not exists (select 1 from (select ${keys} from ${rows} t) kept where ${isSame})`,
  );
  await scratch.execute(
    `insert into ${worlds.inPlace(id).place.sql} (${list})
     select ${list} from (select ${list}, ${keys} from ${live.rows} t) past where ${isLacked.join(" and ")}`,
  );
  return true;
}
