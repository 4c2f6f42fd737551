// The SQL that puts a batch of rows into an incremental table. Keys and predicates are the project's own SQL,
// and can use the two aliases that dbt documents.
import { ProjectError } from "../errors.ts";
import type { Json, Node } from "../manifest/types.ts";
import { identifier, identifiers } from "../postgres/names.ts";

export type Strategy = "append" | "merge" | "delete+insert";
export type Merge = { readonly table: string; readonly batch: string; readonly columns: readonly string[] };

const destination = "dbt_internal_dest";
const source = "dbt_internal_source";

/** A config that takes one text or a list of them. */
export function textList(value: Json | undefined): string[] {
  return [value ?? []].flat().map(String).filter(Boolean);
}

export function uniqueKey(node: Node): string[] {
  return textList(node.config.unique_key);
}

export function strategyOf(node: Node): Strategy {
  const strategy = node.config.incremental_strategy ?? "default";
  if (strategy === "default") return uniqueKey(node).length > 0 ? "delete+insert" : "append";
  if (strategy === "append" || strategy === "merge" || strategy === "delete+insert") return strategy;
  throw new ProjectError(`The incremental strategy '${strategy}' is not supported.`, {
    hint: "Use append, merge or delete+insert.",
  });
}

export function strategyStatements(node: Node, merge: Merge): string[] {
  const strategy = strategyOf(node);
  const key = uniqueKey(node);
  const columns = identifiers(merge.columns);
  const insert = `insert into ${merge.table} (${columns}) select ${columns} from ${merge.batch}`;
  if (strategy === "append" || key.length === 0) return [insert];

  const predicates = textList(node.config.predicates ?? node.config.incremental_predicates);
  if (strategy === "delete+insert") {
    const inBatch = `(${key.join(", ")}) in (select ${key.join(", ")} from ${merge.batch} as ${source})`;
    return [`delete from ${merge.table} as ${destination} where ${[inBatch, ...predicates].join("\nand ")}`, insert];
  }
  const matches = [...predicates, ...key.map((part) => `${source}.${part} = ${destination}.${part}`)];
  const assignments = updatedColumns(node, merge.columns).map((column) => `${column} = ${source}.${column}`);
  return [
    `merge into ${merge.table} as ${destination} using ${merge.batch} as ${source}
     on ${matches.map((match) => `(${match})`).join(" and ")}
     when matched then update set ${assignments.join(", ")}
     when not matched then insert (${columns}) values (${columns})`,
  ];
}

function updatedColumns({ config }: Node, columns: readonly string[]): string[] {
  const included = textList(config.merge_update_columns);
  const excluded = textList(config.merge_exclude_columns).map((name) => name.toLowerCase());
  if (included.length > 0 && excluded.length > 0) {
    throw new ProjectError("merge_update_columns and merge_exclude_columns are both set.", {
      hint: "Keep one of them.",
    });
  }
  return included.length > 0
    ? included
    : columns.filter((name) => !excluded.includes(name.toLowerCase())).map(identifier);
}
