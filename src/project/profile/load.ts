import { existsSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../../errors.ts";
import type { ConnectionSettings } from "../../postgres/connection.ts";
import type { Profile } from "../types.ts";
import { type FileOptions, profileFromFile } from "./file.ts";
import { profileFromUrl } from "./url.ts";

type ProfileOptions = FileOptions & { readonly databaseUrl?: string | undefined; readonly schema?: string | undefined };

export async function loadProfile(options: ProfileOptions): Promise<Profile> {
  const profile = await readProfile(options);
  return { ...profile, connection: (name) => withLibpqDefaults(profile.connection(name), options.env) };
}

/** What libpq falls back on for TLS: its variables, then its files in the home folder. */
function withLibpqDefaults(connection: ConnectionSettings, env: FileOptions["env"]): ConnectionSettings {
  const inHome = (name: string): string | undefined => {
    const path = env.HOME && join(env.HOME, ".postgresql", name);
    return path && existsSync(path) ? path : undefined;
  };
  return {
    ...connection,
    sslmode: connection.sslmode ?? (env.PGSSLMODE || undefined),
    sslrootcert: connection.sslrootcert ?? (env.PGSSLROOTCERT || inHome("root.crt")),
    sslcert: connection.sslcert ?? (env.PGSSLCERT || inHome("postgresql.crt")),
    sslkey: connection.sslkey ?? (env.PGSSLKEY || inHome("postgresql.key")),
  };
}

async function readProfile(options: ProfileOptions): Promise<Profile> {
  const { databaseUrl, schema } = options;
  if (databaseUrl && schema) return profileFromUrl(databaseUrl, schema, options);
  if (!databaseUrl && !schema) return profileFromFile(options);
  throw new SetupError("--database-url and --schema go together.", {
    hint: "Give both, with production's schema as --schema, or give neither and use profiles.yml.",
  });
}
