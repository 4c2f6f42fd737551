// Seeds and materialized views hold nothing that cannot be rebuilt, so a deploy recreates them unasked.

import type { Node } from "../../../manifest/types.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { TableDiff } from "../../../report/types.ts";
import { tokenize } from "../../../sql/tokens.ts";
import { isProjectFault, type Observation } from "../outcomes.ts";
import type { Version } from "./version.ts";

export async function judgeRecreation(
  version: Version,
  base: Version | undefined,
  columns: TableDiff["columns"],
): Promise<Observation[]> {
  const { node } = version;
  const changed = [...columns.added, ...columns.removed, ...columns.retyped.map(({ name }) => name)];
  if (node.resource_type === "seed")
    return changed.length === 0 ? [] : [recreated(node, `The seed's columns change (${changed.join(", ")})`)];
  if (node.config.materialized !== "materialized_view" || base?.node.config.materialized !== "materialized_view")
    return [];
  return changed.length > 0 || (await queryChanged(version, base))
    ? [recreated(node, "The materialized view's query changes")]
    : [];
}

function recreated(node: Node, change: string): Observation {
  return {
    node: node.unique_id,
    kind: "needs-full-refresh",
    fails: false,
    message: `${change}, so the deploy will recreate it. Nothing is lost.`,
    hint: "Nothing, if slim-ci deploys. Plain dbt would need --full-refresh.",
  };
}

function queryChanged({ session, node, table }: Version, base: Version): Promise<boolean> {
  const words = async (code: Pick<Version, "session" | "node">): Promise<string> =>
    tokenize(await code.session.job.compiler.compile(code.node, session.scope(table)))
      .map(({ text }) => text)
      .join(" ");
  return withRollback(session.connection, async () => (await words({ session, node })) !== (await words(base))).catch(
    (error) => {
      if (!isProjectFault(error)) throw error;
      return true;
    },
  );
}
