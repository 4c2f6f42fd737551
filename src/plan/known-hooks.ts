import type { Macro, Manifest } from "../manifest/types.ts";
import { hooksOf } from "../warehouse/native/hooks.ts";

/** Tells whether production already runs a hook: the same text, with the same macros and vars behind it. */
export function knownHooks(current: Manifest, state: Manifest | undefined): (sql: string) => boolean {
  if (!state) return () => false;
  let deployed: ReadonlySet<string> | undefined;
  const [meaningNow, meaningThen] = [meaningIn(current, state), meaningIn(state, current)];
  const answers = new Map<string, boolean>();
  return (sql) => {
    deployed ??= new Set(
      Object.values(state.nodes).flatMap((node) =>
        node.resource_type === "operation"
          ? [normalised(node.raw_code)]
          : [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")].map((hook) => normalised(hook.sql)),
      ),
    );
    const known = answers.get(sql) ?? (deployed.has(normalised(sql)) && meaningNow(sql) === meaningThen(sql));
    answers.set(sql, known);
    return known;
  };
}

/** All that a text can reach by name. Going by words alone works the same on dbt's manifests as on ours. */
function meaningIn(manifest: Manifest, other: Manifest): (text: string) => string {
  const builtIn = ["dbt", `dbt_${manifest.metadata.adapter_type ?? "postgres"}`];
  let macros: Map<string, Macro[]> | undefined;
  const index = (): Map<string, Macro[]> => {
    const byName = new Map<string, Macro[]>();
    for (const macro of Object.values(manifest.macros).filter(({ package_name }) => !builtIn.includes(package_name))) {
      const dispatched = macro.name.replace(/^(default|postgres)__/, "");
      for (const name of new Set([macro.name, dispatched])) byName.set(name, [...(byName.get(name) ?? []), macro]);
    }
    return byName;
  };
  const varBlocks = other.slim_ci?.project_vars ? Object.values(manifest.slim_ci?.project_vars ?? {}) : [];
  const scopedBlocks = varBlocks.flatMap((block) => [
    block,
    ...Object.values(block).filter((value) => typeof value === "object"),
  ]);

  return (text) => {
    macros ??= index();
    const parts: string[] = [];
    const words = new Set(text.match(/\w+/g));
    for (const word of words) {
      for (const block of scopedBlocks) {
        if (block && Object.hasOwn(block, word)) parts.push(`${word}=${JSON.stringify(Reflect.get(block, word))}`);
      }
      for (const { macro_sql } of macros.get(word) ?? []) {
        parts.push(normalised(macro_sql));
        for (const inner of macro_sql.match(/\w+/g) ?? []) words.add(inner);
      }
    }
    return parts.sort().join("\0");
  };
}

function normalised(text: string): string {
  return text.replace(/\r\n?/g, "\n").trim();
}
