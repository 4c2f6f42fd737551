{{ config(limit=10, store_failures_as='view') }}
select * from {{ ref('harvests') }} where kilos = 0
