// A materialization of the project's own. It may do anything, so a deploy runs it in place, and a check on a copy.
import type { Delegate } from "../../../context/builtins/materializations.ts";
import { callMaterialization } from "../../../context/materialize.ts";
import { ProjectError } from "../../../errors.ts";
import type { HookPhase } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { ReachableCode } from "../../../plan/reachable-code.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { Code } from "../execution.ts";
import type { Mode, NodeBuild } from "../node-build.ts";

/** How a check treats the statements of a materialization. `run` can be given another build. */
export type Materializing = {
  materialize(macro: string, run: (build: NodeBuild, node: Node) => Promise<unknown>): Promise<void>;
};

type CustomOptions = {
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
  const { parts } = new ReachableCode(manifest, [manifest.macros[macro]?.macro_sql ?? ""]);
  const runsThem = (name: string): boolean =>
    name === `${phase.replace("-", "_")}s` || /^materialization_\w+_default$/.test(name);
  return parts.some(({ names }) => [...names].some(runsThem));
}

/** Gives the relation's rows, unless it is a view, and what the macro left to the engine. */
export async function runOwn(
  build: NodeBuild,
  node: Node,
  { macro, at, mode, policy, builtIn }: CustomOptions,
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
  await (policy ? policy.materialize(macro, run) : run(build, node));
  const built = await findRelation(connection, at);
  if (!built && policy) {
    throw new ProjectError(`The materialization '${node.config.materialized}' left no table or view at {{ this }}.`, {
      hint: "A check can judge only what a model builds under its own name. For anything else, use --engine dbt.",
    });
  }
  if (!built || built.kind === "view") return { rows: undefined, wanted };
  const rows = Number((await connection.query(`select count(*) from ${qualified(at)}`)).rows[0]?.[0]);
  await build.analyzeIfLarge(at, rows);
  return { rows, wanted };
}
