// A failure costs no table the history that dbt would have written that night.
import { describe, expect, test } from "vitest";
import type { Report } from "../../src/report/types.ts";
import { createShop, incremental, kinds, projectFile, table } from "../support/shop.ts";

const setup = `create schema raw; create table raw.runs (phase text);
  create table raw.plans as select 1 as id, 'free' as plan, 1 as day`;
const staging = (plan = "plan") => table(`select id, ${plan} as plan, day from {{ source('raw', 'plans') }}`);
const daily = incremental(
  "",
  "select * from {{ ref('staging') }} {% if is_incremental() %} where day > (select max(day) from {{ this }}) {% endif %}",
);
const project = {
  "models/sources.yml": "sources: [{name: raw, tables: [{name: plans}]}]",
  "models/staging.sql": staging(),
  "models/daily.sql": daily,
  "models/latest.sql": table("select plan from {{ ref('staging') }}"),
  "snapshots/versions.sql": `{% snapshot versions %}
    {{ config(target_schema='analytics', unique_key='id', strategy='check', check_cols=['plan']) }}
    select * from {{ ref('staging') }} {% endsnapshot %}`,
};
const noTrialIn = (name: string) => ({
  [`tests/no_trial_in_${name}.sql`]: `select 1 from {{ ref('${name}') }} where lower(plan) = 'trial'`,
});
const broken = { "models/broken.sql": table("select 1 / 0 as n") };
const notesOf = ({ notes }: Report) => notes.map(({ message }) => message).join("\n");

async function createPlans(files = {}, first = {}) {
  const shop = await createShop({ ...project, ...files }, { setup });
  await shop.must("publish", first);
  const plansIn = (name: string) => `(select string_agg(plan, ',' order by day) from analytics.${name}) as ${name}`;
  return {
    ...shop,
    /** The source's only row is updated in place. */
    async night(plan: string, options = {}) {
      await shop.db.run(`update raw.plans set plan = '${plan}', day = day + 1`);
      return shop.run("publish", { select: ["source_status:fresher+", "state:modified+"], ...options });
    },
    plans: async () =>
      (await shop.db.rows(`select ${["daily", "versions"].map(plansIn)}, (table analytics.latest) as latest`))[0],
  };
}

describe("a failing test", () => {
  test("on an incremental model costs it no day", async () => {
    const shop = await createPlans(noTrialIn("daily"));
    const report = await shop.night("trial");
    expect(report.status).toBe("fail");
    expect(notesOf(report)).toContain("In production despite the failure, as with dbt: daily.");
    await shop.night("paid");
    expect((await shop.plans()).daily).toBe("free,trial,paid");
  });

  test("beside an incremental model costs it no day, and keeps the rows out of a table that it does not read", async () => {
    const shop = await createPlans({
      "tests/both.sql": "select 1 from {{ ref('staging') }} join {{ ref('latest') }} using (plan) where plan = 'trial'",
    });
    expect(notesOf(await shop.night("trial"))).toContain("Held back until the failure is fixed: latest.");
    expect(await shop.plans()).toEqual({ daily: "free,trial", versions: "free,trial", latest: "free" });
  });

  test("above them keeps the rows out of all, as in dbt", async () => {
    const shop = await createPlans(noTrialIn("staging"));
    expect((await shop.night("trial")).published).toBe(false);
    expect(await shop.plans()).toEqual({ daily: "free", versions: "free", latest: "free" });
  });
});

describe("run hooks", () => {
  const hooks = (phases: Record<string, string>) => ({
    "dbt_project.yml":
      projectFile +
      Object.entries(phases)
        .map(([phase, sql]) => `on-run-${phase}: ["${sql}"]\n`)
        .join(""),
  });
  const note = (text: string) => `insert into raw.runs values ('${text}')`;
  const runsOf = (shop) => shop.db.value("select string_agg(phase, ' ') from raw.runs");
  const shouting = { "models/staging.sql": staging("upper(plan)") };

  test.for([
    [
      "a merge that promotes nothing",
      shouting,
      { select: ["state:modified+"] },
      "daily=skipped latest=skipped staging=skipped",
    ],
    [
      "a load below a new failure",
      { "models/staging.sql": staging("missing") },
      {},
      "daily=success latest=skipped staging=success",
    ],
    ["a load below a held-back change", shouting, {}, "daily=success latest=skipped staging=success"],
    [
      "a load of a model that the change renames",
      { "models/daily.sql": null, "models/days.sql": daily },
      {},
      "daily=success days=skipped latest=success staging=success",
    ],
  ] as const)("on-run-end is told what reached production in %s", async ([, files, options, told]) => {
    const shop = await createPlans({
      ...hooks({ end: "{{ record(results) }}" }),
      "macros/record.sql": `{% macro record(results) %} delete from raw.runs;
        {% for each in results | sort(attribute='node.name') if each.node.resource_type == 'model' %}
        ${note("{{ each.node.name }}={{ each.status }}")}; {% endfor %}{% endmacro %}`,
    });
    shop.write({ ...files, ...broken });
    await shop.night("trial", options);
    expect(await runsOf(shop)).toBe(`broken=error ${told}`);
  });

  const [start, end] = [note("start"), note("end")];
  test.for([
    ["on-run-start is edited", { start: note("START"), end }, shouting, "free", "START end"],
    ["on-run-start is deleted", { end }, shouting, "free", "end"],
    ["on-run-end is edited", { start, end: note("END") }, {}, "free,trial", "start end"],
    ["on-run-end and a parent are edited", { start, end: note("END") }, shouting, "free,trial", "start end"],
    ["on-run-end is deleted", { start }, shouting, "free,trial", "start end"],
    ["both are edited", { start: note("START"), end: note("END") }, {}, "free", "START"],
  ] as const)("code runs only between its own if %s", async ([, phases, files, days, ran]) => {
    const shop = await createPlans(hooks({ start, end }));
    shop.write({ ...hooks(phases), ...files, ...broken });
    expect(kinds(await shop.night("trial"))).toEqual([expect.stringMatching(/^model.shop.broken /)]);
    expect((await shop.plans()).daily).toBe(days);
    expect(await runsOf(shop)).toBe(`start end ${ran}`);
  });

  test("production's on-run-end empties a queue each night, until the new one goes live", async () => {
    const shop = await createPlans({
      ...hooks({ end: "delete from raw.plans" }),
      "models/daily.sql": incremental("", "select * from {{ ref('staging') }}"),
    });
    shop.write({ ...hooks({ end: "truncate raw.plans" }), ...broken });
    for (const day of [2, 3, 4]) {
      if (day === 4) shop.write({ "models/broken.sql": null });
      await shop.db.run(`insert into raw.plans values (${day}, '${day}', ${day})`);
      await shop.run("publish", { select: ["package:shop"] });
    }
    expect((await shop.plans()).daily).toBe("free,2,3,4");
  });
});

describe("below a change that cannot deploy", () => {
  const loaded = { daily: "free,trial", versions: "free,trial", latest: "free" };
  const untouched = { daily: "free", versions: "free", latest: "free" };
  const shouting = { "models/staging.sql": staging("upper(plan)") };

  test("history is loaded with production's code, until the change goes live", async () => {
    const shop = await createPlans();
    shop.write({ ...shouting, ...broken });
    const report = await shop.night("trial");
    expect(kinds(report)).toEqual([expect.stringMatching(/^model.shop.broken /)]);
    expect(notesOf(report)).toMatch(
      /Loaded with the code that production already has.*: staging, daily and versions\./,
    );
    expect(notesOf(report)).toContain("Held back until the failure is fixed: broken, staging and latest.");
    expect(await shop.plans()).toEqual(loaded);
    expect(await shop.schemas("slim_ci_next%")).toEqual([]);

    shop.write({ "models/broken.sql": null });
    expect((await shop.night("paid")).status).toBe("pass");
    expect(await shop.plans()).toEqual({ daily: "free,trial,PAID", versions: "free,trial,PAID", latest: "PAID" });
  });

  test.for([
    ["breaks a parent", { "models/staging.sql": staging("missing") }],
    [
      "makes a parent ephemeral",
      { "models/staging.sql": staging().replace(/(["'])table\1/, "'ephemeral'"), ...broken },
    ],
    ["renames a model", { ...shouting, ...broken, "models/daily.sql": null, "models/days.sql": daily }],
  ] as const)("history is loaded if the change %s", async ([, files]) => {
    const shop = await createPlans();
    shop.write(files);
    expect((await shop.night("trial")).status).toBe("fail");
    expect(await shop.plans()).toEqual(loaded);
    expect(await shop.db.value("select plan from analytics.staging")).toBe("trial");
  });

  test("history is loaded if the change was to run in place, and stopped before any of it did", async () => {
    const appending = (more = "") =>
      `{{ config(materialized='appending') }} select id, plan, day ${more} from {{ source('raw', 'plans') }}`;
    const shop = await createPlans({
      "macros/appending.sql": `{% materialization appending, default %}
        {% call statement('main') %} {% if load_relation(this) %} insert into {{ this }} select id, plan, day from ({{ sql }}) batch
          {% else %} create table {{ this }} as {{ sql }} {% endif %} {% endcall %}
        {% do adapter.commit() %} {{ return({'relations': [this]}) }} {% endmaterialization %}`,
      "models/log.sql": appending(),
    });
    shop.write({ "models/log.sql": appending(", 1 as extra") });
    expect(kinds(await shop.run("publish"))).toEqual(["model.shop.log needs-full-refresh"]);
    await shop.night("trial");
    expect(await shop.db.value("select string_agg(plan, ',' order by day) from analytics.log")).toBe("free,trial");
  });

  test("history is loaded if the run excludes a part of the change", async () => {
    const shop = await createPlans({ "models/other.sql": table("select id from {{ source('raw', 'plans') }}") });
    shop.write({ ...shouting, ...broken });
    expect((await shop.night("trial", { exclude: ["broken"] })).status).toBe("pass");
    expect(await shop.plans()).toEqual(loaded);
  });

  test("production's macros and seeds are used, and each run hook runs once", async () => {
    const hook = (phase: string) => `on-run-${phase}: insert into raw.runs values ('${phase}')\n`;
    const suffix = (text: string) => ({
      "macros/suffix.sql": `{% macro suffix() %}'${text}'{% endmacro %}`,
      "seeds/marks.csv": `mark\n${text}\n`,
    });
    const shop = await createPlans({
      ...suffix("x"),
      "dbt_project.yml": projectFile + hook("start") + hook("end"),
      "models/staging.sql": staging("plan || {{ suffix() }} || (table {{ ref('marks') }})"),
    });
    shop.write({ ...suffix("z"), ...broken });
    await shop.night("trial", { select: ["package:shop"] });
    expect((await shop.plans()).daily).toBe("freexx,trialxx");
    expect(await shop.db.value("select string_agg(phase, ' ') from raw.runs")).toBe("start end start end");
  });

  test("production's tests still guard it, and a failure is reported once", async () => {
    const shop = await createPlans(noTrialIn("staging"));
    shop.write(shouting);
    expect(kinds(await shop.night("trial"))).toEqual([expect.stringMatching(/^test.shop.no_trial_in_staging /)]);
    expect(await shop.plans()).toEqual(untouched);
  });

  test("nothing is loaded with a var that is part of the change", async () => {
    const files = { "models/staging.sql": staging("plan || '{{ var('suffix') }}'") };
    const shop = await createPlans(files, { vars: "{suffix: ''}" });
    shop.write(broken);
    await shop.night("trial", { vars: "{suffix: x}" });
    expect(await shop.plans()).toEqual(untouched);
  });

  test.for([
    ["is emptied into all of its readers", "", { queued: 0, daily: "free,trial", marked: 2 }],
    ["keeps its rows while one reader cannot be loaded", "x", { queued: 1, daily: "free", marked: 1 }],
  ] as const)("a queue %s", async ([, suffix, expected]) => {
    const files = {
      "models/staging.sql": table("table raw.plans", `post_hook="delete from raw.plans"`),
      "models/marked.sql": incremental("", "select plan || '{{ var('suffix') }}' as plan from {{ ref('staging') }}"),
    };
    const shop = await createPlans(files, { vars: "{suffix: ''}" });
    shop.write({ "models/daily.sql": `${daily} -- reviewed`, ...broken });
    await shop.db.run("insert into raw.plans values (1, 'trial', 2)");
    await shop.run("publish", { select: ["package:shop"], vars: `{suffix: '${suffix}'}` });
    const count = (name: string) => shop.db.value(`select count(*) from ${name}`);
    const { daily: days } = await shop.plans();
    expect({ queued: await count("raw.plans"), daily: days, marked: await count("analytics.marked") }).toEqual(
      expected,
    );
  });

  test("the merge's own deploy loads nothing", async () => {
    const shop = await createPlans();
    shop.write({ ...shouting, ...broken });
    await shop.db.run("update raw.plans set plan = 'trial', day = 2");
    expect(await shop.run("publish")).toMatchObject({ status: "fail", published: false });
    expect(await shop.plans()).toEqual(untouched);
  });
});
