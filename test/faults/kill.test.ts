import { expect, test } from "vitest";
import { createBucket } from "../support/minio.ts";
import { type Interceptor, type Moment, proxyHttp, proxyPostgres } from "../support/proxies.ts";
import { startCli, untilDisconnected } from "../support/sessions.ts";
import { table } from "../support/shop.ts";
import { addOrder, catalog, createReleases, reading, release, whole } from "./releases.ts";

const changesSomething = /^\s*(PUT|create|insert|alter|drop|comment|commit|analyze)\b|advisory/;
/** A kill before any other message leaves what a kill after the previous one does. */
const lasts = /^PUT|commit$/;

/** Names the moments of one deploy that matter, in words that are the same in every deploy. */
function stepNamer() {
  const seen = new Map<string, number>();
  const lastChange = new Map<object, string>();
  return ({ when, text, connection }: Moment) => {
    const change = text.split(";\n").find((statement) => changesSomething.test(statement));
    if (!change || (when === "before" && !lasts.test(text))) return undefined;
    const general = change
      .split(" is '")[0]
      .replace(/[0-9a-f]{10,}|\d+/g, "N")
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, 90);
    if (text !== "commit") lastChange.set(connection, general);
    // A worker's commit differs from the promoting one: it only ever keeps what is staged.
    else if (when === "before") return undefined;
    const name = `${when} ${text === "commit" ? `commit of ${lastChange.get(connection)}` : general}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} #${seen.get(name)}`;
  };
}

async function createProduction() {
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
    shop.write({ ...release(number), "profiles.yml": shop.profile() });
    return shop.run("publish", { ...options, state: bucket.url }, { env });
  }
  return {
    shop,
    deploy,
    /** Deploys with the CLI, killing it at `fatal`. Gives the steps that it reached. */
    async deployUntil(number: number, fatal?: string) {
      shop.write({ ...release(number), "profiles.yml": shop.profile({ prod: { ...shop.db.settings, port } }) });
      const { child, ended } = await startCli(["publish", "--state", bucket.url], shop.dir, env);
      const [nameOf, steps] = [stepNamer(), [] as string[]];
      intercept = async (moment) => {
        const step = nameOf(moment);
        if (step) steps.push(step);
        if (step && step === fatal) child.kill("SIGKILL");
        if (child.killed) await ended;
        return child.killed;
      };
      const { code, signal, stderr } = await ended;
      expect(signal ?? code, `${fatal}\n${stderr}`).toBe(fatal ? "SIGKILL" : 0);
      await untilDisconnected(shop.db);
      intercept = () => false;
      return steps;
    },
    /** All that a deploy leaves, but for rows, times and ids. */
    async outcome() {
      const { nodes, slim_ci } = JSON.parse((await bucket.get("manifest.json")) ?? "");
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
  const promotion = steps.findIndex((step) => step.startsWith('after commit of comment on schema "slim_ci_shop'));

  let [live, events] = [2, 4];
  for (const [index, step] of steps.entries()) {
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
