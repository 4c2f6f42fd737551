import { type Checkout, git } from "../../git/checkout.ts";
import { shortHash } from "../../postgres/names.ts";
import { pathInside } from "../path-inside.ts";

export type Repository = {
  readonly root: string;
  /** From the root to the project, with `/`. Empty for a project at the root. */
  readonly folder: string;
  /** Sets this project's files, jobs and settings apart from another's. Empty for a project at the root. */
  readonly slug: string;
  readonly defaultBranch: string;
  /** `Owner/name`, in the case that the remote has: a trust policy minds it. */
  readonly name: string | undefined;
};

export async function findRepository(checkout: Checkout, cwd: string): Promise<Repository> {
  const ask = (...args: string[]): Promise<string | undefined> => git(checkout, ...args);
  const { dir } = checkout;
  const up = await ask("rev-parse", "--show-toplevel");
  const root = up ?? (pathInside(cwd, dir) === undefined ? dir : cwd);
  const folder = (await ask("rev-parse", "--show-prefix"))?.replace(/\/$/, "") ?? pathInside(root, dir) ?? "";
  const defaultBranch =
    (await ask("symbolic-ref", "refs/remotes/origin/HEAD"))?.replace("refs/remotes/origin/", "") ||
    (await ask("for-each-ref", "--count=1", "--format=%(refname:lstrip=2)", "refs/heads/main", "refs/heads/master")) ||
    (await ask("branch", "--show-current")) ||
    "main";
  const name = /[/:]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec((await ask("remote", "get-url", "origin")) ?? "")?.[1];
  return { root, folder, slug: slugOf(folder), defaultBranch, name };
}

function slugOf(folder: string): string {
  const slug = folder.toLowerCase().replace(/\W+/g, "_");
  return slug === folder ? slug : `${slug}_${shortHash(folder, 4)}`;
}
