import type { SourceFreshness } from "../manifest/types.ts";
import type { State, StateStore } from "../state/index.ts";
import type { Job } from "../warehouse/native/job.ts";
import type { RefreshSetting } from "./refresh.ts";

type Commit = { readonly sha?: string | undefined; readonly time?: string | undefined };

/** What a command asks of a deploy, whichever engine runs it. */
export type Publication = {
  readonly store: StateStore;
  readonly commit: Commit;
  readonly adopt: boolean;
  readonly dropDeleted: boolean;
  /** Throws if this code must not follow the commit that production has. */
  refuseIfOlderThan(deployed: Commit): Promise<void>;
  /** The engine reads the state, since it may first have to wait for another deploy. */
  plan(
    state: Pick<State, "manifest" | "sources">,
    measured: SourceFreshness,
  ): { readonly plan: Job["plan"]; readonly refresh: RefreshSetting };
};
