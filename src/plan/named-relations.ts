// Finds the nodes whose code may spell out another node's relation. It goes by text, so that a project which does
// none of that pays for no query. Only the database can say what such a node really reads.
import { hooksOf } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { RelationName } from "../postgres/names.ts";
import { isJsonObject } from "../shape.ts";
import { reachableCode } from "./reachable-code.ts";

const declared = /\b(ref|source)\s*\([^()]*\)/g;
/** `schema.name`, or the same with a template for the schema. */
const dotted = /([\w$]+|\}\}|')"?\s*\.\s*"?(?=([\w$]+))/g;
const bare = /\b(?:from|join)\s+"?([\w$]+)/g;
const tags = /\{\{.*?\}\}|\{%.*?%\}/gs;

/** Gives a test for whether a node's query may name a relation. `onPath` are the schemas that it can leave out. */
export function mayName(manifest: Manifest, node: Node, onPath: readonly string[]): (name: RelationName) => boolean {
  const code = reachableCode(manifest, queryOf(manifest, node)).join(" ").replace(declared, "");
  const text = [code, ...varsIn(manifest, code)].join(" ").toLowerCase();
  const pairs = new Set(
    [...text.matchAll(dotted)].map(([, owner = "", name]) => `${/\w/.test(owner) ? owner : ""}.${name}`),
  );
  const unqualified = new Set([...text.matchAll(bare)].map(([, name]) => name));
  // A template can put a name together from any string that it has.
  const strings = new Set(text.match(tags)?.flatMap((tag) => tag.match(/(?<=['"])[\w$]+(?=['"])/g) ?? []));
  return (relation) => {
    const [schema, name] = [relation.schema.toLowerCase(), relation.name.toLowerCase()];
    if (/[^\w$]/.test(schema + name)) return text.includes(name);
    const isBare = unqualified.has(name) && onPath.includes(relation.schema);
    return isBare || pairs.has(`${schema}.${name}`) || pairs.has(`.${name}`) || strings.has(name);
  };
}

/** With the ephemeral models that it takes in, and without its hooks. */
function queryOf({ nodes }: Manifest, node: Node): string {
  const parts = new Set([node]);
  for (const { depends_on } of parts)
    for (const parent of depends_on.nodes.flatMap((id) => nodes[id] ?? []))
      if (parent.config.materialized === "ephemeral") parts.add(parent);
  const hooks = [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")];
  return hooks.reduce(
    (code, { sql }) => code.replaceAll(sql, ""),
    [...parts].map(({ raw_code }) => raw_code).join(" "),
  );
}

/** The values of the vars that the code names, each as a template would write it. */
function varsIn(manifest: Manifest, code: string): string[] {
  if (!/\bvar\s*\(/.test(code)) return [];
  const blocks = Object.values(manifest.slim_ci?.project_vars ?? {});
  return blocks
    .flatMap((block) => [block, ...Object.values(block).filter(isJsonObject)])
    .flatMap((scope) => Object.entries(scope))
    .flatMap(([name, value]) => (code.includes(name) ? `{{ ${JSON.stringify(value).replace(declared, "")} }}` : []));
}
