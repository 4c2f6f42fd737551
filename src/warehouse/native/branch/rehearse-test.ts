// A test has to pass in the deploy, and on rows that later runs load, unless production's code fails it there too.
import { hasRelation } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import { withQuery } from "../../finding-query.ts";
import { concludeTest } from "../../results.ts";
import { failingRows, runDataTest } from "../data-test.ts";
import type { NodeBuild } from "../node-build.ts";
import type { Variant, Variants } from "./variants.ts";

type TestOptions = {
  readonly variants: Variants;
  /** A guarded build that reads the given relations. */
  seeing(variant: Variant | "production"): NodeBuild;
};

export async function rehearseTest(test: Node, { variants, seeing }: TestOptions): Promise<Result> {
  const tryIn = (variant: "base" | "production"): Promise<Result | undefined> =>
    runDataTest(seeing(variant), test).catch(ignoreFault);
  let build = seeing("deploy");
  // An on-run-end hook may read what the test's last run leaves in the branch.
  const runsTwice = variants.differFor(test.unique_id);
  let result = await runDataTest(build, test, { keepsWrites: !runsTwice });
  let on: "history" | "new-logic" | undefined;
  if (runsTwice) {
    const onRebuilt = await runDataTest(seeing("rebuilt"), test, { keepsWrites: true });
    if (result.status === "fail" && onRebuilt.status !== "fail") on = "history";
    if (result.status !== "fail" && onRebuilt.status === "fail" && (await tryIn("base"))?.status !== "fail")
      [build, result, on] = [seeing("rebuilt"), onRebuilt, "new-logic"];
  }
  const { execution } = build;
  const reason = { kind: "test-fails", rows: result.rows, on } as const;
  if (result.status !== "fail") return concludeTest(execution, test, result, reason);

  const today = await tryIn("production");
  const inProduction = today?.status === "fail" ? { rows: today.rows } : undefined;
  const base = inProduction || on ? undefined : await tryIn("base");
  const inBaseline = base?.status === "fail" ? { rows: base.rows } : undefined;
  const stale = deferredBeside(build, test, variants);
  const reporter = withQuery(execution, await keepFailingRows(build, test));
  return concludeTest(reporter, test, result, { ...reason, stale, inProduction, inBaseline });
}

function keepFailingRows(build: NodeBuild, test: Node): Promise<string | undefined> {
  const { connection, execution } = build;
  const guarded = { ...connection, query: (sql: string) => build.runQuery(sql) };
  return withRollback(connection, async () =>
    execution.keep?.(guarded, test.unique_id, "failing", await failingRows(build, test)),
  ).catch(ignoreFault);
}

/** The parents that a test reads from production, if it reads others from the branch. */
function deferredBeside({ execution }: NodeBuild, { depends_on }: Node, variants: Variants): string[] {
  const parents = depends_on.nodes.flatMap((id) => execution.manifest.nodes[id] ?? []).filter(hasRelation);
  const deferred = parents.filter(({ unique_id }) => !variants.placed.has(unique_id));
  return deferred.length === parents.length ? [] : deferred.map(({ name }) => name);
}
