import { isJsonObject } from "../shape.ts";
import type { Manifest, Node } from "./types.ts";

/** Whether dbt gives this version of a model a view under the model's own name, by its config or the project's flag. */
export function wantsPointer({ slim_ci }: Manifest, { config, version, latest_version }: Node): boolean {
  if (version === undefined || version === null || String(version) !== String(latest_version)) return false;
  const pointer = config.latest_version_pointer;
  const enabled = isJsonObject(pointer) ? pointer.enabled : pointer;
  return Boolean(enabled ?? slim_ci?.flags?.latest_version_pointer_enabled_by_default);
}
