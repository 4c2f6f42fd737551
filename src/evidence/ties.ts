// A tie excuses only the cells that the order of the inputs decides, and not the rest of their column.
import { diffByKey } from "./compare/by-key.ts";
import { type ComparableColumn, named, without } from "./compare/columns.ts";
import { differingAmong } from "./compare/fingerprint.ts";
import { candidateKeys } from "./keys.ts";
import { withoutNoise } from "./replay/noise.ts";
import { inputsBackwards, inputsShuffled } from "./volatile.ts";
import { type Built, type Table, whySkipped } from "./workbench.ts";

type Columns = Record<"steady" | "varying", readonly ComparableColumn[]>;

/** In the `tied` columns, `settled` has the built table's value wherever a tie decides it. */
type Settled = { readonly tied: readonly ComparableColumn[]; readonly settled: Table };

/** Which of the `varying` columns can still be compared with `other`, a later state of the built table. It takes a key. */
export async function settleTies(built: Built, other: Table, columns: Columns): Promise<Settled> {
  const found = await findTies(built, other, columns).catch((error) => void whySkipped(built.version.bench, error));
  return found ?? { tied: [], settled: other };
}

async function findTies(built: Built, other: Table, { steady, varying }: Columns): Promise<Settled | undefined> {
  const { version, table } = built;
  const key = candidateKeys(version)
    .map((names) => named(steady, names))
    .find(Boolean);
  if (!key || varying.length === 0) return undefined;
  const counts = await diffByKey(version.bench, { before: table, after: other }, key, varying);
  const changed = varying.filter(({ name }) => counts?.changedByColumn?.some((each) => each.name === name));
  if (changed.length === 0) return undefined;
  // A random cell can be the same by luck, so what varies with the inputs as they are stays out whole.
  const again = await version.query({ laterMs: 0 });
  const drawn = await differingAmong(version, [table, again], changed, counts?.key);
  const tied = drawn ? without(changed, drawn) : [];
  if (tied.length === 0) return undefined;

  let orders = 0;
  const reordered = async (): Promise<Table> =>
    version.query({ inputs: await (orders++ === 0 ? inputsBackwards(built) : inputsShuffled(built, orders)) });
  const others = table.columns.map(({ name }) => name).filter((name) => !named([...key, ...tied], [name]));
  const { replayed, ignored } = await withoutNoise(
    version,
    { start: table, rebuilt: table, replayed: other },
    { ignored: others, keepsPast: false },
    { earlierMs: [], build: async (order) => (order ? reordered() : again) },
  );
  return { tied: without(tied, ignored), settled: replayed };
}
