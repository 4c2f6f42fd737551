// The evidence on a node that has to wait until all is built: whether a view can be read, how its rows change, and
// whether the deploy's build of a reader is unlike both versions of the code.
import { viewsToDiff } from "../../../evidence/data-diff.ts";
import { candidateKeys } from "../../../evidence/keys.ts";
import { withSpoiled } from "../../../evidence/mixed-rows.ts";
import { findUnreadable } from "../../../evidence/read-view.ts";
import type { Evidence } from "../../../evidence/types.ts";
import { type Table, unlessSkipped } from "../../../evidence/workbench.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import { sameRelation } from "../../../postgres/names.ts";
import type { NodeBuild } from "../node-build.ts";
import { versionOf } from "../version.ts";
import { tableAt } from "../workbench.ts";
import { diffView } from "./diff-view.ts";
import { isReadInFull } from "./read-in-full.ts";
import type { Rehearsed } from "./rehearse-node.ts";
import { judgeReader } from "./spoiled-reader.ts";
import { VariantBuilder } from "./variant-builder.ts";
import type { Building } from "./without-change.ts";

export type LaterOptions = Building & {
  readonly plan: Plan;
  readonly threads: number;
  readonly maxRows: number | undefined;
  /** Does work on a node in a transaction of its own. `known` is all that decides it, beside the node's build. */
  gather<Value>(node: Node, known: readonly unknown[], work: (build: NodeBuild) => Promise<Value>): Promise<Value>;
};

/** Gives each node's evidence with that added. */
export async function completeEvidence(
  rehearsed: ReadonlyMap<string, Rehearsed>,
  options: LaterOptions,
): Promise<Map<string, Evidence>> {
  const { plan, threads, gather } = options;
  const all = new Map([...rehearsed].map(([id, { evidence }]) => [id, evidence]));
  const add = async (ids: string[], more: (own: Rehearsed) => Promise<Partial<Evidence>>): Promise<void> => {
    const addEach = async (): Promise<void> => {
      for (let id = ids.pop(); id; id = ids.pop()) {
        const found = await more(rehearsed.get(id) as Rehearsed);
        all.set(id, { ...(all.get(id) as Evidence), ...found });
      }
    };
    await Promise.all(Array.from({ length: threads }, addEach));
  };
  const where = (isSo: (own: Rehearsed) => boolean): string[] =>
    [...rehearsed].flatMap(([id, own]) => (isSo(own) ? id : []));

  await add(
    where(({ evidence }) => evidence.isAffected && evidence.node.config.materialized === "view"),
    async (view) => {
      const { node } = view.evidence;
      const readers = plan.graph.childrenOf(node.unique_id).flatMap((id) => rehearsed.get(id) ?? []);
      const whole = readers.filter(({ ranWholeQuery }) => ranWholeQuery).map(({ evidence }) => evidence.node);
      return { unreadable: await gather(node, ["read"], (build) => readView(build, view, whole, options)) };
    },
  );

  const isViewWithBaseline = ({ baseline, rows }: Rehearsed): boolean => baseline !== undefined && rows === undefined;
  await add(
    viewsToDiff(plan, where(isViewWithBaseline), (id) => all.get(id)?.diff !== undefined),
    async (view) => {
      const { node, diff } = view.evidence;
      const rows = await gather(node, ["diff"], (build) => diffRows(build, view, options));
      return { diff: diff && { ...diff, rows } };
    },
  );

  const completed = await withSpoiled(plan, [...all.values()], (evidence, isBelowUnfilled) => {
    const { node, diff } = evidence;
    const { forecast } = rehearsed.get(node.unique_id) as Rehearsed;
    const isForeseen = [...plan.graph.ancestors([node.unique_id])].every(
      (id) => rehearsed.get(id)?.holdsInDeploy ?? true,
    );
    const above = { isForeseen, isBelowUnfilled };
    return gather(node, ["spoiled", above, diff?.rows], (build) =>
      judgeReader(build, evidence, { ...options, forecast }, above),
    );
  });
  return new Map(completed.map((evidence) => [evidence.node.unique_id, evidence]));
}

/** On the rows of the new logic, and on those that the deploy will leave above it. `readers` are tables built on it. */
async function readView(
  build: NodeBuild,
  { evidence: { node }, baseline, places, forecast }: Rehearsed,
  readers: readonly Node[],
  options: LaterOptions,
): Promise<Evidence["unreadable"]> {
  const { connection } = build;
  const { at } = new VariantBuilder(build, node, options);
  const version = versionOf(build, node, at);
  const only = forecast.delta.rows ? undefined : forecast.delta.columns;
  const read = (table: Table): Promise<Evidence["unreadable"]> =>
    findUnreadable({ version, table }, { baseline, only, maxRows: options.maxRows });
  const queries = readers.map((reader) => (): Promise<string> => {
    const builder = new VariantBuilder(build, reader, options);
    return builder.reading("rebuilt", reader, builder.at).build.compile(reader, builder.at);
  });
  const view = await tableAt(connection, at);
  const columns = view.columns.filter(({ name }) => only?.has(name) ?? true).map(({ sql }) => sql);
  const isShown =
    columns.length === 0 || (await isReadInFull(connection, `select ${columns} from ${view.sql}`, queries));
  const found = isShown ? { value: undefined } : await read(view);
  const isSettled = unlessSkipped(found) !== undefined || sameRelation(places.deploy, at);
  return isSettled ? found : read(await tableAt(connection, places.deploy));
}

function diffRows(
  build: NodeBuild,
  { evidence: { node }, baseline, forecast }: Rehearsed,
  options: LaterOptions,
): ReturnType<typeof diffView> {
  const builder = new VariantBuilder(build, node, options);
  return diffView(builder.reading("rebuilt", node, builder.at), {
    baseline: (baseline as Table).relation,
    maxRows: options.maxRows,
    within: forecast.delta,
    volatileAbove: options.variants.volatileAbove(node.unique_id),
    keys: candidateKeys({ ...build.execution, node }, forecast.grain),
  });
}
