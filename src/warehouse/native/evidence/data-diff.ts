import type { Node } from "../../../manifest/types.ts";
import { compareColumns } from "../../../plan/column-changes.ts";
import { columnsOf, selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { RowDiff, TableDiff } from "../../../report/types.ts";
import { nameOf, tokenize } from "../../../sql/tokens.ts";
import { keyColumns } from "../keys.ts";
import { textList } from "../materializations/strategies.ts";
import { isClose, type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import type { Version } from "./version.ts";
import type { Volatility } from "./volatile.ts";

type Pair = { readonly before: RelationName; readonly after: RelationName };

export async function diffColumns(connection: Connection, { before, after }: Pair): Promise<TableDiff["columns"]> {
  const [old, now] = [await columnsOf(connection, before), await columnsOf(connection, after)];
  const { added, removed } = compareColumns(old, now);
  const retyped = now.flatMap(({ name, type: to }) => {
    const from = old.find((column) => column.name === name)?.type;
    return from === undefined || from === to ? [] : [{ name, from, to }];
  });
  return { added: added.map(({ name }) => name), removed: removed.map(({ name }) => name), retyped };
}

/** `volatility` is absent for a seed, which has no query to differ between runs. */
export async function diffRows(
  version: Version,
  before: RelationName,
  volatility: Volatility | undefined,
): Promise<RowDiff> {
  const { connection } = version.session;
  const pair = { before, after: version.table };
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
    for (const names of candidateKeys(version)) {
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

/** The `unique_key`, a primary key, then each column with a `unique` test. */
function candidateKeys({ session: { job }, node }: Version): string[][] {
  const isPrimary = ({ type }: { type: string }): boolean => type === "primary_key";
  const tested = job.plan.graph
    .childrenOf(node.unique_id)
    .flatMap((id): Node | [] => job.manifest.nodes[id] ?? [])
    .filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => (constraints.some(isPrimary) ? [[name]] : [])),
    ...tested.map(({ column_name }) => textList(column_name)),
  ].map((names) => names.map((name) => nameOf(tokenize(name)[0]) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}

/** Undefined unless the key tells every row from the others, on both sides. */
async function diffByKey(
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
