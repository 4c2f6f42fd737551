import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  targetPathOf
} from "./shared-commands-unused-options.js";
import {
  SetupError
} from "./shared-errors.js";

// src/commands/target-folder.ts
import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
var TargetFolder = class {
  #context;
  #projectDir;
  #path;
  #made = /* @__PURE__ */ new Set();
  constructor(context, project) {
    this.#context = context;
    this.#projectDir = project.dir;
    this.#path = targetPathOf(context, project);
  }
  /** As a person in the project's folder would name a file in it. */
  nameOf(file) {
    const name = relative(this.#projectDir, join(this.#path, file));
    return name.startsWith("..") ? join(this.#path, file) : name;
  }
  /** Writing a run's manifest over production's would hide changes from every later command. */
  refuseState() {
    const { options, host } = this.#context;
    if (options.state === void 0 || realPath(resolve(host.cwd, options.state.trim())) !== realPath(this.#path))
      return;
    throw new SetupError(`${this.nameOf("")} is also the --state, so no artifact was written to it.`, {
      hint: "Keep the state elsewhere, or give another --target-path."
    });
  }
  /** A reader never sees half of the file. */
  replace(file, text) {
    this.#explained(file, (path) => {
      const draft = `${path}.${crypto.randomUUID()}`;
      writeFileSync(draft, text);
      renameSync(draft, path);
    });
  }
  /** Half the cost of `replace`, for files by the thousand. */
  write(file, text) {
    this.#explained(file, (path) => writeFileSync(path, text));
  }
  #explained(file, write) {
    const path = join(this.#path, file);
    try {
      if (!this.#made.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
      this.#made.add(dirname(path));
      write(path);
    } catch (cause) {
      throw new SetupError(`Cannot write ${this.nameOf(file)}: ${cause.message}.`, {
        hint: "Give --target-path a folder that this user may write.",
        cause
      });
    }
  }
};
function realPath(path) {
  return existsSync(path) ? realpathSync(path) : path;
}

export {
  TargetFolder
};
