import type { Options } from "../options.ts";
import type { Survey } from "./survey.ts";

/** All that the workflows and the remaining steps are made from. */
export type Blueprint = Survey &
  Pick<Options, "prodTarget" | "engine" | "vars"> & {
    /** Undefined when a variable is to give it. */
    readonly state: string | undefined;
  };

export function usesAws({ state }: Blueprint): boolean {
  return state?.startsWith("s3://") ?? true;
}

/** The name of one of our own secrets or variables, for this project. */
export function settingName({ repository: { slug } }: Blueprint, name: string): string {
  return slug ? `${name}_${slug.toUpperCase()}` : name;
}
