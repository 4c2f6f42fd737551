// What dbt_project.yml asks of the dbt that runs it: a version, and flags.
import { dbtVersion } from "../context/index.ts";
import type { Package } from "./files/package.ts";
import type { Section } from "./section.ts";
import type { ProjectFlags } from "./types.ts";
import { isComparison, satisfies, splitRange } from "./versions.ts";

export function readRange(section: Section, key: string): string[] {
  const range = splitRange(section.texts(key));
  const wrong = range.find((comparison) => !isComparison(comparison));
  if (wrong === undefined) return range;
  throw section.error(key, `'${wrong}' is not a version.`, 'Write three numbers, as in [">=1.2.0", "<2.0.0"].');
}

export function checksVersions({ settings }: Package): boolean {
  return settings.section("flags").flag("version_check") ?? true;
}

export function requireDbtVersion({ name, settings }: Package): void {
  const range = readRange(settings, "require-dbt-version");
  if (satisfies(dbtVersion, range)) return;
  throw settings.error(
    "require-dbt-version",
    `'${name}' requires dbt ${range.join(", ")}, and slim-ci behaves as dbt ${dbtVersion}.`,
    "Widen the range, or set 'version_check: false' under 'flags' in the root dbt_project.yml.",
  );
}

/** The flags that stand in for options. */
export function readFlags({ settings }: Package): ProjectFlags {
  const flags = settings.section("flags");
  return {
    failFast: flags.flag("fail_fast") ?? false,
    freshnessRunsHooks: flags.flag("source_freshness_run_project_hooks") ?? true,
    indirectSelection: flags.oneOf("indirect_selection", ["eager", "cautious", "buildable", "empty"]),
  };
}
