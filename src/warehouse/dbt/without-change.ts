// What production would hold after its next run if the change were not merged: its own code, going on from its own tables.
// That takes a copy and a run of each table above, so it is built only to settle a doubt, in the caller's scope.
import { type Table, whySkipped } from "../../evidence/workbench.ts";
import { type Place, placeOf } from "./places.ts";
import { runsAgain, type Variants } from "./variants.ts";
import { DbtVersion } from "./version.ts";

export function buildWithoutChange(variants: Variants, wanted: string): Promise<Table | undefined> {
  return build(variants, wanted).catch((error) => void whySkipped(variants.bench, error));
}

async function build(variants: Variants, wanted: string): Promise<Table | undefined> {
  const { bench, options } = variants;
  const { graph, affected } = options.plan;
  const above = [...graph.ancestors([wanted])].filter((id) => affected.has(id) && options.built.has(id));
  const outdated = new Set([wanted]);
  const moved = new Map<string, Place>();
  for (const id of graph.parentsFirst([...above, wanted])) {
    const deployed = variants.deployed(id);
    if (!deployed || !["model", "snapshot"].includes(deployed.resource_type)) continue;
    const live = runsAgain(deployed) ? await bench.find(placeOf(deployed)) : undefined;
    // Where no history is above it, its baseline is what production would hold.
    if (!live?.isTable && !outdated.has(id)) continue;
    const version: DbtVersion = new DbtVersion(bench, deployed, {
      ...(await variants.asDeployed(id, moved)),
      plan: options.plan,
      rows: () => version.query({}),
    });
    const table = live?.isTable ? await bench.copyFor(deployed, live) : await version.query({});
    const now = new Date();
    if (live?.isTable) await version.run(table, { inputs: [], now, since: now });
    if (id === wanted) return bench.tableAt(table.relation as Place);
    moved.set(deployed.unique_id, table.relation as Place);
    for (const each of graph.descendants([id])) outdated.add(each);
  }
  return undefined;
}
