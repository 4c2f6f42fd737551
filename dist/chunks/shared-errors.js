import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/errors.ts
var KnownError = class extends Error {
  details;
  constructor(message, details = {}) {
    super(message, { cause: details.cause });
    this.details = details;
  }
};
var ProjectError = class extends KnownError {
  name = "ProjectError";
};
var SetupError = class extends KnownError {
  name = "SetupError";
};
function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProjectError) return void 0;
    throw error;
  }
}

export {
  KnownError,
  ProjectError,
  SetupError,
  attempt
};
