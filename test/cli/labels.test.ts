import { describe, expect, test } from "vitest";
import { SetupError } from "../../src/errors.ts";
import { eventEnv, type GitHubEvent, onRef, pullRequest, workflowRun } from "../action/events.ts";
import { startGitHub, type TestGitHub } from "../support/github.ts";

const label = "full-refresh";
const labels = [label];
const runOf = (github: TestGitHub, event: GitHubEvent, sha = "head") =>
  workflowRun({ ...eventEnv(event), GITHUB_API_URL: github.url, GITHUB_SHA: sha }, github.token);

describe("a check", () => {
  test("reads the labels as they are now, not as the event had them", async () => {
    const github = await startGitHub();
    github.setPull({ number: 7, labels: ["bug"] });
    expect(await runOf(github, pullRequest({ labels })).hasLabel(label)).toBe(false);
    github.setPull({ number: 7, labels: ["Full-Refresh"] });
    expect(await runOf(github, pullRequest()).hasLabel(label)).toBe(true);
  });

  test("falls back on the event when refused, without asking again", async () => {
    const github = await startGitHub();
    github.fail("GET", /pulls/, 403);
    expect(await runOf(github, pullRequest({ labels })).hasLabel(label)).toBe(true);
    expect(await runOf(github, pullRequest()).hasLabel(label)).toBe(false);
    expect(github.requests).toHaveLength(2);
  });

  test("in a merge queue counts the entries ahead of it, not those behind", async () => {
    const github = await startGitHub();
    const entry = (number: number) => `gh-readonly-queue/main/pr-${number}-abc123`;
    github.history.push("c0", "c1", "c2", "c3");
    github.branches.set("main", "c0");
    for (const number of [1, 2, 3]) {
      github.branches.set(entry(number), `c${number}`);
      github.setPull({ number, labels: number === 2 ? labels : [] });
    }
    const approved = (n: number) =>
      runOf(github, onRef("merge_group", `refs/heads/${entry(n)}`), `c${n}`).hasLabel(label);
    expect(await Promise.all([1, 2, 3].map(approved))).toEqual([false, true, true]);
  });
});

describe("a deploy of c2", () => {
  const start = async () => {
    const github = await startGitHub();
    github.history.push("c0", "c1", "c2", "c3");
    return { github, run: runOf(github, onRef("push"), "c2") };
  };

  test.each([
    ["merged earlier", { sha: "c1" }, "c0", true],
    ["merged as this commit", { sha: "c2" }, "c0", true],
    ["published already", { sha: "c0" }, "c0", false],
    ["merged later", { sha: "c3" }, "c0", false],
    ["closed unmerged", { sha: "c1", merged: false }, "c0", false],
    ["merged into another branch", { sha: "c1", base: "feature" }, "c0", false],
    ["merged as this commit, with none published", { sha: "c2" }, undefined, true],
    ["merged earlier, with no commit published", { sha: "c1" }, undefined, false],
  ])("and a labelled pull request %s", async (_, pull, since, expected) => {
    const { github, run } = await start();
    github.setPull({ number: 1, labels, merged: true, ...pull });
    expect(await run.mergedWithLabel(label, since)).toBe(expected);
  });

  test("from a staging branch counts the pull requests merged into that branch", async () => {
    const { github } = await start();
    github.setPull({ number: 1, labels, merged: true, sha: "c1", base: "staging" });
    expect(await runOf(github, onRef("push", "refs/heads/staging"), "c2").mergedWithLabel(label, "c0")).toBe(true);
  });

  test("goes by its own commit if GitHub lacks the published one", async () => {
    const { github, run } = await start();
    github.setPull({ number: 1, labels, merged: true, sha: "c1" });
    expect(await run.mergedWithLabel(label, "gone")).toBe(false);
    github.setPull({ number: 2, labels, merged: true, sha: run.sha });
    expect(await run.mergedWithLabel(label, "gone")).toBe(true);
  });

  test("gets past a transient failure, and never guesses", async () => {
    const { github, run } = await start();
    github.setPull({ number: 1, labels, merged: true, sha: "c1" });
    github.fail("GET", /pulls/, 502, 1);
    expect(await run.mergedWithLabel(label, "c0")).toBe(true);
    github.fail("GET", /compare/, 404, 2);
    await expect(run.mergedWithLabel(label, "c0")).rejects.toThrow(/since c0 has the label .*404/);
    github.fail("GET", /pulls/, 403);
    await expect(run.mergedWithLabel(label, "c0")).rejects.toThrow(SetupError);
    await expect(workflowRun(eventEnv(onRef("push"))).mergedWithLabel(label, "c0")).rejects.toThrow("no token");
  });
});

test("450 merges take a request for each hundred, and older pull requests are not read", async () => {
  const github = await startGitHub();
  for (let number = 0; number <= 450; number++) {
    github.history.push(`c${number}`);
    github.setPull({ number, labels: number === 440 ? labels : [], merged: true, sha: `c${number}` });
  }
  for (let number = 1000; number < 2000; number++) github.setPull({ number, labels, updated: "2020-01-01T00:00:00Z" });
  const run = runOf(github, onRef("push"), "c450");
  expect(await run.mergedWithLabel("absent", "c0")).toBe(false);
  expect(github.requests).toHaveLength(10);
  expect(await run.mergedWithLabel(label, "c0")).toBe(true);
});
