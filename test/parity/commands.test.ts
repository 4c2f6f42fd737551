// The same command lines on the example project, through dbt and through both of our engines.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runCli, runProgram } from "../support/bundle.ts";
import { hasReferenceDbt, schemaViolations } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createDatabase } from "../support/postgres.ts";

const root = join(import.meta.dirname, "../..");

const additions = {
  "snapshots/past.sql": `{% snapshot past %}{{ config(unique_key='customer_id', strategy='check', check_cols='all') }}
select * from {{ ref('customers') }}{% endsnapshot %}`,
  "analyses/which.sql": "select '{{ flags.WHICH }}' as which",
  "models/marts/which_ran.sql": "select '{{ flags.WHICH }}'::text as which",
  "tests/no_teapots.sql": "select order_id from {{ ref('orders') }} where sku = 'TEAPOT'",
  "macros/copy.sql": `{% macro copy(name) %}{% do run_query('create table ci.' ~ name ~ ' as table ' ~ ref('products')) %}
{{ print(flags.WHICH ~ ' ' ~ name) }}{% endmacro %}`,
};

async function copyOf(project: string, setup: string, extra = {}) {
  const [db, dir] = [await createDatabase(), tempDir()];
  cpSync(join(root, project), dir, { recursive: true, filter: (path) => !path.endsWith("/target") });
  writeFiles(dir, extra);
  await db.run(setup);
  return { db, dir, options: { cwd: dir, env: { ...db.env, DO_NOT_TRACK: "1", NO_COLOR: "1" } } };
}

/** Gives a function that runs a command line, and describes all that came of it. */
async function contender(tool: "dbt" | "native" | "through dbt") {
  const raw = readFileSync(join(root, "examples/shop/raw.sql"), "utf8").replace("now()", "timestamptz '2024-06-01Z'");
  const { db, dir, options } = await copyOf("examples/shop", raw, additions);
  const target = join(dir, "target");
  const read = (file: string) => readFileSync(join(target, file), "utf8").replaceAll(db.name, "db");
  const sql = (text: string) => text.replace(/\s+/g, " ").trim();
  return async (args: string[]) => {
    for (const left of ["compiled", "run_results.json", "sources.json"])
      rmSync(join(target, left), { recursive: true, force: true });
    const { code, stdout } =
      tool === "dbt"
        ? await runProgram("dbt", args, options)
        : await runCli([...args, "--engine", tool === "native" ? tool : "dbt"], options);
    const artifact = ["run_results.json", "sources.json"].find((file) => existsSync(join(target, file)));
    const { results = [], args: recorded } = artifact ? JSON.parse(read(artifact)) : {};
    const compiled = existsSync(join(target, "compiled"))
      ? readdirSync(join(target, "compiled"), { recursive: true, encoding: "utf8" })
      : [];
    const relations = await db.rows(`select format('%I.%I', table_schema, table_name) as name,
      string_agg(column_name, ',' order by ordinal_position) filter (where column_name !~ '^dbt_') as columns
      from information_schema.columns where table_schema like 'ci%' group by 1 order by 1`);
    for (const each of relations)
      each.rows = await db.value(
        `select md5(string_agg(r::text, '' order by r::text)) from (select ${each.columns} from ${each.name}) r`,
      );
    return {
      code,
      stdout: stdout.replaceAll(db.name, "db"),
      which: recorded?.which,
      results: Object.fromEntries(
        results.map(({ unique_id, status, failures, max_loaded_at, relation_name }) => [
          unique_id,
          { status, failures: unique_id.startsWith("test.") && failures, max_loaded_at, relation_name },
        ]),
      ),
      // The built-in tests are our own SQL. dbt writes no file for a snapshot, and we none for --inline.
      compiled: compiled
        .filter((file) => file.endsWith(".sql") && !/inline_query|snapshots|from remote system/.test(file))
        .sort()
        .map((file) => [file, file.includes(".yml/") ? "" : sql(read(`compiled/${file}`))]),
      relations,
    };
  };
}

const same = (text: string) => text.trim();
const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const lastLine = (text: string) => text.trim().split("\n").at(-1);

/** Each command line, and how to read its stdout, if that is meant for scripts. */
const steps: [args: string[], read?: (stdout: string) => unknown][] = [
  [["ls", "-q"], same],
  [["list", "-q", "-s", "+daily_revenue", "which", "--resource-type", "all", "--output", "name"], same],
  [["ls", "-q", "-m", "marts", "--exclude", "orders", "--output", "path"], same],
  [
    ["ls", "-q", "--output", "json", "--exclude-resource-type", "test"],
    (text) => jsonLines(text).map(({ depends_on, ...rest }) => [rest, depends_on?.nodes]),
  ],
  [["ls", "-q", "--output", "json", "--output-keys", "name", "config.materialized", "tags"], same],
  [["run", "-s", "orders"]],
  [["seed"]],
  [["run"]],
  [["snapshot"]],
  [["test", "--store-failures"]],
  [["compile"]],
  [["compile", "-q", "-s", "orders", "--full-refresh"], same],
  [
    ["compile", "-q", "--output", "json", "--inline", "select '{{ flags.WHICH }}' from {{ ref('orders') }}"],
    JSON.parse,
  ],
  [["compile", "--inline", "{{ ref('absent') }}"]],
  [
    [
      "show",
      "-q",
      "--inline",
      "select sku, price_cents > 900 as dear from {{ ref('products') }} order by 1",
      "--limit",
      "3",
    ],
    same,
  ],
  [
    ["show", "-q", "--output", "json", "--inline", "select *, null as nothing from {{ ref('orders') }} order by 1"],
    JSON.parse,
  ],
  [["show", "-q", "--output", "json", "-s", "which_ran"], JSON.parse],
  [["run-operation", "copy", "-q", "--args", "{name: copied}"], lastLine],
  [["run-operation", "copy", "--args", "{name: copied}"]],
  [["run-operation", "absent"]],
  [["source", "freshness", "-s", "source:raw"]],
];

describe.skipIf(!hasReferenceDbt)("beside dbt", { timeout: 1_800_000 }, () => {
  test("each everyday command gives dbt's output, exit code, artifacts and tables", async () => {
    const tools = ["dbt", "native", "through dbt"] as const;
    const runs = await Promise.all(tools.map(contender));
    for (const [args, read] of steps) {
      const [dbts, ...ours] = await Promise.all(runs.map((run) => run(args)));
      for (const [index, own] of ours.entries()) {
        const tool = tools[index + 1];
        const isLogged = tool === "through dbt" && args[0] === "run-operation";
        const comparable = ({ stdout, code, relations, ...artifacts }: typeof own) => ({
          code,
          relations,
          stdout: isLogged ? undefined : read?.(stdout),
          // dbt writes nothing for a command that it gives up on, and its `show` tells us nothing of the SQL.
          ...(code < 2 && { ...artifacts, ...(tool === "through dbt" && args[0] === "show" && { compiled: [] }) }),
        });
        expect.soft(comparable(own), `${tool}: ${args.join(" ")}`).toEqual(comparable(dbts));
      }
    }
  });

  test("all our artifacts pass dbt's schemas, and dbt defers to our state", async () => {
    const example = await copyOf("examples/shop", readFileSync(join(root, "examples/shop/raw.sql"), "utf8"), additions);
    const parity = await copyOf(
      "test/fixtures/parity",
      readFileSync(join(root, "test/fixtures/parity/steps/1-load.sql"), "utf8"),
    );
    const orchard = await copyOf("test/project/orchard", "");
    const folders: string[] = [];
    const run = async ({ options }: typeof example, code: number, ...args: string[]) => {
      folders.push(tempDir());
      const result = await runCli([...args, "--target-path", folders.at(-1) as string], options);
      expect(result.code, result.stderr + result.stdout).toBe(code);
    };
    const state = tempDir();
    await run(example, 1, "check", "--state", state, "--branch", "b");
    await run(example, 0, "publish", "--state", state, "--exclude", "no_teapots");
    await run(example, 0, "source", "freshness");
    await run(example, 1, "build", "--engine", "dbt");
    await run(example, 0, "run-operation", "copy", "--args", "{name: copied}");
    await run(parity, 0, "build", "--database-url", parity.db.url, "--schema", "parity");
    await run(parity, 0, "parse", "--database-url", parity.db.url, "--schema", "parity", "--engine", "dbt");
    await run(orchard, 0, "parse");
    await run(orchard, 0, "parse", "--engine", "dbt");
    const files = [state, ...folders].flatMap((folder) =>
      readdirSync(folder).flatMap((name) => (name.endsWith(".json") && name !== "runs.json" ? join(folder, name) : [])),
    );
    expect(files).toHaveLength(17);
    expect(schemaViolations(files)).toEqual([]);

    const deferred = ["compile", "-q", "-s", "orders", "--defer", "--favor-state", "--state", state];
    expect((await runProgram("dbt", deferred, example.options)).stdout).toContain('"analytics"."products"');
  });
});
