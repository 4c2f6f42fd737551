// `npm run lives`. Node 20 runs no TypeScript, so this bundles many.ts with the source as it is now, and runs that.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
// From here, the bundle finds the packages that are left out of it.
const cache = join(root, "node_modules/.cache");
mkdirSync(cache, { recursive: true });
const dir = mkdtempSync(join(cache, "lives-"));
process.on("exit", () => rmSync(dir, { recursive: true, force: true }));

/** It finds files by its own place. */
const toolsStay = {
  name: "tools-stay",
  setup(bundler) {
    const path = pathToFileURL(join(root, "scripts/tools.mjs")).href;
    bundler.onResolve({ filter: /scripts\/tools\.mjs$/ }, () => ({ path, external: true }));
  },
};

await build({
  entryPoints: [join(root, "test/lives/many.ts")],
  outdir: dir,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  external: ["pg", "libpg-query", "@electric-sql/pglite", "@aws-sdk/client-s3", "chokidar"],
  // CommonJS dependencies call `require` for Node's own modules.
  banner: { js: 'import { createRequire as __from } from "node:module"; const require = __from(import.meta.url);' },
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".csv": "text", ".py": "text", ".sql": "text", ".yml": "text" },
  plugins: [toolsStay],
});

process.env.AWS_EC2_METADATA_DISABLED = "true";
await import(pathToFileURL(join(dir, "many.mjs")).href);
