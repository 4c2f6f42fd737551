import { runCommand } from "../commands/index.ts";
import type { Note, Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import type { Task } from "./task.ts";

export async function perform(task: Task, host: Host): Promise<Report> {
  const report = await runCommand(task.command, task.options, host);
  if (task.sweep === undefined || host.signal.aborted) return report;

  // The status stays the deploy's: schemas left for another night harm nobody.
  const { dropped, notes, error } = await runCommand("cleanup", task.sweep, host);
  const failure: Note[] = error
    ? [{ kind: "warning", message: `Old branch schemas were not dropped: ${error.message}` }]
    : [];
  return { ...report, dropped, notes: [...report.notes, ...notes, ...failure] };
}
