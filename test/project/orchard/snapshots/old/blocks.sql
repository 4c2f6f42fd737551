{% snapshot grades -%}
  {{ config(target_schema='history', unique_key='tree_id', strategy='check', check_cols='all') }}
  select * from {{ ref('trees') }}
{%- endsnapshot %}
