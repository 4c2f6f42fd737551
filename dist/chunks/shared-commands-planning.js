import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  makePlan
} from "./shared-plan-plan.js";
import {
  checkoutOf
} from "./shared-commands-workspace.js";
import {
  branchName,
  repositoryName
} from "./shared-git-checkout.js";

// src/commands/planning.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
function selectionOf({ options }, { versions }, otherwise) {
  return {
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? versions.indirectSelection
  };
}
function planFromOptions(context, resolution, state, otherwise) {
  const path = join(checkoutOf(context).dir, "target", "sources.json");
  const current = existsSync(path) ? parseSourceFreshness(readFileSync(path, "utf8"), "target/sources.json") : void 0;
  const freshness = current && { previous: state?.sources, current };
  return makePlan({ ...resolution.versions, ...selectionOf(context, resolution, otherwise), freshness });
}
async function branchOf(context, { project }) {
  const checkout = checkoutOf(context);
  const [branch, repository] = await Promise.all([
    context.options.branch ?? branchName(checkout),
    repositoryName(checkout)
  ]);
  return { repository, project: project.name, branch };
}

export {
  selectionOf,
  planFromOptions,
  branchOf
};
