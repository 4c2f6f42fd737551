// How a plan reaches dbt. A list of names would overflow the command line, match by prefix, and take dbt time for
// each name times each node. So dbt gets a state that lacks exactly the chosen ids, and selects `state:new`.
import type { Manifest } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Deferral } from "../warehouse.ts";

export type Handover = {
  readonly verb: "build" | "run" | "test" | "seed" | "snapshot" | "compile" | "source freshness";
  readonly ids: readonly string[];
  /** Where a `ref` that is not among `ids` is read. */
  readonly deferTo?: Manifest | undefined;
  /** Whether it is read there only if the target's own schema lacks it. */
  readonly prefersOwn?: boolean | undefined;
  readonly flags?: readonly string[] | undefined;
  /** By a node's id: a query whose rows replace its table, by way of its own hooks and settings. It needs the worker. */
  readonly rows?: Readonly<Record<string, string>> | undefined;
};

export function lacking(manifest: Manifest, ids: readonly string[]): Manifest {
  const [nodes, unit_tests, sources] = [{ ...manifest.nodes }, { ...manifest.unit_tests }, { ...manifest.sources }];
  for (const id of ids) for (const section of [nodes, unit_tests, sources]) delete section[id];
  return { ...manifest, nodes, unit_tests, sources };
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

export type Deferring = Pick<Handover, "deferTo" | "prefersOwn">;

export function deferring(plan: Plan, deferral: Deferral): Deferring {
  const { proposed, proposedForProduction, deployed } = plan;
  if (!deployed || deferral === "none") return {};
  return {
    deferTo: relocated(proposed, proposedForProduction.nodes, deployed.nodes),
    prefersOwn: deferral === "missing",
  };
}
