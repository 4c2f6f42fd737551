import type { Manifest } from "../../manifest/types.ts";
import { cloneable } from "../native/clone.ts";
import { execute } from "./catalog.ts";
import { reasonOf } from "./failures.ts";
import { type DbtJob, placeOf } from "./job.ts";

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

/** Gives each selected incremental model a real copy of production's table. */
export async function cloneWithDbt(job: DbtJob, production: Manifest): Promise<void> {
  const pairs = cloneable(job, production);
  const canClone = await job.dbt.ask<boolean>(
    copyUnlessCloneable,
    pairs.map(({ node, deployed }) => ({ from: placeOf(deployed), to: placeOf(node) })),
  );
  const ids = pairs.filter((_, index) => canClone[index]).map(({ node }) => node.unique_id);
  if (ids.length === 0) return;
  const results = await job.dbt.run(job.manifest, {
    verb: "clone",
    ids,
    deferTo: production,
    flags: ["--full-refresh"],
  });
  for (const { id, message } of results.filter(({ status }) => status === "error")) {
    job.outcomes.find({ node: id, kind: "build-error", message: `It could not be cloned: ${reasonOf(message)}` });
  }
}
