import { type Environment, type Place, SettingsRenderer } from "../../context/index.ts";
import type { Dict } from "../../jinja/index.ts";
import type { Quoting } from "../../manifest/types.ts";
import { ProjectConfig } from "../config/project-config.ts";
import { Definitions } from "../definitions.ts";
import { type ParsedProject, projectStart } from "../parsed.ts";
import type { Declarations } from "../properties/declarations.ts";
import { finishExposure } from "../properties/exposures.ts";
import { finishSource } from "../properties/sources.ts";
import { readSelectors } from "../selectors.ts";
import { addSemanticLayer, declaresLayerInModels, metricId } from "../semantic/layer.ts";
import type { Resolved, Target } from "../types.ts";
import { varyingConfigs, writtenHashes } from "./as-written.ts";
import { Assembly } from "./assembly.ts";
import { type DeclarationsMemo, declareAll } from "./declare.ts";
import { Linker } from "./link.ts";
import { TargetMemo } from "./memo.ts";
import { type BuiltNode, type Memos, NodeBuilder } from "./nodes.ts";
import { pairPatches, patchesOfReplaced } from "./pair.ts";
import { validateNodes } from "./validate.ts";

/** Makes a manifest for each target, rendering again only what read the target. */
export class Resolver {
  readonly #project: ParsedProject;
  readonly #declarations: DeclarationsMemo = new TargetMemo();
  readonly #memos: Memos = { inspections: new TargetMemo(), nodes: new Map() };
  /** The latest target first. */
  readonly #definitions: Definitions[];

  constructor(project: ParsedProject) {
    this.#project = project;
    this.#definitions = [project.definitions];
  }

  locate(id: string): Place {
    return this.#definitions.map((each) => each.placeOf(id)).find((place) => place !== undefined) ?? placeOfOther(id);
  }

  resolve(target: Target): Resolved {
    const project = this.#project;
    const renderer = new SettingsRenderer(project.surroundings, { vars: project.settingsVars, target });
    const definitions = new Definitions(project.definitions);
    const testArguments = new Map<string, Dict>();
    const environment: Environment = {
      ...project.surroundings,
      ...project.lookup,
      target,
      quoting: quotingOf(project, renderer),
      locate: (id) => definitions.placeOf(id) ?? placeOfOther(id),
      varsFor: project.varsFor,
      testArguments: (id) => testArguments.get(id),
    };
    const config = new ProjectConfig(project.root, renderer);
    const declarations = declareAll(project, target, this.#declarations);
    const nodes = this.#buildNodes(declarations, new NodeBuilder(project, environment, config, this.#memos));
    for (const { test } of nodes) if (test) testArguments.set(test.id, test.args);

    const assembly = new Assembly(project, definitions, target, environment.quoting);
    const { manifest } = assembly;
    const enabled = nodes.filter(({ node, draft }) => assembly.add(manifest.nodes, node, draft.place));
    for (const draft of declarations.flatMap(({ sources }) => sources)) {
      const configured = config.configure("source", draft.owner, draft.fields.fqn, [draft.config]);
      const source = finishSource(draft, configured, target.database, environment.quoting);
      assembly.add(manifest.sources, source, draft.place);
    }
    for (const group of declarations.flatMap(({ groups }) => groups)) definitions.add(manifest.groups, group);

    const linker = new Linker(project, manifest);
    for (const { node, test } of nodes) if (test && "ref" in test.tested) linker.attach(node, test.tested.ref);
    const linked = enabled.filter((built) => assembly.link(built, linker));
    validateNodes(linked, manifest);
    const readsLayer = !project.propertiesFiles.some(declaresLayerInModels);
    const semantic = declarations.flatMap((each) => each.semantic);
    if (readsLayer) addSemanticLayer(semantic, { assembly, config, linker, target });
    else
      project.note(
        "The semantic layer is left out of the graph: slim-ci does not read 'semantic_model' under 'models'.",
      );
    addReaders(assembly, declarations, config, linker, readsLayer);
    if (project.selectorsFile) manifest.selectors = readSelectors(project.selectorsFile.render(renderer));

    this.#definitions.unshift(definitions);
    const asWritten = {
      written_hashes: writtenHashes(project, manifest, config, target),
      varying_configs: varyingConfigs(project, manifest, linked, config, target),
    };
    return { manifest: assembly.finish(linked, linker, asWritten), environment };
  }

  #buildNodes(declarations: readonly Declarations[], builder: NodeBuilder): BuiltNode[] {
    const drafts = [...this.#project.drafts, ...declarations.flatMap(({ snapshots }) => snapshots)];
    const patches = declarations.flatMap((each) => each.patches);
    const patchOf = pairPatches(drafts, patches, this.#project.warn);
    const tests = [...patches, ...declarations.flatMap(({ sources }) => sources)].flatMap((each) => each.tests);
    const built = drafts.map((draft) => builder.fromFile(draft, patchOf.get(draft)));
    const inherited = patchesOfReplaced(built, patchOf);
    return [
      ...built.map((each) =>
        inherited.has(each.draft) ? builder.fromFile(each.draft, inherited.get(each.draft)) : each,
      ),
      ...tests.map((test) => builder.fromTest(test)),
    ];
  }
}

/** The query of `--inline` is in no file. */
function placeOfOther(id: string): Place {
  return id.startsWith("sql_operation.") ? { file: "--inline", line: 1 } : projectStart;
}

function quotingOf({ root }: ParsedProject, renderer: SettingsRenderer): Quoting {
  const quoting = root.settings.section("quoting").render(renderer);
  const quotes = (part: string): boolean => quoting.flag(part) ?? true;
  return { database: quotes("database"), schema: quotes("schema"), identifier: quotes("identifier") };
}

/** Exposures and unit tests: they read nodes, and nothing reads them. */
function addReaders(
  assembly: Assembly,
  declarations: readonly Declarations[],
  config: ProjectConfig,
  linker: Linker,
  readsLayer: boolean,
): void {
  for (const draft of declarations.flatMap(({ exposures }) => exposures)) {
    const exposure = finishExposure(draft, config.configure("exposure", draft.owner, draft.fields.fqn, [draft.config]));
    if (!assembly.add(assembly.manifest.exposures, exposure, draft.place)) continue;
    const ids = draft.parents.flatMap((parent) => {
      if (!("metric" in parent)) return linker.idOf(parent, exposure, () => parent.place);
      return readsLayer ? metricId(assembly.manifest, parent.metric, parent.place) : [];
    });
    exposure.depends_on.nodes = [...new Set(ids)];
  }
  for (const draft of declarations.flatMap(({ unitTests }) => unitTests)) {
    const configured = config.configure("unit_test", draft.owner, draft.fields.fqn, [draft.config]);
    assembly.addUnitTest(draft, configured.config, linker);
  }
}
