import { identifier, type RelationName } from "../postgres/names.ts";
import { findAll, parse } from "./parser.ts";
import { rewrite } from "./tokens.ts";

/** Puts a subquery wherever a query reads a relation that `to` gives one for. */
export function inlineRelations(sql: string, to: (relation: RelationName) => string | undefined): string {
  const read = new Map(findAll(parse(sql), "RangeVar").map((each) => [each.location, each]));
  return rewrite(sql, (first, index, tokens) => {
    const { catalogname, schemaname: schema, relname: name = "", alias } = read.get(first.start) ?? {};
    const query = schema && to({ schema, name });
    if (!query) return undefined;
    return {
      first,
      last: tokens[index + (catalogname ? 4 : 2)],
      text: `(${query}\n) ${alias ? "" : identifier(name)}`,
    };
  });
}
