/** The version of what slim-ci adds to a manifest. 1 kept it under a top-level key, and 2 keeps it in `metadata.env`. */
export const stateFormat = 2;

/** What each artifact holds in `metadata.dbt_schema_version`, from dbt 1.8 on. */
export const manifestSchemaUrl = "https://schemas.getdbt.com/dbt/manifest/v12.json";
export const sourcesSchemaUrl = "https://schemas.getdbt.com/dbt/sources/v3.json";
export const catalogSchemaUrl = "https://schemas.getdbt.com/dbt/catalog/v1.json";
export const runResultsSchemaUrl = "https://schemas.getdbt.com/dbt/run-results/v6.json";
