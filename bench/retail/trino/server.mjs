// The Trino of the warehouse tests.
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Node cannot import TypeScript. All else stays where it is, since tools.mjs finds its cache from there. */
async function loadServers() {
  const setup = ({ onResolve }) =>
    onResolve({ filter: /^[^.]|\.mjs$/ }, ({ path, resolveDir }) => ({
      path: path.startsWith(".") ? pathToFileURL(join(resolveDir, path)).href : import.meta.resolve(path),
      external: true,
    }));
  const { outputFiles } = await build({
    stdin: {
      contents: 'export * from "./warehouses/servers.ts"; export * from "./support/servers.ts";',
      resolveDir: fileURLToPath(new URL("../../../test", import.meta.url)),
    },
    ...{ bundle: true, write: false, format: "esm", plugins: [{ name: "only-typescript", setup }] },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Gives the work a port. With WAREHOUSE_PORT, it is that of a Trino that is running there on loopback. */
export async function withTrino(lab, work) {
  if (process.env.WAREHOUSE_PORT) return work(Number(process.env.WAREHOUSE_PORT));
  const servers = await loadServers();
  const dir = join(lab.scratch, "trino");
  fs.mkdirSync(dir);
  try {
    return await work(await servers.startTrino(dir));
  } finally {
    await servers.stopServers();
  }
}
