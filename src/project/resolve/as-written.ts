// A hash of all that is written about a node's config and place, before any of it is rendered. Where that is the same
// and the rendered config is not, the difference comes from the environment. No value from there goes into it.
import { Dict, repr, type Value } from "../../jinja/index.ts";
import { variableBehind } from "../../manifest/dot-env-vars.ts";
import type { Manifest, Node, Source, VaryingConfig } from "../../manifest/types.ts";
import { append, cached } from "../../shape.ts";
import { keysOfOneRun, settingsOfOneRun } from "../config/merge.ts";
import type { ProjectConfig } from "../config/project-config.ts";
import type { Package } from "../files/package.ts";
import { sha256 } from "../hash.ts";
import type { ParsedProject } from "../parsed.ts";
import { patchSections } from "../properties/patches.ts";
import type { Section } from "../section.ts";
import type { Target } from "../types.ts";
import type { BuiltNode } from "./nodes.ts";

const readsVariable = /\benv_var\b/;
const computesName = /\benv_var\b(?!\s*\(\s*\\*['"]\w+\\*['"]\s*[,)])/;
/** What a template can see while it is parsed, and is not the same in every run. */
const ofTheRun = /\b(env_var|run_started_at|invocation_id|invocation_args_dict|thread_id|flags|modules|random)\b/;
/** Keys that cannot change a config, and `tables`, since each of a source's tables has its own hash. */
const leftOut = new Set<unknown>(["description", "columns", "tests", "data_tests", "tables"]);

type Entry = { readonly mayRead: boolean; text(): string; values(): Value[] };
const entriesOfProjects = new WeakMap<ParsedProject, Map<string, Entry[]>>();

/** Only for the nodes and sources that can read a variable. */
export function writtenHashes(
  project: ParsedProject,
  { nodes, sources, macros }: Manifest,
  config: ProjectConfig,
  target: Target,
): Record<string, string> {
  const summaries = new Map<string, Summary>();
  const ofMacros = (ids: readonly string[]): Summary =>
    cached(summaries, ids.join(), () => summarize(codeOf(macros, ids)));
  const naming = ofMacros(Object.keys(macros).filter((id) => /[._]generate_(database|schema|alias)_name$/.test(id)));
  const entries = cached(entriesOfProjects, project, () => writtenEntries(project));
  const owners = new Map(project.packages.map((owner) => [owner.name, owner]));
  const vars = new Map(project.packages.map(({ name }) => [name, summarize(repr(project.varsFor(name)))]));
  const inConfig = project.packages.some(({ settings }) => mayReadVariable(settings.dict));
  const dotEnv = Object.entries(project.surroundings.dotEnvHashes ?? {}).sort();

  const hashes: Record<string, string> = {};
  for (const each of [...Object.values(nodes), ...Object.values(sources)] as (Node | Source)[]) {
    const { resource_type: kind, package_name: owner, fqn } = each;
    const written = keysOf(each).flatMap((key) => entries.get(key) ?? []);
    const code = "raw_code" in each && !each.test_metadata ? each.raw_code : "";
    const shared = [vars.get(owner) as Summary];
    if (kind !== "source") shared.push(naming, ofMacros(each.depends_on.macros));
    const isShared = shared.some(({ readsVariable }) => readsVariable);
    // Most nodes read none, and spelling out what is written of each would take a tenth of parsing.
    if (!isShared && !inConfig && !readsVariable.test(code) && !written.some(({ mayRead }) => mayRead)) continue;
    const ofConfig = JSON.stringify(config.written(kind, owners.get(owner) as Package, fqn));
    const own = [ofConfig, ...written.map(({ text }) => text()), code].join("\0");
    if (!isShared && !readsVariable.test(own)) continue;
    const texts = [own, ...shared.flatMap(({ readsVariable, text }) => (readsVariable ? text : []))];
    const ofDotEnv = dotEnv.filter(([name]) =>
      texts.some((text) => text.includes(variableBehind(name) ?? "") || computesName.test(text)),
    );
    const all = [own, target.name, target.schema, ...shared.map(({ hash }) => hash), ...ofDotEnv];
    hashes[each.unique_id] = sha256(all.join("\0")).slice(0, 16);
  }
  return hashes;
}

/** The nodes whose hooks, filters, parents or `meta` may come out otherwise in another run. */
export function varyingConfigs(
  project: ParsedProject,
  { macros }: Manifest,
  built: readonly BuiltNode[],
  config: ProjectConfig,
  target: Target,
): Record<string, VaryingConfig> {
  const entries = cached(entriesOfProjects, project, () => writtenEntries(project));
  const summaries = new Map<string, Summary>();
  const vars = new Map(project.packages.map(({ name }) => [name, summarize(repr(project.varsFor(name)))]));
  const varies = (text: string): boolean => /\{[{%]/.test(text) && ofTheRun.test(text);

  const varying: Record<string, VaryingConfig> = {};
  for (const { node, draft, test, called, varHashes } of built) {
    if (node.resource_type === "operation") continue;
    const written = keysOf(node).flatMap((key) => entries.get(key) ?? []);
    const layers = () => config.written(draft.kind, draft.owner, node.fqn);
    const keys = keysOfOneRun.filter((key) => key in node.unrendered_config);
    // A hook in dbt_project.yml is stored as it is written, and rendered when it runs.
    const settings = keys.filter((key) => settingsOfOneRun.includes(key));
    const inYaml =
      settings.some((key) => layers().some((layer) => varies(JSON.stringify(layer[key] ?? null)))) ||
      ((keys.length > 0 || !test) && written.some(({ values }) => hasText(values(), varies)));
    const code = test ? "" : node.raw_code;
    const ids = node.depends_on.macros;
    const ofMacros = cached(summaries, ids.join(), () => summarize(codeOf(macros, ids)));
    const ofVars = vars.get(node.package_name) as Summary;
    const inCode = ofMacros.varies || ofTheRun.test(code) || (varHashes !== undefined && ofVars.varies);
    if (!inYaml && !inCode) continue;

    const yaml = JSON.stringify(layers());
    const readsVar = (text: string): boolean => /\bvar\b/.test(text);
    const needsVars = readsVar(yaml) || written.some(({ values }) => hasText(values(), readsVar));
    const all = [
      yaml,
      ...written.map(({ text, values }) => text() + repr(values())),
      code,
      ofMacros.hash,
      target.name,
      target.schema,
    ];
    varying[node.unique_id] = {
      hash: sha256([...all, needsVars && ofVars.hash].join("\0")).slice(0, 16),
      ...(!inYaml && !test && { set_in_code: keysOfOneRun.filter((key) => called.includes(key)) }),
    };
  }
  return varying;
}

function codeOf(macros: Manifest["macros"], ids: readonly string[]): string {
  const reached = new Set(ids);
  for (const id of reached) for (const called of macros[id]?.depends_on.macros ?? []) reached.add(called);
  return [...reached].map((id) => macros[id]?.macro_sql).join("\n");
}

function mayReadVariable(value: Value): boolean {
  return hasText(value, (text) => text.includes("env_var"));
}

function hasText(value: Value, isSo: (text: string) => boolean): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "string" && isSo(value);
  if (Array.isArray(value)) return value.some((each) => hasText(each, isSo));
  if (!(value instanceof Dict)) return isSo(repr(value));
  for (const [key, member] of value.entries()) if (hasText(key, isSo) || hasText(member, isSo)) return true;
  return false;
}

type Summary = { readonly text: string; readonly hash: string } & Readonly<Record<"readsVariable" | "varies", boolean>>;

function summarize(text: string): Summary {
  return {
    text,
    hash: sha256(text),
    readsVariable: readsVariable.test(text),
    varies: ofTheRun.test(text),
  };
}

function keysOf(entry: Node | Source): string[] {
  if (entry.resource_type === "source")
    return [`source ${entry.source_name}`, `table ${entry.source_name}.${entry.name}`];
  return [entry.test_metadata ? `whole ${entry.file_key_name}` : `${entry.resource_type} ${entry.name}`];
}

/** What the properties files say, by `keysOf`. Entries of one name in several packages all count. */
function writtenEntries({ propertiesFiles }: ParsedProject): Map<string, Entry[]> {
  const entries = new Map<string, Entry[]>();
  const settingsOf = ({ dict }: Section): string =>
    repr(new Dict([...dict.entries()].filter(([key]) => !leftOut.has(key))));
  const wholeOf = ({ dict }: Section): string => {
    const whole = summarize(repr(dict));
    return whole.hash + (whole.readsVariable ? " env_var" : "");
  };
  for (const { content } of propertiesFiles) {
    const mayRead = mayReadVariable(content.dict);
    const add = (key: string, entry: Section, spell: (entry: Section) => string): void => {
      let text: string | undefined;
      const values = (): Value[] => (spell === wholeOf ? [entry.dict] : valuesOfOneRun(entry.dict));
      append(entries, key, { mayRead, values, text: () => (text ??= spell(entry)) });
    };
    for (const [section, kind] of [...Object.entries(patchSections), ["sources", "source"] as const]) {
      for (const entry of content.sections(section)) {
        const name = String(entry.get("name"));
        add(`${kind} ${name}`, entry, settingsOf);
        // A generic test's config can be anywhere in the entry.
        add(`whole ${section}.${name}`, entry, wholeOf);
        for (const table of entry.sections("tables")) add(`table ${name}.${table.get("name")}`, table, settingsOf);
      }
    }
  }
  return entries;
}

/** What an entry says of one run. `pre_hook` and `post_hook`, spelled so, are rendered only when they run. */
function valuesOfOneRun(entry: Value | undefined): Value[] {
  if (Array.isArray(entry)) return entry.flatMap(valuesOfOneRun);
  if (!(entry instanceof Dict)) return [];
  const within = ["config", "versions", "columns"].flatMap((key) => valuesOfOneRun(entry.get(key)));
  return [...keysOfOneRun.map((key) => entry.get(key) ?? null), ...within];
}
