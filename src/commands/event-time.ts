import type { Invocation } from "../context/index.ts";
import { SetupError } from "../errors.ts";
import type { Options } from "./options.ts";

/** The window of `--event-time-start` and `--event-time-end`. */
export function eventTimeOf({ eventTimeStart: start, eventTimeEnd: end }: Options): Invocation["eventTime"] {
  if (start === undefined && end === undefined) return undefined;
  if (start === undefined || end === undefined)
    throw new SetupError("--event-time-start and --event-time-end go together.");
  return { start: new Date(start), end: new Date(end) };
}
