import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "../../src/commands/index.ts";
import { type CommandName, defaultOptions, type Options } from "../../src/commands/options.ts";
import { takeExtras } from "../../src/manifest/stored.ts";
import type { Report } from "../../src/report/types.ts";
import { tempDir, writeFiles } from "./files.ts";
import { createDatabase } from "./postgres.ts";

const rawOrders = `
  create schema raw;
  create table raw.orders (order_id integer, customer_id integer, status text, amount numeric(10,2), updated_at timestamp);
  insert into raw.orders values (1, 10, 'paid', 100.00, '2024-03-01 09:00'), (2, 20, 'paid', 40.00, '2024-03-02 09:00'),
    (3, 10, 'pending', 25.00, '2024-03-09 09:00'), (4, 30, 'paid', 60.00, '2024-03-10 09:00');`;

export const projectFile = "name: shop\nprofile: shop\nversion: '1.0'\nconfig-version: 2\n";
export const orders = "{{ source('raw', 'orders') }}";
export const lookback =
  "{% if is_incremental() %} where updated_at >= (select max(updated_at) from {{ this }}) - interval '3 days' {% endif %}";

/** A model's file, with the arguments of its `config()`. */
export const model = (config: string, sql: string) => `{{ config(${config}) }}\n${sql}\n`;
export const table = (sql: string, config = "") => model(`materialized='table', ${config}`, sql);
export const incremental = (config: string, sql = `select * from ${orders} ${lookback}`) =>
  model(`materialized='incremental', ${config}`, sql);

export const kinds = ({ findings }: Report) => findings.map(({ node, kind }) => `${node} ${kind}`).sort();
export const statuses = ({ nodes }: Report) =>
  Object.fromEntries(nodes.map(({ id, status }) => [id.split(".")[2], status]));

export type Shop = Awaited<ReturnType<typeof createShop>>;
type Files = Record<string, string | null>;

/**
 * A project named `shop` with its own database and state folder, and the real commands run in this process.
 * With `readOnlyCi`, checks connect as a role that can only read production; otherwise as a superuser.
 */
export async function createShop(files: Files = {}, { setup = rawOrders, readOnlyCi = false } = {}) {
  const db = await createDatabase();
  const dir = tempDir();
  const state = tempDir();
  await db.run(setup);
  const ci = readOnlyCi ? await db.createRole("ci") : undefined;
  if (ci) await db.run(`grant create on database ${db.name} to ${ci.name}; grant pg_read_all_data to ${ci.name}`);

  const output = (schema: string, { user, password, host, port, database } = db.settings) =>
    JSON.stringify({ type: "postgres", host, port, user, password, dbname: database, schema, threads: 4 });
  const profile = (logins: { prod?: typeof db.settings; ci?: typeof db.settings } = {}) =>
    `shop:\n  target: ci\n  outputs:\n    prod: ${output("analytics", logins.prod)}\n    ci: ${output("dev", logins.ci)}\n`;
  writeFiles(dir, {
    "dbt_project.yml": projectFile,
    "profiles.yml": profile({ ci: ci?.settings }),
    "models/sources.yml": "version: 2\nsources:\n  - name: raw\n    tables:\n      - name: orders\n",
    ...files,
  });

  const log: string[] = [];
  const run = (command: CommandName, options: Partial<Options> = {}, host = {}) =>
    runCommand(
      command,
      { ...defaultOptions, state: command === "build" ? undefined : state, branch: "feature", ...options },
      {
        cwd: dir,
        env: {},
        signal: new AbortController().signal,
        progress: (event) => void (event.kind === "node" || log.push(event.message)),
        mask: () => {},
        ...host,
      },
    );
  return {
    db,
    dir,
    state,
    log,
    run,
    profile,
    write: (changes: Files) => writeFiles(dir, changes),
    /** Runs a command that the test takes for granted. */
    async must(command: CommandName, options: Partial<Options> = {}) {
      const report = await run(command, options);
      if (report.status === "pass") return report;
      throw new Error(
        `${command} did not pass: ${JSON.stringify([report.error, report.findings, log.slice(-3)], null, 1)}`,
      );
    },
    /** A file of the state, with a manifest's extras under `slim_ci` as they are in memory. */
    published(name = "manifest.json") {
      const artifact = JSON.parse(readFileSync(join(state, name), "utf8"));
      const extras = takeExtras(artifact);
      return extras ? { ...artifact, slim_ci: JSON.parse(extras) } : artifact;
    },
    schemas: async (like: string) =>
      (await db.rows(`select nspname from pg_namespace where nspname like '${like}' order by 1`)).map(
        (row) => row.nspname,
      ),
    relations: async (schema: string | undefined) =>
      (
        await db.rows(
          `select relname from pg_class where relnamespace = to_regnamespace('"${schema}"') and relkind in ('r', 'v', 'm') order by 1`,
        )
      ).map((row) => row.relname),
  };
}
