import { randomUUID } from "node:crypto";
import type { Connection } from "../../../postgres/connection.ts";
import { markSchema } from "../../../postgres/marks.ts";
import { identifier, qualified, type RelationName, sameRelation, shortHash } from "../../../postgres/names.ts";
import { closeSchemas } from "../../../postgres/schemas.ts";
import { relationAt, rewrite, tokenize } from "../../../sql/tokens.ts";
import type { Locate } from "../relations.ts";
import type { ProductionName } from "./lock.ts";

const stagingNames = /slim_ci_next_[0-9a-f]{12}/g;

/**
 * Where a relation or function is staged. `id` is absent for one that a start hook makes. `isOnPath` lets a call leave
 * out the schema. `isStandIn` marks the view that shows an incremental table with its new rows.
 */
export type Move = {
  readonly id?: string;
  readonly final: RelationName;
  readonly staged: RelationName;
  readonly isOnPath?: boolean;
  readonly isStandIn?: boolean;
};

/** The schemas beside production's where a deploy builds, under the final names. */
export class StagingSchemas {
  readonly #production: ProductionName;
  readonly #stagingOf = new Map<string, string>();
  readonly #productionOf = new Map<string, string>();

  constructor(production: ProductionName) {
    this.#production = production;
  }

  get names(): string[] {
    return [...this.#productionOf.keys()];
  }

  /** For a transaction that may add schemas and then be rolled back. */
  copy(): StagingSchemas {
    const copy = new StagingSchemas(this.#production);
    for (const [schema, staging] of this.#stagingOf) {
      copy.#stagingOf.set(schema, staging);
      copy.#productionOf.set(staging, schema);
    }
    return copy;
  }

  async create(connection: Connection, beside: readonly string[]): Promise<void> {
    const { project, schema: production } = this.#production;
    const missing = [...new Set(beside)].filter((schema) => !this.#stagingOf.has(schema));
    const created = missing.map((schema) => {
      const staging = `slim_ci_next_${shortHash(randomUUID(), 12)}`;
      this.#stagingOf.set(schema, staging);
      this.#productionOf.set(staging, schema);
      return staging;
    });
    await connection.script(
      created.flatMap((schema) => [
        `create schema ${identifier(schema)}`,
        markSchema(schema, { kind: "staging", project, production }),
      ]),
    );
    // Default privileges could let in a role that production keeps out.
    await closeSchemas(connection, created);
  }

  nameFor(final: RelationName): RelationName {
    return { schema: this.#stagingOf.get(final.schema) as string, name: final.name };
  }

  productionName({ schema, name }: RelationName): RelationName {
    return { schema: this.#productionOf.get(schema) ?? schema, name };
  }

  /** For SQL that Postgres printed, where a staging schema is never quoted. */
  readonly definitionInProduction = (sql: string): string =>
    sql.replace(stagingNames, (staging) => identifier(this.#productionOf.get(staging) ?? staging));
}

/** What a deploy reads from staging. Templates are rendered with production's names, as in dbt, and redirected here. */
export class StagedNames {
  readonly schemas: StagingSchemas;
  readonly #byName = new Map<string, Move>();
  readonly #byId = new Map<string, RelationName>();
  readonly #onPath = new Map<string, RelationName>();
  #hasStandIn = false;

  constructor(schemas: StagingSchemas, moves: readonly Move[] = []) {
    this.schemas = schemas;
    for (const move of moves) this.add(move);
  }

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  add(move: Move): void {
    this.#byName.set(qualified(move.final), move);
    if (move.id) this.#byId.set(move.id, move.staged);
    this.#hasStandIn ||= move.isStandIn === true;
    if (move.isOnPath) this.#onPath.set(move.final.name, move.staged);
  }

  readonly locate: Locate = (id) => this.#byId.get(id);

  moveOf(final: RelationName): Move | undefined {
    return this.#byName.get(qualified(final));
  }

  readsStandIn(sql: string): boolean {
    return (
      this.#hasStandIn &&
      tokenize(sql).some((_, index, tokens) => {
        const relation = relationAt(tokens, index);
        return relation && this.moveOf(relation)?.isStandIn;
      })
    );
  }

  /** Where a relation is to be read now. `own` is the node that is being staged. */
  readonly current = (relation: RelationName, own?: Move): RelationName =>
    (own && sameRelation(own.final, relation) ? own : this.moveOf(relation))?.staged ?? relation;

  /** Makes SQL mean here what it would mean in production, once dbt had built the nodes that are staged. */
  translate(sql: string, own?: Move): string {
    if (this.isEmpty && !own) return sql;
    return rewrite(sql, (first, index, tokens) => {
      const relation = relationAt(tokens, index);
      const current = relation && this.current(relation, own);
      if (current && current.schema !== relation.schema) return { first, text: identifier(current.schema) };
      const isBareCall = tokens[index + 1]?.text === "(" && tokens[index - 1]?.text !== ".";
      const called = isBareCall ? this.#onPath.get(first.name ?? "") : undefined;
      return called && { first, text: qualified(called) };
    });
  }
}
