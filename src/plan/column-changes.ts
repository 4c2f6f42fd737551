import { ProjectError } from "../errors.ts";
import type { Node } from "../manifest/types.ts";
import type { Column } from "../postgres/catalog.ts";
import { identifier } from "../postgres/names.ts";

export type Retyped = { readonly name: string; readonly from: string; readonly to: string };

export type ColumnChanges = {
  readonly added: readonly Column[];
  readonly removed: readonly Column[];
  readonly retyped: readonly Retyped[];
  /** Text columns that got longer, which dbt widens whatever `on_schema_change` says. */
  readonly widened: readonly Retyped[];
};

/** What an incremental run does to its table's columns, and which of them it fills. */
export type ColumnPlan = { readonly alterations: readonly string[]; readonly filled: readonly Column[] };

export function compareColumns(table: readonly Column[], model: readonly Column[]): ColumnChanges {
  const types = new Map(table.map(({ name, type }) => [name, type]));
  const differing = model.flatMap(({ name, type: to }) => {
    const from = types.get(name);
    return from === undefined || from === to ? [] : [{ name, from, to }];
  });
  const bothText = ({ from, to }: Retyped): boolean => textLength(from) > 0 && textLength(to) > 0;
  return {
    added: model.filter(({ name }) => !types.has(name)),
    removed: table.filter(({ name }) => !model.some((column) => column.name === name)),
    retyped: differing.filter((column) => !bothText(column)),
    widened: differing.filter((column) => bothText(column) && textLength(column.to) > textLength(column.from)),
  };
}

export function schemaChangePolicy({ config }: Node): "ignore" | "fail" | "append_new_columns" | "sync_all_columns" {
  const policy = config.on_schema_change;
  // dbt takes any other word for `ignore`.
  return policy === "fail" || policy === "append_new_columns" || policy === "sync_all_columns" ? policy : "ignore";
}

export function planColumns(node: Node, table: readonly Column[], model: readonly Column[]): ColumnPlan {
  const { added, removed, retyped, widened } = compareColumns(table, model);
  const policy = schemaChangePolicy(node);

  const names = (columns: readonly { name: string }[]): string[] => columns.map(({ name }) => name);
  const alterations = widened.map(retype);

  if (policy === "ignore") return { alterations, filled: table };
  if (policy === "fail" && added.length + removed.length + retyped.length > 0) {
    const changed = names([...added, ...removed, ...retyped]).join(", ");
    throw new ProjectError(`on_schema_change is 'fail', and these columns differ from the table's: ${changed}.`, {
      hint: "Refresh the model, or set on_schema_change to append_new_columns or sync_all_columns.",
    });
  }
  alterations.push(...added.map(({ name, type }) => `add column ${identifier(name)} ${type}`));
  if (policy === "sync_all_columns") {
    alterations.push(...removed.map(({ name }) => `drop column ${identifier(name)}`), ...retyped.map(retype));
  }
  return { alterations, filled: model };
}

export function retype({ name, to }: Retyped): string {
  return `alter column ${identifier(name)} type ${to}`;
}

/** Zero for a type that is not variable-length text. */
function textLength(type: string): number {
  if (type === "text" || type === "character varying") return Number.POSITIVE_INFINITY;
  return Number(/^character varying\((\d+)\)$/.exec(type)?.[1] ?? 0);
}
