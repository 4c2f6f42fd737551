// No run picks part of a change.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Report } from "../../src/report/types.ts";
import { createShop, model, orders, projectFile, type Shop, table } from "../support/shop.ts";

/** Old code and new both give 225 dollars. */
const inUnits = (cents: number) => ({
  "models/sales.sql": table(`select amount * ${cents} as amount, ${cents} as unit from ${orders}`, "tags=['hourly']"),
  "models/total.sql": model(
    "materialized='view'",
    `select (sum(amount) / ${cents})::int as dollars from {{ ref('sales') }}`,
  ),
  "models/heavy.sql": table("select count(*) from {{ ref('sales') }}"),
  "models/other.sql": table(`select count(*) from ${orders}`, "tags=['hourly']"),
});
const production = ({ db }: Shop) =>
  db.value(
    "select concat_ws(' ', (select min(unit) from analytics.sales), (table analytics.total), (table analytics.other))",
  );
const notesOf = ({ notes }: Report) => notes.map(({ message }) => message).join("\n");

async function undeployed(before = (_: Shop) => {}) {
  const shop = await createShop(inUnits(1));
  before(shop);
  await shop.must("publish");
  await shop.db.run("insert into raw.orders (amount) values (0)");
  shop.write(inUnits(100));
  return shop;
}

test.each([
  [{ select: ["tag:hourly"] }, "100 225 5", "takes all of it: also"],
  [{ select: ["other"] }, "1 225 5", "is held back, since the selection has none of it"],
  [{ select: ["tag:hourly"], exclude: ["total"] }, "1 225 5", "held back whole"],
  [{ exclude: ["heavy"] }, "100 225 4", "left out 1 changed nodes"],
])("publish with %j", async (options, expected, words) => {
  const shop = await undeployed();
  expect(notesOf(await shop.must("publish", options))).toContain(words);
  expect(await production(shop)).toBe(expected);
  await shop.must("publish");
  expect(await production(shop)).toMatch(/^100 225/);
});

test("a selection holds back a change that still fails, and loads the rest", async () => {
  const shop = await undeployed();
  shop.write({ "tests/small.sql": "select from {{ ref('total') }} where dollars > 100" });
  expect((await shop.run("publish", { select: ["tag:hourly"] })).status).toBe("fail");
  expect(await production(shop)).toBe("1 225 5");
});

test("a run that could only deploy part of a change is refused", async () => {
  const shop = await undeployed();
  expect((await shop.run("publish", { exclude: ["total"] })).error?.message).toContain("only part of a change");
  expect(await production(shop)).toBe("1 225 4");
});

const withStartHook = { "dbt_project.yml": `${projectFile}on-run-start: delete from raw.orders where amount = 0` };

test("a change to a run hook is part of every run, and so is all that came with it", async () => {
  const shop = await undeployed();
  shop.write(withStartHook);
  expect((await shop.run("publish", { select: ["tag:hourly"], exclude: ["total"] })).status).toBe("error");
  expect(await shop.db.value("select count(*) from raw.orders")).toBe(5);
  expect(notesOf(await shop.must("publish", { select: ["other"] }))).toContain("takes all of it");
  expect(await production(shop)).toBe("100 225 4");
});

describe("a copy of the project with no commit", () => {
  const env = { PATH: process.env.PATH };
  function commit({ dir }: Shop) {
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd: dir });
    for (const args of [
      ["init", "-q"],
      ["add", "models"],
      ["commit", "-qm", "change"],
    ])
      git(...args);
  }
  async function oldImage() {
    const shop = await undeployed();
    commit(shop);
    expect((await shop.run("publish", {}, { env })).status).toBe("pass");
    rmSync(join(shop.dir, ".git"), { recursive: true });
    shop.write(inUnits(1));
    return shop;
  }

  test("loads what it has in common with production, night after night, and undoes nothing", async () => {
    const shop = await oldImage();
    for (const _ of [1, 2])
      expect(notesOf(await shop.must("publish", { select: ["package:shop"] }))).toContain(
        "nothing shows that it is newer",
      );
    expect(await production(shop)).toBe("100 225 5");
  });

  test("runs no hook that production does not have", async () => {
    const shop = await oldImage();
    shop.write(withStartHook);
    expect((await shop.run("publish", { select: ["package:shop"] })).error?.message).toContain("--adopt");
    expect(await shop.db.value("select count(*) from raw.orders")).toBe(5);
  });

  test("deploys only with --adopt", async () => {
    const shop = await oldImage();
    expect((await shop.run("publish")).error?.message).toContain("--adopt");
    await shop.must("publish", { adopt: true });
    expect(await production(shop)).toBe("1 225 4");
  });
});
