import { describe, test } from "vitest";
import type { Workbench } from "../../src/evidence/workbench.ts";
import { connectPostgres } from "../../src/postgres/client.ts";
import { inTransaction } from "../../src/postgres/transaction.ts";
import { workbenchOn } from "../../src/warehouse/native/workbench.ts";
import { hasDbt, hasDuckdb } from "../support/dbt.ts";
import { createDatabase } from "../support/postgres.ts";
import { benchThroughDbt, keepsContract } from "./contract.ts";

type Open = (work: (bench: Workbench) => Promise<void>) => Promise<void>;

const engines: [string, boolean, Open][] = [
  [
    "the native engine",
    true,
    async (work) => {
      const connection = await connectPostgres((await createDatabase()).settings);
      await inTransaction(connection, () => work(workbenchOn(connection))).finally(() => connection.close());
    },
  ],
  [
    "dbt on Postgres",
    hasDbt,
    async (work) => {
      const { host, port, user, password, database } = (await createDatabase()).settings;
      await work(
        await benchThroughDbt({ type: "postgres", host, port, user, password, dbname: database }, database, "public"),
      );
    },
  ],
  [
    "dbt on DuckDB",
    hasDuckdb,
    async (work) => work(await benchThroughDbt({ type: "duckdb", path: "shop.duckdb" }, "shop", "main")),
  ],
];

describe.each(engines)("%s", (_, isAvailable, open) => {
  test.skipIf(!isAvailable)("keeps the workbench's contract", () => open(keepsContract));
});
