import { KnownError, ProjectError } from "../errors.ts";
import type { Report } from "./types.ts";

/** The report of a command that threw. Anything but a KnownError is our bug, and keeps its stack. */
export function failureReport(command: string, error: unknown): Report {
  const empty = { command, nodes: [], findings: [], notes: [] };
  if (error instanceof KnownError) {
    const { file, line, hint } = error.details;
    const status = error instanceof ProjectError ? "fail" : "error";
    return { ...empty, status, error: { message: error.message, file, line, hint } };
  }
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: undefined };
  return { ...empty, status: "error", error: { message, stack, hint: "This is a bug in slim-ci. Please report it." } };
}
