import { fromPlain, repr } from "../../jinja/index.ts";
import type { Constraint, Node } from "../../manifest/types.ts";
import { asObject } from "../config/merge.ts";
import { sha256 } from "../hash.ts";

/** Python's repr of dbt's constraint objects. */
function printConstraints(className: string, constraints: readonly Constraint[]): string {
  const printed = constraints.map(({ type, ...fields }) => {
    const rest = Object.entries(fields).map(([key, value]) => `${key}=${repr(fromPlain(value))}`);
    return `${className}(type=<ConstraintType.${type}: '${type}'>, ${rest.join(", ")})`;
  });
  return `[${printed.join(", ")}]`;
}

/** With dbt's checksum, by which dbt tells whether a model's contract changed. */
export function contractOf(node: Node): NonNullable<Node["contract"]> {
  const { enforced, alias_types } = asObject(node.config.contract);
  const contract = { enforced: enforced === true, alias_types: alias_types !== false, checksum: null };
  if (!contract.enforced || node.resource_type !== "model" || node.patch_path === null) return contract;
  const { materialized } = node.config;
  const columns = Object.values(node.columns).sort((left, right) => (left.name < right.name ? -1 : 1));
  const parts = columns.map(
    ({ name, data_type, constraints }) =>
      `|${name}${data_type ?? "None"}${printConstraints("ColumnLevelConstraint", constraints)}`,
  );
  if (materialized === "table" || materialized === "incremental") {
    parts.push(materialized, printConstraints("ModelLevelConstraint", node.constraints ?? []));
  }
  return { ...contract, checksum: sha256(parts.join("")) };
}
