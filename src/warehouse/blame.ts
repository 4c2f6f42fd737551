import type { RunEvent } from "../report/events.ts";

export type FindingEvent = Extract<RunEvent, { kind: "finding" }>;

/** The same failure, with word that production's code has it too. `rows` are those that fail a test there. */
export function failingInBaseline({ finding }: FindingEvent, rows?: number): FindingEvent {
  const { reason } = finding;
  if (reason.kind === "error")
    return { kind: "finding", finding: { ...finding, reason: { ...reason, inBaseline: true } } };
  const told = reason.kind === "test-fails" ? { ...reason, inBaseline: { rows } } : reason;
  return { kind: "finding", finding: { ...finding, reason: told } };
}
