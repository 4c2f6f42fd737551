import { ProjectError } from "../../errors.ts";
import { isIncremental, strategyOf } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";

/** For a first build too, which would otherwise pass and leave a table that no later run can add to. */
export function refuseUnknownStrategy({ macros, metadata }: Manifest, node: Node): void {
  const strategy = strategyOf(node);
  if (!isIncremental(node) || ["append", "merge", "delete+insert"].includes(strategy)) return;
  const macro = `get_incremental_${strategy.replace("+", "_")}_sql`;
  if ([node.package_name, metadata.project_name].some((owner) => `macro.${owner}.${macro}` in macros)) return;
  throw new ProjectError(`Postgres has no incremental strategy '${strategy}'.`, {
    hint: `Use append, merge, delete+insert or microbatch, or define the macro ${macro}.`,
  });
}
