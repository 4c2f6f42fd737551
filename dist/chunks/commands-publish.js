import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  deploy
} from "./shared-deploy-plan-deploy.js";
import "./shared-deploy-reconcile.js";
import {
  selectionOf
} from "./shared-commands-planning.js";
import {
  withEngine
} from "./shared-commands-engine.js";
import {
  openStore,
  productionStore,
  readState
} from "./shared-commands-store.js";
import "./shared-manifest-secrets.js";
import "./shared-state-body.js";
import "./shared-plan-clock-readers.js";
import "./shared-warehouse-input-limit.js";
import {
  parseRunResults
} from "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import {
  makePlan,
  whatChanged
} from "./shared-plan-plan.js";
import "./shared-http-download.js";
import {
  repositoryName
} from "./shared-git-checkout.js";
import {
  checkoutOf,
  openWorkspace
} from "./shared-commands-event-time.js";
import "./shared-project-profile-url.js";
import "./shared-report-events.js";
import "./shared-manifest-format.js";
import "./shared-project-requirements.js";
import "./shared-project-files-ignore.js";
import "./shared-context-namer.js";
import "./shared-report-redactor.js";
import "./shared-commands-options.js";
import "./shared-report-wording.js";
import "./shared-limits.js";
import "./shared-http-retry.js";
import "./shared-postgres-names.js";
import {
  databaseOf
} from "./shared-manifest-node.js";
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
    async stage({ deployed }, { release }) {
      const ran = new Set(results?.results.map(({ id }) => id));
      const isBuilt = (id) => !results || !deployed || ran.has(id) || results.which === "run" && !id.startsWith("model.");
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
function refuseFailures(results) {
  const { command, status } = results?.slimCi ?? {};
  if (command !== void 0 && (status !== "pass" || !["build", "run", "test", "seed", "snapshot"].includes(command))) {
    throw new ProjectError(
      `These artifacts are from ${status === "pass" ? "a" : "a failed"} 'slim-ci ${command}', so they do not say what production holds. Nothing was uploaded.`,
      { hint: "Give the folder of the build that deployed, before another command writes to it." }
    );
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
  const { manifest, sources } = await readState(artifacts);
  if (!manifest)
    throw new SetupError(`${folder} has no manifest.json.`, {
      hint: "Give dbt's target folder, after dbt build has run."
    });
  emit({ kind: "facts", project: manifest.metadata.project_name, published: false });
  const file = await artifacts.get("run_results.json");
  const results = file && parseRunResults(file.text, `${folder}/run_results.json`);
  refuseFailures(results);
  const knowsWhatRan = results?.which === "build" || results?.which === "run";
  if (!knowsWhatRan) emit({ kind: "note", reason: { kind: "run-results-missing", folder } });
  manifest.slim_ci ??= await extraState(context, manifest, resolve(host.cwd, folder));
  emit({ kind: "facts", project: manifest.metadata.project_name });
  const versions = { proposed: manifest, proposedForProduction: manifest };
  const production = deployedByDbt(knowsWhatRan ? results : void 0, sources);
  await deploy(production, { ...request, versions, selection: everything, adopt: true, dropDeleted: false }, emit);
}
async function extraState(context, dbts, artifactsDir) {
  try {
    const { profile, targetName, read } = await openWorkspace(context);
    const project = await read();
    const { manifest } = project.resolve(profile.target(targetName, { database: databaseOf(dbts) }));
    const { changed, deleted } = makePlan({
      proposed: manifest,
      proposedForProduction: manifest,
      deployed: dbts,
      ...everything
    });
    const [part] = [
      ...changed.keys(),
      ...deleted,
      ...isSameProjectFile(project.dir, artifactsDir) ? [] : ["dbt_project.yml"]
    ];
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
var whatIsDue = ["source_status:fresher+", ...whatChanged];
async function publish(context) {
  const { options, host } = context;
  const request = await requestOf(context);
  if (options.artifacts !== void 0) return publishArtifacts(context, request, options.artifacts);
  await deployProject(context, request, host.github?.event === "schedule" ? whatIsDue : whatChanged);
}
async function refresh(context) {
  if (context.options.select.length === 0 && context.options.selector === void 0) {
    throw new SetupError("refresh needs --select.", {
      hint: "Name the models to rebuild from nothing. Their sources must still hold the history that you want to keep."
    });
  }
  await deployProject(context, await requestOf(context), []);
}
async function requestOf(context) {
  const { adopt, dropDeleted, fullRefresh } = context.options;
  return {
    store: await productionStore(context),
    adopt,
    dropDeleted,
    checkout: checkoutOf(context),
    approval: { flag: fullRefresh, github: context.host.github }
  };
}
async function deployProject(context, request, byDefault) {
  const { command, emit } = context;
  emit({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = {
      ...selectionOf(context, resolution, byDefault),
      refreshes: command === "refresh",
      event: context.host.github?.event
    };
    const production = await (await resolution.open()).lockProduction(await repositoryName(request.checkout));
    await deploy(production, { ...request, versions: resolution.versions, selection }, emit);
  });
}
export {
  publish,
  refresh
};
