import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Refreshes,
  abandonedRelations,
  affectedByChange,
  branchSchema,
  cannotTakeChange,
  cloneable,
  compareColumns,
  databaseOf,
  hasFreshnessRule,
  hasRelation,
  inputLimitOf,
  installPackages,
  isDue,
  isIncremental,
  keyMayRepeat,
  markSchema,
  misfits,
  nextManifest,
  nextSources,
  noFreshness,
  parseManifest,
  parseMark,
  parseRunResults,
  parseSourceFreshness,
  readProject,
  readState,
  refuseToTakeOver,
  relationOf,
  repeatedByRun,
  repeatedKey,
  repeats,
  reportLeftBehind,
  repositoryName,
  sameKey,
  selectedRelations,
  shouldRefresh,
  startOutcomes,
  tokenize,
  uniqueKey,
  waives,
  withPending,
  writeState
} from "./shared-engine-freshness.js";
import "./shared-state-body.js";
import "./shared-project-requirements.js";
import "./shared-state-retry.js";
import "./shared-postgres-errors.js";
import {
  KnownError,
  ProjectError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/engines/dbt.ts
import { mkdtempSync, rmSync as rmSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/checks/dbt/check.ts
import { randomUUID } from "node:crypto";

// src/engine/dbt/failures.ts
var namesOnly = /syntax error|does not exist|invalid identifier|unrecognized name|not found|cannot be resolved|is ambiguous|permission denied|insufficient privileges|access denied|violates \S+ constraint|cannot affect row a second time|duplicate row detected/i;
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
    return new SetupError(
      `dbt ${verb} failed: ${isAboutLogin ? message : reasonOf([kind, ...rest.filter((line) => !/Error\b/.test(line))].join("\n"))}`
    );
  }
  if (/profile|credentials|adapter|env var/i.test(message) && !/^Compilation Error/.test(kind)) {
    return new SetupError(`dbt cannot use this target: ${message}`, {
      hint: "Check the profile, and that its adapter is installed."
    });
  }
  return new ProjectError(message, {
    node: /'((?:model|seed|snapshot|test)\.[^']+)'/.exec(message)?.[1],
    file: /\(([^()\s]+\.(?:sql|ya?ml|py|csv))\)/.exec(message)?.[1]
  });
}

// src/engine/dbt/handover.ts
function lacking(manifest, ids) {
  const [nodes, unit_tests] = [{ ...manifest.nodes }, { ...manifest.unit_tests }];
  for (const id of ids) {
    delete nodes[id];
    delete unit_tests[id];
  }
  return { ...manifest, nodes, unit_tests };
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
function handoverArguments({ verb, deferTo, flags = [] }, folders) {
  const deferral = deferTo ? ["--defer", "--favor-state", "--defer-state", folders.deferred] : [];
  return [
    verb,
    "--select",
    "state:new",
    "--state",
    folders.chosen,
    "--indirect-selection",
    "empty",
    ...deferral,
    ...flags
  ];
}

// src/engine/dbt/job.ts
var statuses = {
  success: "success",
  "no-op": "success",
  pass: "pass",
  warn: "warn",
  fail: "fail",
  skipped: "skipped"
};
async function buildWithDbt({ dbt, manifest, outcomes, flags }, handover) {
  const isEphemeral = (id) => manifest.nodes[id]?.config.materialized === "ephemeral";
  const isPointless = (id) => flags.includes("--empty") && id.startsWith("test.");
  for (const id of handover.ids.filter(isEphemeral)) outcomes.record(id, { status: "success" });
  const ids = handover.ids.filter((id) => !isEphemeral(id) && !isPointless(id));
  if (ids.length === 0) return;
  const results = await dbt.run(manifest, {
    ...handover,
    verb: "build",
    ids,
    flags: [...flags, ...handover.flags ?? []]
  });
  for (const { id, status: word, message, failures, rows, seconds } of results) {
    const status = statuses[word] ?? "error";
    const node = manifest.nodes[id];
    const count2 = node?.config.fail_calc === "count(*)" ? failures : void 0;
    const found = count2 === void 0 ? "The test fails. The log has the details." : `The test found ${count2} failing ${count2 === 1 ? "row" : "rows"}.`;
    if (status === "error") outcomes.find({ node: id, kind: "build-error", message: reasonOf(message) });
    if (status === "fail") outcomes.find({ node: id, kind: "test-failed", message: found });
    if (status === "warn") outcomes.note({ kind: "warning", node: id, message: found });
    outcomes.record(id, { status, rows: node?.resource_type === "test" ? count2 : rows }, seconds);
  }
  const reported = new Set(results.map(({ id }) => id));
  const missing = ids.find((id) => !reported.has(id));
  if (missing && !outcomes.failed)
    throw new SetupError(`dbt did not run ${missing}, which it was given.`, { hint: "Its output is in the log." });
}
function placeOf({ database, schema, alias, relation_name }) {
  return { database, schema, name: alias, sql: relation_name };
}

// src/engine/dbt/catalog.ts
var describeTemplate = (place) => `
  {% set relation = adapter.get_relation(${place}.database, ${place}.schema, ${place}.name) %}
  {% set described = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% do described.columns.append({'name': column.name, 'type': column.data_type | lower | replace('number(', 'numeric(') | replace('decimal(', 'numeric(')}) %}
  {% endfor %}`;
function describeRelations(dbt, nodes) {
  return dbt.ask(`${describeTemplate("item")}{% set answer = described %}`, nodes.map(placeOf));
}
async function firstExisting(dbt, nodes) {
  const exists = await dbt.ask(
    "{% set answer = adapter.get_relation(item.database, item.schema, item.name) is not none %}",
    nodes.map(placeOf)
  );
  return nodes[exists.indexOf(true)];
}
function execute(expression) {
  return `{% call statement('slim_ci', auto_begin=true) %}{{ ${expression} }}{% endcall %}{% do adapter.commit() %}`;
}

// src/checks/dbt/counts.ts
var count = (variable, relation, parts) => `
  {% set row = run_query('select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0) from (select count(*) as copies, max(case when '
    ~ (${parts} or ['1']) | join(' is null or ') ~ ' is null then 1 else 0 end) as has_null from ' ~ ${relation}
    ~ (' group by ' ~ ${parts} | join(', ') if ${parts} else '') ~ ') counted')[0] %}
  {% do answer.update({'${variable}': {'rows': row[0] | int, 'distinct': row[1] | int, 'withNull': row[2] | int}}) %}`;
var censusTemplate = `
  {% set answer = {'production': none, 'keys': none, 'keysInProduction': none, 'wholeRows': none, 'columns': item.columns or []} %}
  ${describeTemplate("item.own")}{% do answer.update({'own': described}) %}
  {% if item.key %}${count("keys", "item.own.sql", "item.key")}{% endif %}
  {% set keyRepeats = item.key and answer['keys'].distinct < answer['keys'].rows %}
  {% if item.columns is none and (keyRepeats or not item.key) %}
    {% set stamps = [] %}
    {% for column in described.columns if not modules.re.search('json|variant|object|struct|record|array|map|geo|point|polygon|xml|super|user-defined', column.type) %}
      {% do (stamps if modules.re.search('time|date|char|text|string', column.type) else answer.columns).append(adapter.quote(column.name)) %}
    {% endfor %}
    {% set varies %}select 0{% for name in stamps %}, case when min({{ name }}) = max({{ name }}) then 0 else 1 end{% endfor %} from {{ item.own.sql }}{% endset %}
    {% set row = run_query(varies)[0] if stamps else none %}
    {% for name in stamps %}{% if row[loop.index] %}{% do answer.columns.append(name) %}{% endif %}{% endfor %}
  {% endif %}
  {% if keyRepeats or not item.key %}${count("wholeRows", "item.own.sql", "answer.columns")}{% endif %}
  {% if item.deployed %}
    ${describeTemplate("item.deployed")}{% do answer.update({'production': described}) %}
    {% if described and keyRepeats and item.sameKey %}${count("keysInProduction", "item.deployed.sql", "item.key")}{% endif %}
  {% endif %}`;
async function takeCensus(dbt, subjects) {
  const items = subjects.map(({ node, deployed, columns, sameKey: sameKey2 = false }) => ({
    own: placeOf(node),
    deployed: deployed ? placeOf(deployed) : null,
    key: keyParts(node),
    columns: columns ?? null,
    sameKey: sameKey2
  }));
  try {
    return await dbt.ask(censusTemplate, items);
  } catch (error) {
    if (!(error instanceof SetupError) || !error.message.startsWith("dbt compile failed") || /connect/i.test(error.message))
      throw error;
    if (subjects.length === 1) return [error];
    const half = Math.ceil(subjects.length / 2);
    return [...await takeCensus(dbt, subjects.slice(0, half)), ...await takeCensus(dbt, subjects.slice(half))];
  }
}
function keyParts(node) {
  const key = uniqueKey(node).join(",");
  let depth = 0;
  const commas = tokenize(key).filter(({ text }) => {
    depth += Number(text === "(") - Number(text === ")");
    return text === "," && depth === 0;
  });
  const starts = [0, ...commas.map(({ start }) => start + 1)];
  return key === "" ? [] : starts.map((start, index) => key.slice(start, commas[index]?.start).trim());
}

// src/checks/dbt/schemas.ts
var relationIn = (name = "none") => `api.Relation.create(database=item.database or target.database, schema=item.schema, identifier=${name})`;
var listTemplate = `
  {% set answer = [] %}
  {% for row in list_schemas(item.database or target.database) %}
    {% set schema = (row if row is string else row['name' if 'name' in row.keys() else 0]) | lower %}
    {% if schema.startswith(item.prefix) %}
      {% set view = adapter.get_relation(item.database or target.database, schema, 'slim_ci_mark') %}
      {% set hex = run_query('select mark from ' ~ view)[0][0] if view and (item.reads or schema == item.prefix) else none %}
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
async function claimSchemas(dbt, branch, schemas, run) {
  const prefix = branchSchema(branch);
  const databases = [.../* @__PURE__ */ new Set([schemas[0]?.database ?? null, ...schemas.map(({ database }) => database)])];
  const found = await dbt.ask(
    listTemplate,
    databases.map((database) => ({ database, prefix }))
  );
  const isOurs = ({ mark }) => branchSchema(mark) === prefix;
  const earlier = marksOf(found[0] ?? []).filter(isOurs).flatMap((marked) => marked.schemas);
  const taken = schemas.find(
    ({ database, schema }) => found[databases.indexOf(database)]?.some((each) => each.schema === schema.toLowerCase()) && !earlier.some(
      (each) => each.schema.toLowerCase() === schema.toLowerCase() && [null, database].includes(each.database)
    )
  );
  if (taken) {
    throw new SetupError(`The schema ${taken.schema} exists, and slim-ci did not make it for this branch.`, {
      hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark."
    });
  }
  await dbt.ask(changeTemplate, [...dropping(earlier), ...marking(branch, schemas, run)]);
}
async function releaseSchemas(dbt, branch, schemas, views) {
  await dbt.ask(changeTemplate, [
    ...views.map(({ database, schema, name }) => ({ database, schema, view: name })),
    ...marking(branch, schemas, void 0)
  ]);
}
async function dropSchemas(dbt, schemas) {
  await dbt.ask(changeTemplate, dropping(schemas));
}
async function sweepWithDbt(dbt, sweep) {
  const prefix = sweep.branch === void 0 ? "ci_" : branchSchema({ ...sweep, branch: sweep.branch });
  const [found = []] = await dbt.ask(listTemplate, [{ database: null, prefix, reads: true }]);
  const due = marksOf(found).filter(({ mark }) => isDue(mark, sweep)).flatMap(({ schemas }) => schemas);
  await dropSchemas(dbt, due);
  return due.map(({ schema }) => schema);
}
function dropping(schemas) {
  return schemas.toReversed().map((schema) => ({ ...schema, drop: true }));
}
function marking({ repository, project, branch }, schemas, run) {
  const mark = { kind: "branch", repository, project, branch, time: (/* @__PURE__ */ new Date()).toISOString(), run };
  const hex = Buffer.from(JSON.stringify({ slim_ci: 1, mark, schemas })).toString("hex");
  return schemas.map((schema, index) => ({
    ...schema,
    comment: markSchema(schema.schema, mark),
    hex: index === 0 ? hex : null
  }));
}
function marksOf(found) {
  const viewed = found.flatMap(({ schema, hex }) => {
    const marked = parseMark(Buffer.from(hex ?? "", "hex").toString());
    const isGenuine = marked?.mark && branchSchema(marked.mark) === schema && marked.schemas?.every((each) => each.schema.toLowerCase().startsWith(schema));
    return isGenuine ? [marked] : [];
  });
  const listed = new Set(viewed.flatMap(({ schemas }) => schemas.map(({ schema }) => schema.toLowerCase())));
  const commented = found.flatMap(({ schema, comment }) => {
    const mark = listed.has(schema) ? void 0 : parseMark(comment ?? "");
    return mark?.kind === "branch" ? [{ mark, schemas: [{ database: null, schema }] }] : [];
  });
  return [...viewed, ...commented];
}

// src/checks/dbt/check.ts
async function checkWithDbt(job, setting) {
  const { dbt, manifest, plan, outcomes } = job;
  const { branch, production, state } = setting;
  const nodes = selectedRelations(job);
  for (const node of landingOutside(nodes, branch)) {
    outcomes.find({
      node: node.unique_id,
      kind: "writes-outside-ci",
      message: `dbt would build it in ${node.schema}, outside the branch's schema, so nothing was built.`,
      hint: "Make generate_schema_name start with target.schema on other targets than production, and give snapshots a schema in place of a target_schema."
    });
  }
  if (outcomes.failed) return;
  const schemas = plan.nodes.length === 0 ? [] : schemasOf(manifest, nodes, branch);
  await claimSchemas(dbt, branch, schemas, randomUUID());
  if (plan.nodes.length === 0) return;
  const deferTo = relocated(manifest, production.nodes, state?.nodes);
  await buildWithDbt(job, { ids: plan.nodes.map(({ id }) => id), deferTo });
  const succeeded = new Set(outcomes.nodes.filter(({ status }) => status === "success").map(({ id }) => id));
  const built = nodes.filter(({ unique_id }) => succeeded.has(unique_id));
  await runTwice(
    job,
    setting,
    built,
    relocated(deferTo, Object.fromEntries(built.map((node) => [node.unique_id, node])))
  );
  await releaseSchemas(
    dbt,
    branch,
    schemas,
    built.filter((node) => isViewOverProduction(job, node, succeeded)).map(placeOf)
  );
  const message = "dbt built this, so hooks ran without the write guard, the merge was not rehearsed on production's tables, there is no data diff, and the deploy will not be atomic.";
  outcomes.note({ kind: "not-checked", message });
}
function landingOutside(nodes, branch) {
  const main = branchSchema(branch);
  return nodes.filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`));
}
function schemasOf(manifest, nodes, branch) {
  const database = Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [
    { database, schema: branchSchema(branch) },
    ...nodes.map((node) => ({ database: node.database, schema: node.schema }))
  ];
  return [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()];
}
async function runTwice(job, setting, built, deferTo) {
  const { dbt, manifest, outcomes } = job;
  const deployedOf = ({ unique_id }) => setting.state?.nodes[unique_id];
  const nodes = built.filter((node) => isIncremental(node) && !shouldRefresh(node, false));
  if (nodes.length === 0) return;
  const fails = (node, reason) => outcomes.find({
    node: node.unique_id,
    kind: "incremental-error",
    message: `The first build works, but an incremental run fails: ${reason}`
  });
  const before = await takeCensus(
    dbt,
    nodes.map((node) => ({
      node,
      deployed: setting.production.nodes[node.unique_id],
      sameKey: sameKey(node, deployedOf(node) ?? node)
    }))
  );
  const counted = nodes.flatMap((node, index) => {
    const first = before[index];
    if (first instanceof SetupError) fails(node, first.message);
    return first === void 0 || first instanceof SetupError ? [] : [{ node, first, columns: first.columns }];
  });
  if (counted.length === 0) return;
  const flags = job.flags.filter((flag) => flag !== "--fail-fast");
  const results = await dbt.run(manifest, {
    verb: "run",
    ids: counted.map(({ node }) => node.unique_id),
    deferTo,
    flags
  });
  const resultOf = new Map(results.map((result) => [result.id, result]));
  const after = await takeCensus(dbt, counted);
  const changed = affectedByChange(job.plan);
  for (const [index, { node, first }] of counted.entries()) {
    const { status, message } = resultOf.get(node.unique_id) ?? {};
    const second = after[index];
    if (second instanceof SetupError) throw second;
    if (status === "skipped")
      outcomes.note({
        kind: "not-checked",
        node: node.unique_id,
        message: "It was not run a second time, since a model above it failed then."
      });
    else if (status !== "success") fails(node, reasonOf(message));
    await judgeDuplicates(job, node, deployedOf(node), first, second);
    const problems = first.production?.isTable && first.own ? misfits(node, deployedOf(node), first.production.columns, first.own.columns) : [];
    if (problems.length > 0 && changed.has(node.unique_id) && !waives(node, "needs-full-refresh"))
      outcomes.find(await cannotTakeChange(node, problems, setting));
  }
}
async function judgeDuplicates({ outcomes }, node, deployed, first, second) {
  const inProduction = first.keysInProduction;
  const isUnique = first.keys !== null && !await keyMayRepeat(node, deployed, async () => inProduction !== null && repeats(inProduction));
  if (isUnique && first.keys && repeats(first.keys)) return outcomes.find(repeatedKey(node, first.keys));
  const [before, after] = isUnique ? [first.keys, second?.keys] : [first.wholeRows, second?.wholeRows];
  if (!before || !after || after.rows - after.distinct <= before.rows - before.distinct) return;
  const asCounted = isUnique ? after : { ...after, distinct: after.rows, withNull: 0 };
  outcomes.find(repeatedByRun(node, "A second run with no new data", before, asCounted));
}
function isViewOverProduction({ manifest, plan }, node, built) {
  if (!["view", "materialized_view"].includes(node.config.materialized)) return false;
  const read = new Set(plan.graph.parentsOf(node.unique_id));
  for (const id of read) {
    const parent = manifest.nodes[id];
    if (parent && !hasRelation(parent)) for (const above of plan.graph.parentsOf(id)) read.add(above);
    else if (!built.has(id)) return true;
  }
  return false;
}

// src/checks/dbt/columns-ahead.ts
import { randomUUID as randomUUID2 } from "node:crypto";
async function columnsAhead({ dbt, plan }, { branch, production, ids }) {
  const manifest = await dbt.parse();
  const needed = /* @__PURE__ */ new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = plan.nodes.flatMap(({ id }) => needed.has(id) ? manifest.nodes[id] ?? [] : []).filter(hasRelation);
  if (landingOutside(nodes, branch).length > 0) return /* @__PURE__ */ new Map();
  const schemas = schemasOf(manifest, nodes, branch);
  await claimSchemas(dbt, branch, schemas, randomUUID2());
  const handover = {
    verb: "build",
    ids: nodes.map(({ unique_id }) => unique_id),
    deferTo: relocated(manifest, production.nodes)
  };
  const results = await dbt.run(manifest, { ...handover, flags: ["--empty"] });
  if (results.some(({ status }) => status !== "success"))
    await dbt.run(manifest, { ...handover, flags: ["--full-refresh"] });
  const wanted = nodes.filter(({ unique_id }) => ids.includes(unique_id));
  const described = await describeRelations(dbt, wanted);
  await dropSchemas(dbt, schemas);
  return new Map(
    wanted.flatMap(
      ({ unique_id }, index) => described[index] ? [[unique_id, described[index].columns]] : []
    )
  );
}

// src/deploy/dbt/publish.ts
import { randomUUID as randomUUID3 } from "node:crypto";

// src/deploy/dbt/waves.ts
function wavesOf({ manifest, plan }, refreshed) {
  const selected = new Set(plan.nodes.map(({ id }) => id));
  const numbers = /* @__PURE__ */ new Map();
  for (const id of plan.graph.parentsFirst([.../* @__PURE__ */ new Set([...selected, ...plan.graph.ancestors(selected)])])) {
    const earliest = plan.graph.parentsOf(id).reduce((latest, parent) => Math.max(latest, numbers.get(parent) ?? 0), 0);
    const node = manifest.nodes[id];
    const minds = selected.has(id) && node !== void 0 && hasRelation(node) && !["view", "table"].includes(node.config.materialized);
    numbers.set(id, minds && earliest % 2 !== Number(refreshed.has(id)) ? earliest + 1 : earliest);
  }
  const waves = [];
  for (const id of selected) {
    const number = numbers.get(id) ?? 0;
    waves[number] ??= { ids: [], fullRefresh: number % 2 === 1 };
    waves[number].ids.push(id);
  }
  return waves.filter(Boolean);
}

// src/deploy/dbt/publish.ts
async function deployWithDbt(publication, deploy) {
  const { store, commit } = publication;
  const { dbt, manifest } = deploy;
  if (publication.dropDeleted)
    throw new SetupError("--drop-deleted needs the native engine.", {
      hint: "Drop the relations that the report lists by hand."
    });
  const published = await readState(store);
  const state = published.manifest;
  if (!publication.adopt) {
    await refuseToTakeOver(state, async () => {
      const node = await firstExisting(dbt, Object.values(manifest.nodes).filter(hasRelation));
      return node && relationOf(node);
    });
  }
  await publication.refuseIfOlderThan({ sha: state?.slim_ci?.commit, time: state?.slim_ci?.commit_time });
  const freshness = Object.values(manifest.sources).some(hasFreshnessRule) ? await dbt.freshness() : noFreshness();
  const { plan, refresh } = publication.plan(published, freshness);
  const job = deploy.startJob(plan);
  const refreshed = await chooseRefreshes(job, deploy, state, refresh);
  if (job.outcomes.failed) return false;
  const built = new Set(plan.nodes.map(({ id }) => id));
  const identity = () => ({
    deployed_by: "slim-ci",
    engine: "dbt",
    deploy_id: randomUUID3()
  });
  let previous = published;
  if (built.size > 0) {
    const intent = withPending(state ?? nextManifest(manifest, void 0, { plan, built: /* @__PURE__ */ new Set(), extras: {} }), [
      ...built
    ]);
    const extras = { ...intent.slim_ci, ...identity() };
    await writeState(store, { manifest: { ...intent, slim_ci: extras } }, published);
    previous = await readState(store);
    if (previous.manifest?.slim_ci?.deploy_id !== extras.deploy_id) {
      throw new SetupError("Another deploy began at the same time. Nothing was built.", {
        hint: "Let only one deploy run at a time."
      });
    }
    job.outcomes.note({
      kind: "not-checked",
      message: "dbt deploys node by node: the change is not atomic, and replaced tables keep neither hand-made grants, dependent views nor a previous version."
    });
  }
  for (const { ids, fullRefresh } of wavesOf(job, refreshed)) {
    await buildWithDbt(job, { ids, flags: fullRefresh ? ["--full-refresh"] : [] });
    if (!job.outcomes.failed) continue;
    job.outcomes.note({
      kind: "warning",
      message: "Production may hold part of this change. The next publish builds all of these nodes again, even after a revert."
    });
    return false;
  }
  deploy.onDeployed(state);
  const next = nextManifest(manifest, state, {
    plan,
    built,
    extras: { ...identity(), commit: commit.sha, commit_time: commit.time }
  });
  await writeState(
    store,
    { manifest: next, sources: nextSources(freshness, published.sources, { manifest, plan, built }) },
    previous
  );
  return true;
}
async function chooseRefreshes(job, deploy, state, setting) {
  const { plan, outcomes } = job;
  const changed = affectedByChange(plan);
  const nodes = selectedRelations(job).filter(
    (node) => changed.has(node.unique_id) && !shouldRefresh(node, setting.asked.has(node.unique_id))
  );
  const requeried = nodes.filter(
    ({ unique_id, config }) => config.materialized === "materialized_view" && plan.changed.has(unique_id)
  );
  const refreshed = /* @__PURE__ */ new Set([...setting.asked, ...requeried.map(({ unique_id }) => unique_id)]);
  const candidates = nodes.filter(
    (node) => isIncremental(node) && !waives(node, "needs-full-refresh") || node.resource_type === "seed"
  );
  const described = await describeRelations(job.dbt, candidates);
  const existing = candidates.flatMap(
    (node, index) => described[index]?.isTable ? [{ node, table: described[index].columns }] : []
  );
  const ahead = existing.length === 0 ? void 0 : await deploy.columnsAhead(
    plan,
    existing.map(({ node }) => node.unique_id)
  );
  const refreshes = new Refreshes(setting, state);
  for (const { node, table } of existing) {
    const id = node.unique_id;
    const model = ahead?.get(id);
    if (!model)
      outcomes.note({
        kind: "not-checked",
        node: id,
        message: "Its new columns could not be found beforehand, so they were not compared with its table's."
      });
    if (node.resource_type === "seed") {
      if (model && Object.values(compareColumns(table, model)).some((list) => list.length > 0)) refreshed.add(id);
      continue;
    }
    const problems = misfits(node, state?.nodes[id], table, model ?? table);
    if (problems.length === 0) continue;
    await refreshes.requireApproval(job.manifest, node, problems).then(
      () => refreshed.add(id),
      (error) => outcomes.blame(id, error)
    );
  }
  return refreshed;
}

// src/engine/dbt/clone.ts
var copyUnlessCloneable = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% set answer = source is not none and source.is_table and can_clone_table() %}
  {% if source is not none and source.is_table and not answer %}
    {% do adapter.create_schema(api.Relation.create(database=item.to.database, schema=item.to.schema)) %}
    {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
    {% if own %}{% do adapter.drop_relation(own) %}{% endif %}
    ${execute("'create table ' ~ item.to.sql ~ ' as select * from ' ~ source")}
  {% endif %}`;
async function cloneWithDbt(job, production) {
  const pairs = cloneable(job, production);
  const canClone = await job.dbt.ask(
    copyUnlessCloneable,
    pairs.map(({ node, deployed }) => ({ from: placeOf(deployed), to: placeOf(node) }))
  );
  const ids = pairs.filter((_, index) => canClone[index]).map(({ node }) => node.unique_id);
  if (ids.length === 0) return;
  const results = await job.dbt.run(job.manifest, {
    verb: "clone",
    ids,
    deferTo: production,
    flags: ["--full-refresh"]
  });
  for (const { id, message } of results.filter(({ status }) => status === "error")) {
    job.outcomes.find({ node: id, kind: "build-error", message: `It could not be cloned: ${reasonOf(message)}` });
  }
}

// src/engine/dbt/dbt.ts
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/engine/dbt/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
var oldestMinorVersion = 8;
var graceMs = 6e3;
var linesKept = 200;
var withheld = /^(INPUT_|DBT_(ENGINE_)?(STATE|DEFER|FAVOR_STATE|DEFER_STATE|FULL_REFRESH|EMPTY|SAMPLE|TARGET|PROFILE|QUIET|LOG_LEVEL|LOG_FORMAT|WRITE_JSON|FAIL_FAST|INDIRECT_SELECTION|(EXCLUDE_)?RESOURCE_TYPES|INTROSPECT)$)/;
async function spawnDbt(args, { cwd, env, signal }, onLine) {
  const cancelled = () => new SetupError("Cancelled. What dbt had already built stays as it is.");
  if (signal.aborted) throw cancelled();
  const passed = Object.entries(env).filter(([name]) => !withheld.test(name));
  const child = spawn("dbt", args, {
    cwd,
    env: { ...Object.fromEntries(passed), PYTHONUNBUFFERED: "1" },
    stdio: ["ignore", "pipe", "pipe"]
  });
  const lines = [];
  let tooOld;
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      const [, version, major, minor] = /Running with dbt=((\d+)\.(\d+)\S*)/.exec(line) ?? [];
      if (version && Number(major) * 1e3 + Number(minor) < 1e3 + oldestMinorVersion) {
        tooOld = version;
        child.kill("SIGKILL");
      }
      if (lines.push(line) > linesKept) lines.shift();
      onLine(line);
    });
  }
  let killing;
  const stop = () => {
    child.kill("SIGINT");
    killing = setTimeout(() => child.kill("SIGKILL"), graceMs);
  };
  signal.addEventListener("abort", stop);
  const install = `Install dbt-core 1.${oldestMinorVersion} or later with your warehouse's adapter, as by 'pip install dbt-postgres', before this step.`;
  try {
    const [code, killedBy] = await once(child, "close").catch((cause) => {
      throw new SetupError(
        cause.code === "ENOENT" ? "There is no dbt on PATH." : `Cannot start dbt: ${cause.message}`,
        { hint: install, cause }
      );
    });
    if (signal.aborted) throw cancelled();
    if (tooOld) throw new SetupError(`dbt ${tooOld} is too old.`, { hint: install });
    if (lines.some((line) => /^(Error: No such option|dbt: error: unrecognized arguments)/.test(line))) {
      throw new SetupError("The dbt on PATH does not take slim-ci's arguments, so it is probably too old.", {
        hint: install
      });
    }
    if (code === null)
      throw new SetupError(`dbt was killed by ${killedBy}.`, { hint: "It may have run out of memory." });
    return { code, lines };
  } finally {
    clearTimeout(killing);
    signal.removeEventListener("abort", stop);
  }
}

// src/engine/dbt/dbt.ts
var answerMark = "slim-ci-answer ";
var itemBytesPerCall = 1e5;
var Dbt = class {
  #setting;
  constructor(setting) {
    const { folder, target } = setting;
    this.#setting = setting;
    mkdirSync(folder, { recursive: true });
    const profiles = { slim_ci: { target: target.name, outputs: { [target.name]: target.output } } };
    writeFileSync(join(folder, "profiles.yml"), JSON.stringify(profiles, null, 1), { mode: 384 });
  }
  async parse() {
    return parseManifest(await this.#produce("manifest.json", ["parse"]), "dbt's manifest.json");
  }
  async run(manifest, handover) {
    const [chosen, deferred] = [
      this.#save("chosen", lacking(manifest, handover.ids)),
      this.#save("deferred", handover.deferTo)
    ];
    const text = await this.#produce("run_results.json", handoverArguments(handover, { chosen, deferred }));
    return parseRunResults(text, "dbt's run_results.json").results;
  }
  async freshness() {
    const measured = parseSourceFreshness(
      await this.#produce("sources.json", ["source", "freshness"]),
      "dbt's sources.json"
    );
    return { ...measured, results: measured.results.filter(({ status }) => status !== "runtime error") };
  }
  /**
   * Renders a template for each `item`, on dbt's own connection. Each rendering sets `answer`. The items travel as
   * data, so nothing in them is read as a template.
   */
  async ask(template, items) {
    const inline = `{% if execute %}{% for item in fromjson(env_var('SLIM_CI_ITEMS')) %}{% set answer = none %}${template}
      {% do log('${answerMark}' ~ tojson(answer), info=true) %}{% endfor %}{% endif %}`;
    const answers = [];
    for (const chunk of inChunks(items)) {
      const onLine = (line) => {
        const at = line.indexOf(answerMark);
        if (at !== -1 && !line.includes("{%")) answers.push(JSON.parse(line.slice(at + answerMark.length)));
      };
      const exit = await this.#call(["compile", "--no-populate-cache", "--inline", inline], onLine, {
        SLIM_CI_ITEMS: JSON.stringify(chunk)
      });
      if (exit.code === 0) continue;
      for (const line of exit.lines) this.#setting.log(line);
      throw failureOf("compile", exit);
    }
    return answers;
  }
  /** Failed nodes and stale sources are in the artifact. Without one, dbt itself failed. */
  async #produce(artifact, args) {
    const path = join(this.#setting.folder, "target", artifact);
    rmSync(path, { force: true });
    const exit = await this.#call(args, this.#setting.log);
    if (exit.code > 1 || !existsSync(path)) throw failureOf(args[0] ?? "", exit);
    return readFileSync(path, "utf8");
  }
  #call(args, onLine, variables = {}) {
    const { folder, projectDir, vars, env } = this.#setting;
    const common = [
      ...["--project-dir", projectDir, "--profiles-dir", folder, "--profile", "slim_ci"],
      ...["--target-path", join(folder, "target"), "--log-path", folder, "--log-level-file", "none"],
      ...["--log-format", "text", "--log-level", "info", "--no-use-colors", "--write-json"],
      ...vars === void 0 ? [] : ["--vars", vars]
    ];
    return spawnDbt([...args, ...common], { ...this.#setting, env: { ...env, ...variables } }, onLine);
  }
  #save(name, manifest) {
    const folder = join(this.#setting.folder, name);
    mkdirSync(folder, { recursive: true });
    if (manifest) writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
    return folder;
  }
};
function inChunks(items) {
  const chunks = [];
  let room = 0;
  for (const item of items) {
    const bytes = Buffer.byteLength(JSON.stringify(item)) + 1;
    if (bytes > room) {
      chunks.push([]);
      room = itemBytesPerCall;
    }
    chunks.at(-1)?.push(item);
    room -= bytes;
  }
  return chunks;
}

// src/commands/engines/dbt.ts
function dbtEngine(run, workspace) {
  const { host, options } = run;
  const { project, profile, targetName } = workspace;
  const root = mkdtempSync(join2(tmpdir(), "slim-ci-"));
  let opened = 0;
  const open = (name, changes) => {
    const { output, env } = profile.forDbt(name, changes);
    return new Dbt({
      folder: join2(root, String(opened++)),
      projectDir: project.dir,
      vars: options.vars,
      target: { name: changes.as ?? name, output },
      cwd: host.cwd,
      env: { ...host.env, ...env },
      signal: host.signal,
      log: (message) => host.progress({ kind: "log", message })
    });
  };
  return {
    prepare: () => installPackages(run, project),
    resolve: (request) => resolveWithDbt(run, workspace, open, request),
    async cleanup(sweep) {
      await installPackages(run, project);
      return sweepWithDbt(open(targetName, { connects: true }), sweep);
    },
    close: () => rmSync2(root, { recursive: true, force: true })
  };
}
async function resolveWithDbt(run, workspace, open, request) {
  const { options } = run;
  const { profile, project, targetName } = workspace;
  const { productionTarget, state, schema, connects } = request;
  const database = databaseOf(state);
  const dbt = open(targetName, { schema, connects, database });
  const manifest = await dbt.parse();
  const bare = productionTarget === void 0 ? manifest : await open(productionTarget, { connects: false, database: database ?? databaseOf(manifest) }).parse();
  const production = {
    ...bare,
    slim_ci: await extrasOf(run, workspace, productionTarget ?? targetName, databaseOf(bare))
  };
  const startJob = (plan, of = manifest) => {
    const limit = inputLimitOf(run, /* @__PURE__ */ new Date());
    const flags = [
      ...options.threads === void 0 ? [] : ["--threads", String(options.threads)],
      ...options.failFast ? ["--fail-fast"] : [],
      ...limit === "empty" ? ["--empty"] : limit ? ["--sample", options.sample ?? ""] : []
    ];
    return { dbt, manifest: of, plan, flags, outcomes: startOutcomes(run, of, plan, (id) => placeIn(of, id)) };
  };
  return {
    manifest,
    production,
    schema: schema ?? profile.target(targetName, { database: databaseOf(manifest) }).schema,
    indirectSelection: void 0,
    check(plan, setting) {
      reportLeftBehind(run, abandonedRelations(production, state));
      return checkWithDbt(startJob(plan), { ...setting, production, state });
    },
    async build(plan) {
      const job = startJob(plan);
      const deferTo = state && relocated(manifest, production.nodes, state.nodes);
      if (options.clone && deferTo) await cloneWithDbt(job, deferTo);
      if (job.outcomes.failed) return;
      await buildWithDbt(job, {
        ids: plan.nodes.map(({ id }) => id),
        deferTo,
        flags: options.fullRefresh ? ["--full-refresh"] : []
      });
    },
    deploy: (publication) => deployWithDbt(publication, {
      dbt,
      manifest: production,
      startJob: (plan) => startJob(plan, production),
      onDeployed: (previous) => reportLeftBehind(run, abandonedRelations(production, previous)),
      async columnsAhead(plan, ids) {
        const branch = {
          repository: await repositoryName(run, workspace),
          project: project.name,
          branch: `deploy to ${targetName}`
        };
        const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
        return columnsAhead(
          { plan, dbt: open(targetName, { schema: branchSchema(branch), connects: true, as }) },
          { branch, production, ids }
        );
      }
    })
  };
}
async function extrasOf(run, workspace, name, database) {
  try {
    return (await readProject(workspace)).resolve(workspace.profile.target(name, { database })).manifest.slim_ci;
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    run.draft.notes.push({
      kind: "not-checked",
      message: `A change to a var, or to a seed over 1 MiB, selects nothing here: ${error.message}`
    });
    return void 0;
  }
}
function placeIn({ nodes, unit_tests, metadata }, id) {
  const node = nodes[id] ?? unit_tests[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
export {
  dbtEngine
};
