// The words for what a replay shows.
import { withCommas as number, plural, series } from "./wording.ts";

/** For each way in which rows were made to arrive: when the fault shows, and what to do about it. */
const arrivals = {
  "new-rows": [
    "When the newest rows of its inputs arrive in steps",
    "Make the incremental branch select every row that is new, under the same conditions as the first build, and compute each affected key from all of its rows.",
  ],
  "by-time": [
    "When rows arrive in the order of their times, which is not that of their ids",
    "Filter on the time at which a row was loaded, or keep a watermark for each source of ids.",
  ],
  "moment-later": [
    "If rows arrive just after the newest one",
    "Compare the input's time with the same time in the table, in the same time zone, or look further back.",
  ],
  "same-period": [
    "If more rows arrive for the newest day or period that is loaded",
    "Compare with >=, and set a unique_key so that the period is replaced.",
  ],
  "day-end": [
    "If a row arrives after the last run of its day",
    "Start from the newest time in the table, or look back into the day before, and set a unique_key.",
  ],
  "late-load": [
    "If rows come as late as their load times show",
    "Filter on the time at which a row was loaded, or look further back.",
  ],
  overtaken: [
    "If a row is loaded just after a newer one",
    "Filter on the time at which a row was loaded, as production's code does, or look further back.",
  ],
  "late-join": [
    "If joined rows arrive when their own time says",
    "Also select the rows whose joined rows are new, or look further back.",
  ],
  update: [
    "If rows are updated as long after their creation as the input shows",
    "Filter on the time of the last change, or look further back.",
  ],
  "old-update": [
    "If old rows are updated",
    "Filter on the time of the last change, and let a unique_key replace the row, however old it is.",
  ],
  "any-update": [
    "If any value of an old row is updated",
    "Go by the time of the last change, as production's code does, and let a unique_key replace the row.",
  ],
  "quiet-update": [
    "If old rows are updated when nothing new has come for their keys",
    "Filter on the time of the last change, so that an update is enough to select a row.",
  ],
  "state-change": [
    "If an update takes a row out of the model's where clause, or into it",
    "Keep such rows in this model and filter downstream, or delete them in a hook.",
  ],
  "empty-start": [
    "The table starts empty. When its first row arrives",
    "max() of an empty table is NULL. Wrap it in coalesce(), with an early time.",
  ],
} as const;
export type Arrival = keyof typeof arrivals;

/** The table that the runs leave, against a rebuild. */
export type Difference = {
  /** In the rebuild. */
  readonly rows: number;
  /** Those of them that are new or changed since the first build. */
  readonly arrived: number;
  readonly missing: number;
  readonly extra: number;
  readonly repeated: number;
  /** Rows that are there under their key, with other values. */
  readonly wrong: number;
  readonly columns: readonly { readonly name: string; readonly rows: number }[];
};

/** Which of an input's columns were taken to tell when a row arrives, when it last changed, and what changed. */
export type Taken = {
  readonly input: string;
  readonly arrival?: readonly string[] | undefined;
  readonly stamp?: string | undefined;
  readonly changing?: readonly string[] | undefined;
};

export type ReplayFault = {
  readonly arrival: Arrival;
  /** Where the runs did not try the longest delay in the rows: the seconds of the one that they did, or 0 for many. */
  readonly delay?: number | undefined;
  readonly input?: string | undefined;
  readonly taken?: readonly Taken[] | undefined;
} & ({ readonly difference: Difference } | { readonly failure: { readonly message: string } });

export function explainReplay(fault: ReplayFault): { message: string; hint: string } {
  const [when, advice] = arrivals[fault.arrival];
  const hint = [advice, ...explainTaken(fault.taken ?? [])].join(" ");
  const lead = `${when}${fault.input ? ` (in \`${fault.input}\`)` : ""}`;
  if ("failure" in fault) return { message: `${lead}, a run fails. ${fault.failure.message}`, hint };
  const { rows, arrived, missing, extra, repeated, columns } = fault.difference;
  const effects = [
    missing > 0 &&
      `of ${plural(Math.max(arrived, missing), "new or changed row")}, ${number(Math.max(0, arrived - missing))} would load`,
    repeated > 0 && `${plural(repeated, "row")} would be stored again beside an earlier copy`,
    extra > 0 && `the table would hold ${plural(extra, "row")} that a rebuild does not give`,
    ...columns
      .slice(0, 5)
      .map((column) => `\`${column.name}\` would be wrong for ${number(column.rows)} of ${plural(rows, "key")}`),
  ];
  return { message: `${lead}, the table differs from a rebuild: ${effects.filter(Boolean).join("; ")}.`, hint };
}

function explainTaken(taken: readonly Taken[]): string[] {
  const quoted = (names: readonly string[]): string => series(names.map((name) => `\`${name}\``));
  const sentences = taken.map(({ input, arrival = [], stamp, changing = [] }) => {
    const roles = stamp
      ? `\`${stamp}\` was taken for a row's last change${changing.length > 0 ? `, which was to ${quoted(changing)}` : ""}`
      : `rows were taken to arrive ${arrival.length > 0 ? `by ${quoted(arrival)}` : "in the order in which they are stored"}`;
    return `In \`${input}\`, ${roles}.`;
  });
  const declare =
    "To say otherwise, set created_at, updated_at, loaded_at or changes under meta: {slim_ci: ...} on that source or model.";
  return sentences.length > 0 ? [...sentences, declare] : [];
}
