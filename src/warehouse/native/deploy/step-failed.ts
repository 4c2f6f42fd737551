import { isProjectFault } from "../../../postgres/errors.ts";
import { isBusy } from "../../../postgres/locks.ts";
import type { FailedWork } from "../../../report/explain-findings.ts";

/** Says which node's fault ended a transaction that many share. */
export class StepFailed extends Error {
  readonly node: string;
  readonly during: FailedWork;

  constructor(node: string, during: FailedWork, cause: unknown) {
    super(`${node} failed.`, { cause });
    this.node = node;
    this.during = during;
  }
}

export function onBehalfOf<Result>(node: string, during: FailedWork, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => {
    throw isProjectFault(error) && !isBusy(error) ? new StepFailed(node, during, error) : error;
  });
}
