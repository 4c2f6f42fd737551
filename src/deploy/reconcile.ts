// The state is uploaded after the promotion, so the two can disagree. The mark that the promotion leaves in the
// database says how, and the next deploy plans against what production really holds.
import { stateFormat } from "../manifest/format.ts";
import type { Extras, Manifest } from "../manifest/types.ts";
import type { DeployMark } from "../postgres/marks.ts";

export type Standing = {
  /** The state, corrected. */
  readonly state: Manifest | undefined;
  /** What the next mark has to go on recording, in case its upload fails too. */
  readonly unpublished: Pick<DeployMark, "unpublished" | "rebuilt">;
  readonly warning?: string;
};

const nothing = { unpublished: [], rebuilt: {} };

export function standingOf(state: Manifest | undefined, last: DeployMark | undefined): Standing {
  const id = state?.slim_ci?.deploy_id;
  if (last && last.id === id) return { state, unpublished: nothing };
  if (last && last.after === id && !last.published) {
    const warning =
      "The last deploy changed production but did not publish its state, so what it built counts as changed.";
    return { state: state && corrected(state, last), unpublished: last, warning };
  }
  // Only our own engine leaves a mark.
  if (state?.slim_ci?.deployed_by !== "slim-ci" || state.slim_ci.engine === "dbt")
    return { state, unpublished: nothing };
  const all = { ...nothing, unpublished: [...Object.keys(state.nodes), ...Object.keys(state.unit_tests)] };
  const warning =
    "The state is not that of the last deploy to this database, as after restoring either one, so everything counts as changed.";
  return { state: corrected(state, all), unpublished: all, warning };
}

function corrected(state: Manifest, { unpublished, rebuilt }: Standing["unpublished"]): Manifest {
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
