import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { SetupError } from "../../errors.ts";
import type { Connection } from "../../postgres/connection.ts";
import { startEmbeddedPostgres } from "../../postgres/pglite.ts";
import { failureReport } from "../../report/failure.ts";
import type { Report } from "../../report/types.ts";
import type { Host } from "../../runtime/host.ts";
import { runCommand } from "../index.ts";
import { defaultOptions } from "../options.ts";
import { ending, type Scene, story } from "./story.ts";

const state = ".state";

/** Takes a pull request from start to finish through the real commands, and shows the report of each. */
export async function runDemo(host: Host, show: (report: Report) => void): Promise<Report> {
  host.progress({ kind: "step", message: "Starting an embedded Postgres. The demo leaves nothing behind." });
  const { connection, stop } = await startEmbeddedPostgres();
  const cwd = await mkdtemp(join(tmpdir(), "slim-ci-demo-"));
  // Neither the user's variables nor the GitHub run around the demo may steer it.
  const demoHost: Host = { ...host, cwd, env: {}, github: undefined, connect: async () => connection };
  try {
    for (const [index, scene] of story.entries()) {
      host.progress({ kind: "step", message: `Step ${index + 1} of ${story.length}. ${scene.narration}` });
      const report = await play(scene, demoHost, connection);
      if (host.signal.aborted) throw new SetupError("Cancelled.");
      show(report);
      await verify(scene, report, connection);
    }
    return { command: "demo", nodes: [], findings: [], status: "pass", notes: [{ kind: "info", message: ending }] };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return failureReport("demo", error);
  } finally {
    await rm(cwd, { recursive: true, force: true });
    await stop();
  }
}

async function play(
  { files = {}, sql, command, branch }: Scene,
  demoHost: Host,
  database: Connection,
): Promise<Report> {
  for (const [name, text] of Object.entries(files)) {
    const path = join(demoHost.cwd, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
  if (sql) await database.script([sql]);
  demoHost.progress({
    kind: "step",
    message: `$ slim-ci ${command} --state ${state}${branch ? ` --branch ${branch}` : ""}`,
  });
  return runCommand(command, { ...defaultOptions, threads: 1, state, branch }, demoHost);
}

async function verify(scene: Scene, report: Report, database: Connection): Promise<void> {
  const hint = "This is a fault in slim-ci. Please report it, with the output above.";
  if (!scene.endsWell(report)) throw new SetupError(`The demo's ${scene.command} should ${scene.outcome}.`, { hint });

  const counts = await database.query("select count(*), count(distinct order_id) from analytics.orders");
  const [rows, orders] = counts.rows.flat().map(Number);
  const expected = scene.ordersInProduction;
  if (rows !== expected || orders !== expected) {
    throw new SetupError(`Production should hold ${expected} orders, but it has ${rows} rows for ${orders}.`, { hint });
  }
}
