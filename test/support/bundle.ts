import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { tempDir } from "./files.ts";
import { shared } from "./run.ts";

type RunOptions = { cwd?: string; env?: Record<string, string | undefined> };

/** The paths `{ dir, cli, action }` of a bundle built from the source once per run. */
export const bundle = () => shared("bundle");

/** Runs the bundled CLI to its end. */
export async function runCli(args: string[], options: RunOptions = {}) {
  return runProgram(process.execPath, [(await bundle()).cli, ...args], options);
}

/** Runs a program with an empty home and, of our own environment, only PATH. A failing exit code is no error. */
export async function runProgram(program: string, args: string[], { cwd, env }: RunOptions = {}) {
  const home = tempDir();
  const child = spawn(program, args, {
    cwd: cwd ?? home,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      AWS_EC2_METADATA_DISABLED: "true",
      METADATA_SERVER_DETECTION: "none",
      ...env,
    },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [[code], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { code: code as number | null, stdout, stderr };
}
