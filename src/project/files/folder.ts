import { isUtf8 } from "node:buffer";
import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ProjectError, SetupError } from "../../errors.ts";
import { bytesOf, describeLimit, limits } from "../../limits.ts";
import { cached } from "../../shape.ts";
import { ignoreRules } from "./ignore.ts";

export type FoundFile = {
  /** Relative to the configured folder that holds it: `staging/orders.sql`. */
  readonly path: string;
  /** Relative to the package: `models/staging/orders.sql`. */
  readonly originalPath: string;
};

const decoder = new TextDecoder();

/** The folder of the root project or of one package. Paths use `/` on every system. */
export class Folder {
  readonly dir: string;
  readonly #prefix: string;
  readonly #hasJinjaExtensions: boolean;
  readonly #listings = new Map<string, readonly FoundFile[]>();
  #isIgnored: ((path: string) => boolean) | undefined;

  /** `prefix` leads from the project folder to this one. With `hasJinjaExtensions`, `a.sql.j2` is found as `a.sql` is. */
  constructor(dir: string, prefix = "", { hasJinjaExtensions = false } = {}) {
    this.dir = dir;
    this.#prefix = prefix;
    this.#hasJinjaExtensions = hasJinjaExtensions;
  }

  /** How errors name a file of this folder. */
  nameOf(path: string): string {
    return posix.join(this.#prefix, path);
  }

  has(path: string): boolean {
    return existsSync(join(this.dir, path));
  }

  /** Drops a byte order mark and keeps line ends. */
  read(path: string): string {
    const file = this.nameOf(path);
    const stats = this.attempt(path, (absolute) => statSync(absolute));
    // A pipe or a device has no size, and may never end.
    if (!stats.isFile() && !stats.isDirectory()) {
      throw new ProjectError("The file is not a regular file.", { file, hint: "Replace it, or the link to it." });
    }
    if (stats.size > bytesOf(limits.projectFile)) {
      const hint = "Split the file, or load its data as a seed.";
      throw new ProjectError(`The file passes the limit of ${describeLimit(limits.projectFile)}.`, {
        file,
        line: 1,
        hint,
      });
    }
    const bytes = this.attempt(path, (absolute) => readFileSync(absolute));
    const text = decoder.decode(bytes);
    if (isUtf8(bytes) && !text.includes("\0")) return text;
    const line = text.slice(0, text.search(/[\0\ufffd]/)).split("\n").length;
    throw new ProjectError("The file is not UTF-8.", { file, line, hint: "Save it with the UTF-8 encoding." });
  }

  /** Runs a file operation on a path of this folder, explaining its failure. */
  attempt<T>(path: string, operation: (absolute: string) => T): T {
    try {
      return operation(join(this.dir, path));
    } catch (cause) {
      const file = this.nameOf(path);
      throw new SetupError(`Cannot read ${file} (${(cause as NodeJS.ErrnoException).code}).`, {
        file,
        hint: "Check that it can be read, and that it is not a broken link.",
        cause,
      });
    }
  }

  /** The files under these folders whose names match, in a stable order and each once. */
  find(folders: readonly string[], pattern: RegExp): FoundFile[] {
    const found = new Map<string, FoundFile>();
    for (const root of folders.map((folder) => posix.join(folder.replaceAll("\\", "/"), "."))) {
      for (const file of cached(this.#listings, root, () => this.#list(root))) {
        const path = this.#hasJinjaExtensions ? withoutJinjaExtension(file.path) : file.path;
        if (pattern.test(path) && !found.has(file.originalPath)) found.set(file.originalPath, file);
      }
    }
    return [...found.values()];
  }

  /** The names directly in a folder. */
  entries(path: string): Dirent[] {
    const list = (absolute: string): Dirent[] =>
      statSync(absolute, { throwIfNoEntry: false })?.isDirectory()
        ? readdirSync(absolute, { withFileTypes: true })
        : [];
    return this.attempt(path, list).sort((left, right) => (left.name < right.name ? -1 : 1));
  }

  /** Like dbt, passes over editors' leftovers, what .dbtignore names, and links to folders. */
  #list(root: string): readonly FoundFile[] {
    this.#isIgnored ??= ignoreRules(this.has(".dbtignore") ? this.read(".dbtignore") : "");
    const files: FoundFile[] = [];
    const prefixes = [""];
    for (const prefix of prefixes) {
      const folder = root === "." ? prefix : `${root}/${prefix}`;
      for (const entry of this.entries(folder)) {
        const originalPath = folder + entry.name;
        if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
        else if (!/^[.#~]/.test(entry.name) && !this.#isIgnored(originalPath)) {
          files.push({ path: prefix + entry.name, originalPath });
        }
      }
    }
    return files;
  }
}

const turnMs = 2;

/** Reading files without waiting is fastest, but the state's download only moves between turns of the event loop. */
export async function readInTurns<Result>(
  files: readonly FoundFile[],
  read: (file: FoundFile) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let started = performance.now();
  for (const file of files) {
    results.push(read(file));
    if (performance.now() - started < turnMs) continue;
    await nextTurn();
    started = performance.now();
  }
  return results;
}

/** The folders of a path, which go into an fqn. */
export function foldersOf(path: string): string[] {
  return path.split("/").slice(0, -1);
}

function withoutJinjaExtension(path: string): string {
  return path.replace(/(?<=\.(?:sql|md))\.(?:j2|jinja2?)$/i, "");
}

export function stemOf(path: string): string {
  const plain = withoutJinjaExtension(path);
  return plain.slice(plain.lastIndexOf("/") + 1, plain.lastIndexOf("."));
}

/** The line on which a file's text starts, after its blank lines. */
export function firstLineOf(text: string): number {
  return text.slice(0, Math.max(0, text.search(/\S/))).split(/\r\n?|\n/).length;
}
