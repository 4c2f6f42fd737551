// `warn_error` and `warn_error_options`: which of dbt's warnings are errors.
import type { Surroundings } from "../context/index.ts";
import { Section } from "./section.ts";

/** `warning` is the name of dbt's event. */
export type FailsOn = (warning: string) => boolean;

export const warnErrorHint = "The flag warn_error or warn_error_options makes this warning an error.";

/** As in dbt, a variable overrules its flag of dbt_project.yml. */
export function readWarningPolicy(flags: Section, env: Surroundings["env"]): FailsOn {
  const { DBT_WARN_ERROR: variable, DBT_WARN_ERROR_OPTIONS: written } = env;
  const failsOnAll = variable ? /^(1|t|true|y|yes|on)$/i.test(variable.trim()) : flags.flag("warn_error") === true;
  const options = written ? Section.parse(written, "DBT_WARN_ERROR_OPTIONS") : flags.section("warn_error_options");
  const listed = (...keys: string[]): string[] => keys.flatMap((key) => options.texts(key));
  const [raised, spared] = [listed("error", "include"), listed("warn", "exclude", "silence")];
  return (warning) => {
    if (failsOnAll) return true;
    if (spared.includes(warning)) return false;
    if (raised.includes(warning)) return true;
    if (warning.endsWith("Deprecation") && [...raised, ...spared].includes("Deprecations"))
      return !spared.includes("Deprecations");
    return raised.includes("all") || raised.includes("*");
  };
}
