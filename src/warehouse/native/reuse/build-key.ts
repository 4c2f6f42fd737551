// A build key is a hash of all that decides what a check makes of one step. What reads a clock, or is opaque, has none.
import { ProjectError } from "../../../errors.ts";
import { allHooksOf, isIncremental, isPlaced, relationOf, textList, uniqueKey } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { stringsIn } from "../../../plan/reachable-code.ts";
import { seesRefresh, traitsOf } from "../../../plan/traits.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { readsClockInText } from "../../../sql/clocks.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { parse } from "../../../sql/parser.ts";
import { outlineOf } from "../../writing-hooks.ts";
import { temporary } from "../built-node.ts";
import { isContracted } from "../contract.ts";
import { failingRows } from "../data-test.ts";
import { isBuiltOpaquely } from "../impact/opaque.ts";
import type { Gate, NodeBuild } from "../node-build.ts";
import { digest } from "./code-digests.ts";
import { type Inputs, versionOfInputs } from "./inputs-version.ts";

/** A version of a node, with the guarded build that reads its parents. */
export type Side = { readonly build: NodeBuild; readonly node: Node };

/** Whether its queries show all that it does, but for hooks that can be tried again on a table that is built. */
export function mayHaveKey({ build, node }: Side): boolean {
  const { manifest, compiler } = build.execution;
  if (node.resource_type === "test")
    return !isPlaced(node) && !compiler.macros.materialization("test") && isSteady(manifest, node);
  const { materialized, predicates, incremental_predicates, sql_header } = node.config;
  const constraints = [...(node.constraints ?? []), ...Object.values(node.columns).flatMap((each) => each.constraints)];
  const hasOtherSql =
    Boolean(sql_header) ||
    textList(predicates ?? incremental_predicates).length > 0 ||
    (uniqueKey(node).length > 0 && !keyColumns(node)) ||
    constraints.some(({ expression }) => expression);
  const leavesTableAlone = allHooksOf(node)
    .flatMap(({ sql }) => outlineOf(sql).statements)
    .every(({ effect, tree = {} }) => effect === "privileges" || "VacuumStmt" in tree);
  // Its SQL may depend on what it finds at `this`, which is another table in each of a check's builds.
  const asksAboutItself = isIncremental(node) && traitsOf(manifest, node).variesByRun;
  return (
    !asksAboutItself &&
    !(isIncremental(node) && seesRefresh(manifest, node)) &&
    ["table", "view", "incremental", "seed"].includes(materialized) &&
    !hasOtherSql &&
    leavesTableAlone &&
    isSteady(manifest, node)
  );
}

/** A clock in an ephemeral model that it inlines shows in its SQL. */
function isSteady(manifest: Manifest, node: Node): boolean {
  const { readsEnvironment, readsClock } = traitsOf(manifest, node);
  return !isBuiltOpaquely(manifest, node) && !readsEnvironment && !readsClock;
}

/** `sides` are the pull request's node, and production's if it has one. `known` is the part that needs no database. */
export function buildKey(
  sides: readonly [Side, ...Side[]],
  known: readonly unknown[],
  inputs: Omit<Inputs, "views">,
): Promise<string | undefined> {
  const { connection } = sides[0].build;
  return withRollback(connection, async () => {
    const [queries, views] = [[] as string[], [] as RelationName[]];
    for (const { build: given, node } of sides) {
      const build = withoutScripts(given);
      const add = async (sql: string): Promise<RelationName> => {
        const view = temporary(`key_${queries.push(sql)}`);
        await build.runQuery(`create view ${qualified(view)} as (\n${sql}\n)`);
        views.push(view);
        return view;
      };
      const types = declaredTypes(node).map((type, at) => `null::${type} as c${at}`);
      if (types.length > 0) await add(`select ${types.join(", ")}`);
      if (node.resource_type === "seed") continue;
      const first = await add(await queryOf(build, node));
      // The node's own table may not be there yet, but its first build has the columns.
      if (isIncremental(node)) await add(await build.compile(node, first, { incremental: true }));
    }
    if (queries.some((sql) => readsClockInText(parse(sql)))) return undefined;
    const version = await versionOfInputs(connection, { ...inputs, views });
    return version && digest(known, queries, version);
  }).catch(ignoreFault);
}

/** The types that its table gets whatever its query gives. An enum or a domain can come to refuse a value. */
function declaredTypes(node: Node): string[] {
  const ofContract = isContracted(node) ? Object.values(node.columns).flatMap(({ data_type }) => data_type ?? []) : [];
  const types = [...stringsIn(Object.values(node.config.column_types ?? {})), ...ofContract];
  // dbt translates this name for a contract.
  return types.filter((type) => type.toLowerCase() !== "string");
}

async function queryOf(build: NodeBuild, node: Node): Promise<string> {
  if (node.resource_type !== "test") return build.compile(node, relationOf(node));
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0" } = node.config;
  return `select ${fail_calc} ${warn_if} as warns, ${fail_calc} ${error_if} as fails from (\n${await failingRows(build, node)}\n) dbt_internal_test`;
}

function withoutScripts(build: NodeBuild): NodeBuild {
  const gate: Gate = (statement, origin) => {
    if (origin === "script") throw new ProjectError("The template queries the database.");
    return build.gate(statement, origin);
  };
  return build.with({ gate });
}
