import { adaptersOf, ownMacros } from "../manifest/macros.ts";
import type { JsonObject, Macro, Manifest } from "../manifest/types.ts";
import { append, cached, isJsonObject } from "../shape.ts";

const indexes = new WeakMap<Manifest["macros"], Map<string, Macro[]>>();
/** The words of each macro, any of which may be a call. */
const calls = new WeakMap<Macro, readonly string[]>();

/** A text, and every macro that it can reach by name. Going by words works the same on dbt's manifests as on ours. */
export function reachableCode(manifest: Manifest, text: string): string[] {
  const macros = cached(indexes, manifest.macros, () => indexMacros(manifest));
  const code = [text];
  const words = new Set(text.match(/\w+/g));
  for (const word of words) {
    for (const macro of macros.get(word) ?? []) {
      code.push(macro.macro_sql);
      for (const inner of cached(calls, macro, () => [...new Set(macro.macro_sql.match(/\w+/g))])) words.add(inner);
    }
  }
  return code;
}

/** As written, and in lower case. */
export function wordsOf(code: readonly string[]): Set<string> {
  const text = code.join(" ");
  return new Set(`${text} ${text.toLowerCase()}`.match(/\w+/g));
}

/** Each `vars` block, and each block within one, which may hold the vars of a package. */
export function varScopes({ slim_ci }: Manifest): JsonObject[] {
  return Object.values(slim_ci?.project_vars ?? {}).flatMap((block) => [
    block,
    ...Object.values(block).filter(isJsonObject),
  ]);
}

function indexMacros(manifest: Manifest): Map<string, Macro[]> {
  const prefixes = ["default", ...adaptersOf(manifest)].map((adapter) => `${adapter}__`);
  const byName = new Map<string, Macro[]>();
  for (const macro of ownMacros(manifest)) {
    const dispatched = macro.name.slice(prefixes.find((prefix) => macro.name.startsWith(prefix))?.length);
    for (const name of new Set([macro.name, dispatched])) append(byName, name, macro);
  }
  return byName;
}
