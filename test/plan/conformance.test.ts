import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import { parseManifest, parseSourceFreshness } from "../../src/manifest/read.ts";
import { makePlan } from "../../src/plan/plan.ts";
import { loadProfile, loadProject, openProject } from "../../src/project/index.ts";
import cases from "../conformance/selection/cases.json" with { type: "json" };
import { tempDir, writeFiles } from "../support/files.ts";

const folder = new URL("../conformance/selection/", import.meta.url);
const recorded = (name) => readFileSync(new URL(`state/${name}`, folder), "utf8");

/** dbt records neither a var's value nor the hash of a large seed, so its state gives only its own answer here. */
const needOurState = ["var_in_model", "var_in_macro", "var_for_package", "big_seed_changed"];

function generated(spec) {
  if (!spec) return {};
  const rows = Array.from({ length: spec.rows }, (_, index) => spec.row.replaceAll("{i}", index + 1));
  return { [spec.path]: `${[spec.header, ...rows].join("\n")}\n` };
}

async function resolver(files, env) {
  const projectDir = tempDir();
  cpSync(new URL("base", folder), projectDir, { recursive: true });
  writeFiles(projectDir, files);
  const invocation = { id: "test", startedAt: new Date(), which: "ls", fullRefresh: false };
  const project = await loadProject(openProject({ projectDir, env, invocation, log: () => {} }));
  const profile = await loadProfile({ project, env, mask: () => {} });
  return (target) => project.resolve(profile.target(target)).manifest;
}

const ourStates = new Map();

/** The production commit's manifest, through its file format. Most cases share one. */
async function ourState(name, baseFiles) {
  if (!ourStates.has(name)) ourStates.set(name, JSON.stringify((await resolver(baseFiles, {}))("prod")));
  return parseManifest(ourStates.get(name), name);
}

describe("selection", () => {
  test.each(cases)("$name", async (example) => {
    const { env, state: stateName = "manifest.json", write } = example;
    const baseFiles = { ...example.base_write, ...generated(example.base_generate) };
    const deleted = Object.fromEntries(example.delete.map((path) => [path, null]));
    const resolve = await resolver({ ...baseFiles, ...write, ...generated(example.generate), ...deleted }, env);
    const measured = write["target/sources.json"];
    const input = {
      proposed: resolve("ci"),
      proposedForProduction: resolve("prod"),
      select: [example.select ?? []].flat(),
      exclude: [example.exclude ?? []].flat(),
      selector: example.selector,
      indirectSelection: env.DBT_INDIRECT_SELECTION,
      freshness: measured && {
        previous: parseSourceFreshness(recorded("sources.json"), "previous"),
        current: parseSourceFreshness(measured, "current"),
      },
    };
    const selectedWith = (state) =>
      makePlan({ ...input, deployed: state })
        .steps.map(({ id }) => id)
        .sort();
    const [ours, dbts] = [await ourState(stateName, baseFiles), parseManifest(recorded(stateName), stateName)];

    if (example.error) {
      for (const state of [ours, dbts]) expect(() => selectedWith(state)).toThrow(ProjectError);
      return;
    }
    const right = example.right ?? example.dbt;
    expect(selectedWith(ours), "with our state").toEqual(right);
    expect(selectedWith(dbts), "with dbt's state").toEqual(needOurState.includes(example.name) ? example.dbt : right);
  });
});
