import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  KnownError,
  ProjectError
} from "./shared-errors.js";

// src/report/failure.ts
function failureReport(command, error) {
  const empty = { command, nodes: [], findings: [], notes: [] };
  if (error instanceof KnownError) {
    const { file, line, hint } = error.details;
    const status = error instanceof ProjectError ? "fail" : "error";
    return { ...empty, status, error: { message: error.message, file, line, hint } };
  }
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: void 0 };
  return { ...empty, status: "error", error: { message, stack, hint: "This is a bug in slim-ci. Please report it." } };
}

export {
  failureReport
};
