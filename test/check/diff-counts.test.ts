// Random pairs of tables, made by edits whose counts are known.
import fc from "fast-check";
import { expect, test } from "vitest";
import { commonColumns } from "../../src/evidence/compare/columns.ts";
import { everything } from "../../src/evidence/compare/delta.ts";
import { matchRows } from "../../src/evidence/compare/find-key.ts";
import { connectPostgres } from "../../src/postgres/client.ts";
import { inTransaction } from "../../src/postgres/transaction.ts";
import { workbenchOn } from "../../src/warehouse/native/workbench.ts";
import { createDatabase } from "../support/postgres.ts";

type Row = (number | null)[];

const small = fc.option(fc.integer({ min: 0, max: 3 }), { freq: 4 });
const edits = fc.array(
  fc.record({ label: small, reading: small, fate: fc.constantFrom(..."keep keep keep add remove up down".split(" ")) }),
  {
    minLength: 1,
    maxLength: 12,
  },
);
const pairs = fc.record({ edits, key: fc.constantFrom("none", "plain", "with a NULL", "new recipe") });

/** Readings lie close together, and the new ones are off in their last digits. */
function valuesOf(rows: Row[], names: string[], isNew: boolean) {
  const lines = rows.map((row) => `(${row.map((value) => `${value}::int`)})`);
  const [key, label, reading] = names;
  return `select k as ${key}, l::text as ${label}, (20 + r / 1000.0)::float8 * ${isNew ? "(1 + 1e-13)" : 1} as ${reading}
    from (values (0, 0, 0) ${lines.map((line) => `, ${line}`).join("")} offset 1) v(k, l, r)`;
}

function lacking(rows: Row[], others: Row[]) {
  const left = others.map((row) => JSON.stringify(row));
  return rows.filter((row) => {
    const at = left.indexOf(JSON.stringify(row));
    return at < 0 || !left.splice(at, 1);
  }).length;
}

test("the counts of a diff are true, whatever the columns are called", async () => {
  const connection = await connectPostgres((await createDatabase()).settings);
  const bench = workbenchOn(connection);
  const diff = (sides: Row[][], names: string[], hasKey: boolean) =>
    bench.scoped(async () => {
      const before = await bench.create(valuesOf(sides[0], names, false));
      const after = await bench.create(valuesOf(sides[1], names, true));
      const comparing = { keys: hasKey ? [[names[0]]] : [], within: everything };
      const columns = commonColumns(bench, [after, before]);
      const counts = await matchRows({ bench, node: { config: {} } }, { before, after }, columns, comparing);
      return { added: counts.added, removed: counts.removed, changed: counts.changed ?? 0 };
    });

  const holds = fc.asyncProperty(pairs, async ({ edits, key }) => {
    const isRekeyed = key === "new recipe";
    const sides: Row[][] = [[], []];
    const expected = { added: 0, removed: 0, changed: 0 };
    for (const [at, { label, reading, fate }] of edits.entries()) {
      const id = key === "none" ? 0 : key === "with a NULL" && at === 0 ? null : at;
      const now = fate === "up" ? (reading ?? 0) + 1 : fate === "down" ? (reading ?? 0) - 1 : reading;
      if (fate !== "add") sides[0].push([id, isRekeyed ? at : label, reading]);
      if (fate !== "remove") sides[1].push([isRekeyed ? at + 100 : id, isRekeyed ? at : label, now]);
      if (fate === "add") expected.added += 1;
      else if (fate === "remove") expected.removed += 1;
      else if (isRekeyed || fate !== "keep") expected.changed += 1;
    }
    const counts = await diff(sides, ["a", "b", "c"], key !== "none");
    expect(await diff(sides, ["amount", "updated_at", "order_id"], key !== "none")).toEqual(counts);
    // Without a key, a changed row is as truly one removed and one added.
    if (key !== "none") expect(counts).toEqual(expected);
    else
      expect([counts.added + counts.changed, counts.removed + counts.changed]).toEqual([
        lacking(sides[1], sides[0]),
        lacking(sides[0], sides[1]),
      ]);
  });
  await inTransaction(connection, () => fc.assert(holds, { seed: 1, numRuns: 200 })).finally(() => connection.close());
});
