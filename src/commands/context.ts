import type { Emit } from "../report/events.ts";
import type { Host } from "../runtime/host.ts";
import type { DotEnv } from "./dot-env.ts";
import type { CommandName, Options } from "./options.ts";
import type { RowValues } from "./row-values.ts";
import type { RunRecord } from "./run-record.ts";
import type { Secrets } from "./secrets.ts";

/** One run of a command. */
export type CommandContext = {
  readonly command: CommandName;
  readonly options: Options;
  readonly host: Host;
  readonly emit: Emit;
  readonly dotEnv: DotEnv;
  readonly secrets: Secrets;
  /** Absent where no template can reach a database. */
  readonly rows?: RowValues;
  /** Collects what goes into dbt's artifacts. */
  readonly record?: RunRecord;
};
