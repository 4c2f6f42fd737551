{{ config(materialized='archive') }} select * from {{ ref('yields', v=1.5) }}, {{ ref('yields') }}
