import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { RelationName } from "../../../postgres/names.ts";
import type { Result } from "../../../report/events.ts";
import { besideIn, type Variants } from "../branch/variants.ts";
import type { NodeBuild } from "../node-build.ts";
import { compileBody, createFunctionSql } from "./definition.ts";

/** Makes a function in the branch. Production's code goes on calling production's. `seeing` is under the write guard. */
export async function rehearseFunction(
  node: Node,
  variants: Variants,
  seeing: (variant: "deploy" | "rebuilt") => NodeBuild,
): Promise<Result> {
  const id = node.unique_id;
  const create = async (build: NodeBuild, at: RelationName): Promise<RelationName> => {
    await build.runModel(createFunctionSql(node, at, await compileBody(build, node, at)));
    return at;
  };
  const build = seeing("rebuilt");
  const rebuilt = await create(build, variants.placed.get(id) as RelationName);
  const deploy = variants.differFor(id) ? await create(seeing("deploy"), besideIn("deploy", rebuilt)) : rebuilt;
  const deployed = build.execution.plan.deployed?.nodes[id];
  const base = deployed && relationOf(deployed);
  variants.add(id, { deploy, rebuilt, base, volatile: new Set(), isCurrent: variants.readsCurrent(id) });
  return { status: "success" };
}
