// Compares a node's query with the one that production's code gives, without running either.
import { ProjectError } from "../../../errors.ts";
import { type Delta, isNothing, nothing, reshaping } from "../../../evidence/compare/delta.ts";
import { hasRelation, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import { type Column, systemColumns } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { reachesBody } from "../../../postgres/used-objects.ts";
import { hash, type Input, type Meaning, meaningOf, wordingOf } from "../../../sql/meaning.ts";
import { failingRows } from "../data-test.ts";
import { type Gate, type NodeBuild, plainGate } from "../node-build.ts";
import { deferringTo } from "../relations.ts";
import { underDeployedCode } from "../staging/aside.ts";
import { type Described, describeQueries, routinesIn } from "./describe.ts";

export type QueryChange = {
  readonly delta: Delta;
  readonly columns: readonly Column[];
  readonly grain: readonly string[] | undefined;
  readonly evaluatesSame: boolean;
  readonly isSameWording: boolean;
};

type Versions = {
  readonly node: Node;
  readonly deployed: Node;
  readonly self: RelationName;
  readonly runsIncrementally: boolean;
  deltaOf(id: string): Delta;
};

const affectedByName = new WeakMap<Plan, Map<string, string>>();

/** Of a first build, and of an incremental run. Undefined where the queries do not show all that can differ. */
export async function compareQueries(
  build: NodeBuild,
  { node, deployed, self, runsIncrementally, deltaOf }: Versions,
): Promise<[QueryChange, ...QueryChange[]] | undefined> {
  const { plan } = build.execution;
  const located = new Map<string, string>();
  const locate = (id: string): RelationName | undefined => {
    const relation = build.names.locate(id);
    const owner = plan.graph.nodeBehind(id) ?? id;
    if (relation && plan.affected.has(owner) && owner in plan.proposed.nodes) located.set(qualified(relation), owner);
    return relation;
  };
  const refusingScripts =
    (gate: Gate): Gate =>
    (statement, origin, onSent) => {
      if (origin === "script") throw new ProjectError("The template queries the database.");
      return gate(statement, origin, onSent);
    };
  const now = build.with({ names: { ...build.names, locate }, gate: refusingScripts(build.gate) });
  const before = underDeployedCode(build).with({
    names: { locate: deferringTo(plan.deployed) },
    gate: refusingScripts(plainGate(build.connection)),
  });
  const queries: { build: NodeBuild; sql: string }[] = [];
  for (const incremental of runsIncrementally ? [false, true] : [false]) {
    queries.push({ build: before, sql: await queryOf(before, deployed, self, incremental) });
    queries.push({ build: now, sql: await queryOf(now, node, self, incremental) });
  }
  const described = await describeQueries(queries, self);
  const routines = await routinesIn(build.connection, described);
  // A function can also be behind an operator, a cast, a domain or a view.
  if (routines.some(({ hasBody }) => hasBody) || (await reachesBody(build.connection, described))) return undefined;

  const ownerOf = (relation: RelationName): string | undefined =>
    located.get(qualified(relation)) ?? ownersInProduction(plan).get(qualified(relation));
  const nameOf = (relation: RelationName): string => ownerOf(relation) ?? qualified(relation);
  const meaning = ({ sql, columns }: Described, side: "before" | "after"): Meaning =>
    meaningOf(sql, columns.length, {
      aggregates: new Set(routines.filter(({ isAggregate }) => isAggregate).map(({ name }) => name)),
      setReturning: new Set(routines.filter(({ returnsSet }) => returnsSet).map(({ name }) => name)),
      inputOf(relation) {
        const owner = ownerOf(relation);
        return inputOf(nameOf(relation), owner && owner !== node.unique_id ? deltaOf(owner) : nothing, side);
      },
    });
  const compare = (old: Described, next: Described): QueryChange => {
    const [was, is] = [meaning(old, "before"), meaning(next, "after")];
    const shape = reshaping(old.columns, next.columns);
    const meant = (name: string): string | undefined =>
      was.columns[old.columns.findIndex((each) => each.name === name)];
    const differing = next.columns.filter(({ name }, at) => meant(name) !== is.columns[at]).map(({ name }) => name);
    return {
      delta: { ...shape, rows: was.rows !== is.rows, columns: new Set([...shape.columns, ...differing]) },
      columns: next.columns,
      grain: is.grain?.map((at) => next.columns[at]?.name ?? ""),
      evaluatesSame: was.evaluated === is.evaluated,
      isSameWording: wordingOf(old.sql, nameOf) === wordingOf(next.sql, nameOf),
    };
  };
  const [live] = described.splice(queries.length);
  const [oldFirst, first, oldRun, run] = described as [Described, Described, Described?, Described?];
  // Production's view may not be what its code gives today: it follows a source that was renamed away.
  const essence = (view: Described): string => {
    const { rows, columns } = meaning(view, "before");
    return hash(rows, columns, view.columns);
  };
  if (live && essence(live) !== essence(oldFirst)) return undefined;
  return oldRun && run ? [compare(oldFirst, first), compare(oldRun, run)] : [compare(oldFirst, first)];
}

/** Of a test, only its verdict counts. */
async function queryOf(build: NodeBuild, node: Node, self: RelationName, incremental: boolean): Promise<string> {
  if (node.resource_type !== "test") return build.compile(node, self, { incremental });
  return `select ${node.config.fail_calc ?? "count(*)"} as failures from (\n${await failingRows(build, node)}\n) dbt_internal_test`;
}

/** What has changed in an input stands for something else on each side, as do a row's place and age in any new table. */
function inputOf(name: string, delta: Delta, side: string): Input {
  const mark = (isChanged: boolean, ...parts: readonly string[]): string => hash(name, parts, isChanged && side);
  return {
    rows: mark(delta.rows),
    whole: mark(!isNothing(delta), "whole", "row"),
    column: (column) => mark(delta.columns.has(column) || systemColumns.includes(column), column),
  };
}

function ownersInProduction(plan: Plan): Map<string, string> {
  const known = affectedByName.get(plan);
  if (known) return known;
  const nodes = [...plan.affected].flatMap((id) => plan.deployed?.nodes[id] ?? []).filter(hasRelation);
  const owners = new Map(nodes.map((node) => [qualified(relationOf(node)), node.unique_id]));
  affectedByName.set(plan, owners);
  return owners;
}
