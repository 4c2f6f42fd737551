import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns } from "../../../plan/column-changes.ts";
import { columnsOf, findRelation, selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { failureOf, ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { RowDiff, TableDiff } from "../../../report/types.ts";
import { normalised } from "../../../sql/tokens.ts";
import type { DiffEvidence, Measured } from "../../evidence.ts";
import type { BuiltNode } from "./built-node.ts";
import { candidateKeys } from "./keys.ts";
import { isClose, type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import type { Volatility } from "./volatile.ts";

type Pair = { readonly before: RelationName; readonly after: RelationName };

/** Without a base, the columns are compared with those of production's relation. */
export async function diffAgainst(
  fresh: BuiltNode,
  base: Measured<BuiltNode>,
  { deployed, volatility }: { deployed: Node; volatility: Volatility },
): Promise<DiffEvidence | undefined> {
  const { build, node, table: after } = fresh;
  const { connection } = build;
  const before = "value" in base ? base.value.table : relationOf(deployed);
  if ("skipped" in base && !(await findRelation(connection, before))) return undefined;
  const diff = { deployed, columns: await diffColumns(connection, { before, after }) };
  if (fresh.rows === undefined || node.resource_type === "snapshot") return diff;
  if ("skipped" in base) return { ...diff, rows: base };
  const rows = await withRollback(connection, () =>
    diffRows(fresh, before, node.resource_type === "seed" ? undefined : volatility),
  ).then(
    (value) => ({ value }),
    (error) => ({ skipped: { kind: "query-fails", message: failureOf(error).message } as const }),
  );
  const isMaterializedView = [node, deployed].every(({ config }) => config.materialized === "materialized_view");
  return { ...diff, rows, queryChanged: isMaterializedView ? await queryChanged(fresh, base.value) : undefined };
}

export function isSame({ columns, rows }: DiffEvidence): boolean {
  if (!rows || "skipped" in rows) return false;
  const { added, removed, changed = 0 } = rows.value;
  return added + removed + changed + Object.values(columns).flat().length === 0;
}

async function queryChanged(fresh: BuiltNode, base: BuiltNode): Promise<boolean> {
  const words = async ({ build, node }: BuiltNode): Promise<string> =>
    normalised(await build.with({ names: fresh.build.names }).compile(node, fresh.table));
  return (
    (await withRollback(fresh.build.connection, async () => (await words(fresh)) !== (await words(base))).catch(
      ignoreFault,
    )) ?? true
  );
}

async function diffColumns(connection: Connection, { before, after }: Pair): Promise<TableDiff["columns"]> {
  const [old, now] = [await columnsOf(connection, before), await columnsOf(connection, after)];
  const { added, removed } = compareColumns(old, now);
  const retyped = now.flatMap(({ name, type: to }) => {
    const from = old.find((column) => column.name === name)?.type;
    return from === undefined || from === to ? [] : [{ name, from, to }];
  });
  return { added: added.map(({ name }) => name), removed: removed.map(({ name }) => name), retyped };
}

/** `volatility` is absent for a seed, which has no query to differ between runs. */
async function diffRows(built: BuiltNode, before: RelationName, volatility: Volatility | undefined): Promise<RowDiff> {
  const { connection } = built.build;
  const pair = { before, after: built.table };
  const shared = await sharedColumns(connection, [pair.after, before]);
  const compare = async (ignored: ReadonlySet<string>): Promise<RowDiff> => {
    const columns = without(shared, ignored);
    const whole = await tallyRows(connection, pair, columns, ({ count, lacking }) => ({
      before: count("before"),
      after: count("after"),
      added: lacking("after", "before"),
      removed: lacking("before", "after"),
    }));
    const diff = { ...whole, ignored: shared.map(({ name }) => name).filter((name) => ignored.has(name)) };
    if (whole.added + whole.removed === 0) return diff;
    for (const names of candidateKeys(built.build.execution, built.node)) {
      const key = columns.filter(({ name }) => names.includes(name));
      const keyed =
        key.length === names.length ? await diffByKey(connection, pair, key, without(columns, names)) : undefined;
      if (keyed) return { ...diff, ...keyed };
    }
    return diff;
  };

  const diff = await compare((await volatility?.known()) ?? new Set());
  // A volatile column leaves no row the same, so only then is one looked for.
  const noRowIsSame = diff.after > 0 && diff.added + (diff.changed ?? 0) === diff.after;
  if (!volatility || !noRowIsSame) return diff;
  const volatile = await volatility.perRun();
  return shared.some(({ name }) => volatile.has(name) && !diff.ignored.includes(name)) ? compare(volatile) : diff;
}

/** Undefined unless the key tells every row from the others, on both sides. */
export async function diffByKey(
  connection: Connection,
  pair: Pair,
  key: readonly Shared[],
  others: readonly Shared[],
): Promise<Partial<RowDiff> | undefined> {
  const keyOf = (alias: string): string => key.map((column) => column.sql(alias)).join(", ");
  const flaws = [pair.before, pair.after].map(
    (table) =>
      `exists (select from ${qualified(table)} t group by ${keyOf("t")} having count(*) > 1 or num_nulls(${keyOf("t")}) > 0)`,
  );
  if ((await selectOne<{ flawed: boolean }>(connection, `select ${flaws.join(" or ")} as flawed`)).flawed)
    return undefined;

  const differs = others.map(({ sql, tolerance }) =>
    tolerance === undefined
      ? `${sql("b")} is distinct from ${sql("a")}`
      : `not ${isClose(sql("b"), sql("a"), tolerance)}`,
  );
  const matched = (condition: string): string =>
    `count(*) filter (where num_nulls(${keyOf("b")}, ${keyOf("a")}) = 0 and (${condition}))`;
  const { byColumn, ...counts } = await selectOne<{
    added: number;
    removed: number;
    changed: number;
    byColumn: number[];
  }>(
    connection,
    `select count(*) filter (where num_nulls(${keyOf("b")}) > 0) as added, count(*) filter (where num_nulls(${keyOf("a")}) > 0) as removed,
       ${matched(["false", ...differs].join(" or "))} as changed, array[${differs.map(matched).join(", ")}]::bigint[] as "byColumn"
     from ${qualified(pair.before)} b full join ${qualified(pair.after)} a on (${keyOf("b")}) = (${keyOf("a")})`,
  );
  const changedByColumn = others
    .map(({ name }, at) => ({ name, rows: byColumn[at] ?? 0 }))
    .filter(({ rows }) => rows > 0);
  return { ...counts, key: key.map(({ name }) => name), changedByColumn };
}
