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
async function repositoryName(checkout) {
  const remote = checkout.host.github?.repository ?? await git(checkout, "remote", "get-url", "origin");
  return /([^/:@]+\/[^/]+?)(\.git)?\/?$/.exec(remote ?? "")?.[1]?.toLowerCase() ?? "";
}
async function refuseOtherRefs(command, github) {
  if (!github) return;
  const branch = await github.defaultBranch();
  if (github.ref === `refs/heads/${branch}`) return;
  throw new SetupError(`${command} runs only on the default branch, ${branch}, and this run is on ${github.ref}.`, {
    hint: `Merge first, then run the workflow from ${branch}.`
  });
}
async function git({ host, dir }, ...args) {
  return promisify(execFile)("git", args, { cwd: dir, env: host.env, timeout: 3e4 }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}

export {
  branchName,
  repositoryName,
  refuseOtherRefs,
  git
};
