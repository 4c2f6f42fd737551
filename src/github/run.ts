import { readFileSync } from "node:fs";
import { SetupError } from "../errors.ts";
import type { Ancestry, GitHubRun } from "../runtime/host.ts";
import { boolean, conform, number, object, optional, text } from "../shape.ts";
import { filesChangedBy } from "./changed-files.ts";
import { type ApiAccess, openApi } from "./client.ts";
import {
  anyHasLabel,
  anyMergedWithLabel,
  includesLabel,
  labelsShape,
  queuedIn,
  queueEntry,
  type Repository,
} from "./labels.ts";

/** GitHub warns that a payload can be empty, so every field is optional. */
const payloadShape = object({
  action: optional(text),
  number: optional(number),
  deleted: optional(boolean),
  repository: object({ default_branch: optional(text) }),
  pull_request: object({
    number: optional(number),
    state: optional(text),
    labels: labelsShape,
    // `repo` is null once a fork is deleted.
    head: object({ ref: optional(text), sha: optional(text), repo: optional(object({ full_name: optional(text) })) }),
  }),
});

type PullRequest = {
  readonly number: number | undefined;
  readonly headSha: string | undefined;
  readonly closed: boolean;
  readonly fromFork: boolean;
};

/** A run of a workflow, with the event that started it. */
export type WorkflowRun = GitHubRun & {
  readonly pullRequest: PullRequest | undefined;
  /** A push that deletes a branch runs with the default branch as its ref. */
  readonly deletesBranch: boolean;
  /** What the pull request changes, from the repository's root. Throws unless the list is whole. */
  changedFiles(): Promise<string[]>;
};

const ancestries: readonly Ancestry[] = ["identical", "ahead", "behind", "diverged"];

const accessHint =
  "The job needs `contents: read` and `pull-requests: read`, and the CLI needs the token in GITHUB_TOKEN.";

export function readWorkflowRun(access: ApiAccess): WorkflowRun {
  const { env, signal, progress } = access;
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REPOSITORY: repository = "", GITHUB_REF: ref = "" } = env;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const { head } = payload.pull_request;
  const numberInRef = /^refs\/pull\/(\d+)\//.exec(ref)?.[1];
  const pullRequest = event.startsWith("pull_request")
    ? {
        number: payload.pull_request.number ?? payload.number ?? (numberInRef ? Number(numberInRef) : undefined),
        headSha: head.sha ?? undefined,
        // A label can be added after the close, and must not build the schema again.
        closed: payload.action === "closed" || payload.pull_request.state === "closed",
        fromFork: head.repo === null || (head.repo?.full_name ?? repository) !== repository,
      }
    : undefined;

  // Not from `ref`, which for a merged pull request is the base branch.
  const name = env.GITHUB_HEAD_REF || head.ref || ref.replace(/^refs\/heads\//, "");
  const sha = env.GITHUB_SHA ?? "";
  const [owner = "", repo = ""] = repository.split("/");
  const open = async (): Promise<Repository> => ({ api: await openApi(access), owner, repo });
  return {
    event,
    repository,
    ref,
    sha,
    // No git branch has a colon in its name, and the number outlives a fork that is renamed or deleted.
    branch: pullRequest?.fromFork ? `pr-${pullRequest.number}:${name}` : name,
    pullRequest,
    deletesBranch: payload.deleted === true,
    async defaultBranch(): Promise<string> {
      // A schedule has no payload, but only ever runs on the default branch.
      const branch = payload.repository.default_branch ?? (event === "schedule" ? name : undefined);
      if (branch !== undefined) return branch;
      throw new SetupError(`GitHub's '${event}' event does not say which branch is the default one.`, {
        hint: "Deploy from a push, schedule or workflow_dispatch event. In a container, mount GITHUB_EVENT_PATH.",
      });
    },
    async changedFiles(): Promise<string[]> {
      try {
        if (pullRequest?.number === undefined) throw new Error("the event names no pull request");
        return await filesChangedBy(await open(), pullRequest.number);
      } catch (cause) {
        throw new SetupError(`Cannot read its files from GitHub (${(cause as Error).message}). ${accessHint}`, {
          cause,
        });
      }
    },
    async hasLabel(label): Promise<boolean> {
      const queued = queueEntry(ref);
      const number = pullRequest?.number ?? queued?.number;
      if (number === undefined) return false;
      try {
        // Not the payload: a re-run gets that of the first run.
        const github = await open();
        if (await anyHasLabel(github, [number], label)) return true;
        const group = queued ? await queuedIn(github, queued.base, sha) : [];
        return await anyHasLabel(
          github,
          group.filter((other) => other !== number),
          label,
        );
      } catch (error) {
        signal.throwIfAborted();
        const message = `Cannot read labels from GitHub (${(error as Error).message}), so only those in the event count. ${accessHint}`;
        progress({ kind: "log", message });
        return includesLabel(payload.pull_request.labels, label);
      }
    },
    async mergedWithLabel(label, since): Promise<boolean> {
      try {
        // A deploy runs only on the branch that its pull requests were merged into.
        const github = await open();
        const ask = (from: string | undefined): Promise<boolean> =>
          anyMergedWithLabel(github, { branch: name, since: from, sha }, label);
        return await ask(since).catch((error) => {
          if (since === undefined || error.status !== 404) throw error;
          // Such as one that was deployed from a laptop and never pushed. To stop would stop every later deploy too.
          const message = `GitHub lacks the published commit ${since.slice(0, 7)}, so only the latest merge's labels count.`;
          progress({ kind: "log", message });
          return ask(undefined);
        });
      } catch (cause) {
        signal.throwIfAborted();
        const which =
          since === undefined ? "the merged pull request" : `a pull request merged since ${since.slice(0, 7)}`;
        throw new SetupError(
          `Cannot ask GitHub whether ${which} has the label '${label}': ${(cause as Error).message}`,
          {
            hint: `${accessHint} If it has those, run it again.`,
            cause,
          },
        );
      }
    },
    async compare(base, head): Promise<Ancestry | undefined> {
      try {
        const query = { owner, repo, basehead: `${base}...${head}`, per_page: 1 };
        const { data } = await (await openApi(access)).rest.repos.compareCommitsWithBasehead(query);
        return ancestries.find((known) => known === data.status);
      } catch (error) {
        signal.throwIfAborted();
        const message = `Cannot ask GitHub which commit is newer (${(error as Error).message}), so git or their dates decide. ${accessHint}`;
        progress({ kind: "log", message });
        return undefined;
      }
    },
  };
}

function readPayload(path: string | undefined): ReturnType<typeof payloadShape> {
  try {
    return conform(payloadShape, path ? JSON.parse(readFileSync(path, "utf8")) : {});
  } catch (cause) {
    throw new SetupError(`Cannot read GitHub's event from ${path}: ${(cause as Error).message}`, {
      hint: "In a container, mount the file that GITHUB_EVENT_PATH names.",
      cause,
    });
  }
}
