import { expect, test } from "vitest";
import { open } from "../state/fixtures.ts";
import { assume } from "../support/assume-role.ts";
import { runCli } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createBucket } from "../support/minio.ts";
import { createDatabase } from "../support/postgres.ts";
import { createAdministrator, createDocumentedRoles, documented } from "./documented-roles.ts";
import { branchSchemas, fingerprint, ordersSql, shopFiles } from "./shop.ts";

test("the roles and policies of the security page carry a whole life, and CI cannot write to production", async () => {
  const [db, bucket] = await Promise.all([createDatabase(), createBucket()]);
  const admin = await createAdministrator(db);
  const loader = await admin.createRole("loader");
  await db.run(`create schema raw authorization ${loader.name}`);
  await loader.run("create table raw.orders as select id, id as day, id * 10 as amount from generate_series(1, 3) id");
  const { prod, ci } = await createDocumentedRoles(db, admin);
  const [reader, writer] = await Promise.all(
    ["aws-reader.json", "aws-writer.json"].map((policy) => assume(bucket, documented(policy))),
  );

  const cwd = tempDir();
  async function run(role: typeof ci, command: string, ...flags: string[]) {
    const state = command === "cleanup" ? [] : ["--state", bucket.url];
    const args = [command, "--database-url", role.url, "--schema", "analytics", "--json", ...state, ...flags];
    const { code, stdout, stderr } = await runCli(args, { cwd, env: role === ci ? reader : writer });
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  writeFiles(cwd, shopFiles);
  await run(prod, "publish");
  writeFiles(cwd, { "models/orders.sql": ordersSql("id, day, amount, 1 as units", ", unique_key='id'", ">=") });
  const checked = await run(ci, "check", "--branch", "units", "--full-refresh");
  expect(checked.diffs).toContainEqual(expect.objectContaining({ node: "model.shop.orders" }));
  expect(checked.notes.filter(({ kind }) => kind === "not-checked")).toEqual([]);
  await run(prod, "publish", "--full-refresh");
  expect(await ci.value("select sum(units) from analytics.orders")).toBe(3);
  expect(await bucket.keys()).toContain("history/1/manifest.json");
  expect(await bucket.keys()).toEqual(expect.arrayContaining(["runs.json", "runs/1.json"]));
  expect((await run(ci, "cleanup", "--branch", "units")).dropped).toEqual([checked.schema, `${checked.schema}__base`]);
  await run(ci, "check", "--branch", "abandoned", "--select", "countries");
  await run(prod, "cleanup", "--older-than", "0s");
  expect(await branchSchemas(db)).toEqual([]);

  const before = await fingerprint(db);
  for (const sql of [
    "insert into analytics.revenue values (1)",
    "update analytics.orders set amount = 0",
    "delete from analytics.stg_orders",
    "truncate analytics.orders",
    "alter table analytics.orders add note text",
    "drop table analytics.revenue",
    "create table analytics.extra ()",
    "drop schema analytics cascade",
    "delete from raw.orders",
    `set role ${prod.name}`,
  ]) {
    await expect(ci.run(sql), sql).rejects.toMatchObject({ code: "42501" });
  }
  expect(await fingerprint(db)).toEqual(before);
  await expect((await open(bucket.url, { env: reader })).overwrite("manifest.json", "{}")).rejects.toThrow("403");
  await expect((await open(`${bucket.url}-other`, { env: writer })).overwrite("a", "{}")).rejects.toThrow("403");
});

test("the role SQL does all else where the administrator cannot act for the sources' owner", async () => {
  const db = await createDatabase();
  await db.run("create schema raw; create table raw.orders (id int)");
  const { prod } = await createDocumentedRoles(db, await createAdministrator(db));
  await prod.run("create table analytics.orders (id int)");
});

test("the role SQL lets a deploy replace a table below other roles' views, and joins no administrator", async () => {
  const db = await createDatabase();
  const admin = await createAdministrator(db);
  const [bi, finance, boss] = [
    await admin.createRole("bi"),
    await admin.createRole("finance"),
    await admin.createRole("boss"),
  ];
  await db.run(`alter role ${boss.name} createrole`);
  await admin.run(`create schema raw; create table raw.orders as select 1 as id, 1 as day, 10 as amount;
    create schema reports; grant all on schema reports to public`);
  const { prod } = await createDocumentedRoles(db, admin);
  const cwd = tempDir();
  const args = ["publish", "--database-url", prod.url, "--schema", "analytics", "--state", "state"];
  writeFiles(cwd, shopFiles);
  expect((await runCli(args, { cwd })).code).toBe(0);
  await prod.run("grant usage on schema analytics to public; grant select on all tables in schema analytics to public");
  await bi.run("create view reports.near as select * from analytics.countries; grant select on reports.near to public");
  await finance.run("create materialized view reports.far as select * from reports.near");
  await boss.run("create view reports.other as select * from analytics.revenue");

  writeFiles(cwd, { "models/countries.sql": "{{ config(materialized='table') }} select 'AU' as code" });
  expect((await runCli(args, { cwd })).stderr).toContain(`a member of ${bi.name}`);
  const sql = documented("database.sql");
  await admin.run(sql.slice(sql.lastIndexOf("do $$")).replaceAll("dbt_prod", prod.name));
  const { code, stdout } = await runCli(args, { cwd });
  expect(code, stdout).toBe(0);
  expect(await bi.value("select code from reports.near")).toBe("AU");
  const hasJoined = ({ name }: typeof bi) => db.value(`select pg_has_role('${prod.name}', '${name}', 'member')`);
  expect([await hasJoined(finance), await hasJoined(boss)]).toEqual([true, false]);
});
