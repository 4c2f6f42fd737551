// What needs no real dbt: reading what it writes, building its arguments, and the ways in which a program fails to run.
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { ProjectError, SetupError } from "../../src/errors.ts";
import { parseManifest, parseRunResults } from "../../src/manifest/read.ts";
import { Graph } from "../../src/plan/graph.ts";
import { Dbt } from "../../src/warehouse/dbt/dbt.ts";
import { failureOf, reasonOf } from "../../src/warehouse/dbt/failures.ts";
import { lacking, relocated } from "../../src/warehouse/dbt/handover.ts";
import { wavesOf } from "../../src/warehouse/dbt/waves.ts";
import { Worker } from "../../src/warehouse/dbt/worker.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop } from "../support/shop.ts";

const recorded = new URL("../conformance/selection/state/manifest.json", import.meta.url);
const manifest = parseManifest(readFileSync(recorded, "utf8"), "the recorded manifest");

test("dbt is told of 20,000 nodes through a file, and the command line does not grow", async () => {
  const [bin, folder] = [tempDir(), tempDir()];
  // Selects as `state:new` does, and logs its arguments.
  writeFiles(bin, {
    dbt: `#!${process.execPath}
      const fs = require('fs'), args = process.argv.slice(2), after = (flag) => args[args.indexOf(flag) + 1];
      const state = JSON.parse(fs.readFileSync(after('--state') + '/manifest.json'));
      const all = JSON.parse(fs.readFileSync(after('--defer-state') + '/manifest.json'));
      const results = Object.keys(all.nodes).filter((id) => !state.nodes[id]).map((unique_id) => ({ unique_id, status: 'success' }));
      const metadata = { dbt_schema_version: 'https://schemas.getdbt.com/dbt/run-results/v6.json' };
      fs.mkdirSync(after('--target-path'), { recursive: true });
      fs.writeFileSync(after('--target-path') + '/run_results.json', JSON.stringify({ metadata, results }));
      console.log(args.join(' '));`,
  });
  chmodSync(join(bin, "dbt"), 0o755);
  const commandLines: string[] = [];
  const dbt = new Dbt({
    folder,
    projectDir: folder,
    worker: new Worker(folder, { cwd: folder, env: { PATH: bin } }),
    vars: undefined,
    target: { name: "ci", output: {} },
    env: {},
    signal: new AbortController().signal,
    log: (line) => commandLines.push(line),
  });
  const all = Array.from({ length: 20_001 }, (_, index) => `model.shop.m${index}`);
  const large = { ...manifest, nodes: Object.fromEntries(all.map((id) => [id, { unique_id: id }])) };

  for (const ids of [[all[1]], all.slice(1)]) {
    const results = await dbt.run(large, { verb: "build", ids, deferTo: large });
    expect(results.map(({ id }) => id)).toEqual(ids);
  }
  expect(commandLines[0]).toMatch(/^build --select state:new .* --indirect-selection empty --defer --favor-state /);
  expect(commandLines).toEqual([commandLines[0], commandLines[0]]);
});

test("the state that chooses lacks exactly the chosen ids", () => {
  const ids = ["model.pedalworks.dim_riders.v1", "unit_test.pedalworks.long_rides.only_long_rides_are_kept"];
  const all = ({ nodes, unit_tests }) => [...Object.keys(nodes), ...Object.keys(unit_tests)];
  const left = all(lacking(manifest, ids));
  expect(all(manifest).filter((id) => !left.includes(id))).toEqual(ids);
});

test("the state to defer to has each relation where the last word puts it", () => {
  const id = "model.pedalworks.fct_rides";
  const at = (schema, materialized = "table") => ({
    [id]: { ...manifest.nodes[id], schema, config: { materialized } },
  });
  expect(relocated(manifest, at("first"), at("second"), at("never", "ephemeral"), undefined).nodes[id]).toMatchObject({
    schema: "second",
    config: { materialized: "incremental" },
  });
});

test("waves keep the order, and refresh exactly what was asked", () => {
  const graph = new Graph(manifest);
  const ids = graph.parentsFirst(Object.keys(manifest.nodes));
  const minding = ids.filter((id) =>
    ["incremental", "seed", "snapshot"].includes(manifest.nodes[id].config.materialized),
  );
  fc.assert(
    fc.property(fc.subarray(ids), fc.subarray(minding), (selected, refreshed) => {
      const steps = selected.map((id) => ({ id, action: refreshed.includes(id) ? "full-refresh" : "build" }));
      const waves = wavesOf({ proposed: manifest, graph, steps });
      const waveOf = (id) => waves.findIndex((wave) => wave.ids.includes(id));
      expect(waves.flatMap((wave) => wave.ids).sort()).toEqual([...selected].sort());
      for (const id of selected) {
        for (const above of graph.ancestors([id])) expect(waveOf(above)).toBeLessThanOrEqual(waveOf(id));
        if (minding.includes(id)) expect(waves[waveOf(id)].fullRefresh).toBe(refreshed.includes(id));
      }
    }),
    { seed: 6 },
  );
});

test("run results give counts, and treat -1 as unknown", () => {
  const results = [
    {
      unique_id: "model.a.b",
      status: "success",
      adapter_response: { rows_affected: -1 },
      execution_time: 0.5,
      message: "CREATE VIEW",
    },
    { unique_id: "test.a.c", status: "fail", failures: 3, message: null },
  ];
  const text = JSON.stringify({
    metadata: { dbt_schema_version: "https://schemas.getdbt.com/dbt/run-results/v6.json" },
    results,
  });
  expect(parseRunResults(text, "it").results).toEqual([
    { id: "model.a.b", status: "success", message: "CREATE VIEW", seconds: 0.5 },
    { id: "test.a.c", status: "fail", failures: 3 },
  ]);
});

test.each([
  [
    'Database Error in model m (m.sql)\n  column "amuont" does not exist\n  LINE 3: amuont',
    'column "amuont" does not exist.',
  ],
  [
    'Database Error in model m (m.sql)\n  invalid input syntax for type integer: "hunter2"',
    "dbt reports an error, which is in the log.",
  ],
  ["Database Error in model m (m.sql)\n  Bad int64 value: hunter2", "dbt reports an error, which is in the log."],
  ...[
    "Conversion Error: Could not convert string 'user hunter2 not found' to INT32",
    'invalid input syntax for type integer: "Payment failed\ncolumn "hunter2" does not exist\nLINE 1: x"',
    'relation "hunter2" does not exist',
    'column "hunter2" does not exist\nCONTEXT: PL/pgSQL function f() line 1 at RAISE',
  ].map((text) => [`Database Error in model m (m.sql)\n  ${text}`, "dbt reports an error, which is in the log."]),
  [
    'Runtime Error in model m (m.sql)\n  Binder Error: Referenced column "amuont" not found in FROM clause!\n  Candidate',
    'Binder Error: Referenced column "amuont" not found in FROM clause.',
  ],
  [
    "Database Error in model m (m.sql)\n  000904 (42000): SQL compilation error: error line 1\n  invalid identifier 'AMUONT'",
    "000904 (42000): SQL compilation error: error line 1 invalid identifier 'AMUONT'.",
  ],
  ["Compilation Error in model m (m.sql)\n  'cents' is undefined.", "'cents' is undefined."],
])("a node's error reaches the report only if it can hold no value: %#", (message, reason) => {
  expect(reasonOf(message)).toBe(reason);
});

test("a project that does not parse is told from a target that cannot be used", () => {
  const exit = (...lines) => ({ code: 2, lines: ["12:00:00  Encountered an error:", ...lines, "12:00:01  Flushing"] });
  const unknownRef = failureOf(
    "parse",
    exit("Compilation Error", "  Model 'model.shop.a' (models/a.sql) depends on a node named 'b' which was not found"),
  );
  expect(unknownRef).toBeInstanceOf(ProjectError);
  expect(unknownRef.details).toEqual({ node: "model.shop.a", file: "models/a.sql" });
  expect(failureOf("parse", exit("Runtime Error", "  Could not find adapter type snowflake!"))).toBeInstanceOf(
    SetupError,
  );
});

describe("a program called dbt", () => {
  const warehouse = `shop:\n  target: ci\n  outputs:\n${["ci", "prod"]
    .map(
      (name) =>
        `    ${name}: {type: snowflake, account: a, user: u, password: "{{ env_var('UNSET') }}", database: d, schema: ${name}}`,
    )
    .join("\n")}`;

  async function running(script: string | undefined, signal = new AbortController().signal) {
    const [bin, temporary] = [tempDir(), tempDir()];
    if (script) {
      writeFiles(bin, { dbt: `#!${process.execPath}\n${script}` });
      chmodSync(join(bin, "dbt"), 0o755);
    }
    vi.stubEnv("TMPDIR", temporary);
    const shop = await createShop({ "profiles.yml": warehouse });
    const env = { PATH: bin, OUT: bin, DBT_STATE: "s3://ours/not-dbts", "INPUT_GITHUB-TOKEN": "token" };
    const report = shop.run("plan", {}, { env, signal }).finally(() => {
      vi.unstubAllEnvs();
      expect(readdirSync(temporary).filter((name) => name.startsWith("slim-ci-"))).toEqual([]);
    });
    return { bin, shop, report };
  }

  test.each([
    [undefined, "There is no dbt on PATH."],
    ["console.log('12:00:00  Running with dbt=1.7.3'); setInterval(() => {}, 1000)", "dbt 1.7.3 is too old."],
    ["console.error('Traceback (most recent call last):'); process.exit(1)", "dbt parse crashed with exit code 1."],
    ["process.kill(process.pid, 'SIGKILL')", "dbt was killed by SIGKILL."],
  ])("is used for another warehouse, and can fail: %#", async (script, message) => {
    expect(await (await running(script)).report).toMatchObject({ status: "error", error: { message } });
  });

  test("gets a profile of its own and none of our variables, streams its output, and is interrupted on a cancel", async () => {
    const cancel = new AbortController();
    const { bin, shop, report } = await running(
      `const fs = require('fs'), folder = process.argv[process.argv.indexOf('--profiles-dir') + 1];
       process.on('SIGINT', () => { fs.writeFileSync(process.env.OUT + '/interrupted', ''); process.exit(2); });
       console.log('seen ' + JSON.stringify([Object.keys(process.env).sort(), JSON.parse(fs.readFileSync(folder + '/profiles.yml')).slim_ci.outputs.ci.password]));
       setInterval(() => {}, 1000);`,
      cancel.signal,
    );
    await vi.waitFor(
      () =>
        expect(shop.log).toContain('seen [["OUT","PATH","PYTHONPATH","PYTHONUNBUFFERED","SLIM_CI_WORKER"],"unset"]'),
      30_000,
    );
    cancel.abort();
    expect((await report).error.message).toMatch(/^Cancelled/);
    expect(existsSync(join(bin, "interrupted"))).toBe(true);
  });
});
