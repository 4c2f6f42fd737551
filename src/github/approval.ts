import { SetupError } from "../errors.ts";
import { refreshLabel, restateLabel } from "../report/explain-findings.ts";
import type { GitHubRun } from "../runtime/host.ts";
import { cached } from "../shape.ts";

/** Whether tables that cannot take their change may be rebuilt. */
export type RefreshApproval = {
  isGiven(): Promise<boolean>;
  /** For what works without a refresh, and so need not fail for want of an answer. */
  isKnownToBeGiven(): Promise<boolean>;
  /** Whether the incremental models that the change reaches are to be restated. */
  restates(): Promise<boolean>;
};

export type ApprovalSource = {
  readonly flag: boolean;
  readonly restates?: boolean;
  readonly github: GitHubRun | undefined;
};

/**
 * By a flag, or by a label: on the pull request being checked or, for a deploy, on one merged since the published
 * commit. GitHub is asked at most once for each, and only when it matters.
 */
export function refreshApproval(
  { flag, restates = false, github }: ApprovalSource,
  deploy?: { mergedSince: string | undefined },
): RefreshApproval {
  const answers = new Map<string, Promise<boolean>>();
  const hasLabel = (label: string): Promise<boolean> =>
    cached(answers, label, async () =>
      github ? (deploy ? github.mergedWithLabel(label, deploy.mergedSince) : github.hasLabel(label)) : false,
    );
  const unlessUnknown = (error: unknown): false => {
    if (error instanceof SetupError) return false;
    throw error;
  };
  const isGiven = async (): Promise<boolean> => flag || hasLabel(refreshLabel);
  return {
    isGiven,
    isKnownToBeGiven: () => isGiven().catch(unlessUnknown),
    // A deploy must not guess: once the code that loaded wrong rows is gone, they look like history.
    restates: async () => restates || hasLabel(restateLabel),
  };
}
