// Gives errors their place as they leave a template or a macro.
import { type ErrorDetails, ProjectError } from "../errors.ts";
import { type Limit, limitError } from "./limits.ts";

export type Place = { readonly file: string | undefined; readonly line: number };

const callersShown = 6;
const trails = new WeakMap<ProjectError, { readonly hint: string | undefined; readonly callers: Set<string> }>();

/**
 * The first place that an error passes is where it happened; the later ones are its callers, and go in its hint.
 * Errors of other kinds are not the template's fault, and pass unchanged.
 */
export function locate(thrown: unknown, { file, line }: Place, onStackOverflow: Limit): unknown {
  const error = isStackOverflow(thrown) ? limitError(onStackOverflow) : thrown;
  if (!(error instanceof ProjectError)) return error;
  const { details } = error;
  if (details.file === undefined || (details.file === file && details.line === undefined)) {
    return amend(error, { file, line: file === undefined ? (details.line ?? line) : line });
  }
  if (file === undefined || (details.file === file && details.line === line)) return error;
  const trail = trails.get(error) ?? { hint: details.hint, callers: new Set() };
  trails.set(error, trail);
  const callers = [...trail.callers.add(`${file}:${line}`)];
  if (callers.length > callersShown) callers.splice(callersShown - 2, callers.length - callersShown + 1, "...");
  return amend(error, { hint: `${trail.hint ?? ""} Called from ${callers.join(", from ")}.`.trimStart() });
}

/** V8 gives an overflow no code or class of its own, so only its message tells it from other errors. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|stack overflow/i.test(error.message) && !("details" in error);
}

/** In place, so that the host still catches its own subclass. */
function amend(error: ProjectError, more: ErrorDetails): ProjectError {
  return Object.assign(error, { details: { ...error.details, ...more } });
}
