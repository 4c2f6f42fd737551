// What the commands need of whatever builds a project. Nothing outside this folder asks which engine it has.

import type { Sweep } from "../../check/sweep.ts";
import type { Publication } from "../../deploy/publication.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Plan, PlanInput } from "../../plan/plan.ts";
import type { Branch } from "../../warehouse/branch-layout.ts";

export type Engine = {
  /** Does what needs no state, so that it can overlap the download. */
  prepare(): Promise<void>;
  resolve(request: Request): Promise<Resolution>;
  /** Gives the schemas dropped. */
  cleanup(sweep: Sweep): Promise<string[]>;
  close(): void;
};

export type Request = {
  /** The target that is production. By default the one connected to. */
  readonly productionTarget?: string | undefined;
  readonly state?: Manifest | undefined;
  /** Takes the place of the connected target's own schema. */
  readonly schema?: string | undefined;
  /** Whether anything will be built, which takes the connected target's credentials. */
  readonly connects: boolean;
};

/** The project for the connected target, ready to run a plan. Each method fills in the run's report. */
export type Resolution = Pick<PlanInput, "manifest" | "production" | "indirectSelection"> & {
  readonly schema: string;
  check(plan: Plan, setting: { readonly branch: Branch; isRefreshApproved(): Promise<boolean> }): Promise<void>;
  build(plan: Plan): Promise<void>;
  /** Tells whether the new state was uploaded. */
  deploy(publication: Publication): Promise<boolean>;
};
