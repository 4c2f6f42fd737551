// Replay starts from a build of the new code. Production's table was built by other code, and may lack what the new
// filter starts from: a comparison with NULL is never true, so no run would load a row, or fill it in.
import { type RelationName, sameRelation } from "../postgres/names.ts";
import { relationsIn } from "../sql/lineage.ts";
import { findAll, parse } from "../sql/parser.ts";
import { relationAt, rewrite, tokenize } from "../sql/tokens.ts";
import { type Built, hasRows, type Table, unlessFailed } from "./workbench.ts";

/** Whether a watermark that a fresh build has is NULL in `afterDeploy`, although that has rows and has had a run. */
export async function lacksWatermark({ version, table: fresh }: Built, afterDeploy: Table): Promise<boolean> {
  const { bench } = version;
  const watermarksIn = async (table: Table): Promise<string[]> => {
    const { queries, own } = await version.trace(table);
    const readsOnlyOwn = (sql: string): boolean => {
      const [first, another] = relationsIn(sql);
      return first !== undefined && !another && sameRelation(first, own);
    };
    const found = unguardedMaximums(queries[1]).filter(readsOnlyOwn);
    return sameRelation(own, table.relation) ? found : found.map((sql) => onTable(sql, own, table));
  };
  // One that does not run by itself, as it reads the outer query's row, gives no answer.
  const isSet = (watermark: string): Promise<boolean | undefined> =>
    unlessFailed(bench, () => hasRows(bench, `(select (${watermark}\n) as latest) t where latest is not null`));
  const found = (await unlessFailed(bench, () => watermarksIn(afterDeploy))) ?? [];
  for (const [at, watermark] of found.entries()) {
    if ((await isSet(watermark)) !== false || !(await hasRows(bench, `${afterDeploy.sql} t`))) continue;
    const rebuilt = (await watermarksIn(fresh))[at];
    if (rebuilt && (await isSet(rebuilt))) return true;
  }
  return false;
}

/** Another warehouse's trace has stand-ins for the table's name, and Postgres's quotes. */
function onTable(sql: string, own: RelationName, table: Table): string {
  return rewrite(sql, (first, index, tokens) => {
    const relation = relationAt(tokens, index);
    if (relation && sameRelation(relation, own)) return { first, last: tokens[index + 2], text: table.sql };
    const isColumn = first.text.startsWith('"') && relationAt(tokens, index - 2)?.schema !== own.schema;
    const column = isColumn && table.columns.find(({ name }) => name === first.name);
    return column ? { first, text: column.sql } : undefined;
  });
}

/** The text of each subquery that gives one row with a `max`, but for those with something else to fall back on. */
function unguardedMaximums(query: string): string[] {
  const tree = parse(query);
  const fallbacks = [
    ...(["CoalesceExpr", "MinMaxExpr", "CaseExpr"] as const).flatMap((kind) => findAll(tree, kind)),
    ...findAll(tree, "BoolExpr").filter(({ boolop }) => boolop === "OR_EXPR"),
  ];
  const guarded = new Set(findAll(fallbacks, "SubLink").map(({ location }) => location));
  const [bytes, open, found] = [Buffer.from(query), [] as number[], [] as string[]];
  for (const { text, start } of tokenize(query)) {
    if (text === "(") open.push(start);
    const from = text === ")" ? open.pop() : undefined;
    if (from === undefined || guarded.has(from)) continue;
    const inner = bytes.toString("utf8", from + 1, start);
    const [first] = tokenize(inner);
    const [select] = first?.name === "select" ? findAll(parse(inner), "SelectStmt") : [];
    const isMaximum = findAll(findAll(select?.targetList, "FuncCall"), "String").some(({ sval }) => sval === "max");
    if (isMaximum && !select?.groupClause) found.push(inner);
  }
  return found;
}
