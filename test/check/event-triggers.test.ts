import { expect, test } from "vitest";
import { createDocumentedRoles } from "../cli/documented-roles.ts";
import { createShop, incremental, kinds, orders, table } from "../support/shop.ts";

/** A version counter as Supabase's pg_graphql keeps, and an audit that goes through a helper, a trigger and partitions. */
const triggers = `
  create schema graphql;
  create sequence graphql.seq_schema_version as int cycle;
  create function graphql.increment_schema_version() returns event_trigger security definer language plpgsql
    as $$ begin perform pg_catalog.nextval('graphql.seq_schema_version'); end $$;
  create event trigger graphql_watch_ddl on ddl_command_end execute function graphql.increment_schema_version();
  create event trigger graphql_watch_drop on sql_drop execute function graphql.increment_schema_version();

  create schema audit;
  create table audit.ddl (id serial, tag text) partition by list (tag);
  create table audit.ddl_rest partition of audit.ddl default;
  create index on audit.ddl (tag);
  create table audit."Totals" as select 0 as n;
  create table audit.other (tag text);
  create function audit.count() returns trigger language plpgsql
    as $$ begin update audit."Totals" set n = n + 1; return null; end $$;
  create trigger counts after insert on audit.ddl execute function audit.count();
  create function audit.note(tag text) returns int language sql security definer
    as $$ insert into audit.ddl (tag) values (tag) returning 1 $$;
  create view audit.noting as select audit.note('mine') as n;
  create function audit.log() returns event_trigger security definer language plpgsql
    as $$ begin perform audit.note(tg_tag); end $$;
  create event trigger audits on ddl_command_end execute function audit.log();`;

test("under event triggers and the documented roles, a change is checked and deployed", async () => {
  const hooks = `post_hook=["create index on {{ this }} (status)", "do $$ begin execute 'comment on table {{ this }} is null'; end $$"]`;
  const files = (factor: number) => ({
    "models/stg.sql": `select order_id, status, amount * ${factor} as amount, updated_at from ${orders}`,
    "models/paid.sql": table("select * from {{ ref('stg') }}", hooks),
    "models/kept.sql": incremental("unique_key='order_id'", "select * from {{ ref('stg') }}"),
    "models/changes.sql": table(`select ${factor} as n from audit.ddl limit 1`),
    "seeds/rates.csv": `rate\n${factor}\n`,
  });
  const shop = await createShop(files(1));
  await shop.db.run(`${triggers}; grant usage on schema audit to public; grant select on audit.ddl to public`);
  const { prod, ci } = await createDocumentedRoles(shop.db);
  shop.write({ "profiles.yml": shop.profile({ prod: prod.settings, ci: ci.settings }) });
  await shop.must("publish");
  shop.write(files(2));
  const report = await shop.must("check");
  expect(report.notes.filter(({ kind }) => kind === "not-checked")).toEqual([]);
  await shop.must("publish");
  expect(await shop.db.value("select max(amount)::int from analytics.paid")).toBe(200);
});

const hooked = (hook: string) => table("select 2 as id", `post_hook="${hook}"`);

test.each([
  ["a model's function, to the trigger's table", table("select audit.note('mine') as id")],
  ["a view that a model reads", table("select n as id from audit.noting")],
  ["a hook, to the trigger's table", hooked("insert into audit.ddl (id, tag) values (0, 'mine')")],
  ["a hook, to a partition of it", hooked("insert into audit.ddl_rest values (0, 'mine')")],
  ["a hook, to another table", hooked("insert into audit.other values ('mine')")],
  ["a hook that empties the trigger's table", hooked("truncate audit.ddl")],
  ["a hook that alters it", hooked("alter table audit.ddl add mine int")],
  [
    "a hook that also fires the trigger",
    hooked(
      "do $$ begin create index on {{ this }} (id); execute format('insert into %I.%I values (0, %L)', 'audit', 'ddl', 'mine'); end $$",
    ),
  ],
])("a write by %s is still undone and reported", async (_, sql) => {
  const shop = await createShop({ "models/t.sql": table("select 1 as id") });
  await shop.db.run(`${triggers}; select audit.note('before')`);
  await shop.must("publish");
  shop.write({ "models/t.sql": sql });
  expect(kinds(await shop.run("check"))).toEqual(["model.shop.t writes-outside-ci"]);
  const tags = "select tag from (select tag from audit.ddl union all table audit.other) t where tag ~ '[a-z]'";
  expect(await shop.db.rows(tags)).toEqual([{ tag: "before" }]);
  expect(await shop.db.value("select count(*) from pg_attribute where attname = 'mine'")).toBe(0);
});

test("a hook that production runs writes to the trigger's table once in a deploy, and never in a check", async () => {
  const audited = (id: number) => ({
    "models/t.sql": table(`select ${id} as id`, `post_hook="insert into audit.ddl (tag) values ('mine')"`),
  });
  const shop = await createShop(audited(1));
  await shop.db.run(triggers);
  const written = () => shop.db.value("select count(*) from audit.ddl where tag = 'mine'");
  await shop.must("publish");
  shop.write(audited(2));
  await shop.must("check");
  expect(await written()).toBe(1);
  await shop.must("publish");
  expect(await written()).toBe(2);
});

test("a model that draws from the trigger's sequence is reported", async () => {
  const shop = await createShop({ "models/t.sql": table("select 1 as id") });
  await shop.db.run(triggers);
  await shop.must("publish");
  shop.write({ "models/t.sql": table("select nextval('graphql.seq_schema_version') as id") });
  expect(kinds(await shop.run("check"))).toEqual(["model.shop.t writes-outside-ci"]);
});
