import type { Place } from "../../context/index.ts";
import { noFreshness } from "../../manifest/freshness.ts";
import type { Manifest } from "../../manifest/types.ts";
import { builtFunctions, type Plan, placedNodes } from "../../plan/plan.ts";
import type { Branch } from "../../postgres/marks.ts";
import { callsFunction } from "../../sql/tokens.ts";
import { branchSchema } from "../branch-layout.ts";
import { eventTimeFlags, whyCut } from "../input-limit.ts";
import type { EngineSettings, Schema, Warehouse, Workspace } from "../warehouse.ts";
import type { Adapter } from "./adapter.ts";
import { DbtBranchSchemas } from "./branch-schemas.ts";
import { buildWithDbt, cloneWithDbt } from "./build.ts";
import type { Aside } from "./build-ahead.ts";
import { catalogOf } from "./catalog.ts";
import { deferring } from "./handover.ts";
import { keepOutOfStorage } from "./keep-out.ts";
import { layOut } from "./layout.ts";
import { checkLocations, keepExternalRows } from "./locations.ts";
import { dbtProduction } from "./production.ts";
import { compileWithDbt, previewWithDbt, runOperationWithDbt } from "./queries.ts";
import { rehearseWithDbt } from "./rehearsal.ts";
import { hasDataVersions } from "./reuse/iceberg-versions.ts";
import { KeepingSchemas } from "./reuse/keeping-schemas.ts";
import { LastCheck } from "./reuse/last-check.ts";

type Origin = {
  readonly workspace: Workspace;
  readonly settings: EngineSettings;
  /** The connected target, with another schema and under another name. */
  openIn(schema: string, as: string): Adapter;
};

export function dbtWarehouse(adapter: Adapter, manifest: Manifest, { workspace, settings, openIn }: Origin): Warehouse {
  const { emit, threads, failFast, inputLimit, sample = "" } = settings;
  const { project, profile, targetName } = workspace;
  const { which, fullRefresh, storeFailures, eventTime } = project.surroundings.invocation;
  const flags = [
    ...(storeFailures ? ["--store-failures"] : []),
    ...eventTimeFlags(eventTime),
    ...(threads === undefined ? [] : ["--threads", String(threads)]),
    ...(failFast ? ["--fail-fast"] : []),
    ...(inputLimit === "empty" ? ["--empty"] : inputLimit ? ["--sample", sample] : []),
  ];
  const { dbt } = adapter;
  const setting = { dbt, adapter, flags, emit, placeOf: (id: string) => placeIn(manifest, id) };
  const querying = { ...setting, flags: [...flags, ...(fullRefresh ? ["--full-refresh"] : [])] };
  const store = hasDataVersions(adapter) ? new KeepingSchemas(adapter) : new DbtBranchSchemas(adapter);
  // With `--store-failures` any test has a table.
  const storageOf = (plan: Plan): ReturnType<typeof keepOutOfStorage> =>
    keepOutOfStorage(
      adapter,
      plan,
      plan.steps.flatMap(({ id }) => plan.proposed.nodes[id] ?? []),
    );
  const layOutIn: Warehouse["layOut"] = (plan, branch) => {
    const { schemas, strays } = layOut(manifest, [...placedNodes(plan), ...builtFunctions(plan)], branch);
    return { schemas, strays: [...strays, ...storageOf(plan).strays] };
  };
  const asideIn = (branch: Branch, as: string): Aside => ({ branch, open: () => openIn(branchSchema(branch), as) });
  return {
    ...catalogOf(adapter),
    schemas: store,
    placeOf: setting.placeOf,
    async buildInPlace(plan, { clone, deferral }) {
      if (clone && !(await cloneWithDbt({ ...setting, plan }))) return;
      const verb = (["run", "test", "seed", "snapshot"] as const).find((each) => each === which) ?? "build";
      const refreshes = plan.steps.some(({ action }) => action === "full-refresh");
      await buildWithDbt(
        { ...setting, plan },
        {
          verb,
          ids: plan.steps.map(({ id }) => id),
          ...deferring(plan, deferral),
          flags: refreshes ? ["--full-refresh"] : [],
        },
      );
    },
    compile: (plan, options) => compileWithDbt({ ...querying, plan }, options),
    describe: () => dbt.catalog(),
    preview: (plan, options) => previewWithDbt({ ...querying, plan }, options),
    runOperation: (plan, options) => runOperationWithDbt({ ...setting, plan }, options),
    measureFreshness: async ({ steps }) =>
      steps.length === 0 ? noFreshness() : dbt.freshness({ manifest, ids: steps.map(({ id }) => id) }),
    freshnessMayWrite: ({ loaded_at_query, loaded_at_field, freshness }) =>
      Boolean(loaded_at_query) || callsFunction(`${loaded_at_field ?? ""} ${freshness?.filter ?? ""}`),
    layOut: layOutIn,
    rehearse: async (plan, options) => {
      if (options.grantTo !== undefined) emit({ kind: "note", reason: { kind: "cannot-grant" } });
      dbt.override(storageOf(plan).changes);
      await checkLocations({ ...setting, plan });
      const cut = whyCut(inputLimit) ?? (dbt.hasWorker ? undefined : ({ kind: "no-python" } as const));
      const { schemas } = layOutIn(plan, options.mark);
      const rehearse = async (using: typeof emit): ReturnType<typeof rehearseWithDbt> => {
        const evidence = await rehearseWithDbt(
          { ...setting, plan, emit: using },
          { ...options, cut, schemas, aside: asideIn(forRestating(options.mark), targetName) },
        );
        await keepExternalRows({ adapter, plan });
        return evidence;
      };
      if (!(store instanceof KeepingSchemas) || !options.reuses) return rehearse(emit);
      const given = [
        flags,
        settings.vars,
        options.maxRows,
        await options.approval.isKnownToBeGiven(),
        await options.approval.restates(),
        dbt.settings,
      ];
      // A sample goes by the clock.
      const last = cut ? undefined : await LastCheck.open(adapter, plan, schemas[0] as Schema, given);
      await store.settle(last?.holds ?? false);
      return last ? last.orElse(emit, rehearse) : rehearse(emit);
    },
    lockProduction: async (repository) => {
      const branch = { repository, project: project.name, branch: `deploy to ${targetName}` };
      // Production's credentials under another target's name, so that the project's naming macros keep out of production.
      const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
      return dbtProduction(setting, manifest, {
        trial: asideIn(branch, as),
        restating: asideIn(forRestating(branch), as),
      });
    },
  };
}

/** Restated rows wait in schemas of their own, which outlast other trials. */
function forRestating(mark: Branch): Branch {
  return { ...mark, branch: `restate for ${mark.branch}` };
}

function placeIn({ nodes, unit_tests, sources, macros, metadata }: Manifest, id: string): Place {
  const node = nodes[id] ?? unit_tests[id] ?? sources[id] ?? macros[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
