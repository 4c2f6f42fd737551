// A check starts in empty schemas. Those of the branch's last check wait beside them under other names, until it ends.
import { fitName, type RelationName } from "../../../postgres/names.ts";
import { besideIn } from "../branch/variants.ts";

export const setAside = (schema: string): string => fitName(schema, "__was");

/** Where a check records its builds, given the branch's main schema. */
export const recordsIn = (schema: string): RelationName => besideIn("base", { schema, name: "slim_ci_builds" });
