// For the plainest project these are the files of examples/workflows/. A test holds the two together.
import { dump } from "js-yaml";
import { deployHours } from "./access.ts";
import { type Blueprint, cloudOf, settingName } from "./blueprint.ts";
import { canPass, type Variable } from "./variables.ts";

type Role = "check" | "deploy";

/** The packages that are not named `dbt-<type>`. */
const adapterPackages: Readonly<Record<string, string>> = { spark: "dbt-spark[PyHive]" };

/** Each file's name and text. */
export function workflowsFor(blueprint: Blueprint): [name: string, text: string][] {
  const { slug, defaultBranch } = blueprint.repository;
  const own = slug && `-${slug}`;
  const title = slug && ` (${slug})`;
  const cloud = cloudOf(blueprint);
  const idToken = cloud ? `\n  id-token: write # to sign in to ${cloud}` : "";
  // A filter is a pattern, and is not searched for expressions.
  const branch = defaultBranch.replace(/[+!]/g, "\\$&");

  const deploy = (job: string, concurrency: string, inputs: readonly string[]): string => `permissions:
  contents: read${idToken}
  pull-requests: read # for the labels full-refresh and restate on merged pull requests

# ${concurrency}
concurrency:
  group: dbt-production${own}
  cancel-in-progress: false

jobs:
  ${job}${own}:
    runs-on: ubuntu-latest
    environment: production
    timeout-minutes: ${deployHours * 60}
    steps:
${steps(blueprint, "deploy", inputs)}
`;

  const check = `# Checks each pull request in a schema of its own, and drops that schema when the pull request closes.
name: dbt check${title}

on:
  pull_request:
    # The labels full-refresh and restate change what a merge does.
    # Do not skip the job for other labels: GitHub counts that as a pass.
    types: [opened, synchronize, reopened, closed, labeled, unlabeled]
  merge_group:

permissions:
  contents: read${idToken}
  pull-requests: write # for the comment and the label

# Runs of one pull request share a schema, so a new one ends the last. A run for any other label waits its turn.
concurrency:
  group: dbt-check${own}-${expression("github.event.pull_request.number || github.ref")}
  cancel-in-progress: ${expression("!github.event.label || github.event.label.name == 'full-refresh' || github.event.label.name == 'restate'")}

jobs:
  check${own}:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
${steps(blueprint, "check", [])}
`;

  const merge = `# Deploys each merge and publishes the new state. The nightly run also drops branch schemas older than 14 days.
name: dbt publish${title}

on:
  push:
    branches: ${dump([branch], { flowLevel: 0, lineWidth: -1 }).trimEnd()}
  schedule:
    - cron: "17 3 * * *"

${deploy("publish", "One deploy at a time, refreshes included, and none is cut off halfway.", [])}`;

  const manualInputs = [
    "command",
    "select",
    "since",
    "full-refresh",
    "event-time-start",
    "event-time-end",
    "backfill-vars",
  ];
  const refresh = `# Runs the models that you name again, then their descendants. Start it from the Actions tab.
name: dbt backfill, restate or refresh${title}

on:
  workflow_dispatch:
    inputs:
      command:
        description: >-
          backfill keeps each table's rows. restate repairs them, and keeps what cannot be rebuilt.
          refresh starts from nothing, and loses what sources no longer hold.
        type: choice
        options: [backfill, restate, refresh]
        default: backfill
      select:
        description: The models to run.
        type: string
        required: true
      since:
        description: To restate snapshots, the time in UTC from which their versions are taken out, such as 2024-01-01.
        type: string
      full-refresh:
        description: Let restate overwrite history that cannot be rebuilt. Run it without this first, to see the numbers.
        type: boolean
        default: false
      event-time-start:
        description: To backfill microbatch models, the start of the window in UTC, such as 2024-01-01.
        type: string
      event-time-end:
        description: The end of that window, which is not part of it.
        type: string
      backfill-vars:
        description: "To backfill other models, the vars of this one run, such as {start: 2024-01-01}."
        type: string

${deploy(
  "refresh",
  "The same group as the publish workflow.",
  manualInputs.map((name) => `${name}: ${expression(`inputs.${name}`)}`),
)}`;

  return [
    [`dbt${own}-pull-request.yml`, check],
    [`dbt${own}-merge.yml`, merge],
    [`dbt${own}-refresh.yml`, refresh],
  ];
}

function steps(blueprint: Blueprint, role: Role, firstInputs: readonly string[]): string {
  const { type, engine } = blueprint;
  const checkout = "- uses: actions/checkout@v6\n  with:\n    persist-credentials: false";
  const install = [
    '- uses: actions/setup-python@v6\n  with:\n    python-version: "3.12"',
    `- run: pip install dbt-core "$ADAPTER"${block("env", [`ADAPTER: ${scalar(adapterPackages[type] ?? `dbt-${type}`)}`])}`,
  ];
  const passed = blueprint.variables[role].filter(canPass);
  // Where the project reads one of the state's variables too, its value serves both.
  const env = [
    ...stateVariables(blueprint, role)
      .filter(([name]) => !passed.some((variable) => variable.name === name))
      .map(([name, setting]) => `${name}: ${expression(`vars.${setting}`)}`),
    ...passed.map((variable) => `${scalar(variable.name)}: ${variableValue(variable)}`),
  ];
  const action = `- uses: OWNER/slim-ci@v0${block("with", [...firstInputs, ...inputs(blueprint, role)])}${block("env", env)}`;
  return [checkout, ...(type !== "postgres" || engine === "dbt" ? install : []), ...signIn(blueprint, role), action]
    .join("\n\n")
    .replace(/^(?=.)/gm, "      ");
}

/** To Azure the Action signs in by itself, as often as it needs to. Gives each variable with the setting that holds it. */
function stateVariables(blueprint: Blueprint, role: Role): [name: string, setting: string][] {
  if (cloudOf(blueprint) !== "Azure") return [];
  return [
    ["AZURE_STORAGE_ACCOUNT", settingName(blueprint, "DBT_STATE_ACCOUNT")],
    ["AZURE_TENANT_ID", settingName(blueprint, "DBT_STATE_TENANT")],
    ["AZURE_CLIENT_ID", settingName(blueprint, role === "check" ? "DBT_STATE_READER" : "DBT_STATE_WRITER")],
  ];
}

function signIn(blueprint: Blueprint, role: Role): string[] {
  const condition = `# Forks and Dependabot get no credentials. If they change the project, the job fails: see allow-unchecked.
- if: >-
    github.actor != 'dependabot[bot]' &&
    (github.event_name == 'merge_group' || github.event.pull_request.head.repo.full_name == github.repository)
 `;
  const step = (action: string, settings: readonly string[]): string[] => [
    `${role === "check" ? condition : "-"} uses: ${action}${block("with", settings)}`,
  ];
  const cloud = cloudOf(blueprint);
  if (cloud === "Google Cloud")
    return step("google-github-actions/auth@v3", [
      `workload_identity_provider: ${expression("vars.DBT_STATE_PROVIDER")}`,
    ]);
  if (cloud !== "AWS") return [];
  const arn = settingName(blueprint, role === "check" ? "DBT_STATE_READ_ROLE" : "DBT_STATE_WRITE_ROLE");
  const settings = [`role-to-assume: ${expression(`vars.${arn}`)}`, `aws-region: ${expression("vars.AWS_REGION")}`];
  if (role === "deploy") {
    settings.push(
      "# The keys have to outlast the job. The role's maximum session duration must be as long.",
      `role-duration-seconds: ${deployHours * 3600}`,
    );
  }
  return step("aws-actions/configure-aws-credentials@v6", settings);
}

function inputs(blueprint: Blueprint, role: Role): string[] {
  const { repository, profile, prodTarget, engine, vars, state, schema } = blueprint;
  const setting = (kind: string, name: string): string => expression(`${kind}.${settingName(blueprint, name)}`);
  const values = {
    "project-dir": repository.folder && scalar(repository.folder),
    "profiles-dir": profile && profile.dir !== repository.folder && scalar(profile.dir || "."),
    // Named for deploys too, so that the nightly cleanup needs no second login.
    target: profile && scalar(role === "check" ? profile.ciTarget : prodTarget),
    "prod-target": prodTarget !== "prod" && scalar(prodTarget),
    engine,
    vars: vars && scalar(vars),
    state: state ? scalar(state) : setting("vars", "DBT_STATE"),
    "database-url": !profile && setting("secrets", role === "check" ? "DBT_CI_DATABASE_URL" : "DBT_PROD_DATABASE_URL"),
    schema: !profile && (schema ? scalar(schema) : setting("vars", "DBT_PROD_SCHEMA")),
  };
  return Object.entries(values).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
}

function variableValue({ name, secret, required, defaults: [fallback] }: Variable): string {
  if (secret) return expression(`secrets.${name}`);
  // A default that was found holds no quote.
  return required || !fallback
    ? expression(`vars.${name}`)
    : JSON.stringify(expression(`vars.${name} || '${fallback}'`));
}

function block(key: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : `\n  ${key}:${lines.map((line) => `\n    ${line}`).join("")}`;
}

function expression(code: string): string {
  return `\${{ ${code} }}`;
}

/** Text on one line, which neither YAML nor GitHub takes for anything else. */
function scalar(text: string): string {
  const inert = text.replace(/\$\{\{/g, (opening) => expression(`'${opening}'`));
  return dump(inert, { lineWidth: -1, quotingType: '"', forceQuotes: inert.includes("\n") }).trimEnd();
}
