import { ProjectError } from "../errors.ts";
import type { Node } from "../manifest/types.ts";
import type { TableDiff } from "../report/types.ts";
import type { Plan } from "./plan.ts";

/** `type` is the warehouse's own name, and `standard` the Postgres type that holds the same values. */
type Column = { readonly name: string; readonly type: string; readonly standard?: string };

export const standardOf = ({ type, standard = type }: Column): string => standard;

/** With the warehouse's own names of the types. */
export type Retyped = { readonly name: string; readonly from: string; readonly to: string };

export type ColumnChanges<Own = Column> = {
  readonly added: readonly Own[];
  readonly removed: readonly Own[];
  readonly retyped: readonly Retyped[];
  /** Text columns that got longer, which dbt widens whatever `on_schema_change` says. */
  readonly widened: readonly Retyped[];
};

export function compareColumns<Own extends Column>(table: readonly Own[], model: readonly Own[]): ColumnChanges<Own> {
  const differing = withOtherType(table, model);
  const bothText = (pair: Pair<Own>): boolean => pair.every((column) => textLength(column) > 0);
  return {
    added: model.filter(({ name }) => !table.some((column) => column.name === name)),
    removed: table.filter(({ name }) => !model.some((column) => column.name === name)),
    retyped: differing.filter((pair) => !bothText(pair)).map(asRetyped),
    widened: differing.filter((pair) => bothText(pair) && textLength(pair[1]) > textLength(pair[0])).map(asRetyped),
  };
}

/** For a report, which shows every change of type. */
export function diffColumns(before: readonly Column[], after: readonly Column[]): TableDiff["columns"] {
  const { added, removed } = compareColumns(before, after);
  const retyped = withOtherType(before, after).map(asRetyped);
  return { added: added.map(({ name }) => name), removed: removed.map(({ name }) => name), retyped };
}

type Pair<Own> = readonly [before: Own, after: Own];

export function withOtherType<Own extends Column>(before: readonly Own[], after: readonly Own[]): Pair<Own>[] {
  const byName = new Map(before.map((column) => [column.name, column]));
  return after.flatMap((column): Pair<Own>[] => {
    const old = byName.get(column.name);
    return !old || old.type === column.type ? [] : [[old, column]];
  });
}

const asRetyped = ([from, to]: Pair<Column>): Retyped => ({ name: to.name, from: from.type, to: to.type });

export function namesChanged({ added, removed, retyped }: ColumnChanges): string[] {
  return [...added, ...removed, ...retyped].map(({ name }) => name);
}

export function schemaChangePolicy({ config }: Node): "ignore" | "fail" | "append_new_columns" | "sync_all_columns" {
  const policy = config.on_schema_change;
  // dbt takes any other word for `ignore`.
  return policy === "fail" || policy === "append_new_columns" || policy === "sync_all_columns" ? policy : "ignore";
}

/** Refuses a backfill whose vars change the table's columns, since the state would not record that change. */
export function refuseOneOffColumns(plan: Plan, node: Node, table: readonly Column[], model: readonly Column[]): void {
  if (!plan.underOneOffVars?.has(node.unique_id)) return;
  const changes = compareColumns(table, model);
  const policy = schemaChangePolicy(node);
  const altered = policy === "append_new_columns" ? changes.added.map(({ name }) => name) : namesChanged(changes);
  if (policy === "ignore" || altered.length === 0) return;
  throw new ProjectError(
    `With these vars, the columns of ${node.name} differ from its table's: ${altered.join(", ")}.`,
    {
      node: node.unique_id,
      hint: "A backfill only loads rows. Change the columns in a pull request, or with an ordinary run.",
    },
  );
}

/** Zero for a type that is not variable-length text. */
function textLength(column: Column): number {
  const type = standardOf(column);
  if (type === "text" || type === "character varying") return Number.POSITIVE_INFINITY;
  return Number(/^character varying\((\d+)\)$/.exec(type)?.[1] ?? 0);
}
