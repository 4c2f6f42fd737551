{{ config(
    materialized='incremental', unique_key=['tree_id', 'day'], on_schema_change='fail',
    pre_hook=["select from {{ ref('varieties') }}", before_begin("select 2")],
    post_hook="comment on table " ~ this ~ " is 'harvests'",
    grants={'+select': 'picker'},
) }}
-- depends_on: {{ ref('crate_sizes') }}
select * from {{ ref('pickings') }} join {{ var('trees_model') }} using (tree_id)
where day >= '{{ var("first_harvest") }}'
