import { SetupError } from "../errors.ts";
import type { TimeWindow } from "../warehouse/input-limit.ts";
import type { Options } from "./options.ts";

/** The window of `--event-time-start` and `--event-time-end`. */
export function eventTimeOf({ eventTimeStart: start, eventTimeEnd: end }: Options): TimeWindow | undefined {
  if (start === undefined && end === undefined) return undefined;
  if (start === undefined || end === undefined) {
    const [given, missing] = start === undefined ? ["end", "start"] : ["start", "end"];
    throw new SetupError(`--event-time-${given} needs --event-time-${missing}.`, { hint: "Give both, or neither." });
  }
  const window = { start: timeOf("--event-time-start", start), end: timeOf("--event-time-end", end) };
  if (window.start < window.end) return window;
  throw new SetupError("--event-time-start must be before --event-time-end.", {
    hint: "The end is not part of the window. To load one day, end on the next.",
  });
}

/** Also as `status` prints a time. */
export function sinceOf({ since }: Options): Date | undefined {
  const bare = since?.trim().replace(/(Z|\s+UTC)$/i, "");
  return bare === undefined ? undefined : timeOf("--since", bare.replace(/(?<=[T\s]\d\d?:\d\d)$/, ":00"));
}

/** dbt's forms, which have no zone and need no leading zeros. */
function timeOf(flag: string, text: string): Date {
  const match = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:T|\s+)(\d\d?):(\d\d?):(\d\d?))?$/i.exec(text.trim());
  const [year, month, day, hour, minute, second] = Array.from({ length: 6 }, (_, at) =>
    (match?.[at + 1] ?? "").padStart(2, "0"),
  );
  const written = `${year}-${month}-${day}T${hour}:${minute}:${second}.000Z`;
  const time = new Date(written);
  // A Date would take February 30 for a day in March.
  if (time.toJSON() === written) return time;
  throw new SetupError(`${flag} must be a date or a time, not '${text}'.`, {
    hint: "Write it as 2024-01-31 or 2024-01-31T06:00:00, in UTC and with no zone.",
  });
}
