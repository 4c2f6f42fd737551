import { SetupError } from "../errors.ts";
import { storedEntry } from "../manifest/stored.ts";
import type { Json, JsonObject } from "../manifest/types.ts";
import { isNode, labelOf, type Member, membersOf } from "../plan/members.ts";
import { isJsonObject } from "../shape.ts";
import type { CommandContext } from "./context.ts";
import type { Options } from "./options.ts";
import { covering, formatOf, withSelection } from "./selection.ts";

const usualKeys = [
  ...["name", "resource_type", "package_name", "original_file_path", "unique_id"],
  ...["alias", "source_name", "config", "tags", "depends_on"],
];

export async function list(context: CommandContext): Promise<void> {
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
      path: (member: Member) => member.original_file_path,
      json: (member: Member) => pythonJson(fieldsOf(shown.get(member.unique_id) ?? member, options.outputKeys)),
    }[format];
    const { steps } = covering(plan, ({ resource_type }) => isListed(resource_type, options));
    for (const note of plan.notes.filter(({ kind }) => kind === "warning"))
      emit({ kind: "note", reason: { kind: "text", note } });
    emit({ kind: "facts", output: { lines: steps.map(({ id }) => lineOf(plan.graph.members.get(id) as Member)) } });
  });
}

function isListed(type: string, { models, resourceType, excludeResourceType }: Options): boolean {
  if (models.length > 0) return type === "model";
  const isAmong = (types: readonly string[]): boolean =>
    types.includes(type) || types.includes("all") || (types.includes("default") && type !== "analysis");
  return (
    type !== "operation" &&
    isAmong(resourceType.length > 0 ? resourceType : ["default"]) &&
    !isAmong(excludeResourceType)
  );
}

function nameOf(member: Member): string {
  return member.resource_type === "source" ? `${member.source_name}.${member.name}` : labelOf(member);
}

function selectorOf(member: Member): string {
  if (isNode(member)) return member.fqn.join(".");
  const version = member.resource_type === "unit_test" && member.version !== null ? `_v${member.version}` : "";
  return `${member.resource_type}:${member.package_name}.${nameOf(member)}${version}`;
}

/** A key with dots reaches into a field. One that the resource lacks is left out. */
function fieldsOf(member: Member, keys: readonly string[]): JsonObject {
  const at = (value: Json | undefined, key: string): Json | undefined =>
    isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  const entry = storedEntry(member) as JsonObject;
  return Object.fromEntries(
    (keys.length > 0 ? keys : usualKeys).flatMap((key) => {
      const value = key.split(".").reduce(at, entry);
      return value === undefined || (value === null && key.includes(".")) ? [] : [[key, value]];
    }),
  );
}

/** With dbt's spacing, which scripts grep for. */
function pythonJson(value: Json): string {
  return JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => (comma ? ", " : ""));
}
