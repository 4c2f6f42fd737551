import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  SetupError
} from "./shared-errors.js";

// src/git/checkout.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
async function branchName(checkout) {
  const branch = checkout.host.github?.branch ?? await git(checkout, "symbolic-ref", "--short", "HEAD");
  if (branch) return branch;
  throw new SetupError("There is no branch to name the schema after.", {
    hint: "Give --branch, or check out a git branch."
  });
}
function localUser({ host: { env, github } }) {
  if (github || !["", "0", "false"].includes(env.CI?.toLowerCase() ?? "")) return void 0;
  return env.USER || env.USERNAME || "local";
}
async function repositoryName(checkout) {
  const remote = checkout.host.github?.repository ?? await git(checkout, "remote", "get-url", "origin");
  return /([^/:@]+\/[^/]+?)(\.git)?\/?$/.exec(remote ?? "")?.[1]?.toLowerCase() ?? "";
}
async function refuseOtherRefs(command, checkout, named) {
  const { github } = checkout.host;
  const branch = named ?? await github?.defaultBranch();
  if (branch === void 0) return;
  const ref = github?.ref ?? await checkedOutRef(checkout, branch);
  if (ref === `refs/heads/${branch}`) return;
  const which = named === void 0 ? "default" : "deploy";
  throw new SetupError(`${command} runs only on the ${which} branch, ${branch}, and this run is on ${ref}.`, {
    hint: github?.event === "schedule" ? `GitHub runs a schedule only on the default branch. Have it start a workflow on ${branch} with \`gh workflow run --ref\`.` : `Merge first, then run it from ${branch}.`
  });
}
async function checkedOutRef(checkout, branch) {
  const attached = await git(checkout, "symbolic-ref", "HEAD");
  if (attached) return attached;
  const here = (await git(checkout, "for-each-ref", "--points-at=HEAD", "--format=%(refname)"))?.split("\n") ?? [];
  const ref = `refs/heads/${branch}`;
  return here.includes(ref) || here.includes(`refs/remotes/origin/${branch}`) ? ref : "no branch";
}
async function git({ host, dir }, ...args) {
  return promisify(execFile)("git", args, { cwd: dir, env: host.env, timeout: 3e4 }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}

export {
  branchName,
  localUser,
  repositoryName,
  refuseOtherRefs,
  git
};
