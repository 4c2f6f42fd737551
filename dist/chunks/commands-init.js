import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  requireStore
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import {
  identifier,
  literal,
  shortHash
} from "./shared-postgres-names.js";
import {
  pathInside
} from "./shared-commands-path-inside.js";
import {
  git
} from "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import {
  loadProfile,
  loadProject,
  openProject
} from "./shared-pg-connection-string-esm.js";
import {
  packagesFiles,
  projectFile
} from "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import {
  dump,
  load
} from "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/init/index.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname as dirname2, join as join2 } from "node:path";

// src/commands/init/blueprint.ts
var clouds = [
  ["s3://", "AWS"],
  ["gs://", "Google Cloud"],
  ["az://", "Azure"]
];
function cloudOf({ state = "s3://" }) {
  return clouds.find(([scheme]) => state.startsWith(scheme))?.[1];
}
var exportedBySignIn = {
  AWS: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"],
  "Google Cloud": ["GOOGLE_APPLICATION_CREDENTIALS"]
};
function withoutSignInVariables(blueprint) {
  const exported = exportedBySignIn[cloudOf(blueprint) ?? ""] ?? [];
  const { check, deploy, ofCheckTarget } = blueprint.variables;
  const rest = (variables) => variables.filter(({ name }) => !exported.includes(name));
  return { ...blueprint, variables: { check: rest(check), deploy: rest(deploy), ofCheckTarget } };
}
function settingName({ repository: { slug } }, name) {
  return slug ? `${name}_${slug.toUpperCase()}` : name;
}

// src/commands/init/access.ts
var deployHours = 6;
function roleSql({ database, schemas }) {
  const sources = schemas.sources.map((schema) => letRead(schema, "dbt_prod, dbt_ci"));
  const production = schemas.production.map(
    (schema) => `create schema if not exists ${identifier(schema)} authorization dbt_prod;
${letRead(schema, "dbt_ci")}
alter default privileges for role dbt_prod in schema ${identifier(schema)} grant select on tables to dbt_ci;`
  );
  const roles = `create role dbt_prod login password 'change me';
create role dbt_ci login password 'change me too';`;
  return [
    roles,
    joinOwners([...schemas.sources, ...schemas.production]),
    `grant create, temporary on database ${identifier(database)} to dbt_prod, dbt_ci;`,
    ...sources,
    ...production,
    "grant dbt_ci to dbt_prod;",
    joinViewOwners(schemas.production)
  ].join("\n\n");
}
function letRead(schema, roles) {
  return block(`begin
  grant usage on schema ${identifier(schema)} to ${roles};
  grant select on all tables in schema ${identifier(schema)} to ${roles};
exception when insufficient_privilege then
  raise warning 'Have the owner of % grant usage on it, and select on its tables, to ${roles}.', ${literal(schema)};
end`);
}
function joinOwners(schemas) {
  const names = schemas.map(literal).join(", ");
  return `-- Unless you are a superuser, you can grant only for roles that you are a member of.
${block(`declare owner regrole;
begin
  for owner in
    select 'dbt_prod'::regrole::oid
    union select datdba from pg_database where datname = current_database()
    union select unnest(array[nspowner, coalesce(relowner, nspowner)])
    from pg_namespace n left join pg_class on relnamespace = n.oid where nspname in (${names})
  loop
    continue when pg_has_role(owner, 'usage');
    begin
      execute format('grant %s to %I', owner, current_user);
    exception when insufficient_privilege or invalid_grant_operation then
      raise warning 'You cannot act for %. Have it run the grants on what it owns.', owner;
    end;
  end loop;
end`)}`;
}
function joinViewOwners(schemas) {
  return `-- A deploy points other roles' views at the tables that it replaces, so it must be a member of those roles.
${block(`declare owned record;
begin
  for owned in
    with recursive above(oid) as (
      select c.oid from pg_class c join pg_namespace n on n.oid = relnamespace where nspname in (${schemas.map(literal).join(", ")})
      union select ev_class from above
      join pg_depend on refclassid = 'pg_class'::regclass and refobjid = above.oid and classid = 'pg_rewrite'::regclass
      join pg_rewrite r on r.oid = objid)
    select relowner::regrole as owner, rolsuper or rolcreaterole as is_admin, string_agg(c.oid::regclass::text, ', ') as views
    from above join pg_class c using (oid) join pg_roles r on r.oid = relowner
    where relkind in ('v', 'm') and not pg_has_role('dbt_prod', relowner, 'usage') group by 1, 2
  loop
    begin
      if owned.is_admin then raise insufficient_privilege; end if;
      execute format('grant %s to dbt_prod', owned.owner);
      raise notice 'dbt_prod is now a member of %, which owns %.', owned.owner, owned.views;
    exception when insufficient_privilege or invalid_grant_operation then
      raise warning 'dbt_prod cannot join %. Give % to a role that it can join, and run this block again.', owned.owner, owned.views;
    end;
  end loop;
end`)}`;
}
function block(body) {
  let quote = "$$";
  while (body.includes(quote)) quote = `$_${quote.slice(1)}`;
  return `do ${quote}
${body} ${quote};`;
}
function accessPolicy(location, role) {
  const path = location.slice("s3://".length).replace(/[*?$]/g, (special) => `\${${special}}`);
  const Action = role === "reader" ? "s3:GetObject" : ["s3:GetObject", "s3:PutObject"];
  const [objects, bucket] = [`arn:aws:s3:::${path}/*`, `arn:aws:s3:::${path.split("/")[0]}`];
  return policy(
    { Effect: "Allow", Action, Resource: objects },
    { Effect: "Allow", Action: "s3:ListBucket", Resource: bucket },
    // For SSE-KMS: whichever key the bucket has, but only through S3 and for the state. A bucket key names the bucket.
    {
      Effect: "Allow",
      Action: role === "reader" ? "kms:Decrypt" : ["kms:Decrypt", "kms:GenerateDataKey"],
      Resource: "arn:aws:kms:*:*:key/*",
      Condition: {
        StringLike: { "kms:ViaService": "s3.*.amazonaws.com", "kms:EncryptionContext:aws:s3:arn": [objects, bucket] }
      }
    }
  );
}
function trustPolicy(repository, role) {
  const issuer = "token.actions.githubusercontent.com";
  const [owner, name] = repository.split("/");
  const jobs = role === "reader" ? ["pull_request", "ref:refs/heads/gh-readonly-queue/*"] : ["environment:production"];
  const subjects = jobs.flatMap((job) => [`repo:${repository}:${job}`, `repo:${owner}@*/${name}@*:${job}`]);
  return policy({
    Effect: "Allow",
    Action: "sts:AssumeRoleWithWebIdentity",
    Principal: { Federated: `arn:aws:iam::ACCOUNT:oidc-provider/${issuer}` },
    Condition: {
      StringEquals: { [`${issuer}:aud`]: "sts.amazonaws.com" },
      StringLike: { [`${issuer}:sub`]: subjects },
      // A wildcard crosses colons, and so would admit another repository whose subject names this one further on.
      StringNotLike: { [`${issuer}:sub`]: `repo:*:*/${name}@*` }
    }
  });
}
function policy(...Statement) {
  return JSON.stringify({ Version: "2012-10-17", Statement }, null, 2);
}

// src/commands/init/azure-access.ts
function azureCommands(location, repository) {
  const [container] = location.slice("az://".length).split("/");
  return `ACCOUNT_ID=$(az storage account show --name ACCOUNT --query id --output tsv)
WITH_IDS=$(gh api repos/${repository} --jq '"\\(.owner.login)@\\(.owner.id)/\\(.name)@\\(.id)"')
REPOSITORY_ID=$(gh api repos/${repository} --jq .id)

trust() {
  az ad app federated-credential create --id "$CLIENT" --parameters '{"name": "'"$1"'", "subject": "'"$2"'",
    "issuer": "https://token.actions.githubusercontent.com", "audiences": ["api://AzureADTokenExchange"]}'
}
identity() {
  CLIENT=$(az ad app create --display-name "slim-ci-$REPOSITORY_ID-${container}-$1" --query appId --output tsv)
  PRINCIPAL=$(az ad sp create --id "$CLIENT" --query id --output tsv)
  trust by-name "repo:${repository}:$2"
  trust by-id "repo:$WITH_IDS:$2"
  az role assignment create --assignee-object-id "$PRINCIPAL" --assignee-principal-type ServicePrincipal \\
    --role "$3" --scope "$ACCOUNT_ID/blobServices/default/containers/${container}"
  echo "The $1's client id is $CLIENT"
}
identity reader pull_request "Storage Blob Data Reader"
identity writer environment:production "Storage Blob Data Contributor"`;
}

// src/commands/init/google-access.ts
var isDeploy = "assertion.sub.endsWith(':environment:production')";
function googleCommands(location, repository) {
  const [bucket, ...prefix] = location.slice("gs://".length).split("/");
  const objects = inCel(["projects/_/buckets", bucket, "objects", ...prefix, ""].join("/"));
  const bind = `gcloud storage buckets add-iam-policy-binding gs://${bucket}`;
  return `REPOSITORY_ID=$(gh api repos/${repository} --jq .id)
POOL=slim-ci-$REPOSITORY_ID
gcloud iam workload-identity-pools create "$POOL" --location=global
gcloud iam workload-identity-pools providers create-oidc github --location=global --workload-identity-pool="$POOL" \\
  --issuer-uri=https://token.actions.githubusercontent.com \\
  --attribute-mapping="google.subject=assertion.run_id,attribute.role=${isDeploy} ? 'writer' : 'reader'" \\
  --attribute-condition="assertion.repository_id == '$REPOSITORY_ID' && (${isDeploy} || assertion.event_name in ['pull_request', 'merge_group'])"

POOL_NAME=$(gcloud iam workload-identity-pools describe "$POOL" --location=global --format='value(name)')
MEMBERS=principalSet://iam.googleapis.com/$POOL_NAME
STATE='title=dbt-state,expression=resource.name.startsWith("${objects}")'
${bind} --member="$MEMBERS/*" \\
  --role=roles/storage.legacyBucketReader --condition=None
${bind} --member="$MEMBERS/attribute.role/reader" \\
  --role=roles/storage.objectViewer --condition="$STATE"
${bind} --member="$MEMBERS/attribute.role/writer" \\
  --role=roles/storage.objectUser --condition="$STATE"
echo "The provider is $POOL_NAME/providers/github"`;
}
function inCel(text) {
  return text.replace(/[^\w/.-]/gu, (special) => `\\U${special.codePointAt(0)?.toString(16).padStart(8, "0")}`);
}

// src/commands/init/variables.ts
var call = /\benv_var\(\s*(['"])([A-Za-z_]\w*)\1\s*(?:(,)\s*(?:(['"])([^'"\\\n]*)\4\s*\)|(\d+)\s*\))?)?/g;
var secretName = /secret|pass(word|phrase)?(?![a-z])|pwd|token|private_key|keyfile_json|api_?key|credential/i;
var setByGitHub = /^(GITHUB_|RUNNER_|(CI|HOME|USER|PATH)$)/;
function variablesIn(text, key = "") {
  return [...text.matchAll(call)].map(([, , name = "", comma, , quoted, digits]) => ({
    name,
    secret: secretName.test(`${name} ${key}`),
    isLogin: /\buser(name)?$/.test(key),
    defaults: comma ? [quoted ?? digits ?? null] : [],
    required: !comma
  })).filter(({ name }) => !setByGitHub.test(name));
}
function settingsVariables(settings, key = "") {
  if (typeof settings === "string") return variablesIn(settings, key);
  if (typeof settings !== "object") return [];
  return Object.entries(settings ?? {}).flatMap(([inner, value]) => settingsVariables(value, `${key} ${inner}`));
}
function projectVariables({ root: { folder, paths } }) {
  const files = [
    ...[projectFile, ...packagesFiles, "selectors.yml"].filter((name) => folder.has(name)),
    ...folder.find(paths.properties, /\.(sql|ya?ml)$/).map(({ originalPath }) => originalPath)
  ];
  return files.flatMap((file) => variablesIn(folder.read(file)));
}
function merged(variables) {
  const byName = /* @__PURE__ */ new Map();
  for (const variable of variables) {
    const { name, secret, isLogin, defaults, required } = byName.get(variable.name) ?? variable;
    byName.set(name, {
      ...variable,
      secret: secret || variable.secret,
      isLogin: isLogin || variable.isLogin,
      defaults: [.../* @__PURE__ */ new Set([...defaults, ...variable.defaults])],
      required: required || variable.required
    });
  }
  return [...byName.values()].sort((left, right) => left.name < right.name ? -1 : 1);
}
function canPass({ secret, isLogin, isInDotEnv, required, defaults }) {
  if (isInDotEnv) return secret || isLogin;
  return secret || required || defaults.length === 1 && defaults[0] !== null;
}

// src/commands/init/steps.ts
function remainingSteps(blueprint) {
  const { repository, profile, prodTarget } = blueprint;
  const commitProfile = {
    title: "Commit a profiles.yml",
    text: `Put it in ${profile?.dir || "the repository's root"}, with the target '${prodTarget}' and a separate one, '${profile?.ciTarget}', for checks.
Read each credential with env_var(). Then delete what init wrote and run init again, so that they pass those variables.`
  };
  return [
    {
      title: "Name your copy of the Action",
      text: "In each workflow, replace OWNER in `uses: OWNER/slim-ci@v0` with the GitHub account that holds it."
    },
    ...profile && !profile.ready ? [commitProfile] : [],
    databaseStep(blueprint),
    ...stateSteps(blueprint),
    {
      title: "Create the GitHub environment `production`",
      text: `Limit it to the default branch, ${repository.defaultBranch}, so that no pull request can read its secrets.`
    },
    {
      title: "Add these secrets and variables",
      text: table([...ownSettings(blueprint), ...passedSettings(blueprint)])
    },
    {
      title: `Protect ${repository.defaultBranch}`,
      text: `Require the check's job to pass. Also require a merge queue, or that branches are up to date before they merge.
Without one of the two, pull requests that each pass can break production together.`
    },
    handover
  ];
}
function setupFile({ repository: { slug } }, name, text) {
  return { path: `.github/slim-ci${slug && `-${slug}`}/${name}`, text: `${text}
` };
}
var handover = {
  title: "If the project is already in production, choose who deploys it",
  text: `Until you do, the publish workflow fails and changes nothing, and each check builds the whole project.
To hand deploys over (publish --adopt):
  Stop your dbt job. Add \`adopt: true\` under \`with\` in the publish workflow, and remove it after one run.
To keep your dbt job (publish --artifacts):
  End that job with the publish workflow's last steps, and add \`command: publish\` and \`artifacts: target\` under \`with\`.
  Then delete the publish workflow and the manual one.`
};
function databaseStep(blueprint) {
  const { type, profile } = blueprint;
  if (type !== "postgres") {
    return {
      title: `Create two logins on ${type}`,
      text: "Deploys need one that owns production. Checks need one that can create schemas, and only read the sources and production."
    };
  }
  const advice = [
    "-- Choose the passwords, and fill in any <NAME>.",
    "-- If production exists, leave out the line that creates dbt_prod, and write production's owner in its place.",
    "-- So that tables which a loader makes later can be read too, run this for each source schema:",
    "--   alter default privileges for role <LOADER> in schema <SOURCE_SCHEMA> grant select on tables to dbt_prod, dbt_ci;",
    ...profile ? ["-- The profile's targets must log in as these roles."] : []
  ];
  const file = setupFile(blueprint, "roles.sql", [...advice, roleSql(blueprint)].join("\n"));
  return {
    title: "Create the database roles, as an administrator",
    text: `Fill in ${file.path} as its first lines say, and run it. Do not commit the passwords.`,
    files: [file]
  };
}
function stateSteps(blueprint) {
  const { state = "", repository } = blueprint;
  const name = repository.name ?? "OWNER/REPO";
  const step = (title, advice, commands) => {
    const notes = [...advice, ...repository.name ? [] : ["Write your repository for OWNER/REPO."]];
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
          ...blueprint.type === "bigquery" ? [
            "A profile that signs in by oauth or GOOGLE_APPLICATION_CREDENTIALS uses this reader and writer. Give them their rights in BigQuery."
          ] : []
        ],
        googleCommands(state, name)
      );
    case "Azure":
      return step("Create the state's reader and writer in Azure", azureAdvice(blueprint), azureCommands(state, name));
    case void 0:
      return [];
  }
}
function azureAdvice({ variables: { check, deploy } }) {
  const shared = merged([...check, ...deploy]).filter(
    (variable) => canPass(variable) && /^AZURE_(CLIENT_(ID|SECRET)|TENANT_ID|STORAGE_ACCOUNT)$/.test(variable.name)
  ).map(({ name }) => name);
  return [
    "Run this in bash, with your storage account's name for ACCOUNT. Keep nothing but the state in the container.",
    "For a merge queue, also give the reader a flexible federated credential: see docs/security.md.",
    ...shared.length > 0 ? [`The project reads ${shared.join(", ")}, so its values serve for the state too. Give that login these roles.`] : []
  ];
}
function awsSteps(blueprint) {
  const { state = "s3://BUCKET/PREFIX" } = blueprint;
  const { name } = blueprint.repository;
  const toFillIn = `your account's id for ACCOUNT${name ? "" : " and your repository for OWNER/REPO"}`;
  const duration = `Set its maximum session duration to ${deployHours} hours. With the default of one, the workflows cannot sign in.
`;
  return ["reader", "writer"].map((role) => {
    const access = setupFile(blueprint, `${role}-policy.json`, accessPolicy(state, role));
    const trust = setupFile(blueprint, `${role}-trust.json`, trustPolicy(name ?? "OWNER/REPO", role));
    return {
      title: `Create the state's ${role} role in AWS IAM`,
      text: `${role === "writer" ? duration : ""}Its policy is ${access.path}${blueprint.state ? "" : ", with the state's place for BUCKET and PREFIX"}.
Its trust policy is ${trust.path}, with ${toFillIn}.`,
      files: [access, trust]
    };
  });
}
function ownSettings(blueprint) {
  const { state, profile, schema } = blueprint;
  const own = (needed, name, kind, value) => needed ? [[settingName(blueprint, name), kind, value]] : [];
  const cloud = cloudOf(blueprint);
  const [aws, azure] = [cloud === "AWS", cloud === "Azure"];
  return [
    ...own(!state, "DBT_STATE", "variable", "s3://BUCKET/PREFIX, for this project alone"),
    ...aws ? [["AWS_REGION", "variable", "the bucket's region"]] : [],
    ...own(aws, "DBT_STATE_READ_ROLE", "variable", "the reader role's ARN"),
    ...own(aws, "DBT_STATE_WRITE_ROLE", "variable", "the writer role's ARN"),
    ...cloud === "Google Cloud" ? [["DBT_STATE_PROVIDER", "variable", "the provider's full name"]] : [],
    ...own(azure, "DBT_STATE_TENANT", "variable", "your tenant's id"),
    ...own(azure, "DBT_STATE_ACCOUNT", "variable", "the storage account's name"),
    ...own(azure, "DBT_STATE_READER", "variable", "the reader's client id"),
    ...own(azure, "DBT_STATE_WRITER", "variable", "the writer's client id"),
    ...own(!profile && !schema, "DBT_PROD_SCHEMA", "variable", "production's schema"),
    ...own(!profile, "DBT_CI_DATABASE_URL", "repository secret", "a postgres:// URL for dbt_ci"),
    ...own(!profile, "DBT_PROD_DATABASE_URL", "secret of production", "a postgres:// URL for dbt_prod")
  ];
}
function passedSettings({ variables: { check, deploy, ofCheckTarget } }) {
  return merged([...check, ...deploy]).flatMap((variable) => {
    const { name, secret, isLogin, isInDotEnv, required } = variable;
    if (!canPass(variable)) {
      const why = isInDotEnv ? "set in .env; to override it" : "optional; to set it";
      return [[name, "variable", `${why}, also add it under \`env\` in the workflows`]];
    }
    const isIn = (variables) => variables.some((other) => other.name === name);
    if (!secret && !(isLogin && isIn(ofCheckTarget) && isIn(deploy)))
      return [[name, "variable", required ? "read by env_var()" : "optional: env_var() has a default"]];
    const [kind, what] = [secret ? "secret" : "variable", isLogin ? "the login" : "its value"];
    return [
      ...isIn(check) ? [[name, `repository ${kind}`, `${what} for checks`]] : [],
      ...isIn(deploy) ? [[name, `${kind} of production`, `${what} for deploys`]] : []
    ];
  });
}
function table(rows) {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, kind, value]) => `${name.padEnd(width)}  ${kind.padEnd(22)}  ${value}`).join("\n");
}

// src/commands/init/survey.ts
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// src/commands/init/repository.ts
async function findRepository(checkout, cwd) {
  const ask = (...args) => git(checkout, ...args);
  const { dir } = checkout;
  const up = await ask("rev-parse", "--show-toplevel");
  const root = up ?? (pathInside(cwd, dir) === void 0 ? dir : cwd);
  const folder = (await ask("rev-parse", "--show-prefix"))?.replace(/\/$/, "") ?? pathInside(root, dir) ?? "";
  const defaultBranch = (await ask("symbolic-ref", "refs/remotes/origin/HEAD"))?.replace("refs/remotes/origin/", "") || await ask("for-each-ref", "--count=1", "--format=%(refname:lstrip=2)", "refs/heads/main", "refs/heads/master") || await ask("branch", "--show-current") || "main";
  const name = /[/:]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(await ask("remote", "get-url", "origin") ?? "")?.[1];
  return { root, folder, slug: slugOf(folder), defaultBranch, name };
}
function slugOf(folder) {
  const slug = folder.toLowerCase().replace(/\W+/g, "_");
  return slug === folder ? slug : `${slug}_${shortHash(folder, 4)}`;
}

// src/commands/init/survey.ts
async function survey(context) {
  const { options, host, emit, dotEnv } = context;
  const { prodTarget } = options;
  const opening = {
    projectDir: resolve(host.cwd, options.projectDir),
    vars: options.vars,
    env: dotEnv.under(host.env),
    invocation: { id: randomUUID(), startedAt: /* @__PURE__ */ new Date(), which: "parse", fullRefresh: false, empty: false },
    log: () => {
    }
  };
  const project = openProject(opening);
  emit({ kind: "facts", project: project.name });
  const repository = await findRepository({ host, dir: project.dir }, host.cwd);
  const dirs = options.profilesDir ? [resolve(host.cwd, options.profilesDir)] : [project.dir, repository.root, ...host.env.HOME ? [join(host.env.HOME, ".dbt")] : []];
  const profilesDir = dirs.find((dir2) => existsSync(join(dir2, "profiles.yml")));
  const file = profilesDir && realpathSync(join(profilesDir, "profiles.yml"));
  const text = file ? readFileSync(file, "utf8") : "";
  const ofProject = projectVariables(project);
  const unset = [...ofProject, ...variablesIn(text)].filter(({ required }) => required);
  const env = { ...Object.fromEntries(unset.map(({ name }) => [name, `<${name}>`])), ...opening.env };
  const profile = await orNote(
    context,
    "The profile was not read, so Postgres is assumed.",
    () => loadProfile({ project, profilesDir: profilesDir ?? dirs[0], env, mask: (secret) => host.mask(secret) })
  );
  const targets = profile?.targetNames ?? [];
  const hasProduction = targets.includes(prodTarget);
  const type = profile?.typeOf(options.target ?? (hasProduction ? prodTarget : profile.defaultTarget)) ?? "postgres";
  const known = hasProduction ? await orNote(context, "Production's target was not read.", () => profile?.target(prodTarget)) : void 0;
  const dir = profilesDir && pathInside(realpathSync(repository.root), realpathSync(profilesDir));
  const committed = file !== void 0 && dir !== void 0 && !await git({ host, dir: project.dir }, "check-ignore", file);
  const ciTarget = options.target ?? checkTarget(profile, prodTarget);
  const ready = committed && hasProduction && ciTarget !== prodTarget && targets.includes(ciTarget);
  const usesProfile = type !== "postgres" || ready && options.schema === void 0;
  const outputs = usesProfile && committed ? load(text, { json: true })?.[project.profileName ?? ""]?.outputs : void 0;
  const ofProduction = settingsVariables(outputs?.[prodTarget]);
  const ofCheckTarget = settingsVariables(outputs?.[ciTarget]);
  const schema = options.schema ?? known?.schema;
  const database = known?.database ?? "<DATABASE>";
  const target = {
    threads: 1,
    ...known,
    name: prodTarget,
    type,
    database,
    dbname: database,
    schema: schema ?? "<PRODUCTION_SCHEMA>"
  };
  const schemas = type === "postgres" ? await orNote(
    context,
    "The project was not parsed, so the SQL lacks its sources and custom schemas.",
    () => schemasOf(openProject({ ...opening, env }), target)
  ) : void 0;
  const inFile = await setByDotEnv(context, project.dir, repository);
  const marked = (variables) => merged(variables).map((variable) => ({ ...variable, isInDotEnv: inFile.includes(variable.name) }));
  return {
    repository,
    type,
    profile: usesProfile ? { dir: committed ? dir : repository.folder, ciTarget, ready } : void 0,
    database,
    schema: unset.some(({ name }) => schema?.includes(`<${name}>`)) ? void 0 : schema,
    schemas: schemas ?? { production: [target.schema], sources: ["<SOURCE_SCHEMA>"] },
    variables: {
      // A check reads the project as production does, but never connects as production.
      check: marked([...ofProject, ...ofCheckTarget, ...merged(ofProduction).filter(({ secret }) => !secret)]),
      deploy: marked([...ofProject, ...ofProduction]),
      ofCheckTarget
    }
  };
}
async function setByDotEnv({ dotEnv, emit }, projectDir, { root }) {
  const { path, variables } = dotEnv.file;
  if (!path || !await dotEnv.isCommitted(projectDir)) return [];
  if (realpathSync(dirname(path)) === realpathSync(root)) return Object.keys(variables);
  const message = `The workflows run in the repository's root, and so will not read ${path}. Move it there and run init again, or set its variables in GitHub.`;
  emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
  return [];
}
function checkTarget(profile, prodTarget) {
  return !profile || profile.targetNames.includes("ci") || profile.defaultTarget === prodTarget ? "ci" : profile.defaultTarget;
}
async function schemasOf(project, target) {
  const { manifest } = (await loadProject(project)).resolve(target);
  const built = Object.values(manifest.nodes).filter(({ relation_name }) => relation_name);
  const production = /* @__PURE__ */ new Set([target.schema, ...built.map(({ schema }) => schema).sort()]);
  const sources = new Set(Object.values(manifest.sources).map(({ schema }) => schema));
  return { production: [...production], sources: [...sources].filter((schema) => !production.has(schema)).sort() };
}
async function orNote({ emit }, consequence, read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    const { file } = error.details;
    const message = `${consequence} ${file ? `${file}: ` : ""}${error.message}`;
    emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
    return void 0;
  }
}

// src/commands/init/workflows.ts
var adapterPackages = { spark: "dbt-spark[PyHive]" };
function workflowsFor(blueprint) {
  const { slug, defaultBranch } = blueprint.repository;
  const own = slug && `-${slug}`;
  const title = slug && ` (${slug})`;
  const cloud = cloudOf(blueprint);
  const idToken = cloud ? `
  id-token: write # to sign in to ${cloud}` : "";
  const branch = defaultBranch.replace(/[+!]/g, "\\$&");
  const deploy = (job, concurrency, inputs2) => `permissions:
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
${steps(blueprint, "deploy", inputs2)}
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
    "backfill-vars"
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
    manualInputs.map((name) => `${name}: ${expression(`inputs.${name}`)}`)
  )}`;
  return [
    [`dbt${own}-pull-request.yml`, check],
    [`dbt${own}-merge.yml`, merge],
    [`dbt${own}-refresh.yml`, refresh]
  ];
}
function steps(blueprint, role, firstInputs) {
  const { type, engine } = blueprint;
  const checkout = "- uses: actions/checkout@v6\n  with:\n    persist-credentials: false";
  const install = [
    '- uses: actions/setup-python@v6\n  with:\n    python-version: "3.12"',
    `- run: pip install dbt-core "$ADAPTER"${block2("env", [`ADAPTER: ${scalar(adapterPackages[type] ?? `dbt-${type}`)}`])}`
  ];
  const passed = blueprint.variables[role].filter(canPass);
  const env = [
    ...stateVariables(blueprint, role).filter(([name]) => !passed.some((variable) => variable.name === name)).map(([name, setting]) => `${name}: ${expression(`vars.${setting}`)}`),
    ...passed.map((variable) => `${scalar(variable.name)}: ${variableValue(variable)}`)
  ];
  const action = `- uses: OWNER/slim-ci@v0${block2("with", [...firstInputs, ...inputs(blueprint, role)])}${block2("env", env)}`;
  return [checkout, ...type !== "postgres" || engine === "dbt" ? install : [], ...signIn(blueprint, role), action].join("\n\n").replace(/^(?=.)/gm, "      ");
}
function stateVariables(blueprint, role) {
  if (cloudOf(blueprint) !== "Azure") return [];
  return [
    ["AZURE_STORAGE_ACCOUNT", settingName(blueprint, "DBT_STATE_ACCOUNT")],
    ["AZURE_TENANT_ID", settingName(blueprint, "DBT_STATE_TENANT")],
    ["AZURE_CLIENT_ID", settingName(blueprint, role === "check" ? "DBT_STATE_READER" : "DBT_STATE_WRITER")]
  ];
}
function signIn(blueprint, role) {
  const condition = `# Forks and Dependabot get no credentials. If they change the project, the job fails: see allow-unchecked.
- if: >-
    github.actor != 'dependabot[bot]' &&
    (github.event_name == 'merge_group' || github.event.pull_request.head.repo.full_name == github.repository)
 `;
  const step = (action, settings2) => [
    `${role === "check" ? condition : "-"} uses: ${action}${block2("with", settings2)}`
  ];
  const cloud = cloudOf(blueprint);
  if (cloud === "Google Cloud")
    return step("google-github-actions/auth@v3", [
      `workload_identity_provider: ${expression("vars.DBT_STATE_PROVIDER")}`
    ]);
  if (cloud !== "AWS") return [];
  const arn = settingName(blueprint, role === "check" ? "DBT_STATE_READ_ROLE" : "DBT_STATE_WRITE_ROLE");
  const settings = [`role-to-assume: ${expression(`vars.${arn}`)}`, `aws-region: ${expression("vars.AWS_REGION")}`];
  if (role === "deploy") {
    settings.push(
      "# The keys have to outlast the job. The role's maximum session duration must be as long.",
      `role-duration-seconds: ${deployHours * 3600}`
    );
  }
  return step("aws-actions/configure-aws-credentials@v6", settings);
}
function inputs(blueprint, role) {
  const { repository, profile, prodTarget, engine, vars, state, schema } = blueprint;
  const setting = (kind, name) => expression(`${kind}.${settingName(blueprint, name)}`);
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
    schema: !profile && (schema ? scalar(schema) : setting("vars", "DBT_PROD_SCHEMA"))
  };
  return Object.entries(values).flatMap(([name, value]) => value ? [`${name}: ${value}`] : []);
}
function variableValue({ name, secret, required, defaults: [fallback] }) {
  if (secret) return expression(`secrets.${name}`);
  return required || !fallback ? expression(`vars.${name}`) : JSON.stringify(expression(`vars.${name} || '${fallback}'`));
}
function block2(key, lines) {
  return lines.length === 0 ? "" : `
  ${key}:${lines.map((line) => `
    ${line}`).join("")}`;
}
function expression(code) {
  return `\${{ ${code} }}`;
}
function scalar(text) {
  const inert = text.replace(/\$\{\{/g, (opening) => expression(`'${opening}'`));
  return dump(inert, { lineWidth: -1, quotingType: '"', forceQuotes: inert.includes("\n") }).trimEnd();
}

// src/commands/init/index.ts
async function init(context) {
  const { prodTarget, engine, vars } = context.options;
  if (vars?.includes("DBT_ENV_SECRET")) {
    throw new SetupError("init writes --vars into the workflows, so it must hold no secret.", {
      hint: "Leave the secret out, and add it to the workflows as a GitHub secret."
    });
  }
  const state = await stateLocation(context);
  const blueprint = withoutSignInVariables({ state, prodTarget, engine, vars, ...await survey(context) });
  const written = [];
  const kept = [];
  const steps2 = remainingSteps(blueprint);
  const workflows = workflowsFor(blueprint).map(([name, text]) => ({ path: `.github/workflows/${name}`, text }));
  for (const { path, text } of [...workflows, ...steps2.flatMap(({ files = [] }) => files)]) {
    (await create(join2(blueprint.repository.root, path), text) ? written : kept).push(path);
    context.emit({ kind: "facts", setup: { written, kept, steps: [] } });
  }
  context.emit({ kind: "facts", setup: { written, kept, steps: steps2.map(({ title, text }) => ({ title, text })) } });
}
async function stateLocation(context) {
  if (context.options.state === void 0) return void 0;
  const { location, writable } = await requireStore(context);
  if (!writable) {
    throw new SetupError(`The workflows could not publish to ${location}, which is read-only.`, {
      hint: "Give --state an s3://, gs:// or az:// location."
    });
  }
  if (!cloudOf({ state: location })) {
    const message = `The state is the folder ${location}, which GitHub's own runners lose after each job. Use a runner that keeps it, or an s3://, gs:// or az:// location.`;
    context.emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
  }
  return location;
}
async function create(path, text) {
  try {
    await mkdir(dirname2(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall } = cause;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new SetupError(`Cannot write ${path} (${code}).`, { hint: "Check that this user may write there.", cause });
  }
}
export {
  init
};
