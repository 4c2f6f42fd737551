import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { tempDir, writeFiles } from "./files.ts";
import type { TestDatabase } from "./postgres.ts";
import { afterTest } from "./run.ts";
import { freePort, untilInputCloses } from "./servers.ts";

/** conda-forge has no PgBouncer, so it comes from the system: `apt-get install pgbouncer`. */
const program = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

export const hasPgBouncer = program !== undefined;

if (!hasPgBouncer && process.env.REQUIRE_PGBOUNCER) throw new Error("REQUIRE_PGBOUNCER is set, but PATH has none.");

/** A pooler in transaction mode in front of the database. Returns the settings that go through it. */
export async function startPgBouncer({ settings }: TestDatabase) {
  const { host, user, password, database } = settings;
  const [dir, port] = [tempDir(), await freePort()];
  chmodSync(dir, 0o755);
  writeFiles(dir, {
    users: `"${user}" "${password}"\n`,
    "pgbouncer.ini": `[databases]
${database} = host=${host} port=${settings.port}
[pgbouncer]
listen_addr = ${host}
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
; Each transaction gets another server connection, which shows up any reliance on a session.
server_round_robin = 1
`,
  });
  // It refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const server = spawn("/bin/sh", ["-c", untilInputCloses, "sh", `${program}`, "pgbouncer.ini"], {
    cwd: dir,
    ...nobody,
  });
  const exited = once(server, "exit");
  afterTest(async () => {
    server.kill("SIGKILL");
    server.stdin.end();
    await exited;
  });
  let log = "";
  await new Promise<void>((resolve, reject) => {
    server.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    void exited.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)));
  });
  return { ...settings, port };
}
