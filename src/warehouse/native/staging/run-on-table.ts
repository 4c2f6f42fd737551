// Stages a node that production has a table for. A check and a deploy both go through this, so they decide alike.

import { ProjectError } from "../../../errors.ts";
import { isToBeRestated } from "../../../evidence/restate/decide.ts";
import { mustFit } from "../../../evidence/table-fit/conflicts.ts";
import { decideFit, type Fit, plainRun, refreshOrStop } from "../../../evidence/table-fit/decide.ts";
import { isCustom, keepsHistory } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, namesChanged } from "../../../plan/column-changes.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { DatabaseError, failureOf } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import { versionOf } from "../version.ts";
import { tableAt } from "../workbench.ts";
import { columnsAfterPreHooks, deployedColumns, parentsChange, queryColumns, underDeployedCode } from "./aside.ts";
import { type RestateOptions, restate } from "./restate.ts";

/** `staged` is there if the run adds to the table. */
export type TableRun<Staged> = Fit & { readonly staged?: Staged };

type RunOptions<Staged> = RestateOptions & {
  /** Whether an earlier try of this deploy has refreshed the table. */
  readonly wasRefreshed?: boolean;
  /** Stages the run. */
  add(mode: Mode): Promise<Staged>;
  /** Where a run on a copy has left it. */
  builtAt(staged: Staged): RelationName;
};

export async function runOnTable<Staged>(
  build: NodeBuild,
  node: Node,
  options: RunOptions<Staged>,
): Promise<TableRun<Staged>> {
  const { live, approval, wasRefreshed, add } = options;
  const { connection } = build;
  const { plan } = build.execution;
  const restated = (await isToBeRestated(plan, node, approval)) && (await restate(build, node, options));
  if (restated) return restated;
  if (!keepsHistory(node) || !plan.affected.has(node.unique_id)) return { ...plainRun, staged: await add({}) };
  if (isCustom(node)) return runOwnOnTable(build, node, options);
  const deployed = deployedVersion(plan, node);
  const stored = await tableAt(connection, live);
  const table = await columnsAfterPreHooks(build, node, stored);
  // A query that needs its pre-hook cannot be described. The run itself then shows whether it works.
  const model = await queryColumns(build, node, live);
  const fit = await decideFit(versionOf(build, node, live), {
    ...{ approval, wasRefreshed, table, model, live: stored, canRename: !dbtDeploys(plan) },
    deployed: deployed && keepsHistory(deployed) ? versionOf(underDeployedCode(build), deployed, live) : undefined,
    parents: deployed && parentsChange(build, node, deployed, live),
    deployedColumns: ({ version }) => deployedColumns(build, node, version.node, live),
  });
  if (fit.kind !== "add") return fit;
  try {
    return { ...fit, staged: await withSavepoint(connection, () => add({ renamed: fit.renamed })) };
  } catch (error) {
    if (!model || !mustFit(plan, node) || !isColumnFailure(error, table, model)) throw error;
    return refreshOrStop({ plan, node }, approval, [{ kind: "run-fails", message: failureOf(error).message }]);
  }
}

/** Only its run tells whether a project's own materialization can take a change of columns. */
async function runOwnOnTable<Staged>(
  build: NodeBuild,
  node: Node,
  { live, approval, add, builtAt }: RunOptions<Staged>,
): Promise<TableRun<Staged>> {
  const { connection } = build;
  const { plan } = build.execution;
  const [table, model] = [await columnsOf(connection, live), await queryColumns(build, node, live)];
  const deployed = deployedVersion(plan, node);
  let conflicts: Conflict[] = [];
  try {
    const staged = await withSavepoint(connection, async () => {
      const added = await add({});
      const lacking = compareColumns(await columnsOf(connection, builtAt(added)), model ?? []).added;
      const before = deployed && lacking.length > 0 ? await deployedColumns(build, node, deployed, live) : [];
      const isNew = ({ name }: Column): boolean => !before?.some((column) => column.name === name);
      conflicts = lacking.filter(isNew).map(({ name }) => ({ kind: "column-ignored", name }));
      if (conflicts.length > 0 && mustFit(plan, node)) throw new ProjectError("The table cannot take the change.");
      return added;
    });
    return { ...plainRun, staged, conflicts };
  } catch (error) {
    const isOfColumns =
      model && namesChanged(compareColumns(table, model)).length > 0 && error instanceof DatabaseError;
    if (conflicts.length === 0 && !(isOfColumns && mustFit(plan, node))) throw error;
    if (conflicts.length === 0) conflicts = [{ kind: "run-fails", message: failureOf(error).message }];
  }
  return refreshOrStop({ plan, node }, approval, conflicts);
}

/** Whether a failed run is the fault of the table's columns, so that a refresh would mend it. */
function isColumnFailure(error: unknown, table: readonly Column[], model: readonly Column[]): boolean {
  const columnErrors = /^(42703|42804|42846|42883|22003|22P02|23502)$/;
  return (
    namesChanged(compareColumns(table, model)).length > 0 &&
    error instanceof DatabaseError &&
    columnErrors.test(error.code)
  );
}
