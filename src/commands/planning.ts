import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { branchName, repositoryName } from "../git/checkout.ts";
import { parseSourceFreshness } from "../manifest/read.ts";
import { makePlan, type Plan, type PlanInput, type Versions } from "../plan/plan.ts";
import type { Branch } from "../postgres/marks.ts";
import type { State } from "../state/index.ts";
import type { Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { checkoutOf } from "./workspace.ts";

/** Selects by the command's flags, or by `otherwise` when they name nothing. */
export function selectionOf(
  { options }: CommandContext,
  { versions }: Resolution,
  otherwise: readonly string[],
): Omit<PlanInput, keyof Versions> {
  return {
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? versions.indirectSelection,
  };
}

/** For `source_status:` outside a deploy, as in dbt, it goes by what `dbt source freshness` last wrote in the project. */
export function planFromOptions(
  context: CommandContext,
  resolution: Resolution,
  state: State | undefined,
  otherwise: readonly string[],
): Plan {
  const path = join(checkoutOf(context).dir, "target", "sources.json");
  const current = existsSync(path)
    ? parseSourceFreshness(readFileSync(path, "utf8"), "target/sources.json")
    : undefined;
  const freshness = current && { previous: state?.sources, current };
  return makePlan({ ...resolution.versions, ...selectionOf(context, resolution, otherwise), freshness });
}

export async function branchOf(context: CommandContext, { project }: Workspace): Promise<Branch> {
  const checkout = checkoutOf(context);
  const [branch, repository] = await Promise.all([
    context.options.branch ?? branchName(checkout),
    repositoryName(checkout),
  ]);
  return { repository, project: project.name, branch };
}
