import type { Manifest } from "../manifest/types.ts";

/** What dbt calls the query of `--inline`. */
export function inlineId({ metadata }: Manifest): string {
  return `sql_operation.${metadata.project_name}.inline_query`;
}
