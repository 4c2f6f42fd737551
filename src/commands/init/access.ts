// The roles of docs/security.md, for one project. A test holds the two together.
import { identifier } from "../../postgres/names.ts";
import type { Survey } from "./survey.ts";

export function roleSql({ database, schemas }: Pick<Survey, "database" | "schemas">): string {
  const sources = schemas.sources.map(identifier).map(
    (schema) => `grant usage on schema ${schema} to dbt_prod, dbt_ci;
grant select on all tables in schema ${schema} to dbt_prod, dbt_ci;`,
  );
  const production = schemas.production.map(identifier).map(
    (schema) => `create schema if not exists ${schema} authorization dbt_prod;
grant usage on schema ${schema} to dbt_ci;
grant select on all tables in schema ${schema} to dbt_ci;
alter default privileges for role dbt_prod in schema ${schema} grant select on tables to dbt_ci;`,
  );
  const roles = `create role dbt_prod login password 'change me';
create role dbt_ci login password 'change me too';
grant create, temporary on database ${identifier(database)} to dbt_prod, dbt_ci;`;
  return [roles, ...sources, ...production, "grant dbt_ci to dbt_prod;"].join("\n\n");
}

/** `location` is `s3://bucket/prefix`. */
export function accessPolicy(location: string, role: "reader" | "writer"): string {
  // IAM would take these for wildcards and variables.
  const path = location.slice("s3://".length).replace(/[*?$]/g, (special) => `\${${special}}`);
  const Action = role === "reader" ? "s3:GetObject" : ["s3:GetObject", "s3:PutObject"];
  return policy(
    { Effect: "Allow", Action, Resource: `arn:aws:s3:::${path}/*` },
    { Effect: "Allow", Action: "s3:ListBucket", Resource: `arn:aws:s3:::${path.split("/")[0]}` },
  );
}

export function trustPolicy(repository: string, role: "reader" | "writer"): string {
  const issuer = "token.actions.githubusercontent.com";
  const subject =
    role === "reader"
      ? [`repo:${repository}:pull_request`, `repo:${repository}:ref:refs/heads/gh-readonly-queue/*`]
      : `repo:${repository}:environment:production`;
  return policy({
    Effect: "Allow",
    Action: "sts:AssumeRoleWithWebIdentity",
    Principal: { Federated: `arn:aws:iam::ACCOUNT:oidc-provider/${issuer}` },
    Condition: { StringEquals: { [`${issuer}:aud`]: "sts.amazonaws.com" }, StringLike: { [`${issuer}:sub`]: subject } },
  });
}

function policy(...Statement: object[]): string {
  return JSON.stringify({ Version: "2012-10-17", Statement }, null, 2);
}
