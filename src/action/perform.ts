import { runCommand } from "../commands/index.ts";
import type { Note, Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import type { Task } from "./task.ts";

/** Stands in for a `database-url` that came from a secret. Parsing never connects to it. */
const placeholderUrl = "postgres://nobody@database.invalid/postgres";

export async function perform(task: Task, host: Host): Promise<Report> {
  if (task.withoutSecrets) return performWithoutSecrets(task, host);
  const report = await runCommand(task.command, task.options, host);
  if (task.sweep === undefined || host.signal.aborted) return report;

  // The status stays the deploy's: schemas left for another night harm nobody.
  const { dropped, notes, error } = await runCommand("cleanup", task.sweep, host);
  const failure: Note[] = error
    ? [{ kind: "warning", message: `Old branch schemas were not dropped: ${error.message}` }]
    : [];
  return { ...report, dropped, notes: [...report.notes, ...notes, ...failure] };
}

async function performWithoutSecrets({ command, options, withoutSecrets }: Task, host: Host): Promise<Report> {
  const cause = `This pull request comes from ${withoutSecrets}, so GitHub gave the run no secrets`;
  if (command === "cleanup") {
    const note: Note = { kind: "info", message: `${cause}. Its checks built nothing.` };
    return { command, status: "pass", nodes: [], findings: [], notes: [note], dropped: [] };
  }
  const databaseUrl = options.databaseUrl ?? (options.schema && placeholderUrl);
  const report = await runCommand("parse", { ...options, databaseUrl }, host);
  const note: Note = {
    kind: "not-checked",
    message: `${cause} and nothing was built or tested. This does not show that the merge is safe. To check it, review the change, then push it to a branch of this repository yourself.`,
  };
  return { ...report, notes: [note, ...report.notes] };
}
