// A project on the engine under test, with schemas of its own, and the real commands run in this process.
import { runCommand } from "../../src/commands/index.ts";
import { type CommandName, defaultOptions, type Options } from "../../src/commands/options.ts";
import { dbtsPython } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { uniqueSuffix } from "../support/run.ts";
import { projectFile } from "../support/shop.ts";

export const warehouse = process.env.WAREHOUSE as "trino" | "spark";
const port = Number(process.env.WAREHOUSE_PORT);

export const login = {
  ...{ type: warehouse, host: "127.0.0.1", port, user: "dbt", threads: 4 },
  ...(warehouse === "trino" ? { method: "none", database: "lake" } : { method: "thrift", auth: "NOSASL" }),
};

const client = `
import json, sys
engine, port, *statements = sys.argv[1:]
if engine == "trino":
    import trino
    cursor = trino.dbapi.connect(host="127.0.0.1", port=int(port), user="dbt", catalog="lake").cursor()
else:
    from pyhive import hive
    cursor = hive.connect("127.0.0.1", int(port), auth="NOSASL", username="dbt").cursor()
for statement in statements:
    cursor.execute(statement)
    rows = cursor.fetchall()
print(json.dumps([list(row) for row in rows], default=str))
`;

/** Runs the statements with the client that dbt has, and gives the last one's rows. Decimals and times come as text. */
export async function query(...statements: string[]) {
  return JSON.parse(await dbtsPython(client, warehouse, String(port), ...statements));
}

type Files = Record<string, string | null>;

/** In its files and its SQL, the schemas `raw` and `analytics` stand for its own. `ci` is added to the check's target. */
export async function createLake(files: Files, { setup = [] as string[], ci = {} } = {}) {
  const [suffix, dir, state] = [uniqueSuffix(), tempDir(), tempDir()];
  const own = (text: string) =>
    text.replace(/\b(raw|analytics)(?=\.|_\w+\.)|(?<=schema(?::? |": "))(raw|analytics)\b/g, `$&_${suffix}`);
  const sql = (...statements: string[]) => query(...statements.map(own));
  const write = (changes: Files) =>
    writeFiles(dir, Object.fromEntries(Object.entries(changes).map(([name, text]) => [name, text && own(text)])));
  const production = `analytics_${suffix}`;
  const outputs = { prod: { ...login, schema: production }, ci: { ...login, schema: `dev_${suffix}`, ...ci } };
  await sql("create schema raw", ...setup);
  write({
    "dbt_project.yml": projectFile,
    "profiles.yml": JSON.stringify({ shop: { target: "ci", outputs } }),
    "models/sources.yml": `sources: [{name: raw, schema: raw, ${warehouse === "trino" ? "database: lake, " : ""}tables: [{name: orders}]}]`,
    ...files,
  });

  const log: string[] = [];
  const run = (command: CommandName, options: Partial<Options> = {}) =>
    runCommand(
      command,
      { ...defaultOptions, state, branch: `pr${suffix}`, ...options },
      {
        cwd: dir,
        env: { PATH: process.env.PATH, HOME: dir, DO_NOT_TRACK: "1" },
        signal: new AbortController().signal,
        progress: (event) => void (event.kind === "node" || log.push(event.message)),
        mask: () => {},
      },
    );
  return {
    ...{ dir, state, log, production, outputs, own, sql, write, run },
    value: async (select: string) => (await sql(select))[0]?.[0],
    /** Runs a command that the test takes for granted. */
    async must(command: CommandName, options: Partial<Options> = {}) {
      const report = await run(command, options);
      if (report.status === "pass") return report;
      const said = JSON.stringify([report.error, report.findings, log.slice(-12)], null, 1);
      throw new Error(`${command} did not pass: ${said}`);
    },
  };
}

export type Lake = Awaited<ReturnType<typeof createLake>>;
