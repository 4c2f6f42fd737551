// A time that was written when it came stops at the moment of the last load. A planned or shifted one runs on past it.
import { countWhere } from "../dialect.ts";
import type { Workbench } from "../workbench.ts";

/** `observed` if many rows would be ahead were the time planned, and hardly any are. */
export type Origin = "observed" | "planned" | "unknown";

/** By chance, this many may come after the last new row. */
const fewAhead = 3;

/** Of a `time` that is later than `since` in some of these rows. Both are SQL for seconds. */
export async function originOf(bench: Workbench, rows: string, time: string, since: string): Promise<Origin> {
  const [ahead = 0, expected = 0] = await bench.numbers(
    `select ${countWhere("later > newest")}, sum(later - earlier) / nullif(max(earlier) - min(earlier), 0)
     from (select ${time} as later, ${since} as earlier, max(${since}) over () as newest from ${rows} t) times`,
  );
  if (ahead >= Math.max(fewAhead, expected / 4)) return "planned";
  return expected >= 2 * fewAhead ? "observed" : "unknown";
}

/**
 * Whether more than a few rows have a time after the last load. The watched inputs' `arrivals` date that only as closely
 * as their pauses allow: customers may change once a week, while orders keep coming.
 */
export async function runsAhead(bench: Workbench, rows: string, time: string, arrivals: string): Promise<boolean> {
  const lastLoad = `select least(max(moment) + coalesce(max(case when place > 0.5 then pause end), 0), greatest(max(moment), ${Math.ceil(Date.now() / 1000)}))
    from (select moment, moment - lag(moment) over (order by moment) as pause, percent_rank() over (order by moment) as place
          from ${arrivals} where moment is not null) pauses`;
  const [ahead = 0] = await bench.numbers(`select count(*) from ${rows} t where ${time} > (${lastLoad})`);
  return ahead >= 2 * fewAhead;
}
