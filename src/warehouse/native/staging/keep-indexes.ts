// Gives a replacement the indexes, keys and statistics objects that were made by hand on the table that it replaces.
import { hooksOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { ReachableCode } from "../../../plan/reachable-code.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import { failureOf, hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { createSql, type IndexOrKey, indexesAndKeysOf, lackedBy } from "../../../postgres/hand-made.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { findAll, nameParts, parse } from "../../../sql/parser.ts";
import { isContracted, tableDefinition } from "../contract.ts";
import { FindingError } from "../execution.ts";
import type { NodeBuild } from "../node-build.ts";

/** `had` is what was on `old`, if that may be gone. */
type Replacing = { old: Relation; next: RelationName; had?: readonly IndexOrKey[]; onlyTrying?: boolean };

/** Gives those that it made. With `onlyTrying`, it leaves out what no row can break. */
export async function keepIndexesAndKeys(
  { connection, execution }: NodeBuild,
  node: Node,
  { old, next, had, onlyTrying }: Replacing,
): Promise<IndexOrKey[]> {
  if (old.kind === "view") return [];
  const { deployed } = execution.plan;
  const handMade = (had ?? (await indexesAndKeysOf(connection, [old.oid]))).filter(
    (each) => !isDeclared(each, old, deployed, deployed?.nodes[node.unique_id]),
  );
  const successor = handMade.length > 0 ? await findRelation(connection, next) : undefined;
  if (!successor) return [];
  const made: IndexOrKey[] = [];
  for (const accessory of lackedBy(await indexesAndKeysOf(connection, [successor.oid]), handMade)) {
    const { kind, name, definition, isUnique, columns } = accessory;
    const sql = createSql(accessory, next);
    try {
      // Without rows, an index costs nothing and still has to fit the columns.
      const isCheap = onlyTrying && !isUnique && kind === "index" && !definition.includes(" WHERE ");
      await withSavepoint(connection, () => connection.query(isCheap ? `${sql} where false` : sql));
      made.push(accessory);
    } catch (error) {
      const { message } = failureOf(error);
      if (hasSqlState(error, sqlState.uniqueViolation, sqlState.exclusionViolation, sqlState.notNullViolation)) {
        throw new FindingError(
          "deploy-blocked",
          { kind: "blocked", obstacle: { kind: "key-breaks", name, message } },
          error,
        );
      }
      // As when a column is dropped from a table: what was on that column goes with it.
      execution.emit({
        kind: "note",
        node: node.unique_id,
        reason: { kind: "accessory-dropped", what: kind, name, columns, message },
      });
    }
  }
  if (made.some(({ kind }) => kind === "statistics") && !onlyTrying)
    await connection.script([`analyze ${qualified(next)}`]);
  return made;
}

/** What the deployed code made is the project's own, and lives only as long as the code asks for it. */
function isDeclared(
  accessory: IndexOrKey,
  table: RelationName,
  deployed: Manifest | undefined,
  node: Node | undefined,
): boolean {
  const { kind, name, columns } = accessory;
  // dbt, and we, name the indexes of a config by a hash.
  if (/^[0-9a-f]{32}$/.test(name)) return true;
  if (!deployed || !node) return false;
  if (kind === "constraint" && isContracted(node) && isInContract(accessory, node)) return true;
  const hooks = hooksOf(node, "post-hook").map(({ sql }) => sql);
  const words = new ReachableCode(deployed, hooks).words();
  const makers =
    kind === "statistics" ? ["statistics"] : kind === "index" ? ["index"] : ["unique", "primary", "exclude"];
  const makesOne = makers.some((word) => words.has(word));
  const hasMadeUpName = name.startsWith(table.name.slice(0, 20)) && /_(idx|p?key|excl|stat)\d*$/.test(name);
  return words.has(name) || (hasMadeUpName && makesOne && columns.every((column) => words.has(column)));
}

function isInContract({ definition }: IndexOrKey, node: Node): boolean {
  const keysIn = (elements: string): string[] =>
    (findAll(parse(`create table contract (${elements})`), "CreateStmt")[0]?.tableElts ?? []).flatMap((element) =>
      findAll(element, "Constraint").map(({ contype, keys, exclusions }) => {
        const own = "ColumnDef" in element ? [element.ColumnDef.colname] : nameParts(keys);
        return JSON.stringify([contype, exclusions ? findAll(exclusions, "IndexElem").map(({ name }) => name) : own]);
      }),
    );
  return keysIn(definition).some((key) => keysIn(tableDefinition(node, { withConstraints: true })).includes(key));
}
