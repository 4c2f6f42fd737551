import { hasSqlState, sqlState } from "../postgres/errors.ts";
import type { Session } from "../warehouse/native/node-build.ts";
import { isProjectFault } from "../warehouse/native/outcomes.ts";

/** Part of a node's hooks, put off until its relation has production's name. */
export type LaterStep = { readonly node: string; run(session: Session): Promise<unknown> };

export type Later = {
  /** What writes elsewhere or grants: it commits with the promotion, or not at all. */
  readonly inPromotion: LaterStep[];
  /** What cannot run in a transaction. */
  readonly afterPromotion: LaterStep[];
};

/** Thrown once the failure is recorded as its node's finding. */
export class StepFailed extends Error {
  override readonly name = "StepFailed";
}

export async function runStep(session: Session, step: LaterStep): Promise<void> {
  try {
    await step.run(session);
  } catch (error) {
    if (!isProjectFault(error) || hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock)) throw error;
    session.job.outcomes.blame(step.node, error, "build-error", "A hook failed: ");
    session.job.outcomes.amend(step.node, "error");
    throw new StepFailed();
  }
}
