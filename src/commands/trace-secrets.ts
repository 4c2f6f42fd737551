// Finds where a project puts the secrets that it reads. It is read a second time, with `***` for each of them, and
// whatever then differs came from a secret. So a secret is followed through any filter, and a word that merely equals
// one is left alone.
import { KnownError, ProjectError } from "../errors.ts";
import { findNamed, hideSecrets, holds, placesOfSecrets, type SecretPlace, withoutText } from "../manifest/secrets.ts";
import type { Manifest } from "../manifest/types.ts";
import type { Versions } from "../plan/plan.ts";
import { varHash } from "../project/vars.ts";
import { hidden, SecretText } from "../report/secret-text.ts";
import type { Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { Secrets } from "./secrets.ts";
import { openWorkspace } from "./workspace.ts";

type Manifests = Omit<Versions, "deployed">;

type Readings = {
  /** The manifests that the command uses, which dbt may have made. */
  readonly used: Manifests;
  /** What our parser made of the same project. */
  readonly own: Manifests | undefined;
  /** Set if `used` comes from another job, which may have had other code or variables. */
  readonly isForeign?: boolean;
};

/** How our own parser reads a workspace for this command. */
type Parse = (workspace: Workspace) => Promise<Manifests>;

/** Undefined if our parser cannot read the project. */
export async function ifParsable<Result>(parse: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof KnownError) return undefined;
    throw error;
  }
}

export async function traceSecrets(
  context: CommandContext,
  { used, own, isForeign = false }: Readings,
  parse: Parse,
): Promise<void> {
  const { secrets } = context;
  const versions = ["proposedForProduction", "proposed"] as const;
  if (isForeign || secrets.areInVars) secrets.readAllNamedIn(JSON.stringify(used.proposed));
  const without = own && secrets.areInProject && (await ifParsable(() => workspaceWithoutSecrets(context).then(parse)));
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

/** The profile's variables are replaced too, since `target` shows them. */
async function workspaceWithoutSecrets({
  command,
  options,
  host,
  dotEnv,
  secrets,
}: CommandContext): Promise<Workspace> {
  const silent = { ...host, env: secrets.envWithout(), progress() {}, mask() {}, print: undefined };
  const given = { ...options, vars: secrets.varsWithout() };
  const context = { command, options: given, host: silent, emit() {}, dotEnv, secrets: new Secrets(silent, given) };
  return openWorkspace(context, { installs: false });
}

/** A node that a secret turns on has no counterpart to be compared with. */
function hasSameNodes(real: Manifest, without: Manifest): boolean {
  const isEnabledBy = (one: Manifest, other: Manifest): boolean =>
    Object.keys(one.disabled).some((id) => !(id in other.disabled) && (id in other.nodes || id in other.sources));
  return !isEnabledBy(real, without) && !isEnabledBy(without, real);
}

/** Searches for the secrets' text. The fallback for when the second parse fails, or differs from dbt's. */
function placesByText(secrets: Secrets, manifest: Manifest, exact: readonly SecretPlace[]): SecretPlace[] {
  const entries = [...Object.values(manifest.nodes), ...Object.values(manifest.sources)];
  const names = new Set(entries.flatMap(({ database, schema, name, fqn }) => [database, schema, name, ...fqn]));
  const isName = (secret: string): boolean => names.has(secret) || secret === manifest.metadata.adapter_type;
  const text = new SecretText();
  for (const secret of secrets.unmistakable)
    if (secrets.read.includes(secret) || !isName(secret)) text.add(secret, false);
  for (const secret of secrets.read) if (!isName(secret)) text.add(secret, true);
  const without = withoutText(hideSecrets(manifest, exact), (each) => text.hide(each));
  return placesOfSecrets(manifest, without);
}

/** The hashes of vars would give away a short one. Each is stored as a second reading would have made it. */
function placesOfHashes({ slim_ci }: Manifest): SecretPlace[] {
  const ofVars = Object.entries(slim_ci?.var_hashes ?? {}).flatMap(([id, hashes]) =>
    Object.entries(hashes)
      .filter(([name]) => name.startsWith("DBT_ENV_SECRET"))
      .map(([name, real]) => ({ path: ["slim_ci", "var_hashes", id, name], real, stored: varHash(hidden) })),
  );
  const written = { path: ["slim_ci", "written_hashes"], real: slim_ci?.written_hashes, stored: undefined };
  const ofConfigs = Object.entries(slim_ci?.varying_configs ?? {}).map(([id, { hash }]) => ({
    path: ["slim_ci", "varying_configs", id, "hash"],
    real: hash,
    stored: "",
  }));
  return slim_ci ? [...ofVars, ...ofConfigs, written] : [];
}

function refuseNamed(manifest: Manifest, places: readonly SecretPlace[]): void {
  const named = findNamed(manifest, places);
  if (!named) return;
  const { field, entry } = named;
  const owner = field === "name" || field === "unique_id" ? `a ${entry.resource_type ?? "node"}` : entry.name;
  throw new ProjectError(`A secret would be stored in the manifest, as part of the ${field} of ${owner}.`, {
    file: typeof entry.original_file_path === "string" ? entry.original_file_path : undefined,
    hint: "Names, paths and tags cannot be hidden. Take this one from a variable that holds no password or token, and whose name does not start with DBT_ENV_SECRET_.",
  });
}
