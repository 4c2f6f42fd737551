import { parseManifest, parseSourceFreshness } from "../manifest/read.ts";
import { storedManifest } from "../manifest/stored.ts";
import type { Manifest, SourceFreshness } from "../manifest/types.ts";
import { isJsonObject } from "../shape.ts";
import { manifestName, type StateStore, sourcesName } from "../state/index.ts";
import type { Secrets } from "./secrets.ts";

/** The store as a deploy uses it: secrets are taken out of all that is written, and put back into what is read. */
export function guardedStore(store: StateStore, secrets: Secrets): StateStore {
  const rewritten = (name: string, text: string, change: (manifest: Manifest) => Manifest): string =>
    secrets.areInManifest
      ? JSON.stringify(storedManifest(change(parseManifest(text, `${store.location}/${name}`))))
      : text;
  const hidden = (name: string, text: string): string =>
    name.endsWith(manifestName)
      ? rewritten(name, text, (manifest) => secrets.hide(manifest))
      : name.endsWith(sourcesName)
        ? sourcesJson(parseSourceFreshness(text, `${store.location}/${name}`), secrets)
        : text;
  return {
    ...store,
    async get(name) {
      const found = await store.get(name);
      if (!found || name !== manifestName) return found;
      return { ...found, text: rewritten(name, found.text, (state) => secrets.restore(state)) };
    },
    put: (name, text, expected) => store.put(name, hidden(name, text), expected),
    overwrite: (name, text) => store.overwrite(name, hidden(name, text)),
  };
}

/** A source's filter is rendered, and the error that dbt records for a source can quote a row. */
export function sourcesJson(measured: SourceFreshness, secrets: Secrets): string {
  const results = measured.results.map((result) => {
    const { criteria, error } = result;
    const filter = isJsonObject(criteria) && typeof criteria.filter === "string" && secrets.hideInCode(criteria.filter);
    return { ...result, ...(filter && { criteria: { ...criteria, filter } }), ...(error && { error: null }) };
  });
  return JSON.stringify({ ...measured, results });
}
