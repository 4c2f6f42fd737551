import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventEnv, onRef, unlabelledRun } from "../action/events.ts";
import { writeFiles } from "../support/files.ts";
import { createShop, type Shop } from "../support/shop.ts";

const fixtures = join(import.meta.dirname, "../fixtures");

/** The project, its state and its database, as two deploys and a check in format 1 left them, or one more in format 2. */
async function restore(database = "database.sql", format = 1) {
  const read = (path: string) => readFileSync(join(fixtures, `state-v${format}`, path), "utf8");
  const shop = await createShop({ "models/sources.yml": null }, { setup: read(database) });
  cpSync(join(fixtures, "state-v1/project"), shop.dir, { recursive: true });
  // A database's name, and the oids in it, cannot be restored.
  const oid = await shop.db.value("select 'analytics.retired'::regclass::oid");
  const manifest = read("state/manifest.json")
    .replaceAll(`state_v${format}`, shop.db.name)
    .replace(/(?<="oid\\?":\\?")\d+/, String(oid));
  writeFiles(shop.state, { "manifest.json": manifest, "sources.json": read("state/sources.json") });
  return shop;
}

/** A job on the commit that the state names. */
const onPublished = (shop: Shop, event: string) => ({
  github: unlabelledRun({ ...eventEnv(onRef(event)), GITHUB_SHA: shop.published().slim_ci.commit }),
});

const selected = ({ nodes }) => nodes.map(({ id }) => id.split(".")[2]).sort();

test.for([1, 2])("in format %i, no change selects nothing, and a changed var selects what reads it", async (format) => {
  const shop = await restore("database.sql", format);
  expect(selected(await shop.must("plan"))).toEqual([]);
  expect(selected(await shop.must("plan", { vars: "{tax_rate: 0.3}" }))).toEqual(["revenue"]);
});

test.for([1, 2])(
  "a publish continues from format %i without --adopt, and remembers what was left behind",
  async (format) => {
    const shop = await restore("database.sql", format);
    const report = await shop.run("publish", { vars: "{tax_rate: 0.5}" }, onPublished(shop, "push"));
    expect(selected(report)).toEqual(["revenue"]);
    expect(shop.published().slim_ci.left_behind).toMatchObject([{ node: "model.shop.retired" }]);
    expect(await shop.db.value("select total::int from analytics.revenue")).toBe(15);
    expect(shop.published().slim_ci).toMatchObject({ format: 2, sequence: format + 2 });
  },
);

test("the database's mark alone shows that the deploys are ours", async () => {
  const shop = await restore();
  const job = onPublished(shop, "push");
  writeFiles(shop.state, { "manifest.json": null, "sources.json": null });
  expect(await shop.run("publish", {}, job)).toMatchObject({ status: "pass", published: true });
});

test("a scheduled run builds only once the source has newer rows", async () => {
  const shop = await restore();
  const { github } = onPublished(shop, "schedule");
  const built = async () => {
    const { status, nodes } = await shop.run("publish", {}, { github });
    expect(status).toBe("pass");
    return selected({ nodes: nodes.filter((node) => node.status === "success") });
  };
  expect(await built()).toEqual([]);
  await shop.db.run("insert into raw.orders values (2, 20, '2024-03-02 09:00')");
  expect(await built()).toEqual(["orders", "revenue"]);
});

test("cleanup finds the branch's schema", async () => {
  const shop = await restore();
  const schemas = await shop.schemas("ci\\_%");
  expect(schemas).toHaveLength(1);
  const github = unlabelledRun(eventEnv(onRef("push")));
  expect((await shop.run("cleanup", { branch: "add-tax" }, { github })).dropped).toEqual(schemas);
});

// What format 1 left in the database when it was killed while staging, and between its commit and its upload. It was
// deploying a new name for NZ, a tax rate of 0.5 and a second order, so the state is still the one above.
test.for([
  ["staging", "retry", "Aotearoa", 45],
  ["staging", "revert", "New Zealand", 36],
  ["committed", "retry", "Aotearoa", 45],
  ["committed", "revert", "New Zealand", 36],
] as const)("after a deploy that was killed once %s, a %s converges", async ([moment, next, name, total]) => {
  const shop = await restore(`../state-v1-killed/${moment}.sql`);
  shop.write({ "seeds/countries.csv": `code,name\nNZ,${name}\n` });
  const options = {
    select: ["state:modified+", "source_status:fresher+"],
    ...(next === "retry" && { vars: "{tax_rate: 0.5}" }),
  };
  const job = onPublished(shop, "push");
  expect((await shop.run("publish", options, job)).status).toBe("pass");
  expect(
    await shop.db.rows(
      "select name, total::int, (select count(*) from analytics.orders) as orders from analytics.countries, analytics.revenue",
    ),
  ).toEqual([{ name, total, orders: 2 }]);
  expect(await shop.schemas("slim_ci_next%")).toEqual([]);
  expect(await shop.run("publish", options, job)).toMatchObject({ status: "pass", nodes: [] });
});
