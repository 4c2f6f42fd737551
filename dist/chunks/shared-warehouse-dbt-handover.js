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

// src/warehouse/dbt/adapter.ts
var answerMark = "slim-ci-answers ";
var everyInline = ["--exclude", "resource_type:seed"];
var executing = (sql) => `{% call statement('slim_ci', auto_begin=true) %}{{ ${sql} }}{% endcall %}{% do adapter.commit() %}`;
var relationAt = (place) => `api.Relation.create(database=${place}.database, schema=${place}.schema, identifier=${place}.name, type='table', quote_policy=${place}.quoting)`;
var Adapter = class _Adapter {
  dbt;
  /** Such as `postgres` or `snowflake`. */
  type;
  constructor(dbt, type) {
    this.dbt = dbt;
    this.type = type;
  }
  /** For cleaning up, which has to run after a cancel too. */
  uncancellable() {
    return new _Adapter(this.dbt.uncancellable(), this.type);
  }
  /** Renders a template for each `item`, as if for a model with this config. Each rendering sets `answer`. */
  async ask(each, items, config = {}) {
    if (items.length === 0) return [];
    const template = `{% set answers = [] %}{% set printed %}{% for item in fromjson(${JSON.stringify(JSON.stringify(items))}) %}
      {% set answer = none %}${each}{% do answers.append(answer) %}{% endfor %}{% endset %}${answerMark}{{ tojson(answers) }}`;
    const name = "slim_ci";
    const node = {
      ...{ name, alias: name, fqn: [name], unique_id: `model.${name}.${name}`, resource_type: "model", config },
      ...{
        database: null,
        schema: name,
        path: name,
        original_file_path: name,
        checksum: { name: "none", checksum: "" }
      }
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
  compile(trial, { startedAt, id }) {
    return this.#request("compile", { ...trial, startedAt: startedAt.getTime() / 1e3, invocation: id }, needsWorker);
  }
  /** Runs the node's materialization on this SQL. */
  run(trial, sql) {
    return this.#request("run", { ...trial, sql }, needsWorker);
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
function layOut(manifest, nodes, branch) {
  const main = branchSchema(branch);
  const database = Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [
    { database, schema: main },
    ...nodes.map((node) => ({ database: node.database, schema: node.schema })),
    ...nodes.filter(hasRelation).slice(0, 1).flatMap(({ database: database2 }) => [main, `${main}__base`].map((name) => ({ database: database2, schema: name + scratchSuffix })))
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
  constructor(adapter) {
    this.#adapter = adapter;
  }
  async list(prefix, beside = []) {
    const databases = [.../* @__PURE__ */ new Set([beside[0]?.database ?? null, ...beside.map(({ database }) => database)])];
    const answers = await this.#adapter.ask(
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
    if (this.#adapter.type !== "postgres") return [];
    const sql = outsideDependentsSql(schemas.map(({ schema }) => schema));
    return (await this.#adapter.ask("{% set answer = run_query(item).columns[0].values() | list %}", [sql])).flat();
  }
  async claim(mark, earlier, schemas) {
    await this.#adapter.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)]);
  }
  async release(mark, schemas, plan) {
    const changes = [
      ...viewsOf(plan).map(({ database, schema, alias }) => ({ database, schema, view: alias })),
      ...dropping(schemas.filter(isScratch)),
      ...marking(
        { ...mark, run: void 0 },
        schemas.filter((each) => !isScratch(each))
      )
    ];
    await this.#adapter.uncancellable().ask(changeTemplate, changes);
  }
  async drop(_, schemas) {
    await this.#adapter.ask(changeTemplate, dropping(schemas));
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

export {
  QueryFailed,
  notRun,
  reasonOf,
  failureOf,
  everyInline,
  executing,
  relationAt,
  Adapter,
  isScratch,
  layOut,
  DbtBranchSchemas,
  lacking,
  relocated,
  deferring
};
