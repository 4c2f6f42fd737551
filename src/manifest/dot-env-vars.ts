// A variable of a committed `.env` is part of the project, as a var is. So `var_hashes` holds it too, under a name of its own.
const suffix = " in .env";

export function dotEnvVar(variable: string): string {
  return variable + suffix;
}

/** Undefined for the name of an ordinary var. */
export function variableBehind(name: string): string | undefined {
  return name.endsWith(suffix) ? name.slice(0, -suffix.length) : undefined;
}
