// Columns that differ between runs by design, such as now() or a run's id, are no evidence of anything. Finding
// them costs runs of the model's query, so it is done only once a comparison has shown a difference.
import { isCustom } from "../manifest/node.ts";
import { sameRelation } from "../postgres/names.ts";
import { dayMs } from "../sql/clocks.ts";
import { tokenize } from "../sql/tokens.ts";
import type { ComparableColumn } from "./compare/columns.ts";
import { differingColumns, type Fingerprint, fingerprint } from "./compare/fingerprint.ts";
import { type Built, type InputOverride, NotChecked, type Table, unlessFailed, whySkipped } from "./workbench.ts";

export class Volatility {
  readonly #built: Built;
  readonly #inherited: ReadonlySet<string>;
  #first: Promise<Fingerprint> | undefined;
  #perRun: Promise<Set<string>> | undefined;

  /** `inherited` names the columns that were volatile in the node's parents, which stay as built while it runs. */
  constructor(built: Built, inherited: ReadonlySet<string> = new Set()) {
    this.#built = built;
    this.#inherited = inherited;
  }

  /** What has been found so far, without looking. */
  async known(): Promise<ReadonlySet<string>> {
    return (await this.#perRun?.catch(() => undefined)) ?? this.#inherited;
  }

  /** What differs between two runs at one time: random values, the wall clock, the run's id. */
  perRun(): Promise<Set<string>> {
    this.#perRun ??= this.#differing(0).then(({ names, sameRows }) => {
      if (!sameRows && !this.#built.version.bench.can.oneSnapshot) throw new NotChecked({ kind: "inputs-move" });
      return new Set([...this.#inherited, ...names]);
    });
    return this.#perRun;
  }

  /** Also what depends on when the run was. `now()` is constant in a transaction, so the query's clock is moved. */
  async overTime(): Promise<Set<string>> {
    const tomorrow = await this.#differing(dayMs + 1);
    // If the clock also decides which rows there are, every column has changed.
    const { names } = tomorrow.sameRows ? tomorrow : await this.#differing(1);
    return new Set([...this.#inherited, ...names]);
  }

  async #differing(laterMs: number): Promise<{ names: string[]; sameRows: boolean }> {
    const { version } = this.#built;
    const { bench } = version;
    const print = async (options: Parameters<typeof version.query>[0]): Promise<Fingerprint> =>
      fingerprint(version, await version.query(options));
    try {
      this.#first ??= bench.scoped(() => print({}));
      const before = await this.#first;
      // A view cannot always stand in for a table: it has no primary key to group by, no ctid and no sample.
      const backwards = await unlessFailed(bench, async () => {
        const inputs = await this.#inputsBackwards();
        return inputs.length > 0 ? print({ laterMs, inputs }) : undefined;
      });
      const after = backwards ?? (await bench.scoped(() => print({ laterMs })));
      return { names: differingColumns(before, after), sameRows: before.rows === after.rows };
    } catch (error) {
      // Its text may be a query only once its materialization has filled it in.
      if (!isCustom(version.node) || !whySkipped(bench, error)) throw error;
      return { names: [], sameRows: true };
    }
  }

  /** They decide ties and unordered aggregates in another way. None if the query cannot depend on their order. */
  async #inputsBackwards(): Promise<InputOverride[]> {
    const { queries, tables, own } = await this.#built.version.trace(this.#built.table);
    if (!tokenize(queries[0]).some(({ name = "" }) => goesByOrder.test(name))) return [];
    const { fence } = this.#built.version.bench.dialect;
    return tables
      .filter(({ relation }) => !sameRelation(relation, own))
      .map(({ relation, table }) => ({
        relation,
        select: `select * from ${table.sql} t order by row_number() over (order by 1) desc ${fence.subquery}`,
      }));
  }
}

const goesByOrder = /^(over|distinct|limit|top|any_value|(arg_?)?m(in|ax)_by|arg_?m(in|ax)|\w*agg|collect_\w+)$/;

/**
 * Stamps that a parent put on its rows, which no run of this model's query shows: one value throughout the fresh
 * build, which is a time, an id, or new to production's table. If production's code gives another, it is a change.
 */
export async function stampColumns(
  { version: { bench }, table }: Built,
  columns: readonly ComparableColumn[],
  { production, baseline }: { production: Table; baseline: Table },
): Promise<string[]> {
  const stamps: string[] = [];
  const looksLikeOne = "stamp like '____-__-__%' or stamp like '________-____-%'";
  for (const column of columns) {
    const value = bench.dialect.asText(column.sql("t"));
    const stamp = `(select ${value} as stamp from ${table.sql} t limit 1) first_row`;
    const anyRow = ({ sql }: Table, condition: string): string =>
      `exists (select 1 from ${sql} t cross join ${stamp} where ${value} ${condition} first_row.stamp)`;
    const isInProduction = production.columns.some(({ name }) => name === column.name)
      ? anyRow(production, "=")
      : "1 = 0";
    const [isStamp] = await bench.numbers(
      `select case when ${anyRow(table, "is distinct from")} or ${anyRow(baseline, "is distinct from")} then 0
                   when ${looksLikeOne} then 1 when ${isInProduction} then 0 else 1 end from ${stamp}`,
    );
    if (isStamp === 1) stamps.push(column.name);
  }
  return stamps;
}
