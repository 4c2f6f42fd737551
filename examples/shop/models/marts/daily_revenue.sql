select
    (orders.ordered_at at time zone 'UTC')::date as day,
    customers.country_code,
    count(*) as order_count,
    sum(orders.amount) as revenue
from {{ ref('orders') }} as orders
join {{ ref('customers') }} as customers using (customer_id)
group by 1, 2
