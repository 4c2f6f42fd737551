import type { Manifest, SourceFreshness } from "./types.ts";

/** A password such as `postgres` also occurs as a plain word, and hiding that would change what the project means. */
const couldBeAWord = /^(.{0,7}|[A-Za-z_]{0,15})$/s;

/** An artifact as JSON, with `***` for each secret that a template rendered into it, as from `--vars`. */
export function jsonWithoutSecrets(artifact: Manifest | SourceFreshness, secrets: Iterable<string> = []): string {
  const text = JSON.stringify(artifact);
  const isIn = (json: string, secret: string): boolean => json.includes(JSON.stringify(secret).slice(1, -1));
  const found = [...secrets].filter((secret) => !couldBeAWord.test(secret) && isIn(text, secret));
  if (found.length === 0) return text;

  const needed = JSON.stringify("nodes" in artifact ? namesAndCode(artifact) : []);
  const longestFirst = found.filter((secret) => !isIn(needed, secret)).sort((a, b) => b.length - a.length);
  const hide = (value: string): string => longestFirst.reduce((rest, secret) => rest.replaceAll(secret, "***"), value);
  return JSON.stringify(artifact, (_, value: unknown) => (typeof value === "string" ? hide(value) : value));
}

/** What the repository or the database's catalog shows anyway, and later runs need whole. */
function namesAndCode({ nodes, sources, macros }: Manifest): unknown[] {
  return [
    ...Object.values(nodes).map((node) => [node.unique_id, node.relation_name, node.raw_code]),
    ...Object.values(sources).map((source) => [source.unique_id, source.relation_name]),
    ...Object.values(macros).map((macro) => macro.macro_sql),
  ];
}
