import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { maxBytes } from "../../src/state/body.ts";
import { readState, writeState } from "../../src/state/index.ts";
import { readRunLog, runsKept, updateRunLog } from "../../src/state/runs.ts";
import { createContainer } from "../support/azurite.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createGcsBucket } from "../support/gcs.ts";
import { createBucket } from "../support/minio.ts";
import { deployOf, failureOf, manifestOf, open } from "./fixtures.ts";

const remote = (create) => async () => {
  const { url, env, put, get } = await create();
  return { put, get, openStore: (signal?) => open(url, { env, ...(signal && { signal }) }) };
};

const places = {
  async folder() {
    const cwd = tempDir();
    const put = async (name, body) => writeFiles(cwd, { [`a/state/${name}`]: body });
    const get = async (name) => readFileSync(join(cwd, "a/state", name), "utf8");
    return { put, get, openStore: (signal?) => open("a/state", { cwd, ...(signal && { signal }) }) };
  },
  s3: remote(createBucket),
  gcs: remote(createGcsBucket),
  azure: remote(createContainer),
};

async function commitsIn(store) {
  const { manifest, sources } = await readState(store);
  return [manifest?.slim_ci?.commit, sources?.metadata.commit];
}

describe.each(Object.entries(places))("%s", (_, makePlace) => {
  async function setUp() {
    const place = await makePlace();
    return { ...place, store: await place.openStore() };
  }

  test("starts empty, then holds each deploy as plain JSON in dbt's layout", async () => {
    const { store, get } = await setUp();
    expect(await commitsIn(store)).toEqual([undefined, undefined]);
    for (const commit of ["first", "zweite Änderung"]) {
      await writeState(store, deployOf(commit), await readState(store));
      expect(await commitsIn(store)).toEqual([commit, commit]);
      expect(JSON.parse(JSON.parse(await get("manifest.json")).metadata.env.slim_ci)).toMatchObject({ commit });
    }
  });

  test("keeps the ten states before the current one, each as it was", async () => {
    const { store, get } = await setUp();
    const texts = [];
    for (let sequence = 1; sequence <= 13; sequence++) {
      await writeState(store, deployOf(`c${sequence}`), await readState(store));
      texts[sequence] = [await get("manifest.json"), await get("sources.json")];
    }
    expect((await readState(store)).manifest?.slim_ci?.sequence).toBe(13);
    for (let sequence = 3; sequence <= 12; sequence++) {
      const folder = `history/${sequence % 10}`;
      expect([await get(`${folder}/manifest.json`), await get(`${folder}/sources.json`)]).toEqual(texts[sequence]);
    }
    expect(await store.get("history/10/manifest.json")).toBeUndefined();
  });

  test("loses none of the runs that are recorded at once, and keeps only the newest", async () => {
    const { store } = await setUp();
    const run = (id) => ({ id, number: 1, command: "load", startedAt: "", status: "pass" }) as const;
    const add = (...ids) => updateRunLog(store, (log) => ({ ...log, runs: [...ids.map(run), ...log.runs] }));
    await add(...Array.from({ length: runsKept }, () => "old"));
    await Promise.all(["a", "b", "c"].map((id) => add(id)));
    const ids = (await readRunLog(store)).runs.map(({ id }) => id);
    expect([ids.length, ids.slice(0, 3).sort()]).toEqual([runsKept, ["a", "b", "c"]]);
  });

  test("keeps the old sources when given none", async () => {
    const { store } = await setUp();
    await writeState(store, deployOf("a"), await readState(store));
    await writeState(store, { manifest: manifestOf("b"), sources: undefined }, await readState(store));
    expect(await commitsIn(store)).toEqual(["b", "a"]);
  });

  test("lets exactly one of eight racing deploys write, first time and later", async () => {
    const { store } = await setUp();
    for (const round of [1, 2, 3]) {
      const previous = await readState(store);
      const commits = Array.from({ length: 8 }, (_, racer) => `${round}.${racer}`);
      const results = await Promise.allSettled(commits.map((commit) => writeState(store, deployOf(commit), previous)));
      const winners = commits.filter((_, racer) => results[racer].status === "fulfilled");
      expect(winners).toHaveLength(1);
      expect(await commitsIn(store)).toEqual([winners[0], winners[0]]);
      for (const { reason } of results.filter(({ status }) => status === "rejected")) {
        expect(reason.message).toContain("manifest.json changed while this deploy ran");
      }
    }
  });

  test("refuses a stale version, also for the text that is there", async () => {
    const { store, get } = await setUp();
    await store.put("a", "1", undefined);
    const stale = (await store.get("a"))?.version;
    expect(await store.put("a", "2", stale)).toBe(true);
    for (const expected of [stale, undefined])
      for (const text of ["2", "3"]) expect(await store.put("a", text, expected)).toBe(false);
    expect(await get("a")).toBe("2");
  });

  test("never passes off an old copy as current", async () => {
    const { store, put } = await setUp();
    await put("a", "1");
    const held = await store.download("a");
    expect(await store.download("a", held)).toEqual(held);
    await put("a", "2");
    expect(String((await store.download("a", held))?.bytes)).toBe("2");
    expect(await store.download("b", held)).toBeUndefined();
  });

  test("takes a name literally", async () => {
    const { store, get } = await setUp();
    await store.overwrite("a b/é+%41#?", "1");
    expect([await get("a b/é+%41#?"), (await store.get("a b/é+%41#?"))?.text]).toEqual(["1", "1"]);
  });

  test("probes that race all pass, and leave the state as it is", async () => {
    const { store } = await setUp();
    await writeState(store, deployOf("a"), await readState(store));
    const { stored } = await readState(store);
    for (const _ of ["first", "later"]) await Promise.all([store.probe(), store.probe(), store.probe()]);
    expect((await readState(store)).stored).toEqual(stored);
  });

  test("does not write to an object that is gone", async () => {
    const { store } = await setUp();
    await store.put("a.json", "1", undefined);
    expect(await store.put("b.json", "2", (await store.get("a.json"))?.version)).toBe(false);
    expect(await store.get("b.json")).toBeUndefined();
  });

  test.each([
    ["as it is", (text) => text],
    ["with a BOM", (text) => `\uFEFF${text}`],
    ["compressed", (text) => gzipSync(text)],
  ])("reads dbt's own manifest %s, and replaces it", async (_, save) => {
    const { store, put } = await setUp();
    const text = readFileSync(new URL("../conformance/selection/state/manifest.json", import.meta.url), "utf8");
    await put("manifest.json", save(text));
    const state = await readState(store);
    expect(Object.keys(state.manifest?.nodes ?? {})).toEqual(Object.keys(JSON.parse(text).nodes));
    await writeState(store, deployOf("a"), state);
    expect(await commitsIn(store)).toEqual(["a", "a"]);
  });

  test.each([
    ["manifest.json", "", "is empty"],
    ["manifest.json", '{"metadata": {', "is not valid JSON"],
    ["manifest.json", gzipSync("{}").subarray(0, 12), "is a damaged gzip file"],
    ["sources.json", "[]", "is not a dbt sources.json"],
  ])("names a broken %s (%#)", async (name, body, cause) => {
    const { store, put } = await setUp();
    await put(name, body);
    expect(await failureOf(readState(store))).toContain(`${store.location}/${name} ${cause}`);
  });

  test("writes nothing once cancelled", async () => {
    const { store, openStore } = await setUp();
    const cancelled = await openStore(AbortSignal.abort(new Error("stop")));
    await expect(writeState(cancelled, deployOf("a"), await readState(store))).rejects.toThrow("stop");
    expect(await commitsIn(store)).toEqual([undefined, undefined]);
  });
});

test("refuses a small file that unpacks past the limit", async () => {
  const dir = tempDir();
  const mebibyte = gzipSync(Buffer.alloc(2 ** 20));
  writeFiles(dir, { "manifest.json": Buffer.concat(Array(maxBytes / 2 ** 20 + 1).fill(mebibyte)) });
  expect(await failureOf(readState(await open(dir)))).toContain("larger than the limit of 400 MiB");
});

test.each([
  ["s3://", "does not name an S3 bucket"],
  ["s3:/bucket/prefix", "does not name an S3 bucket"],
  ["s3://key:hunter2@bucket/prefix", "does not name an S3 bucket"],
  ["gs://", "does not name a Google Cloud Storage bucket"],
  ["gs://key:hunter2@bucket/prefix", "does not name a Google Cloud Storage bucket"],
  ["gs://bucket/../other", "has '.' or '..' in its prefix"],
  ["gs://bucket/dbt/manifest.json", "names a file"],
  ["az://account.blob.core.windows.net/container", "does not name an Azure container"],
  ["az://container/prefix?sig=hunter2", "has a query"],
  ["az//container/prefix", "looks like a URL"],
  ["abfss://container@account/prefix", "does not support 'abfss:'"],
  ["https://user:hunter2@", "not a valid URL"],
  ["http://user:hunter2@state.invalid/dbt", "http://state.invalid, which is not encrypted"],
  ["http://127.0.0.1.invalid/dbt", "not encrypted"],
  ["target/manifest.json", "names a file"],
  ["https://state.invalid/dbt/manifest.json?token=hunter2", "names a file"],
])("refuses the location %s", async (location, cause) => {
  const message = await failureOf(open(location));
  expect(message).toContain(cause);
  expect(message).not.toContain("hunter2");
});
