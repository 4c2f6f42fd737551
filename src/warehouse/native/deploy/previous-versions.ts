// A table that holds history is kept when a deploy replaces it.
import { hasRelation, keepsHistory, relationOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import type { Plan } from "../../../plan/plan.ts";
import { columnsOf, findRelation, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import type { Release } from "../../../postgres/marks.ts";
import { display, fitName, identifiers, qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import type { Refreshed } from "../../../report/types.ts";
import { type ProductionName, recordSchema } from "./lock.ts";

export type KeptVersion = { readonly as: RelationName; readonly report: Refreshed };

export class PreviousVersions {
  /** By qualified name. Absent on a first deploy. */
  readonly #builders: ReadonlyMap<string, Node> | undefined;
  readonly #proposed: Manifest;
  readonly #production: ProductionName;
  readonly #release: Release;

  constructor({ deployed, proposed }: Plan, production: ProductionName, release: Release) {
    const nodes = deployed && Object.values(deployed.nodes).filter(hasRelation);
    this.#builders = nodes && new Map(nodes.map((node) => [qualified(relationOf(node)), node]));
    this.#proposed = proposed;
    this.#production = production;
    this.#release = release;
  }

  /** Whether the table that a node replaces may hold rows that cannot be built again. */
  holdsHistory(node: Node, live: Relation): boolean {
    if (live.kind !== "table" || !hasRelation(node)) return false;
    const builder = this.#builders?.get(qualified(live));
    // A table that the state does not know was made by someone else.
    return keepsHistory(node) || (builder ? keepsHistory(builder) : this.#builders !== undefined);
  }

  /** Repeating a deploy that was not published must not overwrite the history that it set aside. */
  placeFor(node: Node, live: Relation): RelationName | undefined {
    if (!this.holdsHistory(node, live) || node.unique_id in this.#release.rebuilt) return undefined;
    return this.#nameFor(live);
  }

  /** Where the table of a node's predecessor is, given that another node may have taken its name since. */
  whereIs(table: RelationName, heir: Node, { rebuilt }: Release): RelationName {
    const takers = Object.keys(rebuilt).flatMap((id) => (id !== heir.unique_id && this.#proposed.nodes[id]) || []);
    return takers.some((taker) => sameRelation(relationOf(taker), table)) ? this.#nameFor(table) : table;
  }

  #nameFor({ schema, name }: RelationName): RelationName {
    return { schema: recordSchema(this.#production), name: fitName(`${schema}__${name}`) };
  }

  /** `before` and `after` are where the two versions are now. */
  async describe(
    connection: Connection,
    node: Node,
    { as, before, after }: Record<"as" | "before" | "after", RelationName>,
  ): Promise<KeptVersion> {
    const from = relationOf(node);
    const count = async (table: RelationName): Promise<number> =>
      Number((await connection.query(`select count(*) from ${qualified(table)}`)).rows[0]?.[0]);
    const kind = (await findRelation(connection, after))?.kind ?? "view";
    const present = new Set((await columnsOf(connection, after)).map(({ name }) => name));
    const columns = identifiers(
      (await columnsOf(connection, before)).map(({ name }) => name).filter((name) => present.has(name)),
    );
    const restore = `begin; delete from ${qualified(from)}; insert into ${qualified(from)} (${columns}) select ${columns} from ${qualified(as)}; commit;`;
    const report = {
      node: node.unique_id,
      rowsBefore: await count(before),
      rowsAfter: kind === "view" ? undefined : await count(after),
      keptAs: display(as),
      restore: kind === "view" || columns === "" ? undefined : restore,
    };
    return { as, report };
  }
}
