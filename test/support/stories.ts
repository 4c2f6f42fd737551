import { describe } from "vitest";
import type { Options } from "../../src/commands/options.ts";
import type { Report } from "../../src/report/types.ts";
import { throughDbt } from "../dbt/engine.ts";
import { dbtCanBuild } from "./dbt.ts";
import { createShop, type Shop } from "./shop.ts";

type Files = Record<string, string | null>;
type Check = (shop: Shop, options?: Partial<Options>) => Promise<Report>;

export const events = "{{ source('raw', 'ev') }}";
export const people = "{{ source('raw', 'people') }}";
export const newer = "{% if is_incremental() %} where ts > (select max(ts) from {{ this }}) {% endif %}";
export const addEvents = (first: number, last: number) =>
  `insert into raw.ev select g, 1 + g % 4, 10, date '2024-12-01' + g from generate_series(${first}, ${last}) g;`;

const setup = `create schema raw; create table raw.ev (id int, person int, amt int, ts date); ${addEvents(1, 20)}
  create table raw.people as select g as person, 'p' || g as email, (array['north', 'south'])[1 + g % 2] as region,
    case g when 3 then 'n/a' else g::text end as age from generate_series(1, 4) g`;

/** A shop with 20 events of 4 people, in which `files` are deployed. Then `sql` is run, and `change` is made. */
export async function merging(files: Files, sql: string, change: Files) {
  const sources = "sources: [{name: raw, tables: [{name: ev}, {name: people}]}]";
  const shop = await createShop({ "models/sources.yml": sources, ...files }, { setup, readOnlyCi: true });
  await shop.must("publish");
  if (sql) await shop.db.run(sql);
  shop.write(change);
  return shop;
}

export const said = ({ findings, notes }: Report) =>
  [...findings, ...notes].map((each) => `${each.message} ${"hint" in each ? each.hint : ""}`).join("\n");

export const verdicts = ({ findings, error }: Report) =>
  error ??
  findings.map(({ node, kind, fails }) => `${node.split(".").at(-1)} ${kind}${fails ? "" : " (warning)"}`).sort();

export function onBothEngines(tests: (check: Check) => void) {
  describe("natively", () => tests((shop, options) => shop.run("check", options)));
  describe.skipIf(!dbtCanBuild({}))("through dbt", { timeout: 600_000 }, () =>
    tests((shop, options) => throughDbt(shop, "check", options)),
  );
}
