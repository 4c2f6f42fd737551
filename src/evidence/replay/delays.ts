// Two versions of a model may both miss the longest delay in the rows, and still differ in how long a one they allow for.
import { isFaulty, type Replayed } from "../types.ts";
import type { Delay, Replaying, Scenario } from "./scenario.ts";

/** Places among the distinct delays, longest first. They are dense at the top, where a lookback usually ends. */
const places = [...new Set(Array.from({ length: 38 }, (_, at) => Math.round(2 * 1.22 ** at)))];

/** Some delays below the longest. The query gives each `delay`, and the moments `previous` and `moment` that show it. */
export async function shorterDelays({ version }: Replaying, select: string): Promise<Delay[]> {
  const parts = ["delay", "previous", "moment"];
  const found = await version.bench.numbers(
    `select ${places.flatMap((place) => parts.map((part) => `max(case when place = ${place} then ${part} end)`)).join(", ")}
     from (select delays.*, dense_rank() over (order by delay desc) as place,
                  row_number() over (partition by delay order by moment desc) as copy_number from (${select}) delays) ranked
     where copy_number = 1`,
  );
  return places.flatMap((_, at) => {
    const [seconds = Number.NaN, ...cuts] = found.slice(parts.length * at, parts.length * (at + 1));
    return [seconds, ...cuts].every(Number.isFinite) ? { seconds, cuts } : [];
  });
}

/**
 * Bisects for the shortest delay that a model misses. Two versions are so tried on the same delays, up to and including
 * the first on which they differ.
 */
export async function searchDelays(
  scenario: Scenario,
  play: (scenario: Scenario) => Promise<Replayed | undefined>,
): Promise<Replayed[]> {
  const results: Replayed[] = [];
  let delays = (await scenario.shorter?.()) ?? [];
  while (delays.length > 0) {
    const middle = Math.floor(delays.length / 2);
    const { seconds, cuts } = delays[middle] as Delay;
    const result = await play({ ...scenario, cuts, delay: seconds });
    if (result) results.push(result);
    delays = result && isFaulty(result) ? delays.slice(middle + 1) : delays.slice(0, middle);
  }
  return results;
}
