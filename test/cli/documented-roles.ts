import { readFileSync } from "node:fs";
import type { TestDatabase } from "../support/postgres.ts";

const page = readFileSync(new URL("../../docs/security.md", import.meta.url), "utf8");

/** The code blocks of the security page. */
export const blocks = (language: string) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, text]) => text);

/** Roles are shared by all databases, so the page's SQL makes them again under names that are one test's alone. */
export async function createDocumentedRoles(db: TestDatabase) {
  const [prod, ci] = [await db.createRole("dbt_prod"), await db.createRole("dbt_ci")];
  await db.run(`drop role ${prod.name}, ${ci.name};
    revoke all on database ${db.name} from public;
    grant connect on database ${db.name} to public`);
  await db.run(
    blocks("sql")[0]
      .replaceAll("dbt_prod", prod.name)
      .replaceAll("dbt_ci", ci.name)
      .replace("warehouse", db.name)
      .replace("change me too", ci.settings.password)
      .replace("change me", prod.settings.password),
  );
  return { prod, ci };
}
