// dbt's files to a manifest.
export type { OpenedProject, Profile, Project, Resolved, Target } from "./contract.ts";
export { asDeployed } from "./deployed.ts";
export { loadProject, openProject } from "./load.ts";
export { loadProfile } from "./profile/load.ts";
