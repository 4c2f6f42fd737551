import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  plural,
  series,
  someOf,
  withCommas
} from "./shared-report-wording.js";

// src/report/explain-replay.ts
var arrivals = {
  "new-rows": [
    "When the newest rows of its inputs arrive in steps",
    "Make the incremental branch select every row that is new, under the same conditions as the first build, and compute each affected key from all of its rows."
  ],
  "by-time": [
    "When rows arrive in the order of their times, which is not that of their ids",
    "Filter on the time at which a row was loaded, or keep a watermark for each source of ids."
  ],
  "moment-later": [
    "If rows arrive just after the newest one",
    "Compare the input's time with the same time in the table, in the same time zone, or look further back."
  ],
  "same-period": [
    "If more rows arrive for the newest day or period that is loaded",
    "Compare with >=, and set a unique_key so that the period is replaced."
  ],
  "day-end": [
    "If a row arrives after the last run of its day",
    "Start from the newest time in the table, or look back into the day before, and set a unique_key."
  ],
  "late-load": [
    "If rows come as late as their load times show",
    "Filter on the time at which a row was loaded, or look further back."
  ],
  overtaken: [
    "If a row is loaded just after a newer one",
    "Filter on the time at which a row was loaded, as production's code does, or look further back."
  ],
  "late-join": [
    "If joined rows arrive when their own time says",
    "Also select the rows whose joined rows are new, or look further back."
  ],
  update: [
    "If rows are updated as long after their creation as the input shows",
    "Filter on the time of the last change, or look further back."
  ],
  "old-update": [
    "If old rows are updated",
    "Filter on the time of the last change, and let a unique_key replace the row, however old it is."
  ],
  "any-update": [
    "If any value of an old row is updated",
    "Go by the time of the last change, as production's code does, and let a unique_key replace the row."
  ],
  "quiet-update": [
    "If old rows are updated when nothing new has come for their keys",
    "Filter on the time of the last change, so that an update is enough to select a row."
  ],
  "state-change": [
    "If an update takes a row out of the model's where clause, or into it",
    "Keep such rows in this model and filter downstream, or delete them in a hook."
  ],
  "empty-start": [
    "The table starts empty. When its first row arrives",
    "max() of an empty table is NULL. Wrap it in coalesce(), with an early time."
  ]
};
function explainReplay(fault) {
  const [when, advice] = arrivals[fault.arrival];
  const hint = [advice, ...explainTaken(fault.taken ?? [])].join(" ");
  const lead = `${when}${fault.input ? ` (in \`${fault.input}\`)` : ""}`;
  if ("failure" in fault) return { message: `${lead}, a run fails. ${fault.failure.message}`, hint };
  const { rows, arrived, missing, extra, repeated, columns } = fault.difference;
  const effects = [
    missing > 0 && `of ${plural(Math.max(arrived, missing), "new or changed row")}, ${withCommas(Math.max(0, arrived - missing))} would load`,
    repeated > 0 && `${plural(repeated, "row")} would be stored again beside an earlier copy`,
    extra > 0 && `the table would hold ${plural(extra, "row")} that a rebuild does not give`,
    ...columns.slice(0, 5).map((column) => `\`${column.name}\` would be wrong for ${withCommas(column.rows)} of ${plural(rows, "key")}`)
  ];
  return { message: `${lead}, the table differs from a rebuild: ${effects.filter(Boolean).join("; ")}.`, hint };
}
function explainTaken(taken) {
  const quoted = (names) => series(names.map((name) => `\`${name}\``));
  const sentences = taken.map(({ input, arrival = [], stamp, changing = [] }) => {
    const roles = stamp ? `\`${stamp}\` was taken for a row's last change${changing.length > 0 ? `, which was to ${quoted(changing)}` : ""}` : `rows were taken to arrive ${arrival.length > 0 ? `by ${quoted(arrival)}` : "in the order in which they are stored"}`;
    return `In \`${input}\`, ${roles}.`;
  });
  const declare = "To say otherwise, set created_at, updated_at, loaded_at or changes under meta: {slim_ci: ...} on that source or model.";
  return sentences.length > 0 ? [...sentences, declare] : [];
}

// src/report/reason.ts
function explain(table, reason) {
  return table[reason.kind](reason);
}
function isLoss({ rows, columns }) {
  return rows > 0 || columns.length > 0;
}

// src/report/explain-findings.ts
var refreshLabel = "full-refresh";
var restateLabel = "restate";
var conflicts = {
  "column-ignored": ({ name }) => `The new column \`${name}\` will silently never appear.`,
  "column-gone": ({ name }) => `The column \`${name}\` is gone from the model, so the run will fail.`,
  "column-lacking": ({ name }) => `The table has no column \`${name}\`, so the run will fail.`,
  "column-kept": ({ name }) => `The column \`${name}\` will stay, and hold only NULLs.`,
  "values-rounded": ({ name, from }) => `The column \`${name}\` is ${from} in production, so decimals will be rounded.`,
  "type-ignored": ({ name, from, to }) => `The column \`${name}\` is ${from} in production, and will stay so although the model now gives ${to}.`,
  "history-converted": ({ name, from, to }) => `The column \`${name}\` goes from ${from} to ${to}, so its history will be rounded or fail to convert.`,
  "change-forbidden": ({ names }) => `The run will fail, since on_schema_change is 'fail' and these columns change: ${names.join(", ")}.`,
  "key-changed": ({ from, to }) => `The key changes from (${from.join(", ")}) to (${to.join(", ")}), so rows that were written under the old one will no longer be replaced.`,
  "values-lost": ({ name, by, rows }) => by === void 0 ? `The column \`${name}\` will be dropped, with ${plural(rows, "value")} that the sources no longer give.` : `The column \`${by}\` takes the place of \`${name}\`, and will be NULL in older rows, where \`${name}\` has ${plural(rows, "value")}.`,
  "open-end-changed": ({ rows }) => `dbt_valid_to_current changes, so ${plural(rows, "current version")} will never be closed, and their keys will get a second one.`,
  "key-widened": ({ from, to }) => `The key grows from (${from.join(", ")}) to (${to.join(", ")}), although the old one still tells the rows apart. When a row changes in what the key gains, it will get a second current version.`,
  "key-values-change": ({ key, rows }) => `${plural(rows, "row")} get other values of (${key.join(", ")}), so their history will start again under the new key.`,
  "changes-missed": ({ rows }) => `Changes to ${plural(rows, "row")} will never be recorded, since their current versions have a later time than updated_at gives.`,
  "query-kept": () => "Its query changes, and dbt keeps the old one unless the relation is made anew.",
  "run-fails": ({ message }) => `The run will fail on the table's present columns. ${message}`
};
var listConflicts = (found) => found.map((each) => explain(conflicts, each)).join(" ");
var remedies = {
  approved: () => "A refresh is approved, so the deploy will rebuild the table from nothing.",
  approve: () => `Approve a refresh with the label \`${refreshLabel}\` (or \`--full-refresh\`).`,
  refresh: ({ select }) => `Run slim-ci refresh --select ${select.join(" ")}`,
  "dbt-refresh": ({ select }) => `Your own dbt deploys, and no label makes it refresh. With the merge, run dbt build --full-refresh --select ${select}`,
  snapshot: () => "A snapshot is never rebuilt. Alter its table by hand, or undo the change.",
  "refresh-forbidden": () => "The model sets full_refresh: false. Alter its table by hand, or remove that config."
};
function describeLoss({ total, rows, columns }) {
  const names = listColumns(columns);
  const parts = [rows > 0 && `${withCommas(rows)} of its ${plural(total, "row")}`, names && `earlier values of ${names}`];
  return `${parts.filter(Boolean).join(" and ")}, which its sources no longer give`;
}
function withRefresh(message, { remedy, loss }, otherwise) {
  const advice = explain(remedies, remedy);
  if (remedy.kind === "snapshot" || remedy.kind === "refresh-forbidden") return { message, hint: advice };
  if (!loss) {
    const condition = "Make sure that the sources still hold the table's history.";
    return { message, hint: remedy.kind === "approved" ? advice : `${condition} ${advice}` };
  }
  if (!isLoss(loss)) return { message: `${message} A refresh would lose no rows.`, hint: advice };
  return {
    message: `${message} A refresh would lose ${describeLoss(loss)}.`,
    hint: remedy.kind === "approved" ? advice : otherwise
  };
}
function withRestateOrRefresh(...given) {
  const [{ message, hint }, { remedy, loss }] = [withRefresh(...given), given[1]];
  if (remedy.kind === "refresh" && loss && isLoss(loss))
    return { message, hint: `To keep its history, deploy with \`--restate\`. ${hint}` };
  const offer = `To repair its rows and keep its history, as when you undo a bad merge, add the label \`${restateLabel}\` (or \`--restate\`).`;
  return { message, hint: ["approve", "refresh-forbidden"].includes(remedy.kind) ? `${offer} ${hint}` : hint };
}
var acceptLoss = `To accept the loss, add the label \`${refreshLabel}\` (or \`--full-refresh\`).`;
var waysToKeepHistory = {
  replaced: "To keep it, leave the model incremental, with no full_refresh: true.",
  moved: "To keep it, leave the node as the kind that it is: its history is then carried over.",
  rewritten: "To keep it, rename the node in one pull request and edit it in the next, or alias it to that table.",
  tangled: "To keep it, make the moves one at a time: deploy each before another node takes the name that it frees."
};
var wayWithDbt = (from) => `Your own dbt deploys, and carries no history over. To keep it, alias the node to ${from}, and leave it the kind that it is.`;
var causesOfRepeats = {
  "no-key": [
    "With no unique_key, each run appends all that it selects, including rows that are already loaded.",
    "Set unique_key, or make the is_incremental() filter select only rows that the table does not have yet."
  ],
  append: ["The append strategy ignores unique_key.", "Set incremental_strategy to merge or delete+insert."],
  "null-key": [
    "A key with a NULL in it never matches, so such rows are inserted again on every run.",
    "Filter those rows out, or coalesce the key's columns to a value that is never NULL."
  ],
  predicates: [
    "incremental_predicates hides some of the table's rows from the match, so they are inserted again.",
    "Make the predicates cover at least the rows that the is_incremental() filter selects."
  ],
  "other-keys": [
    "The incremental branch returns other keys than the first build, or the same key more than once.",
    "Make both branches return one row for each key, and compute the key in the same way."
  ]
};
var obstacles = {
  "case-changed": ({ relation }) => `Its name differs from ${relation} only in case, and dbt refuses to guess whether they are the same.`,
  "view-breaks": ({ view, message }) => `The ${view} no longer fits what it reads. ${message}`,
  "view-dropped": ({ view }) => `Your own dbt deploys, and will drop the ${view} along with what it reads.`,
  "key-breaks": ({ name, message }) => `The new rows break ${name}, which was made by hand on production's table. ${message}`,
  "other-owner": ({ relation, owner, role }) => `${relation} has to be replaced or pointed at a replacement, but it belongs to ${owner}. Make the deploying role ${role} a member of ${owner}.`,
  "right-missing": ({ role, grant }) => `The deploying role ${role} lacks ${grant}.`,
  "has-dependent": ({ object }) => `The relation cannot be replaced, because ${object} depends on it.`,
  "function-differs": ({ name }) => `Your own dbt deploys, and cannot give the function ${name} another return type or other names for its arguments.`,
  "settings-lost": ({ relation, message }) => `The policies, triggers or publications of ${relation} cannot be kept. ${message}`,
  "folder-shared": ({ relation, folder }) => `Its new table would be made in ${folder}, where ${relation} has its files.`,
  "folder-left": ({ relation }) => `An earlier table is still at ${relation}, in the folder that the new one needs.`,
  "table-kept": ({ relation }) => `With on_table_exists='skip', dbt leaves ${relation} as it is, so the change would never go live.`
};
var waysAround = {
  "case-changed": "Keep the old spelling with alias and schema.",
  "right-missing": "Grant it before the merge.",
  "other-owner": "Grant it before the merge.",
  "folder-shared": "Keep the table's name with alias and schema, or give the model another location.",
  "folder-left": "Give the model another location, or drop that table and move its files away.",
  "table-kept": "Take that setting out, or drop the table before the merge."
};
var undeclaredEffects = {
  breaks: "After this change, its next run will fail.",
  stale: "It will go on showing that relation as it was before this change.",
  abandoned: "After this change, nothing builds that relation any more.",
  none: "It may read rows that are out of date."
};
var listColumns = (names) => series(names.map((name) => `\`${name}\``));
function describeSpoiled(spoiled) {
  const { reader, rows } = spoiled;
  if (spoiled.how === "emptied" && spoiled.before === void 0)
    return `The new model ${reader} will have ${plural(rows, "row")}, where a rebuild gives ${withCommas(spoiled.rebuilt)}.`;
  if (spoiled.how === "emptied")
    return `${reader} will have ${plural(rows, "row")}, where production's code gives ${withCommas(spoiled.before ?? 0)} and a rebuild ${withCommas(spoiled.rebuilt)}.`;
  const columns = listColumns(spoiled.columns);
  if (spoiled.how === "inflated")
    return `In ${columns}, ${reader} will hold over four times what either production's code or a rebuild gives.`;
  return spoiled.how !== "altered" ? `In ${columns}, ${reader} will hold less than half of what either production's code or a rebuild gives.` : `In ${reader}, ${plural(spoiled.wrong, "row")} will differ from what both production's code and a rebuild give${columns && `, in ${columns}`}.`;
}
var causesOfLateRows = {
  filter: "They arrived or changed behind an incremental filter, here or in a parent. Make it look back further than rows are ever late.",
  "filter-without-key": "They arrived or changed behind the incremental filter. Give it a lookback window, with a unique_key.",
  "old-filter": "Earlier runs left them out, and the changed filter does not reach back to them.",
  change: "Production's code would load some of them, so look at the filter that this change edits, here or in a parent."
};
var leads = {
  node: "",
  hook: "A hook failed. ",
  clone: "It could not be cloned. ",
  "second-run": "The first build works, but an incremental run fails. ",
  rehearsal: "The run on production's table fails. "
};
function counted({ rows, distinct }, key) {
  const repeats = distinct < rows ? ` but ${withCommas(distinct)} distinct values of (${key.join(", ")})` : "";
  return `${withCommas(rows)} rows${repeats}`;
}
function aligned(rows) {
  const width = (at) => Math.max(...rows.map((row) => row[at]?.length ?? 0));
  const line = (row) => row.map((cell, at) => cell.padEnd(width(at))).join(" | ");
  return rows.map((row) => `
${line(row).trimEnd()}`).join("");
}
var findings = {
  error: ({ during, message, hint, inBaseline }) => ({
    message: `${leads[during]}${message}${inBaseline ? " Production's code fails on today's inputs too." : ""}`,
    hint
  }),
  "view-unreadable": ({ message, columns }) => ({
    message: `The view can be created, but reading ${listColumns(columns) || "it"} fails. ${message}`,
    hint: "Make the query take every row that its inputs hold, or filter out those that it cannot."
  }),
  "outside-write": ({ what }) => ({
    message: `A hook or macro tried to change something outside the branch's schemas: ${what}.`,
    hint: "A check may write only to its own schemas. Use {{ this }}, ref() or target.schema in place of a fixed name, or run the statement only when target.name is the production target."
  }),
  "lands-outside": ({ schema }) => ({
    message: `dbt would build it in ${schema}, outside the branch's schema, so nothing was built.`,
    hint: "Make generate_schema_name start with target.schema on other targets than production, and give snapshots a schema in place of a target_schema."
  }),
  "shares-storage": ({ folder }) => ({
    message: `dbt would write its files ${folder === void 0 ? "where production may have its own" : `to ${folder}, which overlaps production's`}, so nothing was built.`,
    hint: "Set its location only when target.name is the production target, or give each target a folder of its own."
  }),
  "location-sent": ({ folder }) => ({
    message: `A macro or a hook puts its files in ${folder}, which is not named for the branch's schema and may be production's. The statement was not sent.`,
    hint: "Put this.schema into that location, or set the location in the node's config, where a check can leave it out."
  }),
  "folder-taken": ({ folder, by }) => ({
    message: `In production its files would go to ${folder}, where ${by} has its own.`,
    hint: "Give it a location of its own. If the other table is no longer needed, you can drop it and its files first."
  }),
  "folder-in-use": ({ folder }) => ({
    message: `In production dbt would create its new table in ${folder} while the old one is still there, which Trino refuses.`,
    hint: "Set on_table_exists to replace or drop."
  }),
  "seed-appends": ({ folder }) => ({
    message: `In production dbt would drop its table, which leaves the files in ${folder}, and add the seed's rows to the old ones.`,
    hint: "Take the location out of the seed's config, or give it a new one."
  }),
  "test-fails": (test) => {
    const { rows, on, stale = [], inProduction, inBaseline } = test;
    const before = inProduction ?? inBaseline;
    const count = before?.rows === void 0 ? "" : `, with ${plural(before.rows, "row")}`;
    const where = inProduction ? "in production" : "under production's code on today's inputs";
    const too = before ? ` It fails ${where} too${count}.` : "";
    const found = `${rows === void 0 ? "The test fails." : `The test found ${plural(rows, "failing row")}.`}${too}`;
    if (on === "history") {
      return {
        message: `It passes on a fresh build, but will fail in the deploy, on production's table with its history. ${found}`,
        hint: "Limit the test to newer rows with a where config, or refresh the incremental model first."
      };
    }
    if (on === "new-logic") {
      return {
        message: `It passes on the rows that production has, but will fail once rows load under the new logic. ${found}`
      };
    }
    const both = stale.map((name) => `+${name}`).join(" ");
    const hint = `It compares a model rebuilt from today's sources with production's ${stale.join(" and ")}, which may simply be staler. To build both sides, check with --select state:modified+ ${both}.`;
    return { message: found, hint: both && !inProduction ? hint : void 0 };
  },
  "unit-test-fails": (test) => ({
    message: `The model's rows are not the expected ones: ${test.missing} missing, ${test.unexpected} unexpected.${test.columns.length > 0 ? ` They differ in ${test.columns.join(", ")}.` : ""}${aligned(test.rows ?? [])}`
  }),
  "key-repeats": ({ count, key, of }) => ({
    message: `${of === "snapshot" ? "The snapshot's current versions are" : "The first build has"} ${counted(count, key)}. ${count.withNull > 1 ? `${withCommas(count.withNull)} rows have a NULL in the key.` : "The query returns some keys more than once, often because a join matches several rows."}`,
    hint: `Make the query return one row for each key, or add the missing columns to unique_key.${of === "delete+insert" ? " If the key stands for a group of rows, declare meta: {slim_ci: {key_repeats: true}}." : ""}`
  }),
  "run-repeats": (run) => ({
    message: `${run.on === "fresh" ? "A second run with no new data" : "On production's table, the next run"} takes the table from ${withCommas(run.before)} to ${counted(run.after, run.key)}. ${causesOfRepeats[run.cause][0]}`,
    hint: causesOfRepeats[run.cause][1]
  }),
  "production-repeats": ({ count, key, ...refresh }) => withRefresh(
    `Production's table already has ${counted(count, key)}, and the next run will not put that right.`,
    refresh,
    "Delete the repeated rows by hand."
  ),
  "key-recomputed": ({ key, rows, ...refresh }) => withRefresh(
    `The same rows get other values of (${key.join(", ")}), so ${withCommas(rows)} rows in production will be loaded a second time under their new key.`,
    refresh,
    "Keep the key's recipe, or give production's rows their new keys by hand."
  ),
  "rows-reloaded": ({ rows }) => ({
    message: `The deploy's run will add ${plural(rows, "row")} that production's table already has, since the change makes them look new to its filter.`,
    hint: "Set unique_key in a pull request of its own first, so that a row which comes again replaces its copy."
  }),
  "watermark-null": (refresh) => withRefresh(
    "The incremental filter starts from a maximum that is NULL in production's table, so it will let no row through, in this run or a later one.",
    refresh,
    "Give that maximum a coalesce with an early time, so that the first run loads all rows."
  ),
  "history-left": ({
    from,
    how,
    loss,
    isUncounted,
    isApproved,
    byDbt
  }) => ({
    message: how === "tangled" ? `Its history in ${from} (${withCommas(loss.total)} rows) will not follow it, since its old or its new name is also that of another node with history.` : `It will be built from nothing${how === "replaced" ? `, over ${from}` : `, in place of ${from}`}${isUncounted ? `. That cannot be tried as production would run it, so any of its ${withCommas(loss.total)} rows may be lost` : `, and so lose ${describeLoss(loss)}`}.`,
    hint: isApproved ? `That is approved. The old table ${how === "tangled" ? "is not carried over" : how !== "replaced" ? "stays where it is" : byDbt ? "will be dropped" : "will be kept aside"}.` : `${byDbt && how !== "replaced" ? wayWithDbt(from) : waysToKeepHistory[how]} ${acceptLoss}`
  }),
  "second-run-changes": ({
    changed,
    added,
    removed,
    rows,
    columns = []
  }) => {
    const effects = [
      changed > 0 && `changes ${columns.length > 0 ? `${listColumns(columns)} in ` : ""}${withCommas(changed)} of its ${withCommas(rows)} rows`,
      added > 0 && `adds ${withCommas(added)} rows`,
      removed > 0 && `removes ${withCommas(removed)} rows`
    ];
    return {
      message: `A second run with no new data ${effects.filter(Boolean).join(" and ")}, so the table depends on how often it was run.`,
      hint: "Look for a total that is added to {{ this }}, or an aggregate or window over only the filtered rows. Compute each affected key from all of its rows."
    };
  },
  "undeclared-read": ({ relation, of, effect }) => ({
    message: `It reads ${relation} without ref(), so it is not built after ${of}. ${undeclaredEffects[effect]}`,
    hint: effect === "abandoned" ? "Read the model that takes its place through ref(), or declare the table as a source." : `Write {{ ref('${of}') }} in place of the table's name.`
  }),
  "replay-differs": explainReplay,
  "records-less": ({ columns, deletions, key }) => {
    const unseen = [
      ...columns.length > 0 ? [`a change to ${columns.join(" or ")} alone`] : [],
      ...key.length > 0 ? [`that a row whose ${key.join(" or ")} changes is still the same one`] : [],
      ...deletions ? ["that a row has left its source"] : []
    ];
    return {
      message: `The snapshot will no longer record ${unseen.join(", nor ")}, so its current versions will go out of date.`,
      hint: "Keep unique_key, check_cols and hard_deletes as they were, or take a column that needs no history out of the query."
    };
  },
  "source-stale": () => ({
    message: "The source is staler than its error_after allows. All that has arrived was loaded.",
    hint: "Look at the job that loads it."
  }),
  "limit-broken": () => ({
    message: "The source is already staler than its new error_after allows, so scheduled runs will fail until it loads.",
    hint: "Allow more time, or check that loaded_at_field is the time of loading."
  }),
  "freshness-fails": () => ({
    message: "Its new freshness rule could not be measured, so scheduled runs will not notice if the source goes stale.",
    hint: "It needs a loaded_at_field or loaded_at_query that the database can run."
  }),
  "rows-deleted": ({ rows, total, isApproved }) => ({
    message: `The deploy's run will delete ${describeLoss({ rows, total, columns: [] })}.`,
    hint: isApproved ? "That is approved. No copy is kept." : `To keep them, change the hook, strategy or partitions that delete them. ${acceptLoss}`
  }),
  "restate-overwrites": ({ loss, drops = [], isApproved }) => {
    const effects = [loss && `overwrite ${describeLoss(loss)}`, drops.length > 0 && `make dbt drop ${series(drops)}`];
    const advice = [
      loss && `If those values are wrong, approve it. Otherwise put back the rows that its inputs have lost${loss.rows > 0 ? ", or give the model a unique test that tells its rows apart" : ""}.`,
      drops.length > 0 && "Save the definitions of what is dropped, to make it again afterwards.",
      acceptLoss
    ];
    return {
      message: `Restating it ${isApproved ? "will" : "would"} ${effects.filter(Boolean).join(", and ")}.`,
      hint: isApproved ? "That is approved. The previous version is kept." : advice.filter(Boolean).join(" ")
    };
  },
  "spoils-readers": ({ spoils, ...refresh }) => withRestateOrRefresh(
    `Production's table keeps its older rows and its order of columns, which no longer fit what reads it. ${spoils.map(describeSpoiled).join(" ")}`,
    refresh,
    "Bring the older rows up to date by hand, or make what reads them take both kinds and name its columns."
  ),
  "run-miscounts": ({ columns, ...refresh }) => withRestateOrRefresh(
    `The change moves values to other keys, and production's table keeps its rows under the old ones. After the deploy's run, the total of ${listColumns(columns)} will be unlike what both production's code and a rebuild give.`,
    refresh,
    "Move the older rows to their new keys by hand before the deploy."
  ),
  "no-filter": () => ({
    message: "The SQL is the same on an incremental run as on a first build, so every run reads all of its inputs.",
    hint: "Add a filter under {% if is_incremental() %}, or make the model a table."
  }),
  "table-conflicts": ({ conflicts: conflicts2, ...refresh }) => withRestateOrRefresh(
    `Production's table cannot take this change. ${listConflicts(conflicts2)}`,
    refresh,
    `Alter the table by hand or, for new columns, set on_schema_change to append_new_columns. ${refresh.remedy.kind === "refresh" ? `To accept the loss, run slim-ci refresh --select ${refresh.remedy.select.join(" ")}` : refresh.remedy.kind === "dbt-refresh" ? explain(remedies, refresh.remedy) : acceptLoss}`
  ),
  "columns-lose": ({
    conflicts: conflicts2,
    isApproved,
    ...refresh
  }) => withRefresh(
    listConflicts(conflicts2),
    refresh,
    isApproved ? "That is approved. The table keeps its rows." : `Keep the column, or ${refresh.remedy.kind === "dbt-refresh" ? "rename it in production's table by hand, since dbt will not" : "rename it in one pull request and change its values in the next"}. ${acceptLoss}`
  ),
  "keeps-old-logic": ({ stale, rows, ...refresh }) => withRestateOrRefresh(
    `${withCommas(stale)} of ${withCommas(rows)} rows are older than what the next run rebuilds, and ${refresh.remedy.kind === "approved" ? "would" : "will"} keep the old logic.`,
    refresh,
    "An approval does not refresh this table."
  ),
  "late-rows": ({
    late,
    rows,
    cause,
    ...refresh
  }) => {
    const { message, hint } = withRefresh(
      `${withCommas(late)} of the ${withCommas(rows)} rows of a fresh build will still be missing or out of date after the next run, and later runs will not load them.`,
      refresh,
      "To load them, let one run look back far enough."
    );
    return {
      message,
      hint: `${causesOfLateRows[cause]} ${hint}`
    };
  },
  recreated: ({ seedColumns }) => ({
    message: `${seedColumns ? `The seed's columns change (${seedColumns.join(", ")})` : "The materialized view's query changes"}, so the deploy will recreate it. Nothing is lost.`,
    hint: "Nothing, if slim-ci deploys. Plain dbt would need --full-refresh."
  }),
  blocked: ({ obstacle }) => obstacle.kind === "view-dropped" ? {
    message: explain(obstacles, obstacle),
    hint: `Make it a model, or create it in an on-run-end hook. ${acceptLoss}`
  } : {
    message: `The deploy will stop. ${explain(obstacles, obstacle)}`,
    hint: waysAround[obstacle.kind] ?? "Change or drop that object first, keep what it needs, or create it in a post-hook of the model."
  }
};
function explainFinding({
  reason,
  alsoInProduction
}) {
  const { message, hint } = explain(findings, reason);
  return { message: alsoInProduction ? `${message} Production already has this kind of problem.` : message, hint };
}

// src/report/explain-no-ops.ts
var reasons = {
  "same-meaning": () => "its SQL means the same",
  "same-inputs": () => "what it reads stays the same",
  "nothing-new": () => "what it reads is as it was at its last run",
  "same-result": () => "running it changes nothing",
  "columns-unread": ({ columns }) => `reads none of ${someOf(columns.map((name) => `\`${name}\``))}`
};
function explainNoOp(reason) {
  return explain(reasons, reason);
}

// src/report/explain-in-place.ts
var causes = {
  writes: (object) => `writes to ${object}`,
  locks: (object) => `locks ${object || "rows"}`,
  reads: (object) => `reads ${object} through a string, a function, a view, a partition or a name with no schema`,
  calls: (object) => `calls ${object}, which slim-ci cannot see into`,
  opaque: () => "has a statement that may do more than change its own table",
  "reads-catalog": () => "reads the catalog",
  "needs-table": () => "uses the primary key, the system columns or a sample of a table that the deploy adds to",
  "acts-as": () => "changes its role",
  "changes-own": () => "changes the table that production has",
  "own-materialization": () => "has a materialization of the project's own",
  "own-strategy": () => "has an incremental strategy of the project's own",
  "batches-in-turn": () => "is a microbatch model whose batches may read each other's rows",
  predicates: () => "has incremental_predicates that may change with time or with other tables",
  triggers: () => "has a table with a trigger, a rule or a cascading foreign key",
  overtaken: () => "has a table that others keep writing to"
};
function explainInPlace({ cause, part, object = "" }) {
  return `${part ? `Its ${part}` : "It"} ${causes[cause](object)}.`;
}

// src/report/explain-notes.ts
var info = (message) => ({ kind: "info", message });
var background = (message) => ({ ...info(message), background: true });
var warning = (message) => ({ kind: "warning", message });
var notChecked = (message) => ({ kind: "not-checked", message });
var skips = {
  "too-large": ({ maxRows }) => `the table has over ${withCommas(maxRows)} rows (--max-rows)`,
  "inputs-cut": ({ flag }) => `its inputs are cut down by --${flag}`,
  unreadable: () => "this role cannot read production's table",
  "row-security": () => "row security hides some of production's rows from this role",
  "code-unknown": () => "the state does not hold the code that built it",
  "parent-not-compared": () => "a model above it was not compared either",
  "base-fails": ({ message }) => `production's code does not build on today's inputs (${message})`,
  "query-fails": ({ message }) => `a query failed (${message})`,
  "read-writes": () => "reading it would write to the database, as `nextval` does",
  "no-old-run": () => "production's code could not be run on production's tables",
  "both-empty": () => "neither version has any rows",
  "no-time-column": () => "no column tells when an input's rows arrive. Name one on its source or table, as meta: {slim_ci: {created_at: ...}}",
  "declared-column-missing": ({ input, name }) => `the meta of ${input} names \`${name}\` under slim_ci, and it has no such column`,
  "no-rows-arrive": () => "too few rows of its inputs reach its table",
  "fixed-window": () => "its filter starts at a time that neither its table nor the clock gives",
  "own-materialization": () => "its materialization is the project's own",
  "start-hook-changed": () => "a changed on-run-start hook may have replaced what production's code calls",
  "not-reproducible": () => "the state does not hold all that production's code was built with",
  "hook-made": () => "it may read what a hook makes, which this change alters, and production's hook cannot be run",
  "template-writes": () => "its template or its strategy sends a statement that may write elsewhere, which no trial build is allowed",
  "parent-failed": () => "a model above it failed",
  "not-redirected": ({ what }) => `dbt cannot run ${what} on other inputs`,
  "hook-elsewhere": () => "it has a hook that may change rows outside its table, which dbt could not undo",
  "other-target": () => "it is built in another way, or from other sources, for this target than for production",
  "inputs-move": () => "two builds of it give different rows, as when its inputs change meanwhile",
  "other-dialect": () => "slim-ci cannot follow its SQL",
  "by-clock": () => "its filter goes by the clock, which dbt cannot move",
  "unknown-watermark": () => "its filter starts from a table that it does not read in time order",
  "no-python": () => "slim-ci cannot reach a Python behind this dbt, and so can make no trial builds"
};
var unchecked = {
  "second-run": "It was not run a second time",
  values: "The second run was checked by counting rows and keys, not by comparing values",
  replay: "The arrival of new rows was not replayed",
  history: "History and late rows were not checked on production's table",
  diff: "Its rows were not compared with those of production's code",
  "view-read": "The view was not read",
  "after-deploy": "What the deploy will leave in it was not checked"
};
var excuses = {
  "no-transaction": "it runs outside a transaction, where a write to production could not be undone",
  "writes-outside": "production already runs it, and it writes outside the branch's schemas",
  "needs-production": "it needs a table or a schema that only production has",
  "needs-role": "it needs a role that the check cannot act as",
  "no-nodes": "dbt runs such hooks only when it builds a node",
  "production-only": "only production runs it, and it may write outside the branch's schemas"
};
var notes = {
  /** For the parts that word their own notes: reading and selecting. */
  text: ({ note }) => note,
  unchecked: ({ what, why }) => notChecked(`${unchecked[what]}: ${explain(skips, why)}.`),
  "hook-not-run": ({ hook, excuse }) => notChecked(`The ${hook} was not run: ${excuses[excuse]}.`),
  waived: ({ finding: finding2 }) => info(`Waived in its meta: ${finding2.kind}. ${explainFinding(finding2).message}`),
  inherited: ({ finding: finding2 }) => background(
    `Production's code has this problem too (${finding2.kind}). ${explainFinding({ reason: finding2.reason }).message}`
  ),
  "test-warns": ({ rows }) => warning(explainFinding({ reason: { kind: "test-fails", rows } }).message),
  "skipped-below-failure": ({ count }) => notChecked(`${count} nodes below a failure that does not fail the check were skipped.`),
  "on-error-not-followed": () => warning(
    "It has on_error: continue, which slim-ci's own engine follows only in build and run. The nodes below it were skipped. To have them built, use --engine dbt."
  ),
  "not-selected": ({ names }) => notChecked(`The merge also affects ${someOf(names)}, which this check did not build.`),
  empty: () => notChecked("With --empty, models were built on no rows and data tests were skipped."),
  sample: () => notChecked("With --sample, models read only a window of each input that has an event_time."),
  "first-run": ({ location }) => info(`First run: ${location} has no manifest.json yet, so everything counts as new.`),
  "behind-production": ({ sha }) => warning(
    `This code is behind production: it does not contain the published commit ${sha.slice(0, 7)}, so the selection shows production's newer changes as undone. Merge the default branch into this one, or rebase it.`
  ),
  "state-outdated": () => warning(
    "The state does not describe production's last deploy, so the next publish may build more than this check did."
  ),
  "deploy-unpublished": () => warning("The last deploy changed production but did not publish its state, so what it built counts as changed."),
  "state-foreign": () => warning(
    "The state is not that of the last deploy to this database, as after restoring either one, so everything counts as changed."
  ),
  "set-aside": ({ as, readers }) => warning(
    `An earlier relation had its name, and is now ${as}. ${readers.length > 0 ? `It is still read by ${readers.join(", ")}, so make that anew. ` : ""}Drop it once you no longer need it.`
  ),
  restated: ({ replaced, removed, kept, added, filled, hasHooks }) => warning(
    `Restating it replaces ${plural(replaced, "row")}, removes ${withCommas(removed)}, adds ${withCommas(added)}, and keeps ${withCommas(kept)} that cannot be rebuilt.${filled.length > 0 ? ` It fills ${series(filled.map((name) => `\`${name}\``))}${kept > 0 ? " in all but those" : ""}.` : ""}${hasHooks ? " Its post-hooks then run, which these counts leave out." : ""}`
  ),
  "attached-dropped": ({ drops }) => warning(`dbt replaces its table, and so drops ${series(drops)}. Make what you need again afterwards.`),
  "kept-unproven": () => warning("Some of the kept rows may be wrong ones. Nothing tells them from history, so look them over."),
  rewound: ({ removed, reopened, kept }) => warning(
    `Restating it removes ${plural(removed, "version")}, keeps ${withCommas(kept)} and reopens ${withCommas(reopened)} of those. It then runs again.`
  ),
  "not-restated": ({ names }) => warning(
    `Not restated, and so left with old rows: ${someOf(names)}. A snapshot needs --since, and a custom materialization a refresh.`
  ),
  "stale-below": ({ names }) => warning(
    `Incremental models below the refresh keep their old rows. To repair them, run slim-ci restate --select ${names.join(" ")}`
  ),
  "history-carried": ({ from, loss }) => info(`It goes on from a copy of ${from}${isLoss(loss) ? `, and so keeps ${describeLoss(loss)}` : ""}.`),
  "column-renamed": ({ from, to }) => info(`The table's column \`${from}\` is renamed to \`${to}\`, and keeps its values.`),
  "column-unfilled": ({ name, rows, total }) => info(
    `The new column \`${name}\` will be NULL in ${withCommas(rows)} of ${plural(total, "row")}, since a run does not fill it in older ones.`
  ),
  "versions-gained": ({ added, before, anyway }) => info(
    `The deploy adds ${plural(added, "version")} to its ${withCommas(before)}${anyway ? `, where production's code would add ${withCommas(anyway)}` : ""}. They stay even if the change is reverted.`
  ),
  "versions-closed": ({ closed, current }) => warning(
    `The deploy closes ${withCommas(closed)} of its ${plural(current, "current version")} as deleted, which production's code would keep open. They stay closed even if the change is reverted.`
  ),
  "versions-outdated": ({ rows, columns }) => warning(
    `${plural(rows, "current version")} will keep the old logic${columns.length > 0 ? ` in ${series(columns.map((name) => `\`${name}\``))}` : ""}, since the snapshot's strategy does not see this change. Later versions get the new logic.`
  ),
  "types-kept": ({ conflicts: conflicts2 }) => warning(
    `${listConflicts(conflicts2)} Today's values fit. Alter the column before a larger one arrives, or that run will fail.`
  ),
  "old-conflicts": ({ conflicts: conflicts2 }) => background(`Production's code has this problem too. ${listConflicts(conflicts2)}`),
  "refresh-withheld": ({ loss }) => warning(
    `A refresh is approved, but this table's older rows keep the old logic: refreshing it would lose ${describeLoss(loss)}.`
  ),
  "source-stale": ({ limit }) => warning(`The source is staler than its ${limit}_after allows.`),
  "freshness-not-tried": () => notChecked(
    "Its new freshness rule was not tried: it has a query or calls a function, which dbt cannot keep from writing."
  ),
  "freshness-unknown": ({ message }) => warning(`Its freshness could not be measured. ${message}`),
  "refresh-forbidden": () => warning("It sets full_refresh: false, so it was run as usual."),
  "refresh-needed": ({ select }) => warning(`No refresh is approved. To deploy, run: slim-ci refresh --select ${select.join(" ")}`),
  "view-dropped": ({ view }) => warning(`${view} no longer fits what it reads, and was dropped. Build it again.`),
  "numbered-columns": () => info(
    "A column is shown by a number, such as column #1, where a template may have made its name from a row's value."
  ),
  "function-left": ({ name }) => info(`The function ${name} is no longer in the project, and stays in production. Drop it once nothing calls it.`),
  "frozen-data": ({ relation, readers }) => warning(
    `${someOf(readers.map((name) => `\`${name}\``))} will go on reading \`${relation}\`, which is no longer built, so its data is frozen. Point ${readers.length === 1 ? "that view" : "those views"} elsewhere, or keep building it.`
  ),
  wrote: ({ file }) => info(`Wrote ${file}.`),
  dropped: ({ relation }) => info(`Dropped ${relation}.`),
  "not-dropped": ({ relation, readers }) => warning(`${relation} was not dropped, because it is still used by ${readers.join(", ")}.`),
  "held-back": ({ names, includesCode }) => warning(
    `${names.length > 0 ? `Held back until the failure is fixed: ${someOf(names)}. ` : ""}${includesCode ? "All else is in production." : "No code change went live, but all other new data is loaded."}`
  ),
  "live-despite-failure": ({ names }) => warning(
    `In production despite the failure, as with dbt: ${someOf(names)}. A later run may not find the same rows.`
  ),
  "loaded-as-deployed": ({ names }) => warning(`Loaded with the code that production already has, so that no history is lost: ${someOf(names)}.`),
  "partly-live": ({ live, names }) => warning(
    `Part of this change is live: ${someOf(live)}. ${names.length > 0 ? `Not deployed: ${someOf(names)}. ` : ""}The next publish goes on from there.`
  ),
  "in-place": (reason) => warning(
    `${explainInPlace(reason)} So it runs in place, after its parents are live and before its tests, and this change goes live in steps.`
  ),
  "waits-for-readers": () => warning(
    "It is not run, nor is what is below it: its hook may use up rows that a model below cannot load until the held-back change is deployed."
  ),
  "change-taken-whole": ({ names }) => info(
    `The selection reaches into a change that is not deployed yet, so the run takes all of it: also ${someOf(names)}.`
  ),
  "change-not-selected": ({ names }) => info(`A change that is not deployed yet is held back, since the selection has none of it: ${someOf(names)}.`),
  "change-excluded": ({ names }) => warning(
    `A change that is not deployed yet is held back whole, with all below it, since the run leaves out ${someOf(names)}.`
  ),
  "code-may-be-older": ({ sha }) => warning(
    `This copy of the project differs from production's, and nothing shows that it is newer than the published commit ${sha.slice(0, 7)}, so what differs is held back. Run from a git checkout, or deploy this copy with --adopt.`
  ),
  "accessory-dropped": ({
    what,
    name,
    columns,
    message
  }) => warning(
    `The hand-made ${what} ${name}${columns.length > 0 ? ` on (${columns.join(", ")})` : ""} does not fit the new table, and goes with the old one. ${message}`
  ),
  "key-dropped": ({ key }) => warning(`The ${key} no longer fits the table that it referenced, and was dropped.`),
  "nothing-deployed": () => info("Production and the published state are as they were."),
  "partly-deployed": () => warning(
    "Production may hold part of this change. The next publish builds all of these nodes again, even after a revert."
  ),
  "not-loaded": ({ names }) => warning(
    `Not loaded: ${someOf(names)}. Each is at or below a node that is not deployed yet, or that needs the checkout, a secret or --vars as they were published.`
  ),
  "checkout-unread": () => info("The project here does not parse, so load takes no seed and no secret from it. 'slim-ci parse' says why."),
  "partly-loaded": () => warning("Production may hold part of this load. The next one runs the same nodes again."),
  "load-hook-failed": () => warning("Production has the new rows, but a hook failed afterwards."),
  "hook-failed-late": () => warning(
    "Production has the new code, but a hook failed afterwards. The state was not published, so the next publish repeats this one."
  ),
  "schema-opened": ({ schemas, roles }) => info(`So that checks can read what is new in ${someOf(schemas)}, select there is granted to ${someOf(roles)}.`),
  "one-off-vars": ({ names }) => info(`Vars for this run only: ${someOf(names)}.`),
  "vars-unread": ({ names }) => warning(`--vars sets ${someOf(names)}, which no model, test or hook reads. Check the spelling.`),
  "vars-untraced": () => notChecked("Which nodes read --vars is unknown, so a view or a table below may keep a one-off value."),
  "vars-not-applied": ({ names }) => warning(`It reads a one-off var (${someOf(names)}), but is not run: the backfill reads it as production has it.`),
  "runs-as-usual": () => warning("It takes neither the window nor a one-off var, so it runs as usual and may miss the backfilled rows."),
  "backfill-hook-failed": () => warning("The backfilled rows are in production, but a hook failed afterwards."),
  "partly-backfilled": () => warning("Production may hold part of this backfill. Run it again to finish it."),
  "left-pending": ({ count }) => info(`The run left out ${count} changed nodes, which still count as changed.`),
  "schemas-kept": ({ branch, dependent, failure }) => warning(`The schemas of branch '${branch}' were kept: ${failure?.message ?? `${dependent} depends on them.`}`),
  "project-differs": ({ part }) => notChecked(
    `A change to a var, or to a seed over 1 MiB, will select nothing. The project here is not the one that dbt ran: ${part} differs.`
  ),
  "vars-unseen": ({ message }) => notChecked(`A change to a var, or to a seed over 1 MiB, will select nothing. ${message}`),
  "run-results-missing": ({ folder }) => notChecked(
    `${folder} has no run_results.json of dbt build or dbt run, so all of the manifest is taken as deployed.`
  ),
  "not-granted": ({ role, names }) => background(
    `${role} cannot read the rows of ${someOf(names)}, which are under row security or come from rows that are.`
  ),
  "cannot-grant": () => warning("--grant-to does nothing when dbt builds. Use the grants config."),
  "columns-unknown": () => notChecked("Its new columns could not be found beforehand, so they were not compared with its table's."),
  "checked-by-dbt": () => notChecked(
    "dbt built this, so hooks ran without the write guard, views and keys outside the project were not checked, and the deploy will not be atomic."
  ),
  "other-target": ({ names }) => notChecked(
    `The code, config or sources of ${someOf(names)} depend on the target. dbt built this target's version, not production's.`
  ),
  "location-unused": ({ names }) => notChecked(
    `The check keeps ${someOf(names)} apart from production's files, so it does not show that dbt can write to the location in the config.`
  ),
  "read-by-name": ({ relation }) => notChecked(`It names ${relation} without ref, so it read production's version, which this change replaces.`),
  "columns-not-compared": ({ names }) => notChecked(
    `These columns were left out of every comparison, since the warehouse cannot compare their types: ${someOf(names)}.`
  ),
  "history-unseen": ({ loss }) => notChecked(`The data diffs of what reads it leave out ${describeLoss(loss)}.`),
  "needs-history": () => notChecked(
    "It passes on production's rows. It fails on a build from nothing, which lacks some of them, so whether new rows pass is unknown."
  ),
  "deployed-by-dbt": () => notChecked(
    "dbt deploys node by node: the change is not atomic, and replaced tables keep neither hand-made grants, dependent views nor a previous version."
  )
};
function explainNote(reason) {
  return explain(notes, reason);
}

// src/report/events.ts
function finding(node, kind, reason, fails = true) {
  return { node, kind, reason, fails };
}
var ReportFold = class {
  #facts = {};
  #nodes = /* @__PURE__ */ new Map();
  #finished = /* @__PURE__ */ new Set();
  #findings = [];
  /** Keyed by their text: a model's hooks run more than once in a check, and each time give the same note. */
  #notes = /* @__PURE__ */ new Map();
  #diffs = /* @__PURE__ */ new Map();
  /** Takes in an event, and gives what the log should show of it. */
  add(event) {
    switch (event.kind) {
      case "facts": {
        const { kind, nodes, ...facts } = event;
        Object.assign(this.#facts, facts);
        if (nodes) this.#nodes = new Map(nodes.map((node) => [node.id, node]));
        return void 0;
      }
      case "result":
        return this.#addResult(event.id, event.result);
      case "finding": {
        const { reason, alsoInProduction, noWorseThanProduction, ...rest } = event.finding;
        this.#findings.push({ ...rest, ...explainFinding(event.finding) });
        return void 0;
      }
      case "note": {
        const note = { ...explainNote(event.reason), ...event.node && { node: event.node } };
        this.#notes.set(JSON.stringify(note), note);
        return void 0;
      }
      case "diff":
        this.#diffs.set(event.diff.node, event.diff);
        return void 0;
      case "compiled":
      case "production":
        return void 0;
      case "restart":
        for (const found of [this.#finished, this.#notes, this.#diffs]) found.clear();
        this.#findings = [];
        return { kind: "step", message: "A deploy replaced what this check reads. Starting again" };
      default:
        return event;
    }
  }
  /** `failure` is the report of what the command threw, if it did. */
  report(command, failure) {
    const findings2 = [...this.#findings, ...failure?.findings ?? []];
    const blocked = command === "check" ? void 0 : findings2.find(({ kind }) => kind === "deploy-blocked");
    const hasFailed = findings2.some(({ fails }) => fails) || this.#facts.production?.problems.length;
    return {
      command,
      status: failure?.status ?? (hasFailed ? "fail" : "pass"),
      ...this.#facts,
      nodes: [...this.#nodes.values()],
      findings: findings2,
      notes: [...this.#notes.values(), ...this.#frozenData()],
      diffs: command === "check" ? [...this.#nodes.keys()].flatMap((id) => this.#diffs.get(id) ?? []) : void 0,
      error: failure?.error ?? (blocked && { message: blocked.message, hint: blocked.hint, file: blocked.file, line: blocked.line })
    };
  }
  /** Made from the facts, which outlast a restart as notes do not. */
  #frozenData() {
    return (this.#facts.leftBehind ?? []).flatMap(
      ({ node, relation, readers = [] }) => readers.length === 0 ? [] : { ...explainNote({ kind: "frozen-data", relation, readers }), node }
    );
  }
  #addResult(id, { seconds, why, storedIn, ...result }) {
    const planned = this.#nodes.get(id);
    if (!planned) return void 0;
    const node = {
      ...planned,
      ...result,
      ...why && { reason: explainNoOp(why) },
      ...seconds !== void 0 && { seconds: Number(seconds.toFixed(3)) }
    };
    this.#nodes.set(id, node);
    return { kind: "node", node, done: this.#finished.add(id).size, total: this.#nodes.size };
  }
};

export {
  isLoss,
  refreshLabel,
  restateLabel,
  explainFinding,
  explainNote,
  finding,
  ReportFold
};
