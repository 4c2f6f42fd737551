// The statements that give a new relation what the one it replaces had.
import { ProjectError } from "../errors.ts";
import { type Attributes, type Grant, grantFields } from "./attributes.ts";
import { kindKeyword, selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { display, identifier, literal, qualified } from "./names.ts";

/** What our default privileges give a new table: in one schema, or everywhere when `schema` is null. */
export type DefaultGrant = Grant & { readonly schema: string | null };

export function readDefaultGrants(connection: Connection): Promise<DefaultGrant[]> {
  return selectAll(
    connection,
    `select ${grantFields}, null as column, n.nspname as schema
     from pg_default_acl d left join pg_namespace n on n.oid = d.defaclnamespace, aclexplode(d.defaclacl) acl
     where d.defaclobjtype = 'r' and pg_get_userbyid(d.defaclrole) = current_user and acl.grantee <> d.defaclrole`,
  );
}

/** A replacement gets its predecessor's grants, and none from default privileges that somebody had revoked. */
export function carryGrants(
  old: Attributes | undefined,
  next: Attributes,
  defaults: readonly DefaultGrant[],
): string[] {
  const applicable = defaults.filter(({ schema }) => schema === null || schema === next.schema);
  const wanted = (old?.grants ?? applicable).filter(({ column }) => column === null || next.columns.includes(column));
  const unwanted = next.grants.filter((grant) => includes(applicable, grant) && !includes(wanted, grant));
  const privilege = ({ privilege, column }: Grant): string =>
    `${privilege}${column === null ? "" : ` (${identifier(column)})`} on ${qualified(next)}`;
  return [
    ...unwanted.map((grant) => `revoke ${privilege(grant)} from ${grant.grantee}`),
    ...wanted.map(
      (grant) => `grant ${privilege(grant)} to ${grant.grantee}${grant.grantable ? " with grant option" : ""}`,
    ),
  ];
}

/** Row security, view options, comments and the owner. What the model's own hooks and config set is left alone. */
export function carrySettings(old: Attributes, next: Attributes): string[] {
  refuseLosses(old, next);
  const relation = qualified(next);
  const optionName = (option: string): string | undefined => option.split("=")[0];
  const options = old.options.filter((option) => !next.options.map(optionName).includes(optionName(option)));
  const policies = old.policies.filter(({ name }) => !next.policies.some((policy) => policy.name === name));
  const comments = old.comments.filter(
    ({ column }) =>
      (column === null || next.columns.includes(column)) && !next.comments.some((comment) => comment.column === column),
  );
  return [
    ...(old.rowSecurity ? [`alter table ${relation} enable row level security`] : []),
    ...(old.forcedRowSecurity ? [`alter table ${relation} force row level security`] : []),
    ...policies.map(
      ({ name, scope, conditions }) => `create policy ${identifier(name)} on ${relation} ${scope}${conditions}`,
    ),
    ...(options.length > 0 && old.kind === next.kind ? [`alter table ${relation} set (${options.join(", ")})`] : []),
    ...comments.map(({ column, text }) => {
      const subject =
        column === null ? `${kindKeyword[next.kind]} ${relation}` : `column ${relation}.${identifier(column)}`;
      return `comment on ${subject} is ${literal(text)}`;
    }),
    ...(next.ownedByUs && !old.ownedByUs ? [`alter table ${relation} owner to ${old.owner}`] : []),
  ];
}

function refuseLosses(old: Attributes, next: Attributes): void {
  const lost = old.attachments.filter((attachment) => !next.attachments.includes(attachment));
  if (old.rowSecurity && next.kind !== "table") lost.push("row security");
  if (next.kind !== "view" && old.options.some((option) => /^security_invoker=(t|on|y|1)/i.test(option))) {
    lost.push("security_invoker option");
  }
  if (lost.length === 0) return;
  throw new ProjectError(`Replacing ${display(old)} would lose its ${lost.join(", ")}.`, {
    hint: "Create it in a post-hook of the model, or remove it from the relation first.",
  });
}

function includes(grants: readonly Grant[], { grantee, privilege, column }: Grant): boolean {
  return grants.some((grant) => grant.grantee === grantee && grant.privilege === privilege && grant.column === column);
}
