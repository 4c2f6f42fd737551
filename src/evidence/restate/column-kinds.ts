// How each column of a model comes about, which decides whether a rebuild can stand in for its stored values.

import { keepsHistory } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { traitsOf } from "../../plan/traits.ts";
import { sameRelation } from "../../postgres/names.ts";
import { cached } from "../../shape.ts";
import type { Lineage, TableColumn } from "../../sql/lineage.ts";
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
  /** For each column, the sources and tables with history that it comes from. */
  readonly origins: ReadonlyMap<string, readonly string[]>;
};

/** The code of a model above, whose rows are in `table`. */
export type VersionAbove = (node: Node, table: Table) => Promise<Version>;

function asStored(table: Table): ColumnKinds {
  const periods = namesOf(table.columns.filter(isTime));
  const origins = new Map(namesOf(table.columns).map((name) => [name, [table.sql]]));
  return { drawn: [], stamps: [], totals: [], picked: [], serial: [], periods, origins };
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
  const mayVary =
    traitsOf(version.manifest, version.node).readsClock || (await version.mayVary(names, { ties: false }));
  const varying = (mayVary && (await unlessFailed(bench, () => new Volatility(built).overTime()))) || new Set<string>();
  const own = asStored(table);
  const lineages = inputs && lineagesOf(inputs.trace);
  if (!lineages) return { ...own, drawn: [...varying], totals: names };

  const parentOf = ({ relation }: TableColumn): ColumnKinds | undefined =>
    parents.find((parent) => sameRelation(parent.relation, relation));
  const is =
    (kind: Exclude<keyof ColumnKinds, "origins">) =>
    (column: TableColumn): boolean =>
      parentOf(column)?.[kind].includes(column.name) ?? false;
  const originsOf = (name: string): string[] =>
    lineages.first.output(name).columns.flatMap((column) => parentOf(column)?.origins.get(column.name) ?? []);
  const where = (test: (first: Lineage, name: string) => boolean): string[] =>
    names.filter((name) => test(lineages.first.output(name), name));
  const drawn = where(
    ({ readsClock, columns }, name) =>
      varying.has(name) || (readsClock && columns.length === 0) || columns.some(is("drawn")),
  );
  const totals = where(({ spansRows, columns }) => spansRows || columns.some(is("totals")));
  const isStamp = ({ columns, numbersRows }: Lineage, name: string): boolean =>
    columns.length === 0 ? !numbersRows : columns.every(is("stamps")) && !totals.includes(name);
  return {
    drawn,
    stamps: where((first, name) => drawn.includes(name) && isStamp(first, name)),
    totals,
    origins: new Map(names.map((name) => [name, [...new Set(originsOf(name))].sort()])),
    picked: lineages.first.relatesRows ? names : where(({ columns }) => columns.some(is("picked"))),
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
