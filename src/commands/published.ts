// Production's state, as the commands reach it.
import { SetupError } from "../errors.ts";
import { readState, type State, type StateStore } from "../state/index.ts";
import type { Run } from "./context.ts";
import type { Engine } from "./engines/engine.ts";

/** The engine reads the project while the state downloads. */
export async function downloadState(run: Run, store: StateStore, engine: Engine): Promise<State> {
  run.host.progress({ kind: "step", message: `Reading the project, and the state in ${store.location}` });
  const download = readState(store);
  download.catch(() => {});
  await engine.prepare();
  const state = await download;
  if (!state.manifest) noteFirstRun(run, store);
  return state;
}

export function noteFirstRun({ draft }: Run, { location }: StateStore): void {
  draft.notes.push({
    kind: "info",
    message: `First run: ${location} has no manifest.json yet, so everything counts as new.`,
  });
}

export function requireWritable({ command }: Run, store: StateStore): StateStore {
  if (store.writable) return store;
  throw new SetupError(`${command} cannot upload to ${store.location}, which is read-only.`, {
    hint: "Give --state as s3://bucket/prefix or a folder.",
  });
}
