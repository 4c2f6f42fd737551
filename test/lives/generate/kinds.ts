// The ways in which a node is materialized.

const incremental = (incremental_strategy: string) => ({ materialized: "incremental", incremental_strategy });

/** The oldest of three years, so that a microbatch model's lookback leaves one out whatever today's date is. */
const begin = `${new Date().getUTCFullYear() - 2}-01-01`;

export const kindConfigs = {
  view: { materialized: "view" },
  table: { materialized: "table" },
  ephemeral: { materialized: "ephemeral" },
  materializedView: { materialized: "materialized_view" },
  seed: {},
  append: incremental("append"),
  deleteInsert: { ...incremental("delete+insert"), unique_key: "id" },
  merge: { ...incremental("merge"), unique_key: "id" },
  microbatch: { ...incremental("microbatch"), unique_key: "id", event_time: "born", batch_size: "year", begin },
  checkSnapshot: { strategy: "check", unique_key: "id", check_cols: ["grp", "amt"] },
  timestampSnapshot: { strategy: "timestamp", unique_key: "id", updated_at: "updated_at" },
  adding: { materialized: "adding" },
  swapping: { materialized: "swapping" },
} as const;

export type Kind = keyof typeof kindConfigs;

export const isIncremental = (kind: Kind) => kind === "append" || kind === "deleteInsert" || kind === "merge";
export const isRestatable = (kind: Kind) => isIncremental(kind) || kind === "microbatch";
export const isSnapshot = (kind: Kind) => kind === "checkSnapshot" || kind === "timestampSnapshot";
export const isView = (kind: Kind) => kind === "view" || kind === "materializedView";
export const isTable = (kind: Kind) => !isView(kind) && kind !== "ephemeral";
export const holdsRows = (kind: Kind) => kind !== "view" && kind !== "ephemeral";
export const keepsHistory = (kind: Kind) =>
  isIncremental(kind) || isSnapshot(kind) || kind === "microbatch" || kind === "adding";

const materialization = (name: string, body: string) => `{% materialization ${name}, default %}
  {% set target = this.incorporate(type='table') %}
  {% set old = load_relation(this) %}
  {{ run_hooks(pre_hooks, inside_transaction=false) }}
  {{ run_hooks(pre_hooks, inside_transaction=true) }}
  {% call statement('main') %}
${body}
  {% endcall %}
  {{ run_hooks(post_hooks, inside_transaction=true) }}
  {% do adapter.commit() %}
  {{ run_hooks(post_hooks, inside_transaction=false) }}
  {{ return({'relations': [target]}) }}
{% endmaterialization %}
`;

const dropOld = "{% if old %} drop {{ old.type | replace('_', ' ') }} if exists {{ old }} cascade; {% endif %}";

export const customMaterializations: Partial<Record<Kind, string>> = {
  adding: materialization(
    "adding",
    `    {% if old and not should_full_refresh() %}
      insert into {{ target }} (id, grp, amt, updated_at, born)
      select id, grp, amt, updated_at, born from ({{ sql }}) as batch
      where updated_at > (select coalesce(max(updated_at), '2000-01-01') from {{ target }})
    {% else %}
      ${dropOld}
      create table {{ target }} as {{ sql }}
    {% endif %}`,
  ),
  swapping: materialization(
    "swapping",
    `    {% set next = target.incorporate(path={'identifier': target.identifier ~ '__next'}) %}
    create table {{ next }} as {{ sql }};
    ${dropOld}
    alter table {{ next }} rename to {{ adapter.quote(target.identifier) }}`,
  ),
};
