import type { Reporter } from "./results.ts";

/** Gives the findings that go through it the query that shows their rows. */
export function withQuery({ emit, placeOf }: Reporter, query: string | undefined): Reporter {
  return {
    placeOf,
    emit: (event) => emit(event.kind === "finding" ? { ...event, finding: { ...event.finding, query } } : event),
  };
}
