// A node's SQL. Each result is a function of the rows read, whatever their order.
import { nodeOf } from "../graph.ts";
import type { Node, Project } from "../life.ts";
import { isIncremental, isSnapshot, isView } from "./kinds.ts";
import { columnsOf, oddTypes, resultOf } from "./sources.ts";

export type Shape = "plain" | "star" | "latest" | "grouped" | "window" | "top";

const newest = "(select coalesce(max(updated_at), timestamp '2000-01-01') from {{ this }})";
const filters = {
  newer: `updated_at > ${newest}`,
  lookback: `updated_at >= ${newest} - interval '30' hour`,
  higherId: "id > (select coalesce(max(id), 0) from {{ this }})",
};
export type Filter = keyof typeof filters;

export function relationOf(project: Project, key: string | undefined): string {
  const node = nodeOf(project, key);
  return node ? `{{ ref('${node.name}') }}` : `{{ source('raw', '${key}') }}`;
}

function currentRows(project: Project, key: string | undefined, relation = relationOf(project, key)): string {
  const node = nodeOf(project, key);
  const isVersioned = node && isSnapshot(node.kind);
  return `select ${columnsOf(project)} from ${relation}${isVersioned ? " where dbt_valid_to is null" : ""}`;
}

const byName = (project: Project, { from }: Node) =>
  currentRows(project, from, `analytics."${nodeOf(project, from)?.name}"`);

/** The function that an indirect read goes through. */
export function readerSetup(project: Project, node: Node): string[] {
  const create = (signature: string, body: string) =>
    `create function raw.${signature} returns ${resultOf(project)} language plpgsql stable as $$\n  #variable_conflict use_column\n  begin return query ${body}; end $$`;
  if (node.via === "string") return [create("rows_of(query text)", "execute query")];
  if (node.via !== "function") return [];
  return [create(`input_of_${node.key}()`, byName(project, node))];
}

function input(project: Project, node: Node): string {
  if (node.hooks.includes("drain")) return `select * from {{ source('side', 'queue_${node.key}') }}`;
  if (node.via === "string") {
    const ref = relationOf(project, node.from);
    // A view keeps the string, and the control's copy of it is in a database of another name.
    const relation = isView(node.kind) ? ref.replace(" }}", ".include(database=false) }}") : ref;
    return `select * from raw.rows_of($$ ${currentRows(project, node.from, relation)} $$)`;
  }
  if (node.via === "function") return `select * from raw.input_of_${node.key}()`;
  if (node.via === "name") return byName(project, node);
  return node.shape === "star" ? `select * from ${relationOf(project, node.from)}` : currentRows(project, node.from);
}

function batchFilter({ key, kind, hooks, filter }: Node): string {
  if (hooks.includes("drain")) return "";
  const mark = (column: string) => `(select ${column} from side.mark_${key})`;
  if (hooks.includes("watermark")) return ` and updated_at > ${mark("low")} and updated_at <= ${mark("high")}`;
  return isIncremental(kind) && filter ? ` {% if is_incremental() %} and ${filters[filter]} {% endif %}` : "";
}

function shaped(project: Project, { shape }: Node): string {
  const { name: odd, type } = oddTypes[project.oddType];
  const isTrino = project.warehouse === "trino";
  const order = `updated_at desc, amt, grp, born, ${isTrino ? `json_format(cast(${odd} as json))` : `${odd}::text`}`;
  return {
    plain: "batch",
    star: "batch",
    latest: isTrino
      ? `(select * from (select *, row_number() over (partition by id order by ${order}) as place from batch) where place = 1)`
      : `(select distinct on (id) * from batch order by id, ${order})`,
    top: `(select * from batch order by id desc, ${order} limit 4)`,
    window: `(select id, grp, sum(amt) over (partition by grp) as amt, updated_at, born, ${odd} from batch)`,
    grouped: `(select id % 4 as id, min(grp) as grp, sum(amt) as amt, max(updated_at) as updated_at, max(born) as born,
    ${isTrino ? `cast(null as ${type})` : `null::${type}`} as ${odd} from batch group by 1)`,
  }[shape];
}

function columns(project: Project, node: Node): string[] {
  const { column = 0, logic = 0, scale = 0, collation = 0 } = node.edited;
  const added = Array.from({ length: column }, (_, at) => `id + ${at} as ${node.key}_extra${at}`);
  if (node.shape === "star") return ["*", ...added];
  const terms = [
    logic > 0 ? `amt * ${logic + 1}` : "amt",
    node.joins && `coalesce((select sum(amt) from joined where joined.id = shaped.id), 0)`,
    node.readsSummary && `coalesce((select max(total) from side.summary_${node.from}), 0)`,
    node.callsRate && "raw.rate()",
    node.hooks.includes("setting") && "coalesce(nullif(current_setting('shop.bonus', true), '')::int, 0)",
  ];
  return [
    "id",
    collation % 2 === 1 ? 'grp collate "POSIX" as grp' : "grp",
    `cast(${terms.filter(Boolean).join(" + ")} as decimal(${20 + scale},${2 + scale})) as amt`,
    "updated_at, born",
    oddTypes[project.oddType].name,
    ...added,
  ];
}

export function queryOf(project: Project, node: Node): string {
  const { comment = 0, logic = 0 } = node.edited;
  const wanted =
    node.shape === "star" && logic > 0 ? `id <> ${logic}` : isSnapshot(node.kind) ? "id is not null" : "true";
  return [
    comment > 0 && `-- Reviewed ${comment} times.`,
    (node.via === "function" || node.via === "name") && `-- depends_on: ${relationOf(project, node.from)}`,
    `with input as (${input(project, node)}),`,
    node.joins && `joined as (${currentRows(project, node.joins)}),`,
    `batch as (select * from input where ${wanted}${batchFilter(node)})`,
    `select ${columns(project, node).join(", ")}`,
    `from ${shaped(project, node)} as shaped`,
  ]
    .filter(Boolean)
    .join("\n");
}
