// Bundles the CLI and the Action into dist/, or into the folder given as the argument. The same source gives the same bytes.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const destination = resolve(process.argv[2] ?? dist);

/** Importing node:http reads all its exports, one of which loads Node's whole `fetch`. The S3 client needs two others. */
const requireHttp = {
  name: "require-http",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:http$/ }, ({ importer }) =>
      importer.includes("node-http-handler") ? { path: "node-http", namespace: "required" } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "required" }, () => ({
      contents: 'export default require("node:http");',
    }));
  },
};

/** In Node 20, pg tells whether it runs on Cloudflare by making a `Response`, which loads `fetch`: a tenth of a short run. */
const neverCloudflare = {
  name: "never-cloudflare",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]pg[\\/]lib[\\/]stream\.js$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, "utf8").replace("if (isCloudflareRuntime())", "if (false)"),
    }));
  },
};

/** We ask @actions/core for no OIDC token, and its client for them would load undici at every start of the Action. */
const withoutOidc = {
  name: "without-oidc",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Google's client imports its proxy agent by name from CommonJS, and a chunk of CommonJS has only a default export. */
const namedProxyAgent = {
  name: "named-proxy-agent",
  setup(bundler) {
    bundler.onResolve({ filter: /^https-proxy-agent$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path, namespace: "named", pluginData: resolveDir } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "named" }, ({ pluginData }) => ({
      contents: 'export { HttpsProxyAgent } from "https-proxy-agent";',
      resolveDir: pluginData,
    }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts" },
  outdir: dist,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // The AWS SDK's ES modules can be cut down to what we call.
  mainFields: ["module", "main"],
  // Optional dependencies of pg and nunjucks, and Azure's way to open a browser, which we never reach.
  external: ["pg-native", "chokidar", "open"],
  loader: { ".csv": "text", ".py": "text", ".sql": "text", ".yml": "text" },
  // Users cannot act on the SDK's advice to move on from Node 20: its version is fixed in here.
  // libpg-query looks for its WebAssembly beside its own code.
  define: {
    "process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED": '"true"',
    __dirname: "import.meta.dirname",
    bundledRelease: JSON.stringify(release()),
  },
  // CommonJS dependencies call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);',
  },
  plugins: [requireHttp, neverCloudflare, withoutOidc, namedProxyAgent],
  metafile: true,
  write: false,
});

const files = new Map([...withStableNames(), ...assets(), ["THIRD-PARTY-NOTICES.txt", notices()]]);
files.set("cli.js", files.get("cli.js").replace(/^(#!.*\n)?/, "#!/usr/bin/env node\n"));
if (destination === dist) fs.rmSync(dist, { recursive: true, force: true });
for (const [name, content] of files) {
  const path = join(destination, name);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content, { mode: name === "cli.js" ? 0o755 : 0o644 });
}

/** A check reuses only what the same program has built, and many commits share one version number. */
function release() {
  const { version } = JSON.parse(fs.readFileSync(join(root, "package.json"), "utf8"));
  const hash = createHash("sha256");
  const sources = fs.readdirSync(join(root, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  for (const path of sources.sort()) hash.update(fs.readFileSync(join(root, "src", path)));
  return `${version} ${hash.update(fs.readFileSync(join(root, "package-lock.json"))).digest("hex")}`;
}

/** esbuild names chunks by their hash, so each edit would rename files in git. Name them for what they hold. */
function withStableNames() {
  const names = new Map();
  for (const [path, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    if (!path.startsWith("dist/chunks/")) continue;
    const sources = Object.keys(inputs);
    // A module comes after those that it imports, so the last one says most about the chunk.
    const stem = entryPoint ? slug(entryPoint) : `shared-${sources.length > 0 ? slug(sources.at(-1)) : "runtime"}`;
    const taken = new Set(names.values());
    let name = `${stem}.js`;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}.js`;
    names.set(basename(path), name);
  }
  const rename = (text) => text.replace(/[\w.-]+-[A-Z\d]{8}\.js/g, (hashed) => names.get(hashed) ?? hashed);
  return outputFiles.map(({ path, text }) => [rename(relative(dist, path)), rename(text)]);
}

function slug(source) {
  const path = source.replace(/^.*node_modules\/@?|^src\//, "").replace(/(\/index)?\.\w+$|-[A-Z\d]{8}\.js$/, "");
  return path.replace(/\/(dist[\w-]*|lib|submodules)\b/g, "").replace(/\W+/g, "-");
}

/** PGlite and libpg-query load these from beside their own code. */
function assets() {
  const pglite = ["initdb.wasm", "pglite.data", "pglite.wasm"].map((name) => `@electric-sql/pglite/dist/${name}`);
  return [...pglite, "libpg-query/wasm/libpg-query.wasm"].map((path) => [
    `chunks/${basename(path)}`,
    fs.readFileSync(join(root, "node_modules", path)),
  ]);
}

function notices() {
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const packages = new Set(bundled.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const packagesByLicence = new Map();
  for (const path of [...packages].sort()) {
    const { name, version, license } = JSON.parse(fs.readFileSync(join(root, path, "package.json"), "utf8"));
    const text = licenceText(join(root, path));
    packagesByLicence.set(text, [...(packagesByLicence.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [
    "This folder holds code from the packages below.\n" +
      "The .wasm and .data files are builds of PostgreSQL: https://www.postgresql.org/about/licence/",
    ...[...packagesByLicence].map(([text, names]) => `${names.join("\n")}\n\n${text}`.trim()),
  ];
  return `${sections.join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

/** Some packages have no licence file, and give the text at the end of their README. */
function licenceText(dir) {
  const read = (pattern) =>
    fs
      .readdirSync(dir)
      .filter((file) => pattern.test(file))
      .sort()
      .map((file) => fs.readFileSync(join(dir, file), "utf8").replaceAll("\r\n", "\n").trim())
      .join("\n\n");
  return read(/^(licen[cs]e|notice|copying)/i) || (/^#+ licen[cs]e\n+(.*)/ims.exec(read(/^readme/i))?.[1] ?? "");
}
