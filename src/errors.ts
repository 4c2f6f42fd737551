export type ErrorDetails = {
  /** Relative to the project folder. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  /** What to try. */
  readonly hint?: string | undefined;
  /** The `unique_id` of the node at fault. */
  readonly node?: string | undefined;
  /** The environment variable for which `env_var()` found no value. */
  readonly unsetVariable?: string | undefined;
  /** The name of what dbt has and slim-ci lacks. */
  readonly unsupported?: string | undefined;
  readonly cause?: unknown;
};

/** A failure that we expected and can explain, so it is shown without a stack. */
export abstract class KnownError extends Error {
  readonly details: ErrorDetails;

  constructor(message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause });
    this.details = details;
  }
}

/** The dbt project has a fault. Exit code 1. */
export class ProjectError extends KnownError {
  override readonly name: string = "ProjectError";
}

/** slim-ci could not do its job: usage, credentials or network. Exit code 2. */
export class SetupError extends KnownError {
  override readonly name: string = "SetupError";
}

/** Undefined if the work meets a fault of the project. Any other error passes. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProjectError) return undefined;
    throw error;
  }
}
