import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { maxBytes } from "../../src/state/body.ts";
import { readState, writeState } from "../../src/state/index.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createBucket } from "../support/minio.ts";
import { deployOf, failureOf, manifestOf, open } from "./fixtures.ts";

const places = {
  async folder() {
    const cwd = tempDir();
    const put = async (name, body) => writeFiles(cwd, { [`a/state/${name}`]: body });
    const get = async (name) => readFileSync(join(cwd, "a/state", name), "utf8");
    return { put, get, openStore: (signal?) => open("a/state", { cwd, ...(signal && { signal }) }) };
  },
  async s3() {
    const { url, env, put, get } = await createBucket();
    return { put, get, openStore: (signal?) => open(url, { env, ...(signal && { signal }) }) };
  },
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
  ["gs://bucket/prefix", "does not support 'gs:'"],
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
