// Builds nodes in a deploy's staging schemas.

import { allHooksOf, hooksOf, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { reachableCode, wordsOf } from "../../../plan/reachable-code.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { underRowSecurity } from "../../../postgres/dependents.ts";
import type { Accessory } from "../../../postgres/hand-made.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { Refreshed } from "../../../report/types.ts";
import { buildNode, writtenAtOnce } from "../build-node.ts";
import { isContracted } from "../contract.ts";
import { persistDocs } from "../docs.ts";
import type { Execution } from "../execution.ts";
import { type Gate, type Mode, NodeBuild } from "../node-build.ts";
import { Printer, type Prints } from "../reach/built-from.ts";
import { relationsOf } from "../relations.ts";
import { PendingTable } from "../staging/pending-table.ts";
import { copyHistory, type Original } from "./copied-history.ts";
import { type DeferredStep, DeferringHooks } from "./deferring-hooks.ts";
import { inHookOrder } from "./hook-order.ts";
import type { ProductionName } from "./lock.ts";
import { type Move, StagedNames, StagingSchemas } from "./staged-names.ts";

export type StagedNode = {
  readonly node: Node;
  readonly rows: number | undefined;
  /** Where it is read until the promotion. Absent if that is in production, or if a post-hook dropped it. */
  readonly move: Move | undefined;
  /** Set if it adds to production's table, and does not replace it. */
  readonly pending: PendingTable | undefined;
  readonly deferred: readonly DeferredStep[];
  /** What it got from the table that it replaces. */
  readonly accessories?: readonly Accessory[];
  readonly replacesHistory?: boolean;
  /** Whether it starts from the rows of the table that it has in production. */
  readonly goesOn?: boolean;
  /** Set if it was built on a copy of a table. */
  readonly original?: Original | undefined;
  readonly builtFrom?: Prints | undefined;
  /** Where the table that it replaces is to be kept. */
  readonly kept?: { readonly as: RelationName; readonly report: Refreshed };
};

export class Stager {
  readonly schemas: StagingSchemas;
  readonly names: StagedNames;
  readonly printer: Printer;
  readonly #execution: Execution;
  readonly #ours: ReadonlySet<string>;
  /** The nodes that a later step reads. */
  readonly #read: ReadonlySet<string>;
  #secured: ReadonlySet<string> = new Set();

  constructor(execution: Execution, production: ProductionName) {
    const { plan, manifest } = execution;
    this.#execution = execution;
    this.schemas = new StagingSchemas(production);
    this.names = new StagedNames(this.schemas);
    this.#ours = relationsOf(manifest);
    this.printer = new Printer((relation) => this.#ours.has(qualified(this.schemas.productionName(relation))));
    this.#read = plan.graph.ancestors(plan.steps.map(({ id }) => id));
  }

  async start(connection: Connection, existing: readonly Relation[], schemas: readonly string[]): Promise<void> {
    this.#secured = new Set((await underRowSecurity(connection, existing)).map(qualified));
    await this.schemas.create(connection, schemas);
  }

  /** For work that builds nothing. */
  reader(connection: Connection): NodeBuild {
    const { names } = this;
    const execution = this.#execution;
    return new NodeBuild(execution, connection, names.seenFrom(execution.plan.graph), (statement, origin) =>
      connection.query(names.translate(statement, origin)),
    );
  }

  /** With `live`, the node adds to that table if it can. With `carried`, it adds to a copy of that one. */
  async stage(
    connection: Connection,
    node: Node,
    { live, carried, ...mode }: Mode & { live?: RelationName; carried?: RelationName },
  ): Promise<StagedNode> {
    const { schemas, names } = this;
    const final = relationOf(node);
    const staged = schemas.nameFor(final);
    const hasPostHooks = hooksOf(node, "post-hook").length > 0;
    const standIn = hasPostHooks || this.#read.has(node.unique_id) ? "view" : "none";
    const table = live && new PendingTable(this.reader(connection), { live, staged, isRehearsal: false, standIn });
    const hooks = new DeferringHooks(connection, {
      final,
      staged,
      pending: table,
      isCarried: carried !== undefined,
      schemas,
      names,
      ours: this.#ours,
      words: () => this.#wordsReadBy(node),
    });
    const { plan, manifest } = this.#execution;
    let inputs: Promise<Prints | undefined> | undefined;
    const isNoted = !live && !carried && ["table", "incremental"].includes(node.config.materialized);
    const gate: Gate = async (statement, origin) => {
      // Under a contract, the table is made first and filled afterwards.
      if (isNoted && origin === "model" && !inputs && (!isContracted(node) || statement.sql.startsWith("insert"))) {
        inputs = this.printer.ofInputs(connection, manifest, node, names.translate(statement, origin));
        await inputs;
      }
      return hooks.gate(statement, origin);
    };
    const build = new NodeBuild(this.#execution, connection, names.seenFrom(plan.graph, staged), gate);
    const original = carried && (await copyHistory(connection, node, carried, staged));
    const kept = original
      ? { self: staged, table: { ...writtenAtOnce(staged), followsDeclarations: true } }
      : { self: final, table };
    const built = await buildNode(build, node, { at: staged, hooks, ...kept }, mode);
    const [rows, isNew] = [built.rows, built.isNew || carried !== undefined];

    const pending = isNew ? undefined : table;
    const move = { id: node.unique_id, final, staged, isStandIn: !isNew };
    const isStaged = pending
      ? pending.relation === staged
      : !hasPostHooks || (await findRelation(connection, staged)) !== undefined;
    const deferred = isNew && isStaged && this.#secured.has(qualified(final)) ? await hideRows(connection, move) : [];
    const ordered = inHookOrder(pending?.noted ?? [], hooks.deferred, (sql) => schemas.toProduction(sql));
    if (pending) pending.noted = ordered.changes;
    const own = (await inputs) && (await this.printer.ofTable(connection, staged));
    const builtFrom = own && { ...(await inputs), ...own };
    return {
      node,
      rows,
      pending,
      original,
      builtFrom,
      move: isStaged ? move : undefined,
      deferred: [...deferred, ...ordered.deferred],
    };
  }

  /** For a node that stays as it is, but for its comments. */
  describing(node: Node): StagedNode {
    const run: DeferredStep["run"] = ({ connection }) => persistDocs(connection, node, relationOf(node));
    return { node, rows: undefined, move: undefined, pending: undefined, deferred: [{ moment: "after-swap", run }] };
  }

  #wordsReadBy(node: Node): Set<string> {
    const { manifest, plan } = this.#execution;
    const read = [node.unique_id, ...plan.graph.ancestors([node.unique_id])].map((id) => {
      const source = manifest.sources[id];
      return source ? relationOf(source).name : withoutHooks(manifest.nodes[id]);
    });
    return wordsOf(reachableCode(manifest, read.join(" ")));
  }
}

/** Policies arrive with the promotion. Until then, a role that may read every schema must find no rows here. */
async function hideRows(connection: Connection, { staged }: Move): Promise<DeferredStep[]> {
  const { rows } = await connection.query(
    "select relkind from pg_class where oid = $1::regclass and not relrowsecurity and coalesce(reloptions::text, '') !~ 'security_invoker'",
    [qualified(staged)],
  );
  const kind = rows[0]?.[0];
  if (kind !== "r" && kind !== "v") return [];
  const [hide, show] =
    kind === "r"
      ? ["enable row level security", "disable row level security"]
      : ["set (security_invoker)", "reset (security_invoker)"];
  await connection.query(`alter table ${qualified(staged)} ${hide}`);
  return [
    { moment: "before-locks", run: (later) => later.connection.query(`alter table ${qualified(staged)} ${show}`) },
  ];
}

function withoutHooks(node: Node | undefined): string {
  const hooks = node ? allHooksOf(node) : [];
  return hooks.reduce((code, { sql }) => code.replaceAll(sql, ""), node?.raw_code ?? "");
}
