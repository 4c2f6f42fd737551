import { expect, test } from "vitest";
import { parseArguments } from "../../src/cli/arguments.ts";
import { defaultOptions } from "../../src/commands/options.ts";
import { projectSecrets } from "../../src/report/secret-variables.ts";

test.each([
  [["check"], {}, {}],
  [
    ["build", "-s", "a", "b+", "--exclude", "c", "-s", " d  tag:e,f "],
    {},
    { select: ["a", "b+", "d", "tag:e,f"], exclude: ["c"] },
  ],
  [["build", "-xf", "-t", "dev", "--threads=8"], {}, { failFast: true, fullRefresh: true, target: "dev", threads: 8 }],
  [["plan", "--vars", "\n  a: 1\n  b: 2"], {}, { vars: "\n  a: 1\n  b: 2" }],
  [["cleanup", "--older-than", "14d"], {}, { olderThan: 1_209_600 }],
  [["plan", "--indirect-selection", "Cautious"], {}, { indirectSelection: "cautious" }],
  [["build"], { DBT_TARGET: "ci", DBT_FULL_REFRESH: "True", DBT_STATE: "" }, { target: "ci", fullRefresh: true }],
  [["build"], { DBT_RESOURCE_TYPES: "seed model" }, { resourceType: ["seed", "model"] }],
  [["build", "-t", "dev", "--no-full-refresh"], { DBT_TARGET: "ci", DBT_FULL_REFRESH: "1" }, { target: "dev" }],
  [["parse"], { DBT_FULL_REFRESH: "1" }, {}],
])("%j with %j", (args, env, options) => {
  expect(parseArguments(args, env)).toEqual({
    kind: "command",
    command: args[0],
    options: { ...defaultOptions, ...options },
  });
});

test.each([
  [[], {}, "Name a command: check, publish"],
  [["chekc"], {}, "Did you mean check?"],
  [["check", "--adopt"], {}, "Unknown option '--adopt'"],
  [["check", "orders"], {}, "Too many arguments"],
  [["check", "--state"], {}, "argument missing"],
  [["build", "--select", ""], {}, "--select is empty."],
  [["cleanup", "--older-than", "14"], {}, "--older-than must be a number and a unit"],
  [["cleanup", "--older-than", "1.5d"], {}, "not '1.5d'"],
  [["build", "--resource-type", "model", "modle"], {}, "--resource-type must be one of model, seed"],
  [
    ["build", "--threads", "0"],
    { DBT_FAIL_FAST: "maybe" },
    /--threads must be .*\nDBT_FAIL_FAST must be true or false/,
  ],
])("%j with %j is refused", (args, env, message) => {
  expect(() => parseArguments(args, env)).toThrow(message);
});

test.each([
  ["postgres://ci:p%40ss@db/shop", "p@ss"],
  ["postgres://ci:not/escaped#@100%@db/shop", "not/escaped#@100%"],
  ["postgres://db/shop?user=ci&password=hunter2&sslmode=require", "hunter2"],
])("the password of %s is a secret", (url, password) => {
  expect(projectSecrets({}, url)).toContain(password);
});
