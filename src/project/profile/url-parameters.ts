// What a URL says, as libpq reads it: its own parts, then its service's, then the PG variables, then the defaults.
import { existsSync, readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { parse } from "pg-connection-string";
import { SetupError } from "../../errors.ts";
import { didYouMean } from "../suggest.ts";
import type { FileOptions } from "./file.ts";

/** Values by libpq's keywords. For several servers, `host`, `hostaddr` and `port` are lists with commas. */
export type Parameters = Readonly<Record<string, string | undefined>>;

export const urlHint =
  "Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.";

/** The keywords for which libpq has a variable. */
export const variables: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    `host hostaddr port user password passfile service options connect_timeout channel_binding require_auth
     target_session_attrs load_balance_hosts sslmode sslnegotiation sslcert sslkey sslrootcert sslcrl sslcrldir sslsni
     sslcertmode sslcompression ssl_min_protocol_version ssl_max_protocol_version min_protocol_version
     max_protocol_version requirepeer gssencmode krbsrvname gsslib gssdelegation`
      .split(/\s+/)
      .map((key) => [key, `PG${key.replaceAll("_", "").toUpperCase()}`]),
  ),
  connect_timeout: "PGCONNECT_TIMEOUT",
  dbname: "PGDATABASE",
  application_name: "PGAPPNAME",
};

const keywords = Object.keys(variables).concat(
  `sslpassword sslkeylogfile keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout
   client_encoding fallback_application_name`.split(/\s+/),
);

/** libpq's pieces of a URL: the login, the servers, the database and the query. */
const pieces = /^postgres(?:ql)?:\/\/([^/@]*@(?:[^/@?]*@)*)?([^/?]*)\/?([^?]*)\??(.*)$/is;
const noHost = "no-host.invalid";

export function parametersOf(url: string, { env, mask }: Pick<FileOptions, "env" | "mask">): Parameters {
  const own = parseUrl(url.trim(), mask);
  const inEnvironment = Object.entries(variables).map(([key, name]) => [key, env[name]] as const);
  const given = [...inEnvironment, ...serviceOf(own.service || env.PGSERVICE, env), ...Object.entries(own)];
  const parameters: Parameters = Object.fromEntries(given.filter(([, value]) => value));
  for (const secret of [parameters.password, parameters.sslpassword]) if (secret) mask(secret);
  const user = parameters.user ?? userInfo().username;
  return { ...parameters, user, dbname: parameters.dbname ?? user };
}

/** No error repeats the URL, since it holds the password. */
function parseUrl(url: string, mask: FileOptions["mask"]): Parameters {
  const [isUrl, login = "", servers = "", database = "", query = ""] = pieces.exec(url) ?? [];
  const written = /:(.+)@/s.exec(login)?.[1];
  if (written) mask(written);
  const invalid = new SetupError("--database-url is not a Postgres URL.", { hint: urlHint });
  if (!isUrl) throw invalid;
  let parts: Parameters;
  try {
    decodeURIComponent(url);
    // The library takes one server, which must have a name. Given the query, it would also set TLS up pg's way.
    const addresses = servers
      .split(",")
      .map((server) =>
        parse(`postgres://${login.replace(/[#? ]/g, encodeURIComponent)}${server.replace(/^(?=:|$)/, noHost)}`),
      );
    parts = {
      user: addresses[0]?.user,
      password: addresses[0]?.password,
      host: addresses.map(({ host }) => (host === noHost ? "" : host)).join(),
      port: addresses.map(({ port }) => port).join(),
      dbname: decodeURIComponent(database),
    };
  } catch {
    throw invalid;
  }
  return { ...parts, ...Object.fromEntries([...new URLSearchParams(query.replaceAll("+", "%2B"))].map(asKeyword)) };
}

function asKeyword([key, value]: [string, string]): [string, string] {
  if (key === "ssl" && value === "true") return ["sslmode", "require"];
  if (key === "requiressl") return ["sslmode", value === "1" ? "require" : "prefer"];
  if (keywords.includes(key)) return [key, value];
  throw new SetupError(`slim-ci does not support '${key}' in --database-url.`, {
    hint:
      didYouMean(key, keywords) ?? "Remove it. A setting for the server goes in options, as options=-c%20name%3Dvalue.",
  });
}

function serviceOf(name: string | undefined, env: FileOptions["env"]): [string, string][] {
  if (!name) return [];
  const files = [
    env.PGSERVICEFILE || (env.HOME && join(env.HOME, ".pg_service.conf")),
    env.PGSYSCONFDIR && join(env.PGSYSCONFDIR, "pg_service.conf"),
  ];
  const section = files
    .flatMap((path) => (path && existsSync(path) ? readFileSync(path, "utf8").split(/^\s*\[/m) : []))
    .find((text) => text.startsWith(`${name}]`));
  if (section === undefined) {
    throw new SetupError(`There is no Postgres service named '${name}'.`, {
      hint: "Define it in ~/.pg_service.conf, or name its file in PGSERVICEFILE.",
    });
  }
  return [...section.matchAll(/^\s*(\w+)=(.*)/gm)].map(([, key = "", value = ""]) => asKeyword([key, value.trimEnd()]));
}
