import { join, relative, resolve } from "node:path";
import { SettingsRenderer } from "../../context/index.ts";
import { attempt, ProjectError, SetupError } from "../../errors.ts";
import { Dict } from "../../jinja/index.ts";
import { Folder } from "../files/folder.ts";
import { Section } from "../section.ts";
import { didYouMean } from "../suggest.ts";
import type { OpenedProject, Profile, SecretSource } from "../types.ts";
import { outputForDbt } from "./for-dbt.ts";
import { findSecrets, isSecretSetting } from "./secrets.ts";
import { connectionOf, databaseOf, type Settings, targetOf } from "./settings.ts";

const profilesFile = "profiles.yml";

export type FileOptions = {
  readonly project: OpenedProject;
  readonly profilesDir?: string | undefined;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly mask: (secret: string, source?: SecretSource) => void;
};

export function profileFromFile({ project, profilesDir, env, mask }: FileOptions): Profile {
  const secrets: string[] = [];
  const hide = (secret: string, source?: SecretSource): void => {
    if (source?.isRead) secrets.push(secret);
    mask(secret, source);
  };
  const rendererFor = (isRead: boolean): SettingsRenderer =>
    new SettingsRenderer(
      { ...project.surroundings, env: { ...project.surroundings.env, ...env } },
      { vars: project.cliVars, onSecret: (secret) => hide(secret, { isRead }) },
    );
  // What a password's setting reads goes to the database alone. The other settings are shown by `target`.
  const [renderer, ofSecrets] = [rendererFor(true), rendererFor(false)];

  /** The profile belongs to the machine and not to the project, so its faults are of set-up. */
  const asSetup = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ProjectError)) throw error;
      const message = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), error.message);
      // YAML's messages quote the word at fault, which may be an unquoted password.
      throw new SetupError(message.replace(/^(Invalid YAML:.*?) (?:"|!<).*/s, "$1."), error.details);
    }
  };

  const folder = findFolder(project, profilesDir, env.HOME);
  const profileName = project.profileName;
  if (!profileName) {
    const hint = "Add 'profile: ...', or use --database-url with --schema.";
    throw new SetupError("dbt_project.yml names no profile.", { file: "dbt_project.yml", line: 1, hint });
  }
  const { outputs, defaultTarget } = asSetup(() => {
    const profiles = Section.parse(folder.read(profilesFile), folder.nameOf(profilesFile));
    if (profiles.keys().length === 0) {
      const hint = `Add the profile '${profileName}' to it, or use --database-url with --schema.`;
      throw profiles.error(profileName, `${profilesFile} is empty.`, hint);
    }
    const profile = pick(profiles, "profile", profileName).renderOnly(renderer, "target");
    return { outputs: profile.section("outputs"), defaultTarget: profile.text("target") ?? "default" };
  });
  // Those of every target, and whether or not this command connects: a template can read the same variables.
  for (const name of outputs.keys().filter((each) => outputs.get(each) instanceof Dict))
    findSecrets(outputs.section(name), ofSecrets, hide);
  const settingsOf = (name: string): Settings => {
    const output = pick(outputs, "target", name);
    return (...keys) => output.renderOnly(keys.some(isSecretSetting) ? ofSecrets : renderer, ...keys);
  };

  return {
    defaultTarget,
    targetNames: outputs.keys(),
    target: (name, fallback) =>
      asSetup(() => {
        const settings = settingsOf(name);
        const database = attempt(() => databaseOf(settings)) ?? fallback?.database ?? databaseOf(settings);
        return targetOf(settings, name, profileName, database);
      }),
    typeOf: (name) => asSetup(() => settingsOf(name)("type").requiredText("type")),
    forDbt: (name, changes) =>
      asSetup(() => {
        const output = outputForDbt(settingsOf(name), changes);
        // A dbt before 1.12 reads no `.env`, and has to see the target that we see.
        const written = JSON.stringify(output);
        const fromFile = Object.entries(project.surroundings.env).flatMap(([variable, value = ""]) =>
          !(variable in env) && written.includes(variable) ? [[variable, value]] : [],
        );
        return { output, env: Object.fromEntries(fromFile) };
      }),
    connection: (name) =>
      asSetup(() => {
        const settings = settingsOf(name);
        const type = settings("type").requiredText("type");
        if (type !== "postgres") {
          const message = `The target '${name}' is of type '${type}', and slim-ci's own engine builds only on Postgres.`;
          throw settings().error("type", message, "Use --engine dbt.");
        }
        return connectionOf(settings, passwordOf(settings));
      }),
  };
}

function findFolder(project: OpenedProject, profilesDir: string | undefined, home: string | undefined): Folder {
  const dirs = profilesDir ? [resolve(profilesDir)] : [project.dir, ...(home ? [join(home, ".dbt")] : [])];
  const folder = dirs.map((dir) => new Folder(dir, relative(project.dir, dir))).find((each) => each.has(profilesFile));
  if (folder) return folder;
  throw new SetupError(`There is no ${profilesFile} in ${dirs.join(" or ")}.`, {
    hint: "Name its folder with --profiles-dir, or use --database-url with --schema.",
  });
}

function pick(parent: Section, kind: string, name: string): Section {
  if (parent.get(name) instanceof Dict) return parent.section(name);
  const names = parent.keys();
  const hint =
    didYouMean(name, names) ?? (names.length > 0 ? `Add it, or use one of: ${names.join(", ")}.` : "Add it.");
  throw parent.error(name, `${profilesFile} has no ${kind} named '${name}'.`, hint);
}

/** A password may happen to look like a broken template, and then it stands as written. */
function passwordOf(settings: Settings): string | undefined {
  const key = settings().has("pass") ? "pass" : "password";
  const written = settings().text(key);
  if (written?.includes("var(")) return settings(key).text(key);
  return attempt(() => settings(key).text(key)) ?? written;
}
