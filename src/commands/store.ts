// Production's state, as the commands reach it.
import { SetupError } from "../errors.ts";
import { refuseOtherRefs } from "../git/checkout.ts";
import { openStore, readState, type State, type StateStore } from "../state/index.ts";
import type { Engine } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { checkoutOf } from "./workspace.ts";

export async function requireStore({ command, options, host, emit }: CommandContext): Promise<StateStore> {
  if (options.state !== undefined)
    return openStore(options.state, { ...host, log: (message) => emit({ kind: "log", message }) });
  throw new SetupError(`${command} needs --state.`, {
    hint: "Give the place where production's manifest.json is kept, such as s3://bucket/prefix.",
  });
}

/** The store for a command that changes production. Throws if this run is not allowed to. */
export async function productionStore(context: CommandContext): Promise<StateStore> {
  const { command, options } = context;
  if (options.empty || options.sample !== undefined) {
    throw new SetupError(`${command} takes neither --empty nor --sample: production would lose its rows.`, {
      hint: "Remove the option, or DBT_EMPTY and DBT_SAMPLE, from this job.",
    });
  }
  await refuseOtherRefs(command, checkoutOf(context), options.deployBranch);
  const store = await requireStore(context);
  // A backfill only reads the state.
  if (store.writable || command === "backfill") return store;
  throw new SetupError(`${command} cannot upload to ${store.location}, which is read-only.`, {
    hint: "Give --state an s3://, gs:// or az:// location, or a folder.",
  });
}

/** The engine reads the project while the state downloads. */
export async function downloadState({ emit }: CommandContext, store: StateStore, engine: Engine): Promise<State> {
  emit({ kind: "step", message: `Reading the project, and the state in ${store.location}` });
  const download = readState(store);
  download.catch(() => {});
  await engine.prepare();
  const state = await download;
  if (!state.manifest) emit({ kind: "note", reason: { kind: "first-run", location: store.location } });
  return state;
}
