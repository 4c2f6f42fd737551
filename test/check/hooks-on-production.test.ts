// A hook meets in a check what it will meet in production: the check is red exactly if the deploy fails.
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, lookback, orders, projectFile, table } from "../support/shop.ts";

type Files = Record<string, string>;
type Case = { before?: Files; first?: string; sql?: string; change: Files; says?: string };

const schema = "{{ target.schema }}";
const columns = "order_id, status, amount";
const m = (hooks: string | string[], list = columns, phase = "post_hook"): Files => ({
  "models/m.sql": table(`select ${list} from ${orders}`, `${phase}=${JSON.stringify(hooks)}`),
});
const kept = (config: string, list = "*"): Files => ({
  "models/m.sql": incremental(config, `select ${list} from ${orders} ${lookback}`),
});
const view = (list: string, at = schema) => `create or replace view ${at}.v as select ${list} from {{ this }}`;
const side =
  "create table analytics.side (id int primary key, what text); create index by_what on analytics.side (what)";
const audit = "create table raw.audit (id serial, status text not null)";
const logs = "insert into raw.audit (status) select status from {{ this }}";
const atEnd = (sql: string): Files => ({ "dbt_project.yml": `${projectFile}on-run-end: ["${sql}"]\n` });

const partitioned = `alter table analytics.m rename to m0;
  create table analytics.m (like analytics.m0) partition by range (updated_at);
  create table analytics.m_2024 partition of analytics.m for values from ('2024-01-01') to ('2025-01-01');
  insert into analytics.m table analytics.m0; drop table analytics.m0`;
const nextYear = "insert into raw.orders values (5, 1, 'paid', 1, '2025-02-01')";
const addYear = (at: string, from = "2025") =>
  `create table if not exists ${at}.m_2025 partition of {{ this }} for values from ('${from}-01-01') to ('2026-01-01')`;
const keyed = (hook?: string) => kept(`unique_key='order_id', pre_hook=${JSON.stringify(hook ?? [])}`);

const returning = (type: string): Files => ({
  "functions/f.sql": `select 1::${type}`,
  "functions/f.yml": `functions: [{name: f, returns: {data_type: ${type}}}]`,
});

const cases: Record<string, Case> = {
  "a view loses a column": { before: m(view(columns)), change: m(view("order_id")), says: "drop columns" },
  "a view retypes a column": { before: m(view("amount")), change: m(view("amount::text")), says: "data type" },
  "a view gains a column": { before: m(view("order_id")), change: m(view(columns)) },
  "a view is dropped first": { before: m(view(columns)), change: m([`drop view ${schema}.v`, view("order_id")]) },
  "a block may drop the view": {
    before: m(view(columns)),
    change: m([`do $$ begin drop view if exists ${schema}.v; end $$`, view("order_id")]),
  },
  "a view follows its model's new type": {
    before: m(view("*")),
    change: m(view("*"), "order_id, status, amount::text"),
  },
  "a view follows its model's loss of a column": { before: m(view("*")), change: m(view("*"), "order_id") },
  "a view in a named schema has its columns moved": {
    before: m(view("*", "raw")),
    change: m(view("*", "raw"), `1 as first, ${columns}`),
    says: "change name",
  },
  "a view in a named schema follows its model's loss of a column": {
    before: m(view("*", "raw")),
    change: m(view("*", "raw"), "order_id"),
  },
  "an incremental model drops a view that only production has": {
    before: kept(`unique_key='order_id', post_hook="${view(columns)}"`),
    change: kept(`unique_key='order_id', post_hook=["drop view ${schema}.v", "${view("order_id")}"]`),
  },
  "a parent drops the view first": {
    before: { ...m([]), "models/n.sql": table("select * from {{ ref('m') }}", `post_hook="${view(columns)}"`) },
    change: {
      ...m(`drop view if exists ${schema}.v`),
      "models/n.sql": table("select * from {{ ref('m') }}", `post_hook="${view("order_id")}"`),
    },
  },
  "a hook after the commit takes a name": {
    sql: side,
    change: {
      "models/m.sql": table(
        `select * from ${orders}`,
        `post_hook=after_commit("create index concurrently by_what on ${schema}.side (id)")`,
      ),
    },
    says: "already exists",
  },
  "a view beside an incremental model loses a column": {
    before: kept(`unique_key='order_id', post_hook="${view(columns, "{{ this.schema }}")}"`),
    change: kept(`unique_key='order_id', post_hook="${view("order_id", "{{ this.schema }}")}"`),
    says: "drop columns",
  },
  "only a first build makes a table": {
    before: kept(`unique_key='order_id'`),
    sql: side,
    change: kept(
      `unique_key='order_id', post_hook="{% if not is_incremental() %}create table ${schema}.side (a int){% endif %}"`,
    ),
  },
  "a table's name is taken": {
    sql: side,
    change: m(`create table ${schema}.side as select 1`),
    says: "already exists",
  },
  "an index's name is taken": {
    sql: side,
    change: m("create index by_what on {{ this }} (status)"),
    says: "already exists",
  },
  "a function's name is taken": {
    sql: "create function analytics.one() returns int language sql as 'select 1'",
    change: m(`create function ${schema}.one() returns int language sql as 'select 1'`),
    says: "already exists",
  },
  "a table is swapped by renames": {
    sql: side,
    change: m([
      `create table ${schema}.next as select * from {{ this }}`,
      `drop table ${schema}.side`,
      `alter table ${schema}.next rename to side`,
    ]),
  },
  "a view needs a dropped table": {
    sql: `${side}; create view raw.theirs as table analytics.side`,
    change: m(`drop table if exists ${schema}.side`),
    says: "other objects depend",
  },
  "a view needs a retyped column": {
    sql: `${side}; create view raw.theirs as table analytics.side`,
    change: m(`alter table ${schema}.side alter what type varchar(9)`),
    says: "used by a view",
  },
  "a foreign key needs an emptied table": {
    sql: `${side}; create table raw.theirs (id int references analytics.side)`,
    change: m(`truncate ${schema}.side`),
    says: "foreign key",
  },
  "an old hook still fits": { first: audit, before: m(logs), change: m(logs, "status") },
  "an old hook loses its column": {
    first: audit,
    before: m(logs),
    change: m(logs, "order_id"),
    says: "does not exist",
  },
  "an old hook brings a null": {
    first: audit,
    before: m(logs),
    change: m(logs, "nullif(status, 'paid') as status"),
    says: "not-null",
  },
  "an old end hook loses its column": {
    first: audit,
    before: { ...m([]), ...atEnd("update raw.audit set status = (select max(m.status) from analytics.m)") },
    change: m([], "order_id"),
    says: "does not exist",
  },
  "a new pre-hook deletes from an incremental table": {
    before: keyed(),
    change: keyed("delete from {{ this }} where status = 'void'"),
  },
  "a new pre-hook alters an incremental table": {
    before: keyed(),
    change: keyed("alter table {{ this }} alter status set default 'new'"),
  },
  "a new pre-hook misnames a column of its table": {
    before: keyed(),
    change: keyed("delete from {{ this }} where state = 'void'"),
    says: "does not exist",
  },
  "a new pre-hook fails on a row that only production's table has": {
    before: keyed(),
    sql: "insert into analytics.m (order_id, amount) values (0, 0)",
    change: keyed("update {{ this }} set amount = amount + 0 / amount"),
    says: "Division by zero",
  },
  "old hooks keep a log in a schema of their own": {
    before: {
      ...m(`insert into ${schema}_meta.log values (1)`),
      "dbt_project.yml": `${projectFile}on-run-start: ["create schema if not exists ${schema}_meta", "create table if not exists ${schema}_meta.log (n int)"]\n`,
    },
    change: m(`insert into ${schema}_meta.log values (1)`, "status"),
  },
  "a seed that another table's key points at is reloaded": {
    before: { ...m([]), "seeds/codes.csv": "id\n1\n" },
    sql: `alter table analytics.codes add primary key (id);
      create table raw.uses (id int references analytics.codes on delete cascade); insert into raw.uses values (1)`,
    change: { "seeds/codes.csv": "id\n1\n2\n" },
    says: "depends on it",
  },
  "a function's new type breaks another's view": {
    before: { ...m([]), ...returning("integer") },
    sql: "create view raw.doubled as select analytics.f() * 2 as n",
    change: returning("text"),
    says: "no longer fits",
  },
  "a function's new type fits another's view": {
    before: { ...m([]), ...returning("integer") },
    sql: "create view raw.doubled as select analytics.f() * 2 as n",
    change: returning("bigint"),
  },
  "a hook makes the partition for new rows": {
    before: keyed(),
    sql: `${partitioned}; ${nextYear}`,
    change: keyed(addYear("{{ this.schema }}")),
  },
  "a hook makes a partition in the target's schema": {
    before: keyed(),
    sql: `${partitioned}; ${nextYear}`,
    change: keyed(`{% if is_incremental() %}${addYear(schema)}{% endif %}`),
  },
  "a hook makes a partition that overlaps": {
    before: keyed(),
    sql: partitioned,
    change: keyed(addYear("{{ this.schema }}", "2024")),
    says: "would overlap",
  },
  "a hook empties the partition that a run fills": {
    before: keyed(),
    sql: partitioned,
    change: {
      "models/m.sql": incremental(`pre_hook="truncate {{ this.schema }}.m_2024"`, `select * from ${orders}`),
    },
  },
};

describe.each([false, true])("with a role that only reads production: %s", (readOnlyCi) => {
  test.for(Object.entries(cases))("%s", async ([, { first, before = m([]), sql, change, says }]) => {
    const shop = await createShop(before, { readOnlyCi });
    if (first) await shop.db.run(first);
    await shop.must("publish");
    if (sql) await shop.db.run(sql);
    shop.write(change);
    const production = () =>
      shop.db.rows(`select relname, relfilenode, relnatts, (select count(*) from analytics.m) as rows,
          (select sum(last_value) from pg_sequences where schemaname = 'raw') as drawn
        from pg_class where relnamespace::regnamespace::text ~ '^(raw|analytics|slim_ci_trial)' order by 1`);
    const untouched = await production();

    const { status, error, findings } = await shop.run("check");

    expect(await production()).toEqual(untouched);
    const deployed = await shop.run("publish");
    expect([deployed.status, status, error, findings.flatMap(({ fails, message }) => (fails ? message : []))]).toEqual(
      says ? ["fail", "fail", undefined, [expect.stringContaining(says)]] : ["pass", "pass", undefined, []],
    );
  });
});

test("a fault that a block may mend is shown as not checked", async () => {
  const shop = await createShop(m(view(columns)));
  await shop.must("publish");
  shop.write(m(["do $$ begin perform 1; end $$", view("order_id")]));
  expect((await shop.must("check")).notes).toContainEqual(
    expect.objectContaining({ kind: "not-checked", message: expect.stringContaining("drop columns") }),
  );
});

// dbt leaves a view on the table that it replaces until the hooks have run, and drops those on a parent before.
test.skipIf(!hasDbt).for([
  ["its own model", view("*"), "fail"],
  ["a parent", `create or replace view ${schema}.v as select * from {{ ref('m') }}`, "pass"],
])("where dbt deploys, a view on %s loses a column", async ([, hook, expected]) => {
  const shop = await createShop({
    ...m([]),
    "models/n.sql": table("select * from {{ ref('m') }}", `post_hook="${hook}"`),
  });
  const deploy = async () => (await shop.run("build", { target: "prod", engine: "dbt" }, { env: process.env })).status;
  await deploy();
  await shop.must("publish", { artifacts: "target" });
  shop.write(m([], "order_id"));
  expect([(await shop.run("check")).status, await deploy()]).toEqual([expected, expected]);
});
