import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SetupError } from "../../src/errors.ts";
import { glob } from "../../src/plan/selector/glob.ts";
import { parseCriterion } from "../../src/plan/selector/syntax.ts";
import { manifestOf, model, node, plan, reasons, source } from "./manifests.ts";

const entries = [
  source("events"),
  model("stg", ["source.shop.events"], { config: { group: "core", full_refresh: false, unique_key: ["a", "b"] } }),
  model("orders", ["stg"], { tags: ["nightly"], access: "public" }),
  model("report", ["orders"]),
  model("other"),
  node("test", "linked", ["other", "orders"]),
];
const manifest = manifestOf(entries);
const select = (words, options = {}) => plan(manifest, { select: [words], ...options });
const names = (selection) => Object.keys(reasons(selection)).sort().join(" ");

describe("on the command line", () => {
  test("each node has its reason", () => {
    expect(reasons(select("+tag:nightly+"))).toEqual({
      stg: "upstream of orders",
      orders: "selected by tag:nightly",
      report: "downstream of orders",
      linked: "tests orders",
    });
  });

  test.each([
    ["group:co*", "stg"],
    ["access:public", "linked orders"],
    ["config.full_refresh:False", "stg"],
    ["config.unique_key:b", "stg"],
    ["config.constructor:b", ""],
    ["./models/", "linked orders other report stg"],
    ["path:**/[r-s]*.sql", "report stg"],
    ["file:stg", "stg"],
    ["package:this,test_type:data", "linked"],
    ["0+report", "report"],
    [" stg \n report ", "report stg"],
  ])("%s selects %s", (words, expected) => {
    expect(names(select(words))).toBe(expected);
  });

  test("a metric that dbt compiled leads to its models", () => {
    const metric = node("metric", "revenue", ["stg"]);
    const project = manifestOf(entries, { metrics: { [metric.unique_id]: metric } });
    expect(reasons(plan(project, { select: ["+metric:revenue"] }))).toEqual({ stg: "upstream of revenue" });
  });

  test("no selection means everything, and a resource type narrows it", () => {
    expect(names(plan(manifest, { select: [] }))).toBe("linked orders other report stg");
    expect(names(plan(manifest, { select: [], resourceTypes: ["test", "source"] }))).toBe("linked");
  });

  test("what matches nothing gets a note, unless it compares with production", () => {
    expect(select("ordrs+ stg,report state:modified", { exclude: ["tag:x"], state: manifest }).notes).toEqual([
      "'ordrs' matches no enabled node.",
      "'stg,report' matches no enabled node.",
      "'tag:x' matches no enabled node.",
    ]);
  });

  test.each([
    ["", "names nothing"],
    ["+", "names nothing"],
    ["tag:", "names nothing"],
    ["stg, orders", "a comma needs"],
    ["@stg+", "cannot go with"],
    ["tags:nightly", "no method 'tags'"],
    ["state:changed", "no value 'changed'"],
    ["test_type:odd", "no value 'odd'"],
    ["source:a.b.c.d", "too many parts"],
    ["result:error", "not supported"],
    ["source_status:fresher", "needs the current freshness"],
  ])("'%s' is refused", (words, cause) => {
    expect(() => select(words)).toThrow(SetupError);
    expect(() => select(words)).toThrow(cause);
  });

  test.each([
    [undefined, "2024-01-01T00:00:00Z", true],
    ["2024-01-01T00:00:00.000001Z", "2024-01-01T00:00:00.000002Z", true],
    ["2024-01-01T00:00:00Z", "2024-01-01T01:00:00+01:00", false],
    ["2024-01-01T00:00:00Z", undefined, false],
  ])("from %s to %s, fresher is %s", (before, now, isFresher) => {
    const [previous, current] = [before, now].map((max_loaded_at) => ({
      results: [{ unique_id: "source.shop.events", max_loaded_at }],
    }));
    const selection = select("source_status:fresher+1", { freshness: { previous, current } });
    expect(reasons(selection)).toEqual(isFresher ? { stg: "downstream of source raw.events" } : {});
  });
});

describe("in selectors.yml", () => {
  const defining = (definition, more = {}) => manifestOf(entries, { selectors: { mine: { definition, ...more } } });
  const named = (definition) => plan(defining(definition), { selector: "mine" });

  test.each([
    ["stg+1", "linked orders stg"],
    [{ tag: "nightly" }, "linked orders"],
    [{ method: "config.full_refresh", value: false }, "stg"],
    [{ method: "fqn", value: "stg", children: true, exclude: ["orders"] }, "report stg"],
    [{ method: "fqn", value: "report", parents: true, parents_depth: 1, indirect_selection: "empty" }, "orders report"],
    [{ intersection: ["stg+", "+report", { exclude: ["stg", "report"] }] }, "linked orders"],
  ])("%j selects %s", (definition, expected) => {
    expect(names(named(definition))).toBe(expected);
  });

  test("the default selector applies only when nothing else is given", () => {
    const project = defining("stg", { default: true });
    expect(names(plan(project, { select: [] }))).toBe("stg");
    expect(names(plan(project, { select: [], exclude: ["stg+"] }))).toBe("other");
  });

  test.each([
    [["stg"], "text or a mapping"],
    [{ union: "stg" }, "must be a list"],
    [{ union: [], exclude: [] }, "only key"],
    [{ union: [{ exclude: [] }, { exclude: [] }] }, "only one 'exclude'"],
    [{ method: "tag", children: true }, "single 'value'"],
    [{ method: "tag", value: "a", parents_depth: "far" }, "whole number"],
    [{ method: "tag", value: "a", indirect_selection: "lazy" }, "must be one of"],
    [{ method: "selector", value: "mine" }, "includes itself"],
    [{ method: "selector", value: "yours" }, "no selector named 'yours'"],
  ])("%j is refused", (definition, cause) => {
    expect(() => named(definition)).toThrow(SetupError);
    expect(() => named(definition)).toThrow(cause);
  });
});

describe("for any input", () => {
  const pieces = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });

  test("a criterion parses to the parts that it was written from", () => {
    const depth = fc.constantFrom(0, 1, 12, Infinity);
    const digits = (steps) => (steps === Infinity ? "" : steps);
    const property = fc.property(depth, pieces(..."a1.*/:-_"), depth, (parents, rest, children) => {
      const [up, down] = [parents ? `${digits(parents)}+` : "", children ? `+${digits(children)}` : ""];
      const expected = { method: "config", keys: ["meta", "a"], value: `x${rest}`, parents, children };
      expect(parseCriterion(`${up}config.meta.a:x${rest}${down}`)).toMatchObject(expected);
    });
    fc.assert(property, { seed: 1 });
  });

  test("a selector gives a plan or a SetupError", () => {
    const words = pieces(..."@+, :.*[]!-/1\\(", "stg", "tag", "state", "path", "source", "config", "modified");
    const keys = fc.constantFrom("union", "intersection", "exclude", "method", "value", "parents", "tag");
    const { definition } = fc.letrec((tie) => ({
      definition: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(words, fc.constantFrom(null, true, 1, "fqn", "selector", "mine")),
        fc.array(tie("definition"), { maxLength: 2 }),
        fc.dictionary(keys, tie("definition"), { maxKeys: 3 }),
      ),
    }));
    const attempt = (run) => {
      try {
        return run().nodes.every(({ reason }) => reason !== "");
      } catch (error) {
        return error instanceof SetupError;
      }
    };
    const inYaml = (yaml) => plan({ ...manifest, selectors: { mine: { definition: yaml } } }, { selector: "mine" });
    const property = fc.property(words, definition, (text, yaml) =>
      [() => select(text), () => inYaml(yaml)].every(attempt),
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("a space is a union, a comma an intersection, and --exclude a difference", () => {
    const criterion = fc.constantFrom("stg+", "+report", "@other", "o*", "tag:nightly", "source:raw+2", "linked");
    const ids = (words, exclude = []) => select(words, { exclude }).nodes.map(({ id }) => id);
    const property = fc.property(criterion, criterion, (left, right) => {
      expect(new Set(ids(`${left} ${right}`))).toEqual(new Set([...ids(left), ...ids(right)]));
      expect(ids(`${left},${right}`)).toEqual(ids(left).filter((id) => ids(right).includes(id)));
      expect(ids(left, [right])).toEqual(ids(left).filter((id) => !ids(right).includes(id)));
    });
    fc.assert(property, { seed: 1 });
  });

  test("wildcards match as their regular expression does", () => {
    const property = fc.property(pieces("a", "b", "*", "?", "[ab]", "[!a]"), pieces(..."abc"), (pattern, text) => {
      const expression = pattern.replaceAll("*", ".*").replaceAll("?", ".").replaceAll("!", "^");
      expect(glob(pattern)(text)).toBe(new RegExp(`^${expression}$`).test(text));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(glob(`${"*a".repeat(50)}b`)("a".repeat(200))).toBe(false);
  });
});
