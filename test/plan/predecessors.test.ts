// Whatever is renamed, no table's history is mixed with another's or given up without being weighed.
import { expect, test } from "vitest";
import { previousTableOf } from "../../src/evidence/table-fit/succession.ts";
import { accumulates } from "../../src/plan/predecessors.ts";
import { manifestOf, model, plan } from "./manifests.ts";

function modelAt(name: string, alias: string, materialized = "incremental", code = name, parents: string[] = []) {
  const config = { materialized, alias };
  const relation_name = `db.analytics.${alias}`;
  return model(name, parents, { alias, relation_name, config, unrendered_config: config, raw_code: `select ${code}` });
}

function planned(before, after) {
  const made = plan(manifestOf(after), { state: manifestOf(before, { slim_ci: { format: 1 } }) });
  const nodes = Object.values(made.proposed.nodes).map((node) => ({ node, previous: previousTableOf(made, node) }));
  return { made, nodes };
}

test("over random renames, each history goes on, is carried, stays untouched or is weighed", () => {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const project = () => {
    const [aliases, codes] = [[..."pqrst"], [..."vwxyz"]];
    const take = (from: string[]) => from.splice(below(from.length), 1)[0];
    const names = [..."abcd"].filter(() => below(4) > 0);
    return names.map((name, at) => {
      const materialized = ["incremental", "incremental", "table", "view"][below(4)];
      const parents = names.slice(0, at).filter(() => below(4) === 0);
      return modelAt(name, take(aliases), materialized, take(codes), parents);
    });
  };
  const seen = new Set();
  for (let round = 0; round < 1000; round++) {
    const [before, after] = [project(), project()];
    const { made, nodes } = planned(before, after);
    const story = JSON.stringify([before, after].map((all) => all.map(({ name, config }) => [name, config])));
    for (const old of Object.values(made.deployed.nodes).filter(accumulates)) {
      const self = nodes.find(({ node }) => node.unique_id === old.unique_id);
      const taker = nodes.find(({ node }) => node.alias === old.alias);
      const heirs = nodes.filter(({ previous }) => previous?.node === old && previous.canCarry);
      if (self && self !== taker && accumulates(self.node)) expect(self.previous?.node, story).toBe(old);
      if (!taker) continue;
      seen.add(taker.previous?.isHandedOn ? "handed on" : (taker.previous?.how ?? "goes on"));
      // A tangle stops, whatever its tables hold.
      if (taker.previous?.how === "tangled") expect(taker.previous.canCarry, story).toBe(false);
      else if (accumulates(taker.node)) {
        const former = made.deployed.nodes[taker.node.unique_id];
        expect(taker.previous, story).toBeUndefined();
        expect(heirs, story).toEqual([]);
        expect(taker === self || !former || !accumulates(former), story).toBe(true);
      } else {
        const above = made.graph.ancestors([taker.node.unique_id]);
        const isHandedOn = heirs.some(({ node }) => above.has(node.unique_id));
        expect(taker.previous, story).toMatchObject({ node: old, how: "replaced", isHandedOn });
      }
    }
  }
  expect([...seen].sort()).toEqual(["goes on", "handed on", "replaced", "tangled"]);
});

test.for([
  ["chain", "r", "p"],
  ["swap", "q", "p"],
])("neither side of a %s of names is carried", ([, a, b]) => {
  const { nodes } = planned([modelAt("a", "p"), modelAt("b", "q")], [modelAt("a", a), modelAt("b", b)]);
  expect(nodes.map(({ previous }) => [previous.node.alias, previous.how, previous.canCarry])).toEqual([
    ["p", "tangled", false],
    ["q", "tangled", false],
  ]);
});
