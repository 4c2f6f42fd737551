import type { Manifest } from "../../manifest/types.ts";
import { finding } from "../../report/events.ts";
import { cloneable } from "../clone.ts";
import { report } from "../results.ts";
import type { DbtExecution } from "./build.ts";
import { addressOf, execute } from "./catalog.ts";
import { reasonOf } from "./failures.ts";

/** Where a warehouse has no zero-copy clones, `dbt clone` makes a view, which no incremental run can write to. */
const copyUnlessCloneable = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% set answer = source is not none and source.is_table and can_clone_table() %}
  {% if source is not none and source.is_table and not answer %}
    {% do adapter.create_schema(api.Relation.create(database=item.to.database, schema=item.to.schema)) %}
    {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
    {% if own %}{% do adapter.drop_relation(own) %}{% endif %}
    ${execute("'create table ' ~ item.to.sql ~ ' as select * from ' ~ source")}
  {% endif %}`;

/** Gives each selected incremental model a real copy of production's table. False if that failed. */
export async function cloneWithDbt(execution: DbtExecution, deferTo: Manifest): Promise<boolean> {
  const pairs = cloneable(execution.plan);
  const canClone = await execution.dbt.ask<boolean>(
    copyUnlessCloneable,
    pairs.map(({ node, deployed }) => ({ from: addressOf(deployed), to: addressOf(node) })),
  );
  const ids = pairs.filter((_, index) => canClone[index]).map(({ node }) => node.unique_id);
  if (ids.length === 0) return true;
  const results = await execution.dbt.run(execution.plan.proposed, {
    verb: "clone",
    ids,
    deferTo,
    flags: ["--full-refresh"],
  });
  const failed = results.filter(({ status }) => status === "error");
  for (const { id, message } of failed)
    report(execution, finding(id, "build-error", { kind: "error", during: "clone", message: reasonOf(message) }));
  return failed.length === 0;
}
