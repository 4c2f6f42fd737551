import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSourceFreshness } from "../manifest/read.ts";
import type { Manifest, SourceFreshness } from "../manifest/types.ts";
import { Graph } from "../plan/graph.ts";
import type { PlanInput } from "../plan/plan.ts";
import type { Workspace } from "./workspace.ts";

/** For `source_status:` outside a deploy: as in dbt, what `dbt source freshness` last wrote in the project. */
export function recordedFreshness(
  { project }: Workspace,
  previous: SourceFreshness | undefined,
): PlanInput["freshness"] {
  const path = join(project.dir, "target", "sources.json");
  return existsSync(path)
    ? { previous, current: parseSourceFreshness(readFileSync(path, "utf8"), "target/sources.json") }
    : undefined;
}

/** A source that has no freshness rule, or could not be measured, may have new rows at any time. */
export function assumingNewRows(measured: SourceFreshness, manifest: Manifest): SourceFreshness {
  const known = new Set(measured.results.map(({ unique_id }) => unique_id));
  const graph = new Graph(manifest);
  // One that names a node's own table changes only when that node is built.
  const unknown = Object.keys(manifest.sources).filter((id) => !known.has(id) && graph.nodeBehind(id) === undefined);
  const assumed = unknown.map(
    (unique_id) => ({ unique_id, status: "pass", max_loaded_at: "9999-12-31T00:00:00+00:00" }) as const,
  );
  return { ...measured, results: [...measured.results, ...assumed] };
}
