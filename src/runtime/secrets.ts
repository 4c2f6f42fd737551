import { unescape as percentDecoded } from "node:querystring";
import type { Host } from "./host.ts";

const databaseVariable = /^(DBT_ENV_SECRET|PGPASSWORD$)/;
const serviceVariable =
  /^(AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN)|(GITHUB|GH)_TOKEN|INPUT_GITHUB-TOKEN|ACTIONS_\w+_TOKEN)$/;

/** The secrets that a dbt project is given: its secret variables, and the password of `--database-url`. */
export function projectSecrets(env: Host["env"], databaseUrl: string | undefined): string[] {
  // Not `new URL`: the password must stay hidden in the message about a URL that does not parse.
  const written =
    /:\/\/[^:/]*:(.+)@/s.exec(databaseUrl ?? "")?.[1] ?? /[?&]password=([^&]+)/.exec(databaseUrl ?? "")?.[1];
  return [...valuesOf(env, databaseVariable), ...(written ? [written, percentDecoded(written)] : [])];
}

export function serviceSecrets(env: Host["env"]): string[] {
  return valuesOf(env, serviceVariable);
}

function valuesOf(env: Host["env"], names: RegExp): string[] {
  return Object.entries(env).flatMap(([name, value]) => (names.test(name) && value?.trim() ? [value] : []));
}
