// The environment variables that a project and its profile read, found in their text so that none has to be set.
import { packagesFiles, projectFile } from "../../project/files/package.ts";
import type { OpenedProject } from "../../project/index.ts";

export type Variable = {
  readonly name: string;
  readonly secret: boolean;
  /** Whether it names the user to log in as, which differs between checks and deploys. */
  readonly isLogin: boolean;
  /** The default of each `env_var()` call that has one: its text, or null where it is an expression. */
  readonly defaults: readonly (string | null)[];
  /** Whether some call has no default. */
  readonly required: boolean;
  /** Whether a committed `.env` sets it. */
  readonly isInDotEnv?: boolean;
};

const call = /\benv_var\(\s*(['"])([A-Za-z_]\w*)\1\s*(?:(,)\s*(?:(['"])([^'"\\\n]*)\4\s*\)|(\d+)\s*\))?)?/g;
const secretName = /secret|pass(word|phrase)?(?![a-z])|pwd|token|private_key|keyfile_json|api_?key|credential/i;
const setByGitHub = /^(GITHUB_|RUNNER_|(CI|HOME|USER|PATH)$)/;

/** `key` is the setting that holds the text: a password is a secret whatever its variable is called. */
export function variablesIn(text: string, key = ""): Variable[] {
  return [...text.matchAll(call)]
    .map(([, , name = "", comma, , quoted, digits]) => ({
      name,
      secret: secretName.test(`${name} ${key}`),
      isLogin: /\buser(name)?$/.test(key),
      defaults: comma ? [quoted ?? digits ?? null] : [],
      required: !comma,
    }))
    .filter(({ name }) => !setByGitHub.test(name));
}

export function settingsVariables(settings: unknown, key = ""): Variable[] {
  if (typeof settings === "string") return variablesIn(settings, key);
  if (typeof settings !== "object") return [];
  return Object.entries(settings ?? {}).flatMap(([inner, value]) => settingsVariables(value, `${key} ${inner}`));
}

export function projectVariables({ root: { folder, paths } }: OpenedProject): Variable[] {
  const files = [
    ...[projectFile, ...packagesFiles, "selectors.yml"].filter((name) => folder.has(name)),
    ...folder.find(paths.properties, /\.(sql|ya?ml)$/).map(({ originalPath }) => originalPath),
  ];
  return files.flatMap((file) => variablesIn(folder.read(file)));
}

/** One for each name, in order. */
export function merged(variables: readonly Variable[]): Variable[] {
  const byName = new Map<string, Variable>();
  for (const variable of variables) {
    const { name, secret, isLogin, defaults, required } = byName.get(variable.name) ?? variable;
    byName.set(name, {
      ...variable,
      secret: secret || variable.secret,
      isLogin: isLogin || variable.isLogin,
      defaults: [...new Set([...defaults, ...variable.defaults])],
      required: required || variable.required,
    });
  }
  return [...byName.values()].sort((left, right) => (left.name < right.name ? -1 : 1));
}

/**
 * GitHub passes an unset variable as empty text, which hides a default. So the workflow must be able to repeat it.
 * It would hide a value in `.env` as well, which is wanted only for credentials: checks and deploys have their own.
 */
export function canPass({ secret, isLogin, isInDotEnv, required, defaults }: Variable): boolean {
  if (isInDotEnv) return secret || isLogin;
  return secret || required || (defaults.length === 1 && defaults[0] !== null);
}
