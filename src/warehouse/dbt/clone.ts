import { finding } from "../../report/events.ts";
import { cloneable } from "../clone.ts";
import { report } from "../results.ts";
import type { DbtExecution } from "./build.ts";
import { QueryFailed } from "./failures.ts";
import { cloneTables } from "./lab/tables.ts";

/** Gives each selected incremental model a clone of production's table, or else a real copy. False if that failed. */
export async function cloneWithDbt(execution: DbtExecution): Promise<boolean> {
  const pairs = cloneable(execution.plan);
  const [first] = pairs;
  if (!first) return true;
  const lab = execution.lab.in({ database: first.node.database, schema: first.node.schema });
  const cloned = cloneTables(lab, pairs).map((step, at) =>
    step.catch((error) => {
      if (!(error instanceof QueryFailed)) throw error;
      report(
        execution,
        finding(pairs[at]?.node.unique_id ?? "", "build-error", {
          kind: "error",
          during: "clone",
          message: error.message,
        }),
      );
      return false;
    }),
  );
  return !(await Promise.all(cloned)).includes(false);
}
