import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { SetupError } from "../../errors.ts";
import { variablesForDbt } from "./environment.ts";

export type Surroundings = {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal: AbortSignal;
};

/** `lines` holds the last of what it printed. */
export type Exit = { readonly code: number; readonly lines: readonly string[] };

export type OnLine = (line: string, isOutput: boolean) => void;

const oldestMinorVersion = 8;
/** dbt cancels its queries on SIGINT. GitHub kills us ten seconds after its own signal. */
const graceMs = 6_000;
export const linesKept = 200;

export const cancelled = (): SetupError => new SetupError("Cancelled. What dbt had already built stays as it is.");

/** pipx starts its Python with `-E`, which ignores PYTHONPATH, and so would keep our worker out. */
function commandOnPath({ PATH = "" }: Surroundings["env"]): [string, ...string[]] {
  const script = PATH.split(delimiter)
    .map((folder) => join(folder, "dbt"))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  // dbt 2 is a large binary.
  const isShort = script !== undefined && statSync(script).size < 10_000;
  const python = isShort && /^#!(\S*python\S*) -E$/m.exec(readFileSync(script, "latin1"))?.[1];
  return python ? [python, script] : ["dbt"];
}

/** Runs the `dbt` on PATH to its end. */
export async function spawnDbt(
  args: readonly string[],
  { cwd, env, signal }: Surroundings,
  onLine: OnLine,
): Promise<Exit> {
  if (signal.aborted) throw cancelled();
  const projectDir = args.find((_, index) => args[index - 1] === "--project-dir") ?? cwd;
  const [program, ...before] = commandOnPath(env);
  const child = spawn(program, [...before, ...args], {
    cwd,
    env: { ...variablesForDbt(env, { cwd, projectDir }), PYTHONUNBUFFERED: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });

  const lines: string[] = [];
  let tooOld: string | undefined;
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      const [, version, major, minor] = /Running with dbt=((\d+)\.(\d+)\S*)/.exec(line) ?? [];
      if (version && Number(major) * 1000 + Number(minor) < 1000 + oldestMinorVersion) {
        tooOld = version;
        child.kill("SIGKILL");
      }
      if (lines.push(line) > linesKept) lines.shift();
      onLine(line, input === child.stdout);
    });
  }
  let killing: NodeJS.Timeout | undefined;
  const stop = (): void => {
    child.kill("SIGINT");
    killing = setTimeout(() => child.kill("SIGKILL"), graceMs);
  };
  signal.addEventListener("abort", stop);
  const install = `Install dbt-core 1.${oldestMinorVersion} or later with your warehouse's adapter, as by 'pip install dbt-postgres', before this step.`;
  try {
    const [code, killedBy] = await once(child, "close").catch((cause) => {
      throw new SetupError(
        cause.code === "ENOENT" ? "There is no dbt on PATH." : `Cannot start dbt: ${cause.message}`,
        { hint: install, cause },
      );
    });
    if (signal.aborted) throw cancelled();
    if (tooOld) throw new SetupError(`dbt ${tooOld} is too old.`, { hint: install });
    if (lines.some((line) => /^(Error: No such option|dbt: error: unrecognized arguments)/.test(line))) {
      throw new SetupError("The dbt on PATH does not take slim-ci's arguments, so it is probably too old.", {
        hint: install,
      });
    }
    if (code === null)
      throw new SetupError(`dbt was killed by ${killedBy}.`, { hint: "It may have run out of memory." });
    return { code, lines };
  } finally {
    clearTimeout(killing);
    signal.removeEventListener("abort", stop);
  }
}
