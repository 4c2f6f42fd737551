import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  claimBranch
} from "./shared-warehouse-claim-branch.js";
import {
  cloneable,
  keyMayRepeat
} from "./shared-warehouse-clone.js";
import {
  inlineId
} from "./shared-warehouse-inline.js";
import {
  hasFreshnessRule,
  noFreshness
} from "./shared-manifest-freshness.js";
import "./shared-warehouse-evidence.js";
import {
  UnapprovedRefreshes,
  canRefresh,
  compareColumns,
  concludeTest,
  conflictsOf,
  keyParts,
  mustFit,
  refuseOneOffColumns,
  report,
  sameKey,
  schemaChangePolicy,
  succeeded
} from "./shared-warehouse-results.js";
import {
  announce
} from "./shared-plan-announce.js";
import {
  eventTimeFlags
} from "./shared-warehouse-input-limit.js";
import {
  QueryFailed,
  addressOf,
  catalogOf,
  dbtBranchSchemas,
  deferring,
  describeRelations,
  describeTemplate,
  execute,
  reasonOf,
  relocated
} from "./shared-warehouse-dbt-failures.js";
import {
  builtFunctions,
  placedNodes,
  reachableCode,
  refreshing
} from "./shared-plan-plan.js";
import {
  finding
} from "./shared-report-events.js";
import "./shared-manifest-format.js";
import "./shared-report-wording.js";
import "./shared-limits.js";
import "./shared-postgres-schemas.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import {
  hasRelation,
  isIncremental,
  shouldRefresh,
  waives
} from "./shared-manifest-node.js";
import "./shared-shape.js";
import "./shared-postgres-errors.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/warehouse/dbt/compiled.ts
var queries = /\b(run_query|load_result|fetch_result|adapter\s*\.\s*execute)\b/;
function emitCompiled({ emit, plan }, id, sql, template = templateOf(plan.proposed, id)) {
  if (sql === void 0) return;
  const mayQuoteRows = reachableCode(plan.proposed, template).some((code) => queries.test(code));
  emit({ kind: "compiled", id, sql: mayQuoteRows ? void 0 : sql });
}
function templateOf({ nodes }, ...roots) {
  const ids = new Set(roots);
  for (const id of ids) {
    for (const parent of nodes[id]?.depends_on.nodes ?? [])
      if (nodes[parent]?.config.materialized === "ephemeral") ids.add(parent);
  }
  return [...ids].map((id) => `${nodes[id]?.raw_code} ${JSON.stringify(nodes[id]?.test_metadata ?? "")}`).join("\n");
}

// src/warehouse/dbt/build.ts
var statuses = {
  success: "success",
  "no-op": "success",
  pass: "pass",
  warn: "warn",
  fail: "fail",
  skipped: "skipped"
};
async function buildWithDbt(execution, handover) {
  const { dbt, plan, flags, emit } = execution;
  const { nodes, unit_tests } = plan.proposed;
  const isEphemeral = (id) => nodes[id]?.config.materialized === "ephemeral";
  const isPointless = (id) => flags.includes("--empty") && nodes[id]?.resource_type === "test";
  const isWaived = (id) => /^(unit_)?test\./.test(id) && waives(nodes[id] ?? unit_tests[id], "test-failed");
  for (const id of handover.ids.filter(isEphemeral)) emit({ kind: "result", id, result: { status: "success" } });
  const given = handover.ids.filter((id) => !isEphemeral(id) && !isPointless(id));
  const failed = new Set(given);
  for (const ids of [given.filter((id) => !isWaived(id)), given.filter(isWaived)].filter(({ length }) => length > 0)) {
    const built = given.filter((id) => !failed.has(id)).flatMap((id) => nodes[id] ? [[id, nodes[id]]] : []);
    const deferTo = handover.deferTo && {
      ...handover.deferTo,
      nodes: { ...handover.deferTo.nodes, ...Object.fromEntries(built) }
    };
    const results = await dbt.run(plan.proposed, {
      verb: handover.verb ?? "build",
      prefersOwn: handover.prefersOwn,
      ids,
      deferTo,
      flags: [...flags, ...handover.flags ?? []]
    });
    let isAnyFailure = false;
    for (const { id, status: word, message, failures, rows, seconds, sql, relation } of results) {
      emitCompiled(execution, id, sql);
      const node = nodes[id] ?? unit_tests[id];
      const count2 = node?.config.fail_calc === "count(*)" ? failures : void 0;
      const isTest = node?.resource_type === "test" || node?.resource_type === "unit_test";
      let result = { status: statuses[word] ?? "error", rows: isTest ? count2 : rows, seconds };
      if (result.status === "error")
        report(execution, finding(id, "build-error", { kind: "error", during: "node", message: reasonOf(message) }));
      if (isTest)
        result = concludeTest(execution, node, { ...result, storedIn: relation }, { kind: "test-fails", rows: count2 });
      emit({ kind: "result", id, result });
      isAnyFailure ||= !succeeded(result.status);
      if (succeeded(result.status)) failed.delete(id);
      else failed.add(id);
    }
    if (isAnyFailure) {
      for (const id of given.filter((id2) => isWaived(id2) && !ids.includes(id2)))
        emit({ kind: "result", id, result: { status: "skipped" } });
      break;
    }
    const missing = ids.find((id) => failed.has(id));
    if (missing)
      throw new SetupError(`dbt did not run ${missing}, which it was given.`, { hint: "Its output is in the log." });
  }
  return failed;
}

// src/warehouse/dbt/clone.ts
var copyUnlessCloneable = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% set answer = source is not none and source.is_table and can_clone_table() %}
  {% if source is not none and source.is_table and not answer %}
    {% do adapter.create_schema(api.Relation.create(database=item.to.database, schema=item.to.schema)) %}
    {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
    {% if own %}{% do adapter.drop_relation(own) %}{% endif %}
    ${execute("'create table ' ~ item.to.sql ~ ' as select * from ' ~ source")}
  {% endif %}`;
async function cloneWithDbt(execution, deferTo) {
  const pairs = cloneable(execution.plan);
  const canClone = await execution.dbt.ask(
    copyUnlessCloneable,
    pairs.map(({ node, deployed }) => ({ from: addressOf(deployed), to: addressOf(node) }))
  );
  const ids = pairs.filter((_, index) => canClone[index]).map(({ node }) => node.unique_id);
  if (ids.length === 0) return true;
  const results = await execution.dbt.run(execution.plan.proposed, {
    verb: "clone",
    ids,
    deferTo,
    flags: ["--full-refresh"]
  });
  const failed = results.filter(({ status }) => status === "error");
  for (const { id, message } of failed)
    report(execution, finding(id, "build-error", { kind: "error", during: "clone", message: reasonOf(message) }));
  return failed.length === 0;
}

// src/warehouse/dbt/layout.ts
function layOut(manifest, nodes, branch) {
  const main = branchSchema(branch);
  const database = Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [{ database, schema: main }, ...nodes.map((node) => ({ database: node.database, schema: node.schema }))];
  return {
    schemas: [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()],
    strays: nodes.filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`))
  };
}

// src/warehouse/dbt/columns-ahead.ts
async function columnsAhead(dbt, plan, branch, ids) {
  const manifest = await dbt.parse();
  const needed = /* @__PURE__ */ new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = [
    ...plan.steps.flatMap(({ id }) => needed.has(id) ? manifest.nodes[id] ?? [] : []).filter(hasRelation),
    // dbt defers no function, so the unchanged ones are needed too.
    ...[...needed].flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "function")
  ];
  const { schemas, strays } = layOut(manifest, nodes, branch);
  if (strays.length > 0) return /* @__PURE__ */ new Map();
  const mark = await claimBranch(dbtBranchSchemas(dbt), branch, schemas);
  try {
    const handover = {
      verb: "build",
      ids: nodes.map(({ unique_id }) => unique_id),
      deferTo: relocated(manifest, plan.proposed.nodes)
    };
    const results = await dbt.run(manifest, { ...handover, flags: ["--empty"] });
    if (results.some(({ status }) => status !== "success"))
      await dbt.run(manifest, { ...handover, flags: ["--full-refresh"] });
    const wanted = nodes.filter(({ unique_id }) => ids.includes(unique_id));
    const described = await describeRelations(dbt, wanted);
    return new Map(
      wanted.flatMap(
        ({ unique_id }, index) => described[index] ? [[unique_id, described[index].columns]] : []
      )
    );
  } finally {
    await dbtBranchSchemas(dbt.uncancellable()).drop(mark, schemas);
  }
}

// src/warehouse/dbt/waves.ts
function wavesOf(plan) {
  const selected = new Set(plan.steps.map(({ id }) => id));
  const refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const numbers = /* @__PURE__ */ new Map();
  for (const id of plan.graph.parentsFirst([.../* @__PURE__ */ new Set([...selected, ...plan.graph.ancestors(selected)])])) {
    const earliest = plan.graph.parentsOf(id).reduce((latest, parent) => Math.max(latest, numbers.get(parent) ?? 0), 0);
    const node = plan.proposed.nodes[id];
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

// src/warehouse/dbt/production.ts
function dbtProduction(setting, manifest, scratch) {
  const { dbt, emit } = setting;
  return {
    ...catalogOf(dbt),
    deployer: { deployed_by: "slim-ci", engine: "dbt" },
    promotesNodeByNode: true,
    measureFreshness: async () => Object.values(manifest.sources).some(hasFreshnessRule) ? dbt.freshness() : noFreshness(),
    async stage(asked, { approval, release, dropsOrphans }) {
      if (dropsOrphans)
        throw new SetupError("--drop-deleted needs the native engine.", {
          hint: "Drop the relations that the report lists by hand."
        });
      announce(emit, asked, { runs: true });
      const { plan, failed } = await chooseRefreshes({ ...setting, plan: asked }, scratch, approval);
      return {
        failed,
        async promote({ ids, includesCode }) {
          if (ids.size > 0) emit({ kind: "note", reason: { kind: "deployed-by-dbt" } });
          for (const wave of wavesOf({ ...plan, steps: plan.steps.filter(({ id }) => ids.has(id)) })) {
            const flags = wave.fullRefresh ? ["--full-refresh"] : [];
            if ((await buildWithDbt({ ...setting, plan }, { ids: wave.ids, flags })).size > 0) return void 0;
          }
          return { built: ids, includesCode, release };
        },
        finish: async () => true
      };
    },
    record: async () => {
    },
    unlock: async () => {
    }
  };
}
async function chooseRefreshes(execution, scratch, approval) {
  const { plan, dbt, emit } = execution;
  const asked = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const mayAlter = (node) => plan.underOneOffVars?.has(node.unique_id) === true && schemaChangePolicy(node) !== "ignore";
  const nodes = placedNodes(plan).filter(
    (node) => plan.affected.has(node.unique_id) && !shouldRefresh(node, asked.has(node.unique_id)) || mayAlter(node)
  );
  const requeried = nodes.filter(
    ({ unique_id, config }) => config.materialized === "materialized_view" && plan.changed.has(unique_id)
  );
  const refreshed = new Set(requeried.map(({ unique_id }) => unique_id));
  const candidates = nodes.filter(
    (node) => isIncremental(node) && mustFit(plan, node) || node.resource_type === "seed" || mayAlter(node)
  );
  const described = await describeRelations(dbt, candidates);
  const existing = candidates.flatMap(
    (node, index) => described[index]?.isTable ? [{ node, table: described[index].columns }] : []
  );
  const ids = existing.map(({ node }) => node.unique_id);
  const ahead = ids.length === 0 ? void 0 : await columnsAhead(scratch.open(), plan, scratch.branch, ids);
  const unapproved = new UnapprovedRefreshes(plan);
  const failed = /* @__PURE__ */ new Set();
  for (const { node, table } of existing) {
    const id = node.unique_id;
    const model = ahead?.get(id);
    if (!model) emit({ kind: "note", node: id, reason: { kind: "columns-unknown" } });
    if (node.resource_type === "seed") {
      if (model && Object.values(compareColumns(table, model)).some((list) => list.length > 0)) refreshed.add(id);
      continue;
    }
    if (mayAlter(node)) {
      refuseOneOffColumns(plan, node, table, model ?? table);
      continue;
    }
    const conflicts = conflictsOf(node, plan.deployed?.nodes[id], table, model ?? table);
    if (conflicts.length === 0) continue;
    if (canRefresh(node) && await approval.isGiven()) refreshed.add(id);
    else {
      report(execution, finding(id, "needs-full-refresh", unapproved.add(node, conflicts)));
      failed.add(id);
    }
  }
  unapproved.report(emit);
  return { plan: refreshing(plan, (id) => refreshed.has(id)), failed };
}

// src/warehouse/dbt/queries.ts
async function compileWithDbt(execution, { deferral, inline }) {
  const { dbt, plan, flags } = execution;
  const { proposed } = plan;
  if (inline !== void 0) {
    const results2 = await dbt.compileInline(inline, flags, deferring(plan, deferral));
    const words = new Set(inline.match(/\w+/g));
    const inlined = Object.values(proposed.nodes).filter(
      ({ name, config }) => config.materialized === "ephemeral" && words.has(name)
    );
    const template = `${inline}
${templateOf(proposed, ...inlined.map(({ unique_id }) => unique_id))}`;
    const { sql } = results2.find(({ id }) => id === inlineId(proposed)) ?? {};
    emitCompiled(execution, inlineId(proposed), sql, template);
    return reportAll(execution, results2);
  }
  if (plan.steps.length === 0) return;
  const ids = plan.steps.map(({ id }) => id);
  const results = await dbt.run(proposed, { verb: "compile", ids, flags, ...deferring(plan, deferral) });
  for (const { id, sql } of results) emitCompiled(execution, id, sql);
  reportAll(execution, results);
}
async function previewWithDbt(execution, options) {
  const { dbt, plan, flags, emit } = execution;
  const { deferral, inline, limit, format } = options;
  const selections = inline === void 0 ? plan.steps.map(({ id }) => ({ id, args: ["--select", plan.proposed.nodes[id]?.fqn.join(".") ?? id] })) : [{ id: inlineId(plan.proposed), args: ["--inline", inline] }];
  const common = ["--indirect-selection", "empty", "--limit", String(limit), "--output", format, ...flags];
  const previews = /* @__PURE__ */ new Map();
  for (const { id, args } of selections) {
    const printed = await dbt.show([...args, ...common], deferring(plan, deferral));
    const list = /^ {2}"show": (\[.*\])\n\}/ms.exec(printed)?.[1]?.replace(/^ {2}/gm, "");
    previews.set(id, format === "json" ? list ?? "[]" : printed.trimEnd());
    emit({ kind: "result", id, result: { status: "success" } });
  }
  return previews;
}
async function runOperationWithDbt(execution, { deferral, macro, args }) {
  const { dbt, plan } = execution;
  const command = ["run-operation", `${macro.package_name}.${macro.name}`, "--args", args.text ?? "{}"];
  reportAll(execution, await dbt.runWith(command, deferring(plan, deferral)));
}
function reportAll(execution, results) {
  for (const { id, status, message, seconds } of results) {
    if (status !== "success")
      report(execution, finding(id, "build-error", { kind: "error", during: "node", message: reasonOf(message) }));
    execution.emit({ kind: "result", id, result: { status: status === "success" ? status : "error", seconds } });
  }
}

// src/warehouse/dbt/counts.ts
var count = (variable, relation, parts) => `
  {% set row = run_query('select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0) from (select count(*) as copies, max(case when '
    ~ (${parts} or ['1']) | join(' is null or ') ~ ' is null then 1 else 0 end) as has_null from ' ~ ${relation}
    ~ (' group by ' ~ ${parts} | join(', ') if ${parts} else '') ~ ') counted')[0] %}
  {% do answer.update({'${variable}': {'rows': row[0] | int, 'distinct': row[1] | int, 'withNull': row[2] | int}}) %}`;
var countsTemplate = `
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
async function countRows(dbt, subjects) {
  const items = subjects.map(({ node, deployed, columns, sameKey: sameKey2 = false }) => ({
    own: addressOf(node),
    deployed: deployed ? addressOf(deployed) : null,
    key: keyParts(node),
    columns: columns ?? null,
    sameKey: sameKey2
  }));
  try {
    return await dbt.ask(countsTemplate, items);
  } catch (error) {
    if (!(error instanceof QueryFailed)) throw error;
    if (subjects.length === 1) return [error];
    const half = Math.ceil(subjects.length / 2);
    return [...await countRows(dbt, subjects.slice(0, half)), ...await countRows(dbt, subjects.slice(half))];
  }
}

// src/warehouse/dbt/rehearsal.ts
async function rehearseWithDbt(execution, approval) {
  const { dbt, plan, emit } = execution;
  const { proposed, proposedForProduction, deployed } = plan;
  const inProduction = relocated(proposed, proposedForProduction.nodes, deployed?.nodes);
  const failed = await buildWithDbt(execution, { ids: plan.steps.map(({ id }) => id), deferTo: inProduction });
  emit({ kind: "note", reason: { kind: "checked-by-dbt" } });
  const built = placedNodes(plan).filter(({ unique_id }) => !failed.has(unique_id));
  const nodes = built.filter((node) => isIncremental(node) && !shouldRefresh(node, false));
  const before = await countRows(
    dbt,
    nodes.map((node) => ({
      node,
      deployed: proposedForProduction.nodes[node.unique_id],
      sameKey: sameKey(node, deployed?.nodes[node.unique_id] ?? node)
    }))
  );
  const counted = nodes.flatMap((node, index) => {
    const first = before[index];
    return first === void 0 || first instanceof QueryFailed ? [] : [{ node, first, columns: first.columns }];
  });
  const deferTo = relocated(inProduction, Object.fromEntries(built.map((node) => [node.unique_id, node])));
  const handover = {
    ids: counted.map(({ node }) => node.unique_id),
    deferTo,
    flags: execution.flags.filter((flag) => flag !== "--fail-fast")
  };
  const results = counted.length === 0 ? [] : await dbt.run(proposed, { ...handover, verb: "run" });
  const after = await countRows(dbt, counted);
  const evidence = nodes.flatMap((node, index) => {
    const failure = before[index];
    const isAffected = plan.affected.has(node.unique_id);
    return failure instanceof QueryFailed ? [{ node, isAffected, runs: { keyMayRepeat: false, second: { failure: { message: failure.message } } } }] : [];
  });
  for (const [index, { node, first }] of counted.entries()) {
    const { status, message } = results.find(({ id }) => id === node.unique_id) ?? {};
    const last = after[index];
    if (last === void 0 || last instanceof QueryFailed) throw last;
    const mayRepeat = keyMayRepeat(node, deployed?.nodes[node.unique_id], first.keysInProduction ?? void 0);
    const failure = status === "skipped" ? { skipped: { kind: "parent-failed" } } : { failure: { message: reasonOf(message) } };
    const runs = {
      keyMayRepeat: mayRepeat,
      first: first.keys ?? (first.wholeRows ? { rows: first.wholeRows.rows, distinct: first.wholeRows.rows, withNull: 0 } : void 0),
      second: status === "success" ? { value: compareRuns(first, last, mayRepeat) } : failure
    };
    evidence.push({
      node,
      isAffected: plan.affected.has(node.unique_id),
      runs,
      table: await compareTable(execution, node, first, approval)
    });
  }
  return evidence;
}
function compareRuns(first, second, mayRepeat) {
  if (second.keys && !mayRepeat) return { keys: second.keys, gone: 0, come: 0, repeated: 0 };
  const surplus = ({ wholeRows }) => wholeRows ? wholeRows.rows - wholeRows.distinct : 0;
  const rows = (second.wholeRows ?? second.keys)?.rows ?? 0;
  const repeated = first.wholeRows ? Math.max(0, surplus(second) - surplus(first)) : 0;
  return { keys: { rows, distinct: rows, withNull: 0 }, gone: 0, come: 0, repeated };
}
async function compareTable({ plan }, node, { production, own }, approval) {
  if (!production?.isTable || !own || !plan.affected.has(node.unique_id)) return void 0;
  const conflicts = conflictsOf(node, plan.deployed?.nodes[node.unique_id], production.columns, own.columns);
  const stops = mustFit(plan, node) && conflicts.length > 0;
  return {
    conflicts,
    mustFit: mustFit(plan, node),
    isRefreshApproved: stops && canRefresh(node) && await approval.isGiven()
  };
}

// src/warehouse/dbt/warehouse.ts
function dbtWarehouse(dbt, manifest, { workspace, settings, openIn }) {
  const { emit, threads, failFast, inputLimit, sample = "" } = settings;
  const { project, profile, targetName } = workspace;
  const { which, fullRefresh, storeFailures, eventTime } = project.surroundings.invocation;
  const flags = [
    ...storeFailures ? ["--store-failures"] : [],
    ...eventTimeFlags(eventTime),
    ...threads === void 0 ? [] : ["--threads", String(threads)],
    ...failFast ? ["--fail-fast"] : [],
    ...inputLimit === "empty" ? ["--empty"] : inputLimit ? ["--sample", sample] : []
  ];
  const setting = { dbt, flags, emit, placeOf: (id) => placeIn(manifest, id) };
  const querying = { ...setting, flags: [...flags, ...fullRefresh ? ["--full-refresh"] : []] };
  return {
    ...catalogOf(dbt),
    schemas: dbtBranchSchemas(dbt),
    placeOf: setting.placeOf,
    async buildInPlace(plan, { clone, deferral }) {
      const production = clone && deferring(plan, "unselected").deferTo;
      if (production && !await cloneWithDbt({ ...setting, plan }, production)) return;
      const verb = ["run", "test", "seed", "snapshot"].find((each) => each === which) ?? "build";
      const refreshes = plan.steps.some(({ action }) => action === "full-refresh");
      await buildWithDbt(
        { ...setting, plan },
        {
          verb,
          ids: plan.steps.map(({ id }) => id),
          ...deferring(plan, deferral),
          flags: refreshes ? ["--full-refresh"] : []
        }
      );
    },
    compile: (plan, options) => compileWithDbt({ ...querying, plan }, options),
    preview: (plan, options) => previewWithDbt({ ...querying, plan }, options),
    runOperation: (plan, options) => runOperationWithDbt({ ...setting, plan }, options),
    measureFreshness: async ({ steps }) => steps.length === 0 ? noFreshness() : dbt.freshness({ manifest, ids: steps.map(({ id }) => id) }),
    layOut: (plan, branch) => layOut(manifest, [...placedNodes(plan), ...builtFunctions(plan)], branch),
    rehearse: async (plan, { approval, grantTo }) => {
      if (grantTo !== void 0) emit({ kind: "note", reason: { kind: "cannot-grant" } });
      return plan.steps.length === 0 ? [] : rehearseWithDbt({ ...setting, plan }, approval);
    },
    lockProduction: async (repository) => {
      const branch = { repository, project: project.name, branch: `deploy to ${targetName}` };
      const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
      return dbtProduction(setting, manifest, {
        branch,
        open: () => openIn(branchSchema(branch), as)
      });
    }
  };
}
function placeIn({ nodes, unit_tests, sources, macros, metadata }, id) {
  const node = nodes[id] ?? unit_tests[id] ?? sources[id] ?? macros[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
export {
  dbtWarehouse
};
