// Where a node lands, unless the project says otherwise.
import { getAttribute, str, strip, truthy, type Value } from "../../jinja/index.ts";
import type { BuiltinMacros } from "./registry.ts";

export function addNameMacros(macros: BuiltinMacros): void {
  macros.addDispatched("generate_database_name", ["custom_database_name?", "node?"], (rendering, custom = null) =>
    custom === null ? String(rendering.target.database) : str(custom),
  );

  macros.addDispatched("generate_schema_name", ["custom_schema_name?", "node?"], (rendering, custom = null) =>
    custom === null ? String(rendering.target.schema) : `${rendering.target.schema}_${strip(str(custom))}`,
  );

  macros.add("generate_schema_name_for_env", ["custom_schema_name", "node?"], ({ target }, custom) =>
    target.name === "prod" && custom !== null ? strip(str(custom)) : String(target.schema),
  );

  macros.addDispatched("generate_alias_name", ["custom_alias_name?", "node?"], (_, custom = null, node = null) => {
    const text = (value: Value | undefined = null): string | null => (truthy(value) ? str(value) : null);
    return defaultAlias(text(custom), str(getAttribute(node, "name") ?? ""), text(getAttribute(node, "version")));
  });
}

export function defaultAlias(custom: string | null, name: string, version: string | number | null): string {
  if (custom) return strip(custom);
  return version ? `${name}_v${String(version).replaceAll(".", "_")}` : name;
}
