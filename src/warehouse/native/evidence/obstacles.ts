// What would stop the deploy when it puts the new relations in place: things in production that the project does not
// know of. Each is tried against the branch's relations, and undone.

import type { Manifest, Node } from "../../../manifest/types.ts";
import { compareColumns, schemaChangePolicy } from "../../../plan/column-changes.ts";
import { readAttributes } from "../../../postgres/attributes.ts";
import { carrySettings } from "../../../postgres/carry.ts";
import { columnsOf, findRelations, kindKeyword, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { type DependentView, dependentViews, otherDependents } from "../../../postgres/dependents.ts";
import { DatabaseError } from "../../../postgres/errors.ts";
import { markedSchemas } from "../../../postgres/marks.ts";
import { display, identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { relationAt, rewrite } from "../../../sql/tokens.ts";
import { hasRelation, type Job } from "../job.ts";
import { accumulates } from "../materializations/incremental.ts";
import { isProjectFault } from "../outcomes.ts";
import { relationOf } from "../relations.ts";

type Replacement = { readonly node: Node; readonly old: Relation; readonly next: Relation };

/** Call in a transaction, once everything is built. */
export async function warnOfObstacles(
  connection: Connection,
  job: Job,
  production: Manifest,
  placed: ReadonlyMap<string, RelationName>,
): Promise<void> {
  const replacements = await findReplacements(connection, job, production, placed);
  if (replacements.length === 0) return;
  const warn = (oid: string | undefined, problem: string): void => {
    const node = replacements.find(({ old }) => old.oid === oid)?.node.unique_id;
    job.outcomes.note({ kind: "warning", node, message: `The deploy will stop: ${problem}` });
  };
  const oldOids = replacements.map(({ old }) => old.oid);
  const disposable = new Set(
    [...(await markedSchemas(connection, "branch")), ...(await markedSchemas(connection, "staging"))].map(
      ({ schema }) => schema,
    ),
  );
  const ours = new Set(Object.values(production.nodes).filter(hasRelation).map(relationOf).map(qualified));

  const others = await otherDependents(connection, oldOids);
  const attributes = await readAttributes(connection, [
    ...oldOids,
    ...replacements.map(({ next }) => next.oid),
    ...others.flatMap(({ table }) => table ?? []),
  ]);
  for (const { description, on, table, schema, isPolicy, foreignKey } of others) {
    const owner = attributes.get(table ?? "");
    const isCarried = isPolicy || (foreignKey && owner && ours.has(qualified(owner))) || oldOids.includes(table ?? "");
    if (!isCarried && !disposable.has(schema ?? "")) warn(on, `${description} depends on the table that it replaces.`);
  }
  for (const { old, next } of replacements) {
    const [before, after] = [attributes.get(old.oid), attributes.get(next.oid)];
    if (!before || !after || before.policies.length + before.attachments.length === 0) continue;
    const failure = await failureOf(() =>
      withRollback(connection, () => connection.script(carrySettings({ ...before, ownedByUs: true }, after))),
    );
    if (failure) warn(old.oid, `the policies, triggers or publications of ${display(old)} cannot be kept. ${failure}`);
  }

  const standIns = new Map<string, RelationName>(replacements.map(({ old, next }) => [qualified(old), next]));
  const views = (await dependentViews(connection, oldOids)).filter(({ schema }) => !disposable.has(schema));
  await withRollback(connection, async () => {
    for (const view of views) {
      const failure = await failureOf(() =>
        withSavepoint(connection, () => connection.query(standInFor(view, standIns))),
      );
      if (failure)
        warn(
          view.reads.find((oid) => oldOids.includes(oid)),
          `the ${kindKeyword[view.kind]} ${display(view)} no longer fits. ${failure}`,
        );
      else if (failure === undefined) standIns.set(qualified(view), { schema: "pg_temp", name: view.name });
    }
  });
}

async function findReplacements(
  connection: Connection,
  { outcomes }: Job,
  production: Manifest,
  placed: ReadonlyMap<string, RelationName>,
): Promise<Replacement[]> {
  const pairs = [...placed].flatMap(([id, built]) =>
    production.nodes[id] ? [{ node: production.nodes[id], built }] : [],
  );
  const existing = await findRelations(
    connection,
    pairs.flatMap(({ node, built }) => [relationOf(node), built]),
  );
  const byName = new Map(existing.map((relation) => [qualified(relation), relation]));
  const refreshed = new Set(outcomes.findings.filter(({ approved }) => approved).map(({ node }) => node));
  const replacements: Replacement[] = [];
  for (const { node, built } of pairs) {
    const [old, next] = [byName.get(qualified(relationOf(node))), byName.get(qualified(built))];
    if (!old || !next) continue;
    if (
      old.kind === "table" &&
      !refreshed.has(node.unique_id) &&
      (accumulates(node) || node.resource_type === "seed")
    ) {
      // These keep their table, and so all that hangs on it, unless columns change.
      const { added, removed, retyped } = compareColumns(
        await columnsOf(connection, old),
        await columnsOf(connection, next),
      );
      const takesAnyChange = node.resource_type === "seed" || schemaChangePolicy(node) === "sync_all_columns";
      const onlyGrows = added.length > 0 && removed.length + retyped.length === 0;
      if (takesAnyChange ? added.length + removed.length + retyped.length === 0 : !onlyGrows) continue;
    }
    replacements.push({ node, old, next });
  }
  return replacements;
}

function standInFor({ name, definition }: DependentView, standIns: ReadonlyMap<string, RelationName>): string {
  const query = rewrite(definition, (first, index, tokens) => {
    const relation = relationAt(tokens, index);
    const standIn = relation && standIns.get(qualified(relation));
    return standIn && { first, text: identifier(standIn.schema) };
  });
  return `create temporary view ${identifier(name)} as ${query}`;
}

/** Undefined if the work succeeds, and empty if it fails only because of this role or of our stand-ins' names. */
async function failureOf(work: () => Promise<unknown>): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!isProjectFault(error)) throw error;
    if (!(error instanceof DatabaseError)) return error.message;
    return /^(42501|42P07)$/.test(error.code) ? "" : `Postgres says: ${error.safeMessage}.`;
  }
}
