// A hash of all that is written about a node's config and place, before any of it is rendered. Where that is the same
// and the rendered config is not, the difference comes from the environment. No variable's value goes into it.
import { Dict, repr, type Value } from "../../jinja/index.ts";
import type { Manifest, Node, Source } from "../../manifest/types.ts";
import { append, cached } from "../../shape.ts";
import type { ProjectConfig } from "../config/project-config.ts";
import type { Package } from "../files/package.ts";
import { sha256 } from "../hash.ts";
import type { ParsedProject } from "../parsed.ts";
import { patchSections } from "../properties/patches.ts";
import type { Section } from "../section.ts";
import type { Target } from "../types.ts";

const readsVariable = /\benv_var\b/;
/** Keys that cannot change a config, and `tables`, since each of a source's tables has its own hash. */
const leftOut = new Set<unknown>(["description", "columns", "tests", "data_tests", "tables"]);

type Entry = { readonly mayRead: boolean; text(): string };
const entriesOfProjects = new WeakMap<ParsedProject, Map<string, Entry[]>>();

/** Only for the nodes and sources that can read a variable. */
export function writtenHashes(
  project: ParsedProject,
  { nodes, sources, macros }: Manifest,
  config: ProjectConfig,
  target: Target,
): Record<string, string> {
  const codeOf = (ids: readonly string[]): string => {
    const reached = new Set(ids);
    for (const id of reached) for (const called of macros[id]?.depends_on.macros ?? []) reached.add(called);
    return [...reached].map((id) => macros[id]?.macro_sql).join("\n");
  };
  const summaries = new Map<string, Summary>();
  const ofMacros = (ids: readonly string[]): Summary => cached(summaries, ids.join(), () => summarize(codeOf(ids)));
  const naming = ofMacros(Object.keys(macros).filter((id) => /[._]generate_(database|schema|alias)_name$/.test(id)));
  const entries = cached(entriesOfProjects, project, () => writtenEntries(project));
  const owners = new Map(project.packages.map((owner) => [owner.name, owner]));
  const vars = new Map(project.packages.map(({ name }) => [name, summarize(repr(project.varsFor(name)))]));
  const inConfig = project.packages.some(({ settings }) => mayReadVariable(settings.dict));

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
    const all = [own, target.name, target.schema, ...shared.map(({ hash }) => hash)];
    hashes[each.unique_id] = sha256(all.join("\0")).slice(0, 16);
  }
  return hashes;
}

function mayReadVariable(value: Value): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "string" && value.includes("env_var");
  if (Array.isArray(value)) return value.some(mayReadVariable);
  if (!(value instanceof Dict)) return mayReadVariable(repr(value));
  for (const [key, member] of value.entries()) if (mayReadVariable(key) || mayReadVariable(member)) return true;
  return false;
}

type Summary = { readonly hash: string; readonly readsVariable: boolean };

function summarize(text: string): Summary {
  return { hash: sha256(text), readsVariable: readsVariable.test(text) };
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
      append(entries, key, { mayRead, text: () => (text ??= spell(entry)) });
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
