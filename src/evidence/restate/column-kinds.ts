// How each column of a model comes about, which decides whether a rebuild can stand in for its stored values.

import { keepsHistory } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { sameRelation } from "../../postgres/names.ts";
import { cached } from "../../shape.ts";
import { cutsRows, type Lineage, type TableColumn } from "../../sql/lineage.ts";
import { namesOf } from "../compare/columns.ts";
import { isTime } from "../dialect.ts";
import { lineagesOf } from "../lineages.ts";
import { findStoredInputs, type Stored } from "../replay/stored-inputs.ts";
import { Volatility } from "../volatile.ts";
import { type Built, type Table, unlessFailed, type Version } from "../workbench.ts";

export type ColumnKinds = {
  /** Those that differ from run to run, and of them the `stamps`, which no source has a part in. */
  readonly drawn: readonly string[];
  readonly stamps: readonly string[];
  /** Those that may be computed from several rows, of which the source may have lost some. */
  readonly totals: readonly string[];
  /** Those that may be taken from one of several rows, such as the first. */
  readonly picked: readonly string[];
  /** Those that number rows, or go on from the table's own, and so mean another row in a rebuild. */
  readonly serial: readonly string[];
  /** Times, and what is computed from times alone, such as a month as text. */
  readonly periods: readonly string[];
};

/** The code of a model above, whose rows are in `table`. */
export type VersionAbove = (node: Node, table: Table) => Promise<Version>;

function asStored(table: Table): ColumnKinds {
  const periods = namesOf(table.columns.filter(isTime));
  return { drawn: [], stamps: [], totals: [], picked: [], serial: [], periods };
}

/**
 * It sees through every model above that is built from nothing, since such a model forgets what its source does. SQL
 * that cannot be followed may make a total of any column.
 */
export function kindsOf(built: Built, self: Table, above: VersionAbove): Promise<ColumnKinds> {
  const known = new Map<string, Promise<ColumnKinds>>();
  const ofInput = async ({ owner, table }: Stored): Promise<ColumnKinds> => {
    if (owner?.resource_type !== "model" || keepsHistory(owner)) return asStored(table);
    return cached(known, owner.unique_id, async () => {
      const follow = async (): Promise<ColumnKinds> =>
        kindsIn({ version: await above(owner, table), table }, table, ofInput);
      return (
        (await unlessFailed(built.version.bench, follow)) ?? { ...asStored(table), totals: namesOf(table.columns) }
      );
    });
  };
  return kindsIn(built, self, ofInput);
}

async function kindsIn(
  built: Built,
  self: Table,
  ofInput: (input: Stored) => Promise<ColumnKinds>,
): Promise<ColumnKinds> {
  const { version, table } = built;
  const { bench } = version;
  const names = namesOf(table.columns);
  const inputs = await unlessFailed(bench, async () => findStoredInputs(version, await version.trace(self)));
  const parents: (Stored & ColumnKinds)[] = [];
  for (const input of inputs?.stored ?? []) parents.push({ ...input, ...(await ofInput(input)) });
  const mayVary = await version.mayVary(names, { ties: false });
  const varying = (mayVary && (await unlessFailed(bench, () => new Volatility(built).overTime()))) || new Set<string>();
  const aggregates = await version.aggregates();
  const own = asStored(table);
  const lineages = inputs && lineagesOf(inputs.trace);
  if (!lineages) {
    const mayTotal =
      aggregates || !inputs || parents.some(({ totals, picked, drawn }) => [totals, picked, drawn].flat().length > 0);
    return { ...own, drawn: [...varying], totals: mayTotal ? names : [] };
  }

  const is =
    (kind: keyof ColumnKinds) =>
    ({ relation, name }: TableColumn): boolean =>
      parents.some((parent) => sameRelation(parent.relation, relation) && parent[kind].includes(name));
  const where = (test: (first: Lineage, name: string) => boolean): string[] =>
    names.filter((name) => test(lineages.first.output(name), name));
  const drawn = where(
    ({ readsClock, columns }, name) =>
      varying.has(name) || (readsClock && columns.length === 0) || columns.some(is("drawn")),
  );
  const totals = where(
    ({ spansRows, hasSubquery, columns }) => (aggregates && spansRows) || hasSubquery || columns.some(is("totals")),
  );
  const isStamp = ({ columns, numbersRows }: Lineage, name: string): boolean =>
    columns.length === 0 ? !numbersRows : columns.every(is("stamps")) && !totals.includes(name);
  return {
    drawn,
    stamps: where((first, name) => drawn.includes(name) && isStamp(first, name)),
    totals,
    picked: aggregates || cutsRows(lineages.queries[0]) ? names : where(({ columns }) => columns.some(is("picked"))),
    serial: where(
      ({ numbersRows, columns }, name) =>
        numbersRows ||
        columns.some(is("serial")) ||
        lineages.incremental.output(name).columns.some(({ relation }) => sameRelation(relation, lineages.own)),
    ),
    periods: where(
      ({ columns }, name) => own.periods.includes(name) || (columns.length > 0 && columns.every(is("periods"))),
    ),
  };
}
