// `compile` and `show`: each node is rendered as a run would render it, and nothing is built.
import { isIncremental, relationOf, shouldRefresh } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { placedNodes } from "../../plan/plan.ts";
import { findRelations } from "../../postgres/catalog.ts";
import { qualified } from "../../postgres/names.ts";
import { inTransaction, outsideTransaction, withRollback } from "../../postgres/transaction.ts";
import { splitStatements } from "../../sql/statements.ts";
import { inlineId } from "../inline.ts";
import type { Preview, Queries } from "../warehouse.ts";
import { namesInPlace } from "./deferral.ts";
import { type Execution, reportFault } from "./execution.ts";
import { type Mode, NodeBuild } from "./node-build.ts";
import { placeholderNode } from "./placeholder-node.ts";
import { formatRows } from "./row-format.ts";

type Query = { readonly node: Node; readonly mode: Mode };

export function compileNodes(execution: Execution, options: Queries): Promise<void> {
  return forQueries(execution, options, (build, queries) =>
    outsideTransaction(build.connection, () =>
      attemptEach(execution, queries, async ({ node, mode }) => {
        if (node.resource_type === "seed") return;
        await execution.compiler.compile(node, build.scope(relationOf(node), { ...mode, limit: execution.inputLimit }));
      }),
    ),
  );
}

/** Whatever a query does to the database is undone. */
export async function previewNodes(execution: Execution, options: Preview): Promise<Map<string, string>> {
  const previews = new Map<string, string>();
  await forQueries(execution, options, (build, queries) =>
    attemptEach(execution, queries, async (query) => {
      const { connection } = build;
      const rows = await inTransaction(connection, () =>
        withRollback(connection, async () => build.runScript(limited(await sqlOf(build, query), options.limit))),
      );
      previews.set(query.node.unique_id, formatRows(rows, options.format));
    }),
  );
  return previews;
}

async function sqlOf(build: NodeBuild, { node, mode }: Query): Promise<string> {
  const self = relationOf(node);
  return node.resource_type === "seed" ? `select * from ${qualified(self)}` : build.compile(node, self, mode);
}

/** From outside, so that the query may have a limit of its own, or end in a semicolon. */
function limited(sql: string, limit: number): string {
  const [only, ...others] = splitStatements(sql);
  return limit < 0 ? sql : `select * from (\n${only && others.length === 0 ? only.sql : sql}\n) shown limit ${limit}`;
}

async function forQueries(
  execution: Execution,
  { deferral, inline }: Queries,
  work: (build: NodeBuild, queries: readonly Query[]) => Promise<void>,
): Promise<void> {
  const { plan, manifest, pool, invocation } = execution;
  const nodes =
    inline === undefined
      ? plan.steps.flatMap(({ id }) => manifest.nodes[id] ?? [])
      : [placeholderNode(execution, { unique_id: inlineId(manifest), resource_type: "analysis", raw_code: inline })];
  const placed = new Map(placedNodes(plan).map((node) => [node.unique_id, relationOf(node)]));
  const names = await namesInPlace(execution, placed, deferral);
  await pool.use(async (connection) => {
    const found = await findRelations(connection, nodes.filter(isIncremental).map(relationOf));
    const tables = new Set(found.filter(({ kind }) => kind === "table").map(qualified));
    const queries = nodes.map((node) => {
      const fullRefresh = shouldRefresh(node, invocation.fullRefresh);
      const incremental = isIncremental(node) && !fullRefresh && tables.has(qualified(relationOf(node)));
      return { node, mode: { fullRefresh, incremental, isBuild: true } };
    });
    await work(new NodeBuild(execution, connection, names), queries);
  });
}

/** One fault does not hide the next. */
async function attemptEach(
  execution: Execution,
  queries: readonly Query[],
  work: (query: Query) => Promise<void>,
): Promise<void> {
  for (const query of queries) await attemptAlone(execution, query.node.unique_id, () => work(query));
}

/** Runs work that nothing waits for, and reports how it went. */
export async function attemptAlone(execution: Execution, id: string, work: () => Promise<void>): Promise<void> {
  const started = performance.now();
  const status = await work().then(
    () => "success" as const,
    (error) => {
      reportFault(execution, id, error);
      return "error" as const;
    },
  );
  execution.emit({ kind: "result", id, result: { status, seconds: (performance.now() - started) / 1000 } });
}
