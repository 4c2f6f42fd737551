import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  makePlan
} from "./shared-plan-plan.js";
import {
  branchName,
  localUser,
  repositoryName
} from "./shared-git-checkout.js";
import {
  checkoutOf,
  projectOptions,
  targetPathOf
} from "./shared-commands-unused-options.js";
import {
  openProject
} from "./shared-pg-connection-string-esm.js";
import {
  didYouMean
} from "./shared-project-requirements.js";
import {
  deployCommands
} from "./shared-commands-options.js";
import {
  SetupError
} from "./shared-errors.js";

// src/commands/planning.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
var guardsProduction = ["check", ...deployCommands];
function selectionOf(context, { versions }, otherwise) {
  const { command, options } = context;
  const refusesUnknown = guardsProduction.includes(command) || openProject(projectOptions(context)).surroundings.invocation.failsOn?.("NoNodesForSelectionCriteria");
  return {
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? versions.indirectSelection,
    refuseUnknown: refusesUnknown ? (unknown) => refuseUnknown(unknown, options) : void 0
  };
}
function refuseUnknown({ text, value, lookalikes, withMethod }, { selector }) {
  const suggestion = withMethod ? `Did you mean '${withMethod}'?` : didYouMean(value, lookalikes);
  const hint = /["'`\p{Pi}\p{Pf}]/u.test(text) ? "Its quotes are taken as part of the name. Remove them." : suggestion ?? "Correct it, or remove it. 'slim-ci ls' lists what the project has.";
  throw new SetupError(`The selection names '${text}', which the project does not have.`, {
    hint,
    ...selector !== void 0 && { file: "selectors.yml" }
  });
}
function planFromOptions(context, resolution, state, otherwise) {
  const path = join(targetPathOf(context), "sources.json");
  const current = existsSync(path) ? parseSourceFreshness(readFileSync(path, "utf8"), "target/sources.json") : void 0;
  const freshness = current && { previous: state?.sources, current };
  const ignoresEnvironment = context.command === "plan" || context.command === "check";
  const selection = selectionOf(context, resolution, otherwise);
  return makePlan({ ...resolution.versions, ...selection, freshness, ignoresEnvironment });
}
async function branchOf(context, { project }) {
  const checkout = checkoutOf(context);
  const [branch, repository] = await Promise.all([
    context.options.branch ?? branchName(checkout),
    repositoryName(checkout)
  ]);
  return { repository, project: project.name, branch, user: localUser(checkout) };
}

export {
  selectionOf,
  planFromOptions,
  branchOf
};
