import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  git
} from "./shared-git-checkout.js";
import {
  SetupError
} from "./shared-errors.js";

// src/git/commit-order.ts
var OlderCommit = class extends SetupError {
};
async function currentCommit(checkout) {
  const sha = checkout.host.github?.sha || await git(checkout, "rev-parse", "--verify", "HEAD");
  if (!sha) return {};
  const time = await git(checkout, "log", "-1", "--no-show-signature", "--format=%cI", "--end-of-options", sha);
  return { sha, time };
}
async function refuseOlderCommit(checkout, ours, published) {
  const known = await ancestry(checkout, ours, published);
  if (!isBehind(known, ours, published)) return known !== void 0 || !published.sha || isEarlier(published, ours);
  const evidence = known ? "" : " by its date, as neither GitHub nor git could compare the two";
  throw new OlderCommit(
    `Commit ${short(ours)} is older than the published commit ${short(published)}${evidence}. Nothing was changed.`,
    { hint: "Publish the latest commit. To go back to older code, commit a revert and publish that." }
  );
}
async function isOlder(checkout, ours, other) {
  return isBehind(await ancestry(checkout, ours, other), ours, other);
}
function isBehind(known, ours, other) {
  return known ? known === "behind" : isEarlier(ours, other);
}
async function lacksCommit(checkout, published) {
  if (!published.sha) return false;
  const ours = await currentCommit(checkout);
  const known = await ancestry(checkout, ours, published);
  return known ? known === "behind" || known === "diverged" : isEarlier(ours, published) || await isAbsent(checkout, published.sha);
}
async function ancestry(checkout, ours, published) {
  if (!ours.sha || !published.sha) return void 0;
  if (ours.sha === published.sha) return "identical";
  const answer = await checkout.host.github?.compare(published.sha, ours.sha);
  if (answer) return answer;
  const base = await git(checkout, "merge-base", "--end-of-options", ours.sha, published.sha);
  if (base === ours.sha) return "behind";
  if (base === published.sha) return "ahead";
  return base && await hasWholeHistory(checkout) ? "diverged" : void 0;
}
async function isAbsent(checkout, sha) {
  if (!await hasWholeHistory(checkout)) return false;
  return await git(checkout, "cat-file", "-t", "--end-of-options", sha) === void 0;
}
async function hasWholeHistory(checkout) {
  return await git(checkout, "rev-parse", "--is-shallow-repository") === "false";
}
function isEarlier(ours, published) {
  return Date.parse(ours.time ?? "") < Date.parse(published.time ?? "");
}
function short({ sha = "" }) {
  return sha.slice(0, 7);
}

export {
  OlderCommit,
  currentCommit,
  refuseOlderCommit,
  isOlder,
  lacksCommit
};
