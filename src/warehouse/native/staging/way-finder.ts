// Gathers what `wayOf` needs to know of the project and the database, and follows a node's statements with it.
import { clockTexts } from "../../../manifest/clocks.ts";
import { hasRelation, isIncremental, relationOf, strategyOf, textList } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { hooksMayRead, mayName } from "../../../plan/named-relations.ts";
import { builtFunctions, placedNodes } from "../../../plan/plan.ts";
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import type { InPlaceReason } from "../../../report/explain-in-place.ts";
import { findAll, parse } from "../../../sql/parser.ts";
import type { Target } from "../../../sql/statements.ts";
import type { Execution } from "../execution.ts";
import { ownMaterialization } from "../materializations/custom.ts";
import { buildsOnItself } from "../materializations/microbatch.ts";
import { ownStrategyMacro } from "../materializations/strategies.ts";
import { type HiddenCode, readHiddenCode } from "./hidden-code.ts";
import { type Step, type Surroundings, type Turn, wayOf } from "./way.ts";

/** Ends a node's staging, all of which is then undone. */
export class MustRunInPlace extends Error {
  readonly reason: InPlaceReason;

  constructor(reason: InPlaceReason) {
    super("The node cannot be staged.");
    this.reason = reason;
  }
}

/** Gives the turn of a node's next statement, or throws `MustRunInPlace`. */
export type NextTurn = (step: Step) => Promise<Turn>;

export type Stage = {
  isStaged(id: string): boolean;
  /** What production calls a relation that a statement names. */
  inProduction(relation: RelationName): RelationName;
};

export class WayFinder {
  readonly #execution: Execution;
  readonly #stage: Stage;
  /** The ids of the selected nodes, by the names of their relations. */
  readonly #named = new Map<string, string[]>();
  readonly #logs = new Map<string, boolean>();
  /** Read anew once another function is staged. */
  readonly #known = new Map<number, Promise<HiddenCode>>();
  readonly #functions: readonly Node[];

  constructor(execution: Execution, stage: Stage) {
    this.#execution = execution;
    this.#stage = stage;
    this.#functions = builtFunctions(execution.plan);
    for (const node of [...placedNodes(execution.plan), ...this.#functions]) {
      const { name } = relationOf(node);
      this.#named.set(name, [...(this.#named.get(name) ?? []), node.unique_id]);
    }
  }

  /** Throws `MustRunInPlace` for what shows before any statement. `kept` is the table that the node adds to. */
  async requireStageable(connection: Connection, node: Node, kept: RelationName | undefined): Promise<void> {
    if (ownMaterialization(this.#execution, node)) throw new MustRunInPlace({ cause: "own-materialization" });
    const cause = kept && (await this.#whyBatchCannotWait(connection, node, kept));
    if (cause) throw new MustRunInPlace({ cause });
  }

  /** Judges the statements of one run of the node, in order. A statement that it refuses is forgotten. */
  follow(connection: Connection, node: Node, keepsTable = false): NextTurn {
    const around = this.#surroundingsOf(node, keepsTable);
    const scripts: Step[] = [];
    return async (step) => {
      const { statement, isQuery } = step;
      if (isQuery && !around.hasStagedParent()) return "now";
      const { routines, catalogs, relatives } = await this.#hiddenCode(connection);
      for (const target of statement.targets) if (!around.isOwn(target)) await this.#learnOf(connection, target);
      const steps = isQuery
        ? [{ ...step, statement: { ...statement, tree: parse(statement.sql)?.[0]?.tree } }]
        : [...scripts, step];
      const way = wayOf(steps, {
        ...around,
        routine: (name) => routines.get(name),
        relativesOf: (name) => relatives.get(name) ?? [],
        isCatalog: ({ schema = "pg_catalog", name }) => catalogs.has(`${schema}.${name}`),
      });
      if ("inPlace" in way) throw new MustRunInPlace(way.inPlace);
      if (!isQuery) scripts.push(step);
      return way.turns.at(-1) as Turn;
    };
  }

  /** Whether nothing reads the table. False for a table that no statement has named yet. */
  isLog({ schema, name }: Target): boolean {
    return this.#logs.get(JSON.stringify([schema, name])) ?? false;
  }

  #surroundingsOf(node: Node, keepsTable: boolean): Omit<Surroundings, "routine" | "relativesOf" | "isCatalog"> {
    const { graph, proposedForProduction } = this.#execution.plan;
    const { isStaged, inProduction } = this.#stage;
    const own = relationOf(proposedForProduction.nodes[node.unique_id] ?? node);
    const parents = graph.parentsOf(node.unique_id);
    let above: ReadonlySet<string> | undefined;
    const ancestors = (): ReadonlySet<string> => (above ??= graph.ancestors([node.unique_id]));
    return {
      keepsTable,
      ownName: own.name,
      isOwn: ({ schema, name }) => schema !== undefined && sameRelation(inProduction({ schema, name }), own),
      isLog: (target) => this.isLog(target),
      hasStagedParent: (name) =>
        name === undefined
          ? parents.some(isStaged) || [...ancestors()].some(isStaged)
          : (this.#named.get(name) ?? []).some((id) => isStaged(id) && (parents.includes(id) || ancestors().has(id))),
    };
  }

  /** A batch can wait for the promotion only if applying it then gives the rows that its preview showed. */
  async #whyBatchCannotWait(
    connection: Connection,
    node: Node,
    table: RelationName,
  ): Promise<InPlaceReason["cause"] | undefined> {
    if (isIncremental(node) && ownStrategyMacro(this.#execution, node)) return "own-strategy";
    if (buildsOnItself(this.#execution.manifest, node)) return "batches-in-turn";
    const predicates = textList(node.config.predicates ?? node.config.incremental_predicates);
    if (strategyOf(node) !== "append" && !predicates.every(isConstant)) return "predicates";
    const { rows } = await connection.query(`select where ${actsOnWrites("$1::regclass")}`, [qualified(table)]);
    return rows.length > 0 ? "triggers" : undefined;
  }

  async #learnOf(connection: Connection, target: Target): Promise<void> {
    const key = JSON.stringify([target.schema, target.name]);
    if (this.#logs.has(key)) return;
    const { schema, name } = target;
    const written = schema === undefined ? undefined : this.#stage.inProduction({ schema, name });
    const [found] = await selectAll<RelationName & { isPlain: boolean }>(
      connection,
      `select nspname as schema, relname as name, relkind in ('r', 'p') and not relispartition and not ${actsOnWrites("c.oid")}
         and not exists (select from pg_depend where refobjid = c.oid and classid in ('pg_rewrite'::regclass, 'pg_policy'::regclass) and deptype = 'n') as "isPlain"
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where relname = $2 and coalesce(nspname = $1, pg_table_is_visible(c.oid))`,
      [written?.schema ?? null, name],
    );
    const relation = found ?? written;
    const { routines } = await this.#hiddenCode(connection);
    const isInRoutine = [...routines.values()].some(({ words }) => words.has(name));
    this.#logs.set(key, relation !== undefined && found?.isPlain !== false && !isInRoutine && !this.#mayRead(relation));
  }

  /** Templates cannot all be rendered, so any that may name the table counts as reading it. */
  #mayRead(table: RelationName): boolean {
    const manifest = this.#execution.plan.proposedForProduction;
    const nodes = Object.values(manifest.nodes).filter(({ resource_type }) => resource_type !== "operation");
    return (
      [...Object.values(manifest.sources), ...nodes.filter(hasRelation)].some((each) =>
        sameRelation(relationOf(each), table),
      ) ||
      nodes.some((node) => mayName(manifest, node, [table.schema])(table)) ||
      hooksMayRead(manifest, table)
    );
  }

  #hiddenCode(connection: Connection): Promise<HiddenCode> {
    const { isStaged, inProduction } = this.#stage;
    const staged = this.#functions.filter(({ unique_id }) => isStaged(unique_id)).map((node) => relationOf(node).name);
    const isRedirected = (name: RelationName): boolean => inProduction(name).schema !== name.schema;
    const known = this.#known.get(staged.length) ?? readHiddenCode(connection, staged, isRedirected);
    this.#known.set(staged.length, known);
    return known;
  }
}

/** SQL for whether a write to the table, or to one of its partitions, sets off other writes. */
function actsOnWrites(oid: string): string {
  return `exists (select from (select ${oid}::oid union select relid from pg_partition_tree(${oid})) part(oid)
    where exists (select from pg_trigger where tgrelid = part.oid and not tgisinternal and tgenabled <> 'D')
      or exists (select from pg_rewrite where ev_class = part.oid)
      or exists (select from pg_constraint where confrelid = part.oid and array[confupdtype, confdeltype] && '{c,n,d}'))`;
}

/** Whether a condition is true of the same rows whenever it is evaluated. */
function isConstant(condition: string): boolean {
  const tree = parse(`select where ${condition}`);
  return (
    (["FuncCall", "SQLValueFunction", "SubLink"] as const).every((kind) => findAll(tree, kind).length === 0) &&
    !findAll(tree, "A_Const").some(({ sval }) => clockTexts.includes(sval?.sval?.trim().toLowerCase() ?? ""))
  );
}
