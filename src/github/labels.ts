import { conform, listOf, number, object, optional, text } from "../shape.ts";
import type { Octokit } from "./client.ts";

export const labelsShape = listOf(object({ name: optional(text) }));
const pullShape = object({ labels: labelsShape });
const closedPullsShape = listOf(
  object({ labels: labelsShape, merged_at: optional(text), merge_commit_sha: optional(text), updated_at: text }),
);
const refsShape = listOf(object({ ref: text, object: object({ sha: text }) }));
const dated = object({ committer: object({ date: optional(text) }) });
const comparisonShape = object({
  total_commits: number,
  merge_base_commit: object({ commit: dated }),
  commits: listOf(object({ sha: text, commit: dated })),
});

export type Repository = { readonly api: Octokit; readonly owner: string; readonly repo: string };

/** A commit's date comes from its author's clock. */
const clockSlackMs = 24 * 60 * 60 * 1000;
const pageSize = 100;

/** GitHub ignores the case of a label's name. */
export function includesLabel(labels: ReturnType<typeof labelsShape>, label: string): boolean {
  return labels.some(({ name }) => name?.toLowerCase() === label.toLowerCase());
}

export async function anyHasLabel(
  { api, ...repository }: Repository,
  pullRequests: Iterable<number>,
  label: string,
): Promise<boolean> {
  for (const number of pullRequests) {
    const { data } = await api.rest.pulls.get({ ...repository, pull_number: number });
    if (includesLabel(conform(pullShape, data).labels, label)) return true;
  }
  return false;
}

/** The pull request and the base branch that a merge queue's ref names. */
export function queueEntry(ref: string): { base: string; number: number } | undefined {
  const [, base, number] = /^refs\/heads\/gh-readonly-queue\/(.+)\/pr-(\d+)-\w+$/.exec(ref) ?? [];
  return base === undefined ? undefined : { base, number: Number(number) };
}

/** The pull requests whose entries in the queue of `base` are part of the commit `sha`. */
export async function queuedIn(repository: Repository, base: string, sha: string): Promise<number[]> {
  const { api, owner, repo } = repository;
  const { commits } = await commitsBetween(repository, base, sha);
  const { data } = await api.rest.git.listMatchingRefs({ owner, repo, ref: `heads/gh-readonly-queue/${base}/` });
  return conform(refsShape, data)
    .filter(({ object }) => commits.has(object.sha))
    .flatMap(({ ref }) => queueEntry(ref)?.number ?? []);
}

type Range = { readonly branch: string; readonly since: string | undefined; readonly sha: string };

/**
 * However a pull request was merged, `merge_commit_sha` is the commit that its base branch moved to. Matching two lists
 * takes a request for each hundred commits, where asking about each commit would use up the rate limit.
 */
export async function anyMergedWithLabel(repository: Repository, range: Range, label: string): Promise<boolean> {
  const { api, owner, repo } = repository;
  const { branch, since, sha } = range;
  if (since === sha) return false;
  const { commits, earliest } = await commitsBetween(repository, since ?? sha, sha);
  if (since === undefined) commits.add(sha);
  if (commits.size === 0) return false;

  const newestFirst = { state: "closed", base: branch, sort: "updated", direction: "desc" } as const;
  const pages = api.paginate.iterator(api.rest.pulls.list, { owner, repo, ...newestFirst, per_page: pageSize });
  for await (const page of pages) {
    const data = conform(closedPullsShape, page.data);
    const merged = data.filter((pull) => pull.merged_at && commits.has(pull.merge_commit_sha ?? ""));
    if (merged.some(({ labels }) => includesLabel(labels, label))) return true;
    // A merge is an update, so the rest were merged before any of these commits existed.
    if (data.some(({ updated_at }) => Date.parse(updated_at) < earliest - clockSlackMs)) break;
  }
  return false;
}

/** The commits that `head` has and `base` lacks, and the earliest date among them and their common ancestor. */
async function commitsBetween(
  { api, ...repository }: Repository,
  base: string,
  head: string,
): Promise<{ commits: Set<string>; earliest: number }> {
  const commits = new Set<string>();
  let earliest = Infinity;
  for (let page = 1; ; page++) {
    const query = { ...repository, basehead: `${base}...${head}`, per_page: pageSize, page };
    const data = conform(comparisonShape, (await api.rest.repos.compareCommitsWithBasehead(query)).data);
    for (const { sha } of data.commits) commits.add(sha);
    for (const { commit } of [data.merge_base_commit, ...data.commits]) {
      earliest = Math.min(earliest, Date.parse(commit.committer.date ?? "") || 0);
    }
    if (commits.size >= data.total_commits) return { commits, earliest };
    if (data.commits.length === 0) throw new Error(`it listed ${commits.size} of ${data.total_commits} commits`);
  }
}
