// In the deploy a hook meets what production has, which the branch lacks or the guard keeps it from. So each of its
// statements is also tried on empty copies for that, after those that will have run before it, and all is undone.
import { randomUUID } from "node:crypto";
import type { Node } from "../../../manifest/types.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import { DatabaseError, ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { findAll } from "../../../sql/parser.ts";
import { type Statement, splitStatements, type Target } from "../../../sql/statements.ts";
import { redirect, rewrite, tokenize } from "../../../sql/tokens.ts";
import type { NodeBuild } from "../node-build.ts";
import { concernsPartitions } from "../staging/pending-table.ts";
import { callsOf, mayActOutside } from "../staging/recorded-statements.ts";
import { findDependents, findOriginals, makeEmptyCopies } from "./empty-copies.ts";
import { type HardCodedNames, namesIn, type Sent } from "./hard-coded-names.ts";
import { isOutsideWrite, writeGuard } from "./write-guard.ts";

/** A fault that is not `isSure` may be mended by something that the trial could not follow. Undefined if not tried. */
export type Outcome = "works" | { readonly fault: DatabaseError; readonly isSure: boolean } | undefined;

/** SQLSTATEs for a statement that does not fit its relations. What is only missing or denied may be the copy's fault. */
const misfit = /^(2BP01|0A000|42(?!501|P01|704))/;
const badRow = /^2[123]/;

export class HookTrial {
  readonly sent: Sent[] = [];
  readonly #build: NodeBuild;
  readonly #node: Node;
  readonly #hardCoded: HardCodedNames;
  readonly #own: () => RelationName;
  readonly #id = randomUUID();

  /** `own` says where the node's rows are now. */
  constructor(build: NodeBuild, node: Node, hardCoded: HardCodedNames, own: () => RelationName) {
    this.#build = build;
    this.#node = node;
    this.#hardCoded = hardCoded;
    this.#own = own;
  }

  /** For each statement of the node, after any trial of it. */
  async note(given: Statement): Promise<void> {
    const { tree = {} } = given;
    const statement = this.#asTried(given);
    const [drop] = findAll(tree, "DropStmt");
    const isHidden =
      given.effect === "query"
        ? await mayActOutside(this.#build.connection, given)
        : "DoStmt" in tree || "CallStmt" in tree || (!statement && drop?.behavior === "DROP_CASCADE");
    if (statement || isHidden) this.sent.push({ statement: statement ?? given, isHidden });
  }

  async attempt(given: Statement, { isAfterCommit = false } = {}): Promise<Outcome> {
    const statement = this.#asTried(given);
    if (!statement || statement.targets.some(({ schema }) => schema === undefined)) return undefined;
    // On most servers a copy is unlogged, as are the check's own tables, and Postgres refuses a foreign key to such a one.
    if (findAll(statement.tree, "Constraint").some(({ contype }) => contype === "CONSTR_FOREIGN")) return undefined;
    return withRollback(this.#build.connection, () => this.#try(statement, isAfterCommit)).catch(ignoreFault);
  }

  async #try(statement: Statement, isAfterCommit: boolean): Promise<Outcome> {
    const [build, node, hardCoded] = [this.#build, this.#node, this.#hardCoded];
    const { connection } = build;
    const isOfRows = statement.effect === "rows";
    const surroundings = async (names: readonly RelationName[]): ReturnType<typeof findOriginals> => {
      const found = await findOriginals(connection, names);
      const dependents = isOfRows || found.length === 0 ? [] : await findDependents(connection, found);
      return [...found, ...dependents].filter((each) => !this.#isBuilt(hardCoded.selectedAs(each)));
    };
    const met = await surroundings(this.#changedBy(statement));
    const past = this.#past([...met, ...namesIn(statement), ...this.#changedBy(statement)]);
    const earlier = past.flatMap(({ statement, isHidden }) => (isHidden ? [] : statement));
    const changed = [statement, ...earlier].flatMap((each) => this.#changedBy(each));
    const originals = earlier.length > 0 ? await surroundings(changed) : met;
    if (originals.length === 0 || originals.some(({ isPlain }) => !isPlain)) return undefined;

    const copies = new Map([...changed, ...originals].map((name) => [qualified(name), this.#scratch(name)]));
    const definitions = originals.map(({ definition }) => namesIn({ ...statement, sql: definition ?? "" }));
    const built = await this.#findBuilt([...[statement, ...earlier].flatMap(namesIn), ...definitions.flat()]);
    const moved = (name: RelationName): RelationName | undefined => {
      const home = hardCoded.inProduction(name);
      // Until a node is built, its own name means production's relation.
      const own = hardCoded.selectedAs(name) === node.unique_id ? home : undefined;
      return copies.get(qualified(home)) ?? built.get(qualified(home)) ?? own;
    };
    const schemas = [...new Set([...copies.values()].map(({ schema }) => schema))];
    await connection.script(schemas.map((schema) => `create schema ${identifier(schema)}`));
    // dbt leaves a view on the relation that it replaces, and drops both once that node has committed.
    const isDbts = dbtDeploys(build.execution.plan);
    const isGone = (name: RelationName): boolean =>
      isDbts && built.has(qualified(name)) && (isAfterCommit || hardCoded.selectedAs(name) !== node.unique_id);
    await makeEmptyCopies(
      connection,
      originals.filter((_, at) => !definitions[at]?.some(isGone)),
      (name) => (isDbts ? copies.get(qualified(name)) : moved(name)) ?? name,
    );

    const guarded = writeGuard(connection, schemas);
    const send = async ({ sql }: Statement, prefix = ""): Promise<unknown> => {
      const [placed = statement] = splitStatements(redirect(sql, moved));
      const resolved = await hardCoded.resolve(placed, { build, node, isKnownHook: true });
      return guarded({ ...placed, sql: prefix + resolved }, "script");
    };
    // Whether another node is deployed before or after this one is open.
    const readsUnordered = namesIn(statement).some((name) => !moved(name) && hardCoded.selectedAs(name));
    let isSure = !readsUnordered && earlier.length === past.length;
    for (const each of earlier.filter(({ effect }) => effect !== "rows")) {
      const isPlaced = each.targets.every(({ schema }) => schema !== undefined);
      if (!(isPlaced && (await send(each).catch(ignoreFault)))) isSure = false;
    }
    // Rows that an empty table refuses, a full one refuses too, if they are the rows that the deploy will bring.
    const bringsSameRows =
      isOfRows &&
      namesIn(statement).filter((name) => copies.has(qualified(hardCoded.inProduction(name)))).length === 1 &&
      !originals.some(({ actsOnRows }) => actsOnRows) &&
      !callsOf(statement).includes("nextval") &&
      !build.execution.inputLimit;
    try {
      await send(statement, isOfRows && !bringsSameRows ? "explain " : "");
      return "works";
    } catch (fault) {
      if (isOutsideWrite(fault)) return undefined;
      if (!(fault instanceof DatabaseError)) throw fault;
      if (misfit.test(fault.code) || (bringsSameRows && badRow.test(fault.code))) return { fault, isSure };
      throw fault;
    }
  }

  /** What runs before this point in the deploy. Of other nodes' statements, only those about these names are worth it. */
  #past(names: readonly RelationName[]): Sent[] {
    const matters = ({ statement, isHidden }: Sent): boolean =>
      isHidden || statement.targets.some((target) => names.some(({ name }) => name === target.name));
    const ofOthers = [...this.#hardCoded.sent].flatMap(([sender, sent]) => {
      if (sender.unique_id === this.#node.unique_id || sent.length === 0) return [];
      if (sender.resource_type === "operation") return sent;
      return this.#isBuilt(sender.unique_id) ? sent.filter(matters) : [];
    });
    return [...ofOthers, ...this.sent].filter(({ statement }, at, all) => statement.sql !== all[at - 1]?.statement.sql);
  }

  /** Whether the deploy gets to this node no later than to the one whose hook is tried. */
  #isBuilt(id: string | undefined): boolean {
    const { unique_id: own, resource_type: type } = this.#node;
    if (id === undefined) return false;
    if (type === "operation") return [...this.#hardCoded.sent.keys()].some(({ unique_id }) => unique_id === id);
    return id === own || this.#build.execution.plan.graph.ancestors([own]).has(id);
  }

  /** Where the check has built the nodes that these names mean, by their qualified names in production. */
  async #findBuilt(names: readonly RelationName[]): Promise<Map<string, RelationName>> {
    const places = names.flatMap((name): [string, RelationName][] => {
      const id = this.#hardCoded.selectedAs(name);
      if (id === undefined || !(this.#isBuilt(id) || this.#node.resource_type === "operation")) return [];
      const at = id === this.#node.unique_id ? this.#own() : this.#build.names.locate(id);
      return at ? [[qualified(this.#hardCoded.inProduction(name)), at]] : [];
    });
    const found = await findRelations(
      this.#build.connection,
      places.map(([, at]) => at),
    );
    return new Map(places.filter(([, at]) => found.map(qualified).includes(qualified(at))));
  }

  /** The statement without what is slow or needs no transaction. Undefined for one that a trial can add nothing to. */
  #asTried(statement: Statement): Statement | undefined {
    const { sql, tree, effect, targets } = statement;
    if (!tree || targets.length === 0 || concernsPartitions(statement) || "VacuumStmt" in tree) return undefined;
    if (!["rows", "create", "alter", "accessory", "no-transaction"].includes(effect)) return undefined;
    const type = findAll(tree, "DropStmt")[0]?.removeType ?? findAll(tree, "CommentStmt")[0]?.objtype ?? "_TABLE";
    if (!/(_TABLE|VIEW|_INDEX|_COLUMN)$/.test(type)) return undefined;
    const isNode = ({ schema, name }: Target): boolean =>
      schema !== undefined && this.#hardCoded.selectedAs({ schema, name }) !== undefined;
    if (targets.some(isNode)) {
      // All that an index on a node's table can meet in production is another relation of its name.
      const [{ idxname: name, if_not_exists: yields, relation } = {}] = findAll(tree, "IndexStmt");
      const claim = name && !yields && `create table ${qualified({ schema: relation?.schemaname ?? "", name })} ()`;
      return claim ? splitStatements(claim)[0] : undefined;
    }
    const plain = rewrite(sql, (first) =>
      effect === "no-transaction" && first.name === "concurrently" ? { first, text: "" } : undefined,
    );
    const [create] = findAll(tree, "CreateTableAsStmt");
    const [beforeLast, last] = tokenize(sql).slice(-2);
    const isFilled = create && !create.into?.skipData && !(beforeLast?.name === "with" && last?.name === "data");
    return splitStatements(isFilled ? `${plain}\nwith no data` : plain)[0];
  }

  /** The names in production that a statement changes or takes. */
  #changedBy({ targets, tree }: Statement): RelationName[] {
    const [rename] = findAll(tree, "RenameStmt").filter(({ subname }) => !subname);
    const taken = rename?.newname ?? findAll(tree, "IndexStmt")[0]?.idxname;
    return [...targets, ...(taken ? [{ schema: targets[0]?.schema, name: taken }] : [])].flatMap(({ schema, name }) =>
      schema === undefined ? [] : this.#hardCoded.inProduction({ schema, name }),
    );
  }

  /** No two sessions share a schema, or one would wait for the other. */
  #scratch({ schema, name }: RelationName): RelationName {
    return { schema: `slim_ci_trial_${shortHash(this.#id + schema, 16)}`, name };
  }
}
