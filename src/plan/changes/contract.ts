// Contracts are compared by their fields, because dbt's checksum hashes Python's own notation.
import type { Constraint, Json, Node } from "../../manifest/types.ts";
import { pruned, same } from "./same.ts";

export function sameContract(old: Node, current: Node): boolean {
  return same(contractOf(old), contractOf(current));
}

/** What a reader of the old contract can no longer rely on. `current` is undefined if the model is gone. */
export function contractBreaks(old: Node, current: Node | undefined, adapter: string | undefined): string[] {
  if (!old.contract?.enforced) return [];
  if (!current) {
    const isRetired = Date.parse(old.deprecation_date ?? "") < Date.now();
    return isRetired ? [] : ["the model was deleted or disabled before its deprecation date"];
  }
  if (!current.contract?.enforced) return ["it is no longer enforced"];

  const breaks: string[] = [];
  const checkConstraints = (before: Constraint[] = [], after: Constraint[] = [], place = ""): void => {
    if (!holdsConstraints(old)) return;
    const kept = holdsConstraints(current) ? after.map(essenceOf) : [];
    for (const constraint of before) {
      if (!isEnforced(constraint, adapter) || kept.some((other) => same(other, essenceOf(constraint)))) continue;
      breaks.push(`a ${constraint.type} constraint${place} was removed`);
    }
  };
  for (const [name, column] of Object.entries(old.columns)) {
    const now = current.columns[name];
    if (!now) breaks.push(`column ${name} was removed`);
    else if (baseType(column.data_type) !== baseType(now.data_type)) breaks.push(`column ${name} changed its type`);
    else checkConstraints(column.constraints, now.constraints, ` on ${name}`);
  }
  checkConstraints(old.constraints, current.constraints);
  return breaks;
}

function contractOf(node: Node): Json {
  if (!node.contract?.enforced) return null;
  const columns = Object.entries(node.columns).map(([name, { data_type, quote, constraints }]) => [
    name,
    [data_type, quote ?? false, constraints.map(essenceOf)],
  ]);
  const table = holdsConstraints(node) ? [node.config.materialized, (node.constraints ?? []).map(essenceOf)] : null;
  return [Object.fromEntries(columns), table];
}

/** Without `to`, which a dbt build rewrites from a `ref` to a relation. Another target changes the node's parents. */
function essenceOf({ type, name, expression, columns, to_columns }: Constraint): Json {
  return pruned({ type, name, expression, columns, to_columns }) ?? null;
}

function holdsConstraints({ config }: Node): boolean {
  return config.materialized === "table" || config.materialized === "incremental";
}

/** Other warehouses accept keys and checks, but mostly do not enforce them. */
function isEnforced({ type }: Constraint, adapter = "postgres"): boolean {
  return adapter === "postgres" ? type !== "custom" : type === "not_null";
}

/** A new length, precision or scale is not a break. */
function baseType(type: string | null): string | undefined {
  return type?.split("(")[0]?.trim().toLowerCase();
}
