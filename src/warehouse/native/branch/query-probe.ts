// Asks Postgres what a node's queries read and return, with some relations swapped for others. It builds nothing.
import { hooksOf, isIncremental } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { findRelation, selectAll } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { redirect } from "../../../sql/tokens.ts";
import { runHook } from "../hooks.ts";
import { type Gate, type NodeBuild, noResult } from "../node-build.ts";
import { mayActOutside } from "../staging/recorded-statements.ts";
import { type Guard, GuardedHooks } from "./guarded-hooks.ts";

export type Swap = { readonly relation: RelationName; readonly substitute: RelationName };

/** `self` is what the node's `this` means, and `onPath` has the schemas of the search path. */
export type Subject = {
  readonly build: NodeBuild;
  readonly node: Node;
  readonly self: RelationName;
  readonly guard: Guard;
  readonly onPath: readonly string[];
};

const probeView = "pg_temp.slim_ci_probe";

/** The qualified names of what the node's query, and those of its template, read directly. Throws if it is broken. */
export async function relationsRead(subject: Subject, swaps: readonly Swap[] = []): Promise<Set<string>> {
  const found = await withQueries(subject, swaps, async (build, { own, ofTemplate }) => {
    const read: RelationName[] = [];
    for (const sql of own) read.push(...(await readBy(build, sql)));
    for (const sql of ofTemplate) read.push(...((await readBy(build, sql).catch(ignoreFault)) ?? []));
    return read;
  });
  return new Set(found.map(qualified));
}

/** The same for the same rows, in any order. */
export function resultHash(subject: Subject, swaps: readonly Swap[]): Promise<string> {
  return withQueries(subject, swaps, async (build, { own }) => {
    const hashes: unknown[] = [];
    for (const sql of own) {
      const hash = `select count(*), sum(hashtextextended(slim_ci_row::text, 0)) from (\n${sql}\n) slim_ci_row`;
      hashes.push((await build.runQuery(hash)).rows);
    }
    return JSON.stringify(hashes);
  });
}

function withQueries<Result>(
  { build, node, self, guard, onPath }: Subject,
  swaps: readonly Swap[],
  work: (build: NodeBuild, queries: Record<"own" | "ofTemplate", readonly string[]>) => Promise<Result>,
): Promise<Result> {
  const { connection } = build;
  const substitutes = new Map(swaps.map(({ relation, substitute }) => [qualified(relation), substitute]));
  const substituteFor = (relation: RelationName): RelationName | undefined => substitutes.get(qualified(relation));
  const seeing = build.with({
    execution: { ...build.execution, emit: () => {} },
    names: { ...build.names, current: (relation) => substituteFor(relation) ?? relation },
  });
  const hooks = new GuardedHooks(seeing, node, self, {
    ...guard,
    translate: ({ sql }) => redirect(sql, substituteFor),
  });
  const ofTemplate: string[] = [];
  // The node may not be selected, so its template gets to read and to make temporary tables, and no more.
  const gate: Gate = async (statement, origin) => {
    const { effect, sql } = statement;
    if (origin !== "script") return hooks.build.gate(statement, origin);
    if (effect === "query") ofTemplate.push(sql);
    const isHarmless = effect === "session" || (effect === "query" && !(await mayActOutside(connection, statement)));
    return isHarmless ? hooks.build.gate(statement, origin) : noResult;
  };
  const probing = hooks.build.with({ gate });
  return withRollback(connection, async () => {
    const first = swaps
      .filter(({ relation }) => onPath.includes(relation.schema))
      .map(({ substitute }) => substitute.schema);
    if (first.length > 0)
      await connection.script([`set local search_path = ${[...first, ...onPath].map(identifier).join(", ")}`]);
    for (const hook of hooksOf(node, "pre-hook"))
      await withSavepoint(connection, () => runHook(probing, node, hook, self)).catch(ignoreFault);
    ofTemplate.length = 0;
    const own = new Set([await probing.compile(node, self)]);
    if (isIncremental(node) && (await findRelation(connection, self)))
      own.add(await probing.compile(node, self, { incremental: true }));
    return work(probing, { own: [...own], ofTemplate: [...new Set(ofTemplate)] });
  });
}

/** The catalog lists what a view names, and not what is behind the views among those. */
function readBy(build: NodeBuild, sql: string): Promise<RelationName[]> {
  return withRollback(build.connection, async () => {
    await build.runQuery(`create view ${probeView} as select from (\n${sql}\n) slim_ci_row`);
    return selectAll<RelationName>(
      build.connection,
      `select distinct nspname as schema, relname as name from pg_rewrite r
       join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass
       join pg_class c on c.oid = refobjid join pg_namespace n on n.oid = relnamespace
       where ev_class = '${probeView}'::regclass`,
    );
  });
}
