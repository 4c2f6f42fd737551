// What templates can learn of the command and the project: `flags`, `invocation_args_dict` and `ref.config`.
import { Dict, defineFunction, fromPlain, type Value } from "../../jinja/index.ts";
import { Namespace } from "../../python/namespace.ts";
import { Unsupported } from "../../python/unsupported.ts";
import type { Rendering } from "../rendering.ts";
import type { Packages, Surroundings } from "../types.ts";

type Settings = Pick<Surroundings, "invocation"> & Pick<Packages, "projectFlags">;

/** dbt's defaults, but that nothing is ever sent to dbt Labs. */
const defaults = {
  cache_selected_only: false,
  defer: false,
  exclude: [],
  favor_state: false,
  indirect_selection: "eager",
  introspect: true,
  log_format: "default",
  log_level: "info",
  log_path: "logs",
  partial_parse: true,
  populate_cache: true,
  print: true,
  printer_width: 80,
  quiet: false,
  require_explicit_package_overrides_for_builtin_materializations: true,
  require_generic_test_arguments_property: true,
  require_resource_names_without_spaces: true,
  resource_types: [],
  select: [],
  source_freshness_run_project_hooks: true,
  send_anonymous_usage_stats: false,
  static_parser: true,
  use_colors: true,
  vars: {},
  version_check: true,
  warn_error_options: { error: [], warn: [], silence: [] },
  write_json: true,
};

/** `invocation_args_dict`. As in dbt, it lacks a switch that was not given, and an option that has no value. */
export function invocationArguments({ invocation, projectFlags }: Settings): Dict {
  const { which, fullRefresh, storeFailures, empty = false, args } = invocation;
  const switches = { full_refresh: fullRefresh || undefined, store_failures: storeFailures || undefined };
  return fromPlain({ ...defaults, ...projectFlags, which, empty, ...switches, ...args }) as Dict;
}

const unsetFlags = {
  ...{ DEBUG: false, FAIL_FAST: false, FULL_REFRESH: false, LOG_CACHE_EVENTS: false, STORE_FAILURES: false },
  ...{ USE_EXPERIMENTAL_PARSER: false, NO_PRINT: null, PROFILES_DIR: null, TARGET_PATH: null, WARN_ERROR: null },
};
const flagNames = new Set([
  ...Object.keys(unsetFlags),
  ...`CACHE_SELECTED_ONLY EMPTY INDIRECT_SELECTION INTROSPECT INVOCATION_COMMAND LOG_FORMAT LOG_PATH PARTIAL_PARSE
  PRINTER_WIDTH QUIET SEND_ANONYMOUS_USAGE_STATS STATIC_PARSER USE_COLORS VERSION_CHECK WARN_ERROR_OPTIONS WHICH
  WRITE_JSON`.split(/\s+/),
]);

export function flagsObject(settings: Settings): Value {
  const given = invocationArguments(settings);
  const unset = Dict.of(unsetFlags);
  return new Namespace("flags", (name) =>
    flagNames.has(name) ? (given.get(name.toLowerCase()) ?? unset.get(name) ?? null) : undefined,
  );
}

/** dbt's `RuntimeConfig`, which packages reach through `ref.config` and `adapter.config`. */
export function runtimeConfig(rendering: Rendering): Value {
  const { environment } = rendering;
  const given = invocationArguments(environment);
  const project = (name: string, others: Record<string, () => Value> = {}): Value => {
    const known = environment.projects?.get(name);
    const members = new Map(
      Object.entries<() => Value | undefined>({
        project_name: () => name,
        version: () => known?.version,
        project_root: () => known?.dir,
        vars: () => varsObject(environment.varsFor(name)),
        ...others,
      }),
    );
    return Namespace.partial("config", (member) => members.get(member)?.());
  };
  const ofTarget = (key: string) => (): Value => fromPlain(rendering.target[key]);
  return project(environment.projectName, {
    target_name: ofTarget("name"),
    profile_name: ofTarget("profile_name"),
    threads: ofTarget("threads"),
    quoting: () => fromPlain(environment.quoting),
    cli_vars: () => given.get("vars") ?? null,
    args: () => new Namespace("args", (name) => given.get(name.toLowerCase())),
    dependencies: () => new Dict(Array.from(environment.packageNames, (name) => [name, project(name)])),
  });
}

function varsObject(vars: Dict): Value {
  const toDict = defineFunction("to_dict", [], () => new Dict(vars.entries()));
  return new Namespace("vars", (name) => (name === "to_dict" ? toDict : new Unsupported(`config.vars.${name}`)));
}
