import { sourcesSchemaUrl } from "./format.ts";
import type { FreshnessLimit, Source, SourceFreshness } from "./types.ts";

const secondsPer = { minute: 60, hour: 3600, day: 86_400 } as const;

export function noFreshness(): SourceFreshness {
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: new Date().toISOString(), env: {} };
  return { metadata, results: [], elapsed_time: 0 };
}

export function hasFreshnessLimit({ freshness }: Source): boolean {
  return [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== undefined);
}

export function hasFreshnessRule(source: Source): boolean {
  return hasFreshnessLimit(source) && Boolean(source.loaded_at_field || source.loaded_at_query);
}

export function secondsOf(limit: FreshnessLimit | null | undefined): number | undefined {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : undefined;
}
