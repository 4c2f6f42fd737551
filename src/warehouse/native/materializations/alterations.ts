import type { Renamed } from "../../../evidence/table-fit/column-history.ts";
import type { Retyped } from "../../../plan/column-changes.ts";
import type { Column } from "../../../postgres/catalog.ts";
import { identifier } from "../../../postgres/names.ts";
import type { Alteration } from "./types.ts";

export function addColumn({ name, type }: Column): Alteration {
  return { sql: `add column ${identifier(name)} ${type}` };
}

export function dropColumn({ name }: Column): Alteration {
  return { sql: `drop column ${identifier(name)}`, reshapes: name };
}

export function retypeColumn({ name, to }: Retyped): Alteration {
  return { sql: `alter column ${identifier(name)} type ${to}`, reshapes: name };
}

export function renameColumn({ from, to }: Renamed): Alteration {
  return { sql: `rename column ${identifier(from)} to ${identifier(to)}`, reshapes: from, renamesTo: to };
}
