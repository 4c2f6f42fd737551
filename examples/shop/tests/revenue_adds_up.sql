-- Every order is counted in exactly one day and country.
select ordered.total, reported.total as reported_total
from (select sum(amount) as total from {{ ref('orders') }}) as ordered
cross join (select sum(revenue) as total from {{ ref('daily_revenue') }}) as reported
where ordered.total is distinct from reported.total
