import { attempt } from "../../errors.ts";
import type { JsonObject } from "../../manifest/types.ts";
import type { Profile } from "../types.ts";
import { databaseKeys, type Settings, schemaKeys } from "./settings.ts";

/** A target as it is written, for dbt to render: its secrets stay in their variables. */
export function outputForDbt(
  settings: Settings,
  { schema, database, connects }: Parameters<Profile["forDbt"]>[1],
): JsonObject {
  const output = settings().json();
  for (const key of Object.keys(output)) {
    const value = attempt(() => settings(key).jsonAt(key));
    if (value !== undefined || connects) continue;
    if (databaseKeys.includes(key)) output[key] = database ?? "unset";
    else if (key === "port" || key === "threads") output[key] = 1;
    else output[key] = typeof output[key] === "string" ? "unset" : {};
  }
  if (schema !== undefined) output[schemaKeys.find((key) => key in output) ?? "schema"] = schema;
  return output;
}
