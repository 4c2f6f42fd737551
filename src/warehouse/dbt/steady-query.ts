// The queries that Trino is sure to answer alike whenever they run, and in whatever order it reads their rows. Any other
// has to be built again to find out, which costs as much as the model.
import { findAll, nameParts, parse } from "../../sql/parser.ts";
import type { Adapter } from "./adapter.ts";
import { relationsBehind, tablesIn } from "./trino-catalog.ts";

/** Their arguments alone decide their values. Postgres's parser has its own names for `trim`, `like` and `at time zone`. */
const steadyFunctions = new Set(
  `count count_if sum min max bool_and bool_or every abs sign round floor ceil ceiling mod if try
  lower upper length btrim ltrim rtrim replace concat concat_ws substr substring split_part strpos position lpad rpad
  starts_with like_escape regexp_like regexp_replace regexp_extract md5 sha256 to_hex to_utf8 json_extract_scalar
  date date_trunc date_add date_diff date_format extract year quarter month week day day_of_week hour timezone`.split(
    /\s+/,
  ),
);

/** Parts of a parse tree that go by the rows' order, by chance, or by the session and its clock. */
const unsteadyParts = ["limitCount", "limitOffset", "over", "RangeTableSample", "SQLValueFunction"];

/** A sum of floats depends on the order of its terms. `columns` lists the types of all that the queries read. */
export function areSteady(queries: readonly string[], columns = ""): boolean {
  const trees = queries.map((sql) => parse(sql)?.map(({ tree }) => tree));
  const parts: unknown[] = [trees];
  for (const part of parts) {
    if (typeof part !== "object" || part === null) continue;
    if (unsteadyParts.some((name) => name in part)) return false;
    parts.push(...Object.values(part));
  }
  const called = findAll(trees, "FuncCall").map(({ funcname }) => nameParts(funcname).at(-1)?.toLowerCase() ?? "");
  const types = [columns, ...findAll(trees, "TypeCast").flatMap(({ typeName }) => nameParts(typeName))];
  const hasFloats =
    types.some((type) => /\b(double|real|float[48])\b/.test(type)) ||
    findAll(trees, "A_Const").some(({ fval }) => /e/i.test(fval?.fval ?? ""));
  return (
    !trees.includes(undefined) &&
    called.every((name) => steadyFunctions.has(name)) &&
    !(hasFloats && called.includes("sum"))
  );
}

export async function isSteadyOnTrino(adapter: Adapter, sql: string): Promise<boolean> {
  const names = areSteady([sql]) ? tablesIn(sql) : undefined;
  const behind = names && (await relationsBehind(adapter, names));
  if (!behind?.every(({ columns }) => columns)) return false;
  return areSteady([sql, ...behind.flatMap(({ query }) => query || [])], behind.map(({ columns }) => columns).join());
}
