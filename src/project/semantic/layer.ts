// The semantic layer. Nothing in it is built, but selectors, exposures and `graph` reach models through it.
import type { Place } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { JsonObject, Manifest, Node, SemanticEntry } from "../../manifest/types.ts";
import { layerOf } from "../config/layer.ts";
import { asList, asObject } from "../config/merge.ts";
import type { ProjectConfig } from "../config/project-config.ts";
import { identityOf } from "../files/package.ts";
import { fqnPrefix, type PropertiesFile, type Reading } from "../properties/file.ts";
import { readReference } from "../properties/references.ts";
import type { Assembly } from "../resolve/assembly.ts";
import type { Linker } from "../resolve/link.ts";
import type { Section } from "../section.ts";
import { didYouMean } from "../suggest.ts";
import { impliedMetric, metricFields, savedQueryFields, semanticModelFields } from "./fields.ts";

type Kind = SemanticEntry["resource_type"];

export type SemanticDraft = { readonly kind: Kind; readonly file: PropertiesFile; readonly entry: Section };

export const semanticSections = {
  semantic_model: "semantic_models",
  metric: "metrics",
  saved_query: "saved_queries",
} as const;

export function readSemanticDrafts({ file, renderer }: Reading): SemanticDraft[] {
  return (Object.keys(semanticSections) as Kind[]).flatMap((kind) =>
    file.content.sections(semanticSections[kind]).flatMap((written): SemanticDraft[] => {
      // A filter is a template of MetricFlow's.
      const entry = written.render(renderer, (path) => path.includes("filter") || path.includes("where"));
      const implied = entry.sections("measures").filter((measure) => measure.flag("create_metric"));
      return [
        { kind, file, entry },
        ...implied.map((measure) => {
          const metric = impliedMetric(measure);
          metric.dict.set("config", entry.get("config"));
          return { kind: "metric" as const, file, entry: metric };
        }),
      ];
    }),
  );
}

/** dbt 1.12 can declare the layer inside `models`. We do not read that form, so its metrics would dangle. */
export function declaresLayerInModels({ content }: PropertiesFile): boolean {
  return content.sections("models").some((model) => model.has("semantic_model"));
}

type LayerOptions = {
  readonly assembly: Assembly;
  readonly config: ProjectConfig;
  readonly linker: Linker;
  readonly target: JsonObject;
};

export function addSemanticLayer(drafts: readonly SemanticDraft[], options: LayerOptions): void {
  const { assembly, linker } = options;
  const { manifest } = assembly;
  const enabled = drafts
    .map((draft) => ({ draft, entry: entryOf(draft, options) }))
    .filter(({ draft, entry }) => assembly.add(manifest[semanticSections[draft.kind]], entry, draft.entry.place));
  const measures = new Map(
    Object.values(manifest.semantic_models).flatMap((model) =>
      asList(model.measures).map((measure) => [String(asObject(measure).name), model.unique_id]),
    ),
  );

  for (const { draft, entry } of enabled) {
    const { place } = draft.entry;
    if (draft.kind === "semantic_model") linkModel(entry, draft.entry.at("model"), linker, manifest);
    const inputs = inputsOf(entry);
    const parents = [
      ...inputs.measures.map(({ name }) => {
        const id = measures.get(String(name));
        if (id) return id;
        const hint = didYouMean(String(name), measures.keys()) ?? "Add it to a semantic model's measures.";
        throw new ProjectError(`No enabled semantic model has the measure '${name}'.`, { ...place, hint });
      }),
      ...inputs.metrics.map((name) => metricId(manifest, name, place)),
    ];
    entry.depends_on.nodes = [...new Set([...entry.depends_on.nodes, ...parents])];
  }
  for (const metric of Object.values(manifest.metrics)) {
    const below = new Set([metric]);
    for (const { depends_on } of below) for (const id of depends_on.nodes) below.add(manifest.metrics[id] ?? metric);
    const all = [...below].flatMap((each) => inputsOf(each).measures);
    asObject(metric.type_params).input_measures = [
      ...new Map(all.map((each) => [JSON.stringify(each), each])).values(),
    ];
  }
}

export function metricId({ metrics }: Manifest, name: string, place: Place): string {
  const all = Object.values(metrics);
  const metric = all.find((each) => each.name === name);
  if (metric) return metric.unique_id;
  const names = all.map((each) => each.name);
  const hint = didYouMean(name, names) ?? "Declare it under 'metrics' in a properties file.";
  throw new ProjectError(`No enabled metric is named '${name}'.`, { ...place, hint });
}

function entryOf({ kind, file, entry }: SemanticDraft, { config: projectConfig, target }: LayerOptions): SemanticEntry {
  const name = entry.requiredText("name");
  const fqn = [...fqnPrefix(file), name];
  const { config, unrendered } = projectConfig.configure(kind, file.owner, fqn, [
    layerOf(kind, entry.section("config")),
  ]);
  const read = { semantic_model: semanticModelFields, metric: metricFields, saved_query: savedQueryFields }[kind];
  return {
    ...read(entry, config, target),
    ...identityOf(file, kind, name),
    fqn,
    config,
    unrendered_config: unrendered,
    group: config.group ?? null,
    metadata: null,
    refs: [],
    depends_on: { macros: [], nodes: [] },
    ...(kind === "semantic_model" && { node_relation: null }),
  };
}

function linkModel(entry: SemanticEntry, place: Place, linker: Linker, { nodes }: Manifest): void {
  const parent = readReference(String(entry.model), place);
  if (!("ref" in parent))
    throw new ProjectError("A semantic model has to be built on a ref().", { ...place, hint: "Name a model." });
  const reader = { ...entry, group: entry.group as string | null };
  const { unique_id, alias, schema, database, relation_name } = nodes[linker.idOf(parent, reader, () => place)] as Node;
  entry.refs = [parent.ref];
  entry.depends_on.nodes = [unique_id];
  entry.node_relation = { alias, schema_name: schema, database, relation_name: relation_name ?? "" };
}

/** The measures and the metrics that an entry names itself. */
function inputsOf(entry: SemanticEntry): { measures: JsonObject[]; metrics: string[] } {
  const params = asObject(entry.type_params);
  const { base_measure, conversion_measure } = asObject(params.conversion_type_params);
  const metrics = [params.numerator, params.denominator, ...asList(params.metrics)].filter(Boolean).map(asObject);
  return {
    measures: [params.measure, base_measure, conversion_measure].filter(Boolean).map(asObject),
    metrics: [...metrics.map(({ name }) => name), ...asList(asObject(entry.query_params).metrics)].map(String),
  };
}
