// The stored tables behind a model. Rows are held back there, so that the views between are replayed with the model.
import { relationOf } from "../../manifest/node.ts";
import type { Node, Source } from "../../manifest/types.ts";
import { qualified, type RelationName, sameRelation } from "../../postgres/names.ts";
import { withClockAt } from "../../sql/clocks.ts";
import { inlineRelations } from "../../sql/inline.ts";
import { relationsIn } from "../../sql/lineage.ts";
import { hasRows, type InputOverride, type Table, type Trace, unlessFailed, type Version } from "../workbench.ts";

/** `owner` is the node or source that it stands for, if the project has one. */
export type Stored = {
  readonly relation: RelationName;
  readonly table: Table;
  readonly owner?: Node | Source | undefined;
};

type Read = Stored & { readonly view?: { readonly query: string; readonly reads: readonly Read[] } };
type RowsOf = (relation: RelationName) => string | undefined;

export type StoredInputs = {
  readonly stored: readonly Stored[];
  /** The model's SQL with each view's query in the place of its name. */
  readonly trace: Trace;
  /** What the model is to read, given a query for each stored table. */
  overrides(rowsOf: RowsOf, now: Date): InputOverride[];
};

/** A view below so many others counts as stored. */
const mostViews = 10;

export async function findStoredInputs({ bench, manifest, plan, node }: Version, trace: Trace): Promise<StoredInputs> {
  const above = [...plan.graph.ancestors([node.unique_id])].flatMap(
    (id) => manifest.sources[id] ?? manifest.nodes[id] ?? [],
  );
  const owners = new Map(above.map((each) => [qualified(trace.locate(each.unique_id) ?? relationOf(each)), each]));
  const follow = async (given: Stored, depth: number): Promise<Read> => {
    const input = { ...given, owner: owners.get(qualified(given.relation)) };
    // A check may have a view in the place of a model's table.
    const mayBeView = (input.owner?.config.materialized ?? "view") === "view";
    const view = mayBeView && depth > 0 ? await bench.definitionOf(input.table) : undefined;
    if (!view) return input;
    const reads: Read[] = [];
    for (const relation of relationsIn(view.query))
      reads.push(await follow({ relation, table: await view.find(relation) }, depth - 1));
    return { ...input, view: { query: view.query.replace(/;\s*$/, ""), reads } };
  };
  const isOwn = ({ relation }: Stored): boolean => sameRelation(relation, trace.own);
  const reads: Read[] = [];
  for (const input of trace.tables.filter((each) => !isOwn(each))) {
    const read = await follow(input, mostViews);
    // The role may not be allowed what the view's owner is, and a subquery has no primary key to group by.
    const written = read.view && queryOf(read, (relation) => `select * from ${qualified(relation)}`);
    const runs = written && (await unlessFailed(bench, () => hasRows(bench, `(${written}) t where 1 = 0`))) === false;
    reads.push(runs ? read : { ...input, owner: read.owner });
  }
  const stored = [...new Map(reads.flatMap(leaves).map((each) => [qualified(each.relation), each])).values()];
  const inlined = (sql: string): string => withReads(sql, reads, () => undefined);
  return {
    stored,
    trace: {
      ...trace,
      queries: [inlined(trace.queries[0]), inlined(trace.queries[1])],
      tables: [...trace.tables.filter(isOwn), ...stored],
    },
    overrides: (rowsOf, now) =>
      reads.flatMap((read) => {
        const select = queryOf(read, rowsOf);
        return select ? { relation: read.relation, select: read.view ? withClockAt(select, now) : select } : [];
      }),
  };
}

const leaves = (read: Read): Stored[] => read.view?.reads.flatMap(leaves) ?? [read];

function queryOf({ relation, view }: Read, rowsOf: RowsOf): string | undefined {
  return view ? withReads(view.query, view.reads, rowsOf) : rowsOf(relation);
}

function withReads(sql: string, reads: readonly Read[], rowsOf: RowsOf): string {
  return inlineRelations(sql, (relation) => {
    const read = reads.find((each) => sameRelation(each.relation, relation));
    return read && queryOf(read, rowsOf);
  });
}
