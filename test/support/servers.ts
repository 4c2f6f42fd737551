import { type ChildProcess, execFile, type SpawnOptions, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { cacheDir, findTool } from "../../scripts/tools.mjs";

const host = "127.0.0.1";
const running = new Set<ChildProcess>();

export async function startPostgres(runDir: string, moreSettings: readonly string[] = []) {
  // Postgres refuses to run as root, and `nobody` cannot run what is installed under a private folder such as /root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const installDir = nobody && !openToAll(dirname(cacheDir)) ? runDir : cacheDir;
  const bin = dirname(await findTool("initdb", installDir));

  const dir = join(runDir, "postgres");
  const login = { user: "postgres", password: randomBytes(12).toString("hex"), database: "postgres" };
  mkdirSync(dir);
  writeFileSync(join(dir, "password"), login.password);
  if (nobody) for (const path of [dir, join(dir, "password")]) chownSync(path, nobody.uid, nobody.gid);

  const options = { ...nobody, cwd: dir, env: { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" } };
  const cluster = ["--pgdata=data", "--encoding=UTF8", "--locale=C", "--no-sync"];
  const auth = [`--username=${login.user}`, "--pwfile=password", "--auth=scram-sha-256"];
  await promisify(execFile)(join(bin, "initdb"), [...cluster, ...auth], options);

  const settings = [
    `--listen_addresses=${host}`,
    "--unix_socket_directories=",
    "--max_connections=200",
    "--fsync=off",
    "--synchronous_commit=off",
    "--full_page_writes=off",
    ...moreSettings.map((setting) => `--${setting}`),
  ];
  const port = await serve(
    (port) => [join(bin, "postgres"), "-D", "data", `--port=${port}`, ...settings],
    options,
    async (port) => {
      const client = new pg.Client({ host, port, ...login, ssl: false, connectionTimeoutMillis: 5000 });
      await client.connect();
      await client.end();
    },
  );
  return { host, port, ...login };
}

export async function startMinio(runDir: string) {
  const minio = await findTool("minio");
  const dir = join(runDir, "minio");
  mkdirSync(dir);
  const credentials = { accessKeyId: "slim-ci-test", secretAccessKey: randomBytes(12).toString("hex") };
  const env = {
    PATH: process.env.PATH,
    HOME: dir,
    MINIO_ROOT_USER: credentials.accessKeyId,
    MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
    MINIO_BROWSER: "off",
    // Otherwise it asks its maker's server for a newer version.
    MINIO_UPDATE: "off",
  };
  const port = await serve(
    (port) => [minio, "server", "--quiet", `--address=${host}:${port}`, join(dir, "data")],
    { cwd: dir, env },
    async (port) => {
      const response = await fetch(`http://${host}:${port}/minio/health/cluster`);
      if (!response.ok) throw new Error(`MinIO's health check answers ${response.status}.`);
    },
  );
  return { endpoint: `http://${host}:${port}`, credentials };
}

export async function startAzurite(runDir: string) {
  const main = createRequire(import.meta.url).resolve("azurite/dist/src/blob/main.js");
  const [account, key] = ["slimcitest", randomBytes(32).toString("base64")];
  const flags = ["--disableTelemetry", "--inMemoryPersistence", "--silent", `--blobHost=${host}`];
  const port = await serve(
    (port) => [process.execPath, main, ...flags, `--blobPort=${port}`],
    { cwd: runDir, env: { AZURITE_ACCOUNTS: `${account}:${key}` } },
    (port) => fetch(`http://${host}:${port}`),
  );
  return { origin: `http://${host}:${port}`, account, key };
}

export async function stopServers() {
  await Promise.all(
    [...running].map((server) => {
      server.stdin?.end();
      return once(server, "exit");
    }),
  );
}

/** Runs a server until its standard input closes, so that it ends even when the test run is killed. */
export const untilInputCloses = 'exec 3<&0; (read -r _ <&3; kill -INT $$) >/dev/null 2>&1 & exec "$@"';

/** Starts a server on a free port, and returns the port once `probe` succeeds. */
export async function serve(
  command: (port: number) => string[],
  options: SpawnOptions,
  probe: (port: number) => unknown,
) {
  const port = await freePort();
  const server = spawn("/bin/sh", ["-c", untilInputCloses, "sh", ...command(port)], options);
  running.add(server);
  server.on("exit", () => running.delete(server));
  let log = "";
  for (const stream of [server.stdout, server.stderr]) {
    stream?.on("data", (text) => {
      log = (log + text).slice(-4000);
    });
  }

  const deadline = Date.now() + 120_000;
  while (running.has(server) && Date.now() < deadline) {
    try {
      await probe(port);
      return port;
    } catch {
      await setTimeout(50);
    }
  }
  // Another process can take the port between our finding it and the server's binding it.
  if (/already in use/i.test(log)) return serve(command, options, probe);
  throw new Error(`${command(port)[0]} did not start:\n${log}`);
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, host), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function openToAll(dir: string): boolean {
  return (statSync(dir).mode & 0o001) !== 0 && (dir === dirname(dir) || openToAll(dirname(dir)));
}
