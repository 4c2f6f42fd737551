select
    customer_id,
    email,
    country_code
from {{ ref('stg_customers') }}
