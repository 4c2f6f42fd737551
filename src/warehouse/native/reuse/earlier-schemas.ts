// A check starts in empty schemas. Those of the branch's last check wait beside them under other names, until it ends.
import { type RelationName, shortHash } from "../../../postgres/names.ts";
import { besideIn } from "../branch/variants.ts";

/** Without the branch's prefix, which a template may search the catalog for. */
export const setAside = (schema: string): string => `ci_was_${shortHash(schema, 16)}`;

/** Where a check records its builds, given the branch's main schema. */
export const recordsIn = (schema: string): RelationName => besideIn("base", { schema, name: "slim_ci_builds" });
