import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SetupError } from "../../errors.ts";
import type { CommandContext } from "../context.ts";
import { requireStore } from "../store.ts";
import { cloudOf, withoutSignInVariables } from "./blueprint.ts";
import { remainingSteps } from "./steps.ts";
import { survey } from "./survey.ts";
import { workflowsFor } from "./workflows.ts";

export async function init(context: CommandContext): Promise<void> {
  const { prodTarget, engine, vars } = context.options;
  if (vars?.includes("DBT_ENV_SECRET")) {
    throw new SetupError("init writes --vars into the workflows, so it must hold no secret.", {
      hint: "Leave the secret out, and add it to the workflows as a GitHub secret.",
    });
  }
  const state = await stateLocation(context);
  const blueprint = withoutSignInVariables({ state, prodTarget, engine, vars, ...(await survey(context)) });
  const written: string[] = [];
  const kept: string[] = [];
  const steps = remainingSteps(blueprint);
  const workflows = workflowsFor(blueprint).map(([name, text]) => ({ path: `.github/workflows/${name}`, text }));
  for (const { path, text } of [...workflows, ...steps.flatMap(({ files = [] }) => files)]) {
    ((await create(join(blueprint.repository.root, path), text)) ? written : kept).push(path);
    // So that the report names this file even if the next cannot be written.
    context.emit({ kind: "facts", setup: { written, kept, steps: [] } });
  }
  context.emit({ kind: "facts", setup: { written, kept, steps: steps.map(({ title, text }) => ({ title, text })) } });
}

async function stateLocation(context: CommandContext): Promise<string | undefined> {
  if (context.options.state === undefined) return undefined;
  const { location, writable } = await requireStore(context);
  if (!writable) {
    throw new SetupError(`The workflows could not publish to ${location}, which is read-only.`, {
      hint: "Give --state an s3://, gs:// or az:// location.",
    });
  }
  if (!cloudOf({ state: location })) {
    const message = `The state is the folder ${location}, which GitHub's own runners lose after each job. Use a runner that keeps it, or an s3://, gs:// or az:// location.`;
    context.emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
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
