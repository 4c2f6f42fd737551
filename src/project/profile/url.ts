import { createReadStream, existsSync } from "node:fs";
import { ProjectError, SetupError } from "../../errors.ts";
import { Dict } from "../../jinja/index.ts";
import type { ConnectionSettings, Server } from "../../postgres/connection.ts";
import { Section } from "../section.ts";
import type { Profile } from "../types.ts";
import type { FileOptions } from "./file.ts";
import { connectionOf, databaseOf, targetOf } from "./settings.ts";
import { type Parameters, parametersOf, urlHint, variables } from "./url-parameters.ts";

/** The keywords that dbt's profile has too. The others reach dbt's libpq through their variables. */
const profileKeys = "user dbname sslmode sslcert sslkey sslrootcert connect_timeout keepalives_idle application_name";

const defaultThreads = 4n;
const passwordVariable = "DBT_ENV_SECRET_SLIM_CI_PASSWORD";

/** `--database-url` and `--schema`: every target's name means that one database and schema. */
export async function profileFromUrl(url: string, schema: string, options: FileOptions): Promise<Profile> {
  const parameters = parametersOf(url, options);
  const servers = serversOf(parameters);
  const [first, ...standbys] = servers;
  const inProfile = profileKeys.split(" ").filter((key) => parameters[key]);
  const section = new Section(new Dict(inProfile.map((key) => [key, parameters[key] ?? null])), { file: "", line: 1 });
  section.dict.set("host", first.host).set("port", BigInt(first.port));
  section.dict.set("type", "postgres").set("schema", schema).set("threads", defaultThreads);
  const settings = (): Section => section;
  const login = asSetup(() => connectionOf(settings, undefined));
  const password = parameters.password ?? (await storedPassword(login, parameters, options));

  return {
    defaultTarget: "ci",
    targetNames: ["ci", "prod"],
    target: (name) => targetOf(settings, name, "", databaseOf(settings)),
    connection: () => ({
      ...login,
      ...first,
      ...(standbys.length > 0 && { otherServers: standbys }),
      ...libpqSettings(parameters),
      password,
    }),
    typeOf: () => "postgres",
    // The password reaches dbt through a variable, so that it is in no file and dbt keeps it out of its own log.
    forDbt(_, changes) {
      if (changes.connects && (parameters.sslpassword || standbys.some(({ port }) => port !== first.port))) {
        throw new SetupError("dbt's profile has no place for sslpassword, or for servers with different ports.", {
          hint: "Take that out of --database-url, or use --engine native.",
        });
      }
      const others = Object.entries(variables).flatMap(([key, name]) => {
        const value = parameters[key];
        return value && key !== "password" && !section.has(key) ? [[name, value]] : [];
      });
      return {
        output: {
          ...section.json(),
          host: servers.map(({ host }) => host).join(),
          connect_timeout: login.connectTimeoutSeconds,
          keepalives_idle: login.keepalivesIdleSeconds,
          password: `{{ env_var('${passwordVariable}') }}`,
          schema: changes.schema ?? schema,
        },
        env: { ...Object.fromEntries(others), [passwordVariable]: password ?? "" },
      };
    },
  };
}

function asSetup<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof ProjectError
      ? new SetupError(`In --database-url, ${error.message}`, { hint: urlHint })
      : error;
  }
}

function serversOf({ host = "", hostaddr = "", port = "" }: Parameters): [Server, ...Server[]] {
  const [hosts, addresses, ports] = [host.split(","), hostaddr.split(","), port.split(",")];
  const serverAt = (index: number): Server => {
    const written = (ports.length > 1 ? ports[index] : port) || "5432";
    // It is not repeated: after a slip in the URL, it may be part of the password.
    if (!/^\d+$/.test(written) || Number(written) < 1 || Number(written) > 65_535)
      throw new SetupError("The port of --database-url is not a number from 1 to 65535.", { hint: urlHint });
    const address = addresses[index] || undefined;
    return { host: hosts[index] || address || defaultSocketFolder(), port: Number(written), address };
  };
  const more = Math.max(hosts.length, addresses.length) - 1;
  return [serverAt(0), ...Array.from({ length: more }, (_, index) => serverAt(index + 1))];
}

/** That of Linux's packages, or else that of Postgres's own builds. */
function defaultSocketFolder(): string {
  return existsSync("/var/run/postgresql") ? "/var/run/postgresql" : "/tmp";
}

/** The one in ~/.pgpass, which knows the default socket as localhost. */
async function storedPassword(
  { host, port, database, user }: ConnectionSettings,
  { passfile }: Parameters,
  { env, mask }: FileOptions,
): Promise<string | undefined> {
  const { default: pgpass } = await import("pgpass/lib/helper.js");
  const path = pgpass.getFileName({ ...env, PGPASSFILE: passfile });
  if (!existsSync(path)) return undefined;
  const login = { host: host === defaultSocketFolder() ? "localhost" : host, port, database, user };
  const password = await new Promise<string | undefined>((found) =>
    pgpass.getPassword(login, createReadStream(path), found),
  );
  if (password) mask(password);
  return password;
}

/** What only tunes a connection is passed over. A protection that pg cannot give is an error, and is never dropped. */
function libpqSettings(parameters: Parameters): Partial<ConnectionSettings> {
  const demands = ["gssencmode", "sslcertmode"].filter((key) => parameters[key] === "require");
  const [lacking] = [...demands, ...["requirepeer", "sslcrldir"].filter((key) => parameters[key])];
  if (lacking) {
    throw new SetupError(`slim-ci's own engine cannot honour '${lacking}' for --database-url.`, {
      hint: "Remove it, or use --engine dbt.",
    });
  }
  function oneOf<const Choice extends string>(key: string, ...choices: Choice[]): Choice | undefined {
    const choice = choices.find((each) => each === parameters[key]);
    if (choice || !parameters[key]) return choice;
    throw new SetupError(`In --database-url, '${parameters[key]}' is no value for ${key}.`, {
      hint: `Use one of: ${choices.join(", ")}.`,
    });
  }
  const versions = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"] as const;
  return {
    options: parameters.options,
    channelBinding: oneOf("channel_binding", "disable", "prefer", "require"),
    requireAuth: parameters.require_auth?.split(","),
    sessionKind: oneOf(
      "target_session_attrs",
      "any",
      "read-write",
      "read-only",
      "primary",
      "standby",
      "prefer-standby",
    ),
    sslnegotiation: oneOf("sslnegotiation", "postgres", "direct"),
    sslpassword: parameters.sslpassword,
    sslcrl: parameters.sslcrl,
    minTlsVersion: oneOf("ssl_min_protocol_version", ...versions),
    maxTlsVersion: oneOf("ssl_max_protocol_version", ...versions),
  };
}
