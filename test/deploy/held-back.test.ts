import fc from "fast-check";
import { expect, test } from "vitest";
import { codeSteps, promotable } from "../../src/deploy/held-back.ts";
import { nextManifest, nextSources } from "../../src/deploy/next-state.ts";
import { buildOrder } from "../../src/plan/order.ts";
import { manifestOf, node, plan, source } from "../plan/manifests.ts";

const sources = ["s0", "s1", "s2"].map((name) => source(name));
const rarely = fc.nat(5).map((draw) => draw === 0);
const drawn = fc.record({
  isTest: rarely,
  isChanged: rarely,
  breaks: rarely,
  picks: fc.array(fc.nat(), { minLength: 1, maxLength: 2 }),
});

/** A run of every node of a random project, in which some are changed and some break. */
const runs = fc.array(drawn, { minLength: 1, maxLength: 12, size: "max" }).map((draws) => {
  const readable = sources.map(({ unique_id }) => unique_id);
  const above = new Map(readable.map((id) => [id, new Set<string>()]));
  const nodes = draws.map(({ isTest, isChanged, breaks, picks }, index) => {
    const parents = picks.map((pick) => readable[pick % readable.length]);
    const old = node(isTest ? "test" : "model", `n${index}`, parents);
    const id = old.unique_id;
    above.set(id, new Set(parents.flatMap((parent) => [parent, ...above.get(parent)])));
    if (!isTest) readable.push(id);
    return { id, parents, isTest, isChanged, breaks, old, now: isChanged ? { ...old, raw_code: "select 2" } : old };
  });
  const made = plan(manifestOf([...sources, ...nodes.map(({ now }) => now)]), {
    state: manifestOf([...sources, ...nodes.map(({ old }) => old)]),
    select: ["package:*"],
  });
  const order = buildOrder(
    made.graph,
    nodes.map(({ id }) => id),
  );
  const isSkipped = (id: string) => (order.get(id) ?? []).some(hasFailed);
  const hasFailed = (id: string) => nodes.some((each) => each.id === id && each.breaks) || isSkipped(id);
  const failed = new Set(nodes.map(({ id }) => id).filter(hasFailed));
  const isAtOrBelow = (id: string, tops: string[]) => tops.some((top) => top === id || above.get(id).has(top));
  const changed = nodes.filter(({ isChanged }) => isChanged).map(({ id }) => id);
  const faulted = nodes.filter(({ id, breaks }) => breaks && !isSkipped(id));
  return {
    made,
    nodes,
    failed,
    isAtOrBelow,
    code: nodes.map(({ id }) => id).filter((id) => isAtOrBelow(id, changed)),
    /** What broke, and the models that a failing test speaks against. */
    faults: faulted.flatMap(({ id, isTest, parents }) => [
      id,
      ...(isTest ? parents.filter((each) => each.startsWith("model.")) : []),
    ]),
    built: promotable(made, { failed })?.ids ?? new Set<string>(),
  };
});

const always = (check) =>
  fc.assert(
    fc.property(runs, (run) => void check(run)),
    { seed: 1, numRuns: 500 },
  );

test("nothing at or below a failure is promoted, nor a model without its parents", () =>
  always(({ nodes, failed, faults, isAtOrBelow, built }) => {
    for (const { id, parents, isTest } of nodes.filter(({ id }) => built.has(id))) {
      expect(failed.has(id) || isAtOrBelow(id, faults), id).toBe(false);
      if (!isTest) expect(parents.filter((parent) => parent.startsWith("model.") && !built.has(parent))).toEqual([]);
    }
  }));

test("code goes live whole, or not at all if a failure reaches any of it", () =>
  always(({ made, code, failed, faults, isAtOrBelow, built }) => {
    expect([...codeSteps(made)].sort()).toEqual(code.toSorted());
    const isStopped = code.some((id) => failed.has(id) || isAtOrBelow(id, faults));
    expect(code.filter((id) => built.has(id))).toEqual(isStopped || built.size === 0 ? [] : code);
    expect(promotable(made, { failed })?.includesCode ?? !isStopped).toBe(!isStopped);
  }));

test("every other model is promoted", () =>
  always(({ nodes, code, failed, faults, isAtOrBelow, built }) => {
    const isReached = (id: string) => failed.has(id) || isAtOrBelow(id, faults);
    const waiting = code.some(isReached) ? code : [];
    const due = nodes.filter(({ id, isTest }) => !isTest && !isReached(id) && !waiting.includes(id));
    expect(due.map(({ id }) => id).filter((id) => !built.has(id))).toEqual([]);
  }));

test("a source advances exactly when every model below it was promoted", () =>
  always(({ made, nodes, failed, isAtOrBelow, built }) => {
    const at = (max_loaded_at: string) => ({ results: sources.map(({ unique_id }) => ({ unique_id, max_loaded_at })) });
    const { results } = nextSources(at("new"), at("old"), made, {
      built,
      includesCode: promotable(made, { failed })?.includesCode ?? false,
    });
    expect(results).toHaveLength(sources.length);
    for (const { unique_id, max_loaded_at } of results) {
      const waits = nodes.some(({ id, isTest }) => !isTest && !built.has(id) && isAtOrBelow(id, [unique_id]));
      expect(max_loaded_at).toBe(waits ? "old" : "new");
    }
  }));

test("the next state hides no change that was held back", () =>
  always(({ made, nodes, code, built }) => {
    const next = plan(made.proposed, { state: nextManifest(made, built, {}) }).steps.map(({ id }) => id);
    const held = nodes.filter(
      ({ id, isTest, isChanged }) => code.includes(id) && !built.has(id) && (isChanged || !isTest),
    );
    expect(next).toEqual(expect.arrayContaining(held.map(({ id }) => id)));
  }));
