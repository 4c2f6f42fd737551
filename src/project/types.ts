import type { Environment, Place, Surroundings } from "../context/index.ts";
import type { Dict } from "../jinja/index.ts";
import type { JsonObject, Manifest } from "../manifest/types.ts";
import type { ConnectionSettings } from "../postgres/connection.ts";
import type { Package } from "./files/package.ts";

/** dbt's `target`, without the password. */
export type Target = JsonObject & {
  readonly name: string;
  readonly type: string;
  readonly database: string;
  readonly dbname: string;
  readonly schema: string;
  readonly threads: number;
};

export type Resolved = { readonly manifest: Manifest; readonly environment: Environment };

/** The `flags` of dbt_project.yml that stand in for options. */
export type ProjectFlags = {
  readonly failFast: boolean;
  readonly freshnessRunsHooks: boolean;
  readonly indirectSelection: "eager" | "cautious" | "buildable" | "empty" | undefined;
};

/** What dbt_project.yml alone says: enough to install packages and to find the profile. */
export type OpenedProject = {
  readonly root: Package;
  readonly listsPackages: boolean;
  readonly name: string;
  /** The `profile` of dbt_project.yml. */
  readonly profileName: string | undefined;
  /** Absolute. */
  readonly dir: string;
  /** The `target-path` of dbt_project.yml. */
  readonly targetPath: string;
  /** `--vars`, which profiles.yml can read too. */
  readonly cliVars: Dict;
  /** What dbt_project.yml can read: vars.yml, then `--vars`. */
  readonly settingsVars: Dict;
  readonly surroundings: Surroundings;
};

/** A project's files, read once. */
export type Project = OpenedProject & {
  readonly flags: ProjectFlags;
  /** The absolute path of a node's file. */
  pathOf(node: { readonly package_name: string; readonly original_file_path: string }): string;
  /** Where a node, source or macro of a resolved manifest is defined, relative to the project folder. */
  locate(id: string): Place;
  /** Manifests of different targets share what the target did not change, so treat them as read-only. */
  resolve(target: Target): Resolved;
};

export type Profile = {
  readonly defaultTarget: string;
  readonly targetNames: readonly string[];
  /** Needs no credentials. The fallback is used when the variable that names the database is unset. */
  target(name: string, fallback?: { readonly database?: string | undefined }): Target;
  connection(name: string): ConnectionSettings;
  /** The adapter's name, such as `postgres`. */
  typeOf(name: string): string;
  /**
   * The target's entry for a profiles.yml, with the variables that it needs. Unless it `connects`, a setting whose
   * variable is unset gets a stand-in.
   */
  forDbt(
    name: string,
    changes: {
      readonly schema?: string | undefined;
      readonly database?: string | undefined;
      readonly connects: boolean;
    },
  ): { readonly output: JsonObject; readonly env: Readonly<Record<string, string>> };
};

/** How a secret came to be known. */
export type SecretSource = {
  /** Whether it went into something that can be shown, such as a field of `target`. */
  readonly isRead?: boolean;
  /** The environment variables and vars that its setting names. */
  readonly variables?: readonly string[];
};
