import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  dbtVersion,
  lineOf,
  mapScalars,
  noBreakSpaceError,
  parseYaml
} from "./shared-context-namer.js";
import {
  Dict,
  Tuple,
  toExact,
  toPlain
} from "./shared-jinja-values-plain.js";
import {
  bytesOf,
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  cached
} from "./shared-shape.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/project/suggest.ts
function didYouMean(name, candidates) {
  let nearest;
  let limit = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= limit) continue;
    const distance2 = distance(name.toLowerCase(), candidate.toLowerCase());
    if (distance2 < limit) [nearest, limit] = [candidate, distance2];
  }
  return nearest && `Did you mean '${nearest}'?`;
}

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
    if (hasNoBreakSpace(value)) throw noBreakSpaceError({ file, line: 1 });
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
  /** Another mapping that counts as written here. */
  with(dict) {
    return new _Section(dict, this.place);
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
      if (hasNoBreakSpace(value)) throw noBreakSpaceError(place);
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
  /** For config and `meta`, which templates read. */
  exact() {
    return this.dict.size === 0 ? {} : toExact(this.dict);
  }
  exactAt(key) {
    return toExact(this.get(key));
  }
  /** Never shows the value, which may be a password. */
  #wrongType(key, expected, hint) {
    if (hasNoBreakSpace(this.get(key))) return noBreakSpaceError(this.at(key));
    return this.error(key, `'${key}' must be ${expected}, not ${kindOf(this.get(key))}.`, hint);
  }
};
function hasNoBreakSpace(value) {
  return typeof value === "string" && /^\u00a0|(^-|:)\u00a0/.test(value);
}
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
import { setImmediate as nextTurn } from "node:timers/promises";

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
  #hasJinjaExtensions;
  #listings = /* @__PURE__ */ new Map();
  #isIgnored;
  /** `prefix` leads from the project folder to this one. With `hasJinjaExtensions`, `a.sql.j2` is found as `a.sql` is. */
  constructor(dir, prefix = "", { hasJinjaExtensions = false } = {}) {
    this.dir = dir;
    this.#prefix = prefix;
    this.#hasJinjaExtensions = hasJinjaExtensions;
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
    for (const root of folders.map((folder) => posix.join(folder.replaceAll("\\", "/"), "."))) {
      for (const file of cached(this.#listings, root, () => this.#list(root))) {
        const path = this.#hasJinjaExtensions ? withoutJinjaExtension(file.path) : file.path;
        if (pattern.test(path) && !found.has(file.originalPath)) found.set(file.originalPath, file);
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
    return files;
  }
};
var turnMs = 2;
async function readInTurns(files, read) {
  const results = [];
  let started = performance.now();
  for (const file of files) {
    results.push(read(file));
    if (performance.now() - started < turnMs) continue;
    await nextTurn();
    started = performance.now();
  }
  return results;
}
function foldersOf(path) {
  return path.split("/").slice(0, -1);
}
function withoutJinjaExtension(path) {
  return path.replace(/(?<=\.(?:sql|md))\.(?:j2|jinja2?)$/i, "");
}
function stemOf(path) {
  const plain = withoutJinjaExtension(path);
  return plain.slice(plain.lastIndexOf("/") + 1, plain.lastIndexOf("."));
}
function firstLineOf(text) {
  return text.slice(0, Math.max(0, text.search(/\S/))).split(/\r\n?|\n/).length;
}

// src/project/files/package.ts
var projectFile = "dbt_project.yml";
var varsFile = "vars.yml";
var packagesFiles = ["packages.yml", "dependencies.yml"];
var codeKinds = ["model", "seed", "snapshot", "analysis", "macro", "test", "function"];
var settledKeys = [
  ...codeKinds.map((kind) => `${kind}-paths`),
  ...["name", "profile", "source-paths", "data-paths", "docs-paths", "packages-install-path", "dispatch", "flags"],
  "require-dbt-version"
];
var knownKeys = [
  ...settledKeys,
  ...`config-version version project-root asset-paths target-path clean-targets log-path quoting on-run-start on-run-end
  models seeds snapshots analyses sources tests data_tests unit_tests metrics semantic-models saved-queries exposures
  functions vars packages query-comment restrict-access dbt-cloud`.split(/\s+/)
];
function readVarsFile(dir) {
  const folder = new Folder(dir);
  const vars = folder.has(varsFile) ? Section.parse(folder.read(varsFile), varsFile).section("vars") : void 0;
  return vars?.dict.size ? vars : void 0;
}
function projectFolder(dir) {
  const folder = new Folder(dir);
  if (folder.has(projectFile)) return folder;
  throw new SetupError(`There is no ${projectFile} in ${dir}.`, {
    hint: "Run in the folder of a dbt project, or name it with --project-dir."
  });
}
function readRoot(dir, renderer, fileVars) {
  const read = readPackage(projectFolder(dir), renderer);
  const root = { ...read, folder: folderUnder(read, dir) };
  if (!fileVars) return root;
  if (root.vars.dict.size === 0) return { ...root, vars: fileVars };
  throw root.settings.error("vars", `Both ${varsFile} and ${projectFile} set vars.`, "Keep them in one file.");
}
function folderUnder({ settings }, dir, prefix) {
  const hasJinjaExtensions = settings.section("flags").flag("allow_jinja_file_extensions") ?? false;
  return new Folder(dir, prefix, { hasJinjaExtensions });
}
function identityOf({ owner, path, originalPath }, kind, name) {
  return {
    unique_id: `${kind}.${owner.name}.${name}`,
    resource_type: kind,
    name,
    package_name: owner.name,
    path,
    original_file_path: originalPath
  };
}
function installPathOf({ settings }) {
  return settings.text("packages-install-path") ?? "dbt_packages";
}
function readPackages(root, renderer) {
  const { folder } = root;
  const { dir } = folder;
  const installPath = installPathOf(root);
  const prefix = isAbsolute(installPath) ? relative(dir, installPath).replaceAll(sep, "/") : installPath;
  const installed = folder.entries(prefix).map(({ name }) => folderUnder(root, resolve(dir, prefix, name), `${prefix}/${name}`)).filter((candidate) => candidate.has(projectFile)).map((packageFolder) => readPackage(packageFolder, renderer));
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
  refuseTypos(settings);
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
  const vars = settings.section("vars");
  return { name, folder, settings, vars, paths: { ...code, properties, docs: listed("docs-paths") ?? properties } };
}
function refuseTypos(settings) {
  for (const key of settings.keys().filter((each) => !knownKeys.includes(each))) {
    const hint = didYouMean(key, knownKeys);
    if (hint) throw settings.error(key, `'${key}' means nothing in ${projectFile}.`, hint);
  }
  if (settings.has("tests") && settings.has("data_tests"))
    throw settings.error("tests", "Both 'tests' and 'data_tests' are set.", "Keep 'data_tests'.");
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

// src/project/hash.ts
import { hash } from "node:crypto";
function sha256(text) {
  return hash("sha256", text);
}
function md5(text) {
  return hash("md5", text);
}

// src/project/versions.ts
var comparisonPattern = /^(>=|<=|>|<|=)?(\d+)\.(\d+)\.(\d+)(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+[0-9A-Za-z.-]+)?$/;
var natural = (left, right) => left.localeCompare(right, "en", { numeric: true });
function parse(text) {
  const [, operator = "=", major, minor, patch, prerelease] = comparisonPattern.exec(text) ?? [];
  return { operator, release: `${major}.${minor}.${patch}`, prerelease };
}
function isComparison(text) {
  return comparisonPattern.test(text);
}
function splitRange(written) {
  return written.flatMap((text) => text.replaceAll(" ", "").split(","));
}
function isPrerelease(text) {
  return parse(text).prerelease !== void 0;
}
function compareVersions(left, right) {
  const [one, other] = [parse(left), parse(right)];
  if (one.release !== other.release) return natural(one.release, other.release);
  if (one.prerelease && other.prerelease) return natural(one.prerelease, other.prerelease);
  return Number(!one.prerelease) - Number(!other.prerelease);
}
function satisfies(version, range) {
  return range.every((comparison) => {
    const order = compareVersions(version, comparison);
    return parse(comparison).operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
  });
}

// src/project/requirements.ts
function readRange(section, key) {
  const range = splitRange(section.texts(key));
  const wrong = range.find((comparison) => !isComparison(comparison));
  if (wrong === void 0) return range;
  throw section.error(key, `'${wrong}' is not a version.`, 'Write three numbers, as in [">=1.2.0", "<2.0.0"].');
}
function checksVersions({ settings }) {
  return settings.section("flags").flag("version_check") ?? true;
}
function requireDbtVersion({ name, settings }) {
  const range = readRange(settings, "require-dbt-version");
  if (satisfies(dbtVersion, range)) return;
  throw settings.error(
    "require-dbt-version",
    `'${name}' requires dbt ${range.join(", ")}, and slim-ci behaves as dbt ${dbtVersion}.`,
    "Widen the range, or set 'version_check: false' under 'flags' in the root dbt_project.yml."
  );
}
function readFlags({ settings }) {
  const flags = settings.section("flags");
  return {
    failFast: flags.flag("fail_fast") ?? false,
    freshnessRunsHooks: flags.flag("source_freshness_run_project_hooks") ?? true,
    indirectSelection: flags.oneOf("indirect_selection", ["eager", "cautious", "buildable", "empty"])
  };
}

export {
  Folder,
  readInTurns,
  foldersOf,
  stemOf,
  firstLineOf,
  Section,
  sha256,
  md5,
  didYouMean,
  projectFile,
  varsFile,
  packagesFiles,
  readVarsFile,
  projectFolder,
  readRoot,
  identityOf,
  installPathOf,
  readPackages,
  readPackage,
  isComparison,
  splitRange,
  isPrerelease,
  compareVersions,
  satisfies,
  readRange,
  checksVersions,
  requireDbtVersion,
  readFlags
};
