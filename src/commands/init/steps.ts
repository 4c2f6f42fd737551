// What a person still has to do once the workflows are written.
import type { Setup } from "../../report/types.ts";
import { accessPolicy, deployHours, roleSql, trustPolicy } from "./access.ts";
import { azureCommands } from "./azure-access.ts";
import { type Blueprint, cloudOf, settingName } from "./blueprint.ts";
import { googleCommands } from "./google-access.ts";
import { canPass, merged } from "./variables.ts";

type File = { readonly path: string; readonly text: string };
type Step = Setup["steps"][number] & { readonly files?: readonly File[] };
type Row = readonly [name: string, kind: string, value: string];

export function remainingSteps(blueprint: Blueprint): Step[] {
  const { repository, profile, prodTarget } = blueprint;
  const commitProfile = {
    title: "Commit a profiles.yml",
    text: `Put it in ${profile?.dir || "the repository's root"}, with the target '${prodTarget}' and a separate one, '${profile?.ciTarget}', for checks.
Read each credential with env_var(). Then delete what init wrote and run init again, so that they pass those variables.`,
  };
  return [
    {
      title: "Name your copy of the Action",
      text: "In each workflow, replace OWNER in `uses: OWNER/slim-ci@v0` with the GitHub account that holds it.",
    },
    ...(profile && !profile.ready ? [commitProfile] : []),
    databaseStep(blueprint),
    ...stateSteps(blueprint),
    {
      title: "Create the GitHub environment `production`",
      text: `Limit it to the default branch, ${repository.defaultBranch}, so that no pull request can read its secrets.`,
    },
    {
      title: "Add these secrets and variables",
      text: table([...ownSettings(blueprint), ...passedSettings(blueprint)]),
    },
    {
      title: `Protect ${repository.defaultBranch}`,
      text: `Require the check's job to pass. Also require a merge queue, or that branches are up to date before they merge.
Without one of the two, pull requests that each pass can break production together.`,
    },
    handover,
  ];
}

/** What is too long to print, and is run or uploaded once. */
function setupFile({ repository: { slug } }: Blueprint, name: string, text: string): File {
  return { path: `.github/slim-ci${slug && `-${slug}`}/${name}`, text: `${text}\n` };
}

const handover: Step = {
  title: "If the project is already in production, choose who deploys it",
  text: `Until you do, the publish workflow fails and changes nothing, and each check builds the whole project.
To hand deploys over (publish --adopt):
  Stop your dbt job. Add \`adopt: true\` under \`with\` in the publish workflow, and remove it after one run.
To keep your dbt job (publish --artifacts):
  End that job with the publish workflow's last steps, and add \`command: publish\` and \`artifacts: target\` under \`with\`.
  Then delete the publish workflow and the manual one.`,
};

function databaseStep(blueprint: Blueprint): Step {
  const { type, profile } = blueprint;
  if (type !== "postgres") {
    return {
      title: `Create two logins on ${type}`,
      text: "Deploys need one that owns production. Checks need one that can create schemas, and only read the sources and production.",
    };
  }
  const advice = [
    "-- Choose the passwords, and fill in any <NAME>.",
    "-- If production exists, leave out the line that creates dbt_prod, and write production's owner in its place.",
    "-- So that tables which a loader makes later can be read too, run this for each source schema:",
    "--   alter default privileges for role <LOADER> in schema <SOURCE_SCHEMA> grant select on tables to dbt_prod, dbt_ci;",
    ...(profile ? ["-- The profile's targets must log in as these roles."] : []),
  ];
  const file = setupFile(blueprint, "roles.sql", [...advice, roleSql(blueprint)].join("\n"));
  return {
    title: "Create the database roles, as an administrator",
    text: `Fill in ${file.path} as its first lines say, and run it. Do not commit the passwords.`,
    files: [file],
  };
}

function stateSteps(blueprint: Blueprint): Step[] {
  const { state = "", repository } = blueprint;
  const name = repository.name ?? "OWNER/REPO";
  const step = (title: string, advice: readonly string[], commands: string): Step[] => {
    const notes = [...advice, ...(repository.name ? [] : ["Write your repository for OWNER/REPO."])];
    const file = setupFile(blueprint, "state-access.sh", [...notes.map((note) => `# ${note}`), commands].join("\n"));
    return [{ title, text: `Read the first lines of ${file.path}, and run it.`, files: [file] }];
  };
  switch (cloudOf(blueprint)) {
    case "AWS":
      return awsSteps(blueprint);
    case "Google Cloud":
      return step(
        "Let the workflows reach the state in Google Cloud",
        [
          "Run this in bash, with gcloud set to the bucket's project. The bucket needs uniform bucket-level access.",
          ...(blueprint.type === "bigquery"
            ? [
                "A profile that signs in by oauth or GOOGLE_APPLICATION_CREDENTIALS uses this reader and writer. Give them their rights in BigQuery.",
              ]
            : []),
        ],
        googleCommands(state, name),
      );
    case "Azure":
      return step("Create the state's reader and writer in Azure", azureAdvice(blueprint), azureCommands(state, name));
    case undefined:
      return [];
  }
}

function azureAdvice({ variables: { check, deploy } }: Blueprint): string[] {
  const shared = merged([...check, ...deploy])
    .filter(
      (variable) => canPass(variable) && /^AZURE_(CLIENT_(ID|SECRET)|TENANT_ID|STORAGE_ACCOUNT)$/.test(variable.name),
    )
    .map(({ name }) => name);
  return [
    "Run this in bash, with your storage account's name for ACCOUNT. Keep nothing but the state in the container.",
    "For a merge queue, also give the reader a flexible federated credential: see docs/security.md.",
    ...(shared.length > 0
      ? [`The project reads ${shared.join(", ")}, so its values serve for the state too. Give that login these roles.`]
      : []),
  ];
}

function awsSteps(blueprint: Blueprint): Step[] {
  const { state = "s3://BUCKET/PREFIX" } = blueprint;
  const { name } = blueprint.repository;
  const toFillIn = `your account's id for ACCOUNT${name ? "" : " and your repository for OWNER/REPO"}`;
  const duration = `Set its maximum session duration to ${deployHours} hours. With the default of one, the workflows cannot sign in.\n`;
  return (["reader", "writer"] as const).map((role) => {
    const access = setupFile(blueprint, `${role}-policy.json`, accessPolicy(state, role));
    const trust = setupFile(blueprint, `${role}-trust.json`, trustPolicy(name ?? "OWNER/REPO", role));
    return {
      title: `Create the state's ${role} role in AWS IAM`,
      text: `${role === "writer" ? duration : ""}Its policy is ${access.path}${blueprint.state ? "" : ", with the state's place for BUCKET and PREFIX"}.
Its trust policy is ${trust.path}, with ${toFillIn}.`,
      files: [access, trust],
    };
  });
}

function ownSettings(blueprint: Blueprint): Row[] {
  const { state, profile, schema } = blueprint;
  const own = (needed: boolean, name: string, kind: string, value: string): Row[] =>
    needed ? [[settingName(blueprint, name), kind, value]] : [];
  const cloud = cloudOf(blueprint);
  const [aws, azure] = [cloud === "AWS", cloud === "Azure"];
  return [
    ...own(!state, "DBT_STATE", "variable", "s3://BUCKET/PREFIX, for this project alone"),
    ...(aws ? [["AWS_REGION", "variable", "the bucket's region"] as const] : []),
    ...own(aws, "DBT_STATE_READ_ROLE", "variable", "the reader role's ARN"),
    ...own(aws, "DBT_STATE_WRITE_ROLE", "variable", "the writer role's ARN"),
    ...(cloud === "Google Cloud" ? [["DBT_STATE_PROVIDER", "variable", "the provider's full name"] as const] : []),
    ...own(azure, "DBT_STATE_TENANT", "variable", "your tenant's id"),
    ...own(azure, "DBT_STATE_ACCOUNT", "variable", "the storage account's name"),
    ...own(azure, "DBT_STATE_READER", "variable", "the reader's client id"),
    ...own(azure, "DBT_STATE_WRITER", "variable", "the writer's client id"),
    ...own(!profile && !schema, "DBT_PROD_SCHEMA", "variable", "production's schema"),
    ...own(!profile, "DBT_CI_DATABASE_URL", "repository secret", "a postgres:// URL for dbt_ci"),
    ...own(!profile, "DBT_PROD_DATABASE_URL", "secret of production", "a postgres:// URL for dbt_prod"),
  ];
}

function passedSettings({ variables: { check, deploy, ofCheckTarget } }: Blueprint): Row[] {
  return merged([...check, ...deploy]).flatMap((variable): Row[] => {
    const { name, secret, isLogin, isInDotEnv, required } = variable;
    if (!canPass(variable)) {
      const why = isInDotEnv ? "set in .env; to override it" : "optional; to set it";
      return [[name, "variable", `${why}, also add it under \`env\` in the workflows`]];
    }
    const isIn = (variables: typeof check): boolean => variables.some((other) => other.name === name);
    if (!secret && !(isLogin && isIn(ofCheckTarget) && isIn(deploy)))
      return [[name, "variable", required ? "read by env_var()" : "optional: env_var() has a default"]];
    const [kind, what] = [secret ? "secret" : "variable", isLogin ? "the login" : "its value"];
    return [
      ...(isIn(check) ? [[name, `repository ${kind}`, `${what} for checks`] as const] : []),
      ...(isIn(deploy) ? [[name, `${kind} of production`, `${what} for deploys`] as const] : []),
    ];
  });
}

function table(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, kind, value]) => `${name.padEnd(width)}  ${kind.padEnd(22)}  ${value}`).join("\n");
}
