// A data diff sets the new logic against the old. The deploy gives neither: an incremental table keeps its old rows and
// its order of columns. What reads it mostly ends somewhere between the two. This finds what ends unlike both.
import type { Plan } from "../plan/plan.ts";
import type { Spoiled } from "../report/explain-findings.ts";
import { differsIn, diffWholeRows } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, without } from "./compare/columns.ts";
import { tallyRows } from "./compare/tally.ts";
import { stableColumns } from "./lost-rows.ts";
import { requireNoWrites } from "./read-view.ts";
import type { Evidence, Measured, RowsCompared } from "./types.ts";
import { inputsBackwards } from "./volatile.ts";
import type { WithoutChange } from "./without-change.ts";
import {
  NotChecked,
  rowsIn,
  type Table,
  unlessFailed,
  unlessSkipped,
  type Version,
  type Workbench,
} from "./workbench.ts";

/** How much a table holds: its rows, and in each column the sum of its numbers or the count of its other values. */
export type Sizes = { readonly rows: number; readonly columns: ReadonlyMap<string, number> };

export async function sizesOf(bench: Workbench, table: Table): Promise<Sizes> {
  const columns = commonColumns(bench, [table]);
  const sizes = columns.map(({ sql, isNumber }) =>
    isNumber ? `coalesce(sum(abs(${bench.dialect.asFloat(sql("t"))})), 0)` : `count(${sql("t")})`,
  );
  const [rows = 0, ...values] = await bench.numbers(`select ${["count(*)", ...sizes].join(", ")} from ${table.sql} t`);
  return { rows, columns: new Map(columns.map(({ name }, at) => [name, values[at] ?? 0])) };
}

/** A node below a table with old and new rows. */
export type Reader = {
  readonly version: Version;
  readonly baseline: Table;
  readonly afterDeploy: Table;
  /** Of the new logic against the baseline. Undefined if no column that both have can differ. */
  readonly diff: RowsCompared | undefined;
  /** Of its build under the new logic. */
  rebuilt(): Promise<Sizes>;
  readonly withoutChange: WithoutChange;
};

/** Gives the evidence with each spoiled reader noted on the tables above it. `measure` may pass over a node. */
export async function withSpoiled(
  { graph }: Plan,
  all: readonly Evidence[],
  measure: (evidence: Evidence) => Promise<Measured<Spoiled | undefined> | undefined>,
): Promise<Evidence[]> {
  const byId = new Map(all.map((each) => [each.node.unique_id, each]));
  const mixed = [...byId].flatMap(([id, { table }]) => (table?.isMixed ? id : []));
  const explained = new Set<string>();
  for (const id of graph.parentsFirst([...graph.descendants(mixed)].filter((each) => byId.has(each)))) {
    const evidence = byId.get(id) as Evidence;
    const above = mixed.filter((each) => graph.ancestors([id]).has(each));
    const isJudged = above.length > 0 && evidence.node.resource_type === "model" && !explained.has(id);
    const result = isJudged ? await measure(evidence) : undefined;
    if (result && "skipped" in result) byId.set(id, { ...evidence, mixSkipped: result.skipped });
    const spoiled = unlessSkipped(result);
    if (!spoiled) continue;
    for (const each of graph.descendants([id])) explained.add(each);
    for (const each of above) {
      const parent = byId.get(each) as Evidence;
      byId.set(each, { ...parent, spoils: [...(parent.spoils ?? []), spoiled] });
    }
  }
  return [...byId.values()];
}

/**
 * It is spoiled if the deploy alters what the two versions of the code agree on, or leaves far less or far more than either
 * gives. Production may have drifted from its code, so a suspicion is put to what it would hold without the change.
 */
export async function findSpoiled(reader: Reader): Promise<Spoiled | undefined> {
  const { version, baseline, afterDeploy, diff } = reader;
  const { bench, node } = version;
  const columns = without(commonColumns(bench, [afterDeploy, baseline]), diff?.ignored ?? []);
  await requireNoWrites(bench, [afterDeploy, baseline]);
  const isUnchanged = !diff || differsIn(diff) === 0;
  if (isUnchanged && (await areSame(bench, baseline, afterDeploy, columns))) return undefined;
  const after = await sizesOf(bench, afterDeploy);
  const outside = (others: readonly Sizes[]): Outside | undefined => findOutside(after, others, columns);
  const rebuilt = isUnchanged ? await sizesOf(bench, baseline) : await reader.rebuilt();
  if (!isUnchanged && !(outside([rebuilt]) && outside([await sizesOf(bench, baseline)]))) return undefined;

  const otherwise = await reader.withoutChange();
  if (!otherwise) throw new NotChecked({ kind: "no-old-run" });
  const before = await sizesOf(bench, otherwise);
  const far = outside([rebuilt, before]);
  const found = { reader: node.name, rows: after.rows };
  if (far?.how === "emptied") return { ...found, how: "emptied", before: before.rows, rebuilt: rebuilt.rows };
  const altered = isUnchanged ? await findAltered(reader, otherwise, columns) : undefined;
  if (altered) return { ...found, how: "altered", ...altered };
  return far && { ...found, ...far };
}

type Outside = { readonly how: "emptied" } | { readonly how: "halved" | "inflated"; readonly columns: string[] };

function findOutside(
  after: Sizes,
  others: readonly Sizes[],
  columns: readonly ComparableColumn[],
): Outside | undefined {
  if (others.every(({ rows }) => 2 * after.rows < rows)) return { how: "emptied" };
  const where = (isFar: (size: number, other: number) => boolean): string[] =>
    columns
      .map(({ name }) => name)
      .filter((name) =>
        others.every((other) => isFar(after.columns.get(name) ?? 0, other.columns.get(name) ?? Number.NaN)),
      );
  const halved = where((size, other) => 2 * size < other);
  if (halved.length > 0) return { how: "halved", columns: halved };
  // Old and new groups side by side can double the rows, and so make the sum of a rank four times as large.
  const inflated = where((size, other) => size > 4 * other);
  return inflated.length > 0 ? { how: "inflated", columns: inflated } : undefined;
}

async function areSame(
  bench: Workbench,
  before: Table,
  after: Table,
  columns: readonly ComparableColumn[],
): Promise<boolean> {
  return differsIn(await diffWholeRows(bench, { before, after }, columns)) === 0;
}

type Altered = { readonly wrong: number; readonly columns: string[] };

/** Two builds that agree by luck, as on a rare random flag, leave a third no room to differ in so many rows. */
const beyondLuck = 10;

/** As `alteredIn`, without what chance or the order of rows on disk explains. */
async function findAltered(
  reader: Reader,
  otherwise: Table,
  columns: readonly ComparableColumn[],
): Promise<Altered | undefined> {
  const { version, baseline } = reader;
  const mayVary = (some: readonly ComparableColumn[]): Promise<boolean> =>
    version.mayVary(
      some.map(({ name }) => name),
      { ties: true },
    );
  const suspected = await alteredIn(reader, otherwise, columns);
  if (!suspected || !(await mayVary(columns))) return suspected;
  const steady: ComparableColumn[] = [];
  for (const column of columns) if (!(await mayVary([column]))) steady.push(column);
  // The planner doubts every window function, and without a planner all is in doubt.
  const repeated = await unlessFailed(version.bench, () => withRepeatable(version, steady, columns));
  const found = repeated && (await alteredIn(reader, otherwise, repeated));
  if (found && (found.wrong >= beyondLuck || 2 * found.wrong > (await rowsIn(version.bench, baseline)))) return found;
  return alteredIn(reader, otherwise, steady);
}

/** Adds each column that a build on the inputs in reverse order gives again, beside those that are already kept. */
async function withRepeatable(
  version: Version,
  steady: readonly ComparableColumn[],
  columns: readonly ComparableColumn[],
): Promise<ComparableColumn[]> {
  const table = await version.rows();
  const again = await version.query({ inputs: await inputsBackwards({ version, table }) });
  const kept = [...steady];
  for (const column of columns)
    if (!kept.includes(column) && (await areSame(version.bench, table, again, [...kept, column]))) kept.push(column);
  return kept;
}

/** Where a rebuild is the baseline: the rows that production would have too without the change, and will not have. */
async function alteredIn(
  { version, baseline, afterDeploy }: Reader,
  otherwise: Table,
  shared: readonly ComparableColumn[],
): Promise<Altered | undefined> {
  if (shared.length === 0) return undefined;
  const { bench } = version;
  const sides = { rebuilt: baseline, otherwise, deployed: afterDeploy };
  const common = commonColumns(bench, Object.values(sides)).filter(({ name }) => shared.some((c) => c.name === name));
  const isExact = await areSame(bench, baseline, otherwise, common);
  const columns = isExact ? common : await stableColumns({ version, table: baseline }, otherwise, common);
  const wrongIn = async (some: readonly ComparableColumn[]): Promise<number> => {
    const { lost, gained } = await tallyRows(bench, sides, some, ({ lacking }) => ({
      lost: `least(${lacking("rebuilt", "deployed")}, ${lacking("otherwise", "deployed")})`,
      gained: lacking("deployed", "rebuilt"),
    }));
    return isExact ? Math.max(lost, gained) : lost;
  };
  const wrong = await wrongIn(columns);
  if (wrong === 0) return undefined;
  const names: string[] = [];
  for (const column of columns) if ((await wrongIn([column])) > 0) names.push(column.name);
  return { wrong, columns: names };
}
