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

/** What each cloud's sign-in step exports, and the state is reached with. */
const exportedBySignIn: Readonly<Record<string, readonly string[]>> = {
  AWS: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"],
  "Google Cloud": ["GOOGLE_APPLICATION_CREDENTIALS"],
};

/** To pass one of those would replace the step's value, so the project gets the step's too. */
export function withoutSignInVariables(blueprint: Blueprint): Blueprint {
  const exported = exportedBySignIn[cloudOf(blueprint) ?? ""] ?? [];
  const { check, deploy, ofCheckTarget } = blueprint.variables;
  const rest = (variables: typeof check): typeof check => variables.filter(({ name }) => !exported.includes(name));
  return { ...blueprint, variables: { check: rest(check), deploy: rest(deploy), ofCheckTarget } };
}

/** The name of one of our own secrets or variables, for this project. */
export function settingName({ repository: { slug } }: Blueprint, name: string): string {
  return slug ? `${name}_${slug.toUpperCase()}` : name;
}
