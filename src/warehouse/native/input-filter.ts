// Reading only part of a `ref` or a `source`. Postgres before 16 wants a name for every subquery, and the model may
// or may not give one, so each is printed with a placeholder that is settled once the SQL around it is known.
import type { Node, Source } from "../../manifest/types.ts";
import { identifier, literal } from "../../postgres/names.ts";
import { nameOf, rewrite } from "../../sql/tokens.ts";
import { relationOf } from "./relations.ts";

/** From `start`, up to but not including `end`. */
export type TimeWindow = { readonly start: Date; readonly end: Date };

const placeholder = "slim_ci_alias_";

/** The words that can follow a table that has no alias. */
const afterTable = new Set(
  `where join inner left right full cross natural on using group order limit offset fetch for having window union except
   intersect returning when tablesample`.split(/\s+/),
);

/** Undefined for an input with no `event_time`, which is read whole. */
export function withinWindow({ config, columns }: Node | Source, { start, end }: TimeWindow): string | undefined {
  if (typeof config.event_time !== "string") return undefined;
  const column = columns[config.event_time]?.quote ? identifier(config.event_time) : config.event_time;
  return `${column} >= ${literal(start.toISOString())} and ${column} < ${literal(end.toISOString())}`;
}

export function filtered(input: Node | Source, printed: string, conditions: readonly string[]): string {
  if (conditions.length === 0) return printed;
  return aliased(`select * from ${printed} where ${conditions.join(" and ")}`, relationOf(input).name);
}

/** A query to stand where the table `name` was written. */
export function aliased(query: string, name: string): string {
  return `(${query}) ${placeholder}${Buffer.from(name).toString("hex")}`;
}

/** Gives each filtered input the model's own alias, or else its table's name. */
export function settleAliases(sql: string): string {
  if (!sql.includes(placeholder)) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (first.kind !== "word" || !first.text.startsWith(placeholder)) return undefined;
    const next = tokens[index + 1];
    const hasAlias = next?.kind === "quoted-name" || (next?.kind === "word" && !afterTable.has(nameOf(next) ?? ""));
    return {
      first,
      text: hasAlias ? "" : identifier(Buffer.from(first.text.slice(placeholder.length), "hex").toString()),
    };
  });
}
