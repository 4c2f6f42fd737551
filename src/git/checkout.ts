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

/** Who runs this by hand. Undefined in CI. */
export function localUser({ host: { env, github } }: Checkout): string | undefined {
  if (github || !["", "0", "false"].includes(env.CI?.toLowerCase() ?? "")) return undefined;
  return env.USER || env.USERNAME || "local";
}

/** `owner/name`, so that a laptop and GitHub agree. Empty when there is no remote. */
export async function repositoryName(checkout: Checkout): Promise<string> {
  const remote = checkout.host.github?.repository ?? (await git(checkout, "remote", "get-url", "origin"));
  return /([^/:@]+\/[^/]+?)(\.git)?\/?$/.exec(remote ?? "")?.[1]?.toLowerCase() ?? "";
}

/** A manual run can be started from any branch or tag, and would deploy code that was never merged. */
export async function refuseOtherRefs(command: string, checkout: Checkout, named: string | undefined): Promise<void> {
  const { github } = checkout.host;
  const branch = named ?? (await github?.defaultBranch());
  if (branch === undefined) return;
  const ref = github?.ref ?? (await checkedOutRef(checkout, branch));
  if (ref === `refs/heads/${branch}`) return;
  const which = named === undefined ? "default" : "deploy";
  throw new SetupError(`${command} runs only on the ${which} branch, ${branch}, and this run is on ${ref}.`, {
    hint:
      github?.event === "schedule"
        ? `GitHub runs a schedule only on the default branch. Have it start a workflow on ${branch} with \`gh workflow run --ref\`.`
        : `Merge first, then run it from ${branch}.`,
  });
}

/** Many CI systems check out a commit and no branch. That counts as `branch` if it is its last one. */
async function checkedOutRef(checkout: Checkout, branch: string): Promise<string> {
  const attached = await git(checkout, "symbolic-ref", "HEAD");
  if (attached) return attached;
  const here = (await git(checkout, "for-each-ref", "--points-at=HEAD", "--format=%(refname)"))?.split("\n") ?? [];
  const ref = `refs/heads/${branch}`;
  return here.includes(ref) || here.includes(`refs/remotes/origin/${branch}`) ? ref : "no branch";
}

/** Undefined where git has no answer, as outside a repository. */
export async function git({ host, dir }: Checkout, ...args: string[]): Promise<string | undefined> {
  return promisify(execFile)("git", args, { cwd: dir, env: host.env, timeout: 30_000 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
