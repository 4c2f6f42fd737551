// An unordered list differs between two builds only in the order of its items. That is no excuse for other items.
import { differsIn, diffWholeRows } from "./compare/by-key.ts";
import { type ComparableColumn, without } from "./compare/columns.ts";
import { inputsBackwards, type Volatility } from "./volatile.ts";
import { type Built, unlessFailed } from "./workbench.ts";

type Known = {
  readonly volatility: Volatility;
  readonly steady: readonly ComparableColumn[];
  readonly varying: readonly ComparableColumn[];
  /** How much later a build has to give the same items. */
  readonly laterMs: number;
};

/** Those of the `varying` columns that are such lists, in a form that is the same in any order. */
export async function listsAmong(
  built: Built,
  { volatility, steady, varying, laterMs }: Known,
): Promise<ComparableColumn[]> {
  const { version, table } = built;
  const { bench } = version;
  const { inAnyOrder, asText } = bench.dialect;
  // A parent's noise stays as it is in another build of this node.
  const { sources, derived } = await volatility.inheritance();
  const own = without(varying, [...derived, ...sources.map(({ column }) => column.name)]).filter(({ name }) =>
    table.columns.some((column) => column.name === name && ["text", "other"].includes(column.family)),
  );
  if (!inAnyOrder || own.length === 0) return [];
  const found = await unlessFailed(bench, async () => {
    const inputs = await inputsBackwards(built);
    if (inputs.length === 0) return [];
    const pair = { before: table, after: await version.query({ laterMs, inputs }) };
    const lists: ComparableColumn[] = [];
    for (const column of own) {
      const list = { ...column, exact: undefined, sql: (alias: string) => inAnyOrder(asText(column.sql(alias))) };
      if (differsIn(await diffWholeRows(bench, pair, [...steady, list])) === 0) lists.push(list);
    }
    return lists;
  });
  return found ?? [];
}
