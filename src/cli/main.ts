import { readWorkflowRun } from "../github/run.ts";
import { renderJson } from "../report/json.ts";
import { Redactor } from "../report/redactor.ts";
import { renderTerminal } from "../report/terminal.ts";
import type { Report } from "../report/types.ts";
import { alwaysReport, exit, hasColour, processHost } from "../runtime/process.ts";
import { projectSecrets } from "../runtime/secrets.ts";
import { commandIn, parseArguments } from "./arguments.ts";

const args = process.argv.slice(2);
// Read before the other arguments, so that a usage error is JSON too.
const json = args.includes("--json");
const redactor = new Redactor();
const host = processHost(redactor, process.stderr);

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
  return runCommand(request.command, request.options, { ...host, github });
}

function show(report: Report): void {
  const stream = json || report.error ? process.stderr : process.stdout;
  stream.write(renderTerminal(redactor.report(report), hasColour(stream)));
}

void alwaysReport(() => commandIn(args), run).then((report) => {
  show(report);
  if (json) process.stdout.write(renderJson(redactor.report(report)));
  return exit(report.status);
});
