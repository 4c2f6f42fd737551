// A backfill records nothing, so it may only load rows: after it, production must still be what the state describes.
import { SetupError } from "../errors.ts";
import { hasRelation, isIncremental, isMicrobatch, selectorOf, shouldRefresh } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { isEphemeral, passingThrough } from "../plan/inputs.ts";
import { labelOf, type Member } from "../plan/members.ts";
import { listed } from "../plan/phrases.ts";
import { changedRunHooks, makePlan, type Plan, type PlanInput, placedNodes } from "../plan/plan.ts";
import type { Emit } from "../report/events.ts";
import { findOneOffVars } from "./one-off-vars.ts";
import { onlyExcluding } from "./plan-deploy.ts";

/** What makes this run differ from an ordinary one. `vars` are the names in `--vars`. */
export type BackfillMeans = { readonly hasWindow: boolean; readonly vars: readonly string[] };

type Input = PlanInput & { readonly deployed: Manifest };

/** The selected models, then their descendants and tests, but for what is excluded. */
export function planBackfill(input: Input, { hasWindow, vars }: BackfillMeans, emit: Emit): Plan {
  const { proposed, proposedForProduction, deployed } = input;
  const { standing, readers } = findOneOffVars(proposedForProduction, deployed, vars);
  const plan = withDescendants({ ...input, proposedForProduction: standing });
  refuseUndeployed(plan);

  const nodes = placedNodes(plan).filter(hasRelation);
  const inSqlOf = ({ unique_id }: Node): string[] => [unique_id, ...readBy(plan, unique_id).passed];
  const underVars = nodes.filter((node) => inSqlOf(node).some((id) => readers.has(id)));
  const varsOf = (node: Node): string[] => [...new Set(inSqlOf(node).flatMap((id) => readers.get(id) ?? []))];
  for (const node of underVars.filter((each) => !isIncremental(each))) refuseLastingVars(node, varsOf(node));
  const incrementals = nodes.filter(isIncremental);
  for (const node of incrementals.filter((each) => shouldRefresh(each, false))) {
    throw new SetupError(`${labelOf(node)} sets full_refresh: true, so a backfill would replace all its rows.`, {
      hint: leaveOut(node),
    });
  }

  if (hasWindow && !incrementals.some(isMicrobatch)) {
    throw new SetupError(`Only a microbatch model loads a window, and ${listed(incrementals.map(labelOf))} cannot.`, {
      hint: "Have the model's incremental filter read a var, and give that in --vars in place of the window.",
    });
  }
  const hashes = proposed.slim_ci?.var_hashes;
  if (vars.length > 0 && !(hashes && deployed.slim_ci?.var_hashes)) {
    emit({ kind: "note", reason: { kind: "vars-untraced" } });
  } else {
    const read = new Set(Object.values(hashes ?? {}).flatMap(Object.keys));
    const unread = vars.filter((name) => !read.has(name) && !isInSettings(proposed, name));
    if (unread.length > 0) emit({ kind: "note", reason: { kind: "vars-unread", names: unread } });
    const run = new Set(nodes.map(({ unique_id }) => unique_id));
    for (const node of plan.graph.ancestors(run)) {
      const names = run.has(node) || isEphemeral(plan.proposed, node) ? [] : (readers.get(node) ?? []);
      if (names.length > 0) emit({ kind: "note", node, reason: { kind: "vars-not-applied", names } });
    }
    const usual = incrementals.filter((node) => !underVars.includes(node) && !(hasWindow && isMicrobatch(node)));
    if (usual.length === incrementals.length) throw nothingToBackfill(usual);
    for (const { unique_id: node } of usual) emit({ kind: "note", node, reason: { kind: "runs-as-usual" } });
  }
  const names = [...new Set(underVars.flatMap(varsOf))];
  if (names.length > 0) emit({ kind: "note", reason: { kind: "one-off-vars", names } });

  // What is undeployed elsewhere in the project is the next publish's business.
  const unchanged = { changed: new Map(), affected: new Set<string>(), deleted: [], predecessors: new Map() };
  return {
    ...plan,
    ...unchanged,
    proposedForProduction,
    underOneOffVars: new Set(underVars.map(({ unique_id }) => unique_id)),
  };
}

function withDescendants(input: Input): Plan {
  const asked = makePlan(input);
  if (!placedNodes(asked).some(isIncremental)) {
    throw new SetupError("The selection holds no incremental model, so there is nothing to backfill.", {
      hint: "To build a table or a view again, use publish --select.",
    });
  }
  const models = new Map(asked.steps.filter(({ action }) => action === "build").map((step) => [step.id, step]));
  const below = asked.graph.descendants(models.keys());
  const rest = onlyExcluding(input);
  // A unit test's code is unchanged, and its fixtures were not written for these vars.
  const wanted = makePlan(rest).steps.flatMap(({ id }) =>
    (models.has(id) || below.has(id)) && !(id in input.proposed.unit_tests) ? id : [],
  );
  // Even an excluded view shows the new rows, so what reads it has to be staged on a view that does.
  const between = [...asked.graph.ancestors(wanted)].filter(
    (id) => below.has(id) && input.proposed.nodes[id]?.config.materialized === "view",
  );
  const ids = new Set([...wanted, ...between]);
  const steps = makePlan({ ...rest, exclude: [] })
    .steps.filter(({ id }) => ids.has(id))
    .map((step) => models.get(step.id) ?? { ...step, reason: "below a backfilled model" });
  return { ...asked, steps, skipsUnaffected: false };
}

function refuseUndeployed(plan: Plan): void {
  const used = new Set([
    ...plan.steps.flatMap(({ id }) => [id, ...Object.values(readBy(plan, id)).flat()]),
    ...changedRunHooks(plan),
  ]);
  const differing = [...plan.changed].filter(([id]) => used.has(id));
  if (differing.length === 0) return;
  const described = differing.map(([id, reason]) => `${labelOf(plan.graph.members.get(id) as Member)} (${reason})`);
  throw new SetupError(`A backfill runs only deployed code, and production differs in ${listed(described)}.`, {
    hint: "Publish first. If all is deployed, pass the vars that deploys pass as well as the one-off vars, and none that changes a config or a relation's name.",
  });
}

function refuseLastingVars(node: Node, names: readonly string[]): never {
  const what = names.length > 0 ? `a one-off var (${listed(names)})` : "a one-off var in its config";
  throw new SetupError(
    `The ${node.config.materialized.replace("_", " ")} ${labelOf(node)} reads ${what}, and would keep that value after the backfill.`,
    { hint: `Use a var that only incremental models read. ${leaveOut(node)}` },
  );
}

function nothingToBackfill(models: readonly Node[]): SetupError {
  return new SetupError(`Nothing makes this run of ${listed(models.map(labelOf))} differ from an ordinary one.`, {
    hint: "For a microbatch model, give --event-time-start and --event-time-end. For another, give --vars a new value for a var that it reads.",
  });
}

function leaveOut(node: Node): string {
  return `To leave it out, add --exclude ${selectorOf(node)}+.`;
}

function readBy({ graph, proposed }: Plan, id: string): ReturnType<typeof passingThrough> {
  return passingThrough(id, graph.parentsOf, (each) => isEphemeral(proposed, each));
}

/** The hashes leave out what dbt_project.yml's configs read. */
function isInSettings({ nodes }: Manifest, name: string): boolean {
  return Object.values(nodes).some(({ unrendered_config }) => JSON.stringify(unrendered_config).includes(name));
}
