// What would stop a deploy has to be found before its first round goes live. So the nodes of later rounds are tried
// now, with as much of their hooks as can be staged, and undone.
import { allHooksOf, isPlaced, keepsHistory, onRunHooks, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { FindingError } from "../execution.ts";
import { stageFunction } from "../functions/stage.ts";
import { type RunSummary, runHook, runOnRunHook } from "../hooks.ts";
import { Journal } from "../journal.ts";
import type { NodeBuild } from "../node-build.ts";
import { findObstacles, type Search } from "../staging/obstacles.ts";
import { recordStatements, viewsRemadeBy } from "../staging/recorded-statements.ts";
import { MustRunInPlace } from "../staging/way-finder.ts";
import { chooseBuild } from "./choose-build.ts";
import type { Round } from "./round.ts";
import type { StagedNode } from "./stager.ts";

type Stop = { readonly node: string; readonly error: FindingError };

type LookAheadOptions = Pick<Search, "mayDrop"> & {
  /** The steps to try, parents first. */
  readonly ahead: readonly string[];
  isDue(relation: RelationName): boolean;
};

export function findStops(
  round: Round,
  connection: Connection,
  { ahead, isDue, mayDrop }: LookAheadOptions,
): Promise<Stop[]> {
  const { plan } = round.execution;
  return withRollback(connection, async () => {
    const { tried, stops } = await tryAhead(round, connection, ahead);
    const replacements = [...round.staged, ...tried].flatMap(({ node, move, pending }) => {
      const old = round.setting.choosing(node).live;
      return old && move ? [{ node, old, next: move.staged, isKept: pending !== undefined }] : [];
    });
    if (replacements.length === 0) return stops;
    const role = (await connection.query("select current_user")).rows[0]?.[0] ?? undefined;
    const search = { plan, role, mayDrop: async (view: RelationName) => isDue(view) || mayDrop(view) };
    const blocked = (await findObstacles(connection, replacements, search)).map(({ node, obstacle }) => ({
      node,
      error: new FindingError("deploy-blocked", { kind: "blocked", obstacle }),
    }));
    return [...stops, ...blocked];
  });
}

async function tryAhead(
  round: Round,
  connection: Connection,
  ids: readonly string[],
): Promise<{ tried: StagedNode[]; stops: Stop[] }> {
  const { execution, setting } = round;
  const { graph, proposed, predecessors, deployed } = execution.plan;
  const [tried, stops] = [[] as StagedNode[], [] as Stop[]];
  const nodes = deployed ? ids.flatMap((id) => proposed.nodes[id] ?? []) : [];
  if (nodes.length === 0) return { tried, stops };
  // Only history is judged by its rows. For the rest, columns are enough.
  const atStake = nodes.filter((node) => keepsHistory(node) || predecessors.has(node.unique_id));
  const withRows = new Set(atStake.map(({ unique_id }) => unique_id));
  for (const id of graph.ancestors([...withRows])) withRows.add(id);
  const quiet = { ...execution, emit: (): void => {}, journal: new Journal() };
  const stager = round.newStager(quiet);
  const unknown = new Set<string>();
  for (const node of nodes) {
    const id = node.unique_id;
    const reading = stager.reader(connection);
    const attempt = (): Promise<StagedNode & { isWhole?: boolean }> =>
      node.resource_type === "function"
        ? stageFunction(reading, node, stager)
        : chooseBuild(stager.comparing(connection), node, {
            ...setting.choosing(node),
            build: (start) => stager.tryOut(connection, node, start, { isEmpty: !withRows.has(id) }),
          });
    if (graph.parentsOf(id).some((parent) => unknown.has(parent))) unknown.add(id);
    if (unknown.has(id) || node.resource_type === "test" || !(isPlaced(node) || node.resource_type === "function"))
      continue;
    try {
      const staged = await withSavepoint(connection, attempt);
      const move = staged.move ?? staged.redefinition;
      if (move) stager.names.add(move);
      if (staged.isWhole !== false) tried.push(staged);
      // A hook that was left out may add columns. If any of production's are missing, its children cannot be tried.
      else if (!(await hasColumnsOf(connection, staged.at, relationOf(node)))) unknown.add(id);
    } catch (error) {
      // Any other failure may only be due to a hook that was left out.
      if (error instanceof FindingError) stops.push({ node: id, error });
      else if (!(error instanceof MustRunInPlace)) ignoreFault(error);
      unknown.add(id);
    }
  }
  return { tried, stops };
}

async function hasColumnsOf(connection: Connection, next: RelationName, old: RelationName): Promise<boolean> {
  const [before, after] = [await columnsOf(connection, old), await columnsOf(connection, next)];
  return before.length > 0 && before.every(({ name }) => after.some((column) => column.name === name));
}

/** The names of the views that `on-run-end`, or a hook of one of these steps, will drop or make. */
export async function viewsRemadeLater(
  build: NodeBuild,
  ids: readonly string[],
  summary: RunSummary,
): Promise<string[]> {
  const { manifest } = build.execution;
  const scripts = [
    ...ids
      .flatMap((id): Node | [] => manifest.nodes[id] ?? [])
      .flatMap((node) =>
        allHooksOf(node).map((hook) => (using: NodeBuild) => runHook(using, node, hook, relationOf(node))),
      ),
    ...onRunHooks(manifest, "on-run-end").map((hook) => (using: NodeBuild) => runOnRunHook(using, hook, summary)),
  ];
  const names: string[] = [];
  for (const script of scripts)
    names.push(...((await recordStatements(build, script).catch(ignoreFault)) ?? []).flatMap(viewsRemadeBy));
  return names;
}
