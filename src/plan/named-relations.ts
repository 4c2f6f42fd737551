// Finds the nodes whose code may spell out another node's relation. It goes by text, so that a project which does
// none of that pays for no query. Only the database can say what such a node really reads.
import { allHooksOf, hasRelation, relationOf, withoutHooks } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { RelationName } from "../postgres/names.ts";
import { cached } from "../shape.ts";
import { reachableCode, varScopes } from "./reachable-code.ts";

/** For each name, in lower case: the words before its dot, or one of the two marks below. */
type Mentions = ReadonlyMap<string, ReadonlySet<string>>;

const anySchema = "*";
const noSchema = "";

const declared = /\b(ref|source)\s*\([^()]*\)/g;
/** `schema.name`, or the same with a template for the schema. */
const dotted = /(?:(?<![\w$])([\w$]+)|\}\}|')"?\s*\.\s*"?(?=([\w$]+))/g;
const bare = /\b(?:from|join)\s+"?([\w$]+)/g;
const onlyWritten = /\b(insert\s+into|table\s+if\s+not\s+exists|select\s+on)\s+(\{\{.*?\}\}|[\w".$])+/gi;
const tags = /\{\{.*?\}\}|\{%.*?%\}/gs;

/** Many nodes reach the same macros. */
const scanned = new WeakMap<Manifest, Map<string, Mentions>>();

/** Gives a test for whether a node's query may name a relation. `onPath` are the schemas that it can leave out. */
export function mayName(manifest: Manifest, node: Node, onPath: readonly string[]): (name: RelationName) => boolean {
  return mayBeNamedIn(manifest, reachableCode(manifest, queryOf(manifest, node)), onPath);
}

/** As `mayName`, for all of a project's hooks, but for where they only make a table, add to it or grant it. */
export function hooksMayRead(manifest: Manifest, table: RelationName): boolean {
  const hooks = Object.values(manifest.nodes).flatMap((node) =>
    node.resource_type === "operation" ? node.raw_code : allHooksOf(node).map(({ sql }) => sql),
  );
  const code = reachableCode(manifest, [...new Set(hooks)].join("\n")).map((text) => text.replace(onlyWritten, ""));
  return mayBeNamedIn(manifest, code, [table.schema])(table);
}

function mayBeNamedIn(
  manifest: Manifest,
  code: readonly string[],
  onPath: readonly string[],
): (name: RelationName) => boolean {
  const known = cached(scanned, manifest, () => new Map());
  const texts = [...code, ...varsIn(manifest, code)];
  const mentions = texts.map((text) => cached(known, text, () => mentionsIn(text)));
  return ({ schema, name }) => {
    if (/[^\w$]/.test(schema + name)) return texts.some((text) => text.replace(declared, "").includes(name));
    return mentions.some((each) => {
      const before = each.get(name.toLowerCase());
      if (!before) return false;
      return (
        before.has(anySchema) || before.has(schema.toLowerCase()) || (before.has(noSchema) && onPath.includes(schema))
      );
    });
  };
}

/** The models that may read what a deleted node leaves behind, each with that node. */
export function readersOfDeleted(current: Manifest, deleted: readonly Node[]): Map<string, Node> {
  const readers = new Map<string, Node>();
  if (deleted.length === 0) return readers;
  const key = (relation: RelationName): string => JSON.stringify(relation);
  const built = Object.values(current.nodes).filter(hasRelation);
  const inUse = new Set([...built, ...Object.values(current.sources)].map(relationOf).map(key));
  const gone = deleted.filter((node) => hasRelation(node) && !inUse.has(key(relationOf(node))));
  for (const node of gone.length === 0 ? [] : built) {
    const names = mayName(current, node, ["public"]);
    const read = gone.find((each) => names(relationOf(each)));
    if (read) readers.set(node.unique_id, read);
  }
  return readers;
}

function mentionsIn(code: string): Mentions {
  const text = code.replace(declared, "").toLowerCase();
  const mentions = new Map<string, Set<string>>();
  const add = (name: string, before: string): unknown => cached(mentions, name, () => new Set()).add(before);
  for (const [, schema = anySchema, name = ""] of text.matchAll(dotted)) add(name, schema);
  for (const [, name = ""] of text.matchAll(bare)) add(name, noSchema);
  // A template can put a name together from any string that it has.
  for (const tag of text.match(tags) ?? [])
    for (const name of tag.match(/(?<=['"])[\w$]+(?=['"])/g) ?? []) add(name, anySchema);
  return mentions;
}

/** With the ephemeral models that it takes in, and without its hooks. */
function queryOf({ nodes }: Manifest, node: Node): string {
  const parts = new Set([node]);
  for (const { depends_on } of parts)
    for (const parent of depends_on.nodes.flatMap((id) => nodes[id] ?? []))
      if (parent.config.materialized === "ephemeral") parts.add(parent);
  return withoutHooks(node, [...parts].map(({ raw_code }) => raw_code).join(" "));
}

/** The values of the vars that the code names, each as a template would write it. */
function varsIn(manifest: Manifest, code: readonly string[]): string[] {
  const reading = code.filter((text) => /\bvar\s*\(/.test(text));
  if (reading.length === 0) return [];
  return varScopes(manifest)
    .flatMap((scope) => Object.entries(scope))
    .flatMap(([name, value]) => (reading.some((text) => text.includes(name)) ? `{{ ${JSON.stringify(value)} }}` : []));
}
