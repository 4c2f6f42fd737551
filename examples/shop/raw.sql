-- Stands in for the loader that copies the shop's own database: 40 customers, and an order an hour for 30 days.
create schema raw;

create table raw.customers as
select
    n as id,
    'customer' || n || '@example.com' as email,
    (array['de', 'fr', 'nl', 'pt'])[1 + n % 4] as country
from generate_series(1, 40) as n;

create table raw.orders as
select
    n as id,
    1 + n * 7 % 40 as customer_id,
    (array['SENCHA', 'ASSAM', 'OOLONG', 'ROOIBOS', 'TEAPOT'])[1 + n % 5] as sku,
    1 + n % 3 as quantity,
    date_trunc('hour', now()) - (720 - n) * interval '1 hour' as ordered_at
from generate_series(1, 720) as n;
