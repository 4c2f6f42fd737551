select count(*) from {{ ref('trees') }}
