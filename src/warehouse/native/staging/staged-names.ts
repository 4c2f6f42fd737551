import { randomUUID } from "node:crypto";
import type { Node } from "../../../manifest/types.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { markSchema } from "../../../postgres/marks.ts";
import { identifier, qualified, type RelationName, sameRelation, shortHash } from "../../../postgres/names.ts";
import { closeSchemas, dropSchemas, dropSchemasInPart } from "../../../postgres/schemas.ts";
import type { Swap } from "../../../postgres/swap.ts";
import { repeatUntilDone } from "../../../postgres/transaction.ts";
import { isQuery, type Statement } from "../../../sql/statements.ts";
import { nameOf, relationAt, rewrite } from "../../../sql/tokens.ts";
import type { Production } from "../deploy/lock.ts";
import { persistsDocs } from "../docs.ts";
import { relationOf } from "../relations.ts";
import { overlayCatalog } from "./catalog-overlay.ts";

const stagingNames = /slim_ci_next_[0-9a-f]{12}/g;

/** The schemas beside production's where a deploy builds, under the final names. */
export class Staging {
  /** For each node that is built here, where it is. */
  readonly placed = new Map<string, RelationName>();
  readonly #production: Production;
  readonly #stagingOf = new Map<string, string>();
  readonly #productionOf = new Map<string, string>();
  readonly #swaps = new Map<string, Swap>();

  constructor(production: Production, schemas: readonly string[]) {
    this.#production = production;
    for (const schema of schemas) {
      const staging = `slim_ci_next_${shortHash(randomUUID(), 12)}`;
      this.#stagingOf.set(schema, staging);
      this.#productionOf.set(staging, schema);
    }
  }

  get swaps(): Swap[] {
    return [...this.#swaps.values()];
  }

  async create(connection: Connection): Promise<void> {
    const { project, schema: production } = this.#production;
    await connection.script(
      [...this.#productionOf.keys()].flatMap((schema) => [
        `create schema ${identifier(schema)}`,
        markSchema(schema, { kind: "staging", project, production }),
      ]),
    );
    // Default privileges could let in a role that production keeps out.
    await closeSchemas(connection, [...this.#productionOf.keys()]);
  }

  drop(connection: Connection): Promise<void> {
    return dropSchemas(connection, [...this.#productionOf.keys()]);
  }

  /** Drops them with all that was built, in transactions of its own. */
  async discard(connection: Connection): Promise<void> {
    await repeatUntilDone(connection, () => dropSchemasInPart(connection, [...this.#productionOf.keys()]));
  }

  nameFor(final: RelationName): RelationName {
    return { schema: this.#stagingOf.get(final.schema) as string, name: final.name };
  }

  /** From now on the node is read from here, and promotion will move it. */
  add(node: Node, keepAs: RelationName | undefined): void {
    const final = relationOf(node);
    const staged = this.nameFor(final);
    this.placed.set(node.unique_id, staged);
    this.#swaps.set(qualified(final), { staged, final, keepAs, hasOwnComments: persistsDocs(node) });
  }

  /** Where the relation of this name is for the rest of the deploy. */
  readonly current = (relation: RelationName): RelationName => this.#swaps.get(qualified(relation))?.staged ?? relation;

  /** As `translate`, for a hook's or a macro's statement. */
  translateScript(statement: Statement, self?: RelationName): string {
    const { sql } = statement;
    const listsRelations = isQuery(statement) && overlayCatalog(sql, this.swaps) !== sql;
    if (listsRelations) return overlayCatalog(this.translate(sql, { keepStrings: false, self }), this.swaps);
    return this.translate(sql, { keepStrings: isQuery(statement), self });
  }

  /**
   * Makes SQL mean here what it would mean in production. A relation that it names outright is read from its staged
   * version, as after dbt had rebuilt it. And unless it is asking the catalog, its strings and made-up names get
   * production's schema, since they end up in tables: `'{{ this }}' as built_from`.
   */
  translate(sql: string, { keepStrings, self }: { keepStrings: boolean; self?: RelationName | undefined }): string {
    return rewrite(sql, (first, index, tokens) => {
      const relation = relationAt(tokens, index);
      if (relation && this.#stagingOf.has(relation.schema)) {
        const isStaged = this.#swaps.has(qualified(relation)) || (self && sameRelation(self, relation));
        return isStaged ? { first, text: identifier(this.nameFor(relation).schema) } : undefined;
      }
      const name = nameOf(first);
      const isMadeUp = first.kind === "string" ? !keepStrings : name !== undefined && !this.#productionOf.has(name);
      return isMadeUp ? { first, text: this.toProduction(first.text) } : undefined;
    });
  }

  /** The text that a template would have rendered with production's names. */
  toProduction(text: string): string {
    return text.replace(stagingNames, (staging) => this.#productionOf.get(staging) ?? staging);
  }

  /** As `toProduction`, for SQL that Postgres printed, where a staging schema is never quoted. */
  readonly definitionInProduction = (sql: string): string =>
    sql.replace(stagingNames, (staging) => identifier(this.#productionOf.get(staging) ?? staging));
}
