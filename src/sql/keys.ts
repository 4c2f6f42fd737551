// A `unique_key` is SQL: one text with commas in it, or a list of such texts.
import { uniqueKey } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { listItems, normalised, tokenize } from "./tokens.ts";

export function keyParts(node: Node): string[] {
  return uniqueKey(node).flatMap(listItems);
}

/** Whatever their order, case or spelling. */
export function sameKey(left: Node, right: Node): boolean {
  const [one, other] = [left, right].map((node) => keyParts(node).map(normalised).sort().join());
  return one === other;
}

/** The column that this SQL names, if it is nothing more. */
export function columnNamed(sql: string): string | undefined {
  const tokens = tokenize(sql);
  return tokens.length === 1 ? tokens[0]?.name : undefined;
}

/** The key's columns, if it is made of plain columns. */
export function keyColumns(node: Node): string[] | undefined {
  const names = keyParts(node).map(columnNamed);
  return names.length > 0 && names.every((name) => name !== undefined) ? names : undefined;
}
