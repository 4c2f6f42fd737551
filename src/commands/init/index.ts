import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SetupError } from "../../errors.ts";
import type { Run } from "../context.ts";
import { requireStore } from "../workspace.ts";
import { remainingSteps } from "./steps.ts";
import { survey } from "./survey.ts";
import { workflowsFor } from "./workflows.ts";

export async function init(run: Run): Promise<void> {
  const { prodTarget, engine, vars } = run.options;
  if (vars?.includes("DBT_ENV_SECRET")) {
    throw new SetupError("init writes --vars into the workflows, so it must hold no secret.", {
      hint: "Leave the secret out, and add it to the workflows as a GitHub secret.",
    });
  }
  const blueprint = { state: await stateLocation(run), prodTarget, engine, vars, ...(await survey(run)) };
  const written: string[] = [];
  const kept: string[] = [];
  run.draft.setup = { written, kept, steps: [] };
  for (const [name, text] of workflowsFor(blueprint)) {
    const path = `.github/workflows/${name}`;
    ((await create(join(blueprint.repository.root, path), text)) ? written : kept).push(path);
  }
  run.draft.setup = { written, kept, steps: remainingSteps(blueprint) };
}

async function stateLocation(run: Run): Promise<string | undefined> {
  if (run.options.state === undefined) return undefined;
  const { location, writable } = await requireStore(run);
  if (!writable) {
    throw new SetupError(`The workflows could not publish to ${location}, which is read-only.`, {
      hint: "Give --state an s3:// location.",
    });
  }
  if (!location.startsWith("s3://")) {
    const message = `The state is the folder ${location}, which GitHub's own runners lose after each job. Use a runner that keeps it, or an s3:// location.`;
    run.draft.notes.push({ kind: "warning", message });
  }
  return location;
}

/** Gives false if the file is already there. */
async function create(path: string, text: string): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
    return true;
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new SetupError(`Cannot write ${path} (${code}).`, { hint: "Check that this user may write there.", cause });
  }
}
