import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startHub } from "../support/hub.ts";
import { createShop, statuses } from "../support/shop.ts";

test("deps keeps the locked versions until --upgrade or another list, and locks no token", async () => {
  const hub = await startHub();
  const needs = { contents: { "packages.yml": "packages: [{package: acme/base, version: '>=1.0.0'}]" } };
  hub.release("acme/base", "1.0.0");
  hub.release("acme/tools", "1.0.0", needs);
  hub.release("acme/extra", "1.0.0");
  const archive = `{tarball: "${hub.url}/acme/extra/1.0.0.tar.gz?t={{ env_var('DBT_ENV_SECRET_T') }}", name: extra}`;
  const shop = await createShop({
    "packages.yml": `packages: [{package: acme/tools, version: '>=1.0.0'}, ${archive}]`,
  });
  const env = { ...hub.env, DBT_ENV_SECRET_T: "s3cr3t-value" };
  const installed = async (options = {}) => {
    expect((await shop.run("deps", options, { env })).error).toBeUndefined();
    const asked = hub.requests.length;
    const names = Object.keys(statuses(await shop.run("plan", {}, { env }))).sort();
    expect(hub.requests).toHaveLength(asked);
    return names;
  };
  expect(await installed()).toEqual(["base_1_0_0", "extra_1_0_0", "tools_1_0_0"]);
  expect(readFileSync(join(shop.dir, "package-lock.yml"), "utf8")).not.toContain("s3cr3t");
  hub.release("acme/base", "1.1.0");
  expect(await installed()).toContain("base_1_0_0");
  expect(await installed({ upgrade: true })).toContain("base_1_1_0");
  shop.write({ "packages.yml": "packages: []" });
  expect(await installed()).toEqual([]);
});

test("deps needs no profile, and writes no lock for a project without packages", async () => {
  const shop = await createShop({ "profiles.yml": null });
  await shop.must("deps");
  expect(existsSync(join(shop.dir, "package-lock.yml"))).toBe(false);
});
