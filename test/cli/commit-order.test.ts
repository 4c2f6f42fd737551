import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { currentCommit, lacksCommit, refuseOlderCommit } from "../../src/git/commit-order.ts";
import type { Commit } from "../../src/postgres/marks.ts";
import { eventEnv, onRef, workflowRun } from "../action/events.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { startGitHub, type TestGitHub } from "../support/github.ts";
import { createShop } from "../support/shop.ts";

const env = { PATH: process.env.PATH };
const git = (cwd: string, args: string[], day = 1) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    env: { ...env, GIT_COMMITTER_DATE: `2024-03-0${day}T09:00:00Z` },
    stdio: "pipe",
  })
    .toString()
    .trim();

function commit(dir: string, day: number): Commit {
  git(dir, ["commit", "--allow-empty", "-m", `day ${day}`], day);
  return { sha: git(dir, ["rev-parse", "HEAD"]), time: `2024-03-0${day}T09:00:00Z` };
}

function repository() {
  const dir = tempDir();
  git(dir, ["init"]);
  return dir;
}

const runAt = (github: TestGitHub, sha: string) =>
  workflowRun({ ...eventEnv(onRef("push")), GITHUB_API_URL: github.url, GITHUB_SHA: sha }, github.token);

/** What a deploy and a check of the code in `dir` make of the published commit. */
async function verdict(dir: string, published: Commit, github?) {
  const checkout = { host: { env, github }, dir };
  const isBehind = await lacksCommit(checkout, published);
  const deploy = await refuseOlderCommit(checkout, await currentCommit(checkout), published).then(
    () => "deploys",
    ({ message }) => (/is older than/.test(message) ? "refused" : message),
  );
  return isBehind ? `${deploy}, noted` : deploy;
}

test("git's ancestry decides, whatever the dates say", async () => {
  const dir = repository();
  const [first, second] = [commit(dir, 5), commit(dir, 2)];
  expect([await verdict(dir, first), await verdict(dir, second), await verdict(dir, {})]).toEqual(
    Array(3).fill("deploys"),
  );
  git(dir, ["checkout", first.sha]);
  expect(await verdict(dir, second)).toBe("refused, noted");
  commit(dir, 1);
  expect(await verdict(dir, second)).toBe("deploys, noted");
  expect(await verdict(dir, { sha: "f".repeat(40) })).toBe("deploys, noted");
});

test("in a shallow clone the dates decide", async () => {
  const [origin, dir] = [repository(), tempDir()];
  const [first] = [commit(origin, 1), commit(origin, 2)];
  git(dir, ["clone", "--depth=1", `file://${origin}`, "."]);
  expect(await verdict(dir, first)).toBe("deploys");
  expect(await verdict(dir, commit(origin, 3))).toBe("refused, noted");
});

test("in a workflow GitHub decides", async () => {
  const github = await startGitHub();
  github.history.push("c0", "c1", "c2");
  const verdicts = github.history.map((sha) => verdict(tempDir(), { sha }, runAt(github, "c1")));
  expect(await Promise.all(verdicts)).toEqual(["deploys", "deploys", "refused, noted"]);
});

test.each([403, 409, 500])("an old commit is still refused when GitHub answers %s", async (status) => {
  const github = await startGitHub();
  github.fail("GET", /compare/, status);
  const dir = repository();
  const { sha } = commit(dir, 1);
  const published = { sha: "f".repeat(40), time: "2024-03-02T09:00:00Z" };
  expect(await verdict(dir, published, runAt(github, sha))).toBe("refused, noted");
});

test("publish --artifacts records its commit, carries leftovers over, and refuses an older one", async () => {
  const shop = await createShop({ "models/one.sql": "select 1 as id" });
  const publish = () => shop.run("publish", { artifacts: join(shop.dir, "target") }, { env });
  git(shop.dir, ["init"]);
  const first = commit(shop.dir, 1);
  await shop.must("parse");
  await publish();
  const state = shop.published();
  const left_behind = [{ node: "model.shop.gone", schema: "analytics", name: "gone", oid: "16400" }];
  writeFiles(shop.state, { "manifest.json": JSON.stringify({ ...state, slim_ci: { ...state.slim_ci, left_behind } }) });

  const second = commit(shop.dir, 2);
  await publish();
  const { slim_ci } = shop.published();
  expect(slim_ci).toMatchObject({ commit: second.sha, left_behind, sequence: 2 });
  expect(Date.parse(slim_ci.commit_time)).toBe(Date.parse(second.time));

  git(shop.dir, ["checkout", first.sha]);
  expect(await publish()).toMatchObject({ status: "error", error: { message: expect.stringContaining("is older") } });
  expect(shop.published().slim_ci).toEqual(slim_ci);
});
