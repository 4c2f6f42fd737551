import { describe, expect, test } from "vitest";
import { sessions, shutGate, startCli, until, untilDisconnected } from "../support/sessions.ts";
import { orders, projectFile, table } from "../support/shop.ts";
import { addOrder, catalog, createReleases, reading, release, whole } from "./releases.ts";

/** Release 1 is live. Release 2 is checked out, with a model below `parent` that runs until the gate opens. */
async function withSlowModel(parent = "prices") {
  const shop = await createReleases();
  await shop.must("publish");
  await addOrder(shop);
  const gate = await shutGate(shop.db);
  shop.write({
    ...release(2),
    "models/over_source.sql": `select 1 as id from ${orders} limit 1`,
    "models/slow.sql": table(`select p.* from {{ ref('${parent}') }} p, {{ ref('over_source') }} where ${gate.passes}`),
  });
  const production = async () => ({
    rows: await shop.db.rows(reading),
    catalog: (await catalog(shop)).filter(({ nspname }) => !String(nspname).startsWith("ci_")),
    state: shop.published(),
  });
  const start = (command: string) =>
    startCli([command, "--state", shop.state, ...(command === "check" ? ["--branch", "feature"] : [])], shop.dir);
  const viewsOnProduction = () => shop.db.rows("select schemaname from pg_views where viewname = 'over_source'");
  return { shop, gate, production, before: await production(), start, viewsOnProduction };
}

const places = [
  ["check", "a worker", "labels"],
  ["publish", "a worker", "labels"],
  ["publish", "a worker that reads a stand-in", "events"],
] as const;

describe.each(places)("%s, during a long query of %s", (command, _, parent) => {
  test("exits 2 and changes nothing when that connection drops", async () => {
    const { shop, gate, production, before, start, viewsOnProduction } = await withSlowModel(parent);
    const { ended } = await start(command);
    await shop.db.run(`select pg_terminate_backend(${await gate.reached()})`);
    expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining("connection failed") });
    expect(await production()).toEqual(before);
    expect(await viewsOnProduction()).toEqual([]);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("ends the query and rolls back on %s", async (signal) => {
    const { shop, gate, production, before, start, viewsOnProduction } = await withSlowModel(parent);
    const { child, ended } = await start(command);
    await gate.reached();
    child.kill(signal);
    expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining("Cancelled") });
    expect(await gate.waiting()).toEqual([]);
    await untilDisconnected(shop.db);
    expect(await production()).toEqual(before);
    expect(await viewsOnProduction()).toEqual([]);
  });
});

test("a deploy that loses its lock's connection while a worker builds promotes nothing", async () => {
  const { shop, gate, production, before } = await withSlowModel();
  const deploy = shop.run("publish");
  await gate.reached();
  await shop.db.run(`select pg_terminate_backend(pid, 60000) from pg_locks where locktype = 'advisory'
    and mode = 'ExclusiveLock' and pid in (${await sessions(shop.db)})`);
  await gate.open();
  expect((await deploy).status).toBe("error");
  expect(await production()).toEqual(before);
});

test("the query of a killed deploy does not hold up the next one", async () => {
  const { shop, gate, start } = await withSlowModel("events");
  const { child } = await start("publish");
  await gate.reached();
  child.kill("SIGKILL");
  await untilDisconnected(shop.db);
  shop.write({ "models/slow.sql": null });
  await shop.must("publish");
  expect(await shop.db.rows(reading)).toEqual(whole(2, 5));
  expect(await shop.schemas("slim_ci_next%")).toEqual([]);
});

test("of two checks of one branch, the newer finishes and the older stops", async () => {
  const { shop, gate } = await withSlowModel();
  const older = shop.run("check");
  const pid = await gate.reached();
  shop.write(release(3));
  const newer = shop.run("check");
  await gate.reached(pid);
  await gate.open();
  expect(await older).toMatchObject({ status: "error", findings: [] });
  const { status, schema } = await newer;
  expect(status).toBe("pass");
  expect(await shop.db.rows(`select * from ${schema}.slow`)).toEqual([{ release: 3 }]);
});

test("what a killed check leaves blocks no deploy, and the next check removes it", async () => {
  const { shop, gate, start } = await withSlowModel("labels");
  shop.write({ "models/prices.sql": release(1)["models/prices.sql"] });
  const { child, ended } = await start("check");
  await gate.reached();
  child.kill("SIGKILL");
  await ended;
  expect(await shop.relations(String((await shop.schemas("ci\\_%"))[0]))).toContain("labels");

  shop.write({ ...release(2), "models/slow.sql": null });
  await shop.must("publish");
  shop.write({ "models/extra.sql": table("select 1 as id") });
  const { schema } = await shop.must("check");
  expect(await shop.schemas("ci\\_%")).toEqual([schema, `${schema}__base`]);
  expect(await shop.relations(schema)).toEqual(["extra"]);
  expect(await gate.waiting()).toEqual([]);
});

test("the sweep spares other repositories, other projects and a running check", async () => {
  const { shop, gate } = await withSlowModel();
  const select = ["prices"];
  const ended = await shop.must("check", { branch: "ended", select });
  const fork = await shop.must("check", { branch: "fork", select });
  for (const schema of await shop.schemas(`${fork.schema}%`)) {
    await shop.db.run(`do $$ begin execute format('comment on schema ${schema} is %L',
      replace(obj_description('${schema}'::regnamespace), '"repository":""', '"repository":"acme/fork"')); end $$`);
  }
  shop.write({ "dbt_project.yml": projectFile.replace("name: shop", "name: other") });
  const other = await shop.must("check", { branch: "ended", select, state: `${shop.dir}/models` });
  shop.write({ "dbt_project.yml": projectFile });
  const running = shop.must("check");
  await gate.reached();

  expect((await shop.must("cleanup", { branch: undefined, olderThan: 0 })).dropped).toEqual([
    ended.schema,
    `${ended.schema}__base`,
    `${ended.schema}__rows`,
  ]);
  await gate.open();
  expect(await shop.schemas("ci\\_%")).toEqual(expect.arrayContaining([fork.schema, other.schema]));
  expect(await shop.relations((await running).schema)).toContain("slow");
});

test("a long check gives way to a deploy, and still finishes", async () => {
  const { shop, gate } = await withSlowModel();
  shop.write(release(1));
  const check = shop.run("check");
  await gate.reached();

  shop.write({ ...release(2), "models/slow.sql": null });
  let deployed: string | undefined;
  void shop.run("publish").then(({ status }) => (deployed = status));
  expect(await until(() => deployed)).toBe("pass");
  await gate.open();
  const { status, schema } = await check;
  expect(status).toBe("pass");
  expect(await shop.db.rows(`select * from ${schema}.slow`)).toEqual([{ release: 1 }]);
});
