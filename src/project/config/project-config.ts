// The config trees of every dbt_project.yml, rendered for one target.
import type { Place, SettingsRenderer, YamlPath } from "../../context/index.ts";
import { Dict } from "../../jinja/index.ts";
import type { JsonObject } from "../../manifest/types.ts";
import { cached } from "../../shape.ts";
import type { Package } from "../files/package.ts";
import type { Section } from "../section.ts";
import { type ConfigKind, defaultConfig } from "./defaults.ts";
import { checkLayer } from "./layer.ts";
import { applyLayer } from "./merge.ts";

const treeKeys: Readonly<Record<ConfigKind, string>> = {
  model: "models",
  analysis: "models",
  operation: "models",
  seed: "seeds",
  snapshot: "snapshots",
  function: "functions",
  test: "data_tests",
  source: "sources",
  exposure: "exposures",
  unit_test: "unit_tests",
  semantic_model: "semantic-models",
  metric: "metrics",
  saved_query: "saved-queries",
};

export type Configured = { readonly config: JsonObject; readonly unrendered: JsonObject };

/** Hooks are rendered when they run. */
function isHook(path: YamlPath): boolean {
  return path.some((key) => /^[+ ]*(?:pre|post)[-_]hook$/.test(String(key)));
}

/** A mapping is a folder unless its key starts with `+`. Anything else is config. */
function settingsOf(section: Section): JsonObject {
  const keys = section.keys().filter((key) => key.startsWith("+") || !(section.get(key) instanceof Dict));
  return Object.fromEntries(keys.map((key) => [key.replace(/^\+/, "").trim(), section.exactAt(key)]));
}

/** One level of a tree: the top, a package, a folder or a resource. */
class Level {
  /** This level and those around it, from the outside in. */
  readonly layers: readonly Configured[];
  /** Their sum, over the defaults. */
  readonly merged: Configured;
  /** Each is read when a resource first needs it, so a stale path cannot stop the project. */
  readonly #children = new Map<string, Level | (() => Level)>();

  constructor(kind: ConfigKind, rendered: Section, written: Section, outer: readonly Configured[] = []) {
    const placeOf = (key: string): Place => rendered.at(rendered.has(key) ? key : `+${key}`);
    this.layers = [
      ...outer,
      { config: checkLayer(kind, settingsOf(rendered), placeOf), unrendered: settingsOf(written) },
    ];
    this.merged = withLayers(kind, { config: defaultConfig[kind], unrendered: {} }, this.layers);
    for (const name of written.keys()) {
      if (name.startsWith("+") || !(written.get(name) instanceof Dict)) continue;
      this.#children.set(name, () => new Level(kind, rendered.section(name), written.section(name), this.layers));
    }
  }

  /** The innermost level on the way to a resource. */
  find(fqn: readonly string[], depth = 0): Level {
    const name = fqn[depth] ?? "";
    const child = this.#children.get(name);
    if (!child) return this;
    const level = child instanceof Level ? child : child();
    this.#children.set(name, level);
    return level.find(fqn, depth + 1);
  }
}

/** `unrendered` is only overwritten, key by key. */
function withLayers(kind: ConfigKind, base: Configured, layers: readonly Configured[]): Configured {
  const sum = { config: { ...base.config }, unrendered: { ...base.unrendered } };
  for (const { config, unrendered } of layers) {
    applyLayer(sum.config, defaultConfig[kind], config);
    Object.assign(sum.unrendered, unrendered);
  }
  return sum;
}

export class ProjectConfig {
  readonly #root: Package;
  readonly #renderer: SettingsRenderer;
  readonly #trees = new Map<Package, Map<ConfigKind, Level>>();

  constructor(root: Package, renderer: SettingsRenderer) {
    this.#root = root;
    this.#renderer = renderer;
  }

  /** Whether any config given so far depended on the target. */
  get readsTarget(): boolean {
    return this.#renderer.readsTarget;
  }

  /**
   * A resource's config: its package's dbt_project.yml from the outside in, then its own layers, and for a resource
   * of an installed package the root project's dbt_project.yml last.
   */
  configure(kind: ConfigKind, owner: Package, fqn: readonly string[], own: readonly JsonObject[]): Configured {
    const layers = own.map((values): Configured => ({ config: values, unrendered: values }));
    if (owner !== this.#root) layers.push(...this.#tree(kind, this.#root).find(fqn).layers);
    return withLayers(kind, this.#tree(kind, owner).find(fqn).merged, layers);
  }

  /** What the dbt_project.yml files alone give. Resources may share it, so it must not be changed. */
  inherited(kind: ConfigKind, owner: Package, fqn: readonly string[]): JsonObject {
    return (owner === this.#root ? this.#tree(kind, owner).find(fqn).merged : this.configure(kind, owner, fqn, []))
      .config;
  }

  /** What the dbt_project.yml files say of a resource, unrendered. */
  written(kind: ConfigKind, owner: Package, fqn: readonly string[]): JsonObject[] {
    const layers = [...new Set([owner, this.#root])].flatMap((each) => this.#tree(kind, each).find(fqn).layers);
    return layers.map(({ unrendered }) => unrendered).filter((layer) => Object.keys(layer).length > 0);
  }

  #tree(kind: ConfigKind, owner: Package): Level {
    const trees = cached(this.#trees, owner, () => new Map());
    return cached(trees, kind, () => {
      const { settings } = owner;
      const written = settings.section(kind === "test" && !settings.has("data_tests") ? "tests" : treeKeys[kind]);
      return new Level(kind, written.render(this.#renderer, isHook), written);
    });
  }
}
