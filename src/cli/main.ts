import { printingCommands } from "../commands/options.ts";
import { readWorkflowRun } from "../github/run.ts";
import { renderJson } from "../report/json.ts";
import { logSafe, printable } from "../report/plain-text.ts";
import { Redactor } from "../report/redactor.ts";
import { projectSecrets } from "../report/secret-variables.ts";
import { renderTerminal } from "../report/terminal.ts";
import type { Progress, Report } from "../report/types.ts";
import type { Host } from "../runtime/host.ts";
import { alwaysReport, exit, hasColour, processHost } from "../runtime/process.ts";
import { commandIn, parseArguments } from "./arguments.ts";

const args = process.argv.slice(2);
// Read before the other arguments, so that a usage error is JSON too.
const json = args.includes("--json");
const redactor = new Redactor();
const host = processHost(redactor, process.stderr);
const printsAnswer = printingCommands.some((name) => name === commandIn(args));
let isQuiet = false;

/** Commands are loaded late, so that help and usage errors are quick. */
async function run(): Promise<Report> {
  const request = parseArguments(args, host.env);
  if (request.kind === "text") {
    process.stdout.write(request.text);
    return exit("pass");
  }
  if (request.kind === "demo") {
    const { runDemo } = await import("../commands/demo/index.ts");
    return runDemo(host, show);
  }
  for (const secret of projectSecrets({}, request.options.databaseUrl)) host.mask(secret);
  const github =
    host.env.GITHUB_ACTIONS === "true" ? readWorkflowRun({ ...host, token: host.env.GITHUB_TOKEN }) : undefined;
  const { runCommand } = await import("../commands/index.ts");
  const { command, options } = request;
  const runOn = (given: Host): Promise<Report> => runCommand(command, options, { ...given, github, print });
  isQuiet = options.quiet;
  return isQuiet ? quietly(runOn) : runOn(host);
}

/** A pipe gets the text as it is. A terminal, or GitHub's runner, would act on some of it. */
function print(text: string): void {
  const stream = json ? process.stderr : process.stdout;
  const shown = host.env.GITHUB_ACTIONS === "true" ? logSafe(text) : stream.isTTY ? printable(text) : text;
  stream.write(`${shown}\n`);
}

function show(report: Report): void {
  if (report.output?.lines.length && !json) print(report.output.lines.join("\n"));
  const isUneventful = report.status === "pass" && report.notes.every(({ kind }) => kind === "info");
  if (report.status === "pass" && isQuiet) return;
  if (isUneventful && report.command === "ls") return;
  const stream = json || printsAnswer || report.error ? process.stderr : process.stdout;
  stream.write(renderTerminal(redactor.report(report), hasColour(stream)));
}

void alwaysReport(() => commandIn(args), run).then((report) => {
  show(report);
  if (json) process.stdout.write(renderJson(redactor.report(report)));
  return exit(report.status);
});

/** Runs a command without its progress. If it fails its log is shown after all, as that has the database's own words. */
async function quietly(run: (host: Host) => Promise<Report>): Promise<Report> {
  const log: Progress[] = [];
  const report = await run({ ...host, progress: (event) => void (event.kind === "log" && log.push(event)) });
  if (report.status !== "pass") for (const event of log) host.progress(event);
  return report;
}
