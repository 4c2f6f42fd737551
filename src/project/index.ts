// dbt's files to a manifest.

export { type DotEnvFile, dbtVersion, isBuiltinMacro, readDotEnv } from "../context/index.ts";
export { asDeployed } from "./deployed.ts";
export { loadProject, openProject } from "./load.ts";
export { loadProfile } from "./profile/load.ts";
export type { OpenedProject, Profile, Project, Resolved, SecretSource, Target } from "./types.ts";
