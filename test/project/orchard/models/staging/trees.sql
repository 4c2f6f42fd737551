{{ as_table() }}
{{ config({'tags': 'staging', 'meta': {'rows': 1.5}}, ) }}
select id as tree_id, '{{ var("grade") }}' as grade from {{ source('field', 'trees') }}
