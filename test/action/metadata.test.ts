import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { runProgram } from "../support/bundle.ts";
import { metadata } from "./runner.ts";

const workflows = new URL("../../examples/workflows/", import.meta.url);

test("action.yml and docs/options.md are up to date", async () => {
  const script = fileURLToPath(new URL("../../scripts/generate.mjs", import.meta.url));
  expect(await runProgram(process.execPath, [script, "--check"])).toMatchObject({ code: 0, stderr: "" });
});

// actionlint knows the inputs of popular actions only.
test.each(readdirSync(workflows))("%s gives the Action only inputs that it has", (name) => {
  type Workflow = { jobs: Record<string, { steps: { uses?: string; with: object }[] }> };
  const { jobs } = load(readFileSync(new URL(name, workflows), "utf8")) as Workflow;
  const steps = Object.values(jobs).flatMap((job) => job.steps.filter(({ uses }) => uses?.includes("/slim-ci@")));
  expect(steps).toHaveLength(1);
  expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(steps[0].with)));
});
