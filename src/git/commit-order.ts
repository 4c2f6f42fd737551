// Where the code at hand stands against the commit that production was last built from.

import { SetupError } from "../errors.ts";
import type { Commit } from "../postgres/marks.ts";
import type { Ancestry } from "../runtime/host.ts";
import { type Checkout, git } from "./checkout.ts";

/** Production has later code than the run that is refused with this. */
export class OlderCommit extends SetupError {}

export async function currentCommit(checkout: Checkout): Promise<Commit> {
  const sha = checkout.host.github?.sha || (await git(checkout, "rev-parse", "--verify", "HEAD"));
  if (!sha) return {};
  const time = await git(checkout, "log", "-1", "--no-show-signature", "--format=%cI", "--end-of-options", sha);
  return { sha, time };
}

/**
 * A re-run of an old job would put old code over new. A history that diverged, as after a force push, may go on.
 * False if nothing shows which of the two is older.
 */
export async function refuseOlderCommit(checkout: Checkout, ours: Commit, published: Commit): Promise<boolean> {
  const known = await ancestry(checkout, ours, published);
  if (!isBehind(known, ours, published)) return known !== undefined || !published.sha || isEarlier(published, ours);
  const evidence = known ? "" : " by its date, as neither GitHub nor git could compare the two";
  throw new OlderCommit(
    `Commit ${short(ours)} is older than the published commit ${short(published)}${evidence}. Nothing was changed.`,
    { hint: "Publish the latest commit. To go back to older code, commit a revert and publish that." },
  );
}

export async function isOlder(checkout: Checkout, ours: Commit, other: Commit): Promise<boolean> {
  return isBehind(await ancestry(checkout, ours, other), ours, other);
}

function isBehind(known: Ancestry | undefined, ours: Commit, other: Commit): boolean {
  return known ? known === "behind" : isEarlier(ours, other);
}

export async function lacksCommit(checkout: Checkout, published: Commit): Promise<boolean> {
  if (!published.sha) return false;
  const ours = await currentCommit(checkout);
  const known = await ancestry(checkout, ours, published);
  return known
    ? known === "behind" || known === "diverged"
    : isEarlier(ours, published) || (await isAbsent(checkout, published.sha));
}

async function ancestry(checkout: Checkout, ours: Commit, published: Commit): Promise<Ancestry | undefined> {
  if (!ours.sha || !published.sha) return undefined;
  if (ours.sha === published.sha) return "identical";
  const answer = await checkout.host.github?.compare(published.sha, ours.sha);
  if (answer) return answer;
  const base = await git(checkout, "merge-base", "--end-of-options", ours.sha, published.sha);
  if (base === ours.sha) return "behind";
  if (base === published.sha) return "ahead";
  return base && (await hasWholeHistory(checkout)) ? "diverged" : undefined;
}

/** A clone that has never seen a commit cannot contain it, but only if none of its history is cut off. */
async function isAbsent(checkout: Checkout, sha: string): Promise<boolean> {
  if (!(await hasWholeHistory(checkout))) return false;
  return (await git(checkout, "cat-file", "-t", "--end-of-options", sha)) === undefined;
}

async function hasWholeHistory(checkout: Checkout): Promise<boolean> {
  return (await git(checkout, "rev-parse", "--is-shallow-repository")) === "false";
}

function isEarlier(ours: Commit, published: Commit): boolean {
  return Date.parse(ours.time ?? "") < Date.parse(published.time ?? "");
}

function short({ sha = "" }: Commit): string {
  return sha.slice(0, 7);
}
