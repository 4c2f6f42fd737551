// The times that each batch of a microbatch model covers.
import { ProjectError } from "../errors.ts";
import type { Trial } from "../evidence/workbench.ts";
import { isMicrobatch } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import type { TimeWindow } from "./input-limit.ts";

export type Window = TimeWindow & { readonly id: string };

/** A first build runs a query for each batch, so in a trial it goes back only so many further than a run does. */
const earlierBatches = 8;

/** The node as a trial builds it. */
export function inTrial(node: Node, { since, isPlain }: Trial): Node {
  const { config } = node;
  if (!isMicrobatch(node)) return node;
  if (isPlain) return { ...node, config: { ...config, materialized: "table" } };
  const lookback = Number(config.lookback ?? 1) + earlierBatches;
  const begin = windowsOf({ ...node, config: { ...config, lookback } }, since, false)[0]?.start.toISOString() ?? "";
  return begin > String(config.begin) ? { ...node, config: { ...config, begin } } : node;
}

/** How much of an ISO time is significant for each batch size. */
const significant = { year: 4, month: 7, day: 10, hour: 13 } as const;
type BatchSize = keyof typeof significant;

/**
 * In UTC: the whole batches that `asked` touches. Without it, from `begin` on a first build, and else from `lookback`
 * batches before the current one.
 */
export function windowsOf(node: Node, now: Date, isFirstBuild: boolean, asked?: TimeWindow): Window[] {
  const { batch_size, begin, lookback = 1 } = node.config;
  const size = String(batch_size) as BatchSize;
  // A time with no zone is UTC, and as in dbt an offset is dropped.
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(String(begin)) ?? [];
  const first = new Date(`${day}T${time}Z`);
  if (!(size in significant) || Number.isNaN(first.getTime())) {
    throw new ProjectError("A microbatch model needs a batch_size and a begin date.", {
      hint: "Set batch_size to hour, day, month or year, and begin to a date such as 2024-01-01.",
    });
  }
  const batches: Window[] = [];
  const from = asked?.start ?? (isFirstBuild ? first : undefined);
  let start = from ? shifted(from, size, 0) : shifted(now, size, -Number(lookback));
  do {
    const end = shifted(start, size, 1);
    batches.push({ start, end, id: start.toISOString().slice(0, significant[size]).replaceAll("-", "") });
    start = end;
  } while (asked ? start < asked.end : start <= now);
  return batches;
}

/** The start of the batch that is `count` after the one that holds `time`. */
function shifted(time: Date, size: BatchSize, count: number): Date {
  const parts = [time.getUTCFullYear(), time.getUTCMonth(), time.getUTCDate(), time.getUTCHours()];
  const position = Object.keys(significant).indexOf(size);
  const [year = 0, month = 0, day = 1, hour = 0] = parts.slice(0, position).concat((parts[position] ?? 0) + count);
  return new Date(Date.UTC(year, month, day, hour));
}
