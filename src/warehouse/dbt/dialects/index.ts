import { withClockAt, withLaterClock } from "../../../sql/clocks.ts";
import { postgresDialect } from "../../postgres-dialect.ts";
import type { Adapter } from "../adapter.ts";
import { spellingFromMacros } from "./from-macros.ts";
import { spark } from "./spark.ts";
import { type DbtDialect, dialectFrom, type Spelling } from "./spelling.ts";
import { trino } from "./trino.ts";

/** By the adapter's type. */
export const spellings: Readonly<Record<string, Spelling>> = { trino, spark, databricks: spark };

export async function dialectOf(adapter: Adapter): Promise<DbtDialect> {
  if (adapter.isPostgres)
    return { ...postgresDialect, standardType: String, clock: { at: withClockAt, later: withLaterClock } };
  return dialectFrom(spellings[adapter.type] ?? (await spellingFromMacros(adapter)));
}
