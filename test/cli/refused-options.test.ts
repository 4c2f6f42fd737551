import { describe, expect, test } from "vitest";
import { parseArguments } from "../../src/cli/arguments.ts";
import { runCommand } from "../../src/commands/index.ts";
import { parseOptions } from "../../src/commands/options.ts";
import { tempDir } from "../support/files.ts";

const help = (command) => parseArguments([command, "--help"], {}).text;

test.each(["check", "build"])("%s offers --empty and --sample", (command) => {
  expect(help(command)).toMatch(/--empty.*--sample/s);
});

describe.each(["publish", "refresh"] as const)("%s", (command) => {
  const fromCli = (args, env) => parseArguments([command, "--select", "a", ...args], env).options;
  const fromInputs = (inputs) => parseOptions(command, ({ flag }) => ({ select: "a", ...inputs })[flag], {});

  test("offers neither --empty nor --sample", () => {
    expect(help(command)).toContain("--fail-fast");
    expect(help(command)).not.toMatch(/--empty|--sample/);
  });

  test.each([
    ["--empty", fromCli(["--empty"], {})],
    ["--sample", fromCli(["--sample", "3 days"], {})],
    ["DBT_EMPTY", fromCli([], { DBT_EMPTY: "true" })],
    ["DBT_SAMPLE", fromCli([], { DBT_SAMPLE: "3 days" })],
    ["the input empty", fromInputs({ empty: "true" })],
    ["the input sample", fromInputs({ sample: "3 days" })],
  ])("refuses %s", async (_, options) => {
    const host = { cwd: tempDir(), env: {}, signal: new AbortController().signal, progress() {}, mask() {} };
    const { status, error } = await runCommand(command, options, host);
    expect(status).toBe("error");
    expect(error?.message).toContain("takes neither --empty nor --sample");
  });
});
