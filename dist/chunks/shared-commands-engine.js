import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  parseSample
} from "./shared-warehouse-input-limit.js";
import {
  Secrets,
  findNamed,
  hideSecrets,
  holds,
  placesOfSecrets,
  withoutText
} from "./shared-manifest-secrets.js";
import {
  openWorkspace
} from "./shared-commands-unused-options.js";
import {
  varHash
} from "./shared-pg-connection-string-esm.js";
import {
  installPathOf,
  projectFile,
  varsFile
} from "./shared-project-requirements.js";
import {
  SecretText,
  hidden
} from "./shared-report-secret-variables.js";
import {
  KnownError,
  ProjectError
} from "./shared-errors.js";

// src/project/files/templates.ts
import { readFileSync } from "node:fs";
function templateTexts(root) {
  const { folder, paths } = root;
  const found = folder.find([...Object.values(paths).flat(), installPathOf(root)], /\.(sql|ya?ml|jinja2?|j2)$/);
  const files = found.map(({ originalPath }) => originalPath).filter((path) => !/(^|\/)profiles\.yml$/.test(path));
  return [projectFile, varsFile, "selectors.yml", ...files].filter((path) => folder.has(path)).map((path) => folder.attempt(path, (absolute) => readFileSync(absolute, "utf8")));
}

// src/commands/trace-secrets.ts
async function ifParsable(parse) {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof KnownError) return void 0;
    throw error;
  }
}
async function traceSecrets(context, { used, own, isForeign = false }, parse) {
  const { secrets } = context;
  const versions = ["proposedForProduction", "proposed"];
  if (isForeign || secrets.areInVars) secrets.readAllNamedIn(JSON.stringify(used.proposed));
  const without = own && secrets.areInProject && await ifParsable(() => workspaceWithoutSecrets(context).then(parse));
  const places = versions.flatMap((version) => {
    const manifest = used[version];
    const traced = own && without && hasSameNodes(own[version], without[version]);
    const exact = traced ? placesOfSecrets(own[version], without[version]) : [];
    const isComplete = traced && !isForeign && exact.every((place) => holds(manifest, place));
    const found = isComplete ? exact : placesByText(secrets, manifest, exact);
    refuseNamed(manifest, found);
    return !traced && secrets.areInVars ? [...placesOfHashes(manifest), ...found] : found;
  });
  secrets.foundAt(places);
}
async function workspaceWithoutSecrets({
  command,
  options,
  host,
  dotEnv,
  secrets
}) {
  const silent = { ...host, env: secrets.envWithout(), progress() {
  }, mask() {
  }, print: void 0 };
  const given = { ...options, vars: secrets.varsWithout() };
  const context = { command, options: given, host: silent, emit() {
  }, dotEnv, secrets: new Secrets(silent, given) };
  return openWorkspace(context, { installs: false });
}
function hasSameNodes(real, without) {
  const isEnabledBy = (one, other) => Object.keys(one.disabled).some((id) => !(id in other.disabled) && (id in other.nodes || id in other.sources));
  return !isEnabledBy(real, without) && !isEnabledBy(without, real);
}
function placesByText(secrets, manifest, exact) {
  const entries = [...Object.values(manifest.nodes), ...Object.values(manifest.sources)];
  const names = new Set(entries.flatMap(({ database, schema, name, fqn }) => [database, schema, name, ...fqn]));
  const isName = (secret) => names.has(secret) || secret === manifest.metadata.adapter_type;
  const text = new SecretText();
  for (const secret of secrets.unmistakable)
    if (secrets.read.includes(secret) || !isName(secret)) text.add(secret, false);
  for (const secret of secrets.read) if (!isName(secret)) text.add(secret, true);
  const without = withoutText(hideSecrets(manifest, exact), (each) => text.hide(each));
  return placesOfSecrets(manifest, without);
}
function placesOfHashes({ slim_ci }) {
  const ofVars = Object.entries(slim_ci?.var_hashes ?? {}).flatMap(
    ([id, hashes]) => Object.entries(hashes).filter(([name]) => name.startsWith("DBT_ENV_SECRET")).map(([name, real]) => ({ path: ["slim_ci", "var_hashes", id, name], real, stored: varHash(hidden) }))
  );
  const written = { path: ["slim_ci", "written_hashes"], real: slim_ci?.written_hashes, stored: void 0 };
  const ofConfigs = Object.entries(slim_ci?.varying_configs ?? {}).map(([id, { hash }]) => ({
    path: ["slim_ci", "varying_configs", id, "hash"],
    real: hash,
    stored: ""
  }));
  return slim_ci ? [...ofVars, ...ofConfigs, written] : [];
}
function refuseNamed(manifest, places) {
  const named = findNamed(manifest, places);
  if (!named) return;
  const { field, entry } = named;
  const owner = field === "name" || field === "unique_id" ? `a ${entry.resource_type ?? "node"}` : entry.name;
  throw new ProjectError(`A secret would be stored in the manifest, as part of the ${field} of ${owner}.`, {
    file: typeof entry.original_file_path === "string" ? entry.original_file_path : void 0,
    hint: "Names, paths and tags cannot be hidden. Take this one from a variable that holds no password or token, and whose name does not start with DBT_ENV_SECRET_."
  });
}

// src/commands/engine.ts
function engineName({ options }, { profile, targetName }) {
  return options.engine ?? (profile.typeOf(targetName) === "postgres" ? "native" : "dbt");
}
async function withEngine(context, workspace, work) {
  const { options, host, emit, record, secrets, rows } = context;
  const { vars, threads, failFast, empty, sample } = options;
  const window = sample === void 0 ? void 0 : parseSample(sample, workspace.project.surroundings.invocation.startedAt);
  const settings = { host, emit, vars, threads, failFast, sample, inputLimit: empty ? "empty" : window };
  const name = engineName(context, workspace);
  const native = async (of) => (await import("./warehouse-native-engine.js")).nativeEngine(of, settings);
  const markSecretsThatDbtMayRead = () => {
    if (name === "dbt" && secrets.areReadable) secrets.readAllNamedIn(templateTexts(workspace.project.root).join("\n"));
  };
  const engine = name === "native" ? await native(workspace) : new (await import("./warehouse-dbt-engine.js")).DbtEngine(workspace, settings);
  try {
    await work({
      prepare: () => engine.prepare(),
      branchSchemas: () => engine.branchSchemas(),
      close: () => engine.close(),
      async resolve(request) {
        markSecretsThatDbtMayRead();
        const resolution = await engine.resolve(request);
        const { versions } = resolution;
        if (secrets.areInProject) {
          const parse = async (of) => (await (await native(of)).resolve(request)).versions;
          const own = name === "native" ? versions : await ifParsable(() => parse(workspace));
          await traceSecrets(context, { used: versions, own }, parse);
        }
        secrets.leaveRelationsOf([versions.proposed, versions.proposedForProduction]);
        if (record) record.manifest = versions.proposed;
        const deployed = versions.deployed && secrets.restore(versions.deployed);
        rows?.watch([versions.proposed, deployed ?? versions.proposed], { rendersTemplates: name === "native" });
        return { ...resolution, versions: { ...versions, deployed } };
      }
    });
  } finally {
    await engine.close();
  }
}
function noteInputLimit({ options: { empty, sample }, emit }) {
  if (empty || sample !== void 0) emit({ kind: "note", reason: { kind: empty ? "empty" : "sample" } });
}

export {
  ifParsable,
  traceSecrets,
  engineName,
  withEngine,
  noteInputLimit
};
