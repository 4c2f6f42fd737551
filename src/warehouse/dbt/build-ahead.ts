// What a deploy is about to build, tried before it touches production, in a branch schema that is dropped again.
import { hasRelation } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Branch } from "../../postgres/marks.ts";
import { claimBranch } from "../claim-branch.ts";
import { DbtBranchSchemas } from "./branch-schemas.ts";
import type { Dbt } from "./dbt.ts";
import { Worlds } from "./evidence/worlds.ts";
import { relocated } from "./handover.ts";
import type { Lab } from "./lab/lab.ts";
import { Scratch } from "./lab/scratch.ts";
import { dropTable, tableOf } from "./lab/tables.ts";
import { isScratch, layOut } from "./layout.ts";

/** Where to try it. */
export type Aside = { readonly branch: Branch; open(): { readonly dbt: Dbt; readonly lab: Lab } };

/** Builds the nodes, with no rows unless `rows` is set. */
export type BuildAhead = (options: { rows: boolean }) => Promise<Worlds>;

/** The nodes are `ids`, and what the plan builds above them. Undefined if they cannot be kept out of production. */
export async function withBuildAhead<Result>(
  aside: Aside,
  plan: Plan,
  ids: readonly string[],
  work: (build: BuildAhead) => Promise<Result>,
): Promise<Result | undefined> {
  const { dbt, lab } = aside.open();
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
  const [like, schema] = [nodes[0], schemas.find(isScratch)];
  if (strays.length > 0 || !like || !schema) return undefined;

  const adapter = manifest.metadata.adapter_type ?? "";
  const mark = await claimBranch(new DbtBranchSchemas(lab, adapter), aside.branch, schemas);
  const inLab = lab.in(schema);
  const deferTo: Manifest = { ...relocated(manifest, plan.proposed.nodes), slim_ci: plan.proposed.slim_ci };
  const handover = { verb: "build", ids: nodes.map(({ unique_id }) => unique_id), deferTo } as const;
  let isBuilt = false;
  const build: BuildAhead = async ({ rows }) => {
    const kept = isBuilt ? nodes.filter(({ config }) => config.full_refresh === false) : [];
    await Promise.all(kept.map((node) => dropTable(inLab, tableOf(node))));
    isBuilt = true;
    const results = await dbt.run(manifest, { ...handover, flags: [rows ? "--full-refresh" : "--empty"] });
    // dbt's --empty breaks on a ref that has an alias.
    if (!rows && results.some(({ status }) => status !== "success")) return build({ rows: true });
    const built = new Map(
      results.flatMap(({ id, status, sql = "" }) => (status === "success" ? [[id, sql] as const] : [])),
    );
    const located = relocated(
      deferTo,
      Object.fromEntries(nodes.filter(({ unique_id }) => built.has(unique_id)).map((node) => [node.unique_id, node])),
    );
    return new Worlds(new Scratch(inLab, schema, like), {
      plan,
      built,
      located: () => located,
      whyCut: () => undefined,
    });
  };
  try {
    return await work(build);
  } finally {
    await inLab.idle();
    await new DbtBranchSchemas(lab.uncancellable(), adapter).drop(mark, schemas);
  }
}
