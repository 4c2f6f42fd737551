// The SQL that puts a batch of rows into an incremental table. Keys and predicates are the project's own SQL,
// and can use the two aliases that dbt documents.
import { ProjectError } from "../../../errors.ts";
import { strategyOf, textList, uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Column } from "../../../postgres/catalog.ts";
import { identifier, identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import { keyParts } from "../../../sql/keys.ts";
import type { Code } from "../execution.ts";
import { followedBy, type NodeBuild } from "../node-build.ts";
import { type Batch, destination } from "./types.ts";

export type Merge = {
  readonly table: RelationName;
  readonly batch: RelationName;
  readonly columns: readonly Column[];
  /** Further columns, which are inserted and never updated. */
  readonly drawn?: readonly string[] | undefined;
};

const source = "dbt_internal_source";

/** Which of the table's rows the batch will change. */
export async function reachOf(build: NodeBuild, node: Node, merge: Merge): Promise<Pick<Batch, "touches" | "updates">> {
  if (ownStrategyMacro(build.execution, node)) return { touches: undefined, updates: true };
  const [strategy, key, batch] = [supportedStrategy(node), keyParts(node), qualified(merge.batch)];
  if (strategy === "append" || key.length === 0) return { touches: "false", updates: false };
  await refuseOldServer(build, node);
  if (strategy === "merge")
    return { touches: `exists (select from ${batch} as ${source} where ${matching(node)})`, updates: true };
  // Under names of their own, so that the key's names mean the table's columns.
  const names = key.map((_, at) => `slim_ci_key_${at}`).join(", ");
  const conditions = [`(${names}) = (${key.join(", ")})`, ...predicatesOf(node)].join("\nand ");
  return {
    touches: `exists (select from (select ${key.join(", ")} from ${batch}) batch(${names}) where ${conditions}\n)`,
    updates: false,
  };
}

export async function mergeBatch(build: NodeBuild, node: Node, merge: Merge): Promise<void> {
  const own = await projectsOwn(build, node, merge);
  if (own !== undefined) return void (await build.runScript(own));
  const [first, second] = builtInStatements(node, merge);
  await followedBy(
    (onSent) => build.runModel(first, onSent),
    async () => second && build.runModel(second),
  );
}

/** A strategy that the project defines, or one of dbt's that it replaces. */
async function projectsOwn(
  build: NodeBuild,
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
  const macro = ownStrategyMacro(build.execution, node);
  if (!macro) return undefined;
  const args = macro.startsWith("get_incremental_") ? [{ dict: parts }] : Object.values(parts);
  return build.execution.compiler.callOverride(macro, args, node, build.scope(table, { incremental: true }));
}

export function ownStrategyMacro({ compiler }: Code, node: Node): string | undefined {
  const strategy = strategyOf(node);
  const whole = [node.config.incremental_strategy ?? "default", strategy].map(
    (name) => `get_incremental_${name.replace("+", "_")}_sql`,
  );
  const parts = { merge: ["get_merge_sql"], "delete+insert": ["get_delete_insert_merge_sql"] }[strategy] ?? [];
  return [...whole, ...parts].find((name) => compiler.macros.replacementOf(name, node.package_name));
}

/** For a first build too, which would otherwise pass and leave a table that no later run can add to. */
export async function refuseOldServer({ connection }: NodeBuild, node: Node): Promise<void> {
  if (strategyOf(node) !== "merge" || uniqueKey(node).length === 0) return;
  const version = Math.floor(Number((await connection.query("show server_version_num")).rows[0]?.[0]) / 10_000);
  if (version >= 15) return;
  throw new ProjectError(
    `The incremental strategy '${node.config.incremental_strategy}' needs Postgres 15 or later, and this server is ${version}.`,
    {
      hint: "Use delete+insert, or upgrade Postgres.",
    },
  );
}

function supportedStrategy(node: Node): string {
  const strategy = strategyOf(node);
  const key = uniqueKey(node);
  if (node.config.incremental_strategy === "microbatch" && key.length === 0) {
    throw new ProjectError("On Postgres, a microbatch model needs a unique_key.", { hint: "Add one to its config." });
  }
  return strategy;
}

function builtInStatements(node: Node, merge: Merge): [string, string?] {
  const [strategy, key] = [supportedStrategy(node), uniqueKey(node).join(", ")];
  const [table, batch] = [qualified(merge.table), qualified(merge.batch)];
  const names = merge.columns.map(({ name }) => name);
  const columns = identifiers([...names, ...(merge.drawn ?? [])]);
  const into = `(${columns})${merge.drawn?.length ? " overriding system value" : ""}`;
  const insert = `insert into ${table} ${into} select ${columns} from ${batch}`;
  if (strategy === "append" || key === "") return [insert];
  if (strategy === "delete+insert") {
    const inBatch = `(${key}) in (select ${key} from ${batch} as ${source})`;
    return [`delete from ${table} as ${destination} where ${[inBatch, ...predicatesOf(node)].join("\nand ")}`, insert];
  }
  const assignments = updatedColumns(node, names).map((column) => `${column} = ${source}.${column}`);
  return [
    `merge into ${table} as ${destination} using ${batch} as ${source} on ${matching(node)}
     when matched then update set ${assignments.join(", ")}
     when not matched then insert ${into} values (${columns})`,
  ];
}

function predicatesOf({ config }: Node): string[] {
  return textList(config.predicates ?? config.incremental_predicates);
}

function matching(node: Node): string {
  const sameKey = uniqueKey(node).map((part) => `${source}.${part} = ${destination}.${part}`);
  return [...predicatesOf(node), ...sameKey].map((match) => `(${match})`).join(" and ");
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
