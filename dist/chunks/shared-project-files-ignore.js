import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Dict,
  Tuple,
  lineOf,
  mapScalars,
  parseYaml,
  toPlain
} from "./shared-context-namer.js";
import {
  bytesOf,
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/project/files/package.ts
import { isAbsolute, relative, resolve, sep } from "node:path";

// src/project/section.ts
var Section = class _Section {
  dict;
  place;
  constructor(dict, place) {
    this.dict = dict;
    this.place = place;
  }
  static parse(text, file) {
    const value = parseYaml(text, file) ?? new Dict();
    if (value instanceof Dict) return new _Section(value, { file, line: 1 });
    throw new ProjectError(`${file} must be a YAML mapping, not ${kindOf(value)}.`, {
      file,
      line: 1,
      hint: "Start each top-level line with a key and a colon."
    });
  }
  /** Renders the Jinja in its values. Those that `keep` picks are for later, when more is known. */
  render(renderer, keep) {
    const { file } = this.place;
    const dict = mapScalars(
      this.dict,
      this.place.line,
      (value, path, line) => keep?.(path) ? value : renderer.value(value, { file, line })
    );
    return dict instanceof Dict && dict !== this.dict ? new _Section(dict, this.place) : this;
  }
  /** A copy with only these keys rendered, for when the others may not render. */
  renderOnly(renderer, ...keys) {
    return this.render(renderer, ([first]) => !keys.includes(String(first)));
  }
  at(key) {
    return { file: this.place.file, line: lineOf(this.dict, key) ?? this.place.line };
  }
  error(key, message, hint) {
    return new ProjectError(message, { ...this.at(key), hint });
  }
  keys() {
    return Array.from(this.dict.keys(), String);
  }
  /** True for a key that is set to null too. */
  has(key) {
    return this.dict.has(key);
  }
  get(key) {
    return this.dict.get(key) ?? null;
  }
  text(key) {
    const value = this.get(key);
    if (value === null || typeof value === "string") return value ?? void 0;
    throw this.#wrongType(key, "text", "Put quotes around it.");
  }
  requiredText(key) {
    const value = this.text(key);
    if (value) return value;
    throw this.error(key, `'${key}' is missing.`, `Add '${key}: ...' here.`);
  }
  oneOf(key, choices) {
    const value = this.text(key);
    const choice = choices.find((each) => each === value);
    if (choice === value) return choice;
    throw this.error(key, `'${key}' cannot be '${value}'.`, `Use one of: ${choices.join(", ")}.`);
  }
  flag(key) {
    const value = this.get(key);
    if (value === null || typeof value === "boolean") return value ?? void 0;
    throw this.#wrongType(key, "true or false", "Leave out the quotes, or end a template with '| as_bool'.");
  }
  /** Digits in quotes count, since that is what `env_var` gives. */
  integer(key) {
    const value = this.get(key);
    if (value === null) return void 0;
    if (typeof value === "bigint" || typeof value === "string" && /^\d+$/.test(value)) return Number(value);
    throw this.#wrongType(key, "a whole number", "Write it in digits.");
  }
  /** A list of text. One text counts as a list of one. */
  texts(key) {
    const value = this.get(key);
    const items = typeof value === "string" ? [value] : this.items(key).map((item) => item.value);
    if (items.every((item) => typeof item === "string")) return items;
    throw this.error(key, `Each item of '${key}' must be text.`, "Put quotes around each item.");
  }
  items(key) {
    const written = this.get(key) ?? [];
    const list = written instanceof Tuple ? [...written.items] : written;
    if (!Array.isArray(list)) throw this.#wrongType(key, "a list", "Start each item with '- '.");
    const { file, line } = this.at(key);
    return list.map((value, index) => ({ value, place: { file, line: lineOf(list, index) ?? line } }));
  }
  /** Empty when left out. */
  section(key) {
    const value = this.get(key) ?? new Dict();
    if (value instanceof Dict) return new _Section(value, this.at(key));
    throw this.#wrongType(key, "a mapping", "Write 'key: value' lines under it, with no dashes.");
  }
  sections(key) {
    return this.items(key).map(({ value, place }) => {
      if (value instanceof Dict) return new _Section(value, place);
      const hint = "Write it as '- name: ...', with a space after the colon.";
      throw new ProjectError(`Each item of '${key}' must be a mapping, not ${kindOf(value)}.`, { ...place, hint });
    });
  }
  json() {
    return this.dict.size === 0 ? {} : toPlain(this.dict);
  }
  jsonAt(key) {
    return toPlain(this.get(key));
  }
  /** Never shows the value, which may be a password. */
  #wrongType(key, expected, hint) {
    return this.error(key, `'${key}' must be ${expected}, not ${kindOf(this.get(key))}.`, hint);
  }
};
function kindOf(value) {
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "true or false";
  if (typeof value !== "object") return "a number";
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  return value instanceof Dict ? "a mapping" : `a ${value.typeName}`;
}

// src/project/files/folder.ts
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";

// src/project/files/ignore.ts
function ignoreRules(text) {
  const rules = text.split("\n").map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#")).map((line) => ({ keeps: line.startsWith("!"), pattern: toRegExp(line.replace(/^!/, "")) }));
  return (path) => rules.findLast(({ pattern }) => pattern.test(path))?.keeps === false;
}
var wildcards = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
function toRegExp(glob) {
  const name = glob.replace(/\/$/, "");
  const body = name.replace(/^\//, "").replace(/\*\*\/?|\[!?(?:\w-\w|[^\]\\])+\]|\\?./g, (token) => {
    if (token.length > 2 && token.startsWith("[")) return token.replace("[!", "[^");
    return wildcards[token] ?? token.slice(-1).replace(/\W/, "\\$&");
  });
  const start = name.includes("/") ? "^" : "(?:^|/)";
  return new RegExp(start + body + (glob.endsWith("/") ? "/" : "(?:/|$)"));
}

// src/project/files/folder.ts
var decoder = new TextDecoder();
var Folder = class {
  dir;
  #prefix;
  #listings = /* @__PURE__ */ new Map();
  #isIgnored;
  /** `prefix` leads from the project folder to this one. */
  constructor(dir, prefix = "") {
    this.dir = dir;
    this.#prefix = prefix;
  }
  /** How errors name a file of this folder. */
  nameOf(path) {
    return posix.join(this.#prefix, path);
  }
  has(path) {
    return existsSync(join(this.dir, path));
  }
  /** Drops a byte order mark and keeps line ends. */
  read(path) {
    const file = this.nameOf(path);
    const stats = this.attempt(path, (absolute) => statSync(absolute));
    if (!stats.isFile() && !stats.isDirectory()) {
      throw new ProjectError("The file is not a regular file.", { file, hint: "Replace it, or the link to it." });
    }
    if (stats.size > bytesOf(limits.projectFile)) {
      const hint = "Split the file, or load its data as a seed.";
      throw new ProjectError(`The file passes the limit of ${describeLimit(limits.projectFile)}.`, {
        file,
        line: 1,
        hint
      });
    }
    const bytes = this.attempt(path, (absolute) => readFileSync(absolute));
    const text = decoder.decode(bytes);
    if (isUtf8(bytes) && !text.includes("\0")) return text;
    const line = text.slice(0, text.search(/[\0\ufffd]/)).split("\n").length;
    throw new ProjectError("The file is not UTF-8.", { file, line, hint: "Save it with the UTF-8 encoding." });
  }
  /** Runs a file operation on a path of this folder, explaining its failure. */
  attempt(path, operation) {
    try {
      return operation(join(this.dir, path));
    } catch (cause) {
      const file = this.nameOf(path);
      throw new SetupError(`Cannot read ${file} (${cause.code}).`, {
        file,
        hint: "Check that it can be read, and that it is not a broken link.",
        cause
      });
    }
  }
  /** The files under these folders whose names match, in a stable order and each once. */
  find(folders, pattern) {
    const found = /* @__PURE__ */ new Map();
    for (const folder of folders) {
      for (const file of this.#list(posix.join(folder.replaceAll("\\", "/"), "."))) {
        if (pattern.test(file.path) && !found.has(file.originalPath)) found.set(file.originalPath, file);
      }
    }
    return [...found.values()];
  }
  /** The names directly in a folder. */
  entries(path) {
    const list = (absolute) => statSync(absolute, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(absolute, { withFileTypes: true }) : [];
    return this.attempt(path, list).sort((left, right) => left.name < right.name ? -1 : 1);
  }
  /** Like dbt, passes over editors' leftovers, what .dbtignore names, and links to folders. */
  #list(root) {
    const known = this.#listings.get(root);
    if (known) return known;
    this.#isIgnored ??= ignoreRules(this.has(".dbtignore") ? this.read(".dbtignore") : "");
    const files = [];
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
    this.#listings.set(root, files);
    return files;
  }
};
function foldersOf(path) {
  return path.split("/").slice(0, -1);
}
function stemOf(path) {
  return path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
}
function firstLineOf(text) {
  return text.slice(0, Math.max(0, text.search(/\S/))).split(/\r\n?|\n/).length;
}

// src/project/files/package.ts
var projectFile = "dbt_project.yml";
var packagesFiles = ["packages.yml", "dependencies.yml"];
var codeKinds = ["model", "seed", "snapshot", "analysis", "macro", "test", "function"];
var settledKeys = [
  ...codeKinds.map((kind) => `${kind}-paths`),
  ...["name", "profile", "source-paths", "data-paths", "docs-paths", "packages-install-path", "dispatch", "flags"],
  "require-dbt-version"
];
function readRoot(dir, renderer) {
  const folder = new Folder(dir);
  if (folder.has(projectFile)) return readPackage(folder, renderer);
  throw new SetupError(`There is no ${projectFile} in ${dir}.`, {
    hint: "Run in the folder of a dbt project, or name it with --project-dir."
  });
}
function installPathOf({ settings }) {
  return settings.text("packages-install-path") ?? "dbt_packages";
}
function readPackages(root, renderer) {
  const { folder } = root;
  const { dir } = folder;
  const installPath = installPathOf(root);
  const prefix = isAbsolute(installPath) ? relative(dir, installPath).replaceAll(sep, "/") : installPath;
  const installed = folder.entries(prefix).map(({ name }) => new Folder(resolve(dir, prefix, name), `${prefix}/${name}`)).filter((candidate) => candidate.has(projectFile)).map((packageFolder) => readPackage(packageFolder, renderer));
  requireDistinctNames([root, ...installed]);
  return [root, ...installed];
}
function readPackage(folder, renderer) {
  const written = Section.parse(folder.read(projectFile), folder.nameOf(projectFile));
  const settings = written.renderOnly(renderer, ...settledKeys);
  const name = settings.requiredText("name");
  if (!/^[\p{L}_][\p{L}\d_]*$/u.test(name)) {
    throw settings.error("name", `'${name}' cannot be a project's name.`, "Use letters, digits and underscores.");
  }
  const listed = (...keys) => {
    const key = keys.find((each) => settings.get(each) !== null);
    return key === void 0 ? void 0 : settings.texts(key);
  };
  const code = {
    model: listed("model-paths", "source-paths") ?? ["models"],
    seed: listed("seed-paths", "data-paths") ?? ["seeds"],
    snapshot: listed("snapshot-paths") ?? ["snapshots"],
    analysis: listed("analysis-paths") ?? ["analyses"],
    macro: listed("macro-paths") ?? ["macros"],
    test: listed("test-paths") ?? ["tests"],
    function: listed("function-paths") ?? ["functions"]
  };
  const properties = Object.values(code).flat();
  return { name, folder, settings, paths: { ...code, properties, docs: listed("docs-paths") ?? properties } };
}
function requireDistinctNames(packages) {
  const owners = /* @__PURE__ */ new Map([["dbt", "dbt itself"]]);
  for (const { name, settings } of packages) {
    const owner = owners.get(name);
    if (owner) {
      const hint = "Rename one, or remove the package.";
      throw new ProjectError(`The name '${name}' is already taken by ${owner}.`, { ...settings.at("name"), hint });
    }
    owners.set(name, settings.place.file);
  }
}

export {
  Section,
  Folder,
  foldersOf,
  stemOf,
  firstLineOf,
  projectFile,
  packagesFiles,
  readRoot,
  installPathOf,
  readPackages,
  readPackage
};
