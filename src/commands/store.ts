// Production's state, as the commands reach it.
import { SetupError } from "../errors.ts";
import { openStore, readState, type State, type StateStore } from "../state/index.ts";
import type { Engine } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";

export async function requireStore({ command, options, host, emit }: CommandContext): Promise<StateStore> {
  if (options.state !== undefined)
    return openStore(options.state, { ...host, log: (message) => emit({ kind: "log", message }) });
  throw new SetupError(`${command} needs --state.`, {
    hint: "Give the place where production's manifest.json is kept, such as s3://bucket/prefix.",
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
