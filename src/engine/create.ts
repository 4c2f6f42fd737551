import type { Node } from "../manifest/types.ts";
import { qualified, type RelationName } from "../postgres/names.ts";
import { loadSeedOf } from "./seed.ts";
import type { Mode, Session } from "./session.ts";

export type Creation = {
  /** Where to build. */
  readonly at: RelationName;
  /** What the model's `this` means: the relation that it has been so far, if that is another. */
  readonly self?: RelationName;
  readonly mode?: Mode;
  /** For tables that nobody would miss after a crash, which saves writing them twice. */
  readonly disposable?: boolean;
};

/** Below this the planner's guesses do no harm, and `analyze` costs more than it saves. */
const rowsWorthAnalyzing = 10_000;

/** Builds a node from nothing, under a name that is free. Gives its rows, unless it is a view. */
export async function createRelation(session: Session, node: Node, creation: Creation): Promise<number | undefined> {
  const rows =
    node.resource_type === "seed"
      ? await loadSeedOf(session, node, creation.at)
      : await createFromSql(session, node, creation);
  if (rows !== undefined) await analyzeIfLarge(session, creation.at, rows);
  return rows;
}

export async function analyzeIfLarge(session: Session, table: RelationName, rows: number): Promise<void> {
  if (rows >= rowsWorthAnalyzing) await session.connection.script([`analyze ${qualified(table)}`]);
}

/** Compiles a node, and runs its `sql_header`. */
export async function prepareQuery(session: Session, node: Node, self: RelationName, mode?: Mode): Promise<string> {
  const sql = await session.job.compiler.compile(node, session.scope(self, mode));
  if (typeof node.config.sql_header === "string") await session.runScript(node.config.sql_header);
  return `(\n${sql}\n)`;
}

async function createFromSql(
  session: Session,
  node: Node,
  { at, self = at, mode, disposable }: Creation,
): Promise<number | undefined> {
  const query = await prepareQuery(session, node, self, mode);
  if (node.config.materialized === "view") {
    await session.runModel(`create view ${qualified(at)} as ${query}`);
    return undefined;
  }
  return (await session.runModel(`create ${disposable ? "unlogged " : ""}table ${qualified(at)} as ${query}`)).rowCount;
}
