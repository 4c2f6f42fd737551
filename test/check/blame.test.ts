import { describe, expect, test } from "vitest";
import { incremental, table } from "../support/shop.ts";
import { addEvents, events, merging, newer, onBothEngines, people, said, verdicts } from "../support/stories.ts";

const filtered = (edge: string, from = events) =>
  incremental(
    "unique_key='id'",
    `select * from ${from} {% if is_incremental() %} where ts > (select max(ts) from {{ this }}) ${edge} {% endif %}`,
  );

onBothEngines((check) => {
  describe("after a load with a repeated row", () => {
    const badLoad = "insert into raw.ev select * from raw.ev where id = 20";
    const facts = (rest: string, config = "") => ({ "models/facts.sql": table(`select id, ${rest}`, config) });
    const index = "indexes=[{'columns': ['id'], 'unique': true}]";
    const tested = { "models/facts.yml": "models: [{name: facts, columns: [{name: id, data_tests: [unique]}]}]" };

    test("a build that fails says that production's code does too", async () => {
      const shop = await merging(facts(`amt from ${events}`, index), badLoad, facts(`amt, ts from ${events}`, index));
      expect(said(await check(shop))).toContain("Production's code fails on today's inputs too");
      shop.write(facts(`misspelled from ${events}`, index));
      expect(said(await check(shop))).not.toContain("Production's code fails");
    });

    test("so does a test, but only then", async () => {
      const shop = await merging(
        { ...tested, ...facts(`amt from ${events}`) },
        "",
        facts(`amt from ${events}, ${people}`),
      );
      expect(said(await check(shop))).not.toMatch(/ too/);
      await shop.db.run(badLoad);
      expect(said(await check(shop))).toContain("It fails under production's code on today's inputs too, with 1 row.");
    });
  });

  test("a filter that is mended is told of the rows that were lost, and not to look back", async () => {
    const shop = await merging({ "models/facts.sql": filtered("+ 1") }, addEvents(21, 30), {});
    await shop.must("publish", { select: ["facts"] });
    shop.write({ "models/facts.sql": filtered("- 3") });
    const found = await check(shop);
    expect(verdicts(found)).toEqual(["facts misses-late-rows (warning)"]);
    expect(said(found)).toMatch(/Production already has .* Earlier runs left them out.* slim-ci refresh/);
  });

  test("rows that only the change leaves out are not said to be production's problem", async () => {
    const files = { "models/facts.sql": filtered(""), "models/child.sql": filtered("", "{{ ref('facts') }}") };
    const found = await check(await merging(files, addEvents(21, 30), { "models/facts.sql": filtered("+ 1") }));
    expect(verdicts(found)).toContain("facts misses-late-rows (warning)");
    expect(said(found)).not.toContain("Production already has");
  });

  test("a total that wrong code lowered is not history", async () => {
    const facts = (net: string) => ({
      "models/facts.sql": incremental(
        "unique_key='id'",
        `select id, ts, sum(${net}) as net from ${events} ${newer} group by 1, 2`,
      ),
    });
    const shop = await merging(facts("amt"), addEvents(21, 24), facts("amt - 3"));
    await shop.must("publish");
    shop.write(facts("amt"));
    expect(said(await check(shop))).toContain("A refresh would lose no rows");
    await shop.must("publish", { fullRefresh: true });
    expect(await shop.db.value("select min(net)::int from analytics.facts")).toBe(10);
  });

  test("a new delete+insert key may stand for a group, and not for rows that a join repeats", async () => {
    const model = (sql: string) =>
      incremental("unique_key='id', incremental_strategy='delete+insert'", `${sql} ${newer}`);
    const shop = await merging({ "models/other.sql": "select 1 as one" }, "", {
      "models/lines.sql": model(`select id, line, ts from ${events}, generate_series(1, 3) line`),
      "models/some_twice.sql": model(`select id, line, ts from ${events}, generate_series(1, 1 + (id = 7)::int) line`),
      "models/all_twice.sql": model(`select id, ts from ${events}, generate_series(1, 2) line`),
    });
    expect(verdicts(await check(shop))).toEqual(["all_twice duplicates", "some_twice duplicates"]);
  });

  test("a run that is not idempotent names its column, which a clock and an unordered list do not excuse", async () => {
    const sql = `select person, sum(case when ts < now() then amt end) as spent, string_agg(id::text, ',') as ids, now() as at,
      max(ts) as ts from ${events} ${newer.replace(">", ">=")} group by 1`;
    const shop = await merging({ "models/other.sql": "select 1 as one" }, "", {
      "models/totals.sql": incremental("unique_key='person'", sql),
    });
    expect(said(await check(shop))).toMatch(/changes `spent` and `ids` in 1 of its 4 rows/);
  });

  test.for([
    ["a total that mentions the clock", "sum(case when ts < now() then amt end)", ""],
    ["a total whose filter mentions the clock", "sum(amt)", "and ts < now()"],
    ["an unordered list", "string_agg(id::text, ',')", ""],
  ])("%s is not excused where production's rows are wrong", async ([, value, filter]) => {
    const sql = `select person, ${value} as total, max(ts) as ts from ${events} where true ${filter} ${newer.replace("where", "and")} group by 1`;
    const shop = await merging({ "models/totals.sql": incremental("unique_key='person'", sql) }, addEvents(21, 22), {});
    const found = await check(shop, { select: ["totals"] });
    expect(verdicts(found), said(found)).toEqual(["totals misses-late-rows (warning)"]);
  });
});
