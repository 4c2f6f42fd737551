import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Folder,
  Section,
  checksVersions,
  didYouMean,
  firstLineOf,
  foldersOf,
  identityOf,
  md5,
  packagesFiles,
  projectFile,
  readFlags,
  readInTurns,
  readPackages,
  readRoot,
  readVarsFile,
  requireDbtVersion,
  sha256,
  stemOf
} from "./shared-project-requirements.js";
import {
  require_pg_connection_string
} from "./shared-pg-connection-string.js";
import {
  storedEntries
} from "./shared-context-stored-vars.js";
import {
  DateTime,
  MacroIndex,
  Namer,
  References,
  SettingsRenderer,
  Templates,
  blame,
  builtinName,
  dbtVersion,
  describeRef,
  dispatchPrefixes,
  formatYaml,
  hasJinja,
  inspect,
  macroSource,
  mapScalars,
  parseYaml,
  quoteName,
  renderRelation,
  testArguments,
  versionOf
} from "./shared-context-namer.js";
import {
  exactValuesIn,
  manifestSchemaUrl,
  restoreExactValues,
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  allHooksOf,
  isPlaced,
  keepsHistory,
  ownMacros,
  textList
} from "./shared-manifest-macros.js";
import {
  Dict,
  Template,
  codePoints,
  fromJson,
  fromPlain,
  repr,
  scanBlocks,
  str,
  strip,
  toPlain,
  truthy
} from "./shared-jinja-values-plain.js";
import {
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  ExactNumber,
  append,
  cached,
  isJsonObject,
  mapValues,
  updatedWith
} from "./shared-shape.js";
import {
  ProjectError,
  SetupError,
  attempt
} from "./shared-errors.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/project/vars.ts
function parseCliVars(text, flag = "--vars") {
  const value = attempt(() => parseYaml(text ?? "") ?? new Dict());
  if (value instanceof Dict) return value;
  throw new SetupError(`${flag} must be a YAML mapping.`, {
    hint: "Write it as '{start: 2024-01-01, days: 3}', with a space after each colon."
  });
}
function mapCliVars(text, change) {
  const vars = attempt(() => parseYaml(text));
  if (!(vars instanceof Dict)) return text;
  const changed = mapScalars(vars, 1, (value, [name]) => {
    if (value === null || typeof value === "boolean") return value;
    const result = change(String(name), str(value));
    return result === str(value) ? value : result;
  });
  return formatYaml(changed, false);
}
function varsOf(owner, root, cliVars) {
  const blocks = [owner, root].flatMap(({ vars }) => [vars.dict, vars.get(owner.name)]);
  return new Dict([...blocks, cliVars].flatMap((block) => block instanceof Dict ? [...block.entries()] : []));
}
function varHash(value) {
  return sha256(repr(value)).slice(0, 16);
}

// src/manifest/dot-env-vars.ts
var suffix = " in .env";
function dotEnvVar(variable) {
  return variable + suffix;
}
function variableBehind(name) {
  return name.endsWith(suffix) ? name.slice(0, -suffix.length) : void 0;
}

// src/project/warnings.ts
var warnErrorHint = "The flag warn_error or warn_error_options makes this warning an error.";
function readWarningPolicy(flags, env) {
  const { DBT_WARN_ERROR: variable, DBT_WARN_ERROR_OPTIONS: written } = env;
  const failsOnAll = variable ? /^(1|t|true|y|yes|on)$/i.test(variable.trim()) : flags.flag("warn_error") === true;
  const options = written ? Section.parse(written, "DBT_WARN_ERROR_OPTIONS") : flags.section("warn_error_options");
  const listed = (...keys) => keys.flatMap((key) => options.texts(key));
  const [raised, spared] = [listed("error", "include"), listed("warn", "exclude", "silence")];
  return (warning) => {
    if (failsOnAll) return true;
    if (spared.includes(warning)) return false;
    if (raised.includes(warning)) return true;
    if (warning.endsWith("Deprecation") && [...raised, ...spared].includes("Deprecations"))
      return !spared.includes("Deprecations");
    return raised.includes("all") || raised.includes("*");
  };
}

// src/project/deployed.ts
function asDeployed(project, state, current) {
  const macros = ownMacros(state).map((macro) => [macro.unique_id, macro]);
  const manifest = { ...state, macros: Object.fromEntries(macros), nodes: { ...state.nodes } };
  for (const [id, stored] of Object.entries(state.nodes)) {
    const today = current.manifest.nodes[id];
    const node = state.slim_ci?.deployed_by === "slim-ci" ? stored : withNumbersOf(today, stored);
    manifest.nodes[id] = node;
    if (today?.config.materialized === "ephemeral" && !keepsHistory(node)) {
      manifest.nodes[id] = { ...node, config: { ...node.config, materialized: "ephemeral" } };
    }
  }
  const { environment } = current;
  const vars = /* @__PURE__ */ new Map();
  const varsFor = (name) => cached(vars, name, () => deployedVars(project, state, name, environment.varsFor(name)));
  const packageNames = /* @__PURE__ */ new Set([...environment.packageNames, ...macros.map(([, macro]) => macro.package_name)]);
  const dispatch = state.slim_ci?.dispatch ? new Map(Object.entries(state.slim_ci.dispatch)) : environment.dispatch;
  return {
    manifest,
    environment: { ...withFlags(environment, state.slim_ci?.flags), packageNames, dispatch, varsFor }
  };
}
function withFlags(environment, projectFlags) {
  if (!projectFlags) return environment;
  const flags = new Section(fromPlain(projectFlags), { file: "dbt_project.yml", line: 1 });
  const failsOn = readWarningPolicy(flags, environment.env);
  return { ...environment, projectFlags, invocation: { ...environment.invocation, failsOn } };
}
function withOtherVars({ manifest, environment }) {
  const differs = ({ unique_id, package_name }) => Object.entries(manifest.slim_ci?.var_hashes?.[unique_id] ?? {}).some(([name, hash]) => {
    if (variableBehind(name) !== void 0) return false;
    const value = environment.varsFor(package_name).get(name);
    return hash !== (value === void 0 ? "unset" : varHash(value));
  });
  return Object.values(manifest.nodes).filter(differs).map(({ unique_id }) => unique_id);
}
function withoutFiles(project) {
  const { root } = project;
  const settings = root.settings.with(
    new Dict(
      [...root.settings.dict.entries()].filter(
        ([key]) => ["name", "version", "flags", "quoting"].includes(String(key))
      )
    )
  );
  return { ...project, root: { ...root, settings, folder: new NoFiles(root.folder.dir) } };
}
var NoFiles = class extends Folder {
  has() {
    return false;
  }
  entries() {
    return [];
  }
};
function withNumbersOf(today, stored) {
  const numbers = exactValuesIn(today);
  if (numbers.length === 0) return stored;
  const copy = JSON.parse(JSON.stringify(stored));
  restoreExactValues(copy, numbers);
  return copy;
}
function deployedVars({ name: root, cliVars }, state, owner, today) {
  const stored = state.slim_ci?.project_vars;
  if (!stored) return today;
  const blocks = [stored[owner], stored[root]].flatMap((block) => [block, block?.[owner]]);
  const entries = blocks.flatMap((block) => block && typeof block === "object" ? Object.entries(block) : []);
  return new Dict([...storedEntries(entries, today), ...cliVars.entries()]);
}

// src/project/config/merge.ts
var hooks = /* @__PURE__ */ new Set(["pre-hook", "post-hook"]);
var appended = /* @__PURE__ */ new Set([...hooks, "tags", "packages"]);
var updated = /* @__PURE__ */ new Set(["meta", "quoting", "column_types", "docs", "contract", "snapshot_meta_column_names"]);
var pointer = "latest_version_pointer";
var settingsOfOneRun = ["where", "sql_header", "incremental_predicates", "predicates", "meta"];
var keysOfOneRun = [...hooks, ...settingsOfOneRun];
function hookKey(key) {
  return key === "pre_hook" || key === "post_hook" ? key.replace("_", "-") : key;
}
function asList(value) {
  if (value === void 0) return [];
  return Array.isArray(value) ? value : [value];
}
function asObject(value) {
  return isJsonObject(value) ? value : {};
}
function applyLayer(config, defaults, values) {
  for (const [written, value] of Object.entries(values)) {
    const key = hookKey(written);
    const earlier = config[key];
    if (hooks.has(written) && written.replace("-", "_") in values) continue;
    if (key === pointer) config[key] = joinPointers(earlier, value);
    else if (!Object.hasOwn(defaults, key)) config[key] = value;
    else if (hooks.has(key)) config[key] = [...asList(earlier), ...asList(value).map(toHook)];
    else if (appended.has(key)) config[key] = [...asList(earlier), ...asList(value)];
    else if (updated.has(key)) config[key] = updatedWith(asObject(earlier), asObject(value));
    else if (key === "grants") config[key] = mergeGrants(asObject(earlier), asObject(value));
    else config[key] = value;
  }
}
function joinPointers(...layers) {
  return Object.assign(
    {},
    ...layers.map((layer) => typeof layer === "boolean" ? { enabled: layer } : asObject(layer))
  );
}
function mergeGrants(earlier, later) {
  const grants = { ...earlier };
  for (const [key, grantees] of Object.entries(later)) {
    const privilege = key.replace(/^\++/, "");
    grants[privilege] = [...key === privilege ? [] : asList(grants[privilege]), ...asList(grantees)];
  }
  return grants;
}
function toHook(written) {
  const hook = typeof written === "string" ? parseObject(written) ?? { sql: written } : asObject(written);
  const index = typeof hook.index === "number" ? hook.index : null;
  return { sql: String(hook.sql), transaction: hook.transaction !== false, index };
}
function parseObject(text) {
  if (!/^\s*\{\s*"/.test(text)) return void 0;
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function mergeCalls(calls) {
  const merged = {};
  calls.forEach((call, index) => {
    for (const [written, value] of Object.entries(call)) {
      const key = hookKey(written);
      const earlier = merged[key];
      if (index === 0) merged[key] = value;
      else if (key === pointer) merged[key] = joinPointers(earlier, value);
      else if (appended.has(key)) merged[key] = [...asList(earlier), ...asList(value)];
      else if (!isJsonObject(value)) merged[key] = value;
      else if (key === "grants") merged[key] = joinGrantCalls(asObject(earlier), value);
      else merged[key] = updated.has(key) ? updatedWith(asObject(earlier), value) : value;
    }
  });
  return merged;
}
function joinGrantCalls(earlier, later) {
  const grants = mapValues(earlier, asList);
  for (const [key, grantees] of Object.entries(later)) {
    grants[key] = [...key.startsWith("+") ? asList(grants[key]) : [], ...asList(grantees)];
  }
  return grants;
}

// src/project/load.ts
import { join, resolve } from "node:path";

// src/project/definitions.ts
var Definitions = class {
  #places;
  constructor(earlier) {
    this.#places = new Map(earlier ? earlier.#places : []);
  }
  placeOf(id) {
    return this.#places.get(id);
  }
  add(into, { entry, place }) {
    const first = this.#places.get(entry.unique_id);
    if (first) {
      const kind = entry.resource_type.replace("_", " ");
      throw new ProjectError(`The ${kind} '${entry.name}' is already defined in ${first.file}, line ${first.line}.`, {
        ...place,
        node: entry.unique_id,
        hint: "Rename or remove one of the two."
      });
    }
    this.#places.set(entry.unique_id, place);
    into[entry.unique_id] = entry;
  }
};

// src/project/files/blocks.ts
var testTags = ["test", "data_test"];
function blocksIn({ folder }, files, tags) {
  return files.flatMap((file) => {
    const source = strip(folder.read(file.originalPath), "end");
    return scanBlocks(source, tags, folder.nameOf(file.originalPath)).map((block, index) => {
      if (index > 0 || !source.startsWith(block.text)) return [file, block];
      return [file, { ...block, text: strip(block.text, "start"), line: firstLineOf(source) }];
    });
  });
}
function readMacros(owner) {
  const { folder, paths } = owner;
  const blocks = [
    ...blocksIn(owner, folder.find(paths.macro, /\.sql$/i), ["macro", "materialization", ...testTags]),
    ...blocksIn(owner, folder.find(paths.test, /^generic\/.*\.sql$/is), testTags)
  ];
  return blocks.map(([{ originalPath }, block]) => {
    const identity = identityOf({ owner, path: originalPath, originalPath }, "macro", macroName(block));
    const entry = { ...identity, macro_sql: block.text, depends_on: { macros: [] } };
    return { entry, place: { file: folder.nameOf(originalPath), line: block.line } };
  });
}
function macroName({ tag, name, text }) {
  if (tag === "macro") return name;
  if (tag !== "materialization") return `test_${name}`;
  const header = text.slice(0, text.indexOf("%}"));
  return `materialization_${name}_${/adapter\s*=\s*["'](\w+)/.exec(header)?.[1] ?? "default"}`;
}
function readDocs(owner, renderer) {
  const { folder, paths } = owner;
  return blocksIn(owner, folder.find(paths.docs, /\.md$/i), ["docs"]).map(([file, { name, body, line }]) => {
    const place = { file: folder.nameOf(file.originalPath), line };
    const block_contents = strip(renderer.text(body, place)).replace(/\r\n?/g, "\n");
    return { entry: { ...identityOf({ ...file, owner }, "doc", name), block_contents }, place };
  });
}

// src/project/files/seed-hashes.ts
import { createHash } from "node:crypto";
import { createReadStream, openSync, statSync } from "node:fs";
var dbtHashLimit = 1024 * 1024;
var StrippedHash = class {
  #hash = createHash("sha256");
  /** White space that counts only if more text follows; undefined before any text. */
  #held;
  #lead = "";
  add(piece) {
    const text = this.#held === void 0 ? strip(piece, "start") : piece;
    this.#lead += piece.slice(0, piece.length - text.length);
    const solid = strip(text, "end");
    if (solid !== "") {
      this.#hash.update(this.#held ?? "").update(solid);
      this.#held = text.slice(solid.length);
    } else if (this.#held !== void 0) {
      this.#held += text;
    }
  }
  /** The first and the last value keep the white space beside them, which counts `withEnds`. */
  digest(withEnds = false) {
    const ends = [this.#lead, this.#held ?? ""].map((end) => end.replaceAll("\n", ""));
    if (withEnds && ends.some(Boolean)) this.#hash.update(`\0${ends.join("\0")}`);
    return this.#hash.digest("hex");
  }
};
async function hashSeed(folder, path) {
  const isLarge = folder.attempt(path, (file) => statSync(file).size) > dbtHashLimit;
  const [exact, normalised] = [new StrippedHash(), new StrippedHash()];
  const fd = folder.attempt(path, (file) => openSync(file, "r"));
  let previous;
  for await (const piece of createReadStream("", { fd, encoding: "utf8" })) {
    if (!isLarge) exact.add(piece);
    const skipsFirst = previous === void 0 ? piece[0] === "\uFEFF" : previous.endsWith("\r") && piece[0] === "\n";
    normalised.add(piece.slice(skipsFirst ? 1 : 0).replace(/\r\n?/g, "\n"));
    previous = piece;
  }
  const checksum = isLarge ? { name: "path", checksum: path } : { name: "sha256", checksum: exact.digest() };
  return { checksum, hash: normalised.digest(true) };
}

// src/project/files/code.ts
function checksumOf(text) {
  return { name: "sha256", checksum: sha256(strip(text)) };
}
async function readDrafts(owner) {
  const { folder, paths } = owner;
  const singularTests = folder.find(paths.test, /^(?!generic\/|fixtures\/).*\.sql$/is);
  const drafts = [
    ...await readInTurns(folder.find(paths.model, /\.(?:sql|py)$/i), (file) => readWholeFile(owner, "model", file)),
    ...folder.find(paths.snapshot, /\.sql$/i).flatMap((file) => readSnapshots(owner, file)),
    ...folder.find(paths.analysis, /\.sql$/i).map((file) => readWholeFile(owner, "analysis", { ...file, path: `analysis/${file.path}` })),
    ...folder.find(paths.function, /\.(?:sql|py)$/i).map((file) => readWholeFile(owner, "function", file)),
    ...singularTests.map((file) => readWholeFile(owner, "test", file)),
    ...readRunHooks(owner)
  ];
  for (const file of folder.find(paths.seed, /\.csv$/i)) {
    const { checksum, hash } = await hashSeed(folder, file.originalPath);
    drafts.push({ ...namedAfter(owner, file, 1), kind: "seed", code: "", checksum, seedHash: hash });
  }
  return drafts;
}
function namedAfter(owner, file, line) {
  const { path, originalPath } = file;
  const name = stemOf(path);
  const place = { file: owner.folder.nameOf(originalPath), line };
  return { path, originalPath, owner, name, fqn: [owner.name, ...foldersOf(path), name], place };
}
function readWholeFile(owner, kind, file) {
  const text = owner.folder.read(file.originalPath);
  const code = strip(text);
  const draft = { ...namedAfter(owner, file, firstLineOf(text)), kind, code, checksum: checksumOf(code) };
  if (!/\.py$/i.test(file.path)) return draft;
  return { ...draft, language: "python" };
}
function readSnapshots(owner, file) {
  const text = owner.folder.read(file.originalPath);
  const checksum = checksumOf(text);
  return scanBlocks(text, ["snapshot"], owner.folder.nameOf(file.originalPath)).map(({ name, body, bodyLine }) => {
    const whole = namedAfter(owner, file, bodyLine);
    const fqn = [owner.name, ...file.path.replace(/\.\w+$/, "").split("/"), name];
    return { ...whole, kind: "snapshot", name, fqn, code: body, checksum };
  });
}
function readRunHooks(owner) {
  const { settings, folder } = owner;
  return ["on-run-start", "on-run-end"].flatMap(
    (when) => settings.texts(when).map((code, index) => {
      const name = `${owner.name}-${when}-${index}`;
      const file = { path: `hooks/${name}.sql`, originalPath: `./${projectFile}` };
      const { line } = Array.isArray(settings.get(when)) ? settings.items(when)[index]?.place ?? settings.place : settings.at(when);
      const checksum = checksumOf(folder.read(projectFile));
      return {
        ...namedAfter(owner, file, line),
        kind: "operation",
        code,
        checksum,
        embedded: true,
        runHook: { when, index }
      };
    })
  );
}

// src/project/properties/file.ts
function readPropertiesFiles(owner) {
  const { folder, paths } = owner;
  return readInTurns(folder.find(paths.properties, /\.ya?ml$/i), (file) => {
    const text = folder.read(file.originalPath);
    const content = Section.parse(text, folder.nameOf(file.originalPath));
    return { ...file, owner, content, checksum: checksumOf(text) };
  });
}
var lateKeys = /* @__PURE__ */ new Set(["tests", "data_tests", "description", "loaded_at_query"]);
var lateConfig = /* @__PURE__ */ new Set(["pre_hook", "post_hook", "loaded_at_query"]);
function isRenderedLater(path) {
  const [first, second, third] = path;
  if (first === "tables") return isRenderedLater(path.slice(2));
  if (first === "config") return lateConfig.has(second);
  if (first === "versions") return path.at(-1) === "description";
  return lateKeys.has(first === "columns" ? third : first);
}
function renderEntry({ renderer }, entry) {
  return entry.render(renderer, isRenderedLater);
}
function entriesOf(reading, key) {
  return reading.file.content.sections(key).map((entry) => renderEntry(reading, entry));
}
function descriptionOf({ renderer }, entry) {
  return renderer.text(entry.text("description") ?? "", entry.at("description"));
}
function fqnPrefix({ owner, path }) {
  return [owner.name, ...foldersOf(path)];
}
function testFqnPrefix({ owner, originalPath }) {
  return [owner.name, ...foldersOf(originalPath).slice(1)];
}

// src/project/mentions.ts
var anyVar = "\0";
var readsVar = /^(?:builtins\.|context\.)?var(?:\.has_var)?$/;
var readsVariable = /^(?:builtins\.|context\.)?env_var$/;
function findMentions(template, index, from) {
  const { names, calls } = template.analyze();
  const macros = /* @__PURE__ */ new Set();
  const vars = /* @__PURE__ */ new Set();
  for (const dotted of names) {
    const [first = "", second] = dotted.replace(/^context\./, "").split(".");
    const id = second === void 0 ? index.find(first, from) : index.inPackage(first, second);
    if (id) macros.add(id);
  }
  if (names.has("adapter.get_columns_in_relation")) macros.add(index.find("get_columns_in_relation", from) ?? "");
  for (const call of calls) {
    if (call.name === "adapter.dispatch") for (const id of dispatched(call, index, from)) macros.add(id);
    if (!readsVar.test(call.name)) continue;
    const name = call.args.length > 0 ? call.args[0] : call.kwargs.get("var_name");
    vars.add(typeof name === "string" ? name : anyVar);
  }
  if (names.has("var") && vars.size === 0) vars.add(anyVar);
  const variables2 = calls.filter(({ name }) => readsVariable.test(name)).map(({ args, kwargs }) => args.length > 0 ? args[0] : kwargs.get("var"));
  for (const name of variables2) vars.add(dotEnvVar(typeof name === "string" ? name : anyVar));
  if (names.has("env_var") && variables2.length === 0) vars.add(dotEnvVar(anyVar));
  const behindBuiltins = new Set(macros);
  for (const id of behindBuiltins) {
    const name = builtinName(id);
    if (name === void 0) macros.add(id);
    else for (const callee of index.calledByBuiltin(name, from)) behindBuiltins.add(callee);
  }
  return { macros, vars };
}
function dispatched({ args, kwargs }, index, from) {
  const name = args.length > 0 ? args[0] : kwargs.get("macro_name");
  const namespace = args.length > 1 ? args[1] : kwargs.has("macro_namespace") ? kwargs.get("macro_namespace") : null;
  if (typeof name === "string" && namespace !== void 0) {
    const winner = index.dispatch(name, namespace === null ? void 0 : String(namespace), from);
    return winner ? [winner] : [];
  }
  const couldWin = (macroName2) => dispatchPrefixes.some(
    (prefix) => name === void 0 ? macroName2.startsWith(prefix) : macroName2 === prefix + name
  );
  return Object.values(index.macros).flatMap((macro) => couldWin(macro.name) ? [macro.unique_id] : []);
}

// src/project/usage.ts
var Usage = class {
  #inputs;
  #macroMentions = /* @__PURE__ */ new Map();
  #templateMentions = /* @__PURE__ */ new Map();
  /** Many nodes mention the same few things. */
  #byMentions = /* @__PURE__ */ new Map();
  constructor(inputs) {
    this.#inputs = inputs;
  }
  /** The macros that a macro mentions. Parses it, so a syntax error shows here. */
  ofMacro(id) {
    return [...this.#mentionsOfMacro(id).macros];
  }
  /** `inspections` are of the node's code and of its hooks. */
  ofNode(packageName, inspections) {
    const direct = { macros: /* @__PURE__ */ new Set(), vars: /* @__PURE__ */ new Set() };
    const called = [];
    for (const { templates, macros, vars } of inspections) {
      for (const template of templates) include(direct, this.#mentionsOf(template, packageName));
      for (const name of vars) direct.vars.add(name);
      called.push(...macros);
    }
    const key = JSON.stringify([packageName, ...direct.macros, 0, ...direct.vars, 0, ...called]);
    return cached(this.#byMentions, key, () => this.#follow(packageName, direct, called));
  }
  /** Walks through macros, and through vars whose values are templates. `called` is what parsing saw run. */
  #follow(packageName, direct, called) {
    const values = this.#inputs.varsFor(packageName);
    const reached = { macros: new Set(direct.macros), vars: new Set(direct.vars) };
    const listed = new Set(direct.macros);
    for (let size = -1; size < reached.macros.size + reached.vars.size; ) {
      size = reached.macros.size + reached.vars.size;
      for (const id of reached.macros) include(reached, this.#mentionsOfMacro(id));
      if (reached.vars.has(anyVar)) for (const name of values.keys()) reached.vars.add(String(name));
      const inValues = [...reached.vars].flatMap((name) => this.#mentionsOfVar(values, name, packageName));
      for (const { vars } of inValues) for (const name of vars) reached.vars.add(name);
      for (const id of [...inValues.flatMap(({ macros }) => [...macros]), ...called]) {
        if (reached.macros.has(id) || builtinName(id) !== void 0) continue;
        reached.macros.add(id);
        listed.add(id);
      }
    }
    reached.vars.delete(anyVar);
    const { dotEnvHashes = {} } = this.#inputs;
    if (reached.vars.has(dotEnvVar(anyVar))) for (const name of Object.keys(dotEnvHashes)) reached.vars.add(name);
    const hashes = [...reached.vars].sort().flatMap((name) => {
      const value = values.get(name);
      if (variableBehind(name) === void 0) return [[name, value === void 0 ? "unset" : varHash(value)]];
      return name in dotEnvHashes ? [[name, dotEnvHashes[name]]] : [];
    });
    return { macros: [...listed], varHashes: hashes.length === 0 ? void 0 : Object.fromEntries(hashes) };
  }
  #mentionsOfVar(values, name, packageName) {
    const value = values.get(name);
    if (typeof value !== "string" || !hasJinja(value)) return [];
    return attempt(() => [this.#mentionsOf(this.#inputs.templates.get(value), packageName)]) ?? [];
  }
  #mentionsOfMacro(id) {
    return cached(this.#macroMentions, id, () => {
      const { index, templates, placeOf, projectName } = this.#inputs;
      const macro = index.macros[id];
      const mentions = { macros: /* @__PURE__ */ new Set(), vars: /* @__PURE__ */ new Set() };
      if (!macro) return mentions;
      const template = templates.get(macroSource(macro), placeOf(id));
      for (const from of /* @__PURE__ */ new Set([macro.package_name, projectName]))
        include(mentions, this.#mentionsOf(template, from));
      return mentions;
    });
  }
  #mentionsOf(template, from) {
    const known = cached(this.#templateMentions, from, () => /* @__PURE__ */ new Map());
    return cached(known, template, () => findMentions(template, this.#inputs.index, from));
  }
};
function include(into, { macros, vars }) {
  for (const id of macros) into.macros.add(id);
  for (const name of vars) into.vars.add(name);
}

// src/project/parsed.ts
var projectStart = { file: projectFile, line: 1 };
var selectorsFileName = "selectors.yml";
async function parseProject(opened) {
  const { root, cliVars, settingsVars, surroundings } = opened;
  const renderer = new SettingsRenderer(surroundings, { vars: settingsVars });
  const packages = readPackages(root, renderer);
  if (checksVersions(root)) for (const owner of packages) requireDbtVersion(owner);
  const lookup = lookupRules(packages);
  const vars = new Map(packages.map((owner) => [owner.name, varsOf(owner, root, cliVars)]));
  const varsFor = (packageName) => vars.get(packageName) ?? new Dict();
  const definitions = new Definitions();
  const macros = {};
  const docs = {};
  const drafts = [];
  for (const owner of packages) {
    for (const macro of readMacros(owner)) definitions.add(macros, macro);
    for (const doc of readDocs(owner, renderer)) definitions.add(docs, doc);
    drafts.push(await readDrafts(owner));
  }
  const index = new MacroIndex(macros, lookup);
  const placeOf = (id) => definitions.placeOf(id) ?? projectStart;
  const { templates, dotEnvHashes } = surroundings;
  const usage = new Usage({ index, templates, dotEnvHashes, projectName: root.name, placeOf, varsFor });
  for (const macro of Object.values(macros)) macro.depends_on.macros = usage.ofMacro(macro.unique_id);
  const propertiesFiles = [];
  for (const owner of packages) propertiesFiles.push(await readPropertiesFiles(owner));
  const noted = /* @__PURE__ */ new Set();
  const note = (message) => {
    if (!noted.has(message)) surroundings.log(message);
    noted.add(message);
  };
  return {
    surroundings,
    settingsVars,
    root,
    packages,
    lookup,
    drafts: drafts.flat(),
    propertiesFiles: propertiesFiles.flat(),
    selectorsFile: root.folder.has(selectorsFileName) ? Section.parse(root.folder.read(selectorsFileName), selectorsFileName) : void 0,
    docs,
    macros: index,
    definitions,
    usage,
    varsFor,
    note,
    warn(name, message) {
      if (surroundings.invocation.failsOn?.(name))
        throw new ProjectError(`Warning: ${message}`, { hint: warnErrorHint });
      note(`Warning: ${message}`);
    }
  };
}
function lookupRules(packages) {
  const [{ name, settings }] = packages;
  const flags = settings.section("flags");
  const orders = settings.sections("dispatch");
  return {
    projectName: name,
    packageNames: new Set(packages.map((owner) => owner.name)),
    projects: new Map(
      packages.map((owner) => [
        owner.name,
        { version: owner.settings.jsonAt("version")?.toString() ?? null, dir: owner.folder.dir }
      ])
    ),
    projectFlags: flags.json(),
    dispatch: new Map(orders.map((entry) => [entry.requiredText("macro_namespace"), entry.texts("search_order")])),
    packagesReplaceBuiltins: flags.flag("require_explicit_package_overrides_for_builtin_materializations") === false,
    ownPackageFirst: flags.flag("require_ref_searches_node_package_before_root") ?? false
  };
}

// src/project/config/defaults.ts
var labels = { enabled: true, tags: [], meta: {} };
var semantic = { enabled: true, group: null, meta: {} };
var anyNode = { ...labels, alias: null, schema: null, database: null, group: null };
var built = {
  ...anyNode,
  materialized: "view",
  incremental_strategy: null,
  batch_size: null,
  lookback: 1,
  begin: null,
  persist_docs: {},
  "post-hook": [],
  "pre-hook": [],
  quoting: {},
  column_types: {},
  full_refresh: null,
  unique_key: null,
  on_schema_change: "ignore",
  on_configuration_change: "apply",
  grants: {},
  packages: [],
  docs: { show: true, node_color: null },
  contract: { enforced: false, alias_types: true },
  event_time: null,
  concurrent_batches: null
};
var noFreshness = {
  warn_after: { count: null, period: null },
  error_after: { count: null, period: null },
  filter: null
};
var defaultConfig = {
  model: { ...built, access: "protected", freshness: null },
  analysis: built,
  operation: built,
  seed: { ...built, materialized: "seed", delimiter: ",", quote_columns: null },
  snapshot: {
    ...built,
    materialized: "snapshot",
    strategy: null,
    target_schema: null,
    target_database: null,
    updated_at: null,
    check_cols: null,
    snapshot_meta_column_names: {
      dbt_valid_to: null,
      dbt_valid_from: null,
      dbt_scd_id: null,
      dbt_updated_at: null,
      dbt_is_deleted: null
    },
    dbt_valid_to_current: null
  },
  function: {
    ...built,
    materialized: "function",
    type: "scalar",
    volatility: null,
    runtime_version: null,
    entry_point: null
  },
  test: {
    ...anyNode,
    schema: "dbt_test__audit",
    materialized: "test",
    severity: "ERROR",
    store_failures: null,
    store_failures_as: null,
    where: null,
    limit: null,
    fail_calc: "count(*)",
    warn_if: "!= 0",
    error_if: "!= 0"
  },
  source: { ...labels, event_time: null, freshness: noFreshness, loaded_at_field: null, loaded_at_query: null },
  exposure: labels,
  unit_test: labels,
  semantic_model: semantic,
  metric: semantic,
  saved_query: { ...semantic, export_as: null, schema: null, cache: { enabled: false } }
};

// src/project/config/layer.ts
var isText = (value) => typeof value === "string";
var optional = ({ expected, holds }) => ({ expected, holds: (value) => value === null || holds(value) });
var oneOf = (...choices) => ({
  expected: `one of ${choices.join(", ")}`,
  holds: (value) => isText(value) && choices.includes(value)
});
var textRule = { expected: "text", holds: isText };
var flagRule = { expected: "true or false", holds: (value) => typeof value === "boolean" };
var mappingRule = { expected: "a mapping", holds: isJsonObject };
var textsRule = { expected: "text or a list of text", holds: (value) => asList(value).every(isText) };
var hooksRule = {
  expected: "SQL, a mapping with 'sql', or a list of these",
  holds: (value) => asList(value).every((hook) => isText(isJsonObject(hook) ? hook.sql : hook))
};
var rules = [
  ["enabled", flagRule],
  ["full_refresh store_failures quote_columns", optional(flagRule)],
  ["materialized delimiter fail_calc warn_if error_if", textRule],
  ["alias schema database group incremental_strategy on_schema_change where store_failures_as", optional(textRule)],
  ["strategy target_schema target_database updated_at loaded_at_field loaded_at_query", optional(textRule)],
  ["tags packages", textsRule],
  ["unique_key check_cols", optional(textsRule)],
  ["meta persist_docs quoting column_types grants docs snapshot_meta_column_names", mappingRule],
  ["pre-hook post-hook", hooksRule],
  ["access", oneOf("private", "protected", "public")],
  ["volatility", optional(oneOf("deterministic", "stable", "non-deterministic"))],
  ["on_configuration_change", oneOf("apply", "continue", "fail")],
  ["on_error", optional(oneOf("skip_children", "continue"))],
  ["severity", { expected: "warn or error", holds: (value) => isText(value) && /^(?:warn|error)$/i.test(value) }],
  [
    "limit",
    optional({ expected: "a whole number", holds: (value) => value instanceof ExactNumber || Number.isInteger(value) })
  ],
  [
    "contract",
    {
      expected: "a mapping such as {enforced: true}",
      holds: (value) => isJsonObject(value) && typeof (value.enforced ?? false) === "boolean"
    }
  ]
];
var ruleOf = new Map(rules.flatMap(([keys, rule]) => keys.split(" ").map((key) => [key, rule])));
function checkLayer(kind, values, placeOf) {
  for (const [written, value = null] of Object.entries(values)) {
    const key = hookKey(written);
    const isKnown = Object.hasOwn(defaultConfig[kind], key) || kind === "model" && key === "on_error";
    const rule = isKnown ? ruleOf.get(key) : void 0;
    if (!rule || rule.holds(value)) continue;
    throw new ProjectError(`The config '${written}' must be ${rule.expected}, not ${JSON.stringify(value)}.`, {
      ...placeOf(written),
      hint: isText(value) && !rule.holds("") ? "Correct the value. A template in YAML gives text unless it ends in '| as_bool' or '| as_number'." : "Correct the value, or remove the key."
    });
  }
  return values;
}
function layerOf(kind, section) {
  return checkLayer(kind, section.exact(), (key) => section.at(key));
}

// src/project/config/project-config.ts
var treeKeys = {
  model: "models",
  analysis: "models",
  operation: "models",
  seed: "seeds",
  snapshot: "snapshots",
  function: "functions",
  test: "data_tests",
  source: "sources",
  exposure: "exposures",
  unit_test: "unit_tests",
  semantic_model: "semantic-models",
  metric: "metrics",
  saved_query: "saved-queries"
};
function isHook(path) {
  return path.some((key) => /^[+ ]*(?:pre|post)[-_]hook$/.test(String(key)));
}
function settingsOf(section) {
  const keys = section.keys().filter((key) => key.startsWith("+") || !(section.get(key) instanceof Dict));
  return Object.fromEntries(keys.map((key) => [key.replace(/^\+/, "").trim(), section.exactAt(key)]));
}
var Level = class _Level {
  /** This level and those around it, from the outside in. */
  layers;
  /** Their sum, over the defaults. */
  merged;
  /** Each is read when a resource first needs it, so a stale path cannot stop the project. */
  #children = /* @__PURE__ */ new Map();
  constructor(kind, rendered, written, outer = []) {
    const placeOf = (key) => rendered.at(rendered.has(key) ? key : `+${key}`);
    this.layers = [
      ...outer,
      { config: checkLayer(kind, settingsOf(rendered), placeOf), unrendered: settingsOf(written) }
    ];
    this.merged = withLayers(kind, { config: defaultConfig[kind], unrendered: {} }, this.layers);
    for (const name of written.keys()) {
      if (name.startsWith("+") || !(written.get(name) instanceof Dict)) continue;
      this.#children.set(name, () => new _Level(kind, rendered.section(name), written.section(name), this.layers));
    }
  }
  /** The innermost level on the way to a resource. */
  find(fqn, depth = 0) {
    const name = fqn[depth] ?? "";
    const child = this.#children.get(name);
    if (!child) return this;
    const level = child instanceof _Level ? child : child();
    this.#children.set(name, level);
    return level.find(fqn, depth + 1);
  }
};
function withLayers(kind, base, layers) {
  const sum = { config: { ...base.config }, unrendered: { ...base.unrendered } };
  for (const { config, unrendered } of layers) {
    applyLayer(sum.config, defaultConfig[kind], config);
    Object.assign(sum.unrendered, unrendered);
  }
  return sum;
}
var ProjectConfig = class {
  #root;
  #renderer;
  #trees = /* @__PURE__ */ new Map();
  constructor(root, renderer) {
    this.#root = root;
    this.#renderer = renderer;
  }
  /** Whether any config given so far depended on the target. */
  get readsTarget() {
    return this.#renderer.readsTarget;
  }
  /**
   * A resource's config: its package's dbt_project.yml from the outside in, then its own layers, and for a resource
   * of an installed package the root project's dbt_project.yml last.
   */
  configure(kind, owner, fqn, own) {
    const layers = own.map((values) => ({ config: values, unrendered: values }));
    if (owner !== this.#root) layers.push(...this.#tree(kind, this.#root).find(fqn).layers);
    return withLayers(kind, this.#tree(kind, owner).find(fqn).merged, layers);
  }
  /** What the dbt_project.yml files alone give. Resources may share it, so it must not be changed. */
  inherited(kind, owner, fqn) {
    return (owner === this.#root ? this.#tree(kind, owner).find(fqn).merged : this.configure(kind, owner, fqn, [])).config;
  }
  /** What the dbt_project.yml files say of a resource, unrendered. */
  written(kind, owner, fqn) {
    const layers = [.../* @__PURE__ */ new Set([owner, this.#root])].flatMap((each) => this.#tree(kind, each).find(fqn).layers);
    return layers.map(({ unrendered }) => unrendered).filter((layer) => Object.keys(layer).length > 0);
  }
  #tree(kind, owner) {
    const trees = cached(this.#trees, owner, () => /* @__PURE__ */ new Map());
    return cached(trees, kind, () => {
      const { settings } = owner;
      const written = settings.section(kind === "test" && !settings.has("data_tests") ? "tests" : treeKeys[kind]);
      return new Level(kind, written.render(this.#renderer, isHook), written);
    });
  }
};

// src/project/properties/references.ts
function readReference(written, place) {
  try {
    const [call] = new Template(`{{ ${written} }}`).analyze().calls;
    const [last, first, ...extra] = call?.args.toReversed() ?? [];
    const fits = typeof last === "string" && extra.length === 0;
    if (fits && call?.name === "source" && typeof first === "string") return { place, source: [first, last] };
    if (fits && call?.name === "ref") {
      const version = call.kwargs.get("version") ?? call.kwargs.get("v");
      const packageName = typeof first === "string" ? first : null;
      return { place, ref: { name: last, package: packageName, version: version ? versionOf(version) : null } };
    }
    throw new ProjectError(`Expected a ref() or a source(), but found: ${written}`, {
      hint: "Write ref('orders') or source('shop', 'orders'), without braces."
    });
  } catch (error) {
    throw blame(error, place);
  }
}
function readMetric(written, place) {
  const [call] = attempt(() => new Template(`{{ ${written} }}`).analyze().calls) ?? [];
  const metric = call?.args.at(-1);
  return call?.name === "metric" && typeof metric === "string" ? { place, metric } : void 0;
}

// src/project/properties/exposures.ts
var exposureTypes = ["dashboard", "notebook", "analysis", "ml", "application"];
function identify({ file }, kind, entry) {
  const name = entry.requiredText("name");
  const owner = entry.section("owner");
  if (owner.get("name") === null && owner.get("email") === null) {
    throw entry.error("owner", `The ${kind} '${name}' has no owner.`, "Add 'owner' with a 'name' or an 'email'.");
  }
  return { ...identityOf(file, kind, name), owner: { email: null, name: null, ...owner.json() } };
}
function readGroup(reading, entry) {
  return { entry: identify(reading, "group", entry), place: entry.place };
}
function readExposure(reading, entry) {
  const identity = identify(reading, "exposure", entry);
  const parents = entry.items("depends_on").map(({ value, place }) => readMetric(value, place) ?? readReference(value, place));
  return {
    owner: reading.file.owner,
    place: entry.place,
    fields: {
      ...identity,
      fqn: [...fqnPrefix(reading.file), identity.name],
      type: entry.oneOf("type", exposureTypes) ?? entry.requiredText("type"),
      label: entry.text("label") ?? null,
      description: descriptionOf(reading, entry),
      maturity: entry.oneOf("maturity", ["low", "medium", "high"]) ?? null,
      url: entry.text("url") ?? null,
      tags: entry.texts("tags")
    },
    config: layerOf("exposure", entry.section("config")),
    meta: entry.section("meta").exact(),
    parents
  };
}
function finishExposure({ fields, meta }, { config, unrendered }) {
  const tags = [.../* @__PURE__ */ new Set([...fields.tags, ...asList(config.tags).map(String)])].sort();
  return {
    ...fields,
    tags,
    config: { ...config, tags, meta: { ...meta, ...asObject(config.meta) } },
    unrendered_config: unrendered,
    depends_on: { macros: [], nodes: [] }
  };
}

// src/project/properties/columns.ts
var constraintTypes = ["check", "not_null", "unique", "primary_key", "foreign_key", "custom"];
function readConstraint(entry) {
  return {
    type: entry.oneOf("type", constraintTypes) ?? entry.requiredText("type"),
    name: entry.text("name") ?? null,
    expression: entry.text("expression") ?? null,
    warn_unenforced: entry.flag("warn_unenforced") ?? true,
    warn_unsupported: entry.flag("warn_unsupported") ?? true,
    to: entry.text("to") ?? null,
    to_columns: entry.texts("to_columns")
  };
}
function tagsOf(entry) {
  return [.../* @__PURE__ */ new Set([...entry.texts("tags"), ...entry.section("config").texts("tags")])];
}
function metaOf(entry) {
  return { ...entry.section("meta").exact(), ...entry.section("config").section("meta").exact() };
}
function readColumns(reading, entries) {
  return Object.fromEntries(
    entries.map((entry) => {
      const [name, meta, tags] = [entry.requiredText("name"), metaOf(entry), tagsOf(entry)];
      const column = {
        name,
        description: descriptionOf(reading, entry),
        meta,
        data_type: entry.text("data_type") ?? null,
        constraints: entry.sections("constraints").map(readConstraint),
        quote: entry.flag("quote") ?? null,
        tags,
        config: { meta, tags }
      };
      if (entry.has("granularity")) column.granularity = entry.text("granularity") ?? null;
      return [name, column];
    })
  );
}

// src/project/properties/freshness.ts
function readFreshness(holder) {
  if (holder.has("freshness") && holder.get("freshness") === null) return null;
  const rule = holder.section("freshness");
  const limit = (key) => {
    if (rule.has(key) && rule.get(key) === null) return null;
    const written = rule.section(key);
    return {
      count: written.integer("count") ?? null,
      period: written.oneOf("period", ["minute", "hour", "day"]) ?? null
    };
  };
  return { warn_after: limit("warn_after"), error_after: limit("error_after"), filter: rule.text("filter") ?? null };
}
function isSet(limit) {
  return limit !== null && limit.count !== null && limit.period !== null;
}
function hasLimit(rule) {
  return isSet(rule.warn_after) || isSet(rule.error_after);
}
function inherit(outer, inner) {
  if (inner === null) return null;
  if (outer === null) return hasLimit(inner) ? inner : null;
  const limit = (key) => inner[key] === null || isSet(inner[key]) ? inner[key] : outer[key];
  return { warn_after: limit("warn_after"), error_after: limit("error_after"), filter: inner.filter ?? outer.filter };
}
function freshnessConfig(source, table) {
  const holders = [source, source.section("config"), table, table.section("config")];
  const freshness = holders.map(readFreshness).reduce(inherit, noFreshness);
  return { ...(freshness === null || hasLimit(freshness)) && { freshness }, ...loadedAt(source, table) };
}
function loadedAt(source, table) {
  const [inherited, own] = [source, table].map((entry) => {
    const read = (key) => entry.text(key) ?? entry.section("config").text(key);
    const [field, query] = [read("loaded_at_field"), read("loaded_at_query")];
    if (!field || !query) return { field, query };
    throw entry.error("loaded_at_query", "'loaded_at_field' and 'loaded_at_query' cannot both be set.", "Keep one.");
  });
  const namesField = table.has("loaded_at_field") || own?.field !== void 0;
  return {
    loaded_at_field: (namesField ? own?.field : inherited?.field) ?? null,
    loaded_at_query: own?.query ?? (namesField ? null : inherited?.query ?? null)
  };
}

// src/project/properties/test-names.ts
var maxNameLength = 63;
function sortedEntries(dict) {
  return [...dict.entries()].sort((left, right) => comesFirst(left[0], right[0]) ? -1 : 1);
}
function comesFirst(left, right) {
  return typeof left !== "string" && typeof right !== "string" ? Number(left) < Number(right) : str(left) < str(right);
}
function synthesizeName(stem, args) {
  const words = sortedEntries(args).filter(([key]) => key !== "model").flatMap(([, value]) => value instanceof Dict ? [...value.values()] : value).map((value) => str(value).replace(/\W+/g, "_"));
  const full = `${stem}_${words.join("__")}`;
  if (codePoints(full).length <= maxNameLength) return { full, short: full };
  return { full, short: `${[...stem].slice(0, 30).join("")}_${md5(full)}` };
}
function testHash(fullName, name, namespace, args) {
  const metadata = `{'kwargs': ${canonical(args)}, 'name': ${canonical(name)}, 'namespace': ${canonical(namespace)}}`;
  return md5(fullName + metadata).slice(-10);
}
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(", ")}]`;
  if (!(value instanceof Dict)) return repr(str(value));
  const members = sortedEntries(value).map(([key, member]) => `${repr(key)}: ${canonical(member)}`);
  return `{${members.join(", ")}}`;
}

// src/project/properties/generic-tests.ts
var inlineConfig = `severity tags enabled where limit warn_if error_if fail_calc store_failures store_failures_as
  meta database schema alias`.split(/\s+/);
var noChecksum = { name: "none", checksum: "" };
function testsKey(entry) {
  if (!truthy(entry.get("tests"))) return "data_tests";
  if (!entry.has("data_tests")) return "tests";
  throw entry.error("tests", "'tests' and 'data_tests' cannot both be set.", "Move them all under 'data_tests'.");
}
function readTests(reading, tested, entry, columns) {
  const testsOf = (holder, column) => holder.items(testsKey(holder)).map(({ value, place }) => readTest(reading, tested, column, value, place));
  return [...columns.flatMap((column) => testsOf(column, column)), ...testsOf(entry)];
}
function readTest(reading, tested, column, item, place) {
  const { file } = reading;
  const { namespace, name, written } = splitDefinition(item, place);
  const columnName = column ? quotedIfAsked(column, tested) : null;
  const args = new Dict(written.dict.entries());
  args.delete("test_name");
  args.delete("arguments");
  if (columnName !== null) args.set("column_name", columnName);
  for (const [key, value] of written.section("arguments").dict.entries()) args.set(key, value);
  const all = new Section(args, place);
  if (args.has("model")) throw all.error("model", "A test cannot have an argument named 'model'.", "Rename it.");
  args.set("model", `{{ get_where_subquery(${referenceTo(tested)}) }}`);
  const config = takeConfig(reading, all);
  const [givenName, description] = [all.text("name"), descriptionOf(reading, all)];
  for (const key of ["config", "name", "description"]) args.delete(key);
  const { full, short } = givenName ? { full: givenName, short: givenName } : synthesizeName(nameStem(tested, namespace, name), args);
  if (short !== full && !config.has("alias")) config.set("alias", short);
  const settings = new Section(config, place);
  return {
    id: `test.${file.owner.name}.${full}.${testHash(full, name, namespace, args)}`,
    draft: {
      kind: "test",
      owner: file.owner,
      name: full,
      path: `${short}.sql`,
      originalPath: file.originalPath,
      fqn: [...testFqnPrefix(file), full],
      code: `{{ ${namespace ? `${namespace}.` : ""}test_${name}(**${testArguments}) }}${configCall(config)}`,
      place,
      checksum: noChecksum,
      embedded: true
    },
    tested,
    args,
    metadata: { name, namespace, kwargs: toPlain(args) },
    config: checkLayer("test", settings.exact(), () => place),
    columnName,
    tags: [...tested.tags ?? [], ...column ? tagsOf(column) : [], ...settings.texts("tags")].sort(),
    description
  };
}
function splitDefinition(item, place) {
  const outer = new Section(item instanceof Dict ? item : new Dict([[repr(item), null]]), place);
  const [onlyKey = "", ...others] = outer.keys();
  const isFlat = outer.has("test_name");
  const fullName = typeof item === "string" ? item : isFlat ? outer.requiredText("test_name") : onlyKey;
  const [, namespace = null, name] = /^(?:([A-Za-z_]\w*)\.)?([A-Za-z_]\w*)/.exec(fullName) ?? [];
  if (name === void 0 || item === null || !isFlat && others.length > 0) {
    throw new ProjectError("A test must be a name, or one name with its arguments under it.", {
      ...place,
      hint: "Indent the arguments further than the test's name."
    });
  }
  return { namespace, name, written: isFlat ? outer : outer.section(onlyKey) };
}
function quotedIfAsked(column, tested) {
  const name = column.requiredText("name");
  return column.flag("quote") ?? tested.quoteColumns ? quoteName(name) : name;
}
function referenceTo(tested) {
  if ("source" in tested) return `source('${tested.source.join("', '")}')`;
  const { name, version } = tested.ref;
  return version === null ? `ref('${name}')` : `ref('${name}', version='${version}')`;
}
function nameStem(tested, namespace, name) {
  const prefix = namespace ? `${namespace}_` : "";
  if ("source" in tested) return `${prefix}source_${name}_${tested.source.join("_")}`;
  return `${prefix}${name}_${tested.ref.name}${tested.ref.version === null ? "" : `_v${tested.ref.version}`}`;
}
function takeConfig({ renderer }, all) {
  const nested = all.section("config");
  const config = new Dict();
  for (const key of /* @__PURE__ */ new Set([...inlineConfig.filter((name) => all.has(name) || nested.has(name)), ...nested.keys()])) {
    const inline = inlineConfig.includes(key) ? all.get(key) : null;
    if (truthy(inline) && nested.has(key)) {
      throw nested.error(key, `'${key}' is set both in the test's config and beside it.`, "Keep the one in 'config'.");
    }
    if (inlineConfig.includes(key)) all.dict.delete(key);
    const value = renderer.value(nested.get(key) ?? inline, nested.at(key));
    if (value !== null) config.set(key, value);
  }
  return config;
}
function configCall(config) {
  const settings = Array.from(config.entries(), ([key, value]) => {
    return `${key}=${typeof value === "string" ? `"${value.replaceAll('"', '\\"')}"` : repr(value)}`;
  });
  return settings.length === 0 ? "" : `{{ config(${settings.join(",")}) }}`;
}

// src/project/properties/sources.ts
function readSource(reading, written, override) {
  const { file } = reading;
  const source = overridden(written, override);
  const sourceName = source.requiredText("name");
  const overrides = new Map(override?.sections("tables").map((table) => [table.requiredText("name"), table]));
  const unrendered = override ? void 0 : file.content.sections("sources").find((each) => each.get("name") === sourceName);
  return written.sections("tables").map((writtenTable) => {
    const name = writtenTable.requiredText("name");
    const table = overridden(writtenTable, overrides.get(name));
    const columns = table.sections("columns");
    const quote = (part) => table.section("quoting").flag(part) ?? source.section("quoting").flag(part) ?? null;
    const tested = {
      source: [sourceName, name],
      fileKey: `sources.${sourceName}`,
      tags: [...source.texts("tags"), ...table.texts("tags")],
      quoteColumns: quote("column") ?? void 0
    };
    return {
      owner: file.owner,
      place: table.place,
      fields: {
        ...identityOf({ ...file, path: file.originalPath }, "source", name),
        unique_id: `source.${file.owner.name}.${sourceName}.${name}`,
        fqn: [...fqnPrefix(file), sourceName, name],
        source_name: sourceName,
        source_description: descriptionOf(reading, source),
        loader: source.text("loader") ?? "",
        database: source.text("database") || source.text("dbname") || null,
        schema: source.text("schema") || sourceName,
        unrendered_database: unrendered?.text("database") ?? null,
        unrendered_schema: unrendered?.text("schema") ?? null,
        identifier: table.text("identifier") || name,
        quoting: {
          database: quote("database"),
          schema: quote("schema"),
          identifier: quote("identifier"),
          column: quote("column")
        },
        external: table.get("external") === null ? null : { ...noExternal, ...table.section("external").json() },
        description: descriptionOf(reading, table),
        columns: readColumns(reading, columns),
        source_meta: metaOf(source)
      },
      config: configOf(source, table),
      tests: readTests(reading, tested, table, columns)
    };
  });
}
var noExternal = { location: null, file_format: null, row_format: null, tbl_properties: null, partitions: null };
function overridden(entry, override) {
  return override ? new Section(new Dict([...entry.dict.entries(), ...override.dict.entries()]), entry.place) : entry;
}
function configOf(source, table) {
  const { freshness: _, ...written } = {
    ...layerOf("source", source.section("config")),
    ...layerOf("source", table.section("config"))
  };
  return {
    ...written,
    ...freshnessConfig(source, table),
    meta: { ...metaOf(source), ...metaOf(table) },
    tags: [.../* @__PURE__ */ new Set([...tagsOf(source), ...tagsOf(table)])].sort()
  };
}
function finishSource(draft, configured, database, quoting) {
  const { fields, place, owner } = draft;
  const settings = new Section(
    fromPlain(configured.config),
    draft.config.freshness ? place : owner.settings.at("sources")
  );
  const freshness = readFreshness(settings);
  const tags = new Section(fromPlain(configured.unrendered), place).texts("tags");
  const path = { database: fields.database ?? database, schema: fields.schema, identifier: fields.identifier };
  const quotes = (part) => fields.quoting[part] ?? quoting[part] ?? null;
  const quote = { database: quotes("database"), schema: quotes("schema"), identifier: quotes("identifier") };
  return {
    ...fields,
    database: path.database,
    relation_name: renderRelation({ path, quote }),
    loaded_at_field: settings.text("loaded_at_field") ?? null,
    loaded_at_query: settings.text("loaded_at_query") ?? null,
    freshness,
    meta: settings.section("meta").exact(),
    tags,
    config: { ...configured.config, freshness, tags },
    unrendered_config: configured.unrendered
  };
}

// src/project/selectors.ts
var shorthand = /^(@)?(?:(\d*)(\+))?(?:([\w.]+):)?(.*?)(?:(\+)(\d*))?$/s;
function readSelectors(file) {
  const selectors = /* @__PURE__ */ new Map();
  for (const entry of file.sections("selectors")) {
    const name = entry.requiredText("name");
    if (selectors.has(name)) throw entry.error("name", `The selector '${name}' is defined twice.`, "Rename one.");
    const normalise = (definition2) => {
      if (typeof definition2 === "string") return spellOut(definition2);
      const [key, ...otherKeys] = isJsonObject(definition2) ? Object.keys(definition2) : [];
      if (!isJsonObject(definition2) || key === void 0) {
        const hint = "Write a selection such as 'tag:nightly', or a mapping with 'method' and 'value'.";
        throw entry.error("definition", `The selector '${name}' has an empty or invalid definition.`, hint);
      }
      const operator = ["union", "intersection"].find((each) => each in definition2) ?? key;
      const operands = definition2[operator];
      if (["union", "intersection"].includes(operator) && otherKeys.length > 0) {
        const stray = Object.keys(definition2).find((each) => each !== operator);
        const hint = `Make it an item of the list: '- ${stray}: ...'.`;
        throw entry.error(
          "definition",
          `In the selector '${name}', '${stray}' cannot stand beside '${operator}'.`,
          hint
        );
      }
      if (["union", "intersection", "exclude"].includes(operator) && Array.isArray(operands)) {
        if (operator !== "exclude" || otherKeys.length === 0) return { [operator]: operands.map(normalise) };
      }
      const criterion = otherKeys.length === 0 ? { method: key, value: definition2[key] } : definition2;
      if (criterion.method !== "selector" || typeof criterion.value === "object") return criterion;
      const inlined = selectors.get(String(criterion.value))?.definition;
      if (inlined) return inlined;
      throw entry.error(
        "definition",
        `No selector named '${criterion.value}' comes before '${name}'.`,
        "Define it above."
      );
    };
    const definition = normalise(entry.jsonAt("definition"));
    const limit = limitPassedBy(definition);
    if (limit) {
      const hint = "Look for selectors that include one another many times over.";
      throw entry.error("definition", `The selector '${name}' expands past the limit of ${limit}.`, hint);
    }
    selectors.set(name, { ...entry.json(), definition });
  }
  return Object.fromEntries(selectors);
}
function limitPassedBy(definition) {
  let level = [definition];
  for (let depth = 0, values = 0; level.length > 0; depth++) {
    values += level.length;
    if (values > limits.selectorSize.most) return describeLimit(limits.selectorSize);
    if (depth > limits.selectorNesting.most) return describeLimit(limits.selectorNesting);
    level = level.flatMap((value) => typeof value === "object" && value !== null ? Object.values(value) : []);
  }
  return void 0;
}
function spellOut(text) {
  const [, at, parentsDepth, parents, method, value = "", children, childrenDepth] = shorthand.exec(text) ?? [];
  const implied = value.includes("/") ? "path" : /\.(?:sql|py|csv)$/i.test(value) ? "file" : "fqn";
  return {
    ...at && { childrens_parents: true },
    ...parents && { parents: true },
    ...parentsDepth && { parents_depth: parentsDepth },
    method: method ?? implied,
    value,
    ...children && { children: true },
    ...childrenDepth && { children_depth: childrenDepth }
  };
}

// src/project/semantic/fields.ts
var metricTypes = ["simple", "ratio", "cumulative", "derived", "conversion"];
function picked(entry, defaults) {
  return Object.fromEntries(Object.entries(defaults).map(([key, fallback]) => [key, entry.jsonAt(key) ?? fallback]));
}
function ifSet(entry, key, read) {
  return entry.get(key) === null ? null : read(entry.section(key));
}
function word(entry, key) {
  return entry.text(key)?.toLowerCase() ?? null;
}
function exprOf(entry) {
  const expr = entry.jsonAt("expr");
  if (typeof expr === "boolean") return expr ? "True" : "False";
  return expr === null ? null : String(expr);
}
function filterOf(entry, key) {
  if (entry.get(key) === null) return null;
  return { where_filters: entry.texts(key).map((where_sql_template) => ({ where_sql_template })) };
}
function windowOf(entry, key) {
  const text = entry.text(key);
  if (text === void 0) return null;
  const [, count, granularity] = /^(\d+) (\w+?)s?$/.exec(text.trim().toLowerCase()) ?? [];
  if (granularity) return { count: Number(count), granularity };
  throw entry.error(key, `'${text}' is not a window.`, "Write a count and a unit, as in '7 days'.");
}
function spelledOut(value, owner) {
  return owner.with(value instanceof Dict ? value : new Dict().set("name", value));
}
function measureInput(params, key) {
  if (params.get(key) === null) return null;
  const input = spelledOut(params.get(key), params);
  const rest = picked(input, { alias: null, join_to_timespine: false, fill_nulls_with: null });
  return { name: input.requiredText("name"), filter: filterOf(input, "filter"), ...rest };
}
function metricInput(value, params) {
  if (value === null) return null;
  const input = spelledOut(value, params);
  return {
    name: input.requiredText("name"),
    filter: filterOf(input, "filter"),
    alias: input.text("alias") ?? null,
    offset_window: windowOf(input, "offset_window"),
    offset_to_grain: word(input, "offset_to_grain")
  };
}
function element(entry, own) {
  return {
    name: entry.requiredText("name"),
    ...picked(entry, { description: null, label: null }),
    expr: exprOf(entry),
    config: { meta: entry.section("config").section("meta").exact() },
    ...own
  };
}
function semanticModelFields(entry) {
  const kindOf = (each, key) => each.requiredText(key).toLowerCase();
  return {
    model: entry.requiredText("model"),
    ...picked(entry, { description: null, label: null, primary_entity: null }),
    defaults: ifSet(entry, "defaults", (part) => picked(part, { agg_time_dimension: null })),
    entities: entry.sections("entities").map((each) => element(each, { type: kindOf(each, "type"), role: each.jsonAt("role") })),
    measures: entry.sections("measures").map(
      (each) => element(each, {
        agg: kindOf(each, "agg"),
        create_metric: false,
        agg_params: ifSet(
          each,
          "agg_params",
          (part) => picked(part, { percentile: null, use_discrete_percentile: false, use_approximate_percentile: false })
        ),
        non_additive_dimension: ifSet(each, "non_additive_dimension", (part) => ({
          name: part.requiredText("name"),
          window_choice: kindOf(part, "window_choice"),
          window_groupings: part.texts("window_groupings")
        })),
        agg_time_dimension: each.jsonAt("agg_time_dimension")
      })
    ),
    dimensions: entry.sections("dimensions").map(
      (each) => element(each, {
        type: kindOf(each, "type"),
        is_partition: each.flag("is_partition") ?? false,
        type_params: ifSet(each, "type_params", (part) => ({
          time_granularity: kindOf(part, "time_granularity"),
          validity_params: ifSet(part, "validity_params", (ends) => picked(ends, { is_start: false, is_end: false }))
        })),
        metadata: null
      })
    )
  };
}
function metricFields(entry) {
  const type = entry.requiredText("type").toLowerCase();
  if (!metricTypes.includes(type))
    throw entry.error("type", `'type' cannot be '${type}'.`, `Use one of: ${metricTypes.join(", ")}.`);
  const params = entry.section("type_params");
  const cumulative = params.section("cumulative_type_params");
  return {
    ...picked(entry, { description: "", label: entry.requiredText("name"), meta: {} }),
    type,
    type_params: {
      measure: measureInput(params, "measure"),
      input_measures: [],
      numerator: metricInput(params.get("numerator"), params),
      denominator: metricInput(params.get("denominator"), params),
      expr: exprOf(params),
      window: windowOf(params, "window"),
      grain_to_date: word(params, "grain_to_date"),
      metrics: params.items("metrics").map(({ value }) => metricInput(value, params)),
      conversion_type_params: ifSet(params, "conversion_type_params", (part) => ({
        base_measure: measureInput(part, "base_measure"),
        conversion_measure: measureInput(part, "conversion_measure"),
        entity: part.requiredText("entity"),
        calculation: word(part, "calculation") ?? "conversion_rate",
        window: windowOf(part, "window"),
        constant_properties: part.jsonAt("constant_properties")
      })),
      cumulative_type_params: type === "cumulative" ? {
        window: windowOf(cumulative, "window") ?? windowOf(params, "window"),
        grain_to_date: word(cumulative, "grain_to_date") ?? word(params, "grain_to_date"),
        period_agg: word(cumulative, "period_agg") ?? "first",
        metric: null
      } : null,
      metric_aggregation_params: null
    },
    filter: filterOf(entry, "filter"),
    time_granularity: word(entry, "time_granularity"),
    tags: entry.texts("tags"),
    sources: [],
    metrics: []
  };
}
function impliedMetric(measure) {
  const name = measure.requiredText("name");
  const params = new Dict().set("measure", name).set("expr", measure.get("expr") ?? name);
  return measure.with(
    new Dict().set("name", name).set("label", measure.get("label")).set("description", measure.get("description") ?? `Metric created from measure ${name}`).set("type", "simple").set("type_params", params)
  );
}
function savedQueryFields(entry, config, target) {
  const params = entry.section("query_params");
  return {
    ...picked(entry, { description: null, label: null }),
    query_params: {
      metrics: params.texts("metrics"),
      group_by: params.texts("group_by"),
      where: filterOf(params, "where"),
      order_by: params.texts("order_by"),
      limit: params.integer("limit") ?? null
    },
    exports: entry.sections("exports").map((each) => {
      const [name, own] = [each.requiredText("name"), each.section("config")];
      return {
        name,
        config: {
          export_as: word(own, "export_as") ?? config.export_as ?? own.requiredText("export_as"),
          schema_name: own.text("schema") ?? config.schema ?? target.schema ?? null,
          alias: own.text("alias") ?? name,
          database: target.database ?? null
        },
        unrendered_config: own.json()
      };
    }),
    tags: tagsOf(entry).sort()
  };
}

// src/project/semantic/layer.ts
var semanticSections = {
  semantic_model: "semantic_models",
  metric: "metrics",
  saved_query: "saved_queries"
};
function readSemanticDrafts({ file, renderer }) {
  return Object.keys(semanticSections).flatMap(
    (kind) => file.content.sections(semanticSections[kind]).flatMap((written) => {
      const entry = written.render(renderer, (path) => path.includes("filter") || path.includes("where"));
      const implied = entry.sections("measures").filter((measure) => measure.flag("create_metric"));
      return [
        { kind, file, entry },
        ...implied.map((measure) => {
          const metric = impliedMetric(measure);
          metric.dict.set("config", entry.get("config"));
          return { kind: "metric", file, entry: metric };
        })
      ];
    })
  );
}
function declaresLayerInModels({ content }) {
  return content.sections("models").some((model) => model.has("semantic_model"));
}
function addSemanticLayer(drafts, options) {
  const { assembly, linker } = options;
  const { manifest } = assembly;
  const enabled = drafts.map((draft) => ({ draft, entry: entryOf(draft, options) })).filter(({ draft, entry }) => assembly.add(manifest[semanticSections[draft.kind]], entry, draft.entry.place));
  const measures = new Map(
    Object.values(manifest.semantic_models).flatMap(
      (model) => asList(model.measures).map((measure) => [String(asObject(measure).name), model.unique_id])
    )
  );
  for (const { draft, entry } of enabled) {
    const { place } = draft.entry;
    if (draft.kind === "semantic_model") linkModel(entry, draft.entry.at("model"), linker, manifest);
    const inputs = inputsOf(entry);
    const parents = [
      ...inputs.measures.map(({ name }) => {
        const id = measures.get(String(name));
        if (id) return id;
        const hint = didYouMean(String(name), measures.keys()) ?? "Add it to a semantic model's measures.";
        throw new ProjectError(`No enabled semantic model has the measure '${name}'.`, { ...place, hint });
      }),
      ...inputs.metrics.map((name) => metricId(manifest, name, place))
    ];
    entry.depends_on.nodes = [.../* @__PURE__ */ new Set([...entry.depends_on.nodes, ...parents])];
  }
  for (const metric of Object.values(manifest.metrics)) {
    const below = /* @__PURE__ */ new Set([metric]);
    for (const { depends_on } of below) for (const id of depends_on.nodes) below.add(manifest.metrics[id] ?? metric);
    const all = [...below].flatMap((each) => inputsOf(each).measures);
    asObject(metric.type_params).input_measures = [
      ...new Map(all.map((each) => [JSON.stringify(each), each])).values()
    ];
  }
}
function metricId({ metrics }, name, place) {
  const all = Object.values(metrics);
  const metric = all.find((each) => each.name === name);
  if (metric) return metric.unique_id;
  const names = all.map((each) => each.name);
  const hint = didYouMean(name, names) ?? "Declare it under 'metrics' in a properties file.";
  throw new ProjectError(`No enabled metric is named '${name}'.`, { ...place, hint });
}
function entryOf({ kind, file, entry }, { config: projectConfig, target }) {
  const name = entry.requiredText("name");
  const fqn = [...fqnPrefix(file), name];
  const { config, unrendered } = projectConfig.configure(kind, file.owner, fqn, [
    layerOf(kind, entry.section("config"))
  ]);
  const read = { semantic_model: semanticModelFields, metric: metricFields, saved_query: savedQueryFields }[kind];
  return {
    ...read(entry, config, target),
    ...identityOf(file, kind, name),
    fqn,
    config,
    unrendered_config: unrendered,
    group: config.group ?? null,
    metadata: null,
    refs: [],
    depends_on: { macros: [], nodes: [] },
    ...kind === "semantic_model" && { node_relation: null }
  };
}
function linkModel(entry, place, linker, { nodes }) {
  const parent = readReference(String(entry.model), place);
  if (!("ref" in parent))
    throw new ProjectError("A semantic model has to be built on a ref().", { ...place, hint: "Name a model." });
  const reader = { ...entry, group: entry.group };
  const { unique_id, alias, schema, database, relation_name } = nodes[linker.idOf(parent, reader, () => place)];
  entry.refs = [parent.ref];
  entry.depends_on.nodes = [unique_id];
  entry.node_relation = { alias, schema_name: schema, database, relation_name: relation_name ?? "" };
}
function inputsOf(entry) {
  const params = asObject(entry.type_params);
  const { base_measure, conversion_measure } = asObject(params.conversion_type_params);
  const metrics = [params.numerator, params.denominator, ...asList(params.metrics)].filter(Boolean).map(asObject);
  return {
    measures: [params.measure, base_measure, conversion_measure].filter(Boolean).map(asObject),
    metrics: [...metrics.map(({ name }) => name), ...asList(asObject(entry.query_params).metrics)].map(String)
  };
}

// src/project/properties/patches.ts
var patchSections = {
  models: "model",
  seeds: "seed",
  snapshots: "snapshot",
  functions: "function",
  analyses: "analysis",
  data_tests: "test"
};
var outerConfig = ["meta", "docs", "group", "contract", "access"];
function readPatches(reading, key, entry) {
  const [kind, name] = [patchSections[key], entry.requiredText("name")];
  const versions = entry.sections("versions");
  const testsOf = (holder, columns2, version) => {
    const ref = { name, package: null, version };
    const tested = { ref, fileKey: `${key}.${name}`, quoteColumns: entry.flag("quote_columns") };
    return ["analysis", "test", "function"].includes(kind) ? [] : readTests(reading, tested, holder, columns2);
  };
  const columns = entry.sections("columns");
  const patch = {
    kind,
    name,
    file: reading.file,
    place: entry.place,
    description: descriptionOf(reading, entry),
    columns: readColumns(reading, columns),
    config: configOf2(kind, entry),
    constraints: constraintsOf(entry),
    deprecationDate: deprecationDateOf(entry),
    timeSpine: entry.has("time_spine") ? { custom_granularities: [], ...entry.section("time_spine").json() } : void 0,
    tests: versions.length === 0 ? testsOf(entry, columns, null) : [],
    ...kind === "function" && { signature: signatureOf(entry) }
  };
  if (versions.length === 0) return [patch];
  const latest = latestVersion(entry, versions.map(numberOf));
  return versions.map((version) => {
    const v = numberOf(version);
    const ownColumns = columnsOfVersion(columns, version);
    const files = [version.text("defined_in") ?? `${name}_v${v}`, ...String(v) === String(latest) ? [name] : []];
    return {
      ...patch,
      place: version.place,
      description: descriptionOf(reading, version) || patch.description,
      columns: readColumns(reading, ownColumns),
      config: deepMerge(patch.config, configOf2(kind, version)),
      constraints: version.items("constraints").length > 0 ? constraintsOf(version) : patch.constraints,
      deprecationDate: deprecationDateOf(version),
      version: { v, latest, files },
      tests: testsOf(version.get(testsKey(version)) === null ? entry : version, ownColumns, v)
    };
  });
}
function snapshotDraft(file, entry) {
  const name = entry.requiredText("name");
  return {
    kind: "snapshot",
    owner: file.owner,
    name,
    path: `${file.path}/${name}.sql`,
    originalPath: file.originalPath,
    fqn: [...fqnPrefix(file), name],
    code: `select * from {{ ${entry.requiredText("relation")} }}`,
    place: entry.at("relation"),
    checksum: file.checksum,
    embedded: true
  };
}
function configOf2(kind, entry) {
  const config = layerOf(kind, entry.section("config"));
  for (const key of outerConfig.filter((each) => entry.get(each) !== null)) {
    if (key in config)
      throw entry.error(key, `'${key}' is set both in 'config' and beside it.`, "Keep the one in 'config'.");
    config[key] = checkLayer(kind, { [key]: entry.exactAt(key) }, () => entry.at(key))[key];
  }
  return config;
}
function signatureOf(entry) {
  const typed = (part) => ({
    data_type: part.requiredText("data_type"),
    description: part.text("description") ?? null
  });
  return {
    arguments: entry.sections("arguments").map((each) => ({
      name: each.requiredText("name"),
      ...typed(each),
      default_value: each.jsonAt("default_value")
    })),
    returns: typed(entry.section("returns"))
  };
}
function constraintsOf(entry) {
  return entry.sections("constraints").map((each) => ({ ...readConstraint(each), columns: each.texts("columns") }));
}
function deprecationDateOf(entry) {
  const text = entry.text("deprecation_date");
  if (text === void 0) return null;
  const date = DateTime.parse(text.length === 10 ? `${text} 00:00:00` : text);
  if (date) return date.isoformat() + (date.offset === void 0 ? "+00:00" : "");
  throw entry.error("deprecation_date", `'${text}' is not a date.`, "Write it as 2030-01-31.");
}
function numberOf(version) {
  if (version.get("v") === null) throw version.error("v", "'v' is missing.", "Start each version with '- v: 1'.");
  return versionOf(version.get("v"));
}
function latestVersion(entry, versions) {
  const names = versions.map(String);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw entry.error("versions", `Version ${repeated} is listed twice.`, "Remove one of the two.");
  if (entry.get("latest_version") === null) {
    const isLater = (a, b) => Number.isNaN(+a - +b) ? `${a}` > `${b}` : +a > +b;
    return versions.reduce((latest2, version) => isLater(version, latest2) ? version : latest2);
  }
  const latest = versionOf(entry.get("latest_version"));
  if (names.includes(String(latest))) return latest;
  throw entry.error("latest_version", `There is no version ${latest}.`, `Use one of: ${names.join(", ")}.`);
}
function columnsOfVersion(shared, version) {
  const items = version.sections("columns");
  const choice = items.find((item) => item.has("include"));
  const [included, excluded] = [choice?.texts("include") ?? ["all"], choice?.texts("exclude") ?? []];
  const takesAll = included.includes("all") || included.includes("*");
  const kept = shared.filter((column) => {
    const name = column.requiredText("name");
    return (takesAll || included.includes(name)) && !excluded.includes(name);
  });
  return [...kept, ...items.filter((item) => item !== choice)];
}
function deepMerge(model, version) {
  const merged = Object.entries(version).map(([key, value]) => {
    const earlier = model[key];
    if (Array.isArray(value)) return [key, [...value, ...asList(earlier)]];
    return [key, isJsonObject(value) && isJsonObject(earlier) ? deepMerge(earlier, value) : value];
  });
  return { ...model, ...Object.fromEntries(merged) };
}

// src/project/resolve/as-written.ts
var readsVariable2 = /\benv_var\b/;
var computesName = /\benv_var\b(?!\s*\(\s*\\*['"]\w+\\*['"]\s*[,)])/;
var ofTheRun = /\b(env_var|run_started_at|invocation_id|invocation_args_dict|thread_id|flags|modules|random)\b/;
var leftOut = /* @__PURE__ */ new Set(["description", "columns", "tests", "data_tests", "tables"]);
var entriesOfProjects = /* @__PURE__ */ new WeakMap();
function writtenHashes(project, { nodes, sources, macros }, config, target) {
  const summaries = /* @__PURE__ */ new Map();
  const ofMacros = (ids) => cached(summaries, ids.join(), () => summarize(codeOf(macros, ids)));
  const naming = ofMacros(Object.keys(macros).filter((id) => /[._]generate_(database|schema|alias)_name$/.test(id)));
  const entries = cached(entriesOfProjects, project, () => writtenEntries(project));
  const owners = new Map(project.packages.map((owner) => [owner.name, owner]));
  const vars = new Map(project.packages.map(({ name }) => [name, summarize(repr(project.varsFor(name)))]));
  const inConfig = project.packages.some(({ settings }) => mayReadVariable(settings.dict));
  const dotEnv = Object.entries(project.surroundings.dotEnvHashes ?? {}).sort();
  const hashes = {};
  for (const each of [...Object.values(nodes), ...Object.values(sources)]) {
    const { resource_type: kind, package_name: owner, fqn } = each;
    const written = keysOf(each).flatMap((key) => entries.get(key) ?? []);
    const code = "raw_code" in each && !each.test_metadata ? each.raw_code : "";
    const shared = [vars.get(owner)];
    if (kind !== "source") shared.push(naming, ofMacros(each.depends_on.macros));
    const isShared = shared.some(({ readsVariable: readsVariable3 }) => readsVariable3);
    if (!isShared && !inConfig && !readsVariable2.test(code) && !written.some(({ mayRead }) => mayRead)) continue;
    const ofConfig = JSON.stringify(config.written(kind, owners.get(owner), fqn));
    const own = [ofConfig, ...written.map(({ text }) => text()), code].join("\0");
    if (!isShared && !readsVariable2.test(own)) continue;
    const texts = [own, ...shared.flatMap(({ readsVariable: readsVariable3, text }) => readsVariable3 ? text : [])];
    const ofDotEnv = dotEnv.filter(
      ([name]) => texts.some((text) => text.includes(variableBehind(name) ?? "") || computesName.test(text))
    );
    const all = [own, target.name, target.schema, ...shared.map(({ hash }) => hash), ...ofDotEnv];
    hashes[each.unique_id] = sha256(all.join("\0")).slice(0, 16);
  }
  return hashes;
}
function varyingConfigs(project, { macros }, built2, config, target) {
  const entries = cached(entriesOfProjects, project, () => writtenEntries(project));
  const summaries = /* @__PURE__ */ new Map();
  const vars = new Map(project.packages.map(({ name }) => [name, summarize(repr(project.varsFor(name)))]));
  const varies = (text) => /\{[{%]/.test(text) && ofTheRun.test(text);
  const varying = {};
  for (const { node, draft, test, called, varHashes } of built2) {
    if (node.resource_type === "operation") continue;
    const written = keysOf(node).flatMap((key) => entries.get(key) ?? []);
    const layers = () => config.written(draft.kind, draft.owner, node.fqn);
    const keys = keysOfOneRun.filter((key) => key in node.unrendered_config);
    const settings = keys.filter((key) => settingsOfOneRun.includes(key));
    const inYaml = settings.some((key) => layers().some((layer) => varies(JSON.stringify(layer[key] ?? null)))) || (keys.length > 0 || !test) && written.some(({ values }) => hasText(values(), varies));
    const code = test ? "" : node.raw_code;
    const ids = node.depends_on.macros;
    const ofMacros = cached(summaries, ids.join(), () => summarize(codeOf(macros, ids)));
    const ofVars = vars.get(node.package_name);
    const inCode = ofMacros.varies || ofTheRun.test(code) || varHashes !== void 0 && ofVars.varies;
    if (!inYaml && !inCode) continue;
    const yaml = JSON.stringify(layers());
    const readsVar2 = (text) => /\bvar\b/.test(text);
    const needsVars = readsVar2(yaml) || written.some(({ values }) => hasText(values(), readsVar2));
    const all = [
      yaml,
      ...written.map(({ text, values }) => text() + repr(values())),
      code,
      ofMacros.hash,
      target.name,
      target.schema
    ];
    varying[node.unique_id] = {
      hash: sha256([...all, needsVars && ofVars.hash].join("\0")).slice(0, 16),
      ...!inYaml && !test && { set_in_code: keysOfOneRun.filter((key) => called.includes(key)) }
    };
  }
  return varying;
}
function codeOf(macros, ids) {
  const reached = new Set(ids);
  for (const id of reached) for (const called of macros[id]?.depends_on.macros ?? []) reached.add(called);
  return [...reached].map((id) => macros[id]?.macro_sql).join("\n");
}
function mayReadVariable(value) {
  return hasText(value, (text) => text.includes("env_var"));
}
function hasText(value, isSo) {
  if (typeof value !== "object" || value === null) return typeof value === "string" && isSo(value);
  if (Array.isArray(value)) return value.some((each) => hasText(each, isSo));
  if (!(value instanceof Dict)) return isSo(repr(value));
  for (const [key, member] of value.entries()) if (hasText(key, isSo) || hasText(member, isSo)) return true;
  return false;
}
function summarize(text) {
  return {
    text,
    hash: sha256(text),
    readsVariable: readsVariable2.test(text),
    varies: ofTheRun.test(text)
  };
}
function keysOf(entry) {
  if (entry.resource_type === "source")
    return [`source ${entry.source_name}`, `table ${entry.source_name}.${entry.name}`];
  return [entry.test_metadata ? `whole ${entry.file_key_name}` : `${entry.resource_type} ${entry.name}`];
}
function writtenEntries({ propertiesFiles }) {
  const entries = /* @__PURE__ */ new Map();
  const settingsOf2 = ({ dict }) => repr(new Dict([...dict.entries()].filter(([key]) => !leftOut.has(key))));
  const wholeOf = ({ dict }) => {
    const whole = summarize(repr(dict));
    return whole.hash + (whole.readsVariable ? " env_var" : "");
  };
  for (const { content } of propertiesFiles) {
    const mayRead = mayReadVariable(content.dict);
    const add = (key, entry, spell) => {
      let text;
      const values = () => spell === wholeOf ? [entry.dict] : valuesOfOneRun(entry.dict);
      append(entries, key, { mayRead, values, text: () => text ??= spell(entry) });
    };
    for (const [section, kind] of [...Object.entries(patchSections), ["sources", "source"]]) {
      for (const entry of content.sections(section)) {
        const name = String(entry.get("name"));
        add(`${kind} ${name}`, entry, settingsOf2);
        add(`whole ${section}.${name}`, entry, wholeOf);
        for (const table of entry.sections("tables")) add(`table ${name}.${table.get("name")}`, table, settingsOf2);
      }
    }
  }
  return entries;
}
function valuesOfOneRun(entry) {
  if (Array.isArray(entry)) return entry.flatMap(valuesOfOneRun);
  if (!(entry instanceof Dict)) return [];
  const within = ["config", "versions", "columns"].flatMap((key) => valuesOfOneRun(entry.get(key)));
  return [...keysOfOneRun.map((key) => entry.get(key) ?? null), ...within];
}

// src/project/resolve/graph.ts
function fillMaps(manifest) {
  const { nodes, sources, exposures, unit_tests, groups, parent_map, child_map, group_map } = manifest;
  const semantic2 = [manifest.semantic_models, manifest.metrics, manifest.saved_queries];
  const members = [nodes, sources, exposures, unit_tests, ...semantic2].flatMap(
    (section) => Object.values(section)
  );
  for (const { unique_id } of members) child_map[unique_id] = [];
  for (const member of members) {
    const parents = member.resource_type === "source" ? [] : member.depends_on.nodes.toSorted();
    parent_map[member.unique_id] = parents;
    for (const parent of parents) child_map[parent]?.push(member.unique_id);
  }
  for (const children of Object.values(child_map)) children.sort();
  for (const { name } of Object.values(groups)) group_map[name] = [];
  for (const member of members)
    if ("group" in member && typeof member.group === "string") group_map[member.group]?.push(member.unique_id);
}
function findCycle(parentsOf2) {
  const finished = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  const path = [];
  const enter = (id) => {
    if (finished.has(id)) return;
    open.set(id, (parentsOf2[id] ?? []).values());
    path.push(id);
  };
  for (const start of Object.keys(parentsOf2)) {
    enter(start);
    for (let id = path.at(-1); id !== void 0; id = path.at(-1)) {
      const parent = open.get(id)?.next().value;
      if (parent === void 0) {
        finished.add(id);
        open.delete(id);
        path.pop();
      } else if (open.has(parent)) {
        return [...path.slice(path.indexOf(parent)), parent];
      } else {
        enter(parent);
      }
    }
  }
  return void 0;
}

// src/project/resolve/link.ts
var MissingParent = class extends ProjectError {
  isDisabled;
  constructor(message, details, isDisabled) {
    super(message, details);
    this.isDisabled = isDisabled;
  }
};
var Linker = class {
  enabled;
  disabled;
  #project;
  constructor(project, { nodes, sources, disabled }) {
    const turnedOff = Object.values(disabled).flat().filter((entry) => "relation_name" in entry);
    this.enabled = new References([...Object.values(nodes), ...Object.values(sources)], project.lookup);
    this.disabled = new References(turnedOff, project.lookup);
    this.#project = project;
  }
  /** `placeOf` is asked only if there is an error to report. */
  idOf(parent, reader, placeOf) {
    let found;
    try {
      found = find(this.enabled, parent, reader.package_name);
      if (found?.resource_type === "model") this.#checkAccess(found, reader);
    } catch (error) {
      throw blame(error, placeOf(), reader.unique_id);
    }
    if (found) return found.unique_id;
    const details = { ...placeOf(), node: reader.unique_id };
    const [callee, args] = callOf(parent);
    const written = "ref" in parent ? describeRef(parent.ref) : `${callee}('${args.join("', '")}')`;
    const turnedOff = find(this.disabled, parent, reader.package_name);
    if (turnedOff) {
      const hint = "Enable it, or disable what reads it too.";
      throw new MissingParent(
        `${written} names a ${turnedOff.resource_type} that is disabled.`,
        { ...details, hint },
        true
      );
    }
    const what = "ref" in parent ? "model, seed or snapshot" : callee;
    throw new MissingParent(`${written} names no ${what}.`, { ...details, hint: this.#suggest(parent) }, false);
  }
  /** A generic test belongs to the node that it is declared on, and to that node's group. */
  attach(test, ref) {
    const own = { ...ref, package: test.package_name };
    const tested = this.enabled.node(own, test.package_name) ?? this.disabled.node(own, test.package_name);
    if (!tested) return;
    test.attached_node = tested.unique_id;
    test.group = tested.group;
  }
  /** The line of a node's code that names this parent, or its first line. */
  placeIn(draft, parent) {
    const { code, place, embedded, language } = draft;
    if (embedded || language) return place;
    const [callee, args] = callOf(parent);
    const { calls } = this.#project.surroundings.templates.get(code, place).analyze();
    const call = calls.find((each) => each.name === callee && each.args.at(-1) === args.at(-1));
    return { file: place.file, line: call?.line ?? place.line };
  }
  #suggest(parent) {
    if ("call" in parent) return "Check the spelling, or add its file to the functions folder.";
    if ("source" in parent) {
      const hint2 = didYouMean(parent.source.join("."), this.enabled.sourceNames());
      return hint2 ?? "Declare it under 'sources' in a properties file.";
    }
    const { name, package: packageName, version } = parent.ref;
    const names = [...this.enabled.nodeNames()];
    if (packageName !== null && names.includes(name)) return `'${name}' is not in the package '${packageName}'.`;
    const hint = didYouMean(version === null ? name : `${name}.v${version}`, names);
    return hint ?? "If it was deleted or renamed, change what reads it too.";
  }
  #checkAccess(model, reader) {
    if (model.access === "private" && (!reader.group || reader.group !== model.group)) {
      throw new ProjectError(`The model '${model.name}' is private to the group '${model.group}'.`, {
        hint: "Put what reads it in that group, or set its access to protected."
      });
    }
    if (model.access === "public" || model.package_name === reader.package_name) return;
    const owner = this.#project.packages.find(({ name }) => name === model.package_name);
    if (!owner?.settings.flag("restrict-access")) return;
    throw new ProjectError(`The package '${owner.name}' keeps its model '${model.name}' to itself.`, {
      hint: "Read one of its public models."
    });
  }
};
function callOf(parent) {
  if ("ref" in parent) return ["ref", [parent.ref.name]];
  return "source" in parent ? ["source", parent.source] : ["function", parent.call];
}
function find(references, parent, from) {
  if ("ref" in parent) return references.node(parent.ref, from);
  if ("call" in parent) return references.function(parent.call, from);
  const [source = "", table = ""] = parent.source;
  return references.source(source, table, from);
}

// src/project/resolve/assembly.ts
var Assembly = class {
  manifest;
  #project;
  #definitions;
  constructor(project, definitions, target, quoting) {
    this.#project = project;
    this.#definitions = definitions;
    this.manifest = emptyManifest(project, target, quoting);
  }
  /** Adds to a section of the manifest, or to `disabled`. Says whether it is enabled. */
  add(section, entry, place) {
    if (entry.config.enabled === false) this.#disable(entry);
    else this.#definitions.add(section, { entry, place });
    return entry.config.enabled !== false;
  }
  /** Says whether the node stays: a test of something that is missing or disabled is disabled too. */
  link({ node, draft }, linker) {
    try {
      const ids = parentsOf(node).map((parent) => linker.idOf(parent, node, () => linker.placeIn(draft, parent)));
      node.depends_on.nodes = [...new Set(ids)];
      return true;
    } catch (error) {
      if (node.resource_type !== "test" || !(error instanceof MissingParent)) throw error;
      const { file, line } = error.details;
      if (!error.isDisabled)
        this.#project.warn("NodeNotFoundOrDisabled", `the test in ${file}, line ${line} is off: ${error.message}`);
      node.config = { ...node.config, enabled: false };
      delete this.manifest.nodes[node.unique_id];
      this.#disable(node);
      return false;
    }
  }
  /** One test, or one for each version of its model that it covers. */
  addUnitTest(draft, config, linker) {
    const { fields, place, owner } = draft;
    const ref = { name: fields.model, package: owner.name, version: null };
    const model = linker.enabled.node(ref, owner.name);
    const fail = (message, hint) => new ProjectError(message, { ...place, node: fields.unique_id, hint });
    if (!model && !linker.disabled.node(ref, owner.name)) {
      const hint = didYouMean(fields.model, linker.enabled.nodeNames()) ?? "If the model was deleted, delete its test too.";
      throw fail(`The unit test '${fields.name}' is for '${fields.model}', which is not a model.`, hint);
    }
    const versions = linker.enabled.versionsOf(fields.model, owner.name);
    const covered = versions.filter(({ version }) => draft.covers(version ?? ""));
    if (versions.length > 0 && covered.length === 0) {
      throw fail(`The unit test '${fields.name}' covers no version of '${fields.model}'.`, "Correct its 'versions'.");
    }
    for (const tested of covered.length > 0 ? covered : [model]) {
      const version = tested?.version ?? null;
      const unitTest = {
        ...fields,
        unique_id: version === null ? fields.unique_id : `${fields.unique_id}_v${version}`,
        config: tested ? config : { ...config, enabled: false },
        schema: model?.schema ?? null,
        version,
        depends_on: { macros: [], nodes: tested ? [tested.unique_id] : [] }
      };
      this.add(this.manifest.unit_tests, unitTest, place);
    }
  }
  finish(built2, linker, asWritten) {
    const { manifest } = this;
    fillMaps(manifest);
    const cycle = findCycle(manifest.parent_map);
    if (cycle) throw cycleError(cycle, built2, linker);
    const varHashes = {};
    const seedHashes = {};
    for (const { node, draft, varHashes: hashes } of built2) {
      if (hashes) varHashes[node.unique_id] = hashes;
      if (draft.seedHash) seedHashes[node.unique_id] = draft.seedHash;
    }
    const projectVars = this.#project.packages.map(({ name, vars }) => [name, vars.json()]);
    manifest.slim_ci = {
      format: stateFormat,
      var_hashes: varHashes,
      project_vars: Object.fromEntries(projectVars),
      dispatch: Object.fromEntries([...this.#project.lookup.dispatch].map(([name, order]) => [name, [...order]])),
      flags: this.#project.lookup.projectFlags,
      seed_hashes: seedHashes,
      ...asWritten
    };
    return manifest;
  }
  #disable(entry) {
    const { disabled } = this.manifest;
    disabled[entry.unique_id] = [...disabled[entry.unique_id] ?? [], entry];
  }
};
function parentsOf({ refs, sources, functions = [] }) {
  return [
    ...sources.map((source) => ({ source })),
    ...refs.map((ref) => ({ ref })),
    ...functions.map((call) => ({ call }))
  ];
}
function cycleError(cycle, built2, linker) {
  const byId = new Map(built2.map((each) => [each.node.unique_id, each]));
  const names = cycle.map((id) => byId.get(id)?.node.name ?? id);
  const [first, second = ""] = [byId.get(cycle[0] ?? ""), names[1]];
  return new ProjectError(`The refs form a cycle, where each reads the next: ${names.join(" -> ")}.`, {
    ...first && linker.placeIn(first.draft, { ref: { name: second, package: null, version: null } }),
    node: cycle[0],
    hint: cycle.length === 2 ? "A model reads its own table with {{ this }}." : "Remove one of these refs."
  });
}
function emptyManifest({ root, macros, docs, surroundings }, target, quoting) {
  const { invocation } = surroundings;
  return {
    metadata: {
      dbt_schema_version: manifestSchemaUrl,
      dbt_version: dbtVersion,
      generated_at: invocation.startedAt.toISOString(),
      invocation_id: invocation.id,
      env: {},
      project_name: root.name,
      project_id: md5(root.name),
      adapter_type: target.type,
      quoting: { ...quoting, column: null }
    },
    nodes: {},
    sources: {},
    macros: { ...macros.macros },
    docs: { ...docs },
    exposures: {},
    unit_tests: {},
    selectors: {},
    disabled: {},
    groups: {},
    metrics: {},
    saved_queries: {},
    semantic_models: {},
    parent_map: {},
    child_map: {},
    group_map: {}
  };
}

// node_modules/csv-parse/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString(options.encoding) : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-parse/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = function(columns) {
  const normalizedColumns = [];
  for (let i = 0, l = columns.length; i < l; i++) {
    const column = columns[i];
    if (column === void 0 || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if (is_object(column)) {
      if (typeof column.name !== "string") {
        throw new CsvError("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal"
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new CsvError("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`
      ]);
    }
  }
  return normalizedColumns;
};

// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length = this.length + val.length;
      if (length >= this.size) {
        this.resize();
        if (length >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length = this.length++;
      if (length === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length);
    }
  }
  append(val) {
    const length = this.length++;
    if (length === this.size) {
      this.resize();
    }
    this.buf[length] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
};
var ResizeableBuffer_default = ResizeableBuffer;

// node_modules/csv-parse/lib/api/init_state.js
var init_state = function(options) {
  const timchars = [
    // Basic Latin
    32,
    // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    9,
    // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    10,
    // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    13,
    // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    12,
    // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    11,
    // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    160,
    // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    5760,
    // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    8192,
    // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    8193,
    // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    8194,
    // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    8195,
    // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    8196,
    // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    8197,
    // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    8198,
    // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    8199,
    // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    8200,
    // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    8201,
    // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    8202,
    // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    8232,
    // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    8233,
    // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    8239,
    // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    8287,
    // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    12288,
    // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    65279
    // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding
    );
    if (codepoint !== 63 && encoded.length === 1 && encoded[0] === 63) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: void 0,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: void 0,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote: Buffer.isBuffer(options.escape) && Buffer.isBuffer(options.quote) && Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns) ? options.columns.length : void 0,
    field: new ResizeableBuffer_default(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      ...options.delimiter ? options.delimiter.map((delimiter) => delimiter.length) : [],
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      ...timchars.map((t) => t.length)
    ),
    previousBuf: void 0,
    quoting: false,
    stop: false,
    rawBuffer: new ResizeableBuffer_default(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength: options.record_delimiter.length === 0 ? 0 : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("	", options.encoding)[0]
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars,
    timcharFirstBytes
  };
};

// node_modules/csv-parse/lib/utils/underscore.js
var underscore = function(str2) {
  return str2.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-parse/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.encoding === void 0 || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (typeof options.encoding !== "string" && options.encoding !== null) {
    throw new CsvError(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`
      ],
      options
    );
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`
      ],
      options
    );
  }
  options.cast_function = null;
  if (options.cast === void 0 || options.cast === null || options.cast === false || options.cast === "") {
    options.cast = void 0;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`
      ],
      options
    );
  }
  if (options.cast_date === void 0 || options.cast_date === null || options.cast_date === false || options.cast_date === "") {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function(value) {
      const date = Date.parse(value);
      return !isNaN(date) ? new Date(date) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`
      ],
      options
    );
  }
  options.cast_first_line_to_header = void 0;
  if (options.columns === true) {
    options.cast_first_line_to_header = void 0;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = normalize_columns_array(options.columns);
  } else if (options.columns === void 0 || options.columns === null || options.columns === false) {
    options.columns = false;
  } else {
    throw new CsvError(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`
      ],
      options
    );
  }
  if (options.group_columns_by_name === void 0 || options.group_columns_by_name === null || options.group_columns_by_name === false) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`
      ],
      options
    );
  } else if (options.columns === false) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated."
      ],
      options
    );
  }
  if (options.comment === void 0 || options.comment === null || options.comment === false || options.comment === "") {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`
        ],
        options
      );
    }
  }
  if (options.comment_no_infix === void 0 || options.comment_no_infix === null || options.comment_no_infix === false) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`
      ],
      options
    );
  }
  if (options.delimiter_auto === void 0 || options.delimiter_auto === null || options.delimiter_auto === false) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!is_object(options.delimiter_auto)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`
      ],
      options
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === void 0)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["	".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4
      };
    else if (!is_object(options.delimiter_auto.preferred)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.score === void 0)
      options.delimiter_auto.score = (info, options2) => {
        return (info.total - info.std) * (options2.preferred[info.char_code] || 1);
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.size === void 0)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`
        ],
        options
      );
    }
  }
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (options.delimiter === void 0 || options.delimiter === null || options.delimiter === false) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function(delimiter) {
    if (typeof delimiter === "string") {
      delimiter = Buffer.from(delimiter, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter) || delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`
        ],
        options
      );
    }
    return delimiter;
  });
  if (options.escape === void 0 || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`
      );
    }
  }
  if (options.from === void 0 || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`
      );
    }
  }
  if (options.from_line === void 0 || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (typeof options.from_line === "string" && /\d+/.test(options.from_line)) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`
      );
    }
  }
  if (options.ignore_last_delimiters === void 0 || options.ignore_last_delimiters === null) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`
      ],
      options
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option"
      ],
      options
    );
  }
  if (options.info === void 0 || options.info === null || options.info === false) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`
    );
  }
  if (options.max_record_size === void 0 || options.max_record_size === null || options.max_record_size === false) {
    options.max_record_size = 0;
  } else if (Number.isInteger(options.max_record_size) && options.max_record_size >= 0) {
  } else if (typeof options.max_record_size === "string" && /\d+/.test(options.max_record_size)) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`
    );
  }
  if (options.objname === void 0 || options.objname === null || options.objname === false) {
    options.objname = void 0;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
  } else if (typeof options.objname === "number") {
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`
    );
  }
  if (options.objname !== void 0) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field"
        );
      }
    } else {
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index"
        );
      }
    }
  }
  if (options.on_record === void 0 || options.on_record === null) {
    options.on_record = void 0;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`
      ],
      options
    );
  }
  if (options.on_skip !== void 0 && options.on_skip !== null && typeof options.on_skip !== "function") {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`
    );
  }
  if (options.quote === null || options.quote === false || options.quote === "") {
    options.quote = null;
  } else {
    if (options.quote === void 0 || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`
      );
    }
  }
  if (options.raw === void 0 || options.raw === null || options.raw === false) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`
    );
  }
  if (options.record_delimiter === void 0) {
    options.record_delimiter = [];
  } else if (typeof options.record_delimiter === "string" || Buffer.isBuffer(options.record_delimiter)) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`
        ],
        options
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`
      ],
      options
    );
  }
  options.record_delimiter = options.record_delimiter.map(function(rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    } else if (rd.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  if (typeof options.relax_column_count === "boolean") {
  } else if (options.relax_column_count === void 0 || options.relax_column_count === null) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
  } else if (options.relax_column_count_less === void 0 || options.relax_column_count_less === null) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
  } else if (options.relax_column_count_more === void 0 || options.relax_column_count_more === null) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`
    );
  }
  if (typeof options.relax_quotes === "boolean") {
  } else if (options.relax_quotes === void 0 || options.relax_quotes === null) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`
    );
  }
  if (typeof options.skip_empty_lines === "boolean") {
  } else if (options.skip_empty_lines === void 0 || options.skip_empty_lines === null) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`
    );
  }
  if (typeof options.skip_records_with_empty_values === "boolean") {
  } else if (options.skip_records_with_empty_values === void 0 || options.skip_records_with_empty_values === null) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`
    );
  }
  if (typeof options.skip_records_with_error === "boolean") {
  } else if (options.skip_records_with_error === void 0 || options.skip_records_with_error === null) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`
    );
  }
  if (options.rtrim === void 0 || options.rtrim === null || options.rtrim === false) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`
    );
  }
  if (options.ltrim === void 0 || options.ltrim === null || options.ltrim === false) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`
    );
  }
  if (options.trim === void 0 || options.trim === null || options.trim === false) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`
    );
  }
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  if (options.to === void 0 || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`
      );
    }
  }
  if (options.to_line === void 0 || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`
      );
    }
  }
  return options;
};

// node_modules/csv-parse/lib/utils/delimiter_discover.js
var delimiter_discover = function(records, options) {
  if (!options) {
    ({ delimiter_auto: options } = normalize_options({ delimiter_auto: true }));
  }
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records2 = [];
      const parser = transform({ delimiter: [] });
      const push = (record) => records2.push(record);
      const close = () => {
      };
      const error = parser.parse(data, true, push, close);
      if (error !== void 0) throw error;
      return records2;
    })(records);
  }
  const info = Array(127).fill().map(() => ({ lines: [] }));
  records.map(([record], line) => {
    for (let i = 0, l = record.length; i < l; i++) {
      const code = record.charCodeAt(i);
      if (info[code].lines[line] === void 0) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  info.map((info2, i) => {
    info2.char_code = i;
    info2.std = std(info2.lines);
    info2.total = info2.lines.reduce((acc, val) => acc + val, 0);
    info2.preferred = !!options.preferred[i];
    info2.score = options.score(info2, options);
  });
  const result = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result.char_code);
};
var std = function(array) {
  const n = array.length;
  if (n === 0) return 0;
  const mean = array.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array.map((x) => Math.pow(x - mean, 2)).reduce((a, b) => a + b) / n
  );
};

// node_modules/csv-parse/lib/api/index.js
var isRecordEmpty = function(record) {
  return record.every(
    (field) => field == null || field.toString && field.toString().trim() === ""
  );
};
var cr = 13;
var nl = 10;
var boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254])
};
var transform = function(original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0
  };
  const options = normalize_options(original_options);
  return {
    info,
    original_options,
    options,
    state: init_state(options),
    __needMoreData: function(i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } = this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0 ? Buffer.from("\r\n", encoding).length : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote.length + recordDelimiterMaxLength : 0
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function(nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line
      } = this.options;
      let { comment, escape, quote, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote
      } = this.state;
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === void 0) {
          delimiterBuf = nextBuf;
        } else if (delimiterBufPrevious !== void 0 && nextBuf === void 0) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        nextBuf = void 0;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto)
            )
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = void 0;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === void 0) {
        if (nextBuf === void 0) {
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== void 0 && nextBuf === void 0) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          if (end === false) {
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding2 in boms) {
            if (boms[encoding2].compare(buf, 0, boms[encoding2].length) === 0) {
              const bomLength = boms[encoding2].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              const options2 = normalize_options({
                ...this.original_options,
                encoding: encoding2
              });
              for (const key in options2) {
                this.options[key] = options2[key];
              }
              ({ comment, escape, quote } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if ((chr === cr || chr === nl) && this.state.wasRowDelimiter === false) {
          this.state.wasRowDelimiter = true;
        }
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          if (escape !== null && this.state.quoting === true && this.__isEscape(buf, pos, chr) && pos + escape.length < bufLen) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote.length];
              const isNextChrTrimable = rtrim && this.__isCharTrimable(buf, pos + quote.length);
              const isNextChrComment = comment !== null && this.__compareBytes(comment, buf, pos + quote.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote.length,
                nextChr
              );
              const isNextChrRecordDelimiter = record_delimiter.length === 0 ? this.__autoDiscoverRecordDelimiter(buf, pos + quote.length) : this.__isRecordDelimiter(nextChr, buf, pos + quote.length);
              if (escape !== null && this.__isEscape(buf, pos, chr) && this.__isQuote(buf, pos + escape.length)) {
                pos += escape.length - 1;
              } else if (!nextChr || isNextChrDelimiter || isNextChrRecordDelimiter || isNextChrComment || isNextChrTrimable) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment"
                    ],
                    this.options,
                    this.__infoField()
                  )
                );
                if (err !== void 0) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote);
                pos += quote.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                if (relax_quotes === false) {
                  const info2 = this.__infoField();
                  const bom2 = Object.keys(boms).map(
                    (b) => boms[b].equals(this.state.field.toString()) ? b : false
                  ).filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom2 ? `(${bom2} bom)` : void 0
                      ],
                      this.options,
                      info2,
                      {
                        field: this.state.field
                      }
                    )
                  );
                  if (err !== void 0) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos
            );
            if (recordDelimiterLength !== 0) {
              const skipCommentLine = this.state.commenting && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
              } else {
                if (this.state.enabled === false && this.info.lines + (this.state.wasRowDelimiter === true ? 1 : 0) >= from_line) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                if (skip_empty_lines === true && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== void 0) return errField;
                this.info.bytes = this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== void 0) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (comment !== null && (comment_no_infix === false || this.state.record.length === 0 && this.state.field.length === 0)) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== void 0) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (max_record_size !== 0 && this.state.record_length + this.state.field.length > max_record_size) {
            return this.__error(
              new CsvError(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`
                ],
                this.options,
                this.__infoField()
              )
            );
          }
        }
        const lappend = ltrim === false || this.state.quoting === true || this.state.field.length !== 0 || !this.__isCharTrimable(buf, pos);
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
          if (err !== void 0) return err;
        } else {
          if (this.state.wasQuoting === true || this.state.record.length !== 0 || this.state.field.length !== 0) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== void 0) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== void 0) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function(push) {
      const {
        columns,
        group_columns_by_name,
        encoding,
        info: info2,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values
      } = this.options;
      const { enabled, record } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      const recordLength = record.length;
      if (columns === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record);
      }
      if (columns === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns === false ? new CsvError(
          "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
          [
            "Invalid Record Length:",
            `expect ${this.state.expectedRecordLength},`,
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        ) : new CsvError(
          "CSV_RECORD_INCONSISTENT_COLUMNS",
          [
            "Invalid Record Length:",
            `columns length is ${columns.length},`,
            // rename columns
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        );
        if (relax_column_count === true || relax_column_count_less === true && recordLength < this.state.expectedRecordLength || relax_column_count_more === true && recordLength > this.state.expectedRecordLength) {
          this.info.invalid_field_length++;
          this.state.error = err;
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        if (columns !== false) {
          const obj = {};
          for (let i = 0, l = record.length; i < l; i++) {
            if (columns[i] === void 0 || columns[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns[i].name)) {
              if (Array.isArray(obj[columns[i].name])) {
                obj[columns[i].name] = obj[columns[i].name].concat(record[i]);
              } else {
                obj[columns[i].name] = [obj[columns[i].name], record[i]];
              }
            } else {
              Object.defineProperty(obj, columns[i].name, {
                value: record[i],
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
          }
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [obj[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? obj : [obj[objname], obj],
              push
            );
            if (err) {
              return err;
            }
          }
        } else {
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [record[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? record : [record[objname], record],
              push
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function(record) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers = firstLineToHeaders === void 0 ? record : firstLineToHeaders.call(null, record);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`
              ],
              this.options,
              this.__infoField(),
              {
                headers
              }
            )
          );
        }
        const normalizedHeaders = normalize_columns_array(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function() {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = void 0;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function() {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== void 0) return err;
        field = f;
      }
      this.state.record.push(field);
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function() {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function(record, push) {
      const { on_record } = this.options;
      if (on_record !== void 0) {
        const info2 = this.__infoRecord();
        try {
          record = on_record.call(null, record, info2);
        } catch (err) {
          return err;
        }
        if (record === void 0 || record === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record);
    },
    // Return a tuple with the error and the casted value
    __cast: function(field) {
      const { columns, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns);
      if (isColumns === true && relax_column_count && this.options.columns.length <= this.state.record.length) {
        return [void 0, void 0];
      }
      if (this.state.castField !== null) {
        try {
          const info2 = this.__infoField();
          return [void 0, this.state.castField.call(null, field, info2)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [void 0, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info2 = this.__infoField();
        return [void 0, this.options.cast_date.call(null, field, info2)];
      }
      return [void 0, field];
    },
    __compareBytes: function(sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function(buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      const first = buf[pos];
      if (first === void 0 || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function(buf, pos, chr) {
      const { delimiter, ignore_last_delimiters } = this.options;
      if (ignore_last_delimiters === true && this.state.record.length === this.options.columns.length - 1) {
        return 0;
      } else if (ignore_last_delimiters !== false && typeof ignore_last_delimiters === "number" && this.state.record.length === ignore_last_delimiters - 1) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter.length; i++) {
        const del = delimiter[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function(buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function(value) {
      return value - parseFloat(value) + 1 >= 0;
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function(buf, pos) {
      const { quote } = this.options;
      if (quote === null) return false;
      const l = quote.length;
      for (let i = 0; i < l; i++) {
        if (quote[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function(chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function(buf, pos) {
      const { encoding } = this.options;
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding)
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function(msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== void 0) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : void 0
            );
          } catch (err2) {
            return err2;
          }
        }
        return void 0;
      } else {
        return err;
      }
    },
    __infoDataSet: function() {
      return {
        ...this.info,
        columns: this.options.columns
      };
    },
    __infoRecord: function() {
      const { columns, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns } = this.options;
      const isColumns = Array.isArray(columns);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns.length > this.state.record.length ? columns[this.state.record.length].name : null : this.state.record.length,
        quoting: this.state.wasQuoting
      };
    }
  };
};

// node_modules/csv-parse/lib/sync.js
var parse = function(data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? /* @__PURE__ */ Object.create(null) : [];
  const parser = transform(opts);
  const push = (record) => {
    if (parser.options.objname === void 0) records.push(record);
    else {
      records[record[0]] = record[1];
    }
  };
  const close = () => {
  };
  const error = parser.parse(data, true, push, close);
  if (error !== void 0) throw error;
  return records;
};

// src/project/properties/unit-tests.ts
var formats = { dict: "Dict", csv: "CSV", sql: "SQL" };
function readUnitTest(reading, entry) {
  const { file } = reading;
  const [name, model] = [entry.requiredText("name"), entry.requiredText("model")];
  const given = entry.sections("given").map((each) => ({ input: each.requiredText("input"), ...load(file.owner, each) }));
  const expected = load(file.owner, entry.section("expect"));
  const overrides = partsOf(entry, "overrides", ["macros", "vars", "env_vars"], () => new Dict());
  const versions = partsOf(entry, "versions", ["include", "exclude"], () => null);
  const listed = (key) => entry.section("versions").items(key).map(({ value }) => String(versionOf(value)));
  const [included, excluded] = [listed("include"), listed("exclude")];
  const printed = [
    model,
    versions ? dataclass("UnitTestNodeVersions", versions) : "None",
    `[${given.map((each) => printFixture("UnitTestInputFixture", each)).join(", ")}]`,
    printFixture("UnitTestOutputFixture", expected),
    overrides ? dataclass("UnitTestOverrides", overrides) : "None",
    ...given.filter(({ fixture }) => fixture).map(({ rows }) => typeof rows === "string" ? rows : repr(rows))
  ];
  const stored = (loaded) => ({
    ...loaded,
    rows: toPlain(loaded.rows)
  });
  return {
    owner: file.owner,
    place: entry.place,
    fields: {
      ...identityOf(file, "unit_test", name),
      unique_id: `unit_test.${file.owner.name}.${model}.${name}`,
      fqn: [...testFqnPrefix(file), model, name],
      model,
      given: given.map(stored),
      expect: stored(expected),
      overrides: overrides && toPlain(Dict.of(overrides)),
      versions: versions && toPlain(Dict.of(versions)),
      description: descriptionOf(reading, entry),
      checksum: sha256(printed.join("-"))
    },
    config: layerOf("unit_test", entry.section("config")),
    covers: (version) => !excluded.includes(`${version}`) && (included.length === 0 || included.includes(`${version}`))
  };
}
function partsOf(entry, key, parts, empty) {
  if (entry.get(key) === null) return null;
  return Object.fromEntries(parts.map((part) => [part, entry.section(key).get(part) ?? empty()]));
}
function dataclass(name, fields, print = (_, value) => repr(value)) {
  const members = Object.entries(fields).map(([key, value]) => `${key}=${print(key, value)}`);
  return `${name}(${members.join(", ")})`;
}
function printFixture(name, loaded) {
  const format = `<UnitTestFormat.${formats[loaded.format]}: '${loaded.format}'>`;
  return dataclass(name, loaded, (key, value) => key === "format" ? format : repr(value));
}
function load(owner, entry) {
  const format = entry.oneOf("format", ["dict", "csv", "sql"]) ?? "dict";
  const fixture = entry.text("fixture") ?? null;
  if (format === "dict") {
    const fromSeed = entry.get("rows") === null && entry.has("input");
    const rows = fromSeed ? seedRows(owner, entry) : entry.sections("rows").map(({ dict }) => dict);
    return { rows: completeRowFirst(rows), format, fixture };
  }
  const text = fixture === null ? entry.text("rows") ?? entry.requiredText("rows") : fixtureText(owner, entry, fixture);
  return { rows: format === "sql" ? text : completeRowFirst(parseCsv(text, null, entry.place)), format, fixture };
}
function fixtureText({ folder, paths }, entry, name) {
  const file = named(folder.find(paths.test, /^fixtures\/.*\.(?:csv|sql)$/is), name);
  if (file) return strip(folder.read(file.originalPath)).replaceAll("\r\n", "\n");
  throw entry.error("fixture", `There is no fixture named '${name}'.`, `Add it under ${paths.test[0]}/fixtures.`);
}
function seedRows({ folder, paths }, entry) {
  const input = readReference(entry.get("input"), entry.at("input"));
  const file = "ref" in input ? named(folder.find(paths.seed, /\.csv$/i), input.ref.name) : void 0;
  if (file) return parseCsv(folder.read(file.originalPath), "", entry.place);
  throw entry.error("input", "This input has no rows, and it is not a seed.", "Add 'rows', which may be [].");
}
function named(files, name) {
  return files.find(({ path }) => stemOf(path) === name);
}
function parseCsv(text, blank, place) {
  try {
    const options = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
    const [header = [], ...rows] = parse(text, options);
    return rows.map(
      (row) => new Dict(header.map((name, index) => [name, row[index] === "" ? blank : row[index] ?? null]))
    );
  } catch (cause) {
    throw new ProjectError("The fixture is not valid CSV.", { ...place, hint: "Look for an unclosed quote.", cause });
  }
}
function completeRowFirst(rows) {
  const index = rows.findIndex((row) => ![...row.values()].includes(null));
  const [first, complete] = [rows[0], rows[index]];
  return first && complete ? rows.with(index, first).with(0, complete) : rows;
}

// src/project/properties/declarations.ts
var knownKeys = /* @__PURE__ */ new Set([
  ...Object.keys(patchSections),
  ...Object.values(semanticSections),
  ...["version", "anchors", "macros", "sources", "exposures", "groups", "unit_tests"]
]);
function readDeclarations(reading, overrideOf, warn) {
  const { file } = reading;
  const { content } = file;
  for (const key of content.keys().filter((each) => !knownKeys.has(each))) {
    const { file: name, line } = content.at(key);
    warn(
      "CustomTopLevelKeyDeprecation",
      `'${key}' in ${name}, line ${line} means nothing to dbt. ${didYouMean(key, knownKeys) ?? ""}`.trim()
    );
  }
  const patchKeys = Object.keys(patchSections);
  return {
    patches: patchKeys.flatMap((key) => entriesOf(reading, key).flatMap((entry) => readPatches(reading, key, entry))),
    snapshots: entriesOf(reading, "snapshots").filter((entry) => entry.has("relation")).map((entry) => snapshotDraft(file, entry)),
    sources: entriesOf(reading, "sources").filter((entry) => !entry.has("overrides")).flatMap((entry) => readSource(reading, entry, overrideOf(entry.requiredText("name")))),
    exposures: entriesOf(reading, "exposures").map((entry) => readExposure(reading, entry)),
    groups: entriesOf(reading, "groups").map((entry) => readGroup(reading, entry)),
    unitTests: entriesOf(reading, "unit_tests").map((entry) => readUnitTest(reading, entry)),
    semantic: readSemanticDrafts(reading)
  };
}

// src/project/resolve/declare.ts
function declareAll(project, target, memo) {
  const begin = (file) => {
    const projectName = project.root.name;
    const doc = (name, packageName) => docText(project, name, packageName, file.owner.name);
    const vars = project.varsFor(file.owner.name);
    return { file, renderer: new SettingsRenderer(project.surroundings, { vars, target, projectName, doc }) };
  };
  const overrides = /* @__PURE__ */ new Map();
  for (const file of project.propertiesFiles) {
    for (const written of file.content.sections("sources").filter((entry) => entry.has("overrides"))) {
      const reading = begin(file);
      const entry = renderEntry(reading, written);
      const key = `${entry.requiredText("overrides")}.${entry.requiredText("name")}`;
      if (overrides.has(key)) throw entry.error("name", `The source ${key} is overridden twice.`, "Keep one override.");
      overrides.set(key, { entry, readsTarget: reading.renderer.readsTarget });
    }
  }
  const declarations = project.propertiesFiles.map(
    (file) => memo.get(file, () => {
      const reading = begin(file);
      const overrideOf = (sourceName) => {
        const override = overrides.get(`${file.owner.name}.${sourceName}`);
        if (override?.readsTarget) reading.renderer.readsTarget = true;
        return override?.entry;
      };
      return { ...readDeclarations(reading, overrideOf, project.warn), readsTarget: reading.renderer.readsTarget };
    })
  );
  const sources = declarations.flatMap((each) => each.sources);
  for (const [key, { entry }] of overrides) {
    if (sources.some(({ fields }) => key === `${fields.package_name}.${fields.source_name}`)) continue;
    project.warn(
      "UnusedTables",
      `${entry.place.file}, line ${entry.place.line} overrides a source ${key} that does not exist.`
    );
  }
  return declarations;
}
function docText({ docs, root, packages }, name, packageName, from) {
  const searched = packageName ? [packageName] : [root.name, from, ...packages.map((owner) => owner.name)];
  const doc = searched.map((owner) => docs[`doc.${owner}.${name}`]).find((found) => found !== void 0);
  if (doc) return doc.block_contents;
  const names = Object.values(docs).map((each) => each.name);
  throw new ProjectError(`No docs block is named '${name}'.`, {
    hint: didYouMean(name, names) ?? `Add {% docs ${name} %} to a Markdown file beside the models.`
  });
}

// src/project/resolve/memo.ts
var TargetMemo = class {
  #results = /* @__PURE__ */ new Map();
  get(key, compute) {
    const known = this.#results.get(key);
    if (known) return known;
    const result = compute();
    if (!result.readsTarget) this.#results.set(key, result);
    return result;
  }
};

// src/project/files/python.ts
var tokenPattern = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\bdbt\.(?:ref|source|config)\(|[\s\S]/g;
function pythonCallsAsTemplate(code) {
  let depth = 0;
  return code.replace(tokenPattern, (token) => {
    if (token.startsWith("#")) return "";
    if (depth === 0) {
      if (!token.startsWith("dbt.")) return token.replace(/[^\n]/g, "");
      depth = 1;
      return `{{ ${token.slice("dbt.".length)}`;
    }
    if (token === "(") depth++;
    if (token === ")") depth--;
    return depth === 0 ? ") }}" : token;
  });
}

// src/project/resolve/contracts.ts
function printConstraints(className, constraints) {
  const printed = constraints.map(({ type, ...fields }) => {
    const rest = Object.entries(fields).map(([key, value]) => `${key}=${repr(fromPlain(value))}`);
    return `${className}(type=<ConstraintType.${type}: '${type}'>, ${rest.join(", ")})`;
  });
  return `[${printed.join(", ")}]`;
}
function contractOf(node) {
  const { enforced, alias_types } = asObject(node.config.contract);
  const contract = { enforced: enforced === true, alias_types: alias_types !== false, checksum: null };
  if (!contract.enforced || node.resource_type !== "model" || node.patch_path === null) return contract;
  const { materialized } = node.config;
  const columns = Object.values(node.columns).sort((left, right) => left.name < right.name ? -1 : 1);
  const parts = columns.map(
    ({ name, data_type, constraints }) => `|${name}${data_type ?? "None"}${printConstraints("ColumnLevelConstraint", constraints)}`
  );
  if (materialized === "table" || materialized === "incremental") {
    parts.push(materialized, printConstraints("ModelLevelConstraint", node.constraints ?? []));
  }
  return { ...contract, checksum: sha256(parts.join("")) };
}

// src/project/resolve/node-fields.ts
function provisionalNode(draft, id, target, config) {
  const { kind, owner, name, fqn, runHook } = draft;
  const node = {
    unique_id: id,
    resource_type: kind,
    name,
    package_name: owner.name,
    path: draft.path,
    original_file_path: draft.originalPath,
    fqn: [...fqn],
    database: String(target.database),
    schema: String(target.schema),
    alias: name,
    relation_name: null,
    checksum: draft.checksum,
    config,
    unrendered_config: {},
    tags: runHook ? [runHook.when] : [],
    meta: {},
    group: null,
    description: "",
    columns: {},
    patch_path: null,
    raw_code: draft.code,
    language: draft.language ?? "sql",
    refs: [],
    sources: [],
    depends_on: { macros: [], nodes: [] }
  };
  if (runHook) node.index = runHook.index;
  if (kind === "model")
    Object.assign(node, { constraints: [], version: null, latest_version: null, deprecation_date: null });
  return node;
}
function applyPatch(node, patch) {
  node.patch_path = `${patch.file.owner.name}://${patch.file.originalPath}`;
  node.description = patch.description;
  node.columns = patch.columns;
  Object.assign(node, patch.signature);
  if (node.resource_type !== "model") return;
  node.constraints = patch.constraints;
  node.deprecation_date = patch.deprecationDate;
  if (patch.timeSpine) node.time_spine = patch.timeSpine;
  if (patch.version) {
    const { v, latest } = patch.version;
    node.unique_id = `model.${node.package_name}.${patch.name}.v${v}`;
    node.name = patch.name;
    node.fqn.splice(-1, 1, patch.name, `v${v}`);
    node.version = v;
    node.latest_version = latest;
  }
  for (const { type, to } of [
    ...patch.constraints,
    ...Object.values(patch.columns).flatMap((column) => column.constraints)
  ]) {
    if (type !== "foreign_key" || typeof to !== "string") continue;
    const parent = readReference(to, patch.place);
    if ("ref" in parent) node.refs.push(parent.ref);
    else node.sources.push([...parent.source]);
  }
}
function settleConfig(node, { config, unrendered }) {
  for (const key in unrendered) {
    if (config[key] === null && key in defaultConfig[node.resource_type]) config[key] = node.config[key] ?? null;
  }
  if (node.resource_type === "test") {
    const { store_failures: stores, store_failures_as: as } = config;
    if (as !== null) config.store_failures = as !== "ephemeral";
    else if (stores !== null) config.store_failures_as = stores ? "table" : "ephemeral";
  }
  node.config = config;
  node.unrendered_config = unrendered;
  node.tags = [.../* @__PURE__ */ new Set([...node.tags, ...node.config.tags])];
  node.meta = node.config.meta;
  node.group = typeof config.group === "string" ? config.group : null;
  if (node.resource_type === "model") node.access = String(config.access);
  if (node.resource_type !== "seed") node.contract = contractOf(node);
}

// src/project/resolve/static-models.ts
function callsAsDbtSeesThem(draft, inspection) {
  const calls = inspection.configCalls;
  if (!calls.some((call) => "grants" in call) || !isStatic(draft, inspection)) return calls;
  return calls.flatMap((call) => Object.entries(call).map(([key, value]) => ({ [key]: value })));
}
function isStatic({ kind, code }, { configCalls, templates: [template], macros }) {
  if (kind !== "model" || !template || macros.length > 0 || code.includes("{%")) return false;
  const { names, calls } = template.analyze();
  return [...names].every((name) => ["ref", "source", "config"].includes(name)) && calls.every(({ args, kwargs }) => ![...args, ...kwargs.values()].includes(void 0)) && configCalls.every((call) => !("pre_hook" in call || "post_hook" in call) && hasOnlyTextAndFlags(call));
}
function hasOnlyTextAndFlags(value) {
  if (typeof value === "object" && value !== null) return Object.values(value).every(hasOnlyTextAndFlags);
  return typeof value === "string" || typeof value === "boolean";
}

// src/project/resolve/nodes.ts
var nothing = {
  refs: [],
  sources: [],
  configCalls: [],
  macros: [],
  vars: [],
  templates: [],
  readsTarget: false
};
var NodeBuilder = class {
  #project;
  #environment;
  #config;
  #memos;
  #namers = /* @__PURE__ */ new Map();
  constructor(project, environment, config, memos) {
    this.#project = project;
    this.#environment = environment;
    this.#config = config;
    this.#memos = memos;
  }
  fromFile(draft, patch) {
    const earlier = this.#memos.nodes.get(draft);
    if (earlier && earlier.patch === patch) return this.#placeAgain(earlier.built);
    const node = this.#begin(draft, `${draft.kind}.${draft.owner.name}.${draft.name}`);
    const code = draft.kind === "seed" ? nothing : this.#memos.inspections.get(draft, () => this.#inspect(node, draft));
    if (patch) applyPatch(node, patch);
    const layers = [
      draft.language === "python" && draft.kind === "model" ? { materialized: "table" } : {},
      patch?.config ?? {},
      this.#callsLayer(draft, node, callsAsDbtSeesThem(draft, code))
    ];
    return this.#finish(node, draft, layers, code, { patch });
  }
  fromTest(test) {
    const { draft } = test;
    const earlier = this.#memos.nodes.get(draft);
    if (earlier) return this.#placeAgain(earlier.built);
    const node = this.#begin(draft, test.id);
    node.test_metadata = test.metadata;
    node.column_name = test.columnName;
    node.file_key_name = test.tested.fileKey;
    node.attached_node = null;
    node.description = test.description;
    node.tags = [...test.tags];
    const code = this.#memos.inspections.get(draft, () => this.#inspectTest(node, test));
    return this.#finish(node, draft, [this.#callsLayer(draft, node, [test.config, ...code.configCalls])], code, {
      test
    });
  }
  #placeAgain(built2) {
    const { target } = this.#environment;
    const { node: earlier } = built2;
    const node = {
      ...earlier,
      database: String(target.database),
      schema: String(target.schema),
      alias: built2.draft.name,
      relation_name: null,
      depends_on: { macros: earlier.depends_on.macros, nodes: [] }
    };
    this.#place(node, built2.custom);
    return { ...built2, node };
  }
  #begin(draft, id) {
    const config = this.#config.inherited(draft.kind, draft.owner, draft.fqn);
    return provisionalNode(draft, id, this.#environment.target, config);
  }
  #inspect(node, { code, place, language, embedded }, testArguments2) {
    const source = language === "python" ? pythonCallsAsTemplate(code) : code;
    const template = () => this.#environment.templates.get(source, embedded ? void 0 : place);
    return inspect(this.#environment, this.#project.macros, node, template, place, testArguments2);
  }
  #inspectTest(node, { draft, tested, metadata, args }) {
    const { macros } = this.#project;
    const [{ name, namespace }, from] = [metadata, draft.owner.name];
    const id = namespace ? macros.inPackage(namespace, `test_${name}`) : macros.find(`test_${name}`, from);
    if (id !== "macro.dbt.test_unique" && id !== "macro.dbt.test_not_null") {
      return this.#inspect(node, draft, args);
    }
    const [reads, parents] = "ref" in tested ? ["ref", { refs: [tested.ref] }] : ["source", { sources: [tested.source] }];
    const mentioned = this.#environment.templates.get(`{{ test_${name}(get_where_subquery(${reads}())) }}`);
    return { ...nothing, ...parents, templates: [mentioned] };
  }
  #callsLayer({ kind, place }, { unique_id }, calls) {
    const details = { ...place, node: unique_id };
    const twice = calls.flatMap(
      (call) => Object.keys(call).filter((key) => hookKey(key) !== key && hookKey(key) in call)
    )[0];
    if (twice) {
      const hint = "Keep one of them, and give it a list.";
      throw new ProjectError(`config() sets both '${twice}' and '${hookKey(twice)}'.`, { ...details, hint });
    }
    return checkLayer(kind, mergeCalls(calls), () => details);
  }
  #finish(node, draft, layers, code, { test, patch }) {
    const { config, unrendered } = this.#config.configure(draft.kind, draft.owner, node.fqn, layers);
    const custom = { database: config.database, schema: config.schema, alias: config.alias };
    settleConfig(node, { config, unrendered });
    this.#place(node, custom);
    const inspections = [code];
    for (const { sql } of draft.kind === "test" ? [] : allHooksOf(node)) {
      if (hasJinja(sql))
        inspections.push(
          this.#memos.inspections.get(
            `${draft.place.file} ${node.unique_id} ${sql}`,
            () => this.#inspectHook(node, draft, sql)
          )
        );
    }
    for (const { refs, sources, functions = [] } of inspections) {
      node.refs.push(...refs);
      node.sources.push(...sources);
      if (functions.length > 0) node.functions = [...node.functions ?? [], ...functions.map((call) => [...call])];
    }
    const { macros, varHashes } = this.#project.usage.ofNode(node.package_name, inspections);
    node.depends_on.macros = macros;
    const built2 = { node, draft, test, varHashes, custom, called: Object.keys(layers.at(-1) ?? {}) };
    const readsTarget = this.#config.readsTarget || inspections.some((inspection) => inspection.readsTarget);
    if (!readsTarget) this.#memos.nodes.set(draft, { patch, built: { ...built2, node: { ...node } } });
    return built2;
  }
  #inspectHook(node, { place }, sql) {
    try {
      return inspect(this.#environment, this.#project.macros, node, () => this.#environment.templates.get(sql), place);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      throw new ProjectError(`In the hook ${JSON.stringify(sql.trim())}: ${error.message}`, error.details);
    }
  }
  #place(node, custom) {
    const namers = this.#namersOf(node.package_name);
    node.database = namers.database.nameOf(node, textOrNull(custom.database)) || null;
    node.schema = namers.schema.nameOf(node, textOrNull(custom.schema));
    node.alias = namers.alias.nameOf(node, textOrNull(custom.alias));
    if (node.resource_type === "snapshot") {
      node.database = textOrNull(node.config.target_database) || node.database;
      node.schema = textOrNull(node.config.target_schema) || node.schema;
    }
    if (!isPlaced(node)) return;
    const path = { database: node.database, schema: node.schema, identifier: node.alias };
    node.relation_name = renderRelation({ path, quote: this.#environment.quoting });
  }
  #namersOf(packageName) {
    const namer = (part) => new Namer(this.#environment, this.#project.macros, part, packageName);
    return cached(this.#namers, packageName, () => ({
      database: namer("database"),
      schema: namer("schema"),
      alias: namer("alias")
    }));
  }
};
function textOrNull(value) {
  return typeof value === "string" ? value : null;
}

// src/project/resolve/pair.ts
var keyOf = ({ kind, name }) => `${kind} ${name}`;
function pairPatches(drafts, patches, warn) {
  const byName = /* @__PURE__ */ new Map();
  for (const draft of drafts) append(byName, keyOf(draft), draft);
  const paired = /* @__PURE__ */ new Map();
  for (const patch of patches) {
    const { kind, name, place, version } = patch;
    const named2 = (version?.files ?? [name]).map((file) => byName.get(keyOf({ kind, name: file })) ?? []);
    const own = named2.map((list) => list.filter(({ owner }) => owner === patch.file.owner));
    const described = own.find((list) => list.length > 0) ?? (version ? [] : named2.flat());
    if (described.length === 0) {
      warn(
        "NoNodeForYamlKey",
        `${place.file}, line ${place.line} describes a ${kind} '${version?.files[0] ?? name}' that does not exist.`
      );
    }
    for (const draft of described) {
      const first = paired.get(draft)?.place;
      if (first) {
        throw new ProjectError(`The ${kind} '${name}' is already described in ${first.file}, line ${first.line}.`, {
          ...place,
          node: `${kind}.${draft.owner.name}.${name}`,
          hint: "Join the two entries."
        });
      }
      paired.set(draft, patch);
    }
  }
  return paired;
}
function patchesOfReplaced(built2, patchOf) {
  const orphaned = /* @__PURE__ */ new Map();
  for (const { node, draft } of built2) {
    const patch = patchOf.get(draft);
    if (patch && !patch.version && !node.config.enabled && patch.config.enabled === void 0)
      orphaned.set(keyOf(draft), patch);
  }
  return new Map(
    built2.flatMap(({ node, draft }) => {
      const patch = node.config.enabled && !patchOf.has(draft) ? orphaned.get(keyOf(draft)) : void 0;
      return patch ? [[draft, patch]] : [];
    })
  );
}

// src/project/resolve/validate.ts
function validateNodes(built2, { groups }) {
  const groupNames = new Set(Object.values(groups).map(({ name }) => name));
  const relations = /* @__PURE__ */ new Map();
  const names = /* @__PURE__ */ new Map();
  const clash = (each) => {
    const { node } = each;
    if (node.relation_name === null && node.resource_type !== "model") return void 0;
    const relation = JSON.stringify([node.database, node.schema, node.alias]);
    const name = `${node.package_name}.${node.name}`;
    const [sameRelation, sameName] = [
      relations.get(relation),
      node.resource_type === "test" ? void 0 : names.get(name)
    ];
    relations.set(relation, each);
    if (node.resource_type !== "test") names.set(name, each);
    if (sameName && !(isVersion(node) && isVersion(sameName.node))) {
      const message2 = `The ${sameName.node.resource_type} in ${sameName.draft.place.file} is also named '${node.name}'.`;
      return [message2, "Rename one of the two, so that ref() can tell them apart."];
    }
    if (!sameRelation) return void 0;
    const message = `${node.unique_id} and ${sameRelation.node.unique_id} would both be built as ${node.schema}.${node.alias}.`;
    return [message, "Give one of them another alias or schema."];
  };
  for (const each of built2) {
    const { node, draft } = each;
    const fault = clash(each) ?? groupFault(node, groupNames) ?? faults[node.resource_type]?.(node);
    if (fault) throw new ProjectError(fault[0], { ...draft.place, node: node.unique_id, hint: fault[1] });
  }
}
function isVersion({ version }) {
  return version !== null && version !== void 0;
}
function groupFault({ group }, groupNames) {
  if (group === null || groupNames.has(group)) return void 0;
  return [
    `No group is named '${group}'.`,
    didYouMean(group, groupNames) ?? "Declare it under 'groups' in a properties file."
  ];
}
function microbatchFault(name, config) {
  if (config.materialized !== "incremental" || config.incremental_strategy !== "microbatch") return void 0;
  const { event_time, begin, batch_size, lookback, concurrent_batches } = config;
  const isDate = typeof begin === "string" && /^\d{4}-\d\d-\d\d/.test(begin) && !Number.isNaN(Date.parse(begin));
  const rules2 = [
    ["event_time", typeof event_time === "string", "a column's name"],
    ["begin", isDate, "a date such as 2024-01-31"],
    ["batch_size", ["hour", "day", "month", "year"].includes(String(batch_size)), "hour, day, month or year"],
    ["lookback", Number.isInteger(lookback ?? 1), "a whole number"],
    ["concurrent_batches", typeof (concurrent_batches ?? false) === "boolean", "true or false"]
  ];
  const broken = rules2.find(([, holds]) => !holds);
  return broken && [`The microbatch model '${name}' has no valid '${broken[0]}'.`, `Set it to ${broken[2]}.`];
}
var faults = {
  model({ name, config, contract, access, columns, constraints = [] }) {
    const holders = [constraints, ...Object.values(columns).map((column) => column.constraints)];
    if (holders.filter((each) => each.some(({ type }) => type === "primary_key")).length > 1) {
      return [
        `The model '${name}' has several primary keys.`,
        "Keep one. List a key of several columns under the model's own 'constraints'."
      ];
    }
    if (access === "public" && config.materialized === "ephemeral") {
      return [`The ephemeral model '${name}' cannot be public.`, "Make it a view, or protected."];
    }
    const batchFault = microbatchFault(name, config);
    if (batchFault) return batchFault;
    if (!contract?.enforced) return void 0;
    if (Object.keys(columns).length === 0) {
      return [`The contract of '${name}' has no columns.`, "List each column with its data_type in a properties file."];
    }
    if (config.materialized === "incremental" && !["append_new_columns", "fail"].includes(String(config.on_schema_change))) {
      return [
        `The incremental model '${name}' has a contract, so it cannot ignore or drop columns.`,
        "Set on_schema_change to append_new_columns or fail."
      ];
    }
    return void 0;
  },
  function({ name, returns }) {
    return returns ? void 0 : [`The function '${name}' has no return type.`, "Give it 'returns' under 'functions' in a properties file."];
  },
  seed({ name, config, refs, sources }) {
    if (config.materialized !== "seed")
      return [`The seed '${name}' cannot be a ${config.materialized}.`, "Remove 'materialized'."];
    if (refs.length + sources.length === 0) return void 0;
    return [
      `A hook of the seed '${name}' uses ref() or source(), but a seed can have no parents.`,
      "Move the hook to a model."
    ];
  },
  snapshot({ name, config }) {
    const needed = ["strategy", "unique_key"];
    if (config.strategy === "timestamp") needed.push("updated_at");
    if (config.strategy === "check") needed.push("check_cols");
    const missing = needed.find((key) => !config[key]);
    if (missing) return [`The snapshot '${name}' has no '${missing}'.`, "Add it to the snapshot's config."];
    if (config.materialized !== "snapshot")
      return [`The snapshot '${name}' cannot be a ${config.materialized}.`, "Remove 'materialized'."];
    if (config.strategy === "timestamp" && textList(config.check_cols).length > 0)
      return [`The timestamp snapshot '${name}' cannot have 'check_cols'.`, "Remove it, or use the check strategy."];
    if (config.strategy === "check" && typeof config.check_cols === "string" && config.check_cols !== "all")
      return [`The 'check_cols' of '${name}' must be 'all' or a list.`, `Write ['${config.check_cols}'].`];
    return void 0;
  }
};

// src/project/resolve/resolver.ts
var Resolver = class {
  #project;
  #declarations = new TargetMemo();
  #memos = { inspections: new TargetMemo(), nodes: /* @__PURE__ */ new Map() };
  /** The latest target first. */
  #definitions;
  constructor(project) {
    this.#project = project;
    this.#definitions = [project.definitions];
  }
  locate(id) {
    return this.#definitions.map((each) => each.placeOf(id)).find((place) => place !== void 0) ?? placeOfOther(id);
  }
  resolve(target) {
    const project = this.#project;
    const renderer = new SettingsRenderer(project.surroundings, { vars: project.settingsVars, target });
    const definitions = new Definitions(project.definitions);
    const testArguments2 = /* @__PURE__ */ new Map();
    const environment = {
      ...project.surroundings,
      ...project.lookup,
      target,
      quoting: quotingOf(project, renderer),
      locate: (id) => definitions.placeOf(id) ?? placeOfOther(id),
      varsFor: project.varsFor,
      testArguments: (id) => testArguments2.get(id)
    };
    const config = new ProjectConfig(project.root, renderer);
    const declarations = declareAll(project, target, this.#declarations);
    const nodes = this.#buildNodes(declarations, new NodeBuilder(project, environment, config, this.#memos));
    for (const { test } of nodes) if (test) testArguments2.set(test.id, test.args);
    const assembly = new Assembly(project, definitions, target, environment.quoting);
    const { manifest } = assembly;
    const enabled = nodes.filter(({ node, draft }) => assembly.add(manifest.nodes, node, draft.place));
    for (const draft of declarations.flatMap(({ sources }) => sources)) {
      const configured = config.configure("source", draft.owner, draft.fields.fqn, [draft.config]);
      const source = finishSource(draft, configured, target.database, environment.quoting);
      assembly.add(manifest.sources, source, draft.place);
    }
    for (const group of declarations.flatMap(({ groups }) => groups)) definitions.add(manifest.groups, group);
    const linker = new Linker(project, manifest);
    for (const { node, test } of nodes) if (test && "ref" in test.tested) linker.attach(node, test.tested.ref);
    const linked = enabled.filter((built2) => assembly.link(built2, linker));
    validateNodes(linked, manifest);
    const readsLayer = !project.propertiesFiles.some(declaresLayerInModels);
    const semantic2 = declarations.flatMap((each) => each.semantic);
    if (readsLayer) addSemanticLayer(semantic2, { assembly, config, linker, target });
    else
      project.note(
        "The semantic layer is left out of the graph: slim-ci does not read 'semantic_model' under 'models'."
      );
    addReaders(assembly, declarations, config, linker, readsLayer);
    if (project.selectorsFile) manifest.selectors = readSelectors(project.selectorsFile.render(renderer));
    this.#definitions.unshift(definitions);
    const asWritten = {
      written_hashes: writtenHashes(project, manifest, config, target),
      varying_configs: varyingConfigs(project, manifest, linked, config, target)
    };
    return { manifest: assembly.finish(linked, linker, asWritten), environment };
  }
  #buildNodes(declarations, builder) {
    const drafts = [...this.#project.drafts, ...declarations.flatMap(({ snapshots }) => snapshots)];
    const patches = declarations.flatMap((each) => each.patches);
    const patchOf = pairPatches(drafts, patches, this.#project.warn);
    const tests = [...patches, ...declarations.flatMap(({ sources }) => sources)].flatMap((each) => each.tests);
    const built2 = drafts.map((draft) => builder.fromFile(draft, patchOf.get(draft)));
    const inherited = patchesOfReplaced(built2, patchOf);
    return [
      ...built2.map(
        (each) => inherited.has(each.draft) ? builder.fromFile(each.draft, inherited.get(each.draft)) : each
      ),
      ...tests.map((test) => builder.fromTest(test))
    ];
  }
};
function placeOfOther(id) {
  return id.startsWith("sql_operation.") ? { file: "--inline", line: 1 } : projectStart;
}
function quotingOf({ root }, renderer) {
  const quoting = root.settings.section("quoting").render(renderer);
  const quotes = (part) => quoting.flag(part) ?? true;
  return { database: quotes("database"), schema: quotes("schema"), identifier: quotes("identifier") };
}
function addReaders(assembly, declarations, config, linker, readsLayer) {
  for (const draft of declarations.flatMap(({ exposures }) => exposures)) {
    const exposure = finishExposure(draft, config.configure("exposure", draft.owner, draft.fields.fqn, [draft.config]));
    if (!assembly.add(assembly.manifest.exposures, exposure, draft.place)) continue;
    const ids = draft.parents.flatMap((parent) => {
      if (!("metric" in parent)) return linker.idOf(parent, exposure, () => parent.place);
      return readsLayer ? metricId(assembly.manifest, parent.metric, parent.place) : [];
    });
    exposure.depends_on.nodes = [...new Set(ids)];
  }
  for (const draft of declarations.flatMap(({ unitTests }) => unitTests)) {
    const configured = config.configure("unit_test", draft.owner, draft.fields.fqn, [draft.config]);
    assembly.addUnitTest(draft, configured.config, linker);
  }
}

// src/project/load.ts
function openProject({ projectDir, vars, ...given }) {
  const dir = resolve(projectDir);
  const surroundings = { ...given, templates: new Templates() };
  const { env, invocation } = given;
  const cliVars = parseCliVars(vars);
  const fileVars = readVarsFile(dir);
  const settingsVars = new Dict([...fileVars?.dict.entries() ?? [], ...cliVars.entries()]);
  const renderer = new SettingsRenderer(surroundings, { vars: settingsVars });
  const root = readRoot(dir, renderer, fileVars);
  const failsOn = readWarningPolicy(root.settings.section("flags"), env);
  const listsPackages = packagesFiles.some((name) => root.folder.has(name));
  return {
    root,
    name: root.name,
    profileName: root.settings.text("profile"),
    dir,
    // One that reads `target` has no value yet, which must not stop the project from opening.
    targetPath: attempt(() => root.settings.renderOnly(renderer, "target-path").text("target-path")) ?? "target",
    cliVars,
    settingsVars,
    surroundings: { ...surroundings, invocation: { ...invocation, failsOn } },
    listsPackages
  };
}
async function loadProject(opened) {
  const flags = readFlags(opened.root);
  const parsed = await parseProject(opened);
  const resolver = new Resolver(parsed);
  const packageDirs = new Map(parsed.packages.map(({ name, folder }) => [name, folder.dir]));
  return {
    ...opened,
    flags,
    pathOf: (node) => join(packageDirs.get(node.package_name) ?? opened.dir, node.original_file_path),
    locate: (id) => resolver.locate(id),
    resolve: (target) => resolver.resolve(target)
  };
}

// src/project/profile/load.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join4 } from "node:path";

// src/project/profile/file.ts
import { join as join2, relative, resolve as resolve2 } from "node:path";

// src/project/profile/settings.ts
var databaseKeys = ["database", "dbname", "project", "catalog"];
var schemaKeys = ["schema", "dataset"];
function databaseOf(settings) {
  const key = databaseKeys.find((each) => settings().has(each));
  if (key === void 0 && settings("type").text("type") !== "postgres") return "";
  return settings(key ?? "dbname").requiredText(key ?? "dbname");
}
function connectionOf(settings, password) {
  const text = (key) => settings(key).text(key) || void 0;
  const integer = (key) => settings(key).integer(key);
  const port = integer("port") ?? 5432;
  if (port < 1 || port > 65535) throw settings().error("port", `${port} is not a port.`, "Postgres usually has 5432.");
  return {
    host: settings("host").requiredText("host"),
    port,
    user: settings("user").requiredText("user"),
    password,
    database: databaseOf(settings),
    sslmode: text("sslmode"),
    sslcert: text("sslcert"),
    sslkey: text("sslkey"),
    sslrootcert: text("sslrootcert"),
    role: text("role"),
    searchPath: text("search_path"),
    connectTimeoutSeconds: integer("connect_timeout"),
    keepalivesIdleSeconds: integer("keepalives_idle"),
    retries: integer("retries"),
    applicationName: text("application_name")
  };
}
var shownDefaults = {
  host: null,
  port: 5432,
  user: null,
  connect_timeout: 10,
  role: null,
  search_path: null,
  keepalives_idle: 0,
  sslmode: null,
  sslcert: null,
  sslkey: null,
  sslrootcert: null,
  application_name: "dbt",
  retries: 1
};
function targetOf(settings, name, profileName, database) {
  const schemaKey = schemaKeys.find((key) => settings().has(key)) ?? "schema";
  const type = settings("type").requiredText("type");
  const hasDefaultSchema = type === "duckdb" && !settings().has(schemaKey);
  const shown = Object.entries(shownDefaults).flatMap(([key, fallback]) => {
    const value = attempt(() => settings(key).jsonAt(key) ?? fallback);
    return value === void 0 ? [] : [[key, value]];
  });
  return {
    ...Object.fromEntries(shown),
    name,
    target_name: name,
    profile_name: profileName,
    type,
    database,
    dbname: database,
    schema: hasDefaultSchema ? "main" : settings(schemaKey).requiredText(schemaKey),
    threads: Math.max(1, settings("threads").integer("threads") ?? 1)
  };
}

// src/project/profile/for-dbt.ts
function outputForDbt(settings, { schema, database, connects }) {
  const output = settings().json();
  for (const key of Object.keys(output)) {
    const value = attempt(() => settings(key).jsonAt(key));
    if (value !== void 0 || connects) continue;
    if (databaseKeys.includes(key)) output[key] = database ?? "unset";
    else if (key === "port" || key === "threads") output[key] = 1;
    else output[key] = typeof output[key] === "string" ? "unset" : {};
  }
  if (schema !== void 0) output[schemaKeys.find((key) => key in output) ?? "schema"] = schema;
  return output;
}

// src/project/profile/secrets.ts
var secretKey = /(^|[_.])(pass|pwd|token|secret|(private|api|access|account)_?key)$|password|passphrase|connection_string/i;
function isSecretSetting(key) {
  return secretKey.test(key);
}
function findSecrets({ dict, place }, renderer, mask) {
  mapScalars(dict, place.line, (written, path) => {
    const key = String(path.at(-1));
    if (!isSecretSetting(key) && key !== "keyfile_json") return written;
    const value = attempt(() => renderer.value(written, place)) ?? (str(written).includes("var(") ? null : written);
    const variables2 = Array.from(str(written).matchAll(/var\s*\(\s*['"]([^'"]+)/g), ([, name = ""]) => name);
    for (const secret of secretsIn(key, value)) mask(secret, { variables: variables2 });
    return written;
  });
}
function secretsIn(key, value) {
  const inner = key === "keyfile_json" && typeof value === "string" ? fromJson(value) : value;
  if (inner instanceof Dict) return [...inner.entries()].flatMap(([name, each]) => secretsIn(str(name), each));
  return isSecretSetting(key) && (typeof value === "string" || typeof value === "bigint") ? [str(value)] : [];
}

// src/project/profile/file.ts
var profilesFile = "profiles.yml";
function profileFromFile({ project, profilesDir, env, mask }) {
  const secrets = [];
  const hide = (secret, source) => {
    if (source?.isRead) secrets.push(secret);
    mask(secret, source);
  };
  const rendererFor = (isRead) => new SettingsRenderer(
    { ...project.surroundings, env: { ...project.surroundings.env, ...env } },
    { vars: project.cliVars, onSecret: (secret) => hide(secret, { isRead }) }
  );
  const [renderer, ofSecrets] = [rendererFor(true), rendererFor(false)];
  const asSetup2 = (read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      const message = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), error.message);
      throw new SetupError(message.replace(/^(Invalid YAML:.*?) (?:"|!<).*/s, "$1."), error.details);
    }
  };
  const folder = findFolder(project, profilesDir, env.HOME);
  const profileName = project.profileName;
  if (!profileName) {
    const hint = "Add 'profile: ...', or use --database-url with --schema.";
    throw new SetupError("dbt_project.yml names no profile.", { file: "dbt_project.yml", line: 1, hint });
  }
  const { outputs, defaultTarget } = asSetup2(() => {
    const profiles = Section.parse(folder.read(profilesFile), folder.nameOf(profilesFile));
    if (profiles.keys().length === 0) {
      const hint = `Add the profile '${profileName}' to it, or use --database-url with --schema.`;
      throw profiles.error(profileName, `${profilesFile} is empty.`, hint);
    }
    const profile = pick(profiles, "profile", profileName).renderOnly(renderer, "target");
    return { outputs: profile.section("outputs"), defaultTarget: profile.text("target") ?? "default" };
  });
  for (const name of outputs.keys().filter((each) => outputs.get(each) instanceof Dict))
    findSecrets(outputs.section(name), ofSecrets, hide);
  const settingsOf2 = (name) => {
    const output = pick(outputs, "target", name);
    return (...keys) => output.renderOnly(keys.some(isSecretSetting) ? ofSecrets : renderer, ...keys);
  };
  return {
    defaultTarget,
    targetNames: outputs.keys(),
    target: (name, fallback) => asSetup2(() => {
      const settings = settingsOf2(name);
      const database = attempt(() => databaseOf(settings)) ?? fallback?.database ?? databaseOf(settings);
      return targetOf(settings, name, profileName, database);
    }),
    typeOf: (name) => asSetup2(() => settingsOf2(name)("type").requiredText("type")),
    forDbt: (name, changes) => asSetup2(() => {
      const output = outputForDbt(settingsOf2(name), changes);
      const written = JSON.stringify(output);
      const fromFile = Object.entries(project.surroundings.env).flatMap(
        ([variable, value = ""]) => !(variable in env) && written.includes(variable) ? [[variable, value]] : []
      );
      return { output, env: Object.fromEntries(fromFile) };
    }),
    connection: (name) => asSetup2(() => {
      const settings = settingsOf2(name);
      const type = settings("type").requiredText("type");
      if (type !== "postgres") {
        const message = `The target '${name}' is of type '${type}', and slim-ci's own engine builds only on Postgres.`;
        throw settings().error("type", message, "Use --engine dbt.");
      }
      return connectionOf(settings, passwordOf(settings));
    })
  };
}
function findFolder(project, profilesDir, home) {
  const dirs = profilesDir ? [resolve2(profilesDir)] : [project.dir, ...home ? [join2(home, ".dbt")] : []];
  const folder = dirs.map((dir) => new Folder(dir, relative(project.dir, dir))).find((each) => each.has(profilesFile));
  if (folder) return folder;
  throw new SetupError(`There is no ${profilesFile} in ${dirs.join(" or ")}.`, {
    hint: "Name its folder with --profiles-dir, or use --database-url with --schema."
  });
}
function pick(parent, kind, name) {
  if (parent.get(name) instanceof Dict) return parent.section(name);
  const names = parent.keys();
  const hint = didYouMean(name, names) ?? (names.length > 0 ? `Add it, or use one of: ${names.join(", ")}.` : "Add it.");
  throw parent.error(name, `${profilesFile} has no ${kind} named '${name}'.`, hint);
}
function passwordOf(settings) {
  const key = settings().has("pass") ? "pass" : "password";
  const written = settings().text(key);
  if (written?.includes("var(")) return settings(key).text(key);
  return attempt(() => settings(key).text(key)) ?? written;
}

// src/project/profile/url.ts
import { createReadStream as createReadStream2, existsSync as existsSync2 } from "node:fs";

// src/project/profile/url-parameters.ts
import { existsSync, readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join as join3 } from "node:path";

// node_modules/pg-connection-string/esm/index.mjs
var import__ = __toESM(require_pg_connection_string(), 1);
var esm_default = import__.default.parse;
var parse2 = import__.default.parse;
var toClientConfig = import__.default.toClientConfig;
var parseIntoClientConfig = import__.default.parseIntoClientConfig;

// src/project/profile/url-parameters.ts
var urlHint = "Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.";
var variables = {
  ...Object.fromEntries(
    `host hostaddr port user password passfile service options connect_timeout channel_binding require_auth
     target_session_attrs load_balance_hosts sslmode sslnegotiation sslcert sslkey sslrootcert sslcrl sslcrldir sslsni
     sslcertmode sslcompression ssl_min_protocol_version ssl_max_protocol_version min_protocol_version
     max_protocol_version requirepeer gssencmode krbsrvname gsslib gssdelegation`.split(/\s+/).map((key) => [key, `PG${key.replaceAll("_", "").toUpperCase()}`])
  ),
  connect_timeout: "PGCONNECT_TIMEOUT",
  dbname: "PGDATABASE",
  application_name: "PGAPPNAME"
};
var keywords = Object.keys(variables).concat(
  `sslpassword sslkeylogfile keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout
   client_encoding fallback_application_name`.split(/\s+/)
);
var pieces = /^postgres(?:ql)?:\/\/([^/@]*@(?:[^/@?]*@)*)?([^/?]*)\/?([^?]*)\??(.*)$/is;
var noHost = "no-host.invalid";
function parametersOf(url, { env, mask }) {
  const own = parseUrl(url.trim(), mask);
  const inEnvironment = Object.entries(variables).map(([key, name]) => [key, env[name]]);
  const given = [...inEnvironment, ...serviceOf(own.service || env.PGSERVICE, env), ...Object.entries(own)];
  const parameters = Object.fromEntries(given.filter(([, value]) => value));
  for (const secret of [parameters.password, parameters.sslpassword]) if (secret) mask(secret);
  const user = parameters.user ?? userInfo().username;
  return { ...parameters, user, dbname: parameters.dbname ?? user };
}
function parseUrl(url, mask) {
  const [isUrl, login = "", servers = "", database = "", query = ""] = pieces.exec(url) ?? [];
  const written = /:(.+)@/s.exec(login)?.[1];
  if (written) mask(written);
  const invalid = new SetupError("--database-url is not a Postgres URL.", { hint: urlHint });
  if (!isUrl) throw invalid;
  let parts;
  try {
    decodeURIComponent(url);
    const addresses = servers.split(",").map(
      (server) => parse2(`postgres://${login.replace(/[#? ]/g, encodeURIComponent)}${server.replace(/^(?=:|$)/, noHost)}`)
    );
    parts = {
      user: addresses[0]?.user,
      password: addresses[0]?.password,
      host: addresses.map(({ host }) => host === noHost ? "" : host).join(),
      port: addresses.map(({ port }) => port).join(),
      dbname: decodeURIComponent(database)
    };
  } catch {
    throw invalid;
  }
  return { ...parts, ...Object.fromEntries([...new URLSearchParams(query.replaceAll("+", "%2B"))].map(asKeyword)) };
}
function asKeyword([key, value]) {
  if (key === "ssl" && value === "true") return ["sslmode", "require"];
  if (key === "requiressl") return ["sslmode", value === "1" ? "require" : "prefer"];
  if (keywords.includes(key)) return [key, value];
  throw new SetupError(`slim-ci does not support '${key}' in --database-url.`, {
    hint: didYouMean(key, keywords) ?? "Remove it. A setting for the server goes in options, as options=-c%20name%3Dvalue."
  });
}
function serviceOf(name, env) {
  if (!name) return [];
  const files = [
    env.PGSERVICEFILE || env.HOME && join3(env.HOME, ".pg_service.conf"),
    env.PGSYSCONFDIR && join3(env.PGSYSCONFDIR, "pg_service.conf")
  ];
  const section = files.flatMap((path) => path && existsSync(path) ? readFileSync(path, "utf8").split(/^\s*\[/m) : []).find((text) => text.startsWith(`${name}]`));
  if (section === void 0) {
    throw new SetupError(`There is no Postgres service named '${name}'.`, {
      hint: "Define it in ~/.pg_service.conf, or name its file in PGSERVICEFILE."
    });
  }
  return [...section.matchAll(/^\s*(\w+)=(.*)/gm)].map(([, key = "", value = ""]) => asKeyword([key, value.trimEnd()]));
}

// src/project/profile/url.ts
var profileKeys = "user dbname sslmode sslcert sslkey sslrootcert connect_timeout keepalives_idle application_name";
var defaultThreads = 4n;
var passwordVariable = "DBT_ENV_SECRET_SLIM_CI_PASSWORD";
async function profileFromUrl(url, schema, options) {
  const parameters = parametersOf(url, options);
  const servers = serversOf(parameters);
  const [first, ...standbys] = servers;
  const inProfile = profileKeys.split(" ").filter((key) => parameters[key]);
  const section = new Section(new Dict(inProfile.map((key) => [key, parameters[key] ?? null])), { file: "", line: 1 });
  section.dict.set("host", first.host).set("port", BigInt(first.port));
  section.dict.set("type", "postgres").set("schema", schema).set("threads", defaultThreads);
  const settings = () => section;
  const login = asSetup(() => connectionOf(settings, void 0));
  const password = parameters.password ?? await storedPassword(login, parameters, options);
  return {
    defaultTarget: "ci",
    targetNames: ["ci", "prod"],
    target: (name) => targetOf(settings, name, "", databaseOf(settings)),
    connection: () => ({
      ...login,
      ...first,
      ...standbys.length > 0 && { otherServers: standbys },
      ...libpqSettings(parameters),
      password
    }),
    typeOf: () => "postgres",
    // The password reaches dbt through a variable, so that it is in no file and dbt keeps it out of its own log.
    forDbt(_, changes) {
      if (changes.connects && (parameters.sslpassword || standbys.some(({ port }) => port !== first.port))) {
        throw new SetupError("dbt's profile has no place for sslpassword, or for servers with different ports.", {
          hint: "Take that out of --database-url, or use --engine native."
        });
      }
      const others = Object.entries(variables).flatMap(([key, name]) => {
        const value = parameters[key];
        return value && key !== "password" && !section.has(key) ? [[name, value]] : [];
      });
      return {
        output: {
          ...section.json(),
          host: servers.map(({ host }) => host).join(),
          connect_timeout: login.connectTimeoutSeconds,
          keepalives_idle: login.keepalivesIdleSeconds,
          password: `{{ env_var('${passwordVariable}') }}`,
          schema: changes.schema ?? schema
        },
        env: { ...Object.fromEntries(others), [passwordVariable]: password ?? "" }
      };
    }
  };
}
function asSetup(read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof ProjectError ? new SetupError(`In --database-url, ${error.message}`, { hint: urlHint }) : error;
  }
}
function serversOf({ host = "", hostaddr = "", port = "" }) {
  const [hosts, addresses, ports] = [host.split(","), hostaddr.split(","), port.split(",")];
  const serverAt = (index) => {
    const written = (ports.length > 1 ? ports[index] : port) || "5432";
    if (!/^\d+$/.test(written) || Number(written) < 1 || Number(written) > 65535)
      throw new SetupError("The port of --database-url is not a number from 1 to 65535.", { hint: urlHint });
    const address = addresses[index] || void 0;
    return { host: hosts[index] || address || defaultSocketFolder(), port: Number(written), address };
  };
  const more = Math.max(hosts.length, addresses.length) - 1;
  return [serverAt(0), ...Array.from({ length: more }, (_, index) => serverAt(index + 1))];
}
function defaultSocketFolder() {
  return existsSync2("/var/run/postgresql") ? "/var/run/postgresql" : "/tmp";
}
async function storedPassword({ host, port, database, user }, { passfile }, { env, mask }) {
  const { default: pgpass } = await import("./pgpass-helper.js");
  const path = pgpass.getFileName({ ...env, PGPASSFILE: passfile });
  if (!existsSync2(path)) return void 0;
  const login = { host: host === defaultSocketFolder() ? "localhost" : host, port, database, user };
  const password = await new Promise(
    (found) => pgpass.getPassword(login, createReadStream2(path), found)
  );
  if (password) mask(password);
  return password;
}
function libpqSettings(parameters) {
  const demands = ["gssencmode", "sslcertmode"].filter((key) => parameters[key] === "require");
  const [lacking] = [...demands, ...["requirepeer", "sslcrldir"].filter((key) => parameters[key])];
  if (lacking) {
    throw new SetupError(`slim-ci's own engine cannot honour '${lacking}' for --database-url.`, {
      hint: "Remove it, or use --engine dbt."
    });
  }
  function oneOf2(key, ...choices) {
    const choice = choices.find((each) => each === parameters[key]);
    if (choice || !parameters[key]) return choice;
    throw new SetupError(`In --database-url, '${parameters[key]}' is no value for ${key}.`, {
      hint: `Use one of: ${choices.join(", ")}.`
    });
  }
  const versions = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
  return {
    options: parameters.options,
    channelBinding: oneOf2("channel_binding", "disable", "prefer", "require"),
    requireAuth: parameters.require_auth?.split(","),
    sessionKind: oneOf2(
      "target_session_attrs",
      "any",
      "read-write",
      "read-only",
      "primary",
      "standby",
      "prefer-standby"
    ),
    sslnegotiation: oneOf2("sslnegotiation", "postgres", "direct"),
    sslpassword: parameters.sslpassword,
    sslcrl: parameters.sslcrl,
    minTlsVersion: oneOf2("ssl_min_protocol_version", ...versions),
    maxTlsVersion: oneOf2("ssl_max_protocol_version", ...versions)
  };
}

// src/project/profile/load.ts
async function loadProfile(options) {
  const profile = await readProfile(options);
  return { ...profile, connection: (name) => withLibpqDefaults(profile.connection(name), options.env) };
}
function withLibpqDefaults(connection, env) {
  const inHome = (name) => {
    const path = env.HOME && join4(env.HOME, ".postgresql", name);
    return path && existsSync3(path) ? path : void 0;
  };
  return {
    ...connection,
    sslmode: connection.sslmode ?? (env.PGSSLMODE || void 0),
    sslrootcert: connection.sslrootcert ?? (env.PGSSLROOTCERT || inHome("root.crt")),
    sslcert: connection.sslcert ?? (env.PGSSLCERT || inHome("postgresql.crt")),
    sslkey: connection.sslkey ?? (env.PGSSLKEY || inHome("postgresql.key"))
  };
}
async function readProfile(options) {
  const { databaseUrl, schema } = options;
  if (databaseUrl && schema) return profileFromUrl(databaseUrl, schema, options);
  if (!databaseUrl && !schema) return profileFromFile(options);
  throw new SetupError("--database-url and --schema go together.", {
    hint: "Give both, with production's schema as --schema, or give neither and use profiles.yml."
  });
}

export {
  dotEnvVar,
  variableBehind,
  parseCliVars,
  mapCliVars,
  varHash,
  asDeployed,
  withOtherVars,
  withoutFiles,
  keysOfOneRun,
  asObject,
  mergeCalls,
  openProject,
  loadProject,
  loadProfile
};
