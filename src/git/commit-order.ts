// Where the code at hand stands against the commit that production was last built from.

import type { Run } from "../commands/context.ts";
import { SetupError } from "../errors.ts";
import type { Ancestry } from "../runtime/host.ts";
import { type Checkout, git } from "./checkout.ts";

/** `time` is the committer's, in ISO 8601. */
export type Commit = { readonly sha?: string | undefined; readonly time?: string | undefined };

export async function currentCommit(run: Run, checkout: Checkout): Promise<Commit> {
  const sha = run.host.github?.sha || (await git(run, checkout, "rev-parse", "--verify", "HEAD"));
  if (!sha) return {};
  const time = await git(run, checkout, "log", "-1", "--no-show-signature", "--format=%cI", "--end-of-options", sha);
  return { sha, time };
}

/** A re-run of an old job would put old code over new. A history that diverged, as after a force push, may go on. */
export async function refuseOlderCommit(run: Run, checkout: Checkout, ours: Commit, published: Commit): Promise<void> {
  const known = await ancestry(run, checkout, ours, published);
  if (known ? known !== "behind" : !isEarlier(ours, published)) return;
  const evidence = known ? "" : " by its date, as neither GitHub nor git could compare the two";
  throw new SetupError(
    `Commit ${short(ours)} is older than the published commit ${short(published)}${evidence}. Nothing was changed.`,
    { hint: "Publish the latest commit. To go back to older code, commit a revert and publish that." },
  );
}

export async function noteIfBehind(run: Run, checkout: Checkout, published: Commit): Promise<void> {
  if (!published.sha) return;
  const ours = await currentCommit(run, checkout);
  const known = await ancestry(run, checkout, ours, published);
  const lacksIt = known
    ? known === "behind" || known === "diverged"
    : isEarlier(ours, published) || (await isAbsent(run, checkout, published.sha));
  if (!lacksIt) return;
  run.draft.notes.push({
    kind: "warning",
    message: `This code is behind production: it does not contain the published commit ${short(published)}, so the selection shows production's newer changes as undone. Merge the default branch into this one, or rebase it.`,
  });
}

async function ancestry(run: Run, checkout: Checkout, ours: Commit, published: Commit): Promise<Ancestry | undefined> {
  if (!ours.sha || !published.sha) return undefined;
  if (ours.sha === published.sha) return "identical";
  const answer = await run.host.github?.compare(published.sha, ours.sha);
  if (answer) return answer;
  const base = await git(run, checkout, "merge-base", "--end-of-options", ours.sha, published.sha);
  if (base === ours.sha) return "behind";
  if (base === published.sha) return "ahead";
  return base && (await hasWholeHistory(run, checkout)) ? "diverged" : undefined;
}

/** A clone that has never seen a commit cannot contain it, but only if none of its history is cut off. */
async function isAbsent(run: Run, checkout: Checkout, sha: string): Promise<boolean> {
  if (!(await hasWholeHistory(run, checkout))) return false;
  return (await git(run, checkout, "cat-file", "-t", "--end-of-options", sha)) === undefined;
}

async function hasWholeHistory(run: Run, checkout: Checkout): Promise<boolean> {
  return (await git(run, checkout, "rev-parse", "--is-shallow-repository")) === "false";
}

function isEarlier(ours: Commit, published: Commit): boolean {
  return Date.parse(ours.time ?? "") < Date.parse(published.time ?? "");
}

function short({ sha = "" }: Commit): string {
  return sha.slice(0, 7);
}
