// Random lives, with `publish` and `load` on one schema, and plain dbt on another beside it. Both read the same sources,
// so after each step they must hold the same. LIVES_SEEDS=5,17 plays other lives.
import { expect, onTestFinished, test } from "vitest";
import { keepsHistory } from "../lives/generate/kinds.ts";
import { type Files, filesOf } from "../lives/generate/render.ts";
import { rawSetup } from "../lives/generate/sources.ts";
import { trinoLife } from "../lives/generate/trino.ts";
import { atOrBelow } from "../lives/graph.ts";
import type { Project, Step } from "../lives/life.ts";
import { Backlog } from "../lives/oracle/backlog.ts";
import { type Content, type Contents, withoutClock } from "../lives/oracle/contents.ts";
import { type Deploy, heirs } from "../lives/oracle/control.ts";
import type { Fault } from "../lives/oracle/fault.ts";
import { differences, type Evidence, faults } from "../lives/oracle/tables.ts";
import { judgeVerdict } from "../lives/oracle/verdicts.ts";
import { startDbt } from "../lives/play/builders.ts";
import { nameOf, type Outcome, outcomeOf } from "../lives/play/outcome.ts";
import { edited, selectionOf } from "../lives/play/player.ts";
import { Transcript } from "../lives/play/transcript.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createLake, type Lake, login } from "./lake.ts";
import { trinoAt } from "./trino-client.mjs";

const trino = trinoAt(login.port);

const seeds = (process.env.LIVES_SEEDS ?? "9,12,16").split(",").map(Number);
if (!seeds.every(Number.isInteger)) throw new Error("LIVES_SEEDS takes whole numbers, such as 5,17.");

/** All in the schemas that start with this one's name, which counts as `analytics`. Views are read too. */
async function contentsOf(main: string): Promise<Contents> {
  const contents = new Map<string, Content>();
  for (const [schema] of (await trino.query(`show schemas like '${main}%'`)).rows) {
    const listing = `select table_name, table_type from information_schema.tables where table_schema = '${schema}'`;
    for (const [table, type] of (await trino.query(listing)).rows) {
      const kind = type === "VIEW" ? "v" : "r";
      // Trino has every name in lower case.
      const name = `${schema.replace(main, "analytics")}.${table.replace(/^node_/, "Node_")}`;
      contents.set(name, { kind, extras: [], lines: [kind, ...(await linesOf(`${schema}."${table}"`))] });
    }
  }
  return contents;
}

async function linesOf(relation: string): Promise<string[]> {
  try {
    const { columns, rows } = await trino.query(`select * from ${relation}`);
    const line = (row: unknown[]) => columns.map(({ name }, at) => `"${name}": ${JSON.stringify(row[at])}`).sort();
    const types = columns.map(({ name, type }) => `${name} ${type}`).sort();
    return [types, ...rows.map(line).sort()].map((cells) => withoutClock(cells.join(", ")));
  } catch (error) {
    // dbt leaves such a view when a run changes its parent and does not get to it.
    if (["VIEW_IS_STALE", "INVALID_VIEW"].includes(error.code)) return [error.code];
    throw error;
  }
}

/** The first snapshot of each table. One that is rebuilt from nothing has another, whatever the report says. */
async function birthsOf(schema: string, tables: readonly string[]): Promise<string[]> {
  const first = (table: string) =>
    `(select cast(min_by(snapshot_id, committed_at) as varchar) from ${schema}."${table}$snapshots")`;
  return tables.length > 0 ? (await trino.query(`select ${tables.map(first)}`)).rows[0] : [];
}

/** Gives a function that makes a project's files the only ones in the folder. */
function checkout(dir: string, { own }: Lake) {
  let last: Files = {};
  return (project: Project): void => {
    const files = filesOf(project);
    const gone = Object.keys(last).map((name) => [name, null]);
    const present = Object.entries(files).map(([name, text]) => [
      name,
      own(text.replace('"name":"raw"', '"name":"raw",schema: raw')),
    ]);
    writeFiles(dir, Object.fromEntries([...gone, ...present]));
    last = files;
  };
}

/** Gives a function that has plain dbt run these nodes of a deploy, in a schema of its own. */
function startControl(lake: Lake) {
  const [dir, dbt, schema] = [tempDir(), startDbt(), lake.production.replace("analytics", "control")];
  onTestFinished(dbt.stop);
  writeFiles(dir, { "profiles.yml": JSON.stringify({ shop: { outputs: { prod: { ...login, schema } } } }) });
  const write = checkout(dir, lake);
  return async (deploy: Deploy, names: readonly string[], change: ReadonlySet<string>) => {
    // Where a deploy differs from dbt on purpose, dbt is made to do the same.
    for (const node of deploy.project.nodes.filter(({ name }) => names.includes(name))) {
      const [relation, former] = [`${schema}.${node.name}`, heirs(deploy).get(node)];
      if (keepsHistory(node.kind) && deploy.outcome.refreshed.includes(node.name))
        await trino.query(`drop table if exists ${relation}`);
      else if (former) await trino.query(`create table ${relation} as table ${schema}.${former}`);
      else if (node.kind === "materializedView" && change.has(node.key)) {
        const views = `select 1 from system.metadata.materialized_views where catalog_name = 'lake' and schema_name = '${schema}'`;
        if ((await trino.query(`${views} and name = lower('${node.name}')`)).rows.length > 0)
          await trino.query(`drop materialized view ${relation}`);
      }
    }
    write(deploy.project);
    const idle: Outcome = { isGreen: true, statuses: new Map(), refreshed: [], isRefused: false, reasons: [] };
    return { outcome: names.length > 0 ? await dbt.build({ dir }, names) : idle, contents: await contentsOf(schema) };
  };
}

/** A load has to run all that holds rows below a source with new ones, but for what an undeployed change reaches. */
function judgeLoad({ project, outcome }: Evidence, backlog: Backlog, merged: Project): Fault[] {
  const change = atOrBelow(project, backlog.changed(merged));
  const missed = backlog
    .due(project, { kind: "nightly" })
    .filter(({ key, name }) => outcome.isGreen && !change.has(key) && outcome.statuses.get(name) !== "success");
  return faults(
    "a load misses what is due",
    missed.map(({ name }) => name),
  );
}

test.for(seeds)("life %i ends as dbt leaves it", async (seed) => {
  const life = trinoLife(seed);
  const lake = await createLake({}, { setup: rawSetup(life.project) });
  const [write, buildControl] = [checkout(lake.dir, lake), startControl(lake)];
  const [backlog, transcript] = [new Backlog(), new Transcript()];
  let merged = life.project;
  let before: Contents = new Map();

  async function loadSources({ loads, alarms }: Step): Promise<void> {
    const raised = alarms.map((name) => `insert into raw.alarms values ('${name}')`);
    const statements = [...loads.flatMap(({ sql }) => sql.split(";\n")), "delete from raw.alarms", ...raised];
    transcript.sql(statements.join(";\n"));
    for (const sql of statements) await trino.query(lake.own(sql));
    for (const { source } of loads) if (source) backlog.loaded(merged, source);
  }

  async function play({ run, approved }: Step): Promise<Fault[]> {
    const project = run.kind === "load" ? backlog.running : merged;
    // Once part of a change is live, no one version of the project can be a load's control.
    if (!project) return [];
    const command = run.kind === "load" ? "load" : "publish";
    const options = { ...selectionOf(merged, run), ...(approved && { fullRefresh: true }) };
    const histories = project.nodes.flatMap(({ name, kind }) =>
      keepsHistory(kind) && before.get(`analytics.${name}`)?.kind === "r" ? name : [],
    );
    const births = await birthsOf(lake.production, histories);
    const report = await lake.run(command, options);
    const birthsNow = await birthsOf(lake.production, histories);
    const outcome = { ...outcomeOf(report, []), refreshed: histories.filter((_, at) => births[at] !== birthsNow[at]) };
    transcript.command(command, options, outcome);

    const refused = report.findings
      .filter(({ kind, fails }) => fails && (kind === "needs-full-refresh" || kind === "loses-history"))
      .map(({ node }) => nameOf(node));
    const ran = [...outcome.statuses].flatMap(([name, status]) =>
      !status || status === "skipped" || refused.includes(name) ? [] : name,
    );
    const change = atOrBelow(project, backlog.changed(project));
    const control = await buildControl({ project, deployed: backlog.deployed, before, outcome }, ran, change);
    transcript.control("dbt", control.outcome);
    const after = await contentsOf(lake.production);
    const evidence: Evidence = { project, before, after, outcome, control, isDataOnly: backlog.isSettled(project) };
    const tables = [...new Set([...after.keys(), ...control.contents.keys()])];
    // It is an error to load where a change reaches all that is selected.
    const mayDoNothing = run.kind === "load" && ran.length === 0 && !backlog.isSettled(merged);
    const found = [
      ...(mayDoNothing ? [] : judgeVerdict(evidence, approved, undefined)),
      ...faults("a relation differs from the control", differences(after, control.contents, tables)),
      ...(run.kind === "load" ? judgeLoad(evidence, backlog, merged) : backlog.judge(evidence, run)),
    ];
    backlog.record(evidence, run);
    before = after;
    return found;
  }

  for (const [at, step] of life.steps.entries()) {
    if (step.run.kind === "merge") merged = edited(merged, step.run.edits, backlog);
    transcript.step(at, step);
    await loadSources(step);
    write(merged);
    transcript.files(filesOf(merged));
    const found = (await play(step)).map(({ rule, detail }) => `\nFAULT: ${rule}\n${detail}`);
    if (found.length > 0) expect.fail([transcript.text(), ...found].join("\n"));
    // Two projects that Trino cannot build would agree too.
    expect(backlog.deployed, `The first deploy fails.\n${transcript.text()}`).toBeDefined();
  }
  if (process.env.LIVES_SEEDS) console.log(transcript.text());
});
