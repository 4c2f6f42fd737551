import { hash } from "node:crypto";

/** Names as the catalog stores them. */
export type RelationName = { readonly schema: string; readonly name: string };

/** Postgres cuts longer names with only a notice, so that two of them can collide. */
export const maxNameBytes = 63;

export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function identifiers(names: readonly string[]): string {
  return names.map(identifier).join(", ");
}

/** Means the same whatever `standard_conforming_strings` says. */
export function literal(text: string): string {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\\") ? `E${quoted.replaceAll("\\", "\\\\")}` : quoted;
}

export function qualified({ schema, name }: RelationName): string {
  return `${identifier(schema)}.${identifier(name)}`;
}

/** For people to read. */
export function display({ schema, name }: RelationName): string {
  return `${schema}.${name}`;
}

export function sameRelation(left: RelationName, right: RelationName): boolean {
  return left.schema === right.schema && left.name === right.name;
}

export function shortHash(text: string, length = 6): string {
  return hash("sha256", text).slice(0, length);
}

/** Joins a name and a suffix within Postgres's limit. A name that has to be cut gets a hash, so it stays distinct. */
export function fitName(name: string, suffix = ""): string {
  if (Buffer.byteLength(name + suffix) <= maxNameBytes) return name + suffix;
  const ending = `_${shortHash(name, 8)}${suffix}`;
  const characters = Array.from(name).slice(0, maxNameBytes);
  while (Buffer.byteLength(characters.join("") + ending) > maxNameBytes) characters.pop();
  return characters.join("") + ending;
}
