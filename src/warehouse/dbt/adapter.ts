// The user's dbt adapter: its connection, its macros, and its way of compiling and running a node.
import { SetupError } from "../../errors.ts";
import { NotChecked } from "../../evidence/workbench.ts";
import type { Json, JsonObject } from "../../manifest/types.ts";
import type { Dbt } from "./dbt.ts";
import { QueryFailed, reasonOf } from "./failures.ts";
import type { Sending } from "./worker.ts";

export type TrialManifest = {
  /** The node with its real config, which its templates read, and all that it reads. */
  readonly entries: readonly object[];
  /** The node as its materialization gets it. */
  readonly tried: object;
  /** A file from `Dbt.saveCode`. */
  readonly code: string | undefined;
  /** Trials with the same key find the same relations of their own in this schema. With `empty` they find none. */
  readonly listing?: { readonly key: string; readonly database: string | null; readonly schema: string } | undefined;
  allows(sending: Sending): boolean;
};

export type Invocation = { readonly id: string; readonly startedAt: Date };

const answerMark = "slim-ci-answers ";

/** dbt 1.8 applies the project's default selector to an inline query, unless something is excluded. */
export const everyInline = ["--exclude", "resource_type:seed"];

/** A piece of a template that runs SQL, given as an expression, and commits it. */
export const executing = (sql: string): string =>
  `{% call statement('slim_ci', auto_begin=true) %}{{ ${sql} }}{% endcall %}{% do adapter.commit() %}`;

/** An expression for the relation at a `Place`. */
export const relationAt = (place: string): string =>
  `api.Relation.create(database=${place}.database, schema=${place}.schema, identifier=${place}.name, type='table', quote_policy=${place}.quoting)`;

export class Adapter {
  readonly dbt: Dbt;
  /** Such as `postgres` or `snowflake`. */
  readonly type: string;
  /** The SQL of each trial so far. */
  readonly tried = new Set<string>();

  constructor(dbt: Dbt, type: string) {
    this.dbt = dbt;
    this.type = type;
  }

  /** There we can also ask the catalog and the planner, and parse the SQL as it is. */
  get isPostgres(): boolean {
    return this.type === "postgres";
  }

  /** For cleaning up, which has to run after a cancel too. */
  uncancellable(): Adapter {
    return new Adapter(this.dbt.uncancellable(), this.type);
  }

  /** Renders a template for each `item`, as if for a model with this config and these names. Each rendering sets `answer`. */
  async ask<Answer>(
    each: string,
    items: readonly Json[],
    config: JsonObject = {},
    names: JsonObject = {},
  ): Promise<Answer[]> {
    if (items.length === 0) return [];
    // As JSON twice over, nothing in an item is read as a template.
    const template = `{% set answers = [] %}{% set printed %}{% for item in fromjson(${JSON.stringify(JSON.stringify(items))}) %}
      {% set answer = none %}${each}{% do answers.append(answer) %}{% endfor %}{% endset %}${answerMark}{{ tojson(answers) }}`;
    const name = "slim_ci";
    const node = {
      ...{ name, alias: name, fqn: [name], unique_id: `model.${name}.${name}`, resource_type: "model", config },
      ...{
        database: null,
        schema: name,
        path: name,
        original_file_path: name,
        checksum: { name: "none", checksum: "" },
      },
      ...names,
    };
    const text = await this.#request("render", { template, node }, () => this.#renderInline(template));
    const at = text.indexOf(answerMark);
    const answers: Answer[] = at === -1 ? [] : JSON.parse(text.slice(at + answerMark.length));
    if (answers.length === items.length) return answers;
    throw new SetupError("dbt ended without answering a question about the warehouse, so slim-ci cannot go on.", {
      hint: "Check that the dbt on PATH is dbt-core 1.8 or later, and that no wrapper changes its arguments.",
    });
  }

  /** As text. Empty if there is none. */
  firstRow(sql: string): Promise<(string | null)[]> {
    const template = `{% set answer = [] %}{% for row in run_query(item).rows[:1] %}{% for cell in row %}
      {% do answer.append(none if cell is none else cell | string) %}{% endfor %}{% endfor %}`;
    return this.#request("query", { sql }, async () => (await this.ask<(string | null)[]>(template, [sql])).flat());
  }

  async execute(statements: readonly string[]): Promise<void> {
    if (statements.length > 0)
      await this.#request("execute", { statements }, () => this.ask(executing("item"), [...statements]));
  }

  /** Every statement that dbt has sent so far. */
  sent(): Promise<string[]> {
    return this.#request("sent", {}, needsWorker);
  }

  compile(trial: TrialManifest, { startedAt, id }: Invocation): Promise<string> {
    // A query can also write through a function.
    const statements = this.#opening("set transaction read only");
    return this.#try("compile", trial, { statements, startedAt: startedAt.getTime() / 1000, invocation: id });
  }

  /** Runs the node's materialization on this SQL. */
  run(trial: TrialManifest, sql: string): Promise<void> {
    this.tried.add(sql);
    return this.#try("run", trial, { sql, statements: this.#opening() });
  }

  /** dbt's Postgres adapter opens a transaction only on a new connection, and the worker keeps its own. */
  #opening(...statements: string[]): string[] {
    return this.isPostgres ? ["begin", ...statements] : [];
  }

  /** A refusal counts even if the template went on without its statement. */
  #try<Answer>(kind: string, trial: TrialManifest, fields: object): Promise<Answer> {
    let isRefused = false;
    const allows = (sending: Sending): boolean => {
      isRefused ||= !trial.allows(sending);
      return !isRefused;
    };
    return this.#request<Answer>(kind, { ...trial, ...fields, allows }, needsWorker).finally(() => {
      if (isRefused) throw new NotChecked({ kind: "template-writes" });
    });
  }

  async #request<Answer>(kind: string, fields: object, withoutWorker: () => Promise<Answer>): Promise<Answer> {
    const reply = await this.dbt.askWorker(kind, fields);
    if (!reply) return withoutWorker();
    if ("answer" in reply) return reply.answer as Answer;
    this.dbt.log(reply.error);
    throw new QueryFailed(reasonOf(reply.error));
  }

  async #renderInline(template: string): Promise<string> {
    const command = [
      "compile",
      "--inline",
      `{% if execute %}${template}{% endif %}`,
      "--no-populate-cache",
      ...everyInline,
    ];
    const results = await this.dbt.runQuietly(command).catch((error) => {
      throw error instanceof SetupError && !this.dbt.isCancelled
        ? new QueryFailed(error.message, error.details)
        : error;
    });
    return results.map(({ sql = "" }) => sql).join("");
  }
}

function needsWorker(): Promise<never> {
  return Promise.reject(new NotChecked({ kind: "no-python" }));
}
