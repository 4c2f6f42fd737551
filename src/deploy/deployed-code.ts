// How much of production's code can be rendered from the state as it was when it was deployed.
import { isDeepStrictEqual } from "node:util";
import type { Manifest } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";
import { hidden } from "../report/secret-text.ts";

/** Only a state of our own engine has all of production's code. */
export function exactState({ deployed }: Pick<Plan, "deployed">): Manifest | undefined {
  return deployed?.slim_ci?.deployed_by === "slim-ci" && !deployed.slim_ci.engine ? deployed : undefined;
}

/** The state has no secrets, and only hashes of `--vars`. Where today's differ, a node cannot be rendered as it was. */
export function withUnknownValues(deployed: Manifest, today: Manifest): string[] {
  const varsOf = (hashes: Record<string, string> = {}): string[] => Object.entries(hashes).map(String);
  const known = new Set(Object.values(today.slim_ci?.var_hashes ?? {}).flatMap((hashes) => varsOf(hashes)));
  const withOtherVars = Object.keys(deployed.nodes).filter((id) =>
    varsOf(deployed.slim_ci?.var_hashes?.[id]).some((each) => !known.has(each)),
  );
  return [...withOtherVars, ...withUnknownSecrets(deployed, today)];
}

/** The nodes whose config lacks a secret that today's project has not put back. */
export function withUnknownSecrets(deployed: Manifest, today: Manifest): string[] {
  return Object.values(deployed.nodes)
    .filter(
      ({ unique_id: id, config }) =>
        JSON.stringify(config).includes(hidden) && !isDeepStrictEqual(config, today.nodes[id]?.config),
    )
    .map(({ unique_id }) => unique_id);
}
