// What an input's columns, and a model's filter, tell of updates to rows that are already loaded.
import { uniqueKey } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { tokenize } from "../../sql/tokens.ts";
import { type Column, isTime } from "../dialect.ts";
import { isStamp, reads } from "../lineages.ts";
import type { Input, Timing } from "./timing.ts";

/** A filter on any other column is taken to be on something that a row keeps for life. */
const stateNames = /status|state|stage|active|delet|cancel|closed|archiv|void|refund|open/i;

export const creationOf = ({ columns }: Input): Column | undefined => {
  const others = columns.filter((column) => isTime(column) && !isStamp(column));
  return others.find(({ name }) => /creat|insert/i.test(name)) ?? others.find(({ name }) => !stateNames.test(name));
};

/** The column that the model filters on, and that an update may change. */
export const stateOf = ({ first }: Timing, input: Input): Column | undefined =>
  input.columns.find(
    (column) => stateNames.test(column.name) && first.filters.some((filter) => reads(filter, input, column)),
  );

/** The columns that may tell its rows apart. */
export const idsOf = ({ columns }: Input): Column[] =>
  columns.filter(({ name }, position) => position === 0 || /(^|_)(id|key)$/i.test(name));

/** Whether the filter goes by one of the times that an update moves. */
export const followsUpdates = ({ isAntiJoin }: Timing, { timedBy }: Input, stamps: readonly Column[]): boolean =>
  timedBy.some((column) => stamps.includes(column)) && !isAntiJoin;

/** A model whose key tells the versions of a row apart keeps them on purpose, and no rebuild has them. */
export function keepsVersions(node: Node, timing: Timing, input: Input): boolean {
  if (node.resource_type === "snapshot") return false;
  const key = tokenize(uniqueKey(node).join(", "))
    .flatMap(({ name }) => name ?? [])
    .map((name) => timing.first.output(name));
  if (key.length === 0) return timing.isAntiJoin || timing.bound === "clock";
  const stamps = input.columns.filter(isStamp);
  return key.some((part) => part.readsClock || stamps.some((stamp) => reads(part, input, stamp)));
}
