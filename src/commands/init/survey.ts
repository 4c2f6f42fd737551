// What can be known of a project's warehouse with no database, and perhaps no profile.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { load } from "js-yaml";
import { KnownError } from "../../errors.ts";
import { git } from "../../git/checkout.ts";
import {
  loadProfile,
  loadProject,
  type OpenedProject,
  openProject,
  type Profile,
  type Target,
} from "../../project/index.ts";
import type { CommandContext } from "../context.ts";
import { pathInside } from "../path-inside.ts";
import { findRepository, type Repository } from "./repository.ts";
import { merged, projectVariables, settingsVariables, type Variable, variablesIn } from "./variables.ts";

export type Survey = {
  readonly repository: Repository;
  /** dbt's name for the kind of warehouse. */
  readonly type: string;
  /** Set when the workflows connect through a profiles.yml. `dir` is from the repository's root. */
  readonly profile: { readonly dir: string; readonly ciTarget: string; readonly ready: boolean } | undefined;
  readonly database: string;
  /** Undefined where only the user knows it. */
  readonly schema: string | undefined;
  readonly schemas: { readonly production: readonly string[]; readonly sources: readonly string[] };
  readonly variables: Readonly<Record<"check" | "deploy" | "ofCheckTarget", readonly Variable[]>>;
};

type ProfilesFile = Record<string, { outputs?: Record<string, unknown> } | undefined> | undefined;

export async function survey(context: CommandContext): Promise<Survey> {
  const { options, host, emit, dotEnv } = context;
  const { prodTarget } = options;
  const opening = {
    projectDir: resolve(host.cwd, options.projectDir),
    vars: options.vars,
    env: dotEnv.under(host.env),
    invocation: { id: randomUUID(), startedAt: new Date(), which: "parse", fullRefresh: false, empty: false },
    log: () => {},
  } as const;
  const project = openProject(opening);
  emit({ kind: "facts", project: project.name });
  const repository = await findRepository({ host, dir: project.dir }, host.cwd);

  // A profile outside the repository is of no use to a workflow, but still tells the warehouse and its names.
  const dirs = options.profilesDir
    ? [resolve(host.cwd, options.profilesDir)]
    : [project.dir, repository.root, ...(host.env.HOME ? [join(host.env.HOME, ".dbt")] : [])];
  const profilesDir = dirs.find((dir) => existsSync(join(dir, "profiles.yml")));
  const file = profilesDir && realpathSync(join(profilesDir, "profiles.yml"));
  const text = file ? readFileSync(file, "utf8") : "";
  const ofProject = projectVariables(project);
  // An unset variable shows as <NAME> in what is printed.
  const unset = [...ofProject, ...variablesIn(text)].filter(({ required }) => required);
  const env = { ...Object.fromEntries(unset.map(({ name }) => [name, `<${name}>`])), ...opening.env };

  const profile = await orNote(context, "The profile was not read, so Postgres is assumed.", () =>
    loadProfile({ project, profilesDir: profilesDir ?? dirs[0], env, mask: (secret) => host.mask(secret) }),
  );
  const targets = profile?.targetNames ?? [];
  const hasProduction = targets.includes(prodTarget);
  // Fails on a target that the profile lacks, so a mistyped --target is not passed over.
  const type = profile?.typeOf(options.target ?? (hasProduction ? prodTarget : profile.defaultTarget)) ?? "postgres";
  const known = hasProduction
    ? await orNote(context, "Production's target was not read.", () => profile?.target(prodTarget))
    : undefined;

  const dir = profilesDir && pathInside(realpathSync(repository.root), realpathSync(profilesDir));
  const committed =
    file !== undefined && dir !== undefined && !(await git({ host, dir: project.dir }, "check-ignore", file));
  const ciTarget = options.target ?? checkTarget(profile, prodTarget);
  const ready = committed && hasProduction && ciTarget !== prodTarget && targets.includes(ciTarget);
  const usesProfile = type !== "postgres" || (ready && options.schema === undefined);
  const outputs =
    usesProfile && committed
      ? (load(text, { json: true }) as ProfilesFile)?.[project.profileName ?? ""]?.outputs
      : undefined;
  const ofProduction = settingsVariables(outputs?.[prodTarget]);
  const ofCheckTarget = settingsVariables(outputs?.[ciTarget]);

  const schema = options.schema ?? known?.schema;
  const database = known?.database ?? "<DATABASE>";
  const target = {
    threads: 1,
    ...known,
    name: prodTarget,
    type,
    database,
    dbname: database,
    schema: schema ?? "<PRODUCTION_SCHEMA>",
  };
  const schemas =
    type === "postgres"
      ? await orNote(context, "The project was not parsed, so the SQL lacks its sources and custom schemas.", () =>
          schemasOf(openProject({ ...opening, env }), target),
        )
      : undefined;
  const inFile = await setByDotEnv(context, project.dir, repository);
  const marked = (variables: readonly Variable[]): Variable[] =>
    merged(variables).map((variable) => ({ ...variable, isInDotEnv: inFile.includes(variable.name) }));
  return {
    repository,
    type,
    profile: usesProfile ? { dir: committed ? dir : repository.folder, ciTarget, ready } : undefined,
    database,
    schema: unset.some(({ name }) => schema?.includes(`<${name}>`)) ? undefined : schema,
    schemas: schemas ?? { production: [target.schema], sources: ["<SOURCE_SCHEMA>"] },
    variables: {
      // A check reads the project as production does, but never connects as production.
      check: marked([...ofProject, ...ofCheckTarget, ...merged(ofProduction).filter(({ secret }) => !secret)]),
      deploy: marked([...ofProject, ...ofProduction]),
      ofCheckTarget,
    },
  };
}

/** The variables that the workflows will find in a committed `.env`. They run in the repository's root. */
async function setByDotEnv(
  { dotEnv, emit }: CommandContext,
  projectDir: string,
  { root }: Repository,
): Promise<string[]> {
  const { path, variables } = dotEnv.file;
  if (!path || !(await dotEnv.isCommitted(projectDir))) return [];
  if (realpathSync(dirname(path)) === realpathSync(root)) return Object.keys(variables);
  const message = `The workflows run in the repository's root, and so will not read ${path}. Move it there and run init again, or set its variables in GitHub.`;
  emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
  return [];
}

function checkTarget(profile: Profile | undefined, prodTarget: string): string {
  return !profile || profile.targetNames.includes("ci") || profile.defaultTarget === prodTarget
    ? "ci"
    : profile.defaultTarget;
}

async function schemasOf(project: OpenedProject, target: Target): Promise<Survey["schemas"]> {
  const { manifest } = (await loadProject(project)).resolve(target);
  const built = Object.values(manifest.nodes).filter(({ relation_name }) => relation_name);
  const production = new Set([target.schema, ...built.map(({ schema }) => schema).sort()]);
  const sources = new Set(Object.values(manifest.sources).map(({ schema }) => schema));
  return { production: [...production], sources: [...sources].filter((schema) => !production.has(schema)).sort() };
}

/** The workflows are worth having even where a part of the project cannot be read yet. */
async function orNote<Result>(
  { emit }: CommandContext,
  consequence: string,
  read: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    const { file } = error.details;
    const message = `${consequence} ${file ? `${file}: ` : ""}${error.message}`;
    emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
    return undefined;
  }
}
