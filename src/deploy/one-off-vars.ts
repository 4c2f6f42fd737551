// A backfill's --vars hold those that every deploy passes, and those of this run alone. The state's hashes tell which.

import type { JsonObject, Manifest, Node } from "../manifest/types.ts";
import { sameConfig } from "../plan/changes/nodes.ts";
import { differingKeys, same } from "../plan/changes/same.ts";

type OneOffVars = {
  /** The project as it would be without them, so that all that still differs from the state is undeployed. */
  readonly standing: Manifest;
  /** For each node that they reach, those that it reads. Empty if they reach it through its config alone. */
  readonly readers: ReadonlyMap<string, readonly string[]>;
};

/** The configs that steer one run, and leave no trace on the relation. */
const ofOneRun = [
  "incremental_predicates",
  "predicates",
  "lookback",
  "begin",
  "batch_size",
  "sql_header",
  "pre-hook",
  "post-hook",
];

/** `given` are the names in `--vars`. */
export function findOneOffVars(proposed: Manifest, deployed: Manifest, given: readonly string[]): OneOffVars {
  const [before, now] = [deployed.slim_ci?.var_hashes, proposed.slim_ci?.var_hashes];
  const readers = new Map<string, string[]>();
  const [nodes, var_hashes] = [{ ...proposed.nodes }, { ...now }];
  for (const [id, node] of Object.entries(proposed.nodes)) {
    const old = deployed.nodes[id];
    if (!old || given.length === 0) continue;
    const [oldHashes, hashes] = [before?.[id] ?? {}, now?.[id] ?? {}];
    const names = before && now ? differingKeys(oldHashes, hashes).filter((name) => given.includes(name)) : [];
    const keys = ofOneRun.filter((key) => isSetByVar(old, node, key, names.length > 0));
    if (names.length + keys.length === 0) continue;
    readers.set(id, names);
    var_hashes[id] = restored(hashes, oldHashes, names);
    nodes[id] = {
      ...node,
      config: restored(node.config, old.config, keys),
      unrendered_config: restored(node.unrendered_config, old.unrendered_config, keys),
    };
  }
  const slim_ci = proposed.slim_ci && now ? { ...proposed.slim_ci, var_hashes } : proposed.slim_ci;
  return { standing: { ...proposed, nodes, slim_ci }, readers };
}

/** dbt_project.yml's configs are stored as they are written, and those of a `config()` call only as they came out. */
function isSetByVar(old: Node, node: Node, key: string, readsOneOff: boolean): boolean {
  if (sameConfig(old, node, key)) return false;
  return readsOneOff || same(old.unrendered_config[key], node.unrendered_config[key]);
}

function restored<Values extends JsonObject>(values: Values, old: Values, keys: readonly string[]): Values {
  const kept = Object.entries(values).filter(([key]) => !keys.includes(key));
  return Object.fromEntries([...kept, ...Object.entries(old).filter(([key]) => keys.includes(key))]) as Values;
}
