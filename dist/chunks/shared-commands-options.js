import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  SetupError
} from "./shared-errors.js";

// src/report/types.ts
var findingKinds = [
  "build-error",
  "test-failed",
  "duplicates",
  "not-idempotent",
  "incremental-error",
  "writes-outside-ci",
  "deploy-blocked",
  "needs-full-refresh",
  "loses-history",
  "differs-from-rebuild",
  "undeclared-dependency",
  "misses-late-rows",
  "no-incremental-filter",
  "seed-differs-from-dbt",
  "stale-source"
];

// src/commands/value-types.ts
function text(placeholder) {
  return { arity: "one", placeholder, expected: "text", parse: (value) => value };
}
var toggle = {
  arity: "switch",
  expected: "true or false",
  parse(value) {
    if (/^(true|t|yes|y|on|1)$/i.test(value)) return true;
    return /^(false|f|no|n|off|0)$/i.test(value) ? false : void 0;
  }
};
var count = {
  arity: "one",
  placeholder: "count",
  expected: "a whole number above 0",
  parse: (value) => /^[1-9]\d*$/.test(value) ? Number(value) : void 0
};
var rowLimit = {
  arity: "one",
  placeholder: "count",
  expected: "a whole number, or -1 for all rows",
  parse: (value) => /^-?\d{1,15}$/.test(value) ? Number(value) : void 0
};
var secondsPerUnit = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
var seconds = {
  arity: "one",
  placeholder: "age",
  expected: "a number and a unit (s, m, h, d or w), such as 14d",
  parse(value) {
    const unit = secondsPerUnit[value.slice(-1)];
    return unit !== void 0 && /^\d+.$/.test(value) ? Number.parseInt(value, 10) * unit : void 0;
  }
};
function oneOf(placeholder, choices) {
  return {
    arity: "one",
    placeholder,
    expected: `one of ${choices.join(", ")}`,
    parse: (value) => choices.find((choice) => choice === value.toLowerCase())
  };
}
function listOf(item, separator = /\s+/) {
  return {
    ...item,
    arity: "many",
    parse(value) {
      const items = value.trim().split(separator).map(item.parse);
      return items.every((parsed) => parsed !== void 0) ? items : void 0;
    }
  };
}

// src/commands/options.ts
var everydayTable = {
  run: "Build the selected models.",
  test: "Run the selected data tests and unit tests.",
  seed: "Load the selected seeds.",
  snapshot: "Run the selected snapshots.",
  ls: "List the selected resources. Needs no database.",
  compile: "Write the selected nodes' SQL to target/compiled/, or print that of --inline.",
  show: "Print the first rows of the selected nodes, or of --inline.",
  "run-operation": "Call a macro.",
  "source freshness": "Measure how fresh the selected sources are, and write target/sources.json.",
  "docs generate": "Write target/catalog.json, and target/manifest.json with the compiled SQL.",
  deps: "Install the packages, and write package-lock.yml."
};
var commandTable = {
  check: "Build and test what changed, in a schema of the branch's own, reading the rest from production.",
  publish: "Deploy what changed to production, then upload the new state.",
  load: "Run the published code on new data, leaving what is up to date. Never deploys code.",
  refresh: "Publish, rebuilding the models in --select from nothing, then their descendants.",
  restate: "Repair the incremental models in --select, and all below them, from today's inputs. History stays.",
  backfill: "Run the incremental models in --select again in production, for a time window or with one-off --vars.",
  status: "Show the recent runs, and what is failing, undeployed or stale. Needs only --state. Fails if production needs attention.",
  cleanup: "Drop the schemas of one branch, or all that are older than an age.",
  plan: "List what check would build and why. Needs no database.",
  build: "Do what dbt build does, in the target's own schema. With --state, defer the rest to production.",
  parse: "Write target/manifest.json.",
  pull: "Keep a current copy of the state in .state/, for dbt's own --defer.",
  init: "Write the project's GitHub workflows, and list the secrets and roles that they need.",
  ...everydayTable
};
var commandNames = Object.keys(commandTable);
var everydayCommands = Object.keys(everydayTable);
var allBut = (...names) => commandNames.filter((name) => name !== "status" && !names.includes(name));
var actionCommands = [
  ...allBut("pull", "init", "ls", "compile", "show", "docs generate", "deps"),
  "status"
];
var deployCommands = ["publish", "load", "refresh", "restate", "backfill"];
var inPlaceCommands = ["build", "run", "test", "seed", "snapshot"];
var printingCommands = ["ls", "compile", "show", "run-operation"];
var resourceTypes = listOf(
  oneOf("types", [
    ...["model", "seed", "snapshot", "test", "unit_test", "source", "analysis", "exposure", "function"],
    ...["metric", "semantic_model", "saved_query", "default", "all"]
  ])
);
var selecting = allBut("cleanup", "parse", "pull", "init", "deps", "run-operation");
var ofSeveralTypes = ["build", "test", "ls"];
var selectingInCi = ["check", ...deployCommands, "plan"];
var deferring = [...inPlaceCommands, ...printingCommands, "docs generate"];
var table = {
  projectDir: {
    type: text("dir"),
    description: "The folder that holds dbt_project.yml.",
    commands: allBut(),
    env: "DBT_PROJECT_DIR",
    default: "."
  },
  profilesDir: {
    type: text("dir"),
    description: "The folder that holds profiles.yml.",
    commands: allBut("pull"),
    env: "DBT_PROFILES_DIR"
  },
  target: {
    type: text("name"),
    short: "t",
    description: "The profile's target to connect to. By default the production target for publish, load, refresh, restate and backfill, and the profile's own default otherwise.",
    commands: allBut("pull"),
    env: "DBT_TARGET"
  },
  prodTarget: {
    type: text("name"),
    description: "The profile's target that is production.",
    commands: allBut("pull"),
    default: "prod"
  },
  databaseUrl: {
    type: text("url"),
    description: "A postgres:// URL to connect to, in place of profiles.yml. Give --schema with it.",
    commands: allBut("pull", "init")
  },
  schema: {
    type: text("name"),
    description: "The target's schema when --database-url takes the place of profiles.yml.",
    commands: allBut("pull")
  },
  state: {
    type: text("location"),
    description: "Where production's manifest.json is kept: s3://bucket/prefix, gs://bucket/prefix, az://container/prefix, a folder, or a read-only https:// URL.",
    commands: commandNames,
    env: "DBT_STATE"
  },
  vars: {
    type: text("yaml"),
    description: "Variables for the project, as a YAML mapping. They override those of dbt_project.yml and vars.yml.",
    commands: allBut("pull")
  },
  threads: {
    type: count,
    description: "How many nodes to build at once. By default the target's own setting.",
    commands: allBut("pull", "init")
  },
  select: {
    type: listOf(text("nodes")),
    short: "s",
    description: "The nodes to include, in dbt's syntax. By default state:modified+ for plan, check and publish, and otherwise all. Required for refresh, restate and backfill.",
    commands: selecting,
    default: []
  },
  models: {
    type: listOf(text("nodes")),
    short: "m",
    alias: "model",
    description: "dbt's older name for --select. With ls it lists only models.",
    commands: selecting.filter((name) => name === "build" || everydayCommands.includes(name)),
    default: []
  },
  exclude: {
    type: listOf(text("nodes")),
    description: "The nodes to leave out, in dbt's syntax.",
    commands: selecting,
    default: []
  },
  selector: {
    type: text("name"),
    description: "A selector that selectors.yml defines.",
    commands: selecting
  },
  resourceType: {
    type: resourceTypes,
    alias: "resource-types",
    description: "Keep only nodes of these types, such as model, seed or test.",
    commands: [...selectingInCi, ...ofSeveralTypes],
    env: "DBT_RESOURCE_TYPES",
    default: []
  },
  excludeResourceType: {
    type: resourceTypes,
    alias: "exclude-resource-types",
    description: "Leave out nodes of these types.",
    commands: ofSeveralTypes,
    env: "DBT_EXCLUDE_RESOURCE_TYPES",
    default: []
  },
  indirectSelection: {
    type: oneOf("mode", ["eager", "cautious", "buildable", "empty"]),
    description: "Which tests come with a selected node: eager (the default), cautious, buildable or empty.",
    commands: selecting,
    env: "DBT_INDIRECT_SELECTION"
  },
  fullRefresh: {
    type: toggle,
    short: "f",
    description: "For check and publish, approve rebuilding the incremental models whose tables cannot take the change. For restate, approve a loss of history. Otherwise as in dbt: rebuild all that are selected.",
    commands: ["check", "publish", "restate", "build", "run", "seed", "compile", "show"],
    env: "DBT_FULL_REFRESH",
    default: false
  },
  restate: {
    type: toggle,
    description: "Restate the incremental models that the change reaches, as the label restate does.",
    commands: ["check", "publish"],
    default: false
  },
  since: {
    type: text("time"),
    description: "Take out the snapshots' versions from this time on, in UTC, such as 2024-01-31T06:00:00.",
    commands: ["restate"]
  },
  failOn: {
    type: listOf(oneOf("kinds", [...findingKinds, "none"]), /[\s,]+/),
    description: "The kinds of finding that fail a check, in place of the defaults. build-error, deploy-blocked and loses-history always do.",
    commands: ["check"]
  },
  empty: {
    type: toggle,
    description: "Build with no input rows. Data tests are reported as skipped.",
    commands: ["check", "build", "run", "snapshot", "compile"],
    refusedBy: deployCommands,
    env: "DBT_EMPTY",
    default: false
  },
  sample: {
    type: text("window"),
    description: "Read only a time window of each input that has an event_time: '3 days', or {start: ..., end: ...}.",
    commands: ["check", "build", "run"],
    refusedBy: deployCommands,
    env: "DBT_SAMPLE"
  },
  eventTimeStart: {
    type: text("time"),
    description: "The start of the window that microbatch models load, in UTC, such as 2024-01-01. Give its end too.",
    commands: ["backfill", "build", "run"],
    env: "DBT_EVENT_TIME_START"
  },
  eventTimeEnd: {
    type: text("time"),
    description: "The end of that window, which is not part of it.",
    commands: ["backfill", "build", "run"],
    env: "DBT_EVENT_TIME_END"
  },
  grantTo: {
    type: text("role"),
    description: "A database role that may read the branch's tables, but for those under row security.",
    commands: ["check"]
  },
  maxRows: {
    type: count,
    description: "Past this many rows, a check counts a table's rows and keys but compares no values. By default there is no limit.",
    commands: ["check"]
  },
  noReuse: {
    type: toggle,
    description: "Build all anew, although the branch's last check has built the same, and keep nothing for the next.",
    commands: ["check"],
    default: false
  },
  failFast: {
    type: toggle,
    short: "x",
    description: "Stop at the first failure.",
    commands: ["check", ...deployCommands, ...inPlaceCommands],
    env: "DBT_FAIL_FAST",
    default: false
  },
  warnError: {
    type: toggle,
    description: "Treat dbt's warnings as errors, as the flag warn_error of dbt_project.yml does.",
    commands: selecting,
    default: false
  },
  warnErrorOptions: {
    type: text("yaml"),
    description: "Which of dbt's warnings are errors, as a YAML mapping with error, warn and silence.",
    commands: selecting
  },
  branch: {
    type: text("name"),
    description: "The branch that names the schema. By default GitHub's, or else the one that git has checked out.",
    commands: ["check", "cleanup", "plan"]
  },
  artifacts: {
    type: text("dir"),
    description: "Build nothing, and only upload the state that your own dbt run left in this folder.",
    commands: ["publish"]
  },
  adopt: {
    type: toggle,
    description: "Take over a production that something else has deployed until now, or deploy from a copy with no git commit after deploys that had one. Needed once.",
    commands: ["publish", "refresh", "restate"],
    default: false
  },
  deployBranch: {
    type: text("name"),
    description: "The only branch that may change this state and its production, such as staging. On GitHub it is the default branch unless you name another.",
    commands: selectingInCi.filter((name) => name !== "check" && name !== "plan")
  },
  engine: {
    type: oneOf("name", ["native", "dbt"]),
    description: "What builds the project: slim-ci itself (native), or the dbt on PATH (dbt). By default native for Postgres, and dbt otherwise.",
    commands: allBut("pull")
  },
  clone: {
    type: toggle,
    description: "Start each selected incremental model from a copy of production's table. Needs --state.",
    commands: ["build"],
    default: false
  },
  dropDeleted: {
    type: toggle,
    description: "Drop the relations that deleted, disabled or moved models have left in production.",
    commands: ["publish", "refresh", "restate"],
    default: false
  },
  olderThan: {
    type: seconds,
    description: "Drop every branch schema of this repository that is older than this, such as 14d or 12h.",
    commands: ["cleanup"]
  },
  targetPath: {
    type: text("dir"),
    description: "The folder for dbt's artifacts, relative to the project's. By default the project's target-path, or target.",
    commands: allBut("cleanup", "pull", "init"),
    env: "DBT_TARGET_PATH"
  },
  defer: {
    type: toggle,
    description: "Read an unselected node from production, which --state describes, if your schema lacks it.",
    commands: deferring,
    env: "DBT_DEFER"
  },
  favorState: {
    type: toggle,
    description: "With --defer, read it from production even if your schema has it. For build, --state turns both on.",
    commands: deferring,
    env: "DBT_FAVOR_STATE"
  },
  storeFailures: {
    type: toggle,
    description: "Keep each test's failing rows in a table, unless its config says otherwise.",
    commands: ["build", "test"],
    env: "DBT_STORE_FAILURES",
    default: false
  },
  inline: {
    type: text("sql"),
    description: "A query, which may use ref() and macros, in place of a selection.",
    commands: ["compile", "show"]
  },
  limit: {
    type: rowLimit,
    description: "How many rows to print: 5 by default, and all of them with -1.",
    commands: ["show"],
    default: 5
  },
  output: {
    type: oneOf("format", ["selector", "name", "path", "json", "text"]),
    description: "For ls: selector (the default), name, path or json. For compile and show: text (the default) or json.",
    commands: ["ls", "compile", "show"]
  },
  outputKeys: {
    type: listOf(text("keys"), /[\s,]+/),
    description: "The fields of each line of --output json, such as name or config.materialized.",
    commands: ["ls"],
    default: []
  },
  macro: {
    type: text("macro"),
    isArgument: true,
    description: "The macro to call, as name or package.name.",
    commands: ["run-operation"]
  },
  args: {
    type: text("yaml"),
    description: "The macro's arguments, as a YAML mapping.",
    commands: ["run-operation"]
  },
  noCompile: {
    type: toggle,
    description: "Write the catalog without compiling any SQL.",
    commands: ["docs generate"],
    default: false
  },
  upgrade: {
    type: toggle,
    description: "Choose the newest versions that the project allows, whatever package-lock.yml says.",
    commands: ["deps"],
    default: false
  },
  quiet: {
    type: toggle,
    short: "q",
    description: "Print only the command's answer, and what went wrong.",
    commands: ["build", "parse", ...everydayCommands],
    env: "DBT_QUIET",
    default: false
  },
  json: {
    type: toggle,
    description: "Print the report as JSON on stdout, with progress on stderr.",
    commands: [...allBut("show"), "status"],
    default: false
  }
};
var optionTable = Object.entries(table).map(([name, row]) => ({
  ...row,
  name,
  flag: name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}));
var defaultOptions = Object.fromEntries(optionTable.map((row) => [row.name, row.default]));
var actionOptions = optionTable.filter(
  ({ name, commands }) => !["models", "quiet"].includes(name) && commands.some((each) => actionCommands.includes(each))
);
function optionsReadBy(command) {
  return optionTable.filter(({ commands, refusedBy = [] }) => [...commands, ...refusedBy].includes(command));
}
function parseOptions(command, given, env) {
  const options = { ...defaultOptions };
  const problems = [];
  for (const option of optionsReadBy(command)) {
    const direct = given(option);
    const written = direct ?? (option.env && env[option.env] || void 0);
    if (written === void 0) continue;
    const origin = direct === void 0 ? option.env : `--${option.flag}`;
    options[option.name] = option.type.parse(written);
    if (written.trim() === "") problems.push(`${origin} is empty.`);
    else if (options[option.name] === void 0) {
      problems.push(`${origin} must be ${option.type.expected}, not '${written}'.`);
    }
  }
  if (problems.length > 0) throw new SetupError(problems.join("\n"));
  return options;
}

export {
  toggle,
  commandTable,
  commandNames,
  everydayCommands,
  actionCommands,
  deployCommands,
  inPlaceCommands,
  printingCommands,
  optionTable,
  defaultOptions,
  optionsReadBy,
  parseOptions
};
