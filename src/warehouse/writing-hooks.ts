import { allHooksOf } from "../manifest/node.ts";
import type { Hook, Node } from "../manifest/types.ts";

/** One statement that changes no row, and that no template can turn into another. */
const harmless = /^\s*(grant|revoke|analyze|vacuum|comment\s+on|create\s+(unique\s+)?index)\b[^;{]*;?\s*$/i;
const ownName = /\{\{-?\s*(this|target)(\.\w+)?\s*-?\}\}/g;

export function mayWriteRows({ sql }: Hook): boolean {
  return !harmless.test(sql.replace(ownName, "name"));
}

export function hooksMayWrite(node: Node): boolean {
  return allHooksOf(node).some(mayWriteRows);
}
