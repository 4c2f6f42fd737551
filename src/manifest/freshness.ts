import { sourcesSchemaUrl } from "./format.ts";
import type { FreshnessLimit, Source, SourceFreshness } from "./types.ts";

const secondsPer = { minute: 60, hour: 3600, day: 86_400 } as const;

export function noFreshness(): SourceFreshness {
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: new Date().toISOString(), env: {} };
  return { metadata, results: [], elapsed_time: 0 };
}

export function hasFreshnessRule({ freshness, loaded_at_field, loaded_at_query }: Source): boolean {
  const limited = [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== undefined);
  return limited && Boolean(loaded_at_field || loaded_at_query);
}

export function secondsOf(limit: FreshnessLimit | null | undefined): number | undefined {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : undefined;
}
