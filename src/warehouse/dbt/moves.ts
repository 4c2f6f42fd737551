// Gives renamed and moved models their tables in production, before dbt runs them.
import { literal } from "../../postgres/names.ts";
import type { Handover } from "../warehouse.ts";
import type { Adapter } from "./adapter.ts";
import type { DbtExecution } from "./build.ts";
import { inheritTable, setAside } from "./clone.ts";
import { copyForeignKeys } from "./clone-constraints.ts";
import { ignoreFailure } from "./failures.ts";
import { exists } from "./obstacles.ts";
import { type Place, placeOf } from "./places.ts";

export async function handOver(
  { adapter, emit }: Pick<DbtExecution, "adapter" | "emit">,
  handovers: readonly Handover[],
): Promise<void> {
  for (const move of handovers.filter(({ kind }) => kind !== "replaced")) {
    const { node } = move;
    const isTaken = await exists(adapter, node);
    const views = isTaken ? await viewsOn(adapter, placeOf(node)) : [];
    const as = isTaken && (await setAside(adapter, node));
    if (move.kind === "carried") await inheritTable(adapter, move);
    const readers: string[] = [];
    for (const { name, statement } of views)
      if (!(await adapter.execute([statement]).then(() => true, ignoreFailure))) readers.push(name);
    if (as) emit({ kind: "note", node: node.unique_id, reason: { kind: "set-aside", as, readers } });
  }
  const carried = handovers.filter(({ kind }) => kind === "carried");
  await copyForeignKeys(
    adapter,
    carried.map(({ deployed, node }) => ({ from: placeOf(deployed), to: placeOf(node) })),
  );
}

/** On Postgres a view follows a table that is renamed. Each `statement` has one read by today's names again. */
async function viewsOn(adapter: Adapter, { sql }: Place): Promise<{ name: string; statement: string }[]> {
  if (!adapter.isPostgres) return [];
  const [json] = await adapter.firstRow(`set local search_path = '';
    select json_agg(json_build_object('name', oid::regclass::text, 'statement', format('create or replace view %s %s as %s',
      oid::regclass, 'with (' || array_to_string(reloptions, ', ') || ')', pg_get_viewdef(oid))))::text
    from pg_class where oid <> ${literal(sql)}::regclass and oid in (
      select ev_class from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
      where refclassid = 'pg_class'::regclass and refobjid = ${literal(sql)}::regclass)`);
  return JSON.parse(json ?? "[]");
}
