// Runs what the merge will run, on a copy of production's table.

import type { Node } from "../../../manifest/types.ts";
import type { Column } from "../../../postgres/catalog.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { runDataTest } from "../data-test.ts";
import { failsOnOldColumns, goingByValues, isColumnFailure, misfits, waives, whyNotRefreshable } from "../fit.ts";
import { countKeys, type KeyCount } from "../keys.ts";
import { isProjectFault, type Observation } from "../outcomes.ts";
import { counted, repeatedByRun, repeats } from "./duplicates.ts";
import { judgeHistory } from "./history.ts";
import { copyProduction, type ProductionTable } from "./production-table.ts";
import { runOn, type Version } from "./version.ts";
import type { Volatility } from "./volatile.ts";

export type Rehearsal = {
  readonly production: ProductionTable;
  /** The node as production has it. */
  readonly deployed: Node | undefined;
  /** What the model's query gives. */
  readonly columns: readonly Column[];
  /** Whether the node or anything above it changed. Only then does a deploy look at how the columns fit. */
  readonly isChanged: boolean;
  /** What the second run found, so that it is not found again. */
  readonly known: readonly Observation[];
  /** Absent where history cannot be judged. */
  readonly history: { readonly base: RelationName; readonly volatility: Volatility } | undefined;
  /** The selected tests that read this node alone. */
  readonly tests: readonly Node[];
  keyMayRepeat(): Promise<boolean>;
  isRefreshApproved(): Promise<boolean>;
};

export const refreshLabel = "full-refresh";

export async function rehearse(version: Version, rehearsal: Rehearsal): Promise<Observation[]> {
  const { session, node } = version;
  const { production, columns, known } = rehearsal;
  const has = (kind: Observation["kind"]): boolean => known.some((found) => found.kind === kind);
  const stopsDeploy = rehearsal.isChanged && !waives(node, "needs-full-refresh");
  const model = await goingByValues(session, node, { table: production.columns, model: columns, built: version.table });
  const problems = misfits(node, rehearsal.deployed, production.columns, model);
  if (problems.length > 0 && stopsDeploy) return [await cannotTakeChange(node, problems, rehearsal)];

  const found: Observation[] =
    problems.length === 0
      ? []
      : [
          {
            node: node.unique_id,
            kind: "needs-full-refresh",
            fails: false,
            message: problems.join(" "),
            hint: whyNotRefreshable(node) ?? `Run \`refresh --select ${node.name}\`.`,
          },
        ];
  if (!production.isReadable || has("incremental-error")) return found;
  try {
    await withRollback(session.connection, async () => {
      const copy = await copyProduction(session.connection, production, { schema: "pg_temp", name: production.name });
      await runOn(version, copy);
      const duplicates = has("duplicates") ? [] : await judgeKeys(version, copy, rehearsal);
      found.push(...duplicates);
      if (known.length + duplicates.length > 0) return;
      if (rehearsal.history && problems.length === 0) {
        const { base, volatility } = rehearsal.history;
        found.push(...(await judgeHistory(version, { production, rehearsed: copy, base }, volatility)));
      }
      found.push(...(await judgeTests(version, copy, rehearsal.tests)));
    });
  } catch (error) {
    if (stopsDeploy && isColumnFailure(error, production.columns, columns)) {
      return [await cannotTakeChange(node, [failsOnOldColumns(error)], rehearsal)];
    }
    found.push(
      session.job.outcomes.describe(
        node.unique_id,
        error,
        "incremental-error",
        "The run on a copy of production's table fails: ",
      ),
    );
  }
  return found;
}

export async function cannotTakeChange(
  node: Node,
  problems: readonly string[],
  { isRefreshApproved }: Pick<Rehearsal, "isRefreshApproved">,
): Promise<Observation> {
  const finding = {
    node: node.unique_id,
    kind: "needs-full-refresh",
    message: `Production's table cannot take this change. ${problems.join(" ")}`,
  } as const;
  const obstacle = whyNotRefreshable(node);
  if (obstacle === undefined && (await isRefreshApproved())) return approved(finding);
  return { ...finding, hint: obstacle ?? `The deploy would stop. ${howToApprove}` };
}

const howToApprove = `If the sources still hold the table's history, approve a refresh with the label \`${refreshLabel}\` (or \`--full-refresh\`).`;

function approved(finding: Observation): Observation {
  const hint =
    "A refresh is approved, so the deploy will rebuild the table from nothing and keep its previous version aside.";
  return { ...finding, hint, fails: false, approved: true };
}

async function judgeKeys(
  { session: { connection }, node }: Version,
  copy: RelationName,
  rehearsal: Rehearsal,
): Promise<Observation[]> {
  const after = await countKeys(connection, node, copy);
  if (!repeats(after) || (await rehearsal.keyMayRepeat())) return [];
  const before = await countInProduction({ connection, node }, rehearsal.production);
  if (!before || !repeats(before))
    return [repeatedByRun(node, "On a copy of production's table, the next run", before ?? after, after)];
  const message = `Production's table already has ${counted(node, before)}, and the next run will not put that right.`;
  const finding = { node: node.unique_id, kind: "duplicates", message } as const;
  const obstacle = whyNotRefreshable(node);
  if (obstacle === undefined && rehearsal.isChanged && (await rehearsal.isRefreshApproved()))
    return [approved(finding)];
  return [{ ...finding, hint: obstacle ? "Remove the repeated rows by hand." : howToApprove }];
}

/** Undefined if the key is made of columns that the table does not have yet. */
export function countInProduction(
  { connection, node }: { connection: Version["session"]["connection"]; node: Node },
  table: RelationName,
): Promise<KeyCount | undefined> {
  return withRollback(connection, () => countKeys(connection, node, table)).catch((error) => {
    if (!isProjectFault(error)) throw error;
    return undefined;
  });
}

/** A deploy tests the table with its history, which can fail where a fresh build passes. */
async function judgeTests(
  { session, node }: Version,
  copy: RelationName,
  tests: readonly Node[],
): Promise<Observation[]> {
  const outcomes = session.job.outcomes.scratch();
  const onCopy = session.with({
    job: { ...session.job, outcomes },
    locate: (id) => (id === node.unique_id ? copy : session.locate(id)),
  });
  for (const test of tests) {
    // One that cannot run says so in its own turn.
    await runDataTest(onCopy, test).catch((error) => {
      if (!isProjectFault(error)) throw error;
    });
  }
  return outcomes.findings.map((finding) => ({
    ...finding,
    message: `It passes on a fresh build, but will fail in the deploy, on production's table with its history. ${finding.message}`,
    hint: `Limit the test to newer rows with a where config, or run \`refresh --select ${node.name}\` first.`,
  }));
}
