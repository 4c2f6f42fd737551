// What `dbt build` does: each node is built and committed under its own name, one after another.
import { renderRelation } from "../../context/index.ts";
import { isPlaced, relationOf, shouldRefresh } from "../../manifest/node.ts";
import type { Node, UnitTest } from "../../manifest/types.ts";
import { hasWork } from "../../plan/plan.ts";
import { findRelation } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { display, qualified, type RelationName, sameRelation } from "../../postgres/names.ts";
import { createMissingSchemas } from "../../postgres/schemas.ts";
import { misfitError } from "../../postgres/swap.ts";
import { inTransaction } from "../../postgres/transaction.ts";
import type { Result } from "../../report/events.ts";
import { cloneable } from "../clone.ts";
import type { Deferral } from "../warehouse.ts";
import { runTest } from "./data-test.ts";
import { namesInPlace } from "./deferral.ts";
import type { Execution } from "./execution.ts";
import { buildFunctionInPlace } from "./functions/in-place.ts";
import { runOnRunHooks } from "./hooks.ts";
import { InPlaceNode, type InPlaceOptions } from "./in-place-node.ts";
import { keepsTable } from "./materializations/index.ts";
import { NodeBuild } from "./node-build.ts";
import { relationsOf } from "./relations.ts";
import { allResults, runSteps } from "./run-steps.ts";

export class InPlaceBuild {
  readonly #execution: Execution;
  readonly #placed: ReadonlyMap<string, RelationName>;
  readonly #deferral: Deferral;
  readonly #ours: ReadonlySet<string>;
  readonly #refreshed: ReadonlySet<string>;
  /** By node: production's table, to start from. */
  readonly #clones: ReadonlyMap<string, RelationName>;

  constructor(execution: Execution, { clone, deferral }: { clone: boolean; deferral: Deferral }) {
    const { plan, manifest } = execution;
    this.#execution = execution;
    const isStoredOnRequest = ({ resource_type, config }: Node): boolean =>
      resource_type === "test" && execution.invocation.storeFailures === true && config.store_failures !== false;
    const nodes = plan.steps.flatMap(({ id }) => manifest.nodes[id] ?? []);
    this.#placed = new Map(
      nodes
        .filter((node) => isPlaced(node) || node.resource_type === "function" || isStoredOnRequest(node))
        .map((node) => [node.unique_id, relationOf(node)]),
    );
    this.#deferral = deferral;
    this.#ours = relationsOf(manifest);
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#clones = new Map(
      (clone ? cloneable(plan) : []).map(({ node, deployed }) => [node.unique_id, relationOf(deployed)]),
    );
  }

  async run(): Promise<void> {
    const execution = this.#execution;
    const { pool } = execution;
    if (!hasWork(execution.plan)) return;
    const schemas = [...new Set([...this.#placed.values()].map(({ schema }) => schema))];
    const names = await namesInPlace(execution, this.#placed, this.#deferral);
    const on = (connection: Connection): NodeBuild => new NodeBuild(execution, connection, names);
    await pool.use((connection) => inTransaction(connection, () => createMissingSchemas(connection, schemas)));
    if (!(await pool.use((connection) => runOnRunHooks(on(connection), "on-run-start", { schemas })))) return;
    const ran = await runSteps(execution, (node, connection) => this.#runStep(on(connection), node), new Map(), {
      followsOnError: true,
    });
    const results = allResults(execution.plan, ran);
    await pool.use((connection) => runOnRunHooks(on(connection), "on-run-end", { schemas, results }));
  }

  async #runStep(build: NodeBuild, node: Node | UnitTest): Promise<Result> {
    const { connection } = build;
    if (node.resource_type === "unit_test" || !this.#placed.has(node.unique_id))
      return inTransaction(connection, () => runTest(build, node, undefined, true));
    if (node.resource_type === "function") return buildFunctionInPlace(build, node);
    const self = relationOf(node);
    const original = this.#clones.get(node.unique_id);
    const inPlace = new InPlaceNode(node, { ours: this.#ours, isDue: this.#isSelected, onMisfit: this.#onMisfit });
    if (original) await inTransaction(connection, () => clone(build, inPlace, original));
    const existing = await findRelation(connection, self);
    const fullRefresh = shouldRefresh(node, this.#refreshed.has(node.unique_id));
    const isKept = keepsTable(node, existing, fullRefresh);
    const mode = { fullRefresh, incremental: isKept && node.resource_type === "model" };
    const { rows } = await inPlace.run(build, mode, () => inPlace.build(build, existing, isKept, mode));
    if (node.resource_type !== "test") return { status: "success", rows };
    const storedIn = renderRelation({ path: { database: node.database, schema: self.schema, identifier: self.name } });
    return { ...(await inTransaction(connection, () => runTest(build, node, self, true))), storedIn };
  }

  readonly #isSelected = (view: RelationName): boolean =>
    [...this.#placed.values()].some((placed) => sameRelation(placed, view));

  /** dbt drops every view over a table that it replaces. We drop only the project's own, when nothing is lost. */
  readonly #onMisfit: InPlaceOptions["onMisfit"] = (misfit) => {
    if (!this.#ours.has(qualified(misfit.view)) || misfit.view.grants.length > 0) throw misfitError(misfit);
    this.#execution.emit({ kind: "note", reason: { kind: "view-dropped", view: display(misfit.view) } });
  };
}

async function clone(build: NodeBuild, node: InPlaceNode, original: RelationName): Promise<void> {
  if ((await findRelation(build.connection, original))?.kind !== "table") return;
  await build.connection.script([
    `create table ${qualified(node.beside)} as table ${qualified(original)}`,
    `analyze ${qualified(node.beside)}`,
  ]);
  await node.swapIn(build);
}
