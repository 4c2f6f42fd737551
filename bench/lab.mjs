// What all cases share: a scratch folder, a fresh bundle, a throwaway Postgres, and a way to time a process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadServers } from "../scripts/compare/sandbox.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export async function withLab(options, work) {
  const servers = await loadServers();
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "slim-ci-bench-")));
  // Under root, Postgres runs as another user, who must reach its folder.
  fs.chmodSync(scratch, 0o711);
  // Ctrl-C ends the running process too. We stay to remove gigabytes of scratch files.
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());
  try {
    const lab = await withOwnPostgres({ ...options, servers, scratch, signal: interruption.signal }, "server");
    await bundle(lab);
    const dbtVersion = options.dbtRuns > 0 ? await findDbt(lab) : undefined;
    return await work({ ...lab, dbtVersion, dbtRuns: dbtVersion ? options.dbtRuns : 0 });
  } finally {
    await servers.stopServers();
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** Gives a lab whose programs reach a new Postgres. */
export async function withOwnPostgres(lab, name, settings = []) {
  const dir = join(lab.scratch, name);
  fs.mkdirSync(dir);
  fs.chmodSync(dir, 0o711);
  const login = await lab.servers.startPostgres(dir, settings);
  return { ...lab, server: { dir, login }, env: environment(login) };
}

/** Nothing in the caller's environment may point a tool at another database or state, or change its work. */
function environment({ host, port, user, password }) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PG|AWS_|DBT_|GITHUB_|NODE_OPTIONS)/.test(name));
  const login = { PGHOST: host, PGPORT: String(port), PGUSER: user, PGPASSWORD: password };
  const offline = { DO_NOT_TRACK: "1", AWS_EC2_METADATA_DISABLED: "true" };
  return { ...Object.fromEntries(inherited), ...login, ...offline, NO_COLOR: "1", TZ: "UTC" };
}

async function bundle(lab) {
  const dist = join(lab.scratch, "dist");
  await timed(lab, process.execPath, [here("../scripts/bundle.mjs"), dist]);
  fs.writeFileSync(join(dist, "package.json"), '{ "type": "module" }');
  await build({
    entryPoints: [here("read-and-parse.mjs")],
    outfile: join(dist, "read-and-parse.cjs"),
    bundle: true,
    platform: "node",
    external: ["chokidar"],
  });
}

/** Gives its version, from a log line, since `dbt --version` asks the network for the latest. */
async function findDbt(lab) {
  const program = (lab.env.PATH ?? "")
    .split(":")
    .map((folder) => join(folder, "dbt"))
    .find(fs.existsSync);
  if (program === undefined) return undefined;
  const { stdout } = await timed(lab, "sh", ["-c", "dbt debug --config-dir || true"]);
  const version = /Running with dbt=(\S+)/.exec(stdout)?.[1];
  if (version === undefined) throw new Error(`${program} does not run. Use --dbt-runs 0 to leave it out.\n${stdout}`);
  return version;
}

/** Runs a process that must succeed, in a project's folder and database. Gives its output, seconds and peak MiB. */
export async function timed(lab, program, args, { dir = lab.scratch, database = "postgres", env } = {}) {
  lab.signal.throwIfAborted();
  const usage = join(lab.scratch, "peak-memory");
  const options = { cwd: dir, env: { ...lab.env, ...env, PGDATABASE: database }, stdio: ["ignore", "pipe", "pipe"] };
  const started = performance.now();
  const child = spawn("time", ["--format=%M", `--output=${usage}`, program, ...args], options);
  const closed = once(child, "close").catch((cause) => {
    throw new Error("Cannot run GNU time, which measures memory. Put it on PATH: apt-get install time", { cause });
  });
  const [[code], stdout, stderr] = await Promise.all([closed, text(child.stdout), text(child.stderr)]);
  const seconds = (performance.now() - started) / 1000;
  if (code !== 0) {
    throw new Error(`${program} ${args.join(" ")} exited with ${code}:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  }
  return { stdout, seconds, mebibytes: Number(fs.readFileSync(usage, "utf8")) / 1024 };
}
