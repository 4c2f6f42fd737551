// Where a manifest holds secrets, and how they are taken out of what is stored and put back into what is read.
import { isDeepStrictEqual as isSame } from "node:util";
import { ExactNumber, isJsonObject } from "../shape.ts";
import { memberOf } from "./exact-values.ts";
import type { Json, JsonObject, Manifest } from "./types.ts";

/** A value that a secret went into, and what is stored in its place. */
export type SecretPlace = {
  readonly path: readonly string[];
  readonly real: Json | undefined;
  readonly stored: Json | undefined;
  /** A hash of the secrets in it that are too long to guess. */
  readonly hash?: string | undefined;
};

/** These only repeat the ids of the other sections, or describe the run. */
const derived = new Set(["metadata", "parent_map", "child_map", "group_map"]);

/** Later runs find, select and build a node by these, so nothing can stand in for one. */
const naming = new Set(
  `unique_id name source_name package_name version database schema alias identifier relation_name target_database
  target_schema fqn path original_file_path patch_path tags group materialized refs sources depends_on`.split(/\s+/),
);

/** `without` is the same manifest with `***` for each secret. */
export function placesOfSecrets(real: Manifest, without: Manifest): SecretPlace[] {
  const places: SecretPlace[] = [];
  const visit = (path: readonly string[], value: Json | undefined, stored: Json | undefined): void => {
    if (value === stored) return;
    const keys = keysOf(value);
    if (keys && isSame(keys, keysOf(stored))) {
      for (const key of keys) visit([...path, key], memberOf(value, key), memberOf(stored, key));
    } else if (typeof value !== "boolean" && !isSame(value, stored)) {
      // A yes or no gives no secret away, and the wrong one would change what the project means.
      places.push({ path, real: value, stored });
    }
  };
  for (const section of Object.keys(real).filter((name) => !derived.has(name)))
    visit([section], valueAt(real, [section]), valueAt(without, [section]));
  return places;
}

/** The entry, and the field of it, where a secret is part of a name, a path or a tag. */
export function findNamed(
  manifest: Manifest,
  places: readonly SecretPlace[],
): { readonly entry: JsonObject; readonly field: string } | undefined {
  for (const { path, real, stored } of places.filter(({ path }) => path[0] !== "slim_ci")) {
    const depth = path[0] === "disabled" ? 3 : 2;
    if (path.length < depth) {
      const id = keysOf(real)?.find((key) => memberOf(stored, key) === undefined) ?? "";
      const [entry] = [memberOf(real, id)].flat();
      return { entry: isJsonObject(entry) ? entry : {}, field: "name" };
    }
    const fields = path.slice(depth);
    const isOfColumn = fields[0] === "columns";
    const [field = "column names"] = fields
      .slice(isOfColumn ? 2 : 0)
      .filter((key) => !/^(unrendered_)?config$/.test(key));
    const isNamed = naming.has(field) || (isOfColumn && fields.length === 1);
    if (isNamed) return { entry: valueAt(manifest, path.slice(0, depth)) as JsonObject, field };
  }
  return undefined;
}

/** For a manifest that cannot be made again without its secrets, which then have to be found by their text. */
export function withoutText(manifest: Manifest, hide: (text: string) => string): Manifest {
  const visit = (value: Json | undefined): Json | undefined => {
    if (typeof value === "string") return hide(value);
    if (typeof value === "number" || value instanceof ExactNumber) return hide(String(value)) === "***" ? "***" : value;
    if (Array.isArray(value)) return value.map((item) => visit(item) ?? null);
    if (!isJsonObject(value)) return value;
    // Checks run the repository's own code. A generic test's is made for it, with its config rendered.
    const isWritten = (key: string): boolean => key === "macro_sql" || (key === "raw_code" && !value.test_metadata);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [hide(key), isWritten(key) ? item : visit(item)]),
    );
  };
  return visit(manifest as unknown as Json) as unknown as Manifest;
}

export function holds(manifest: Manifest, { path, real }: SecretPlace): boolean {
  return isSame(valueAt(manifest, path), real);
}

export function hideSecrets(manifest: Manifest, places: readonly SecretPlace[]): Manifest {
  const held = places.filter((place) => holds(manifest, place));
  const hashes = held.flatMap(({ path, hash }): Change[] =>
    hash && manifest.slim_ci ? [[["slim_ci", "secret_hashes", path.join(" ")], hash]] : [],
  );
  return changed(manifest, [...held.map(({ path, stored }): Change => [path, stored]), ...hashes]);
}

/** So that a node which holds a secret compares as unchanged, unless the hash shows that the secret is another. */
export function restoreSecrets(state: Manifest, places: readonly SecretPlace[]): Manifest {
  const same = places.filter(
    ({ path, stored, hash }) =>
      state.slim_ci?.secret_hashes?.[path.join(" ")] === hash && isSame(valueAt(state, path), stored),
  );
  return changed(
    state,
    same.map(({ path, real }) => [path, real]),
  );
}

function keysOf(value: Json | undefined): string[] | undefined {
  return Array.isArray(value) || isJsonObject(value) ? Object.keys(value).sort() : undefined;
}

function valueAt(manifest: Manifest, path: readonly string[]): Json | undefined {
  return path.reduce(memberOf, manifest as unknown as Json);
}

type Change = readonly [path: readonly string[], value: Json | undefined];

/** Copies only what lies on the paths, and that once. Of two changes to one path, the first counts. */
function changed(manifest: Manifest, changes: readonly Change[]): Manifest {
  const copies = new Set<Json | undefined>();
  const put = (
    into: Json | undefined,
    [key, ...rest]: readonly string[],
    value: Json | undefined,
  ): Json | undefined => {
    if (key === undefined) return value;
    const copy = (
      copies.has(into) ? into : Array.isArray(into) ? [...into] : { ...(into as JsonObject) }
    ) as JsonObject;
    copies.add(copy);
    copy[key] = put(memberOf(into, key), rest, value);
    return copy;
  };
  const root = manifest as unknown as Json | undefined;
  return changes.reduceRight((into, [path, value]) => put(into, path, value), root) as unknown as Manifest;
}
