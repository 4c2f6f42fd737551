// The selector language as it is written in selectors.yml, or as dbt copies it from there into a manifest.

import { SetupError } from "../../errors.ts";
import { describeLimit, limits } from "../../limits.ts";
import type { Json, JsonObject, Manifest } from "../../manifest/types.ts";
import { cached, isJsonObject } from "../../shape.ts";
import { listed } from "../phrases.ts";
import {
  type Criterion,
  checkLength,
  indirectSelections,
  parseCriterion,
  parseMethod,
  type Selector,
} from "./syntax.ts";

const file = "selectors.yml";

export function defaultSelectorName({ selectors }: Manifest): string | undefined {
  const names = Object.keys(selectors).filter((name) => selectors[name]?.default === true);
  if (names.length > 1) {
    throw new SetupError(`More than one selector is the default: ${listed(names)}.`, { file, hint: "Keep one." });
  }
  return names[0];
}

export function parseNamedSelector({ selectors }: Manifest, name: string): Selector {
  return new Definitions(selectors).named(name);
}

class Definitions {
  readonly #selectors: Manifest["selectors"];
  readonly #parsed = new Map<string, Selector>();
  /** The selectors being read, outermost first. */
  readonly #open: string[] = [];
  #nesting = 0;

  constructor(selectors: Manifest["selectors"]) {
    this.#selectors = selectors;
  }

  named(name: string): Selector {
    const known = Object.keys(this.#selectors);
    if (!known.includes(name)) {
      const hint = known.length > 0 ? `The project defines ${known.join(", ")}.` : `Define it in ${file}.`;
      throw new SetupError(`There is no selector named '${name}'.`, { hint });
    }
    if (this.#open.includes(name)) throw this.#invalid(`it includes itself (${[...this.#open, name].join(" > ")})`);
    this.#open.push(name);
    const selector = cached(this.#parsed, name, () => this.#definition(this.#selectors[name]?.definition));
    this.#open.pop();
    return selector;
  }

  #definition(definition: Json | undefined): Selector {
    if (++this.#nesting > limits.selectorNesting.most)
      throw this.#invalid(`it is nested past the limit of ${describeLimit(limits.selectorNesting)}`);
    const selector = this.#read(definition);
    this.#nesting--;
    return selector;
  }

  #read(definition: Json | undefined): Selector {
    if (typeof definition === "string") return parseCriterion(definition);
    if (!isJsonObject(definition)) throw this.#invalid("a definition must be text or a mapping");
    const entries = Object.entries(definition);
    const kind = (["union", "intersection"] as const).find((key) => key in definition);
    if (kind) {
      if (entries.length > 1) throw this.#invalid(`'${kind}' must be the only key of its mapping`);
      return this.#combination(kind, this.#list(definition, kind));
    }
    const [only] = entries;
    if (only && entries.length === 1) return this.#criterion({ method: only[0], value: only[1] });
    if (definition.method === "selector" && typeof definition.value !== "object")
      return this.named(String(definition.value));
    return this.#without(this.#criterion(definition), definition);
  }

  /** As in dbt, an item that has `exclude` is only an exclusion, and applies to the whole list. */
  #combination(kind: "union" | "intersection", items: readonly Json[]): Selector {
    const isExclusion = (item: Json): item is JsonObject => isJsonObject(item) && "exclude" in item;
    const [exclusion, another] = items.filter(isExclusion);
    if (another) throw this.#invalid(`a ${kind} can have only one 'exclude'`);
    const parts = items.filter((item) => !isExclusion(item)).map((item) => this.#definition(item));
    return this.#without({ kind, parts }, exclusion ?? {});
  }

  #without(included: Selector, holder: JsonObject): Selector {
    if (!("exclude" in holder)) return included;
    const excluded = this.#list(holder, "exclude").map((item) => this.#definition(item));
    return { kind: "difference", parts: [included, ...excluded] };
  }

  #criterion(definition: JsonObject): Criterion {
    const { method, value, indirect_selection: mode } = definition;
    if (typeof method !== "string" || value === undefined || typeof value === "object") {
      throw this.#invalid("a criterion needs a 'method' and a single 'value'");
    }
    const indirectSelection = indirectSelections.find((known) => known === mode);
    if (mode !== undefined && !indirectSelection) {
      throw this.#invalid(`'indirect_selection' must be one of ${indirectSelections.join(", ")}`);
    }
    if (definition.children && definition.childrens_parents) {
      throw this.#invalid("'children' cannot go with 'childrens_parents'");
    }
    const text = `${method}:${value}`;
    checkLength(text);
    return {
      kind: "criterion",
      text,
      ...parseMethod(method, text),
      value,
      parents: this.#depth(definition, "parents"),
      children: this.#depth(definition, "children"),
      childrensParents: Boolean(definition.childrens_parents),
      indirectSelection,
    };
  }

  /** dbt reads the number 0 as no limit, and stores the depth of `0+a` as text. */
  #depth(definition: JsonObject, direction: "parents" | "children"): number {
    const depth = definition[`${direction}_depth`];
    if (depth && (typeof depth === "object" || !/^\d+$/.test(String(depth))))
      throw this.#invalid(`'${direction}_depth' must be a whole number`);
    if (!definition[direction]) return 0;
    return depth ? Number(depth) : Infinity;
  }

  #list(holder: JsonObject, key: string): Json[] {
    const list = holder[key];
    if (!Array.isArray(list)) throw this.#invalid(`'${key}' must be a list`);
    return list;
  }

  #invalid(cause: string): SetupError {
    return new SetupError(`The selector '${this.#open.at(-1)}' is not valid: ${cause}.`, {
      file,
      hint: "See https://docs.getdbt.com/reference/node-selection/yaml-selectors for the syntax.",
    });
  }
}
