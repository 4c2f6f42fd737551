import { setFlagsFromString } from "node:v8";
import { SetupError } from "../errors.ts";
import { failureReport } from "../report/failure.ts";
import type { Redactor } from "../report/redactor.ts";
import { givenSecrets } from "../report/secret-variables.ts";
import { renderProgress } from "../report/terminal.ts";
import type { Report } from "../report/types.ts";
import type { Host } from "./host.ts";

const exitCodes: Readonly<Record<Report["status"], number>> = { pass: 0, fail: 1, error: 2 };

export function hasColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors();
}

/** This process as a command's host. SIGINT and SIGTERM abort its signal. */
export function processHost(redactor: Redactor, log: NodeJS.WriteStream): Host {
  // Node 24 grows its young heap by a hundred MiB while a project loads, and is no faster for it.
  setFlagsFromString("--semi-space-growth-factor=1");
  // Optimizing the WebAssembly of Postgres's parser costs more time than it saves, and in Node 24 over 500 MiB.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  // A reader that leaves early, as `head` does, must not interrupt a deploy.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  for (const secret of givenSecrets(process.env, undefined)) redactor.add(secret, false);

  const cancel = new AbortController();
  const colour = hasColour(log);
  const host: Host = {
    cwd: process.cwd(),
    env: process.env,
    signal: cancel.signal,
    progress: (event) => void log.write(renderProgress(redactor.progress(event), colour)),
    mask: (secret, isRead = false) => redactor.add(secret, isRead),
  };
  onStopSignal((name) => {
    if (!cancel.signal.aborted) host.progress({ kind: "step", message: `Stopping on ${name}` });
    cancel.abort(new SetupError(`Cancelled by ${name}.`));
  });
  return host;
}

/** Gives a report however the work ends: by throwing, by a crash in a callback, or by a second signal. */
export function alwaysReport(command: () => string, work: () => Promise<Report>): Promise<Report> {
  return new Promise((resolve) => {
    const fail = (error: unknown): void => resolve(failureReport(command(), error));
    let signals = 0;
    onStopSignal((name) => {
      signals += 1;
      if (signals > 1) fail(new SetupError(`Stopped by ${name}, without waiting for running queries to end.`));
    });
    process.on("uncaughtException", fail);
    work().then(resolve, fail);
  });
}

/** Ends the process once its output is written, even if abandoned work still holds a connection open. */
export async function exit(status: Report["status"]): Promise<never> {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit(exitCodes[status]);
}

function onStopSignal(listener: (name: string) => void): void {
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => listener(name));
}
