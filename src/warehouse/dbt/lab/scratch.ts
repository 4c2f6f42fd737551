// The schema in which a check keeps its copies and trial builds.
import type { JsonObject, Node } from "../../../manifest/types.ts";
import type { Measured } from "../../evidence.ts";
import type { Schema } from "../../warehouse.ts";
import { QueryFailed } from "../failures.ts";
import type { Lab, Step } from "./lab.ts";
import { standIn, type Version } from "./stand-in.ts";
import {
  beside,
  type DbtColumn,
  type Described,
  describe,
  type Place,
  type Table,
  tableOf,
  trialConfig,
} from "./tables.ts";

/** Its step gives the SQL that built it. */
export type Trial = Table & { readonly made: Step<string> };

/** A piece of SQL that warehouses write in different ways, which a macro of dbt's gives. */
type Call = { readonly macro: "dateadd"; readonly args: (string | number)[] };

const createTemplate = `
  {% set relation = slim_ci_relation(item.place) %}
  {% set sql %}{% for part in item.parts %}{{ part if part is string else dbt[part.macro](*part.args) }}{% endfor %}{% endset %}
  {% do slim_ci_execute(create_table_as(false, relation, sql)) %}
  {% do adapter.cache_added(relation) %}`;

export class Scratch {
  readonly lab: Lab;
  readonly #schema: string;
  readonly #like: Place;
  readonly #described = new Map<string, Promise<Described | null>>();

  /** `like` is a node in the same database. */
  constructor(lab: Lab, schema: Schema, like: Node) {
    this.lab = lab.in(schema);
    this.#schema = schema.schema;
    this.#like = tableOf(like).place;
  }

  /** As it was when this was first asked. */
  describe(table: Table): Promise<Described | null> {
    const described = this.#described.get(table.place.sql) ?? describe(this.lab, table);
    described.catch(() => {});
    this.#described.set(table.place.sql, described);
    return described;
  }

  async columnsOf(table: Table): Promise<readonly DbtColumn[]> {
    const { columns = [] } = (await this.describe(table)) ?? {};
    if (columns.length === 0) throw new QueryFailed("dbt lists no columns for a relation.");
    return columns;
  }

  /** The first row of a query on these tables. NULL is NaN. */
  async numbers(sql: string, reads: readonly Table[]): Promise<number[]> {
    const template = "{% set answer = run_query(item)[0] | map('string') | list %}";
    const [row = []] = await this.lab.ask<string[]>(template, [sql], { after: stepsOf(reads) });
    return row.map(Number);
  }

  execute(sql: string): Promise<unknown> {
    return this.lab.ask("{% do slim_ci_execute(item) %}", [sql]);
  }

  /** `config` says how the table is stored. */
  create(query: string | readonly (string | Call)[], reads: readonly Table[], config: JsonObject = {}): Table {
    const place = this.#newPlace();
    const made = this.lab.ask(createTemplate, [{ place, parts: [query].flat() }], { after: stepsOf(reads), config });
    return { place, rows: place.sql, made };
  }

  /** Builds a node from nothing. */
  build(version: Version, after: readonly Table[] = []): Trial {
    return this.#try(version, this.#newPlace(), after, false);
  }

  /** Runs an incremental model on a copy of `from`. */
  run(version: Version, from: Table, after: readonly Table[] = []): Trial {
    const copy = this.create(`select * from ${from.rows} t`, [from, ...after], trialConfig(version.node));
    return this.#try(version, copy.place, [copy], true);
  }

  #try(version: Version, place: Place, after: readonly Table[], isRun: boolean): Trial {
    const made = this.lab.build(standIn(this.lab, version, place.name, isRun), {
      after: stepsOf([...version.inputs.values(), ...after]),
      code: version.code,
    });
    return { place, rows: place.sql, made };
  }

  #newPlace(): Place {
    return beside(this.#like, this.#schema, `${this.lab.newName()}_rows`);
  }
}

const stepsOf = (tables: readonly Table[]): (Step<unknown> | undefined)[] => tables.map(({ made }) => made);

/** Only a query's failure is handled. Any other error passes. */
export function orElse<Value, Other>(
  work: Promise<Value>,
  handle: (error: QueryFailed) => Other,
): Promise<Value | Other> {
  return work.catch((error) => (error instanceof QueryFailed ? handle(error) : Promise.reject(error)));
}

/** If a query fails, the report is to say that this was not checked. */
export function measured<Value>(work: Promise<Value>): Promise<Measured<Value>> {
  return orSkipped(work.then((value) => ({ value })));
}

/** The same for work that has reasons of its own to skip. */
export function orSkipped<Value>(work: Promise<Measured<Value>>): Promise<Measured<Value>> {
  return orElse(work, ({ message }) => ({ skipped: { kind: "query-fails", message } }));
}

/** Undefined if a query fails. */
export function unlessFailed<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return orElse(work, () => undefined);
}
