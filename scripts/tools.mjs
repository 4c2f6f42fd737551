// Finds the programs of test/environment.yml, installing them if need be. `node scripts/tools.mjs NAME` prints a path.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const environmentFile = fileURLToPath(new URL("../test/environment.yml", import.meta.url));
export const cacheDir = fileURLToPath(new URL("../.cache", import.meta.url));

/** The real path of a program, so that its siblings can be found beside it. */
export async function findTool(name, installDir = cacheDir) {
  return locate(name) ?? installedTool(name, installDir);
}

/** The environment's own program, whatever PATH has. */
export async function installedTool(name, installDir = cacheDir) {
  const micromamba = locate("micromamba");
  const version = createHash("sha256").update(fs.readFileSync(environmentFile)).digest("hex").slice(0, 12);
  const prefix = join(installDir, `tools-${version}`);
  if (!fs.existsSync(prefix)) {
    if (!micromamba) {
      throw new Error(
        `\`${name}\` is not on PATH. Install micromamba (https://mamba.readthedocs.io), which then fetches it, ` +
          "or put Postgres 15 or later, MinIO's server and (for .ci/run) actionlint on PATH yourself.",
      );
    }
    if (!installs.has(prefix)) installs.set(prefix, install(micromamba, prefix));
    await installs.get(prefix);
  }
  return fs.realpathSync(join(prefix, "bin", name));
}

const installs = new Map();

function locate(name) {
  // Debian keeps the server's programs off PATH.
  const debian = "/usr/lib/postgresql";
  const versions = fs.existsSync(debian) ? fs.readdirSync(debian).filter((version) => Number(version) >= 15) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.sort((a, b) => b - a).map((version) => join(debian, version, "bin")),
  ];
  const path = folders.map((folder) => join(folder, name)).find((candidate) => fs.existsSync(candidate));
  return path && fs.realpathSync(path);
}

/** A conda environment cannot be moved, so a link to it is what appears atomically. Racing runs keep the first. */
async function install(micromamba, prefix) {
  console.error(`Installing test/environment.yml into ${dirname(prefix)} with micromamba.`);
  fs.mkdirSync(dirname(prefix), { recursive: true });
  const own = `${prefix}.${process.pid}`;
  try {
    const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
    await promisify(execFile)(micromamba, ["create", ...options, "--prefix", own, "--file", environmentFile]);
    fs.symlinkSync(basename(own), prefix);
  } catch (error) {
    fs.rmSync(own, { recursive: true, force: true });
    if (!fs.existsSync(prefix)) throw error;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(await findTool(process.argv[2]));
