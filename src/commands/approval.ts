import type { GitHubRun } from "../runtime/host.ts";
import { refreshLabel } from "../warehouse/native/evidence/rehearsal.ts";
import type { Run } from "./context.ts";

/** Whether a refresh is approved, by the flag or by a label. GitHub is asked at most once, and only when it matters. */
export function refreshApproval(
  { options, host: { github } }: Run,
  isLabelled: (github: GitHubRun, label: string) => Promise<boolean>,
): () => Promise<boolean> {
  let answer: Promise<boolean> | undefined;
  return () => {
    answer ??= options.fullRefresh || !github ? Promise.resolve(options.fullRefresh) : isLabelled(github, refreshLabel);
    return answer;
  };
}
