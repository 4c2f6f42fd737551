// DuckDB's own dialect, and the one for an unknown warehouse, on a real DuckDB.
import { expect, onTestFinished, test } from "vitest";
import { familyOf } from "../../src/evidence/dialect.ts";
import { NotChecked } from "../../src/evidence/workbench.ts";
import { Adapter } from "../../src/warehouse/dbt/adapter.ts";
import { Dbt } from "../../src/warehouse/dbt/dbt.ts";
import { duckdb } from "../../src/warehouse/dbt/dialects/duckdb.ts";
import { dialectOf } from "../../src/warehouse/dbt/dialects/index.ts";
import { dialectFrom } from "../../src/warehouse/dbt/dialects/spelling.ts";
import { Worker } from "../../src/warehouse/dbt/worker.ts";
import { hasDuckdb } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";

function openDbt() {
  const [folder, projectDir] = [tempDir(), tempDir()];
  writeFiles(projectDir, { "dbt_project.yml": "name: shop\n" });
  const worker = new Worker(tempDir(), { cwd: projectDir, env: { PATH: process.env.PATH, DO_NOT_TRACK: "1" } });
  onTestFinished(() => worker.close());
  const target = { name: "ci", output: { type: "duckdb", path: "shop.duckdb", schema: "main" } };
  const { signal } = new AbortController();
  return new Dbt({ worker, folder, projectDir, target, signal, env: {}, vars: undefined, log: () => {} });
}

test.skipIf(!hasDuckdb)("each piece means what the evidence takes it to", async () => {
  const dbt = openDbt();
  const adapter = new Adapter(dbt, "duckdb");
  const holds = async (condition: string) =>
    expect(await adapter.firstRow(`select case when ${condition} then 7 end`), condition).toEqual(["7"]);
  const [own, unknown] = [await dialectOf(adapter), await dialectOf(new Adapter(dbt, "unknown"))];

  for (const { asFloat, differ, exactly, literal, rowNumber } of [own, unknown]) {
    const exact = (value: string) => exactly(asFloat(value), { type: "double", family: "float" });
    await holds(`${exact("'0.1'")} <> ${exact("'0.10000000000000002'")} and ${exact("0")} <> ${exact("'-0'")}`);
    await holds(`length(${literal("\\'\\\\")}) = 4 and ${rowNumber} = 1`);
    await holds(
      `${differ("1", "2")} and ${differ("null", "2")} and not ${differ("2", "2")} and not ${differ("null", "null")}`,
    );
  }

  const time = "timestamp '2024-03-01 09:00:00.123456'";
  await holds(`cast(${own.timeAt(own.seconds(time))} as timestamp) = ${time}`);
  const list = (value: string) => own.comparable(value, { type: "varchar[]", family: familyOf("varchar[]") });
  await holds(`${list("['a, b']")} <> ${list("['a', 'b']")} and ${list("null")} is null`);
  const items = (text: string) => own.inAnyOrder(own.literal(text));
  await holds(`${items("ab,c")} = ${items("c,ab")} and ${items("ab,c")} <> ${items("a,bc")}`);

  const clocks = [
    "now()",
    "current_timestamp",
    "localtimestamp",
    "current_localtimestamp()",
    "get_current_timestamp()",
  ];
  for (const clock of [...clocks, "today()", "current_date"]) {
    await holds(`${own.clock.at(`year(${clock})`, new Date("2001-06-15"))} = 2001`);
    const later = own.clock.later(clock, 86_400_001);
    const step = clocks.includes(clock) ? "86400001 milliseconds" : "1 day";
    await holds(`${later} = ${clock} + interval '${step}' and typeof(${later}) = typeof(${clock})`);
  }
});

test("only a reading of the clock is moved, and none is left behind in silence", () => {
  const { at } = dialectFrom(duckdb).clock;
  const sql = `select 'now()', "current_date", t.now(), today, {'a': [1]} as current_date -- now()`;
  expect(at(sql, new Date())).toBe(sql);
  expect(() => at("select now() - interval 1day", new Date())).toThrow(NotChecked);
});
