import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createShopServers, fingerprint, shopFiles } from "../cli/shop.ts";
import { forward, listen } from "../state/fixtures.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub } from "../support/github.ts";
import { eventEnv, type GitHubEvent, onRef, pullRequest } from "./events.ts";
import { runAction } from "./runner.ts";

const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, "short-timeouts.cjs"))}`;

async function setUp() {
  const { db, bucket, prod } = await createShopServers();
  const github = await startGitHub();
  github.history.push(eventEnv(onRef("push")).GITHUB_SHA);
  const s3 = { method: "", outcome: 0 as number | "stall", refused: 0 };
  const proxy = await listen(async (request, response) => {
    if (request.method !== s3.method || !request.url?.includes("/manifest.json")) {
      const answer = await forward(request, bucket.env.AWS_ENDPOINT_URL);
      return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }
    s3.refused += 1;
    request.resume().on("end", () => {
      if (s3.outcome === "stall") response.writeHead(200, { "content-length": 100 }).write("{");
      else response.writeHead(s3.outcome).end("<Error><Code>Refused</Code></Error>");
    });
  });
  function job(event: GitHubEvent, edits = {}) {
    const workspace = tempDir();
    writeFiles(workspace, { ...shopFiles, ...edits });
    const inputs = { state: bucket.url, "database-url": prod.url, schema: "analytics" };
    return runAction(event, {
      github,
      workspace,
      inputs,
      env: { ...bucket.env, AWS_ENDPOINT_URL: proxy, NODE_OPTIONS },
    });
  }
  return { db, bucket, github, s3, job };
}

describe("S3", () => {
  test.each([
    [403, 1, /denied \(403\)/],
    [409, 3, /answered 409/],
    [500, 3, /answered 500/],
    ["stall", 3, /no answer/],
  ] as const)("giving %s stops a deploy, and the next one converges", async (outcome, attempts, cause) => {
    const { db, bucket, s3, job } = await setUp();
    async function expectError(method: string) {
      Object.assign(s3, { method, outcome, refused: 0 });
      const { code, report, log } = await job(onRef("push"));
      expect([code, report.published, s3.refused], log).toEqual([2, false, attempts]);
      expect(report.error?.message).toMatch(cause);
      expect((await bucket.keys()).filter((key) => key.endsWith(".json") && !key.startsWith("runs"))).toEqual([]);
    }
    await expectError("GET");
    expect(await db.value("select to_regnamespace('analytics')"), "it is no first run").toBeNull();
    await expectError("PUT");

    s3.method = "";
    const { report, log } = await job(onRef("push"));
    expect(report, log).toMatchObject({ status: "pass", published: true });
    expect((await fingerprint(db)).orders).toHaveLength(3);
  });
});

describe("GitHub", () => {
  test.each([
    [403, 1],
    [409, 3],
    [500, 3],
    ["stall", 3],
  ] as const)("giving %s costs the comment, never the verdict", async (outcome, attempts) => {
    const { github, job } = await setUp();
    github.fail("GET", /comments/, outcome);
    const { code, outputs, commands, summary } = await job(pullRequest(), { "models/bad.sql": "select nope" });
    expect([code, outputs.status]).toEqual([1, "fail"]);
    expect(summary).toContain("Check failed");
    expect(commands).toContainEqual(expect.stringMatching(/^::warning::Could not comment/));
    expect(github.requests).toHaveLength(attempts);
    expect(github.comments(7)).toEqual([]);
  });
});
