// An incremental table is never refreshed unasked, because its sources may no longer hold its history.

import { SetupError } from "../errors.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { columnsOf } from "../postgres/catalog.ts";
import { withRollback } from "../postgres/transaction.ts";
import {
  failsOnOldColumns,
  goingByValues,
  isColumnFailure,
  misfits,
  queryColumns,
  waives,
  whyNotRefreshable,
} from "../warehouse/native/fit.ts";
import { countKeys, keyMayRepeat } from "../warehouse/native/keys.ts";
import { uniqueKey } from "../warehouse/native/materializations/strategies.ts";
import type { Session } from "../warehouse/native/node-build.ts";
import { Fault, isProjectFault } from "../warehouse/native/outcomes.ts";
import { relationOf } from "../warehouse/native/relations.ts";

export type RefreshSetting = {
  /** The nodes that were asked to be rebuilt from nothing. */
  readonly asked: ReadonlySet<string>;
  /** Whether those that cannot take their change may be, too. */
  isApproved(): Promise<boolean>;
};

export class Refreshes {
  readonly #setting: RefreshSetting;
  readonly #state: Manifest | undefined;
  /** The names of the models that stopped the deploy. */
  readonly #unapproved: string[] = [];

  constructor(setting: RefreshSetting, state: Manifest | undefined) {
    this.#setting = setting;
    this.#state = state;
  }

  /** The command that would get a stopped deploy through, with all that this one was asked to refresh. */
  command(manifest: Manifest): string | undefined {
    if (this.#unapproved.length === 0) return undefined;
    const asked = [...this.#setting.asked].flatMap((id) => manifest.nodes[id] ?? []).map(selectorOf);
    return `slim-ci refresh --select ${[...asked, ...this.#unapproved].join(" ")}`;
  }

  /** Runs a changed node into its table if that can take the change, and otherwise rebuilds it or stops. */
  async run<Result>(
    session: Session,
    node: Node,
    ways: { keep(): Promise<Result>; rebuild(): Promise<Result> },
  ): Promise<Result> {
    if (waives(node, "needs-full-refresh")) return ways.keep();
    const final = relationOf(node);
    const table = await columnsOf(session.connection, final);
    // A query that needs its pre-hook cannot be described. The run itself then shows whether it works.
    const model = await queryColumns(session, node, final).catch(orUndefined);
    let problems = model
      ? misfits(node, this.#state?.nodes[node.unique_id], table, await goingByValues(session, node, { table, model }))
      : [];
    if (problems.length === 0) {
      if (await this.#mendsDuplicates(session, node)) return ways.rebuild();
      try {
        return await ways.keep();
      } catch (error) {
        if (!model || !isColumnFailure(error, table, model)) throw error;
        problems = [failsOnOldColumns(error)];
      }
    }
    await this.requireApproval(session.job.manifest, node, problems);
    return ways.rebuild();
  }

  /** For a node whose table cannot take its change. */
  async requireApproval(manifest: Manifest, node: Node, problems: readonly string[]): Promise<void> {
    const obstacle = whyNotRefreshable(node);
    if (obstacle === undefined && (await this.#setting.isApproved())) return;
    if (obstacle === undefined) this.#unapproved.push(selectorOf(node));
    const hint = obstacle ?? `If its sources still hold its history, run ${this.command(manifest)}`;
    throw new Fault("needs-full-refresh", `Production's table cannot take this change. ${problems.join(" ")}`, hint);
  }

  /** A check fails on a key that already repeats in production, until a refresh is approved. */
  async #mendsDuplicates({ connection }: Session, node: Node): Promise<boolean> {
    if (uniqueKey(node).length === 0 || whyNotRefreshable(node) !== undefined) return false;
    // This deploy works without a refresh, so it need not fail for want of an answer.
    const isApproved = await this.#setting.isApproved().catch((error) => {
      if (!(error instanceof SetupError)) throw error;
    });
    if (!isApproved) return false;
    const count = await withRollback(connection, () => countKeys(connection, node, relationOf(node))).catch(
      orUndefined,
    );
    if (!count || count.distinct === count.rows) return false;
    return !(await keyMayRepeat(node, this.#state?.nodes[node.unique_id], async () => true));
  }
}

function selectorOf({ name, version }: Node): string {
  return version === undefined || version === null ? name : `${name}.v${version}`;
}

function orUndefined(error: unknown): undefined {
  if (!isProjectFault(error)) throw error;
  return undefined;
}
