import { join } from "node:path";
import { readWorkflowRun } from "../../src/github/run.ts";
import { tempDir, writeFiles } from "../support/files.ts";

export type GitHubEvent = { name: string; ref: string; payload: object; env?: Record<string, string> };

const repository = { full_name: "acme/analytics", default_branch: "main" };

export function pullRequest({
  action = "opened",
  merged = false,
  labels = [] as string[],
  branch = "add-tax",
  sha = "c0ffee1".padEnd(40, "0"),
  from = repository.full_name as string | null,
} = {}): GitHubEvent {
  const head = { ref: branch, sha, repo: from === null ? null : { full_name: from } };
  return {
    name: "pull_request",
    ref: merged ? "refs/heads/main" : "refs/pull/7/merge",
    payload: {
      action,
      number: 7,
      repository,
      pull_request: { number: 7, merged, head, labels: labels.map((name) => ({ name })) },
    },
    env: { GITHUB_HEAD_REF: branch },
  };
}

export function onRef(name: string, ref = "refs/heads/main", payload = {}): GitHubEvent {
  return { name, ref, payload: name === "schedule" ? { schedule: "17 3 * * *" } : { repository, ...payload } };
}

export const workflowRun = (env: Record<string, string>, token?: string) =>
  readWorkflowRun({ env, token, signal: new AbortController().signal, progress() {} });

/** The variables through which the runner describes an event. */
export function eventEnv({ name, ref, payload, env }: GitHubEvent) {
  const dir = tempDir();
  writeFiles(dir, { "event.json": JSON.stringify(payload) });
  return {
    GITHUB_ACTIONS: "true",
    GITHUB_ACTOR: "octocat",
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(dir, "event.json"),
    GITHUB_HEAD_REF: "",
    GITHUB_REF: ref,
    GITHUB_REPOSITORY: repository.full_name,
    GITHUB_SHA: "decade5".padEnd(40, "0"),
    ...env,
  };
}

/** A deploy in a repository whose pull requests have no labels. */
export const unlabelledRun = (env: Record<string, string>) => ({
  ...workflowRun(env),
  mergedWithLabel: async () => false,
});
