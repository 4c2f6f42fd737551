import { isCustom } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Relation } from "../../../postgres/catalog.ts";
import { incremental } from "./incremental.ts";
import { materializedView } from "./materialized-view.ts";
import { seed } from "./seed.ts";
import { snapshot } from "./snapshot.ts";
import { storedFailures } from "./stored-failures.ts";
import { table } from "./table.ts";
import type { Materialization } from "./types.ts";
import { view } from "./view.ts";

const byName: Readonly<Record<string, Materialization>> = {
  view,
  incremental,
  materialized_view: materializedView,
  seed,
  snapshot,
};

export function materializationOf({ resource_type, config }: Node): Materialization {
  return resource_type === "test" ? storedFailures : (byName[config.materialized] ?? table);
}

/** Whether a run adds to what the node has, and does not replace it. */
export function keepsTable(node: Node, existing: Relation | undefined, fullRefresh: boolean): existing is Relation {
  return (
    existing?.kind === "table" && !fullRefresh && (isCustom(node) || materializationOf(node).prepare !== undefined)
  );
}
