// dbt's files to a manifest.
export type { Profile, Project, Resolved, Target } from "./contract.ts";
export { loadProject } from "./load.ts";
export { loadProfile } from "./profile/load.ts";
