import type { Catalog } from "../warehouse.ts";
import type { Adapter } from "./adapter.ts";

/** dbt's adapters tell no relation from a later one of the same name, and its deploys leave no record. */
export function catalogOf(adapter: Adapter): Catalog {
  return {
    async findRelations(names) {
      const exists = await adapter.ask<boolean>(
        "{% set answer = adapter.get_relation(item.database or target.database or none, item.schema, item.name) is not none %}",
        names.map(({ database = null, schema, name }) => ({ database, schema, name })),
      );
      return names.filter((_, index) => exists[index]).map(({ schema, name }) => ({ schema, name, oid: "" }));
    },
    recordsReleases: false,
    lastRelease: async () => undefined,
  };
}
