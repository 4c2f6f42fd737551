import { join, resolve } from "node:path";
import { SetupError } from "../errors.ts";
import { projectFolder } from "../project/files/package.ts";
import { mirrorState } from "../state/mirror.ts";
import type { CommandContext } from "./context.ts";
import { requireStore } from "./store.ts";

/** With these, one location can name different stores. */
const serverVariables = [
  "AWS_ENDPOINT_URL_S3",
  "AWS_ENDPOINT_URL",
  "GCS_ENDPOINT_URL",
  "AZURE_STORAGE_ACCOUNT",
  "AZURE_STORAGE_SERVICE_ENDPOINT",
];

export async function pull(context: CommandContext): Promise<void> {
  const { options, host } = context;
  const store = await requireStore(context);
  const folder = join(projectFolder(resolve(host.cwd, options.projectDir)).dir, ".state");
  // dbt reads DBT_STATE too, so it may well name the copy, which would always look current.
  if (resolve(host.cwd, store.location) === folder) {
    throw new SetupError("--state, or DBT_STATE, names .state/ itself.", {
      hint: "Give --state the place that production publishes to, such as s3://bucket/prefix.",
    });
  }
  host.progress({ kind: "step", message: `Reading the state in ${store.location}` });
  const origin = JSON.stringify([options.state, ...serverVariables.map((name) => host.env[name])]);
  context.emit({ kind: "facts", pulled: await mirrorState(store, origin, folder) });
}
