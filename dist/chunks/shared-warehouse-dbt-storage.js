import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  NotChecked
} from "./shared-evidence-workbench.js";
import {
  placedNodes
} from "./shared-plan-plan.js";
import {
  markSchema,
  outsideDependentsSql,
  parseMark
} from "./shared-postgres-schemas.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import {
  literal
} from "./shared-postgres-names.js";
import {
  hasRelation
} from "./shared-manifest-macros.js";
import {
  isJsonObject,
  listOf,
  object,
  text,
  withDefault
} from "./shared-shape.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/warehouse/dbt/failures.ts
var heading = /^\w+ error( (in|while) .*)?$/i;
var name = /(?:"[^"\n]+"|'[^'\n]+'|`[^`\n]+`|[\w$.:-]+)/.source;
var namesOnly = [
  // Postgres. It points at no line for a name that a cast or a function took from a row.
  `column (reference )?${name}( of relation ${name})? (does not exist|is ambiguous|specified more than once)$`,
  `(relation|type|schema) ${name} does not exist(?=\\nLINE \\d)`,
  `(function [\\w$."]+\\(.*\\) does not exist|operator does not exist: .*)(?=\\nLINE \\d)`,
  `syntax error at (or near ${name}|end of input)(?=\\nLINE \\d)`,
  `permission denied for [a-z ]+ ${name}$`,
  `null value in column ${name}( of relation ${name})? violates not-null constraint$`,
  `(duplicate key value|(new row for relation|insert or update on table) ${name}) violates [a-z ]+ constraint ${name}$`,
  "(MERGE|ON CONFLICT DO UPDATE) command cannot affect row a second time$",
  // DuckDB
  `Binder Error: (Referenced (column|table) ${name} not found( in FROM clause)?|Table ${name} does not have a column named ${name})`,
  `Catalog Error: (Table|Schema|Type|\\w+ Function) with name ${name} does not exist`,
  `Parser Error: syntax error at (or near ${name}|end of input)`,
  // Snowflake
  `\\d+ \\(\\w+\\): (\\S+: )?SQL (compilation|access control) error:[^\\n]*\\s(invalid identifier ${name}|\\w+ ${name} does not exist|syntax error line \\d+|Insufficient privileges)`,
  "\\d+ \\(\\w+\\): (\\S+: )?Duplicate row detected",
  // BigQuery
  `(Unrecognized name: ${name}|Column name ${name} is ambiguous|Syntax error)(?=.* at \\[\\d+:\\d+\\]$)`,
  `(Not found|Access Denied): (Table|Dataset) ${name}`,
  // Trino
  `TrinoUserError\\(type=USER_ERROR, name=((COLUMN|TABLE|SCHEMA|FUNCTION|TYPE)_NOT_FOUND|AMBIGUOUS_NAME|MISSING_COLUMN_NAME|DUPLICATE_COLUMN_NAME|EXPRESSION_NOT_AGGREGATE|TYPE_MISMATCH|SYNTAX_ERROR|PERMISSION_DENIED|MERGE_TARGET_ROW_MULTIPLE_MATCHES), message="(line \\d+:\\d+: [^\\n]*|Access Denied: [^\\n]*|One MERGE target[\\w ]*)"(?=, query_id=)`,
  // Spark gives the class of the error.
  "([\\w.]+: Error running query: )?\\[(UNRESOLVED_\\w+|AMBIGUOUS_REFERENCE|TABLE_OR_VIEW_NOT_FOUND|PARSE_SYNTAX_ERROR|INSUFFICIENT_PERMISSIONS)[\\w.]*\\]"
].map((form) => new RegExp(`^${form}`, "m"));
var aboutLogin = /^(\d+ \(\w+\): )?(connection to server|could not connect|failed to connect|(FATAL: +)?(\w+ )?authentication failed|credentials in profile|env var required|could not find adapter)/i;
var QueryFailed = class extends SetupError {
};
function ignoreFailure(error) {
  if (!(error instanceof QueryFailed)) throw error;
}
function notRun(id) {
  return new SetupError(`dbt did not run ${id}, which it was given.`, { hint: "Its output is in the log." });
}
function reasonOf(message) {
  const text2 = unwrapped(message ?? "");
  const reason = message?.trimStart().startsWith("Compilation Error") ? text2.split("\n")[0] : namesIn(text2);
  return reason ? `${reason.replace(/\s+/g, " ").replace(/\.$/, "")}.` : "dbt reports an error, which is in the log.";
}
function unwrapped(message) {
  const lines = message.split("\n").flatMap((line) => line.trim() || []);
  return lines.slice(lines.findIndex((line) => !heading.test(line))).join("\n");
}
function namesIn(text2) {
  if (/^CONTEXT:/m.test(text2)) return void 0;
  const shown = namesOnly.map((form) => form.exec(text2)).find((found) => found?.index === 0)?.[0];
  return shown?.replace(/^TrinoUserError.*?, message="(.*)"$/, "$1").replace(/^[\w.]+: Error running query: /, "");
}
function failureOf(verb, { code, lines }) {
  const start = lines.findLastIndex((line) => line.includes("Encountered an error"));
  const hint = "Its output is in the log.";
  if (lines.some((line) => line.includes("Traceback (most recent call last)")))
    return new SetupError(`dbt ${verb} crashed with exit code ${code}.`, { hint });
  if (start === -1) return new SetupError(`dbt ${verb} gave no result, and ended with exit code ${code}.`, { hint });
  const after = lines.slice(start + 1);
  const end = after.findIndex((line) => /^\d\d:\d\d:\d\d/.test(line));
  const [kind = "", ...rest] = after.slice(0, end === -1 ? void 0 : end).map((line) => line.trim()).filter(Boolean);
  const message = [kind, ...rest.slice(0, 6)].join("\n");
  if (verb !== "parse") {
    if ([kind, ...rest].some((line) => line.startsWith("Compilation Error")))
      return new SetupError(`dbt ${verb} failed on a template.`, { hint });
    if (aboutLogin.test(unwrapped(message))) return new SetupError(`dbt ${verb} failed: ${message}`);
    return new SetupError(`dbt ${verb} failed: ${reasonOf([kind, ...rest].join("\n"))}`);
  }
  if (/profile|credentials|adapter|env var/i.test(message) && !/^Compilation Error/.test(kind)) {
    return new SetupError(`dbt cannot use this target: ${message}`, {
      hint: "Check the profile, and that its adapter is installed."
    });
  }
  return new ProjectError(message, {
    node: /'((?:model|seed|snapshot|function|test)\.[^']+)'/.exec(message)?.[1],
    file: /\(([^()\s]+\.(?:sql|ya?ml|py|csv))\)/.exec(message)?.[1]
  });
}

// src/warehouse/dbt/adapter.ts
var answerMark = "slim-ci-answers ";
var everyInline = ["--exclude", "resource_type:seed"];
var executing = (sql) => `{% call statement('slim_ci', auto_begin=true) %}{{ ${sql} }}{% endcall %}{% do adapter.commit() %}`;
var relationAt = (place) => `api.Relation.create(database=${place}.database, schema=${place}.schema, identifier=${place}.name, type='table', quote_policy=${place}.quoting)`;
var Adapter = class _Adapter {
  dbt;
  /** Such as `postgres` or `snowflake`. */
  type;
  /** The SQL of each trial so far. */
  tried = /* @__PURE__ */ new Set();
  constructor(dbt, type) {
    this.dbt = dbt;
    this.type = type;
  }
  /** There we can also ask the catalog and the planner, and parse the SQL as it is. */
  get isPostgres() {
    return this.type === "postgres";
  }
  /** For cleaning up, which has to run after a cancel too. */
  uncancellable() {
    return new _Adapter(this.dbt.uncancellable(), this.type);
  }
  /** Renders a template for each `item`, as if for a model with this config and these names. Each rendering sets `answer`. */
  async ask(each, items, config = {}, names = {}) {
    if (items.length === 0) return [];
    const template = `{% set answers = [] %}{% set printed %}{% for item in fromjson(${JSON.stringify(JSON.stringify(items))}) %}
      {% set answer = none %}${each}{% do answers.append(answer) %}{% endfor %}{% endset %}${answerMark}{{ tojson(answers) }}`;
    const name2 = "slim_ci";
    const node = {
      ...{ name: name2, alias: name2, fqn: [name2], unique_id: `model.${name2}.${name2}`, resource_type: "model", config },
      ...{
        database: null,
        schema: name2,
        path: name2,
        original_file_path: name2,
        checksum: { name: "none", checksum: "" }
      },
      ...names
    };
    const text2 = await this.#request("render", { template, node }, () => this.#renderInline(template));
    const at = text2.indexOf(answerMark);
    const answers = at === -1 ? [] : JSON.parse(text2.slice(at + answerMark.length));
    if (answers.length === items.length) return answers;
    throw new SetupError("dbt ended without answering a question about the warehouse, so slim-ci cannot go on.", {
      hint: "Check that the dbt on PATH is dbt-core 1.8 or later, and that no wrapper changes its arguments."
    });
  }
  /** As text. Empty if there is none. */
  firstRow(sql) {
    const template = `{% set answer = [] %}{% for row in run_query(item).rows[:1] %}{% for cell in row %}
      {% do answer.append(none if cell is none else cell | string) %}{% endfor %}{% endfor %}`;
    return this.#request("query", { sql }, async () => (await this.ask(template, [sql])).flat());
  }
  async execute(statements) {
    if (statements.length > 0)
      await this.#request("execute", { statements }, () => this.ask(executing("item"), [...statements]));
  }
  /** Every statement that dbt has sent so far. */
  sent() {
    return this.#request("sent", {}, needsWorker);
  }
  compile(trial, { startedAt, id }) {
    const statements = this.#opening("set transaction read only");
    return this.#try("compile", trial, { statements, startedAt: startedAt.getTime() / 1e3, invocation: id });
  }
  /** Runs the node's materialization on this SQL. */
  run(trial, sql) {
    this.tried.add(sql);
    return this.#try("run", trial, { sql, statements: this.#opening() });
  }
  /** dbt's Postgres adapter opens a transaction only on a new connection, and the worker keeps its own. */
  #opening(...statements) {
    return this.isPostgres ? ["begin", ...statements] : [];
  }
  /** A refusal counts even if the template went on without its statement. */
  #try(kind, trial, fields) {
    let isRefused = false;
    const allows = (sending) => {
      isRefused ||= !trial.allows(sending);
      return !isRefused;
    };
    return this.#request(kind, { ...trial, ...fields, allows }, needsWorker).finally(() => {
      if (isRefused) throw new NotChecked({ kind: "template-writes" });
    });
  }
  async #request(kind, fields, withoutWorker) {
    const reply = await this.dbt.askWorker(kind, fields);
    if (!reply) return withoutWorker();
    if ("answer" in reply) return reply.answer;
    this.dbt.log(reply.error);
    throw new QueryFailed(reasonOf(reply.error));
  }
  async #renderInline(template) {
    const command = [
      "compile",
      "--inline",
      `{% if execute %}${template}{% endif %}`,
      "--no-populate-cache",
      ...everyInline
    ];
    const results = await this.dbt.runQuietly(command).catch((error) => {
      throw error instanceof SetupError && !this.dbt.isCancelled ? new QueryFailed(error.message, error.details) : error;
    });
    return results.map(({ sql = "" }) => sql).join("");
  }
};
function needsWorker() {
  return Promise.reject(new NotChecked({ kind: "no-python" }));
}

// src/warehouse/dbt/layout.ts
var scratchSuffix = "__slim_ci";
function isScratch({ schema }) {
  return schema.endsWith(scratchSuffix);
}
function baselineSchema(trials) {
  return `${trials.slice(0, -scratchSuffix.length)}__base${scratchSuffix}`;
}
function inputSchema(trials) {
  return `${trials.slice(0, -scratchSuffix.length)}__in${scratchSuffix}`;
}
function layOut(manifest, nodes, branch) {
  const main = branchSchema(branch);
  const trials = main + scratchSuffix;
  const database = Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [
    { database, schema: main },
    ...nodes.map((node) => ({ database: node.database, schema: node.schema })),
    ...nodes.filter(hasRelation).slice(0, 1).flatMap(
      ({ database: database2 }) => [trials, baselineSchema(trials), inputSchema(trials)].map((schema) => ({ database: database2, schema }))
    )
  ];
  return {
    schemas: [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()],
    strays: nodes.filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`)).map(({ unique_id, schema }) => ({ id: unique_id, reason: { kind: "lands-outside", schema } }))
  };
}

// src/warehouse/dbt/branch-schemas.ts
var relationIn = (name2 = "none") => `api.Relation.create(database=item.database or target.database or none, schema=item.schema, identifier=${name2})`;
var listTemplate = `
  {% set answer = {'database': item.database or target.database or none, 'schemas': []} %}
  {% for row in ([] if answer.database in item.listedElsewhere else list_schemas(answer.database)) %}
    {% set schema = (row if row is string else row['name' if row.keys is defined and 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(answer.database, schema, 'slim_ci_mark') %}
      {% set hex = run_query('select mark from ' ~ view)[0][0] if view else none %}
      {% set comment = run_query("select obj_description(oid, 'pg_namespace') from pg_namespace where lower(nspname) = '" ~ dbt.escape_single_quotes(schema) ~ "'")[0][0]
                       if target.type == 'postgres' else none %}
      {% do answer.schemas.append({'schema': schema, 'hex': hex, 'comment': comment}) %}
    {% endif %}
  {% endfor %}`;
var changeTemplate = `
  {% if item.drop %}{% do adapter.drop_schema(${relationIn()}) %}{% endif %}
  {% if item.comment %}
    {% do adapter.create_schema(${relationIn()}) %}
    {% if target.type == 'postgres' %}${executing("item.comment")}{% endif %}
  {% endif %}
  {% if item.hex %}
    {# Redshift replaces a view only with the same column types, and a text's length may be part of its type. #}
    {% set mark = ${relationIn("'slim_ci_mark'")} %}
    {% call statement('slim_ci', auto_begin=true) %}drop view if exists {{ mark }}{% endcall %}
    ${executing(`'create view ' ~ mark ~ " as select '" ~ item.hex ~ "' as mark"`)}
  {% endif %}
  {% set view = adapter.get_relation(item.database, item.schema, item.view) if item.view else none %}
  {% if view %}{% do adapter.drop_relation(view) %}{% endif %}`;
var markedShape = object({
  mark: object(),
  schemas: listOf(object({ database: withDefault(null, text), schema: text }))
});
var DbtBranchSchemas = class {
  #adapter;
  /** The target's, once `list` has seen it. */
  #database = null;
  constructor(adapter) {
    this.#adapter = adapter;
  }
  async list(prefix, beside = []) {
    const named = [...new Set(beside.flatMap(({ database }) => database ?? []))];
    const databases = [null, ...named];
    const answers = await this.#adapter.ask(
      listTemplate,
      databases.map((database) => ({ database, prefix, listedElsewhere: database === null ? named : [] }))
    );
    this.#database = answers[0]?.database ?? null;
    const listed = answers.flatMap(({ schemas }) => marksOf(schemas)).flatMap(({ mark, schemas }) => schemas.map((schema) => ({ ...schema, mark })));
    const marked = [...new Map(listed.map((each) => [JSON.stringify([each.database, each.schema]), each])).values()];
    const all = answers.flatMap(
      ({ schemas }, at) => schemas.map(({ schema }) => ({ database: databases[at] ?? null, schema, mark: void 0 }))
    );
    const isMarked = ({ database, schema }) => marked.some(
      (each) => each.schema.toLowerCase() === schema && (database === null || [null, database].includes(each.database))
    );
    return [...marked, ...all.filter((schema) => !isMarked(schema))];
  }
  async dependents(schemas) {
    const sql = dependentsSql[this.#adapter.type]?.(schemas.map(({ schema }) => schema));
    if (!sql) return [];
    return (await this.#adapter.ask("{% set answer = run_query(item).columns[0].values() | list %}", [sql])).flat();
  }
  async claim(mark, earlier, schemas) {
    await this.#adapter.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)]);
    await this.#markForCleanup(this.#adapter, mark, schemas);
  }
  async release(mark, schemas, plan) {
    const [ended, kept] = [{ ...mark, run: void 0 }, schemas.filter((each) => !isScratch(each))];
    const changes = [
      ...viewsOf(plan).map(({ database, schema, alias }) => ({ database, schema, view: alias })),
      ...dropping(schemas.filter(isScratch)),
      ...marking(ended, kept)
    ];
    await this.#adapter.uncancellable().ask(changeTemplate, changes);
    await this.#markForCleanup(this.#adapter.uncancellable(), ended, kept);
  }
  async drop(_, schemas) {
    await this.#adapter.ask(changeTemplate, dropping(schemas));
    return true;
  }
  /** Drops all that `claim` has made, after a cancel too. */
  async abandon(schemas) {
    const adapter = this.#adapter.uncancellable();
    await adapter.ask(changeTemplate, dropping(schemas));
    await adapter.ask(changeTemplate, dropping(this.#forCleanup(schemas))).catch(ignoreFailure);
  }
  /** `cleanup` runs no naming macro, and so looks only in the target's database. The main schema may be in another. */
  #forCleanup([main]) {
    const database = this.#database;
    const isElsewhere = database && main?.database && main.database.toLowerCase() !== database.toLowerCase();
    return isElsewhere ? [{ database, schema: main.schema }] : [];
  }
  async #markForCleanup(adapter, mark, schemas) {
    const own = this.#forCleanup(schemas);
    await adapter.ask(changeTemplate, marking(mark, [...own, ...schemas]).slice(0, own.length)).catch(ignoreFailure);
  }
};
var dependentsSql = {
  postgres: outsideDependentsSql,
  redshift: boundViewsSql
};
function boundViewsSql(schemas) {
  const names = schemas.map((schema) => literal(schema.toLowerCase())).join(", ");
  return `select distinct 'view ' || vn.nspname::text || '.' || v.relname::text as description
    from pg_depend d
    join pg_rewrite r on r.oid = d.objid
    join pg_class v on v.oid = r.ev_class
    join pg_namespace vn on vn.oid = v.relnamespace
    join pg_class t on t.oid = d.refobjid
    join pg_namespace tn on tn.oid = t.relnamespace
    where d.classid = 'pg_rewrite'::regclass::oid and d.refclassid = 'pg_class'::regclass::oid
      and lower(tn.nspname) in (${names}) and lower(vn.nspname) not in (${names})
    order by 1`;
}
function viewsOf(plan) {
  return placedNodes(plan).filter(({ config }) => ["view", "materialized_view"].includes(config.materialized));
}
function dropping(schemas) {
  return schemas.toReversed().map((schema) => ({ ...schema, drop: true }));
}
function marking(mark, schemas) {
  const hex = Buffer.from(JSON.stringify({ slim_ci: 1, mark, schemas })).toString("hex");
  return schemas.map((schema, index) => ({
    ...schema,
    comment: markSchema(schema.schema, mark),
    hex: index === 0 ? hex : null
  }));
}
function marksOf(found) {
  const viewed = found.flatMap(({ schema, hex }) => {
    const marked = parseMarked(Buffer.from(hex ?? "", "hex").toString());
    const isGenuine = marked && branchSchema(marked.mark) === schema && marked.schemas.every((each) => each.schema.toLowerCase().startsWith(schema));
    return isGenuine ? [marked] : [];
  });
  const listed = new Set(viewed.flatMap(({ schemas }) => schemas.map(({ schema }) => schema.toLowerCase())));
  const commented = found.flatMap(({ schema, comment }) => {
    const mark = listed.has(schema) ? void 0 : parseMark(comment ?? "");
    return mark?.kind === "branch" ? [{ mark, schemas: [{ database: null, schema }] }] : [];
  });
  return [...viewed, ...commented];
}
function parseMarked(json) {
  try {
    const { mark: written, schemas } = markedShape(JSON.parse(json));
    const mark = parseMark(JSON.stringify(written));
    return mark?.kind === "branch" ? { mark, schemas } : void 0;
  } catch {
    return void 0;
  }
}

// src/warehouse/dbt/handover.ts
function lacking(manifest, ids) {
  const [nodes, unit_tests, sources] = [{ ...manifest.nodes }, { ...manifest.unit_tests }, { ...manifest.sources }];
  for (const id of ids) for (const section of [nodes, unit_tests, sources]) delete section[id];
  return { ...manifest, nodes, unit_tests, sources };
}
function relocated(manifest, ...places) {
  const nodes = { ...manifest.nodes };
  for (const [id, node] of Object.entries(nodes)) {
    const place = places.map((each) => each?.[id]).findLast((found) => found && found.config.materialized !== "ephemeral");
    if (!place) continue;
    const { database, schema, alias, relation_name } = place;
    nodes[id] = { ...node, database, schema, alias, relation_name };
  }
  return { ...manifest, nodes };
}
function deferring(plan, deferral) {
  const { proposed, proposedForProduction, deployed } = plan;
  if (!deployed || deferral === "none") return {};
  return {
    deferTo: relocated(proposed, proposedForProduction.nodes, deployed.nodes),
    prefersOwn: deferral === "missing"
  };
}

// src/warehouse/dbt/storage.ts
import { randomUUID } from "node:crypto";
import { extname } from "node:path";
var textOf = (value) => typeof value === "string" ? [value] : [];
function split(settings, keys) {
  const entries = Object.entries(isJsonObject(settings) ? settings : {});
  const rest = entries.filter(([key]) => !keys.test(key));
  const found = entries.flatMap(([key, value]) => keys.test(key) ? String(value) : []);
  return { found, rest: rest.length > 0 ? Object.fromEntries(rest) : null };
}
var sparkOptions = /^\W*path\W*$/i;
var sparkProperties = /^(path|location|write\.[\w-]+\.path)$/i;
var spark = {
  folders: ({ config, database, schema, alias }) => [
    ...textOf(config.location_root).map(
      (root) => [root, ...config.include_full_name_in_path ? [database, schema] : [], alias].join("/")
    ),
    ...split(config.options, sparkOptions).found,
    ...split(config.tblproperties, sparkProperties).found,
    // Its rows are in another database's table.
    ...config.file_format === "jdbc" ? [void 0] : []
  ],
  moved: (config) => ({
    location_root: null,
    options: split(config.options, sparkOptions).rest,
    tblproperties: split(config.tblproperties, sparkProperties).rest,
    ...config.file_format === "jdbc" && { file_format: null, options: null }
  })
};
var databricks = {
  // An entry of catalogs.yml can have a `location_root` too.
  folders: (node) => [
    ...spark.folders(node),
    ...node.config.catalog_name && !node.config.location_root ? [void 0] : []
  ],
  // Unity Catalog keeps only Delta tables itself.
  moved: (config) => ({ ...spark.moved(config), catalog_name: null, file_format: null })
};
var inCatalog = ({ config, schema, name: name2 }) => config.storage_uri ? textOf(config.storage_uri) : textOf(config.catalog_name).map((catalog) => `catalogs.yml/${catalog}/${schema}/${name2}`);
var trinoProperties = /^\W*(external_|data_)?location\W*$/i;
var trino = {
  folders(node) {
    const given = split(node.config.properties, trinoProperties).found;
    return given.length > 0 ? given.map((sql) => /^\s*'([^']*)'\s*$/.exec(sql)?.[1]) : inCatalog(node);
  },
  moved: (config) => ({
    properties: split(config.properties, trinoProperties).rest,
    storage_uri: null,
    // Several builds of one model may last at once.
    ...config.catalog_name && { base_location_subpath: randomUUID() }
  })
};
var bigquery = { folders: inCatalog, moved: () => ({ storage_uri: null, catalog_name: null }) };
var duckdb = {
  // The default is in the profile, and a location is rendered once more as it runs.
  folders: ({ config: { materialized, location, plugin, glue_register } }) => {
    const isKnown = typeof location === "string" && !location.includes("{") && !plugin && !glue_register;
    return materialized === "external" ? [isKnown ? location : void 0] : [];
  },
  // It still goes through a file, which decides its columns' types. The worker's folder ends with the command.
  moved({ materialized, location, format = "parquet", options }) {
    if (materialized !== "external") return {};
    const isFolder = isJsonObject(options) && options.partition_by !== void 0;
    const ending = typeof location === "string" ? /^\.\w+$/.exec(extname(location))?.[0] : !isFolder && `.${format}`;
    const file = `{{ env_var('SLIM_CI_FILES') }}/{{ invocation_id }}-${randomUUID()}${ending || ""}`;
    return { location: file, plugin: null, glue_register: null };
  }
};
var athena = {
  folders: ({ config, alias }) => config.external_location || config.s3_data_naming !== "table" ? textOf(config.external_location) : [textOf(config.s3_data_dir).map((dir) => `${dir}/${alias}`)[0]],
  moved: () => ({ external_location: null, s3_data_dir: null, s3_data_naming: null })
};
var inSchema = { folders: () => [] };
var unknown = {
  folders: ({ config }) => valuesIn(placesIn(config)).filter((value) => value.includes("/"))
};
var byAdapter = {
  ...{ spark, databricks, trino, bigquery, duckdb, athena },
  ...{ postgres: inSchema, redshift: inSchema, snowflake: inSchema }
};
function foldersOf(adapter, node) {
  const isStored = !["view", "ephemeral"].includes(node.config.materialized);
  return isStored ? (byAdapter[adapter] ?? unknown).folders(node) : [];
}
function movingChanges(adapter, config) {
  return byAdapter[adapter]?.moved?.(config);
}
var movableAdapters = Object.keys(byAdapter).filter((adapter) => byAdapter[adapter]?.moved);
function rebuildsInOwnFolder(adapter, { materialized, on_table_exists, properties }) {
  const isBeside = adapter === "trino" && materialized === "table" && (on_table_exists ?? "rename") === "rename";
  return isBeside && split(properties, /^\W*(external_)?location\W*$/i).found.length > 0;
}
var needsEmptyFolder = (adapter, { file_format }) => adapter === "trino" || adapter === "spark" && file_format !== "delta";
function outputForBranch(adapter, output) {
  return adapter === "athena" ? { ...output, s3_data_naming: "schema_table_unique" } : output;
}
function overlap(one, other) {
  const [first, second] = [partsOf(one), partsOf(other)];
  return [...first, ...second].includes("..") || first.every((part, at) => part === (second[at] ?? part));
}
function partsOf(folder) {
  const path = folder.toLowerCase().replace(/^\w+:/, "");
  return path.split("/").filter((part) => part !== "" && part !== ".");
}
var namesPlace = /location|path|(^|[^a-z])(uri|url|dir|s3)($|[^a-z])|external(?!_volume)/i;
function filtered(config, isPlace) {
  return Object.fromEntries(
    Object.entries(config).flatMap(([key, value]) => {
      if (namesPlace.test(key)) return isPlace ? [[key, value]] : [];
      if (!isJsonObject(value) || key === "meta") return isPlace ? [] : [[key, value]];
      const inner = filtered(value, isPlace);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    })
  );
}
var placesIn = (config) => filtered(config, true);
var placeless = (config) => filtered(config, false);
function valuesIn(settings) {
  return Object.values(settings).flatMap((value) => isJsonObject(value) ? valuesIn(value) : textOf(value));
}

export {
  QueryFailed,
  ignoreFailure,
  notRun,
  reasonOf,
  failureOf,
  everyInline,
  executing,
  relationAt,
  Adapter,
  isScratch,
  baselineSchema,
  inputSchema,
  layOut,
  DbtBranchSchemas,
  lacking,
  relocated,
  deferring,
  foldersOf,
  movingChanges,
  movableAdapters,
  rebuildsInOwnFolder,
  needsEmptyFolder,
  outputForBranch,
  overlap,
  partsOf,
  placesIn,
  placeless
};
