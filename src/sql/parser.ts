// Postgres's own scanner and parser. Loading them takes 50 ms, so a command that runs no SQL does not import this.
import { loadModule, type Node, parseSync, type ScanToken, SqlError, scanSync } from "libpg-query";

await loadModule();

/** Postgres reports broken SQL itself, and better, so here it only has no tokens and no tree. */
function unlessBroken<Result>(sql: string, read: (sql: string) => Result): Result | undefined {
  try {
    return sql === "" ? undefined : read(sql);
  } catch (error) {
    if (error instanceof SqlError) return undefined;
    throw error;
  }
}

/** Each rewrite of a statement scans it, and most change nothing. Only the latest are kept, as tokens are large. */
const scanned = new Map<string, readonly ScanToken[]>();
const mostScanned = 16;

export function scan(sql: string): readonly ScanToken[] {
  const tokens = scanned.get(sql) ?? unlessBroken(sql, scanSync)?.tokens ?? [];
  scanned.delete(sql);
  scanned.set(sql, tokens);
  for (const oldest of scanned.keys()) if (scanned.size > mostScanned) scanned.delete(oldest);
  return tokens;
}

/** Each statement with its text. Undefined for a script that does not parse. */
export function parse(script: string): { sql: string; tree: Node | undefined }[] | undefined {
  const bytes = Buffer.from(script);
  return unlessBroken(script, parseSync)?.stmts?.map(({ stmt, stmt_location: start = 0, stmt_len: length }) => ({
    sql: bytes.toString("utf8", start, length ? start + length : undefined).trim(),
    tree: stmt,
  }));
}

type KindOf<Each> = Each extends unknown ? keyof Each : never;
export type NodeKind = KindOf<Node>;
export type NodeOf<Kind extends NodeKind> = Extract<Node, Record<Kind, unknown>>[Kind];

/** Every node of a kind in a tree, or in any part of one, outer ones first. */
export function findAll<Kind extends NodeKind>(tree: unknown, kind: Kind): NodeOf<Kind>[] {
  const parts = [tree];
  const found: NodeOf<Kind>[] = [];
  for (const part of parts) {
    if (typeof part !== "object" || part === null) continue;
    if (kind in part) found.push((part as Record<Kind, NodeOf<Kind>>)[kind]);
    for (const child of Object.values(part)) parts.push(child);
  }
  return found;
}

/** The parts of a dotted name. */
export function nameParts(name: unknown): string[] {
  return findAll(name, "String").map(({ sval = "" }) => sval);
}
