import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/manifest/macros.ts
var builtOn = { redshift: "postgres", databricks: "spark" };
function adaptersOf({ metadata: { adapter_type: adapter = "postgres" } }) {
  return [adapter, builtOn[adapter] ?? adapter];
}
function ownMacros(manifest) {
  const builtIn = ["dbt", ...adaptersOf(manifest).map((adapter) => `dbt_${adapter}`)];
  return Object.values(manifest.macros).filter(({ package_name }) => !builtIn.includes(package_name));
}

export {
  adaptersOf,
  ownMacros
};
