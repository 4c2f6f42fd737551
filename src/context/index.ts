// What dbt's templates can call. The engine runs them with a Compiler; the rest is for parsing a project.

export { dbtVersion } from "./builtins/basics.ts";
export { isBuiltinMacro } from "./builtins/macros.ts";
export { versionOf } from "./builtins/members.ts";
export { Compiler } from "./compiler.ts";
export { type DotEnvFile, readDotEnv } from "./dot-env.ts";
export { type Inspection, inspect } from "./inspector.ts";
export { builtinName, dispatchPrefixes, MacroIndex } from "./macros.ts";
export { Namer } from "./namer.ts";
export { describeRef, References } from "./references.ts";
export { SettingsRenderer } from "./settings.ts";
export { blame, hasJinja, macroSource, type Place, Templates } from "./templates.ts";
export { testArguments } from "./test-arguments.ts";
export type {
  Environment,
  Invocation,
  Packages,
  RunScope,
  StepOutcome,
  Surroundings,
  TemplateDatabase,
} from "./types.ts";
export { quoteName, renderRelation } from "./values/relation.ts";
export { formatYaml, lineOf, mapScalars, noBreakSpaceError, parseYaml, type YamlPath } from "./yaml.ts";
