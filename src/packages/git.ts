import { execFile } from "node:child_process";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ProjectError, SetupError } from "../errors.ts";
import { retry } from "../http/retry.ts";
import { isWithin } from "./archive.ts";
import type { GitSpec } from "./specs.ts";
import type { PackageHost } from "./types.ts";

const timeoutSeconds = 120;
// git exits with 128 for every failure, so only its words (in the C locale) tell them apart.
const transient = /error: (?:408|429|50[0234])|connection (?:reset|timed out)|early EOF|temporary failure/i;
const noSuchRevision = /couldn't find remote ref|not our ref|unadvertised object|invalid reference/i;

export type Unpacked = { readonly root: string; readonly commit?: string };

/** Checks a revision out into an empty folder. */
export async function checkOut(spec: GitSpec, dir: string, projectDir: string, host: PackageHost): Promise<Unpacked> {
  const { source, revision, label, place } = spec;
  const gitDir = join(dir, ".git");
  const env = { ...host.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file" };
  const git = async (...args: string[]): Promise<string> => {
    const options = { cwd: projectDir, env, signal: host.signal, timeout: timeoutSeconds * 1000 };
    const command = [`--git-dir=${gitDir}`, `--work-tree=${dir}`, ...args];
    try {
      const { stdout } = await retry(() => promisify(execFile)("git", command, options), {
        signal: host.signal,
        isTransient: (error) => transient.test(causeOf(error, spec)),
        onRetry: (error) => host.log(`Fetching ${label} failed (${causeOf(error, spec)}). Trying again.`),
        pauseMs: (attempt) => attempt * 500,
      });
      return stdout.trim();
    } catch (error) {
      host.signal.throwIfAborted();
      const cause = causeOf(error, spec);
      if (noSuchRevision.test(cause)) {
        const hint = "Name a branch, a tag or a commit that it has.";
        throw new ProjectError(`${label} has no revision '${revision}'.`, { ...place, hint });
      }
      const hint = "Check the URL, and that this machine may read the repository.";
      throw new SetupError(`Cannot fetch ${label}: ${cause}`, { ...place, hint });
    }
  };

  await git("init", "--quiet");
  // A server hands out a commit only by its full name, so a short one needs the whole history.
  const isShortCommit = /^[0-9a-f]{7,39}$/.test(revision);
  const wanted = isShortCommit
    ? ["--tags", "--", source, "refs/heads/*:refs/remotes/*"]
    : ["--depth=1", "--no-tags", "--", source, revision];
  await git("fetch", "--quiet", ...wanted);
  await git("-c", "core.autocrlf=false", "switch", "--quiet", "--detach", isShortCommit ? revision : "FETCH_HEAD");
  const commit = await git("rev-parse", "HEAD");
  // It records the URL, token included.
  rmSync(gitDir, { recursive: true });

  const root = join(dir, spec.subdirectory);
  if (existsSync(root) && isWithin(dir, realpathSync(root))) return { root: realpathSync(root), commit };
  throw new ProjectError(`${label} has no folder '${spec.subdirectory}'.`, {
    ...place,
    hint: "Correct 'subdirectory'.",
  });
}

type Failure = { readonly code?: unknown; readonly killed?: boolean; readonly stderr?: string };

/** Never the error's own message, which quotes the command. */
function causeOf(error: unknown, { source, label }: GitSpec): string {
  const { code, killed, stderr = "" } = error as Failure;
  if (code === "ENOENT") return "git is not installed.";
  if (killed) return `git did not finish in ${timeoutSeconds} s.`;
  const own = stderr.split("\n").filter((line) => line.trim() !== "" && !line.startsWith("remote:"));
  return own
    .slice(0, 2)
    .join(" ")
    .replaceAll(source, () => label)
    .replace(/\w+:\/\/[^\s']+/g, () => label);
}
