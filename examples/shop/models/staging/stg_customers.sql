select
    id as customer_id,
    email,
    upper(country) as country_code
from {{ source('raw', 'customers') }}
