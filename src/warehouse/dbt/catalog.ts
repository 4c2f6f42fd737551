import type { Node } from "../../manifest/types.ts";
import type { Column } from "../../postgres/catalog.ts";
import type { Catalog } from "../warehouse.ts";
import type { Dbt } from "./dbt.ts";

export type Described = { readonly isTable: boolean; readonly columns: readonly Column[] };

/** Sets `relation` to the one at `place`, or none, and `described` to its `Described`. */
export const describeTemplate = (place: string): string => `
  {% set relation = adapter.get_relation(${place}.database, ${place}.schema, ${place}.name) %}
  {% set described = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% do described.columns.append({'name': column.name, 'type': column.data_type | lower | replace('number(', 'numeric(') | replace('decimal(', 'numeric(')}) %}
  {% endfor %}`;

/** Null for a node whose relation does not exist. */
export function describeRelations(dbt: Dbt, nodes: readonly Node[]): Promise<(Described | null)[]> {
  return dbt.ask(`${describeTemplate("item")}{% set answer = described %}`, nodes.map(addressOf));
}

/** dbt's adapters tell no relation from a later one of the same name, and its deploys leave no record. */
export function catalogOf(dbt: Dbt): Catalog {
  return {
    async findRelations(names) {
      const exists = await dbt.ask<boolean>(
        "{% set answer = adapter.get_relation(item.database or target.database, item.schema, item.name) is not none %}",
        names.map(({ database = null, schema, name }) => ({ database, schema, name })),
      );
      return names.filter((_, index) => exists[index]).map(({ schema, name }) => ({ schema, name, oid: "" }));
    },
    recordsReleases: false,
    lastRelease: async () => undefined,
  };
}

/** How a template that is given to `ask` finds a node's relation. */
export function addressOf({ database, schema, alias, relation_name }: Node): {
  database: string | null;
  schema: string;
  name: string;
  sql: string | null;
} {
  return { database, schema, name: alias, sql: relation_name };
}

/** Runs the SQL that the template expression gives, and commits it. */
export function execute(expression: string): string {
  return `{% call statement('slim_ci', auto_begin=true) %}{{ ${expression} }}{% endcall %}{% do adapter.commit() %}`;
}
