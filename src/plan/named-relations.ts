// Finds the nodes whose code may spell out another node's relation. It reads only their code, so that a project which
// does none of that pays for no query. Only the database can say what such a node really reads.
import { gap } from "../jinja/index.ts";
import { allHooksOf, hasRelation, relationOf } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { RelationName } from "../postgres/names.ts";
import { cached } from "../shape.ts";
import { inlinedIn } from "./inputs.ts";
import { ReachableCode, tokensOf } from "./reachable-code.ts";
import type { TemplateFacts } from "./template-facts.ts";

/** The words before a table that a statement only makes, adds to or grants. */
const onlyWriting = ["insert into", "not exists", "select on"];
/** Each node is asked about every relation, and names few of them. */
const tokenSets = new WeakMap<TemplateFacts, ReadonlySet<string>>();

/** Gives a test for whether a node's query may name a relation. `onPath` are the schemas that it can leave out. */
export function mayName(manifest: Manifest, node: Node, onPath: readonly string[]): (name: RelationName) => boolean {
  const templates = [node, ...inlinedIn(manifest, node)].map(({ raw_code }) => raw_code);
  const code = new ReachableCode(
    manifest,
    templates,
    allHooksOf(node).map(({ sql }) => sql),
  );
  return (relation) => names(code, relation, onPath, []);
}

/** As `mayName`, for all of a project's hooks, but for where they only make a table, add to it or grant it. */
export function hooksMayRead(manifest: Manifest, table: RelationName): boolean {
  const hooks = Object.values(manifest.nodes).flatMap((node) =>
    node.resource_type === "operation" ? node.raw_code : allHooksOf(node).map(({ sql }) => sql),
  );
  return names(new ReachableCode(manifest, hooks), table, [table.schema], onlyWriting);
}

function names(
  code: ReachableCode,
  { schema, name }: RelationName,
  onPath: readonly string[],
  except: readonly string[],
): boolean {
  if (/[^\w$]/.test(schema + name)) return code.parts.some(({ sql }) => sql.includes(name));
  const wanted = name.toLowerCase();
  return code.parts.some((facts) => {
    if (!cached(tokenSets, facts, () => new Set(tokensOf(facts))).has(wanted)) return false;
    const tokens = tokensOf(facts).filter((token) => token !== '"');
    // A template can put a name together from any string that it has.
    if (tokens.length === 1) return true;
    return tokens.some((token, index) => {
      if (token !== wanted || except.includes(wordsBefore(tokens, index))) return false;
      const [previous = "", qualifier = gap, earlier] = [1, 2, 3].map((distance) => tokens[index - distance]);
      if (previous !== ".") return ["from", "join"].includes(previous) && onPath.includes(schema);
      // The template may print the schema, or its start.
      if (qualifier === gap || qualifier === "'") return true;
      return earlier === gap ? schema.toLowerCase().endsWith(qualifier) : schema.toLowerCase() === qualifier;
    });
  });
}

/** The two words before the dotted name that ends at `index`. */
function wordsBefore(tokens: readonly string[], index: number): string {
  const joins = (token: string | undefined): boolean => token === "." || token === gap;
  const isKeyword = (token = ""): boolean => ["into", "exists", "on"].includes(token);
  let start = index;
  while (!isKeyword(tokens[start - 1]) && (joins(tokens[start - 1]) || joins(tokens[start]))) start--;
  return `${tokens[start - 2]} ${tokens[start - 1]}`;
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
    const mayRead = mayName(current, node, ["public"]);
    const read = gone.find((each) => mayRead(relationOf(each)));
    if (read) readers.set(node.unique_id, read);
  }
  return readers;
}
