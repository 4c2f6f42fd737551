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

/** In whole minutes, since the exact time is a row's value. */
export function sourceAges({ results }: SourceFreshness): { id: string; status: string; ageMinutes?: number }[] {
  return results.map(({ unique_id: id, status, max_loaded_at_time_ago_in_s: seconds }) => ({
    id,
    status,
    ...(typeof seconds === "number" && { ageMinutes: Math.round(seconds / 60) }),
  }));
}
