// What decides a check through dbt, apart from the warehouse's rows.
import { allHooksOf, hasRelation, isCustom, isMicrobatch } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { inlinedIn, inputsOf } from "../../../plan/inputs.ts";
import type { Plan } from "../../../plan/plan.ts";
import { traitsOf } from "../../../plan/traits.ts";
import { shortHash } from "../../../postgres/names.ts";
import { placeOf } from "../places.ts";
import { inLowerCase, type TableName } from "../trino-catalog.ts";

/** Undefined if a template or a hook can do what the code does not show. */
export function codeKey(plan: Plan): string | undefined {
  const { proposed, proposedForProduction, deployed, steps } = plan;
  const isPlain = ([manifest, node]: [Manifest, Node]): boolean => {
    const { readsClock, readsEnvironment, variesByRun } = traitsOf(manifest, node);
    const isSql = node.language !== "python" && !isCustom(node) && !isMicrobatch(node);
    return isSql && allHooksOf(node).length === 0 && !readsClock && !readsEnvironment && !variesByRun;
  };
  const hasRunHooks = Object.keys(proposed.nodes).some((id) => id.startsWith("operation."));
  // Only our own reading of the project has its vars, and the hashes of large seeds.
  if (hasRunHooks || !proposedForProduction.slim_ci || !codeRun(plan).every(isPlain)) return undefined;
  const timeless = (manifest: Manifest | undefined): unknown =>
    manifest && { ...manifest, metadata: manifest.metadata.dbt_version, slim_ci: { ...manifest.slim_ci, sequence: 0 } };
  const text = JSON.stringify([steps, ...[proposed, proposedForProduction, deployed].map(timeless)], (key, value) =>
    key === "created_at" && typeof value === "number" ? undefined : value,
  );
  return shortHash(text, 64);
}

/** Production's relations that the check is known to read: those of its nodes, and of all that they name. */
export function declaredInputs(plan: Plan): TableName[] {
  const { proposed, proposedForProduction, deployed = proposedForProduction } = plan;
  const ids = new Set(codeRun(plan).flatMap(([manifest, node]) => [node.unique_id, ...inputsOf(manifest, node)]));
  return [...ids].flatMap((id) =>
    [proposed.sources[id], deployed.sources[id], proposedForProduction.nodes[id], deployed.nodes[id]].flatMap((each) =>
      each && (each.resource_type === "source" || hasRelation(each)) ? [nameOf(each)] : [],
    ),
  );
}

export function nameOf(member: Parameters<typeof placeOf>[0]): TableName {
  const { database, schema, name } = placeOf(member);
  return inLowerCase([database ?? "", schema, name]);
}

/** Each step, what production runs in its place, and the ephemeral models in either. A unit test runs its model. */
function codeRun({ proposed, deployed, steps, predecessors }: Plan): [Manifest, Node][] {
  const ids = steps.flatMap(({ id }) => proposed.unit_tests[id]?.depends_on.nodes ?? [id]);
  const former = ids.flatMap((id) => predecessors.get(id)?.node.unique_id ?? []);
  return [proposed, deployed ?? proposed].flatMap((manifest) =>
    [...ids, ...former]
      .flatMap((id) => manifest.nodes[id] ?? [])
      .flatMap((node) => [node, ...inlinedIn(manifest, node)])
      .map((node): [Manifest, Node] => [manifest, node]),
  );
}
