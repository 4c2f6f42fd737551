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

// src/warehouse/dbt/catalog.ts
var describeTemplate = (place) => `
  {% set relation = adapter.get_relation(${place}.database, ${place}.schema, ${place}.name) %}
  {% set described = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% do described.columns.append({'name': column.name, 'type': column.data_type | lower | replace('number(', 'numeric(') | replace('decimal(', 'numeric(')}) %}
  {% endfor %}`;
function describeRelations(dbt, nodes) {
  return dbt.ask(`${describeTemplate("item")}{% set answer = described %}`, nodes.map(addressOf));
}
function catalogOf(dbt) {
  return {
    async findRelations(names) {
      const exists = await dbt.ask(
        "{% set answer = adapter.get_relation(item.database or target.database, item.schema, item.name) is not none %}",
        names.map(({ database = null, schema, name }) => ({ database, schema, name }))
      );
      return names.filter((_, index) => exists[index]).map(({ schema, name }) => ({ schema, name, oid: "" }));
    },
    recordsReleases: false,
    lastRelease: async () => void 0
  };
}
function addressOf({ database, schema, alias, relation_name }) {
  return { database, schema, name: alias, sql: relation_name };
}
function execute(expression) {
  return `{% call statement('slim_ci', auto_begin=true) %}{{ ${expression} }}{% endcall %}{% do adapter.commit() %}`;
}

// src/warehouse/dbt/branch-schemas.ts
var relationIn = (name = "none") => `api.Relation.create(database=item.database or target.database, schema=item.schema, identifier=${name})`;
var listTemplate = `
  {% set answer = [] %}
  {% for row in list_schemas(item.database or target.database) %}
    {% set schema = (row if row is string else row['name' if 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(item.database or target.database, schema, 'slim_ci_mark') %}
      {% set hex = run_query('select mark from ' ~ view)[0][0] if view else none %}
      {% set comment = run_query("select obj_description(oid, 'pg_namespace') from pg_namespace where lower(nspname) = '" ~ dbt.escape_single_quotes(schema) ~ "'")[0][0]
                       if target.type == 'postgres' else none %}
      {% do answer.append({'schema': schema, 'hex': hex, 'comment': comment}) %}
    {% endif %}
  {% endfor %}`;
var changeTemplate = `
  {% if item.drop %}{% do adapter.drop_schema(${relationIn()}) %}{% endif %}
  {% if item.comment %}
    {% do adapter.create_schema(${relationIn()}) %}
    {% if target.type == 'postgres' %}${execute("item.comment")}{% endif %}
  {% endif %}
  {% if item.hex %}${execute(`'create or replace view ' ~ ${relationIn("'slim_ci_mark'")} ~ " as select '" ~ item.hex ~ "' as mark"`)}{% endif %}
  {% set view = adapter.get_relation(item.database, item.schema, item.view) if item.view else none %}
  {% if view %}{% do adapter.drop_relation(view) %}{% endif %}`;
var markedShape = object({
  mark: object(),
  schemas: listOf(object({ database: withDefault(null, text), schema: text }))
});
var dependentsTemplate = `{% set answer = run_query(item).columns[0].values() | list if target.type == 'postgres' else [] %}`;
function dbtBranchSchemas(dbt) {
  return {
    async list(prefix, beside = []) {
      const databases = [.../* @__PURE__ */ new Set([beside[0]?.database ?? null, ...beside.map(({ database }) => database)])];
      const answers = await dbt.ask(
        listTemplate,
        databases.map((database) => ({ database, prefix }))
      );
      const marked = marksOf(answers[0] ?? []).flatMap(
        ({ mark, schemas }) => schemas.map((schema) => ({ ...schema, mark }))
      );
      const all = answers.flatMap(
        (found, at) => found.map(({ schema }) => ({ database: databases[at] ?? null, schema, mark: void 0 }))
      );
      const isMarked = ({ database, schema }) => marked.some(
        (each) => each.schema.toLowerCase() === schema && (database === null || [null, database].includes(each.database))
      );
      return [...marked, ...all.filter((schema) => !isMarked(schema))];
    },
    // Elsewhere, dropping a schema leaves the views that read it.
    dependents: async (schemas) => (await dbt.ask(dependentsTemplate, [outsideDependentsSql(schemas.map(({ schema }) => schema))])).flat(),
    claim: async (mark, earlier, schemas) => void await dbt.ask(changeTemplate, [...dropping(earlier), ...marking(mark, schemas)]),
    async release(mark, schemas, plan) {
      const views = placedNodes(plan).filter((node) => isViewOverProduction(plan, node));
      await dbt.uncancellable().ask(changeTemplate, [
        ...views.map(({ database, schema, alias }) => ({ database, schema, view: alias })),
        ...marking({ ...mark, run: void 0 }, schemas)
      ]);
    },
    async drop(_, schemas) {
      await dbt.ask(changeTemplate, dropping(schemas));
      return true;
    }
  };
}
function isViewOverProduction({ proposed, graph, steps }, node) {
  if (!["view", "materialized_view"].includes(node.config.materialized)) return false;
  const read = new Set(graph.parentsOf(node.unique_id));
  for (const id of read) {
    const parent = proposed.nodes[id];
    if (parent && !hasRelation(parent)) for (const above of graph.parentsOf(id)) read.add(above);
    else if (!steps.some((step) => step.id === id)) return true;
  }
  return false;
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
function deferArguments({ deferTo, prefersOwn }, folder) {
  return deferTo ? ["--defer", ...prefersOwn ? [] : ["--favor-state"], "--defer-state", folder] : [];
}
function handoverArguments(handover, folders) {
  return [
    ...handover.verb.split(" "),
    ...["--select", "state:new", "--state", folders.chosen, "--indirect-selection", "empty"],
    ...deferArguments(handover, folders.deferred),
    ...handover.flags ?? []
  ];
}

// src/warehouse/dbt/failures.ts
var namesOnly = /syntax error|does not exist|invalid identifier|unrecognized name|not found|cannot be resolved|is ambiguous|permission denied|insufficient privileges|access denied|violates \S+ constraint|cannot affect row a second time|duplicate row detected/i;
var QueryFailed = class extends SetupError {
};
function reasonOf(message) {
  const [kind = "", ...rest] = (message ?? "").split("\n").map((line) => line.trim()).filter(Boolean);
  const reason = kind.startsWith("Compilation Error") ? rest[0] : rest.slice(0, 2).find((line) => namesOnly.test(line));
  return reason ? `${reason.replace(/\.$/, "")}.` : "dbt reports an error, which is in the log.";
}
function failureOf(verb, { code, lines }) {
  const start = lines.findLastIndex((line) => line.includes("Encountered an error"));
  if (start === -1 || lines.some((line) => line.includes("Traceback (most recent call last)"))) {
    return new SetupError(`dbt ${verb} crashed with exit code ${code}.`, { hint: "Its output is in the log." });
  }
  const after = lines.slice(start + 1);
  const end = after.findIndex((line) => /^\d\d:\d\d:\d\d/.test(line));
  const [kind = "", ...rest] = after.slice(0, end === -1 ? void 0 : end).map((line) => line.trim()).filter(Boolean);
  const message = [kind, ...rest.slice(0, 6)].join("\n");
  if (verb !== "parse") {
    const isAboutLogin = /connect|password|authenticat|credentials|env var/i.test(message);
    if (isAboutLogin) return new SetupError(`dbt ${verb} failed: ${message}`);
    return new QueryFailed(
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

export {
  describeTemplate,
  describeRelations,
  catalogOf,
  addressOf,
  execute,
  dbtBranchSchemas,
  QueryFailed,
  reasonOf,
  failureOf,
  lacking,
  relocated,
  deferring,
  deferArguments,
  handoverArguments
};
