import type { Node } from "../../../manifest/types.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { assertContract } from "../contract.ts";
import type { NodeBuild } from "../node-build.ts";
import type { Materialization } from "./types.ts";

export const view: Materialization = {
  create: async (build, node, { at, self, mode }) => createView(build, node, at, await build.compile(node, self, mode)),
};

export async function createView(build: NodeBuild, node: Node, at: RelationName, query: string): Promise<undefined> {
  await assertContract(build, node, query);
  const own = await build.execution.compiler.callOverride(
    "create_view_as",
    [{ relation: at }, { plain: query }],
    node,
    build.scope(at),
  );
  if (own === undefined) await build.runModel(`create view ${qualified(at)} as (\n${query}\n)`);
  else await build.runScript(own);
}
