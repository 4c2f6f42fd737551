// dbt restates a table by replacing it, which drops all that others have attached to it. Postgres says what that is.
import { isPlaced, relationOf, textList } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { display, literal } from "../../../postgres/names.ts";
import { isJsonObject } from "../../../shape.ts";
import type { DbtExecution } from "../build.ts";
import { placeOf } from "../places.ts";

/** As Postgres describes each. The views that this run builds, and the indexes that the node declares, come back. */
export async function attachedTo({ adapter, plan }: DbtExecution, holder: Node, node: Node): Promise<string[]> {
  if (!adapter.isPostgres) return [];
  const rebuilt = plan.steps.flatMap(({ id }) => plan.proposedForProduction.nodes[id] ?? []).filter(isPlaced);
  const declared = (Array.isArray(node.config.indexes) ? node.config.indexes : [])
    .filter(isJsonObject)
    .map(({ unique, columns }) => `${unique === true} ${textList(columns).join()}`.toLowerCase());
  const listed = (texts: readonly string[]): string => ["", ...texts].map(literal).join(", ");
  const [list] = await adapter.firstRow(`with own as (select to_regclass(${literal(placeOf(holder).sql)}) as oid)
    select json_agg(distinct what)::text from (
      select 'row security' from pg_class c, own where c.oid = own.oid and relrowsecurity
      union all select 'its partitions' from pg_class c, own where c.oid = own.oid and relkind = 'p'
      union all select 'the trigger ' || tgname from pg_trigger, own where tgrelid = own.oid and not tgisinternal
      union all select 'the foreign key ' || conname from pg_constraint, own where confrelid = own.oid and conrelid <> own.oid
      union all select 'its place in the publication ' || pubname
        from pg_publication p join pg_publication_rel on prpubid = p.oid, own where prrelid = own.oid
      union all select 'the constraint ' || conname from pg_constraint, own
        where conrelid = own.oid and contype <> 'n' and ${node.contract?.enforced !== true}
      union all select 'the index ' || indexrelid::regclass from pg_index, own where indrelid = own.oid
        and not exists (select from pg_constraint where conindid = indexrelid and conrelid = own.oid)
        and indisunique || ' ' || (select lower(string_agg(pg_get_indexdef(indexrelid, n, true), ',' order by n))
          from generate_series(1, indnatts) n) not in (${listed(declared)})
      union all select 'the view ' || nspname || '.' || relname
        from own, pg_depend join pg_rewrite r on classid = 'pg_rewrite'::regclass and r.oid = objid
        join pg_class c on c.oid = ev_class join pg_namespace n on n.oid = relnamespace
        where refclassid = 'pg_class'::regclass and refobjid = own.oid and c.oid <> own.oid
          and nspname || '.' || relname not in (${listed(rebuilt.map((each) => display(relationOf(each))))})
          and not starts_with(coalesce(obj_description(n.oid, 'pg_namespace'), ''), '{"slim_ci"')
    ) attached(what)`);
  return JSON.parse(list ?? "[]");
}
