// What a deploy publishes for dbt's docs page and for catalog tools. No run depends on any of it.
import { KnownError } from "../errors.ts";
import { catalogName } from "../manifest/catalog.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";
import type { Emit } from "../report/events.ts";
import type { StateStore } from "../state/index.ts";

/** Gives nothing that may hold a row's value or a secret. */
export type Docs = {
  /** The SQL with which this run built a node. */
  builtWith(id: string): string | undefined;
  /** The SQL of a node that did not run, if it can be had with no database. */
  render(node: Node): Promise<string | undefined>;
  /** The text of catalog.json. `earlier` is the code that may have named columns which are still there. */
  catalog(manifest: Manifest, earlier: Manifest | undefined): Promise<string | undefined>;
  /** Whether the catalog costs too much to read again when only rows were loaded. */
  readonly isCostly: boolean;
};

/** The SQL of each node of the next state, which for a node that was left as it is comes from the last one. */
export async function nextCompiled(
  docs: Docs,
  next: Manifest,
  plan: Plan,
  built: ReadonlySet<string>,
): Promise<Record<string, string>> {
  const { deployed, changed, affected, proposedForProduction } = plan;
  // A manifest that dbt wrote has not been cleared of values.
  const earlier = (deployed?.slim_ci?.deploy_id && deployed.compiled) || {};
  const sqlOf = async (id: string, node: Node): Promise<string | undefined> => {
    if (node !== proposedForProduction.nodes[id]) return earlier[id];
    const kept = changed.has(id) ? undefined : earlier[id];
    const known = (built.has(id) ? docs.builtWith(id) : undefined) ?? (affected.has(id) ? undefined : kept);
    return known ?? (await docs.render(node)) ?? kept;
  };
  const compiled: Record<string, string> = {};
  for (const [id, node] of Object.entries(next.nodes)) {
    const sql = ["seed", "operation"].includes(node.resource_type) ? undefined : await sqlOf(id, node);
    if (sql !== undefined) compiled[id] = sql;
  }
  return compiled;
}

/** The deploy has succeeded by now, so a failure is only a warning. */
export async function publishCatalog(
  docs: Docs,
  store: StateStore,
  manifest: Manifest,
  plan: Plan,
  emit: Emit,
): Promise<void> {
  try {
    const isSameCode = plan.deployed !== undefined && plan.affected.size === 0 && plan.deleted.length === 0;
    if (docs.isCostly && isSameCode && (await store.get(catalogName).catch(() => undefined))) return;
    const text = await docs.catalog(manifest, plan.deployed);
    if (text !== undefined) await store.overwrite(catalogName, text);
  } catch (error) {
    const cause = error instanceof KnownError ? ` ${error.message}` : "";
    const message = `The deploy is complete, but ${catalogName} was not renewed.${cause}`;
    emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
  }
}
