// A materialization of the project's own. It is run on a relation that nobody else uses, as it would be on production's.
import type { Delegate } from "../../../context/builtins/materializations.ts";
import { callMaterialization } from "../../../context/materialize.ts";
import { ProjectError } from "../../../errors.ts";
import type { HookPhase } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { reachableCode } from "../../../plan/reachable-code.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { Code } from "../execution.ts";
import type { Mode, NodeBuild } from "../node-build.ts";

/** How a check or a deploy treats the statements of a materialization. `run` can be given another build. */
export type Materializing = {
  materialize(
    macro: string,
    run: (build: NodeBuild, node: Node) => Promise<unknown>,
    build: NodeBuild,
    node: Node,
  ): Promise<void>;
};

type Setting = {
  readonly macro: string;
  readonly at: RelationName;
  readonly mode: Mode;
  /** Absent where the node is built in place, and so may do as it likes. */
  readonly policy: Materializing | undefined;
  builtIn(build: NodeBuild, name: string): Promise<unknown>;
};

/** The id of the project's macro that builds the node, if it is not left to dbt. */
export function ownMaterialization({ compiler }: Code, node: Node): string | undefined {
  // A test's macro judges it, and does not store its failures.
  return node.resource_type === "test" ? undefined : compiler.macros.materialization(node.config.materialized);
}

/** In dbt, a node's hooks run only if its materialization runs them. */
export function runsHooks({ manifest }: Code, macro: string, phase: HookPhase): boolean {
  const uses = new RegExp(`\\b(${phase.replace("-", "_")}s|materialization_\\w+_default)\\b`);
  return reachableCode(manifest, manifest.macros[macro]?.macro_sql ?? "").some((code) => uses.test(code));
}

/** Whether a relation is one that a materialization works through, as `orders__dbt_tmp` is for `orders`. */
export function isNamedAfter(name: string, own: RelationName): boolean {
  return name.includes(own.name.slice(0, 40));
}

/** Gives the relation's rows, unless it is a view, and what the macro left to the engine. */
export async function runOwn(
  build: NodeBuild,
  node: Node,
  { macro, at, mode, policy, builtIn }: Setting,
): Promise<{ rows: number | undefined; wanted: Delegate["wanted"] }> {
  const { connection } = build;
  const wanted: Delegate["wanted"] = new Set();
  const run = async (using: NodeBuild, version: Node): Promise<unknown> => {
    const sql = version.resource_type === "seed" ? "" : await using.compile(version, at, mode);
    const delegate: Delegate = {
      wanted,
      async builtIn(name, given) {
        if (given !== sql)
          throw new ProjectError(`slim-ci does not support changing 'sql' before materialization_${name}_default.`);
        await builtIn(using, name);
        wanted.add("grants").add("docs");
      },
    };
    return callMaterialization(using.execution.compiler, version, using.scope(at, mode), { macro, sql, delegate });
  };
  if (!policy) await run(build, node);
  else {
    const before = await madeBeside(connection, at);
    await policy.materialize(macro, run, build, node);
    const left = (await madeBeside(connection, at)).filter((name) => !before.includes(name) && isNamedAfter(name, at));
    if (left.length > 0) {
      throw new ProjectError(
        `The materialization '${node.config.materialized}' leaves ${left.join(", ")} beside the model, which slim-ci cannot stage.`,
        {
          hint: "Use --engine dbt, which runs it in production itself.",
        },
      );
    }
  }
  const built = await findRelation(connection, at);
  if (!built && policy) {
    throw new ProjectError(`The materialization '${node.config.materialized}' left no table or view at {{ this }}.`, {
      hint: "slim-ci stages only what a model builds under its own name. For anything else, use --engine dbt.",
    });
  }
  if (!built || built.kind === "view") return { rows: undefined, wanted };
  const rows = Number((await connection.query(`select count(*) from ${qualified(at)}`)).rows[0]?.[0]);
  await build.analyzeIfLarge(at, rows);
  return { rows, wanted };
}

/** The other relations in its schema that this transaction has made. */
async function madeBeside(connection: Connection, { schema, name }: RelationName): Promise<string[]> {
  const { rows } = await connection.query(
    `select distinct relname from pg_locks join pg_class c on c.oid = relation join pg_namespace n on n.oid = relnamespace
     where pid = pg_backend_pid() and mode = 'AccessExclusiveLock' and relkind in ('r', 'p', 'f', 'v', 'm')
       and nspname = $1 and relname <> $2 and relname !~ '^slim_ci_' order by 1`,
    [schema, name],
  );
  return rows.map(([found]) => found ?? "");
}
