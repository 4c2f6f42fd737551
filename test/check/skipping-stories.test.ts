import { expect, test } from "vitest";
import stories from "../conformance/skipping.json";
import { createShop, kinds } from "../support/shop.ts";

// The commonest shape has a staging view between, which follows the old table through a rename.
const swapped = stories.find(({ name }) => name === "source-swapped-by-rename");
const fromView = (files) => files["models/mart.sql"].replace("source('raw', 'orders')", "ref('stg')");
const stg = (fee: number) => `select *, ${fee} as fee from {{ source('raw', 'orders') }}`;
const behindView = {
  ...swapped,
  name: "source-swapped-behind-a-view",
  base: {
    ...swapped.base,
    "models/stg.sql": stg(1),
    "models/mart.sql": fromView(swapped.base).replace("1 as fee", "fee"),
  },
  pr: { "models/stg.sql": stg(2) },
};

test.for([...stories, behindView].map((story) => [story.name, story]))("%s", async ([, story]) => {
  const shop = await createShop(story.base, { setup: story.setup_sql, readOnlyCi: true });
  await shop.must("publish");
  if (story.after_deploy_sql) await shop.db.run(story.after_deploy_sql);
  shop.write(story.pr);

  expect(kinds(await shop.must("check"))).toEqual([]);
  await shop.must("publish");
  expect(await shop.db.value(story.prod_sql)).toBe(true);
  if (story.next_sql) await shop.db.run(story.next_sql);
  if (story.next_select) await shop.must("publish", { select: story.next_select.split(" ") });
});
