import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  manifestName,
  sourcesName
} from "./shared-commands-store.js";
import {
  parseManifest,
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  storedManifest
} from "./shared-manifest-stored.js";
import {
  isJsonObject
} from "./shared-shape.js";

// src/commands/guarded-store.ts
function guardedStore(store, secrets) {
  const rewritten = (name, text, change) => secrets.areInManifest ? JSON.stringify(storedManifest(change(parseManifest(text, `${store.location}/${name}`)))) : text;
  const hidden = (name, text) => name.endsWith(manifestName) ? rewritten(name, text, (manifest) => secrets.hide(manifest)) : name.endsWith(sourcesName) ? sourcesJson(parseSourceFreshness(text, `${store.location}/${name}`), secrets) : text;
  return {
    ...store,
    async get(name) {
      const found = await store.get(name);
      if (!found || name !== manifestName) return found;
      return { ...found, text: rewritten(name, found.text, (state) => secrets.restore(state)) };
    },
    put: (name, text, expected) => store.put(name, hidden(name, text), expected),
    overwrite: (name, text) => store.overwrite(name, hidden(name, text))
  };
}
function sourcesJson(measured, secrets) {
  const results = measured.results.map((result) => {
    const { criteria, error } = result;
    const filter = isJsonObject(criteria) && typeof criteria.filter === "string" && secrets.hideInCode(criteria.filter);
    return { ...result, ...filter && { criteria: { ...criteria, filter } }, ...error && { error: null } };
  });
  return JSON.stringify({ ...measured, results });
}

export {
  guardedStore,
  sourcesJson
};
