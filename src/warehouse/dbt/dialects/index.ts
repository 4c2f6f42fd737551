import { withClockAt, withLaterClock } from "../../../sql/clocks.ts";
import { postgresDialect } from "../../postgres-dialect.ts";
import type { Adapter } from "../adapter.ts";
import { bigquery } from "./bigquery.ts";
import { duckdb } from "./duckdb.ts";
import { spellingFromMacros } from "./from-macros.ts";
import { redshift } from "./redshift.ts";
import { snowflake } from "./snowflake.ts";
import { spark } from "./spark.ts";
import { type DbtDialect, dialectFrom, type Spelling } from "./spelling.ts";
import { trino } from "./trino.ts";

/** By the adapter's type. */
export const spellings: Readonly<Record<string, Spelling>> = {
  bigquery,
  databricks: spark,
  duckdb,
  redshift,
  snowflake,
  spark,
  trino,
};

export async function dialectOf(adapter: Adapter): Promise<DbtDialect> {
  if (adapter.isPostgres)
    return { ...postgresDialect, standardType: String, clock: { at: withClockAt, later: withLaterClock } };
  return dialectFrom(spellings[adapter.type] ?? (await spellingFromMacros(adapter)));
}
