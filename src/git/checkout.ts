// What a command knows of the code that it runs on: from GitHub where there is a run, else from git.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { SetupError } from "../errors.ts";
import type { Host } from "../runtime/host.ts";

/** A project's folder, and the process that looks at it. */
export type Checkout = { readonly dir: string; readonly host: Pick<Host, "env" | "github"> };

export async function branchName(checkout: Checkout): Promise<string> {
  const branch = checkout.host.github?.branch ?? (await git(checkout, "symbolic-ref", "--short", "HEAD"));
  if (branch) return branch;
  throw new SetupError("There is no branch to name the schema after.", {
    hint: "Give --branch, or check out a git branch.",
  });
}

/** `owner/name`, so that a laptop and GitHub agree. Empty when there is no remote. */
export async function repositoryName(checkout: Checkout): Promise<string> {
  const remote = checkout.host.github?.repository ?? (await git(checkout, "remote", "get-url", "origin"));
  return /([^/:@]+\/[^/]+?)(\.git)?\/?$/.exec(remote ?? "")?.[1]?.toLowerCase() ?? "";
}

/** A manual run can be started from any branch or tag, and would deploy code that was never merged. */
export async function refuseOtherRefs(command: string, github: Host["github"]): Promise<void> {
  if (!github) return;
  const branch = await github.defaultBranch();
  if (github.ref === `refs/heads/${branch}`) return;
  throw new SetupError(`${command} runs only on the default branch, ${branch}, and this run is on ${github.ref}.`, {
    hint: `Merge first, then run the workflow from ${branch}.`,
  });
}

/** Undefined where git has no answer, as outside a repository. */
export async function git({ host, dir }: Checkout, ...args: string[]): Promise<string | undefined> {
  return promisify(execFile)("git", args, { cwd: dir, env: host.env, timeout: 30_000 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
