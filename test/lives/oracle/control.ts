// Builds in place, on a copy of production from before the step, what the deploy selected.
import { holdsRows, isSnapshot, isView, keepsHistory, kindConfigs } from "../generate/kinds.ts";
import { filesOf } from "../generate/render.ts";
import { atOrAbove, atOrBelow, inputsOf, nodeOf, readThrough } from "../graph.ts";
import type { Node, Project, Test } from "../life.ts";
import type { Builder } from "../play/builders.ts";
import type { Outcome } from "../play/outcome.ts";
import type { Site } from "../play/site.ts";
import { type Content, type Contents, contentsOf } from "./contents.ts";

export type Built = { readonly outcome: Outcome; readonly contents: Contents };

export type Deploy = {
  readonly project: Project;
  /** The project as it was last deployed whole. Without it, no history is carried through a rename. */
  readonly deployed: Project | undefined;
  readonly before: Contents;
  readonly outcome: Outcome;
};

/** A green run has held back what it calls skipped: no failure did. */
const isSelected = ({ statuses, isGreen }: Outcome, name: string): boolean =>
  statuses.has(name) && !(isGreen && statuses.get(name) === "skipped");

export const selectedNodes = ({ project, outcome }: Deploy) =>
  project.nodes.filter(({ name }) => isSelected(outcome, name));

/** Whether a query of these keys needs a view that is not selected, and that dbt drops with a selected parent. */
function needsDroppedView(deploy: Deploy, keys: readonly string[]): boolean {
  const selected = selectedNodes(deploy).map(({ key }) => key);
  const below = atOrBelow(deploy.project, selected);
  return readThrough(deploy.project, keys).some(
    ({ key, kind }) => isView(kind) && below.has(key) && !selected.includes(key),
  );
}

/** Whether the control may have failed only for want of a view that a deploy keeps. */
export const lostAView = (deploy: Deploy, control: Outcome): boolean =>
  selectedNodes(deploy).some(
    (node) => control.statuses.get(node.name) === "error" && needsDroppedView(deploy, inputsOf(node)),
  );

/** A test on a table that the deploy skipped sees other rows than the control's, and so may stop other nodes. */
function isComparable(deploy: Deploy, { name, on }: Test): boolean {
  const { project, outcome } = deploy;
  if (outcome.isExact) return isSelected(outcome, name) && !needsDroppedView(deploy, on);
  const isStale = readThrough(project, on).some(
    (node) => holdsRows(node.kind) && outcome.statuses.get(node.name) === "no-op",
  );
  return (
    isSelected(outcome, name) && outcome.statuses.get(name) !== "no-op" && !isStale && !needsDroppedView(deploy, on)
  );
}

/** The nodes that this deploy renames and that keep history, each with its former name. */
export function heirs({ project, deployed, before }: Deploy): Map<Node, string> {
  return new Map(
    project.nodes.flatMap((node) => {
      const former = deployed && nodeOf(deployed, node.key)?.name;
      const isHeir = former && !before.has(`analytics.${node.name}`) && before.get(`analytics.${former}`)?.kind === "r";
      return isHeir && keepsHistory(node.kind) ? [[node, former] as const] : [];
    }),
  );
}

/** Whether a model is renamed, and has all its old rows in `contents`. Only then may it start from nothing. */
export function renamesWithoutLoss(deploy: Deploy, contents: Contents): boolean {
  const renamed = [...heirs(deploy)];
  const losesNothing = ([{ name, kind }, former]: [Node, string]): boolean => {
    const isKeyed = "unique_key" in kindConfigs[kind] && !isSnapshot(kind);
    const rows = (content: Content | undefined) =>
      (content?.lines.slice(1) ?? [])
        .map((line) => JSON.parse(line))
        .map((row) => `${row.id} ${isKeyed || row.updated_at}`);
    const kept = rows(contents.get(`analytics.${name}`));
    return rows(deploy.before.get(`analytics.${former}`)).every((row) => kept.includes(row));
  };
  return renamed.length > 0 && renamed.every(losesNothing);
}

/** Where a deploy differs from dbt on purpose, this makes dbt do the same. */
function allowances(deploy: Deploy, builder: Builder): string[] {
  const { before, outcome } = deploy;
  return selectedNodes(deploy).flatMap((node) => {
    const { name, kind } = node;
    const relation = `analytics."${name}"`;
    const existing = before.get(`analytics.${name}`);
    // An approval refreshes only the models that need it.
    if (keepsHistory(kind) && outcome.refreshed.includes(name))
      return existing?.kind === "r" ? `drop table ${relation} cascade` : [];
    // dbt would refresh it with its old query.
    if (builder.name === "dbt" && kind === "materializedView" && existing?.kind === "m")
      return `drop materialized view if exists ${relation} cascade`;
    const former = heirs(deploy).get(node);
    return former ? `create table ${relation} as table analytics."${former}"` : [];
  });
}

export async function build(site: Site, builder: Builder, project: Project, names: readonly string[]): Promise<Built> {
  site.write(filesOf(project));
  const idle: Outcome = { isGreen: true, statuses: new Map(), refreshed: [], isRefused: false, reasons: [] };
  const outcome = names.length > 0 ? await builder.build(site, names) : idle;
  return { outcome, contents: await contentsOf(site) };
}

export async function buildControl(site: Site, builder: Builder, deploy: Deploy): Promise<Built> {
  const statements = allowances(deploy, builder);
  if (statements.length > 0) await site.query(statements.join(";\n"));
  const tests = deploy.project.tests.filter((test) => isComparable(deploy, test));
  const names = [...selectedNodes(deploy), ...tests].map(({ name }) => name);
  return build(site, builder, deploy.project, names);
}

/** What these nodes would hold had the same selection been built from the deployed code. */
export function buildUnchanged(site: Site, builder: Builder, deploy: Deploy, old: Project, keys: readonly string[]) {
  const needed = atOrAbove(old, keys);
  const selected = selectedNodes(deploy).filter(({ key }) => needed.has(key));
  const names = selected.flatMap(({ key }) => nodeOf(old, key)?.name ?? []);
  return build(site, builder, old, names);
}
