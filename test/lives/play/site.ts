import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import pg from "pg";
import { runCommand } from "../../../src/commands/index.ts";
import { type CommandName, defaultOptions, type Options } from "../../../src/commands/options.ts";
import type { GitHubRun } from "../../../src/runtime/host.ts";
import type { Files } from "../generate/render.ts";

export type Server = { host: string; port: number; user: string; password: string; database: string };

/** Where lives are played. `admin` is a session on the server's own database. */
export type Ground = { readonly server: Server; readonly admin: pg.Client; readonly dir: string };

export async function connect(server: Server): Promise<pg.Client> {
  const client = new pg.Client({ ...server, ssl: false });
  client.on("error", () => {});
  await client.connect();
  return client;
}

const scheduledRun: GitHubRun = {
  ...{ event: "schedule", repository: "", ref: "refs/heads/main", sha: "", branch: "main" },
  defaultBranch: async () => "main",
  hasLabel: async () => false,
  mergedWithLabel: async () => false,
  compare: async () => undefined,
};

/** A project folder with a database of its own: production, or a control. */
export class Site {
  readonly dir: string;
  readonly database: string;
  /** What the last command logged, which has the database's errors in full. */
  log: string[] = [];
  readonly #ground: Ground;
  #files: Files = {};
  #client: pg.Client | undefined;
  #hasDatabase = false;

  constructor(ground: Ground, threads: number) {
    this.#ground = ground;
    this.dir = mkdtempSync(join(ground.dir, "life-"));
    this.database = `life_${this.dir.slice(-6).toLowerCase()}_${process.pid}`;
    const { database, ...login } = ground.server;
    const output = (schema: string) => ({ type: "postgres", ...login, dbname: this.database, schema, threads });
    const profile = { shop: { target: "ci", outputs: { prod: output("analytics"), ci: output("dev") } } };
    writeFileSync(join(this.dir, "profiles.yml"), JSON.stringify(profile));
  }

  /** Makes its database anew: empty, or as a copy of another site's. */
  async reset(original?: Site): Promise<void> {
    await this.#dropDatabase();
    if (original) await original.#disconnect();
    const template = original?.database ?? "template0";
    await this.#ground.admin.query(`create database ${this.database} template ${template} strategy file_copy`);
    this.#hasDatabase = true;
  }

  /** Makes these the project's only files. */
  write(files: Files): void {
    for (const name of Object.keys(this.#files)) if (!(name in files)) rmSync(join(this.dir, name));
    for (const [name, content] of Object.entries(files)) {
      if (this.#files[name] === content) continue;
      mkdirSync(dirname(join(this.dir, name)), { recursive: true });
      writeFileSync(join(this.dir, name), content);
    }
    this.#files = files;
  }

  /** The rows of the last statement. */
  async query<Row>(sql: string): Promise<Row[]> {
    this.#client ??= await connect({ ...this.#ground.server, database: this.database });
    return [await this.#client.query(sql)].flat().at(-1)?.rows ?? [];
  }

  run(command: CommandName, options: Partial<Options>, isScheduled = false) {
    this.log = [];
    const place = command === "build" ? { target: "prod" } : { state: join(this.dir, "state"), branch: "feature" };
    return runCommand(
      command,
      { ...defaultOptions, ...place, ...options },
      {
        cwd: this.dir,
        env: {},
        // A run that waits for itself should fail its life, not stall all others.
        signal: AbortSignal.timeout(120_000),
        progress: (event) => void (event.kind === "log" && this.log.push(event.message)),
        mask: () => {},
        github: isScheduled ? scheduledRun : undefined,
      },
    );
  }

  async remove(): Promise<void> {
    await this.#dropDatabase();
    rmSync(this.dir, { recursive: true, force: true });
  }

  async #disconnect(): Promise<void> {
    await this.#client?.end();
    this.#client = undefined;
  }

  async #dropDatabase(): Promise<void> {
    await this.#disconnect();
    if (this.#hasDatabase) await this.#ground.admin.query(`drop database ${this.database} with (force)`);
    this.#hasDatabase = false;
  }
}
