import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import * as core from "@actions/core";
import { upsertComment } from "../github/comment.ts";
import { logUrl } from "../github/log-url.ts";
import { readWorkflowRun, type WorkflowRun } from "../github/run.ts";
import { renderJson } from "../report/json.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { logSafe } from "../report/plain-text.ts";
import { Redactor } from "../report/redactor.ts";
import { projectSecrets } from "../report/secret-variables.ts";
import { renderStatusMarkdown } from "../report/status-markdown.ts";
import { summaryLine, warningCount } from "../report/summary-line.ts";
import { renderTerminal } from "../report/terminal.ts";
import type { Redacted, Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import { alwaysReport, exit, processHost } from "../runtime/process.ts";
import { annotate } from "./annotations.ts";
import type { Outputs } from "./interface.ts";
import { perform } from "./perform.ts";
import { chooseTask, type Task } from "./task.ts";

const commentTimeoutMs = 60_000;

const { env } = process;
const input = (name: string): string | undefined => core.getInput(name) || undefined;
const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
// Not from the options: the comment needs it when they are at fault too.
const projectDir = input("project-dir") ?? (env.DBT_PROJECT_DIR || ".");
const redactor = new Redactor();
const host: Host = { ...processHost(redactor, process.stdout), cwd: workspace };

async function main(): Promise<never> {
  let run: WorkflowRun | undefined;
  let task: Task | undefined;
  let onlyParsed = false;
  const result = await alwaysReport(
    () => task?.command ?? "",
    async () => {
      for (const secret of projectSecrets({}, input("database-url"))) host.mask(secret);
      run = readWorkflowRun({ ...host, token: input("github-token") ?? env.GITHUB_TOKEN });
      task = await chooseTask(run, input, env);
      const outcome = await perform(task, run, { ...host, github: run });
      onlyParsed = outcome.onlyParsed === true;
      return outcome.report;
    },
  );
  const report = redactor.report(result);

  process.stdout.write(task?.options.json ? renderJson(report) : renderTerminal(report, false));
  annotate(report, workspace, projectDir);
  const markdown = report.production
    ? renderStatusMarkdown(report.production)
    : renderMarkdown(report, { commit: run?.pullRequest?.headSha ?? run?.sha, logUrl: logUrl(env) });
  await orWarn("Could not set the outputs", () => setOutputs(report, onlyParsed));
  await orWarn("Could not write the job summary", () => core.summary.addRaw(markdown).write());
  // cleanup and status leave the last check's comment as the record, and a cancelled run leaves it to its successor.
  if (report.command !== "cleanup" && report.command !== "status" && !host.signal.aborted) {
    await orWarn("Could not comment on the pull request", () => comment(run, markdown));
  }
  return exit(report.status);
}

async function setOutputs(report: Redacted<Report>, onlyParsed: boolean): Promise<void> {
  const path = join(await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), "slim-ci-")), "report.json");
  await writeFile(path, renderJson(report));
  const outputs: Outputs = {
    // A step that merges on `pass` must not take a parse for a check.
    status: onlyParsed ? "not-checked" : report.status,
    schema: report.schema ?? "",
    "has-changes": String(report.nodes.length > 0),
    warnings: String(warningCount(report)),
    summary: summaryLine(report),
    report: path,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

async function comment(run: WorkflowRun | undefined, markdown: string): Promise<void> {
  if (run?.event !== "pull_request" || run.pullRequest?.number === undefined || run.pullRequest.closed) return;
  const token = input("github-token");
  if (token === undefined) throw new Error("the input `github-token` is empty");
  const place = {
    repository: run.repository,
    pullRequest: run.pullRequest.number,
    projectPath: relative(workspace, resolve(workspace, projectDir)) || ".",
  };
  await upsertComment(
    { ...host, token, signal: AbortSignal.any([host.signal, AbortSignal.timeout(commentTimeoutMs)]) },
    place,
    markdown,
  );
}

/** The verdict stands even where it cannot be shown. */
async function orWarn(failure: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const { message, status } = error as Error & { status?: number };
    const hint = status === 403 ? "\nThe job needs `pull-requests: write`, which a fork's run never has." : "";
    core.warning(logSafe(redactor.text(`${failure}: ${message}${hint}`)));
  }
}

void main();
