import { readFileSync } from "node:fs";
import type { GitHubRun, Host } from "../commands/host.ts";
import { SetupError } from "../errors.ts";

/** GitHub warns that a payload can be empty, so every field is optional. */
type Payload = {
  readonly action?: string;
  readonly number?: number;
  readonly deleted?: boolean;
  readonly repository?: { readonly default_branch?: string };
  readonly pull_request?: {
    readonly number?: number;
    /** `repo` is null once a fork is deleted. */
    readonly head?: { readonly ref?: string; readonly sha?: string; readonly repo?: { full_name?: string } | null };
  };
};

type PullRequest = {
  readonly number: number | undefined;
  readonly headSha: string | undefined;
  readonly closed: boolean;
  readonly fromFork: boolean;
};

/** A run of a workflow, with the event that started it. */
export type WorkflowRun = GitHubRun & {
  readonly event: string;
  readonly pullRequest: PullRequest | undefined;
  /** A push that deletes a branch runs with the default branch as its ref. */
  readonly deletesBranch: boolean;
};

export function readWorkflowRun(env: Host["env"]): WorkflowRun {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REPOSITORY: repository = "", GITHUB_REF: ref = "" } = env;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const head = payload.pull_request?.head;
  const numberInRef = /^refs\/pull\/(\d+)\//.exec(ref)?.[1];
  const pullRequest = event.startsWith("pull_request")
    ? {
        number: payload.pull_request?.number ?? payload.number ?? (numberInRef ? Number(numberInRef) : undefined),
        headSha: head?.sha,
        closed: payload.action === "closed",
        fromFork: head?.repo === null || (head?.repo?.full_name ?? repository) !== repository,
      }
    : undefined;

  // Not from `ref`, which for a merged pull request is the base branch.
  const name = env.GITHUB_HEAD_REF || head?.ref || ref.replace(/^refs\/heads\//, "");
  return {
    event,
    repository,
    ref,
    sha: env.GITHUB_SHA ?? "",
    // No git branch has a colon in its name, and the number outlives a fork that is renamed or deleted.
    branch: pullRequest?.fromFork ? `pr-${pullRequest.number}:${name}` : name,
    pullRequest,
    deletesBranch: payload.deleted === true,
    async defaultBranch(): Promise<string> {
      // A schedule has no payload, but only ever runs on the default branch.
      const branch = payload.repository?.default_branch ?? (event === "schedule" ? name : undefined);
      if (branch !== undefined) return branch;
      throw new SetupError(`GitHub's '${event}' event does not say which branch is the default one.`, {
        hint: "Deploy from a push, schedule or workflow_dispatch event. In a container, mount GITHUB_EVENT_PATH.",
      });
    },
  };
}

function readPayload(path: string | undefined): Payload {
  if (!path) return {};
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? {};
  } catch (cause) {
    throw new SetupError(`Cannot read GitHub's event from ${path}: ${(cause as Error).message}`, {
      hint: "In a container, mount the file that GITHUB_EVENT_PATH names.",
      cause,
    });
  }
}
