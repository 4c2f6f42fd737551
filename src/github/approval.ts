import { SetupError } from "../errors.ts";
import { refreshLabel } from "../report/explain-findings.ts";
import type { GitHubRun } from "../runtime/host.ts";

/** Whether tables that cannot take their change may be rebuilt. */
export type RefreshApproval = {
  isGiven(): Promise<boolean>;
  /** For what works without a refresh, and so need not fail for want of an answer. */
  isKnownToBeGiven(): Promise<boolean>;
};

export type ApprovalSource = { readonly flag: boolean; readonly github: GitHubRun | undefined };

/**
 * By the flag, or by a label: on the pull request being checked or, for a deploy, on one merged since the published
 * commit. GitHub is asked at most once, and only when it matters.
 */
export function refreshApproval(
  { flag, github }: ApprovalSource,
  deploy?: { mergedSince: string | undefined },
): RefreshApproval {
  let answer: Promise<boolean> | undefined;
  const ask = async (): Promise<boolean> =>
    flag ||
    (github !== undefined &&
      (deploy ? github.mergedWithLabel(refreshLabel, deploy.mergedSince) : github.hasLabel(refreshLabel)));
  const isGiven = (): Promise<boolean> => (answer ??= ask());
  return {
    isGiven,
    isKnownToBeGiven: () =>
      isGiven().catch((error) => {
        if (error instanceof SetupError) return false;
        throw error;
      }),
  };
}
