// dbt's SQL functions: the statement that makes one.
import { ProjectError } from "../../../errors.ts";
import { hooksOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { literal, qualified, type RelationName } from "../../../postgres/names.ts";
import type { NodeBuild } from "../node-build.ts";

const volatilities: Readonly<Record<string, string>> = {
  deterministic: "immutable",
  stable: "stable",
  "non-deterministic": "volatile",
};

const buildingMacro =
  /^(materialization_function_|((default|postgres)__)?((formatted_)?scalar_function_\w*sql|function_execute_build_sql)$)/;

/** With its parentheses. */
export function parameterList({ arguments: parameters = [] }: Node): string {
  return `(${parameters.map(({ name, data_type }) => `${name} ${data_type}`).join(", ")})`;
}

/** The body reads the relations that `build` sees. */
export async function compileBody(build: NodeBuild, node: Node, at: RelationName): Promise<string> {
  const lacking = unsupportedPart(build.execution.manifest, node);
  if (lacking) {
    throw new ProjectError(`slim-ci's own engine does not support ${lacking}.`, {
      hint: "Use --engine dbt, which runs it through your own dbt.",
    });
  }
  // Not `build.compile`: a function outlives the run, so `--empty` and `--sample` must not end up in it.
  return build.execution.compiler.compile(node, build.scope(at, { isBuild: true }));
}

export function createFunctionSql(node: Node, at: RelationName, body: string): string {
  const volatility = volatilities[String(node.config.volatility)] ?? "";
  return `create or replace function ${qualified(at)}${parameterList(node)}
    returns ${node.returns?.data_type} ${volatility} language sql as ${literal(body)}`;
}

function unsupportedPart({ macros, metadata }: Manifest, node: Node): string | undefined {
  const { type, grants, persist_docs } = node.config;
  if (node.language === "python") return "Python functions";
  if (type !== "scalar") return `a function of type '${type}'`;
  if (hooksOf(node, "pre-hook").length + hooksOf(node, "post-hook").length > 0) return "hooks on a function";
  if (Object.keys(grants ?? {}).length > 0) return "grants on a function";
  if (Object.values(persist_docs ?? {}).some(Boolean)) return "persist_docs on a function";
  const replaced = Object.values(macros).find(
    ({ name, package_name }) => package_name === metadata.project_name && buildingMacro.test(name),
  );
  return replaced && `replacing dbt's macro ${replaced.name}`;
}
