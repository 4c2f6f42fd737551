import type { Node } from "../manifest/types.ts";
import { DatabaseError } from "../postgres/errors.ts";
import { type RelationName, sameRelation } from "../postgres/names.ts";
import { withSavepoint } from "../postgres/transaction.ts";
import { ForbiddenWrite } from "../postgres/writes.ts";
import { type Statement, splitStatements } from "../sql/statements.ts";
import { nameOf, tokenize } from "../sql/tokens.ts";
import { hooksOf, needsNoTransaction, renderHook, runHook } from "../warehouse/native/hooks.ts";
import { type Mode, Session } from "../warehouse/native/node-build.ts";
import { relationOf } from "../warehouse/native/relations.ts";
import { runIfConfinedTo } from "../warehouse/native/staging/confined-statement.ts";
import type { Staging } from "../warehouse/native/staging/staged-names.ts";
import type { Later } from "./later.ts";

/** These leave a production table open to its readers. */
const gentleVerbs = ["select", "with", "insert", "update", "delete", "merge", "analyze", "set"];

export type Built = { readonly node: Node; readonly at: RelationName; readonly mode: Mode };

/**
 * Runs now what touches only the node's own relation, so that tests and descendants see its effect. The rest, and
 * whatever fails for want of production's names, is put off.
 */
export async function runPostHooks(
  builder: Session,
  { node, at, mode }: Built,
  staging: Staging,
  later: Later,
): Promise<void> {
  const { job, connection, locate } = builder;
  const id = node.unique_id;
  const final = relationOf(node);
  const isLive = sameRelation(at, final);
  /** Relations that a put-off statement writes. What names one has to wait its turn. */
  const waiting = new Set<string>();

  const session = new Session(job, connection, locate, (statement) => {
    const sql = staging.translateScript(statement, isLive ? undefined : final);
    return runIfConfinedTo(at, connection, { ...statement, sql });
  });
  const mustWait = (statement: Statement): boolean => {
    if (isLive && !gentleVerbs.includes(statement.words[0] ?? "")) waiting.add(final.name);
    else if (!tokenize(statement.sql).some((token) => waiting.has(nameOf(token) ?? ""))) return false;
    return true;
  };
  const putOff = (error: unknown, run: (session: Session) => Promise<unknown>): void => {
    if (!(error instanceof ForbiddenWrite || error instanceof DatabaseError)) throw error;
    if (error instanceof ForbiddenWrite) for (const { relation } of error.writes) if (relation) waiting.add(relation);
    (needsNoTransaction(error) ? later.afterPromotion : later.inPromotion).push({ node: id, run });
  };

  for (const hook of hooksOf(node, "post-hook").filter(({ transaction }) => transaction)) {
    const sql = await withSavepoint(connection, () => renderHook(session, node, hook, at, mode)).catch((error) => {
      putOff(error, (promoted) => runHook(promoted, node, hook, final, mode));
      return "";
    });
    for (const statement of splitStatements(sql)) {
      const run = (promoted: Session): Promise<unknown> =>
        promoted.runStatement({ ...statement, sql: staging.toProduction(statement.sql) });
      if (refusesTransactions(statement)) later.afterPromotion.push({ node: id, run });
      else if (mustWait(statement)) later.inPromotion.push({ node: id, run });
      else await session.runStatement(statement).catch((error) => putOff(error, run));
    }
  }
  await session.finish();
}

function refusesTransactions({ words }: Statement): boolean {
  return words[0] === "vacuum" || (words[0] !== "refresh" && words.slice(0, 4).includes("concurrently"));
}
