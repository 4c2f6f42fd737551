import { randomUUID } from "node:crypto";
import type { Graph } from "../../../plan/graph.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { markSchema } from "../../../postgres/marks.ts";
import { identifier, qualified, type RelationName, sameRelation, shortHash } from "../../../postgres/names.ts";
import { closeSchemas } from "../../../postgres/schemas.ts";
import type { Statement } from "../../../sql/statements.ts";
import { relationAt, rewrite, tokenize } from "../../../sql/tokens.ts";
import type { Origin } from "../node-build.ts";
import { followingSources, type Names } from "../relations.ts";
import { overlayCatalog } from "./catalog-overlay.ts";
import type { ProductionName } from "./lock.ts";

const stagingNames = /slim_ci_next_[0-9a-f]{12}/gi;

/** `id` is absent for a function or view that a start hook makes. `isOnPath` lets a call leave out the schema. */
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

  /** The text that a template would have rendered with production's names. */
  toProduction(text: string): string {
    return text.replace(stagingNames, (staging) => {
      const schema = this.#productionOf.get(staging.toLowerCase()) ?? staging;
      // A template may have put the name through `upper`.
      return staging === staging.toLowerCase() ? schema : schema.toUpperCase();
    });
  }

  /** As `toProduction`, for SQL that Postgres printed, where a staging schema is never quoted. */
  readonly definitionInProduction = (sql: string): string =>
    sql.replace(stagingNames, (staging) => identifier(this.#productionOf.get(staging) ?? staging));
}

/** What a deploy reads from staging, in place of production. */
export class StagedNames {
  readonly #schemas: StagingSchemas;
  readonly #byName = new Map<string, Move>();
  readonly #byId = new Map<string, RelationName>();
  readonly #onPath = new Map<string, RelationName>();

  constructor(schemas: StagingSchemas, moves: readonly Move[] = []) {
    this.#schemas = schemas;
    for (const move of moves) this.add(move);
  }

  add(move: Move): void {
    this.#byName.set(qualified(move.final), move);
    if (move.id) this.#byId.set(move.id, move.staged);
    if (move.isOnPath) this.#onPath.set(move.final.name, move.staged);
  }

  readsStandIn(sql: string): boolean {
    return tokenize(sql).some((_, index, tokens) => {
      const relation = relationAt(tokens, index);
      return relation && this.#byName.get(qualified(this.#schemas.productionName(relation)))?.isStandIn;
    });
  }

  /** As the templates of the node that is staged at `own` see them. */
  seenFrom(graph: Graph, own?: RelationName): Names {
    const current = (relation: RelationName): RelationName => {
      const final = this.#schemas.productionName(relation);
      return own && sameRelation(own, relation) ? own : (this.#byName.get(qualified(final))?.staged ?? final);
    };
    return {
      locate: followingSources(graph, (id) => this.#byId.get(id)),
      current,
      lasting: (sql) => this.#schemas.toProduction(sql),
    };
  }

  /**
   * Makes SQL mean here what it would mean in production. A relation that it names outright is read from its staged
   * version, as after dbt had rebuilt it. And unless it is asking the catalog, its strings and made-up names get
   * production's schema, since they end up in tables: `'{{ this }}' as built_from`.
   */
  translate({ sql, effect }: Pick<Statement, "sql" | "effect">, origin: Origin, own?: Move): string {
    const moves = origin === "script" && effect === "query" ? [...this.#byName.values()] : [];
    const listsRelations = moves.length > 0 && overlayCatalog(sql, moves) !== sql;
    const keepsStrings = (effect === "query" && !listsRelations) || effect === "opaque";
    const translated = rewrite(sql, (first, index, tokens) => {
      const relation = relationAt(tokens, index);
      const move = relation && (own && sameRelation(own.final, relation) ? own : this.#byName.get(qualified(relation)));
      if (move) return { first, text: identifier(move.staged.schema) };
      const isBareCall = tokens[index + 1]?.text === "(" && tokens[index - 1]?.text !== ".";
      const called = isBareCall ? this.#onPath.get(first.name ?? "") : undefined;
      if (called) return { first, text: qualified(called) };
      const isMadeUp = first.isString
        ? !keepsStrings
        : first.name !== undefined && !/^slim_ci_next_\w{12}$/.test(first.name);
      return isMadeUp && /slim_ci_next_/i.test(first.text)
        ? { first, text: this.#schemas.toProduction(first.text) }
        : undefined;
    });
    return listsRelations ? overlayCatalog(translated, moves) : translated;
  }
}
