import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  deploy
} from "./shared-deploy-ownership.js";
import {
  publishedDocs,
  whatMayBeNew,
  withProduction
} from "./shared-deploy-rounds.js";
import {
  guardedStore
} from "./shared-commands-guarded-store.js";
import "./shared-commands-shown-catalog.js";
import "./shared-git-commit-order.js";
import "./shared-deploy-reconcile.js";
import "./shared-commands-planning.js";
import {
  ifParsable,
  traceSecrets
} from "./shared-commands-engine.js";
import {
  openStore,
  productionStore,
  readState
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-plan-order.js";
import {
  conflictsOf,
  mustFit,
  remadeWith
} from "./shared-evidence-table-fit-type-fit.js";
import "./shared-manifest-freshness.js";
import "./shared-warehouse-input-limit.js";
import {
  parseCatalog,
  parseRunResults
} from "./shared-manifest-read.js";
import {
  catalogName
} from "./shared-manifest-catalog.js";
import "./shared-manifest-stored.js";
import "./shared-evidence-workbench.js";
import {
  makePlan,
  whatChanged
} from "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-commands-row-values.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import {
  checkoutOf,
  openWorkspace,
  sinceOf
} from "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-plan-row-readers.js";
import "./shared-report-events.js";
import "./shared-plan-traits.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import {
  databaseOf,
  isIncremental,
  shouldRefresh
} from "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-report-wording.js";
import "./shared-shape.js";
import {
  KnownError,
  ProjectError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/publish-artifacts.ts
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

// src/deploy/dbt-artifacts.ts
var passing = ["success", "pass", "warn", "no-op"];
function deployedByDbt(results, sources) {
  return {
    deployer: { deployed_by: "dbt" },
    promotesNodeByNode: false,
    findRelations: async (names) => names.map(({ schema, name }) => ({ schema, name, oid: "" })),
    recordsReleases: false,
    lastRelease: async () => void 0,
    measureFreshness: async () => sources,
    async stage(plan, { release }) {
      const ran = new Set(results?.results.map(({ id }) => id));
      const isTest = (id) => plan.proposed.nodes[id]?.resource_type === "test" || id in plan.proposed.unit_tests;
      const isBuilt = (id) => !results || !plan.deployed || (ran.has(id) ? !awaitsRefresh(plan, id, results) : results.which === "run" && isTest(id));
      return {
        failed: /* @__PURE__ */ new Set(),
        promote: async ({ ids }) => ({ built: new Set([...ids].filter(isBuilt)), includesCode: true, release }),
        finish: async () => true
      };
    },
    record: async () => {
    },
    unlock: async () => {
    }
  };
}
function awaitsRefresh(plan, id, { fullRefresh = false, results }) {
  const [node, old] = [plan.proposed.nodes[id], plan.deployed?.nodes[id]];
  if (!node || !old || !mustFit(plan, node) || shouldRefresh(node, fullRefresh)) return false;
  if (node.config.materialized !== old.config.materialized || node.relation_name !== old.relation_name) return false;
  if (isIncremental(node)) return conflictsOf(node, old, [], []).length > 0;
  const isRemade = remadeWith(plan, id).some((parent) => results.some((result) => result.id === parent));
  return node.config.materialized === "materialized_view" && node.raw_code !== old.raw_code && !isRemade;
}
function refuseFailures(results) {
  const { command, status } = results?.slimCi ?? {};
  if (command !== void 0 && (status !== "pass" || !["build", "run", "test", "seed", "snapshot"].includes(command))) {
    throw new ProjectError(
      `These artifacts are from ${status === "pass" ? "a" : "a failed"} 'slim-ci ${command}', so they do not say what production holds. Nothing was uploaded.`,
      { hint: "Give the folder of the build that deployed, before another command writes to it." }
    );
  }
  if (results?.isSampled) {
    throw new ProjectError("These artifacts are from a run with --empty or --sample. Nothing was uploaded.", {
      hint: "Give the folder of the run that built production on all of its rows."
    });
  }
  const failed = results?.results.filter(({ status: status2 }) => !passing.includes(status2)) ?? [];
  const [first] = failed.toSorted(
    (left, right) => Number(left.status === "skipped") - Number(right.status === "skipped")
  );
  if (!first) return;
  const others = failed.length > 1 ? `, and ${failed.length - 1} more did not succeed` : "";
  throw new ProjectError(
    `dbt's run_results.json shows failures: ${first.id} ended as '${first.status}'${others}. Nothing was uploaded.`,
    {
      hint: "Publishing it would hide the failed nodes from later checks. Fix the run, then publish its artifacts."
    }
  );
}

// src/commands/publish-artifacts.ts
var everything = { select: ["package:*"], exclude: [] };
async function publishArtifacts(context, request, folder) {
  const { host, emit } = context;
  const artifacts = await openStore(resolve(host.cwd, folder), host);
  const { manifest: given, sources } = await readState(artifacts);
  if (!given)
    throw new SetupError(`${folder} has no manifest.json.`, {
      hint: "Give dbt's target folder, after dbt build has run."
    });
  const { compiled = {}, ...manifest } = given;
  emit({ kind: "facts", project: manifest.metadata.project_name, published: false });
  const file = await artifacts.get("run_results.json");
  const results = file && parseRunResults(file.text, `${folder}/run_results.json`);
  refuseFailures(results);
  const knowsWhatRan = results?.which === "build" || results?.which === "run";
  if (!knowsWhatRan) emit({ kind: "note", reason: { kind: "run-results-missing", folder } });
  const parse = async ({ profile, targetName, read }) => (await read()).resolve(profile.target(targetName, { database: databaseOf(manifest) })).manifest;
  const parsing = openWorkspace(context).then(parse);
  const own = await ifParsable(() => parsing);
  manifest.slim_ci ??= await extraState(context, { ranByDbt: manifest, parsing }, resolve(host.cwd, folder));
  emit({ kind: "facts", project: manifest.metadata.project_name });
  const versions = versionsOf(manifest);
  await traceSecrets(
    context,
    { used: versions, own: own && versionsOf(own), isForeign: true },
    (of) => parse(of).then(versionsOf)
  );
  const docs = publishedDocs(context, {
    ...{ manifest, isForeign: true, isCostly: false },
    builtWith: (id) => compiled[id],
    render: async ({ unique_id }) => compiled[unique_id],
    async describe() {
      const catalog = await artifacts.get(catalogName);
      return catalog && parseCatalog(catalog.text, `${folder}/${catalogName}`);
    }
  });
  const production = { ...deployedByDbt(knowsWhatRan ? results : void 0, sources), docs };
  await deploy(production, { ...request, versions, selection: everything, adopt: true, dropDeleted: false }, emit);
}
function versionsOf(manifest) {
  return { proposed: manifest, proposedForProduction: manifest };
}
async function extraState(context, { ranByDbt, parsing }, artifactsDir) {
  try {
    const manifest = await parsing;
    const { changed, deleted } = makePlan({ ...versionsOf(manifest), deployed: ranByDbt, ...everything });
    const isSame = isSameProjectFile(checkoutOf(context).dir, artifactsDir);
    const [part] = [...changed.keys(), ...deleted, ...isSame ? [] : ["dbt_project.yml"]];
    if (part === void 0) return manifest.slim_ci;
    context.emit({ kind: "note", reason: { kind: "project-differs", part } });
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    context.emit({ kind: "note", reason: { kind: "vars-unseen", message: error.message } });
  }
  return void 0;
}
function isSameProjectFile(projectDir, artifactsDir) {
  const cache = join(artifactsDir, "partial_parse.msgpack");
  if (!existsSync(cache)) return true;
  const text = readFileSync(join(projectDir, "dbt_project.yml"), "utf8").replace(/\r\n?/g, "\n");
  return readFileSync(cache).includes(hash("sha256", text));
}

// src/commands/publish.ts
async function publish(context) {
  const { options } = context;
  const request = await requestOf(context);
  if (options.artifacts !== void 0) return publishArtifacts(context, request, options.artifacts);
  await deployProject(context, request, whatChanged);
}
async function refresh(context) {
  requireSelection(context, "rebuild from nothing. Their sources must still hold the history that you want to keep");
  await deployProject(context, await requestOf(context), []);
}
async function restate(context) {
  requireSelection(context, "repair. All below them are repaired too");
  await deployProject(context, await requestOf(context), [], { since: sinceOf(context.options) });
}
function requireSelection({ command, options }, purpose) {
  if (options.select.length === 0 && options.selector === void 0)
    throw new SetupError(`${command} needs --select.`, { hint: `Name the models to ${purpose}.` });
}
async function requestOf(context) {
  const { adopt, dropDeleted, fullRefresh, restate: restates } = context.options;
  return {
    store: guardedStore(await productionStore(context), context.secrets),
    adopt,
    dropDeleted,
    checkout: checkoutOf(context),
    onDeployed: (manifest) => context.rows?.watchToo(manifest),
    approval: { flag: fullRefresh, restates, github: context.host.github }
  };
}
async function deployProject(context, request, byDefault, restates) {
  const { command, emit } = context;
  const occasion = { refreshes: command !== "publish", restates, event: context.host.github?.event };
  await withProduction(context, byDefault, (production, { versions, selection: given }) => {
    const isDefault = given.select === whatChanged && given.selector === void 0;
    const due = isDefault && occasion.event === "schedule" && {
      select: [...whatChanged, whatMayBeNew(production)],
      skipsUnchanged: production.seesChanges === true
    };
    return deploy(production, { ...request, versions, selection: { ...given, ...due, ...occasion } }, emit);
  });
}
export {
  publish,
  refresh,
  restate
};
