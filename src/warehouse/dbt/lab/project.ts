// The lab is a dbt project of our own making, in a temporary folder. It has the user's macros and vars, but none of
// their nodes, hooks or selectors, so dbt runs there just what we write.
import { storedEntries } from "../../../context/stored-vars.ts";
import { formatYaml } from "../../../context/yaml.ts";
import { Dict, type Value } from "../../../jinja/index.ts";
import { ownMacros } from "../../../manifest/macros.ts";
import type { JsonObject, Macro, Manifest } from "../../../manifest/types.ts";
import type { OpenedProject } from "../../../project/index.ts";
import { labMacros, redirecting, redirects } from "./macros.ts";

/** Texts, by their paths. */
export type Files = Readonly<Record<string, string>>;

/** These would move the lab's tables, or belong to nodes that it does not have. */
const leftOut = /^(\w+__)?generate_(schema|alias|database)_name$|^test_/;
/** The lab's own warnings and failures are no concern of the project's. */
const flagsLeftOut = ["warn_error", "warn_error_options", "fail_fast"];
const copied = ["catalogs.yml"];

export function folderOf(project: OpenedProject, packageName: string): string {
  return packageName === project.name ? "" : `dbt_packages/${packageName}/`;
}

/** Without `code`, it has only dbt's own macros. */
export function labFiles(project: OpenedProject, code: Manifest | undefined): Files {
  const { settings, folder } = project.root;
  const macros = code ? ownMacros(code).filter(({ name }) => !leftOut.test(name)) : [];
  const stored = code?.slim_ci?.project_vars;
  const owners = [...macros, ...Object.values(code?.nodes ?? {})].map(({ package_name }) => package_name);
  const files: Record<string, string> = {};
  for (const name of new Set([project.name, ...owners.sort()])) {
    const isRoot = name === project.name;
    const own = macros.filter(({ package_name }) => package_name === name);
    const flags = [...settings.section("flags").dict.entries()].filter(([key]) => !flagsLeftOut.includes(String(key)));
    const entries: [string, Value][] = [
      ["name", name],
      ["vars", code ? varsOf(stored?.[name], isRoot ? project.root.vars.dict : new Dict()) : null],
      ["quoting", isRoot ? settings.get("quoting") : null],
      ["dispatch", isRoot && code ? settings.get("dispatch") : null],
      ["flags", isRoot ? new Dict(flags) : null],
    ];
    const at = folderOf(project, name);
    files[`${at}dbt_project.yml`] = formatYaml(new Dict(entries.filter(([, value]) => value !== null)), true);
    files[`${at}macros/own.sql`] = macroFile(own, isRoot);
  }
  for (const name of copied.filter((each) => code && folder.has(each))) files[name] = folder.read(name);
  return { ...files, "macros/slim_ci.sql": labMacros };
}

function macroFile(macros: readonly Macro[], isRoot: boolean): string {
  const written = macros.map(({ macro_sql }) => redirecting(macro_sql)).sort();
  // A project's own `ref` stays, and reaches ours through what was dbt's.
  const missing = Object.entries(redirects).filter(([name]) => isRoot && !macros.some((each) => each.name === name));
  return [...written, ...missing.map(([, macro]) => macro)].join("\n");
}

function varsOf(stored: JsonObject | undefined, today: Dict): Dict {
  return stored ? new Dict(storedEntries(Object.entries(stored), today)) : today;
}
