// The state is uploaded after the promotion, so the two can disagree. The mark that the promotion leaves in the
// database says how, and the next deploy plans against what production really holds.
import { stateFormat } from "../manifest/format.ts";
import type { Extras, Manifest } from "../manifest/types.ts";
import type { Release } from "../postgres/marks.ts";

type ReconciledState = {
  /** The state, corrected. */
  readonly deployed: Manifest | undefined;
  /** What the next mark has to go on recording, in case its upload fails too. */
  readonly unpublished: Pick<Release, "unpublished" | "rebuilt">;
  readonly mismatch?: "deploy-unpublished" | "state-foreign";
};

const nothing = { unpublished: [], rebuilt: {} };

/** `readsMarks` is false for an engine that cannot read the mark. A missing one is then no sign of a mismatch. */
export function reconcile(given: Manifest | undefined, last: Release | undefined, readsMarks = true): ReconciledState {
  const id = given?.slim_ci?.deploy_id;
  // A deploy that takes over from dbt is slim-ci's own, and must not be judged as dbt's would be.
  const state =
    given && given.slim_ci?.deployed_by !== "slim-ci"
      ? { ...given, slim_ci: { format: stateFormat, ...given.slim_ci, deployed_by: undefined } }
      : given;
  if (last && last.id === id)
    return { deployed: state, unpublished: { ...nothing, rebuilt: last.published ? last.rebuilt : {} } };
  if (last && last.after === id && !last.published) {
    return { deployed: state && corrected(state, last), unpublished: last, mismatch: "deploy-unpublished" };
  }
  // Only our own engine leaves a mark.
  if (!readsMarks || state?.slim_ci?.deployed_by !== "slim-ci" || state.slim_ci.engine === "dbt")
    return { deployed: state, unpublished: nothing };
  const all = { ...nothing, unpublished: [...Object.keys(state.nodes), ...Object.keys(state.unit_tests)] };
  return { deployed: corrected(state, all), unpublished: all, mismatch: "state-foreign" };
}

function corrected(state: Manifest, { unpublished, rebuilt }: ReconciledState["unpublished"]): Manifest {
  const nodes = { ...state.nodes };
  for (const [id, { key, materialized }] of Object.entries(rebuilt)) {
    const node = nodes[id];
    if (node) nodes[id] = { ...node, config: { ...node.config, materialized, unique_key: [...key] } };
  }
  return withPending({ ...state, nodes }, unpublished);
}

export function withPending(state: Manifest, ids: readonly string[]): Manifest & { slim_ci: Extras } {
  const pending = [...new Set([...(state.slim_ci?.pending ?? []), ...ids])];
  return { ...state, slim_ci: { format: stateFormat, ...state.slim_ci, pending } };
}
