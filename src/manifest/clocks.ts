// The one list of what reads the clock.

/** Postgres's, which take parentheses and give the time. */
export const clockFunctions = ["now", "transaction_timestamp", "statement_timestamp", "clock_timestamp"];

export const clockKeywords = ["current_date", "current_timestamp", "localtimestamp", "current_time", "localtime"];

/** Other warehouses' names for `now()`. Some may go without parentheses. */
export const foreignClocks = [
  "sysdate",
  "getdate",
  "today",
  "current_datetime",
  "get_current_timestamp",
  "systimestamp",
  "current_localtimestamp",
];

/** Those, and Postgres's clock that gives a text. */
export const otherClocks = [...foreignClocks, "timeofday"];

/** Texts that Postgres turns into a time as it reads them. */
export const clockTexts = ["now", "today", "yesterday", "tomorrow"];

/** What a template calls or prints: dbt's own, and the methods of Python's dates. */
export const templateClocks = [
  "run_started_at",
  "current_timestamp",
  "current_timestamp_backcompat",
  "current_timestamp_in_utc_backcompat",
  "snapshot_get_time",
  "now",
  "utcnow",
  "today",
];
