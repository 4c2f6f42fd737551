// How each column of a model comes about, which decides whether a rebuild can stand in for its stored values.

import { sameRelation } from "../../postgres/names.ts";
import type { Lineage } from "../../sql/lineage.ts";
import { lineagesOf } from "../lineages.ts";
import { findStoredInputs } from "../replay/stored-inputs.ts";
import { Volatility } from "../volatile.ts";
import { type Built, type Table, unlessFailed } from "../workbench.ts";

export type ColumnKinds = {
  /** Those that differ from run to run, and of them the `stamps`, which no input has a part in. */
  readonly drawn: readonly string[];
  readonly stamps: readonly string[];
  /** Those that may be computed from several rows, of which the input may have lost some. */
  readonly totals: readonly string[];
  /** Those that number rows, or go on from the table's own, and so mean another row in a rebuild. */
  readonly serial: readonly string[];
};

/** It sees through the views above the model. SQL that cannot be followed may make a total of any column. */
export async function kindsOf(built: Built, self: Table): Promise<ColumnKinds> {
  const { version, table } = built;
  const { bench } = version;
  const names = table.columns.map(({ name }) => name);
  const lineages = await unlessFailed(bench, async () =>
    lineagesOf((await findStoredInputs(version, await version.trace(self))).trace),
  );
  const where = (test: (first: Lineage, incremental: Lineage) => boolean): string[] | undefined =>
    lineages && names.filter((name) => test(lineages.first.output(name), lineages.incremental.output(name)));
  const mayVary = await version.mayVary(names, { ties: false });
  const varying = mayVary ? await unlessFailed(bench, () => new Volatility(built).overTime()) : undefined;
  const drawn = [
    ...new Set([...(varying ?? []), ...(where(({ readsClock, columns }) => readsClock && columns.length === 0) ?? [])]),
  ];
  return {
    drawn,
    stamps:
      where(({ columns, numbersRows }) => columns.length === 0 && !numbersRows)?.filter((name) =>
        drawn.includes(name),
      ) ?? [],
    totals: (await version.aggregates()) ? (where(({ calls }) => calls) ?? names) : [],
    serial:
      where(
        ({ numbersRows }, { columns }) =>
          numbersRows || columns.some(({ relation }) => lineages && sameRelation(relation, lineages.own)),
      ) ?? [],
  };
}
