import { randomUUID } from "node:crypto";
import { ProjectError } from "../../errors.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import {
  assertContract,
  columnList,
  type ForeignKey,
  foreignKeysOf,
  isContracted,
  tableDefinition,
} from "./contract.ts";
import { failingRows } from "./data-test.ts";
import { runBatches } from "./materializations/incremental.ts";
import { batchesOf, isMicrobatch } from "./materializations/microbatch.ts";
import { loadSeedOf } from "./materializations/seed.ts";
import { firstSnapshot } from "./materializations/snapshot.ts";
import { textList } from "./materializations/strategies.ts";
import type { Mode, Session } from "./node-build.ts";
import { analyzeIfLarge, prepareQuery } from "./query.ts";

export type Creation = {
  /** Where to build. */
  readonly at: RelationName;
  /** What the model's `this` means: the relation that it has been so far, if that is another. */
  readonly self?: RelationName;
  readonly mode?: Mode;
  /** For tables that nobody would miss after a crash, which saves writing them twice. */
  readonly disposable?: boolean;
  /** Takes the place of adding a foreign key, which also changes the table that it references. */
  readonly onForeignKey?: (key: ForeignKey) => Promise<void>;
};

/** Builds a node from nothing, under a name that is free. Gives its rows, unless it is a view. */
export async function createRelation(session: Session, node: Node, creation: Creation): Promise<number | undefined> {
  const { at, onForeignKey } = creation;
  const rows = await fill(session, node, creation);
  if (rows === undefined) return undefined;
  for (const index of [node.config.indexes ?? []].flat()) await session.runModel(indexSql(at, index as JsonObject));
  if (isContracted(node) && node.config.materialized !== "materialized_view") {
    for (const key of await foreignKeysOf(session, node, at)) {
      if (onForeignKey) await onForeignKey(key);
      else
        await session.runModel(
          `alter table ${qualified(at)} add ${key.name}foreign key (${key.columns}) references ${key.references}`,
        );
    }
  }
  await analyzeIfLarge(session, at, rows);
  return rows;
}

async function fill(session: Session, node: Node, creation: Creation): Promise<number | undefined> {
  const { at, self = at, mode } = creation;
  if (node.resource_type === "seed") return loadSeedOf(session, node, at);
  if (node.resource_type === "test") {
    const query = await failingRows(session, node);
    return node.config.store_failures_as === "view"
      ? createView(session, node, at, query)
      : createTable(session, node, creation, query);
  }
  if (isMicrobatch(node)) {
    const [batch, ...rest] = batchesOf(node, (mode?.invocation ?? session.job.invocation).startedAt, true);
    const rows = await createTable(
      session,
      node,
      creation,
      await prepareQuery(session, node, self, { ...mode, batch }),
    );
    return rows + (await runBatches(session, node, { table: at, mode }, rest));
  }
  const query = await prepareQuery(session, node, self, mode);
  switch (node.config.materialized) {
    case "snapshot":
      return createTable(session, node, creation, await firstSnapshot(session, node, self, query));
    case "view":
      return createView(session, node, at, query);
    case "materialized_view":
      return (await session.runModel(`create materialized view ${qualified(at)} as (\n${query}\n)`)).rowCount;
    default:
      return createTable(session, node, creation, query);
  }
}

async function createView(session: Session, node: Node, at: RelationName, query: string): Promise<undefined> {
  if (isContracted(node)) await assertContract(session, node, `\n${query}\n`);
  const own = await session.job.compiler.callOverride(
    "create_view_as",
    [{ relation: at }, { plain: query }],
    node,
    session.scope(at),
  );
  if (own === undefined) await session.runModel(`create view ${qualified(at)} as (\n${query}\n)`);
  else await session.runScript(own);
  return undefined;
}

async function createTable(session: Session, node: Node, { at, disposable }: Creation, query: string): Promise<number> {
  const table = qualified(at);
  if (isContracted(node)) await assertContract(session, node, `\n${query}\n`);
  const overrideArguments = [{ plain: false }, { relation: at }, { plain: query }];
  const own = await session.job.compiler.callOverride("create_table_as", overrideArguments, node, session.scope(at));
  if (own !== undefined) {
    await session.runScript(own);
    return Number((await session.connection.query(`select count(*) from ${table}`)).rows[0]?.[0]);
  }
  const create = `create ${disposable || node.config.unlogged ? "unlogged " : ""}table ${table}`;
  if (!isContracted(node)) return (await session.runModel(`${create} as (\n${query}\n)`)).rowCount;
  await session.runModel(`${create} (\n${tableDefinition(node, { withConstraints: true })}\n)`);
  const columns = columnList(node);
  return (await session.runModel(`insert into ${table} (${columns}) select ${columns} from (\n${query}\n) model`))
    .rowCount;
}

/** The name is random, as in dbt, so that it never meets that of an index on the table being replaced. */
function indexSql(table: RelationName, index: JsonObject | null): string {
  const columns = textList(index?.columns);
  if (columns.length === 0) {
    throw new ProjectError("An entry of the indexes config has no columns.", { hint: "Write it as {columns: [id]}." });
  }
  const name = identifier(shortHash(randomUUID(), 32));
  const method = index?.type ? ` using ${index.type}` : "";
  return `create ${index?.unique ? "unique " : ""}index ${name} on ${qualified(table)}${method} (${columns.join(", ")})`;
}
