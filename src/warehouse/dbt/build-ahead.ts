// What a deploy is about to build, tried before it touches production, in a branch schema that is dropped again.

import { hasRelation, hooksOf } from "../../manifest/node.ts";
import type { Hook, JsonObject, Manifest, Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Branch } from "../../postgres/marks.ts";
import { claimBranch } from "../claim-branch.ts";
import { mayWriteRows, outlineOf, thisName } from "../writing-hooks.ts";
import type { Adapter } from "./adapter.ts";
import { Bounds } from "./bounds.ts";
import { DbtBranchSchemas } from "./branch-schemas.ts";
import { dropTables } from "./clone.ts";
import { type Handover, relocated } from "./handover.ts";
import { keepOutOfStorage } from "./keep-out.ts";
import { isScratch, layOut } from "./layout.ts";
import { isOfSession, isOnOwnRows, writesOnlyIn } from "./trial-hooks.ts";
import { Variants } from "./variants.ts";
import { type DbtWorkbench, openWorkbench } from "./workbench.ts";

/** Where to try it. */
export type Aside = { readonly branch: Branch; open(): Adapter };

/** Builds the nodes, with no rows unless `rows` is set. */
export type BuildAhead = (options: { rows: boolean }) => Promise<Variants>;

export type Trial = {
  readonly bench: DbtWorkbench;
  /** Each in its place in the trial. */
  readonly nodes: readonly Node[];
  /** Gives those that succeeded. The nodes in `bare` run without their post-hooks. */
  run(handover: Pick<Handover, "ids" | "flags" | "rows">, bare?: readonly string[]): Promise<string[]>;
  variants(built: ReadonlySet<string>, options: { rows: boolean }): Variants;
  close(): Promise<void>;
};

export async function withBuildAhead<Result>(
  aside: Aside,
  plan: Plan,
  ids: readonly string[],
  work: (build: BuildAhead) => Promise<Result>,
): Promise<Result | undefined> {
  const trial = await openTrial(aside, plan, ids);
  if (!trial) return undefined;
  const { bench, nodes } = trial;
  let isBuilt = false;
  const build: BuildAhead = async ({ rows }) => {
    const kept = isBuilt ? nodes.filter(({ config }) => config.full_refresh === false) : [];
    await dropTables(bench.adapter, kept);
    isBuilt = true;
    const all = nodes.map(({ unique_id }) => unique_id);
    const built = new Set(await trial.run({ ids: all, flags: [rows ? "--full-refresh" : "--empty"] }));
    // dbt's --empty breaks on a ref that has an alias.
    return rows || all.every((id) => built.has(id)) ? trial.variants(built, { rows }) : build({ rows: true });
  };
  return work(build).finally(trial.close);
}

/** The nodes are `ids`, and what the plan builds above them. Undefined if they cannot be kept out of production. */
export async function openTrial(
  aside: Aside,
  plan: Plan,
  ids: readonly string[],
  { keepsOwnRowHooks = false } = {},
): Promise<Trial | undefined> {
  const adapter = aside.open();
  const { dbt } = adapter;
  const manifest = await dbt.parse();
  const needed = new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = [
    ...plan.steps.flatMap(({ id }) => (needed.has(id) ? (manifest.nodes[id] ?? []) : [])).filter(hasRelation),
    // dbt defers no function, so the unchanged ones are needed too.
    ...[...needed]
      .flatMap((id) => manifest.nodes[id] ?? [])
      .filter(({ resource_type }) => resource_type === "function"),
  ];
  const { schemas, strays } = layOut(manifest, nodes, aside.branch);
  const storage = keepOutOfStorage(adapter, plan, nodes);
  const unhooked = nodes.flatMap((node) =>
    withoutWritingHooks(node, keepsOwnRowHooks, storage.changes[node.unique_id]),
  );
  const disabled = Object.values(manifest.nodes)
    .filter(isLeftForDeploy)
    .map(({ unique_id }) => [unique_id, { enabled: false }]);
  const isKeptOut = strays.length === 0 && storage.strays.length === 0 && (dbt.hasWorker || unhooked.length === 0);
  const bench = isKeptOut && schemas.some(isScratch) && (await openWorkbench(adapter, schemas, nodes));
  if (!bench) return undefined;
  const configs = { ...storage.changes, ...Object.fromEntries([...unhooked, ...disabled]) };
  dbt.override(configs);
  const own = schemas.map(({ schema }) => schema);
  dbt.confine((sql) => writesOnlyIn(own, sql));

  const store = new DbtBranchSchemas(adapter);
  await claimBranch(store, aside.branch, schemas);
  const deferTo: Manifest = { ...relocated(manifest, plan.proposed.nodes), slim_ci: plan.proposed.slim_ci };
  // dbt takes a foreign key's table from what it defers to, even one that it builds.
  const inTrial = relocated(deferTo, Object.fromEntries(nodes.map((node) => [node.unique_id, node])));
  return {
    bench,
    nodes,
    async run(handover, bare = []) {
      dbt.override({ ...configs, ...Object.fromEntries(bare.map((id) => [id, { ...configs[id], post_hook: [] }])) });
      const results = await dbt.run(manifest, { ...handover, verb: "build", deferTo: inTrial });
      return results.flatMap(({ id, status }) => (status === "success" ? id : []));
    },
    variants(built, { rows }) {
      const made = nodes.filter(({ unique_id }) => built.has(unique_id));
      const located = relocated(deferTo, Object.fromEntries(made.map((node) => [node.unique_id, node])));
      // The trial's target has another name than production's, and so may be given fewer rows.
      const versions = { ...plan, proposed: manifest, proposedForProduction: plan.proposed };
      const cut = rows ? undefined : ({ kind: "inputs-cut", flag: "empty" } as const);
      const all = nodes.map(({ unique_id }) => unique_id);
      const { whyCut, whyForeign } = new Bounds(versions, all, { cut, maxRows: undefined });
      return new Variants(bench, { plan, built, located: () => located, whyCut, whyForeign });
    },
    close: () => store.abandon(schemas),
  };
}

/** A start hook may make what the models call, so it is left out only if it is seen to write rows. */
function isLeftForDeploy({ resource_type, tags, raw_code }: Node): boolean {
  if (resource_type !== "operation") return false;
  return tags.includes("on-run-end") || outlineOf(raw_code).statements.some(({ effect }) => effect === "rows");
}

/**
 * The trial has production's rights. Hooks may rely on each other, so a phase runs whole or not at all. Only a trial
 * whose rows go to production keeps the hooks that change a node's own, and fails if those needed the others.
 */
function withoutWritingHooks(node: Node, keepsOwnRowHooks: boolean, changes: JsonObject = {}): [string, JsonObject][] {
  const phases = (["pre-hook", "post-hook"] as const).filter((phase) =>
    hooksOf(node, phase).some((hook) => mayWriteElsewhere(node, hook)),
  );
  const stays = (sql: string): boolean => keepsOwnRowHooks && node.config.materialized !== "view" && isOnOwnRows(sql);
  const left = phases.map((phase) => [
    phase.replace("-", "_"),
    hooksOf(node, phase)
      .map(({ sql }) => sql)
      .filter(stays),
  ]);
  return phases.length > 0 ? [[node.unique_id, { ...changes, ...Object.fromEntries(left) }]] : [];
}

function mayWriteElsewhere({ config }: Node, hook: Hook): boolean {
  if (isOfSession(hook.sql)) return false;
  const { statements, isWhole } = outlineOf(hook.sql);
  // Such as `analyze` or an index, on any relation.
  if (!mayWriteRows(hook)) return statements.some(({ targets }) => targets.some(({ schema }) => schema !== thisName));
  // What a hook writes to a view lands in the table behind it.
  if (!isWhole || config.materialized === "view") return true;
  const staysOwn = statements.every(
    ({ effect, targets }) =>
      effect === "session" ||
      (["rows", "alter"].includes(effect) && targets.length > 0 && targets.every(({ schema }) => schema === thisName)),
  );
  return !staysOwn && !isOnOwnRows(hook.sql);
}
