// Makes a name that SQL spells out mean in a check what it will mean in the deploy. A parent's name in production
// means the parent as the check built it. And `{{ target.schema }}.x` means production's `x`, if the branch has none.

import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import { findRelation, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { copyRows, createLike } from "../../../postgres/copy-table.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { findAll, type NodeKind, nameParts } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect, relationAt, rewrite, tokenize } from "../../../sql/tokens.ts";
import type { NodeBuild } from "../node-build.ts";
import { concernsPartitions } from "../staging/pending-table.ts";
import { besideIn } from "./variants.ts";

/** `isHidden` is for a statement that may change any relation without naming it. */
export type Sent = { readonly statement: Statement; readonly isHidden: boolean };

/** Who sends a statement. A hook that production already runs is not worth a copy of the table that it writes. */
export type Sender = { readonly build: NodeBuild; readonly node: Node; readonly isKnownHook: boolean };

/** A name in a branch's schema, and what production has at `home`. */
type Found = RelationName & {
  readonly home: string;
  readonly kind: "table" | "routine" | "other";
  readonly isInBranch: boolean;
};

/** Other statements may make an object without saying so in their targets. */
const understood: readonly NodeKind[] = [
  ...(["CreateStmt", "CreateTableAsStmt", "CreateFunctionStmt", "ViewStmt", "IndexStmt", "AlterTableStmt"] as const),
  ...(["CallStmt", "CreateTrigStmt", "CreatePolicyStmt", "CommentStmt", "TruncateStmt", "GrantStmt"] as const),
];

const anyName = "*";

export class HardCodedNames {
  /** What each node has sent that a later hook may meet. */
  readonly sent = new Map<Node, readonly Sent[]>();
  readonly #plan: Plan;
  readonly #main: { readonly branch: string; readonly production: string };
  /** Production's schema for each of the branch's. */
  readonly #homes = new Map<string, string>();
  /** The selected nodes, by their qualified names in production. */
  readonly #selected = new Map<string, string>();
  readonly #placed: ReadonlyMap<string, RelationName>;
  readonly #lent: ReadonlyMap<string, RelationName>;
  /** Who dropped each name. What a block drops is not known, and goes under `anyName`. */
  readonly #dropped = new Map<string, Set<Node>>();

  /** `lent` are the nodes that `graph` shows in the branch, though they may not be built there. */
  constructor(
    plan: Plan,
    placed: ReadonlyMap<string, RelationName>,
    lent: ReadonlyMap<string, RelationName>,
    main: Record<"branch" | "production", string>,
  ) {
    this.#plan = plan;
    this.#main = main;
    this.#placed = placed;
    this.#lent = lent;
    for (const [id, { schema }] of lent) {
      const home = plan.proposedForProduction.nodes[id]?.schema;
      if (home) this.#homes.set(schema, home);
    }
    for (const [id, at] of placed) {
      const node = plan.proposedForProduction.nodes[id];
      if (!node) continue;
      const final = relationOf(node);
      this.#selected.set(qualified(final), id);
      for (const { schema } of [at, besideIn("deploy", at), besideIn("base", at)])
        this.#homes.set(schema, final.schema);
    }
  }

  /** The SQL to send, or undefined if there is nothing to do. */
  async resolve(statement: Statement, sender: Sender): Promise<string | undefined> {
    const { sql, effect, tree } = statement;
    const made = madeBy(statement);
    const named = [...new Map(namesIn(statement).map((name) => [qualified(name), name])).values()];
    const isMade = (name: RelationName): boolean => made.some((each) => sameRelation(each, name));
    const moves = new Map<string, RelationName>();
    for (const name of named.filter((each) => !isMade(each))) {
      const node = this.#findNode(name, sender);
      if (node && !sameRelation(node, name) && effect !== "privileges") moves.set(qualified(name), node);
    }

    const isDrop = tree !== undefined && "DropStmt" in tree;
    if (effect === "opaque" && /\bdrop\b/i.test(sql)) this.#drop(anyName, sender);
    const isUnderstood =
      ["query", "rows", "session", "analyze", "create"].includes(effect) ||
      understood.some((kind) => tree && kind in tree);
    // Production's code is compared as it runs there, with the functions that it has there.
    const isBase =
      sender.build.execution.manifest.nodes[sender.node.unique_id] !== this.#plan.proposed.nodes[sender.node.unique_id];
    for (const found of isUnderstood || isDrop ? await this.#lookUp(sender.build.connection, named) : []) {
      const home = { schema: found.home, name: found.name };
      const isOldRoutine = isBase && found.kind === "routine";
      if (isOldRoutine && isMade(found)) return undefined;
      if (!isOldRoutine && (found.isInBranch || this.#isDropped(qualified(found), sender))) continue;
      if (isDrop) this.#drop(qualified(found), sender);
      if (effect === "create" && isMade(found) && this.#isDropped(anyName, sender)) continue;
      const to = isDrop ? undefined : isMade(found) ? await copyFor(statement, found, sender) : home;
      if (to) moves.set(qualified(found), to);
    }
    return moves.size === 0 ? sql : redirectAll(statement, (name) => moves.get(qualified(name)));
  }

  /** What a query of this name would read, for a template that asks the adapter about it. */
  async find(name: RelationName, sender: Sender): Promise<RelationName> {
    const node = this.#findNode(name, sender);
    if (node) return node;
    const [found] = await this.#lookUp(sender.build.connection, [name]);
    const isProductions = found && !found.isInBranch && !this.#isDropped(qualified(found), sender);
    return isProductions ? { schema: found.home, name: found.name } : name;
  }

  inProduction({ schema, name }: RelationName): RelationName {
    return { schema: this.#homeOf(schema) ?? schema, name };
  }

  /** The id of the selected node that has this name, in production or in the branch. */
  selectedAs(name: RelationName): string | undefined {
    return this.#selected.get(qualified(this.inProduction(name)));
  }

  /** A node's table in production, and the copy of it that a check may make. */
  tablesOf({ unique_id: id }: Node): RelationName[] {
    const at = this.#placed.get(id);
    return at ? [this.inProduction(at), besideIn("deploy", at)] : [];
  }

  #drop(name: string, { node }: Sender): void {
    this.#dropped.set(name, (this.#dropped.get(name) ?? new Set<Node>()).add(node));
  }

  /** Another node's hook may be running at this moment, so what it drops does not count. */
  #isDropped(name: string, { node }: Sender): boolean {
    const droppers = [...(this.#dropped.get(name) ?? [])];
    return droppers.some((each) => each.unique_id === node.unique_id || each.resource_type === "operation");
  }

  /** A selected node is read as built here only by what the deploy builds after it. */
  #findNode(name: RelationName, { build, node }: Sender): RelationName | undefined {
    const home = this.inProduction(name);
    const id = this.selectedAs(name);
    if (id === undefined || id === node.unique_id || node.resource_type === "operation") return undefined;
    const { graph, deployed } = this.#plan;
    // A test that comes with a new package has only the branch's tables to read.
    if (node.resource_type === "test" && this.#lent.has(id) && !deployed?.nodes[id]) return undefined;
    const isAbove = graph.parentsOf(node.unique_id).includes(id) || graph.ancestors([node.unique_id]).has(id);
    if (!isAbove) return sameRelation(name, this.#placed.get(id) as RelationName) ? home : undefined;
    return sameRelation(name, home) ? build.names.locate(id) : undefined;
  }

  #homeOf(schema: string): string | undefined {
    const { branch, production } = this.#main;
    const isUnder = schema === branch || schema.startsWith(`${branch}_`);
    // A scratch schema is named after the one that it serves.
    const served = schema.replace(/__\w+$/, "");
    return (
      this.#homes.get(schema) ??
      this.#homes.get(served) ??
      (isUnder ? production + schema.slice(branch.length) : undefined)
    );
  }

  /** Those of the names that production has, but for selected nodes. For most statements there are none to ask about. */
  async #lookUp(connection: Connection, names: readonly RelationName[]): Promise<Found[]> {
    const wanted = names.flatMap(({ schema, name }) => {
      const home = this.#homeOf(schema);
      const isOurs = !home || name.startsWith("slim_ci_") || this.#selected.has(qualified({ schema: home, name }));
      return isOurs ? [] : { schema, name, home };
    });
    if (wanted.length === 0) return [];
    const kindIn = (schema: string): string => `select kind from (
         select case when relkind in ('r', 'p') then 'table' else 'other' end, relnamespace, 1 from pg_class where relname = name
         union all select 'routine', pronamespace, 2 from pg_proc where proname = name
         union all select 'other', typnamespace, 3 from pg_type where typname = name) made(kind, namespace, rank)
       where namespace = (select oid from pg_namespace where nspname = ${schema}) order by rank limit 1`;
    return selectAll(
      connection,
      `select schema, name, home, kind, exists (${kindIn("schema")}) as "isInBranch"
       from json_to_recordset($1) wanted(schema name, name name, home name), lateral (${kindIn("home")}) found`,
      [JSON.stringify(wanted)],
    );
  }
}

/** Gives a statement a copy of the production object that it would meet in the deploy. Undefined leaves its name alone. */
async function copyFor(
  statement: Statement,
  { kind, home, ...at }: Found,
  { build: { connection }, isKnownHook }: Sender,
): Promise<RelationName | undefined> {
  const { tree, effect } = statement;
  const from = { schema: home, name: at.name };
  const attempt = (work: () => Promise<RelationName>): Promise<RelationName | undefined> =>
    withSavepoint(connection, work).catch(ignoreFault);
  const copy = async (to: RelationName): Promise<RelationName> => {
    await createLike(connection, from, to, { constrained: true, ownSequences: true });
    await copyRows(connection, qualified(from), to);
    return to;
  };
  if (kind === "routine" && hasBody(statement)) return attempt(() => copyRoutines(connection, from, at));
  if (kind !== "table" || !tree || "ViewStmt" in tree) return undefined;
  if (effect === "create") {
    const keepsOld = [...findAll(tree, "CreateStmt"), ...findAll(tree, "CreateTableAsStmt")][0]?.if_not_exists;
    return keepsOld && !concernsPartitions(statement) ? attempt(() => copy(at)) : undefined;
  }
  if (isKnownHook) return undefined;
  // Several nodes may write to it at once, so each has its own.
  const own = { schema: "pg_temp", name: at.name };
  return (await findRelation(connection, own)) ? own : attempt(() => copy(own));
}

/** `create` refuses a name that is taken, and `create or replace` another return type or other arguments' names. */
async function copyRoutines(connection: Connection, from: RelationName, to: RelationName): Promise<RelationName> {
  const { rows } = await connection.query(
    "select pg_get_functiondef(oid) from pg_proc where pronamespace = $1::regnamespace and proname = $2 and prokind in ('f', 'p')",
    [identifier(from.schema), from.name],
  );
  for (const [sql] of rows)
    await connection.query(redirect(sql ?? "", (name) => (sameRelation(name, from) ? to : undefined)));
  return to;
}

/** What a statement makes, changes or grants. */
function madeBy({ targets, tree }: Statement): RelationName[] {
  const functions = findAll(tree, "CreateFunctionStmt").map(({ funcname }) => nameParts(funcname).reverse());
  const granted = findAll(findAll(tree, "GrantStmt"), "RangeVar");
  return [
    ...targets,
    ...functions.map(([name, schema]) => ({ schema, name })),
    ...granted.map(({ schemaname, relname }) => ({ schema: schemaname, name: relname })),
  ].flatMap(({ schema, name }) => (schema && name ? { schema, name } : []));
}

const dollarQuoted = /^(\$\w*\$)(.*)\1$/s;

function hasBody({ tree }: Statement): boolean {
  return tree !== undefined && "CreateFunctionStmt" in tree;
}

export function namesIn(statement: Statement): RelationName[] {
  const read = (sql: string): RelationName[] =>
    tokenize(sql).flatMap(({ text }, index, tokens) => {
      const body = hasBody(statement) ? dollarQuoted.exec(text)?.[2] : undefined;
      return body ? read(body) : (relationAt(tokens, index) ?? []);
    });
  return read(statement.sql);
}

function redirectAll(statement: Statement, to: (name: RelationName) => RelationName | undefined): string {
  const sql = redirect(statement.sql, to);
  if (!hasBody(statement)) return sql;
  return rewrite(sql, (first) => {
    const [, quote, body] = dollarQuoted.exec(first.text) ?? [];
    return body ? { first, text: `${quote}${redirect(body, to)}${quote}` } : undefined;
  });
}
