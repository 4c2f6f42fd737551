// What one tool works in: a copy of the project, a Postgres of its own, and a profile that joins the two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transform } from "esbuild";
import yaml from "js-yaml";
import pg from "pg";

/** The tests' servers. They are in TypeScript, which Node 20 cannot import. */
export async function loadServers() {
  const path = fileURLToPath(new URL("../../test/support/servers.ts", import.meta.url));
  const { code } = await transform(fs.readFileSync(path, "utf8"), { loader: "ts" });
  const locate = (name) => (name.startsWith(".") ? new URL(name, pathToFileURL(path)) : import.meta.resolve(name));
  const anchored = code.replace(/^(import [^;]* from )"(.+)";$/gm, (_, start, name) => `${start}"${locate(name)}";`);
  return import(`data:text/javascript,${encodeURIComponent(anchored)}`);
}

export async function openSandbox(servers, folder, { dir, database, schema, target }) {
  fs.mkdirSync(folder);
  const project = copyProject(dir, join(folder, "files"));
  const server = { ...(await servers.startPostgres(folder)), ssl: false };
  const admin = new pg.Client(server);
  await admin.connect();
  await admin.query(`create database ${pg.escapeIdentifier(database)}`).finally(() => admin.end());

  const { host, port, user, password } = server;
  const output = { type: "postgres", host, port, user, password, dbname: database, schema, threads: 4 };
  const { profile } = readYaml(join(project, "dbt_project.yml"));
  fs.writeFileSync(join(folder, "profiles.yml"), yaml.dump({ [profile]: { target, outputs: { [target]: output } } }));

  // Nothing in the caller's environment may point a tool at another database or folder.
  const elsewhere = /^(PG|GITHUB_|DBT_(ENGINE_)?(PROFILE|PROJECT_DIR|TARGET|LOG_PATH|STATE|DEFER))/;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !elsewhere.test(name)));
  const env = { ...inherited, DBT_PROFILES_DIR: folder, DO_NOT_TRACK: "1", NO_COLOR: "1", TZ: "UTC" };

  async function run(program, args) {
    const child = spawn(program, args, { cwd: project, env, stdio: ["ignore", "pipe", "pipe"] });
    const [[code], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
    fs.appendFileSync(join(folder, "output.log"), stderr + stdout);
    return { code, stdout, stderr };
  }

  const client = new pg.Client({ ...server, database });
  await client.connect();
  return { folder, project, client, run, hasPackages: packagesOf(project).length > 0 };
}

function readYaml(path) {
  return yaml.load(fs.readFileSync(path, "utf8"), { json: true }) ?? {};
}

function packagesOf(dir) {
  const files = ["packages.yml", "dependencies.yml"].map((name) => join(dir, name)).filter(fs.existsSync);
  return files.flatMap((file) => readYaml(file).packages ?? []);
}

/** Copies the project and its local packages, keeping their places relative to each other. */
function copyProject(dir, destination) {
  const folders = new Set([dir]);
  for (const folder of folders) {
    for (const { local } of packagesOf(folder)) if (local) folders.add(resolve(folder, local));
  }
  const holds = (outer, inner) => relative(outer, inner).split(sep)[0] !== "..";
  let root = dir;
  while (![...folders].every((folder) => holds(root, folder))) root = dirname(root);

  const isOutput = (path) => folders.has(dirname(path)) && [".git", "target", "logs"].includes(basename(path));
  for (const folder of folders) {
    if ([...folders].some((other) => other !== folder && holds(other, folder))) continue;
    const options = { recursive: true, verbatimSymlinks: true, filter: (path) => !isOutput(path) };
    fs.cpSync(folder, join(destination, relative(root, folder)), options);
  }
  return join(destination, relative(root, dir));
}
