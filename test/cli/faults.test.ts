import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { beforeAll, describe, expect, test } from "vitest";
import { runCli } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { afterTest } from "../support/run.ts";
import { createShopServers, fingerprint, shopFiles } from "./shop.ts";

let shop: Awaited<ReturnType<typeof createShopServers>>;
let published: string;

type Fault = { files?: Record<string, string>; url?: string; state?: string; env?: Record<string, string> };

function run(command: string, { files, url = shop.prod.url, state = shop.bucket.url, env }: Fault) {
  const cwd = tempDir();
  writeFiles(cwd, { ...shopFiles, ...files });
  const branch = command === "check" ? ["--branch", "add-tax"] : [];
  const flags = ["--database-url", url, "--schema", "analytics", "--state", state, "--json"];
  return runCli([command, ...flags, ...branch], { cwd, env: { ...shop.bucket.env, ...env } });
}

beforeAll(async () => {
  shop = await createShopServers();
  const { code, stderr } = await run("publish", {});
  expect(code, stderr).toBe(0);
  published = (await shop.bucket.get("manifest.json")) ?? "";
});

describe.each(["check", "publish"])("%s", (command) => {
  /** Runs with a sound change waiting as well, so that there is something that could be built. */
  async function expectRefusal(fault: Fault, code: number, error: { message: RegExp; file?: string; line?: number }) {
    const { db, bucket } = shop;
    const objects = async () => (await bucket.keys()).filter((key) => !key.startsWith("runs"));
    const world = async () => [await fingerprint(db), await objects(), await bucket.get("manifest.json")];
    const before = await world();
    const result = await run(command, { ...fault, files: { "models/added.sql": "select 1 as id", ...fault.files } });

    const report = JSON.parse(result.stdout);
    expect([result.code, report.status], result.stderr).toEqual([code, code === 1 ? "fail" : "error"]);
    expect(report.error).toMatchObject({ ...error, message: expect.stringMatching(error.message) });
    expect(report.error.stack).toBeUndefined();
    expect(result.stderr.split(report.error.message.split("\n")[0]), "the message is shown once").toHaveLength(2);
    expect(await world()).toEqual(before);
    return result;
  }

  test("a ref to no model", () =>
    expectRefusal({ files: { "models/revenue.sql": "select *\nfrom {{ ref('ordres') }}" } }, 1, {
      message: /ordres/,
      file: "models/revenue.sql",
    }));

  test("a cycle", () =>
    expectRefusal({ files: { "models/stg_orders.sql": "select * from {{ ref('revenue') }}" } }, 1, {
      message: /(?=.*stg_orders)(?=.*\borders)(?=.*revenue)/s,
    }));

  test("broken YAML", () =>
    expectRefusal({ files: { "models/schema.yml": "models:\n  - name: revenue\n   columns: []\n" } }, 1, {
      message: /indent/,
      file: "models/schema.yml",
      line: 3,
    }));

  test("broken Jinja", () =>
    expectRefusal({ files: { "models/revenue.sql": "select 1\n{% iff true %}\n{% endif %}" } }, 1, {
      message: /iff/,
      file: "models/revenue.sql",
      line: 2,
    }));

  test.each([
    ["corrupt", () => published.slice(0, 500), /manifest\.json.*JSON/s],
    ["of an unknown version", () => published.replace("/manifest/v12.json", "/manifest/v99.json"), /v99/],
  ])("a manifest that is %s", async (_, content, message) => {
    afterTest(() => shop.bucket.put("manifest.json", published));
    await shop.bucket.put("manifest.json", content());
    await expectRefusal({}, 2, { message });
  });

  test("a wrong password", async () => {
    const url = shop.prod.url.replace(shop.prod.settings.password, "not-the-one");
    const { stdout, stderr } = await expectRefusal({ url }, 2, { message: /password/ });
    expect(stdout + stderr).not.toContain("not-the-one");
  });

  test("a bucket that does not exist", () =>
    expectRefusal({ state: "s3://no-such-bucket/prod" }, 2, { message: /no-such-bucket/ }));

  test("a store that hangs up", async () => {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    afterTest(() => void server.close());
    const env = { AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
    await expectRefusal({ env }, 2, { message: new RegExp(shop.bucket.url) });
  });
});
