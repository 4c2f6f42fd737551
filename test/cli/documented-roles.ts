import { readFileSync } from "node:fs";
import type { TestDatabase } from "../support/postgres.ts";

/** A file of examples/roles, which the security page describes. */
export const documented = (name: string) =>
  readFileSync(new URL(`../../examples/roles/${name}`, import.meta.url), "utf8");

/** The administrator of a hosted database: it owns the database and makes roles, but is no superuser. */
export async function createAdministrator(db: TestDatabase) {
  const admin = await db.createRole("admin");
  await db.run(`alter role ${admin.name} createrole; alter database ${db.name} owner to ${admin.name}`);
  /** A role of its own making. From Postgres 16 on, it can grant no other. */
  const createRole = async (prefix: string) => {
    const role = await db.createRole(prefix);
    await db.run(`drop role ${role.name}`);
    await admin.run(`create role ${role.name} login password '${role.settings.password}'`);
    return role;
  };
  return { ...admin, createRole };
}

/** Roles are shared by all databases, so the page's SQL makes them again under names that are one test's alone. */
export async function createDocumentedRoles(db: TestDatabase, admin: Pick<TestDatabase, "run"> = db) {
  const [prod, ci] = [await db.createRole("dbt_prod"), await db.createRole("dbt_ci")];
  await db.run(`drop role ${prod.name}, ${ci.name};
    revoke all on database ${db.name} from public;
    grant connect on database ${db.name} to public`);
  await admin.run(
    documented("database.sql")
      .replaceAll("dbt_prod", prod.name)
      .replaceAll("dbt_ci", ci.name)
      .replace("warehouse", db.name)
      .replace("change me too", ci.settings.password)
      .replace("change me", prod.settings.password),
  );
  return { prod, ci };
}
