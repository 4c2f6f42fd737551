// The secrets that are known by where they are given, before any file is read.
import { unescape as percentDecoded } from "node:querystring";

type Environment = Readonly<Record<string, string | undefined>>;

const databaseVariable = /^(DBT_ENV_SECRET|PGPASSWORD$)/;
const serviceVariable =
  /^(AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)|AZURE_(CLIENT_SECRET|CLIENT_CERTIFICATE_PASSWORD|STORAGE_SAS_TOKEN)|(GITHUB|GH)_TOKEN|INPUT_GITHUB-TOKEN|ACTIONS_\w+_TOKEN)$/;
const proxyVariable = /^(https?|all)_proxy$/i;

export function isSecretVariable(name: string): boolean {
  return databaseVariable.test(name) || serviceVariable.test(name);
}

/** The secrets that a dbt project is given: its secret variables, and the password of `--database-url`. */
export function projectSecrets(env: Environment, databaseUrl: string | undefined): string[] {
  return [...valuesOf(env, databaseVariable), ...passwordsIn(databaseUrl ?? "")];
}

export function givenSecrets(env: Environment, databaseUrl: string | undefined): string[] {
  const proxies = valuesOf(env, proxyVariable).map((proxy) => (proxy.includes("://") ? proxy : `http://${proxy}`));
  return [...projectSecrets(env, databaseUrl), ...valuesOf(env, serviceVariable), ...proxies.flatMap(passwordsIn)];
}

/** Not by `new URL`: the password must stay hidden in the message about a URL that does not parse. */
function passwordsIn(url: string): string[] {
  const matches = [/:\/\/[^:/]*:(.+)@/s.exec(url), ...url.matchAll(/[?&](?:ssl)?password=([^&]+)/g)];
  return matches.flatMap((match) => (match?.[1] ? [match[1], percentDecoded(match[1])] : []));
}

function valuesOf(env: Environment, names: RegExp): string[] {
  return Object.entries(env).flatMap(([name, value]) => (names.test(name) && value?.trim() ? [value] : []));
}
