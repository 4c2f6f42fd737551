import { hasFreshnessRule, noFreshness, secondsOf } from "../../manifest/freshness.ts";
import { type RunPhase, relationOf } from "../../manifest/node.ts";
import type { FreshnessLimit, FreshnessResult, Source, SourceFreshness } from "../../manifest/types.ts";
import { selectOne } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { failureOf } from "../../postgres/errors.ts";
import { qualified } from "../../postgres/names.ts";
import { inTransaction, withRollback } from "../../postgres/transaction.ts";
import type { Emit } from "../../report/events.ts";
import type { Code, Execution } from "./execution.ts";
import { runOnRunHooks } from "./hooks.ts";
import { NodeBuild, templateDatabase } from "./node-build.ts";
import { asInManifest } from "./relations.ts";

/** What `dbt source freshness` writes. As there, a source whose query failed is left out. */
export async function measureFreshness(
  connection: Connection,
  { manifest, compiler }: Code,
  emit: Emit,
  sources: readonly Source[] = Object.values(manifest.sources),
  isReadOnly = false,
): Promise<SourceFreshness> {
  const started = performance.now();
  const results: FreshnessResult[] = [];
  for (const source of sources.filter(hasFreshnessRule)) {
    try {
      const work = async (): Promise<FreshnessResult> => {
        // A rollback alone would not put a sequence back.
        if (isReadOnly) await connection.script(["set local transaction_read_only = on"]);
        return measure(connection, compiler, source);
      };
      results.push(await inTransaction(connection, () => withRollback(connection, work)));
    } catch (error) {
      emit({
        kind: "note",
        node: source.unique_id,
        reason: { kind: "freshness-unknown", message: failureOf(error).message },
      });
    }
  }
  return { ...noFreshness(), results, elapsed_time: (performance.now() - started) / 1000 };
}

/** `source freshness`, for the sources that are the plan's steps. Undefined if a start hook fails. */
export function measureSelected(
  execution: Execution,
  { runsHooks, isReadOnly }: { readonly runsHooks: boolean; readonly isReadOnly: boolean },
): Promise<SourceFreshness | undefined> {
  const { plan, manifest, pool, emit } = execution;
  const sources = plan.steps.flatMap(({ id }) => manifest.sources[id] ?? []);
  return pool.use(async (connection) => {
    const runHooks = async (phase: RunPhase): Promise<boolean> =>
      !runsHooks ||
      sources.length === 0 ||
      runOnRunHooks(new NodeBuild(execution, connection, asInManifest), phase, { schemas: [] });
    if (!(await runHooks("on-run-start"))) return undefined;
    const measured = await measureFreshness(connection, execution, emit, sources, isReadOnly);
    await runHooks("on-run-end");
    const { dbt_version = null, invocation_id = null } = manifest.metadata;
    return { ...measured, metadata: { ...measured.metadata, dbt_version, invocation_id } };
  });
}

async function measure(connection: Connection, compiler: Code["compiler"], source: Source): Promise<FreshnessResult> {
  const started = performance.now();
  const { freshness, loaded_at_field, loaded_at_query } = source;
  const relation = relationOf(source);
  const database = templateDatabase(connection, (sql) => connection.query(sql));
  const scope = {
    database,
    self: relation,
    locate: (): undefined => undefined,
    incremental: false,
    fullRefresh: false,
  };
  const latest = loaded_at_query
    ? await compiler.render(source, loaded_at_query, scope)
    : `select max(${loaded_at_field}) from ${qualified(relation)} ${freshness?.filter ? `where ${freshness.filter}` : ""}`;
  // dbt reads a time without a zone as UTC, and an empty table as loaded in the year 1.
  const row = await selectOne<{ loaded: string; now: string; age: number }>(
    connection,
    `select ${asUtcText("loaded")} as loaded, ${asUtcText("clock_timestamp() at time zone 'UTC'")} as now,
       extract(epoch from clock_timestamp()) - extract(epoch from loaded) as age
     from (select coalesce(timestamp 'epoch' + extract(epoch from (\n${latest}\n)) * interval '1 second',
                           timestamp '0001-01-01') as loaded) latest`,
  );
  const exceeds = (limit: FreshnessLimit | null | undefined): boolean =>
    row.age > (secondsOf(limit) ?? Number.POSITIVE_INFINITY);
  return {
    unique_id: source.unique_id,
    max_loaded_at: row.loaded,
    snapshotted_at: row.now,
    max_loaded_at_time_ago_in_s: row.age,
    status: exceeds(freshness?.error_after) ? "error" : exceeds(freshness?.warn_after) ? "warn" : "pass",
    criteria: freshness,
    adapter_response: {},
    timing: [],
    thread_id: "main",
    execution_time: (performance.now() - started) / 1000,
  };
}

function asUtcText(timestamp: string): string {
  return `(to_json(${timestamp}) #>> '{}') || '+00:00'`;
}
