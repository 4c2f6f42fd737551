// What becomes of the values in a column that a model no longer gives.
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, schemaChangePolicy } from "../../../plan/column-changes.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { type Column, selectOne } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import type { Rebuilt } from "../evidence/built-node.ts";
import { keepRows } from "../evidence/differing-rows.ts";
import { readLineages } from "../evidence/lineages.ts";
import type { History } from "../evidence/loss.ts";
import { identityColumns, isLackedBy, stableColumns } from "../evidence/lost-rows.ts";
import { sharedColumns } from "../evidence/rows.ts";
import type { NodeBuild, Renamed } from "../node-build.ts";
import { buildAside, underDeployedCode } from "./aside.ts";

export type ColumnHistory = { readonly renamed: readonly Renamed[]; readonly lost: readonly Conflict[] };

type Shapes = Record<"table" | "model" | "before", readonly Column[]>;

export const noColumnHistory: ColumnHistory = { renamed: [], lost: [] };

/** `before` has the columns that production's code gives. */
export function followColumns(build: NodeBuild, node: Node, history: History, shapes: Shapes): Promise<ColumnHistory> {
  const { connection } = build;
  const { table, model, before } = shapes;
  const changes = compareColumns(table, model);
  const removed = changes.removed.filter(({ name }) => before.some((column) => column.name === name));
  const drops = schemaChangePolicy(node) === "sync_all_columns";
  return withRollback(connection, async () => {
    const isAtStake = removed.length > 0 && (drops || changes.added.length > 0);
    const rebuilt = isAtStake ? await buildAside(build, node, history.table, "rebuilt") : undefined;
    if (!rebuilt) return noColumnHistory;
    const renamed = dbtDeploys(build.execution.plan) ? [] : await findRenames(rebuilt, history, removed, changes.added);
    const added = changes.added.filter(({ name }) => !renamed.some(({ to }) => to === name));
    const lost: Conflict[] = [];
    const losing: string[] = [];
    for (const column of removed.filter(({ name }) => !renamed.some(({ from }) => from === name))) {
      const by = await successorOf(column, added, rebuilt, history, shapes);
      if (!by && !drops) continue;
      const isGone = by ? "true" : isLackedBy(rebuilt.table, await identityColumns(rebuilt, history.table));
      const { rows } = await selectOne<{ rows: number }>(
        connection,
        `select count(old.${identifier(column.name)}) as rows from ${qualified(history.table)} old where ${isGone}`,
      );
      if (rows === 0) continue;
      lost.push({ kind: "values-lost", name: column.name, by, rows });
      losing.push(`(old.${identifier(column.name)} is not null and ${isGone})`);
    }
    if (lost.length > 0)
      await keepRows(
        rebuilt,
        "lost_values",
        `select * from ${qualified(history.table)} old where ${losing.join(" or ")}`,
      );
    return { renamed, lost };
  });
}

/**
 * A rename is certain if every row that both tables have holds the same value in the two columns, and in no other pair.
 * Where that is one value throughout, both must also be computed from the same input.
 */
async function findRenames(
  rebuilt: Rebuilt,
  history: History,
  removed: readonly Column[],
  added: readonly Column[],
): Promise<Renamed[]> {
  const { connection } = rebuilt.build;
  const { table } = history;
  const rest = await stableColumns(rebuilt, table, await sharedColumns(connection, [rebuilt.table, table]));
  const matching = (old: readonly string[], now: readonly string[]): string => {
    const row = (alias: string, names: readonly string[]): string =>
      `row(${[...rest.map((column) => column.sql(alias)), ...names.map((name) => `${alias}.${identifier(name)}`)].join(", ")})::text`;
    return `from ${qualified(table)} old where exists (select from ${qualified(rebuilt.table)} kept where ${row("kept", now)} = ${row("old", old)})`;
  };
  const pairs: Renamed[] = [];
  for (const { name: from, type } of removed) {
    for (const { name: to } of added.filter((column) => column.type === type)) {
      const { rows } = await connection.query(
        `select count(${identifier(from)}) > 0 and count(*) = (select count(*) ${matching([], [])}),
           count(distinct ${identifier(from)}::text) > 1 ${matching([from], [to])}`,
      );
      const [isEqual, varies] = rows[0] ?? [];
      if (isEqual === "t" && (varies === "t" || (await sharesInput(rebuilt, history, { from, to }))))
        pairs.push({ from, to });
    }
  }
  return pairs.filter(
    (pair) => !pairs.some((other) => other !== pair && (other.from === pair.from || other.to === pair.to)),
  );
}

/** The new column that is computed from what the old one was, or that stands in its place with its type. */
async function successorOf(
  old: Column,
  added: readonly Column[],
  rebuilt: Rebuilt,
  history: History,
  { model, before }: Shapes,
): Promise<string | undefined> {
  if (added.length === 0) return undefined;
  for (const { name } of added) if (await sharesInput(rebuilt, history, { from: old.name, to: name })) return name;
  const inItsPlace = model[before.findIndex(({ name }) => name === old.name)];
  return inItsPlace && added.includes(inItsPlace) && inItsPlace.type === old.type ? inItsPlace.name : undefined;
}

async function sharesInput(rebuilt: Rebuilt, history: History, { from, to }: Renamed): Promise<boolean> {
  const inputsOf = (built: Rebuilt, name: string): Promise<string[] | undefined> =>
    withRollback(built.build.connection, async () =>
      (await readLineages(built)).first.output(name).columns.map((input) => `${input.relation.name}.${input.name}`),
    ).catch(ignoreFault);
  const was = (await inputsOf({ ...history, build: underDeployedCode(rebuilt.build) }, from)) ?? [];
  return (await inputsOf({ ...rebuilt, table: history.table }, to))?.some((input) => was.includes(input)) ?? false;
}
