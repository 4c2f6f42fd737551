import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SetupError } from "../../src/errors.ts";
import { manifestSchemaUrl, runResultsSchemaUrl, sourcesSchemaUrl, stateFormat } from "../../src/manifest/format.ts";
import { parseManifest, parseRunResults, parseSourceFreshness } from "../../src/manifest/read.ts";

const recorded = (name) => readFileSync(new URL(`../conformance/selection/state/${name}`, import.meta.url), "utf8");
const artifact = (url, body) => JSON.stringify({ metadata: { dbt_schema_version: url }, ...body });
const manifest = (body) => artifact(manifestSchemaUrl, { nodes: {}, ...body });
const minimalNode = (resource_type, more = {}) => ({
  unique_id: `${resource_type}.shop.a`,
  resource_type,
  name: "a",
  package_name: "shop",
  path: "a",
  original_file_path: "a",
  fqn: ["shop", "a"],
  schema: "analytics",
  alias: "a",
  ...more,
});

describe("parseManifest", () => {
  test("keeps everything that dbt wrote, with or without a BOM", () => {
    const text = recorded("manifest.json");
    expect(parseManifest(text, "m")).toMatchObject(JSON.parse(text));
    expect(parseManifest(`\uFEFF${text}`, "m")).toEqual(parseManifest(text, "m"));
  });

  test("gives a seed the fields of other nodes", () => {
    expect(parseManifest(recorded("manifest.json"), "m").nodes["seed.pedalworks.plans"]).toMatchObject({
      depends_on: { macros: [], nodes: [] },
      refs: [],
      sources: [],
      language: "sql",
    });
  });

  test("fills in a minimal manifest", () => {
    const nodes = { model: minimalNode("model"), seed: minimalNode("seed") };
    const parsed = parseManifest(manifest({ nodes, disabled: null }), "m");
    expect(parsed).toMatchObject({ sources: {}, macros: {}, unit_tests: {}, disabled: {} });
    expect(parsed.nodes.model).toMatchObject({ raw_code: "", database: null, config: { materialized: "view" } });
    expect(parsed.nodes.seed.config).toEqual({ enabled: true, materialized: "seed", tags: [], meta: {} });
    expect(parsed.nodes.seed.tags).not.toBe(parsed.nodes.model.tags);
    expect(parsed).not.toHaveProperty("slim_ci");
  });

  test("keeps our own extras", () => {
    const slim_ci = { format: stateFormat, pending: ["a"], var_hashes: { a: { rebate: "1f" } }, later: true };
    expect(parseManifest(manifest({ slim_ci }), "m").slim_ci).toEqual(slim_ci);
  });

  test.each([
    ["", "is empty"],
    [manifest({}).slice(0, -3), "not valid JSON"],
    ["null", "is not a dbt manifest.json"],
    ["[]", "is not a dbt manifest.json"],
    [artifact(manifestSchemaUrl.replace("v12", "v13"), {}), "manifest/v13.json, but slim-ci reads"],
    [recorded("sources.json"), "sources/v3.json, but slim-ci reads"],
    [artifact(manifestSchemaUrl, {}), "nodes is missing"],
    [manifest({ nodes: [] }), "nodes is not an object"],
    [manifest({ nodes: { a: null } }), "nodes > a > unique_id is missing"],
    [manifest({ nodes: { a: minimalNode("model", { depends_on: { nodes: [1] } }) } }), "nodes > 0 is not text"],
    [manifest({ slim_ci: { format: stateFormat, pending: "a" } }), "slim_ci > pending is not a list"],
    [manifest({ slim_ci: { format: stateFormat + 1, pending: "a" } }), "written by a newer slim-ci"],
  ])("refuses bad input %#", (text, cause) => {
    const parse = () => parseManifest(text, "s3://state/manifest.json");
    expect(parse).toThrow(SetupError);
    expect(parse).toThrow(/^s3:\/\/state\/manifest\.json /);
    expect(parse).toThrow(cause);
  });

  test("does not quote a file that is not JSON", () => {
    expect(() => parseManifest("hunter2", "m")).toThrow(/^m is not valid JSON: it is damaged or cut short\.$/);
  });
});

describe("parseSourceFreshness", () => {
  test("reads what dbt wrote", () => {
    expect(parseSourceFreshness(recorded("sources.json"), "s")).toEqual(JSON.parse(recorded("sources.json")));
  });

  test("accepts a failed measurement, and refuses a result with no id", () => {
    const results = [{ unique_id: "source.a.b.c", status: "runtime error" }];
    expect(parseSourceFreshness(artifact(sourcesSchemaUrl, { results }), "s").results).toEqual(results);
    expect(() => parseSourceFreshness(artifact(sourcesSchemaUrl, { results: [{}] }), "s")).toThrow("unique_id");
  });
});

describe("parseRunResults", () => {
  test("gives the command, whether it refreshed, and each status", () => {
    const text = JSON.stringify({
      metadata: { dbt_schema_version: runResultsSchemaUrl, invocation_id: "run-1" },
      args: { which: "build" },
      results: [{ unique_id: "model.shop.a", status: "error", timing: [] }],
    });
    expect(parseRunResults(text, "r")).toEqual({
      fullRefresh: false,
      isSampled: false,
      which: "build",
      results: [{ id: "model.shop.a", status: "error" }],
    });
  });

  test("does not take missing results for a clean run", () => {
    expect(() => parseRunResults(artifact(runResultsSchemaUrl, {}), "r")).toThrow("results is missing");
  });
});
