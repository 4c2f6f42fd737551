import { SetupError } from "../errors.ts";
import type { Node, Source } from "../manifest/types.ts";
import { identifier, literal } from "../postgres/names.ts";
import type { SkipReason } from "../report/explain-notes.ts";

/** From `start`, up to but not including `end`. */
export type TimeWindow = { readonly start: Date; readonly end: Date };

/** How `--empty` or `--sample` cuts down what models and snapshots read. */
export type InputLimit = "empty" | TimeWindow;

/** Why no rows are compared under this limit. */
export function whyCut(limit: InputLimit | undefined): SkipReason | undefined {
  return limit && { kind: "inputs-cut", flag: limit === "empty" ? "empty" : "sample" };
}

export function limitCondition(input: Node | Source, limit: InputLimit | undefined): string | undefined {
  return limit === "empty" ? "false" : limit && withinWindow(input, limit);
}

/** Undefined for an input with no `event_time`, which is read whole. */
export function withinWindow({ config, columns }: Node | Source, { start, end }: TimeWindow): string | undefined {
  if (typeof config.event_time !== "string") return undefined;
  const column = columns[config.event_time]?.quote ? identifier(config.event_time) : config.event_time;
  return `${column} >= ${literal(start.toISOString())} and ${column} < ${literal(end.toISOString())}`;
}

/** dbt's two forms: `3 days` back from now, or `{start: 2024-01-01, end: 2024-02-01 12:00}` in UTC. */
export function parseSample(text: string, now: Date): TimeWindow {
  const [, count, unit] = /^\s*(\d+)\s+(hour|day|month|year)s?\s*$/i.exec(text) ?? [];
  const window = count
    ? { start: before(now, Number(count), unit?.toLowerCase()), end: now }
    : { start: timeOf(text, "start"), end: timeOf(text, "end") };
  if (window.start < window.end) return window;
  throw new SetupError(`--sample must be a window of time, not '${text}'.`, {
    hint: "Write it as '3 days' (or hours, months, years), or as '{start: 2024-01-01, end: 2024-02-01}'.",
  });
}

function before(now: Date, count: number, unit: string | undefined): Date {
  const start = new Date(now);
  if (unit === "hour" || unit === "day") return new Date(now.getTime() - count * (unit === "day" ? 24 : 1) * 3_600_000);
  start.setUTCMonth(now.getUTCMonth() - count * (unit === "year" ? 12 : 1));
  // A day that the earlier month lacks has spilled into the next one.
  if (start.getUTCDate() !== now.getUTCDate()) start.setUTCDate(0);
  return start;
}

function timeOf(text: string, key: string): Date {
  const pattern = new RegExp(
    `\\b${key}['"]?\\s*:\\s*['"]?(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::[\\d.]+)?)(Z|[+-]\\d\\d:\\d\\d)?)?['"]?\\s*[,}]`,
  );
  const [, day, time = "00:00", zone = "Z"] = pattern.exec(text) ?? [];
  return new Date(`${day}T${time}${zone}`);
}

/** For dbt's command line, which takes UTC with no zone. */
export function eventTimeFlags(window: TimeWindow | undefined): string[] {
  const written = (time: Date): string => time.toISOString().slice(0, 19);
  return window ? ["--event-time-start", written(window.start), "--event-time-end", written(window.end)] : [];
}
