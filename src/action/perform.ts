import { DotEnv } from "../commands/dot-env.ts";
import { runCommand } from "../commands/index.ts";
import { filesOfProject } from "../commands/project-files.ts";
import { Secrets } from "../commands/secrets.ts";
import type { WorkflowRun } from "../github/run.ts";
import type { Note, Report } from "../report/types.ts";
import { someOf } from "../report/wording.ts";
import type { Host } from "../runtime/host.ts";
import type { Task } from "./task.ts";

/** Stands in for a `database-url` that came from a secret. Parsing never connects to it. */
const placeholderUrl = "postgres://nobody@database.invalid/postgres";

const remedy = "To check it, review the change, then push it to a branch of this repository yourself.";

/** `onlyParsed` is set for a project that parses, and of which nothing more is known. */
type Outcome = { readonly report: Report; readonly onlyParsed?: boolean };

export async function perform(task: Task, run: WorkflowRun, host: Host): Promise<Outcome> {
  if (task.withoutSecrets) return performWithoutSecrets(task, run, host);
  const report = await runCommand(task.command, task.options, host);
  if (task.sweep === undefined || host.signal.aborted) return { report };

  // The status stays the deploy's: schemas left for another night harm nobody.
  const { dropped, notes, error } = await runCommand("cleanup", task.sweep, host);
  const failure: Note[] = error
    ? [{ kind: "warning", message: `Old branch schemas were not dropped: ${error.message}` }]
    : [];
  return { report: { ...report, dropped, notes: [...report.notes, ...notes, ...failure] } };
}

/** GitHub gives no secrets to a pull request from a fork or from Dependabot, so nothing of it can be built. */
async function performWithoutSecrets(task: Task, run: WorkflowRun, host: Host): Promise<Outcome> {
  const { command, options, withoutSecrets, allowsUnchecked } = task;
  const cause = `This pull request comes from ${withoutSecrets}, so GitHub gave the run no secrets`;
  const passing = (message: string): Report => ({
    command,
    status: "pass",
    nodes: [],
    findings: [],
    notes: [{ kind: "info", message: `${cause}. ${message}` }],
  });
  if (command === "cleanup") return { report: { ...passing("Its checks built nothing."), dropped: [] } };

  const mustBuild = command === "check" && !allowsUnchecked;
  const need = mustBuild ? await whyCheckIsNeeded(task, run, host) : undefined;
  if (mustBuild && need === undefined) return { report: passing("It changes no file of the project, and needs none.") };

  const databaseUrl = options.databaseUrl ?? (options.schema && placeholderUrl);
  const parsed = await runCommand("parse", { ...options, databaseUrl }, host);
  const onlyParsed = parsed.status === "pass";
  const unbuilt = `${cause} and nothing was built or tested.`;
  if (need !== undefined && onlyParsed) {
    const hint = `${remedy} To let such pull requests pass unchecked, set the input allow-unchecked to true.`;
    const error = { message: `${unbuilt} ${need}`, hint };
    return { report: { ...parsed, command, status: "fail", error }, onlyParsed };
  }
  const note: Note = {
    kind: "not-checked",
    message: `${unbuilt} This does not show that the merge is safe. ${remedy}`,
  };
  return { report: { ...parsed, notes: [note, ...parsed.notes] }, onlyParsed };
}

/** Undefined only for a pull request that is known to leave the project alone. */
async function whyCheckIsNeeded({ command, options }: Task, run: WorkflowRun, host: Host): Promise<string | undefined> {
  try {
    const context = {
      command,
      options,
      host,
      emit: () => {},
      dotEnv: new DotEnv(host),
      secrets: new Secrets(host, options),
    };
    const touched = await filesOfProject(context, await run.changedFiles());
    return touched.length > 0 ? `It changes the project: ${someOf(touched)}.` : undefined;
  } catch (error) {
    host.signal.throwIfAborted();
    return `It may change the project. ${(error as Error).message}`;
  }
}
