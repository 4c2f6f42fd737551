// Some templates, with all the macros and vars that they can reach. Nothing is rendered, so every branch counts.
import { adaptersOf, ownMacros } from "../manifest/macros.ts";
import type { JsonObject, Macro, Manifest } from "../manifest/types.ts";
import { append, cached, isJsonObject } from "../shape.ts";
import { factsOf, hasTags, type TemplateFacts } from "./template-facts.ts";

const indexes = new WeakMap<Manifest["macros"], Map<string, Macro[]>>();
const tokenLists = new WeakMap<TemplateFacts, readonly string[]>();

export class ReachableCode {
  readonly macros = new Set<Macro>();
  readonly parts: TemplateFacts[] = [];

  /** A string of a template is not followed if it is one of `leftOut`. */
  constructor(manifest: Manifest, templates: readonly string[], leftOut: readonly string[] = []) {
    const index = cached(indexes, manifest.macros, () => indexMacros(manifest));
    const texts = new Set(templates);
    for (const text of texts) {
      const facts = factsOf(text);
      this.parts.push(facts);
      const packages = facts.paths.map((path) => `${path}.*`);
      for (const macro of [text, ...facts.names, ...packages].flatMap((name) => index.get(name) ?? [])) {
        this.macros.add(macro);
        texts.add(macro.macro_sql);
      }
      for (const each of facts.strings) if (!leftOut.includes(each)) texts.add(each);
      // What a `raw` block prints may be rendered later.
      if (hasTags(facts.sql)) texts.add(facts.sql);
      for (const scope of facts.vars?.length === 0 ? [] : varScopes(manifest))
        for (const each of stringsIn(facts.vars?.map((name) => scope[name]) ?? scope)) texts.add(each);
    }
  }

  /** Whether a template may use one of these: a name or an attribute such as `this`, or a path such as `target.name`. */
  uses(...wanted: readonly string[]): boolean {
    const overlaps = (path: string, name: string): boolean =>
      `${path}.`.startsWith(`${name}.`) || name.startsWith(`${path}.`);
    return this.some(({ names, paths }) =>
      wanted.some((name) => (name.includes(".") ? paths.some((path) => overlaps(path, name)) : names.has(name))),
    );
  }

  /** Whether its SQL may have a token that passes the test. */
  hasToken(test: (token: string, index: number, tokens: readonly string[]) => boolean): boolean {
    return this.some((facts) => tokensOf(facts).some(test));
  }

  /** True of all code that computes a name, since that may lead anywhere. */
  some(test: (facts: TemplateFacts) => boolean): boolean {
    return this.parts.some((facts) => facts.isDynamic || test(facts));
  }

  /** Those outside comments, as written and in lower case. */
  words(): Set<string> {
    const text = this.parts.flatMap(({ sql, names, declared }) => [sql, ...names, ...declared]).join(" ");
    return new Set(`${text} ${text.toLowerCase()}`.match(/\w+/g));
  }
}

/** A template as it is written, and each macro that it can reach. */
export function reachableTexts(manifest: Manifest, template: string): string[] {
  return [template, ...[...new ReachableCode(manifest, [template]).macros].map(({ macro_sql }) => macro_sql)];
}

/** The words of its SQL in lower case, and each other character. What is quoted counts, since it may be run too. */
export function tokensOf(facts: TemplateFacts): readonly string[] {
  return cached(tokenLists, facts, () => facts.sql.toLowerCase().match(/\w[\w$]*|\S/g) ?? []);
}

/** Every text in a value, with its keys. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return (Array.isArray(value) ? value : Object.entries(value)).flatMap(stringsIn);
}

/** Each `vars` block, and each block within one, which may hold the vars of a package. */
export function varScopes({ slim_ci }: Manifest): JsonObject[] {
  return Object.values(slim_ci?.project_vars ?? {}).flatMap((block) => [
    block,
    ...Object.values(block).filter(isJsonObject),
  ]);
}

/** By each name that may lead to a macro. `package.*` is for a package that is used as a value. */
function indexMacros(manifest: Manifest): Map<string, Macro[]> {
  const prefixes = ["default", ...adaptersOf(manifest)].map((adapter) => `${adapter}__`);
  const byName = new Map<string, Macro[]>();
  for (const macro of ownMacros(manifest)) {
    const { name, package_name: owner, unique_id: id } = macro;
    const dispatched = name.slice(prefixes.find((prefix) => name.startsWith(prefix))?.length);
    for (const key of new Set([name, dispatched, id, `${owner}.${name}`, `${owner}.*`])) append(byName, key, macro);
  }
  return byName;
}
