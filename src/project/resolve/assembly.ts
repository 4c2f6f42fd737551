// Collects one target's resources into a manifest, and links them.
import { dbtVersion, type Place } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import { manifestSchemaUrl, stateFormat } from "../../manifest/format.ts";
import type { Extras, JsonObject, Manifest, Member, Node, Quoting, UnitTest } from "../../manifest/types.ts";
import type { Definitions } from "../definitions.ts";
import { md5 } from "../hash.ts";
import type { ParsedProject } from "../parsed.ts";
import type { UnitTestDraft } from "../properties/unit-tests.ts";
import { didYouMean } from "../suggest.ts";
import type { Target } from "../types.ts";
import { fillMaps, findCycle } from "./graph.ts";
import { type Linker, MissingParent, type Parent } from "./link.ts";
import type { BuiltNode } from "./nodes.ts";

export class Assembly {
  readonly manifest: Manifest;
  readonly #project: ParsedProject;
  readonly #definitions: Definitions;

  constructor(project: ParsedProject, definitions: Definitions, target: Target, quoting: Quoting) {
    this.#project = project;
    this.#definitions = definitions;
    this.manifest = emptyManifest(project, target, quoting);
  }

  /** Adds to a section of the manifest, or to `disabled`. Says whether it is enabled. */
  add<T extends Member>(section: Record<string, T>, entry: T, place: Place): boolean {
    if (entry.config.enabled === false) this.#disable(entry);
    else this.#definitions.add(section, { entry, place });
    return entry.config.enabled !== false;
  }

  /** Says whether the node stays: a test of something that is missing or disabled is disabled too. */
  link({ node, draft }: BuiltNode, linker: Linker): boolean {
    try {
      const ids = parentsOf(node).map((parent) => linker.idOf(parent, node, () => linker.placeIn(draft, parent)));
      node.depends_on.nodes = [...new Set(ids)];
      return true;
    } catch (error) {
      if (node.resource_type !== "test" || !(error instanceof MissingParent)) throw error;
      const { file, line } = error.details;
      if (!error.isDisabled)
        this.#project.warn("NodeNotFoundOrDisabled", `the test in ${file}, line ${line} is off: ${error.message}`);
      // The config object may be shared with this node's twin for another target.
      node.config = { ...node.config, enabled: false };
      delete this.manifest.nodes[node.unique_id];
      this.#disable(node);
      return false;
    }
  }

  /** One test, or one for each version of its model that it covers. */
  addUnitTest(draft: UnitTestDraft, config: JsonObject, linker: Linker): void {
    const { fields, place, owner } = draft;
    const ref = { name: fields.model, package: owner.name, version: null };
    const model = linker.enabled.node(ref, owner.name);
    const fail = (message: string, hint: string): ProjectError =>
      new ProjectError(message, { ...place, node: fields.unique_id, hint });
    if (!model && !linker.disabled.node(ref, owner.name)) {
      const hint =
        didYouMean(fields.model, linker.enabled.nodeNames()) ?? "If the model was deleted, delete its test too.";
      throw fail(`The unit test '${fields.name}' is for '${fields.model}', which is not a model.`, hint);
    }
    const versions = linker.enabled.versionsOf(fields.model, owner.name);
    const covered = versions.filter(({ version }) => draft.covers(version ?? ""));
    if (versions.length > 0 && covered.length === 0) {
      throw fail(`The unit test '${fields.name}' covers no version of '${fields.model}'.`, "Correct its 'versions'.");
    }
    for (const tested of covered.length > 0 ? covered : [model]) {
      const version = tested?.version ?? null;
      const unitTest: UnitTest = {
        ...fields,
        unique_id: version === null ? fields.unique_id : `${fields.unique_id}_v${version}`,
        config: tested ? config : { ...config, enabled: false },
        schema: model?.schema ?? null,
        version,
        depends_on: { macros: [], nodes: tested ? [tested.unique_id] : [] },
      };
      this.add(this.manifest.unit_tests, unitTest, place);
    }
  }

  finish(
    built: readonly BuiltNode[],
    linker: Linker,
    asWritten: Pick<Extras, "written_hashes" | "varying_configs">,
  ): Manifest {
    const { manifest } = this;
    fillMaps(manifest);
    const cycle = findCycle(manifest.parent_map);
    if (cycle) throw cycleError(cycle, built, linker);

    const varHashes: Record<string, Record<string, string>> = {};
    const seedHashes: Record<string, string> = {};
    for (const { node, draft, varHashes: hashes } of built) {
      if (hashes) varHashes[node.unique_id] = hashes;
      if (draft.seedHash) seedHashes[node.unique_id] = draft.seedHash;
    }
    const projectVars = this.#project.packages.map(({ name, vars }) => [name, vars.json()]);
    manifest.slim_ci = {
      format: stateFormat,
      var_hashes: varHashes,
      project_vars: Object.fromEntries(projectVars),
      dispatch: Object.fromEntries([...this.#project.lookup.dispatch].map(([name, order]) => [name, [...order]])),
      flags: this.#project.lookup.projectFlags,
      seed_hashes: seedHashes,
      ...asWritten,
    };
    return manifest;
  }

  #disable(entry: Member): void {
    const { disabled } = this.manifest;
    disabled[entry.unique_id] = [...(disabled[entry.unique_id] ?? []), entry];
  }
}

function parentsOf({ refs, sources, functions = [] }: Node): Parent[] {
  return [
    ...sources.map((source) => ({ source })),
    ...refs.map((ref) => ({ ref })),
    ...functions.map((call) => ({ call })),
  ];
}

function cycleError(cycle: readonly string[], built: readonly BuiltNode[], linker: Linker): ProjectError {
  const byId = new Map(built.map((each) => [each.node.unique_id, each]));
  const names = cycle.map((id) => byId.get(id)?.node.name ?? id);
  const [first, second = ""] = [byId.get(cycle[0] ?? ""), names[1]];
  return new ProjectError(`The refs form a cycle, where each reads the next: ${names.join(" -> ")}.`, {
    ...(first && linker.placeIn(first.draft, { ref: { name: second, package: null, version: null } })),
    node: cycle[0],
    hint: cycle.length === 2 ? "A model reads its own table with {{ this }}." : "Remove one of these refs.",
  });
}

function emptyManifest(
  { root, macros, docs, surroundings }: ParsedProject,
  target: Target,
  quoting: Quoting,
): Manifest {
  const { invocation } = surroundings;
  return {
    metadata: {
      dbt_schema_version: manifestSchemaUrl,
      dbt_version: dbtVersion,
      generated_at: invocation.startedAt.toISOString(),
      invocation_id: invocation.id,
      env: {},
      project_name: root.name,
      project_id: md5(root.name),
      adapter_type: target.type,
      quoting: { ...quoting, column: null },
    },
    nodes: {},
    sources: {},
    macros: { ...macros.macros },
    docs: { ...docs },
    exposures: {},
    unit_tests: {},
    selectors: {},
    disabled: {},
    groups: {},
    metrics: {},
    saved_queries: {},
    semantic_models: {},
    parent_map: {},
    child_map: {},
    group_map: {},
  };
}
