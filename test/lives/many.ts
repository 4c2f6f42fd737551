// Plays many lives, in a process for each core, on a Postgres of their own.
// After each step, every table is compared with a control: a copy of the database on which the same nodes are built in place.
//   LIVES_FIRST, LIVES_COUNT  the range of seeds; or LIVES_SEEDS=5,17; or LIVES_FILE, the JSON of a failed life
//   LIVES_CONTROL=dbt         makes the dbt on PATH the control
//   LIVES_SUBJECT=build       builds production in place too, to test `build` or the oracle
//   LIVES_SHRINK=0            leaves failures as they are, which is much faster
//   LIVES_WORKERS             how many lives are played at once
import { fork } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startPostgres, stopServers } from "../support/servers.ts";
import { randomLife } from "./generate/steps.ts";
import type { Life } from "./life.ts";
import { ownBuild, startDbt } from "./play/builders.ts";
import { connect, type Server } from "./play/site.ts";
import { type Trial, tryLife } from "./trial.ts";

const { env } = process;

function oneOf<const Choice extends string>(name: string, choices: readonly [Choice, ...Choice[]]): Choice {
  const choice = choices.find((each) => each === (env[name] ?? choices[0]));
  if (!choice) throw new Error(`${name} must be one of ${choices.join(", ")}.`);
  return choice;
}

const control = oneOf("LIVES_CONTROL", ["build", "dbt"]);
const subject = oneOf("LIVES_SUBJECT", ["publish", "build"]);
const shrinks = oneOf("LIVES_SHRINK", ["1", "0"]) === "1";

function chosenLives(): Life[] {
  if (env.LIVES_FILE) return [JSON.parse(readFileSync(env.LIVES_FILE, "utf8"))];
  const range = Array.from({ length: Number(env.LIVES_COUNT ?? 100) }, (_, at) => Number(env.LIVES_FIRST ?? 1) + at);
  return (env.LIVES_SEEDS?.split(",").map(Number) ?? range).map(randomLife);
}

async function work(server: Server, dir: string): Promise<void> {
  const ground = { server, dir, admin: await connect(server) };
  const setting = { ground, subject, control: control === "dbt" ? startDbt() : ownBuild };
  process.on("disconnect", () => process.exit());
  process.on("message", async (life: Life) => {
    const trial = await tryLife(life, setting, shrinks).catch(
      (error): Trial => ({ life, events: [], failure: { rule: "the life could not be played", account: error.stack } }),
    );
    process.send?.(trial);
  });
  process.send?.("ready");
}

/** Each step copies a database, which is much cheaper in memory. */
function scratchRoot(): string {
  const memory = existsSync("/dev/shm") ? statfsSync("/dev/shm") : undefined;
  return memory && memory.bavail * memory.bsize > 2 ** 31 ? "/dev/shm" : tmpdir();
}

function summarize(trials: readonly Trial[], seconds: number): void {
  const counts = new Map<string, number>();
  for (const event of trials.flatMap(({ events }) => events).sort()) counts.set(event, (counts.get(event) ?? 0) + 1);
  console.log(`\n${[...counts].map(([event, count]) => `${event}: ${count}`).join(", ")}`);
  const failed = trials.filter(({ failure }) => failure).sort((left, right) => left.life.seed - right.life.seed);
  for (const rule of new Set(failed.map(({ failure }) => failure?.rule))) {
    const seeds = failed.filter(({ failure }) => failure?.rule === rule).map(({ life }) => life.seed);
    console.log(`${String(seeds.length).padStart(5)}  ${rule}: ${seeds.join(",")}`);
  }
  console.log(`${failed.length} of ${trials.length} lives failed, ${subject} against ${control}, in ${seconds} s.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}

async function lead(): Promise<void> {
  const started = Date.now();
  const waiting = chosenLives();
  const total = waiting.length;
  const trials: Trial[] = [];
  const dir = mkdtempSync(join(scratchRoot(), "slim-ci-lives-"));
  // Under root, Postgres runs as another user, who must reach its folder.
  chmodSync(dir, 0o711);
  process.on("exit", () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
  const server = await startPostgres(dir, ["autovacuum=off", "jit=off", "shared_buffers=32MB"]);

  let accounts: string | undefined;
  function report({ life, failure }: Trial): void {
    if (!failure) return;
    accounts ??= mkdtempSync(join(tmpdir(), "slim-ci-failed-lives-"));
    const path = join(accounts, String(life.seed));
    writeFileSync(`${path}.txt`, `${failure.account}\n`);
    writeFileSync(`${path}.json`, JSON.stringify(life, null, 2));
    if (total === 1) console.log(failure.account);
    console.log(`[${trials.length}/${total}] ${failure.rule}: ${path}.txt`);
  }

  async function employ(): Promise<void> {
    const worker = fork(fileURLToPath(import.meta.url), [JSON.stringify({ server, dir })]);
    worker.on("exit", (code) => code && process.exit(code));
    await once(worker, "message");
    for (let life = waiting.shift(); life; life = waiting.shift()) {
      worker.send(life);
      const [trial] = await once(worker, "message");
      trials.push(trial);
      report(trial);
    }
    worker.disconnect();
  }

  const workers = Math.min(total, Number(env.LIVES_WORKERS ?? availableParallelism()));
  await Promise.all(Array.from({ length: workers }, employ));
  await stopServers();
  summarize(trials, Math.round((Date.now() - started) / 1000));
}

if (process.send) {
  const { server, dir } = JSON.parse(process.argv[2] as string);
  await work(server, dir);
} else await lead();
