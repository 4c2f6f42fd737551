{{ config(materialized='incremental') }}

select
    placed.order_id,
    placed.customer_id,
    placed.sku,
    placed.ordered_at,
    {{ euros('placed.quantity * products.price_cents') }} as amount
from {{ ref('stg_orders') }} as placed
join {{ ref('products') }} as products using (sku)

{% if is_incremental() %}
where placed.ordered_at > (select max(ordered_at) from {{ this }})
{% endif %}
