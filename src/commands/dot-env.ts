// A `.env` may come from a pull request. So templates can read it, but it steers neither slim-ci nor git.
import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { git } from "../git/checkout.ts";
import { dotEnvVar } from "../manifest/dot-env-vars.ts";
import { type DotEnvFile, readDotEnv } from "../project/index.ts";
import { varHash } from "../project/vars.ts";
import type { Host } from "../runtime/host.ts";
import type { Secrets } from "./secrets.ts";

/** One command's `.env`. It is read when it is first needed, and a fault in it is thrown then. */
export class DotEnv {
  readonly #host: Host;
  #file: DotEnvFile | undefined;
  #hashes: Promise<Record<string, string>> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get file(): DotEnvFile {
    this.#file ??= readDotEnv(this.#host.cwd, this.#host.env);
    return this.#file;
  }

  /** What `env_var` can read. */
  under(env: Host["env"]): Host["env"] {
    return { ...this.file.variables, ...env };
  }

  /** Whether it is one of the project's files, and no part of this machine's environment. Only git can say that it is not. */
  async isCommitted(projectDir: string): Promise<boolean> {
    const { path } = this.file;
    if (path === undefined) return false;
    const checkout = { host: this.#host, dir: projectDir };
    // The folder may be reached through a link, which git would not follow.
    const real = join(realpathSync(dirname(path)), basename(path));
    const top = (await git(checkout, "rev-parse", "--show-superproject-working-tree", "--show-toplevel"))?.split("\n");
    if (!top) return true;
    const listed = await Promise.all(
      top.map((dir) => git({ ...checkout, dir }, "--literal-pathspecs", "ls-files", real)),
    );
    return listed.some(Boolean);
  }

  /**
   * By these a change to a committed file shows. They are of its text, so they are the same on every machine. The
   * first answer stands, since a reading with `***` for each secret no longer knows which variables to leave out.
   */
  hashes(projectDir: string, secrets: Secrets): Promise<Record<string, string>> {
    this.#hashes ??= this.isCommitted(projectDir).then((is) => (is ? hashesOf(this.file, secrets) : {}));
    return this.#hashes;
  }
}

function hashesOf({ written }: DotEnvFile, secrets: Secrets): Record<string, string> {
  const open = new Map([...written].filter(([name, texts]) => !texts.some((text) => secrets.areIn(name, text))));
  const hashOf = (name: string): string => {
    const reached = new Set([name]);
    for (const each of reached)
      for (const [, other = ""] of open
        .get(each)
        ?.join()
        .matchAll(/\$\{([^{}:]*)/g) ?? [])
        reached.add(other);
    return varHash([...reached].flatMap((each) => open.get(each) ?? []));
  };
  return Object.fromEntries([...open.keys()].map((name) => [dotEnvVar(name), hashOf(name)]));
}
