// A few random lives. `npm run lives` plays many, and shrinks those that fail.
import { expect, onTestFinished, test } from "vitest";
import { hasReferenceDbt } from "../support/dbt.ts";
import { tempDir } from "../support/files.ts";
import { shared } from "../support/run.ts";
import { randomLife } from "./generate/steps.ts";
import type { Life, Node, Step } from "./life.ts";
import { ownBuild, startDbt } from "./play/builders.ts";
import { play, type Setting } from "./play/player.ts";
import { connect } from "./play/site.ts";
import { tryLife } from "./trial.ts";

async function setting(choices: Partial<Setting> = {}): Promise<Setting> {
  const server = await shared("postgres");
  const admin = await connect(server);
  onTestFinished(() => admin.end());
  return { ground: { server, admin, dir: tempDir() }, control: ownBuild, subject: "publish", ...choices };
}

async function expectToEndRight(seed: number, choices?: Partial<Setting>) {
  const { failure } = await tryLife(randomLife(seed), await setting(choices), false);
  if (failure) expect.fail(failure.account);
}

test.for([2, 4, 16, 91, 258, 331, 422])("life %i ends as build leaves it", (seed) => expectToEndRight(seed));

test.skipIf(!hasReferenceDbt)("a life ends as dbt leaves it", async () => {
  const control = startDbt();
  onTestFinished(control.stop);
  await expectToEndRight(60, { control });
});

const node = (key: string, more: Partial<Node>): Node => ({
  key,
  name: key,
  kind: "table",
  from: "a",
  shape: "plain",
  config: {},
  hooks: [],
  edited: {},
  ...more,
});

const night = (id: number, alarms: string[]): Step => ({
  loads: [{ source: "a", sql: `insert into raw.a values (${id}, 'x', 1, '2024-01-0${id}')` }],
  alarms,
  run: { kind: "nightly" },
  approved: false,
});

/** Its second night is red. */
const small: Life = {
  seed: 0,
  project: {
    oddType: "json",
    timed: ["a"],
    nodes: [node("n1", { hooks: ["summary"] }), node("n2", { from: "n1" }), node("n3", { from: "n2" })],
    tests: [{ name: "t1", kind: "alarm", on: ["n3"], storesFailures: false, warns: false }],
  },
  steps: [night(1, []), night(2, ["t1"])],
};

const tampering = (at: number, sql: string) =>
  setting({ subject: "build", tamper: async (production, step) => step === at && production.query(sql) });

test.for([
  [0, "delete from side.summary_n1", "a built node differs from the control"],
  [0, "create table analytics.stray ()", "a relation outside the run has changed"],
  [1, "delete from analytics.n1 where id = 2", "after a failure, a node is neither as before nor as the control"],
  [1, "delete from analytics.n2 where id = 2", "a live node is built on a parent that was held back"],
  [1, "delete from analytics.n3 where id = 2", undefined],
] as const)("the oracle's word on step %i, then %s", async ([at, sql, rule]) => {
  const { faults } = await play(small, await tampering(at, sql));
  expect(faults[0]?.rule).toBe(rule);
});

/** The test on its incremental model fails on the last night, which a merge may come before. */
const withHistory = (...merges: Step[]): Life => ({
  seed: 0,
  project: {
    ...small.project,
    nodes: [node("n1", {}), node("n2", { from: "n1", kind: "append", filter: "newer" })],
    tests: [{ name: "t1", kind: "alarm", on: ["n2"], storesFailures: false, warns: false }],
  },
  steps: [night(1, []), ...merges, night(3, ["t1"])],
});
const stoppedMerge: Step = {
  ...night(2, ["t1"]),
  run: { kind: "merge", edits: [{ name: "logic", node: "n1" }], review: "none" },
};

test.for([
  ["a night's history is lost", []],
  ["a load differs from what the deployed code gives", [stoppedMerge]],
] as const)("the oracle notices that %s", async ([rule, merges]) => {
  const life = withHistory(...merges);
  const tamper: Setting["tamper"] = async (production, step) =>
    step === life.steps.length - 1 && production.query("delete from analytics.n2 where id > 1");
  expect((await play(life, await setting())).faults).toEqual([]);
  expect((await play(life, await setting({ tamper }))).faults[0]?.rule).toBe(rule);
});

/** Its source loses its first row and corrects its second, and then the incremental model is restated. */
const repaired: Life = {
  seed: 0,
  project: { ...small.project, nodes: [node("n1", { kind: "merge", filter: "newer" })], tests: [] },
  steps: [
    { ...night(1, []), loads: [...night(1, []).loads, ...night(2, []).loads] },
    {
      loads: [{ sql: "delete from raw.a where id = 1; update raw.a set amt = 5" }],
      alarms: [],
      run: { kind: "partial", form: "only", nodes: ["n1"] },
      approved: false,
      restates: true,
    },
  ],
};

test.for([
  ["select 1", undefined],
  ["delete from analytics.n1 where id = 1", "a row that cannot be rebuilt is lost without an approval"],
  ["update analytics.n1 set amt = 1", "a restated table differs from a rebuild"],
] as const)("the oracle's word on a restatement, then %s", async ([sql, rule]) => {
  const tamper: Setting["tamper"] = async (production, step) => step === 1 && production.query(sql);
  const { faults, events } = await play(repaired, await setting({ tamper }));
  expect([faults[0]?.rule, events]).toEqual([rule, expect.arrayContaining(["node restated by command"])]);
});

test("a failure shrinks to what it needs", async () => {
  const { life } = await tryLife(small, await tampering(0, "create table raw.stray ()"), true);
  expect(life).toMatchObject({ project: { nodes: [{ hooks: [] }], tests: [] }, steps: [{ loads: [] }] });
});
