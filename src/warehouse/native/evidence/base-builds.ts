// Production's code, built on today's inputs beside the pull request's. Each node's is built in the same transaction
// as the pull request's own and kept for its descendants, so that the two lineages see the same source rows.

import { ProjectError } from "../../../errors.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { fitName, type RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { GuardedHooks } from "../branch/guarded-hooks.ts";
import { writeGuard } from "../branch/write-guard.ts";
import { createRelation } from "../create.ts";
import type { Job } from "../job.ts";
import { Session } from "../node-build.ts";
import { isProjectFault } from "../outcomes.ts";
import { deferringTo } from "../relations.ts";
import { supportedNode } from "../supported.ts";
import { copyProduction, type ProductionTable } from "./production-table.ts";
import { runOn, type Version } from "./version.ts";

export type Code = Pick<Job, "manifest" | "compiler">;

export class BaseBuilds {
  readonly schemas: readonly string[];
  readonly #job: Job;
  readonly #placed: ReadonlyMap<string, RelationName>;
  readonly #changed: ReadonlySet<string>;
  readonly #built = new Map<string, RelationName>();

  /** `changed` holds the nodes at or below a change: for any other, the two builds would be the same. */
  constructor(job: Job, deployed: Code, placed: ReadonlyMap<string, RelationName>, changed: ReadonlySet<string>) {
    this.#job = { ...job, ...deployed, outcomes: job.outcomes.scratch() };
    this.#placed = placed;
    this.#changed = changed;
    const compared = [...placed].filter(([id]) => changed.has(id) && id in deployed.manifest.nodes);
    this.schemas = [...new Set(compared.map(([, relation]) => baseOf(relation).schema))];
  }

  /** Production's version of a node, aimed at where its build goes. */
  versionOf(connection: Connection, current: Node): Version | undefined {
    const id = current.unique_id;
    const [node, placed] = [this.#job.manifest.nodes[id], this.#placed.get(id)];
    if (!node || !placed || !this.#changed.has(id)) return undefined;
    const session = new Session(
      this.#job,
      connection,
      (input) => this.#locate(id, input),
      writeGuard(connection, this.schemas),
    );
    return { session, node, table: baseOf(placed), hooks: new GuardedHooks(() => true, baseOf(placed).schema) };
  }

  /** Gives the reason if it cannot be built. A snapshot is continued from `history`, as the pull request's is. */
  async build(version: Version, asView: boolean, history: ProductionTable | undefined): Promise<string | undefined> {
    const { session, node, table, hooks } = version;
    const materialized = asView
      ? "view"
      : ["incremental", "snapshot"].includes(node.config.materialized)
        ? node.config.materialized
        : "table";
    try {
      await withSavepoint(session.connection, async () => {
        if (node.config.materialized !== "ephemeral") supportedNode(this.#job.manifest, node.unique_id);
        if (history) return runOn(version, await copyProduction(session.connection, history, table));
        await hooks.runAll(session, node, "pre-hook", table);
        const plain = { ...node, config: { ...node.config, materialized, indexes: [] } };
        await createRelation(session, plain, { at: table, disposable: true, onForeignKey: async () => {} });
        await hooks.runAll(session, node, "post-hook", table);
        return session.finish();
      });
    } catch (error) {
      if (!isProjectFault(error)) throw error;
      const cause = "safeMessage" in error ? error.safeMessage : error.message;
      return cause.includes(notComparedEither)
        ? `a model above it ${notComparedEither}`
        : `production's code does not build on today's inputs (${cause})`;
    }
    this.#built.set(node.unique_id, table);
    return undefined;
  }

  #locate(reader: string, input: string): RelationName | undefined {
    const { graph } = this.#job.plan;
    const id = graph.nodeBehind(input) ?? input;
    const inProduction = deferringTo(this.#job.manifest)(input);
    const placed = this.#placed.get(id);
    // What the pull request's node no longer reads may not be built yet.
    const isAbove = (): boolean => graph.parentsOf(reader).includes(id) || graph.ancestors([reader]).has(id);
    if (!placed || !isAbove()) return inProduction;
    if (!this.#changed.has(id)) return placed;
    // A seed's table in production is just what production's code builds.
    if (this.#job.manifest.nodes[id]?.resource_type === "seed") return inProduction;
    const built = this.#built.get(id);
    if (built) return built;
    throw new ProjectError(`${id} ${notComparedEither}`);
  }
}

const notComparedEither = "was not compared either";

function baseOf({ schema, name }: RelationName): RelationName {
  return { schema: fitName(schema, "__base"), name };
}
