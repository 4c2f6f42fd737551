import { hasFreshnessLimit } from "../manifest/freshness.ts";
import { announce } from "../plan/announce.ts";
import { finding } from "../report/events.ts";
import { report } from "../warehouse/results.ts";
import type { CommandContext } from "./context.ts";
import { sourcesJson } from "./guarded-store.ts";
import { covering, withSelection } from "./selection.ts";
import { TargetFolder } from "./target-folder.ts";

export async function sourceFreshness(context: CommandContext): Promise<void> {
  const { emit, secrets } = context;
  await withSelection(context, async ({ workspace, resolution, plan: selected }) => {
    const folder = new TargetFolder(context, workspace.project);
    folder.refuseState();
    const plan = covering(selected, (member) => member.resource_type === "source" && hasFreshnessLimit(member));
    const warehouse = await resolution.open();
    announce(emit, plan, { runs: true });
    const measured = await warehouse.measureFreshness(plan);
    if (!measured) return;

    const reporter = { emit, placeOf: (id: string) => warehouse.placeOf(id) };
    const results = new Map(measured.results.map((result) => [result.unique_id, result]));
    for (const { id } of plan.steps) {
      const { status, execution_time } = results.get(id) ?? { status: "runtime error", execution_time: undefined };
      if (status === "warn") emit({ kind: "note", node: id, reason: { kind: "source-stale", limit: status } });
      if (status === "error") report(reporter, finding(id, "stale-source", { kind: "source-stale" }));
      if (status === "runtime error") {
        const message = "Its freshness could not be measured.";
        const hint = "It needs a loaded_at_field or loaded_at_query that the database can run.";
        report(reporter, finding(id, "build-error", { kind: "error", during: "node", message, hint }));
      }
      const seconds = typeof execution_time === "number" ? execution_time : undefined;
      emit({ kind: "result", id, result: { status: status === "runtime error" ? "error" : status, seconds } });
    }
    folder.replace("sources.json", sourcesJson(measured, secrets));
  });
}
