// Some statements work only for a member of the role that they name. A check connects as another role than the
// deploy, so its own success or failure with them says nothing.
import type { Connection } from "../../../postgres/connection.ts";
import { findAll } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { FindingError } from "../execution.ts";

/** The roles that a statement gives something to own, or acts as. */
export function rolesActedAs({ tree }: Statement): string[] {
  const owners = [...findAll(tree, "AlterTableCmd"), ...findAll(tree, "AlterOwnerStmt")].map(
    ({ newowner }) => newowner,
  );
  const options = findAll(findAll(tree, "AlterDefaultPrivilegesStmt")[0]?.options, "DefElem");
  const grantors = findAll(
    options.filter(({ defname }) => defname === "roles"),
    "RoleSpec",
  );
  const assumed = findAll(
    findAll(tree, "VariableSetStmt").filter(({ name }) => name === "role"),
    "A_Const",
  );
  return [
    ...[...owners, ...grantors].flatMap((role) => role?.rolename ?? []),
    ...assumed.flatMap(({ sval }) => sval?.sval ?? []).filter((name) => name !== "none"),
  ];
}

/** Throws unless the deploying role is a member of each. Postgres refuses a role that does not exist. */
export async function requireMembership(
  connection: Connection,
  deployer: string | undefined,
  roles: readonly string[],
): Promise<void> {
  for (const role of roles) {
    const { rows } = await connection.query("select pg_has_role(coalesce($1::name, $2::name), $2::name, 'member')", [
      deployer ?? null,
      role,
    ]);
    if (deployer === undefined || rows[0]?.[0] === "t") continue;
    const obstacle = { kind: "right-missing", role: deployer, grant: `membership in the role ${role}` } as const;
    throw new FindingError("deploy-blocked", { kind: "blocked", obstacle });
  }
}
