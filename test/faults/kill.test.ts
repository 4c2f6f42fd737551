import { expect, test, vi } from "vitest";
import { createBucket } from "../support/minio.ts";
import { type Interceptor, type Moment, proxyHttp, proxyPostgres } from "../support/proxies.ts";
import { startCli, untilDisconnected } from "../support/sessions.ts";
import { incremental, orders, projectFile, table } from "../support/shop.ts";
import { addOrder, catalog, createReleases, reading, release, whole } from "./releases.ts";

// A test here runs dozens of deploys, which takes minutes on a busy machine.
vi.setConfig({ testTimeout: 1_200_000 });

/** A temporary relation goes with its connection, so a kill leaves nothing of it. */
const changesSomething = /^\s*(PUT|create(?! \w+ "pg_temp")|insert|alter|drop|comment|commit|analyze)\b|advisory/;
/** A kill before any other message leaves what a kill after the previous one does. */
const lasts = /^PUT|commit$/;

/** Names the moments of one deploy that matter, in words that are the same in every deploy. */
function stepNamer() {
  const seen = new Map<string, number>();
  const lastChange = new Map<object, string>();
  return ({ when, text: sent, connection }: Moment) => {
    // The record of runs is written beside the deploy, at no fixed moment.
    if (/^PUT \S+\/runs[./]/.test(sent)) return undefined;
    // Other statements travel with a commit.
    const text = /\bselect;\ncommit$/.test(sent) ? "commit" : sent;
    if (text === "rollback") lastChange.delete(connection);
    const changes = text.split(";\n").filter((statement) => changesSomething.test(statement));
    const change = changes.find((statement) => statement.startsWith("insert")) ?? changes[0];
    if (!change || (when === "before" && !lasts.test(text))) return undefined;
    const general = change
      .split(" is '")[0]
      .replace(/[0-9a-f]{10,}|\d+/g, "N")
      .replace(/("\w+")(, \1)+/g, "$1")
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, 90);
    const committed = lastChange.get(connection);
    // A worker's commit differs from the promoting one: it only ever keeps what is staged.
    if (text === "commit" && when === "before") return undefined;
    if (text.endsWith("commit")) lastChange.delete(connection);
    else lastChange.set(connection, general);
    // Which connection a transaction that changes nothing gets is left to chance.
    if (text === "commit" && committed === undefined) return undefined;
    const name = `${when} ${text === "commit" ? `commit of ${committed}` : general}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} #${seen.get(name)}`;
  };
}

function promotionIn(steps: string[]) {
  const index = steps.findIndex((step) => step.startsWith('after commit of comment on schema "slim_ci_shop'));
  expect(index).toBeGreaterThan(0);
  return index;
}

async function createProduction(filesOf: (number: number) => Record<string, string> = release) {
  const [shop, bucket] = await Promise.all([createReleases(), createBucket()]);
  let intercept: Interceptor = () => false;
  let refused: string | undefined;
  const port = await proxyPostgres(shop.db.settings.port, (moment) => intercept(moment));
  const endpoint = await proxyHttp(
    bucket.env.AWS_ENDPOINT_URL,
    (moment) => intercept(moment),
    (text) => (refused && text.startsWith("PUT") && text.endsWith(`prod/${refused}`) ? 403 : undefined),
  );
  const env = { ...bucket.env, AWS_ENDPOINT_URL: endpoint };

  async function deploy(number: number, refusing?: string, options = {}) {
    refused = refusing;
    shop.write({ ...filesOf(number), "profiles.yml": shop.profile() });
    return shop.run("publish", { ...options, state: bucket.url }, { env });
  }
  return {
    shop,
    deploy,
    /** Deploys with the CLI, killing it at `fatal`. Gives the steps that it reached. */
    async deployUntil(number: number, fatal?: string, { args = [] as string[], exitCode = 0 } = {}) {
      shop.write({ ...filesOf(number), "profiles.yml": shop.profile({ prod: { ...shop.db.settings, port } }) });
      const { child, ended } = await startCli(["publish", "--state", bucket.url, ...args], shop.dir, env);
      const [nameOf, steps] = [stepNamer(), [] as string[]];
      intercept = async (moment) => {
        const step = nameOf(moment);
        if (step) steps.push(step);
        if (step && step === fatal) child.kill("SIGKILL");
        if (child.killed) await ended;
        return child.killed;
      };
      const { code, signal, stderr } = await ended;
      expect(signal ?? code, `${fatal}\n${stderr}`).toBe(fatal ? "SIGKILL" : exitCode);
      await untilDisconnected(shop.db);
      intercept = () => false;
      return steps;
    },
    /** All that a deploy leaves, but for rows, times and ids. */
    async outcome() {
      const { nodes, metadata } = JSON.parse((await bucket.get("manifest.json")) ?? "");
      const slim_ci = JSON.parse(metadata.env.slim_ci);
      const code = Object.entries<{ raw_code: string }>(nodes).map(([id, node]) => [id, node.raw_code]);
      const sources = JSON.parse((await bucket.get("sources.json")) ?? "").results;
      return { catalog: await catalog(shop), code, pending: slim_ci.pending, sources };
    },
  };
}

test.concurrent.for(["retry", "revert"])("after SIGKILL at any step of a deploy, a %s converges", async (next) => {
  const { shop, deploy, deployUntil, outcome } = await createProduction();
  expect((await deploy(1)).status).toBe("pass");
  const clean = [undefined, await outcome()];
  const steps = await deployUntil(2);
  clean.push(await outcome());
  for (const kind of [
    /advisory/,
    /create schema/,
    /prices/,
    /labels/,
    /totals/,
    /insert into/,
    /owner to/,
    /rename to/,
  ])
    expect(steps).toContainEqual(expect.stringMatching(kind));
  for (const kind of [
    /after analyze analytics/,
    /PUT.*manifest/,
    /PUT.*sources/,
    /after comment on schema "slim_ci_shop.*#2/,
  ])
    expect(steps).toContainEqual(expect.stringMatching(kind));
  const promotion = promotionIn(steps);

  let [live, events] = [2, 4];
  for (const [index, step] of steps.entries()) {
    // Until the promotion, a retry and a revert start from the same production, so they share the steps.
    if (index < promotion && index % 2 === Number(next === "retry")) continue;
    const [attempted, arrived] = [3 - live, await addOrder(shop)];
    await deployUntil(attempted, step);
    if (index >= promotion) events = arrived;
    expect(await shop.db.rows(reading), step).toEqual(whole(index >= promotion ? attempted : live, events));

    if (next === "retry") [live, events] = [attempted, arrived];
    expect(await deploy(live), step).toMatchObject({ status: "pass" });
    expect(await shop.db.rows(reading), step).toEqual(whole(live, events));
    expect(await outcome(), step).toEqual(clean[live]);
  }
  expect((await deploy(live)).nodes).toEqual([]);
});

const newOrders = "{% if is_incremental() %} where order_id > (select max(order_id) from {{ this }}) {% endif %}";

/** Each release adds a column to `events`, and its hooks leave the release's number in `raw.trail`. */
function widening(number: number) {
  const leave = (hook: string) => `insert into raw.trail values ('${hook}', ${number})`;
  const added = Array.from({ length: number + 1 }, (_, index) => `1 as added_${index}`);
  return {
    "dbt_project.yml": `${projectFile}on-run-start: ["create table if not exists raw.trail (hook text, release int)"]
on-run-end: ["insert into raw.trail select 'end', release from analytics.totals"]\n`,
    "models/events.sql": incremental(
      `on_schema_change='append_new_columns', pre_hook="${leave("pre")}",
       post_hook=["${leave("post")}", after_commit("${leave("late")}")]`,
      `select order_id, ${added.join(", ")} from ${orders} ${newOrders}`,
    ),
    "models/recent.sql": `select order_id, added_${number} as added, ${number} as release from {{ ref('events') }}`,
    "models/totals.sql": table("select release, count(*) as events from {{ ref('recent') }} group by 1"),
  };
}

test.concurrent("after SIGKILL at any step of a column change in place, all of it is live or none", async () => {
  const { shop, deploy, deployUntil } = await createProduction(widening);
  expect((await deploy(1)).status).toBe("pass");
  const oid = await shop.db.value("select 'analytics.events'::regclass::oid");
  const production = async () =>
    (
      await shop.db.rows(`select 'analytics.events'::regclass::oid, release as totals, events as counted,
        (select count(*) from analytics.events) as events, (select max(release) from analytics.recent) as recent,
        (select max(substr(attname, 7)::int) from pg_attribute
         where attrelid = 'analytics.events'::regclass and attname like 'added%') as column,
        (select max(release) from raw.trail where hook = 'post') as hook from analytics.totals`)
    )[0];
  const wholly = (number: number, events: number) => ({
    oid,
    events,
    counted: events,
    ...Object.fromEntries(["totals", "recent", "column", "hook"].map((part) => [part, number])),
  });
  const steps = await deployUntil(2);
  for (const kind of [/alter table .*events.* add/, /create .*view .*recent/, /'pre'/, /'post'/, /'late'/, /'end'/])
    expect(steps).toContainEqual(expect.stringMatching(kind));
  const promotion = promotionIn(steps);
  // A row in a log commits with its model's staging.
  const logged = steps.findIndex((step) => step.startsWith("after commit of insert into raw.trail"));

  for (const [index, step] of steps.entries()) {
    const [number, events] = [index + 3, await addOrder(shop)];
    await deployUntil(number, step);
    expect(await production(), step).toEqual({
      ...(index >= promotion ? wholly(number, events) : wholly(number - 1, events - 1)),
      hook: index >= logged ? number : number - 1,
    });

    expect(await deploy(number), step).toMatchObject({ status: "pass" });
    expect(await production(), step).toEqual(wholly(number, events));
    const hooks = await shop.db.value(`select count(distinct hook) from raw.trail where release = ${number}`);
    expect([hooks, await shop.schemas("slim_ci_next%")], step).toEqual([4, []]);
  }
});

/** Release 2 changes `label` and breaks `checked`, while `events` and `totals` only have new rows to load. */
const breaking = (number: number) => ({
  "models/sources.yml": `sources: [{name: raw, tables: [{name: orders}, {name: copy, identifier: orders}],
    config: {loaded_at_field: "to_timestamp(order_id)", freshness: {warn_after: {count: 36500, period: day}}}}]\n`,
  "models/label.sql": table(`select ${number} as release`),
  "models/checked.sql": table(`select count(*) / ${number - 2} as n from {{ source('raw', 'copy') }}`),
});

test.concurrent("after SIGKILL at any step of a partial nightly run, the next one loads each row once", async () => {
  const { shop, deploy, deployUntil, outcome } = await createProduction(breaking);
  const select = ["source_status:fresher+", "state:modified+"];
  const night = { args: ["--select", ...select], exitCode: 1 };
  const label = () => shop.db.value("select release from analytics.label");
  const loadedUntil = async () =>
    Object.fromEntries(
      (await outcome()).sources.map((each) => [each.unique_id.split(".")[3], Date.parse(each.max_loaded_at) / 1000]),
    );
  expect((await deploy(1)).status).toBe("pass");
  const { catalog, code } = await outcome();
  await addOrder(shop);
  const steps = await deployUntil(2, undefined, night);
  const promotion = promotionIn(steps);

  // Staging is as in any other deploy.
  const first = steps.findIndex((step) => /insert into .*analytics.*events/.test(step));
  expect([first > 0, first < promotion]).toEqual([true, true]);
  let events = 5;
  for (const [index, step] of [...steps.entries()].slice(first)) {
    events = await addOrder(shop);
    await deployUntil(2, step, night);
    const loaded = index >= promotion ? events : events - 1;
    expect([await shop.db.rows(reading), await label()], step).toEqual([whole(1, loaded), 1]);
    expect((await loadedUntil()).orders, step).toBeLessThanOrEqual(loaded);

    expect(await deploy(2, undefined, { select }), step).toMatchObject({ status: "fail" });
    expect([await shop.db.rows(reading), await label()], step).toEqual([whole(1, events), 1]);
    expect(await outcome(), step).toMatchObject({ catalog, code });
    expect(await loadedUntil(), step).toEqual({ orders: events, copy: 4 });
  }
  expect((await deploy(3, undefined, { select })).status).toBe("pass");
  expect([await label(), await loadedUntil()]).toEqual([3, { orders: events, copy: events }]);
});

test.each(["manifest.json", "sources.json"])("a revert converges after the upload of %s failed", async (name) => {
  const { shop, deploy, outcome } = await createProduction();
  await deploy(1);
  const clean = await outcome();
  await addOrder(shop);

  expect((await deploy(2, name)).status).toBe("error");
  expect(await shop.db.rows(reading)).toEqual(whole(2, 5));

  expect((await deploy(1)).status).toBe("pass");
  expect(await shop.db.rows(reading)).toEqual(whole(1, 5));
  expect(await outcome()).toEqual(clean);
});

test("a revert brings back a model that an unpublished deploy dropped", async () => {
  const { shop, deploy, outcome } = await createProduction();
  const extra = { "models/extra.sql": table("select 1 as id") };
  shop.write(extra);
  await deploy(1);
  const clean = await outcome();

  shop.write({ "models/extra.sql": null });
  expect((await deploy(1, "manifest.json", { dropDeleted: true })).status).toBe("error");
  expect(await shop.relations("analytics")).not.toContain("extra");

  shop.write(extra);
  expect((await deploy(1)).status).toBe("pass");
  expect(await outcome()).toEqual(clean);
});
