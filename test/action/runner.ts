import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect } from "vitest";
import type { Report } from "../../src/report/types.ts";
import { bundle, runProgram } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import type { TestGitHub } from "../support/github.ts";
import { eventEnv, type GitHubEvent } from "./events.ts";

export const metadata = load(readFileSync(new URL("../../action.yml", import.meta.url), "utf8")) as {
  inputs: Record<string, unknown>;
  outputs: Record<string, unknown>;
};

type Step = { github: TestGitHub; workspace: string; inputs?: Record<string, string>; env?: Record<string, string> };

/** Runs the bundled Action as GitHub's runner does. */
export async function runAction(event: GitHubEvent, { github, workspace, inputs, env }: Step) {
  const temp = tempDir();
  writeFiles(temp, { output: "", summary: "" });
  const given: Record<string, string> = { "github-token": github.token, ...inputs };
  expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(given)));
  const inputEnv = Object.keys(metadata.inputs).map((name) => [`INPUT_${name.toUpperCase()}`, given[name] ?? ""]);

  const { code, stdout, stderr } = await runProgram(process.execPath, [(await bundle()).action], {
    cwd: workspace,
    env: {
      ...eventEnv(event),
      ...Object.fromEntries(inputEnv),
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: github.url,
      GITHUB_RUN_ID: "42",
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      RUNNER_TEMP: temp,
      ...env,
    },
  });

  const written = readFileSync(join(temp, "output"), "utf8").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  const outputs: Record<string, string> = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  const log = stdout + stderr;
  expect(Object.keys(outputs), log).toEqual(Object.keys(metadata.outputs));
  return {
    code,
    log,
    outputs,
    /** Every line that the runner would obey. */
    commands: log.split("\n").filter((line) => line.trimStart().startsWith("::") || line.includes("##[")),
    summary: readFileSync(join(temp, "summary"), "utf8"),
    report: JSON.parse(readFileSync(outputs.report, "utf8")) as Report,
  };
}
