// What a project says of a stored table's columns, which counts before anything that is learned from its rows.
import { declarationsOf, textList } from "../../manifest/node.ts";
import { columnNamed } from "../../sql/keys.ts";
import type { Column } from "../dialect.ts";
import { NotChecked } from "../workbench.ts";
import type { Stored } from "./stored-inputs.ts";

/** False says that the table has no such column. */
export type Declared = Readonly<Record<"created" | "updated" | "loaded", Column | false | undefined>> & {
  readonly changing: readonly Column[] | undefined;
};

export function declaredFor({ relation, table, owner }: Stored): Declared {
  const column = (name: unknown): Column | undefined =>
    typeof name === "string" ? table.columns.find((each) => [name, columnNamed(name)].includes(each.name)) : undefined;
  const required = (name: unknown): Column => {
    const found = column(name);
    if (!found) throw new NotChecked({ kind: "declared-column-missing", input: relation.name, name: String(name) });
    return found;
  };
  // Before dbt 1.10, a source's meta is not part of its config.
  const meta = { ...declarationsOf({ config: owner ?? {} }), ...declarationsOf({ config: owner?.config ?? {} }) };
  const role = (name: unknown): Column | false | undefined =>
    name === undefined || name === false ? name : required(name);
  return {
    created: role(meta.created_at) ?? column(owner?.config.event_time),
    updated: role(meta.updated_at),
    loaded: role(meta.loaded_at) ?? column(owner && "loaded_at_field" in owner && owner.loaded_at_field),
    changing: meta.changes === undefined ? undefined : textList(meta.changes).map(required),
  };
}
