import type { Invocation } from "../context/index.ts";
import type { Profile, Project } from "./contract.ts";

export type { Profile, Project, Resolved, Target } from "./contract.ts";

export declare function loadProject(options: {
  readonly projectDir: string;
  readonly vars?: string | undefined;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly invocation: Invocation;
  readonly log: (message: string) => void;
}): Promise<Project>;

export declare function loadProfile(options: {
  readonly project: Project;
  readonly profilesDir?: string | undefined;
  readonly databaseUrl?: string | undefined;
  readonly schema?: string | undefined;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly mask: (secret: string) => void;
}): Promise<Profile>;
