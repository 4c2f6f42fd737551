// Builds nodes in a deploy's staging schemas, for one promotion.

import { ProjectError } from "../../../errors.ts";
import { hooksInOrder, hooksOf, isIncremental, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import type { IndexOrKey } from "../../../postgres/hand-made.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { splitStatements } from "../../../sql/statements.ts";
import { buildNode, writtenAtOnce } from "../build-node.ts";
import { isContracted } from "../contract.ts";
import { persistDocs } from "../docs.ts";
import type { Execution } from "../execution.ts";
import { DataVersions, type Fingerprints } from "../impact/built-from.ts";
import { ownMaterialization } from "../materializations/custom.ts";
import { buildsOnItself } from "../materializations/microbatch.ts";
import { ownStrategyMacro } from "../materializations/strategies.ts";
import { type Gate, NodeBuild } from "../node-build.ts";
import { asInManifest, followingSources, relationsOf } from "../relations.ts";
import { PendingTable } from "../staging/pending-table.ts";
import { modelPart, partOf } from "../staging/way.ts";
import { MustRunInPlace, type NextTurn, WayFinder } from "../staging/way-finder.ts";
import type { BuiltForProduction, Start } from "./choose-build.ts";
import { copyHistory } from "./copied-history.ts";
import { type Watched, watchRelation, watchRows } from "./other-writers.ts";
import { sendStaged } from "./preview-misfit.ts";
import type { KeptVersion } from "./previous-versions.ts";
import { type DeferredStep, StagedHooks } from "./staged-hooks.ts";
import { type Move, StagedNames, type StagingSchemas } from "./staged-names.ts";
import type { Redefinition } from "./start-hooks.ts";
import { refuseStrayLocks, relationsRead } from "./stray-locks.ts";

export type StagedNode = BuiltForProduction & {
  /** Where it is read until the promotion. Absent if that is in production. */
  readonly move?: Move | undefined;
  /** Set if it adds to production's table, and does not replace it. */
  readonly pending?: PendingTable | undefined;
  readonly deferred: readonly DeferredStep[];
  /** For a function. */
  readonly redefinition?: Redefinition;
  /** What it got from the table that it replaces. */
  readonly indexesAndKeys?: readonly IndexOrKey[];
  /** Whether it starts from the rows of the table that it has in production. */
  readonly goesOn?: boolean;
  /** What it takes the place of in production. */
  readonly watched?: Watched | undefined;
  /** Set if it was built on a copy of this table. */
  readonly original?: RelationName | undefined;
  /** All that it was built from, if that is worth noting. */
  readonly inputs?: Fingerprints | undefined;
  /** Where the table that it replaces is to be kept. */
  readonly kept?: KeptVersion | undefined;
};

export class Stager {
  readonly schemas: StagingSchemas;
  readonly names: StagedNames;
  readonly dataVersions: DataVersions;
  readonly #execution: Execution;
  readonly #ways: WayFinder;
  /** The nodes that a later step reads. */
  readonly #read: ReadonlySet<string>;
  /** The qualified names of the relations under row security. */
  readonly #secured: ReadonlySet<string>;

  constructor(
    execution: Execution,
    schemas: StagingSchemas,
    secured: ReadonlySet<string>,
    moves: readonly Move[] = [],
  ) {
    const { plan, manifest } = execution;
    const ours = relationsOf(manifest);
    this.#execution = execution;
    this.#secured = secured;
    this.schemas = schemas;
    this.names = new StagedNames(schemas, moves);
    this.dataVersions = new DataVersions(
      (relation) => ours.has(qualified(schemas.productionName(relation))),
      (relation) => this.names.moveOf(schemas.productionName(relation))?.isStandIn === true,
      (relation) => this.names.moveOf(relation) !== undefined,
    );
    this.#ways = new WayFinder(execution, {
      isStaged: (id) => this.names.locate(id) !== undefined,
      inProduction: (relation) => schemas.productionName(relation),
    });
    this.#read = plan.graph.ancestors(plan.steps.map(({ id }) => id));
  }

  /** Renders with production's names, and reads what is staged. */
  reader(connection: Connection): NodeBuild {
    const { names } = this;
    return new NodeBuild(this.#execution, connection, { ...asInManifest, current: names.current }, (statement) =>
      connection.query(names.translate(statement.sql)),
    );
  }

  /** For comparisons and trials, which have to tell a staged parent from production's by its name. */
  comparing(connection: Connection): NodeBuild {
    const { locate, current } = this.names;
    return this.reader(connection).with({
      names: { locate: followingSources(this.#execution.plan.graph, locate), current },
    });
  }

  /** For a test, which throws `MustRunInPlace` before it can be judged on what staging replaces. */
  async testing(connection: Connection, test: Node): Promise<NodeBuild> {
    const { names } = this;
    const reading = this.reader(connection);
    if (names.isEmpty) return reading;
    const nextTurn = this.#ways.follow(connection, test);
    return reading.with({
      async gate(statement) {
        await nextTurn({ statement, part: modelPart, isQuery: true });
        const result = await sendStaged(connection, names, statement);
        await refuseStrayLocks(connection, { names });
        return result;
      },
    });
  }

  /** Throws `MustRunInPlace` if the node cannot be staged. `replaced` is the relation that production has for it. */
  async stage(connection: Connection, node: Node, start: Start, replaced?: Relation): Promise<StagedNode> {
    const { live, carried } = start;
    await this.#ways.requireStageable(connection, node, live ?? carried);
    const follow = (): NextTurn => this.#ways.follow(connection, node, (live ?? carried) !== undefined);
    const hasPostHooks = hooksOf(node, "post-hook").length > 0;
    if (hasPostHooks) await this.#foreseeHooks(connection, node, start, follow());
    const whole = carried ?? (!live && replaced?.kind !== "view" && node.resource_type !== "test" && replaced);
    // Taken first, so that a write during the copy or the build counts as one after it.
    const watched = whole ? await watchRelation(connection, whole) : undefined;
    // A restatement has read production's parents, to see what they gave before.
    const excused = start.rows ? await relationsRead(connection) : [];
    const staged = await this.#build(this.reader(connection), node, start, follow());
    const own = hasPostHooks ? relationOf(node) : undefined;
    await refuseStrayLocks(connection, { names: this.names, ways: this.#ways, own, excused });
    const touched = node.resource_type === "seed" ? undefined : staged.pending?.touched;
    return { ...staged, watched: touched && live ? await watchRows(connection, touched, live) : watched };
  }

  /**
   * Stages a node for a caller that undoes it, whatever its way: what cannot be staged of its hooks is left out. It
   * `isWhole` unless that may have changed its relation by more than rows. Throws `MustRunInPlace` if it cannot be tried.
   */
  async tryOut(
    connection: Connection,
    node: Node,
    start: Start,
    { isEmpty = false },
  ): Promise<StagedNode & { isWhole: boolean }> {
    const execution = this.#execution;
    if (
      ownMaterialization(execution, node) ||
      (start.live && (ownStrategyMacro(execution, node) || buildsOnItself(execution.manifest, node)))
    )
      throw new MustRunInPlace({ cause: "opaque" });
    const follow = this.#ways.follow(connection, node, (start.live ?? start.carried) !== undefined);
    let isWhole = true;
    const nextTurn: NextTurn = async (step) => {
      const { effect, targets } = step.statement;
      const shapesModel = step.part.phase === "model";
      // A template that asks for rows, as a pivot does, would get none.
      if (isEmpty && shapesModel && !step.isQuery && effect === "query") throw new MustRunInPlace({ cause: "reads" });
      const isOfOthers = targets.length > 0 && targets.every(({ name }) => name !== relationOf(node).name);
      const turn = await follow(step).catch((error) => {
        if (!(error instanceof MustRunInPlace) || shapesModel) throw error;
        isWhole &&= effect === "rows" || isOfOthers;
        return "after-commit" as const;
      });
      return isOfOthers && targets.some((each) => this.#ways.isLog(each)) ? "after-commit" : turn;
    };
    const reading = this.reader(connection).with({
      execution: isEmpty ? { ...execution, inputLimit: "empty" } : execution,
    });
    return { ...(await this.#build(reading, node, start, nextTurn)), isWhole };
  }

  /** For a node that stays as it is, but for its comments. */
  describing(node: Node): StagedNode {
    const run: DeferredStep["run"] = ({ connection }) => persistDocs(connection, node, relationOf(node));
    return { node, rows: undefined, at: relationOf(node), deferred: [{ moment: "after-swap", run }] };
  }

  async #build(reading: NodeBuild, node: Node, start: Start, nextTurn: NextTurn): Promise<StagedNode> {
    const { live, carried, since, ...mode } = start;
    const { connection, execution } = reading;
    const { schemas, names } = this;
    const final = relationOf(node);
    const staged = schemas.nameFor(final);
    const hasPostHooks = hooksOf(node, "post-hook").length > 0;
    // A preview shows whether a seed's rows stay the same.
    const isCompared = node.resource_type === "seed" && execution.plan.skipsUnchanged;
    const preview = hasPostHooks || isCompared || this.#read.has(node.unique_id) ? "view" : "none";
    const table = live && new PendingTable(reading, { live, staged, isRehearsal: false, preview });
    const isCarried = carried !== undefined;
    const hooks = new StagedHooks(connection, { final, staged, pending: table, isCarried, names, nextTurn });
    let inputs: Promise<Fingerprints | undefined> | undefined;
    const isNoted = !live && !carried && !mode.rows && ["table", "incremental"].includes(node.config.materialized);
    const gate: Gate = async (statement, origin) => {
      // Under a contract, the table is made first and filled afterwards.
      if (isNoted && origin === "model" && !inputs && (!isContracted(node) || statement.sql.startsWith("insert"))) {
        inputs = this.dataVersions.ofInputs(connection, execution.manifest, node, names.translate(statement.sql));
        await inputs;
      }
      return hooks.gate(statement, origin);
    };
    const build = reading.with({ names: { ...asInManifest, current: hooks.current }, gate });
    if (carried) await copyHistory(connection, node, carried, staged, since);
    const kept = carried ? { ...writtenAtOnce(staged), followsDeclarations: true } : table;
    const built = await buildNode(build, node, { at: staged, self: final, table: kept, hooks }, mode);

    const pending = built.isNew || carried ? undefined : table;
    const isBeside = !pending || pending.relation === staged;
    const move = { id: node.unique_id, final, staged, isStandIn: pending !== undefined };
    const hidden = !pending && this.#secured.has(qualified(final)) ? await hideRows(connection, move) : [];
    return {
      ...{ node, rows: built.rows, at: isBeside ? staged : final, pending, original: carried },
      move: isBeside ? move : undefined,
      goesOn: live !== undefined,
      inputs: await inputs,
      deferred: [...hidden, ...hooks.deferred],
    };
  }

  /** Saves building a model twice. A hook whose template needs the database is judged only when it runs. */
  async #foreseeHooks(connection: Connection, node: Node, start: Start, nextTurn: NextTurn): Promise<void> {
    const incremental = (start.live ?? start.carried) !== undefined && isIncremental(node);
    const gate: Gate = () => Promise.reject(new ProjectError("The template queries the database."));
    const scope = this.reader(connection)
      .with({ gate })
      .scope(relationOf(node), { ...start, incremental });
    for (const phase of ["pre-hook", "post-hook"] as const) {
      for (const hook of hooksInOrder(node, phase)) {
        const sql = await this.#execution.compiler.render(node, hook.sql, scope).catch(ignoreFault);
        if (sql === undefined) return;
        for (const statement of splitStatements(sql)) await nextTurn({ statement, part: partOf(node, phase, hook) });
      }
    }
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
