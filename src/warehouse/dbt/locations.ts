// A check builds nodes apart from their locations. This is what it can still say about those.
import { posix } from "node:path";
import type { Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { finding } from "../../report/events.ts";
import { type Reporter, report } from "../results.ts";
import type { Adapter } from "./adapter.ts";
import { ignoreFailure } from "./failures.ts";
import { existing } from "./obstacles.ts";
import { holderOf } from "./on-table.ts";
import { beside, placeOf } from "./places.ts";
import { foldersOf, movableAdapters, needsEmptyFolder, partsOf, rebuildsInOwnFolder } from "./storage.ts";

type Check = Reporter & { readonly adapter: Adapter; readonly plan: Plan };

const knownFolders = (type: string, node: Node | undefined): string[] =>
  node?.relation_name ? foldersOf(type, node).filter((folder) => folder !== undefined) : [];
const pathOf = (folder: string): string => `${partsOf(posix.normalize(folder)).join("/")}/`;

export async function checkLocations(check: Check): Promise<void> {
  const { adapter, plan, emit } = check;
  if (!movableAdapters.includes(adapter.type)) return;
  const nodes = plan.steps
    .flatMap(({ id }) => plan.proposedForProduction.nodes[id] ?? [])
    .filter((node) => node.relation_name && foldersOf(adapter.type, node).length > 0);
  if (nodes.length > 0)
    emit({ kind: "note", reason: { kind: "location-unused", names: nodes.map(({ name }) => name) } });
  for (const node of nodes.filter(({ unique_id }) => plan.affected.has(unique_id))) {
    const before = Object.values(plan.deployed?.nodes ?? {}).find((each) => each.relation_name === node.relation_name);
    for (const folder of knownFolders(adapter.type, node)) {
      const isKept = knownFolders(adapter.type, before).includes(folder);
      const other = isKept ? undefined : await occupant(check, node, folder);
      if (other) report(check, finding(node.unique_id, "build-error", { kind: "folder-taken", folder, by: other }));
      else if (isKept && rebuildsInOwnFolder(adapter.type, node.config))
        report(check, finding(node.unique_id, "build-error", { kind: "folder-in-use", folder }));
      // dbt-spark drops the table, which leaves its files, and then inserts.
      if (isKept && adapter.type === "spark" && node.resource_type === "seed")
        report(check, finding(node.unique_id, "duplicates", { kind: "seed-appends", folder }));
    }
  }
}

/** Another relation that has its files there, or that the deploy will leave there. */
async function occupant({ adapter, plan }: Check, node: Node, folder: string): Promise<string | undefined> {
  const mustBeEmpty = needsEmptyFolder(adapter.type, node.config);
  const isThere = (other: Node): boolean =>
    other.relation_name !== node.relation_name &&
    knownFolders(adapter.type, other).some((each) =>
      mustBeEmpty ? pathOf(each).startsWith(pathOf(folder)) : pathOf(each) === pathOf(folder),
    );
  const nameOf = ({ schema, alias }: Node): string => `${schema}.${alias}`;
  const planned = Object.values(plan.proposedForProduction.nodes).find(isThere);
  if (planned || !mustBeEmpty) return planned && nameOf(planned);
  // The table whose history it takes over is judged with that history.
  const holder = holderOf(plan, node)?.unique_id;
  const keepsHistory = ["incremental", "snapshot"].includes(node.config.materialized);
  const former = Object.values(plan.deployed?.nodes ?? {}).filter(
    (each) => isThere(each) && !(keepsHistory && each.unique_id === holder),
  );
  return (await existing(adapter, former)).map(nameOf)[0];
}

/** The files of DuckDB's external models end with the command, so the branch gets their rows as tables. */
export async function keepExternalRows({ adapter, plan }: Pick<Check, "adapter" | "plan">): Promise<void> {
  const places = plan.steps
    .flatMap(({ id }) => plan.proposed.nodes[id] ?? [])
    .filter(({ config }) => adapter.type === "duckdb" && adapter.dbt.hasWorker && config.materialized === "external")
    .map(placeOf);
  const template = `
    {% set relation = adapter.get_relation(item.database, item.schema, item.name) %}
    {% if relation and relation.is_view %}
      {% do run_query('create table ' ~ item.table ~ ' as from ' ~ relation) %}
      {% do run_query('drop view ' ~ relation) %}
      {% do run_query('alter table ' ~ item.table ~ ' rename to ' ~ adapter.quote(item.name)) %}
    {% endif %}
    {% set answer = none %}`;
  for (const place of places) {
    const table = beside(place, place.schema, "slim_ci_rows").sql;
    await adapter.ask(template, [{ ...place, table }]).catch(ignoreFailure);
  }
}
