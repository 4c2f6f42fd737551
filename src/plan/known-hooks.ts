import { allHooksOf } from "../manifest/node.ts";
import type { Manifest } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { reachableTexts, varScopes } from "./reachable-code.ts";

/** Tells whether production already runs a hook: the same text, with the same macros and vars behind it. */
export function knownHooks(current: Manifest, state: Manifest | undefined): (sql: string) => boolean {
  if (!state) return () => false;
  let deployed: ReadonlySet<string> | undefined;
  const [meaningNow, meaningThen] = [meaningIn(current, state), meaningIn(state, current)];
  const answers = new Map<string, boolean>();
  return (sql) =>
    cached(answers, sql, () => {
      deployed ??= new Set(
        Object.values(state.nodes).flatMap((node) =>
          node.resource_type === "operation"
            ? [normalised(node.raw_code)]
            : allHooksOf(node).map((hook) => normalised(hook.sql)),
        ),
      );
      return deployed.has(normalised(sql)) && meaningNow(sql) === meaningThen(sql);
    });
}

/** Gives a text with the macros and vars behind it, in a form that compares with `other`'s. */
export function meaningIn(manifest: Manifest, other: Manifest): (text: string) => string {
  const scopes = other.slim_ci?.project_vars ? varScopes(manifest) : [];
  // A block named after a package holds that package's vars, and is not one itself.
  const isVar = (word: string): boolean => !Object.hasOwn(manifest.slim_ci?.project_vars ?? {}, word);
  return (text) => {
    const code = reachableTexts(manifest, text);
    const vars = [...new Set(code.join(" ").match(/\w+/g))]
      .filter(isVar)
      .flatMap((word) =>
        scopes.filter((scope) => Object.hasOwn(scope, word)).map((scope) => `${word}=${JSON.stringify(scope[word])}`),
      );
    return [...code.map(normalised), ...vars].sort().join("\0");
  };
}

function normalised(text: string): string {
  return text.replace(/\r\n?/g, "\n").trim();
}
