// Which tables `restate` repairs.
import { SetupError } from "../errors.ts";
import { isIncremental, keepsHistory } from "../manifest/node.ts";
import type { Plan } from "../plan/plan.ts";
import type { Emit } from "../report/events.ts";

/** `plan` refreshes what was selected. The result restates those, and all that keeps history below them. */
export function withRestating(plan: Plan, since: Date | undefined, emit: Emit): Plan {
  const { steps, graph, proposed } = plan;
  const asked = new Set(steps.flatMap(({ id, action }) => (action === "full-refresh" ? id : [])));
  const below = graph.descendants(asked);
  const nodes = steps
    .flatMap(({ id }) => ((asked.has(id) || below.has(id)) && proposed.nodes[id]) || [])
    .filter(keepsHistory);
  const snapshots = nodes.filter(({ resource_type }) => resource_type === "snapshot");
  const named = snapshots.find(({ unique_id }) => asked.has(unique_id));
  if (named && !since)
    throw new SetupError(`${named.name} is a snapshot, so restate needs --since.`, {
      hint: "Give the time of its first wrong version. All versions from then on are taken out.",
    });
  if (since && snapshots.length === 0)
    throw new SetupError("--since is for snapshots, and there is none at or below the selection.", {
      hint: "Leave it out: an incremental model is restated wherever its inputs still give its rows.",
    });
  const restated = [...nodes.filter(isIncremental), ...(since ? snapshots : [])];
  if (restated.length === 0)
    throw new SetupError("There is no incremental model at or below the selection, so there is nothing to restate.", {
      hint: "To rebuild other models, use refresh.",
    });
  const left = nodes.filter((node) => !restated.includes(node)).map(({ name }) => name);
  if (left.length > 0) emit({ kind: "note", reason: { kind: "not-restated", names: left } });
  return {
    ...plan,
    steps: steps.map((step) => (asked.has(step.id) ? { ...step, action: "build", reason: "restated" } : step)),
    restating: { selected: asked, ids: new Set(restated.map(({ unique_id }) => unique_id)), since },
  };
}
