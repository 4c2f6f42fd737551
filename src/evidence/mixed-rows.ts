// A data diff sets the new logic against the old. The deploy gives neither: an incremental table keeps its old rows and
// its order of columns. What reads it mostly ends somewhere between the two. This finds what ends unlike both.
import type { Plan } from "../plan/plan.ts";
import type { Spoiled } from "../report/explain-findings.ts";
import { differsIn, diffWholeRows } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, without } from "./compare/columns.ts";
import { tallyRows } from "./compare/tally.ts";
import { flag } from "./dialect.ts";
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
type Sizes = { readonly rows: number; readonly columns: ReadonlyMap<string, number> };

async function sizesOf(bench: Workbench, table: Table): Promise<Sizes> {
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
  /** Its build under the new logic. The baseline may stand for it if the diff shows no difference. */
  readonly rebuilt: Table;
  readonly withoutChange: WithoutChange;
};

/** Gives the evidence with each spoiled reader noted on the tables above it. `measure` may pass over a node. */
export async function withSpoiled(
  { graph }: Plan,
  all: readonly Evidence[],
  measure: (evidence: Evidence, isBelowUnfilled: boolean) => Promise<Measured<Spoiled | undefined> | undefined>,
): Promise<Evidence[]> {
  const byId = new Map(all.map((each) => [each.node.unique_id, each]));
  const mixed = [...byId].flatMap(([id, { table }]) => (table?.isMixed ? id : []));
  const explained = new Set<string>();
  for (const id of graph.parentsFirst([...graph.descendants(mixed)].filter((each) => byId.has(each)))) {
    const evidence = byId.get(id) as Evidence;
    const above = mixed.filter((each) => graph.ancestors([id]).has(each));
    const isJudged = above.length > 0 && evidence.node.resource_type === "model" && !explained.has(id);
    const isBelowUnfilled = above.some((each) =>
      byId.get(each)?.table?.notes?.some(({ kind }) => kind === "column-unfilled"),
    );
    const result = isJudged ? await measure(evidence, isBelowUnfilled) : undefined;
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
export async function findSpoiled(given: Reader): Promise<Spoiled | undefined> {
  const { version, baseline, diff } = given;
  const { bench, node } = version;
  const columns = without(commonColumns(bench, [given.afterDeploy, baseline]), diff?.ignored ?? []);
  await requireNoWrites(bench, [given.afterDeploy, baseline]);
  const isUnchanged = !diff || differsIn(diff) === 0;
  if (isUnchanged && (await areSame(bench, baseline, given.afterDeploy, columns))) return undefined;
  // From here on it is read more than once, and a view would be computed each time.
  const isView = (await bench.definitionOf(given.afterDeploy)) !== undefined;
  const afterDeploy = isView ? await bench.create(`select * from ${given.afterDeploy.sql} t`) : given.afterDeploy;
  const reader = { ...given, afterDeploy };
  const after = await sizesOf(bench, afterDeploy);
  const outside = (others: readonly Sizes[]): Outside | undefined => findOutside(after, others, columns);
  const rebuilt = await sizesOf(bench, isUnchanged ? baseline : reader.rebuilt);
  const isSuspect =
    isUnchanged ||
    (outside([rebuilt]) && outside([await sizesOf(bench, baseline)])) ||
    (await strayIn(reader, baseline, columns));
  if (!isSuspect) return undefined;

  const otherwise = await reader.withoutChange();
  if (!otherwise) throw new NotChecked({ kind: "no-old-run" });
  const before = await sizesOf(bench, otherwise);
  const far = outside([rebuilt, before]);
  const found = { reader: node.name, rows: after.rows };
  if (far?.how === "emptied") return { ...found, how: "emptied", before: before.rows, rebuilt: rebuilt.rows };
  const compare = (some: readonly ComparableColumn[]): Promise<Altered | undefined> =>
    (isUnchanged ? alteredIn : strayIn)(reader, otherwise, some);
  const altered = isUnchanged || !far ? await withoutChance(reader, columns, compare) : undefined;
  if (altered) return { ...found, how: "altered", ...altered };
  return far && { ...found, ...far };
}

/** A new node has no old self, and may be meant to show the older rows as they are. It is spoiled if it loses most rows. */
export async function findEmptied(
  { bench, node }: Version,
  afterDeploy: Table,
  rebuilt: number,
): Promise<Spoiled | undefined> {
  await requireNoWrites(bench, [afterDeploy]);
  const half = Math.ceil(rebuilt / 2);
  const rows = await rowsIn(bench, { sql: `(select 1 as one from ${afterDeploy.sql} t limit ${half})` });
  return rows < half ? { reader: node.name, rows, how: "emptied", rebuilt } : undefined;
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

/** What `compare` finds, without what chance or the order of rows on disk explains. */
async function withoutChance(
  { version, baseline }: Reader,
  columns: readonly ComparableColumn[],
  compare: (some: readonly ComparableColumn[]) => Promise<Altered | undefined>,
): Promise<Altered | undefined> {
  const mayVary = (some: readonly ComparableColumn[]): Promise<boolean> =>
    version.mayVary(
      some.map(({ name }) => name),
      { ties: true },
    );
  const suspected = await compare(columns);
  if (!suspected || !(await mayVary(columns))) return suspected;
  const steady: ComparableColumn[] = [];
  for (const column of columns) if (!(await mayVary([column]))) steady.push(column);
  // The planner doubts every window function, and without a planner all is in doubt.
  const repeated = await unlessFailed(version.bench, () => withRepeatable(version, steady, columns));
  const found = repeated && (await compare(repeated));
  if (found && (found.wrong >= beyondLuck || 2 * found.wrong > (await rowsIn(version.bench, baseline)))) return found;
  return compare(steady);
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

/**
 * Where the two versions differ: the rows on which they agree, with `otherwise` too, and that the deploy does not give.
 * A mix shifts a rank or a share in a few rows that the change leaves alone by luck, so there must be as many as it alters.
 */
async function strayIn(
  { version: { bench }, baseline, rebuilt, afterDeploy: deployed, diff }: Reader,
  otherwise: Table,
  shared: readonly ComparableColumn[],
): Promise<Altered | undefined> {
  if (!diff || shared.length === 0) return undefined;
  const old: "baseline" | "otherwise" = otherwise === baseline ? "baseline" : "otherwise";
  const sides = { baseline, rebuilt, deployed, [old]: otherwise } as Record<typeof old | "rebuilt" | "deployed", Table>;
  const common = commonColumns(bench, Object.values(sides)).filter(({ name }) => shared.some((c) => c.name === name));
  const tally = (some: readonly ComparableColumn[]): Promise<Record<"wrong" | "changed", number>> =>
    tallyRows(bench, sides, some, ({ lacking }) => ({
      wrong: `least(${(["baseline", "rebuilt", old] as const).map((side) => lacking(side, "deployed")).join(", ")})`,
      changed: lacking("baseline", "rebuilt"),
    }));
  // Of a column that changes, the versions may still agree on which rows have a value.
  const isChanged = ({ name }: ComparableColumn): boolean =>
    diff.changedByColumn?.some((c) => c.name === name) ?? false;
  const presence = common.map((column) =>
    isChanged(column)
      ? { ...column, tolerance: undefined, sql: (alias: string) => flag(`${column.sql(alias)} is null`) }
      : column,
  );
  const mayShow = (changed: number): boolean => 2 * changed <= diff.before;
  const ways = [
    ...(mayShow(diff.removed + (diff.changed ?? 0)) ? [common] : []),
    ...(mayShow(diff.removed) && common.some(isChanged) ? [presence] : []),
  ];
  for (const columns of ways) {
    const { wrong, changed } = await tally(columns);
    if (wrong === 0 || wrong < changed) continue;
    const names: string[] = [];
    const key = columns.filter(({ name }) => diff.key?.includes(name));
    const lost = key.length > 0 ? (await tally(key)).wrong : 0;
    for (const column of without(columns, diff.key ?? []))
      if ((await tally([...key, column])).wrong > lost) names.push(column.name);
    return { wrong, columns: names };
  }
  return undefined;
}
