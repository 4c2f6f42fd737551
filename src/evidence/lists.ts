// An unordered list differs between two builds only in the order of its items. That is no excuse for other items.
import { differsIn, diffWholeRows } from "./compare/by-key.ts";
import { type ComparableColumn, without } from "./compare/columns.ts";
import { readLineages } from "./lineages.ts";
import { inputsBackwards, type Volatility } from "./volatile.ts";
import { type Built, type Table, unlessFailed } from "./workbench.ts";

type Known = {
  readonly volatility: Volatility;
  readonly steady: readonly ComparableColumn[];
  readonly varying: readonly ComparableColumn[];
  /** How much later a build has to give the same items. */
  readonly laterMs: number;
};

/** The `steady` columns, and the lists among the `varying` ones. Each list is in a form that is the same in any order. */
export async function withLists(built: Built, known: Known): Promise<ComparableColumn[]> {
  const { inAnyOrder, asText } = built.version.bench.dialect;
  if (!inAnyOrder) return [...known.steady];
  const asList = (column: ComparableColumn): ComparableColumn => ({
    ...column,
    exact: undefined,
    sql: (alias) => inAnyOrder(asText(column.sql(alias))),
  });
  const unordered = await unorderedAmong(built, known.steady);
  const steady = known.steady.map((column) => (unordered.includes(column) ? asList(column) : column));
  return [...steady, ...(await sameInAnyOrder(built, { ...known, steady, varying: known.varying.map(asList) }))];
}

/** Above a sort or a hash, the order of the items follows the query's plan, so no other order of the inputs shows it. */
export async function unorderedAmong(
  { version, table }: Built,
  columns: readonly ComparableColumn[],
): Promise<ComparableColumn[]> {
  const lineages = await unlessFailed(version.bench, () => readLineages(version, table));
  return columns.filter((column) => mayBeList(table, column) && lineages?.first.output(column.name).listsUnordered);
}

function mayBeList({ columns }: Table, { name }: ComparableColumn): boolean {
  return columns.some((column) => column.name === name && ["text", "other"].includes(column.family));
}

/** Those of the `varying` lists that have the same items when the inputs are read backwards. */
async function sameInAnyOrder(
  built: Built,
  { volatility, steady, varying, laterMs }: Known,
): Promise<ComparableColumn[]> {
  const { version, table } = built;
  const { bench } = version;
  // A parent's noise stays as it is in another build of this node.
  const { sources, derived } = await volatility.inheritance();
  const own = without(varying, [...derived, ...sources.map(({ column }) => column.name)]).filter((column) =>
    mayBeList(table, column),
  );
  if (own.length === 0) return [];
  const found = await unlessFailed(bench, async () => {
    const inputs = await inputsBackwards(built);
    if (inputs.length === 0) return [];
    const pair = { before: table, after: await version.query({ laterMs, inputs }) };
    const lists: ComparableColumn[] = [];
    for (const list of own) if (differsIn(await diffWholeRows(bench, pair, [...steady, list])) === 0) lists.push(list);
    return lists;
  });
  return found ?? [];
}
