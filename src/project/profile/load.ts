import { SetupError } from "../../errors.ts";
import type { Profile } from "../contract.ts";
import { type FileOptions, profileFromFile } from "./file.ts";
import { profileFromUrl } from "./url.ts";

type ProfileOptions = FileOptions & { readonly databaseUrl?: string | undefined; readonly schema?: string | undefined };

export async function loadProfile(options: ProfileOptions): Promise<Profile> {
  const { databaseUrl, schema, mask } = options;
  if (databaseUrl && schema) return profileFromUrl(databaseUrl, schema, mask);
  if (!databaseUrl && !schema) return profileFromFile(options);
  throw new SetupError("--database-url and --schema go together.", {
    hint: "Give both, with production's schema as --schema, or give neither and use profiles.yml.",
  });
}
