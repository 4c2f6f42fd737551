// The one list of what reads the clock in SQL.

/** Postgres's, which take parentheses and give the time. */
export const clockFunctions = ["now", "transaction_timestamp", "statement_timestamp", "clock_timestamp"];

export const clockKeywords = ["current_date", "current_timestamp", "localtimestamp", "current_time", "localtime"];

/** Other warehouses' names for `now()`. Some may go without parentheses. */
export const foreignClocks = ["sysdate", "getdate", "today", "current_datetime", "get_current_timestamp"];

/** Texts that Postgres turns into a time as it reads them. */
export const clockTexts = ["now", "today", "yesterday", "tomorrow"];
