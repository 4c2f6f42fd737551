// The SQL that puts a batch of rows into an incremental table. Keys and predicates are the project's own SQL,
// and can use the two aliases that dbt documents.
import { ProjectError } from "../../../errors.ts";
import type { Json, Node } from "../../../manifest/types.ts";
import type { Column } from "../../../postgres/catalog.ts";
import { identifier, identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import type { Session } from "../node-build.ts";

export type Merge = { readonly table: RelationName; readonly batch: RelationName; readonly columns: readonly Column[] };

const builtIn = ["append", "merge", "delete+insert"];
const destination = "dbt_internal_dest";
const source = "dbt_internal_source";

/** A config that takes one text or a list of them. */
export function textList(value: Json | undefined): string[] {
  return [value ?? []].flat().map(String).filter(Boolean);
}

export function uniqueKey(node: Node): string[] {
  return textList(node.config.unique_key);
}

/** One of the built-in strategies, or the name of the project's own. */
export function strategyOf(node: Node): string {
  const strategy = node.config.incremental_strategy ?? "default";
  if (strategy === "default") return uniqueKey(node).length > 0 ? "delete+insert" : "append";
  return strategy === "microbatch" ? "merge" : strategy;
}

export async function mergeBatch(session: Session, node: Node, merge: Merge): Promise<void> {
  const own = await projectsOwn(session, node, merge);
  if (own !== undefined) await session.runScript(own);
  else for (const sql of builtInStatements(node, merge)) await session.runModel(sql);
}

/** A strategy that the project defines, or one of dbt's that it replaces. */
async function projectsOwn(
  session: Session,
  node: Node,
  { table, batch, columns }: Merge,
): Promise<string | undefined> {
  const parts = {
    target_relation: { relation: table },
    temp_relation: { relation: batch },
    unique_key: { plain: node.config.unique_key ?? null },
    dest_columns: { columns },
    incremental_predicates: { plain: node.config.predicates ?? node.config.incremental_predicates ?? null },
  };
  const call = (
    name: string,
    args: Parameters<Session["job"]["compiler"]["callOverride"]>[1],
  ): Promise<string | undefined> =>
    session.job.compiler.callOverride(name, args, node, session.scope(table, { incremental: true }));
  const strategy = strategyOf(node);
  for (const name of new Set([node.config.incremental_strategy ?? "default", strategy])) {
    const sql = await call(`get_incremental_${name.replace("+", "_")}_sql`, [{ dict: parts }]);
    if (sql !== undefined) return sql;
  }
  if (strategy === "append" || !builtIn.includes(strategy)) return undefined;
  return call(strategy === "merge" ? "get_merge_sql" : "get_delete_insert_merge_sql", Object.values(parts));
}

function builtInStatements(node: Node, merge: Merge): string[] {
  const strategy = strategyOf(node);
  const key = uniqueKey(node);
  if (!builtIn.includes(strategy)) {
    throw new ProjectError(`Postgres has no incremental strategy '${strategy}'.`, {
      hint: `Use append, merge, delete+insert or microbatch, or define the macro get_incremental_${strategy}_sql.`,
    });
  }
  if (node.config.incremental_strategy === "microbatch" && key.length === 0) {
    throw new ProjectError("On Postgres, a microbatch model needs a unique_key.", { hint: "Add one to its config." });
  }
  const [table, batch] = [qualified(merge.table), qualified(merge.batch)];
  const names = merge.columns.map(({ name }) => name);
  const columns = identifiers(names);
  const insert = `insert into ${table} (${columns}) select ${columns} from ${batch}`;
  if (strategy === "append" || key.length === 0) return [insert];

  const predicates = textList(node.config.predicates ?? node.config.incremental_predicates);
  if (strategy === "delete+insert") {
    const inBatch = `(${key.join(", ")}) in (select ${key.join(", ")} from ${batch} as ${source})`;
    return [`delete from ${table} as ${destination} where ${[inBatch, ...predicates].join("\nand ")}`, insert];
  }
  const matches = [...predicates, ...key.map((part) => `${source}.${part} = ${destination}.${part}`)];
  const assignments = updatedColumns(node, names).map((column) => `${column} = ${source}.${column}`);
  return [
    `merge into ${table} as ${destination} using ${batch} as ${source}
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
