import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deployedByDbt, refuseFailures } from "../deploy/dbt-artifacts.ts";
import { type DeployRequest, deploy } from "../deploy/deploy.ts";
import { KnownError, SetupError } from "../errors.ts";
import { catalogName } from "../manifest/catalog.ts";
import { databaseOf } from "../manifest/node.ts";
import { parseCatalog, parseRunResults } from "../manifest/read.ts";
import type { Extras, Manifest } from "../manifest/types.ts";
import { makePlan, type Versions } from "../plan/plan.ts";
import { openStore, readState } from "../state/index.ts";
import type { Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { publishedDocs } from "./published-docs.ts";
import { ifParsable, traceSecrets } from "./trace-secrets.ts";
import { checkoutOf, openWorkspace } from "./workspace.ts";

const everything = { select: ["package:*"], exclude: [] };

/** Uploads the state that the team's own dbt run left in a folder. */
export async function publishArtifacts(
  context: CommandContext,
  request: Omit<DeployRequest, "versions" | "selection">,
  folder: string,
): Promise<void> {
  const { host, emit } = context;
  const artifacts = await openStore(resolve(host.cwd, folder), host);
  const { manifest: given, sources } = await readState(artifacts);
  if (!given)
    throw new SetupError(`${folder} has no manifest.json.`, {
      hint: "Give dbt's target folder, after dbt build has run.",
    });
  const { compiled = {}, ...manifest } = given;
  emit({ kind: "facts", project: manifest.metadata.project_name, published: false });

  const file = await artifacts.get("run_results.json");
  const results = file && parseRunResults(file.text, `${folder}/run_results.json`);
  refuseFailures(results);
  const knowsWhatRan = results?.which === "build" || results?.which === "run";
  if (!knowsWhatRan) emit({ kind: "note", reason: { kind: "run-results-missing", folder } });
  const parse = async ({ profile, targetName, read }: Workspace): Promise<Manifest> =>
    (await read()).resolve(profile.target(targetName, { database: databaseOf(manifest) })).manifest;
  const parsing = openWorkspace(context).then(parse);
  const own = await ifParsable(() => parsing);
  manifest.slim_ci ??= await extraState(context, { ranByDbt: manifest, parsing }, resolve(host.cwd, folder));
  emit({ kind: "facts", project: manifest.metadata.project_name });

  const versions = versionsOf(manifest);
  await traceSecrets(context, { used: versions, own: own && versionsOf(own), isForeign: true }, (of) =>
    parse(of).then(versionsOf),
  );
  const docs = publishedDocs(context, {
    ...{ manifest, isForeign: true, isCostly: false },
    builtWith: (id) => compiled[id],
    render: async ({ unique_id }) => compiled[unique_id],
    async describe() {
      const catalog = await artifacts.get(catalogName);
      return catalog && parseCatalog(catalog.text, `${folder}/${catalogName}`);
    },
  });
  const production = { ...deployedByDbt(knowsWhatRan ? results : undefined, sources), docs };
  await deploy(production, { ...request, versions, selection: everything, adopt: true, dropDeleted: false }, emit);
}

function versionsOf(manifest: Manifest): Omit<Versions, "deployed"> {
  return { proposed: manifest, proposedForProduction: manifest };
}

/** What dbt does not record, from the project at hand, provided that it is the one that dbt ran. */
async function extraState(
  context: CommandContext,
  { ranByDbt, parsing }: { ranByDbt: Manifest; parsing: Promise<Manifest> },
  artifactsDir: string,
): Promise<Extras | undefined> {
  try {
    const manifest = await parsing;
    const { changed, deleted } = makePlan({ ...versionsOf(manifest), deployed: ranByDbt, ...everything });
    const isSame = isSameProjectFile(checkoutOf(context).dir, artifactsDir);
    const [part] = [...changed.keys(), ...deleted, ...(isSame ? [] : ["dbt_project.yml"])];
    if (part === undefined) return manifest.slim_ci;
    context.emit({ kind: "note", reason: { kind: "project-differs", part } });
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    context.emit({ kind: "note", reason: { kind: "vars-unseen", message: error.message } });
  }
  return undefined;
}

/** The manifest has no trace of vars, but dbt's parse cache, where there is one, holds a hash of their file. */
function isSameProjectFile(projectDir: string, artifactsDir: string): boolean {
  const cache = join(artifactsDir, "partial_parse.msgpack");
  if (!existsSync(cache)) return true;
  const text = readFileSync(join(projectDir, "dbt_project.yml"), "utf8").replace(/\r\n?/g, "\n");
  return readFileSync(cache).includes(hash("sha256", text));
}
