import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  covering,
  formatOf,
  withSelection
} from "./shared-commands-selection.js";
import "./shared-commands-planning.js";
import "./shared-commands-engine.js";
import "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import {
  storedEntry
} from "./shared-manifest-stored.js";
import "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import {
  isNode,
  labelOf,
  membersOf
} from "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import {
  isJsonObject
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/list.ts
var usualKeys = [
  ...["name", "resource_type", "package_name", "original_file_path", "unique_id"],
  ...["alias", "source_name", "config", "tags", "depends_on"]
];
async function list(context) {
  const { options, emit, secrets } = context;
  const format = formatOf(context, ["selector", "name", "path", "json"]);
  if (options.models.length > 0 && options.select.length + options.resourceType.length > 0) {
    throw new SetupError("For ls, --models goes with neither --select nor --resource-type.");
  }
  await withSelection(context, async ({ plan }) => {
    const shown = membersOf(secrets.hide(plan.proposed));
    const lineOf = {
      selector: selectorOf,
      name: nameOf,
      path: (member) => member.original_file_path,
      json: (member) => pythonJson(fieldsOf(shown.get(member.unique_id) ?? member, options.outputKeys))
    }[format];
    const { steps } = covering(plan, ({ resource_type }) => isListed(resource_type, options));
    for (const note of plan.notes.filter(({ kind }) => kind === "warning"))
      emit({ kind: "note", reason: { kind: "text", note } });
    emit({ kind: "facts", output: { lines: steps.map(({ id }) => lineOf(plan.graph.members.get(id))) } });
  });
}
function isListed(type, { models, resourceType, excludeResourceType }) {
  if (models.length > 0) return type === "model";
  const isAmong = (types) => types.includes(type) || types.includes("all") || types.includes("default") && type !== "analysis";
  return type !== "operation" && isAmong(resourceType.length > 0 ? resourceType : ["default"]) && !isAmong(excludeResourceType);
}
function nameOf(member) {
  return member.resource_type === "source" ? `${member.source_name}.${member.name}` : labelOf(member);
}
function selectorOf(member) {
  if (isNode(member)) return member.fqn.join(".");
  const version = member.resource_type === "unit_test" && member.version !== null ? `_v${member.version}` : "";
  return `${member.resource_type}:${member.package_name}.${nameOf(member)}${version}`;
}
function fieldsOf(member, keys) {
  const at = (value, key) => isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
  const entry = storedEntry(member);
  return Object.fromEntries(
    (keys.length > 0 ? keys : usualKeys).flatMap((key) => {
      const value = key.split(".").reduce(at, entry);
      return value === void 0 || value === null && key.includes(".") ? [] : [[key, value]];
    })
  );
}
function pythonJson(value) {
  return JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma ? ", " : "");
}
export {
  list
};
