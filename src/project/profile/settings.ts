// One target's settings, from profiles.yml or from a URL, as a connection and as dbt's `target`.

import { attempt } from "../../errors.ts";
import type { ConnectionSettings } from "../../postgres/connection.ts";
import type { Section } from "../section.ts";
import type { Target } from "../types.ts";

/** Gives the target with these keys rendered, so that one unset variable spoils only its own setting. */
export type Settings = (...keys: string[]) => Section;

/** What the adapters call these two. */
export const databaseKeys = ["database", "dbname", "project", "catalog"];
export const schemaKeys = ["schema", "dataset"];

export function databaseOf(settings: Settings): string {
  const key = databaseKeys.find((each) => settings().has(each));
  // Some warehouses have only schemas.
  if (key === undefined && settings("type").text("type") !== "postgres") return "";
  return settings(key ?? "dbname").requiredText(key ?? "dbname");
}

export function connectionOf(settings: Settings, password: string | undefined): ConnectionSettings {
  const text = (key: string): string | undefined => settings(key).text(key) || undefined;
  const integer = (key: string): number | undefined => settings(key).integer(key);
  const port = integer("port") ?? 5432;
  if (port < 1 || port > 65_535) throw settings().error("port", `${port} is not a port.`, "Postgres usually has 5432.");
  return {
    host: settings("host").requiredText("host"),
    port,
    user: settings("user").requiredText("user"),
    password,
    database: databaseOf(settings),
    sslmode: text("sslmode"),
    sslcert: text("sslcert"),
    sslkey: text("sslkey"),
    sslrootcert: text("sslrootcert"),
    role: text("role"),
    searchPath: text("search_path"),
    connectTimeoutSeconds: integer("connect_timeout"),
    keepalivesIdleSeconds: integer("keepalives_idle"),
    retries: integer("retries"),
    applicationName: text("application_name"),
  };
}

/** What else dbt's `target` shows of a Postgres profile, with its defaults. */
const shownDefaults = {
  host: null,
  port: 5432,
  user: null,
  connect_timeout: 10,
  role: null,
  search_path: null,
  keepalives_idle: 0,
  sslmode: null,
  sslcert: null,
  sslkey: null,
  sslrootcert: null,
  application_name: "dbt",
  retries: 1,
};

/** Needs only the type, the schema and the database. A setting that does not render is left out. */
export function targetOf(settings: Settings, name: string, profileName: string, database: string): Target {
  const schemaKey = schemaKeys.find((key) => settings().has(key)) ?? "schema";
  const type = settings("type").requiredText("type");
  const hasDefaultSchema = type === "duckdb" && !settings().has(schemaKey);
  const shown = Object.entries(shownDefaults).flatMap(([key, fallback]) => {
    const value = attempt(() => settings(key).jsonAt(key) ?? fallback);
    return value === undefined ? [] : [[key, value]];
  });
  return {
    ...Object.fromEntries(shown),
    name,
    target_name: name,
    profile_name: profileName,
    type,
    database,
    dbname: database,
    schema: hasDefaultSchema ? "main" : settings(schemaKey).requiredText(schemaKey),
    threads: Math.max(1, settings("threads").integer("threads") ?? 1),
  };
}
