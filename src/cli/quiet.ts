import type { Progress, Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";

/** Runs a command without its progress. If it fails its log is shown after all, as that has the database's own words. */
export async function quietly(host: Host, run: (host: Host) => Promise<Report>): Promise<Report> {
  const log: Progress[] = [];
  const report = await run({ ...host, progress: (event) => void (event.kind === "log" && log.push(event)) });
  if (report.status !== "pass") for (const event of log) host.progress(event);
  return report;
}
