// How a plan reaches dbt. A list of names would overflow the command line, match by prefix, and take dbt time for
// each name times each node. So dbt gets a state that lacks exactly the chosen ids, and selects `state:new`.
import type { Manifest } from "../../manifest/types.ts";

export type Handover = {
  readonly verb: "build" | "run" | "clone";
  readonly ids: readonly string[];
  /** Where a `ref` that is not among `ids` is read. */
  readonly deferTo?: Manifest | undefined;
  readonly flags?: readonly string[] | undefined;
};

export function lacking(manifest: Manifest, ids: readonly string[]): Manifest {
  const [nodes, unit_tests] = [{ ...manifest.nodes }, { ...manifest.unit_tests }];
  for (const id of ids) {
    delete nodes[id];
    delete unit_tests[id];
  }
  return { ...manifest, nodes, unit_tests };
}

/** `manifest`, which this dbt wrote and so can read, with each relation where the last of `places` has it. */
export function relocated(manifest: Manifest, ...places: readonly (Manifest["nodes"] | undefined)[]): Manifest {
  const nodes = { ...manifest.nodes };
  for (const [id, node] of Object.entries(nodes)) {
    const place = places
      .map((each) => each?.[id])
      .findLast((found) => found && found.config.materialized !== "ephemeral");
    if (!place) continue;
    const { database, schema, alias, relation_name } = place;
    nodes[id] = { ...node, database, schema, alias, relation_name };
  }
  return { ...manifest, nodes };
}

export function handoverArguments(
  { verb, deferTo, flags = [] }: Handover,
  folders: { chosen: string; deferred: string },
): string[] {
  const deferral = deferTo ? ["--defer", "--favor-state", "--defer-state", folders.deferred] : [];
  return [
    verb,
    "--select",
    "state:new",
    "--state",
    folders.chosen,
    "--indirect-selection",
    "empty",
    ...deferral,
    ...flags,
  ];
}
