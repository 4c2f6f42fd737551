// Keeps what a check or a trial builds out of production's files.
import type { JsonObject, Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Stray } from "../warehouse.ts";
import type { Adapter } from "./adapter.ts";
import { foldersOf, movingChanges, overlap } from "./storage.ts";

/** `changes` are for `Dbt.override`, by the node's id. */
type Storage = { readonly changes: Record<string, JsonObject>; readonly strays: readonly Stray[] };

/**
 * A node is moved even from a folder that is not production's, since other branches and earlier pushes leave files there.
 * One that cannot be moved has to be apart from all of production's folders.
 */
export function keepOutOfStorage({ type, dbt }: Adapter, plan: Plan, nodes: readonly Node[]): Storage {
  const changes: Storage["changes"] = {};
  const unmoved: Node[] = [];
  for (const node of nodes.filter((each) => foldersOf(type, each).length > 0)) {
    const moving = dbt.hasWorker && movingChanges(type, node.config);
    if (moving) changes[node.unique_id] = moving;
    else unmoved.push(node);
  }
  const taken = unmoved.length > 0 ? productionsFolders(type, plan) : [];
  const strays = unmoved.flatMap((node) =>
    foldersOf(type, node)
      .filter((folder) => folder === undefined || taken.some((each) => overlap(folder, each)))
      .slice(0, 1)
      .map((folder): Stray => ({ id: node.unique_id, reason: { kind: "shares-storage", folder } })),
  );
  return { changes, strays };
}

function productionsFolders(type: string, { deployed, proposedForProduction }: Plan): string[] {
  return [deployed ?? proposedForProduction, proposedForProduction]
    .flatMap(({ nodes, sources }) => [
      ...Object.values(nodes).flatMap((node) => foldersOf(type, node)),
      ...Object.values(sources).map(({ external }) => external?.location),
    ])
    .filter((folder) => typeof folder === "string");
}
