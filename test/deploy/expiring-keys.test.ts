import { expect, test } from "vitest";
import { forward, listen } from "../state/fixtures.ts";
import { createBucket } from "../support/minio.ts";
import { createShop, table } from "../support/shop.ts";

/** A deployed shop with a change to publish. S3 refuses a request with whatever `refusal` gives for it. */
async function changedShop() {
  const [shop, bucket] = await Promise.all([createShop({ "models/t.sql": table("select 1 as id") }), createBucket()]);
  const s3 = { refusal: async (_method: string): Promise<[number, string] | false> => false };
  const endpoint = await listen(async (request, response) => {
    const refusal = await s3.refusal(request.method);
    if (refusal) {
      const body = `<Error><Code>${refusal[1]}</Code></Error>`;
      return request.resume().on("end", () => response.writeHead(refusal[0]).end(body));
    }
    const answer = await forward(request, bucket.env.AWS_ENDPOINT_URL);
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  });
  const publish = () =>
    shop.run("publish", { state: bucket.url }, { env: { ...bucket.env, AWS_ENDPOINT_URL: endpoint } });
  expect((await publish()).status).toBe("pass");
  shop.write({ "models/t.sql": table("select 2 as id") });
  return { shop, bucket, s3, publish, live: () => shop.db.value("select id from analytics.t") };
}

test("keys that expire while a deploy stages stop it before production changes", async () => {
  const { shop, s3, publish, live } = await changedShop();
  const hasStaged = () => shop.db.value("select count(*) > 1 from pg_class where relname = 't'");
  s3.refusal = async () => (await hasStaged()) && [400, "ExpiredToken"];
  const { error } = await publish();
  expect(error.message).toMatch(/credentials have expired\. This run has changed no model/);
  expect([await live(), await hasStaged()]).toEqual([1, false]);
});

test("so do keys that can only read", async () => {
  const { s3, publish, live } = await changedShop();
  s3.refusal = async (method) => method === "PUT" && [403, "AccessDenied"];
  expect((await publish()).error.message).toMatch(/access was denied.*changed no model/);
  expect(await live()).toBe(1);
});

test("keys that expire in the promotion leave a true message, and the next publish recovers", async () => {
  const { bucket, s3, publish, live } = await changedShop();
  s3.refusal = async () => (await live()) === 2 && [400, "ExpiredToken"];
  const { error } = await publish();
  expect(error.message).toMatch(/credentials have expired\. Production has this deploy.*Run publish again/);
  expect(await bucket.get("manifest.json")).toContain("select 1 as id");

  s3.refusal = async () => false;
  expect((await publish()).status).toBe("pass");
  expect(await bucket.get("manifest.json")).toContain("select 2 as id");
});
