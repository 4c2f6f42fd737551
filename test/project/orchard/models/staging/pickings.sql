{{ config(materialized='ephemeral', prefix='stg') }}
select tree_id, {{ kilos('grams') }} as kilos from {{ source('field', 'pickings') }}
