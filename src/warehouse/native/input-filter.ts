// Reading only part of a `ref` or a `source`. Postgres before 16 wants a name for every subquery, and the model may
// or may not give one, so each is printed with a placeholder that is settled once the SQL around it is known.

import { relationOf } from "../../manifest/node.ts";
import type { Node, Source } from "../../manifest/types.ts";
import { identifier } from "../../postgres/names.ts";
import { rewrite } from "../../sql/tokens.ts";

const placeholder = "slim_ci_alias_";

export function filtered(input: Node | Source, printed: string, conditions: readonly string[]): string {
  if (conditions.length === 0) return printed;
  const name = Buffer.from(relationOf(input).name).toString("hex");
  return `(select * from ${printed} where ${conditions.join(" and ")}) ${placeholder}${name}`;
}

/** Gives each filtered input the model's own alias, or else its table's name. */
export function settleAliases(sql: string): string {
  if (!sql.includes(placeholder)) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (!first.text.startsWith(placeholder)) return undefined;
    const next = tokens[index + 1];
    const hasAlias = next?.name === "as" || (next?.name !== undefined && !next.isReserved);
    return {
      first,
      text: hasAlias ? "" : identifier(Buffer.from(first.text.slice(placeholder.length), "hex").toString()),
    };
  });
}
