import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  checkSize,
  download,
  toText,
  unzipped
} from "./shared-state-body.js";
import {
  DBT_VERSION,
  DISPATCH_PREFIXES,
  DateTime,
  Dict,
  Folder,
  Inspector,
  MacroIndex,
  Namer,
  PACKAGES_FILES,
  PROJECT_FILE,
  References,
  Section,
  SettingsRenderer,
  TEST_ARGUMENTS,
  Template,
  Templates,
  blame,
  builtinName,
  checksVersions,
  codePoints,
  describeRef,
  firstLineOf,
  foldersOf,
  fromPlain,
  hasJinja,
  isJsonObject,
  md5,
  parseYaml,
  quoteName,
  readFlags,
  readPackages,
  readRoot,
  refuseImplicitOverrides,
  renderRelation,
  repr,
  requireDbtVersion,
  scanBlocks,
  sha256,
  stemOf,
  str,
  strip,
  toPlain,
  truthy,
  versionOf
} from "./shared-project-requirements.js";
import {
  causeOf,
  isTransientStatus,
  withRetries
} from "./shared-state-retry.js";
import {
  DatabaseError,
  hasSqlState,
  sqlState
} from "./shared-postgres-errors.js";
import {
  KnownError,
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/postgres/tokens.ts
var space = /\s+|--[^\n\r]*/y;
var escapeString = /[eE]'[^'\\]*(?:(?:\\[\s\S]?|'')[^'\\]*)*'?/y;
var plainString = /'[^']*(?:''[^']*)*'?/y;
var quotedName = /"[^"]*(?:""[^"]*)*"?/y;
var dollarTag = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
var word = /[\w\u0080-\uffff][\w$\u0080-\uffff]*/y;
function tokenize(sql) {
  const tokens = [];
  let start = 0;
  while (start < sql.length) {
    const blankEnd = sql.startsWith("/*", start) ? endOfComment(sql, start) : endOf(space, sql, start);
    if (blankEnd !== void 0) {
      start = blankEnd;
      continue;
    }
    const [kind, end] = scan(sql, start);
    tokens.push({ kind, text: sql.slice(start, end), start });
    start = end;
  }
  return tokens;
}
function nameOf(token2) {
  if (token2?.kind === "word") return foldCase(token2.text);
  return token2?.kind === "quoted-name" ? token2.text.slice(1, -1).replaceAll('""', '"') : void 0;
}
function foldCase(name) {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
function scan(sql, start) {
  const stringEnd = endOf(plainString, sql, start) ?? endOf(escapeString, sql, start);
  if (stringEnd !== void 0) return ["string", stringEnd];
  const wordEnd = endOf(word, sql, start);
  if (wordEnd !== void 0) return ["word", wordEnd];
  const nameEnd = endOf(quotedName, sql, start);
  if (nameEnd !== void 0) return ["quoted-name", nameEnd];
  const tagEnd = endOf(dollarTag, sql, start);
  if (tagEnd === void 0) return ["symbol", start + 1];
  const closing = sql.indexOf(sql.slice(start, tagEnd), tagEnd);
  return ["dollar-string", closing === -1 ? sql.length : closing + tagEnd - start];
}
function endOf(pattern, sql, start) {
  pattern.lastIndex = start;
  return pattern.test(sql) ? pattern.lastIndex : void 0;
}
function endOfComment(sql, start) {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return void 0;
}
function rewrite(sql, edit) {
  let result2 = "";
  let copied = 0;
  for (const { first, last = first, text: text2 } of tokenize(sql).flatMap(
    (token2, index, tokens) => edit(token2, index, tokens) ?? []
  )) {
    result2 += sql.slice(copied, first.start) + text2;
    copied = last.start + last.text.length;
  }
  return result2 + sql.slice(copied);
}
function relationAt(tokens, index) {
  const [schema, name] = [nameOf(tokens[index]), nameOf(tokens[index + 2])];
  return schema !== void 0 && name !== void 0 && tokens[index + 1]?.text === "." ? { schema, name } : void 0;
}

// src/engine/relations.ts
function relationOf(node2) {
  const name = node2.resource_type === "source" ? node2.identifier : node2.alias;
  const written = node2.relation_name;
  if (written === null) return { schema: node2.schema, name };
  const quotesName = written.endsWith('"');
  const quotesSchema = quotesName ? written.includes('"."') && !written.includes(`.${node2.schema}."`) : written.includes(`${node2.schema}".`);
  return { schema: quotesSchema ? node2.schema : foldCase(node2.schema), name: quotesName ? name : foldCase(name) };
}
function followingSources(graph, placed, otherwise) {
  return (id) => placed.get(graph.nodeBehind(id) ?? id) ?? otherwise?.(id);
}
function deferringTo(...manifests) {
  return (id) => {
    const node2 = manifests.map((manifest) => manifest?.nodes[id]).find((found) => found && found.config.materialized !== "ephemeral");
    return node2 && relationOf(node2);
  };
}

// src/postgres/names.ts
import { hash } from "node:crypto";
var maxNameBytes = 63;
function identifier(name) {
  return `"${name.replaceAll('"', '""')}"`;
}
function identifiers(names) {
  return names.map(identifier).join(", ");
}
function literal(text2) {
  const quoted = `'${text2.replaceAll("'", "''")}'`;
  return text2.includes("\\") ? `E${quoted.replaceAll("\\", "\\\\")}` : quoted;
}
function qualified({ schema, name }) {
  return `${identifier(schema)}.${identifier(name)}`;
}
function display({ schema, name }) {
  return `${schema}.${name}`;
}
function sameRelation(left, right) {
  return left.schema === right.schema && left.name === right.name;
}
function shortHash(text2, length = 6) {
  return hash("sha256", text2).slice(0, length);
}
function fitName(name, suffix = "") {
  if (Buffer.byteLength(name + suffix) <= maxNameBytes) return name + suffix;
  const ending = `_${shortHash(name, 8)}${suffix}`;
  const characters = Array.from(name).slice(0, maxNameBytes);
  while (Buffer.byteLength(characters.join("") + ending) > maxNameBytes) characters.pop();
  return characters.join("") + ending;
}

// src/checks/branch-layout.ts
var longestSlug = 28;
function branchSchema({ repository, project, branch }) {
  const slug = branch.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().replace(/[^a-z0-9]+/g, "_").slice(0, longestSlug).replace(/^_|_$/g, "");
  return `ci_${slug || "branch"}_${shortHash(JSON.stringify([repository, project, branch]))}`;
}
function placeInBranch(nodes, names, production) {
  const homeOf = (node2) => relationOf(production.nodes[node2.unique_id] ?? node2);
  const schemas = /* @__PURE__ */ new Map([
    [names.production, names.branch],
    [names.branch, names.branch]
  ]);
  for (const home of [...new Set(nodes.map((node2) => homeOf(node2).schema))].sort()) {
    if (schemas.has(home)) continue;
    const base = [names.production, names.branch].find((schema) => home.startsWith(`${schema}_`));
    const plain = fitName(`${names.branch}_${base === void 0 ? home : home.slice(base.length + 1)}`);
    const taken = [...schemas.values()].includes(plain);
    schemas.set(home, taken ? fitName(plain, `_${shortHash(home)}`) : plain);
  }
  return new Map(
    nodes.map((node2) => {
      const { schema, name } = homeOf(node2);
      return [node2.unique_id, { schema: schemas.get(schema) ?? names.branch, name }];
    })
  );
}

// src/engine/job.ts
function selectedRelations({ manifest, plan }) {
  return plan.nodes.flatMap(({ id }) => manifest.nodes[id] ?? []).filter(isPlaced);
}
function isPlaced(node2) {
  if (node2.resource_type !== "test") return hasRelation(node2);
  const { store_failures, store_failures_as } = node2.config;
  return store_failures_as ? store_failures_as !== "ephemeral" : store_failures === true;
}
function hasRelation({ resource_type, config }) {
  return ["model", "seed", "snapshot"].includes(resource_type) && config.materialized !== "ephemeral";
}
function affectedByChange({ changed, graph }) {
  return /* @__PURE__ */ new Set([...changed.keys(), ...graph.descendants(changed.keys())]);
}
function hasWork({ manifest, plan }) {
  return plan.nodes.length > 0 || [...plan.changed.keys()].some((id) => manifest.nodes[id]?.resource_type === "operation");
}

// src/postgres/catalog.ts
var kindKeyword = { table: "table", view: "view", materialized_view: "materialized view" };
var relationFields = `c.oid::text as oid, n.nspname as schema, c.relname as name,
  case c.relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end as kind`;
var relations = `pg_class c join pg_namespace n on n.oid = c.relnamespace and c.relkind in ('r', 'p', 'f', 'v', 'm')`;
async function selectAll(connection, sql, parameters = []) {
  const { rows } = await connection.query(`select coalesce(json_agg(found), '[]') from (${sql}) found`, parameters);
  return JSON.parse(rows[0]?.[0] ?? "[]");
}
async function selectOne(connection, sql, parameters = []) {
  const [row] = await selectAll(connection, sql, parameters);
  if (row === void 0) throw new Error(`No row came from: ${sql}`);
  return row;
}
function arrayOf(items) {
  return `{${items.map((item) => `"${item.replace(/["\\]/g, "\\$&")}"`).join(",")}}`;
}
function findRelations(connection, names) {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations}
     join unnest($1::name[], $2::name[]) wanted(schema, name) on c.relname = wanted.name
       and (n.nspname = wanted.schema or wanted.schema = 'pg_temp' and n.oid = pg_my_temp_schema())
     order by 2, 3`,
    [arrayOf(names.map(({ schema }) => schema)), arrayOf(names.map(({ name }) => name))]
  );
}
async function findRelation(connection, name) {
  return (await findRelations(connection, [name]))[0];
}
function relationsIn(connection, schemas) {
  return selectAll(
    connection,
    `select ${relationFields} from ${relations} where n.nspname = any($1::name[]) order by 2, 3`,
    [arrayOf(schemas)]
  );
}
function columnsOf(connection, { schema, name }) {
  return selectAll(
    connection,
    `select a.attname as name, format_type(a.atttypid, a.atttypmod) as type
     from pg_attribute a join pg_class c on c.oid = a.attrelid
     where c.relname = $2 and a.attnum > 0 and not a.attisdropped
       and c.relnamespace = case when $1::name = 'pg_temp' then pg_my_temp_schema()
                                 else (select oid from pg_namespace where nspname = $1::name) end
     order by a.attnum`,
    [schema, name]
  );
}
async function existingSchemas(connection, schemas) {
  const { rows } = await connection.query("select nspname from pg_namespace where nspname = any($1::name[])", [
    arrayOf(schemas)
  ]);
  return new Set(rows.map(([name]) => name ?? ""));
}

// src/deploy/left-behind.ts
function abandonedRelations(manifest, state) {
  const inUse = new Set(
    [...Object.values(manifest.nodes).filter(hasRelation), ...Object.values(manifest.sources)].map(relationOf).map(qualified)
  );
  const built = Object.values(state?.nodes ?? {}).filter(hasRelation).map((node2) => ({ ...relationOf(node2), node: node2.unique_id }));
  return [...state?.slim_ci?.left_behind ?? [], ...built].filter((relation) => !inUse.has(qualified(relation)));
}
async function findLeftBehind(connection, manifest, state) {
  const candidates = abandonedRelations(manifest, state);
  const byName = new Map(candidates.map((relation) => [qualified(relation), relation]));
  const existing = candidates.length === 0 ? [] : await findRelations(connection, [...byName.values()]);
  return existing.flatMap(({ schema, name, oid }) => {
    const { node: node2 = "", oid: recorded = oid } = byName.get(qualified({ schema, name })) ?? {};
    return recorded === oid ? [{ node: node2, schema, name, oid }] : [];
  });
}

// src/engine/input-filter.ts
var placeholder = "slim_ci_alias_";
var afterTable = new Set(
  `where join inner left right full cross natural on using group order limit offset fetch for having window union except
   intersect returning when tablesample`.split(/\s+/)
);
function withinWindow({ config, columns: columns2 }, { start, end }) {
  if (typeof config.event_time !== "string") return void 0;
  const column = columns2[config.event_time]?.quote ? identifier(config.event_time) : config.event_time;
  return `${column} >= ${literal(start.toISOString())} and ${column} < ${literal(end.toISOString())}`;
}
function filtered(input, printed, conditions) {
  if (conditions.length === 0) return printed;
  return aliased(`select * from ${printed} where ${conditions.join(" and ")}`, relationOf(input).name);
}
function aliased(query, name) {
  return `(${query}) ${placeholder}${Buffer.from(name).toString("hex")}`;
}
function settleAliases(sql) {
  if (!sql.includes(placeholder)) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (first.kind !== "word" || !first.text.startsWith(placeholder)) return void 0;
    const next = tokens[index + 1];
    const hasAlias = next?.kind === "quoted-name" || next?.kind === "word" && !afterTable.has(nameOf(next) ?? "");
    return {
      first,
      text: hasAlias ? "" : identifier(Buffer.from(first.text.slice(placeholder.length), "hex").toString())
    };
  });
}

// src/engine/input-limit.ts
function limitCondition(input, limit) {
  return limit === "empty" ? "false" : limit && withinWindow(input, limit);
}
function parseSample(text2, now) {
  const [, count, unit] = /^\s*(\d+)\s+(hour|day|month|year)s?\s*$/i.exec(text2) ?? [];
  const window = count ? { start: before(now, Number(count), unit?.toLowerCase()), end: now } : { start: timeOf(text2, "start"), end: timeOf(text2, "end") };
  if (window.start < window.end) return window;
  throw new SetupError(`--sample must be a window of time, not '${text2}'.`, {
    hint: "Write it as '3 days' (or hours, months, years), or as '{start: 2024-01-01, end: 2024-02-01}'."
  });
}
function before(now, count, unit) {
  const start = new Date(now);
  if (unit === "hour" || unit === "day") return new Date(now.getTime() - count * (unit === "day" ? 24 : 1) * 36e5);
  start.setUTCMonth(now.getUTCMonth() - count * (unit === "year" ? 12 : 1));
  if (start.getUTCDate() !== now.getUTCDate()) start.setUTCDate(0);
  return start;
}
function timeOf(text2, key) {
  const pattern = new RegExp(
    `\\b${key}['"]?\\s*:\\s*['"]?(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::[\\d.]+)?)(Z|[+-]\\d\\d:\\d\\d)?)?['"]?\\s*[,}]`
  );
  const [, day, time = "00:00", zone = "Z"] = pattern.exec(text2) ?? [];
  return /* @__PURE__ */ new Date(`${day}T${time}${zone}`);
}

// src/engine/outcomes.ts
var Fault = class extends ProjectError {
  kind;
  constructor(kind, message, hint, cause) {
    super(message, { hint, cause });
    this.kind = kind;
  }
};
function isProjectFault(error) {
  return error instanceof ProjectError || error instanceof DatabaseError;
}
var Outcomes = class _Outcomes {
  findings = [];
  notes = [];
  progress;
  #reports = /* @__PURE__ */ new Map();
  #manifest;
  placeOf;
  #done = 0;
  constructor(manifest, plan, placeOf, progress) {
    this.#manifest = manifest;
    this.placeOf = placeOf;
    this.progress = progress;
    for (const { id, reason } of plan.nodes) {
      this.#reports.set(id, { id, reason, status: "skipped", materialized: manifest.nodes[id]?.config.materialized });
    }
  }
  /** A node that never got its turn counts as skipped. */
  get nodes() {
    return [...this.#reports.values()];
  }
  get failed() {
    return this.findings.some(({ fails }) => fails);
  }
  /** Runs a node and records how it went. True if what depends on it may go on. */
  async attempt(id, work) {
    const started = performance.now();
    const result2 = await work().catch((error) => {
      this.blame(id, error);
      return { status: "error" };
    });
    this.record(id, result2, (performance.now() - started) / 1e3);
    return result2.status !== "error" && result2.status !== "fail";
  }
  record(id, result2, seconds) {
    const planned = this.#reports.get(id);
    if (!planned) return;
    const node2 = { ...planned, ...result2, seconds: seconds === void 0 ? void 0 : Number(seconds.toFixed(3)) };
    this.#reports.set(id, node2);
    this.progress({ kind: "node", node: node2, done: ++this.#done, total: this.#reports.size });
  }
  /** For a node whose hook fails after its own turn is over. */
  amend(id, status) {
    const node2 = this.#reports.get(id);
    if (node2) this.#reports.set(id, { ...node2, status });
  }
  /** Makes a finding of a project's fault. Anything else is not the node's doing, and is thrown on. */
  blame(id, error, kind, lead) {
    this.find(this.describe(id, error, kind, lead));
  }
  /** As `blame`, but only logs. */
  describe(id, error, kind = "build-error", lead = "") {
    if (!isProjectFault(error)) throw error;
    const cause = error instanceof DatabaseError ? error : error.cause;
    if (cause instanceof DatabaseError) this.#logWhole(id, cause);
    if (error instanceof DatabaseError) {
      const message = `${lead}${lead ? error.safeMessage : capitalised(error.safeMessage)}.`;
      const hint2 = error.safeMessage === error.message ? error.hint : void 0;
      return { node: id, kind, message, hint: hint2, line: this.#lineOf(id, error) };
    }
    const { file: file2, line, hint } = error.details;
    if (error instanceof Fault) return { node: id, kind: error.kind, message: error.message, hint: hint || void 0 };
    return { node: id, kind, message: lead + error.message, hint, file: file2, line };
  }
  /** For work whose findings, notes and log are nobody's business but the caller's. */
  scratch() {
    return new _Outcomes(this.#manifest, { nodes: [] }, this.placeOf, () => {
    });
  }
  find({ fails = true, file: file2, line, ...finding }) {
    const place = this.placeOf(finding.node);
    this.findings.push({ ...finding, fails, file: file2 ?? place.file, line: line ?? (file2 ? void 0 : place.line) });
  }
  note(note) {
    const isSame = ({ node: node2, message }) => node2 === note.node && message === note.message;
    if (!this.notes.slice(-50).some(isSame)) this.notes.push(note);
  }
  #logWhole(id, { message, detail, where, sqlLine }) {
    const lines = [`${id}: ${message}`, detail, where, sqlLine && `in: ${sqlLine.trim().slice(0, 300)}`];
    this.progress({ kind: "log", message: lines.filter(Boolean).join("\n  ") });
  }
  /** Compiled SQL has other line numbers than its template, but most lines still end or begin with their own text. */
  #lineOf(id, { sqlLine }) {
    const node2 = this.#manifest.nodes[id];
    const compiled = sqlLine?.trim();
    if (!node2 || !compiled || node2.test_metadata) return void 0;
    const matches2 = node2.raw_code.split("\n").flatMap((line, index) => {
      const texts2 = line.trim().split(/\{\{.*?\}\}|\{%.*?%\}/);
      const fits = texts2.length === 1 ? texts2[0] === compiled : texts2.join("") !== "" && texts2.every((text2) => compiled.includes(text2));
      return fits ? [index] : [];
    });
    return matches2.length === 1 ? this.placeOf(id).line + (matches2[0] ?? 0) : void 0;
  }
};
function capitalised(text2) {
  return text2.charAt(0).toUpperCase() + text2.slice(1);
}

// src/selection/members.ts
function membersOf(manifest) {
  const semantic = [manifest.metrics, manifest.semantic_models, manifest.saved_queries];
  const members = /* @__PURE__ */ new Map();
  for (const section of [manifest.nodes, manifest.sources, manifest.unit_tests, manifest.exposures, ...semantic]) {
    for (const id of Object.keys(section)) {
      const member = section[id];
      if (member.config?.enabled !== false) members.set(id, member);
    }
  }
  return members;
}
function declaredParents(member) {
  return member.resource_type === "source" ? [] : member.depends_on.nodes;
}
function isNode(member) {
  return ["model", "seed", "snapshot", "test", "analysis", "operation"].includes(member.resource_type);
}
function isTest(member) {
  return member.resource_type === "test" || member.resource_type === "unit_test";
}
function ownsRelation(member) {
  return ["model", "seed", "snapshot"].includes(member.resource_type) && member.config?.materialized !== "ephemeral";
}
var buildableTypes = ["model", "seed", "snapshot", "test", "unit_test"];
function labelOf(member) {
  if (member.resource_type === "source") return `source ${member.source_name}.${member.name}`;
  const version = versionOf2(member);
  return version === void 0 ? member.name : `${member.name}.v${version}`;
}
function versionOf2(member) {
  return member.resource_type === "model" ? member.version?.toString() : void 0;
}

// src/selection/phrases.ts
var mostShown = 3;
function listed(names) {
  const hidden = names.length - mostShown;
  const shown = hidden > 1 ? [...names.slice(0, mostShown), `${hidden} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

// src/selection/changes/same.ts
function same(left, right) {
  if ((left ?? null) === (right ?? null)) return true;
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
  return same([...left], [...right]) || same(distinct(left), distinct(right));
}
function withLf(text2) {
  return text2.replace(/\r\n?/g, "\n");
}

// src/selection/changes/contract.ts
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
  const checkConstraints = (before2 = [], after = [], place = "") => {
    if (!holdsConstraints(old)) return;
    const kept = holdsConstraints(current) ? after.map(essenceOf) : [];
    for (const constraint of before2) {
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
function contractOf(node2) {
  if (!node2.contract?.enforced) return null;
  const columns2 = Object.entries(node2.columns).map(([name, { data_type, quote, constraints }]) => [
    name,
    [data_type, quote ?? false, constraints.map(essenceOf)]
  ]);
  const table2 = holdsConstraints(node2) ? [node2.config.materialized, (node2.constraints ?? []).map(essenceOf)] : null;
  return [Object.fromEntries(columns2), table2];
}
function essenceOf({ type, name, expression, columns: columns2, to_columns }) {
  return pruned({ type, name, expression, columns: columns2, to_columns }) ?? null;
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

// src/selection/changes/difference.ts
var aspects = ["body", "configs", "relation", "macros", "contract", "persisted_descriptions"];
function failed(checks) {
  return checks.filter((check) => check[0]).map(([reason, aspect]) => ({ reason: String(reason), aspect }));
}

// src/selection/changes/declarations.ts
var freshnessFields = ["freshness", "loaded_at_field", "loaded_at_query"];
function sourceDifferences(old, current, sides) {
  const sameRelation2 = sides.sameDatabase(old, current) && old.schema === current.schema && old.identifier === current.identifier;
  const sameField = (field) => same(pruned(old[field]), pruned(current[field]));
  return failed([
    [!sameRelation2 && "points at another table", "relation"],
    [configChange(old, current, freshnessFields), "configs"],
    [!freshnessFields.every(sameField) && "freshness rule changed", "configs"],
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
  const inputs = given.map((fixture2) => [fixture2.input, rowsOf(fixture2)]);
  const overridden2 = [overrides?.macros, overrides?.vars, overrides?.env_vars].map((set) => Object.entries(set ?? {}));
  return [model, pruned(versions) ?? null, inputs, rowsOf(expect), overridden2];
}
function rowsOf({ rows }) {
  return typeof rows === "string" ? rows.trim() : (rows ?? []).map((row) => JSON.stringify(row)).sort();
}

// src/selection/changes/nodes.ts
var relationKeys = ["database", "schema", "alias"];
var keysComparedElsewhereOrNever = /* @__PURE__ */ new Set([...relationKeys, "tags", "group"]);
function nodeDifferences(old, current, sides) {
  const isGeneric = current.test_metadata !== void 0;
  const isHook2 = current.resource_type === "operation";
  return failed([
    [!isGeneric && bodyChange(old, current, sides), "body"],
    [!isHook2 && configChange2(old, current, sides), "configs"],
    [!isGeneric && relationChange(old, current, sides), "relation"],
    [sides.macros.reasonFor(current), "macros"],
    [varChange(current.unique_id, sides)],
    [!sameMembers(old.depends_on.nodes, current.depends_on.nodes) && "parents changed"],
    [!sameContract(old, current) && "contract changed", "contract"],
    [
      !same(persistedDescriptions(old, current), persistedDescriptions(current, current)) && "description changed",
      "persisted_descriptions"
    ],
    [!isHook2 && !same(old.fqn, current.fqn) && "moved to another folder"],
    ...current.resource_type === "model" ? interfaceChecks(old, current) : []
  ]);
}
function isUncomparableSeed(old, current, sides) {
  const isHashed = [sides.old, sides.current].every(({ slim_ci }) => slim_ci?.seed_hashes?.[current.unique_id]);
  return !isHashed && old.checksum.name === "path" && current.checksum.name === "path";
}
function bodyChange(old, current, sides) {
  if (current.resource_type === "seed") return !sameSeed(old, current, sides) && "CSV changed";
  const isSame = [old.raw_code, current.raw_code].includes("--placeholder--") ? same(old.checksum, current.checksum) : same(old.raw_code.trim(), current.raw_code.trim());
  return !isSame && (current.language === "python" ? "code changed" : "SQL changed");
}
function sameSeed(old, current, sides) {
  const [oldHash, hash3] = [sides.old, sides.current].map(({ slim_ci }) => slim_ci?.seed_hashes?.[current.unique_id]);
  if (oldHash && hash3) return oldHash === hash3;
  return same(old.checksum, current.checksum) || old.checksum.checksum === hash3;
}
function configChange2(old, current, sides) {
  const written = differingKeys(old.unrendered_config, current.unrendered_config).filter(
    (key) => sides.writtenConfigsCompare || !same(old.config[key], current.config[key])
  );
  const merged = differingKeys(old.config, current.config).filter((key) => key in old.config && key in current.config);
  if (written.length + merged.length === 0) return false;
  const keys = [.../* @__PURE__ */ new Set([...written, ...merged])].filter((key) => !keysComparedElsewhereOrNever.has(key));
  return keys.length > 0 && `config ${listed(keys)} changed`;
}
function relationChange(old, current, sides) {
  const field = sides.writtenConfigsCompare ? "unrendered_config" : "config";
  const configured2 = relationKeys.filter((key) => !same(old[field][key], current[field][key]));
  if (configured2.length > 0) return `config ${listed(configured2)} changed`;
  if (!ownsRelation(current)) return false;
  if (!sides.sameDatabase(old, current)) return "moved to another database";
  if (old.schema !== current.schema) return "moved to another schema";
  return old.alias !== current.alias && "relation renamed";
}
function varChange(id, sides) {
  const [old, current] = [sides.old.slim_ci?.var_hashes, sides.current.slim_ci?.var_hashes];
  const names = old && current ? differingKeys(old[id] ?? {}, current[id] ?? {}) : [];
  return names.length > 0 && `var ${listed(names)} changed`;
}
function persistedDescriptions(node2, current) {
  const persist = current.config.persist_docs;
  if (!isJsonObject(persist)) return null;
  const columns2 = persist.columns ? Object.entries(node2.columns) : [];
  return [
    persist.relation ? node2.description : null,
    Object.fromEntries(columns2.map(([name, { description }]) => [name, description]))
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

// src/selection/walk.ts
function reach(starts, next, depth = Infinity) {
  const origins = /* @__PURE__ */ new Map();
  let layer = Array.from(starts, (id) => [id, id]);
  for (let step = 0; step < depth && layer.length > 0; step++) {
    const nextLayer = [];
    for (const [id, origin] of layer) {
      for (const neighbour of next(id)) {
        if (origins.has(neighbour)) continue;
        origins.set(neighbour, origin);
        nextLayer.push([neighbour, origin]);
      }
    }
    layer = nextLayer;
  }
  return origins;
}
function neighboursFirst(starts, next) {
  const order = [];
  const seen = /* @__PURE__ */ new Set();
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const path = [{ id: start, visited: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const neighbour = next(top.id)[top.visited++];
      if (neighbour === void 0) {
        order.push(top.id);
        path.pop();
      } else if (!seen.has(neighbour)) {
        seen.add(neighbour);
        path.push({ id: neighbour, visited: 0 });
      }
    }
  }
  return order;
}
function cycleLabels(ids, parents, children) {
  const labels = /* @__PURE__ */ new Map();
  const unlabelledChildren = (id) => children(id).filter((child) => !labels.has(child));
  for (const root of neighboursFirst(ids, parents).reverse()) {
    if (labels.has(root)) continue;
    labels.set(root, root);
    for (const id of reach([root], unlabelledChildren).keys()) labels.set(id, root);
  }
  return labels;
}

// src/selection/changes/building.ts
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
function macrosThatBuild({ config }) {
  const names = [...byMaterialization[String(config.materialized)] ?? []];
  if (config.materialized !== "incremental") return names;
  const strategy = String(config.incremental_strategy ?? "default").replace("+", "_");
  const implied = config.unique_key ? "delete_insert" : "append";
  for (const each of strategy === "default" ? [strategy, implied] : [strategy]) {
    names.push(`get_incremental_${each}_sql`, ...byStrategy[each] ?? []);
  }
  return names;
}

// src/selection/changes/mentions.ts
var opening = /\{%[-+]?\s*(raw)\s*[-+]?%\}|\{[{%#]/g;
var endOfRaw = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var endOfComment2 = /#\}/g;
var token = /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|[\p{L}_][\p{L}\p{N}_]*|\S/gsu;
var identifier2 = /^[\p{L}_]/u;
function mentionsIn(template) {
  const mentions = [];
  for (const tokens of tagsIn(template)) {
    tokens.forEach((text2, at) => {
      const before2 = (distance) => tokens[at - distance];
      if (identifier2.test(text2)) {
        const isDefinition = at === 1 && before2(1) === "macro";
        if (!isDefinition)
          mentions.push({ kind: "name", owner: before2(1) === "." ? before2(2) : void 0, name: text2 });
      } else if (text2.length > 2) {
        for (const mention of mentionsInString(text2.slice(1, -1), before2)) mentions.push(mention);
      }
    });
  }
  return mentions;
}
function mentionsInString(name, before2) {
  if (before2(2) === "dispatch" || before2(2) === "macro_name") return [{ kind: "dispatch", name }];
  const owner = before2(1) === "[" ? before2(2) : before2(2) === "get" ? before2(4) : void 0;
  if (owner !== void 0) return [{ kind: "name", owner: owner === "context" ? void 0 : owner, name }];
  return name.includes("{") ? mentionsIn(name) : [];
}
function tagsIn(template) {
  const tags = [];
  let position = 0;
  const next = (pattern) => {
    pattern.lastIndex = position;
    const match = pattern.exec(template);
    position = match ? pattern.lastIndex : template.length;
    return match;
  };
  for (let open = next(opening); open; open = next(opening)) {
    if (open[1] || open[0] === "{#") {
      next(open[1] ? endOfRaw : endOfComment2);
      continue;
    }
    const tokens = [];
    let braces = 0;
    for (let text2 = next(token)?.[0]; text2 !== void 0; text2 = next(token)?.[0]) {
      if (text2 === "{") braces++;
      if (text2 === "}" && braces-- === 0) break;
      if (text2 !== "-" && text2 !== "+") tokens.push(text2);
    }
    tags.push(tokens);
  }
  return tags;
}

// src/selection/changes/macros.ts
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
  #changed;
  #calls = /* @__PURE__ */ new Map();
  /** For each macro, the nearest changed one that it can reach. */
  #causes;
  constructor(old, current) {
    this.#old = old;
    this.#current = current;
    this.#adapters = adapterNames(current.metadata.adapter_type ?? "postgres");
    const builtIn2 = /* @__PURE__ */ new Set(["dbt", ...this.#adapters.map((name) => `dbt_${name}`)]);
    for (const [id, macro] of Object.entries({ ...old.macros, ...current.macros })) {
      if (builtIn2.has(macro.package_name)) continue;
      this.#macros.set(id, macro);
      const adapter = this.#adapters.find((name) => macro.name.startsWith(`${name}__`));
      if (adapter) append(this.#variants, macro.name.slice(adapter.length + 2), id);
      if (adapter && id in old.macros && id in current.macros) this.#lastingVariants.add(id);
    }
    this.#changed = [...this.#macros.keys()].filter((id) => this.#differs(old.macros[id], current.macros[id]));
    this.#causes = this.#changed.length === 0 ? /* @__PURE__ */ new Map() : this.#spread();
  }
  hasChanged(name) {
    return this.#changed.some((id) => this.#macros.get(id)?.name === name);
  }
  reasonFor(node2) {
    const calls = this.#changed.length === 0 ? [] : this.#callsOf(node2);
    const [cause] = calls.flatMap((id) => this.#macros.get(this.#causes.get(id) ?? "") ?? []);
    if (cause) return `macro ${this.#label(cause)} ${cause.unique_id in this.#current.macros ? "changed" : "removed"}`;
    const old = this.#old.nodes[node2.unique_id];
    return old && this.#dispatchesElsewhere(old, node2) ? "dispatches to another macro" : void 0;
  }
  /** The project's own edited macros that no node is seen to use. What `generate_*_name` returns is compared instead. */
  unreached() {
    const edited = this.#changed.flatMap((id) => this.#current.macros[id] ?? []);
    const own = edited.filter(
      (macro) => this.#isRoot(macro) && !/generate_(schema|alias|database)_name/.test(macro.name)
    );
    if (own.length === 0) return [];
    const callers = new Map([...Object.entries(this.#current.nodes), ...this.#macros]);
    const used = reach(Object.keys(this.#current.nodes), (id) => {
      const caller = callers.get(id);
      return caller ? this.#callsOf(caller) : [];
    });
    return own.filter(({ unique_id }) => !used.has(unique_id)).map(({ name }) => name);
  }
  #differs(old, current) {
    if (!old || !current) return true;
    return !same(old.macro_sql.trim(), current.macro_sql.trim()) || this.#dispatchesElsewhere(old, current);
  }
  /** The same text runs another variant when the project's search order changes. */
  #dispatchesElsewhere(old, current) {
    const hasOwnVariant = (one, other) => one.depends_on.macros.some((id) => this.#lastingVariants.has(id) && !other.depends_on.macros.includes(id));
    const [lost, gained] = [hasOwnVariant(old, current), hasOwnVariant(current, old)];
    return this.#old.slim_ci?.deployed_by === "slim-ci" ? lost || gained : lost && gained;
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
    let calls = this.#calls.get(id);
    if (!calls) {
      const mentions = caller.resource_type === "macro" ? mentionsIn(caller.macro_sql) : this.#mentionsBy(caller);
      const before2 = (this.#old.nodes[id] ?? this.#old.macros[id])?.depends_on.macros ?? [];
      const found = /* @__PURE__ */ new Set([
        ...caller.depends_on.macros,
        ...mentions.flatMap((mention) => this.#resolve(mention, caller)),
        ...before2.filter((callee) => !(callee in this.#current.macros))
      ]);
      calls = [...found].filter((callee) => this.#macros.has(callee));
      this.#calls.set(id, calls);
    }
    return calls;
  }
  #mentionsBy(node2) {
    const { raw_code, config, test_metadata } = node2;
    const calledForIt = [
      ...this.#adapters.map((adapter) => `materialization_${config.materialized}_${adapter}`),
      ...macrosThatBuild(node2)
    ];
    return [
      ...[raw_code, ...templatesIn(config), ...templatesIn(test_metadata?.kwargs)].flatMap(mentionsIn),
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
    const named2 = [caller.package_name, this.#current.metadata.project_name].map(
      (owner) => `macro.${owner}.${mention.name}`
    );
    const isDefined = mention.owner === void 0 && named2.some((id) => id in this.#current.macros);
    return isDefined ? named2 : [...named2, ...variants];
  }
  #isRoot(macro) {
    return macro.package_name === this.#current.metadata.project_name;
  }
  #label(macro) {
    return this.#isRoot(macro) ? macro.name : `${macro.package_name}.${macro.name}`;
  }
};
function adapterNames(type) {
  const extended = { redshift: ["postgres"], databricks: ["spark"] }[type] ?? [];
  return [type, ...extended, "default"];
}
function templatesIn(value) {
  if (typeof value === "string") return value.includes("{") ? [value] : [];
  if (Array.isArray(value)) return value.flatMap(templatesIn);
  return isJsonObject(value) ? Object.values(value).flatMap(templatesIn) : [];
}
function append(lists, key, item) {
  const list2 = lists.get(key);
  if (list2) list2.push(item);
  else lists.set(key, [item]);
}

// src/selection/changes/sides.ts
var Sides = class {
  constructor(old, current) {
    this.old = old;
    this.current = current;
    this.macros = new MacroChanges(old, current);
    this.writtenConfigsCompare = keepsSyntaxTrees(old) === keepsSyntaxTrees(current);
    this.#databases = this.macros.hasChanged("generate_database_name") ? [void 0, void 0] : [targetDatabase(old), targetDatabase(current)];
  }
  old;
  current;
  macros;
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

// src/selection/changes/compare.ts
function compare(selectable, production, state) {
  const inProduction = membersOf(production);
  const before2 = state ? membersOf(state) : /* @__PURE__ */ new Map();
  const sides = state && new Sides(state, production);
  const pending = new Set(state?.slim_ci?.pending);
  const added = /* @__PURE__ */ new Set();
  const modified = /* @__PURE__ */ new Map();
  for (const [id, current] of new Map([...selectable, ...inProduction])) {
    const old = before2.get(id);
    if (!old) added.add(id);
    const differences = old && sides ? differencesOf(old, current, sides) : differencesOfNew(current, sides);
    if (pending.has(id)) differences.push({ reason: "not yet deployed" });
    if (differences.length > 0) modified.set(id, differences);
  }
  const deleted = [...before2].filter(([id, { resource_type }]) => runs(resource_type) && !inProduction.has(id)).map(([id]) => id);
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
  return Object.entries(old.nodes).flatMap(([id, before2]) => {
    const model = current.nodes[id];
    const breaks = contractBreaks(before2, model, current.metadata.adapter_type);
    if (breaks.length === 0) return [];
    return [{ model: model ?? before2, message: `The contract of ${labelOf(before2)} is broken: ${listed(breaks)}.` }];
  });
}
function blindSpots(sides) {
  const { old, current } = sides;
  const vars = new Set(Object.values(current.slim_ci?.var_hashes ?? {}).flatMap((hashes) => Object.keys(hashes)));
  const seeds = Object.entries(current.nodes).flatMap(([id, node2]) => {
    const before2 = old.nodes[id];
    return before2 && isUncomparableSeed(before2, node2, sides) ? [node2.name] : [];
  });
  const macros = sides.macros.unreached();
  return [
    vars.size > 0 && !old.slim_ci?.var_hashes && `A change to a var (${listed([...vars].sort())}) would go unseen, because dbt does not record its value.`,
    seeds.length > 0 && `A change to a seed over 1 MiB (${listed(seeds)}) would go unseen, because dbt does not record its hash.`,
    macros.length > 0 && `Nothing is selected for a changed macro that no node names: ${listed(macros)}.`,
    sides.targetsOtherDatabase && "The state describes another database than the production target names. That was not counted as a change."
  ].filter((note) => note !== false);
}

// src/selection/graph.ts
var Graph = class {
  members;
  #parents = /* @__PURE__ */ new Map();
  #children = /* @__PURE__ */ new Map();
  #ranks;
  /** Sources are matched to nodes in `production`: the same code, resolved for the production target. */
  constructor(manifest, production = manifest) {
    this.members = membersOf(manifest);
    for (const id of this.members.keys()) {
      this.#parents.set(id, []);
      this.#children.set(id, []);
    }
    for (const [id, member] of this.members) {
      for (const parent of new Set(declaredParents(member))) if (this.members.has(parent)) this.#link(parent, id);
    }
    this.#linkSources(sourcesOnNodes(production).filter((pair) => pair.every((id) => this.members.has(id))));
  }
  parentsOf = (id) => this.#parents.get(id) ?? [];
  childrenOf = (id) => this.#children.get(id) ?? [];
  /** Holds one of `ids` only if it is an ancestor of another. */
  ancestors(ids, depth) {
    return new Set(reach(ids, this.parentsOf, depth).keys());
  }
  /** Holds one of `ids` only if it is a descendant of another. */
  descendants(ids, depth) {
    return new Set(reach(ids, this.childrenOf, depth).keys());
  }
  /** Each id after its ancestors, however distant. The order does not depend on that of the input or the manifest. */
  parentsFirst(ids) {
    this.#ranks ??= new Map(neighboursFirst([...this.members.keys()].sort(), this.parentsOf).map((id, at) => [id, at]));
    const ranks = this.#ranks;
    return [...ids].sort((left, right) => (ranks.get(left) ?? -1) - (ranks.get(right) ?? -1));
  }
  /** The model, seed or snapshot whose relation this source names. */
  nodeBehind(sourceId) {
    return this.members.get(sourceId)?.resource_type === "source" ? this.parentsOf(sourceId)[0] : void 0;
  }
  #link(parent, child) {
    this.#parents.get(child)?.push(parent);
    this.#children.get(parent)?.push(child);
  }
  /** Leaves out a link that would close a cycle, as when a model reads its own last build through a source. */
  #linkSources(pairs) {
    if (pairs.length === 0) return;
    const parents = new Map(this.#parents);
    const children = new Map(this.#children);
    for (const [, node2] of pairs) children.set(node2, [...this.childrenOf(node2)]);
    for (const [source4, node2] of pairs) {
      parents.set(source4, [node2]);
      children.get(node2)?.push(source4);
    }
    const labels = cycleLabels(
      this.members.keys(),
      (id) => parents.get(id) ?? [],
      (id) => children.get(id) ?? []
    );
    const withinCycle = (id) => this.childrenOf(id).filter((child) => labels.get(child) === labels.get(id));
    for (const [source4, node2] of pairs) if (!reach([source4], withinCycle).has(node2)) this.#link(node2, source4);
  }
};
function sourcesOnNodes({ nodes, sources }) {
  const owners = /* @__PURE__ */ new Map();
  for (const [id, node2] of Object.entries(nodes)) if (ownsRelation(node2)) owners.set(relationKey(node2, node2.alias), id);
  return Object.entries(sources).flatMap(([id, source4]) => {
    const owner = owners.get(relationKey(source4, source4.identifier));
    return owner === void 0 ? [] : [[id, owner]];
  });
}
function relationKey({ database, schema, relation_name }, name) {
  const isQuoted = (part) => relation_name?.includes(`"${part}"`) ?? true;
  return [database ?? "", schema, name].map((part) => isQuoted(part) ? part : part.toLowerCase()).join("\0");
}

// src/selection/selector/syntax.ts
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
var MAX_CRITERION_LENGTH = 1e3;
var MAX_CRITERIA = 1e4;
var criterionPattern = /^(?<at>@)?(?:(?<up>\d*)\+)?(?<text>(?:(?<method>[\w.]+):)?(?<value>.*?))(?:\+(?<down>\d*))?$/s;
function parseArguments(words) {
  if (words.join(" ").split(/[\s,]+/).length > MAX_CRITERIA) {
    throw new SetupError(`The selection passes the limit of ${MAX_CRITERIA.toLocaleString("en-US")} criteria.`, {
      hint: "Select by folder, tag or wildcard."
    });
  }
  const parts = words.flatMap((word2) => word2.trim().split(/\s+/)).map((term) => {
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
  const { at, up, text: text2 = "", method, value = "", down } = criterionPattern.exec(written)?.groups ?? {};
  if (value === "") throw malformed(written, "it names nothing", "Write it like orders, +orders+ or tag:nightly.");
  const depth = (digits) => digits === "" ? Infinity : Number(digits ?? 0);
  if (at && down !== void 0) throw malformed(written, "'@' cannot go with a trailing '+'", "Drop the '+'.");
  return {
    kind: "criterion",
    text: text2,
    ...parseMethod(method ?? impliedMethod(value), written),
    value,
    parents: depth(up),
    children: depth(down),
    childrensParents: at !== void 0
  };
}
function checkLength(criterion) {
  if (criterion.length <= MAX_CRITERION_LENGTH) return;
  const cause = `it passes the limit of ${MAX_CRITERION_LENGTH.toLocaleString("en-US")} characters`;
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

// src/selection/selector/definitions.ts
var file = "selectors.yml";
var MAX_NESTING = 200;
function defaultSelectorName({ selectors }) {
  const names = Object.keys(selectors).filter((name) => selectors[name]?.default === true);
  if (names.length > 1) {
    throw new SetupError(`More than one selector is the default: ${listed(names)}.`, { file, hint: "Keep one." });
  }
  return names[0];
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
    const selector = this.#parsed.get(name) ?? this.#definition(this.#selectors[name]?.definition);
    this.#parsed.set(name, selector);
    this.#open.pop();
    return selector;
  }
  #definition(definition) {
    if (++this.#nesting > MAX_NESTING) throw this.#invalid(`it is nested past the limit of ${MAX_NESTING} levels`);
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
    const text2 = `${method}:${value}`;
    checkLength(text2);
    return {
      kind: "criterion",
      text: text2,
      ...parseMethod(method, text2),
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
    const list2 = holder[key];
    if (!Array.isArray(list2)) throw this.#invalid(`'${key}' must be a list`);
    return list2;
  }
  #invalid(cause) {
    return new SetupError(`The selector '${this.#open.at(-1)}' is not valid: ${cause}.`, {
      file,
      hint: "See https://docs.getdbt.com/reference/node-selection/yaml-selectors for the syntax."
    });
  }
};

// src/selection/selector/methods.ts
import { posix } from "node:path";

// src/selection/selector/glob.ts
var wildcard = /[*?[]/;
var characterPattern = /\[(?:!|(?!!)).[^\]]*\]|./gsu;
function glob(pattern) {
  if (!wildcard.test(pattern)) return (text2) => text2 === pattern;
  const steps = (pattern.match(characterPattern) ?? []).map(characterStep);
  return (text2) => matches(steps, [...text2]);
}
function pathGlob(pattern) {
  const partsOf2 = (path) => path.split("/").filter((part) => part !== "" && part !== ".");
  const steps = partsOf2(pattern).map((part) => part === "**" ? "star" : glob(part));
  return (path) => matches(steps, partsOf2(path));
}
function characterStep(token2) {
  if (token2 === "*") return "star";
  if (token2 === "?") return () => true;
  if (token2.length === 1 || !token2.startsWith("[")) return (character) => character === token2;
  const isNegated = token2.startsWith("[!");
  const ranges = [...token2.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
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

// src/selection/selector/methods.ts
var projectMethods = {
  fqn: byQualifiedName,
  path: byPath,
  config: byConfig,
  source: byDottedName("source"),
  exposure: byDottedName("exposure"),
  metric: bySemanticName("metric", "metrics"),
  saved_query: bySemanticName("saved_query", "saved_queries"),
  semantic_model: bySemanticName("semantic_model", "semantic_models"),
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
    const others = [
      "source",
      "exposure",
      "analysis",
      "operation",
      "function",
      "metric",
      "semantic_model",
      "saved_query"
    ];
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
function oneOf({ text: text2, method, value }, choices) {
  const choice = choices.find((known) => known === value);
  if (!choice) throw malformed(text2, `${method} has no value '${value}'`, `Use one of ${choices.join(", ")}.`);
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
    const isNamed = versionOf2(member) === void 0 ? fqn.at(-1) === value : fqn.at(-2) === value || fqn.slice(-2).join("_") === versionedName;
    return isNamed || matchesPath(fqn.join(".")) || matchesPath(fqn.slice(1).join("."));
  };
}
function byDottedName(type) {
  const form = type === "source" ? ["package", "source", "table"] : ["package", "name"];
  return (value, { text: text2 }) => {
    const parts = value.split(".");
    if (parts.length > form.length)
      throw malformed(text2, "it has too many parts", `The longest form is ${form.join(".")}.`);
    if (type === "source" && parts.length === 1) parts.push("*");
    const matchers = parts.map(glob);
    return (member) => {
      if (member.resource_type !== type) return false;
      const middle = member.resource_type === "source" ? [member.source_name] : [];
      const names = [member.package_name, ...middle, member.name].slice(-matchers.length);
      return names.every((name, index) => matchers[index]?.(name));
    };
  };
}
function bySemanticName(type, section) {
  return (value, criterion, manifest) => {
    if ((criterion.parents > 0 || criterion.childrensParents) && Object.keys(manifest[section]).length === 0) {
      throw new SetupError(
        `The parents of '${criterion.text}' are unknown: slim-ci does not read the semantic layer.`,
        {
          hint: "Select the models by name or by tag."
        }
      );
    }
    return byDottedName(type)(value, criterion, manifest);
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
function byConfig(text2, { keys, value }) {
  const ignoresCase = keys.join(".") === "severity";
  const matches2 = (found) => typeof found === "boolean" || ignoresCase ? String(found).toLowerCase() === text2.toLowerCase() : found === value;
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
  const [version, latest] = [versionOf2(member), String(member.latest_version)];
  if (version === void 0) return "none";
  if (version === latest) return "latest";
  const difference = Number(version) - Number(latest);
  return (Number.isNaN(difference) ? version > latest : difference > 0) ? "prerelease" : "old";
}

// src/selection/selector/state-methods.ts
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
  const broken = brokenContracts2.filter(({ model: model2 }) => versionOf2(model2) !== void 0);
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
  return (id) => {
    const [before2, now] = [previous.get(id), current.get(id)];
    return now !== void 0 && (before2 === void 0 || isLater(now, before2)) ? "has new data" : void 0;
  };
}
function loadTimes(freshness) {
  const results = freshness?.results ?? [];
  return new Map(
    results.flatMap(({ unique_id, max_loaded_at }) => max_loaded_at ? [[unique_id, max_loaded_at]] : [])
  );
}
function isLater(time, other) {
  const fraction = (text2) => Number(/\.\d+/.exec(text2)?.[0] ?? 0);
  const difference = Date.parse(time) - Date.parse(other);
  return difference === 0 ? fraction(time) > fraction(other) : !(difference < 0);
}

// src/selection/selector/evaluate.ts
function evaluate(selector, scope) {
  const evaluation = new Evaluation(scope);
  const { selected } = evaluation.of(selector);
  return { reasons: new Map(Array.from(selected, ([id, { text: text2 }]) => [id, text2])), notes: [...evaluation.notes] };
}
var Evaluation = class {
  notes = /* @__PURE__ */ new Set();
  #scope;
  #graph;
  /** Named selectors can share parts. */
  #done = /* @__PURE__ */ new Map();
  constructor(scope) {
    this.#scope = scope;
    this.#graph = scope.graph;
  }
  of(selector) {
    const selection = this.#done.get(selector) ?? (selector.kind === "criterion" ? this.#criterion(selector) : this.#combine(selector));
    this.#done.set(selector, selection);
    return selection;
  }
  #criterion(criterion) {
    const rank = comparesWithProduction(criterion) ? 0 : 2;
    const explain = this.#explainer(criterion);
    const selected = /* @__PURE__ */ new Map();
    for (const id of this.#graph.members.keys()) {
      const text2 = explain(id);
      if (text2 !== void 0) selected.set(id, { text: text2, rank });
    }
    if (selected.size === 0 && !comparesWithProduction(criterion)) this.#matchedNothing(criterion.text);
    this.#addRelatives(selected, criterion, rank + 1);
    return this.#addTests(selected, criterion.indirectSelection ?? this.#scope.indirectSelection, rank + 1);
  }
  #explainer(criterion) {
    const { method, text: text2, value } = criterion;
    if (method === "state") return byState(criterion, this.#scope.comparison);
    if (method === "source_status") return bySourceStatus(criterion, this.#scope.freshness);
    if (method === "result") {
      throw new SetupError(`The selector '${text2}' is not supported: the state holds no run results.`, {
        hint: "Use state:modified+, which also selects what a failed deploy left unbuilt."
      });
    }
    const matches2 = projectMethods[method](String(value), criterion, this.#scope.manifest);
    return (id) => matches2(this.#member(id)) ? `selected by ${text2}` : void 0;
  }
  #addRelatives(selected, criterion, rank) {
    const { parentsOf: parentsOf2, childrenOf } = this.#graph;
    const { parents, children, childrensParents } = criterion;
    const add = (relatives, direction) => {
      for (const [id, origin] of relatives) {
        if (selected.has(id)) continue;
        const isSelected = (parent) => selected.has(parent) || relatives.has(parent);
        const text2 = isTest(this.#member(id)) ? this.#testing(id, isSelected) : `${direction} of ${this.#label(origin)}`;
        selected.set(id, { text: text2, rank });
      }
    };
    const matched = [...selected.keys()];
    add(reach(matched, childrenOf, childrensParents ? Infinity : children), "downstream");
    add(childrensParents ? reach(selected.keys(), parentsOf2) : reach(matched, parentsOf2, parents), "upstream");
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
    const ids = combineSets(
      kind,
      selections.map((selection) => selection.selected)
    );
    for (const selection of selections) {
      for (const [id, reason] of selection.selected) {
        if (ids.has(id) && reason.rank < (selected.get(id)?.rank ?? Infinity)) selected.set(id, reason);
      }
    }
    const candidates = combineSets(
      kind,
      selections.map((selection) => selection.candidates)
    );
    if (combination.gathersTests) this.#gatherTests(selected, candidates);
    if (kind === "intersection" && selected.size === 0 && selections.every((part) => part.selected.size > 0)) {
      const texts2 = parts.map((part) => part.kind === "criterion" && !comparesWithProduction(part) ? part.text : "");
      if (texts2.length > 0 && !texts2.includes("")) this.#matchedNothing(texts2.join(","));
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
  #matchedNothing(text2) {
    this.notes.add(`'${text2}' matches no enabled node.`);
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
function combineSets(kind, sets) {
  if (kind === "union") return new Set(sets.flatMap((set) => [...set.keys()]));
  const [first, ...others] = sets;
  const isKept = (id) => others.every((other) => other.has(id) === (kind === "intersection"));
  return new Set([...first?.keys() ?? []].filter(isKept));
}

// src/selection/plan.ts
function makePlan(input) {
  const { manifest, production, state, freshness, indirectSelection = "eager", resourceTypes = [] } = input;
  const { selector, note } = chooseSelector(input);
  const graph = new Graph(manifest, production);
  const comparison = compare(graph.members, production, state);
  const { reasons, notes } = evaluate(selector, { manifest, graph, comparison, freshness, indirectSelection });
  const isEveryType = resourceTypes.length === 0 || resourceTypes.includes("all") || resourceTypes.includes("default");
  const types = buildableTypes.filter((type) => isEveryType || resourceTypes.includes(type));
  const selected = [...reasons.keys()].flatMap((id) => graph.members.get(id) ?? []).filter(({ resource_type }) => types.includes(resource_type));
  const empty = selected.filter(isEmpty).map(labelOf);
  const ids = selected.filter((member) => !isEmpty(member)).map(({ unique_id }) => unique_id);
  return {
    nodes: graph.parentsFirst(ids).map((id) => ({ id, reason: reasons.get(id) ?? "" })),
    graph,
    changed: new Map(Array.from(comparison.modified, ([id, [first]]) => [id, first?.reason ?? ""])),
    deleted: comparison.deleted,
    notes: [
      ...noted("warning", [...comparison.brokenContracts.map(({ message }) => message), ...notes]),
      ...noted("info", note ? [note] : []),
      ...noted("info", empty.length > 0 ? [`As in dbt, an empty file is not built: ${listed(empty)}.`] : []),
      ...noted("not-checked", [
        ...state ? changedOutOfReach(comparison, production, graph) : [],
        ...comparison.notes
      ])
    ]
  };
}
function noted(kind, messages) {
  return messages.map((message) => ({ kind, message }));
}
function chooseSelector({ manifest, select, exclude, selector }) {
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
  return member.resource_type !== "seed" && "raw_code" in member && member.raw_code.trim() === "";
}
function changedOutOfReach({ modified }, production, graph) {
  const names = [...modified.keys()].filter((id) => !graph.members.has(id)).flatMap((id) => production.nodes[id] ?? []).map(labelOf);
  return names.length > 0 ? [`Changed, but disabled for this target and so not built: ${listed(names)}.`] : [];
}

// src/commands/planning.ts
var whatChanged = ["state:modified+"];
function versionsOf({ manifest, production, indirectSelection }, state, freshness) {
  return { manifest, production, indirectSelection, state, freshness };
}
function planFromOptions({ options }, versions, otherwise) {
  return makePlan({
    ...versions,
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? versions.indirectSelection
  });
}
function reportPlan({ draft }, manifest, plan) {
  const built = Object.values(manifest.nodes).filter(
    ({ resource_type }) => !["analysis", "operation"].includes(resource_type)
  );
  draft.projectSize = built.length + Object.keys(manifest.unit_tests).length;
  draft.nodes = plan.nodes.map(({ id, reason }) => ({
    id,
    reason,
    materialized: manifest.nodes[id]?.config.materialized
  }));
  draft.notes.push(...plan.notes);
}
function reportLeftBehind({ draft }, relations2) {
  draft.leftBehind = relations2.map((relation) => ({ node: relation.node, relation: display(relation) }));
}
function startOutcomes(run, manifest, plan, placeOf) {
  const { host, draft } = run;
  reportPlan(run, manifest, plan);
  draft.outcomes = new Outcomes(manifest, plan, placeOf, (event) => host.progress(event));
  host.progress({ kind: "step", message: `Selected ${plan.nodes.length} of ${draft.projectSize} nodes` });
  return draft.outcomes;
}
function inputLimitOf({ options, draft }, now) {
  const window = options.sample === void 0 ? void 0 : parseSample(options.sample, now);
  if (!options.empty && !window) return void 0;
  const message = options.empty ? "With --empty, models were built on no rows and data tests were skipped." : "With --sample, models read only a window of each input that has an event_time.";
  draft.notes.push({ kind: "not-checked", message });
  return options.empty ? "empty" : window;
}

// src/commands/workspace.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { resolve as resolve4 } from "node:path";

// src/project/deployed.ts
function asDeployed(project, state, current) {
  const builtIn2 = ["dbt", `dbt_${state.metadata.adapter_type ?? "postgres"}`];
  const macros = Object.entries(state.macros).filter(([, macro]) => !builtIn2.includes(macro.package_name));
  const manifest = { ...state, macros: Object.fromEntries(macros), nodes: { ...state.nodes } };
  for (const [id, node2] of Object.entries(state.nodes)) {
    if (current.manifest.nodes[id]?.config.materialized === "ephemeral") {
      manifest.nodes[id] = { ...node2, config: { ...node2.config, materialized: "ephemeral" } };
    }
  }
  const { environment } = current;
  const vars = /* @__PURE__ */ new Map();
  const varsFor = (name) => {
    if (!vars.has(name)) vars.set(name, deployedVars(project, state, name, environment.varsFor(name)));
    return vars.get(name);
  };
  const packageNames = /* @__PURE__ */ new Set([...environment.packageNames, ...macros.map(([, macro]) => macro.package_name)]);
  return { manifest, environment: { ...environment, packageNames, varsFor } };
}
function deployedVars({ name: root, cliVars }, state, owner, today) {
  const stored = state.slim_ci?.project_vars;
  if (!stored) return today;
  const blocks = [stored[owner], stored[root]].flatMap((block) => [block, block?.[owner]]);
  const entries = blocks.flatMap((block) => block && typeof block === "object" ? Object.entries(block) : []);
  const exact = ([name, value]) => {
    const now = today.get(name);
    return [name, now !== void 0 && JSON.stringify(toPlain(now)) === JSON.stringify(value) ? now : fromPlain(value)];
  };
  return new Dict([...entries.map(exact), ...cliVars.entries()]);
}

// src/project/load.ts
import { join, resolve } from "node:path";

// src/project/definitions.ts
var Definitions2 = class {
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
var TEST_TAGS = ["test", "data_test"];
function blocksIn({ folder }, files, tags) {
  return files.flatMap((file2) => {
    const source4 = strip(folder.read(file2.originalPath), "end");
    return scanBlocks(source4, tags, folder.nameOf(file2.originalPath)).map((block, index) => {
      if (index > 0 || !source4.startsWith(block.text)) return [file2, block];
      return [file2, { ...block, text: strip(block.text, "start"), line: firstLineOf(source4) }];
    });
  });
}
function readMacros(owner) {
  const { folder, paths } = owner;
  const blocks = [
    ...blocksIn(owner, folder.find(paths.macro, /\.sql$/i), ["macro", "materialization", ...TEST_TAGS]),
    ...blocksIn(owner, folder.find(paths.test, /^generic\/.*\.sql$/is), TEST_TAGS)
  ];
  return blocks.map(([{ originalPath }, block]) => {
    const name = macroName(block);
    const entry = {
      unique_id: `macro.${owner.name}.${name}`,
      resource_type: "macro",
      name,
      package_name: owner.name,
      path: originalPath,
      original_file_path: originalPath,
      macro_sql: block.text,
      depends_on: { macros: [] }
    };
    return { entry, place: { file: folder.nameOf(originalPath), line: block.line } };
  });
}
function macroName({ tag, name, text: text2 }) {
  if (tag === "macro") return name;
  if (tag !== "materialization") return `test_${name}`;
  const header = text2.slice(0, text2.indexOf("%}"));
  return `materialization_${name}_${/adapter\s*=\s*["'](\w+)/.exec(header)?.[1] ?? "default"}`;
}
function isMaterialization({ macro_sql }) {
  return /^\s*\{%[-+]?\s*materialization\b/.test(macro_sql);
}
function readDocs(owner, renderer) {
  const { folder, paths } = owner;
  return blocksIn(owner, folder.find(paths.docs, /\.md$/i), ["docs"]).map(([file2, { name, body, line }]) => {
    const place = { file: folder.nameOf(file2.originalPath), line };
    const entry = {
      unique_id: `doc.${owner.name}.${name}`,
      resource_type: "doc",
      name,
      package_name: owner.name,
      path: file2.path,
      original_file_path: file2.originalPath,
      block_contents: strip(renderer.text(body, place)).replace(/\r\n?/g, "\n")
    };
    return { entry, place };
  });
}

// src/project/files/seed-hashes.ts
import { createHash } from "node:crypto";
import { createReadStream, openSync, statSync } from "node:fs";
var DBT_HASH_LIMIT = 1024 * 1024;
var StrippedHash = class {
  #hash = createHash("sha256");
  /** White space that counts only if more text follows; undefined before any text. */
  #held;
  add(piece) {
    const text2 = this.#held === void 0 ? strip(piece, "start") : piece;
    const solid = strip(text2, "end");
    if (solid !== "") {
      this.#hash.update(this.#held ?? "").update(solid);
      this.#held = text2.slice(solid.length);
    } else if (this.#held !== void 0) {
      this.#held += text2;
    }
  }
  digest() {
    return this.#hash.digest("hex");
  }
};
async function hashSeed(folder, path) {
  const isLarge = folder.attempt(path, (file2) => statSync(file2).size) > DBT_HASH_LIMIT;
  const [exact, normalised] = [new StrippedHash(), new StrippedHash()];
  const fd = folder.attempt(path, (file2) => openSync(file2, "r"));
  let previous;
  for await (const piece of createReadStream("", { fd, encoding: "utf8" })) {
    if (!isLarge) exact.add(piece);
    const skipsFirst = previous === void 0 ? piece[0] === "\uFEFF" : previous.endsWith("\r") && piece[0] === "\n";
    normalised.add(piece.slice(skipsFirst ? 1 : 0).replace(/\r\n?/g, "\n"));
    previous = piece;
  }
  const checksum = isLarge ? { name: "path", checksum: path } : { name: "sha256", checksum: exact.digest() };
  return { checksum, hash: normalised.digest() };
}

// src/project/files/code.ts
function checksumOf(text2) {
  return { name: "sha256", checksum: sha256(strip(text2)) };
}
async function readDrafts(owner) {
  const { folder, paths } = owner;
  refuseFunctions(owner);
  const singularTests = folder.find(paths.test, /^(?!generic\/|fixtures\/).*\.sql$/is);
  const drafts = [
    ...folder.find(paths.model, /\.(?:sql|py)$/i).map((file2) => readWholeFile(owner, "model", file2)),
    ...folder.find(paths.snapshot, /\.sql$/i).flatMap((file2) => readSnapshots(owner, file2)),
    ...folder.find(paths.analysis, /\.sql$/i).map((file2) => readWholeFile(owner, "analysis", { ...file2, path: `analysis/${file2.path}` })),
    ...singularTests.map((file2) => readWholeFile(owner, "test", file2)),
    ...readRunHooks(owner)
  ];
  for (const file2 of folder.find(paths.seed, /\.csv$/i)) {
    const { checksum, hash: hash3 } = await hashSeed(folder, file2.originalPath);
    drafts.push({ ...namedAfter(owner, file2, 1), kind: "seed", code: "", checksum, seedHash: hash3 });
  }
  return drafts;
}
function namedAfter(owner, file2, line) {
  const { path, originalPath } = file2;
  const name = stemOf(path);
  const place = { file: owner.folder.nameOf(originalPath), line };
  return { path, originalPath, owner, name, fqn: [owner.name, ...foldersOf(path), name], place };
}
function readWholeFile(owner, kind, file2) {
  const text2 = owner.folder.read(file2.originalPath);
  const code = strip(text2);
  const draft = { ...namedAfter(owner, file2, firstLineOf(text2)), kind, code, checksum: checksumOf(code) };
  if (!/\.py$/i.test(file2.path)) return draft;
  return { ...draft, language: "python" };
}
function readSnapshots(owner, file2) {
  const text2 = owner.folder.read(file2.originalPath);
  const checksum = checksumOf(text2);
  return scanBlocks(text2, ["snapshot"], owner.folder.nameOf(file2.originalPath)).map(({ name, body, bodyLine }) => {
    const whole = namedAfter(owner, file2, bodyLine);
    return { ...whole, kind: "snapshot", name, fqn: [...whole.fqn, name], code: body, checksum };
  });
}
function readRunHooks(owner) {
  const { settings, folder } = owner;
  return ["on-run-start", "on-run-end"].flatMap(
    (when) => settings.texts(when).map((code, index) => {
      const name = `${owner.name}-${when}-${index}`;
      const file2 = { path: `hooks/${name}.sql`, originalPath: `./${PROJECT_FILE}` };
      const { line } = Array.isArray(settings.get(when)) ? settings.items(when)[index]?.place ?? settings.place : settings.at(when);
      const checksum = checksumOf(folder.read(PROJECT_FILE));
      return {
        ...namedAfter(owner, file2, line),
        kind: "operation",
        code,
        checksum,
        embedded: true,
        runHook: { when, index }
      };
    })
  );
}
function refuseFunctions({ folder, paths }) {
  const [file2] = folder.find(paths.function, /\.(?:sql|py)$/i);
  if (!file2) return;
  throw new ProjectError("slim-ci does not support dbt's user-defined functions.", {
    file: folder.nameOf(file2.originalPath),
    line: 1,
    hint: "Create the function in an on-run-start hook. If this folder holds something else, set 'function-paths: []'."
  });
}

// src/project/properties/file.ts
function readPropertiesFiles(owner) {
  const { folder, paths } = owner;
  return folder.find(paths.properties, /\.ya?ml$/i).map((file2) => {
    const text2 = folder.read(file2.originalPath);
    const content = Section.parse(text2, folder.nameOf(file2.originalPath));
    return { ...file2, owner, content, checksum: checksumOf(text2) };
  });
}
var LATE_KEYS = /* @__PURE__ */ new Set(["tests", "data_tests", "description", "loaded_at_query"]);
var LATE_CONFIG = /* @__PURE__ */ new Set(["pre_hook", "post_hook", "loaded_at_query"]);
function isRenderedLater(path) {
  const [first, second, third] = path;
  if (first === "tables") return isRenderedLater(path.slice(2));
  if (first === "config") return LATE_CONFIG.has(second);
  if (first === "versions") return path.at(-1) === "description";
  return LATE_KEYS.has(first === "columns" ? third : first);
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
var ANY_VAR = "\0";
var READS_VAR = /^(?:builtins\.|context\.)?var(?:\.has_var)?$/;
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
    if (!READS_VAR.test(call.name)) continue;
    const name = call.args.length > 0 ? call.args[0] : call.kwargs.get("var_name");
    vars.add(typeof name === "string" ? name : ANY_VAR);
  }
  if (names.has("var") && vars.size === 0) vars.add(ANY_VAR);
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
  const couldWin = (macroName2) => DISPATCH_PREFIXES.some(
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
    const usage = this.#byMentions.get(key) ?? this.#follow(packageName, direct, called);
    this.#byMentions.set(key, usage);
    return usage;
  }
  /** Walks through macros, and through vars whose values are templates. `called` is what parsing saw run. */
  #follow(packageName, direct, called) {
    const values = this.#inputs.varsFor(packageName);
    const reached = { macros: new Set(direct.macros), vars: new Set(direct.vars) };
    const listed2 = new Set(direct.macros);
    for (let size = -1; size < reached.macros.size + reached.vars.size; ) {
      size = reached.macros.size + reached.vars.size;
      for (const id of reached.macros) include(reached, this.#mentionsOfMacro(id));
      if (reached.vars.has(ANY_VAR)) for (const name of values.keys()) reached.vars.add(String(name));
      const inValues = [...reached.vars].flatMap((name) => this.#mentionsOfVar(values, name, packageName));
      for (const { vars } of inValues) for (const name of vars) reached.vars.add(name);
      for (const id of [...inValues.flatMap(({ macros }) => [...macros]), ...called]) {
        if (reached.macros.has(id) || builtinName(id) !== void 0) continue;
        reached.macros.add(id);
        listed2.add(id);
      }
    }
    reached.vars.delete(ANY_VAR);
    const hashes = [...reached.vars].sort().map((name) => {
      const value = values.get(name);
      return [name, value === void 0 ? "unset" : sha256(repr(value)).slice(0, 16)];
    });
    return { macros: [...listed2], varHashes: hashes.length === 0 ? void 0 : Object.fromEntries(hashes) };
  }
  #mentionsOfVar(values, name, packageName) {
    const value = values.get(name);
    if (typeof value !== "string" || !hasJinja(value)) return [];
    try {
      return [this.#mentionsOf(this.#inputs.templates.get(value), packageName)];
    } catch (error) {
      if (error instanceof ProjectError) return [];
      throw error;
    }
  }
  #mentionsOfMacro(id) {
    let mentions = this.#macroMentions.get(id);
    if (mentions) return mentions;
    const { index, templates, placeOf, projectName } = this.#inputs;
    const macro = index.macros[id];
    mentions = { macros: /* @__PURE__ */ new Set(), vars: /* @__PURE__ */ new Set() };
    if (macro && !isMaterialization(macro)) {
      const template = templates.get(macro.macro_sql, placeOf(id));
      for (const from of /* @__PURE__ */ new Set([macro.package_name, projectName]))
        include(mentions, this.#mentionsOf(template, from));
    }
    this.#macroMentions.set(id, mentions);
    return mentions;
  }
  #mentionsOf(template, from) {
    const known = this.#templateMentions.get(from) ?? /* @__PURE__ */ new Map();
    this.#templateMentions.set(from, known);
    const mentions = known.get(template) ?? findMentions(template, this.#inputs.index, from);
    known.set(template, mentions);
    return mentions;
  }
};
function include(into, { macros, vars }) {
  for (const id of macros) into.macros.add(id);
  for (const name of vars) into.vars.add(name);
}

// src/project/vars.ts
function parseCliVars(text2) {
  let value;
  try {
    value = parseYaml(text2 ?? "") ?? new Dict();
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    value = null;
  }
  if (value instanceof Dict) return value;
  throw new SetupError("--vars must be a YAML mapping.", {
    hint: "Write it as '{start: 2024-01-01, days: 3}', with a space after each colon."
  });
}
function varsOf(owner, root, cliVars) {
  const blocks = [owner, root].flatMap(({ settings }) => {
    const all = settings.section("vars");
    return [all.dict, all.get(owner.name)];
  });
  return new Dict([...blocks, cliVars].flatMap((block) => block instanceof Dict ? [...block.entries()] : []));
}

// src/project/parsed.ts
var PROJECT_START = { file: PROJECT_FILE, line: 1 };
var SELECTORS_FILE = "selectors.yml";
async function parseProject(root, cliVars, surroundings) {
  const renderer = new SettingsRenderer(surroundings, { vars: cliVars });
  const packages = readPackages(root, renderer);
  if (checksVersions(root)) for (const owner of packages) requireDbtVersion(owner);
  const lookup = lookupRules(packages);
  const vars = new Map(packages.map((owner) => [owner.name, varsOf(owner, root, cliVars)]));
  const varsFor = (packageName) => vars.get(packageName) ?? new Dict();
  const definitions = new Definitions2();
  const macros = {};
  const docs = {};
  const drafts = [];
  for (const owner of packages) {
    for (const macro of readMacros(owner)) definitions.add(macros, macro);
    for (const doc of readDocs(owner, renderer)) definitions.add(docs, doc);
    drafts.push(await readDrafts(owner));
  }
  refuseImplicitOverrides(root, Object.values(macros));
  const index = new MacroIndex(macros, lookup);
  const placeOf = (id) => definitions.placeOf(id) ?? PROJECT_START;
  const usage = new Usage({ index, templates: surroundings.templates, projectName: root.name, placeOf, varsFor });
  for (const macro of Object.values(macros)) macro.depends_on.macros = usage.ofMacro(macro.unique_id);
  const noted2 = /* @__PURE__ */ new Set();
  return {
    surroundings,
    cliVars,
    root,
    packages,
    lookup,
    drafts: drafts.flat(),
    propertiesFiles: packages.flatMap(readPropertiesFiles),
    selectorsFile: root.folder.has(SELECTORS_FILE) ? Section.parse(root.folder.read(SELECTORS_FILE), SELECTORS_FILE) : void 0,
    docs,
    macros: index,
    definitions,
    usage,
    varsFor,
    note(message) {
      if (!noted2.has(message)) surroundings.log(message);
      noted2.add(message);
    }
  };
}
function lookupRules(packages) {
  const [{ name, settings }] = packages;
  const orders = settings.sections("dispatch");
  return {
    projectName: name,
    packageNames: new Set(packages.map((owner) => owner.name)),
    dispatch: new Map(orders.map((entry) => [entry.requiredText("macro_namespace"), entry.texts("search_order")])),
    ownPackageFirst: settings.section("flags").flag("require_ref_searches_node_package_before_root") ?? false
  };
}

// src/project/config/defaults.ts
var LABELS = { enabled: true, tags: [], meta: {} };
var ANY_NODE = { ...LABELS, alias: null, schema: null, database: null, group: null };
var BUILT = {
  ...ANY_NODE,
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
var NO_FRESHNESS = {
  warn_after: { count: null, period: null },
  error_after: { count: null, period: null },
  filter: null
};
var DEFAULT_CONFIG = {
  model: { ...BUILT, access: "protected", freshness: null },
  analysis: BUILT,
  operation: BUILT,
  seed: { ...BUILT, materialized: "seed", delimiter: ",", quote_columns: null },
  snapshot: {
    ...BUILT,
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
  test: {
    ...ANY_NODE,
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
  source: { ...LABELS, event_time: null, freshness: NO_FRESHNESS, loaded_at_field: null, loaded_at_query: null },
  exposure: LABELS,
  unit_test: LABELS
};

// src/project/config/merge.ts
var HOOKS = /* @__PURE__ */ new Set(["pre-hook", "post-hook"]);
var APPENDED = /* @__PURE__ */ new Set([...HOOKS, "tags", "packages"]);
var UPDATED = /* @__PURE__ */ new Set(["meta", "quoting", "column_types", "docs", "contract", "snapshot_meta_column_names"]);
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
    if (!Object.hasOwn(defaults, key)) config[key] = value;
    else if (HOOKS.has(key)) config[key] = [...asList(earlier), ...asList(value).map(toHook)];
    else if (APPENDED.has(key)) config[key] = [...asList(earlier), ...asList(value)];
    else if (UPDATED.has(key)) config[key] = { ...asObject(earlier), ...asObject(value) };
    else if (key === "grants") config[key] = mergeGrants(asObject(earlier), asObject(value));
    else config[key] = value;
  }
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
function parseObject(text2) {
  if (!/^\s*\{\s*"/.test(text2)) return void 0;
  try {
    return JSON.parse(text2);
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
      else if (APPENDED.has(key)) merged[key] = [...asList(earlier), ...asList(value)];
      else if (!isJsonObject(value)) merged[key] = value;
      else if (key === "grants") merged[key] = joinGrantCalls(asObject(earlier), value);
      else merged[key] = UPDATED.has(key) ? { ...asObject(earlier), ...value } : value;
    }
  });
  return merged;
}
function joinGrantCalls(earlier, later) {
  const grants = Object.fromEntries(Object.entries(earlier).map(([key, grantees]) => [key, asList(grantees)]));
  for (const [key, grantees] of Object.entries(later)) {
    grants[key] = [...key.startsWith("+") ? asList(grants[key]) : [], ...asList(grantees)];
  }
  return grants;
}

// src/project/config/layer.ts
var isText = (value) => typeof value === "string";
var optional = ({ expected: expected2, holds: holds2 }) => ({ expected: expected2, holds: (value) => value === null || holds2(value) });
var oneOf2 = (...choices) => ({
  expected: `one of ${choices.join(", ")}`,
  holds: (value) => isText(value) && choices.includes(value)
});
var TEXT = { expected: "text", holds: isText };
var FLAG = { expected: "true or false", holds: (value) => typeof value === "boolean" };
var MAPPING = { expected: "a mapping", holds: isJsonObject };
var TEXTS = { expected: "text or a list of text", holds: (value) => asList(value).every(isText) };
var HOOKS2 = {
  expected: "SQL, a mapping with 'sql', or a list of these",
  holds: (value) => asList(value).every((hook) => isText(isJsonObject(hook) ? hook.sql : hook))
};
var RULES = [
  ["enabled", FLAG],
  ["full_refresh store_failures quote_columns", optional(FLAG)],
  ["materialized delimiter fail_calc warn_if error_if", TEXT],
  ["alias schema database group incremental_strategy on_schema_change where store_failures_as", optional(TEXT)],
  ["strategy target_schema target_database updated_at loaded_at_field loaded_at_query", optional(TEXT)],
  ["tags packages", TEXTS],
  ["unique_key check_cols", optional(TEXTS)],
  ["meta persist_docs quoting column_types grants docs snapshot_meta_column_names", MAPPING],
  ["pre-hook post-hook", HOOKS2],
  ["access", oneOf2("private", "protected", "public")],
  ["on_configuration_change", oneOf2("apply", "continue", "fail")],
  ["severity", { expected: "warn or error", holds: (value) => isText(value) && /^(?:warn|error)$/i.test(value) }],
  ["limit", optional({ expected: "a whole number", holds: Number.isInteger })],
  [
    "contract",
    {
      expected: "a mapping such as {enforced: true}",
      holds: (value) => isJsonObject(value) && typeof (value.enforced ?? false) === "boolean"
    }
  ]
];
var RULE_OF = new Map(RULES.flatMap(([keys, rule]) => keys.split(" ").map((key) => [key, rule])));
function checkLayer(kind, values, placeOf) {
  for (const [written, value = null] of Object.entries(values)) {
    const key = hookKey(written);
    const rule = Object.hasOwn(DEFAULT_CONFIG[kind], key) ? RULE_OF.get(key) : void 0;
    if (!rule || rule.holds(value)) continue;
    throw new ProjectError(`The config '${written}' must be ${rule.expected}, not ${JSON.stringify(value)}.`, {
      ...placeOf(written),
      hint: isText(value) && !rule.holds("") ? "Correct the value. A template in YAML gives text unless it ends in '| as_bool' or '| as_number'." : "Correct the value, or remove the key."
    });
  }
  return values;
}
function layerOf(kind, section) {
  return checkLayer(kind, section.json(), (key) => section.at(key));
}

// src/project/config/project-config.ts
var TREE_KEYS = {
  model: "models",
  analysis: "models",
  operation: "models",
  seed: "seeds",
  snapshot: "snapshots",
  test: "data_tests",
  source: "sources",
  exposure: "exposures",
  unit_test: "unit_tests"
};
function isHook(path) {
  return path.some((key) => /^[+ ]*(?:pre|post)[-_]hook$/.test(String(key)));
}
function settingsOf(section) {
  const keys = section.keys().filter((key) => key.startsWith("+") || !(section.get(key) instanceof Dict));
  return Object.fromEntries(keys.map((key) => [key.replace(/^\+/, "").trim(), section.jsonAt(key)]));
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
    this.merged = withLayers(kind, { config: DEFAULT_CONFIG[kind], unrendered: {} }, this.layers);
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
    applyLayer(sum.config, DEFAULT_CONFIG[kind], config);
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
  #tree(kind, owner) {
    const trees = this.#trees.get(owner) ?? {};
    if (!trees[kind]) {
      const { settings } = owner;
      const written = settings.section(kind === "test" && !settings.has("data_tests") ? "tests" : TREE_KEYS[kind]);
      trees[kind] = new Level(kind, written.render(this.#renderer, isHook), written);
      this.#trees.set(owner, trees);
    }
    return trees[kind];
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

// src/project/properties/exposures.ts
var EXPOSURE_TYPES = ["dashboard", "notebook", "analysis", "ml", "application"];
function identify({ file: file2 }, kind, entry) {
  const name = entry.requiredText("name");
  const owner = entry.section("owner");
  if (owner.get("name") === null && owner.get("email") === null) {
    throw entry.error("owner", `The ${kind} '${name}' has no owner.`, "Add 'owner' with a 'name' or an 'email'.");
  }
  return {
    unique_id: `${kind}.${file2.owner.name}.${name}`,
    resource_type: kind,
    name,
    package_name: file2.owner.name,
    path: file2.path,
    original_file_path: file2.originalPath,
    owner: { email: null, name: null, ...owner.json() }
  };
}
function readGroup(reading, entry) {
  return { entry: identify(reading, "group", entry), place: entry.place };
}
function readExposure(reading, entry) {
  const identity = identify(reading, "exposure", entry);
  const parents = entry.items("depends_on").filter(({ value }) => !/^\s*metric\s*\(/.test(String(value)));
  return {
    owner: reading.file.owner,
    place: entry.place,
    fields: {
      ...identity,
      fqn: [...fqnPrefix(reading.file), identity.name],
      type: entry.oneOf("type", EXPOSURE_TYPES) ?? entry.requiredText("type"),
      label: entry.text("label") ?? null,
      description: descriptionOf(reading, entry),
      maturity: entry.oneOf("maturity", ["low", "medium", "high"]) ?? null,
      url: entry.text("url") ?? null,
      tags: entry.texts("tags")
    },
    config: layerOf("exposure", entry.section("config")),
    meta: entry.section("meta").json(),
    parents: parents.map(({ value, place }) => readReference(value, place))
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
var CONSTRAINT_TYPES = ["check", "not_null", "unique", "primary_key", "foreign_key", "custom"];
function readConstraint(entry) {
  return {
    type: entry.oneOf("type", CONSTRAINT_TYPES) ?? entry.requiredText("type"),
    name: entry.text("name") ?? null,
    expression: entry.text("expression") ?? null,
    warn_unenforced: entry.flag("warn_unenforced") ?? true,
    warn_unsupported: entry.flag("warn_unsupported") ?? true,
    to: entry.text("to") ?? null,
    to_columns: entry.texts("to_columns")
  };
}
function tagsOf2(entry) {
  return [.../* @__PURE__ */ new Set([...entry.texts("tags"), ...entry.section("config").texts("tags")])];
}
function metaOf(entry) {
  return { ...entry.section("meta").json(), ...entry.section("config").section("meta").json() };
}
function readColumns(reading, entries) {
  return Object.fromEntries(
    entries.map((entry) => {
      const [name, meta, tags] = [entry.requiredText("name"), metaOf(entry), tagsOf2(entry)];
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
function freshnessConfig(source4, table2) {
  const holders = [source4, source4.section("config"), table2, table2.section("config")];
  const freshness = holders.map(readFreshness).reduce(inherit, NO_FRESHNESS);
  return { ...(freshness === null || hasLimit(freshness)) && { freshness }, ...loadedAt(source4, table2) };
}
function loadedAt(source4, table2) {
  const [inherited, own] = [source4, table2].map((entry) => {
    const read2 = (key) => entry.text(key) ?? entry.section("config").text(key);
    const [field, query] = [read2("loaded_at_field"), read2("loaded_at_query")];
    if (!field || !query) return { field, query };
    throw entry.error("loaded_at_query", "'loaded_at_field' and 'loaded_at_query' cannot both be set.", "Keep one.");
  });
  const namesField = table2.has("loaded_at_field") || own?.field !== void 0;
  return {
    loaded_at_field: (namesField ? own?.field : inherited?.field) ?? null,
    loaded_at_query: own?.query ?? (namesField ? null : inherited?.query ?? null)
  };
}

// src/project/properties/test-names.ts
var MAX_NAME_LENGTH = 63;
function sortedEntries(dict) {
  return [...dict.entries()].sort((left, right) => comesFirst(left[0], right[0]) ? -1 : 1);
}
function comesFirst(left, right) {
  return typeof left !== "string" && typeof right !== "string" ? Number(left) < Number(right) : str(left) < str(right);
}
function synthesizeName(stem, args) {
  const words = sortedEntries(args).filter(([key]) => key !== "model").flatMap(([, value]) => value instanceof Dict ? [...value.values()] : value).map((value) => str(value).replace(/\W+/g, "_"));
  const full = `${stem}_${words.join("__")}`;
  if (codePoints(full).length <= MAX_NAME_LENGTH) return { full, short: full };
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
var INLINE_CONFIG = `severity tags enabled where limit warn_if error_if fail_calc store_failures store_failures_as
  meta database schema alias`.split(/\s+/);
var NO_CHECKSUM = { name: "none", checksum: "" };
function testsKey(entry) {
  if (!truthy(entry.get("tests"))) return "data_tests";
  if (!entry.has("data_tests")) return "tests";
  throw entry.error("tests", "'tests' and 'data_tests' cannot both be set.", "Move them all under 'data_tests'.");
}
function readTests(reading, tested, entry, columns2) {
  const testsOf = (holder, column) => holder.items(testsKey(holder)).map(({ value, place }) => readTest(reading, tested, column, value, place));
  return [...columns2.flatMap((column) => testsOf(column, column)), ...testsOf(entry)];
}
function readTest(reading, tested, column, item, place) {
  const { file: file2 } = reading;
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
    id: `test.${file2.owner.name}.${full}.${testHash(full, name, namespace, args)}`,
    draft: {
      kind: "test",
      owner: file2.owner,
      name: full,
      path: `${short}.sql`,
      originalPath: file2.originalPath,
      fqn: [...testFqnPrefix(file2), full],
      code: `{{ ${namespace ? `${namespace}.` : ""}test_${name}(**${TEST_ARGUMENTS}) }}${configCall(config)}`,
      place,
      checksum: NO_CHECKSUM,
      embedded: true
    },
    tested,
    args,
    metadata: { name, namespace, kwargs: toPlain(args) },
    config: checkLayer("test", settings.json(), () => place),
    columnName,
    tags: [...tested.tags ?? [], ...column ? tagsOf2(column) : [], ...settings.texts("tags")].sort(),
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
  for (const key of /* @__PURE__ */ new Set([...INLINE_CONFIG.filter((name) => all.has(name) || nested.has(name)), ...nested.keys()])) {
    const inline = INLINE_CONFIG.includes(key) ? all.get(key) : null;
    if (truthy(inline) && nested.has(key)) {
      throw nested.error(key, `'${key}' is set both in the test's config and beside it.`, "Keep the one in 'config'.");
    }
    if (INLINE_CONFIG.includes(key)) all.dict.delete(key);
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
  const { file: file2 } = reading;
  const source4 = overridden(written, override);
  const sourceName = source4.requiredText("name");
  const overrides = new Map(override?.sections("tables").map((table2) => [table2.requiredText("name"), table2]));
  return written.sections("tables").map((writtenTable) => {
    const name = writtenTable.requiredText("name");
    const table2 = overridden(writtenTable, overrides.get(name));
    const columns2 = table2.sections("columns");
    const quote = (part) => table2.section("quoting").flag(part) ?? source4.section("quoting").flag(part) ?? null;
    const tested = {
      source: [sourceName, name],
      fileKey: `sources.${sourceName}`,
      tags: [...source4.texts("tags"), ...table2.texts("tags")],
      quoteColumns: quote("column") ?? void 0
    };
    return {
      owner: file2.owner,
      place: table2.place,
      fields: {
        unique_id: `source.${file2.owner.name}.${sourceName}.${name}`,
        resource_type: "source",
        name,
        package_name: file2.owner.name,
        path: file2.originalPath,
        original_file_path: file2.originalPath,
        fqn: [...fqnPrefix(file2), sourceName, name],
        source_name: sourceName,
        source_description: descriptionOf(reading, source4),
        loader: source4.text("loader") ?? "",
        database: source4.text("database") || source4.text("dbname") || null,
        schema: source4.text("schema") || sourceName,
        identifier: table2.text("identifier") || name,
        quoting: {
          database: quote("database"),
          schema: quote("schema"),
          identifier: quote("identifier"),
          column: quote("column")
        },
        external: table2.get("external") === null ? null : { ...NO_EXTERNAL, ...table2.section("external").json() },
        description: descriptionOf(reading, table2),
        columns: readColumns(reading, columns2)
      },
      config: configOf(source4, table2),
      tests: readTests(reading, tested, table2, columns2)
    };
  });
}
var NO_EXTERNAL = { location: null, file_format: null, row_format: null, tbl_properties: null, partitions: null };
function overridden(entry, override) {
  return override ? new Section(new Dict([...entry.dict.entries(), ...override.dict.entries()]), entry.place) : entry;
}
function configOf(source4, table2) {
  const { freshness: _, ...written } = {
    ...layerOf("source", source4.section("config")),
    ...layerOf("source", table2.section("config"))
  };
  return {
    ...written,
    ...freshnessConfig(source4, table2),
    meta: { ...metaOf(source4), ...metaOf(table2) },
    tags: [.../* @__PURE__ */ new Set([...tagsOf2(source4), ...tagsOf2(table2)])].sort()
  };
}
function finishSource(draft, configured2, database, quoting) {
  const { fields, place, owner } = draft;
  const own = fields.quoting;
  const settings = new Section(
    fromPlain(configured2.config),
    draft.config.freshness ? place : owner.settings.at("sources")
  );
  const freshness = readFreshness(settings);
  const tags = new Section(fromPlain(configured2.unrendered), place).texts("tags");
  const path = { database: fields.database ?? database, schema: fields.schema, identifier: fields.identifier };
  const quote = {
    database: own.database ?? quoting.database ?? null,
    schema: own.schema ?? quoting.schema ?? null,
    identifier: own.identifier ?? quoting.identifier ?? null
  };
  return {
    ...fields,
    database: path.database,
    relation_name: renderRelation({ path, quote }),
    loaded_at_field: settings.text("loaded_at_field") ?? null,
    loaded_at_query: settings.text("loaded_at_query") ?? null,
    freshness,
    meta: settings.section("meta").json(),
    tags,
    config: { ...configured2.config, freshness, tags },
    unrendered_config: configured2.unrendered
  };
}

// src/project/selectors.ts
var MAX_VALUES = 1e5;
var MAX_DEPTH = 200;
var SHORTHAND = /^(@)?(?:(\d*)(\+))?(?:([\w.]+):)?(.*?)(?:(\+)(\d*))?$/s;
function readSelectors(file2) {
  const selectors = /* @__PURE__ */ new Map();
  for (const entry of file2.sections("selectors")) {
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
    if (values > MAX_VALUES) return `${MAX_VALUES.toLocaleString("en-US")} values`;
    if (depth > MAX_DEPTH) return `${MAX_DEPTH} levels`;
    level = level.flatMap((value) => typeof value === "object" && value !== null ? Object.values(value) : []);
  }
  return void 0;
}
function spellOut(text2) {
  const [, at, parentsDepth, parents, method, value = "", children, childrenDepth] = SHORTHAND.exec(text2) ?? [];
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

// src/manifest/format.ts
var stateFormat = 1;
var manifestSchemaUrl = "https://schemas.getdbt.com/dbt/manifest/v12.json";
var sourcesSchemaUrl = "https://schemas.getdbt.com/dbt/sources/v3.json";
var runResultsSchemaUrl = "https://schemas.getdbt.com/dbt/run-results/v6.json";

// src/project/suggest.ts
function didYouMean(name, candidates) {
  let nearest;
  let limit = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= limit) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < limit) [nearest, limit] = [candidate, distance];
  }
  return nearest && `Did you mean '${nearest}'?`;
}
function editDistance(left, right) {
  let above = Array.from({ length: right.length + 1 }, (_, column) => column);
  for (let row = 0; row < left.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < right.length; column++) {
      const replace3 = (above[column] ?? 0) + (left[row] === right[column] ? 0 : 1);
      current.push(Math.min(replace3, (above[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    above = current;
  }
  return above[right.length] ?? 0;
}

// src/project/resolve/graph.ts
function fillMaps(manifest) {
  const { nodes, sources, exposures, unit_tests, groups, parent_map, child_map, group_map } = manifest;
  const members = [nodes, sources, exposures, unit_tests].flatMap((section) => Object.values(section));
  for (const { unique_id } of members) child_map[unique_id] = [];
  for (const member of members) {
    const parents = member.resource_type === "source" ? [] : member.depends_on.nodes.toSorted();
    parent_map[member.unique_id] = parents;
    for (const parent of parents) child_map[parent]?.push(member.unique_id);
  }
  for (const children of Object.values(child_map)) children.sort();
  for (const { name } of Object.values(groups)) group_map[name] = [];
  for (const { unique_id, group } of Object.values(nodes)) if (group !== null) group_map[group]?.push(unique_id);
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
    const written = "ref" in parent ? describeRef(parent.ref) : `source('${parent.source.join("', '")}')`;
    const turnedOff = find(this.disabled, parent, reader.package_name);
    if (turnedOff) {
      const hint = "Enable it, or disable what reads it too.";
      throw new MissingParent(
        `${written} names a ${turnedOff.resource_type} that is disabled.`,
        { ...details, hint },
        true
      );
    }
    const what = "ref" in parent ? "model, seed or snapshot" : "source";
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
    const [callee, name] = "ref" in parent ? ["ref", parent.ref.name] : ["source", parent.source[1]];
    const { calls } = this.#project.surroundings.templates.get(code, place).analyze();
    const call = calls.find((each) => each.name === callee && each.args.at(-1) === name);
    return { file: place.file, line: call?.line ?? place.line };
  }
  #suggest(parent) {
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
function find(references, parent, from) {
  if ("ref" in parent) return references.node(parent.ref, from);
  const [source4 = "", table2 = ""] = parent.source;
  return references.source(source4, table2, from);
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
  link({ node: node2, draft }, linker) {
    try {
      const ids = parentsOf(node2).map((parent) => linker.idOf(parent, node2, () => linker.placeIn(draft, parent)));
      node2.depends_on.nodes = [...new Set(ids)];
      return true;
    } catch (error) {
      if (node2.resource_type !== "test" || !(error instanceof MissingParent)) throw error;
      const { file: file2, line } = error.details;
      if (!error.isDisabled) this.#project.note(`Warning: the test in ${file2}, line ${line} is off: ${error.message}`);
      node2.config = { ...node2.config, enabled: false };
      delete this.manifest.nodes[node2.unique_id];
      this.#disable(node2);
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
      const unitTest2 = {
        ...fields,
        unique_id: version === null ? fields.unique_id : `${fields.unique_id}_v${version}`,
        config: tested ? config : { ...config, enabled: false },
        schema: model?.schema ?? null,
        version,
        depends_on: { macros: [], nodes: tested ? [tested.unique_id] : [] }
      };
      this.add(this.manifest.unit_tests, unitTest2, place);
    }
  }
  finish(built, linker) {
    const { manifest } = this;
    fillMaps(manifest);
    const cycle = findCycle(manifest.parent_map);
    if (cycle) throw cycleError(cycle, built, linker);
    const varHashes = {};
    const seedHashes = {};
    for (const { node: node2, draft, varHashes: hashes } of built) {
      if (hashes) varHashes[node2.unique_id] = hashes;
      if (draft.seedHash) seedHashes[node2.unique_id] = draft.seedHash;
    }
    const projectVars = this.#project.packages.map(({ name, settings }) => [name, settings.section("vars").json()]);
    manifest.slim_ci = {
      format: stateFormat,
      var_hashes: varHashes,
      project_vars: Object.fromEntries(projectVars),
      seed_hashes: seedHashes
    };
    return manifest;
  }
  #disable(entry) {
    const { disabled } = this.manifest;
    disabled[entry.unique_id] = [...disabled[entry.unique_id] ?? [], entry];
  }
};
function parentsOf({ refs, sources }) {
  return [...sources.map((source4) => ({ source: source4 })), ...refs.map((ref) => ({ ref }))];
}
function cycleError(cycle, built, linker) {
  const byId = new Map(built.map((each) => [each.node.unique_id, each]));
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
      dbt_version: DBT_VERSION,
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

// src/project/properties/patches.ts
var PATCH_KEYS = {
  models: "model",
  seeds: "seed",
  snapshots: "snapshot",
  analyses: "analysis",
  data_tests: "test"
};
var OUTER_CONFIG = ["meta", "docs", "group", "contract", "access"];
function readPatches(reading, key, entry) {
  const [kind, name] = [PATCH_KEYS[key], entry.requiredText("name")];
  const versions = entry.sections("versions");
  const testsOf = (holder, columns3, version) => {
    const ref = { name, package: null, version };
    const tested = { ref, fileKey: `${key}.${name}`, quoteColumns: entry.flag("quote_columns") };
    return kind === "analysis" || kind === "test" ? [] : readTests(reading, tested, holder, columns3);
  };
  const columns2 = entry.sections("columns");
  const patch = {
    kind,
    name,
    file: reading.file,
    place: entry.place,
    description: descriptionOf(reading, entry),
    columns: readColumns(reading, columns2),
    config: configOf2(kind, entry),
    constraints: constraintsOf(entry),
    deprecationDate: deprecationDateOf(entry),
    tests: versions.length === 0 ? testsOf(entry, columns2, null) : []
  };
  if (versions.length === 0) return [patch];
  const latest = latestVersion(entry, versions.map(numberOf));
  return versions.map((version) => {
    const v = numberOf(version);
    const ownColumns = columnsOfVersion(columns2, version);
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
function snapshotDraft(file2, entry) {
  const name = entry.requiredText("name");
  return {
    kind: "snapshot",
    owner: file2.owner,
    name,
    path: `${file2.path}/${name}.sql`,
    originalPath: file2.originalPath,
    fqn: [...fqnPrefix(file2), name],
    code: `select * from {{ ${entry.requiredText("relation")} }}`,
    place: entry.at("relation"),
    checksum: file2.checksum,
    embedded: true
  };
}
function configOf2(kind, entry) {
  const config = layerOf(kind, entry.section("config"));
  for (const key of OUTER_CONFIG.filter((each) => entry.get(each) !== null)) {
    if (key in config)
      throw entry.error(key, `'${key}' is set both in 'config' and beside it.`, "Keep the one in 'config'.");
    Object.assign(
      config,
      checkLayer(kind, { [key]: entry.jsonAt(key) }, () => entry.at(key))
    );
  }
  return config;
}
function constraintsOf(entry) {
  return entry.sections("constraints").map((each) => ({ ...readConstraint(each), columns: each.texts("columns") }));
}
function deprecationDateOf(entry) {
  const text2 = entry.text("deprecation_date");
  if (text2 === void 0) return null;
  const date = DateTime.parse(text2.length === 10 ? `${text2} 00:00:00` : text2);
  if (date) return date.isoformat() + (date.offset === void 0 ? "+00:00" : "");
  throw entry.error("deprecation_date", `'${text2}' is not a date.`, "Write it as 2030-01-31.");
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
    const isLater2 = (a, b) => Number.isNaN(+a - +b) ? `${a}` > `${b}` : +a > +b;
    return versions.reduce((latest2, version) => isLater2(version, latest2) ? version : latest2);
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
var normalize_columns_array = function(columns2) {
  const normalizedColumns = [];
  for (let i = 0, l = columns2.length; i < l; i++) {
    const column = columns2[i];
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
  const result2 = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result2.char_code);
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
        columns: columns2,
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
      if (columns2 === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record);
      }
      if (columns2 === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns2 === false ? new CsvError(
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
            `columns length is ${columns2.length},`,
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
        if (columns2 !== false) {
          const obj = {};
          for (let i = 0, l = record.length; i < l; i++) {
            if (columns2[i] === void 0 || columns2[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns2[i].name)) {
              if (Array.isArray(obj[columns2[i].name])) {
                obj[columns2[i].name] = obj[columns2[i].name].concat(record[i]);
              } else {
                obj[columns2[i].name] = [obj[columns2[i].name], record[i]];
              }
            } else {
              Object.defineProperty(obj, columns2[i].name, {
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
      const { columns: columns2, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns2);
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
      const { columns: columns2, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns2 === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns: columns2 } = this.options;
      const isColumns = Array.isArray(columns2);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns2.length > this.state.record.length ? columns2[this.state.record.length].name : null : this.state.record.length,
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
var FORMATS = { dict: "Dict", csv: "CSV", sql: "SQL" };
function readUnitTest(reading, entry) {
  const { file: file2 } = reading;
  const [name, model] = [entry.requiredText("name"), entry.requiredText("model")];
  const given = entry.sections("given").map((each) => ({ input: each.requiredText("input"), ...load(file2.owner, each) }));
  const expected2 = load(file2.owner, entry.section("expect"));
  const overrides = partsOf(entry, "overrides", ["macros", "vars", "env_vars"], () => new Dict());
  const versions = partsOf(entry, "versions", ["include", "exclude"], () => null);
  const listed2 = (key) => entry.section("versions").items(key).map(({ value }) => String(versionOf(value)));
  const [included, excluded] = [listed2("include"), listed2("exclude")];
  const printed = [
    model,
    versions ? dataclass("UnitTestNodeVersions", versions) : "None",
    `[${given.map((each) => printFixture("UnitTestInputFixture", each)).join(", ")}]`,
    printFixture("UnitTestOutputFixture", expected2),
    overrides ? dataclass("UnitTestOverrides", overrides) : "None",
    ...given.filter(({ fixture: fixture2 }) => fixture2).map(({ rows }) => typeof rows === "string" ? rows : repr(rows))
  ];
  const stored = (loaded) => ({
    ...loaded,
    rows: toPlain(loaded.rows)
  });
  return {
    owner: file2.owner,
    place: entry.place,
    fields: {
      unique_id: `unit_test.${file2.owner.name}.${model}.${name}`,
      resource_type: "unit_test",
      name,
      package_name: file2.owner.name,
      path: file2.path,
      original_file_path: file2.originalPath,
      fqn: [...testFqnPrefix(file2), model, name],
      model,
      given: given.map(stored),
      expect: stored(expected2),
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
  const format = `<UnitTestFormat.${FORMATS[loaded.format]}: '${loaded.format}'>`;
  return dataclass(name, loaded, (key, value) => key === "format" ? format : repr(value));
}
function load(owner, entry) {
  const format = entry.oneOf("format", ["dict", "csv", "sql"]) ?? "dict";
  const fixture2 = entry.text("fixture") ?? null;
  if (format === "dict") {
    const fromSeed = entry.get("rows") === null && entry.has("input");
    const rows = fromSeed ? seedRows(owner, entry) : entry.sections("rows").map(({ dict }) => dict);
    return { rows: completeRowFirst(rows), format, fixture: fixture2 };
  }
  const text2 = fixture2 === null ? entry.text("rows") ?? entry.requiredText("rows") : fixtureText(owner, entry, fixture2);
  return { rows: format === "sql" ? text2 : completeRowFirst(parseCsv(text2, null, entry.place)), format, fixture: fixture2 };
}
function fixtureText({ folder, paths }, entry, name) {
  const file2 = named(folder.find(paths.test, /^fixtures\/.*\.(?:csv|sql)$/is), name);
  if (file2) return strip(folder.read(file2.originalPath)).replaceAll("\r\n", "\n");
  throw entry.error("fixture", `There is no fixture named '${name}'.`, `Add it under ${paths.test[0]}/fixtures.`);
}
function seedRows({ folder, paths }, entry) {
  const input = readReference(entry.get("input"), entry.at("input"));
  const file2 = "ref" in input ? named(folder.find(paths.seed, /\.csv$/i), input.ref.name) : void 0;
  if (file2) return parseCsv(folder.read(file2.originalPath), "", entry.place);
  throw entry.error("input", "This input has no rows, and it is not a seed.", "Add 'rows', which may be [].");
}
function named(files, name) {
  return files.find(({ path }) => stemOf(path) === name);
}
function parseCsv(text2, blank, place) {
  try {
    const options = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
    const [header = [], ...rows] = parse(text2, options);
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
var SEMANTIC_KEYS = ["semantic_models", "metrics", "saved_queries"];
var KNOWN_KEYS = /* @__PURE__ */ new Set([
  ...Object.keys(PATCH_KEYS),
  ...SEMANTIC_KEYS,
  ...["version", "anchors", "macros", "functions", "sources", "exposures", "groups", "unit_tests"]
]);
function readDeclarations(reading, overrideOf, note) {
  const { file: file2 } = reading;
  const { content } = file2;
  if (content.items("functions").length > 0) {
    const hint = "Create the function in an on-run-start hook.";
    throw content.error("functions", "slim-ci does not support dbt's user-defined functions.", hint);
  }
  for (const key of content.keys().filter((each) => !KNOWN_KEYS.has(each))) {
    const { file: name, line } = content.at(key);
    note(
      `Warning: '${key}' in ${name}, line ${line} means nothing to dbt. ${didYouMean(key, KNOWN_KEYS) ?? ""}`.trim()
    );
  }
  const patchKeys = Object.keys(PATCH_KEYS);
  return {
    patches: patchKeys.flatMap((key) => entriesOf(reading, key).flatMap((entry) => readPatches(reading, key, entry))),
    snapshots: entriesOf(reading, "snapshots").filter((entry) => entry.has("relation")).map((entry) => snapshotDraft(file2, entry)),
    sources: entriesOf(reading, "sources").filter((entry) => !entry.has("overrides")).flatMap((entry) => readSource(reading, entry, overrideOf(entry.requiredText("name")))),
    exposures: entriesOf(reading, "exposures").map((entry) => readExposure(reading, entry)),
    groups: entriesOf(reading, "groups").map((entry) => readGroup(reading, entry)),
    unitTests: entriesOf(reading, "unit_tests").map((entry) => readUnitTest(reading, entry))
  };
}

// src/project/resolve/declare.ts
function declareAll(project, target, memo) {
  const begin2 = (file2) => {
    const projectName = project.root.name;
    const doc = (name, packageName) => docText(project, name, packageName, file2.owner.name);
    const vars = project.varsFor(file2.owner.name);
    return { file: file2, renderer: new SettingsRenderer(project.surroundings, { vars, target, projectName, doc }) };
  };
  const overrides = /* @__PURE__ */ new Map();
  for (const file2 of project.propertiesFiles) {
    for (const written of file2.content.sections("sources").filter((entry) => entry.has("overrides"))) {
      const reading = begin2(file2);
      const entry = renderEntry(reading, written);
      const key = `${entry.requiredText("overrides")}.${entry.requiredText("name")}`;
      if (overrides.has(key)) throw entry.error("name", `The source ${key} is overridden twice.`, "Keep one override.");
      overrides.set(key, { entry, readsTarget: reading.renderer.readsTarget });
    }
  }
  const declarations = project.propertiesFiles.map(
    (file2) => memo.get(file2, () => {
      const reading = begin2(file2);
      const overrideOf = (sourceName) => {
        const override = overrides.get(`${file2.owner.name}.${sourceName}`);
        if (override?.readsTarget) reading.renderer.readsTarget = true;
        return override?.entry;
      };
      return { ...readDeclarations(reading, overrideOf, project.note), readsTarget: reading.renderer.readsTarget };
    })
  );
  const sources = declarations.flatMap((each) => each.sources);
  for (const [key, { entry }] of overrides) {
    if (sources.some(({ fields }) => key === `${fields.package_name}.${fields.source_name}`)) continue;
    project.note(
      `Warning: ${entry.place.file}, line ${entry.place.line} overrides a source ${key} that does not exist.`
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
    const result2 = compute();
    if (!result2.readsTarget) this.#results.set(key, result2);
    return result2;
  }
};

// src/project/files/python.ts
var TOKEN = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\bdbt\.(?:ref|source|config)\(|[\s\S]/g;
function pythonCallsAsTemplate(code) {
  let depth = 0;
  return code.replace(TOKEN, (token2) => {
    if (token2.startsWith("#")) return "";
    if (depth === 0) {
      if (!token2.startsWith("dbt.")) return token2.replace(/[^\n]/g, "");
      depth = 1;
      return `{{ ${token2.slice("dbt.".length)}`;
    }
    if (token2 === "(") depth++;
    if (token2 === ")") depth--;
    return depth === 0 ? ") }}" : token2;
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
function contractOf2(node2) {
  const { enforced, alias_types } = asObject(node2.config.contract);
  const contract = { enforced: enforced === true, alias_types: alias_types !== false, checksum: null };
  if (!contract.enforced || node2.resource_type !== "model" || node2.patch_path === null) return contract;
  const { materialized } = node2.config;
  const columns2 = Object.values(node2.columns).sort((left, right) => left.name < right.name ? -1 : 1);
  const parts = columns2.map(
    ({ name, data_type, constraints }) => `|${name}${data_type ?? "None"}${printConstraints("ColumnLevelConstraint", constraints)}`
  );
  if (materialized === "table" || materialized === "incremental") {
    parts.push(materialized, printConstraints("ModelLevelConstraint", node2.constraints ?? []));
  }
  return { ...contract, checksum: sha256(parts.join("")) };
}

// src/project/resolve/node-fields.ts
function provisionalNode(draft, id, target, config) {
  const { kind, owner, name, fqn, runHook } = draft;
  const node2 = {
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
  if (runHook) node2.index = runHook.index;
  if (kind === "model")
    Object.assign(node2, { constraints: [], version: null, latest_version: null, deprecation_date: null });
  return node2;
}
function hasRelation2({ resource_type, config }) {
  if (resource_type === "test") return config.store_failures === true;
  return resource_type !== "analysis" && resource_type !== "operation" && config.materialized !== "ephemeral";
}
function applyPatch(node2, patch) {
  node2.patch_path = `${patch.file.owner.name}://${patch.file.originalPath}`;
  node2.description = patch.description;
  node2.columns = patch.columns;
  if (node2.resource_type !== "model") return;
  node2.constraints = patch.constraints;
  node2.deprecation_date = patch.deprecationDate;
  if (patch.version) {
    const { v, latest } = patch.version;
    node2.unique_id = `model.${node2.package_name}.${patch.name}.v${v}`;
    node2.name = patch.name;
    node2.fqn.splice(-1, 1, patch.name, `v${v}`);
    node2.version = v;
    node2.latest_version = latest;
  }
  for (const { type, to } of [
    ...patch.constraints,
    ...Object.values(patch.columns).flatMap((column) => column.constraints)
  ]) {
    if (type !== "foreign_key" || typeof to !== "string") continue;
    const parent = readReference(to, patch.place);
    if ("ref" in parent) node2.refs.push(parent.ref);
    else node2.sources.push([...parent.source]);
  }
}
function settleConfig(node2, { config, unrendered }) {
  for (const key in unrendered) {
    if (config[key] === null && key in DEFAULT_CONFIG[node2.resource_type]) config[key] = node2.config[key] ?? null;
  }
  if (node2.resource_type === "test") {
    const { store_failures: stores, store_failures_as: as } = config;
    if (as !== null) config.store_failures = as !== "ephemeral";
    else if (stores !== null) config.store_failures_as = stores ? "table" : "ephemeral";
  }
  node2.config = config;
  node2.unrendered_config = unrendered;
  node2.tags = [.../* @__PURE__ */ new Set([...node2.tags, ...node2.config.tags])];
  node2.meta = node2.config.meta;
  node2.group = typeof config.group === "string" ? config.group : null;
  if (node2.resource_type === "model") node2.access = String(config.access);
  if (node2.resource_type !== "seed") node2.contract = contractOf2(node2);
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
var NOTHING = {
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
  #memo;
  #earlier;
  #inspector;
  #namers = /* @__PURE__ */ new Map();
  constructor(project, environment, config, memos) {
    this.#project = project;
    this.#environment = environment;
    this.#config = config;
    this.#memo = memos.inspections;
    this.#earlier = memos.nodes;
    this.#inspector = new Inspector(environment, project.macros);
  }
  fromFile(draft, patch) {
    const earlier = this.#earlier.get(draft);
    if (earlier && earlier.patch === patch) return this.#placeAgain(earlier.built);
    const node2 = this.#begin(draft, `${draft.kind}.${draft.owner.name}.${draft.name}`);
    const inspect = () => this.#inspector.inspect(node2, () => this.#templateOf(draft), draft.place);
    const code = draft.kind === "seed" ? NOTHING : this.#memo.get(draft, inspect);
    if (patch) applyPatch(node2, patch);
    const layers = [
      draft.language === "python" ? { materialized: "table" } : {},
      patch?.config ?? {},
      this.#callsLayer(draft, node2, callsAsDbtSeesThem(draft, code))
    ];
    return this.#finish(node2, draft, layers, code, { patch });
  }
  fromTest(test) {
    const { draft } = test;
    const earlier = this.#earlier.get(draft);
    if (earlier) return this.#placeAgain(earlier.built);
    const node2 = this.#begin(draft, test.id);
    node2.test_metadata = test.metadata;
    node2.column_name = test.columnName;
    node2.file_key_name = test.tested.fileKey;
    node2.attached_node = null;
    node2.description = test.description;
    node2.tags = [...test.tags];
    const code = this.#memo.get(draft, () => this.#inspectTest(node2, test));
    return this.#finish(node2, draft, [this.#callsLayer(draft, node2, [test.config, ...code.configCalls])], code, {
      test
    });
  }
  #placeAgain(built) {
    const { target } = this.#environment;
    const { node: earlier } = built;
    const node2 = {
      ...earlier,
      database: String(target.database),
      schema: String(target.schema),
      alias: built.draft.name,
      relation_name: null,
      depends_on: { macros: earlier.depends_on.macros, nodes: [] }
    };
    this.#place(node2, built.custom);
    return { ...built, node: node2 };
  }
  #begin(draft, id) {
    return provisionalNode(
      draft,
      id,
      this.#environment.target,
      this.#config.inherited(draft.kind, draft.owner, draft.fqn)
    );
  }
  #templateOf({ code, place, language, embedded }) {
    const { templates } = this.#environment;
    return templates.get(language === "python" ? pythonCallsAsTemplate(code) : code, embedded ? void 0 : place);
  }
  #inspectTest(node2, { draft, tested, metadata, args }) {
    const { macros } = this.#project;
    const [{ name, namespace }, from] = [metadata, draft.owner.name];
    const id = namespace ? macros.inPackage(namespace, `test_${name}`) : macros.find(`test_${name}`, from);
    if (id !== "macro.dbt.test_unique" && id !== "macro.dbt.test_not_null") {
      return this.#inspector.inspect(node2, () => this.#templateOf(draft), draft.place, args);
    }
    const [reads, parents] = "ref" in tested ? ["ref", { refs: [tested.ref] }] : ["source", { sources: [tested.source] }];
    const mentioned = this.#environment.templates.get(`{{ test_${name}(get_where_subquery(${reads}())) }}`);
    return { ...NOTHING, ...parents, templates: [mentioned] };
  }
  #callsLayer({ kind, place }, { unique_id }, calls) {
    return checkLayer(kind, mergeCalls(calls), () => ({ ...place, node: unique_id }));
  }
  #finish(node2, draft, layers, code, { test, patch }) {
    const { config, unrendered } = this.#config.configure(draft.kind, draft.owner, node2.fqn, layers);
    const custom = { database: config.database, schema: config.schema, alias: config.alias };
    settleConfig(node2, { config, unrendered });
    this.#place(node2, custom);
    const hooks = [...node2.config["pre-hook"] ?? [], ...node2.config["post-hook"] ?? []];
    const inspections = [code];
    for (const { sql } of draft.kind === "test" ? [] : hooks) {
      if (hasJinja(sql))
        inspections.push(
          this.#memo.get(`${draft.place.file} ${node2.unique_id} ${sql}`, () => this.#inspectHook(node2, draft, sql))
        );
    }
    for (const { refs, sources } of inspections) {
      node2.refs.push(...refs);
      node2.sources.push(...sources);
    }
    const { macros, varHashes } = this.#project.usage.ofNode(node2.package_name, inspections);
    node2.depends_on.macros = macros;
    const built = { node: node2, draft, test, varHashes, custom };
    const readsTarget = this.#config.readsTarget || inspections.some((inspection) => inspection.readsTarget);
    if (!readsTarget) this.#earlier.set(draft, { patch, built: { ...built, node: { ...node2 } } });
    return built;
  }
  #inspectHook(node2, { place }, sql) {
    try {
      return this.#inspector.inspect(node2, () => this.#environment.templates.get(sql), place);
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      throw new ProjectError(`In the hook ${JSON.stringify(sql.trim())}: ${error.message}`, error.details);
    }
  }
  #place(node2, custom) {
    const namers = this.#namersOf(node2.package_name);
    node2.database = namers.database.nameOf(node2, textOrNull(custom.database)) || null;
    node2.schema = namers.schema.nameOf(node2, textOrNull(custom.schema));
    node2.alias = namers.alias.nameOf(node2, textOrNull(custom.alias));
    if (node2.resource_type === "snapshot") {
      node2.database = textOrNull(node2.config.target_database) || node2.database;
      node2.schema = textOrNull(node2.config.target_schema) || node2.schema;
    }
    if (!hasRelation2(node2)) return;
    const path = { database: node2.database, schema: node2.schema, identifier: node2.alias };
    node2.relation_name = renderRelation({ path, quote: this.#environment.quoting });
  }
  #namersOf(packageName) {
    const namer = (part) => new Namer(this.#environment, this.#project.macros, part, packageName);
    const namers = this.#namers.get(packageName) ?? {
      database: namer("database"),
      schema: namer("schema"),
      alias: namer("alias")
    };
    this.#namers.set(packageName, namers);
    return namers;
  }
};
function textOrNull(value) {
  return typeof value === "string" ? value : null;
}

// src/project/resolve/pair.ts
function pairPatches(drafts, patches, note) {
  const byName = /* @__PURE__ */ new Map();
  for (const draft of drafts) {
    const key = `${draft.kind} ${draft.name}`;
    byName.set(key, [...byName.get(key) ?? [], draft]);
  }
  const paired = /* @__PURE__ */ new Map();
  for (const patch of patches) {
    const { kind, name, place, version } = patch;
    const named2 = (version?.files ?? [name]).map((file2) => byName.get(`${kind} ${file2}`) ?? []);
    const own = named2.map((list2) => list2.filter(({ owner }) => owner === patch.file.owner));
    const described = own.find((list2) => list2.length > 0) ?? (version ? [] : named2.flat());
    if (described.length === 0) {
      note(
        `Warning: ${place.file}, line ${place.line} describes a ${kind} '${version?.files[0] ?? name}' that does not exist.`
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

// src/project/resolve/validate.ts
function validateNodes(built, { groups }) {
  const groupNames = new Set(Object.values(groups).map(({ name }) => name));
  const relations2 = /* @__PURE__ */ new Map();
  const names = /* @__PURE__ */ new Map();
  const clash = (each) => {
    const { node: node2 } = each;
    if (node2.relation_name === null && node2.resource_type !== "model") return void 0;
    const relation = JSON.stringify([node2.database, node2.schema, node2.alias]);
    const name = `${node2.package_name}.${node2.name}`;
    const [sameRelation2, sameName] = [
      relations2.get(relation),
      node2.resource_type === "test" ? void 0 : names.get(name)
    ];
    relations2.set(relation, each);
    if (node2.resource_type !== "test") names.set(name, each);
    if (sameName && !(isVersion(node2) && isVersion(sameName.node))) {
      const message2 = `The ${sameName.node.resource_type} in ${sameName.draft.place.file} is also named '${node2.name}'.`;
      return [message2, "Rename one of the two, so that ref() can tell them apart."];
    }
    if (!sameRelation2) return void 0;
    const message = `${node2.unique_id} and ${sameRelation2.node.unique_id} would both be built as ${node2.schema}.${node2.alias}.`;
    return [message, "Give one of them another alias or schema."];
  };
  for (const each of built) {
    const { node: node2, draft } = each;
    const fault = clash(each) ?? groupFault(node2, groupNames) ?? FAULTS[node2.resource_type]?.(node2);
    if (fault) throw new ProjectError(fault[0], { ...draft.place, node: node2.unique_id, hint: fault[1] });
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
  const { event_time, begin: begin2, batch_size, lookback, concurrent_batches } = config;
  const isDate = typeof begin2 === "string" && /^\d{4}-\d\d-\d\d/.test(begin2) && !Number.isNaN(Date.parse(begin2));
  const rules = [
    ["event_time", typeof event_time === "string", "a column's name"],
    ["begin", isDate, "a date such as 2024-01-31"],
    ["batch_size", ["hour", "day", "month", "year"].includes(String(batch_size)), "hour, day, month or year"],
    ["lookback", Number.isInteger(lookback ?? 1), "a whole number"],
    ["concurrent_batches", typeof (concurrent_batches ?? false) === "boolean", "true or false"]
  ];
  const broken = rules.find(([, holds2]) => !holds2);
  return broken && [`The microbatch model '${name}' has no valid '${broken[0]}'.`, `Set it to ${broken[2]}.`];
}
var FAULTS = {
  model({ name, config, contract, access, columns: columns2 }) {
    if (access === "public" && config.materialized === "ephemeral") {
      return [`The ephemeral model '${name}' cannot be public.`, "Make it a view, or protected."];
    }
    const batchFault = microbatchFault(name, config);
    if (batchFault) return batchFault;
    if (!contract?.enforced) return void 0;
    if (Object.keys(columns2).length === 0) {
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
    return missing ? [`The snapshot '${name}' has no '${missing}'.`, "Add it to the snapshot's config."] : void 0;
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
    return this.#definitions.map((each) => each.placeOf(id)).find((place) => place !== void 0) ?? PROJECT_START;
  }
  resolve(target) {
    const project = this.#project;
    const renderer = new SettingsRenderer(project.surroundings, { vars: project.cliVars, target });
    const definitions = new Definitions2(project.definitions);
    const testArguments = /* @__PURE__ */ new Map();
    const environment = {
      ...project.surroundings,
      ...project.lookup,
      target,
      quoting: quotingOf(project, renderer),
      locate: (id) => definitions.placeOf(id) ?? PROJECT_START,
      varsFor: project.varsFor,
      testArguments: (id) => testArguments.get(id)
    };
    const config = new ProjectConfig(project.root, renderer);
    const declarations = declareAll(project, target, this.#declarations);
    const nodes = this.#buildNodes(declarations, new NodeBuilder(project, environment, config, this.#memos));
    for (const { test } of nodes) if (test) testArguments.set(test.id, test.args);
    const assembly = new Assembly(project, definitions, target, environment.quoting);
    const { manifest } = assembly;
    const enabled = nodes.filter(({ node: node2, draft }) => assembly.add(manifest.nodes, node2, draft.place));
    for (const draft of declarations.flatMap(({ sources }) => sources)) {
      const configured2 = config.configure("source", draft.owner, draft.fields.fqn, [draft.config]);
      assembly.add(
        manifest.sources,
        finishSource(draft, configured2, target.database, environment.quoting),
        draft.place
      );
    }
    for (const group of declarations.flatMap(({ groups }) => groups)) definitions.add(manifest.groups, group);
    const linker = new Linker(project, manifest);
    for (const { node: node2, test } of nodes) if (test && "ref" in test.tested) linker.attach(node2, test.tested.ref);
    const linked = enabled.filter((built) => assembly.link(built, linker));
    validateNodes(linked, manifest);
    addReaders(assembly, declarations, config, linker);
    if (project.selectorsFile) manifest.selectors = readSelectors(project.selectorsFile.render(renderer));
    this.#definitions.unshift(definitions);
    return { manifest: assembly.finish(linked, linker), environment };
  }
  #buildNodes(declarations, builder) {
    const drafts = [...this.#project.drafts, ...declarations.flatMap(({ snapshots }) => snapshots)];
    const patches = declarations.flatMap((each) => each.patches);
    const patchOf = pairPatches(drafts, patches, this.#project.note);
    const tests = [...patches, ...declarations.flatMap(({ sources }) => sources)].flatMap((each) => each.tests);
    return [
      ...drafts.map((draft) => builder.fromFile(draft, patchOf.get(draft))),
      ...tests.map((test) => builder.fromTest(test))
    ];
  }
};
function quotingOf({ root }, renderer) {
  const quoting = root.settings.section("quoting").render(renderer);
  const quotes = (part) => quoting.flag(part) ?? true;
  return { database: quotes("database"), schema: quotes("schema"), identifier: quotes("identifier") };
}
function addReaders(assembly, declarations, config, linker) {
  for (const draft of declarations.flatMap(({ exposures }) => exposures)) {
    const exposure2 = finishExposure(draft, config.configure("exposure", draft.owner, draft.fields.fqn, [draft.config]));
    if (!assembly.add(assembly.manifest.exposures, exposure2, draft.place)) continue;
    const ids = draft.parents.map((parent) => linker.idOf(parent, exposure2, () => parent.place));
    exposure2.depends_on.nodes = [...new Set(ids)];
  }
  for (const draft of declarations.flatMap(({ unitTests }) => unitTests)) {
    const configured2 = config.configure("unit_test", draft.owner, draft.fields.fqn, [draft.config]);
    assembly.addUnitTest(draft, configured2.config, linker);
  }
}

// src/project/load.ts
function openProject({ projectDir, vars, env, invocation, log }) {
  const dir = resolve(projectDir);
  const surroundings = { env, invocation, log, templates: new Templates() };
  const cliVars = parseCliVars(vars);
  const root = readRoot(dir, new SettingsRenderer(surroundings, { vars: cliVars }));
  const listsPackages = PACKAGES_FILES.some((name) => root.folder.has(name));
  return {
    root,
    name: root.name,
    profileName: root.settings.text("profile"),
    dir,
    cliVars,
    surroundings,
    listsPackages
  };
}
async function loadProject(opened) {
  const flags = readFlags(opened.root);
  const parsed = await parseProject(opened.root, opened.cliVars, opened.surroundings);
  const resolver = new Resolver(parsed);
  const packageDirs = new Map(parsed.packages.map(({ name, folder }) => [name, folder.dir]));
  return {
    ...opened,
    flags,
    pathOf: (node2) => join(packageDirs.get(node2.package_name) ?? opened.dir, node2.original_file_path),
    locate: (id) => resolver.locate(id),
    resolve: (target) => resolver.resolve(target)
  };
}

// src/project/profile/load.ts
import { existsSync } from "node:fs";
import { join as join3 } from "node:path";

// src/project/profile/file.ts
import { join as join2, relative, resolve as resolve2 } from "node:path";

// src/project/profile/settings.ts
var DATABASE_KEYS = ["database", "dbname", "project", "catalog"];
var SCHEMA_KEYS = ["schema", "dataset"];
function databaseOf(settings) {
  const key = DATABASE_KEYS.find((each) => settings().has(each));
  if (key === void 0 && settings("type").text("type") !== "postgres") return "";
  return settings(key ?? "dbname").requiredText(key ?? "dbname");
}
function connectionOf(settings, password) {
  const text2 = (key) => settings(key).text(key) || void 0;
  const integer = (key) => settings(key).integer(key);
  const port = integer("port") ?? 5432;
  if (port < 1 || port > 65535) throw settings().error("port", `${port} is not a port.`, "Postgres usually has 5432.");
  return {
    host: settings("host").requiredText("host"),
    port,
    user: settings("user").requiredText("user"),
    password,
    database: databaseOf(settings),
    sslmode: text2("sslmode"),
    sslcert: text2("sslcert"),
    sslkey: text2("sslkey"),
    sslrootcert: text2("sslrootcert"),
    role: text2("role"),
    searchPath: text2("search_path"),
    connectTimeoutSeconds: integer("connect_timeout"),
    keepalivesIdleSeconds: integer("keepalives_idle"),
    retries: integer("retries"),
    applicationName: text2("application_name")
  };
}
var SHOWN = {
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
  const schemaKey = SCHEMA_KEYS.find((key) => settings().has(key)) ?? "schema";
  const shown = Object.entries(SHOWN).flatMap(([key, fallback]) => {
    const value = attempt(() => settings(key).jsonAt(key) ?? fallback);
    return value === void 0 ? [] : [[key, value]];
  });
  return {
    ...Object.fromEntries(shown),
    name,
    target_name: name,
    profile_name: profileName,
    type: settings("type").requiredText("type"),
    database,
    dbname: database,
    schema: settings(schemaKey).requiredText(schemaKey),
    threads: Math.max(1, settings("threads").integer("threads") ?? 1)
  };
}
function attempt(read2) {
  try {
    return read2();
  } catch (error) {
    if (error instanceof ProjectError) return void 0;
    throw error;
  }
}

// src/project/profile/for-dbt.ts
var SECRET_KEY = /^pass$|password|passphrase|token$|secret|private_key$/;
function outputForDbt(settings, { schema, database, connects }, hide) {
  const output = settings().json();
  for (const key of Object.keys(output)) {
    const value = attempt(() => settings(key).jsonAt(key));
    if (typeof value === "string" && SECRET_KEY.test(key)) hide(value);
    if (value !== void 0 || connects) continue;
    if (DATABASE_KEYS.includes(key)) output[key] = database ?? "unset";
    else if (key === "port" || key === "threads") output[key] = 1;
    else output[key] = typeof output[key] === "string" ? "unset" : {};
  }
  if (schema !== void 0) output[SCHEMA_KEYS.find((key) => key in output) ?? "schema"] = schema;
  return output;
}

// src/project/profile/file.ts
var PROFILES_FILE = "profiles.yml";
function profileFromFile({ project, profilesDir, env, mask }) {
  const secrets = [];
  const hide = (secret) => {
    secrets.push(secret);
    mask(secret);
  };
  const renderer = new SettingsRenderer({ ...project.surroundings, env }, { vars: project.cliVars, onSecret: hide });
  const asSetup = (read2) => {
    try {
      return read2();
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      const message = secrets.reduce((text2, secret) => text2.replaceAll(secret, "***"), error.message);
      throw new SetupError(message.replace(/^(Invalid YAML:.*?) (?:"|!<).*/s, "$1."), error.details);
    }
  };
  const folder = findFolder(project, profilesDir, env.HOME);
  const profileName = project.profileName;
  if (!profileName) {
    const hint = "Add 'profile: ...', or use --database-url with --schema.";
    throw new SetupError("dbt_project.yml names no profile.", { file: "dbt_project.yml", line: 1, hint });
  }
  const { outputs, defaultTarget } = asSetup(() => {
    const profiles = Section.parse(folder.read(PROFILES_FILE), folder.nameOf(PROFILES_FILE));
    const profile = pick(profiles, "profile", profileName).renderOnly(renderer, "target");
    return { outputs: profile.section("outputs"), defaultTarget: profile.text("target") ?? "default" };
  });
  const settingsOf3 = (name) => {
    const output = pick(outputs, "target", name);
    return (...keys) => output.renderOnly(renderer, ...keys);
  };
  return {
    defaultTarget,
    targetNames: outputs.keys(),
    target: (name, fallback) => asSetup(() => {
      const settings = settingsOf3(name);
      const database = attempt(() => databaseOf(settings)) ?? fallback?.database ?? databaseOf(settings);
      return targetOf(settings, name, profileName, database);
    }),
    typeOf: (name) => asSetup(() => settingsOf3(name)("type").requiredText("type")),
    forDbt: (name, changes) => asSetup(() => ({ output: outputForDbt(settingsOf3(name), changes, hide), env: {} })),
    connection: (name) => asSetup(() => {
      const settings = settingsOf3(name);
      const type = settings("type").requiredText("type");
      if (type !== "postgres") {
        const message = `The target '${name}' is of type '${type}', and slim-ci's own engine builds only on Postgres.`;
        throw settings().error("type", message, "Use --engine dbt.");
      }
      const password = passwordOf(settings);
      if (password) hide(password);
      return connectionOf(settings, password);
    })
  };
}
function findFolder(project, profilesDir, home) {
  const dirs = profilesDir ? [resolve2(profilesDir)] : [project.dir, ...home ? [join2(home, ".dbt")] : []];
  const folder = dirs.map((dir) => new Folder(dir, relative(project.dir, dir))).find((each) => each.has(PROFILES_FILE));
  if (folder) return folder;
  throw new SetupError(`There is no ${PROFILES_FILE} in ${dirs.join(" or ")}.`, {
    hint: "Name its folder with --profiles-dir, or use --database-url with --schema."
  });
}
function pick(parent, kind, name) {
  if (parent.get(name) instanceof Dict) return parent.section(name);
  const names = parent.keys();
  const hint = didYouMean(name, names) ?? `Add it, or use one of: ${names.join(", ")}.`;
  throw parent.error(name, `${PROFILES_FILE} has no ${kind} named '${name}'.`, hint);
}
function passwordOf(settings) {
  const key = settings().has("pass") ? "pass" : "password";
  const written = settings().text(key);
  if (written?.includes("var(")) return settings(key).text(key);
  return attempt(() => settings(key).text(key)) ?? written;
}

// src/project/profile/url.ts
var PARAMETERS = `host port user password dbname sslmode sslcert sslkey sslrootcert connect_timeout keepalives_idle
  application_name`.split(/\s+/);
var HINT = "Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.";
var THREADS = 4n;
var PASSWORD_VARIABLE = "DBT_ENV_SECRET_SLIM_CI_PASSWORD";
function profileFromUrl(url, schema, mask) {
  const section = new Section(parseUrl(url, mask), { file: "", line: 1 });
  section.dict.set("type", "postgres").set("schema", schema).set("threads", THREADS);
  const settings = () => section;
  try {
    const connection = connectionOf(settings, section.text("password"));
    return {
      defaultTarget: "ci",
      targetNames: ["ci", "prod"],
      target: (name) => targetOf(settings, name, "", databaseOf(settings)),
      connection: () => connection,
      typeOf: () => "postgres",
      // The password reaches dbt through a variable, so that it is in no file and dbt keeps it out of its own log.
      forDbt: (_, changes) => ({
        output: {
          ...section.json(),
          port: connection.port,
          connect_timeout: connection.connectTimeoutSeconds,
          keepalives_idle: connection.keepalivesIdleSeconds,
          password: `{{ env_var('${PASSWORD_VARIABLE}') }}`,
          schema: changes.schema ?? schema
        },
        env: { [PASSWORD_VARIABLE]: connection.password ?? "" }
      })
    };
  } catch (error) {
    throw error instanceof ProjectError ? new SetupError(`In --database-url, ${error.message}`, { hint: HINT }) : error;
  }
}
function parseUrl(text2, mask) {
  const url = URL.canParse(text2) ? new URL(text2) : void 0;
  const invalid = new SetupError("--database-url is not a Postgres URL.", { hint: HINT });
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol)) throw invalid;
  const decode = (part) => {
    try {
      return decodeURIComponent(part);
    } catch {
      throw invalid;
    }
  };
  if (url.password) mask(url.password);
  const parts = {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: url.port,
    user: url.username,
    password: url.password,
    dbname: url.pathname.slice(1)
  };
  const settings = new Dict(Object.entries(parts).map(([key, part]) => [key, decode(part) || null]));
  for (const [key, value] of url.searchParams) {
    if (!PARAMETERS.includes(key)) {
      const hint = `Remove it. These are supported: ${PARAMETERS.join(", ")}.`;
      throw new SetupError(`slim-ci does not support '${key}' in --database-url.`, { hint });
    }
    settings.set(key, value);
  }
  const password = settings.get("password");
  if (typeof password === "string" && password !== "") mask(password);
  return settings;
}

// src/project/profile/load.ts
async function loadProfile(options) {
  const profile = readProfile(options);
  return { ...profile, connection: (name) => withLibpqDefaults(profile.connection(name), options.env) };
}
function withLibpqDefaults(connection, env) {
  const inHome = (name) => {
    const path = env.HOME && join3(env.HOME, ".postgresql", name);
    return path && existsSync(path) ? path : void 0;
  };
  return {
    ...connection,
    sslmode: connection.sslmode ?? (env.PGSSLMODE || void 0),
    sslrootcert: connection.sslrootcert ?? (env.PGSSLROOTCERT || inHome("root.crt")),
    sslcert: connection.sslcert ?? (env.PGSSLCERT || inHome("postgresql.crt")),
    sslkey: connection.sslkey ?? (env.PGSSLKEY || inHome("postgresql.key"))
  };
}
function readProfile(options) {
  const { databaseUrl, schema, mask } = options;
  if (databaseUrl && schema) return profileFromUrl(databaseUrl, schema, mask);
  if (!databaseUrl && !schema) return profileFromFile(options);
  throw new SetupError("--database-url and --schema go together.", {
    hint: "Give both, with production's schema as --schema, or give neither and use profiles.yml."
  });
}

// src/manifest/shape.ts
var ShapeError = class extends Error {
  /** The keys that lead to the value at fault. */
  path = [];
};
function expected(kind, value) {
  throw new ShapeError(value === void 0 ? "is missing" : `is not ${kind}`);
}
function checkAt(key, shape, value) {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof ShapeError) error.path.unshift(key);
    throw error;
  }
}
var text = (value) => typeof value === "string" ? value : expected("text", value);
var number = (value) => typeof value === "number" ? value : expected("a number", value);
var boolean = (value) => typeof value === "boolean" ? value : expected("true or false", value);
var nullable = (value) => value ?? null;
function withDefault(fallback, shape) {
  return (value) => value === void 0 || value === null ? fallback : shape(value);
}
function optional2(shape) {
  return (value) => value === void 0 || value === null ? value : shape(value);
}
function required(shape) {
  return (value) => value === void 0 || value === null ? expected("set", void 0) : shape(value);
}
function listOf(item) {
  return (value) => {
    const list2 = value ?? [];
    if (!Array.isArray(list2)) return expected("a list", value);
    for (let index = 0; index < list2.length; index++) list2[index] = checkAt(index, item, list2[index]) ?? null;
    return list2;
  };
}
function mapOf(entry) {
  return (value) => {
    const map = asObject2(value);
    for (const key of Object.keys(map)) map[key] = checkAt(key, entry, map[key]);
    return map;
  };
}
function object(fields = {}) {
  const entries = Object.entries(fields);
  return (value) => {
    const target = asObject2(value);
    for (const [key, shape] of entries) {
      const found = target[key];
      const filled = checkAt(key, shape, found);
      if (filled !== found) target[key] = filled;
    }
    return target;
  };
}
function asObject2(value) {
  const found = value ?? {};
  return isJsonObject(found) ? found : expected("an object", value);
}

// src/manifest/artifact-shapes.ts
var texts = listOf(text);
var textOrEmpty = withDefault("", text);
var textOrNull2 = withDefault(null, text);
var anyObject = object();
var dependsOn = object({ macros: listOf(textOrEmpty), nodes: texts });
var columns = mapOf(
  object({
    name: text,
    description: textOrEmpty,
    meta: anyObject,
    data_type: textOrNull2,
    constraints: listOf(anyObject),
    quote: nullable,
    tags: texts
  })
);
var resource = { unique_id: text, name: text, package_name: text, path: text, original_file_path: text };
var graphMember = { ...resource, resource_type: text, fqn: required(texts), description: textOrEmpty };
var configured = { ...graphMember, tags: texts, config: anyObject, unrendered_config: anyObject };
function nodeMaterializedAs(materialized) {
  return object({
    ...configured,
    config: object({
      enabled: withDefault(true, boolean),
      materialized: withDefault(materialized, text),
      tags: (value) => typeof value === "string" ? [value] : texts(value),
      meta: anyObject
    }),
    database: textOrNull2,
    schema: text,
    alias: text,
    relation_name: textOrNull2,
    checksum: object({ name: withDefault("none", text), checksum: textOrEmpty }),
    meta: anyObject,
    group: textOrNull2,
    columns,
    patch_path: textOrNull2,
    raw_code: textOrEmpty,
    language: withDefault("sql", text),
    refs: listOf(anyObject),
    sources: listOf(texts),
    depends_on: dependsOn,
    constraints: optional2(listOf(anyObject)),
    test_metadata: optional2(object({ name: text, namespace: textOrNull2, kwargs: anyObject }))
  });
}
var view = nodeMaterializedAs("view");
var nodeByType = new Map(
  ["seed", "snapshot", "test"].map((type) => [type, nodeMaterializedAs(type)])
);
var node = (value) => (nodeByType.get(isJsonObject(value) && value.resource_type) ?? view)(value);
var source = object({
  ...configured,
  source_name: text,
  source_description: textOrEmpty,
  loader: textOrEmpty,
  database: textOrNull2,
  schema: text,
  identifier: text,
  relation_name: textOrNull2,
  quoting: anyObject,
  loaded_at_field: textOrNull2,
  loaded_at_query: textOrNull2,
  freshness: withDefault(null, object({ warn_after: nullable, error_after: nullable, filter: textOrNull2 })),
  external: withDefault(null, anyObject),
  columns,
  meta: anyObject
});
var exposure = object({
  ...configured,
  type: text,
  owner: anyObject,
  label: textOrNull2,
  maturity: textOrNull2,
  url: textOrNull2,
  depends_on: dependsOn
});
var fixture = { rows: nullable, format: withDefault("dict", text), fixture: textOrNull2 };
var unitTest = object({
  ...graphMember,
  model: text,
  given: listOf(object({ ...fixture, input: text })),
  expect: object(fixture),
  overrides: withDefault(null, anyObject),
  config: anyObject,
  checksum: textOrNull2,
  schema: textOrNull2,
  versions: nullable,
  version: nullable,
  depends_on: dependsOn
});
var semanticEntries = mapOf(object({ ...resource, resource_type: text, fqn: texts, depends_on: dependsOn }));
var manifestShape = object({
  nodes: required(mapOf(node)),
  sources: mapOf(source),
  macros: mapOf(object({ ...resource, macro_sql: text, depends_on: object({ macros: texts }) })),
  docs: mapOf(anyObject),
  exposures: mapOf(exposure),
  unit_tests: mapOf(unitTest),
  selectors: mapOf(anyObject),
  disabled: mapOf(listOf(anyObject)),
  groups: mapOf(anyObject),
  metrics: semanticEntries,
  saved_queries: semanticEntries,
  semantic_models: semanticEntries,
  parent_map: anyObject,
  child_map: anyObject,
  group_map: anyObject,
  slim_ci: optional2(
    object({
      format: number,
      deployed_by: optional2(text),
      deploy_id: optional2(text),
      commit: optional2(text),
      pending: optional2(texts),
      var_hashes: optional2(mapOf(mapOf(text))),
      project_vars: optional2(mapOf(anyObject)),
      seed_hashes: optional2(mapOf(text))
    })
  )
});
var result = { unique_id: text, status: text };
var sourceFreshnessShape = object({
  results: required(listOf(object({ ...result, max_loaded_at: optional2(text) }))),
  elapsed_time: withDefault(0, number)
});
var runResultsShape = object({
  metadata: object({ invocation_id: optional2(text) }),
  args: object({ which: optional2(text) }),
  results: required(listOf(object(result)))
});

// src/manifest/read.ts
var replaceHint = "Replace it with a complete copy, as dbt or slim-ci wrote it.";
function parseManifest(text2, where) {
  const manifest = parseArtifact(text2, where, "manifest.json", manifestSchemaUrl);
  const format = isJsonObject(manifest.slim_ci) ? manifest.slim_ci.format : void 0;
  if (typeof format === "number" && format > stateFormat) {
    throw new SetupError(
      `${where} was written by a newer slim-ci: its state format is ${format}, and this version reads up to ${stateFormat}.`,
      { hint: "Upgrade slim-ci." }
    );
  }
  return conform(manifest, manifestShape, where);
}
function parseSourceFreshness(text2, where) {
  return conform(parseArtifact(text2, where, "sources.json", sourcesSchemaUrl), sourceFreshnessShape, where);
}
function parseRunResults(text2, where) {
  const artifact = parseArtifact(text2, where, "run_results.json", runResultsSchemaUrl);
  const { metadata, args, results } = conform(artifact, runResultsShape, where);
  return {
    invocationId: metadata.invocation_id ?? void 0,
    which: args.which ?? void 0,
    results: results.map(({ unique_id, status, message, failures, adapter_response, execution_time }) => ({
      id: unique_id,
      status,
      message: typeof message === "string" ? message : void 0,
      failures: amount(failures),
      rows: amount(isJsonObject(adapter_response) ? adapter_response.rows_affected : void 0),
      seconds: amount(execution_time)
    }))
  };
}
function amount(value) {
  return typeof value === "number" && value >= 0 ? value : void 0;
}
function parseArtifact(text2, where, fileName, schemaUrl) {
  const artifact = parseJson(text2, where);
  const metadata = isJsonObject(artifact) ? artifact.metadata : void 0;
  const found = isJsonObject(metadata) ? metadata.dbt_schema_version : void 0;
  if (!isJsonObject(artifact) || typeof found !== "string") {
    throw new SetupError(`${where} is not a dbt ${fileName}: it has no metadata.dbt_schema_version.`, {
      hint: replaceHint
    });
  }
  if (found !== schemaUrl) {
    throw new SetupError(`${where} has the schema version ${found.slice(0, 100)}, but slim-ci reads ${schemaUrl}.`, {
      hint: `Use a ${fileName} from dbt 1.8 or later. If it is from a newer dbt, upgrade slim-ci.`
    });
  }
  return artifact;
}
function parseJson(text2, where) {
  try {
    return JSON.parse(text2.startsWith("\uFEFF") ? text2.slice(1) : text2);
  } catch {
    const fault = text2.trim() === "" ? "is empty" : "is not valid JSON: it is damaged or cut short";
    throw new SetupError(`${where} ${fault}.`, { hint: replaceHint });
  }
}
function conform(artifact, shape, where) {
  try {
    return shape(artifact);
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    throw new SetupError(`${where} is malformed: ${error.path.join(" > ")} ${error.message}.`, { hint: replaceHint });
  }
}

// src/manifest/secrets.ts
var couldBeAWord = /^(.{0,7}|[A-Za-z_]{0,15})$/s;
var freeText = /^(description|meta|block_contents|url|(raw|compiled)_code|(pre|post)[-_]hook|sql_header|where|filter|(incremental_)?predicates|error)$/;
function jsonWithoutSecrets(artifact, secrets = []) {
  const text2 = JSON.stringify(artifact);
  const isIn = (json, secret) => json.includes(JSON.stringify(secret).slice(1, -1));
  const found = [...secrets].filter((secret) => isIn(text2, secret));
  if (found.length === 0) return text2;
  const needed = JSON.stringify("nodes" in artifact ? namesAndCode(artifact) : []);
  const longestFirst = found.filter((secret) => !isIn(needed, secret)).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return text2;
  const unmistakable = longestFirst.filter((secret) => !couldBeAWord.test(secret));
  function hide(value, key, isFreeText) {
    if (typeof value === "string") {
      return (isFreeText ? longestFirst : unmistakable).reduce((rest, secret) => rest.replaceAll(secret, "***"), value);
    }
    if (typeof value === "number") return isFreeText && longestFirst.includes(String(value)) ? "***" : value;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => hide(item, "", isFreeText));
    const holdsFreeText = (field) => isFreeText || key !== "columns" && freeText.test(field);
    return Object.fromEntries(
      Object.entries(value).map(([field, item]) => [field, hide(item, field, holdsFreeText(field))])
    );
  }
  return JSON.stringify(hide(JSON.parse(text2), "", false));
}
function namesAndCode({ metadata, nodes, sources, macros }) {
  return [
    // `dbt` and `postgres` are common passwords, and as common in hooks. Every manifest says them.
    [metadata.dbt_schema_version, metadata.adapter_type],
    ...Object.values(nodes).map((node2) => [node2.unique_id, node2.relation_name]),
    // A generic test's code is written for it, with its config already rendered.
    ...Object.values(nodes).map((node2) => "test_metadata" in node2 ? null : node2.raw_code),
    ...Object.values(sources).map((source4) => [source4.unique_id, source4.relation_name]),
    ...Object.values(macros).map((macro) => macro.macro_sql)
  ];
}

// src/state/folder.ts
import { hash as hash2, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join as join4, resolve as resolve3 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
function openFolder(location, { cwd, signal }) {
  const folder = resolve3(cwd, location);
  async function explained(verb, name, work) {
    try {
      signal.throwIfAborted();
      return await work();
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof KnownError) throw cause;
      throw new SetupError(`Could not ${verb} ${join4(location, name)}: ${causeOf(cause)}.`, {
        hint: `Check that --state names a folder that this user may ${verb}.`,
        cause
      });
    }
  }
  return {
    location,
    writable: true,
    download: (name) => explained("read", name, async () => {
      const bytes = await read(join4(folder, name));
      return bytes && { bytes: await unzipped(bytes, join4(location, name)), version: versionOf3(bytes) };
    }),
    put: (name, text2, expected2) => explained("write", name, () => replace(folder, name, text2, expected2, signal)),
    overwrite: (name, text2) => explained("write", name, () => overwrite(join4(folder, name), text2))
  };
}
async function replace(folder, name, text2, expected2, signal) {
  const path = join4(folder, name);
  const draftPrefix = `.${name}.draft-`;
  const isUnchanged = async () => {
    const bytes = await read(path);
    return (bytes && versionOf3(bytes)) === expected2;
  };
  await mkdir(folder, { recursive: true });
  for (let round = 1; await isUnchanged(); round++) {
    const draft = draftPrefix + randomUUID();
    try {
      await writeFile(join4(folder, draft), text2, { flush: true });
      const rivals = (await readdir(folder)).filter((entry) => entry.startsWith(draftPrefix) && entry !== draft);
      await Promise.all(rivals.map((rival) => rm(join4(folder, rival), { force: true })));
      if (!await isUnchanged()) return false;
      if (await rename(join4(folder, draft), path).then(() => true, unlessMissing)) return true;
    } finally {
      await rm(join4(folder, draft), { force: true });
    }
    await sleep(Math.random() * 20 * round, void 0, { signal });
  }
  return false;
}
async function overwrite(path, text2) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.draft`, text2, { flush: true });
  await rename(`${path}.draft`, path);
}
async function read(path) {
  const stats = await stat(path).catch(unlessMissing);
  if (!stats) return void 0;
  checkSize(stats.size, path);
  return readFile(path);
}
function unlessMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
function versionOf3(bytes) {
  return hash2("sha256", bytes);
}

// src/state/https.ts
import { unescape as percentDecode } from "node:querystring";
var datePrefix = "modified ";
var Refusal = class extends Error {
  status;
  constructor(status) {
    super(`the server answered ${status}`);
    this.status = status;
  }
};
function openHttps(url, options) {
  const location = url.origin + url.pathname.replace(/\/+$/, "");
  requireTls(url);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  const headers = url.username || url.password ? { authorization: `Basic ${login}` } : void 0;
  async function fetchObject(where, held, attempt2) {
    async function send(method, conditions = {}) {
      const response2 = await fetch(where + url.search, {
        method,
        headers: { ...headers, ...conditions },
        signal: attempt2.signal
      });
      requireTls(new URL(response2.url));
      return response2;
    }
    const known = held?.version ?? "";
    const isDate = known.startsWith(datePrefix);
    if (isDate) {
      const head = await send("HEAD");
      if (head.ok && versionOf4(head) === known) return held;
    }
    const response = await send(
      "GET",
      known && !isDate ? { "if-none-match": known, "cache-control": "max-age=0" } : {}
    );
    if (held && response.status === 304) return held;
    if (response.status === 404) return void 0;
    if (response.status !== 200 || !response.body) throw new Refusal(response.status);
    checkSize(Number(response.headers.get("content-length")), where);
    const bytes = await download(response.body, where, attempt2.heardFromServer);
    return { bytes: await unzipped(bytes, where), version: versionOf4(response) };
  }
  async function refuseToWrite() {
    throw new SetupError(`The state at ${location} is read-only.`, {
      hint: "To publish, give --state an s3:// location or a folder."
    });
  }
  return {
    location,
    writable: false,
    async download(name, held) {
      const where = `${location}/${name}`;
      try {
        return await withRetries(
          {
            doing: `Reading ${where}`,
            run: (attempt2) => fetchObject(where, held, attempt2),
            isTransient: (error) => error instanceof Refusal && isTransientStatus(error.status)
          },
          options
        );
      } catch (cause) {
        options.signal.throwIfAborted();
        if (cause instanceof KnownError) throw cause;
        throw new SetupError(`Could not read ${where}: ${causeOf(cause)}.`, { hint: hintFor(cause), cause });
      }
    },
    put: refuseToWrite,
    overwrite: refuseToWrite
  };
}
function versionOf4({ headers }) {
  const modified = headers.get("last-modified") ?? "";
  const isSettled = Date.parse(modified) < Date.parse(headers.get("date") ?? "");
  return headers.get("etag") ?? (isSettled ? datePrefix + modified : "");
}
function requireTls({ protocol, hostname, origin }) {
  if (protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return;
  throw new SetupError(`The state would come from ${origin}, which is not encrypted.`, {
    hint: "Use an https:// URL. Plain http:// is only for this machine."
  });
}
function hintFor(error) {
  if (error instanceof Refusal && (error.status === 401 || error.status === 403)) {
    return "Check the credentials in the URL. Some servers also answer this way for a file that does not exist.";
  }
  return "Check the URL, and that this machine can reach it.";
}

// src/state/index.ts
var manifestName = "manifest.json";
var sourcesName = "sources.json";
var statesKept = 10;
var forms = "Give s3://bucket/prefix, a folder, or an https:// URL.";
async function openStore(location, options) {
  const store = await storeAt(location, options);
  if (/(^|[/\\])manifest\.json$/.test(store.location)) {
    throw new SetupError(`--state names a file: ${store.location}.`, {
      hint: `Give the folder or prefix that holds ${manifestName}.`
    });
  }
  async function get(name) {
    const object2 = await store.download(name);
    return object2 && { text: toText(object2.bytes), version: object2.version };
  }
  return { ...store, get, log: options.log, secrets: options.secrets };
}
async function storeAt(location, options) {
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(location)?.[1]?.toLowerCase();
  if (scheme === void 0) return openFolder(location, options);
  if (scheme === "s3") {
    const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*?))?\/*$/i.exec(location) ?? [];
    if (!bucket) throw new SetupError("--state does not name an S3 bucket.", { hint: forms });
    const { openS3 } = await import("./state-s3.js");
    return openS3(bucket, prefix, options);
  }
  if (scheme !== "https" && scheme !== "http") {
    throw new SetupError(`--state does not support '${scheme}:' locations.`, {
      hint: `${forms} For another maker's S3-compatible service, use s3:// and set AWS_ENDPOINT_URL.`
    });
  }
  if (!URL.canParse(location)) throw new SetupError("--state is not a valid URL.", { hint: forms });
  return openHttps(new URL(location), options);
}
async function readState(store) {
  const reads = [store.get(manifestName), store.get(sourcesName)];
  await Promise.allSettled(reads);
  const [manifest, sources] = [await reads[0], await reads[1]];
  return {
    manifest: manifest && parseManifest(manifest.text, `${store.location}/${manifestName}`),
    sources: sources && parseSourceFreshness(sources.text, `${store.location}/${sourcesName}`),
    stored: { manifest, sources }
  };
}
async function writeState(store, next, previous) {
  const replaced = previous.manifest?.slim_ci?.sequence ?? 0;
  const slim_ci = { format: stateFormat, ...next.manifest.slim_ci, sequence: replaced + 1 };
  await replace2(store, manifestName, { ...next.manifest, slim_ci }, previous.stored.manifest?.version);
  try {
    if (next.sources) await replace2(store, sourcesName, next.sources, previous.stored.sources?.version);
  } finally {
    await keep(store, `history/${replaced % statesKept}`, previous);
  }
}
async function keep(store, folder, { stored: { manifest, sources } }) {
  if (!manifest) return;
  try {
    await store.overwrite(`${folder}/${manifestName}`, manifest.text);
    if (sources) await store.overwrite(`${folder}/${sourcesName}`, sources.text);
  } catch (error) {
    store.log?.(`The state that this one replaces was not kept. ${error.message}`);
  }
}
async function replace2(store, name, artifact, expected2) {
  const where = `${store.location}/${name}`;
  const text2 = jsonWithoutSecrets(artifact, store.secrets);
  checkSize(Buffer.byteLength(text2), where);
  if (await store.put(name, text2, expected2)) return;
  throw new SetupError(`${where} changed while this deploy ran, so it was not replaced.`, {
    hint: "Another deploy ran at the same time. Publish the latest commit again, and let only one deploy run at a time."
  });
}

// src/commands/workspace.ts
async function openWorkspace(run) {
  const { command, options, host, draft } = run;
  const project = openProject(projectOptions(run));
  draft.project = project.name;
  const profile = await loadProfile({
    project,
    profilesDir: options.profilesDir && resolve4(host.cwd, options.profilesDir),
    databaseUrl: options.databaseUrl,
    schema: options.schema,
    env: host.env,
    mask: (secret) => host.mask(secret)
  });
  const deploys = command === "publish" || command === "refresh";
  return { project, profile, targetName: options.target ?? (deploys ? options.prodTarget : profile.defaultTarget) };
}
async function installPackages({ host }, project) {
  if (project.listsPackages) await (await import("./commands-packages.js")).providePackages(project, host);
}
async function readProject({ project, targetName }) {
  return explainingOtherTargets(await loadProject(project), targetName);
}
function projectOptions({ command, options, host }) {
  for (const [name, value] of parseCliVars(options.vars).entries()) {
    if (String(name).startsWith("DBT_ENV_SECRET") && value) host.mask(String(value));
  }
  return {
    projectDir: resolve4(host.cwd, options.projectDir),
    vars: options.vars,
    env: host.env,
    invocation: {
      id: randomUUID2(),
      startedAt: /* @__PURE__ */ new Date(),
      which: command === "parse" ? "parse" : "build",
      fullRefresh: command === "build" && options.fullRefresh,
      empty: options.empty
    },
    log: (message) => host.progress({ kind: "log", message })
  };
}
function explainingOtherTargets(project, connected) {
  const resolveFor = (target) => {
    try {
      return project.resolve(target);
    } catch (error) {
      const isUnset = error instanceof KnownError && /environment variable .* not set/i.test(error.message);
      if (!isUnset || target.name === connected) throw error;
      throw new SetupError(`${error.message} The project reads it for the target '${target.name}'.`, {
        ...error.details,
        hint: `To see what changed, slim-ci also reads the project as '${target.name}' does. Set the variable here to its value there, or give env_var() a default.`
      });
    }
  };
  return { ...project, resolve: resolveFor };
}
async function requireStore({ command, options, host }) {
  if (options.state !== void 0) {
    return openStore(options.state, { ...host, log: (message) => host.progress({ kind: "log", message }) });
  }
  throw new SetupError(`${command} needs --state.`, {
    hint: "Give the place where production's manifest.json is kept, such as s3://bucket/prefix."
  });
}
function databaseOf2(state) {
  return Object.values(state?.nodes ?? {}).find(({ resource_type }) => resource_type === "model")?.database ?? void 0;
}

// src/commands/checkout.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
async function branchName(run, checkout) {
  const branch = run.options.branch ?? run.host.github?.branch ?? await git(run, checkout, "symbolic-ref", "--short", "HEAD");
  if (branch) return branch;
  throw new SetupError("There is no branch to name the schema after.", {
    hint: "Give --branch, or check out a git branch."
  });
}
async function repositoryName(run, checkout) {
  const remote = run.host.github?.repository ?? await git(run, checkout, "remote", "get-url", "origin");
  return /([^/:@]+\/[^/]+?)(\.git)?\/?$/.exec(remote ?? "")?.[1]?.toLowerCase() ?? "";
}
async function refuseOtherRefs({ command, host: { github } }) {
  if (!github) return;
  const branch = await github.defaultBranch();
  if (github.ref === `refs/heads/${branch}`) return;
  throw new SetupError(`${command} runs only on the default branch, ${branch}, and this run is on ${github.ref}.`, {
    hint: `Merge first, then run the workflow from ${branch}.`
  });
}
async function git({ host }, { project }, ...args) {
  return promisify(execFile)("git", args, { cwd: project.dir, env: host.env, timeout: 3e4 }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}

// src/engine/column-changes.ts
function compareColumns(table2, model) {
  const types = new Map(table2.map(({ name, type }) => [name, type]));
  const differing = model.flatMap(({ name, type: to }) => {
    const from = types.get(name);
    return from === void 0 || from === to ? [] : [{ name, from, to }];
  });
  const bothText = ({ from, to }) => textLength(from) > 0 && textLength(to) > 0;
  return {
    added: model.filter(({ name }) => !types.has(name)),
    removed: table2.filter(({ name }) => !model.some((column) => column.name === name)),
    retyped: differing.filter((column) => !bothText(column)),
    widened: differing.filter((column) => bothText(column) && textLength(column.to) > textLength(column.from))
  };
}
function schemaChangePolicy({ config }) {
  const policy = config.on_schema_change;
  return policy === "fail" || policy === "append_new_columns" || policy === "sync_all_columns" ? policy : "ignore";
}
function planColumns(node2, table2, model) {
  const { added, removed, retyped, widened } = compareColumns(table2, model);
  const policy = schemaChangePolicy(node2);
  const names = (columns2) => columns2.map(({ name }) => name);
  const alterations = widened.map(retype);
  if (policy === "ignore") return { alterations, filled: table2 };
  if (policy === "fail" && added.length + removed.length + retyped.length > 0) {
    const changed = names([...added, ...removed, ...retyped]).join(", ");
    throw new ProjectError(`on_schema_change is 'fail', and these columns differ from the table's: ${changed}.`, {
      hint: "Refresh the model, or set on_schema_change to append_new_columns or sync_all_columns."
    });
  }
  alterations.push(...added.map(({ name, type }) => `add column ${identifier(name)} ${type}`));
  if (policy === "sync_all_columns") {
    alterations.push(...removed.map(({ name }) => `drop column ${identifier(name)}`), ...retyped.map(retype));
  }
  return { alterations, filled: model };
}
function retype({ name, to }) {
  return `alter column ${identifier(name)} type ${to}`;
}
function textLength(type) {
  if (type === "text" || type === "character varying") return Number.POSITIVE_INFINITY;
  return Number(/^character varying\((\d+)\)$/.exec(type)?.[1] ?? 0);
}

// src/engine/strategies.ts
var builtIn = ["append", "merge", "delete+insert"];
var destination = "dbt_internal_dest";
var source2 = "dbt_internal_source";
function textList(value) {
  return [value ?? []].flat().map(String).filter(Boolean);
}
function uniqueKey(node2) {
  return textList(node2.config.unique_key);
}
function strategyOf(node2) {
  const strategy = node2.config.incremental_strategy ?? "default";
  if (strategy === "default") return uniqueKey(node2).length > 0 ? "delete+insert" : "append";
  return strategy === "microbatch" ? "merge" : strategy;
}
async function mergeBatch(session, node2, merge) {
  const own = await projectsOwn(session, node2, merge);
  if (own !== void 0) await session.runScript(own);
  else for (const sql of builtInStatements(node2, merge)) await session.runModel(sql);
}
async function projectsOwn(session, node2, { table: table2, batch, columns: columns2 }) {
  const parts = {
    target_relation: { relation: table2 },
    temp_relation: { relation: batch },
    unique_key: { plain: node2.config.unique_key ?? null },
    dest_columns: { columns: columns2 },
    incremental_predicates: { plain: node2.config.predicates ?? node2.config.incremental_predicates ?? null }
  };
  const call = (name, args) => session.job.compiler.callOverride(name, args, node2, session.scope(table2, { incremental: true }));
  const strategy = strategyOf(node2);
  for (const name of /* @__PURE__ */ new Set([node2.config.incremental_strategy ?? "default", strategy])) {
    const sql = await call(`get_incremental_${name.replace("+", "_")}_sql`, [{ dict: parts }]);
    if (sql !== void 0) return sql;
  }
  if (strategy === "append" || !builtIn.includes(strategy)) return void 0;
  return call(strategy === "merge" ? "get_merge_sql" : "get_delete_insert_merge_sql", Object.values(parts));
}
function builtInStatements(node2, merge) {
  const strategy = strategyOf(node2);
  const key = uniqueKey(node2);
  if (!builtIn.includes(strategy)) {
    throw new ProjectError(`Postgres has no incremental strategy '${strategy}'.`, {
      hint: `Use append, merge, delete+insert or microbatch, or define the macro get_incremental_${strategy}_sql.`
    });
  }
  if (node2.config.incremental_strategy === "microbatch" && key.length === 0) {
    throw new ProjectError("On Postgres, a microbatch model needs a unique_key.", { hint: "Add one to its config." });
  }
  const [table2, batch] = [qualified(merge.table), qualified(merge.batch)];
  const names = merge.columns.map(({ name }) => name);
  const columns2 = identifiers(names);
  const insert = `insert into ${table2} (${columns2}) select ${columns2} from ${batch}`;
  if (strategy === "append" || key.length === 0) return [insert];
  const predicates = textList(node2.config.predicates ?? node2.config.incremental_predicates);
  if (strategy === "delete+insert") {
    const inBatch = `(${key.join(", ")}) in (select ${key.join(", ")} from ${batch} as ${source2})`;
    return [`delete from ${table2} as ${destination} where ${[inBatch, ...predicates].join("\nand ")}`, insert];
  }
  const matches2 = [...predicates, ...key.map((part) => `${source2}.${part} = ${destination}.${part}`)];
  const assignments = updatedColumns(node2, names).map((column) => `${column} = ${source2}.${column}`);
  return [
    `merge into ${table2} as ${destination} using ${batch} as ${source2}
     on ${matches2.map((match) => `(${match})`).join(" and ")}
     when matched then update set ${assignments.join(", ")}
     when not matched then insert (${columns2}) values (${columns2})`
  ];
}
function updatedColumns({ config }, columns2) {
  const included = textList(config.merge_update_columns);
  const excluded = textList(config.merge_exclude_columns).map((name) => name.toLowerCase());
  if (included.length > 0 && excluded.length > 0) {
    throw new ProjectError("merge_update_columns and merge_exclude_columns are both set.", {
      hint: "Keep one of them."
    });
  }
  return included.length > 0 ? included : columns2.filter((name) => !excluded.includes(name.toLowerCase())).map(identifier);
}

// src/engine/contract.ts
function isContracted(node2) {
  return node2.contract?.enforced === true;
}
function columnSql({ name, quote }) {
  return quote ? identifier(name) : name;
}
function columnList(node2) {
  return Object.values(node2.columns).map(columnSql).join(", ");
}
function tableDefinition(node2, { withConstraints }) {
  const own = (constraints = []) => withConstraints ? constraints.filter(({ type }) => type !== "foreign_key") : [];
  return [
    ...Object.values(node2.columns).map(
      (column) => [columnSql(column), typeOf(node2, column), ...own(column.constraints).map(constraintSql)].join(" ")
    ),
    ...own(node2.constraints).filter(({ type }) => type !== "not_null").map((constraint) => constraintName(constraint) + constraintSql(constraint))
  ].filter(Boolean).join(",\n");
}
async function foreignKeysOf(session, node2, self) {
  const declared = [
    ...Object.values(node2.columns).flatMap(
      (column) => column.constraints.map((constraint) => ({ ...constraint, name: null, columns: [columnSql(column)] }))
    ),
    ...node2.constraints ?? []
  ];
  const keys = [];
  for (const constraint of declared.filter(({ type }) => type === "foreign_key")) {
    const { to, to_columns, expression, columns: columns2 } = constraint;
    const parent = /^\s*(ref|source)\s*\(/.test(String(to)) ? `{{ ${to} }}` : to;
    const written = to && textList(to_columns).length > 0 ? `${parent} (${textList(to_columns).join(", ")})` : expression;
    if (typeof written !== "string") continue;
    const references = await session.job.compiler.render(node2, written, {
      ...session.scope(self),
      filterInput: void 0
    });
    keys.push({ name: constraintName(constraint), columns: textList(columns2).join(", "), references });
  }
  return keys;
}
async function assertContract(session, node2, query) {
  const nulls = Object.values(node2.columns).map(
    (column) => `cast(null as ${typeOf(node2, column)}) as ${columnSql(column)}`
  );
  const promised = await typesOf(session, `select ${nulls.join(", ")}`);
  const returned = await typesOf(session, query);
  const problems = [.../* @__PURE__ */ new Set([...promised.keys(), ...returned.keys()])].flatMap((name) => {
    const [wanted, found] = [promised.get(name), returned.get(name)];
    if (wanted === found) return [];
    if (wanted === void 0) return `${name} is not in the contract`;
    return found === void 0 ? `${name} is missing` : `${name} is ${found}, not ${wanted}`;
  });
  if (problems.length === 0) return;
  throw new ProjectError(`The model breaks its contract: ${problems.join("; ")}.`, {
    hint: "Make the query return the declared columns with their data_type, or change the contract."
  });
}
async function typesOf(session, query) {
  const { columns: columns2 } = await session.runQuery(`select * from (${query}) described limit 0`);
  const types = await selectAll(
    session.connection,
    "select format_type(oid, null) as type from unnest($1::oid[]) with ordinality listed(oid, position) order by position",
    [`{${columns2.map(({ typeOid }) => typeOid).join(",")}}`]
  );
  return new Map(columns2.map(({ name }, position) => [name, types[position]?.type ?? ""]));
}
function typeOf(node2, { name, data_type }) {
  if (!data_type) throw new ProjectError(`The contract gives column ${name} no data_type.`, { hint: "Add one." });
  return node2.contract?.alias_types !== false && data_type.toLowerCase() === "string" ? "text" : data_type;
}
function constraintName({ name, type, expression }) {
  return name && (expression || !["check", "custom"].includes(type)) ? `constraint ${name} ` : "";
}
function constraintSql({ type, expression, columns: columns2 }) {
  if (type === "custom") return String(expression ?? "");
  if (type === "check") return expression ? `check (${expression})` : "";
  const listed2 = textList(columns2).join(", ");
  return [type.replace("_", " "), expression, listed2 && `(${listed2})`].filter(Boolean).join(" ");
}

// src/engine/microbatch.ts
var significant = { year: 4, month: 7, day: 10, hour: 13 };
function isMicrobatch({ config }) {
  return config.materialized === "incremental" && config.incremental_strategy === "microbatch";
}
function batchesOf(node2, now, isFirstBuild) {
  const { batch_size, begin: begin2, lookback = 1 } = node2.config;
  const size = String(batch_size);
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(String(begin2)) ?? [];
  const first = /* @__PURE__ */ new Date(`${day}T${time}Z`);
  if (!(size in significant) || Number.isNaN(first.getTime())) {
    throw new ProjectError("A microbatch model needs a batch_size and a begin date.", {
      hint: "Set batch_size to hour, day, month or year, and begin to a date such as 2024-01-01."
    });
  }
  const batches = [];
  let start = isFirstBuild ? shifted(first, size, 0) : shifted(now, size, -Number(lookback));
  do {
    const end = shifted(start, size, 1);
    batches.push({ start, end, id: start.toISOString().slice(0, significant[size]).replaceAll("-", "") });
    start = end;
  } while (start <= now);
  return batches;
}
function shifted(time, size, count) {
  const parts = [time.getUTCFullYear(), time.getUTCMonth(), time.getUTCDate(), time.getUTCHours()];
  const position = Object.keys(significant).indexOf(size);
  const [year = 0, month = 0, day = 1, hour = 0] = parts.slice(0, position).concat((parts[position] ?? 0) + count);
  return new Date(Date.UTC(year, month, day, hour));
}

// src/engine/query.ts
var rowsWorthAnalyzing = 1e4;
async function prepareQuery(session, node2, self, mode) {
  const sql = await session.job.compiler.compile(node2, session.scope(self, { ...mode, limit: session.job.inputLimit }));
  if (typeof node2.config.sql_header === "string") await session.runScript(node2.config.sql_header);
  return sql;
}
async function analyzeIfLarge(session, table2, rows) {
  if (rows >= rowsWorthAnalyzing) await session.connection.script([`analyze ${qualified(table2)}`]);
}

// src/engine/supported.ts
var materializations = {
  model: ["view", "table", "incremental", "materialized_view"],
  seed: ["seed"],
  snapshot: ["snapshot"],
  test: ["test", "table", "view"]
};
var unusedMacros = {
  model: /^(get_create_(table|view)_as_sql|get_create_index_sql|create_indexes|apply_grants|get_(grant|revoke)_sql|persist_docs|alter_(relation|column)_comment|run_hooks)$/,
  incremental: /^(process_schema_changes|check_for_schema_changes|sync_column_schemas|get_merge_update_columns|get_insert_into_sql)$/,
  materialized_view: /^(get_create_materialized_view_as_sql|refresh_materialized_view)$/,
  seed: /^(create_csv_table|reset_csv_table|load_csv_rows|get_csv_sql)$/,
  snapshot: /^(snapshot_(check|timestamp)_strategy|snapshot_(hash_arguments|staging_table|merge_sql)|build_snapshot_table|post_snapshot)$/,
  unit_test: /^(get_unit_test_sql|get_fixture_sql|get_expected_sql|format_row)$/
};
var replacements = /* @__PURE__ */ new WeakMap();
function supportedNode(manifest, id) {
  const node2 = manifest.nodes[id] ?? manifest.unit_tests[id];
  const materialized = node2.resource_type === "unit_test" ? "unit" : node2.config.materialized;
  const replaced = replacementOf(manifest, node2.resource_type, materialized);
  if (replaced) {
    throw unsupported(
      `${replaced.name} (${replaced.original_file_path}) replaces part of dbt's own materialization, which`
    );
  }
  if (node2.resource_type === "unit_test") return node2;
  if (node2.language === "python") throw unsupported("This is a Python model, which");
  if (!materializations[node2.resource_type]?.includes(materialized)) {
    throw unsupported(`'${materialized}' is a custom materialization, which`);
  }
  if (isPlaced(node2) && Buffer.byteLength(node2.alias) > maxNameBytes) {
    throw new ProjectError(`The name '${node2.alias}' is longer than Postgres's limit of ${maxNameBytes} bytes.`, {
      hint: "Give the node a shorter alias."
    });
  }
  return node2;
}
function unsupported(subject) {
  return new ProjectError(`${subject} slim-ci's own engine does not support.`, {
    hint: "Use --engine dbt, which runs it through your own dbt."
  });
}
function replacementOf(manifest, resourceType, materialized) {
  const known = replacements.get(manifest) ?? /* @__PURE__ */ new Map();
  replacements.set(manifest, known);
  const key = `${resourceType} ${materialized}`;
  if (!known.has(key)) {
    const own = [`materialization_${materialized}_default`, `materialization_${materialized}_postgres`];
    const isUnused = (name) => [resourceType, materialized].some((kind) => unusedMacros[kind]?.test(name.replace(/^(default|postgres)__/, "")));
    const isBuiltIn = materialized === "unit" || materializations[resourceType]?.includes(materialized);
    const candidates = isBuiltIn ? Object.values(manifest.macros) : [];
    known.set(
      key,
      candidates.find(
        ({ name, package_name }) => package_name === manifest.metadata.project_name && (own.includes(name) || isUnused(name))
      )
    );
  }
  return known.get(key);
}

// src/engine/snapshot.ts
var source3 = { schema: "pg_temp", name: "slim_ci_source" };
function snapshotColumns({ config }) {
  const name = (standard) => String(config.snapshot_meta_column_names?.[standard] ?? standard);
  return {
    id: name("dbt_scd_id"),
    updatedAt: name("dbt_updated_at"),
    validFrom: name("dbt_valid_from"),
    validTo: name("dbt_valid_to"),
    isDeleted: name("dbt_is_deleted")
  };
}
function isCurrentVersion(node2) {
  const { validTo } = snapshotColumns(node2);
  return `(${validTo} is null or ${validTo} = ${node2.config.dbt_valid_to_current ?? "null"})`;
}
async function firstSnapshot(session, node2, self, query) {
  const settings = await settingsOf2(session, node2, self);
  const added = newVersion(settings).map(([column, value]) => `${value} as ${column}`);
  return `select *, ${added.join(", ")} from (
${query}
) snapshotted`;
}
async function updateSnapshot(session, node2, increment) {
  const { connection } = session;
  const settings = await settingsOf2(session, node2, increment.table);
  const { meta, key, now, updatedAt, hardDeletes } = settings;
  const query = await prepareQuery(session, node2, increment.table, increment.mode);
  const { rowCount } = await session.runModel(`create temporary table ${source3.name} as (
${query}
)`);
  await analyzeIfLarge(session, source3, rowCount);
  const [stored, selected] = [await columnsOf(connection, increment.table), await columnsOf(connection, source3)];
  const version = newVersion(settings);
  requireColumns(
    stored,
    version.map(([column]) => column)
  );
  const changed = await changedRow(session, node2, settings, stored);
  const { added, widened } = compareColumns(stored, selected);
  const table2 = qualified(
    await alterColumns(session, increment, [
      ...widened.map(retype),
      ...added.map(({ name, type }) => `add column ${identifier(name)} ${type}`)
    ])
  );
  const keyed = key.map((part, index) => `${part} as slim_ci_key_${index}`).join(", ");
  const sameKey2 = key.map((_, index) => `old.slim_ci_key_${index} = new.slim_ci_key_${index}`).join(" and ");
  const keepsDeleted = hardDeletes === "new_record";
  const replaced = keepsDeleted ? `(${changed} or old.${meta.isDeleted} = 'True')` : changed;
  const isGone = `not exists (select from new where ${sameKey2})${keepsDeleted ? ` and old.${meta.isDeleted} is distinct from 'True'` : ""}`;
  const names = selected.map(({ name }) => name);
  const columnsFrom = (side) => names.map((name) => `${side}.${identifier(name)}`).join(", ");
  const insert = `insert into ${table2} (${identifiers(names)}, ${version.map(([column]) => column).join(", ")})`;
  const deletion = [versionId([`old.${meta.id}`, now]), now, now, `old.${meta.validTo}`, "'True'"];
  const { rowCount: opened } = await session.runModel(`
    with old as (select *, ${keyed} from ${table2} where ${isCurrentVersion(node2)}),
    new as (select *, ${keyed}, ${version.map(([, value], index) => `${value} as slim_ci_meta_${index}`).join(", ")},
              ${updatedAt} as slim_ci_updated_at from ${qualified(source3)}),
    ending as (
      select old.${meta.id} as slim_ci_id, new.slim_ci_updated_at as slim_ci_end from old join new on ${sameKey2} where ${replaced}
      ${hardDeletes === "ignore" ? "" : `union all select old.${meta.id}, ${now} from old where ${isGone}`}),
    ended as (update ${table2} set ${meta.validTo} = slim_ci_end from ending where ${meta.id} = slim_ci_id and ${isCurrentVersion(node2)})
    ${keepsDeleted ? `, deleted as (${insert} select ${columnsFrom("old")}, ${deletion.join(", ")} from old where ${isGone})` : ""}
    ${insert} select ${columnsFrom("new")}, ${version.map((_, index) => `new.slim_ci_meta_${index}`).join(", ")}
    from new left join old on ${sameKey2} where old.slim_ci_key_0 is null or ${replaced}`);
  await connection.script([`drop table ${qualified(source3)}`]);
  return opened;
}
async function settingsOf2(session, node2, self) {
  const { strategy, updated_at, dbt_valid_to_current, hard_deletes, invalidate_hard_deletes } = node2.config;
  if (strategy !== "check" && strategy !== "timestamp")
    throw unsupported(`'${strategy}' is a custom snapshot strategy, which`);
  const now = await session.job.compiler.callOverride("snapshot_get_time", [], node2, session.scope(self)) ?? "now()::timestamp";
  return {
    meta: snapshotColumns(node2),
    key: uniqueKey(node2),
    now,
    updatedAt: String(updated_at ?? now),
    open: String(dbt_valid_to_current ?? "null"),
    hardDeletes: String(hard_deletes ?? (invalidate_hard_deletes ? "invalidate" : "ignore"))
  };
}
function newVersion({ meta, key, updatedAt, open, hardDeletes }) {
  const columns2 = [
    [meta.id, versionId([...key, updatedAt])],
    [meta.updatedAt, updatedAt],
    [meta.validFrom, updatedAt],
    // Gives the column the type of `updated_at`.
    [meta.validTo, `case when false then ${updatedAt} else ${open} end`]
  ];
  return hardDeletes === "new_record" ? [...columns2, [meta.isDeleted, "'False'::text"]] : columns2;
}
function versionId(parts) {
  return `md5(array_to_string(array[${parts.map((part) => `(${part})::varchar`).join(", ")}], '|', ''))`;
}
async function changedRow(session, node2, { meta }, stored) {
  if (node2.config.strategy === "timestamp") return `old.${meta.validFrom} < new.slim_ci_updated_at`;
  const checked = node2.config.check_cols === "all" ? ["*"] : textList(node2.config.check_cols);
  const { columns: columns2 } = await session.runQuery(`select ${checked.join(", ")} from ${qualified(source3)} limit 0`);
  if (columns2.some(({ name }) => !stored.some((column) => column.name === name))) return "true";
  return `(${columns2.map(({ name }) => `old.${identifier(name)} is distinct from new.${identifier(name)}`).join(" or ")})`;
}
function requireColumns(stored, wanted) {
  const missing = wanted.filter(
    (column) => !stored.some(({ name }) => name === foldCase(column) || identifier(name) === column)
  );
  if (missing.length === 0) return;
  throw new ProjectError(`The snapshot's table lacks ${missing.join(", ")}.`, {
    hint: "Its history cannot be rebuilt. Add or rename those columns by hand first, or keep the earlier config."
  });
}

// src/engine/incremental.ts
var batchTable = { schema: "pg_temp", name: "slim_ci_batch" };
function isIncremental(node2) {
  return node2.resource_type === "model" && node2.config.materialized === "incremental";
}
function accumulates(node2) {
  return isIncremental(node2) || node2.resource_type === "snapshot";
}
function shouldRefresh(node2, requested) {
  return node2.resource_type !== "snapshot" && (node2.config.full_refresh ?? requested);
}
function runIncrement(session, node2, increment) {
  if (node2.resource_type === "snapshot") return updateSnapshot(session, node2, increment);
  const now = (increment.mode?.invocation ?? session.job.invocation).startedAt;
  return runBatches(session, node2, increment, isMicrobatch(node2) ? batchesOf(node2, now, false) : [void 0]);
}
async function runBatches(session, node2, { mode, ...increment }, batches) {
  const { connection } = session;
  let { table: table2 } = increment;
  let filled;
  let rows = 0;
  for (const batch of batches) {
    const query = await prepareQuery(session, node2, table2, { ...mode, incremental: true, batch });
    rows += await loadBatch(session, node2, query, filled === void 0);
    if (!filled) {
      const plan = planColumns(node2, await columnsOf(connection, table2), await columnsOf(connection, batchTable));
      table2 = await alterColumns(session, increment, plan.alterations);
      filled = plan.filled;
    }
    await mergeBatch(session, node2, { table: table2, batch: batchTable, columns: filled });
  }
  if (filled) await connection.script([`drop table ${qualified(batchTable)}`]);
  return rows;
}
async function alterColumns({ connection }, { table: table2, beforeAltering }, alterations) {
  if (alterations.length === 0) return table2;
  const altered = await beforeAltering?.() ?? table2;
  await connection.query(`alter table ${qualified(altered)} ${alterations.join(", ")}`);
  return altered;
}
async function loadBatch(session, node2, query, isFirst) {
  const create = `create temporary table ${batchTable.name}`;
  if (isFirst && !isContracted(node2)) return (await session.runModel(`${create} as (
${query}
)`)).rowCount;
  if (isFirst) {
    await assertContract(session, node2, `
${query}
`);
    await session.runModel(`${create} (${tableDefinition(node2, { withConstraints: false })})`);
  } else {
    await session.connection.script([`truncate ${qualified(batchTable)}`]);
  }
  const columns2 = isContracted(node2) ? columnList(node2) : "*";
  return (await session.runModel(`insert into ${qualified(batchTable)} select ${columns2} from (
${query}
) model`)).rowCount;
}

// src/postgres/marks.ts
var markFormat = 1;
var markStart = '{"slim_ci":';
function markSchema(schema, mark) {
  return `comment on schema ${identifier(schema)} is ${literal(JSON.stringify({ slim_ci: markFormat, ...mark }))}`;
}
async function markedSchemas(connection, kind, only) {
  const commented = await selectAll(
    connection,
    `select n.nspname as schema, d.description as comment
     from pg_namespace n join pg_description d on d.objoid = n.oid and d.classoid = 'pg_namespace'::regclass
     where starts_with(d.description, $1) and ($2::name is null or n.nspname = $2::name) order by 1`,
    [markStart, only ?? null]
  );
  return commented.flatMap(({ schema, comment }) => {
    const mark = parseMark(comment);
    return mark?.kind === kind ? [{ schema, mark }] : [];
  });
}
function parseMark(comment) {
  try {
    return JSON.parse(comment);
  } catch {
    return void 0;
  }
}

// src/engine/keys.ts
function countKeys(connection, node2, table2) {
  const key = uniqueKey(node2).join(", ");
  const rows = `${qualified(table2)} where ${node2.resource_type === "snapshot" ? isCurrentVersion(node2) : "true"}`;
  if (key === "")
    return selectOne(connection, `select count(*) as rows, count(*) as "distinct", 0 as "withNull" from ${rows}`);
  return selectOne(
    connection,
    `select coalesce(sum(copies), 0) as rows, count(*) as "distinct", coalesce(sum(copies) filter (where has_null), 0) as "withNull"
     from (select count(*) as copies, num_nulls(${key}) > 0 as has_null from ${rows} group by ${key}) keys`
  );
}
function sameKey(left, right) {
  const parts = (node2) => tokenize(uniqueKey(node2).join(",")).map((token2) => nameOf(token2) ?? token2.text).join(" ").split(" , ").sort().join();
  return parts(left) === parts(right);
}
function keyColumns(node2) {
  const tokens = tokenize(uniqueKey(node2).join(",")).filter(({ text: text2 }) => text2 !== ",");
  const names = tokens.flatMap((token2) => nameOf(token2) ?? []);
  return names.length > 0 && names.length === tokens.length ? names : void 0;
}
function declarationsOf({ config }) {
  const declared = config.meta?.slim_ci;
  return declared && typeof declared === "object" && !Array.isArray(declared) ? declared : {};
}
async function keyMayRepeat(node2, deployed, repeatsInProduction) {
  if (node2.resource_type !== "model" || strategyOf(node2) !== "delete+insert") return false;
  if (declarationsOf(node2).key_repeats === true) return true;
  return deployed !== void 0 && sameKey(deployed, node2) && repeatsInProduction();
}

// src/postgres/transaction.ts
function begin(connection, mode = "read committed") {
  return connection.script([`begin isolation level ${mode}`, ...applySettings(connection, "transaction")]);
}
async function inTransaction(connection, work, mode) {
  await begin(connection, mode);
  return settle(connection, work, ["commit"], ["rollback"]);
}
async function inTransactions(connection, work) {
  for (; ; ) {
    const result2 = await inTransaction(connection, work);
    if (result2 !== "more") return result2;
  }
}
async function withSavepoint(connection, work) {
  await connection.script(["savepoint slim_ci"]);
  return settle(connection, work, ["release slim_ci"], undoSavepoint);
}
async function experimentally(connection, work) {
  await connection.script(["savepoint slim_ci"]);
  return settle(connection, work, undoSavepoint, undoSavepoint);
}
async function outsideTransaction(connection, work) {
  await connection.script(applySettings(connection, "session"));
  return settle(connection, work, forgetSettings, forgetSettings);
}
function resetSession(connection) {
  return connection.script([...forgetSettings, "discard temp", ...applySettings(connection, "transaction")]);
}
var undoSavepoint = ["rollback to slim_ci", "release slim_ci"];
var forgetSettings = ["reset all", "reset role"];
function applySettings({ settings = {} }, scope) {
  return Object.entries(settings).map(
    ([name, value]) => `select pg_catalog.set_config(${literal(name)}, ${literal(value)}, ${scope === "transaction"})`
  );
}
async function settle(connection, work, onSuccess, onFailure) {
  let result2;
  try {
    result2 = await work();
  } catch (error) {
    await connection.script(onFailure).catch(() => {
    });
    throw error;
  }
  await connection.script(onSuccess);
  return result2;
}

// src/engine/fit.ts
var wholeDigits = { smallint: 5, integer: 10, bigint: 19 };
function waives(node2, kind) {
  return kind !== "build-error" && textList(declarationsOf(node2).waive).includes(kind);
}
function queryColumns(session, node2, self) {
  return experimentally(session.connection, async () => {
    const shape = isContracted(node2) ? `(${tableDefinition(node2, { withConstraints: false })})` : `as (
${await prepareQuery(session, node2, self)}
) with no data`;
    await session.runQuery(`create temporary table slim_ci_shape ${shape}`);
    return columnsOf(session.connection, { schema: "pg_temp", name: "slim_ci_shape" });
  });
}
async function goingByValues(session, node2, { table: table2, model, built }) {
  const doubtful = compareColumns(table2, model).retyped.filter(
    ({ from, to }) => to === "numeric" && from.startsWith("numeric(")
  );
  if (doubtful.length === 0 || ["fail", "sync_all_columns"].includes(schemaChangePolicy(node2))) return model;
  const rounds = doubtful.map(
    ({ name, from }) => `bool_or(${identifier(name)} <> round(${identifier(name)}, ${digitsOf(from)?.fraction}))`
  );
  const { rows } = await experimentally(session.connection, async () => {
    const values = built ? qualified(built) : `(
${await prepareQuery(session, node2, relationOf(node2))}
)`;
    return session.runQuery(`select ${rounds.join(", ")} from ${values} model`);
  });
  const fitting = new Map(
    doubtful.flatMap(({ name, from }, at) => rows[0]?.[at] === "t" ? [] : [[name, from]])
  );
  return model.map(({ name, type }) => ({ name, type: fitting.get(name) ?? type }));
}
function misfits(node2, deployed, table2, model) {
  const { added, removed, retyped } = compareColumns(table2, model);
  const lossy = retyped.filter(({ from, to }) => !holds(from, to)).map(storedAsBefore);
  if (node2.resource_type === "snapshot") return lossy;
  const rekeyed = deployed?.config.materialized === "incremental" && [deployed, node2].every((each) => uniqueKey(each).length > 0) && !sameKey(deployed, node2) ? [
    `The key changes from (${uniqueKey(deployed).join(", ")}) to (${uniqueKey(node2).join(", ")}), so rows that were written under the old one will no longer be replaced.`
  ] : [];
  switch (schemaChangePolicy(node2)) {
    case "ignore":
      return [
        ...added.map(({ name }) => `The new column \`${name}\` will silently never appear.`),
        ...removed.map(({ name }) => `The column \`${name}\` is gone from the model, so the run will fail.`),
        ...lossy,
        ...rekeyed
      ];
    case "fail": {
      const names = [...added, ...removed, ...retyped].map(({ name }) => name).join(", ");
      return [
        ...names ? [`The run will fail, since on_schema_change is 'fail' and these columns change: ${names}.`] : [],
        ...rekeyed
      ];
    }
    case "append_new_columns":
      return [...lossy, ...rekeyed];
    case "sync_all_columns":
      return [
        ...retyped.filter(({ from, to }) => !holds(to, from) && to !== "text").map(
          ({ name, from, to }) => `The column \`${name}\` goes from ${from} to ${to}, so its history will be rounded or fail to convert.`
        ),
        ...rekeyed
      ];
  }
}
function isColumnFailure(error, table2, model) {
  const { added, removed, retyped } = compareColumns(table2, model);
  const columnErrors = /^(42703|42804|42846|42883|22003|22P02|23502)$/;
  return added.length + removed.length + retyped.length > 0 && error instanceof DatabaseError && columnErrors.test(error.code);
}
function failsOnOldColumns({ safeMessage }) {
  return `The run will fail on the table's present columns: ${safeMessage}.`;
}
function whyNotRefreshable(node2) {
  if (node2.resource_type === "snapshot")
    return "A snapshot is never rebuilt. Alter its table by hand, or cast the column back in the query.";
  return node2.config.full_refresh === false ? "The model sets full_refresh: false. Alter its table by hand, or remove that config." : void 0;
}
function storedAsBefore({ name, from, to }) {
  const rounds = digitsOf(from) !== void 0 && /^(numeric|real|double)/.test(to);
  const effect = rounds ? "so decimals will be rounded" : `and will stay so although the model now gives ${to}`;
  return `The column \`${name}\` is ${from} in production, ${effect}.`;
}
function holds(column, value) {
  if (column === "numeric") return digitsOf(value) !== void 0;
  if (column === "double precision") return ["real", "smallint", "integer"].includes(value);
  if (column.startsWith("timestamp")) return value === "date" || value.replace(/\(\d\)/, "") === column;
  const [room, needed] = [digitsOf(column), digitsOf(value)];
  if (!room || !needed) return false;
  const wholeFits = column in wholeDigits && !(value in wholeDigits) ? room.whole > needed.whole : room.whole >= needed.whole;
  return wholeFits && room.fraction >= needed.fraction;
}
function digitsOf(type) {
  const whole = wholeDigits[type];
  if (whole !== void 0) return { whole, fraction: 0 };
  const [, precision, scale] = /^numeric\((\d+),(-?\d+)\)$/.exec(type) ?? [];
  return precision === void 0 ? void 0 : { whole: Number(precision) - Number(scale), fraction: Number(scale) };
}

// src/checks/evidence/version.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var temporary = (name) => ({ schema: "pg_temp", name: `slim_ci_${name}` });
var number2 = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
async function runOn({ session, node: node2, hooks }, table2, mode = {}) {
  const hookMode = { ...mode, incremental: node2.resource_type === "model" };
  await hooks.runAll(session, node2, "pre-hook", table2, hookMode);
  const rows = await runIncrement(session, node2, { table: table2, mode });
  await hooks.runAll(session, node2, "post-hook", table2, hookMode);
  return rows;
}
function anotherRun({ job: { invocation } }, laterMs = 1) {
  return {
    invocation: { ...invocation, id: randomUUID3(), startedAt: new Date(invocation.startedAt.getTime() + laterMs) }
  };
}

// src/checks/evidence/duplicates.ts
function repeats({ rows, distinct }) {
  return distinct < rows;
}
function repeatedKey(node2, count) {
  const cause = count.withNull > 1 ? `${number2(count.withNull)} rows have a NULL in the key.` : "The query returns some keys more than once, often because a join matches several rows.";
  const byDesign = node2.resource_type === "model" && strategyOf(node2) === "delete+insert" ? " If the key stands for a group of rows, declare meta: {slim_ci: {key_repeats: true}}." : "";
  return {
    node: node2.unique_id,
    kind: "duplicates",
    message: `${node2.resource_type === "model" ? "The first build has" : "The snapshot's current versions are"} ${counted(node2, count)}. ${cause}`,
    hint: `Make the query return one row for each key, or add the missing columns to unique_key.${byDesign}`
  };
}
function repeatedByRun(node2, run, before2, after) {
  const [cause, hint] = likelyCause(node2, before2, after);
  const message = `${run} takes the table from ${number2(before2.rows)} to ${counted(node2, after)}. ${cause}`;
  return { node: node2.unique_id, kind: "duplicates", message, hint };
}
function counted(node2, count) {
  const rows = `${number2(count.rows)} rows`;
  return repeats(count) ? `${rows} but ${number2(count.distinct)} distinct values of (${uniqueKey(node2).join(", ")})` : rows;
}
function likelyCause(node2, before2, after) {
  if (uniqueKey(node2).length === 0) {
    return [
      "With no unique_key, each run appends all that it selects, including rows that are already loaded.",
      "Set unique_key, or make the is_incremental() filter select only rows that the table does not have yet."
    ];
  }
  if (strategyOf(node2) === "append") {
    return ["The append strategy ignores unique_key.", "Set incremental_strategy to merge or delete+insert."];
  }
  if (after.withNull > Math.max(1, before2.withNull)) {
    return [
      "A key with a NULL in it never matches, so such rows are inserted again on every run.",
      "Filter those rows out, or coalesce the key's columns to a value that is never NULL."
    ];
  }
  if (node2.config.incremental_predicates || node2.config.predicates) {
    return [
      "incremental_predicates hides some of the table's rows from the match, so they are inserted again.",
      "Make the predicates cover at least the rows that the is_incremental() filter selects."
    ];
  }
  return [
    "The incremental branch returns other keys than the first build, or the same key more than once.",
    "Make both branches return one row for each key, and compute the key in the same way."
  ];
}

// src/engine/data-test.ts
async function failingRows(session, test) {
  const sql = await session.job.compiler.compile(test, session.scope(relationOf(test)));
  const { limit = null } = test.config;
  return limit === null ? sql : `${sql}
limit ${limit}`;
}
async function runDataTest(session, test, { stored, hint } = {}) {
  const { compiler, outcomes } = session.job;
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0", severity = "error" } = test.config;
  const { rows } = await experimentally(session.connection, async () => {
    const sql = stored ? `select * from ${qualified(stored)}` : await failingRows(session, test);
    const parts = [sql, fail_calc, warn_if, error_if, null].map((plain) => ({ plain }));
    const own = await compiler.callOverride("get_test_sql", parts, test, session.scope(relationOf(test)));
    return session.runQuery(
      own ?? `select ${fail_calc}, ${fail_calc} ${warn_if}, ${fail_calc} ${error_if} from (
${sql}
) dbt_internal_test`
    );
  });
  const [failures, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1 || failures === null) {
    throw new ProjectError("The test's fail_calc did not give one number.", {
      hint: "It has to be an aggregate that is never NULL, such as count(*) or coalesce(sum(n), 0)."
    });
  }
  const count = fail_calc === "count(*)" ? Number(failures) : void 0;
  const message = (condition) => count === void 0 ? `The test's result meets its condition (${fail_calc} ${condition}).` : `The test found ${count.toLocaleString("en")} failing ${count === 1 ? "row" : "rows"}.`;
  if (shouldFail === "t" && String(severity).toLowerCase() === "error") {
    outcomes.find({ node: test.unique_id, kind: "test-failed", message: message(error_if), hint });
    return { status: "fail", rows: count };
  }
  if (shouldWarn !== "t") return { status: "pass", rows: count };
  outcomes.note({ kind: "warning", node: test.unique_id, message: message(warn_if) });
  return { status: "warn", rows: count };
}

// src/postgres/comparable.ts
var withEquality = /^(smallint|integer|bigint|numeric|real|double precision|boolean|text|character|date|time|interval|uuid|bytea|jsonb|inet)\b/;
function comparable({ name, type }, table2) {
  const column = table2 === void 0 ? identifier(name) : `${table2}.${identifier(name)}`;
  if (type === "json") return `${column}::jsonb`;
  return withEquality.test(type) ? column : `${column}::text`;
}

// src/checks/evidence/rows.ts
var numbers = /^(smallint|integer|bigint|numeric(\(.*\))?|real|double precision)$/;
var nearZero = 1e-9;
async function sharedColumns(connection, tables) {
  const lists = [];
  for (const table2 of tables) lists.push(await columnsOf(connection, table2));
  return (lists[0] ?? []).flatMap(({ name }) => {
    const types = lists.flatMap((list2) => list2.find((column) => column.name === name)?.type ?? []);
    return types.length === lists.length ? [share(name, types)] : [];
  });
}
function without(columns2, names) {
  const left = new Set(names);
  return columns2.filter(({ name }) => !left.has(name));
}
function isClose(left, right, tolerance) {
  const near = `abs(${left} - ${right}) <= ${tolerance} * least(abs(${left}), abs(${right})) + ${nearZero}`;
  return `(${left} is not distinct from ${right} or coalesce(${near}, false))`;
}
function tallyRows(connection, tables, columns2, measures) {
  const sides = Object.keys(tables);
  const floats = columns2.flatMap(
    ({ tolerance }, index) => tolerance === void 0 ? [] : [{ column: `c${index}`, tolerance }]
  );
  const all = sides.map(
    (side, index) => `select ${[`${index} as side`, ...columns2.map((column, at) => `${column.sql("t")} as c${at}`)].join(", ")} from ${qualified(tables[side])} t`
  );
  const perSide = sides.flatMap((side, index) => [
    `count(*) filter (where side = ${index}) as ${side}`,
    ...floats.map(({ column }) => `sum(${column}) filter (where side = ${index}) as ${side}_${column}`)
  ]);
  const groups = columns2.map(
    ({ tolerance }, at) => tolerance === void 0 ? `c${at}` : `case when abs(c${at}) < 1e-6 then '0' else to_char(c${at} / pi(), '9.9EEEE') end`
  );
  const wanted = measures({
    count: (side) => side,
    lacking(side, other) {
      const close = floats.map(
        ({ column, tolerance }) => isClose(`${side}_${column}`, `${other}_${column}`, tolerance)
      );
      const surplus = `greatest(${side} - ${other}, 0)`;
      return close.length === 0 ? surplus : `case when ${side} = ${other} and not (${close.join(" and ")}) then ${side} else ${surplus} end`;
    }
  });
  return selectOne(
    connection,
    `select ${Object.entries(wanted).map(([name, sql]) => `coalesce(sum(${sql}), 0) as ${identifier(name)}`).join(", ")}
     from (select ${perSide.join(", ")} from (${all.join(" union all ")}) every_row group by (${groups.join(", ")})) distinct_rows`
  );
}
function share(name, types) {
  const [type = ""] = types;
  const isNumber = types.every((each) => numbers.test(each));
  const isFloat = isNumber && types.some((each) => each === "real" || each === "double precision");
  const common = isFloat ? "float8" : isNumber ? "numeric" : "text";
  const isUniform = !isFloat && types.every((each) => each === type);
  return {
    name,
    isNumber,
    tolerance: isFloat ? types.includes("real") ? 1e-4 : 1e-10 : void 0,
    sql: (alias) => isUniform ? comparable({ name, type }, alias) : `${alias}.${identifier(name)}::${common}`
  };
}

// src/checks/evidence/volatile.ts
var dayMs = 864e5;
var clocks = /^(now|transaction_timestamp|current_timestamp|localtimestamp|current_date)$/;
var Volatility = class {
  #version;
  #inherited;
  #baseline;
  #perRun;
  /** `inherited` names the columns that were volatile in the node's parents, which stay as built while it runs. */
  constructor(version, inherited = /* @__PURE__ */ new Set()) {
    this.#version = version;
    this.#inherited = inherited;
  }
  /** What has been found so far, without looking. */
  async known() {
    return await this.#perRun?.catch(() => void 0) ?? this.#inherited;
  }
  /** What differs between two runs within one transaction: random values, the wall clock, the run's id. */
  perRun() {
    this.#perRun ??= this.#differing(0).then(({ names }) => /* @__PURE__ */ new Set([...this.#inherited, ...names]));
    return this.#perRun;
  }
  /** Also what depends on when the run was. `now()` is constant in a transaction, so the query's clock is moved. */
  async overTime() {
    const tomorrow = await this.#differing(dayMs + 1);
    const { names } = tomorrow.sameRows ? tomorrow : await this.#differing(1);
    return /* @__PURE__ */ new Set([...this.#inherited, ...names]);
  }
  async #differing(laterMs) {
    this.#baseline ??= this.#fingerprint({}, 0);
    const before2 = await this.#baseline;
    const after = await this.#fingerprint(anotherRun(this.#version.session, Math.max(1, laterMs)), laterMs);
    const names = [...before2.columns].flatMap(([name, value]) => {
      const other = after.columns.get(name);
      const isSame = value === other || typeof value === "number" && !(Math.abs(value - Number(other)) > 1e-9 * value);
      return isSame ? [] : [name];
    });
    return { names, sameRows: before2.rows === after.rows };
  }
  #fingerprint(mode, laterMs) {
    const { session, node: node2, table: table2 } = this.#version;
    const probe = temporary("probe");
    return experimentally(session.connection, async () => {
      const query = withLaterClock(await prepareQuery(session, node2, table2, mode), laterMs);
      await session.runModel(`create temporary table ${probe.name} as (
${query}
)`);
      const columns2 = await columnsOf(session.connection, probe);
      const isFloat = (type) => type === "real" || type === "double precision";
      const sums = columns2.map(
        ({ name, type }) => isFloat(type) ? `sum(abs(${identifier(name)})::float8)` : `sum(hashtext(${identifier(name)}::text))`
      );
      const { rows } = await session.connection.query(
        `select ${["count(*)", ...sums].join(", ")} from ${qualified(probe)}`
      );
      const [count, ...values] = rows[0] ?? [];
      return {
        rows: count ?? "",
        columns: new Map(
          columns2.map(({ name, type }, at) => [name, isFloat(type) ? Number(values[at]) : values[at] ?? ""])
        )
      };
    });
  }
};
async function stampColumns({ session, table: table2 }, columns2, { production, base }) {
  const stamps = [];
  for (const column of columns2) {
    const value = `${column.sql("t")}::text`;
    const anyRow = (relation, condition) => `exists (select from ${qualified(relation)} t where ${value} ${condition} stamp)`;
    const { rows } = await session.connection.query(
      `select case when ${anyRow(table2, "is distinct from")} or ${anyRow(base, "is distinct from")} then false
                   when stamp ~ '^([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9a-f]{8}-[0-9a-f]{4}-)' then true
                   else not ${anyRow(production, "=")} end
       from (select ${value} as stamp from ${qualified(table2)} t limit 1) first_row`
    );
    if (rows[0]?.[0] === "t") stamps.push(column.name);
  }
  return stamps;
}
function withLaterClock(sql, laterMs) {
  if (laterMs === 0) return sql;
  return rewrite(sql, (first, index, tokens) => {
    const name = first.kind === "word" ? nameOf(first) ?? "" : "";
    if (!clocks.test(name) || tokens[index - 1]?.text === "." || nameOf(tokens[index - 1]) === "as") return void 0;
    const isCall = tokens[index + 1]?.text === "(";
    if (!isCall && !/^(current_|local)/.test(name)) return void 0;
    const last = isCall && tokens.slice(index, index + 4).find(({ text: text2 }) => text2 === ")") || first;
    const clock = sql.slice(first.start, last.start + last.text.length);
    const later = name === "current_date" ? String(Math.floor(laterMs / dayMs)) : `interval '${laterMs} milliseconds'`;
    return { first, last, text: `(select ${clock} + ${later} as ${identifier(name)})` };
  });
}

// src/checks/evidence/history.ts
async function judgeHistory(version, tables, volatility) {
  const { session, node: node2, table: fresh } = version;
  const { connection } = session;
  const { rehearsed, base } = tables;
  const compare2 = (columns3) => tallyRows(connection, { fresh, base, rehearsed }, columns3, ({ count, lacking }) => ({
    rows: count("fresh"),
    changed: `${lacking("fresh", "base")} + ${lacking("base", "fresh")}`,
    outdated: `least(${lacking("fresh", "base")}, ${lacking("fresh", "rehearsed")})`,
    lingering: `least(${lacking("base", "fresh")}, ${lacking("rehearsed", "fresh")})`,
    missing: lacking("fresh", "rehearsed")
  }));
  const shared = await sharedColumns(connection, [fresh, base, rehearsed]);
  let counts = await compare2(shared);
  if (counts.changed + counts.missing === 0) return [];
  const byClock = without(shared, await volatility.overTime());
  const columns2 = without(byClock, await stampColumns(version, byClock, tables));
  if (columns2.length < shared.length) counts = await compare2(columns2);
  const keyNames = keyColumns(node2) ?? [];
  const key = columns2.filter(({ name }) => keyNames.includes(name));
  const hasKey = key.length > 0 && key.length === keyNames.length;
  const about = { node: node2.unique_id, fails: false };
  if (counts.changed > 0) {
    const stale = Math.max(counts.outdated, counts.lingering);
    if (stale === 0) return [];
    if (hasKey && key.length < columns2.length && (await compare2(without(columns2, keyNames))).changed === 0) {
      const message3 = `The same rows get other values of (${keyNames.join(", ")}), so ${number2(stale)} rows in production will be loaded a second time under their new key.`;
      const hint3 = "Rename the key's column as well. The deploy then sees the change, and asks for a refresh.";
      return [{ node: node2.unique_id, kind: "duplicates", message: message3, hint: hint3 }];
    }
    const message2 = `${number2(stale)} of ${number2(Math.max(counts.rows, stale))} rows are older than what the next run rebuilds, and will keep the old logic.`;
    const hint2 = `If the sources still hold that history, run \`refresh --select ${node2.name}\` after the merge.`;
    return [{ ...about, kind: "needs-full-refresh", message: message2, hint: hint2 }];
  }
  let late = counts.missing;
  if (late > 0 && aggregates(version) && await hasShrunk(connection, fresh, rehearsed, without(columns2, keyNames))) {
    late = hasKey ? (await compare2(key)).missing : 0;
  }
  if (late === 0) return [];
  const message = `${number2(late)} of the ${number2(counts.rows)} rows of a fresh build will still be missing or out of date after the next run, and later runs will not load them.`;
  const hint = `They arrived or changed behind the incremental filter. Give it a lookback window, with a unique_key, and run \`refresh --select ${node2.name}\` once.`;
  return [{ ...about, kind: "misses-late-rows", message, hint }];
}
function aggregates({ session: { job }, node: node2 }) {
  const lineage = [node2.unique_id, ...job.plan.graph.ancestors([node2.unique_id])];
  return lineage.some(
    (id) => /\bgroup[\s_]+by\b|\bover\s*\(|\b(sum|count)\s*\(/i.test(job.manifest.nodes[id]?.raw_code ?? "")
  );
}
async function hasShrunk(connection, fresh, stored, columns2) {
  const totals = [
    "count(*)",
    ...columns2.filter(({ isNumber }) => isNumber).map((column) => `sum(abs(${column.sql("t")}::float8))`)
  ];
  const totalsOf = (table2) => `(select array[${totals.join(", ")}] from ${qualified(table2)} t)`;
  const { shrunk } = await selectOne(
    connection,
    `select bool_or(now < before * (1 - 1e-9)) as shrunk from unnest(${totalsOf(fresh)}, ${totalsOf(stored)}) totals(now, before)`
  );
  return shrunk === true;
}

// src/postgres/copy-table.ts
async function copyTable(connection, from, to) {
  const columns2 = await storedColumns(connection, from);
  await connection.script([
    // Readers go on; a row that someone wrote from now on would be lost with the original.
    `lock table ${qualified(from)} in exclusive mode`,
    `create table ${qualified(to)} (like ${qualified(from)} including all)`,
    // Fails rather than copy only the rows that a policy shows us.
    "set local row_security = off",
    `insert into ${qualified(to)} (${columns2}) overriding system value select ${columns2} from ${qualified(from)}`,
    "set local row_security to default",
    `analyze ${qualified(to)}`
  ]);
  if (from.schema !== to.schema) await keepIndexNames(connection, from, to);
}
async function storedColumns(connection, table2) {
  const stored = await selectAll(
    connection,
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`,
    [qualified(table2)]
  );
  return identifiers(stored.map(({ name }) => name));
}
async function keepIndexNames(connection, from, to) {
  const [originals, copies] = [await indexesOf(connection, from), await indexesOf(connection, to)];
  const rename2 = (name, next) => `alter index ${qualified({ schema: to.schema, name })} rename to ${identifier(next)}`;
  await connection.script([
    ...copies.map(({ name, oid }) => rename2(name, `slim_ci_index_${oid}`)),
    ...copies.map(({ name, oid }, position) => rename2(`slim_ci_index_${oid}`, originals[position]?.name ?? name))
  ]);
}
function indexesOf(connection, table2) {
  return selectAll(
    connection,
    `select relname as name, c.oid::text from pg_index i join pg_class c on c.oid = i.indexrelid
     where i.indrelid = $1::regclass order by c.oid`,
    [qualified(table2)]
  );
}

// src/checks/evidence/production-table.ts
var sliceOfLimit = 0.1;
async function findProductionTable(connection, name, maxRows) {
  const [facts] = await selectAll(
    connection,
    `select has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select') as readable,
       row_security_active(c.oid) as filtered, c.reltuples as estimate,
       pg_relation_size(c.oid) / current_setting('block_size')::int as pages,
       exists (select from pg_attrdef where adrelid = c.oid and pg_get_expr(adbin, adrelid) like '%nextval(%') as sequence
     from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where n.nspname = $1 and c.relname = $2 and c.relkind in ('r', 'p')`,
    [name.schema, name.name]
  );
  if (!facts) return void 0;
  const table2 = {
    ...name,
    columns: await columnsOf(connection, name),
    isReadable: facts.readable,
    drawsOnSequence: facts.sequence
  };
  if (!facts.readable) return { ...table2, partial: "this role cannot read production's table", slice: "" };
  const sliceRows = Math.ceil(maxRows * sliceOfLimit);
  if (await hasMoreRows(connection, name, facts, maxRows)) {
    const firstPage = Math.max(0, Math.floor(facts.pages * (1 - sliceRows / Math.max(facts.estimate, maxRows))));
    const slice = `where ctid >= '(${firstPage},0)' order by ctid desc limit ${sliceRows}`;
    return {
      ...table2,
      partial: `production's table has over ${number2(maxRows)} rows (--max-rows), so only a slice of up to ${number2(sliceRows)} was run on`,
      slice
    };
  }
  return {
    ...table2,
    partial: facts.filtered ? "row security hides some of production's rows from this role" : void 0,
    slice: ""
  };
}
async function copyProduction(connection, table2, to) {
  const columns2 = await storedColumns(connection, table2);
  const like = `like ${qualified(table2)} including all${table2.drawsOnSequence ? " excluding defaults" : ""}`;
  await connection.script([
    `create ${to.schema === "pg_temp" ? "temporary" : "unlogged"} table ${qualified(to)} (${like})`,
    `insert into ${qualified(to)} (${columns2}) overriding system value select ${columns2} from ${qualified(table2)} ${table2.slice}`,
    `analyze ${qualified(to)}`
  ]);
  await keepIndexNames(connection, table2, to);
  if (to.schema !== "pg_temp") return to;
  const { rows } = await connection.query("select nspname from pg_namespace where oid = pg_my_temp_schema()");
  return { schema: rows[0]?.[0] ?? to.schema, name: to.name };
}
async function hasMoreRows(connection, table2, { estimate }, limit) {
  if (estimate > 2 * limit) return true;
  const { rows } = await connection.query(`select from ${qualified(table2)} offset ${limit} limit 1`);
  return rows.length > 0;
}

// src/checks/evidence/rehearsal.ts
var refreshLabel = "full-refresh";
async function rehearse(version, rehearsal) {
  const { session, node: node2 } = version;
  const { production, columns: columns2, known } = rehearsal;
  const has = (kind) => known.some((found2) => found2.kind === kind);
  const stopsDeploy = rehearsal.isChanged && !waives(node2, "needs-full-refresh");
  const model = await goingByValues(session, node2, { table: production.columns, model: columns2, built: version.table });
  const problems = misfits(node2, rehearsal.deployed, production.columns, model);
  if (problems.length > 0 && stopsDeploy) return [await cannotTakeChange(node2, problems, rehearsal)];
  const found = problems.length === 0 ? [] : [
    {
      node: node2.unique_id,
      kind: "needs-full-refresh",
      fails: false,
      message: problems.join(" "),
      hint: whyNotRefreshable(node2) ?? `Run \`refresh --select ${node2.name}\`.`
    }
  ];
  if (!production.isReadable || has("incremental-error")) return found;
  try {
    await experimentally(session.connection, async () => {
      const copy = await copyProduction(session.connection, production, { schema: "pg_temp", name: production.name });
      await runOn(version, copy);
      const duplicates = has("duplicates") ? [] : await judgeKeys(version, copy, rehearsal);
      found.push(...duplicates);
      if (known.length + duplicates.length > 0) return;
      if (rehearsal.history && problems.length === 0) {
        const { base, volatility } = rehearsal.history;
        found.push(...await judgeHistory(version, { production, rehearsed: copy, base }, volatility));
      }
      found.push(...await judgeTests(version, copy, rehearsal.tests));
    });
  } catch (error) {
    if (stopsDeploy && isColumnFailure(error, production.columns, columns2)) {
      return [await cannotTakeChange(node2, [failsOnOldColumns(error)], rehearsal)];
    }
    found.push(
      session.job.outcomes.describe(
        node2.unique_id,
        error,
        "incremental-error",
        "The run on a copy of production's table fails: "
      )
    );
  }
  return found;
}
async function cannotTakeChange(node2, problems, { isRefreshApproved }) {
  const finding = {
    node: node2.unique_id,
    kind: "needs-full-refresh",
    message: `Production's table cannot take this change. ${problems.join(" ")}`
  };
  const obstacle = whyNotRefreshable(node2);
  if (obstacle === void 0 && await isRefreshApproved()) return approved(finding);
  return { ...finding, hint: obstacle ?? `The deploy would stop. ${howToApprove}` };
}
var howToApprove = `If the sources still hold the table's history, approve a refresh with the label \`${refreshLabel}\` (or \`--full-refresh\`).`;
function approved(finding) {
  const hint = "A refresh is approved, so the deploy will rebuild the table from nothing and keep its previous version aside.";
  return { ...finding, hint, fails: false, approved: true };
}
async function judgeKeys({ session: { connection }, node: node2 }, copy, rehearsal) {
  const after = await countKeys(connection, node2, copy);
  if (!repeats(after) || await rehearsal.keyMayRepeat()) return [];
  const before2 = await countInProduction({ connection, node: node2 }, rehearsal.production);
  if (!before2 || !repeats(before2))
    return [repeatedByRun(node2, "On a copy of production's table, the next run", before2 ?? after, after)];
  const message = `Production's table already has ${counted(node2, before2)}, and the next run will not put that right.`;
  const finding = { node: node2.unique_id, kind: "duplicates", message };
  const obstacle = whyNotRefreshable(node2);
  if (obstacle === void 0 && rehearsal.isChanged && await rehearsal.isRefreshApproved())
    return [approved(finding)];
  return [{ ...finding, hint: obstacle ? "Remove the repeated rows by hand." : howToApprove }];
}
function countInProduction({ connection, node: node2 }, table2) {
  return experimentally(connection, () => countKeys(connection, node2, table2)).catch((error) => {
    if (!isProjectFault(error)) throw error;
    return void 0;
  });
}
async function judgeTests({ session, node: node2 }, copy, tests) {
  const outcomes = session.job.outcomes.scratch();
  const onCopy = session.with({
    job: { ...session.job, outcomes },
    locate: (id) => id === node2.unique_id ? copy : session.locate(id)
  });
  for (const test of tests) {
    await runDataTest(onCopy, test).catch((error) => {
      if (!isProjectFault(error)) throw error;
    });
  }
  return outcomes.findings.map((finding) => ({
    ...finding,
    message: `It passes on a fresh build, but will fail in the deploy, on production's table with its history. ${finding.message}`,
    hint: `Limit the test to newer rows with a where config, or run \`refresh --select ${node2.name}\` first.`
  }));
}

// src/postgres/attributes.ts
var grantFields = `case acl.grantee when 0 then 'public' else quote_ident(pg_get_userbyid(acl.grantee)) end as grantee,
  acl.privilege_type as privilege, acl.is_grantable as grantable`;
var policyConditions = `concat(' using (' || pg_get_expr(p.polqual, p.polrelid) || ')',
  ' with check (' || pg_get_expr(p.polwithcheck, p.polrelid) || ')')`;
var list = (query) => `(select coalesce(json_agg(item), '[]') from (${query}) item)`;
var attributesSql = `
  select ${relationFields}, quote_ident(pg_get_userbyid(c.relowner)) as owner,
    pg_get_userbyid(c.relowner) = current_user as "ownedByUs",
    array(select attname from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns,
    coalesce(c.reloptions, '{}') as options,
    c.relrowsecurity as "rowSecurity", c.relforcerowsecurity as "forcedRowSecurity", c.relispopulated as populated,
    ${list(`select ${grantFields}, granted.column
            from (select null::name as column, c.relacl as entries
                  union all select attname, attacl from pg_attribute where attrelid = c.oid and not attisdropped) granted,
                 aclexplode(granted.entries) acl
            where acl.grantee <> c.relowner`)} as grants,
    ${list(`select p.polname as name, ${policyConditions} as conditions,
              concat('as ', case when p.polpermissive then 'permissive' else 'restrictive' end, ' for ',
                case p.polcmd when 'r' then 'select' when 'a' then 'insert' when 'w' then 'update'
                              when 'd' then 'delete' else 'all' end, ' to ',
                (select string_agg(case r when 0 then 'public' else quote_ident(pg_get_userbyid(r)) end, ', ')
                 from unnest(p.polroles) r)) as scope,
              array(select distinct refobjid::text from pg_depend
                    where classid = 'pg_policy'::regclass and objid = p.oid and refclassid = 'pg_class'::regclass) as reads
            from pg_policy p where p.polrelid = c.oid`)} as policies,
    ${list(`select a.attname as column, d.description as text
            from pg_description d left join pg_attribute a on a.attrelid = d.objoid and a.attnum = d.objsubid
            where d.objoid = c.oid and d.classoid = 'pg_class'::regclass`)} as comments,
    array(select pg_get_indexdef(indexrelid) from pg_index where indrelid = c.oid) as indexes,
    array(select conname from pg_constraint where conrelid = c.oid and contype = 'f') as "foreignKeys",
    ${list(`select oid::text, relname as name from pg_class where oid in (
              select indexrelid from pg_index where indrelid = c.oid
              union all select objid from pg_depend
              where refobjid = c.oid and refclassid = 'pg_class'::regclass and classid = refclassid and deptype in ('a', 'i'))
            and relkind in ('i', 'I', 'S')`)} as parts,
    array(select 'trigger ' || tgname from pg_trigger where tgrelid = c.oid and not tgisinternal
          union all select 'rule ' || rulename from pg_rewrite where ev_class = c.oid and rulename <> '_RETURN'
          union all select 'publication ' || pubname
                    from pg_publication_rel r join pg_publication p on p.oid = r.prpubid where r.prrelid = c.oid
          union all select 'parent table ' || inhparent::regclass from pg_inherits where inhrelid = c.oid
          union all select 'child table ' || inhrelid::regclass from pg_inherits where inhparent = c.oid) as attachments
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.oid = any($1::oid[])
  order by n.nspname, c.relname`;
async function readAttributes(connection, oids) {
  if (oids.length === 0) return /* @__PURE__ */ new Map();
  const found = await selectQualified(connection, attributesSql, oids);
  return new Map(found.map((attributes) => [attributes.oid, attributes]));
}
async function selectQualified(connection, sql, oids) {
  for (let attempt2 = 1; ; attempt2++) {
    try {
      return await experimentally(connection, async () => {
        await connection.script(["set local search_path = pg_catalog", "set local jit = off"]);
        return selectAll(connection, sql, [arrayOf(oids)]);
      });
    } catch (error) {
      if (!hasSqlState(error, sqlState.internalError) || attempt2 === 20) throw error;
    }
  }
}

// src/postgres/schemas.ts
var relationsPerTransaction = 200;
async function createMissingSchemas(connection, schemas) {
  const existing = await existingSchemas(connection, schemas);
  const missing = [...new Set(schemas)].filter((schema) => !existing.has(schema));
  await connection.script(missing.map((schema) => `create schema ${identifier(schema)}`));
}
async function closeSchemas(connection, schemas) {
  const grants = await selectAll(
    connection,
    `select nspname as schema, ${grantFields} from pg_namespace, aclexplode(nspacl) acl
     where nspname = any($1::name[]) and acl.grantee <> nspowner`,
    [arrayOf(schemas)]
  );
  await connection.script(
    grants.map(({ schema, grantee }) => `revoke all on schema ${identifier(schema)} from ${grantee}`)
  );
}
async function outsideDependents(connection, schemas) {
  if (schemas.length === 0) return [];
  const found = await selectAll(
    connection,
    `with inside as (select oid, nspname from pg_namespace where nspname = any($1::name[])),
     held as (
       select classid, objid from pg_depend where refclassid = 'pg_namespace'::regclass and refobjid in (select oid from inside)
       union select 'pg_type'::regclass, oid from pg_type where typnamespace in (select oid from inside))
     select distinct coalesce('view ' || r.ev_class::regclass, pg_describe_object(d.classid, d.objid, d.objsubid)) as description
     from held join pg_depend d on d.refclassid = held.classid and d.refobjid = held.objid and d.deptype = 'n'
     left join pg_rewrite r on d.classid = 'pg_rewrite'::regclass and r.oid = d.objid and r.rulename = '_RETURN'
     where (pg_identify_object_as_address(d.classid, d.objid, d.objsubid)).object_names[1] not in (select nspname from inside)
     order by 1`,
    [arrayOf(schemas)]
  );
  return found.map(({ description }) => description);
}
async function dropSchemasInPart(connection, schemas) {
  const batch = await selectAll(
    connection,
    `select ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
     where n.nspname = any($1::name[]) and c.relkind in ('r', 'p', 'v', 'm')
     order by c.oid desc limit ${relationsPerTransaction}`,
    [arrayOf(schemas)]
  );
  if (batch.length < relationsPerTransaction) {
    await dropSchemas(connection, schemas);
    return "gone";
  }
  await connection.script(batch.map((each) => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`));
  return "more";
}
async function dropSchemas(connection, schemas) {
  if (schemas.length > 0) await connection.script([`drop schema if exists ${identifiers(schemas)} cascade`]);
}

// src/checks/branch-schemas.ts
import { randomUUID as randomUUID4 } from "node:crypto";

// src/postgres/locks.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var patienceMs = 10 * 6e4;
var longestPauseMs = 3e3;
function lockKey(purpose) {
  return BigInt(`0x${shortHash(`slim-ci ${purpose}`, 15)}`).toString();
}
function advisoryLock(purpose) {
  return `locktype = 'advisory' and (classid::bigint << 32 | objid::bigint) = ${lockKey(purpose)}
    and database = (select oid from pg_database where datname = current_database())`;
}
var budgetMs = `least(250, extract(epoch from current_setting('deadlock_timeout')::interval) * 1000 / 4)`;
var spentMs = "extract(epoch from clock_timestamp() - statement_timestamp()) * 1000";
function lockExclusively(connection, relations2) {
  const waitAtMost = (ms) => `select set_config('lock_timeout', greatest(1, ${ms})::int::text, true)`;
  return connection.script([
    ...relations2.flatMap((relation) => [
      waitAtMost(`${budgetMs} - ${spentMs}`),
      // Changes nothing. `lock table` refuses a materialized view, and on a view it also locks all that the view reads.
      `alter table ${qualified(relation)} owner to ${relation.owner}`
    ]),
    waitAtMost(`${budgetMs} / 10`)
  ]);
}
async function retryWhileBusy(connection, work, onFirstWait) {
  const deadline = Date.now() + patienceMs;
  for (let attempt2 = 0; ; attempt2++) {
    try {
      const result2 = await withSavepoint(connection, work);
      await connection.script(["set local lock_timeout to default"]);
      return result2;
    } catch (error) {
      if (!hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock)) throw error;
      if (Date.now() > deadline) {
        throw new SetupError(
          `Other sessions kept the relations to replace in use for ${patienceMs / 6e4} minutes.`,
          {
            hint: "Nothing was changed. Look in pg_stat_activity for a long query or an idle transaction, and run again.",
            cause: error
          }
        );
      }
      if (attempt2 === 0) onFirstWait();
      await sleep2(Math.min(longestPauseMs, 50 * 2 ** attempt2) * (0.5 + Math.random() / 2));
    }
  }
}

// src/checks/branch-schemas.ts
function belongsTo({ mark }, { repository, project, branch }) {
  return mark.repository === repository && mark.project === project && mark.branch === branch;
}
var takeoverLock = (schema) => `takeover ${schema}`;
async function takeOver(connection, branch) {
  const lock = branchSchema(branch);
  await connection.script([
    // Taken first, so that the older check can tell why its query was cancelled.
    `select pg_advisory_xact_lock(${lockKey(takeoverLock(lock))})`,
    `select pg_cancel_backend(pid) from pg_locks where ${advisoryLock(lock)} and mode = 'ShareLock'
       and pid in (select pid from pg_stat_activity where usename = current_user)`,
    `select pg_advisory_xact_lock(${lockKey(lock)})`
  ]);
}
var BranchSchemas = class {
  #names;
  #evidence;
  #mark;
  #main;
  /** With no schemas, claiming only removes what earlier checks left. */
  constructor(branch, names, evidence) {
    this.#names = names;
    this.#evidence = evidence;
    this.#main = branchSchema(branch);
    this.#mark = { kind: "branch", ...branch, time: (/* @__PURE__ */ new Date()).toISOString(), run: randomUUID4() };
  }
  /** Makes the schemas anew, so that nothing an earlier run left can change the result. */
  async claim(connection) {
    await inTransactions(connection, async () => {
      await takeOver(connection, this.#mark);
      const marked = await markedSchemas(connection, "branch");
      const earlier = marked.filter((found) => belongsTo(found, this.#mark)).map(({ schema }) => schema);
      const [dependent] = await outsideDependents(connection, earlier);
      if (dependent) {
        throw new SetupError(`The branch's schemas cannot be emptied, because ${dependent} depends on them.`, {
          hint: "Drop it, or point it elsewhere: these schemas are made anew by every check."
        });
      }
      if (await dropSchemasInPart(connection, earlier) === "more") {
        await connection.script(earlier.map((name) => markSchema(name, { ...this.#mark, run: void 0 })));
        return "more";
      }
      const names = [...this.#names, ...this.#evidence];
      const [taken] = await existingSchemas(connection, names);
      if (taken !== void 0) {
        throw new SetupError(`The schema ${taken} exists, and slim-ci did not make it for this branch.`, {
          hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark."
        });
      }
      await connection.script(
        names.flatMap((name) => [`create schema ${identifier(name)}`, markSchema(name, this.#mark)])
      );
      return "claimed";
    }).catch((error) => {
      if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      throw new SetupError(`The branch's schema cannot be made: ${error.safeMessage}.`, {
        hint: "The role that runs checks needs CREATE on the database, and has to own the branch's earlier schemas."
      });
    });
  }
  /** Call first in each transaction. Keeps a newer check from emptying the schemas until that transaction ends. */
  async hold(connection) {
    const { rows } = await connection.query(
      `select pg_try_advisory_xact_lock_shared(${lockKey(this.#main)})
           and not exists (select from pg_locks where ${advisoryLock(takeoverLock(this.#main))}),
         obj_description(oid, 'pg_namespace')
       from pg_namespace where nspname = $1`,
      [this.#main]
    );
    const [locked, comment] = rows[0] ?? [];
    if (locked === "t" && comment?.includes(`"${this.#mark.run}"`)) return;
    throw new SetupError("A newer check or a cleanup of this branch took over its schema, so this check stopped.");
  }
  /** Tables stay for reviewers. A view over production would stop production's own dbt from altering that table. */
  release(connection) {
    return inTransaction(connection, async () => {
      await this.hold(connection);
      await dropSchemas(connection, this.#evidence);
      const views = await selectAll(
        connection,
        `select distinct ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
         join pg_rewrite r on r.ev_class = c.oid and r.rulename = '_RETURN'
         join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid and d.deptype = 'n'
         cross join lateral pg_identify_object(d.refclassid, d.refobjid, 0) read
         where n.nspname = any($1::name[])
           and read.schema <> all(select quote_ident(name) from unnest($1::name[] || '{pg_catalog}') name)`,
        [arrayOf(this.#names)]
      );
      await connection.script([
        ...views.map((view2) => `drop ${kindKeyword[view2.kind]} if exists ${qualified(view2)} cascade`),
        ...this.#names.map((name) => markSchema(name, { ...this.#mark, run: void 0 }))
      ]);
    });
  }
};

// src/checks/sweep.ts
var longestCheckMs = 6 * 3600 * 1e3;
function isDue(mark, sweep) {
  if (mark.repository !== sweep.repository || mark.project !== sweep.project) return false;
  if (sweep.branch !== void 0 && mark.branch !== sweep.branch) return false;
  if (sweep.olderThanSeconds === void 0) return true;
  const ageMs = Date.now() - Date.parse(mark.time);
  return ageMs >= sweep.olderThanSeconds * 1e3 && (mark.run === void 0 || ageMs > longestCheckMs);
}
async function sweepBranches(connection, sweep) {
  const dueSchemas = async (branch) => (await markedSchemas(connection, "branch")).filter((found) => belongsTo(found, branch) && isDue(found.mark, sweep));
  const dropped = [];
  const notes = [];
  const marks = (await markedSchemas(connection, "branch")).map(({ mark }) => mark).filter((mark) => isDue(mark, sweep));
  for (const branch of new Map(marks.map((mark) => [mark.branch, mark])).values()) {
    const keep2 = (reason) => {
      notes.push({ kind: "warning", message: `The schemas of branch '${branch.branch}' were kept: ${reason}.` });
      return [];
    };
    const gone = await inTransactions(connection, async () => {
      if ((await dueSchemas(branch)).length === 0) return [];
      await takeOver(connection, branch);
      const due = await dueSchemas(branch);
      const schemas = due.map(({ schema }) => schema);
      const [dependent] = await outsideDependents(connection, schemas);
      if (dependent) return keep2(`${dependent} depends on them`);
      if (await dropSchemasInPart(connection, schemas) === "gone") return schemas;
      await connection.script(due.map(({ schema, mark }) => markSchema(schema, { ...mark, run: void 0 })));
      return "more";
    }).catch((error) => {
      if (sweep.branch !== void 0 || !hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      return keep2(error.safeMessage);
    });
    dropped.push(...gone);
  }
  return { dropped, notes };
}

// src/deploy/agreement.ts
var nothing = { unpublished: [], rebuilt: {} };
function standingOf(state, last) {
  const id = state?.slim_ci?.deploy_id;
  if (last && last.id === id) return { state, unpublished: nothing };
  if (last && last.after === id && !last.published) {
    const warning2 = "The last deploy changed production but did not publish its state, so what it built counts as changed.";
    return { state: state && corrected(state, last), unpublished: last, warning: warning2 };
  }
  if (state?.slim_ci?.deployed_by !== "slim-ci" || state.slim_ci.engine === "dbt")
    return { state, unpublished: nothing };
  const all = { ...nothing, unpublished: [...Object.keys(state.nodes), ...Object.keys(state.unit_tests)] };
  const warning = "The state is not that of the last deploy to this database, as after restoring either one, so everything counts as changed.";
  return { state: corrected(state, all), unpublished: all, warning };
}
function corrected(state, { unpublished, rebuilt }) {
  const nodes = { ...state.nodes };
  for (const [id, { key, materialized }] of Object.entries(rebuilt)) {
    const node2 = nodes[id];
    if (node2) nodes[id] = { ...node2, config: { ...node2.config, materialized, unique_key: [...key] } };
  }
  return withPending({ ...state, nodes }, unpublished);
}
function withPending(state, ids) {
  const pending = [.../* @__PURE__ */ new Set([...state.slim_ci?.pending ?? [], ...ids])];
  return { ...state, slim_ci: { format: stateFormat, ...state.slim_ci, pending } };
}

// src/engine/clone.ts
function cloneable(job, state) {
  return selectedRelations(job).filter(isIncremental).flatMap((node2) => {
    const deployed = state.nodes[node2.unique_id];
    const isElsewhere = deployed && (deployed.database !== node2.database || !sameRelation(relationOf(deployed), relationOf(node2)));
    return isElsewhere && hasRelation(deployed) ? [{ node: node2, deployed }] : [];
  });
}

// src/deploy/refresh.ts
var Refreshes = class {
  #setting;
  #state;
  /** The names of the models that stopped the deploy. */
  #unapproved = [];
  constructor(setting, state) {
    this.#setting = setting;
    this.#state = state;
  }
  /** The command that would get a stopped deploy through, with all that this one was asked to refresh. */
  command(manifest) {
    if (this.#unapproved.length === 0) return void 0;
    const asked = [...this.#setting.asked].flatMap((id) => manifest.nodes[id] ?? []).map(selectorOf);
    return `slim-ci refresh --select ${[...asked, ...this.#unapproved].join(" ")}`;
  }
  /** Runs a changed node into its table if that can take the change, and otherwise rebuilds it or stops. */
  async run(session, node2, ways) {
    if (waives(node2, "needs-full-refresh")) return ways.keep();
    const final = relationOf(node2);
    const table2 = await columnsOf(session.connection, final);
    const model = await queryColumns(session, node2, final).catch(orUndefined);
    let problems = model ? misfits(node2, this.#state?.nodes[node2.unique_id], table2, await goingByValues(session, node2, { table: table2, model })) : [];
    if (problems.length === 0) {
      if (await this.#mendsDuplicates(session, node2)) return ways.rebuild();
      try {
        return await ways.keep();
      } catch (error) {
        if (!model || !isColumnFailure(error, table2, model)) throw error;
        problems = [failsOnOldColumns(error)];
      }
    }
    await this.requireApproval(session.job.manifest, node2, problems);
    return ways.rebuild();
  }
  /** For a node whose table cannot take its change. */
  async requireApproval(manifest, node2, problems) {
    const obstacle = whyNotRefreshable(node2);
    if (obstacle === void 0 && await this.#setting.isApproved()) return;
    if (obstacle === void 0) this.#unapproved.push(selectorOf(node2));
    const hint = obstacle ?? `If its sources still hold its history, run ${this.command(manifest)}`;
    throw new Fault("needs-full-refresh", `Production's table cannot take this change. ${problems.join(" ")}`, hint);
  }
  /** A check fails on a key that already repeats in production, until a refresh is approved. */
  async #mendsDuplicates({ connection }, node2) {
    if (uniqueKey(node2).length === 0 || whyNotRefreshable(node2) !== void 0) return false;
    const isApproved = await this.#setting.isApproved().catch((error) => {
      if (!(error instanceof SetupError)) throw error;
    });
    if (!isApproved) return false;
    const count = await experimentally(connection, () => countKeys(connection, node2, relationOf(node2))).catch(
      orUndefined
    );
    if (!count || count.distinct === count.rows) return false;
    return !await keyMayRepeat(node2, this.#state?.nodes[node2.unique_id], async () => true);
  }
};
function selectorOf({ name, version }) {
  return version === void 0 || version === null ? name : `${name}.v${version}`;
}
function orUndefined(error) {
  if (!isProjectFault(error)) throw error;
  return void 0;
}

// src/deploy/next-state.ts
function nextManifest(manifest, previous, {
  plan,
  built,
  extras
}) {
  const pending = undeployed(manifest, plan, built);
  const next = { ...manifest, nodes: { ...manifest.nodes }, unit_tests: { ...manifest.unit_tests } };
  for (const id of pending) {
    keepOldEntry(next.nodes, previous?.nodes, id);
    keepOldEntry(next.unit_tests, previous?.unit_tests, id);
  }
  return { ...next, slim_ci: { format: stateFormat, ...manifest.slim_ci, ...extras, pending } };
}
function nextSources(measured, previous, { manifest, plan, built }) {
  const unbuilt = Object.values(manifest.nodes).filter((node2) => isBuildable(node2) && !built.has(node2.unique_id));
  const heldBack = plan.graph.ancestors(unbuilt.map(({ unique_id }) => unique_id));
  return {
    ...measured,
    results: [
      ...measured.results.filter(({ unique_id }) => !heldBack.has(unique_id)),
      ...previous?.results.filter(({ unique_id }) => heldBack.has(unique_id)) ?? []
    ]
  };
}
function undeployed(manifest, { graph, changed }, built) {
  const hasTable = (id) => manifest.nodes[id] !== void 0 && isBuildable(manifest.nodes[id]);
  const isTest2 = (id) => manifest.nodes[id]?.resource_type === "test" || id in manifest.unit_tests;
  const outdated = [
    ...[...changed.keys()].filter((id) => hasTable(id) || isTest2(id)),
    ...[...graph.descendants(changed.keys())].filter(hasTable)
  ];
  return [...new Set(outdated)].filter((id) => !built.has(id)).sort();
}
function isBuildable(node2) {
  return hasRelation(node2) && (node2.resource_type === "seed" || node2.raw_code.trim() !== "");
}
function keepOldEntry(entries, previous, id) {
  const old = previous?.[id];
  if (old) entries[id] = old;
  else delete entries[id];
}

// src/deploy/ownership.ts
async function refuseToTakeOver(state, findForeignRelation) {
  if (state) {
    if (state.slim_ci?.deployed_by !== "slim-ci")
      throw notOurs("The published state did not come from a slim-ci deploy");
    return;
  }
  const existing = await findForeignRelation();
  if (existing) throw notOurs(`No state is published, but ${display(existing)} exists`);
}
function notOurs(evidence) {
  return new SetupError(`${evidence}, so something else deploys this project. Nothing was changed.`, {
    hint: "To keep deploying with your own dbt, run publish with --artifacts and dbt's target folder after each run. To let slim-ci take deploys over, stop the other job and run publish once with --adopt."
  });
}

// src/postgres/statements.ts
function splitStatements(script) {
  const statements = [];
  let first;
  let words = [];
  let parentheses = 0;
  let blocks = 0;
  const finish = (end) => {
    if (first) statements.push({ sql: script.slice(first.start, end).trimEnd(), words });
    first = void 0;
    words = [];
  };
  for (const token2 of tokenize(script)) {
    if (token2.text === ";" && parentheses <= 0 && blocks === 0) {
      finish(token2.start);
      continue;
    }
    first ??= token2;
    if (token2.text === "(") parentheses++;
    if (token2.text === ")") parentheses--;
    if (token2.kind !== "word") continue;
    const word2 = foldCase(token2.text);
    if (word2 === "atomic" ? words.at(-1) === "begin" : word2 === "case" && blocks > 0) blocks++;
    if (word2 === "end" && blocks > 0) blocks--;
    words.push(word2);
  }
  finish(script.length);
  return statements;
}
function beginsOrCommits({ words: [verb, object2] }) {
  return verb === "begin" || verb === "start" || verb === "end" || verb === "commit" && object2 !== "prepared";
}
function abandonsTransaction({ words }) {
  const [verb, object2] = words;
  return verb === "abort" || verb === "rollback" && !words.includes("to") || verb === "prepare" && object2 === "transaction";
}
function changesPrivileges({ words: [verb, object2] }) {
  return verb === "grant" || verb === "revoke" || verb === "alter" && object2 === "default";
}
function isQuery({ words }) {
  const [verb] = words;
  if (verb === "with") return !words.some((word2) => ["insert", "update", "delete", "merge"].includes(word2));
  return verb === "select" || verb === "values" || verb === "table" || verb === "show";
}
var irreversible = /\b(setval|dblink|dblink_exec|lo_export|pg_terminate_backend|pg_cancel_backend)"?\s*\(/i;
function irreversibleCall({ sql, words }) {
  if (words[0] === "copy" && (words.includes("to") || words.includes("program"))) return "copy to a file or a program";
  const code = tokenize(sql).filter(({ kind }) => kind !== "string");
  return irreversible.exec(code.map(({ text: text2 }) => text2).join(" "))?.[1];
}

// src/engine/session.ts
var nothing2 = { columns: [], rows: [], command: "", rowCount: 0 };
function templateDatabase(connection, run, current = (relation) => relation) {
  return {
    run,
    kindOf: async (relation) => (await findRelation(connection, current(relation)))?.kind,
    columnsOf: (relation) => columnsOf(connection, current(relation)),
    relationsIn: (schema) => relationsIn(connection, [schema]),
    schemaExists: async (schema) => (await existingSchemas(connection, [schema])).size > 0
  };
}
var Session = class _Session {
  job;
  connection;
  locate;
  #gate;
  #current;
  #ranScript = false;
  /** `current` says where a relation that a template names is, if it has been built elsewhere. */
  constructor(job, connection, locate, gate, current = (relation) => relation) {
    this.#current = current;
    this.job = job;
    this.connection = connection;
    this.locate = locate;
    this.#gate = gate ?? (({ sql }) => connection.query(sql));
  }
  /** The same connection and gate, seeing the project in another way. */
  with({ job, locate }) {
    return new _Session(job, this.connection, locate, this.#gate, this.#current);
  }
  scope(self, { incremental = false, fullRefresh = false, invocation, batch, limit } = {}) {
    return {
      self,
      incremental,
      fullRefresh,
      invocation,
      batch,
      locate: this.locate,
      selected: () => this.job.plan.nodes.map(({ id }) => id),
      filterInput: (batch || limit) && ((input, printed) => filtered(
        input,
        printed,
        [(batch && withinWindow(input, batch)) ?? [], limitCondition(input, limit) ?? []].flat()
      )),
      database: templateDatabase(this.connection, (sql) => this.runScript(sql), this.#current)
    };
  }
  runModel(sql) {
    return this.#gate({ sql: settleAliases(sql), words: splitStatements(sql)[0]?.words ?? [] }, "model");
  }
  /** Only for what reads no rows, or is rolled back. */
  runQuery(sql) {
    return this.#gate({ sql: settleAliases(sql), words: ["select"] }, "query");
  }
  /** Gives the last statement's result. */
  async runScript(script) {
    let result2 = nothing2;
    for (const statement of splitStatements(script)) result2 = await this.runStatement(statement);
    return result2;
  }
  /** The transaction is ours: a project's `commit` would let a half-built or unguarded change through. */
  async runStatement(statement) {
    if (beginsOrCommits(statement)) return nothing2;
    if (abandonsTransaction(statement)) {
      throw new ProjectError(`'${statement.words.slice(0, 2).join(" ")}' is not supported in a hook or a macro.`, {
        hint: "A node and its hooks run in one transaction. Raise an error to undo it."
      });
    }
    this.#ranScript = true;
    return this.#gate({ ...statement, sql: settleAliases(statement.sql) }, "script");
  }
  /** Call before the transaction ends, so that the next node on this connection starts clean. */
  async finish() {
    if (this.#ranScript) await resetSession(this.connection);
  }
};

// src/engine/freshness.ts
var secondsPer = { minute: 60, hour: 3600, day: 86400 };
async function measureFreshness(connection, { manifest, compiler }) {
  const started = performance.now();
  const results = [];
  const warnings = [];
  for (const source4 of Object.values(manifest.sources).filter(hasFreshnessRule)) {
    try {
      results.push(await experimentally(connection, () => measure(connection, compiler, source4)));
    } catch (error) {
      if (!isProjectFault(error)) throw error;
      const cause = error instanceof DatabaseError ? error.safeMessage : error.message;
      warnings.push({ node: source4.unique_id, message: `Its freshness could not be measured: ${cause}` });
    }
  }
  return { artifact: { ...noFreshness(), results, elapsed_time: (performance.now() - started) / 1e3 }, warnings };
}
function noFreshness() {
  const metadata = { dbt_schema_version: sourcesSchemaUrl, generated_at: (/* @__PURE__ */ new Date()).toISOString(), env: {} };
  return { metadata, results: [], elapsed_time: 0 };
}
function hasFreshnessRule({ freshness, loaded_at_field, loaded_at_query }) {
  const limited = [freshness?.warn_after, freshness?.error_after].some((limit) => secondsOf(limit) !== void 0);
  return limited && Boolean(loaded_at_field || loaded_at_query);
}
function secondsOf(limit) {
  return limit?.period && limit.count !== null ? limit.count * secondsPer[limit.period] : void 0;
}
async function measure(connection, compiler, source4) {
  const started = performance.now();
  const { freshness, loaded_at_field, loaded_at_query } = source4;
  const relation = relationOf(source4);
  const database = templateDatabase(connection, (sql) => connection.query(sql));
  const scope = {
    database,
    self: relation,
    locate: () => void 0,
    incremental: false,
    fullRefresh: false
  };
  const latest = loaded_at_query ? await compiler.render(source4, loaded_at_query, scope) : `select max(${loaded_at_field}) from ${qualified(relation)} ${freshness?.filter ? `where ${freshness.filter}` : ""}`;
  const row = await selectOne(
    connection,
    `select ${asUtcText("loaded")} as loaded, ${asUtcText("clock_timestamp() at time zone 'UTC'")} as now,
       extract(epoch from clock_timestamp()) - extract(epoch from loaded) as age
     from (select coalesce(timestamp 'epoch' + extract(epoch from (
${latest}
)) * interval '1 second',
                           timestamp '0001-01-01') as loaded) latest`
  );
  const exceeds = (limit) => row.age > (secondsOf(limit) ?? Number.POSITIVE_INFINITY);
  return {
    unique_id: source4.unique_id,
    max_loaded_at: row.loaded,
    snapshotted_at: row.now,
    max_loaded_at_time_ago_in_s: row.age,
    status: exceeds(freshness?.error_after) ? "error" : exceeds(freshness?.warn_after) ? "warn" : "pass",
    criteria: freshness,
    adapter_response: {},
    timing: [],
    thread_id: "main",
    execution_time: (performance.now() - started) / 1e3
  };
}
function asUtcText(timestamp) {
  return `(to_json(${timestamp}) #>> '{}') || '+00:00'`;
}

export {
  identifier,
  identifiers,
  literal,
  qualified,
  display,
  sameRelation,
  shortHash,
  fitName,
  kindKeyword,
  relationFields,
  selectAll,
  selectOne,
  arrayOf,
  findRelations,
  findRelation,
  columnsOf,
  textList,
  uniqueKey,
  isContracted,
  columnList,
  tableDefinition,
  foreignKeysOf,
  assertContract,
  begin,
  inTransaction,
  inTransactions,
  withSavepoint,
  experimentally,
  outsideTransaction,
  tokenize,
  nameOf,
  rewrite,
  relationAt,
  relationOf,
  followingSources,
  deferringTo,
  failingRows,
  runDataTest,
  compareColumns,
  schemaChangePolicy,
  isMicrobatch,
  batchesOf,
  prepareQuery,
  analyzeIfLarge,
  selectedRelations,
  isPlaced,
  hasRelation,
  affectedByChange,
  hasWork,
  supportedNode,
  firstSnapshot,
  isIncremental,
  accumulates,
  shouldRefresh,
  runIncrement,
  runBatches,
  grantFields,
  readAttributes,
  selectQualified,
  splitStatements,
  changesPrivileges,
  isQuery,
  irreversibleCall,
  aliased,
  settleAliases,
  Session,
  comparable,
  Fault,
  isProjectFault,
  branchSchema,
  placeInBranch,
  lockKey,
  advisoryLock,
  lockExclusively,
  retryWhileBusy,
  markSchema,
  markedSchemas,
  parseMark,
  createMissingSchemas,
  closeSchemas,
  dropSchemasInPart,
  dropSchemas,
  BranchSchemas,
  countKeys,
  sameKey,
  keyColumns,
  keyMayRepeat,
  waives,
  queryColumns,
  goingByValues,
  misfits,
  copyTable,
  temporary,
  number2 as number,
  runOn,
  anotherRun,
  findProductionTable,
  copyProduction,
  sharedColumns,
  without,
  isClose,
  tallyRows,
  repeats,
  repeatedKey,
  repeatedByRun,
  Volatility,
  refreshLabel,
  rehearse,
  cannotTakeChange,
  countInProduction,
  isDue,
  sweepBranches,
  standingOf,
  withPending,
  abandonedRelations,
  findLeftBehind,
  parseManifest,
  parseSourceFreshness,
  parseRunResults,
  jsonWithoutSecrets,
  manifestName,
  sourcesName,
  openStore,
  readState,
  writeState,
  cloneable,
  Refreshes,
  nextManifest,
  nextSources,
  refuseToTakeOver,
  measureFreshness,
  noFreshness,
  hasFreshnessRule,
  asDeployed,
  openProject,
  loadProject,
  loadProfile,
  reach,
  Graph,
  makePlan,
  whatChanged,
  versionsOf,
  planFromOptions,
  reportPlan,
  reportLeftBehind,
  startOutcomes,
  inputLimitOf,
  openWorkspace,
  installPackages,
  readProject,
  requireStore,
  databaseOf2 as databaseOf,
  branchName,
  repositoryName,
  refuseOtherRefs,
  git
};
