// Builds one node in each of a check's variants.

import { isToBeRestated } from "../../../evidence/restate/decide.ts";
import { mayRefresh } from "../../../evidence/table-fit/conflicts.ts";
import type { Measured } from "../../../evidence/types.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { keepsHistory, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import { failureOf } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import type { InPlaceReason } from "../../../report/explain-in-place.ts";
import { hooksMayWrite } from "../../writing-hooks.ts";
import { buildNode } from "../build-node.ts";
import type { BuiltNode } from "../built-node.ts";
import { deployedCode, type Execution } from "../execution.ts";
import { keepsTable } from "../materializations/index.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import { PendingTable } from "../staging/pending-table.ts";
import { MustRunInPlace, type WayFinder } from "../staging/way-finder.ts";
import { supportedNode } from "../supported.ts";
import { type Guard, GuardedHooks, type Watch } from "./guarded-hooks.ts";
import { besideIn, ParentNotCompared, type Variant, type Variants } from "./variants.ts";
import { writeGuard } from "./write-guard.ts";

export type Continued = BuiltNode & { readonly pending: PendingTable };

export class VariantBuilder {
  /** Where the node is built for reviewers. */
  readonly at: RelationName;
  /** Why the deploy will run the node in place, if the last build to stand for its run says so. */
  inPlace: InPlaceReason | undefined;
  readonly #ways: WayFinder;
  readonly #build: NodeBuild;
  readonly #node: Node;
  readonly #variants: Variants;
  readonly #guard: Guard;
  readonly #approval: RefreshApproval | undefined;

  constructor(
    build: NodeBuild,
    node: Node,
    {
      variants,
      guard,
      ways,
      approval,
    }: { variants: Variants; guard: Guard; ways: WayFinder; approval?: RefreshApproval },
  ) {
    this.#ways = ways;
    this.#approval = approval;
    this.at = variants.placed.get(node.unique_id) as RelationName;
    this.#build = build;
    this.#node = node;
    this.#variants = variants;
    this.#guard = guard;
  }

  /** `refilled` is the table that the deploy loads a seed into. */
  async fresh(refilled?: RelationName): Promise<BuiltNode> {
    const guard = { ...this.#guard, standsForDeploy: await this.#mayBeBuiltAnew() };
    return this.#findingWay(refilled, (watch) => this.#create("rebuilt", this.at, this.#node, { watch, guard }));
  }

  /** As the deploy builds it from nothing. A view costs nothing until it is read. */
  inDeploy({ asView = false } = {}): Promise<BuiltNode> {
    return this.#create("deploy", besideIn("deploy", this.at), asView ? plainly(this.#node, "view") : this.#node);
  }

  /** As the deploy builds it for an approved refresh, or with these `rows` for a restatement. */
  refreshed(rows?: string): Promise<BuiltNode> {
    const node = { ...this.#node, config: { ...this.#node.config, full_refresh: true } };
    return this.#create("deploy", besideIn("deploy", this.at), node, { rows });
  }

  /** What the deploy does to `live`, on a preview. */
  adding(live: RelationName, staged: RelationName, mode: Mode): Promise<Continued> {
    const guard = { ...this.#guardIn(staged === this.at ? "rebuilt" : "deploy"), standsForDeploy: true };
    return this.#findingWay(live, (watch) =>
      this.#continue("deploy", this.#node, { live, staged }, guard, mode, watch),
    );
  }

  /** Whether production's code renders here as it did when it was deployed. */
  canRender({ unique_id }: Node): boolean {
    const { plan, otherDotEnv } = this.#build.execution;
    return !plan.deployed || !otherDotEnv(plan.deployed).includes(unique_id);
  }

  /** Production's code on the same inputs. With `continued`, it adds to that table. */
  async base(
    deployed: Node,
    {
      asView = false,
      continued,
      at = besideIn("base", this.at),
    }: Partial<{ asView: boolean; continued: RelationName; at: RelationName }>,
  ): Promise<Measured<BuiltNode>> {
    if (!this.canRender(deployed)) return { skipped: { kind: "not-reproducible" } };
    const plain = plainly(deployed, asView ? "view" : keepsHistory(deployed) ? deployed.config.materialized : "table");
    try {
      const { manifest } = this.seeing("base").execution;
      if (deployed.config.materialized !== "ephemeral") supportedNode(manifest, deployed.unique_id);
      const built = await withSavepoint(this.#build.connection, () =>
        continued
          ? this.#continue("base", plain, { live: continued, staged: at }, this.#guardIn("base"))
          : this.#create("base", at, plain),
      );
      return { value: { ...built, node: deployed } };
    } catch (error) {
      const isBelowFailure = error instanceof ParentNotCompared || (error as Error).cause instanceof ParentNotCompared;
      return {
        skipped: isBelowFailure
          ? { kind: "parent-not-compared" }
          : { kind: "base-fails", message: failureOf(error).message },
      };
    }
  }

  /** Production's code on the same inputs, with all that can make it fail: its indexes, constraints and hooks. */
  asDeployed(deployed: Node): Promise<BuiltNode> {
    return this.#create("base", besideIn("base", this.at), deployed);
  }

  /** For a relation that is there already. */
  reading(
    variant: Variant,
    node: Node,
    table: RelationName,
    guard = this.#guardIn(variant),
  ): Omit<BuiltNode, "rows"> & { hooks: GuardedHooks } {
    const hooks = new GuardedHooks(this.seeing(variant), node, table, guard);
    return { build: hooks.build, node, table, hooks };
  }

  seeing(variant: Variant): NodeBuild {
    const { execution } = this.#build;
    // What the fresh build reported need not be said again.
    const emit: Execution["emit"] = (event) => {
      if (event.kind === "log" || (event.kind === "note" && event.reason.kind === "text")) execution.emit(event);
    };
    const quiet = { ...execution, emit };
    const seen =
      variant === "base"
        ? { ...quiet, ...deployedCode(execution), emit: () => {}, keep: undefined }
        : variant === "deploy"
          ? quiet
          : execution;
    return this.#build.with({ execution: seen, names: this.#variants.names(variant, this.#node.unique_id) });
  }

  async #mayBeBuiltAnew(): Promise<boolean> {
    const [node, { connection, execution }] = [this.#node, this.#build];
    const final = keepsHistory(node) ? this.#variants.finalOf(node.unique_id) : undefined;
    if (!final || !keepsTable(node, await findRelation(connection, final), shouldRefresh(node, false))) return true;
    if (this.#approval && (await isToBeRestated(execution.plan, node, this.#approval))) return true;
    return mayRefresh(execution.plan, node) && Boolean(await this.#approval?.isKnownToBeGiven());
  }

  async #findingWay<Built>(kept: RelationName | undefined, work: (watch: Watch) => Promise<Built>): Promise<Built> {
    let reason: InPlaceReason | undefined;
    const note = (error: unknown): undefined => {
      if (!(error instanceof MustRunInPlace)) throw error;
      reason = error.reason;
    };
    const { connection } = this.#build;
    await this.#ways.requireStageable(connection, this.#node, kept).catch(note);
    const nextTurn = this.#ways.follow(connection, this.#node, kept !== undefined);
    const built = await work(async (step) => void (reason ?? (await nextTurn(step).catch(note))));
    this.inPlace = reason;
    return built;
  }

  async #create(
    variant: Variant,
    at: RelationName,
    node: Node,
    { watch, guard, ...given }: { watch?: Watch; guard?: Guard } & Mode = {},
  ): Promise<BuiltNode> {
    const built = this.reading(variant, node, at, guard);
    const { hooks } = built;
    const mode = { ...given, fullRefresh: shouldRefresh(node, false) };
    const { rows } = await hooks.watched(watch, () =>
      buildNode(built.build, node, { at, hooks, disposable: true }, mode),
    );
    return { ...built, rows };
  }

  async #continue(
    variant: Variant,
    node: Node,
    { live, staged }: Record<"live" | "staged", RelationName>,
    guard: Guard,
    mode?: Mode,
    watch?: Watch,
  ): Promise<Continued> {
    const seeing = this.seeing(variant);
    const guarded = seeing.with({ gate: writeGuard(seeing.connection, guard.schemas) });
    const preview = node.resource_type === "snapshot" ? "copy" : "view";
    const pending = new PendingTable(guarded, { live, staged, isRehearsal: true, preview });
    const hooks = new GuardedHooks(seeing, node, live, guard, pending);
    const { rows } = await hooks.watched(watch, () =>
      buildNode(hooks.build, node, { at: staged, self: live, table: pending, hooks }, mode),
    );
    const again = new GuardedHooks(seeing, node, staged, { ...guard, standsForDeploy: false });
    return { build: again.build, node, table: staged, hooks: again, rows, pending };
  }

  #guardIn(variant: Variant): Guard {
    return variant === "rebuilt" ? this.#guard : { ...this.#guard, isKnown: () => true };
  }
}

/** With no more than decides its rows. */
function plainly(node: Node, materialized: string): Node {
  const hooks = hooksMayWrite(node) ? {} : { "pre-hook": [], "post-hook": [] };
  return { ...node, config: { ...node.config, materialized, indexes: [], grants: {}, persist_docs: {}, ...hooks } };
}
