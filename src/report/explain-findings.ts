// The words of every finding: what will happen, and what to do about it.
import { explainReplay } from "./explain-replay.ts";
import { explain, type Failure, isLoss, type KeyCount, type Loss, type Overwrites, type ReasonIn } from "./reason.ts";
import type { FindingReport } from "./types.ts";
import { withCommas as number, plural, series } from "./wording.ts";

type Words = Pick<FindingReport, "message" | "hint">;
type Key = { key: readonly string[] };
type Retyped = { name: string; from: string; to: string };

export const refreshLabel = "full-refresh";
export const restateLabel = "restate";

const conflicts = {
  "column-ignored": ({ name }: { name: string }) => `The new column \`${name}\` will silently never appear.`,
  "column-gone": ({ name }: { name: string }) => `The column \`${name}\` is gone from the model, so the run will fail.`,
  "column-lacking": ({ name }: { name: string }) => `The table has no column \`${name}\`, so the run will fail.`,
  "column-kept": ({ name }: { name: string }) => `The column \`${name}\` will stay, and hold only NULLs.`,
  "values-rounded": ({ name, from }: Retyped) =>
    `The column \`${name}\` is ${from} in production, so decimals will be rounded.`,
  "type-ignored": ({ name, from, to }: Retyped) =>
    `The column \`${name}\` is ${from} in production, and will stay so although the model now gives ${to}.`,
  "history-converted": ({ name, from, to }: Retyped) =>
    `The column \`${name}\` goes from ${from} to ${to}, so its history will be rounded or fail to convert.`,
  "change-forbidden": ({ names }: { names: readonly string[] }) =>
    `The run will fail, since on_schema_change is 'fail' and these columns change: ${names.join(", ")}.`,
  "key-changed": ({ from, to }: Record<"from" | "to", readonly string[]>) =>
    `The key changes from (${from.join(", ")}) to (${to.join(", ")}), so rows that were written under the old one will no longer be replaced.`,
  "values-lost": ({ name, by, rows }: { name: string; by?: string | undefined; rows: number }) =>
    by === undefined
      ? `The column \`${name}\` will be dropped, with ${plural(rows, "value")} that the sources no longer give.`
      : `The column \`${by}\` takes the place of \`${name}\`, and will be NULL in older rows, where \`${name}\` has ${plural(rows, "value")}.`,
  "open-end-changed": ({ rows }: { rows: number }) =>
    `dbt_valid_to_current changes, so ${plural(rows, "current version")} will never be closed, and their keys will get a second one.`,
  "key-widened": ({ from, to }: Record<"from" | "to", readonly string[]>) =>
    `The key grows from (${from.join(", ")}) to (${to.join(", ")}), although the old one still tells the rows apart. When a row changes in what the key gains, it will get a second current version.`,
  "key-values-change": ({ key, rows }: Key & { rows: number }) =>
    `${plural(rows, "row")} get other values of (${key.join(", ")}), so their history will start again under the new key.`,
  "changes-missed": ({ rows }: { rows: number }) =>
    `Changes to ${plural(rows, "row")} will never be recorded, since their current versions have a later time than updated_at gives.`,
  "query-kept": () => "Its query changes, and dbt keeps the old one unless the relation is made anew.",
  "run-fails": ({ message }: Failure) => `The run will fail on the table's present columns. ${message}`,
};
/** A way in which a table cannot take a changed model. */
export type Conflict = ReasonIn<typeof conflicts>;
export const listConflicts = (found: readonly Conflict[]): string =>
  found.map((each) => explain(conflicts, each)).join(" ");

const remedies = {
  approved: () => "A refresh is approved, so the deploy will rebuild the table from nothing.",
  approve: () => `Approve a refresh with the label \`${refreshLabel}\` (or \`--full-refresh\`).`,
  refresh: ({ select }: { select: readonly string[] }) => `Run slim-ci refresh --select ${select.join(" ")}`,
  "dbt-refresh": ({ select }: { select: string }) =>
    `Your own dbt deploys, and no label makes it refresh. With the merge, run dbt build --full-refresh --select ${select}`,
  snapshot: () => "A snapshot is never rebuilt. Alter its table by hand, or undo the change.",
  "refresh-forbidden": () => "The model sets full_refresh: false. Alter its table by hand, or remove that config.",
};
/** How a table that needs a refresh can get one, or why it cannot. */
export type Remedy = ReasonIn<typeof remedies>;

type Refresh = { remedy: Remedy; loss?: Loss | undefined };

export function describeLoss({ total, rows, columns }: Loss): string {
  const names = listColumns(columns);
  const parts = [rows > 0 && `${number(rows)} of its ${plural(total, "row")}`, names && `earlier values of ${names}`];
  return `${parts.filter(Boolean).join(" and ")}, which its sources no longer give`;
}

/** Adds what a refresh would cost. One that wipes history is never advised: `otherwise` is. */
function withRefresh(message: string, { remedy, loss }: Refresh, otherwise: string): Words {
  const advice = explain(remedies, remedy);
  if (remedy.kind === "snapshot" || remedy.kind === "refresh-forbidden") return { message, hint: advice };
  if (!loss) {
    const condition = "Make sure that the sources still hold the table's history.";
    return { message, hint: remedy.kind === "approved" ? advice : `${condition} ${advice}` };
  }
  if (!isLoss(loss)) return { message: `${message} A refresh would lose no rows.`, hint: advice };
  return {
    message: `${message} A refresh would lose ${describeLoss(loss)}.`,
    hint: remedy.kind === "approved" ? advice : otherwise,
  };
}

/** A label restates whatever a label may refresh. */
function withRestateOrRefresh(...given: Parameters<typeof withRefresh>): Words {
  const [{ message, hint }, { remedy, loss }] = [withRefresh(...given), given[1]];
  if (remedy.kind === "refresh" && loss && isLoss(loss))
    return { message, hint: `To keep its history, deploy with \`--restate\`. ${hint}` };
  const offer = `To repair its rows and keep its history, as when you undo a bad merge, add the label \`${restateLabel}\` (or \`--restate\`).`;
  return { message, hint: ["approve", "refresh-forbidden"].includes(remedy.kind) ? `${offer} ${hint}` : hint };
}

const acceptLoss = `To accept the loss, add the label \`${refreshLabel}\` (or \`--full-refresh\`).`;

/** History in the table `from`, which a node does not go on from. */
export type HistoryLeft = {
  readonly from: string;
  readonly how: "replaced" | "moved" | "rewritten" | "tangled";
  readonly loss: Loss;
  /** Set if the rebuild could not be tried, so that `loss` is all that the table holds. */
  readonly isUncounted?: true | undefined;
};

const waysToKeepHistory = {
  replaced: "To keep it, leave the model incremental, with no full_refresh: true.",
  moved: "To keep it, leave the node as the kind that it is: its history is then carried over.",
  rewritten: "To keep it, rename the node in one pull request and edit it in the next, or alias it to that table.",
  tangled: "To keep it, make the moves one at a time: deploy each before another node takes the name that it frees.",
};

const wayWithDbt = (from: string): string =>
  `Your own dbt deploys, and carries no history over. To keep it, alias the node to ${from}, and leave it the kind that it is.`;

const causesOfRepeats = {
  "no-key": [
    "With no unique_key, each run appends all that it selects, including rows that are already loaded.",
    "Set unique_key, or make the is_incremental() filter select only rows that the table does not have yet.",
  ],
  append: ["The append strategy ignores unique_key.", "Set incremental_strategy to merge or delete+insert."],
  "null-key": [
    "A key with a NULL in it never matches, so such rows are inserted again on every run.",
    "Filter those rows out, or coalesce the key's columns to a value that is never NULL.",
  ],
  predicates: [
    "incremental_predicates hides some of the table's rows from the match, so they are inserted again.",
    "Make the predicates cover at least the rows that the is_incremental() filter selects.",
  ],
  "other-keys": [
    "The incremental branch returns other keys than the first build, or the same key more than once.",
    "Make both branches return one row for each key, and compute the key in the same way.",
  ],
} as const;
export type CauseOfRepeats = keyof typeof causesOfRepeats;

const obstacles = {
  "case-changed": ({ relation }: { relation: string }) =>
    `Its name differs from ${relation} only in case, and dbt refuses to guess whether they are the same.`,
  "view-breaks": ({ view, message }: { view: string } & Failure) =>
    `The ${view} no longer fits what it reads. ${message}`,
  "view-dropped": ({ view }: { view: string }) =>
    `Your own dbt deploys, and will drop the ${view} along with what it reads.`,
  "key-breaks": ({ name, message }: { name: string } & Failure) =>
    `The new rows break ${name}, which was made by hand on production's table. ${message}`,
  "other-owner": ({ relation, owner, role }: Record<"relation" | "owner" | "role", string>) =>
    `${relation} has to be replaced or pointed at a replacement, but it belongs to ${owner}. Make the deploying role ${role} a member of ${owner}.`,
  "right-missing": ({ role, grant }: Record<"role" | "grant", string>) => `The deploying role ${role} lacks ${grant}.`,
  "has-dependent": ({ object }: { object: string }) =>
    `The relation cannot be replaced, because ${object} depends on it.`,
  "function-differs": ({ name }: { name: string }) =>
    `Your own dbt deploys, and cannot give the function ${name} another return type or other names for its arguments.`,
  "settings-lost": ({ relation, message }: { relation: string } & Failure) =>
    `The policies, triggers or publications of ${relation} cannot be kept. ${message}`,
  "folder-shared": ({ relation, folder }: Record<"relation" | "folder", string>) =>
    `Its new table would be made in ${folder}, where ${relation} has its files.`,
  "folder-left": ({ relation }: { relation: string }) =>
    `An earlier table is still at ${relation}, in the folder that the new one needs.`,
  "table-kept": ({ relation }: { relation: string }) =>
    `With on_table_exists='skip', dbt leaves ${relation} as it is, so the change would never go live.`,
};
const waysAround: Partial<Record<keyof typeof obstacles, string>> = {
  "case-changed": "Keep the old spelling with alias and schema.",
  "right-missing": "Grant it before the merge.",
  "other-owner": "Grant it before the merge.",
  "folder-shared": "Keep the table's name with alias and schema, or give the model another location.",
  "folder-left": "Give the model another location, or drop that table and move its files away.",
  "table-kept": "Take that setting out, or drop the table before the merge.",
};
/** Something in production that the project does not know of, and that stops a promotion. */
export type Obstacle = ReasonIn<typeof obstacles>;

const undeclaredEffects = {
  breaks: "After this change, its next run will fail.",
  stale: "It will go on showing that relation as it was before this change.",
  abandoned: "After this change, nothing builds that relation any more.",
  none: "It may read rows that are out of date.",
};

/** Another node's relation that a query names outright, and what this change does to that read. */
export type UndeclaredRead = {
  readonly relation: string;
  /** The name of the node that builds it. */
  readonly of: string;
  readonly effect: keyof typeof undeclaredEffects;
};

/** A model that reads a table with old and new rows, and so ends with `rows` unlike both its old self and a rebuild. */
export type Spoiled = { readonly reader: string; readonly rows: number } & (
  | { readonly how: "emptied"; readonly before?: number; readonly rebuilt: number }
  | { readonly how: "halved" | "inflated"; readonly columns: readonly string[] }
  | { readonly how: "altered"; readonly wrong: number; readonly columns: readonly string[] }
);

const listColumns = (names: readonly string[]): string => series(names.map((name) => `\`${name}\``));

function describeSpoiled(spoiled: Spoiled): string {
  const { reader, rows } = spoiled;
  if (spoiled.how === "emptied" && spoiled.before === undefined)
    return `The new model ${reader} will have ${plural(rows, "row")}, where a rebuild gives ${number(spoiled.rebuilt)}.`;
  if (spoiled.how === "emptied")
    return `${reader} will have ${plural(rows, "row")}, where production's code gives ${number(spoiled.before ?? 0)} and a rebuild ${number(spoiled.rebuilt)}.`;
  const columns = listColumns(spoiled.columns);
  if (spoiled.how === "inflated")
    return `In ${columns}, ${reader} will hold over four times what either production's code or a rebuild gives.`;
  return spoiled.how !== "altered"
    ? `In ${columns}, ${reader} will hold less than half of what either production's code or a rebuild gives.`
    : `In ${reader}, ${plural(spoiled.wrong, "row")} will differ from what both production's code and a rebuild give${columns && `, in ${columns}`}.`;
}

const causesOfLateRows = {
  filter:
    "They arrived or changed behind an incremental filter, here or in a parent. Make it look back further than rows are ever late.",
  "filter-without-key":
    "They arrived or changed behind the incremental filter. Give it a lookback window, with a unique_key.",
  "old-filter": "Earlier runs left them out, and the changed filter does not reach back to them.",
  change:
    "Production's code would load some of them, so look at the filter that this change edits, here or in a parent.",
};

const leads = {
  node: "",
  hook: "A hook failed. ",
  clone: "It could not be cloned. ",
  "second-run": "The first build works, but an incremental run fails. ",
  rehearsal: "The run on production's table fails. ",
};
export type FailedWork = keyof typeof leads;

function counted({ rows, distinct }: KeyCount, key: readonly string[]): string {
  const repeats = distinct < rows ? ` but ${number(distinct)} distinct values of (${key.join(", ")})` : "";
  return `${number(rows)} rows${repeats}`;
}

type TestFailure = {
  rows: number | undefined;
  on?: "history" | "new-logic";
  stale?: readonly string[];
  /** Set if it also fails on production's tables as they are. */
  inProduction?: { readonly rows?: number | undefined } | undefined;
  /** Set if it also fails on what production's code builds from today's inputs. */
  inBaseline?: { readonly rows?: number | undefined } | undefined;
};

/** `rows` begins with the names of the columns. */
type UnitTestFailure = {
  missing: number;
  unexpected: number;
  columns: readonly string[];
  rows?: readonly (readonly string[])[] | undefined;
};

function aligned(rows: readonly (readonly string[])[]): string {
  const width = (at: number): number => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  const line = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(width(at))).join(" | ");
  return rows.map((row) => `\n${line(row).trimEnd()}`).join("");
}

const findings = {
  error: ({ during, message, hint, inBaseline }: { during: FailedWork; inBaseline?: boolean } & Failure) => ({
    message: `${leads[during]}${message}${inBaseline ? " Production's code fails on today's inputs too." : ""}`,
    hint,
  }),
  "view-unreadable": ({ message, columns }: Failure & { columns: readonly string[] }) => ({
    message: `The view can be created, but reading ${listColumns(columns) || "it"} fails. ${message}`,
    hint: "Make the query take every row that its inputs hold, or filter out those that it cannot.",
  }),
  "outside-write": ({ what }: { what: string }) => ({
    message: `A hook or macro tried to change something outside the branch's schemas: ${what}.`,
    hint: "A check may write only to its own schemas. Use {{ this }}, ref() or target.schema in place of a fixed name, or run the statement only when target.name is the production target.",
  }),
  "lands-outside": ({ schema }: { schema: string }) => ({
    message: `dbt would build it in ${schema}, outside the branch's schema, so nothing was built.`,
    hint: "Make generate_schema_name start with target.schema on other targets than production, and give snapshots a schema in place of a target_schema.",
  }),
  "shares-storage": ({ folder }: { folder?: string | undefined }) => ({
    message: `dbt would write its files ${folder === undefined ? "where production may have its own" : `to ${folder}, which overlaps production's`}, so nothing was built.`,
    hint: "Set its location only when target.name is the production target, or give each target a folder of its own.",
  }),
  "location-sent": ({ folder }: { folder: string }) => ({
    message: `A macro or a hook puts its files in ${folder}, which is not named for the branch's schema and may be production's. The statement was not sent.`,
    hint: "Put this.schema into that location, or set the location in the node's config, where a check can leave it out.",
  }),
  "folder-taken": ({ folder, by }: { folder: string; by: string }) => ({
    message: `In production its files would go to ${folder}, where ${by} has its own.`,
    hint: "Give it a location of its own. If the other table is no longer needed, you can drop it and its files first.",
  }),
  "folder-in-use": ({ folder }: { folder: string }) => ({
    message: `In production dbt would create its new table in ${folder} while the old one is still there, which Trino refuses.`,
    hint: "Set on_table_exists to replace or drop.",
  }),
  "seed-appends": ({ folder }: { folder: string }) => ({
    message: `In production dbt would drop its table, which leaves the files in ${folder}, and add the seed's rows to the old ones.`,
    hint: "Take the location out of the seed's config, or give it a new one.",
  }),
  "test-fails": (test: TestFailure) => {
    const { rows, on, stale = [], inProduction, inBaseline } = test;
    const before = inProduction ?? inBaseline;
    const count = before?.rows === undefined ? "" : `, with ${plural(before.rows, "row")}`;
    const where = inProduction ? "in production" : "under production's code on today's inputs";
    const too = before ? ` It fails ${where} too${count}.` : "";
    const found = `${rows === undefined ? "The test fails." : `The test found ${plural(rows, "failing row")}.`}${too}`;
    if (on === "history") {
      return {
        message: `It passes on a fresh build, but will fail in the deploy, on production's table with its history. ${found}`,
        hint: "Limit the test to newer rows with a where config, or refresh the incremental model first.",
      };
    }
    if (on === "new-logic") {
      return {
        message: `It passes on the rows that production has, but will fail once rows load under the new logic. ${found}`,
      };
    }
    const both = stale.map((name) => `+${name}`).join(" ");
    const hint = `It compares a model rebuilt from today's sources with production's ${stale.join(" and ")}, which may simply be staler. To build both sides, check with --select state:modified+ ${both}.`;
    return { message: found, hint: both && !inProduction ? hint : undefined };
  },
  "unit-test-fails": (test: UnitTestFailure) => ({
    message: `The model's rows are not the expected ones: ${test.missing} missing, ${test.unexpected} unexpected.${test.columns.length > 0 ? ` They differ in ${test.columns.join(", ")}.` : ""}${aligned(test.rows ?? [])}`,
  }),
  "key-repeats": ({ count, key, of }: Key & { count: KeyCount; of: "model" | "snapshot" | "delete+insert" }) => ({
    message: `${of === "snapshot" ? "The snapshot's current versions are" : "The first build has"} ${counted(count, key)}. ${count.withNull > 1 ? `${number(count.withNull)} rows have a NULL in the key.` : "The query returns some keys more than once, often because a join matches several rows."}`,
    hint: `Make the query return one row for each key, or add the missing columns to unique_key.${of === "delete+insert" ? " If the key stands for a group of rows, declare meta: {slim_ci: {key_repeats: true}}." : ""}`,
  }),
  "run-repeats": (
    run: Key & { on: "fresh" | "production"; before: number; after: KeyCount; cause: CauseOfRepeats },
  ) => ({
    message: `${run.on === "fresh" ? "A second run with no new data" : "On production's table, the next run"} takes the table from ${number(run.before)} to ${counted(run.after, run.key)}. ${causesOfRepeats[run.cause][0]}`,
    hint: causesOfRepeats[run.cause][1],
  }),
  "production-repeats": ({ count, key, ...refresh }: Key & Refresh & { count: KeyCount }) =>
    withRefresh(
      `Production's table already has ${counted(count, key)}, and the next run will not put that right.`,
      refresh,
      "Delete the repeated rows by hand.",
    ),
  "key-recomputed": ({ key, rows, ...refresh }: Key & Refresh & { rows: number }) =>
    withRefresh(
      `The same rows get other values of (${key.join(", ")}), so ${number(rows)} rows in production will be loaded a second time under their new key.`,
      refresh,
      "Keep the key's recipe, or give production's rows their new keys by hand.",
    ),
  "rows-reloaded": ({ rows }: { rows: number }) => ({
    message: `The deploy's run will add ${plural(rows, "row")} that production's table already has, since the change makes them look new to its filter.`,
    hint: "Set unique_key in a pull request of its own first, so that a row which comes again replaces its copy.",
  }),
  "watermark-null": (refresh: Refresh) =>
    withRefresh(
      "The incremental filter starts from a maximum that is NULL in production's table, so it will let no row through, in this run or a later one.",
      refresh,
      "Give that maximum a coalesce with an early time, so that the first run loads all rows.",
    ),
  "history-left": ({
    from,
    how,
    loss,
    isUncounted,
    isApproved,
    byDbt,
  }: HistoryLeft & { isApproved: boolean; byDbt?: true }) => ({
    message:
      how === "tangled"
        ? `Its history in ${from} (${number(loss.total)} rows) will not follow it, since its old or its new name is also that of another node with history.`
        : `It will be built from nothing${how === "replaced" ? `, over ${from}` : `, in place of ${from}`}${isUncounted ? `. That cannot be tried as production would run it, so any of its ${number(loss.total)} rows may be lost` : `, and so lose ${describeLoss(loss)}`}.`,
    hint: isApproved
      ? `That is approved. The old table ${how === "tangled" ? "is not carried over" : how !== "replaced" ? "stays where it is" : byDbt ? "will be dropped" : "will be kept aside"}.`
      : `${byDbt && how !== "replaced" ? wayWithDbt(from) : waysToKeepHistory[how]} ${acceptLoss}`,
  }),
  "second-run-changes": ({
    changed,
    added,
    removed,
    rows,
    columns = [],
  }: Record<"changed" | "added" | "removed" | "rows", number> & { columns?: readonly string[] | undefined }) => {
    const effects = [
      changed > 0 &&
        `changes ${columns.length > 0 ? `${listColumns(columns)} in ` : ""}${number(changed)} of its ${number(rows)} rows`,
      added > 0 && `adds ${number(added)} rows`,
      removed > 0 && `removes ${number(removed)} rows`,
    ];
    return {
      message: `A second run with no new data ${effects.filter(Boolean).join(" and ")}, so the table depends on how often it was run.`,
      hint: "Look for a total that is added to {{ this }}, or an aggregate or window over only the filtered rows. Compute each affected key from all of its rows.",
    };
  },
  "undeclared-read": ({ relation, of, effect }: UndeclaredRead) => ({
    message: `It reads ${relation} without ref(), so it is not built after ${of}. ${undeclaredEffects[effect]}`,
    hint:
      effect === "abandoned"
        ? "Read the model that takes its place through ref(), or declare the table as a source."
        : `Write {{ ref('${of}') }} in place of the table's name.`,
  }),
  "replay-differs": explainReplay,
  "records-less": ({ columns, deletions, key }: Key & { columns: readonly string[]; deletions: boolean }) => {
    const unseen = [
      ...(columns.length > 0 ? [`a change to ${columns.join(" or ")} alone`] : []),
      ...(key.length > 0 ? [`that a row whose ${key.join(" or ")} changes is still the same one`] : []),
      ...(deletions ? ["that a row has left its source"] : []),
    ];
    return {
      message: `The snapshot will no longer record ${unseen.join(", nor ")}, so its current versions will go out of date.`,
      hint: "Keep unique_key, check_cols and hard_deletes as they were, or take a column that needs no history out of the query.",
    };
  },
  "source-stale": () => ({
    message: "The source is staler than its error_after allows. All that has arrived was loaded.",
    hint: "Look at the job that loads it.",
  }),
  "limit-broken": () => ({
    message:
      "The source is already staler than its new error_after allows, so scheduled runs will fail until it loads.",
    hint: "Allow more time, or check that loaded_at_field is the time of loading.",
  }),
  "freshness-fails": () => ({
    message:
      "Its new freshness rule could not be measured, so scheduled runs will not notice if the source goes stale.",
    hint: "It needs a loaded_at_field or loaded_at_query that the database can run.",
  }),
  "rows-deleted": ({ rows, total, isApproved }: { rows: number; total: number; isApproved: boolean }) => ({
    message: `The deploy's run will delete ${describeLoss({ rows, total, columns: [] })}.`,
    hint: isApproved
      ? "That is approved. No copy is kept."
      : `To keep them, change the hook, strategy or partitions that delete them. ${acceptLoss}`,
  }),
  "restate-overwrites": ({ loss, drops = [], isApproved }: Overwrites) => {
    const effects = [loss && `overwrite ${describeLoss(loss)}`, drops.length > 0 && `make dbt drop ${series(drops)}`];
    const advice = [
      loss &&
        `If those values are wrong, approve it. Otherwise put back the rows that its inputs have lost${loss.rows > 0 ? ", or give the model a unique test that tells its rows apart" : ""}.`,
      drops.length > 0 && "Save the definitions of what is dropped, to make it again afterwards.",
      acceptLoss,
    ];
    return {
      message: `Restating it ${isApproved ? "will" : "would"} ${effects.filter(Boolean).join(", and ")}.`,
      hint: isApproved ? "That is approved. The previous version is kept." : advice.filter(Boolean).join(" "),
    };
  },
  "spoils-readers": ({ spoils, ...refresh }: Refresh & { spoils: readonly Spoiled[] }) =>
    withRestateOrRefresh(
      `Production's table keeps its older rows and its order of columns, which no longer fit what reads it. ${spoils.map(describeSpoiled).join(" ")}`,
      refresh,
      "Bring the older rows up to date by hand, or make what reads them take both kinds and name its columns.",
    ),
  "run-miscounts": ({ columns, ...refresh }: Refresh & { columns: readonly string[] }) =>
    withRestateOrRefresh(
      `The change moves values to other keys, and production's table keeps its rows under the old ones. After the deploy's run, the total of ${listColumns(columns)} will be unlike what both production's code and a rebuild give.`,
      refresh,
      "Move the older rows to their new keys by hand before the deploy.",
    ),
  "no-filter": () => ({
    message: "The SQL is the same on an incremental run as on a first build, so every run reads all of its inputs.",
    hint: "Add a filter under {% if is_incremental() %}, or make the model a table.",
  }),
  "table-conflicts": ({ conflicts, ...refresh }: Refresh & { conflicts: readonly Conflict[] }) =>
    withRestateOrRefresh(
      `Production's table cannot take this change. ${listConflicts(conflicts)}`,
      refresh,
      `Alter the table by hand or, for new columns, set on_schema_change to append_new_columns. ${refresh.remedy.kind === "refresh" ? `To accept the loss, run slim-ci refresh --select ${refresh.remedy.select.join(" ")}` : refresh.remedy.kind === "dbt-refresh" ? explain(remedies, refresh.remedy) : acceptLoss}`,
    ),
  "columns-lose": ({
    conflicts,
    isApproved,
    ...refresh
  }: Refresh & { conflicts: readonly Conflict[]; isApproved: boolean }) =>
    withRefresh(
      listConflicts(conflicts),
      refresh,
      isApproved
        ? "That is approved. The table keeps its rows."
        : `Keep the column, or ${refresh.remedy.kind === "dbt-refresh" ? "rename it in production's table by hand, since dbt will not" : "rename it in one pull request and change its values in the next"}. ${acceptLoss}`,
    ),
  "keeps-old-logic": ({ stale, rows, ...refresh }: Refresh & { stale: number; rows: number }) =>
    withRestateOrRefresh(
      `${number(stale)} of ${number(rows)} rows are older than what the next run rebuilds, and ${refresh.remedy.kind === "approved" ? "would" : "will"} keep the old logic.`,
      refresh,
      "An approval does not refresh this table.",
    ),
  "late-rows": ({
    late,
    rows,
    cause,
    ...refresh
  }: Refresh & { late: number; rows: number; cause: keyof typeof causesOfLateRows }) => {
    const { message, hint } = withRefresh(
      `${number(late)} of the ${number(rows)} rows of a fresh build will still be missing or out of date after the next run, and later runs will not load them.`,
      refresh,
      "To load them, let one run look back far enough.",
    );
    return {
      message,
      hint: `${causesOfLateRows[cause]} ${hint}`,
    };
  },
  recreated: ({ seedColumns }: { seedColumns?: readonly string[] }) => ({
    message: `${seedColumns ? `The seed's columns change (${seedColumns.join(", ")})` : "The materialized view's query changes"}, so the deploy will recreate it. Nothing is lost.`,
    hint: "Nothing, if slim-ci deploys. Plain dbt would need --full-refresh.",
  }),
  blocked: ({ obstacle }: { obstacle: Obstacle }) =>
    obstacle.kind === "view-dropped"
      ? {
          message: explain(obstacles, obstacle),
          hint: `Make it a model, or create it in an on-run-end hook. ${acceptLoss}`,
        }
      : {
          message: `The deploy will stop. ${explain(obstacles, obstacle)}`,
          hint:
            waysAround[obstacle.kind] ??
            "Change or drop that object first, keep what it needs, or create it in a post-hook of the model.",
        },
} satisfies Record<string, (reason: never) => Words>;

export type FindingReason = ReasonIn<typeof findings>;

export function explainFinding({
  reason,
  alsoInProduction,
}: {
  reason: FindingReason;
  alsoInProduction?: boolean | undefined;
}): Words {
  const { message, hint } = explain<Words>(findings, reason);
  return { message: alsoInProduction ? `${message} Production already has this kind of problem.` : message, hint };
}
