import { SetupError } from "../../errors.ts";
import type { Node } from "../../manifest/types.ts";
import type { NodeStatus } from "../../report/types.ts";
import type { Job } from "../native/job.ts";
import type { Dbt } from "./dbt.ts";
import { reasonOf } from "./failures.ts";
import type { Handover } from "./handover.ts";

/** One run of a plan through the user's dbt, which wrote `manifest`. */
export type DbtJob = Pick<Job, "manifest" | "plan" | "outcomes"> & {
  readonly dbt: Dbt;
  /** Those of the command's options that dbt takes as they are. */
  readonly flags: readonly string[];
};

const statuses: Readonly<Record<string, NodeStatus>> = {
  success: "success",
  "no-op": "success",
  pass: "pass",
  warn: "warn",
  fail: "fail",
  skipped: "skipped",
};

/** Has dbt build and test these nodes, and records what became of each. */
export async function buildWithDbt(
  { dbt, manifest, outcomes, flags }: DbtJob,
  handover: Omit<Handover, "verb">,
): Promise<void> {
  const isEphemeral = (id: string): boolean => manifest.nodes[id]?.config.materialized === "ephemeral";
  // With no rows a data test would pass, and prove nothing.
  const isPointless = (id: string): boolean => flags.includes("--empty") && id.startsWith("test.");
  for (const id of handover.ids.filter(isEphemeral)) outcomes.record(id, { status: "success" });
  const ids = handover.ids.filter((id) => !isEphemeral(id) && !isPointless(id));
  if (ids.length === 0) return;

  const results = await dbt.run(manifest, {
    ...handover,
    verb: "build",
    ids,
    flags: [...flags, ...(handover.flags ?? [])],
  });
  for (const { id, status: word, message, failures, rows, seconds } of results) {
    const status = statuses[word] ?? "error";
    const node = manifest.nodes[id];
    const count = node?.config.fail_calc === "count(*)" ? failures : undefined;
    const found =
      count === undefined
        ? "The test fails. The log has the details."
        : `The test found ${count} failing ${count === 1 ? "row" : "rows"}.`;
    if (status === "error") outcomes.find({ node: id, kind: "build-error", message: reasonOf(message) });
    if (status === "fail") outcomes.find({ node: id, kind: "test-failed", message: found });
    if (status === "warn") outcomes.note({ kind: "warning", node: id, message: found });
    outcomes.record(id, { status, rows: node?.resource_type === "test" ? count : rows }, seconds);
  }
  const reported = new Set(results.map(({ id }) => id));
  const missing = ids.find((id) => !reported.has(id));
  if (missing && !outcomes.failed)
    throw new SetupError(`dbt did not run ${missing}, which it was given.`, { hint: "Its output is in the log." });
}

/** How a template that is given to `ask` finds a node's relation. */
export function placeOf({ database, schema, alias, relation_name }: Node): {
  database: string | null;
  schema: string;
  name: string;
  sql: string | null;
} {
  return { database, schema, name: alias, sql: relation_name };
}
