// Columns that differ between runs by design, such as now() or a run's id, are no evidence of anything. Finding
// them costs runs of the model's query, so it is done only once a comparison has shown a difference.

import { isCustom } from "../../../manifest/node.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import type { QueryResult } from "../../../postgres/connection.ts";
import { ignoreFault, isProjectFault } from "../../../postgres/errors.ts";
import { identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { replaceClocks } from "../../../sql/clocks.ts";
import { relationsIn } from "../../../sql/lineage.ts";
import { tokenize } from "../../../sql/tokens.ts";
import type { Mode } from "../node-build.ts";
import { createPlace, readingStandIns, type StandIn } from "../replay/scratch.ts";
import { anotherRun, type BuiltNode, type Rebuilt, temporary } from "./built-node.ts";
import { differingColumns, type Fingerprint, fingerprint } from "./fingerprint.ts";
import { dependsOnOrder, dependsOnRun, explainQuery } from "./query-plan.ts";
import type { Shared } from "./rows.ts";

const dayMs = 86_400_000;

export class Volatility {
  readonly #built: Rebuilt;
  readonly #inherited: ReadonlySet<string>;
  #baseline: Promise<Fingerprint> | undefined;
  #perRun: Promise<Set<string>> | undefined;

  /** `inherited` names the columns that were volatile in the node's parents, which stay as built while it runs. */
  constructor(built: Rebuilt, inherited: ReadonlySet<string> = new Set()) {
    this.#built = built;
    this.#inherited = inherited;
  }

  /** What has been found so far, without looking. */
  async known(): Promise<ReadonlySet<string>> {
    return (await this.#perRun?.catch(() => undefined)) ?? this.#inherited;
  }

  /** False if nothing that these columns come from can differ between runs, which the plan shows at no cost. */
  mayVary(columns: readonly string[], { ties = true } = {}): Promise<boolean> {
    const { build, node, table } = this.#built;
    return withRollback(build.connection, async () => {
      const query = await build.compile(node, table);
      if (query !== (await build.compile(node, table, anotherRun(build, dayMs + 1)))) return true;
      const narrowed = `select ${identifiers(columns)} from (\n${query}\n) model`;
      const plan = await explainQuery((sql) => build.runQuery(sql), narrowed);
      return dependsOnOrder(plan, { ties }) || (await dependsOnRun(build.connection, plan));
    }).catch((error) => ignoreFault(error) ?? true);
  }

  /** What differs between two runs within one transaction: random values, the wall clock, the run's id. */
  perRun(): Promise<Set<string>> {
    this.#perRun ??= this.#differing(0).then(({ names }) => new Set([...this.#inherited, ...names]));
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
    try {
      this.#baseline ??= this.#fingerprint({}, 0);
      const before = await this.#baseline;
      const after = await this.#fingerprint(anotherRun(this.#built.build, Math.max(1, laterMs)), laterMs);
      return { names: differingColumns(before, after), sameRows: before.rows === after.rows };
    } catch (error) {
      // Its text may be a query only once its materialization has filled it in.
      if (!isCustom(this.#built.node) || !isProjectFault(error)) throw error;
      return { names: [], sameRows: true };
    }
  }

  /** Each run but the first reads its inputs backwards, which decides ties and unordered aggregates in another way. */
  #fingerprint(mode: Mode, laterMs: number): Promise<Fingerprint> {
    const { build, node, table } = this.#built;
    const { connection } = build;
    const probe = temporary("probe");
    return withRollback(connection, async () => {
      const query = withLaterClock(await build.compile(node, table, mode), laterMs);
      const run = async (reversed: readonly RelationName[]): Promise<QueryResult> => {
        const standIns: StandIn[] = [];
        for (const relation of reversed) {
          const standIn = await createPlace(connection, relation.name);
          await connection.query(
            `create view ${qualified(standIn)} as select * from ${qualified(relation)} order by row_number() over () desc offset 0`,
          );
          standIns.push({ relation, standIn });
        }
        return build.runModel(`create temporary table ${probe.name} as (\n${readingStandIns(query, standIns)}\n)`);
      };
      // A view cannot always stand in for a table: it has no primary key to group by, no ctid and no sample.
      const isReversed =
        mode.invocation &&
        mayDependOnOrder(query) &&
        (await withSavepoint(connection, () => run(relationsIn(query))).catch(ignoreFault));
      if (!isReversed) await run([]);
      return fingerprint(connection, probe, await columnsOf(connection, probe), node);
    });
  }
}

function mayDependOnOrder(query: string): boolean {
  return tokenize(query).some(({ name = "" }) => /^(over|distinct|limit|any_value|\w+_agg)$/.test(name));
}

/**
 * Stamps that a parent put on its rows, which no run of this model's query shows: one value throughout the fresh
 * build, which is a time, an id, or new to production's table. If production's code gives another, it is a change.
 */
export async function stampColumns(
  { build, table }: BuiltNode,
  columns: readonly Shared[],
  { production, base }: { production: RelationName; base: RelationName },
): Promise<string[]> {
  const stamps: string[] = [];
  for (const column of columns) {
    const value = `${column.sql("t")}::text`;
    const anyRow = (relation: RelationName, condition: string): string =>
      `exists (select from ${qualified(relation)} t where ${value} ${condition} stamp)`;
    const { rows } = await build.connection.query(
      `select case when ${anyRow(table, "is distinct from")} or ${anyRow(base, "is distinct from")} then false
                   when stamp ~ '^([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9a-f]{8}-[0-9a-f]{4}-)' then true
                   else not ${anyRow(production, "=")} end
       from (select ${value} as stamp from ${qualified(table)} t limit 1) first_row`,
    );
    if (rows[0]?.[0] === "t") stamps.push(column.name);
  }
  return stamps;
}

function withLaterClock(sql: string, laterMs: number): string {
  if (laterMs === 0) return sql;
  return replaceClocks(sql, (clock, name) => {
    const later = name === "current_date" ? String(Math.floor(laterMs / dayMs)) : `interval '${laterMs} milliseconds'`;
    return `${clock} + ${later}`;
  });
}
