select
    id as order_id,
    customer_id,
    sku,
    quantity,
    ordered_at
from {{ source('raw', 'orders') }}
