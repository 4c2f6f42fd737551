import { sourcesSchemaUrl } from "../../manifest/format.ts";
import type { FreshnessLimit, FreshnessResult, Source, SourceFreshness } from "../../manifest/types.ts";
import { selectOne } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { DatabaseError } from "../../postgres/errors.ts";
import { qualified } from "../../postgres/names.ts";
import { withRollback } from "../../postgres/transaction.ts";
import type { Job } from "./job.ts";
import { templateDatabase } from "./node-build.ts";
import { isProjectFault } from "./outcomes.ts";
import { relationOf } from "./relations.ts";

export type Freshness = {
  readonly artifact: SourceFreshness;
  readonly warnings: readonly { node: string; message: string }[];
};

const secondsPer = { minute: 60, hour: 3600, day: 86_400 } as const;

/** What `dbt source freshness` writes. As there, a source whose query failed is left out. */
export async function measureFreshness(
  connection: Connection,
  { manifest, compiler }: Pick<Job, "manifest" | "compiler">,
): Promise<Freshness> {
  const started = performance.now();
  const results: FreshnessResult[] = [];
  const warnings: { node: string; message: string }[] = [];
  for (const source of Object.values(manifest.sources).filter(hasFreshnessRule)) {
    try {
      results.push(await withRollback(connection, () => measure(connection, compiler, source)));
    } catch (error) {
      if (!isProjectFault(error)) throw error;
      const cause = error instanceof DatabaseError ? error.safeMessage : error.message;
      warnings.push({ node: source.unique_id, message: `Its freshness could not be measured: ${cause}` });
    }
  }
  return { artifact: { ...noFreshness(), results, elapsed_time: (performance.now() - started) / 1000 }, warnings };
}

export function noFreshness(): SourceFreshness {
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: new Date().toISOString(), env: {} };
  return { metadata, results: [], elapsed_time: 0 };
}

export function hasFreshnessRule({ freshness, loaded_at_field, loaded_at_query }: Source): boolean {
  const limited = [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== undefined);
  return limited && Boolean(loaded_at_field || loaded_at_query);
}

function secondsOf(limit: FreshnessLimit | null | undefined): number | undefined {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : undefined;
}

async function measure(connection: Connection, compiler: Job["compiler"], source: Source): Promise<FreshnessResult> {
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
