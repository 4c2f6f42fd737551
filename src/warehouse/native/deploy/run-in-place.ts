// Runs a node on production itself, as `build` does. Beyond that, it keeps all that a promotion would have kept.

import { isIncremental, relationOf, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { readAttributes } from "../../../postgres/attributes.ts";
import { restoreViews } from "../../../postgres/cascade.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { hidingRows } from "../../../postgres/copy-table.ts";
import { type IndexOrKey, indexesAndKeysOf } from "../../../postgres/hand-made.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { misfitError, type Swapped, settle } from "../../../postgres/swap.ts";
import { ignoredSchemas, viewsOver } from "../../../postgres/views.ts";
import { InPlaceNode, type InPlaceOptions } from "../in-place-node.ts";
import { ownMaterialization } from "../materializations/custom.ts";
import { keepsTable } from "../materializations/index.ts";
import type { NodeBuild } from "../node-build.ts";
import { keepIndexesAndKeys } from "../staging/keep-indexes.ts";
import { restoreCascadedViews } from "./cascade-watch.ts";
import { type BuiltForProduction, type Choosing, chooseBuild, type Start } from "./choose-build.ts";
import { copyHistory } from "./copied-history.ts";
import type { KeptVersion, PreviousVersions } from "./previous-versions.ts";

type RunOptions = Omit<Choosing<never>, "build"> &
  Pick<InPlaceOptions, "beside" | "ours" | "staging" | "isDue"> & {
    readonly previous: PreviousVersions;
    mayDrop(view: RelationName): boolean;
    /** Runs last in the node's transaction. */
    beforeCommit(built: RanInPlace): Promise<void>;
  };

type RanInPlace = BuiltForProduction & {
  readonly kept: KeptVersion | undefined;
  /** What it got from the table that it replaced. */
  readonly indexesAndKeys: readonly IndexOrKey[];
};

export function runInPlace(given: NodeBuild, node: Node, setting: RunOptions): Promise<RanInPlace> {
  const { connection, execution } = given;
  const { live, previous, mayDrop, staging, isDue, isRefreshed } = setting;
  const final = relationOf(node);
  const isOwn = ownMaterialization(execution, node) !== undefined;
  let keepAs: RelationName | undefined;
  let afterOwn: (() => Promise<Swapped>) | undefined;

  const inPlace = new InPlaceNode(node, {
    ...setting,
    followsDeclarations: true,
    keepAs: () => keepAs,
    afterOwn: async () => afterOwn?.(),
    onMisfit(misfit) {
      if (!mayDrop(misfit.view)) throw misfitError(misfit);
    },
  });
  const build = async ({ live: onto, carried, since, ...mode }: Start): Promise<RanInPlace> => {
    const replacesHistory = !onto && live !== undefined && previous.holdsHistory(node, live);
    const as = replacesHistory ? previous.placeFor(node, live) : undefined;
    const old = await findRelation(connection, final);
    const had = old && (!onto || isOwn) ? await indexesAndKeysOf(connection, [old.oid]) : [];
    keepAs = as;
    if (carried) {
      await copyHistory(connection, node, carried, inPlace.beside, since);
      await inPlace.swapIn(given);
    } else if (as && isOwn) {
      // The macro has to find the table, and may do anything to it.
      await connection.script([`drop table if exists ${qualified(as)} cascade`]);
      await connection.script([`create table ${qualified(as)} as table ${qualified(final)}`]);
      await connection.script(await hidingRows(connection, final, as));
    }
    if (carried || isOwn) keepAs = undefined;
    const existing = carried ? await findRelation(connection, final) : old;
    afterOwn = existing && isOwn ? await rememberAround(connection, existing, setting) : undefined;
    const { rows } = await restoreCascadedViews(given, { staging, isDue }, (watched) =>
      inPlace.build(watched, existing, (onto ?? carried) !== undefined, mode),
    );
    // A hook may have taken another role. What follows is the deploy's own work, and not the hook's.
    await connection.query("select set_config('role', $1, true)", [connection.settings?.role ?? "none"]);
    // Only now, since a post-hook may add the column of an index, or remove the rows that would break a key.
    const indexesAndKeys =
      old && had.length > 0 ? await keepIndexesAndKeys(given, node, { old, next: final, had }) : [];
    const isKept = as && (await findRelation(connection, as));
    const kept = isKept && (await previous.describe(connection, node, { as, before: as, after: final }));
    return { node, rows, at: final, replacesHistory, kept, indexesAndKeys };
  };

  const fullRefresh = shouldRefresh(node, isRefreshed);
  const incremental = keepsTable(node, live, fullRefresh) && isIncremental(node);
  return inPlace.run(given, { fullRefresh, incremental }, async () => {
    const built = await chooseBuild(given, node, { ...setting, build });
    await setting.beforeCommit(built);
    return built;
  });
}

/** A project's own materialization may drop its table. This gives the successor its grants and settings, and its readers. */
async function rememberAround(
  connection: Connection,
  old: Relation,
  { staging, isDue }: RunOptions,
): Promise<() => Promise<Swapped>> {
  const attributes = (await readAttributes(connection, [old.oid])).get(old.oid);
  const views = await viewsOver(connection, [old.oid], await ignoredSchemas(connection, staging));
  return async () => {
    const next = await findRelation(connection, old);
    const isReplaced = next && next.oid !== old.oid;
    const replaced = isReplaced ? [{ old: attributes && { ...attributes, populated: false }, name: next }] : [];
    const { replaced: settled } = await settle(connection, { retired: [], misfits: [] }, replaced);
    return { replaced: settled, misfits: await restoreViews(connection, { views, indexes: [] }, isDue) };
  };
}
