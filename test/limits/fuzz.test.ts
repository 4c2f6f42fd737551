// Valid input, damaged: cut, spliced, and repeated until it is long or deep. FUZZ_RUNS sets the count.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "vitest";
import { ProjectError, SetupError } from "../../src/errors.ts";
import { scanBlocks, Template } from "../../src/jinja/index.ts";
import { manifestOf, model, node, plan, source } from "../plan/manifests.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 1000);
const options = { seed: 7, numRuns };
const timeout = 30_000 + numRuns * 10;

function mutantsOf(valid: string[]) {
  const sample = fc.constantFrom(...valid);
  const edit = fc.record({
    donor: fc.option(sample),
    at: fc.nat(),
    from: fc.nat(),
    cut: fc.nat(3),
    length: fc.nat(14),
    times: fc.constantFrom(0, 1, 1, 1, 2, 40, 150, 5000),
  });
  return fc.tuple(sample, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([first, edits]) =>
    edits.reduce((text, { donor, at, from, cut, length, times }) => {
      const position = at % (text.length + 1);
      const start = donor === null ? position : from % (donor.length + 1);
      const piece = (donor ?? text).slice(start, start + length);
      return text.slice(0, position) + piece.repeat(times) + text.slice(position + cut);
    }, first),
  );
}

function allowing(refusal: typeof ProjectError, work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof refusal)) throw error;
  }
}

test("a damaged template parses or is refused", { timeout }, () => {
  const cases = JSON.parse(readFileSync(new URL("../conformance/jinja.json", import.meta.url), "utf8"));
  const property = fc.property(mutantsOf(cases.map(({ template }) => template)), (text) => {
    allowing(ProjectError, () => new Template(text, { file: "model.sql" }).analyze());
    allowing(ProjectError, () => scanBlocks(text, ["macro"], "model.sql"));
  });
  fc.assert(property, options);
});

test("a damaged selector selects or is refused", { timeout }, () => {
  const manifest = manifestOf([
    source("events"),
    model("stg", ["source.shop.events"]),
    model("orders", ["stg"], { tags: ["nightly"] }),
    node("test", "linked", ["orders"]),
  ]);
  const valid = [
    "2+orders+1 @stg",
    "tag:nightly,config.materialized:view",
    "source:raw.events+ state:modified.body+",
    "path:models/**/[!a-c]*.sql file:stg.sql",
    "shop.*.o?ders version:latest test_type:generic",
    "config.meta.owner:me resource_type:model,access:public",
  ];
  const property = fc.property(mutantsOf(valid), (text) =>
    allowing(SetupError, () => plan(manifest, { select: [text] })),
  );
  fc.assert(property, options);
});
