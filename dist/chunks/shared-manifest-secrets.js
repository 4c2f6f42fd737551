import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  mapCliVars
} from "./shared-pg-connection-string-esm.js";
import {
  memberOf
} from "./shared-manifest-exact-values.js";
import {
  Redactor,
  SecretText,
  couldBeAWord,
  givenSecrets,
  hidden,
  isSecretVariable
} from "./shared-report-secret-variables.js";
import {
  ExactNumber,
  isJsonObject
} from "./shared-shape.js";

// src/commands/secrets.ts
import { scryptSync } from "node:crypto";

// src/manifest/secrets.ts
import { isDeepStrictEqual as isSame } from "node:util";
var derived = /* @__PURE__ */ new Set(["metadata", "parent_map", "child_map", "group_map"]);
var naming = new Set(
  `unique_id name source_name package_name version database schema alias identifier relation_name target_database
  target_schema fqn path original_file_path patch_path tags group materialized refs sources depends_on`.split(/\s+/)
);
function placesOfSecrets(real, without) {
  const places = [];
  const visit = (path, value, stored) => {
    if (value === stored) return;
    const keys = keysOf(value);
    if (keys && isSame(keys, keysOf(stored))) {
      for (const key of keys) visit([...path, key], memberOf(value, key), memberOf(stored, key));
    } else if (typeof value !== "boolean" && !isSame(value, stored)) {
      places.push({ path, real: value, stored });
    }
  };
  for (const section of Object.keys(real).filter((name) => !derived.has(name)))
    visit([section], valueAt(real, [section]), valueAt(without, [section]));
  return places;
}
function findNamed(manifest, places) {
  for (const { path, real, stored } of places.filter(({ path: path2 }) => path2[0] !== "slim_ci")) {
    const depth = path[0] === "disabled" ? 3 : 2;
    if (path.length < depth) {
      const id = keysOf(real)?.find((key) => memberOf(stored, key) === void 0) ?? "";
      const [entry] = [memberOf(real, id)].flat();
      return { entry: isJsonObject(entry) ? entry : {}, field: "name" };
    }
    const fields = path.slice(depth);
    const isOfColumn = fields[0] === "columns";
    const [field = "column names"] = fields.slice(isOfColumn ? 2 : 0).filter((key) => !/^(unrendered_)?config$/.test(key));
    const isNamed = naming.has(field) || isOfColumn && fields.length === 1;
    if (isNamed) return { entry: valueAt(manifest, path.slice(0, depth)), field };
  }
  return void 0;
}
function withoutText(manifest, hide) {
  const visit = (value) => {
    if (typeof value === "string") return hide(value);
    if (typeof value === "number" || value instanceof ExactNumber) return hide(String(value)) === "***" ? "***" : value;
    if (Array.isArray(value)) return value.map((item) => visit(item) ?? null);
    if (!isJsonObject(value)) return value;
    const isWritten = (key) => key === "macro_sql" || key === "raw_code" && !value.test_metadata;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [hide(key), isWritten(key) ? item : visit(item)])
    );
  };
  return visit(manifest);
}
function holds(manifest, { path, real }) {
  return isSame(valueAt(manifest, path), real);
}
function hideSecrets(manifest, places) {
  const held = places.filter((place) => holds(manifest, place));
  const hashes = held.flatMap(
    ({ path, hash }) => hash && manifest.slim_ci ? [[["slim_ci", "secret_hashes", path.join(" ")], hash]] : []
  );
  return changed(manifest, [...held.map(({ path, stored }) => [path, stored]), ...hashes]);
}
function restoreSecrets(state, places) {
  const same = places.filter(
    ({ path, stored, hash }) => state.slim_ci?.secret_hashes?.[path.join(" ")] === hash && isSame(valueAt(state, path), stored)
  );
  return changed(
    state,
    same.map(({ path, real }) => [path, real])
  );
}
function keysOf(value) {
  return Array.isArray(value) || isJsonObject(value) ? Object.keys(value).sort() : void 0;
}
function valueAt(manifest, path) {
  return path.reduce(memberOf, manifest);
}
function changed(manifest, changes) {
  const copies = /* @__PURE__ */ new Set();
  const put = (into, [key, ...rest], value) => {
    if (key === void 0) return value;
    const copy = copies.has(into) ? into : Array.isArray(into) ? [...into] : { ...into };
    copies.add(copy);
    copy[key] = put(memberOf(into, key), rest, value);
    return copy;
  };
  const root = manifest;
  return changes.reduceRight((into, [path, value]) => put(into, path, value), root);
}

// src/commands/secrets.ts
var shortestHashed = 16;
var qualifiedName = /(["`])[^"`\n]+\1(?:\.\1[^"`\n]+\1)+/g;
var Secrets = class {
  #host;
  #vars;
  #redactor = new Redactor();
  /** Each with whether a template has read it. */
  #known = /* @__PURE__ */ new Map();
  /** The variables and vars that a secret setting of the profile names. */
  #ofProfile = /* @__PURE__ */ new Set();
  #variablesRead = /* @__PURE__ */ new Set();
  #spellings = /* @__PURE__ */ new Map();
  #relations = /* @__PURE__ */ new Set();
  #hashes = /* @__PURE__ */ new Map();
  #places = [];
  constructor(host, { databaseUrl, vars }) {
    this.#host = host;
    this.#vars = vars;
    for (const secret of givenSecrets(host.env, databaseUrl)) this.add(secret);
    this.#mapVars((name, text) => {
      if (name.startsWith("DBT_ENV_SECRET")) this.add(text, { isRead: true });
      return text;
    });
  }
  add(secret, { isRead = false, variables = [] } = {}) {
    for (const name of variables) this.#ofProfile.add(name);
    if (secret.trim() === "" || secret === hidden) return;
    this.#known.set(secret, isRead || this.#known.get(secret) === true);
    if (!this.#spellings.has(secret)) this.#spellings.set(secret, new SecretText().add(secret, false));
    this.#redactor.add(secret, isRead);
    this.#host.mask(secret, isRead);
    for (const name of variables) {
      const part = this.#host.env[name] ?? "";
      if (secret.includes(part) && !couldBeAWord(part)) this.add(part);
    }
    if (!isRead) for (const name of this.#variablesRead) this.#markRead(name, this.#host.env[name]);
  }
  /** A template of the project reads this environment variable. */
  readVariable(name) {
    if (this.#variablesRead.has(name)) return;
    this.#variablesRead.add(name);
    this.#markRead(name, this.#host.env[name]);
  }
  /** For templates that we do not see run: whatever their code names counts as read. */
  readAllNamedIn(code) {
    const named = [...code.matchAll(/\b(env_)?var\s*\(\W+(\w+)/g)];
    for (const [, isOfEnvironment, name = ""] of named) if (isOfEnvironment) this.readVariable(name);
    this.#mapVars((name, text) => {
      if (named.some((match) => match[2] === name)) this.#markRead(name, text);
      return text;
    });
  }
  /** Whether a variable is meant for one, or this value of it holds one. */
  areIn(name, text) {
    return isSecretVariable(name) || this.#ofProfile.has(name) || this.#in(name, text).length > 0;
  }
  /** Whether a template could read one. */
  get areReadable() {
    return this.areInVars || Object.entries(this.#host.env).some(([name, text]) => this.#in(name, text).length > 0);
  }
  get areInProject() {
    return this.read.length > 0 || this.areInVars;
  }
  get areInVars() {
    return this.varsWithout() !== this.#mapVars((_, text) => text);
  }
  /** The secrets that a template has read. That includes the profile's templates whose values `target` shows. */
  get read() {
    return [...this.#known].flatMap(([secret, isRead]) => isRead ? secret : []);
  }
  /** The secrets that are too unusual to appear in a text by chance. */
  get unmistakable() {
    return [...this.#known.keys()].filter((secret) => !couldBeAWord(secret));
  }
  /** The environment with `***` for each secret. */
  envWithout() {
    const entries = Object.entries(this.#host.env);
    return Object.fromEntries(entries.map(([name, text]) => [name, text && this.#without(name, text)]));
  }
  /** `--vars` with `***` for each secret. */
  varsWithout() {
    return this.#mapVars((name, text) => this.#without(name, text));
  }
  /** For text that is printed or written to a file. The CLI and the Action redact the report and the log. */
  hideIn(text) {
    return this.#redactor.text(text);
  }
  /** For code and data. A relation of the project has no secret in its name, or the command would have stopped. */
  hideInCode(text) {
    let [shown, copied] = ["", 0];
    for (const { 0: name, index } of text.matchAll(qualifiedName)) {
      if (!this.#relations.has(name)) continue;
      shown += this.#redactor.code(text.slice(copied, index)) + name;
      copied = index + name.length;
    }
    return shown + this.#redactor.code(text.slice(copied));
  }
  /** Names the relations that `hideInCode` leaves whole. The manifests must have been checked for secrets in names. */
  leaveRelationsOf(manifests) {
    for (const { nodes, sources } of manifests)
      for (const { relation_name } of [...Object.values(nodes), ...Object.values(sources)])
        this.#relations.add(relation_name);
  }
  foundAt(places) {
    this.#places = places.map((place) => ({ ...place, hash: this.#hashOf(place) }));
  }
  get areInManifest() {
    return this.#places.length > 0;
  }
  /** The manifest as it may be stored. */
  hide(manifest) {
    return hideSecrets(manifest, this.#places);
  }
  restore(state) {
    return restoreSecrets(state, this.#places);
  }
  #hashOf({ path: [, extra, , varName], real }) {
    const texts = [JSON.stringify(real ?? null)];
    this.#mapVars((name, text) => {
      if (extra === "var_hashes" && name === varName) texts.push(JSON.stringify(text));
      return text;
    });
    const held = [...this.#known.keys()].filter(
      (secret) => secret.length >= shortestHashed && texts.some((text) => text.includes(JSON.stringify(secret).slice(1, -1)))
    );
    if (held.length === 0) return void 0;
    const key = held.sort().join("\0");
    if (!this.#hashes.has(key)) this.#hashes.set(key, scryptSync(key, "slim-ci", 8).toString("hex"));
    return this.#hashes.get(key);
  }
  #markRead(name, text) {
    for (const secret of this.#in(name, text)) this.add(secret, { isRead: true });
  }
  /** The secrets in a variable's value, the longest first. */
  #in(name, text = "") {
    const held = [...this.#known.keys()].filter((secret) => this.#withoutOne(secret, name, text) !== text);
    return held.sort((a, b) => b.length - a.length);
  }
  #without(name, text) {
    return this.#in(name, text).reduce((rest, secret) => this.#withoutOne(secret, name, rest), text);
  }
  /** A word is a secret only in a variable that is meant for one, or as the password of a URL. */
  #withoutOne(secret, name, text) {
    if (text === secret && (isSecretVariable(name) || this.#ofProfile.has(name))) return hidden;
    if (couldBeAWord(secret)) return text.replaceAll(`:${secret}@`, `:${hidden}@`);
    return this.#spellings.get(secret)?.hide(text) ?? text;
  }
  #mapVars(change) {
    return this.#vars && mapCliVars(this.#vars, change);
  }
};

export {
  placesOfSecrets,
  findNamed,
  withoutText,
  holds,
  hideSecrets,
  Secrets
};
