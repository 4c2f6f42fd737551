// The config trees of every dbt_project.yml, rendered for one target.
import type { SettingsRenderer, YamlPath } from "../../context/index.ts";
import { Dict } from "../../jinja/index.ts";
import type { JsonObject } from "../../manifest/types.ts";
import type { Package } from "../files/package.ts";
import type { Section } from "../section.ts";
import { type ConfigKind, DEFAULT_CONFIG } from "./defaults.ts";
import { checkLayer } from "./layer.ts";
import { applyLayer } from "./merge.ts";

const TREE_KEYS: Readonly<Record<ConfigKind, string>> = {
  model: "models",
  analysis: "models",
  operation: "models",
  seed: "seeds",
  snapshot: "snapshots",
  test: "data_tests",
  source: "sources",
  exposure: "exposures",
  unit_test: "unit_tests",
};

type Level = {
  readonly values: JsonObject;
  readonly written: JsonObject;
  /** The level for a package, folder or resource of this name. */
  child(name: string): Level | undefined;
};

export type Configured = { readonly config: JsonObject; readonly unrendered: JsonObject };

/** Hooks are rendered when they run. */
function isHook(path: YamlPath): boolean {
  return path.some((key) => /^[+ ]*(?:pre|post)[-_]hook$/.test(String(key)));
}

/** A mapping is a folder unless its key starts with `+`. Anything else is config. */
function settingsOf(section: Section): JsonObject {
  const keys = section.keys().filter((key) => key.startsWith("+") || !(section.get(key) instanceof Dict));
  return Object.fromEntries(keys.map((key) => [key.replace(/^\+/, "").trim(), section.jsonAt(key)]));
}

function levelOf(kind: ConfigKind, rendered: Section, written: Section): Level {
  const children = new Map<string, Level>();
  return {
    values: checkLayer(kind, settingsOf(rendered), (key) => rendered.at(rendered.has(key) ? key : `+${key}`)),
    written: settingsOf(written),
    child(name) {
      if (!(written.get(name) instanceof Dict)) return undefined;
      const level = children.get(name) ?? levelOf(kind, rendered.section(name), written.section(name));
      children.set(name, level);
      return level;
    },
  };
}

export class ProjectConfig {
  readonly #root: Package;
  readonly #renderer: SettingsRenderer;
  readonly #trees = new Map<string, Level>();

  constructor(root: Package, renderer: SettingsRenderer) {
    this.#root = root;
    this.#renderer = renderer;
  }

  /**
   * A resource's config: its package's dbt_project.yml from the outside in, then its own layers, and for a resource
   * of an installed package the root project's dbt_project.yml last. `unrendered` only overwrites, key by key.
   */
  configure(kind: ConfigKind, owner: Package, fqn: readonly string[], layers: readonly JsonObject[]): Configured {
    const defaults = DEFAULT_CONFIG[kind];
    const config = { ...defaults };
    const unrendered: JsonObject = {};
    const apply = (values: JsonObject, written: JsonObject): void => {
      applyLayer(config, defaults, values);
      Object.assign(unrendered, written);
    };
    const applyTree = (from: Package): void => {
      let level: Level | undefined = this.#tree(kind, from);
      for (let depth = 0; level; level = depth < fqn.length ? level.child(fqn[depth++] ?? "") : undefined) {
        apply(level.values, level.written);
      }
    };
    applyTree(owner);
    for (const layer of layers) apply(layer, layer);
    if (owner !== this.#root) applyTree(this.#root);
    return { config, unrendered };
  }

  #tree(kind: ConfigKind, { name, settings }: Package): Level {
    let tree = this.#trees.get(`${kind} ${name}`);
    if (!tree) {
      const key = kind === "test" && !settings.has("data_tests") ? "tests" : TREE_KEYS[kind];
      const written = settings.section(key);
      tree = levelOf(kind, written.render(this.#renderer, isHook), written);
      this.#trees.set(`${kind} ${name}`, tree);
    }
    return tree;
  }
}
