// What would stop a promotion: things in production that the project does not know of. A check and a deploy both look
// for them here, once their nodes are staged. Each is tried against the staged relations, and undone.
import { hooksOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, namesChanged } from "../../../plan/column-changes.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import type { Plan } from "../../../plan/plan.ts";
import { ReachableCode } from "../../../plan/reachable-code.ts";
import { readAttributes } from "../../../postgres/attributes.ts";
import { carrySettings } from "../../../postgres/carry.ts";
import { arrayOf, columnsOf, findRelation, kindKeyword, type Relation, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { type DependentView, dependentViews, isReferenced, otherDependents } from "../../../postgres/dependents.ts";
import { failureOf, hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { display, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { disposableSchemas } from "../../../postgres/views.ts";
import type { Obstacle } from "../../../report/explain-findings.ts";
import type { Failure } from "../../../report/reason.ts";
import { redirect } from "../../../sql/tokens.ts";
import { relationsOf } from "../relations.ts";
import { dbtObstacles } from "./dbt-obstacles.ts";

/** `next` is what `old` will be. A table that `isKept` is only altered. */
export type Replacement = {
  readonly node: Node;
  readonly old: Relation;
  readonly next: RelationName;
  readonly isKept: boolean;
};

export type Search = {
  readonly plan: Plan;
  /** The role that deploys, if it is known. */
  readonly role: string | undefined;
  /** Whether a view is the project's to drop: a deleted node's, or one that a hook drops or makes again. */
  mayDrop(view: RelationName): Promise<boolean>;
};

export type Blocked = { readonly node: string; readonly obstacle: Obstacle };

/** `unknown` is for what fails only because of this role. */
type Trial = { readonly kind: "fits" | "unknown" } | ({ readonly kind: "breaks" } & Failure);

/** Needs a transaction, in which it changes nothing. */
export async function findObstacles(
  connection: Connection,
  all: readonly Replacement[],
  search: Search,
): Promise<Blocked[]> {
  const kept = all.filter(({ isKept }) => isKept);
  if (dbtDeploys(search.plan)) return dbtObstacles(connection, kept, search);
  const replaced: Replacement[] = [];
  const altered: (Replacement & { readonly columns: readonly string[] })[] = [];
  for (const each of all) {
    const { node, old, next, isKept } = each;
    const isRefilled = node.resource_type === "seed" && old.kind === "table" && !(await isReferenced(connection, old));
    if (!isKept && !isRefilled) {
      replaced.push(each);
      continue;
    }
    const changes = compareColumns(await columnsOf(connection, old), await columnsOf(connection, next));
    const { removed, retyped, widened } = changes;
    if (namesChanged(changes).length + widened.length === 0) continue;
    // A seed is replaced when its columns change, unless it is published.
    if (isKept || (await isPublished(connection, old)))
      altered.push({ ...each, columns: [...removed, ...retyped, ...widened].map(({ name }) => name) });
    else replaced.push(each);
  }
  if (replaced.length + altered.length === 0) return [];
  const disposable = await disposableSchemas(connection);
  const reshaped = [...replaced, ...altered.filter(({ columns }) => columns.length > 0)];
  const views = (
    await dependentViews(
      connection,
      reshaped.map(({ old }) => old.oid),
    )
  ).filter(({ schema }) => !disposable.has(schema));
  const blocked = [
    ...(await ownedByOthers(connection, [...replaced, ...altered], { views, replaced, role: search.role })),
    ...(await heldByOthers(connection, replaced, search.plan, disposable)),
    ...(await unfitViews(connection, reshaped, views, search)),
  ];
  for (const { node, old, columns } of altered) {
    for (const object of await usersOfColumns(connection, old, columns))
      blocked.push({ node: node.unique_id, obstacle: { kind: "has-dependent", object } });
  }
  return blocked;
}

async function ownedByOthers(
  connection: Connection,
  changed: readonly Replacement[],
  {
    views,
    replaced,
    role,
  }: { views: readonly DependentView[]; replaced: readonly Replacement[]; role: string | undefined },
): Promise<Blocked[]> {
  if (role === undefined) return [];
  const causes = new Map<string, { node: Node; relation: RelationName }>(
    changed.map(({ node, old }) => [old.oid, { node, relation: old }]),
  );
  const replacedBy = new Map(replaced.map(({ node, old }) => [old.oid, node]));
  for (const view of views) {
    const node = view.reads.map((oid) => replacedBy.get(oid)).find(Boolean);
    if (node) causes.set(view.oid, { node, relation: view });
  }
  const foreign = await selectAll<{ oid: string; owner: string }>(
    connection,
    "select oid::text, pg_get_userbyid(relowner) as owner from pg_class where oid = any($1::oid[]) and not pg_has_role($2, relowner, 'usage')",
    [arrayOf([...causes.keys()]), role],
  );
  return foreign.flatMap(({ oid, owner }): Blocked | [] => {
    const cause = causes.get(oid);
    return cause
      ? {
          node: cause.node.unique_id,
          obstacle: { kind: "other-owner", relation: display(cause.relation), owner, role },
        }
      : [];
  });
}

/** Foreign keys, functions, triggers, publications and policies. */
async function heldByOthers(
  connection: Connection,
  replaced: readonly Replacement[],
  plan: Plan,
  disposable: ReadonlySet<string>,
): Promise<Blocked[]> {
  const oids = replaced.map(({ old }) => old.oid);
  const ours = relationsOf(plan.proposedForProduction);
  const others = await otherDependents(connection, oids);
  const attributes = await readAttributes(connection, [...oids, ...others.flatMap(({ table }) => table ?? [])]);
  const blocked: Blocked[] = [];
  for (const { node, old, next } of replaced) {
    const add = (obstacle: Obstacle): unknown => blocked.push({ node: node.unique_id, obstacle });
    for (const { description, table, schema, isPolicy, foreignKey } of others.filter(({ on }) => on === old.oid)) {
      const owner = attributes.get(table ?? "");
      const isCarried = isPolicy || (foreignKey && owner && ours.has(qualified(owner))) || oids.includes(table ?? "");
      if (!isCarried && !disposable.has(schema ?? "")) add({ kind: "has-dependent", object: description });
    }
    const before = attributes.get(old.oid);
    if (
      !before ||
      (before.policies.length + before.attachments.length + before.options.length === 0 && !before.rowSecurity)
    )
      continue;
    const [after] = (await readAttributes(connection, [(await findRelation(connection, next))?.oid ?? "0"])).values();
    // A hook that adds the table to a publication runs only in the promotion.
    const hooks = hooksOf(node, "post-hook").map(({ sql }) => sql);
    const words = new ReachableCode(plan.proposed, hooks).words();
    const attachments = before.attachments.filter((attachment) => !words.has(attachment.split(" ").at(-1) ?? ""));
    const carry = (): Promise<void> =>
      connection.script(after ? carrySettings({ ...before, attachments, ownedByUs: true }, after) : []);
    const trial = await attempt(() => withRollback(connection, carry));
    if (trial.kind === "breaks") add({ kind: "settings-lost", relation: display(old), message: trial.message });
  }
  return blocked;
}

export function unfitViews(
  connection: Connection,
  changed: readonly { node: Node; old: RelationName & { oid: string }; next: RelationName }[],
  views: readonly DependentView[],
  { mayDrop }: Search,
): Promise<Blocked[]> {
  const causeOf = new Map(changed.map(({ old, node }) => [old.oid, node.unique_id]));
  const substitutes = new Map<string, RelationName>(changed.map(({ old, next }) => [qualified(old), next]));
  const taken = new Set<string>();
  return withRollback(connection, async () => {
    const blocked: Blocked[] = [];
    for (const view of views) {
      const node = view.reads.map((oid) => causeOf.get(oid)).find(Boolean);
      if (node === undefined) continue;
      // Postgres prints a column with its table's name, so a substitute is of use only under the same one.
      const substitute = { schema: "pg_temp", name: taken.has(view.name) ? `slim_ci_view_${view.oid}` : view.name };
      const query = redirect(view.definition, (relation) => substitutes.get(qualified(relation)));
      const trial = await attempt(() =>
        withSavepoint(connection, () => connection.query(`create view ${qualified(substitute)} as ${query}`)),
      );
      if (trial.kind === "breaks" && !(await mayDrop(view))) {
        blocked.push({
          node,
          obstacle: { kind: "view-breaks", view: `${kindKeyword[view.kind]} ${display(view)}`, message: trial.message },
        });
      }
      if (trial.kind !== "fits" || substitute.name !== view.name) continue;
      taken.add(view.name);
      substitutes.set(qualified(view), substitute);
      causeOf.set(view.oid, node);
    }
    return blocked;
  });
}

/** Policies, triggers and generated columns keep a column from being dropped or retyped. */
async function usersOfColumns(
  connection: Connection,
  { oid }: Relation,
  columns: readonly string[],
): Promise<string[]> {
  const { rows } = await connection.query(
    `select distinct pg_describe_object(classid, objid, objsubid) from pg_depend join pg_attribute on attrelid = refobjid and attnum = refobjsubid
     where refclassid = 'pg_class'::regclass and refobjid = $1 and attname = any($2::name[]) and deptype = 'n'
       and classid not in ('pg_rewrite'::regclass, 'pg_constraint'::regclass)`,
    [oid, arrayOf(columns)],
  );
  return rows.flat().map(String);
}

async function isPublished(connection: Connection, { schema, name }: RelationName): Promise<boolean> {
  return (
    (
      await connection.query("select from pg_publication_tables where schemaname = $1 and tablename = $2", [
        schema,
        name,
      ])
    ).rows.length > 0
  );
}

function attempt(work: () => Promise<unknown>): Promise<Trial> {
  return work().then(
    () => ({ kind: "fits" }),
    (error) =>
      hasSqlState(error, sqlState.insufficientPrivilege)
        ? { kind: "unknown" }
        : { kind: "breaks", ...failureOf(error) },
  );
}
