import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { SetupError } from "../errors.ts";
import type { OpenedProject } from "../project/index.ts";
import type { CommandContext } from "./context.ts";
import { targetPathOf } from "./workspace.ts";

/** Where dbt's artifacts go. */
export class TargetFolder {
  readonly #context: CommandContext;
  readonly #projectDir: string;
  readonly #path: string;
  readonly #made = new Set<string>();

  constructor(context: CommandContext, project: OpenedProject) {
    this.#context = context;
    this.#projectDir = project.dir;
    this.#path = targetPathOf(context, project);
  }

  /** As a person in the project's folder would name a file in it. */
  nameOf(file: string): string {
    const name = relative(this.#projectDir, join(this.#path, file));
    return name.startsWith("..") ? join(this.#path, file) : name;
  }

  /** Writing a run's manifest over production's would hide changes from every later command. */
  refuseState(): void {
    const { options, host } = this.#context;
    if (options.state === undefined || realPath(resolve(host.cwd, options.state.trim())) !== realPath(this.#path))
      return;
    throw new SetupError(`${this.nameOf("")} is also the --state, so no artifact was written to it.`, {
      hint: "Keep the state elsewhere, or give another --target-path.",
    });
  }

  /** A reader never sees half of the file. */
  replace(file: string, text: string): void {
    this.#explained(file, (path) => {
      const draft = `${path}.${crypto.randomUUID()}`;
      writeFileSync(draft, text);
      renameSync(draft, path);
    });
  }

  /** Half the cost of `replace`, for files by the thousand. */
  write(file: string, text: string): void {
    this.#explained(file, (path) => writeFileSync(path, text));
  }

  #explained(file: string, write: (path: string) => void): void {
    const path = join(this.#path, file);
    try {
      if (!this.#made.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
      this.#made.add(dirname(path));
      write(path);
    } catch (cause) {
      throw new SetupError(`Cannot write ${this.nameOf(file)}: ${(cause as Error).message}.`, {
        hint: "Give --target-path a folder that this user may write.",
        cause,
      });
    }
  }
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
