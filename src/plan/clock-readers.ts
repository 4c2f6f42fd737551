import { withoutHooks } from "../manifest/node.ts";
import type { Manifest } from "../manifest/types.ts";
import { reachableCode } from "./reachable-code.ts";

/** Templates cannot be rendered without building their parents, so this goes by their words. */
const clock =
  /\b(current_(date|time|timestamp)\w*|localtime(stamp)?|run_started_at|sysdate)\b|\b((utc)?now|today|getdate|(clock|statement|transaction)_timestamp)\s*\(|'(now|today|yesterday|tomorrow)'|\bage\s*\([^(),]*\)/i;

/** The models whose rows can change as time passes, with no new data. */
export function clockReaders(manifest: Manifest): Set<string> {
  const vars = Object.values(manifest.slim_ci?.project_vars ?? {}).flatMap(Object.entries);
  const clockVars = vars.filter(([, value]) => clock.test(JSON.stringify(value))).map(([name]) => name);
  const readsClock = (code: string): boolean => clock.test(code) || clockVars.some((name) => code.includes(name));
  const models = Object.values(manifest.nodes).filter(
    ({ resource_type }) => resource_type === "model" || resource_type === "snapshot",
  );
  return new Set(
    models
      .filter((model) => reachableCode(manifest, withoutHooks(model, model.raw_code)).some(readsClock))
      .map(({ unique_id }) => unique_id),
  );
}
