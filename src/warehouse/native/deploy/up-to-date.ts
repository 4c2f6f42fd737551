// A scheduled run leaves each step that is shown to hold what running it would give. Below any other step, all is built.
import { ProjectError } from "../../../errors.ts";
import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { isEphemeral } from "../../../plan/inputs.ts";
import { changesStartHook, type Plan } from "../../../plan/plan.ts";
import { reach } from "../../../plan/walk.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { indexesAndKeysOf } from "../../../postgres/hand-made.ts";
import { type RelationName, shortHash } from "../../../postgres/names.ts";
import { canBeNoted, type DataVersions, type Fingerprints } from "../impact/built-from.ts";
import { isBuiltOpaquely } from "../impact/opaque.ts";
import type { NodeBuild } from "../node-build.ts";
import type { StagedNode } from "./stager.ts";

/** To compare this many rows costs next to nothing. */
const fewRows = 10_000;

export class UpToDate {
  /** What this run notes for each step in place of the state's record. An empty one takes that away. */
  readonly records = new Map<string, Fingerprints>();
  readonly #plan: Plan;
  readonly #isActive: boolean;
  readonly #steps: ReadonlySet<string>;
  readonly #left = new Set<string>();
  readonly #required = new Set<string>();

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#isActive = plan.skipsUnchanged === true && !changesStartHook(plan);
    this.#steps = new Set(plan.steps.map(({ id }) => id).filter((id) => !isEphemeral(plan.proposed, id)));
  }

  /** These steps are not left. */
  require(ids: Iterable<string>): void {
    for (const id of ids) this.#required.add(id);
  }

  /** Starts a step's turn. True if no change of code reaches it, and this run has changed nothing above it. */
  consider(node: Node): boolean {
    const { affected, graph, proposed } = this.#plan;
    const id = node.unique_id;
    this.#left.delete(id);
    this.records.delete(id);
    if (!this.#isActive || affected.has(id) || this.#required.has(id) || node.config.sql_header) return false;
    if (isBuiltOpaquely(proposed, node)) return false;
    const above = reach([id], (each) => (this.#left.has(each) ? [] : graph.parentsOf(each)));
    return [...above.keys()].every((each) => this.#left.has(each) || !this.#steps.has(each));
  }

  leave(id: string): void {
    this.#left.add(id);
  }

  /** Whether its record still holds. `live` is absent for a test. `query` gives the hash of its SQL. */
  async holds(
    connection: Connection,
    node: Node,
    dataVersions: DataVersions,
    { live, query }: { live?: Relation; query(): Promise<string | undefined> },
  ): Promise<boolean> {
    const record = this.#recordOf(node.unique_id);
    if (!record?.query || !canBeNoted(this.#plan.proposed, node) || record.query !== (await query())) return false;
    if (live && !(await hasIndexes(connection, live, record.indexes))) return false;
    return dataVersions.wasUnchanged(connection, record, live);
  }

  /** Whether to look if a step that had to run has changed anything. A large table whose record has failed most likely has. */
  isWorthComparing({ node: { unique_id: id }, pending, rows = 0 }: StagedNode): boolean {
    return (
      pending !== undefined || rows < fewRows || (!this.#recordOf(id) && this.#plan.graph.childrenOf(id).length > 0)
    );
  }

  #recordOf(id: string): Fingerprints | undefined {
    return this.#plan.deployed?.slim_ci?.built_from?.[id];
  }
}

/** A hash for each of a table's indexes and keys, whatever its name, as one text. */
export async function indexHashes(connection: Connection, table: RelationName): Promise<string> {
  const found = await findRelation(connection, table);
  const indexes = found ? await indexesAndKeysOf(connection, [found.oid]) : [];
  return indexes.map(({ kind, isUnique, definition }) => shortHash(`${kind} ${isUnique} ${definition}`, 16)).join(" ");
}

/** Whether a table still has all the indexes and keys that a build gives it. */
export async function hasIndexes(connection: Connection, table: RelationName, hashes = ""): Promise<boolean> {
  if (hashes === "") return true;
  const present = (await indexHashes(connection, table)).split(" ");
  return hashes.split(" ").every((hash) => present.includes(hash));
}

/** Of a table's SQL, with production's names. Undefined if its template would send a statement. */
export async function queryHash(reading: NodeBuild, node: Node): Promise<string | undefined> {
  const quiet = reading.with({ gate: () => Promise.reject(new ProjectError("The template queries the database.")) });
  const sql = await reading.execution.compiler.compile(node, quiet.scope(relationOf(node))).catch(ignoreFault);
  return sql && shortHash(sql, 16);
}
