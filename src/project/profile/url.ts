import { ProjectError, SetupError } from "../../errors.ts";
import { Dict } from "../../jinja/index.ts";
import { Section } from "../section.ts";
import type { Profile } from "../types.ts";
import { connectionOf, databaseOf, targetOf } from "./settings.ts";

const parameters = `host port user password dbname sslmode sslcert sslkey sslrootcert connect_timeout keepalives_idle
  application_name`.split(/\s+/);

const urlHint = "Write it as postgres://user:password@host:5432/database, with special characters percent-encoded.";
const defaultThreads = 4n;
const passwordVariable = "DBT_ENV_SECRET_SLIM_CI_PASSWORD";

/** `--database-url` and `--schema`: every target's name means that one database and schema. */
export function profileFromUrl(url: string, schema: string, mask: (secret: string) => void): Profile {
  const section = new Section(parseUrl(url, mask), { file: "", line: 1 });
  section.dict.set("type", "postgres").set("schema", schema).set("threads", defaultThreads);
  const settings = (): Section => section;
  try {
    const connection = connectionOf(settings, section.text("password"));
    return {
      defaultTarget: "ci",
      targetNames: ["ci", "prod"],
      target: (name) => targetOf(settings, name, "", databaseOf(settings)),
      connection: () => connection,
      typeOf: () => "postgres",
      // The password reaches dbt through a variable, so that it is in no file and dbt keeps it out of its own log.
      forDbt: (_, changes) => ({
        output: {
          ...section.json(),
          port: connection.port,
          connect_timeout: connection.connectTimeoutSeconds,
          keepalives_idle: connection.keepalivesIdleSeconds,
          password: `{{ env_var('${passwordVariable}') }}`,
          schema: changes.schema ?? schema,
        },
        env: { [passwordVariable]: connection.password ?? "" },
      }),
    };
  } catch (error) {
    throw error instanceof ProjectError
      ? new SetupError(`In --database-url, ${error.message}`, { hint: urlHint })
      : error;
  }
}

/** No error repeats the URL, since it holds the password. */
function parseUrl(text: string, mask: (secret: string) => void): Dict {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const invalid = new SetupError("--database-url is not a Postgres URL.", { hint: urlHint });
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol)) throw invalid;
  const decode = (part: string): string => {
    try {
      return decodeURIComponent(part);
    } catch {
      throw invalid;
    }
  };
  if (url.password) mask(url.password);
  const parts = {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: url.port,
    user: url.username,
    password: url.password,
    dbname: url.pathname.slice(1),
  };
  const settings = new Dict(Object.entries(parts).map(([key, part]) => [key, decode(part) || null]));
  for (const [key, value] of url.searchParams) {
    if (!parameters.includes(key)) {
      const hint = `Remove it. These are supported: ${parameters.join(", ")}.`;
      throw new SetupError(`slim-ci does not support '${key}' in --database-url.`, { hint });
    }
    settings.set(key, value);
  }
  const password = settings.get("password");
  if (typeof password === "string" && password !== "") mask(password);
  return settings;
}
