import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Graph,
  buildableTypes,
  declaredParents,
  isNode,
  isTest,
  labelOf,
  membersOf,
  versionOf
} from "./shared-plan-graph.js";
import {
  exactValuesIn
} from "./shared-manifest-exact-values.js";
import {
  ReachableCode,
  factsOf,
  hasTags,
  inlinedIn,
  isEphemeral,
  reach,
  reachableTexts,
  stringsIn,
  tokensOf,
  varScopes
} from "./shared-plan-inputs.js";
import {
  adaptersOf,
  allHooksOf,
  hasRelation,
  isPlaced,
  keepsHistory,
  relationOf,
  shouldRefresh
} from "./shared-manifest-macros.js";
import {
  gap,
  strip
} from "./shared-jinja-values-plain.js";
import {
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  ExactNumber,
  append,
  cached,
  isJsonObject
} from "./shared-shape.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/plan/changes/callers.ts
function withCallers(comparison, graph) {
  const modified = new Map(comparison.modified);
  for (const id of /* @__PURE__ */ new Set([...modified.keys(), ...graph.descendants(modified.keys())])) {
    if (graph.members.get(id)?.resource_type !== "function") continue;
    const name = labelOf(graph.members.get(id));
    const reason = comparison.modified.has(id) ? `function ${name} changed` : `the change reaches function ${name}`;
    for (const caller of graph.childrenOf(id)) modified.set(caller, [...modified.get(caller) ?? [], { reason }]);
  }
  return { ...comparison, modified };
}

// src/plan/named-relations.ts
var onlyWriting = ["insert into", "not exists", "select on"];
var tokenSets = /* @__PURE__ */ new WeakMap();
function mayName(manifest, node, onPath) {
  const templates = [node, ...inlinedIn(manifest, node)].map(({ raw_code }) => raw_code);
  const code = new ReachableCode(
    manifest,
    templates,
    allHooksOf(node).map(({ sql }) => sql)
  );
  return (relation) => names(code, relation, onPath, []);
}
function hooksMayRead(manifest, table2) {
  const hooks = Object.values(manifest.nodes).flatMap(
    (node) => node.resource_type === "operation" ? node.raw_code : allHooksOf(node).map(({ sql }) => sql)
  );
  return names(new ReachableCode(manifest, hooks), table2, [table2.schema], onlyWriting);
}
function names(code, { schema, name }, onPath, except) {
  if (/[^\w$]/.test(schema + name)) return code.parts.some(({ sql }) => sql.includes(name));
  const wanted = name.toLowerCase();
  return code.parts.some((facts) => {
    if (!cached(tokenSets, facts, () => new Set(tokensOf(facts))).has(wanted)) return false;
    const tokens = tokensOf(facts).filter((token) => token !== '"');
    if (tokens.length === 1) return true;
    return tokens.some((token, index) => {
      if (token !== wanted || except.includes(wordsBefore(tokens, index))) return false;
      const [previous = "", qualifier = gap, earlier] = [1, 2, 3].map((distance) => tokens[index - distance]);
      if (previous !== ".") return ["from", "join"].includes(previous) && onPath.includes(schema);
      if (qualifier === gap || qualifier === "'") return true;
      return earlier === gap ? schema.toLowerCase().endsWith(qualifier) : schema.toLowerCase() === qualifier;
    });
  });
}
function wordsBefore(tokens, index) {
  const joins = (token) => token === "." || token === gap;
  const isKeyword = (token = "") => ["into", "exists", "on"].includes(token);
  let start = index;
  while (!isKeyword(tokens[start - 1]) && (joins(tokens[start - 1]) || joins(tokens[start]))) start--;
  return `${tokens[start - 2]} ${tokens[start - 1]}`;
}
function readersOfDeleted(current, deleted) {
  const readers = /* @__PURE__ */ new Map();
  if (deleted.length === 0) return readers;
  const key = (relation) => JSON.stringify(relation);
  const built = Object.values(current.nodes).filter(hasRelation);
  const inUse = new Set([...built, ...Object.values(current.sources)].map(relationOf).map(key));
  const gone = deleted.filter((node) => hasRelation(node) && !inUse.has(key(relationOf(node))));
  for (const node of gone.length === 0 ? [] : built) {
    const mayRead = mayName(current, node, ["public"]);
    const read = gone.find((each) => mayRead(relationOf(each)));
    if (read) readers.set(node.unique_id, read);
  }
  return readers;
}

// src/plan/phrases.ts
var mostShown = 3;
function listed(names2) {
  const hidden = names2.length - mostShown;
  const shown = hidden > 1 ? [...names2.slice(0, mostShown), `${hidden} more`] : names2;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

// src/plan/changes/same.ts
function same(left, right) {
  if ((left ?? null) === (right ?? null)) return true;
  if (left instanceof ExactNumber) return same(right, left.toJSON());
  if (right instanceof ExactNumber) return left === right.toJSON();
  if (typeof left === "string" && typeof right === "string") return withLf(left) === withLf(right);
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => same(item, right[index]));
  }
  return isJsonObject(left) && isJsonObject(right) && differingKeys(left, right).length === 0;
}
function differingKeys(left, right) {
  const keys = [];
  for (const key in left) if (!same(left[key], right[key])) keys.push(key);
  for (const key in right) if (!Object.hasOwn(left, key) && !same(right[key], null)) keys.push(key);
  return keys;
}
function pruned(value) {
  if (Array.isArray(value)) return value.length === 0 ? void 0 : value;
  if (!isJsonObject(value)) return value ?? void 0;
  const entries = Object.entries(value).map(([key, item]) => [key, pruned(item)]).filter(([, item]) => item !== void 0);
  return entries.length === 0 ? void 0 : Object.fromEntries(entries);
}
function sameMembers(left, right) {
  const distinct = (ids) => [...new Set(ids)].sort();
  const isInOrder = left.length === right.length && left.every((id, index) => id === right[index]);
  return isInOrder || same(distinct(left), distinct(right));
}
function withLf(text) {
  return text.replace(/\r\n?/g, "\n");
}

// src/plan/changes/contract.ts
function sameContract(old, current) {
  return same(contractOf(old), contractOf(current));
}
function contractBreaks(old, current, adapter) {
  if (!old.contract?.enforced) return [];
  if (!current) {
    const isRetired = Date.parse(old.deprecation_date ?? "") < Date.now();
    return isRetired ? [] : ["the model was deleted or disabled before its deprecation date"];
  }
  if (!current.contract?.enforced) return ["it is no longer enforced"];
  const breaks = [];
  const checkConstraints = (before = [], after = [], place = "") => {
    if (!holdsConstraints(old)) return;
    const kept = holdsConstraints(current) ? after.map(essenceOf) : [];
    for (const constraint of before) {
      if (!isEnforced(constraint, adapter) || kept.some((other) => same(other, essenceOf(constraint)))) continue;
      breaks.push(`a ${constraint.type} constraint${place} was removed`);
    }
  };
  for (const [name, column] of Object.entries(old.columns)) {
    const now = current.columns[name];
    if (!now) breaks.push(`column ${name} was removed`);
    else if (baseType(column.data_type) !== baseType(now.data_type)) breaks.push(`column ${name} changed its type`);
    else checkConstraints(column.constraints, now.constraints, ` on ${name}`);
  }
  checkConstraints(old.constraints, current.constraints);
  return breaks;
}
function contractOf(node) {
  if (!node.contract?.enforced) return null;
  const columns = Object.entries(node.columns).map(([name, { data_type, quote, constraints }]) => [
    name,
    [data_type, quote ?? false, constraints.map(essenceOf)]
  ]);
  const table2 = holdsConstraints(node) ? [node.config.materialized, (node.constraints ?? []).map(essenceOf)] : null;
  return [Object.fromEntries(columns), table2];
}
function essenceOf({ type, name, expression, columns, to_columns }) {
  return pruned({ type, name, expression, columns, to_columns }) ?? null;
}
function holdsConstraints({ config }) {
  return config.materialized === "table" || config.materialized === "incremental";
}
function isEnforced({ type }, adapter = "postgres") {
  return adapter === "postgres" ? type !== "custom" : type === "not_null";
}
function baseType(type) {
  return type?.split("(")[0]?.trim().toLowerCase();
}

// src/plan/changes/difference.ts
var aspects = ["body", "configs", "relation", "macros", "contract", "persisted_descriptions"];
function failed(checks) {
  return checks.filter((check) => check[0]).map(([reason, aspect]) => ({ reason: String(reason), aspect }));
}

// src/plan/changes/declarations.ts
var freshnessFields = ["freshness", "loaded_at_field", "loaded_at_query"];
function changesFreshness(old, current) {
  return freshnessFields.some((field) => !same(pruned(old[field]), pruned(current[field])));
}
function sourceDifferences(old, current, sides) {
  const sameRelation = sides.sameDatabase(old, current) && old.schema === current.schema && old.identifier === current.identifier;
  const sameField = (field) => same(pruned(old[field]), pruned(current[field]));
  return failed([
    [!sameRelation && "points at another table", "relation"],
    [configChange(old, current, freshnessFields), "configs"],
    [changesFreshness(old, current) && "freshness rule changed", "configs"],
    [!sameField("quoting") && "quoting changed"],
    [!sameField("external") && "external table changed"],
    [!same(old.fqn, current.fqn) && "moved to another folder"]
  ]);
}
function unitTestDifferences(old, current) {
  return failed([[!same(casesOf(old), casesOf(current)) && "unit test changed"]]);
}
function exposureDifferences(old, current) {
  const fields = ["fqn", "type", "owner", "maturity", "url", "description", "label"];
  return failed([
    [configChange(old, current, []), "configs"],
    [!sameMembers(old.depends_on.nodes, current.depends_on.nodes) && "parents changed"],
    [fields.some((field) => !same(old[field], current[field])) && "exposure changed"]
  ]);
}
function configChange(old, current, skipped) {
  const keys = differingKeys(old.config, current.config).filter(
    (key) => key in old.config && key in current.config && key !== "tags" && !skipped.includes(key)
  );
  return keys.length > 0 && `config ${listed(keys)} changed`;
}
function casesOf({ model, versions, given, expect, overrides }) {
  const inputs = given.map((fixture) => [fixture.input, rowsOf(fixture)]);
  const overridden = [overrides?.macros, overrides?.vars, overrides?.env_vars].map((set) => Object.entries(set ?? {}));
  return [model, pruned(versions) ?? null, inputs, rowsOf(expect), overridden];
}
function rowsOf({ rows }) {
  return typeof rows === "string" ? rows.trim() : (rows ?? []).map((row) => JSON.stringify(row)).sort();
}

// src/manifest/latest-pointer.ts
function wantsPointer({ slim_ci }, { config, version, latest_version }) {
  if (version === void 0 || version === null || String(version) !== String(latest_version)) return false;
  const pointer = config.latest_version_pointer;
  const enabled = isJsonObject(pointer) ? pointer.enabled : pointer;
  return Boolean(enabled ?? slim_ci?.flags?.latest_version_pointer_enabled_by_default);
}

// src/plan/changes/nodes.ts
var relationKeys = ["database", "schema", "alias"];
var keysComparedElsewhereOrNever = /* @__PURE__ */ new Set([...relationKeys, "tags", "group"]);
function nodeDifferences(old, current, sides) {
  const isGeneric = current.test_metadata !== void 0;
  const isHook = current.resource_type === "operation";
  const vars = changedVars(current.unique_id, sides);
  const configs = [!isHook && configChange2(old, current, sides), "configs"];
  const relation = [!isGeneric && relationChange(old, current, sides), "relation"];
  const hookMade = [
    sides.hookMade(current) || !same(signatureOf(old), signatureOf(current)) && "signature changed"
  ];
  const contract = [!sameContract(old, current) && "contract changed", "contract"];
  const pointer = [pointerChange(current, sides)];
  const beyondSql = [configs, relation, hookMade, contract, pointer];
  const ofVars = [vars.length > 0 && `var ${listed(vars)} changed`];
  if (!vars.every((name) => isChangedInFile(name, sides))) beyondSql.push(ofVars);
  const ofMacros = [sides.macros.reasonFor(current), "macros"];
  if (ofMacros[0] && sides.macros.mayBeReordered) beyondSql.push(ofMacros);
  const differences = failed([
    [!isGeneric && bodyChange(old, current, sides), "body"],
    configs,
    relation,
    pointer,
    ofMacros,
    ofVars,
    hookMade,
    [!sameMembers(old.depends_on.nodes, current.depends_on.nodes) && "parents changed"],
    contract,
    [
      !same(persistedDescriptions(old, current), persistedDescriptions(current, current)) && "description changed",
      "persisted_descriptions"
    ],
    [!isHook && !same(old.fqn, current.fqn) && "moved to another folder"],
    ...current.resource_type === "model" ? interfaceChecks(old, current) : []
  ]);
  return differences.map((each) => ({ ...each, isInSql: !beyondSql.some(([reason]) => reason === each.reason) }));
}
function isUncomparableSeed(old, current, sides) {
  const isHashed = [sides.old, sides.current].every(({ slim_ci }) => slim_ci?.seed_hashes?.[current.unique_id]);
  return !isHashed && old.checksum.name === "path" && current.checksum.name === "path";
}
function signatureOf({ arguments: parameters = [], returns }) {
  return [
    returns?.data_type ?? null,
    parameters.map(({ name, data_type, default_value = null }) => [name, data_type, default_value])
  ];
}
function bodyChange(old, current, sides) {
  if (current.resource_type === "seed") return !sameSeed(old, current, sides) && "CSV changed";
  const isSame = [old.raw_code, current.raw_code].includes("--placeholder--") ? same(old.checksum, current.checksum) : (
    // Our parser drops a byte order mark. dbt keeps it, and most warehouses refuse it, so a new one is a change.
    [strip(old.raw_code), old.raw_code.trim()].some((code) => same(code, strip(current.raw_code)))
  );
  return !isSame && (current.language === "python" ? "code changed" : "SQL changed");
}
function sameSeed(old, current, sides) {
  const [oldHash, hash] = [sides.old, sides.current].map(({ slim_ci }) => slim_ci?.seed_hashes?.[current.unique_id]);
  if (oldHash && hash) return oldHash === hash;
  return same(old.checksum, current.checksum) || old.checksum.checksum === hash;
}
function configChange2(old, current, sides) {
  const written = differingKeys(old.unrendered_config, current.unrendered_config).filter(
    (key) => sides.writtenConfigsCompare || !sameConfig(old, current, key)
  );
  const merged = differingKeys(old.config, current.config).filter(
    (key) => key in old.config && key in current.config && !sameConfig(old, current, key)
  );
  const retyped = sides.old.slim_ci?.deployed_by === "slim-ci" ? retypedKeys(old, current) : [];
  const keys = [.../* @__PURE__ */ new Set([...written, ...merged, ...retyped])].filter(
    (key) => !keysComparedElsewhereOrNever.has(key)
  );
  return keys.length > 0 && `config ${listed(keys)} changed`;
}
function retypedKeys(old, current) {
  const [before, now] = [exactValuesIn(old.config), exactValuesIn(current.config)];
  const isInBoth = (entry) => [before, now].every((all) => all.some((each) => same(each, entry)));
  return [...before, ...now].filter((entry) => !isInBoth(entry)).map(([key = ""]) => key);
}
function sameConfig(old, current, key) {
  const inFull = (value) => key === "begin" && typeof value === "string" ? value.replace(" ", "T") + "0000-00-00T00:00:00".slice(value.length) : value;
  return same(inFull(old.config[key]), inFull(current.config[key]));
}
function relationChange(old, current, sides) {
  const field = sides.writtenConfigsCompare ? "unrendered_config" : "config";
  const configured = relationKeys.filter((key) => !same(old[field][key], current[field][key]));
  if (configured.length > 0) return `config ${listed(configured)} changed`;
  if (!hasRelation(current) && current.resource_type !== "function") return false;
  if (!sides.sameDatabase(old, current)) return "moved to another database";
  if (old.schema !== current.schema) return "moved to another schema";
  return old.alias !== current.alias && "relation renamed";
}
function pointerChange(node, sides) {
  if (!sides.old.slim_ci?.flags || !sides.current.slim_ci?.flags) return false;
  const isTurned = wantsPointer(sides.old, node) !== wantsPointer(sides.current, node);
  return isTurned && "flag latest_version_pointer_enabled_by_default changed";
}
function changedVars(id, sides) {
  const [old, current] = [sides.old.slim_ci?.var_hashes, sides.current.slim_ci?.var_hashes];
  return old && current ? differingKeys(old[id] ?? {}, current[id] ?? {}) : [];
}
function isChangedInFile(name, sides) {
  const [old, current] = [sides.old, sides.current].map(
    (manifest) => varScopes(manifest).flatMap((scope) => Object.hasOwn(scope, name) ? [scope[name]] : [])
  );
  return !same(old, current);
}
function persistedDescriptions(node, current) {
  const persist = current.config.persist_docs;
  if (!isJsonObject(persist)) return null;
  const columns = persist.columns ? Object.entries(node.columns) : [];
  return [
    persist.relation ? node.description : null,
    Object.fromEntries(columns.map(([name, { description }]) => [name, description]))
  ];
}
function interfaceChecks(old, current) {
  const localTime = ({ deprecation_date }) => deprecation_date?.slice(0, 19);
  return [
    [old.latest_version?.toString() !== current.latest_version?.toString() && "latest version changed"],
    [(old.access ?? "protected") !== (current.access ?? "protected") && "access changed"],
    [localTime(old) !== localTime(current) && "deprecation date changed"]
  ];
}

// src/plan/known-hooks.ts
function knownHooks(current, state) {
  if (!state) return () => false;
  let deployed;
  const [meaningNow, meaningThen] = [meaningIn(current, state), meaningIn(state, current)];
  const answers = /* @__PURE__ */ new Map();
  return (sql) => cached(answers, sql, () => {
    deployed ??= new Set(
      Object.values(state.nodes).flatMap(
        (node) => node.resource_type === "operation" ? [normalised(node.raw_code)] : allHooksOf(node).map((hook) => normalised(hook.sql))
      )
    );
    return deployed.has(normalised(sql)) && meaningNow(sql) === meaningThen(sql);
  });
}
function meaningIn(manifest, other) {
  const scopes = other.slim_ci?.project_vars ? varScopes(manifest) : [];
  const isVar = (word) => !Object.hasOwn(manifest.slim_ci?.project_vars ?? {}, word);
  return (text) => {
    const code = reachableTexts(manifest, text);
    const vars = [...new Set(code.join(" ").match(/\w+/g))].filter(isVar).flatMap(
      (word) => scopes.filter((scope) => Object.hasOwn(scope, word)).map((scope) => `${word}=${JSON.stringify(scope[word])}`)
    );
    return [...code.map(normalised), ...vars].sort().join("\0");
  };
}
function normalised(text) {
  return text.replace(/\r\n?/g, "\n").trim();
}

// src/plan/changes/hook-made.ts
var head = /\bcreate\s+(?:or\s+replace\s+)?(function|procedure|aggregate|view)\s+((?:\{\{.*?\}\}|"[^"]*"|[\w$.])+)/gis;
var plainSchema = /\{\{-?\s*target\.schema\s*-?\}\}/g;
function hookMadeChanges(old, current) {
  const isKnown = Object.values(old.nodes).every(({ raw_code }) => raw_code !== "--placeholder--");
  const now = isKnown ? definitionsIn(current, old) : [];
  const key = ({ name, meaning }) => `${name}\0${meaning}`;
  const before = new Set(now.length === 0 ? [] : definitionsIn(old, current).map(key));
  const changed = new Set(now.filter((each) => !before.has(key(each))));
  for (const used of changed) for (const each of now) if (uses(each.text, used)) changed.add(each);
  return (node) => {
    if (changed.size === 0 || node.resource_type === "operation") return void 0;
    const { parts } = new ReachableCode(current, stringsIn([node.raw_code, node.config, node.test_metadata?.kwargs]));
    const code = parts.map(({ sql }) => sql).join("\n");
    const used = [...changed].find((each) => uses(code, each));
    return used && `${used.kind} ${used.name} changed`;
  };
}
function uses(code, { kind, name }) {
  const word = name.replace(/\W/g, "\\$&");
  return new RegExp(kind === "view" ? `(\\.|\\b(from|join)\\s+)"?${word}\\b` : `\\b${word}"?\\s*\\(`, "i").test(code);
}
function definitionsIn(manifest, other) {
  const meaningOf = meaningIn(manifest, other);
  const nodes = Object.values(manifest.nodes);
  const operations = nodes.filter(({ resource_type }) => resource_type === "operation");
  const ofNodes = nodes.flatMap((node) => allHooksOf(node));
  const atStart = new Set(operations.filter(({ tags }) => tags.includes("on-run-start")).map((each) => each.raw_code));
  const hooks = /* @__PURE__ */ new Set([...operations.map(({ raw_code }) => raw_code), ...ofNodes.map(({ sql }) => sql)]);
  return [...hooks].flatMap((hook) => {
    const code = reachableTexts(manifest, hook);
    return code.flatMap(statementsIn).flatMap(({ kind, written, text }) => {
      const name = /(?:^|\.)"?([\w$]+)"?$/.exec(written)?.[1];
      if (kind === "view" && !(name && atStart.has(hook))) return [];
      const meaning = /\{[{%]/.test(text.replace(plainSchema, "")) ? meaningOf(hook) : text;
      const names2 = name ? [name] : quotedWords(code);
      return names2.map((each) => ({ kind, name: each.toLowerCase(), text, meaning }));
    });
  });
}
function statementsIn(code) {
  return [...code.matchAll(head)].map(({ 1: word = "", 2: written = "", index }) => {
    const parts = /\{\{.*?\}\}|--[^\n]*|\/\*.*?\*\/|(\$\w*\$).*?\1|'[^']*'|\bbegin\s+atomic\b.*|(;|\{%-?\s*endmacro)/gis;
    const rest = code.slice(index);
    const end = [...rest.matchAll(parts)].find((part) => part[2])?.index;
    const text = rest.slice(0, end).replace(/\r\n?/g, "\n").trim();
    return { kind: word.toLowerCase() === "view" ? "view" : "function", written, text };
  });
}
function quotedWords(code) {
  const tags = code.join(" ").match(/\{\{.*?\}\}|\{%.*?%\}/gs) ?? [];
  return tags.flatMap((tag) => [...tag.matchAll(/['".](\w+)['"]/g)].map(([, word = ""]) => word));
}

// src/plan/changes/building.ts
var table = ["get_create_table_as_sql", "create_table_as"];
var byMaterialization = {
  view: ["get_create_view_as_sql", "create_view_as"],
  table,
  incremental: table,
  snapshot: [...table, "snapshot_get_time"],
  test: ["get_test_sql"]
};
var byStrategy = {
  merge: ["get_merge_sql"],
  microbatch: ["get_incremental_merge_sql", "get_merge_sql"],
  delete_insert: ["get_delete_insert_merge_sql"],
  append: ["get_insert_into_sql"]
};
function materializationMacros(name, adapters = ["default", "postgres"]) {
  return adapters.map((adapter) => `materialization_${name}_${adapter}`);
}
function macrosThatBuild({ config }) {
  const names2 = [...byMaterialization[String(config.materialized)] ?? []];
  if (config.materialized === "snapshot") names2.push(`snapshot_${String(config.strategy).split(".").at(-1)}_strategy`);
  if (config.materialized !== "incremental") return names2;
  const strategy = String(config.incremental_strategy ?? "default").replace("+", "_");
  const implied = config.unique_key ? "delete_insert" : "append";
  for (const each of strategy === "default" ? [strategy, implied] : [strategy]) {
    names2.push(`get_incremental_${each}_sql`, ...byStrategy[each] ?? []);
  }
  return names2;
}

// src/plan/changes/macros.ts
var MacroChanges = class {
  #old;
  #current;
  /** The macros of both sides, so that a call still leads to one that was removed. */
  #macros = /* @__PURE__ */ new Map();
  /** From `f` to the ids of `postgres__f` and `default__f` in every package. */
  #variants = /* @__PURE__ */ new Map();
  /** The variants that both sides have. */
  #lastingVariants = /* @__PURE__ */ new Set();
  #adapters;
  #recordsAllCalls;
  #changed;
  #calls = /* @__PURE__ */ new Map();
  /** For each macro, the nearest changed one that it can reach. */
  #causes;
  #mayBeReordered;
  constructor(old, current) {
    this.#old = old;
    this.#current = current;
    this.#recordsAllCalls = old.slim_ci?.deployed_by === "slim-ci" && !isParsedByDbt(old) && !isParsedByDbt(current);
    this.#adapters = [...adaptersOf(current), "default"];
    const builtIn = /* @__PURE__ */ new Set(["dbt", ...this.#adapters.map((name) => `dbt_${name}`)]);
    for (const [id, macro] of Object.entries({ ...old.macros, ...current.macros })) {
      if (builtIn.has(macro.package_name)) continue;
      this.#macros.set(id, macro);
      const adapter = this.#adapters.find((name) => macro.name.startsWith(`${name}__`));
      if (adapter) append(this.#variants, macro.name.slice(adapter.length + 2), id);
      if (adapter && id in old.macros && id in current.macros) this.#lastingVariants.add(id);
    }
    this.#changed = [...this.#macros.keys()].filter((id) => this.#differs(old.macros[id], current.macros[id]));
    this.#causes = this.#changed.length === 0 ? /* @__PURE__ */ new Map() : this.#spread();
  }
  /** Whether some call may go to another variant for no other reason than the project's search order. */
  get mayBeReordered() {
    const [old, current] = [this.#old, this.#current];
    const goesElsewhere = (before, now) => Object.entries(now).some(([id, caller]) => before[id] && this.#dispatchesElsewhere(before[id], caller));
    this.#mayBeReordered ??= !(old.slim_ci?.dispatch && same(old.slim_ci.dispatch, current.slim_ci?.dispatch)) && (goesElsewhere(old.macros, current.macros) || goesElsewhere(old.nodes, current.nodes));
    return this.#mayBeReordered;
  }
  hasChanged(name) {
    return this.#changed.some((id) => this.#macros.get(id)?.name === name);
  }
  reasonFor(node) {
    const calls = this.#changed.length === 0 ? [] : this.#callsOf(node);
    const [cause] = calls.flatMap((id) => this.#macros.get(this.#causes.get(id) ?? "") ?? []);
    if (cause) return `macro ${this.#label(cause)} ${cause.unique_id in this.#current.macros ? "changed" : "removed"}`;
    const old = this.#old.nodes[node.unique_id];
    return old && this.#dispatchesElsewhere(old, node) ? "dispatches to another macro" : void 0;
  }
  /** The project's own edited macros that no node is seen to use. What `generate_*_name` returns is compared instead. */
  unreached() {
    const edited = this.#changed.flatMap((id) => this.#current.macros[id] ?? []);
    const own = edited.filter(
      (macro) => this.#isRoot(macro) && !/generate_(schema|alias|database)_name/.test(macro.name)
    );
    if (own.length === 0) return [];
    const callers = new Map([...Object.entries(this.#current.nodes), ...this.#macros]);
    const passedOver = this.#forOtherAdapters();
    const used = reach([...Object.keys(this.#current.nodes), ...passedOver], (id) => {
      const caller = callers.get(id);
      return caller ? this.#callsOf(caller) : [];
    });
    return own.filter(({ unique_id: id }) => !used.has(id) && !passedOver.includes(id)).map(({ name }) => name);
  }
  /** The ids of macros such as `bigquery__f`, where dispatch finds an `f` for this adapter and so never picks them. */
  #forOtherAdapters() {
    const macros = Object.values(this.#current.macros);
    const names2 = new Set(macros.map(({ name }) => name));
    return macros.flatMap(({ name, unique_id }) => {
      const [prefix = "", ...rest] = name.split("__");
      const hasOwn = this.#adapters.some((adapter) => names2.has([adapter, ...rest].join("__")));
      return rest.length > 0 && hasOwn && !this.#adapters.includes(prefix) ? unique_id : [];
    });
  }
  #differs(old, current) {
    if (!old || !current) return true;
    return !same(old.macro_sql.trim(), current.macro_sql.trim()) || this.#dispatchesElsewhere(old, current);
  }
  /** The same text runs another variant when the project's search order changes. */
  #dispatchesElsewhere(old, current) {
    if (this.#lastingVariants.size === 0) return false;
    const hasOwnVariant = (one, other) => one.depends_on.macros.some((id) => this.#lastingVariants.has(id) && !other.depends_on.macros.includes(id));
    const [lost, gained] = [hasOwnVariant(old, current), hasOwnVariant(current, old)];
    return this.#recordsAllCalls ? lost || gained : lost && gained;
  }
  #spread() {
    const callers = /* @__PURE__ */ new Map();
    for (const [id, macro] of this.#macros) for (const callee of this.#callsOf(macro)) append(callers, callee, id);
    const causes = reach(this.#changed, (id) => callers.get(id) ?? []);
    for (const id of this.#changed) causes.set(id, id);
    return causes;
  }
  #callsOf(caller) {
    const id = caller.unique_id;
    return cached(this.#calls, id, () => {
      const mentions = caller.resource_type === "macro" ? mentionsIn(caller.macro_sql) : this.#mentionsBy(caller);
      const before = (this.#old.nodes[id] ?? this.#old.macros[id])?.depends_on.macros ?? [];
      const found = /* @__PURE__ */ new Set([
        ...caller.depends_on.macros,
        ...mentions.flatMap((mention) => this.#resolve(mention, caller)),
        ...before.filter((callee) => !(callee in this.#current.macros))
      ]);
      return [...found].filter((callee) => this.#macros.has(callee));
    });
  }
  #mentionsBy(node) {
    const { raw_code, config, test_metadata } = node;
    const calledForIt = [...materializationMacros(config.materialized, this.#adapters), ...macrosThatBuild(node)];
    return [
      ...stringsIn([raw_code, config, test_metadata?.kwargs]).flatMap(mentionsIn),
      ...calledForIt.map((name) => ({ kind: "name", owner: void 0, name }))
    ];
  }
  /** Every macro that a mention may mean. */
  #resolve(mention, caller) {
    const variants = this.#variants.get(mention.name) ?? [];
    if (mention.kind === "dispatch") {
      const isRecorded = variants.some((id) => caller.depends_on.macros.includes(id));
      return isRecorded ? variants.filter((id) => !(id in this.#current.macros)) : variants;
    }
    if (mention.owner !== void 0 && mention.owner !== "dbt") return [`macro.${mention.owner}.${mention.name}`];
    const named = [caller.package_name, this.#current.metadata.project_name].map(
      (owner) => `macro.${owner}.${mention.name}`
    );
    const isDefined = mention.owner === void 0 && named.some((id) => id in this.#current.macros);
    return isDefined ? named : [...named, ...variants];
  }
  #isRoot(macro) {
    return macro.package_name === this.#current.metadata.project_name;
  }
  #label(macro) {
    return this.#isRoot(macro) ? macro.name : `${macro.package_name}.${macro.name}`;
  }
};
function isParsedByDbt({ macros }) {
  return Object.values(macros).some(({ package_name }) => package_name === "dbt");
}
function mentionsIn(template) {
  if (!hasTags(template)) return [];
  const { names: names2, paths, strings } = factsOf(template);
  return [
    ...paths.flatMap((path) => {
      const [first = "", second] = path.split(".");
      const own = { kind: "name", owner: void 0, name: first };
      return second === void 0 ? [own] : [own, { kind: "name", owner: first, name: second }];
    }),
    ...(names2.has("dispatch") ? strings : []).map((name) => ({ kind: "dispatch", name })),
    ...strings.flatMap(mentionsIn)
  ];
}

// src/plan/changes/sides.ts
var Sides = class {
  constructor(old, current) {
    this.old = old;
    this.current = current;
    this.macros = new MacroChanges(old, current);
    this.hookMade = hookMadeChanges(old, current);
    this.writtenConfigsCompare = keepsSyntaxTrees(old) === keepsSyntaxTrees(current);
    this.#databases = this.macros.hasChanged("generate_database_name") ? [void 0, void 0] : [targetDatabase(old), targetDatabase(current)];
  }
  old;
  current;
  macros;
  hookMade;
  /** Whether both record `unrendered_config` in the same form. */
  writtenConfigsCompare;
  #databases;
  /** A database that only follows the target's is no change: its name often comes from the environment. */
  sameDatabase(old, current) {
    const [oldTarget, currentTarget] = this.#databases;
    return old.database === current.database || old.database === oldTarget && current.database === currentTarget;
  }
  get targetsOtherDatabase() {
    const [old, current] = this.#databases;
    return Boolean(old && current && old !== current);
  }
};
function targetDatabase({ nodes }) {
  return Object.values(nodes).find(({ config }) => !config.database)?.database;
}
function keepsSyntaxTrees({ nodes }) {
  return Object.values(nodes).some(
    ({ unrendered_config }) => Object.values(unrendered_config).some((value) => typeof value === "string" && value.startsWith("Keyword(key="))
  );
}

// src/plan/changes/compare.ts
function compare(selectable, proposedForProduction, deployed) {
  const proposed = membersOf(proposedForProduction);
  const before = deployed ? membersOf(deployed) : /* @__PURE__ */ new Map();
  const sides = deployed && new Sides(deployed, proposedForProduction);
  const pending = new Set(deployed?.slim_ci?.pending);
  const added = /* @__PURE__ */ new Set();
  const modified = /* @__PURE__ */ new Map();
  for (const [id, current] of new Map([...selectable, ...proposed])) {
    const old = before.get(id);
    if (!old) added.add(id);
    const differences = old && sides ? differencesOf(old, current, sides) : differencesOfNew(current, sides);
    if (pending.has(id)) differences.push({ reason: "not yet deployed", isPending: true });
    if (differences.length > 0) modified.set(id, differences);
  }
  const deleted = [...before].filter(([id, { resource_type }]) => runs(resource_type) && !proposed.has(id)).map(([id]) => id);
  const gone = deleted.flatMap((id) => deployed?.nodes[id] ?? []);
  for (const [id, read] of modified.size === 0 ? readersOfDeleted(proposedForProduction, gone) : [])
    modified.set(id, [{ reason: `may read the deleted ${labelOf(read)}` }]);
  return {
    added,
    modified,
    deleted: deleted.sort(),
    brokenContracts: sides ? brokenContracts(sides) : [],
    notes: sides ? blindSpots(sides) : []
  };
}
function runs(resourceType) {
  return buildableTypes.includes(resourceType) || resourceType === "operation";
}
function differencesOf(old, current, sides) {
  if (isNode(current)) return nodeDifferences(old, current, sides);
  if (current.resource_type === "source") return sourceDifferences(old, current, sides);
  if (current.resource_type === "unit_test") return unitTestDifferences(old, current);
  if (current.resource_type === "exposure") return exposureDifferences(old, current);
  return [];
}
var newInAllButMacros = aspects.filter((aspect) => aspect !== "macros").map((aspect) => ({ reason: "new", aspect }));
function differencesOfNew(member, sides) {
  if (isNode(member)) return [...newInAllButMacros, ...failed([[sides?.macros.reasonFor(member), "macros"]])];
  return member.resource_type === "unit_test" ? [{ reason: "new" }] : [];
}
function brokenContracts({ old, current }) {
  return Object.entries(old.nodes).flatMap(([id, before]) => {
    const model = current.nodes[id];
    const breaks = contractBreaks(before, model, current.metadata.adapter_type);
    if (breaks.length === 0) return [];
    return [{ model: model ?? before, message: `The contract of ${labelOf(before)} is broken: ${listed(breaks)}.` }];
  });
}
function blindSpots(sides) {
  const { old, current } = sides;
  const vars = new Set(Object.values(current.slim_ci?.var_hashes ?? {}).flatMap((hashes) => Object.keys(hashes)));
  const seeds = Object.entries(current.nodes).flatMap(([id, node]) => {
    const before = old.nodes[id];
    return before && isUncomparableSeed(before, node, sides) ? [node.name] : [];
  });
  const macros = sides.macros.unreached();
  return [
    vars.size > 0 && !old.slim_ci?.var_hashes && `A change to a var (${listed([...vars].sort())}) would go unseen, because dbt does not record its value.`,
    seeds.length > 0 && `A change to a seed over 1 MiB (${listed(seeds)}) would go unseen, because dbt does not record its hash.`,
    macros.length > 0 && `Nothing is selected for a changed macro that no node names: ${listed(macros)}.`,
    sides.targetsOtherDatabase && "The state describes another database than the production target names. That was not counted as a change."
  ].filter((note) => note !== false);
}

// src/plan/changes/environment.ts
function withoutEnvironment(comparison, old, current) {
  const modified = new Map(comparison.modified);
  const names2 = [];
  for (const [id, differences] of comparison.modified) {
    const isRendered = differences.every(({ aspect }) => aspect === "configs" || aspect === "relation");
    if (!isRendered || !isWrittenAlike(id, old, current)) continue;
    modified.delete(id);
    names2.push(labelOf(current.nodes[id] ?? current.sources[id]));
  }
  if (names2.length === 0) return comparison;
  const note = `Not counted as changed, since only an environment variable differs from production's: ${listed(names2)}.`;
  return { ...comparison, modified, notes: [...comparison.notes, note] };
}
function isWrittenAlike(id, old, current) {
  const [oldHashes, hash] = [old.slim_ci?.written_hashes, current.slim_ci?.written_hashes?.[id]];
  if (oldHashes) return hash !== void 0 && hash === oldHashes[id];
  const [before, now] = [old.nodes[id], current.nodes[id]];
  if (before && now) return isNodeWrittenAlike(before, now);
  const [oldSource, source] = [old.sources[id], current.sources[id]];
  return oldSource !== void 0 && source !== void 0 && isSourceWrittenAlike(oldSource, source);
}
function readsVariable(written) {
  return /\benv_var\s*\(/.test(JSON.stringify(written ?? null));
}
function isNodeWrittenAlike(before, now) {
  const isFromVariable = (key) => same(before.unrendered_config[key], now.unrendered_config[key]) ? readsVariable(now.unrendered_config[key]) : /^\w+$/.test(key) && new RegExp(`[(,]\\s*${key}\\s*=\\s*env_var\\s*\\(`).test(now.raw_code);
  const keys = [
    ...differingKeys(before.config, now.config).filter((key) => key in before.config && key in now.config),
    ...differingKeys(before.unrendered_config, now.unrendered_config)
  ];
  const moved = ["schema", "alias"].filter((key) => before[key] !== now[key]);
  return keys.length > 0 && [...keys, ...moved].every(isFromVariable);
}
function isSourceWrittenAlike(before, now) {
  const isFromVariable = (part) => same(before[`unrendered_${part}`], now[`unrendered_${part}`]) && readsVariable(now[`unrendered_${part}`]);
  const moved = ["database", "schema"].filter((part) => before[part] !== now[part]);
  return moved.length > 0 && moved.every(isFromVariable) && before.identifier === now.identifier && sourceDifferences({ ...before, database: now.database, schema: now.schema }, now, { sameDatabase: () => true }).length === 0;
}

// src/plan/predecessors.ts
import { isDeepStrictEqual } from "node:util";

// src/manifest/address.ts
function addressOf({ metadata }, of) {
  const { schema, name } = "unique_id" in of ? relationOf(of) : of;
  if ((metadata.adapter_type ?? "postgres") === "postgres") return JSON.stringify([schema, name]);
  return JSON.stringify([of.database ?? "", schema, name]).toLowerCase();
}

// src/plan/predecessors.ts
function accumulates(node) {
  return keepsHistory(node) && !shouldRefresh(node, false);
}
function findPredecessors(proposed, deployed, changed) {
  const found = /* @__PURE__ */ new Map();
  const placeOf = (node) => addressOf(proposed, node);
  const nodes = changed.flatMap((id) => proposed.nodes[id] ?? []).filter(hasRelation);
  const isSettled = (node) => {
    const before = deployed.nodes[node.unique_id];
    return before !== void 0 && placeOf(before) === placeOf(node) && accumulates(node) === accumulates(before);
  };
  const unsettled = nodes.filter((node) => !isSettled(node));
  if (unsettled.length === 0) return found;
  const built = Object.values(deployed.nodes).filter(hasRelation);
  const builders = new Map(built.map((node) => [placeOf(node), node]));
  const addedTo = new Set(Object.values(proposed.nodes).filter(accumulates).map(placeOf));
  const continued = /* @__PURE__ */ new Set([...addedTo, ...Object.values(proposed.sources).map(placeOf)]);
  const vacated = built.filter(
    (node) => !continued.has(placeOf(node)) && (!proposed.nodes[node.unique_id] || accumulates(node) && !accumulates(proposed.nodes[node.unique_id]))
  );
  const parentsOf = ({ depends_on }, isProposed) => (depends_on.nodes ?? []).map((id) => isProposed && !deployed.nodes[id] && found.get(id)?.node.unique_id || id);
  const byCode = /* @__PURE__ */ new Map();
  for (const node of vacated) append(byCode, codeOf(node), node);
  const histories = vacated.filter(accumulates);
  for (const node of unsettled) {
    const own = deployed.nodes[node.unique_id];
    const occupant = builders.get(placeOf(node));
    const meetsHistory = occupant !== void 0 && accumulates(occupant);
    const movesHistory = own && accumulates(own) && placeOf(own) !== placeOf(node);
    if (movesHistory && (meetsHistory || accumulates(node))) {
      const isTangled = meetsHistory || addedTo.has(placeOf(own));
      found.set(node.unique_id, { node: own, isCertain: true, ...isTangled && { isTangled } });
      continue;
    }
    const isMoved = own && hasRelation(own) && (placeOf(own) === placeOf(node) || !continued.has(placeOf(own)));
    const builder = isMoved && !meetsHistory ? own : occupant;
    const parents = parentsOf(node, true);
    const hasSameParents = (old) => isDeepStrictEqual(parentsOf(old, false).sort(), parents.toSorted());
    const lookalikes = vacated.length > 0 ? (byCode.get(codeOf(node)) ?? []).filter(hasSameParents) : [];
    const refs = (ids) => ids.filter((id) => !id.startsWith("source.")).join();
    const twins = lookalikes.filter(
      (old) => refs(parentsOf(old, false)) === refs(parents) && !tellsApart(proposed, node, old)
    );
    const twin = twins.length === 1 ? twins[0] : void 0;
    const returns = twin && accumulates(twin) && accumulates(node) && ![own, builder].some((each) => each && accumulates(each));
    const certain = returns ? twin : builder ?? (own ? void 0 : twin);
    if (certain && (certain !== own || placeOf(own) !== placeOf(node) || accumulates(own)))
      found.set(node.unique_id, { node: certain, isCertain: true });
    if (certain || own) continue;
    const guess = lookalikes[0] ?? histories.find((old) => takesReaders(node, old, proposed, deployed)) ?? histories.find((old) => old.name === node.name || keepsHistory(node) && hasSameParents(old));
    if (guess) found.set(node.unique_id, { node: guess, isCertain: false });
  }
  const inherited = new Set([...found.values()].filter(({ isCertain }) => isCertain).map(({ node }) => node));
  return new Map([...found].filter(([, { node, isCertain }]) => isCertain || !inherited.has(node)));
}
function formerSelf({ proposed, deployed, predecessors }, node) {
  const isModel = (each) => each.resource_type === "model" && hasRelation(each) && each.config.materialized !== "materialized_view";
  if (!deployed || !isModel(node)) return void 0;
  const claimed = new Set([...predecessors.values()].flatMap((each) => each.isCertain ? each.node.unique_id : []));
  const onlyIn = (own, other) => Object.values(own.nodes).filter((each) => !other.nodes[each.unique_id] && isModel(each));
  const gone = onlyIn(deployed, proposed).filter(({ unique_id }) => !claimed.has(unique_id));
  const added = onlyIn(proposed, deployed).filter(({ unique_id }) => !predecessors.get(unique_id)?.isCertain);
  const parentsOf = ({ depends_on }) => depends_on.nodes.toSorted().join();
  const signs = [
    (now, old) => takesReaders(now, old, proposed, deployed),
    (now, old) => parentsOf(now) === parentsOf(old) && sharesMostWords(now, old)
  ];
  for (const matches2 of signs) {
    const [old, another] = gone.filter((each) => matches2(node, each));
    if (old && !another && added.filter((each) => matches2(each, old)).length === 1) return old;
  }
  return void 0;
}
function sharesMostWords(one, other) {
  const wordsOf = (node) => new Set(codeOf(node).toLowerCase().match(/\w+/g));
  const [left, right] = [wordsOf(one), wordsOf(other)];
  const shared = [...left].filter((word) => right.has(word)).length;
  return shared >= 0.75 * Math.max(left.size, right.size);
}
function tellsApart(manifest, node, old) {
  if (node.resource_type === "seed") return false;
  const hasOtherConfig = !isDeepStrictEqual(node.config, old.config);
  if (node.language === "python") return hasOtherConfig;
  const code = new ReachableCode(manifest, [withoutConfig(node.raw_code)]);
  const isOtherPackage = node.package_name !== old.package_name;
  const differing = [
    "model",
    ...hasOtherConfig ? ["config"] : [],
    ...isOtherPackage ? ["var"] : [],
    ...node.alias === old.alias ? [] : ["this.name", "this.identifier", "this.table"],
    ...node.schema === old.schema ? [] : ["this.schema"],
    ...node.database === old.database ? [] : ["this.database"]
  ];
  const differs = (path) => differing.some((each) => `${path}.`.startsWith(`${each}.`));
  return isOtherPackage && code.macros.size > 0 || code.some(({ paths }) => paths.some(differs));
}
function withoutConfig(code) {
  return code.replace(/\{\{-?\s*config\s*\(.*?\)\s*-?\}\}/gs, "");
}
function codeOf({ resource_type, raw_code, checksum }) {
  if (resource_type === "seed") return checksum.checksum;
  const words = withoutConfig(raw_code).replace(/\bref\s*\([^)]*\)/g, "ref");
  return `${resource_type} ${words.replace(/\s+/g, " ").trim()}`;
}
function takesReaders(node, old, proposed, deployed) {
  const reads = (reader, { unique_id }) => reader?.depends_on.nodes?.includes(unique_id) === true;
  return Object.values(deployed.nodes).some(
    (reader) => reads(reader, old) && reads(proposed.nodes[reader.unique_id], node)
  );
}

// src/plan/selector/syntax.ts
var indirectSelections = ["eager", "cautious", "buildable", "empty"];
var methodNames = [
  "access",
  "config",
  "exposure",
  "file",
  "fqn",
  "group",
  "metric",
  "package",
  "path",
  "resource_type",
  "result",
  "saved_query",
  "semantic_model",
  "source",
  "source_status",
  "state",
  "tag",
  "test_name",
  "test_type",
  "unit_test",
  "version"
];
var criterionPattern = /^(?<at>@)?(?:(?<up>\d*)\+)?(?<text>(?:(?<method>[\w.]+):)?(?<value>.*?))(?:\+(?<down>\d*))?$/s;
function parseArguments(words) {
  if (words.join(" ").split(/[\s,]+/).length > limits.criteria.most) {
    throw new SetupError(`The selection passes the limit of ${describeLimit(limits.criteria)}.`, {
      hint: "Select by folder, tag or wildcard."
    });
  }
  const parts = words.flatMap((word) => word.trim().split(/\s+/)).map((term) => {
    const criteria = term.split(",");
    if (term !== "" && criteria.includes("")) {
      throw malformed(
        term,
        "a comma needs a criterion on each side",
        "Use a space for 'or', and a bare comma for 'and'."
      );
    }
    return { kind: "intersection", parts: criteria.map(parseCriterion), gathersTests: true };
  });
  return { kind: "union", parts, gathersTests: true };
}
function parseCriterion(written) {
  checkLength(written);
  const { at, up, text = "", method, value = "", down } = criterionPattern.exec(written)?.groups ?? {};
  if (value === "") throw malformed(written, "it names nothing", "Write it like orders, +orders+ or tag:nightly.");
  const depth = (digits) => digits === "" ? Infinity : Number(digits ?? 0);
  if (at && down !== void 0) throw malformed(written, "'@' cannot go with a trailing '+'", "Drop the '+'.");
  return {
    kind: "criterion",
    text,
    ...parseMethod(method ?? impliedMethod(value), written),
    value,
    parents: depth(up),
    children: depth(down),
    childrensParents: at !== void 0
  };
}
function checkLength(criterion) {
  if (criterion.length <= limits.criterion.most) return;
  const cause = `it passes the limit of ${describeLimit(limits.criterion)}`;
  throw malformed(`${criterion.slice(0, 40)}...`, cause, "Put spaces between the criteria.");
}
function parseMethod(dotted, written) {
  const [name, ...keys] = dotted.split(".");
  const method = methodNames.find((known) => known === name);
  if (!method) throw malformed(written, `there is no method '${name}'`, `Use one of ${methodNames.join(", ")}.`);
  return { method, keys };
}
function malformed(written, cause, hint) {
  return new SetupError(`The selector '${written}' is not valid: ${cause}.`, { hint });
}
function impliedMethod(value) {
  if (value.includes("/")) return "path";
  return /\.(sql|py|csv)$/i.test(value) ? "file" : "fqn";
}

// src/plan/selector/definitions.ts
var file = "selectors.yml";
function defaultSelectorName({ selectors }) {
  const names2 = Object.keys(selectors).filter((name) => selectors[name]?.default === true);
  if (names2.length > 1) {
    throw new SetupError(`More than one selector is the default: ${listed(names2)}.`, { file, hint: "Keep one." });
  }
  return names2[0];
}
function parseNamedSelector({ selectors }, name) {
  return new Definitions(selectors).named(name);
}
var Definitions = class {
  #selectors;
  #parsed = /* @__PURE__ */ new Map();
  /** The selectors being read, outermost first. */
  #open = [];
  #nesting = 0;
  constructor(selectors) {
    this.#selectors = selectors;
  }
  named(name) {
    const known = Object.keys(this.#selectors);
    if (!known.includes(name)) {
      const hint = known.length > 0 ? `The project defines ${known.join(", ")}.` : `Define it in ${file}.`;
      throw new SetupError(`There is no selector named '${name}'.`, { hint });
    }
    if (this.#open.includes(name)) throw this.#invalid(`it includes itself (${[...this.#open, name].join(" > ")})`);
    this.#open.push(name);
    const selector = cached(this.#parsed, name, () => this.#definition(this.#selectors[name]?.definition));
    this.#open.pop();
    return selector;
  }
  #definition(definition) {
    if (++this.#nesting > limits.selectorNesting.most)
      throw this.#invalid(`it is nested past the limit of ${describeLimit(limits.selectorNesting)}`);
    const selector = this.#read(definition);
    this.#nesting--;
    return selector;
  }
  #read(definition) {
    if (typeof definition === "string") return parseCriterion(definition);
    if (!isJsonObject(definition)) throw this.#invalid("a definition must be text or a mapping");
    const entries = Object.entries(definition);
    const kind = ["union", "intersection"].find((key) => key in definition);
    if (kind) {
      if (entries.length > 1) throw this.#invalid(`'${kind}' must be the only key of its mapping`);
      return this.#combination(kind, this.#list(definition, kind));
    }
    const [only] = entries;
    if (only && entries.length === 1) return this.#criterion({ method: only[0], value: only[1] });
    if (definition.method === "selector" && typeof definition.value !== "object")
      return this.named(String(definition.value));
    return this.#without(this.#criterion(definition), definition);
  }
  /** As in dbt, an item that has `exclude` is only an exclusion, and applies to the whole list. */
  #combination(kind, items) {
    const isExclusion = (item) => isJsonObject(item) && "exclude" in item;
    const [exclusion, another] = items.filter(isExclusion);
    if (another) throw this.#invalid(`a ${kind} can have only one 'exclude'`);
    const parts = items.filter((item) => !isExclusion(item)).map((item) => this.#definition(item));
    return this.#without({ kind, parts }, exclusion ?? {});
  }
  #without(included, holder) {
    if (!("exclude" in holder)) return included;
    const excluded = this.#list(holder, "exclude").map((item) => this.#definition(item));
    return { kind: "difference", parts: [included, ...excluded] };
  }
  #criterion(definition) {
    const { method, value, indirect_selection: mode } = definition;
    if (typeof method !== "string" || value === void 0 || typeof value === "object") {
      throw this.#invalid("a criterion needs a 'method' and a single 'value'");
    }
    const indirectSelection = indirectSelections.find((known) => known === mode);
    if (mode !== void 0 && !indirectSelection) {
      throw this.#invalid(`'indirect_selection' must be one of ${indirectSelections.join(", ")}`);
    }
    if (definition.children && definition.childrens_parents) {
      throw this.#invalid("'children' cannot go with 'childrens_parents'");
    }
    const text = `${method}:${value}`;
    checkLength(text);
    return {
      kind: "criterion",
      text,
      ...parseMethod(method, text),
      value,
      parents: this.#depth(definition, "parents"),
      children: this.#depth(definition, "children"),
      childrensParents: Boolean(definition.childrens_parents),
      indirectSelection
    };
  }
  /** dbt reads the number 0 as no limit, and stores the depth of `0+a` as text. */
  #depth(definition, direction) {
    const depth = definition[`${direction}_depth`];
    if (depth && (typeof depth === "object" || !/^\d+$/.test(String(depth))))
      throw this.#invalid(`'${direction}_depth' must be a whole number`);
    if (!definition[direction]) return 0;
    return depth ? Number(depth) : Infinity;
  }
  #list(holder, key) {
    const list = holder[key];
    if (!Array.isArray(list)) throw this.#invalid(`'${key}' must be a list`);
    return list;
  }
  #invalid(cause) {
    return new SetupError(`The selector '${this.#open.at(-1)}' is not valid: ${cause}.`, {
      file,
      hint: "See https://docs.getdbt.com/reference/node-selection/yaml-selectors for the syntax."
    });
  }
};

// src/plan/selector/methods.ts
import { posix } from "node:path";

// src/plan/selector/glob.ts
var wildcard = /[*?[]/;
var characterPattern = /\[(?:!|(?!!)).[^\]]*\]|./gsu;
function glob(pattern) {
  if (!wildcard.test(pattern)) return (text) => text === pattern;
  const steps = (pattern.match(characterPattern) ?? []).map(characterStep);
  return (text) => matches(steps, [...text]);
}
function pathGlob(pattern) {
  const partsOf = (path) => path.split("/").filter((part) => part !== "" && part !== ".");
  const steps = partsOf(pattern).map((part) => part === "**" ? "star" : glob(part));
  return (path) => matches(steps, partsOf(path));
}
function characterStep(token) {
  if (token === "*") return "star";
  if (token === "?") return () => true;
  if (token.length === 1 || !token.startsWith("[")) return (character) => character === token;
  const isNegated = token.startsWith("[!");
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => isNegated !== ranges.some(([, low = "", high = low]) => low <= character && character <= high);
}
function matches(steps, items) {
  let [step, item] = [0, 0];
  let retry;
  while (item < items.length) {
    const current = steps[step];
    if (current === "star") {
      retry = { step: ++step, item };
    } else if (current?.(items[item] ?? "")) {
      step++;
      item++;
    } else if (retry) {
      step = retry.step;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === "star");
}

// src/plan/selector/methods.ts
var projectMethods = {
  fqn: byQualifiedName,
  path: byPath,
  config: byConfig,
  source: byDottedName("source"),
  exposure: byDottedName("exposure"),
  metric: byDottedName("metric"),
  saved_query: byDottedName("saved_query"),
  semantic_model: byDottedName("semantic_model"),
  unit_test: byDottedName("unit_test"),
  tag: byAnyOf(tagsOf),
  group: byAnyOf(({ config }) => [config?.group]),
  file: byAnyOf(({ original_file_path: path }) => [posix.basename(path), posix.parse(path).name]),
  test_name: byAnyOf((member) => [member.resource_type === "unit_test" ? member.name : genericTestName(member)]),
  access: (value) => (member) => member.resource_type === "model" && member.access === value,
  package(value, _, { metadata }) {
    const matches2 = glob(value === "this" ? metadata.project_name ?? value : value);
    return ({ package_name }) => matches2(package_name);
  },
  resource_type(_, criterion) {
    const others = ["source", "exposure", "analysis", "operation", "metric", "semantic_model", "saved_query"];
    const type = oneOf(criterion, [...buildableTypes, ...others]);
    return ({ resource_type }) => resource_type === type;
  },
  test_type(_, criterion) {
    const type = oneOf(criterion, ["generic", "singular", "data", "unit", "schema"]);
    if (type === "unit") return ({ resource_type }) => resource_type === "unit_test";
    return (member) => member.resource_type === "test" && (type === "data" || type === "singular" === !genericTestName(member));
  },
  version(_, criterion) {
    const standing = oneOf(criterion, ["latest", "prerelease", "old", "none"]);
    return (member) => versionStanding(member) === standing;
  }
};
function oneOf({ text, method, value }, choices) {
  const choice = choices.find((known) => known === value);
  if (!choice) throw malformed(text, `${method} has no value '${value}'`, `Use one of ${choices.join(", ")}.`);
  return choice;
}
function byAnyOf(namesOf) {
  return (value) => {
    const matches2 = glob(value);
    return (member) => namesOf(member).some((name) => typeof name === "string" && matches2(name));
  };
}
function byQualifiedName(value) {
  const parts = value.split(".");
  const matchesGlob = glob(value);
  const matchesPath = /[*?[\]]/.test(value) ? (path) => matchesGlob(path) && path.split(".").length >= parts.length : (path) => path === value || path.startsWith(`${value}.`);
  const versionedName = parts.slice(-2).join("_");
  return (member) => {
    if (member.resource_type === "source") return false;
    const { fqn } = member;
    const isNamed = versionOf(member) === void 0 ? fqn.at(-1) === value : fqn.at(-2) === value || fqn.slice(-2).join("_") === versionedName;
    return isNamed || matchesPath(fqn.join(".")) || matchesPath(fqn.slice(1).join("."));
  };
}
function byDottedName(type) {
  const form = type === "source" ? ["package", "source", "table"] : ["package", "name"];
  return (value, { text }) => {
    const parts = value.split(".");
    if (parts.length > form.length)
      throw malformed(text, "it has too many parts", `The longest form is ${form.join(".")}.`);
    if (type === "source" && parts.length === 1) parts.push("*");
    const matchers = parts.map(glob);
    return (member) => {
      if (member.resource_type !== type) return false;
      const middle = member.resource_type === "source" ? [member.source_name] : [];
      const names2 = [member.package_name, ...middle, member.name].slice(-matchers.length);
      return names2.every((name, index) => matchers[index]?.(name));
    };
  };
}
function byPath(value, _, manifest) {
  const root = manifest.metadata.project_name;
  const paths = /* @__PURE__ */ new Set();
  for (const member of membersOf(manifest).values()) {
    if (root === void 0 || member.package_name === root) {
      for (const path of withFolders(member.original_file_path)) paths.add(path);
    }
    const [owner, properties] = propertiesFileOf(member);
    if (properties && (root === void 0 || owner === root)) paths.add(properties);
  }
  const found = new Set([...paths].filter(pathGlob(posix.normalize(value))));
  return (member) => found.has(propertiesFileOf(member)[1] ?? "") || withFolders(member.original_file_path).some((path) => found.has(path));
}
function withFolders(path) {
  const parts = path.split("/");
  return [".", ...parts.map((_, index) => parts.slice(0, index + 1).join("/"))];
}
function propertiesFileOf(member) {
  return isNode(member) && member.patch_path?.split("://") || [];
}
function byConfig(text, { keys, value }) {
  const ignoresCase = keys.join(".") === "severity";
  const matches2 = (found) => typeof found === "boolean" || ignoresCase ? String(found).toLowerCase() === text.toLowerCase() : found === value;
  return (member) => {
    if (!isNode(member) && member.resource_type !== "source") return false;
    let found = member.config;
    for (const key of keys) found = isJsonObject(found) ? found[key] : void 0;
    return Array.isArray(found) ? found.some(matches2) : found !== void 0 && matches2(found);
  };
}
function tagsOf(member) {
  return member.resource_type === "unit_test" ? [member.config.tags].flat() : member.tags ?? [];
}
function genericTestName(member) {
  return member.resource_type === "test" ? member.test_metadata?.name : void 0;
}
function versionStanding(member) {
  if (member.resource_type !== "model") return void 0;
  const [version, latest] = [versionOf(member), String(member.latest_version)];
  if (version === void 0) return "none";
  if (version === latest) return "latest";
  const difference = Number(version) - Number(latest);
  return (Number.isNaN(difference) ? version > latest : difference > 0) ? "prerelease" : "old";
}

// src/plan/selector/state-methods.ts
function byState(criterion, comparison) {
  const { added, modified } = comparison;
  const value = oneOf(criterion, [
    "new",
    "old",
    "modified",
    "unmodified",
    ...aspects.map((name) => `modified.${name}`)
  ]);
  if (["modified", "unmodified", "modified.contract"].includes(value)) refuseBrokenVersions(comparison);
  if (value === "new") return (id) => added.has(id) ? "new" : void 0;
  if (value === "old") return (id) => added.has(id) ? void 0 : "selected by state:old";
  if (value === "unmodified") return (id) => modified.has(id) ? void 0 : "selected by state:unmodified";
  const [, wanted] = value.split(".");
  return (id) => modified.get(id)?.find(({ aspect }) => wanted === void 0 || aspect === wanted)?.reason;
}
function refuseBrokenVersions({ brokenContracts: brokenContracts2 }) {
  const broken = brokenContracts2.filter(({ model: model2 }) => versionOf(model2) !== void 0);
  const model = broken[0]?.model;
  if (!model) return;
  throw new ProjectError(broken.map(({ message }) => message).join("\n"), {
    node: model.unique_id,
    file: model.patch_path?.split("://")[1] ?? model.original_file_path,
    hint: "Make the change in a new version of the model, and retire the old one with a deprecation_date."
  });
}
function bySourceStatus(criterion, freshness) {
  oneOf(criterion, ["fresher"]);
  if (!freshness) {
    throw new SetupError(`The selector '${criterion.text}' needs the current freshness of the sources.`, {
      hint: "This command does not measure it before selecting. Select the sources by name, as in source:raw+."
    });
  }
  const [previous, current] = [loadTimes(freshness.previous), loadTimes(freshness.current)];
  const clockReaders = freshness.clockReaders?.();
  const unproven = (clockReaders ? freshness.previous?.results ?? [] : []).flatMap(
    ({ unique_id, max_loaded_at: loaded, snapshotted_at: measured }) => loaded && typeof measured === "string" && isLater(loaded, measured) ? unique_id : []
  );
  return (id) => {
    if (clockReaders?.has(id)) return "reads the clock";
    if (unproven.includes(id)) return "had a load time in the future";
    const [before, now] = [previous.get(id), current.get(id)];
    return now !== void 0 && (before === void 0 || isLater(now, before)) ? "has new data" : void 0;
  };
}
function loadTimes(freshness) {
  const results = freshness?.results ?? [];
  return new Map(
    results.flatMap(({ unique_id, max_loaded_at }) => max_loaded_at ? [[unique_id, max_loaded_at]] : [])
  );
}
function isLater(time, other) {
  const fraction = (text) => Number(/\.\d+/.exec(text)?.[0] ?? 0);
  const difference = Date.parse(time) - Date.parse(other);
  return difference === 0 ? fraction(time) > fraction(other) : !(difference < 0);
}

// src/plan/selector/evaluate.ts
function evaluate(selector, scope) {
  const evaluation = new Evaluation(scope);
  const { selected } = evaluation.of(selector);
  const { notes, unmatched } = evaluation;
  return { reasons: new Map(Array.from(selected, ([id, { text }]) => [id, text])), notes: [...notes], unmatched };
}
var Evaluation = class {
  notes = /* @__PURE__ */ new Set();
  unmatched = [];
  #scope;
  #graph;
  /** Named selectors can share parts. */
  #done = /* @__PURE__ */ new Map();
  constructor(scope) {
    this.#scope = scope;
    this.#graph = scope.graph;
  }
  of(selector) {
    return cached(
      this.#done,
      selector,
      () => selector.kind === "criterion" ? this.#criterion(selector) : this.#combine(selector)
    );
  }
  #criterion(criterion) {
    const rank = comparesWithProduction(criterion) ? 0 : 2;
    const explain = this.#explainer(criterion);
    const selected = /* @__PURE__ */ new Map();
    for (const id of this.#graph.members.keys()) {
      const text = explain(id);
      if (text !== void 0) selected.set(id, { text, rank });
    }
    if (selected.size === 0 && !comparesWithProduction(criterion)) {
      this.#matchedNothing(criterion.text);
      this.unmatched.push(criterion);
    }
    this.#addRelatives(selected, criterion, rank + 1);
    return this.#addTests(selected, criterion.indirectSelection ?? this.#scope.indirectSelection, rank + 1);
  }
  #explainer(criterion) {
    const { method, text, value } = criterion;
    if (method === "state") return byState(criterion, this.#scope.comparison);
    if (method === "source_status") return bySourceStatus(criterion, this.#scope.freshness);
    if (method === "result") {
      throw new SetupError(`The selector '${text}' is not supported: the state holds no run results.`, {
        hint: "Use state:modified+, which also selects what a failed deploy left unbuilt."
      });
    }
    const matches2 = projectMethods[method](String(value), criterion, this.#scope.manifest);
    return (id) => matches2(this.#member(id)) ? `selected by ${text}` : void 0;
  }
  #addRelatives(selected, criterion, rank) {
    const { parentsOf, childrenOf } = this.#graph;
    const { parents, children, childrensParents } = criterion;
    const add = (relatives, direction) => {
      for (const [id, origin] of relatives) {
        if (selected.has(id)) continue;
        const isSelected = (parent) => selected.has(parent) || relatives.has(parent);
        const text = isTest(this.#member(id)) ? this.#testing(id, isSelected) : `${direction} of ${this.#label(origin)}`;
        selected.set(id, { text, rank });
      }
    };
    const matched = [...selected.keys()];
    add(reach(matched, childrenOf, childrensParents ? Infinity : children), "downstream");
    add(childrensParents ? reach(selected.keys(), parentsOf) : reach(matched, parentsOf, parents), "upstream");
  }
  #addTests(selected, mode, rank) {
    const candidates = new Set(selected.keys());
    if (mode === "empty") return { selected, candidates };
    const built = mode === "buildable" ? this.#graph.ancestors(candidates) : void 0;
    const isAvailable = (id) => selected.has(id) || built !== void 0 && (built.has(id) || id in this.#scope.manifest.sources);
    for (const id of this.#graph.descendants(selected.keys(), 1)) {
      const member = this.#member(id);
      if (!isTest(member) || selected.has(id)) continue;
      candidates.add(id);
      if (mode === "eager" || declaredParents(member).every(isAvailable)) {
        selected.set(id, { text: this.#testing(id, (parent) => selected.has(parent)), rank });
      }
    }
    return { selected, candidates };
  }
  #combine(combination) {
    const { kind, parts } = combination;
    const selections = parts.map((part) => this.of(part));
    const selected = /* @__PURE__ */ new Map();
    const ids = combineSets(kind, selections, "selected");
    for (const selection of selections) {
      for (const [id, reason] of selection.selected) {
        if (ids.has(id) && reason.rank < (selected.get(id)?.rank ?? Infinity)) selected.set(id, reason);
      }
    }
    const candidates = combineSets(kind, selections, "candidates");
    if (combination.gathersTests) this.#gatherTests(selected, candidates);
    if (kind === "intersection" && selected.size === 0 && selections.every((part) => part.selected.size > 0)) {
      const texts = parts.map((part) => part.kind === "criterion" && !comparesWithProduction(part) ? part.text : "");
      if (texts.length > 0 && !texts.includes("")) this.#matchedNothing(texts.join(","));
    }
    return { selected, candidates };
  }
  #gatherTests(selected, candidates) {
    const mode = this.#scope.indirectSelection;
    if (candidates.size === selected.size || mode !== "cautious" && mode !== "buildable") return;
    const built = mode === "buildable" ? this.#graph.ancestors(selected.keys()) : void 0;
    for (const id of candidates) {
      const member = this.#member(id);
      if (selected.has(id) || member.resource_type !== "test") continue;
      if (declaredParents(member).every((parent) => selected.has(parent) || built?.has(parent))) {
        selected.set(id, { text: this.#testing(id, (parent) => selected.has(parent)), rank: 4 });
      }
    }
  }
  /** Names the selected parent that brings a test in: the one that it is attached to, if possible. */
  #testing(id, isSelected) {
    const member = this.#member(id);
    const attached = member.resource_type === "test" ? member.attached_node : void 0;
    const parents = this.#graph.parentsOf(id);
    const parent = attached && isSelected(attached) ? attached : parents.find(isSelected) ?? parents[0];
    return `tests ${this.#label(parent ?? id)}`;
  }
  #matchedNothing(text) {
    this.notes.add(`'${text}' matches no enabled node.`);
  }
  #label(id) {
    return labelOf(this.#member(id));
  }
  #member(id) {
    const member = this.#graph.members.get(id);
    if (!member) throw new Error(`${id} is not in the graph.`);
    return member;
  }
};
function comparesWithProduction({ method }) {
  return method === "state" || method === "source_status";
}
function combineSets(kind, selections, part) {
  const sets = selections.map((selection) => selection[part]);
  if (kind === "union") return new Set(sets.flatMap((set) => [...set.keys()]));
  const [first, ...others] = sets;
  const isKept = (id) => others.every((other) => other.has(id) === (kind === "intersection"));
  return new Set([...first?.keys() ?? []].filter(isKept));
}

// src/plan/selector/unknown-names.ts
import { posix as posix2 } from "node:path";
var ofType = (type) => (member) => member.resource_type === type ? [member.name] : [];
var namesFor = {
  fqn: (member) => member.resource_type === "source" ? [] : [...member.fqn.toReversed(), member.fqn.slice(1).join(".")],
  tag: tagsOf,
  source: (member) => member.resource_type === "source" ? [member.source_name, `${member.source_name}.${member.name}`] : [],
  path: ({ original_file_path }) => withFolders(original_file_path),
  file: ({ original_file_path }) => [posix2.basename(original_file_path)],
  package: ({ package_name }) => [package_name],
  group: ({ config }) => [config?.group],
  test_name: (member) => [genericTestName(member)],
  exposure: ofType("exposure"),
  unit_test: ofType("unit_test"),
  metric: ofType("metric"),
  semantic_model: ofType("semantic_model"),
  saved_query: ofType("saved_query")
};
var vocabularies = {
  access: ["public", "protected", "private"],
  "config.materialized": ["view", "table", "incremental", "ephemeral", "materialized_view", "seed", "snapshot", "test"]
};
function classifyUnmatched(unmatched, { proposed, proposedForProduction, deployed }) {
  const own = [proposed, proposedForProduction].map(withAllItHas);
  const members = [...membersOf(proposed).values()];
  const absent = unmatched.filter((each) => isName(each, members) && !own.some((manifest) => finds(each, manifest)));
  const before = deployed && withAllItHas(deployed);
  const slip = absent.find((each) => !before || !finds(each, before));
  return { unknown: slip && describe(slip, members), deleted: absent.map(({ text }) => text) };
}
function isName(criterion, members) {
  const { method, value } = criterion;
  const vocabulary = vocabularyOf(criterion);
  if (vocabulary) return !vocabulary.includes(String(value));
  if (["metric", "semantic_model", "saved_query"].includes(method))
    return members.some(({ resource_type }) => resource_type === method);
  return method in namesFor && !(method === "package" && value === "*");
}
function vocabularyOf({ method, keys }) {
  return vocabularies[[method, ...keys].join(".")];
}
function finds(criterion, manifest) {
  const matches2 = projectMethods[criterion.method](String(criterion.value), criterion, manifest);
  return [...membersOf(manifest).values()].some(matches2);
}
function withAllItHas(manifest) {
  const macros = Object.values(manifest.macros).map((macro) => ({ ...macro, fqn: [], config: {} }));
  const all = [...Object.values(manifest.nodes), ...Object.values(manifest.disabled).flat(), ...macros];
  const enabled = all.map((each, at) => [at, { ...each, config: { ...each.config, enabled: true } }]);
  return { ...manifest, nodes: Object.fromEntries(enabled) };
}
function describe(criterion, members) {
  const value = String(criterion.value);
  const names2 = (method) => [...new Set(members.flatMap(namesFor[method] ?? (() => [])))].filter(
    (name) => typeof name === "string"
  );
  const other = Object.keys(namesFor).find((method) => method !== criterion.method && names2(method).includes(value));
  return {
    text: criterion.text,
    value,
    lookalikes: vocabularyOf(criterion) ?? names2(criterion.method),
    withMethod: other && (other === "fqn" ? value : `${other}:${value}`)
  };
}

// src/plan/plan.ts
var whatChanged = ["state:modified+"];
function makePlan(input) {
  const {
    proposed,
    proposedForProduction,
    deployed,
    freshness,
    indirectSelection = "eager",
    resourceTypes = []
  } = input;
  const { selector, note } = chooseSelector(input);
  const graph = new Graph(proposed, proposedForProduction);
  const compared = compare(graph.members, proposedForProduction, deployed);
  const comparison = withCallers(
    deployed && input.ignoresEnvironment ? withoutEnvironment(compared, deployed, proposedForProduction) : compared,
    graph
  );
  const { reasons, notes, unmatched } = evaluate(selector, {
    manifest: proposed,
    graph,
    comparison,
    freshness,
    indirectSelection
  });
  if (input.refuseUnknown && unmatched.length > 0) {
    const { unknown, deleted } = classifyUnmatched(unmatched, input);
    if (unknown) input.refuseUnknown(unknown);
    for (const text of deleted)
      notes.push(`'${text}' names only what this change removes. Once that is deployed, it is an error to name it.`);
  }
  const isEveryType = resourceTypes.length === 0 || resourceTypes.includes("all") || resourceTypes.includes("default");
  const types = buildableTypes.filter((type) => isEveryType || resourceTypes.includes(type));
  const selected = [...reasons.keys()].flatMap((id) => graph.members.get(id) ?? []).filter(({ resource_type }) => types.includes(resource_type));
  const empty = selected.filter(isEmpty).map(labelOf);
  const ids = selected.filter((member) => !isEmpty(member)).map(({ unique_id }) => unique_id);
  for (const [id, caller] of input.buildsCalledFunctions ? calledFunctions(proposed, graph, ids) : []) {
    if (ids.includes(id)) continue;
    ids.push(id);
    reasons.set(id, `called by ${labelOf(graph.members.get(caller))}`);
  }
  const changedOnly = (isSo) => new Set([...comparison.modified].flatMap(([id, differences]) => differences.every(isSo) ? id : []));
  const modified = [...comparison.modified.keys()].filter((id) => graph.members.has(id));
  return {
    proposed,
    proposedForProduction,
    deployed,
    steps: graph.parentsFirst(ids).map((id) => ({
      id,
      reason: reasons.get(id) ?? "",
      action: isTest(graph.members.get(id)) ? "test" : "build"
    })),
    selected: reasons,
    graph,
    changed: new Map(Array.from(comparison.modified, ([id, [first]]) => [id, first?.reason ?? ""])),
    edited: changedOnly(({ aspect }) => aspect === "body"),
    changedInSql: changedOnly(({ isInSql }) => isInSql === true),
    reproducible: changedOnly(
      ({ isInSql, aspect }) => isInSql === true || aspect === "configs" || aspect === "contract"
    ),
    onlyPending: changedOnly(({ isPending }) => isPending === true),
    skipsUnaffected: input.select === whatChanged && input.selector === void 0 && deployed !== void 0,
    affected: /* @__PURE__ */ new Set([...comparison.modified.keys(), ...graph.descendants(comparison.modified.keys())]),
    deleted: comparison.deleted,
    predecessors: deployed ? findPredecessors(proposedForProduction, deployed, graph.parentsFirst(modified)) : /* @__PURE__ */ new Map(),
    notes: [
      ...noted("warning", [...comparison.brokenContracts.map(({ message }) => message), ...notes]),
      ...noted("info", note ? [note] : []),
      ...noted("info", empty.length > 0 ? [`As in dbt, an empty file is not built: ${listed(empty)}.`] : []),
      ...noted("not-checked", [
        ...deployed ? changedOutOfReach(comparison, proposedForProduction, graph) : [],
        ...comparison.notes
      ])
    ]
  };
}
function placedNodes({ proposed, steps }) {
  return steps.flatMap(({ id }) => proposed.nodes[id] ?? []).filter(isPlaced);
}
function builtFunctions({ proposed, steps }) {
  return steps.flatMap(({ id }) => proposed.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "function");
}
function deployedVersion({ predecessors, deployed }, { unique_id }) {
  const predecessor = predecessors.get(unique_id);
  return predecessor?.isCertain ? predecessor.node : deployed?.nodes[unique_id];
}
function changedRunHooks({ proposed, changed }) {
  return [...changed.keys()].filter((id) => proposed.nodes[id]?.resource_type === "operation");
}
function changesRunHooks(plan) {
  const isHook = (id) => plan.deployed?.nodes[id]?.resource_type === "operation";
  return changedRunHooks(plan).length > 0 || plan.deleted.some(isHook);
}
function hasWork(plan) {
  return plan.steps.length > 0 || changedRunHooks(plan).length > 0;
}
function refreshing(plan, isRefreshed) {
  const steps = plan.steps.map(
    (step) => step.action === "build" && isRefreshed(step.id) ? { ...step, action: "full-refresh" } : step
  );
  return { ...plan, steps };
}
function calledFunctions(manifest, graph, ids) {
  const isFunction = (id) => manifest.nodes[id]?.resource_type === "function";
  const runsInline = (id) => isFunction(id) || isEphemeral(manifest, id);
  const inlineParents = (id) => id.startsWith("unit_test.") ? graph.parentsOf(id) : graph.parentsOf(id).filter(runsInline);
  return [...reach(ids, inlineParents)].filter(([id]) => isFunction(id));
}
function noted(kind, messages) {
  return messages.map((message) => ({ kind, message }));
}
function chooseSelector({ proposed: manifest, select, exclude, selector }) {
  if (selector !== void 0) {
    const note = exclude.length > 0 ? "As in dbt, --exclude has no effect beside --selector." : void 0;
    return { selector: parseNamedSelector(manifest, selector), note };
  }
  const fallback = select.length === 0 && exclude.length === 0 ? defaultSelectorName(manifest) : void 0;
  if (fallback !== void 0) {
    return { selector: parseNamedSelector(manifest, fallback), note: `The default selector, ${fallback}, was used.` };
  }
  const included = select.length > 0 ? parseArguments(select) : { ...parseCriterion("package:*"), text: "default" };
  return { selector: { kind: "difference", parts: [included, parseArguments(exclude)] } };
}
function isEmpty(member) {
  return member.resource_type !== "seed" && isNode(member) && member.raw_code.trim() === "";
}
function changedOutOfReach({ modified }, { nodes }, graph) {
  const names2 = [...modified.keys()].filter((id) => !graph.members.has(id)).flatMap((id) => nodes[id] ?? []).map(labelOf);
  return names2.length > 0 ? [`Changed, but disabled for this target and so not built: ${listed(names2)}.`] : [];
}
function changesStartHook(plan) {
  return changedRunHooks(plan).some((id) => plan.proposed.nodes[id]?.tags.includes("on-run-start"));
}

export {
  addressOf,
  mayName,
  hooksMayRead,
  listed,
  same,
  differingKeys,
  changesFreshness,
  wantsPointer,
  sameConfig,
  knownHooks,
  meaningIn,
  materializationMacros,
  macrosThatBuild,
  accumulates,
  formerSelf,
  codeOf,
  parseArguments,
  defaultSelectorName,
  whatChanged,
  makePlan,
  placedNodes,
  builtFunctions,
  deployedVersion,
  changedRunHooks,
  changesRunHooks,
  hasWork,
  refreshing,
  changesStartHook
};
