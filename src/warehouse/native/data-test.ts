import { ProjectError } from "../../errors.ts";
import type { Node } from "../../manifest/types.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import { withRollback } from "../../postgres/transaction.ts";
import type { Session } from "./node-build.ts";
import type { Result } from "./outcomes.ts";
import { relationOf } from "./relations.ts";

/** The query of a generic or singular test. It may end in a comment. */
export async function failingRows(session: Session, test: Node): Promise<string> {
  const sql = await session.job.compiler.compile(test, session.scope(relationOf(test)));
  const { limit = null } = test.config;
  return limit === null ? sql : `${sql}\nlimit ${limit}`;
}

/** Judges a test by its query, or by the relation where that was stored. Whatever it does to the database is undone. */
export async function runDataTest(
  session: Session,
  test: Node,
  { stored, hint }: { stored?: RelationName | undefined; hint?: string | undefined } = {},
): Promise<Result> {
  const { compiler, outcomes } = session.job;
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0", severity = "error" } = test.config;
  const { rows } = await withRollback(session.connection, async () => {
    const sql = stored ? `select * from ${qualified(stored)}` : await failingRows(session, test);
    const parts = [sql, fail_calc, warn_if, error_if, null].map((plain) => ({ plain }));
    const own = await compiler.callOverride("get_test_sql", parts, test, session.scope(relationOf(test)));
    return session.runQuery(
      own ??
        `select ${fail_calc}, ${fail_calc} ${warn_if}, ${fail_calc} ${error_if} from (\n${sql}\n) dbt_internal_test`,
    );
  });
  const [failures, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1 || failures === null) {
    throw new ProjectError("The test's fail_calc did not give one number.", {
      hint: "It has to be an aggregate that is never NULL, such as count(*) or coalesce(sum(n), 0).",
    });
  }

  // Another fail_calc can be any value of the data, such as a sum of salaries.
  const count = fail_calc === "count(*)" ? Number(failures) : undefined;
  const message = (condition: unknown): string =>
    count === undefined
      ? `The test's result meets its condition (${fail_calc} ${condition}).`
      : `The test found ${count.toLocaleString("en")} failing ${count === 1 ? "row" : "rows"}.`;
  if (shouldFail === "t" && String(severity).toLowerCase() === "error") {
    outcomes.find({ node: test.unique_id, kind: "test-failed", message: message(error_if), hint });
    return { status: "fail", rows: count };
  }
  if (shouldWarn !== "t") return { status: "pass", rows: count };
  outcomes.note({ kind: "warning", node: test.unique_id, message: message(warn_if) });
  return { status: "warn", rows: count };
}
