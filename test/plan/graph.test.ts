import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Graph } from "../../src/plan/graph.ts";
import { manifestOf, model, node, source } from "./manifests.ts";

const id = (name) => `model.shop.${name}`;
const sourceId = (name) => `source.shop.${name}`;

describe("a source that names a node's relation", () => {
  const entries = (seed = {}, raw = {}) => [
    node("seed", "plans", [], seed),
    source("plans", raw),
    model("reader", [sourceId("plans")]),
  ];

  test("follows that node", () => {
    const graph = new Graph(manifestOf(entries()));
    expect(graph.nodeBehind(sourceId("plans"))).toBe("seed.shop.plans");
    expect(graph.nodeBehind(id("reader"))).toBeUndefined();
    expect(graph.parentsFirst([id("reader"), "seed.shop.plans"])).toEqual(["seed.shop.plans", id("reader")]);
  });

  test("is matched as production resolves it", () => {
    const [inCi, inProduction] = [manifestOf(entries({ schema: "ci" })), manifestOf(entries())];
    expect(new Graph(inCi).nodeBehind(sourceId("plans"))).toBeUndefined();
    expect(new Graph(inCi, inProduction).nodeBehind(sourceId("plans"))).toBe("seed.shop.plans");
  });

  test.each([
    ['"db"."analytics".PLANS', "seed.shop.plans"],
    ['"db"."analytics"."PLANS"', undefined],
  ])("as %s is behind %s", (relation_name, behind) => {
    const graph = new Graph(manifestOf(entries({}, { identifier: "PLANS", relation_name })));
    expect(graph.nodeBehind(sourceId("plans"))).toBe(behind);
  });

  test("does not follow an ephemeral model, or one that reads it", () => {
    const ephemeral = model("a", [], { config: { materialized: "ephemeral" } });
    const graph = new Graph(manifestOf([ephemeral, source("a"), model("b", [sourceId("b")]), source("b")]));
    expect([graph.nodeBehind(sourceId("a")), graph.nodeBehind(sourceId("b"))]).toEqual([undefined, undefined]);
  });
});

test("a chain deeper than the stack is walked and ordered", () => {
  const names = Array.from({ length: 20_000 }, (_, index) => `m${20_000 - index}`);
  const graph = new Graph(manifestOf([...names.map((name, at) => model(name, names.slice(at - 1, at))), source("m1")]));
  expect(graph.descendants([id(names[0])]).size).toBe(20_000);
  expect(graph.parentsFirst(names.map(id).reverse()).join() === names.map(id).join()).toBe(true);
});

describe("on any graph", () => {
  const size = 10;
  const index = fc.nat(size - 1);
  const edges = fc.array(fc.tuple(index, index), { maxLength: 14 });
  // Refs only point backwards in a shuffled order; reads through sources point anywhere.
  const graphs = fc
    .tuple(fc.shuffledSubarray([..."abcdefghij"], { minLength: size }), edges, edges)
    .map(([names, refs, reads]) => {
      const parentsOf = (at) => [
        ...refs.filter(([from, to]) => to === at && from < to).map(([from]) => names[from]),
        ...reads.filter(([, to]) => to === at).map(([from]) => sourceId(names[from])),
      ];
      return new Graph(manifestOf(names.flatMap((name, at) => [model(name, parentsOf(at)), source(name)])));
    });
  const subsets = fc.subarray([..."abcdefghij"].map(id));
  const check = (predicate) => fc.assert(fc.property(graphs, subsets, fc.nat(4), predicate), { seed: 1 });

  test("descendants are what repeated steps reach, and mirror ancestors", () => {
    check((graph, starts, depth) => {
      let reached = [];
      for (let step = 0; step < depth; step++)
        reached = [...new Set([...starts, ...reached].flatMap(graph.childrenOf))];
      expect(graph.descendants(starts, depth)).toEqual(new Set(reached));
      const below = [...graph.members.keys()].filter((member) =>
        starts.some((start) => graph.ancestors([member]).has(start)),
      );
      expect(graph.descendants(starts)).toEqual(new Set(below));
    });
  });

  test("any subset is ordered with no node before an ancestor", () => {
    check((graph, subset) => {
      const order = graph.parentsFirst(subset);
      expect(order.toSorted()).toEqual(subset);
      order.forEach((member, at) => {
        expect(order.slice(at).filter((later) => graph.ancestors([member]).has(later))).toEqual([]);
      });
    });
  });

  test("a source follows its node exactly when that closes no cycle", () => {
    check((graph) => {
      for (const name of "abcdefghij") {
        const leadsBack = graph.descendants([sourceId(name)]).has(id(name));
        expect(graph.nodeBehind(sourceId(name))).toBe(leadsBack ? undefined : id(name));
      }
    });
  });
});
