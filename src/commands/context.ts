import type { Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import type { Outcomes } from "../warehouse/native/outcomes.ts";
import type { CommandName, Options } from "./options.ts";

/** The report so far. A command fills it in as it goes, so that a failure still shows what was done. */
export type Draft = { -readonly [Field in keyof Report]?: Report[Field] } & {
  notes: Report["notes"][number][];
  outcomes?: Outcomes;
};

/** One run of a command. */
export type Run = {
  readonly command: CommandName;
  readonly options: Options;
  readonly host: Host;
  readonly draft: Draft;
};
