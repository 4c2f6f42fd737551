import { callMaterialization } from "../../context/materialize.ts";
import { ProjectError } from "../../errors.ts";
import { relationOf } from "../../manifest/node.ts";
import type { Node, UnitTest } from "../../manifest/types.ts";
import type { Cell, QueryResult } from "../../postgres/connection.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import { withRollback } from "../../postgres/transaction.ts";
import type { Result } from "../../report/events.ts";
import { concludeTest } from "../results.ts";
import type { NodeBuild } from "./node-build.ts";
import { runUnitTest } from "./unit-test.ts";

type DataTestOptions = { readonly stored?: RelationName | undefined; readonly keepsWrites?: boolean };

/** The query of a generic or singular test. It may end in a comment. */
export async function failingRows(build: NodeBuild, test: Node): Promise<string> {
  const sql = await build.execution.compiler.compile(test, build.scope(relationOf(test)));
  const { limit = null } = test.config;
  return limit === null ? sql : `${sql}\nlimit ${limit}`;
}

/** Judges a test by its query, or by the relation where that was stored. Unless it `keepsWrites`, all that it does is undone. */
export async function runDataTest(
  build: NodeBuild,
  test: Node,
  { stored, keepsWrites }: DataTestOptions = {},
): Promise<Result> {
  const { compiler } = build.execution;
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0", severity = "error" } = test.config;
  const judge = async (): Promise<{ rows: readonly (readonly Cell[])[] }> => {
    const sql = stored ? `select * from ${qualified(stored)}` : await failingRows(build, test);
    const macro = compiler.macros.materialization("test");
    if (macro) {
      const row = await callMaterialization(compiler, test, build.scope(relationOf(test)), { macro, sql });
      if (row) return { rows: [row] };
      throw new ProjectError(`${macro} gave no result.`, {
        hint: "It has to fetch the test's counts in statement('main').",
      });
    }
    const parts = [sql, fail_calc, warn_if, error_if, null].map((plain) => ({ plain }));
    const own = await compiler.callOverride("get_test_sql", parts, test, build.scope(relationOf(test)));
    const counts = `select ${fail_calc}, ${fail_calc} ${warn_if}, ${fail_calc} ${error_if} from (\n${sql}\n) dbt_internal_test`;
    // A check's guard lets a query through, trusting that it is undone.
    const count = (): Promise<QueryResult> => build.runQuery(own ?? counts);
    return keepsWrites ? withRollback(build.connection, count) : count();
  };
  const { rows } = await (keepsWrites ? judge() : withRollback(build.connection, judge));
  const [failures, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1 || failures === null) {
    throw new ProjectError("The test's fail_calc did not give one number.", {
      hint: "It has to be an aggregate that is never NULL, such as count(*) or coalesce(sum(n), 0).",
    });
  }

  // Another fail_calc can be any value of the data, such as a sum of salaries.
  const count = fail_calc === "count(*)" ? Number(failures) : undefined;
  if (shouldFail === "t" && String(severity).toLowerCase() === "error") return { status: "fail", rows: count };
  return { status: shouldWarn === "t" ? "warn" : "pass", rows: count };
}

/** Runs a test, and reports how it went. */
export async function runTest(
  build: NodeBuild,
  test: Node | UnitTest,
  stored?: RelationName,
  keepsWrites = false,
): Promise<Result> {
  if (test.resource_type === "unit_test") return runUnitTest(build, test);
  const result = await runDataTest(build, test, { stored, keepsWrites });
  return concludeTest(build.execution, test, result, { kind: "test-fails", rows: result.rows });
}
