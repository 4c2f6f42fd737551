// What dbt_project.yml asks of the dbt that runs it: a version, and flags.
import { dbtVersion } from "../context/index.ts";
import type { Package } from "./files/package.ts";
import type { Section } from "./section.ts";
import type { ProjectFlags } from "./types.ts";
import { isComparison, satisfies, splitRange } from "./versions.ts";

/** The names under which dbt can turn a test's warning into a failure. */
const testWarnings = ["all", "*", "LogTestResult", "RunResultWarning"];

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

/** The flags that stand in for options. Those that we could only ignore, and so pass what dbt fails, are refused. */
export function readFlags({ settings }: Package): ProjectFlags {
  const flags = settings.section("flags");
  const hint = "Remove it, and give 'severity: error' to the tests that must fail.";
  if (flags.flag("warn_error"))
    throw flags.error("warn_error", "slim-ci does not support the flag 'warn_error'.", hint);
  const options = flags.section("warn_error_options");
  const listed = (...keys: string[]): string[] => keys.flatMap((key) => options.texts(key));
  const raised = listed("error", "include").find((name) => testWarnings.includes(name));
  if (raised && !listed("warn", "exclude", "silence").includes("LogTestResult")) {
    throw flags.error("warn_error_options", `slim-ci does not support '${raised}' in 'warn_error_options'.`, hint);
  }
  return {
    failFast: flags.flag("fail_fast") ?? false,
    freshnessRunsHooks: flags.flag("source_freshness_run_project_hooks") ?? true,
    indirectSelection: flags.oneOf("indirect_selection", ["eager", "cautious", "buildable", "empty"]),
  };
}
