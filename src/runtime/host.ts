import type { Connect } from "../postgres/connection.ts";
import type { Progress } from "../report/types.ts";

/** Where one commit stands against another. `behind` is a strict ancestor. */
export type Ancestry = "identical" | "ahead" | "behind" | "diverged";

/** What a command knows of the GitHub run that started it. */
export type GitHubRun = {
  /** `owner/name` */
  readonly repository: string;
  /** `GITHUB_REF` */
  readonly ref: string;
  readonly sha: string;
  /** The pull request's branch, or else the branch of `ref`. */
  readonly branch: string;
  /** The event's payload lacks it on `schedule`. */
  defaultBranch(): Promise<string>;
  /** `GITHUB_EVENT_NAME` */
  readonly event: string;
  /** Whether the pull request being checked, or one in the merge queue's group, has the label now. */
  hasLabel(label: string): Promise<boolean>;
  /** Whether a pull request merged after the commit `since`, up to this run's, has it. Without `since`, this run's commit alone. */
  mergedWithLabel(label: string, since: string | undefined): Promise<boolean>;
  /** Where `head` stands against `base`. Undefined when GitHub cannot say. */
  compare(base: string, head: string): Promise<Ancestry | undefined>;
};

/** Everything a command needs from the process around it. */
export type Host = {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal: AbortSignal;
  readonly github?: GitHubRun | undefined;
  /** Replaces the profile's database; the demo hands in its embedded one. */
  readonly connect?: Connect | undefined;
  progress(event: Progress): void;
  /** Writes to the user's terminal, and nowhere else. Only the CLI has one. */
  readonly print?: ((text: string) => void) | undefined;
  /**
   * Called with each secret as soon as it is known, and again once a template has read it, so that it can be kept
   * out of the log and the report.
   */
  mask(secret: string, isRead?: boolean): void;
};
