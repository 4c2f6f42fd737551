// The roles of examples/roles/, for one project. A test holds the two together.
import { identifier, literal } from "../../postgres/names.ts";
import type { Survey } from "./survey.ts";

/** The longest that GitHub's own runners let a job run. */
export const deployHours = 6;

export function roleSql({ database, schemas }: Pick<Survey, "database" | "schemas">): string {
  const sources = schemas.sources.map((schema) => letRead(schema, "dbt_prod, dbt_ci"));
  const production = schemas.production.map(
    (schema) => `create schema if not exists ${identifier(schema)} authorization dbt_prod;
${letRead(schema, "dbt_ci")}
alter default privileges for role dbt_prod in schema ${identifier(schema)} grant select on tables to dbt_ci;`,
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
    joinViewOwners(schemas.production),
  ].join("\n\n");
}

/** From Postgres 16 on, an administrator cannot join a role that somebody else made, and so cannot always grant this. */
function letRead(schema: string, roles: string): string {
  return block(`begin
  grant usage on schema ${identifier(schema)} to ${roles};
  grant select on all tables in schema ${identifier(schema)} to ${roles};
exception when insufficient_privilege then
  raise warning 'Have the owner of % grant usage on it, and select on its tables, to ${roles}.', ${literal(schema)};
end`);
}

function joinOwners(schemas: readonly string[]): string {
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

function joinViewOwners(schemas: readonly string[]): string {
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

function block(body: string): string {
  let quote = "$$";
  // A schema's name may hold the quote.
  while (body.includes(quote)) quote = `$_${quote.slice(1)}`;
  return `do ${quote}\n${body} ${quote};`;
}

/** `location` is `s3://bucket/prefix`. */
export function accessPolicy(location: string, role: "reader" | "writer"): string {
  // IAM would take these for wildcards and variables.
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
        StringLike: { "kms:ViaService": "s3.*.amazonaws.com", "kms:EncryptionContext:aws:s3:arn": [objects, bucket] },
      },
    },
  );
}

export function trustPolicy(repository: string, role: "reader" | "writer"): string {
  const issuer = "token.actions.githubusercontent.com";
  const [owner, name] = repository.split("/");
  const jobs = role === "reader" ? ["pull_request", "ref:refs/heads/gh-readonly-queue/*"] : ["environment:production"];
  // Since July 2026, a new, renamed or moved repository has an id after each name.
  const subjects = jobs.flatMap((job) => [`repo:${repository}:${job}`, `repo:${owner}@*/${name}@*:${job}`]);
  return policy({
    Effect: "Allow",
    Action: "sts:AssumeRoleWithWebIdentity",
    Principal: { Federated: `arn:aws:iam::ACCOUNT:oidc-provider/${issuer}` },
    Condition: {
      StringEquals: { [`${issuer}:aud`]: "sts.amazonaws.com" },
      StringLike: { [`${issuer}:sub`]: subjects },
      // A wildcard crosses colons, and so would admit another repository whose subject names this one further on.
      StringNotLike: { [`${issuer}:sub`]: `repo:*:*/${name}@*` },
    },
  });
}

function policy(...Statement: object[]): string {
  return JSON.stringify({ Version: "2012-10-17", Statement }, null, 2);
}
