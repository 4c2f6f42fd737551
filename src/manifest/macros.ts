// Which of a manifest's macros come with dbt and its adapter.
import type { Macro, Manifest } from "./types.ts";

/** The adapters that take another's macros where they have none of their own. */
const builtOn: Readonly<Record<string, string>> = { redshift: "postgres", databricks: "spark" };

export function adaptersOf({ metadata: { adapter_type: adapter = "postgres" } }: Manifest): string[] {
  return [adapter, builtOn[adapter] ?? adapter];
}

/** Those of the project and its packages, without dbt's. */
export function ownMacros(manifest: Manifest): Macro[] {
  const builtIn = ["dbt", ...adaptersOf(manifest).map((adapter) => `dbt_${adapter}`)];
  return Object.values(manifest.macros).filter(({ package_name }) => !builtIn.includes(package_name));
}
