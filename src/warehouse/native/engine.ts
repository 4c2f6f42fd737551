// slim-ci's own engine, for Postgres. This half reads the project, and loads nothing that talks to a database.
import { Compiler } from "../../context/index.ts";
import { databaseOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import { Pool } from "../../postgres/pool.ts";
import { asObject } from "../../project/config/merge.ts";
import { withOtherVars } from "../../project/deployed.ts";
import { asDeployed, type Project, type Resolved, type Target } from "../../project/index.ts";
import { withTodaysConfig } from "../../project/todays-config.ts";
import { cached } from "../../shape.ts";
import type { Engine, EngineSettings, Request, Resolution, Workspace } from "../warehouse.ts";
import type { Code } from "./execution.ts";
import { Journal } from "./journal.ts";
import { withOtherDotEnv } from "./other-dot-env.ts";
import { offlineRenderer } from "./render-offline.ts";

export function nativeEngine(workspace: Workspace, settings: EngineSettings): Engine {
  const { host } = settings;
  const { profile, targetName } = workspace;
  const pools: Pool[] = [];
  const openPool = (): Pool => {
    const connect =
      host.connect ??
      (async () => (await import("../../postgres/client.ts")).connectPostgres(profile.connection(targetName)));
    // An embedded database has one session.
    pools.push(new Pool(connect, host.signal, host.connect ? 1 : Infinity));
    return pools.at(-1) as Pool;
  };
  return {
    prepare: async () => void (await workspace.read()),
    resolve: async (request) => resolve(await workspace.read(), { workspace, settings, openPool }, request),
    branchSchemas: async () => (await import("./branch/schemas.ts")).nativeBranchSchemas(openPool()),
    close: async () => void (await Promise.all(pools.map((pool) => pool.close()))),
  };
}

function resolve(
  project: Project,
  { workspace, settings, openPool }: { workspace: Workspace; settings: EngineSettings; openPool(): Pool },
  { productionTarget, deployed, branchSchema, connects }: Request,
): Resolution {
  const { profile, targetName } = workspace;
  const connected = profile.target(targetName, { database: connects ? undefined : databaseOf(deployed) });
  const target: Target = { ...connected, schema: branchSchema ?? connected.schema };
  const production =
    productionTarget === undefined
      ? target
      : profile.target(productionTarget, { database: databaseOf(deployed) ?? target.database });
  const forProduction = project.resolve(production);
  let resolved: Resolved | undefined;
  const forTarget = (): Resolved => {
    resolved ??= productionTarget === undefined ? forProduction : project.resolve(target);
    return resolved;
  };
  const running =
    branchSchema === undefined
      ? forTarget()
      : forCheck(project.resolve({ ...production, schema: branchSchema }), forProduction, forTarget);
  return {
    versions: {
      proposed: running.manifest,
      proposedForProduction: forProduction.manifest,
      deployed,
      indirectSelection: project.flags.indirectSelection,
    },
    schema: target.schema,
    renderer: () => offlineRenderer(forProduction),
    async open() {
      const { NativeWarehouse } = await import("./warehouse.ts");
      let targetCode: Code | undefined;
      const inState = new Map<Manifest, Code>();
      const known = new Map<Manifest, string[]>();
      const otherDotEnv = (state: Manifest): string[] =>
        cached(known, state, () => withOtherDotEnv(state, forProduction));
      return new NativeWarehouse({
        ...codeOf(running),
        emit: settings.emit,
        journal: new Journal(),
        placeOf: (id) => project.locate(id),
        pathOf: (node) => project.pathOf(node),
        invocation: running.environment.invocation,
        threads: settings.threads ?? target.threads,
        failFast: settings.failFast || project.flags.failFast,
        freshnessRunsHooks: project.flags.freshnessRunsHooks,
        inputLimit: settings.inputLimit,
        openPool,
        target,
        production: {
          project: project.name,
          schema: production.schema,
          database: databaseOf(deployed) ?? production.database,
        },
        codeIn(state) {
          if (!inState.has(state)) inState.set(state, codeOf(asDeployed(project, state, running)));
          return inState.get(state) as Code;
        },
        otherDotEnv,
        exactCodeIn(state) {
          const quoting = { ...running.environment.quoting, ...asObject(state.metadata.quoting) };
          const stored = asDeployed(project, state, {
            environment: { ...running.environment, quoting },
            manifest: state,
          });
          const exact = withTodaysConfig(stored, running.manifest);
          const { invocation } = exact.environment;
          const unknown = [...withOtherVars(exact), ...otherDotEnv(state), ...exact.unknown];
          return { ...codeOf(exact), invocation, unknown };
        },
        forTarget: () => (targetCode ??= codeOf(forTarget())),
      });
    },
  };
}

/** A check runs the project as production renders it, on production's sources, and also what only its own target enables. */
function forCheck({ manifest, environment }: Resolved, forProduction: Resolved, forTarget: () => Resolved): Resolved {
  const own: Manifest = Object.keys(manifest.disabled).length > 0 ? forTarget().manifest : manifest;
  return {
    environment,
    manifest: {
      ...manifest,
      nodes: own === manifest ? manifest.nodes : { ...own.nodes, ...manifest.nodes },
      unit_tests: { ...own.unit_tests, ...manifest.unit_tests },
      sources: { ...own.sources, ...forProduction.manifest.sources },
    },
  };
}

function codeOf({ manifest, environment }: Resolved): Code {
  return { manifest, compiler: new Compiler(environment, manifest) };
}
