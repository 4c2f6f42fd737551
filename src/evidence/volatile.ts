// Columns that differ between runs by design, such as now() or a run's id, are no evidence of anything. Finding
// them costs runs of the model's query, so it is done only once a comparison has shown a difference.
import { isCustom } from "../manifest/node.ts";
import { sameRelation } from "../postgres/names.ts";
import { dayMs } from "../sql/clocks.ts";
import type { ComparableColumn } from "./compare/columns.ts";
import { differingColumns, type Fingerprint, fingerprint } from "./compare/fingerprint.ts";
import { type Column, listOf } from "./dialect.ts";
import { lineagesOf } from "./lineages.ts";
import { type Built, type InputOverride, NotChecked, type Table, unlessFailed, whySkipped } from "./workbench.ts";

/** What a node takes over from its parents' volatile columns: those, and its own that are computed from them alone. */
export type Inheritance = {
  readonly sources: readonly { readonly table: Table; readonly column: Column }[];
  readonly derived: readonly string[];
};

export class Volatility {
  readonly inherited: ReadonlySet<string>;
  readonly #built: Built;
  #first: Promise<Fingerprint> | undefined;
  #perRun: Promise<Set<string>> | undefined;
  #inheritance: Promise<Inheritance> | undefined;
  #diffed: { readonly noisy: readonly string[]; readonly changed: readonly string[] } = { noisy: [], changed: [] };

  /** `inherited` names the columns that were volatile in the node's parents, which stay as built while it runs. */
  constructor(built: Built, inherited: ReadonlySet<string> = new Set()) {
    this.#built = built;
    this.inherited = inherited;
  }

  /** What has been found so far, without running the query. A column that the change alters too is no excuse. */
  async known(): Promise<ReadonlySet<string>> {
    const found = (await this.#perRun?.catch(() => undefined)) ?? this.inherited;
    const { noisy, changed } = this.#diffed;
    const { derived } = await this.inheritance();
    return new Set([...found, ...derived, ...noisy].filter((name) => !changed.includes(name)));
  }

  /** Takes note of what a data diff found. */
  record(noisy: readonly string[], changed: readonly string[]): void {
    this.#diffed = { noisy, changed };
  }

  /** For another version of the node, whose parents have the same volatile columns. */
  of(built: Built): Volatility {
    return new Volatility(built, this.inherited);
  }

  inheritance(): Promise<Inheritance> {
    this.#inheritance ??= inheritanceOf(this.#built, this.inherited);
    return this.#inheritance;
  }

  /** What differs between two runs at one time: random values, the wall clock, the run's id. */
  perRun(): Promise<Set<string>> {
    this.#perRun ??= this.#differing(0).then(({ names, sameRows }) => {
      if (!sameRows && !this.#built.version.bench.can.oneSnapshot) throw new NotChecked({ kind: "inputs-move" });
      return new Set([...this.inherited, ...names]);
    });
    return this.#perRun;
  }

  /** Also what depends on when the run was. `now()` is constant in a transaction, so the query's clock is moved. */
  async overTime(): Promise<Set<string>> {
    const tomorrow = await this.#differing(dayMs + 1);
    // If the clock also decides which rows there are, every column has changed.
    const { names } = tomorrow.sameRows ? tomorrow : await this.#differing(1);
    return new Set([...this.inherited, ...names]);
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
        const inputs = await inputsBackwards(this.#built);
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
}

/** They decide ties and unordered aggregates in another way. None if the query cannot depend on their order. */
export function inputsBackwards(built: Built): Promise<InputOverride[]> {
  return inputsInOrder(built, `-${built.version.bench.dialect.rowNumber}`);
}

/** As `inputsBackwards`, in an order that is another for each `seed`. */
export function inputsShuffled(built: Built, seed: number): Promise<InputOverride[]> {
  const { hash, rowOf, rowNumber } = built.version.bench.dialect;
  return inputsInOrder(built, hash(rowOf([rowNumber, String(seed)])));
}

async function inputsInOrder({ version, table: self }: Built, order: string): Promise<InputOverride[]> {
  const names = self.columns.map(({ name }) => name);
  if (!(await version.mayVary(names, { ties: true }))) return [];
  const { tables, own } = await version.trace(self);
  const { fence } = version.bench.dialect;
  return tables
    .filter(({ relation }) => !sameRelation(relation, own))
    .map(({ relation, table }) => ({
      relation,
      // Spark takes no window function in an `order by`.
      select: `select ${listOf(table.columns)} from (select t.*, ${order} as slim_ci_place from ${table.sql} t) t order by slim_ci_place ${fence.subquery}`,
    }));
}

async function inheritanceOf({ version, table: self }: Built, inherited: ReadonlySet<string>): Promise<Inheritance> {
  const { bench } = version;
  const trace = inherited.size > 0 ? await unlessFailed(bench, () => version.trace(self)) : undefined;
  if (!trace) return { sources: [], derived: [] };
  const sources = trace.tables
    .filter(({ relation }) => !sameRelation(relation, trace.own))
    .flatMap((input) =>
      input.table.columns.filter(({ name }) => inherited.has(name)).map((column) => ({ ...input, column })),
    );
  const lineages = sources.length > 0 ? await unlessFailed(bench, async () => lineagesOf(trace)) : undefined;
  const isDerived = ({ name, family }: Column): boolean => {
    const read = lineages?.first.output(name).columns ?? [];
    // A count of stamps is no stamp.
    const alike = sources.filter(({ column }) => column.family === family);
    return (
      read.length > 0 &&
      read.every((each) =>
        alike.some(({ relation, column }) => column.name === each.name && sameRelation(relation, each.relation)),
      )
    );
  };
  return { sources, derived: self.columns.filter(isDerived).map(({ name }) => name) };
}

/**
 * Stamps that a parent put on its rows, which no run of this model's query shows: one value throughout the fresh
 * build, which is a time, an id, or new to production's table. If production's code gives another, it is a change.
 */
export async function stampColumns(
  { version: { bench }, table }: Built,
  columns: readonly ComparableColumn[],
  { production, baseline }: { production: Table; baseline: Table },
): Promise<string[]> {
  const looksLikeOne = "stamp like '____-__-__%' or stamp like '________-____-%'";
  const isStamp = async (column: ComparableColumn): Promise<boolean> => {
    const value = bench.dialect.asText(column.sql("t"));
    const stamp = `(select ${value} as stamp from ${table.sql} t limit 1) first_row`;
    const anyRow = ({ sql }: Table, condition = bench.dialect.differ(value, "first_row.stamp")): string =>
      `exists (select 1 from ${sql} t cross join ${stamp} where ${condition})`;
    const isInProduction = production.columns.some(({ name }) => name === column.name)
      ? anyRow(production, `${value} = first_row.stamp`)
      : "1 = 0";
    const [answer] = await bench.numbers(
      `select case when ${anyRow(table)} or ${anyRow(baseline)} then 0
                   when ${looksLikeOne} then 1 when ${isInProduction} then 0 else 1 end from ${stamp}`,
    );
    return answer === 1;
  };
  if (columns.length === 0) return [];
  // The first rows rule out most columns, each of which would cost a scan.
  const values = await bench.numbers(
    `select ${columns.map(({ sql }) => `count(distinct ${bench.dialect.asText(sql("t"))})`).join(", ")}
     from (select * from ${table.sql} t limit 1000) t`,
  );
  const suspects = columns.filter((_, at) => (values[at] ?? 0) <= 1);
  const answers = await Promise.all(suspects.map(isStamp));
  return suspects.filter((_, at) => answers[at]).map(({ name }) => name);
}
