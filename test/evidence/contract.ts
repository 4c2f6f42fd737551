// What the evidence may ask of an engine. Each is held to it.
import { expect, onTestFinished } from "vitest";
import { compareRows } from "../../src/evidence/compare/by-key.ts";
import { commonColumns } from "../../src/evidence/compare/columns.ts";
import { everything } from "../../src/evidence/compare/delta.ts";
import { measured, type Workbench } from "../../src/evidence/workbench.ts";
import { Adapter } from "../../src/warehouse/dbt/adapter.ts";
import { Dbt } from "../../src/warehouse/dbt/dbt.ts";
import { dialectOf } from "../../src/warehouse/dbt/dialects/index.ts";
import { placeOf } from "../../src/warehouse/dbt/places.ts";
import { DbtWorkbench } from "../../src/warehouse/dbt/workbench.ts";
import { Worker } from "../../src/warehouse/dbt/worker.ts";
import { tempDir, writeFiles } from "../support/files.ts";

export async function benchThroughDbt(
  output,
  database: string | null,
  schema: string,
  relation_name = `"${database}"."${schema}"."t"`,
): Promise<Workbench> {
  const [folder, projectDir] = [tempDir(), tempDir()];
  writeFiles(projectDir, { "dbt_project.yml": "name: shop\n" });
  const worker = new Worker(tempDir(), { cwd: projectDir, env: { PATH: process.env.PATH, DO_NOT_TRACK: "1" } });
  onTestFinished(() => worker.close());
  const { signal } = new AbortController();
  const target = { name: "ci", output: { ...output, schema } };
  const dbt = new Dbt({ worker, folder, projectDir, target, signal, env: {}, vars: undefined, log: () => {} });
  const adapter = new Adapter(dbt, output.type);
  const like = placeOf({ database, schema, alias: "t", relation_name, config: {} });
  return new DbtWorkbench(adapter, await dialectOf(adapter), like);
}

export async function keepsContract(bench: Workbench) {
  const { dialect } = bench;
  expect(await bench.numbers("select 2, 0.5, cast(null as integer)")).toEqual([2, 0.5, Number.NaN]);
  expect(await bench.numbers("select 1 where 1 = 0")).toEqual([]);

  const rows = (amount: string) =>
    `select 1 as id, ${dialect.asFloat(amount)} as amount, cast('2024-03-01 09:00' as timestamp) as seen, true as flag
         union all select 2, 0.1, null, null`;
  const before = await bench.create(rows("5000000"));
  expect(before.columns.map(({ name, family }) => `${name} ${family}`)).toEqual([
    "id integer",
    "amount float",
    "seen timestamp",
    "flag boolean",
  ]);

  const scoped = await bench.scoped(async () => {
    const after = await bench.create(rows("4999996"));
    const compare = (keys) =>
      compareRows(bench, { before, after }, commonColumns(bench, [before, after]), { keys, within: everything });
    expect(await compare([["id"]])).toMatchObject({ changed: 1, changedByColumn: [{ name: "amount", rows: 1 }] });
    expect(await compare([])).toEqual({ before: 2, after: 2, added: 1, removed: 1 });
    return after;
  });
  // Its table is gone, and the failure is neither a count of zero nor the end of the workbench.
  expect(await measured(bench, () => bench.numbers(`select count(*) from ${scoped.sql} t`))).toMatchObject({
    skipped: { kind: "query-fails" },
  });
  await expect(measured(bench, () => Promise.reject(new TypeError("ours")))).rejects.toThrow("ours");

  const seconds = dialect.seconds("seen");
  const day = dialect.seconds(dialect.truncate("day", dialect.timeAt(seconds)));
  const hashes = [
    ["id", "flag"],
    ["flag", "id"],
  ].map((values) => dialect.hash(dialect.rowOf(values)));
  const [sinceMidnight, length, one, other] = await bench.numbers(
    `select ${seconds} - ${day}, length(${dialect.literal("it's")}), ${hashes.join(", ")} from ${before.sql} t where id = 1`,
  );
  expect([sinceMidnight, length, Number.isInteger(one), one === other]).toEqual([9 * 3600, 4, true, false]);
}
