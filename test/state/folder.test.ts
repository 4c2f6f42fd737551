import { existsSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { maxBytes } from "../../src/state/body.ts";
import { readState } from "../../src/state/index.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { failureOf, open } from "./fixtures.ts";

test("reading makes no folder", async () => {
  const dir = join(tempDir(), "state");
  await readState(await open(dir));
  expect(existsSync(dir)).toBe(false);
});

test("a file in the folder's place is no first run", async () => {
  const cwd = tempDir();
  writeFiles(cwd, { state: "text" });
  expect(await failureOf(readState(await open("state", { cwd })))).toMatch(/read state\/manifest.json: ENOTDIR/);
});

test("refuses a file past the limit", async () => {
  const dir = tempDir();
  writeFiles(dir, { "manifest.json": "" });
  truncateSync(join(dir, "manifest.json"), maxBytes + 1);
  expect(await failureOf(readState(await open(dir)))).toContain("larger than the limit");
});

test("clears away what a killed writer left", async () => {
  const dir = tempDir();
  writeFiles(dir, { ".manifest.json.draft-1234": '{"half', "notes.txt": "mine" });
  expect(await (await open(dir)).put("manifest.json", "{}", undefined)).toBe(true);
  expect(readdirSync(dir).sort()).toEqual(["manifest.json", "notes.txt"]);
});

test("busy writers lose no update, and never see half a file", async () => {
  const store = await open(tempDir());
  const padding = " ".repeat(600_000);
  await store.put("count", `${padding}0`, undefined);
  async function countTo(times) {
    for (let done = 0; done < times; ) {
      const { text, version } = await store.get("count");
      expect(text.length).toBeGreaterThan(padding.length);
      if (await store.put("count", padding + (Number(text) + 1), version)) done++;
    }
  }
  await Promise.all([5, 5, 5, 5].map(countTo));
  expect(Number((await store.get("count"))?.text)).toBe(20);
});
