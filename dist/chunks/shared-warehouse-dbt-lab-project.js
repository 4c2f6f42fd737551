import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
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
  storedEntries
} from "./shared-context-stored-vars.js";
import {
  ownMacros
} from "./shared-manifest-macros.js";
import {
  Dict,
  formatYaml
} from "./shared-context-yaml.js";
import {
  hasRelation
} from "./shared-manifest-node.js";
import {
  listOf,
  object,
  text,
  withDefault
} from "./shared-shape.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";

// src/warehouse/dbt/layout.ts
var scratchSuffix = "__slim_ci";
function isScratch({ schema }) {
  return schema.endsWith(scratchSuffix);
}
function layOut(manifest, nodes, branch) {
  const main = branchSchema(branch);
  const database = Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [
    { database, schema: main },
    ...nodes.map((node) => ({ database: node.database, schema: node.schema })),
    ...nodes.filter(hasRelation).slice(0, 1).map((node) => ({ database: node.database, schema: main + scratchSuffix }))
  ];
  return {
    schemas: [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()],
    strays: nodes.filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`))
  };
}

// src/warehouse/dbt/branch-schemas.ts
var relationIn = (name = "none") => `api.Relation.create(database=item.database or target.database, schema=item.schema, identifier=${name})`;
var listTemplate = `
  {% set answer = {'database': item.database or target.database, 'schemas': []} %}
  {% for row in list_schemas(item.database or target.database) %}
    {% set schema = (row if row is string else row['name' if row.keys is defined and 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(item.database or target.database, schema, 'slim_ci_mark') %}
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
    {% if target.type == 'postgres' %}{% do slim_ci_execute(item.comment) %}{% endif %}
  {% endif %}
  {% if item.hex %}
    {# Redshift replaces a view only with the same column types, and a text's length may be part of its type. #}
    {% set mark = ${relationIn("'slim_ci_mark'")} %}
    {% call statement('slim_ci', auto_begin=true) %}drop view if exists {{ mark }}{% endcall %}
    {% do slim_ci_execute('create view ' ~ mark ~ " as select '" ~ item.hex ~ "' as mark") %}
  {% endif %}
  {% set view = adapter.get_relation(item.database, item.schema, item.view) if item.view else none %}
  {% if view %}{% do adapter.drop_relation(view) %}{% endif %}`;
var markedShape = object({
  mark: object(),
  schemas: listOf(object({ database: withDefault(null, text), schema: text }))
});
function startListing(lab, prefix) {
  return { prefix, found: lab.ask(listTemplate, [{ database: null, prefix }]) };
}
var DbtBranchSchemas = class {
  #lab;
  #adapter;
  #listing;
  #isReleased = false;
  constructor(lab, adapter, listing) {
    this.#lab = lab;
    this.#adapter = adapter;
    this.#listing = listing;
  }
  async list(prefix, beside = []) {
    const databases = [.../* @__PURE__ */ new Set([beside[0]?.database ?? null, ...beside.map(({ database }) => database)])];
    const [ahead] = this.#listing?.prefix === prefix ? await this.#listing.found : [];
    this.#listing = void 0;
    const answers = ahead && databases.every((database) => database === null || database === ahead.database) ? databases.map(() => ahead) : await this.#lab.ask(
      listTemplate,
      databases.map((database) => ({ database, prefix }))
    );
    const marked = marksOf(answers[0]?.schemas ?? []).flatMap(
      ({ mark, schemas }) => schemas.map((schema) => ({ ...schema, mark }))
    );
    const all = answers.flatMap(
      ({ schemas }, at) => schemas.map(({ schema }) => ({ database: databases[at] ?? null, schema, mark: void 0 }))
    );
    const isMarked = ({ database, schema }) => marked.some(
      (each) => each.schema.toLowerCase() === schema && (database === null || [null, database].includes(each.database))
    );
    return [...marked, ...all.filter((schema) => !isMarked(schema))];
  }
  async dependents(schemas) {
    if (this.#adapter !== "postgres") return [];
    const sql = outsideDependentsSql(schemas.map(({ schema }) => schema));
    return (await this.#lab.ask("{% set answer = run_query(item).columns[0].values() | list %}", [sql])).flat();
  }
  async claim(mark, earlier, schemas) {
    await this.#lab.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)]);
  }
  async release(mark, schemas, plan) {
    if (!this.#isReleased) await this.releaseIn(this.#lab.uncancellable(), [], { mark, schemas, views: viewsOf(plan) });
  }
  /** The same as the last step of a run that there is anyway. `views` are those that read production. */
  async releaseIn(lab, after, { mark, schemas, views }) {
    const changes = [
      ...views.map(({ database, schema, alias }) => ({ database, schema, view: alias })),
      ...dropping(schemas.filter(isScratch)),
      ...marking(
        { ...mark, run: void 0 },
        schemas.filter((each) => !isScratch(each))
      )
    ];
    await lab.ask(changeTemplate, changes, { after });
    this.#isReleased = true;
  }
  async drop(_, schemas) {
    await this.#lab.ask(changeTemplate, dropping(schemas));
    return true;
  }
};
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

// src/warehouse/dbt/lab/lab.ts
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";

// src/warehouse/dbt/failures.ts
var namesOnly = /syntax error|does not exist|invalid identifier|unrecognized name|not found|cannot be resolved|is ambiguous|permission denied|insufficient privileges|access denied|violates \S+ constraint|cannot affect row a second time|duplicate row detected/i;
var aboutLogin = /connection to server|could not connect|failed to connect|authentication failed|credentials in profile|env var required|could not find adapter/i;
var QueryFailed = class extends SetupError {
};
function notRun(id) {
  return new SetupError(`dbt did not run ${id}, which it was given.`, { hint: "Its output is in the log." });
}
function reasonOf(message) {
  const [kind = "", ...rest] = (message ?? "").split("\n").map((line) => line.trim()).filter(Boolean);
  const reason = kind.startsWith("Compilation Error") ? rest[0] : rest.slice(0, 2).find((line) => namesOnly.test(line) && !mayQuoteRow(line, rest));
  return reason ? `${reason.replace(/\.$/, "")}.` : "dbt reports an error, which is in the log.";
}
function mayQuoteRow(line, all) {
  const has = (start) => all.some((each) => start.test(each));
  const isCast = /^(relation|type|function|database|schema|role) "/.test(line) && !has(/^LINE \d/);
  return /: "|^DETAIL:/.test(line) || has(/^CONTEXT:/) || isCast;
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
    if (aboutLogin.test(message)) return new SetupError(`dbt ${verb} failed: ${message}`);
    return new SetupError(
      `dbt ${verb} failed: ${reasonOf([kind, ...rest.filter((line) => !/Error\b/.test(line))].join("\n"))}`
    );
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

// src/warehouse/dbt/lab/macros.ts
function dataOf(value) {
  return `fromjson(${JSON.stringify(JSON.stringify(value))})`;
}
var onlyRendered = "slim_ci_step";
var inputsKey = "slim_ci_inputs";
var labMacros = `
{% macro generate_schema_name(custom, node) %}{{ custom or target.schema }}{% endmacro %}

{% materialization ${onlyRendered}, default %}
  {% call noop_statement('main', 'done') %}{% endcall %}
  {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro slim_ci_execute(sql) %}
  {% call statement('slim_ci', auto_begin=true) %}{{ sql }}{% endcall %}
  {% do adapter.commit() %}
{% endmacro %}

{% macro slim_ci_relation(place) %}
  {{ return(api.Relation.create(database=place.database, schema=place.schema, identifier=place.name, type='table', quote_policy=place.quoting)) }}
{% endmacro %}

{% macro slim_ci_input(key) %}
  {% if not execute %}{{ return(this) }}{% endif %}
  {% set input = model.config.meta.${inputsKey}.get(key | join('|')) %}
  {% if not input %}{% do exceptions.raise_compiler_error('It reads a node that it does not declare') %}{% endif %}
  {% if input.ephemeral %}{{ return(builtins.ref(input.ephemeral)) }}{% endif %}
  {% set relation = slim_ci_relation(input) %}
  {{ return(relation if relation | string == input.sql else input.sql) }}
{% endmacro %}

{% macro slim_ci_ref() %}
  {% set version = kwargs.get('version', kwargs.get('v')) %}
  {{ return(slim_ci_input(['ref', varargs[0] if varargs | length > 1 else '', varargs[-1], '' if version is none else version])) }}
{% endmacro %}

{% macro slim_ci_source(source_name, table_name) %}
  {{ return(slim_ci_input(['source', source_name, table_name])) }}
{% endmacro %}`;
var redirects = {
  ref: "{% macro ref() %}{{ return(slim_ci_ref(*varargs, **kwargs)) }}{% endmacro %}",
  source: "{% macro source(source_name, table_name) %}{{ return(slim_ci_source(source_name, table_name)) }}{% endmacro %}"
};
function redirecting(code) {
  return code.replace(/\bbuiltins\s*\.\s*(ref|source)\b/g, "slim_ci_$1");
}

// src/warehouse/dbt/lab/project.ts
var leftOut = /^(\w+__)?generate_(schema|alias|database)_name$|^test_/;
var flagsLeftOut = ["warn_error", "warn_error_options", "fail_fast"];
var copied = ["catalogs.yml"];
function folderOf(project, packageName) {
  return packageName === project.name ? "" : `dbt_packages/${packageName}/`;
}
function labFiles(project, code) {
  const { settings, folder } = project.root;
  const macros = code ? ownMacros(code).filter(({ name }) => !leftOut.test(name)) : [];
  const stored = code?.slim_ci?.project_vars;
  const owners = [...macros, ...Object.values(code?.nodes ?? {})].map(({ package_name }) => package_name);
  const files = {};
  for (const name of /* @__PURE__ */ new Set([project.name, ...owners.sort()])) {
    const isRoot = name === project.name;
    const own = macros.filter(({ package_name }) => package_name === name);
    const flags = [...settings.section("flags").dict.entries()].filter(([key]) => !flagsLeftOut.includes(String(key)));
    const entries = [
      ["name", name],
      ["vars", code ? varsOf(stored?.[name], isRoot ? project.root.vars.dict : new Dict()) : null],
      ["quoting", isRoot ? settings.get("quoting") : null],
      ["dispatch", isRoot && code ? settings.get("dispatch") : null],
      ["flags", isRoot ? new Dict(flags) : null]
    ];
    const at = folderOf(project, name);
    files[`${at}dbt_project.yml`] = formatYaml(new Dict(entries.filter(([, value]) => value !== null)), true);
    files[`${at}macros/own.sql`] = macroFile(own, isRoot);
  }
  for (const name of copied.filter((each) => code && folder.has(each))) files[name] = folder.read(name);
  return { ...files, "macros/slim_ci.sql": labMacros };
}
function macroFile(macros, isRoot) {
  const written = macros.map(({ macro_sql }) => redirecting(macro_sql)).sort();
  const missing = Object.entries(redirects).filter(([name]) => isRoot && !macros.some((each) => each.name === name));
  return [...written, ...missing.map(([, macro]) => macro)].join("\n");
}
function varsOf(stored, today) {
  return stored ? new Dict(storedEntries(Object.entries(stored), today)) : today;
}

// src/warehouse/dbt/lab/lab.ts
var StepSkipped = class extends QueryFailed {
};
var answerMark = "slim-ci-answers ";
var stepFile = /slim_ci_\d+\.sql$/;
var Lab = class _Lab {
  #setting;
  #code;
  #scratch;
  #projects = /* @__PURE__ */ new Map();
  #failures = /* @__PURE__ */ new Map();
  #interludes = [];
  #shared = /* @__PURE__ */ new Map();
  #jobs = [];
  #working;
  #named = 0;
  /** `code` gives the macros. Without a `scratch` schema, nothing can be built, and any failure is the whole run's. */
  constructor(setting, code, scratch) {
    this.#setting = setting;
    this.#code = code;
    this.#scratch = scratch;
  }
  in(scratch) {
    return scratch === this.#scratch ? this : new _Lab(this.#setting, this.#code, scratch);
  }
  /** For cleaning up, which has to run after a cancel too. */
  uncancellable() {
    return new _Lab(
      { ...this.#setting, written: /* @__PURE__ */ new Map(), open: () => this.#setting.open().uncancellable() },
      this.#code
    );
  }
  newName() {
    return `slim_ci_${++this.#named}`;
  }
  /** Renders a template for each `item`. Each rendering sets `answer`. */
  ask(template, items, { after = [], config = {} } = {}) {
    const name = this.newName();
    if (items.length === 0) return stepOf(name, Promise.resolve([]));
    const code = `{% set answers = [] %}{% set printed %}{% for item in ${dataOf(items)} %}{% set answer = none %}${template}
      {% do answers.append(answer) %}{% endfor %}{% endset %}${answerMark}{{ tojson(answers) }}`;
    const packageName = this.#setting.project.name;
    const step = this.build([{ name, packageName, code, config: { ...config, materialized: onlyRendered } }], {
      after
    });
    const answersIn = (compiled) => {
      const at = compiled.indexOf(answerMark);
      const answers = at === -1 ? [] : JSON.parse(compiled.slice(at + answerMark.length));
      if (answers.length !== items.length) throw unanswered();
      return answers;
    };
    return stepOf(name, step.then(answersIn));
  }
  /** Builds the first model, with the macros of `code`, and gives its SQL. The others are ephemeral. */
  build(models, { after, code = this.#code }) {
    const names = after === "all" ? after : after.flatMap((step) => step?.name ?? []);
    const done = new Promise((resolve, reject) => {
      this.#jobs.push({ models, dbt: this.#projectFor(code), after: names, resolve, reject });
    });
    this.#working ??= this.#work();
    return stepOf(models[0].name, done);
  }
  /** A step that all who ask under this key share, within one run. */
  once(key, ask) {
    const step = this.#shared.get(key) ?? ask();
    this.#shared.set(key, step);
    return step;
  }
  /** Runs another dbt before the lab's next run. Some databases take only one process at a time. */
  between(work) {
    return new Promise((resolve, reject) => {
      this.#interludes.push(() => work().then(resolve, reject));
      this.#working ??= this.#work();
    });
  }
  async idle() {
    await this.#working;
  }
  async #work() {
    for (await setImmediate(); this.#jobs.length + this.#interludes.length > 0; await setImmediate())
      await (this.#interludes.shift()?.() ?? this.#runOnce());
    this.#working = void 0;
  }
  async #runOnce() {
    const [taken, waiting] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    const dbt = this.#jobs[0]?.dbt;
    for (const job of this.#jobs) {
      const after = job.after === "all" ? [...waiting.keys()] : job.after;
      const failed = after.find((name) => this.#failures.has(name));
      if (failed) this.#skip(job, failed);
      else (job.dbt === dbt && !after.some((name) => waiting.has(name)) ? taken : waiting).set(job.models[0].name, job);
    }
    this.#jobs = [...waiting.values()];
    for (const [key, { name }] of this.#shared) if (!waiting.has(name)) this.#shared.delete(key);
    if (!dbt || taken.size === 0) return;
    try {
      this.#write(dbt, taken);
      const verb = this.#scratch ? "run" : "compile";
      const results = await dbt.runQuietly([verb, "--no-populate-cache", "--no-fail-fast"]);
      const byName = new Map(results.map((result) => [result.id.split(".").at(-1), result]));
      for (const [name, job] of taken) {
        const { status, sql, message } = byName.get(name) ?? {};
        if (status === "success" && sql !== void 0) job.resolve(sql);
        else if (status === "error") {
          this.#setting.log(message ?? "");
          this.#fail(job, new QueryFailed(reasonOf(message)));
        } else {
          const after = job.after === "all" ? [...taken.keys()] : job.after;
          this.#skip(job, after.find((each) => this.#failures.has(each)) ?? "");
        }
      }
    } catch (error) {
      for (const job of taken.values()) this.#fail(job, error);
    }
  }
  #skip(job, failed) {
    const cause = this.#failures.get(failed) ?? unanswered();
    this.#fail(job, cause instanceof QueryFailed ? new StepSkipped(cause.message) : cause);
  }
  #fail(job, error) {
    this.#failures.set(job.models[0].name, error);
    job.reject(error);
  }
  #write({ projectDir }, jobs) {
    const files = {};
    const earlier = [];
    for (const [step, { models, after }] of jobs) {
      const waits = after === "all" ? earlier : after.filter((name) => jobs.has(name));
      for (const { name, packageName, config, code, reads = [] } of models) {
        const refs = [...waits, ...reads].map((each) => `{% do builtins.ref('${each}') %}`).join("");
        const path = `${folderOf(this.#setting.project, packageName)}models/${name}.sql`;
        files[path] = `{{ config(${dataOf({ ...config, ...this.#scratch })}) }}${refs}{% if execute %}${code}
{% endif %}`;
      }
      earlier.push(step);
    }
    for (const path of readdirSync(projectDir, { recursive: true, encoding: "utf8" }))
      if (stepFile.test(path)) rmSync(join(projectDir, path));
    writeFiles(projectDir, files);
  }
  #projectFor(code) {
    const known = this.#projects.get(code);
    if (known) return known;
    const { project, written, open } = this.#setting;
    const files = labFiles(project, code);
    const key = JSON.stringify(files);
    const dbt = written.get(key) ?? open();
    if (!written.has(key)) writeFiles(dbt.projectDir, files);
    written.set(key, dbt);
    this.#projects.set(code, dbt);
    return dbt;
  }
};
function stepOf(name, result) {
  result.catch(() => {
  });
  return Object.assign(result, { name });
}
function unanswered() {
  return new SetupError("dbt ended without answering a question about the warehouse, so slim-ci cannot go on.", {
    hint: "Check that the dbt on PATH is dbt-core 1.8 or later, and that no wrapper changes its arguments."
  });
}
function writeFiles(dir, files) {
  for (const [path, text2] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text2);
  }
}

export {
  isScratch,
  layOut,
  startListing,
  DbtBranchSchemas,
  viewsOf,
  QueryFailed,
  notRun,
  reasonOf,
  failureOf,
  lacking,
  relocated,
  deferring,
  inputsKey,
  redirecting,
  StepSkipped,
  Lab
};
