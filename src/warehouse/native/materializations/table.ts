import type { Node } from "../../../manifest/types.ts";
import { qualified } from "../../../postgres/names.ts";
import { createDisposable } from "../../../postgres/unlogged.ts";
import { assertContract, columnList, isContracted, tableDefinition } from "../contract.ts";
import type { NodeBuild } from "../node-build.ts";
import type { Materialization, Target } from "./types.ts";

export const table: Materialization = {
  create: async (build, node, target) =>
    createTable(build, node, target, await build.compile(node, target.self, target.mode)),
};

export async function createTable(
  build: NodeBuild,
  node: Node,
  { at, disposable }: Target,
  query: string,
): Promise<number> {
  await assertContract(build, node, query);
  const parts = [{ plain: false }, { relation: at }, { plain: query }];
  const own = await build.execution.compiler.callOverride("create_table_as", parts, node, build.scope(at));
  if (own === undefined) return fillTable(build, node, { at, disposable, withConstraints: true }, query);
  await build.runScript(own);
  return Number((await build.connection.query(`select count(*) from ${qualified(at)}`)).rows[0]?.[0]);
}

/** Under a contract, the table has the declared columns. */
export async function fillTable(
  build: NodeBuild,
  node: Node,
  { at, disposable, withConstraints }: Pick<Target, "at" | "disposable"> & { withConstraints: boolean },
  query: string,
  onSent?: () => void,
): Promise<number> {
  const kind = node.config.unlogged && at.schema !== "pg_temp" ? "unlogged table" : "table";
  const create = disposable ? createDisposable(build.connection, at) : `create ${kind} ${qualified(at)}`;
  if (!isContracted(node)) return (await build.runModel(`${create} as (\n${query}\n)`, onSent)).rowCount;
  await build.runModel(`${create} (\n${tableDefinition(node, { withConstraints })}\n)`);
  const columns = columnList(node);
  return (await build.runModel(`insert into ${qualified(at)} (${columns}) select ${columns} from (\n${query}\n) model`))
    .rowCount;
}
