// A function that a hook creates is code that its callers run, but no edge of the graph leads from it to them.
// Hooks cannot be rendered without a database, so this goes by their text.
import { allHooksOf } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { meaningIn } from "../known-hooks.ts";
import { ReachableCode, reachableTexts, stringsIn } from "../reachable-code.ts";

type Kind = "function" | "view";
type Definition = { readonly kind: Kind; readonly name: string; readonly text: string; readonly meaning: string };

const head =
  /\bcreate\s+(?:or\s+replace\s+)?(function|procedure|aggregate|view)\s+((?:\{\{.*?\}\}|"[^"]*"|[\w$.])+)/gis;
const plainSchema = /\{\{-?\s*target\.schema\s*-?\}\}/g;

/** Finds the functions and views that hooks create and that have changed. Gives the reason for a node that uses one. */
export function hookMadeChanges(old: Manifest, current: Manifest): (node: Node) => string | undefined {
  // dbt 2 can leave the code out of a manifest, and then there is nothing to compare with.
  const isKnown = Object.values(old.nodes).every(({ raw_code }) => raw_code !== "--placeholder--");
  const now = isKnown ? definitionsIn(current, old) : [];
  const key = ({ name, meaning }: Definition): string => `${name}\0${meaning}`;
  const before = new Set(now.length === 0 ? [] : definitionsIn(old, current).map(key));
  const changed = new Set(now.filter((each) => !before.has(key(each))));
  for (const used of changed) for (const each of now) if (uses(each.text, used)) changed.add(each);
  return (node) => {
    if (changed.size === 0 || node.resource_type === "operation") return undefined;
    const { parts } = new ReachableCode(current, stringsIn([node.raw_code, node.config, node.test_metadata?.kwargs]));
    const code = parts.map(({ sql }) => sql).join("\n");
    const used = [...changed].find((each) => uses(code, each));
    return used && `${used.kind} ${used.name} changed`;
  };
}

function uses(code: string, { kind, name }: Definition): boolean {
  const word = name.replace(/\W/g, "\\$&");
  return new RegExp(kind === "view" ? `(\\.|\\b(from|join)\\s+)"?${word}\\b` : `\\b${word}"?\\s*\\(`, "i").test(code);
}

function definitionsIn(manifest: Manifest, other: Manifest): Definition[] {
  const meaningOf = meaningIn(manifest, other);
  const nodes = Object.values(manifest.nodes);
  const operations = nodes.filter(({ resource_type }) => resource_type === "operation");
  const ofNodes = nodes.flatMap((node) => allHooksOf(node));
  // A view that any other hook makes is not there yet when models are built.
  const atStart = new Set(operations.filter(({ tags }) => tags.includes("on-run-start")).map((each) => each.raw_code));
  const hooks = new Set([...operations.map(({ raw_code }) => raw_code), ...ofNodes.map(({ sql }) => sql)]);
  return [...hooks].flatMap((hook) => {
    const code = reachableTexts(manifest, hook);
    return code.flatMap(statementsIn).flatMap(({ kind, written, text }): Definition[] => {
      const name = /(?:^|\.)"?([\w$]+)"?$/.exec(written)?.[1];
      if (kind === "view" && !(name && atStart.has(hook))) return [];
      // What a template fills in may come from anywhere in the hook.
      const meaning = /\{[{%]/.test(text.replace(plainSchema, "")) ? meaningOf(hook) : text;
      const names = name ? [name] : quotedWords(code);
      return names.map((each) => ({ kind, name: each.toLowerCase(), text, meaning }));
    });
  });
}

/** Each `create` up to its semicolon. `written` is the name of what it makes. */
function statementsIn(code: string): { kind: Kind; written: string; text: string }[] {
  return [...code.matchAll(head)].map(({ 1: word = "", 2: written = "", index }) => {
    const parts =
      /\{\{.*?\}\}|--[^\n]*|\/\*.*?\*\/|(\$\w*\$).*?\1|'[^']*'|\bbegin\s+atomic\b.*|(;|\{%-?\s*endmacro)/gis;
    const rest = code.slice(index);
    const end = [...rest.matchAll(parts)].find((part) => part[2])?.index;
    const text = rest.slice(0, end).replace(/\r\n?/g, "\n").trim();
    return { kind: word.toLowerCase() === "view" ? "view" : "function", written, text };
  });
}

/** The names that a template may give to what it creates. */
function quotedWords(code: readonly string[]): string[] {
  const tags = code.join(" ").match(/\{\{.*?\}\}|\{%.*?%\}/gs) ?? [];
  return tags.flatMap((tag) => [...tag.matchAll(/['".](\w+)['"]/g)].map(([, word = ""]) => word));
}
