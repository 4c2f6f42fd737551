import { storedManifest } from "./stored.ts";
import type { Json, Manifest, SourceFreshness } from "./types.ts";

/** A password such as `table` or `orders` is also a setting or a path, and hiding that would change what the project means. */
const couldBeAWord = /^(.{0,7}|[A-Za-z_]{0,15})$/s;

/** The fields that templates fill with prose or SQL. Even a word can be hidden in these. */
const freeText =
  /^(description|meta|block_contents|url|(raw|compiled)_code|(pre|post)[-_]hook|sql_header|where|filter|(incremental_)?predicates|error)$/;

/** An artifact as its file holds it, with `***` for each secret that a template rendered into it, as from `--vars`. */
export function jsonWithoutSecrets(artifact: Manifest | SourceFreshness, secrets: Iterable<string> = []): string {
  const isManifest = "nodes" in artifact;
  const jsonOf = (value: unknown): string => JSON.stringify(isManifest ? storedManifest(value as Manifest) : value);
  const text = jsonOf(artifact);
  // In the file our extras are escaped twice.
  const extras = JSON.stringify((isManifest && artifact.slim_ci) || {});
  const found = [...secrets].filter((secret) => isIn(text, secret) || isIn(extras, secret));
  const hidden = hideable(found, isManifest ? artifact : undefined);
  return hidden.length === 0 ? text : jsonOf(hiding(hidden)(artifact as unknown as Json, "", false));
}

/** Hides secrets in what was made from this manifest: all of a text, such as SQL, or the fields of an entry. */
export function secretHider(
  manifest: Manifest,
  secrets: Iterable<string> = [],
): <Value extends Json>(value: Value) => Value {
  const all = [...secrets];
  let hide: ReturnType<typeof hiding> | undefined;
  return <Value extends Json>(value: Value) => {
    const text = JSON.stringify(value);
    if (!all.some((secret) => isIn(text, secret))) return value;
    hide ??= hiding(hideable(all, manifest));
    return hide(value, "", typeof value === "string") as Value;
  };
}

function isIn(json: string, secret: string): boolean {
  return json.includes(JSON.stringify(secret).slice(1, -1));
}

/** The longest first. */
function hideable(secrets: readonly string[], manifest: Manifest | undefined): string[] {
  const needed = JSON.stringify(manifest && secrets.length > 0 ? namesAndCode(manifest) : []);
  return secrets.filter((secret) => !isIn(needed, secret)).sort((a, b) => b.length - a.length);
}

function hiding(longestFirst: readonly string[]): (value: Json, key: string, isFreeText: boolean) => unknown {
  const unmistakable = longestFirst.filter((secret) => !couldBeAWord.test(secret));

  function hide(value: Json | undefined, key: string, isFreeText: boolean): unknown {
    if (typeof value === "string") {
      return (isFreeText ? longestFirst : unmistakable).reduce((rest, secret) => rest.replaceAll(secret, "***"), value);
    }
    if (typeof value === "number") return isFreeText && longestFirst.includes(String(value)) ? "***" : value;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => hide(item, "", isFreeText));
    // A column may itself be named `url` or `description`.
    const holdsFreeText = (field: string): boolean => isFreeText || (key !== "columns" && freeText.test(field));
    return Object.fromEntries(
      Object.entries(value).map(([field, item]) => [field, hide(item, field, holdsFreeText(field))]),
    );
  }
  return hide;
}

/** What the repository or the database's catalog shows anyway, and later runs need whole. */
function namesAndCode({ metadata, nodes, sources, macros }: Manifest): unknown[] {
  return [
    // `dbt` and `postgres` are common passwords, and as common in hooks. Every manifest says them.
    [metadata.dbt_schema_version, metadata.adapter_type],
    ...Object.values(nodes).map((node) => [node.unique_id, node.relation_name]),
    // A generic test's code is written for it, with its config already rendered.
    ...Object.values(nodes).map((node) => ("test_metadata" in node ? null : node.raw_code)),
    ...Object.values(sources).map((source) => [source.unique_id, source.relation_name]),
    ...Object.values(macros).map((macro) => macro.macro_sql),
  ];
}
