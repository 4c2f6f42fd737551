import { randomUUID } from "node:crypto";
import { SetupError } from "../../errors.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { type Branch, branchSchema } from "../branch-layout.ts";
import { repeatedByRun, repeatedKey, repeats } from "../native/evidence/duplicates.ts";
import { cannotTakeChange } from "../native/evidence/rehearsal.ts";
import { misfits, waives } from "../native/fit.ts";
import { affectedByChange, hasRelation, selectedRelations } from "../native/job.ts";
import { keyMayRepeat, sameKey } from "../native/keys.ts";
import { isIncremental, shouldRefresh } from "../native/materializations/incremental.ts";
import { claimSchemas, releaseSchemas, type Schema } from "./branch-schemas.ts";
import { type Census, takeCensus } from "./counts.ts";
import { reasonOf } from "./failures.ts";
import { relocated } from "./handover.ts";
import { buildWithDbt, type DbtJob, placeOf } from "./job.ts";

export type DbtCheck = {
  readonly branch: Branch;
  /** The pull request's code, as dbt resolves it for the production target. */
  readonly production: Manifest;
  readonly state: Manifest | undefined;
  isRefreshApproved(): Promise<boolean>;
};

export async function checkWithDbt(job: DbtJob, setting: DbtCheck): Promise<void> {
  const { dbt, manifest, plan, outcomes } = job;
  const { branch, production, state } = setting;
  const nodes = selectedRelations(job);
  for (const node of landingOutside(nodes, branch)) {
    outcomes.find({
      node: node.unique_id,
      kind: "writes-outside-ci",
      message: `dbt would build it in ${node.schema}, outside the branch's schema, so nothing was built.`,
      hint: "Make generate_schema_name start with target.schema on other targets than production, and give snapshots a schema in place of a target_schema.",
    });
  }
  if (outcomes.failed) return;

  const schemas = plan.nodes.length === 0 ? [] : schemasOf(manifest, nodes, branch);
  await claimSchemas(dbt, branch, schemas, randomUUID());
  if (plan.nodes.length === 0) return;
  const deferTo = relocated(manifest, production.nodes, state?.nodes);
  await buildWithDbt(job, { ids: plan.nodes.map(({ id }) => id), deferTo });
  const succeeded = new Set(outcomes.nodes.filter(({ status }) => status === "success").map(({ id }) => id));
  const built = nodes.filter(({ unique_id }) => succeeded.has(unique_id));
  await runTwice(
    job,
    setting,
    built,
    relocated(deferTo, Object.fromEntries(built.map((node) => [node.unique_id, node]))),
  );
  await releaseSchemas(
    dbt,
    branch,
    schemas,
    built.filter((node) => isViewOverProduction(job, node, succeeded)).map(placeOf),
  );

  const message =
    "dbt built this, so hooks ran without the write guard, the merge was not rehearsed on production's tables, there is no data diff, and the deploy will not be atomic.";
  outcomes.note({ kind: "not-checked", message });
}

export function landingOutside(nodes: readonly Node[], branch: Branch): Node[] {
  const main = branchSchema(branch);
  return nodes.filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`));
}

export function schemasOf(manifest: Manifest, nodes: readonly Node[], branch: Branch): Schema[] {
  // The target's own database is that of any node that configures none.
  const database =
    Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [
    { database, schema: branchSchema(branch) },
    ...nodes.map((node) => ({ database: node.database, schema: node.schema })),
  ];
  return [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()];
}

async function runTwice(job: DbtJob, setting: DbtCheck, built: readonly Node[], deferTo: Manifest): Promise<void> {
  const { dbt, manifest, outcomes } = job;
  const deployedOf = ({ unique_id }: Node): Node | undefined => setting.state?.nodes[unique_id];
  const nodes = built.filter((node) => isIncremental(node) && !shouldRefresh(node, false));
  if (nodes.length === 0) return;
  const fails = (node: Node, reason: string): void =>
    outcomes.find({
      node: node.unique_id,
      kind: "incremental-error",
      message: `The first build works, but an incremental run fails: ${reason}`,
    });

  const before = await takeCensus(
    dbt,
    nodes.map((node) => ({
      node,
      deployed: setting.production.nodes[node.unique_id],
      sameKey: sameKey(node, deployedOf(node) ?? node),
    })),
  );
  const counted = nodes.flatMap((node, index) => {
    const first = before[index];
    if (first instanceof SetupError) fails(node, first.message);
    return first === undefined || first instanceof SetupError ? [] : [{ node, first, columns: first.columns }];
  });
  if (counted.length === 0) return;
  const flags = job.flags.filter((flag) => flag !== "--fail-fast");
  const results = await dbt.run(manifest, {
    verb: "run",
    ids: counted.map(({ node }) => node.unique_id),
    deferTo,
    flags,
  });
  const resultOf = new Map(results.map((result) => [result.id, result]));
  const after = await takeCensus(dbt, counted);

  const changed = affectedByChange(job.plan);
  for (const [index, { node, first }] of counted.entries()) {
    const { status, message } = resultOf.get(node.unique_id) ?? {};
    const second = after[index];
    if (second instanceof SetupError) throw second;
    if (status === "skipped")
      outcomes.note({
        kind: "not-checked",
        node: node.unique_id,
        message: "It was not run a second time, since a model above it failed then.",
      });
    else if (status !== "success") fails(node, reasonOf(message));
    await judgeDuplicates(job, node, deployedOf(node), first, second);

    const problems =
      first.production?.isTable && first.own
        ? misfits(node, deployedOf(node), first.production.columns, first.own.columns)
        : [];
    if (problems.length > 0 && changed.has(node.unique_id) && !waives(node, "needs-full-refresh"))
      outcomes.find(await cannotTakeChange(node, problems, setting));
  }
}

/** Rows can land in a source between the two runs, so more rows alone prove nothing: some have to repeat. */
async function judgeDuplicates(
  { outcomes }: DbtJob,
  node: Node,
  deployed: Node | undefined,
  first: Census,
  second: Census | undefined,
): Promise<void> {
  const inProduction = first.keysInProduction;
  const isUnique =
    first.keys !== null &&
    !(await keyMayRepeat(node, deployed, async () => inProduction !== null && repeats(inProduction)));
  if (isUnique && first.keys && repeats(first.keys)) return outcomes.find(repeatedKey(node, first.keys));
  const [before, after] = isUnique ? [first.keys, second?.keys] : [first.wholeRows, second?.wholeRows];
  if (!before || !after || after.rows - after.distinct <= before.rows - before.distinct) return;
  const asCounted = isUnique ? after : { ...after, distinct: after.rows, withNull: 0 };
  outcomes.find(repeatedByRun(node, "A second run with no new data", before, asCounted));
}

/** Such a view makes production's own run fail when it alters that table. */
function isViewOverProduction({ manifest, plan }: DbtJob, node: Node, built: ReadonlySet<string>): boolean {
  if (!["view", "materialized_view"].includes(node.config.materialized)) return false;
  const read = new Set(plan.graph.parentsOf(node.unique_id));
  for (const id of read) {
    const parent = manifest.nodes[id];
    if (parent && !hasRelation(parent)) for (const above of plan.graph.parentsOf(id)) read.add(above);
    else if (!built.has(id)) return true;
  }
  return false;
}
