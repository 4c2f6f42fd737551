import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../errors.ts";
import { branchName, localUser, repositoryName } from "../git/checkout.ts";
import { parseSourceFreshness } from "../manifest/read.ts";
import { makePlan, type Plan, type PlanInput, type Versions } from "../plan/plan.ts";
import type { UnknownName } from "../plan/selector/unknown-names.ts";
import type { Branch } from "../postgres/marks.ts";
import { openProject } from "../project/index.ts";
import { didYouMean } from "../project/suggest.ts";
import type { State } from "../state/index.ts";
import type { Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { type CommandName, deployCommands, type Options } from "./options.ts";
import { checkoutOf, projectOptions, targetPathOf } from "./workspace.ts";

/** These refuse an unknown name in a selection: a typo would let them pass without building anything. */
const guardsProduction: readonly CommandName[] = ["check", ...deployCommands];

/** Selects by the command's flags, or by `otherwise` when they name nothing. */
export function selectionOf(
  context: CommandContext,
  { versions }: Resolution,
  otherwise: readonly string[],
): Omit<PlanInput, keyof Versions> {
  const { command, options } = context;
  const refusesUnknown =
    guardsProduction.includes(command) ||
    openProject(projectOptions(context)).surroundings.invocation.failsOn?.("NoNodesForSelectionCriteria");
  return {
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? versions.indirectSelection,
    refuseUnknown: refusesUnknown ? (unknown) => refuseUnknown(unknown, options) : undefined,
  };
}

function refuseUnknown({ text, value, lookalikes, withMethod }: UnknownName, { selector }: Options): never {
  const suggestion = withMethod ? `Did you mean '${withMethod}'?` : didYouMean(value, lookalikes);
  const hint = /["'`\p{Pi}\p{Pf}]/u.test(text)
    ? "Its quotes are taken as part of the name. Remove them."
    : (suggestion ?? "Correct it, or remove it. 'slim-ci ls' lists what the project has.");
  throw new SetupError(`The selection names '${text}', which the project does not have.`, {
    hint,
    ...(selector !== undefined && { file: "selectors.yml" }),
  });
}

/** Outside a deploy, `source_status:` reads the sources.json that `source freshness` last wrote, as in dbt. */
export function planFromOptions(
  context: CommandContext,
  resolution: Resolution,
  state: State | undefined,
  otherwise: readonly string[],
): Plan {
  const path = join(targetPathOf(context), "sources.json");
  const current = existsSync(path)
    ? parseSourceFreshness(readFileSync(path, "utf8"), "target/sources.json")
    : undefined;
  const freshness = current && { previous: state?.sources, current };
  const ignoresEnvironment = context.command === "plan" || context.command === "check";
  const selection = selectionOf(context, resolution, otherwise);
  return makePlan({ ...resolution.versions, ...selection, freshness, ignoresEnvironment });
}

export async function branchOf(context: CommandContext, { project }: Workspace): Promise<Branch> {
  const checkout = checkoutOf(context);
  const [branch, repository] = await Promise.all([
    context.options.branch ?? branchName(checkout),
    repositoryName(checkout),
  ]);
  return { repository, project: project.name, branch, user: localUser(checkout) };
}
