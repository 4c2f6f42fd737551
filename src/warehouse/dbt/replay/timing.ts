// What the SQL that dbt ran shows of how a model finds its new rows.
import type { Node } from "../../../manifest/types.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import { relationsIn } from "../../../sql/lineage.ts";
import { parse } from "../../../sql/parser.ts";
import type { Measured } from "../../evidence.ts";
import { type Lineages, lineagesOf, type Queries } from "../../loading/lineages.ts";
import { findTiming, type Timing } from "../../loading/timing.ts";
import type { Scratch } from "../lab/scratch.ts";
import type { Version } from "../lab/stand-in.ts";
import type { Table } from "../lab/tables.ts";
import { asPostgres, asPostgresColumn } from "./dialect.ts";
import type { Source } from "./slices.ts";

/** A version that has been built into `table`, and run once more. `selves` is the SQL for `this` in its queries. */
export type Observed = {
  readonly version: Version;
  readonly table: Table;
  readonly queries: Queries;
  readonly selves: readonly string[];
  readonly deployed: Node | undefined;
};

type Traced = {
  readonly lineages: Lineages;
  readonly inputs: readonly (Omit<Source, "input"> & { relation: RelationName })[];
};

/** What the lineages call the model's table. */
export const own: RelationName = { schema: "own", name: "own" };

/** Undefined if the SQL is too far from Postgres's. */
export async function trace(
  scratch: Scratch,
  { version, table, queries: written, selves }: Observed,
): Promise<Traced | undefined> {
  const { nodes, sources } = version.code;
  const inputs = await Promise.all(
    [...version.inputs].map(async ([id, input], at) => {
      const name = (nodes[id]?.alias ?? sources[id]?.identifier ?? "").toLowerCase();
      return { id, table: input, relation: { schema: `input_${at}`, name }, columns: await scratch.columnsOf(input) };
    }),
  );
  const names = new Map([
    ...inputs.map(({ table, relation }) => [table.place.sql, relation] as const),
    ...selves.map((sql) => [sql, own] as const),
  ]);
  const queries = [asPostgres(written[0], names), asPostgres(written[1], names)] as const;
  if (!queries.every((query) => parse(query))) return undefined;
  const all = [...inputs, { relation: own, columns: await scratch.columnsOf(table) }];
  const columns = new Map(all.map(({ relation, columns }) => [qualified(relation), columns.map(asPostgresColumn)]));
  return { inputs, lineages: lineagesOf(queries, columns) };
}

export async function readTiming(
  scratch: Scratch,
  observed: Observed,
): Promise<Measured<{ timing: Timing; sources: Source[] }>> {
  const traced = await trace(scratch, observed);
  if (!traced) return { skipped: { kind: "other-dialect" } };
  const { code: manifest, node } = observed.version;
  const locate = (id: string): RelationName | undefined => traced.inputs.find((each) => each.id === id)?.relation;
  const timing = findTiming({ manifest, node, table: own, locate }, traced.lineages);
  const sources = (timing?.inputs ?? []).flatMap((input) => {
    const found = input.arrival && traced.inputs.find(({ relation }) => sameRelation(relation, input.relation));
    return found ? { ...found, input } : [];
  });
  if (!timing || sources.length === 0) return { skipped: { kind: "no-time-column" } };
  const skipped = whyUntimely(timing);
  return skipped ? { skipped } : { value: { timing, sources } };
}

/** The runs have to start from what the earlier ones loaded, and from nothing that is ahead of them. */
function whyUntimely({ bound, inputs, relations, queries }: Timing): SkipReason | undefined {
  if (bound === "clock") return { kind: "by-clock" };
  const known = [own, ...relationsIn(queries[0])];
  const readsAhead =
    inputs.some(({ watermarks }) => watermarks.length > 0) ||
    relations.some((relation) => !known.some((each) => sameRelation(each, relation)));
  return readsAhead ? { kind: "unknown-watermark" } : undefined;
}
