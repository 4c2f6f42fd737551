{{ config(schema='inline', meta={'size': var('crate_size')}) }} select '{{ label() }}' from {{ source('depot', 'stock') }}
