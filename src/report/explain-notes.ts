// The words of every note.
import {
  type Conflict,
  describeLoss,
  explainFinding,
  type FindingReason,
  type HistoryLeft,
  listConflicts,
} from "./explain-findings.ts";
import { explainInPlace, type InPlaceReason } from "./explain-in-place.ts";
import { explain, type Failure, isLoss, type Loss, type ReasonIn, type Restated } from "./reason.ts";
import type { FindingKind, Note } from "./types.ts";
import { withCommas as number, plural, series, someOf } from "./wording.ts";

const info = (message: string): Note => ({ kind: "info", message });
const background = (message: string): Note => ({ ...info(message), background: true });
const warning = (message: string): Note => ({ kind: "warning", message });
const notChecked = (message: string): Note => ({ kind: "not-checked", message });

const skips = {
  "too-large": ({ maxRows }: { maxRows: number }) => `the table has over ${number(maxRows)} rows (--max-rows)`,
  "inputs-cut": ({ flag }: { flag: "empty" | "sample" }) => `its inputs are cut down by --${flag}`,
  unreadable: () => "this role cannot read production's table",
  "row-security": () => "row security hides some of production's rows from this role",
  "code-unknown": () => "the state does not hold the code that built it",
  "parent-not-compared": () => "a model above it was not compared either",
  "base-fails": ({ message }: Failure) => `production's code does not build on today's inputs (${message})`,
  "query-fails": ({ message }: Failure) => `a query failed (${message})`,
  "read-writes": () => "reading it would write to the database, as `nextval` does",
  "no-old-run": () => "production's code could not be run on production's tables",
  "both-empty": () => "neither version has any rows",
  "no-time-column": () =>
    "no column tells when an input's rows arrive. Name one on its source or table, as meta: {slim_ci: {created_at: ...}}",
  "declared-column-missing": ({ input, name }: Record<"input" | "name", string>) =>
    `the meta of ${input} names \`${name}\` under slim_ci, and it has no such column`,
  "no-rows-arrive": () => "too few rows of its inputs reach its table",
  "fixed-window": () => "its filter starts at a time that neither its table nor the clock gives",
  "own-materialization": () => "its materialization is the project's own",
  "start-hook-changed": () => "a changed on-run-start hook may have replaced what production's code calls",
  "not-reproducible": () => "the state does not hold all that production's code was built with",
  "hook-made": () => "it may read what a hook makes, which this change alters, and production's hook cannot be run",
  "template-writes": () =>
    "its template or its strategy sends a statement that may write elsewhere, which no trial build is allowed",
  "parent-failed": () => "a model above it failed",
  "not-redirected": ({ what }: { what: string }) => `dbt cannot run ${what} on other inputs`,
  "hook-elsewhere": () => "it has a hook that may change rows outside its table, which dbt could not undo",
  "other-target": () => "it is built in another way, or from other sources, for this target than for production",
  "inputs-move": () => "two builds of it give different rows, as when its inputs change meanwhile",
  "other-dialect": () => "slim-ci cannot follow its SQL",
  "by-clock": () => "its filter goes by the clock, which dbt cannot move",
  "unknown-watermark": () => "its filter starts from a table that it does not read in time order",
  "no-python": () => "slim-ci cannot reach a Python behind this dbt, and so can make no trial builds",
};
/** Why a piece of evidence was not gathered. */
export type SkipReason = ReasonIn<typeof skips>;

const unchecked = {
  "second-run": "It was not run a second time",
  values: "The second run was checked by counting rows and keys, not by comparing values",
  replay: "The arrival of new rows was not replayed",
  history: "History and late rows were not checked on production's table",
  diff: "Its rows were not compared with those of production's code",
  "view-read": "The view was not read",
  "after-deploy": "What the deploy will leave in it was not checked",
};

const excuses = {
  "no-transaction": "it runs outside a transaction, where a write to production could not be undone",
  "writes-outside": "production already runs it, and it writes outside the branch's schemas",
  "needs-production": "it needs a table or a schema that only production has",
  "needs-role": "it needs a role that the check cannot act as",
  "no-nodes": "dbt runs such hooks only when it builds a node",
  "production-only": "only production runs it, and it may write outside the branch's schemas",
};
export type Excuse = keyof typeof excuses;

const notes = {
  /** For the parts that word their own notes: reading and selecting. */
  text: ({ note }: { note: Note }) => note,
  unchecked: ({ what, why }: { what: keyof typeof unchecked; why: SkipReason }) =>
    notChecked(`${unchecked[what]}: ${explain(skips, why)}.`),
  "hook-not-run": ({ hook, excuse }: { hook: string; excuse: Excuse }) =>
    notChecked(`The ${hook} was not run: ${excuses[excuse]}.`),
  waived: ({ finding }: { finding: { kind: FindingKind; reason: FindingReason } }) =>
    info(`Waived in its meta: ${finding.kind}. ${explainFinding(finding).message}`),
  inherited: ({ finding }: { finding: { kind: FindingKind; reason: FindingReason } }) =>
    background(
      `Production's code has this problem too (${finding.kind}). ${explainFinding({ reason: finding.reason }).message}`,
    ),
  "test-warns": ({ rows }: { rows: number | undefined }) =>
    warning(explainFinding({ reason: { kind: "test-fails", rows } }).message),
  "skipped-below-failure": ({ count }: { count: number }) =>
    notChecked(`${count} nodes below a failure that does not fail the check were skipped.`),
  "on-error-not-followed": () =>
    warning(
      "It has on_error: continue, which slim-ci's own engine follows only in build and run. The nodes below it were skipped. To have them built, use --engine dbt.",
    ),
  "not-selected": ({ names }: { names: readonly string[] }) =>
    notChecked(`The merge also affects ${someOf(names)}, which this check did not build.`),
  empty: () => notChecked("With --empty, models were built on no rows and data tests were skipped."),
  sample: () => notChecked("With --sample, models read only a window of each input that has an event_time."),
  "first-run": ({ location }: { location: string }) =>
    info(`First run: ${location} has no manifest.json yet, so everything counts as new.`),
  "behind-production": ({ sha }: { sha: string }) =>
    warning(
      `This code is behind production: it does not contain the published commit ${sha.slice(0, 7)}, so the selection shows production's newer changes as undone. Merge the default branch into this one, or rebase it.`,
    ),
  "state-outdated": () =>
    warning(
      "The state does not describe production's last deploy, so the next publish may build more than this check did.",
    ),
  "deploy-unpublished": () =>
    warning("The last deploy changed production but did not publish its state, so what it built counts as changed."),
  "state-foreign": () =>
    warning(
      "The state is not that of the last deploy to this database, as after restoring either one, so everything counts as changed.",
    ),
  "set-aside": ({ as, readers }: { as: string; readers: readonly string[] }) =>
    warning(
      `An earlier relation had its name, and is now ${as}. ${readers.length > 0 ? `It is still read by ${readers.join(", ")}, so make that anew. ` : ""}Drop it once you no longer need it.`,
    ),
  restated: ({ replaced, removed, kept, added, filled, hasHooks }: Restated) =>
    warning(
      `Restating it replaces ${plural(replaced, "row")}, removes ${number(removed)}, adds ${number(added)}, and keeps ${number(kept)} that cannot be rebuilt.${filled.length > 0 ? ` It fills ${series(filled.map((name) => `\`${name}\``))}${kept > 0 ? " in all but those" : ""}.` : ""}${hasHooks ? " Its post-hooks then run, which these counts leave out." : ""}`,
    ),
  "attached-dropped": ({ drops }: { drops: readonly string[] }) =>
    warning(`dbt replaces its table, and so drops ${series(drops)}. Make what you need again afterwards.`),
  "kept-unproven": () =>
    warning("Some of the kept rows may be wrong ones. Nothing tells them from history, so look them over."),
  rewound: ({ removed, reopened, kept }: Record<"removed" | "reopened" | "kept", number>) =>
    warning(
      `Restating it removes ${plural(removed, "version")}, keeps ${number(kept)} and reopens ${number(reopened)} of those. It then runs again.`,
    ),
  "not-restated": ({ names }: { names: readonly string[] }) =>
    warning(
      `Not restated, and so left with old rows: ${someOf(names)}. A snapshot needs --since, and a custom materialization a refresh.`,
    ),
  "stale-below": ({ names }: { names: readonly string[] }) =>
    warning(
      `Incremental models below the refresh keep their old rows. To repair them, run slim-ci restate --select ${names.join(" ")}`,
    ),
  "history-carried": ({ from, loss }: Pick<HistoryLeft, "from" | "loss">) =>
    info(`It goes on from a copy of ${from}${isLoss(loss) ? `, and so keeps ${describeLoss(loss)}` : ""}.`),
  "column-renamed": ({ from, to }: Record<"from" | "to", string>) =>
    info(`The table's column \`${from}\` is renamed to \`${to}\`, and keeps its values.`),
  "column-unfilled": ({ name, rows, total }: { name: string; rows: number; total: number }) =>
    info(
      `The new column \`${name}\` will be NULL in ${number(rows)} of ${plural(total, "row")}, since a run does not fill it in older ones.`,
    ),
  "versions-gained": ({ added, before, anyway }: { added: number; before: number; anyway: number | undefined }) =>
    info(
      `The deploy adds ${plural(added, "version")} to its ${number(before)}${anyway ? `, where production's code would add ${number(anyway)}` : ""}. They stay even if the change is reverted.`,
    ),
  "versions-closed": ({ closed, current }: { closed: number; current: number }) =>
    warning(
      `The deploy closes ${number(closed)} of its ${plural(current, "current version")} as deleted, which production's code would keep open. They stay closed even if the change is reverted.`,
    ),
  "versions-outdated": ({ rows, columns }: { rows: number; columns: readonly string[] }) =>
    warning(
      `${plural(rows, "current version")} will keep the old logic${columns.length > 0 ? ` in ${series(columns.map((name) => `\`${name}\``))}` : ""}, since the snapshot's strategy does not see this change. Later versions get the new logic.`,
    ),
  "types-kept": ({ conflicts }: { conflicts: readonly Conflict[] }) =>
    warning(
      `${listConflicts(conflicts)} Today's values fit. Alter the column before a larger one arrives, or that run will fail.`,
    ),
  "old-conflicts": ({ conflicts }: { conflicts: readonly Conflict[] }) =>
    background(`Production's code has this problem too. ${listConflicts(conflicts)}`),
  "refresh-withheld": ({ loss }: { loss: Loss }) =>
    warning(
      `A refresh is approved, but this table's older rows keep the old logic: refreshing it would lose ${describeLoss(loss)}.`,
    ),
  "source-stale": ({ limit }: { limit: string }) => warning(`The source is staler than its ${limit}_after allows.`),
  "freshness-not-tried": () =>
    notChecked(
      "Its new freshness rule was not tried: it has a query or calls a function, which dbt cannot keep from writing.",
    ),
  "freshness-unknown": ({ message }: Failure) => warning(`Its freshness could not be measured. ${message}`),
  "refresh-forbidden": () => warning("It sets full_refresh: false, so it was run as usual."),
  "refresh-needed": ({ select }: { select: readonly string[] }) =>
    warning(`No refresh is approved. To deploy, run: slim-ci refresh --select ${select.join(" ")}`),
  "view-dropped": ({ view }: { view: string }) =>
    warning(`${view} no longer fits what it reads, and was dropped. Build it again.`),
  "numbered-columns": () =>
    info(
      "A column is shown by a number, such as column #1, where a template may have made its name from a row's value.",
    ),
  "function-left": ({ name }: { name: string }) =>
    info(`The function ${name} is no longer in the project, and stays in production. Drop it once nothing calls it.`),
  "frozen-data": ({ relation, readers }: { relation: string; readers: readonly string[] }) =>
    warning(
      `${someOf(readers.map((name) => `\`${name}\``))} will go on reading \`${relation}\`, which is no longer built, so its data is frozen. Point ${readers.length === 1 ? "that view" : "those views"} elsewhere, or keep building it.`,
    ),
  wrote: ({ file }: { file: string }) => info(`Wrote ${file}.`),
  dropped: ({ relation }: { relation: string }) => info(`Dropped ${relation}.`),
  "not-dropped": ({ relation, readers }: { relation: string; readers: readonly string[] }) =>
    warning(`${relation} was not dropped, because it is still used by ${readers.join(", ")}.`),
  "held-back": ({ names, includesCode }: { names: readonly string[]; includesCode: boolean }) =>
    warning(
      `${names.length > 0 ? `Held back until the failure is fixed: ${someOf(names)}. ` : ""}${includesCode ? "All else is in production." : "No code change went live, but all other new data is loaded."}`,
    ),
  "live-despite-failure": ({ names }: { names: readonly string[] }) =>
    warning(
      `In production despite the failure, as with dbt: ${someOf(names)}. A later run may not find the same rows.`,
    ),
  "loaded-as-deployed": ({ names }: { names: readonly string[] }) =>
    warning(`Loaded with the code that production already has, so that no history is lost: ${someOf(names)}.`),
  "partly-live": ({ live, names }: Record<"live" | "names", readonly string[]>) =>
    warning(
      `Part of this change is live: ${someOf(live)}. ${names.length > 0 ? `Not deployed: ${someOf(names)}. ` : ""}The next publish goes on from there.`,
    ),
  "in-place": (reason: InPlaceReason) =>
    warning(
      `${explainInPlace(reason)} So it runs in place, after its parents are live and before its tests, and this change goes live in steps.`,
    ),
  "waits-for-readers": () =>
    warning(
      "It is not run, nor is what is below it: its hook may use up rows that a model below cannot load until the held-back change is deployed.",
    ),
  "change-taken-whole": ({ names }: { names: readonly string[] }) =>
    info(
      `The selection reaches into a change that is not deployed yet, so the run takes all of it: also ${someOf(names)}.`,
    ),
  "change-not-selected": ({ names }: { names: readonly string[] }) =>
    info(`A change that is not deployed yet is held back, since the selection has none of it: ${someOf(names)}.`),
  "change-excluded": ({ names }: { names: readonly string[] }) =>
    warning(
      `A change that is not deployed yet is held back whole, with all below it, since the run leaves out ${someOf(names)}.`,
    ),
  "code-may-be-older": ({ sha }: { sha: string }) =>
    warning(
      `This copy of the project differs from production's, and nothing shows that it is newer than the published commit ${sha.slice(0, 7)}, so what differs is held back. Run from a git checkout, or deploy this copy with --adopt.`,
    ),
  "accessory-dropped": ({
    what,
    name,
    columns,
    message,
  }: { what: string; name: string; columns: readonly string[] } & Failure) =>
    warning(
      `The hand-made ${what} ${name}${columns.length > 0 ? ` on (${columns.join(", ")})` : ""} does not fit the new table, and goes with the old one. ${message}`,
    ),
  "key-dropped": ({ key }: { key: string }) =>
    warning(`The ${key} no longer fits the table that it referenced, and was dropped.`),
  "nothing-deployed": () => info("Production and the published state are as they were."),
  "partly-deployed": () =>
    warning(
      "Production may hold part of this change. The next publish builds all of these nodes again, even after a revert.",
    ),
  "not-loaded": ({ names }: { names: readonly string[] }) =>
    warning(
      `Not loaded: ${someOf(names)}. Each is at or below a node that is not deployed yet, or that needs the checkout, a secret or --vars as they were published.`,
    ),
  "checkout-unread": () =>
    info("The project here does not parse, so load takes no seed and no secret from it. 'slim-ci parse' says why."),
  "partly-loaded": () => warning("Production may hold part of this load. The next one runs the same nodes again."),
  "load-hook-failed": () => warning("Production has the new rows, but a hook failed afterwards."),
  "hook-failed-late": () =>
    warning(
      "Production has the new code, but a hook failed afterwards. The state was not published, so the next publish repeats this one.",
    ),
  "schema-opened": ({ schemas, roles }: Record<"schemas" | "roles", readonly string[]>) =>
    info(`So that checks can read what is new in ${someOf(schemas)}, select there is granted to ${someOf(roles)}.`),
  "one-off-vars": ({ names }: { names: readonly string[] }) => info(`Vars for this run only: ${someOf(names)}.`),
  "vars-unread": ({ names }: { names: readonly string[] }) =>
    warning(`--vars sets ${someOf(names)}, which no model, test or hook reads. Check the spelling.`),
  "vars-untraced": () =>
    notChecked("Which nodes read --vars is unknown, so a view or a table below may keep a one-off value."),
  "vars-not-applied": ({ names }: { names: readonly string[] }) =>
    warning(`It reads a one-off var (${someOf(names)}), but is not run: the backfill reads it as production has it.`),
  "runs-as-usual": () =>
    warning("It takes neither the window nor a one-off var, so it runs as usual and may miss the backfilled rows."),
  "backfill-hook-failed": () => warning("The backfilled rows are in production, but a hook failed afterwards."),
  "partly-backfilled": () => warning("Production may hold part of this backfill. Run it again to finish it."),
  "left-pending": ({ count }: { count: number }) =>
    info(`The run left out ${count} changed nodes, which still count as changed.`),
  "schemas-kept": ({ branch, dependent, failure }: { branch: string; dependent?: string; failure?: Failure }) =>
    warning(`The schemas of branch '${branch}' were kept: ${failure?.message ?? `${dependent} depends on them.`}`),
  "project-differs": ({ part }: { part: string }) =>
    notChecked(
      `A change to a var, or to a seed over 1 MiB, will select nothing. The project here is not the one that dbt ran: ${part} differs.`,
    ),
  "vars-unseen": ({ message }: Failure) =>
    notChecked(`A change to a var, or to a seed over 1 MiB, will select nothing. ${message}`),
  "run-results-missing": ({ folder }: { folder: string }) =>
    notChecked(
      `${folder} has no run_results.json of dbt build or dbt run, so all of the manifest is taken as deployed.`,
    ),
  "not-granted": ({ role, names }: { role: string; names: readonly string[] }) =>
    background(
      `${role} cannot read the rows of ${someOf(names)}, which are under row security or come from rows that are.`,
    ),
  "cannot-grant": () => warning("--grant-to does nothing when dbt builds. Use the grants config."),
  "columns-unknown": () =>
    notChecked("Its new columns could not be found beforehand, so they were not compared with its table's."),
  "checked-by-dbt": () =>
    notChecked(
      "dbt built this, so hooks ran without the write guard, views and keys outside the project were not checked, and the deploy will not be atomic.",
    ),
  "other-target": ({ names }: { names: readonly string[] }) =>
    notChecked(
      `The code, config or sources of ${someOf(names)} depend on the target. dbt built this target's version, not production's.`,
    ),
  "location-unused": ({ names }: { names: readonly string[] }) =>
    notChecked(
      `The check keeps ${someOf(names)} apart from production's files, so it does not show that dbt can write to the location in the config.`,
    ),
  "read-by-name": ({ relation }: { relation: string }) =>
    notChecked(`It names ${relation} without ref, so it read production's version, which this change replaces.`),
  "columns-not-compared": ({ names }: { names: readonly string[] }) =>
    notChecked(
      `These columns were left out of every comparison, since the warehouse cannot compare their types: ${someOf(names)}.`,
    ),
  "history-unseen": ({ loss }: { loss: Loss }) =>
    notChecked(`The data diffs of what reads it leave out ${describeLoss(loss)}.`),
  "needs-history": () =>
    notChecked(
      "It passes on production's rows. It fails on a build from nothing, which lacks some of them, so whether new rows pass is unknown.",
    ),
  "deployed-by-dbt": () =>
    notChecked(
      "dbt deploys node by node: the change is not atomic, and replaced tables keep neither hand-made grants, dependent views nor a previous version.",
    ),
};

export type NoteReason = ReasonIn<typeof notes>;

export function explainNote(reason: NoteReason): Note {
  return explain<Note>(notes, reason);
}
