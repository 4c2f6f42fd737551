import { describe, expect, test } from "vitest";
import { chooseTask } from "../../src/action/task.ts";
import { repr } from "../../src/jinja/index.ts";
import { parseCliVars } from "../../src/project/vars.ts";
import { eventEnv, type GitHubEvent, onRef, pullRequest, workflowRun } from "./events.ts";

function choose(event: GitHubEvent, inputs: Record<string, string> = {}, extraEnv = {}) {
  const env = { ...eventEnv(event), ...extraEnv };
  return chooseTask(workflowRun(env), (name) => inputs[name], env);
}

const branchOf = (event: GitHubEvent) => workflowRun(eventEnv(event)).branch;

describe("the command", () => {
  test.each([
    ["check", pullRequest()],
    ["check", pullRequest({ action: "labeled" })],
    ["check", { ...pullRequest(), payload: {} }],
    ["check", onRef("merge_group", "refs/heads/gh-readonly-queue/main/pr-7-abc")],
    ["cleanup", pullRequest({ action: "closed" })],
    ["cleanup", pullRequest({ action: "closed", merged: true })],
    ["publish", onRef("push")],
    ["publish", onRef("schedule")],
    ["refresh", onRef("workflow_dispatch")],
  ])("%s follows from event %#", async (command, event) => {
    expect((await choose(event)).command).toBe(command);
  });

  test.each([
    [
      onRef("push", "refs/heads/add-tax"),
      {},
      "default branch, main, is published, and this one is to refs/heads/add-tax",
    ],
    [onRef("push", "refs/tags/main"), {}, "is to refs/tags/main"],
    [onRef("push", "refs/heads/main", { deleted: true }), {}, "deletes a branch"],
    [{ ...onRef("push"), payload: {} }, {}, "does not say which branch is the default"],
    [onRef("release"), {}, "No command goes with the event 'release'"],
    [{ ...pullRequest(), name: "pull_request_target" }, { command: "check" }, "does not run on pull_request_target"],
    [pullRequest(), { command: "deploy" }, "must be one of check, publish"],
    [pullRequest(), { command: "pull" }, "not 'pull'"],
    [pullRequest(), { command: "init" }, "not 'init'"],
  ])("event %# is refused", async (event, inputs, message) => {
    await expect(choose(event, inputs)).rejects.toThrow(message);
  });

  test("is publish for a push to the deploy branch, and to no other", async () => {
    const inputs = { "deploy-branch": "staging" };
    expect((await choose(onRef("push", "refs/heads/staging"), inputs)).command).toBe("publish");
    await expect(choose(onRef("push"), inputs)).rejects.toThrow("deploy branch, staging, is published");
  });

  test("can be named", async () => {
    expect(await choose(onRef("push", "refs/heads/add-tax"), { command: "check" })).toMatchObject({ command: "check" });
    expect(await choose(onRef("schedule"), { command: "publish" })).not.toHaveProperty("sweep");
  });
});

describe("a manual run", () => {
  const manual = (inputs: Record<string, string>) => choose(onRef("workflow_dispatch"), { select: "a", ...inputs });

  test.each([
    ["{rate: 2.0, start: 1}", "{start: 2024-01-01}"],
    ["rate: 2.0 # always\nstart:\n  - 1", "start: 2024-01-01"],
  ])("lays a backfill's vars over the workflow's own: %s", async (vars, oneOff) => {
    const { options } = await manual({ command: "backfill", vars, "backfill-vars": oneOff });
    expect(repr(parseCliVars(options.vars))).toBe(repr(parseCliVars("{start: 2024-01-01, rate: 2.0}")));
  });

  test.each(["event-time-start", "event-time-end", "backfill-vars"])("does not refresh if given %s", async (name) => {
    await expect(manual({ [name]: "x" })).rejects.toThrow("is for a backfill");
    await expect(manual({ command: "refresh", [name]: "x" })).rejects.toThrow("is for a backfill");
    await expect(manual({ command: "restate", [name]: "x" })).rejects.toThrow("is for a backfill");
  });

  test("takes since only for a restate", async () => {
    const since = "2024-01-01";
    expect((await manual({ command: "restate", since })).options.since).toBe(since);
    for (const command of ["refresh", "backfill"])
      await expect(manual({ command, since })).rejects.toThrow("is for a restate");
  });
});

describe("a cleanup", () => {
  test("on a schedule goes by age, not by branch", async () => {
    const { sweep } = await choose(onRef("schedule"), { branch: "main" });
    expect(sweep).toMatchObject({ olderThan: 14 * 86_400, branch: undefined });
    expect((await choose(onRef("schedule"), { command: "cleanup" })).options.olderThan).toBe(14 * 86_400);
  });

  test("of a closed pull request goes by branch, though the step also serves a schedule", async () => {
    const { options } = await choose(pullRequest({ action: "closed", merged: true }), { "older-than": "3d" });
    expect(options).toMatchObject({ branch: "add-tax", olderThan: undefined });
  });
});

describe("the branch", () => {
  test.each(["acme/analytics", "stranger/analytics"])("from %s stays the same until the end", (from) => {
    const ends = [pullRequest({ from, action: "closed" }), pullRequest({ from, action: "closed", merged: true })];
    expect(ends.map(branchOf)).toEqual(Array(2).fill(branchOf(pullRequest({ from }))));
  });

  test("of a fork is never ours, and survives the fork's deletion", () => {
    expect(branchOf(pullRequest())).toBe("add-tax");
    expect(branchOf(pullRequest({ from: "stranger/analytics" }))).toBe("pr-7:add-tax");
    expect(branchOf(pullRequest({ from: null, action: "closed" }))).toBe("pr-7:add-tax");
  });
});

test("only an outsider's run that has no password goes without secrets", async () => {
  const fork = pullRequest({ from: "stranger/analytics" });
  const dependabot = { GITHUB_ACTOR: "dependabot[bot]" };
  const tasks = await Promise.all([
    choose(fork, { command: "check" }),
    choose(fork, { "database-url": "postgres://ci:@db/shop" }, { DBT_ENV_SECRET_PASSWORD: "" }),
    choose(pullRequest(), {}, dependabot),
    choose(pullRequest(), {}, { ...dependabot, DBT_ENV_SECRET_PASSWORD: "hunter2" }),
    choose(fork, { "database-url": "postgres://ci:hunter2@db/shop" }),
    choose(pullRequest()),
  ]);
  expect(tasks.map((task) => task.withoutSecrets ?? "-")).toEqual(["a fork", "a fork", "Dependabot", "-", "-", "-"]);
});
