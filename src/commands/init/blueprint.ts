import type { Options } from "../options.ts";
import type { Survey } from "./survey.ts";

/** All that the workflows and the remaining steps are made from. */
export type Blueprint = Survey &
  Pick<Options, "prodTarget" | "engine" | "vars"> & {
    /** Undefined when a variable is to give it. */
    readonly state: string | undefined;
  };

const clouds = [
  ["s3://", "AWS"],
  ["gs://", "Google Cloud"],
  ["az://", "Azure"],
] as const;

/** Undefined for a folder. State that a variable is to give is taken to be in S3. */
export function cloudOf({ state = "s3://" }: Pick<Blueprint, "state">): (typeof clouds)[number][1] | undefined {
  return clouds.find(([scheme]) => state.startsWith(scheme))?.[1];
}

/** The name of one of our own secrets or variables, for this project. */
export function settingName({ repository: { slug } }: Blueprint, name: string): string {
  return slug ? `${name}_${slug.toUpperCase()}` : name;
}
