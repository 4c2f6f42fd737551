// The tables of ../setup.sql, in the same proportions, as Trino makes them.

const pick = (id, salt, count) =>
  `cast(abs(from_big_endian_64(xxhash64(to_big_endian_64((${id}) * 31 + ${salt}))) % ${count}) as integer)`;
const choose = (values, index) => `(array[${values.map((value) => (value ? `'${value}'` : "null"))}])[1 + ${index}]`;
const oneOf = (values, id, salt) => choose(values, pick(id, salt, values.length));
const country = choose(["DE", "FR", "NL", "PT", "US"], "id % 5");
const text = (number) => `cast(${number} as varchar)`;

/** A sequence has at most 10,000 values. */
const series = (count) => `(select cast(high * 1000 + low as integer) as id
  from unnest(sequence(0, ${Math.floor(count / 1000)})) as highs (high), unnest(sequence(1, 1000)) as lows (low)
  where high * 1000 + low <= ${count})`;

/** Spreads this many ids over two years. */
const timeOf = (count) =>
  `date_add('second', id * bigint '${730 * 86400}' / ${count}, timestamp '2024-01-01 00:00:00.000000')`;

export function sourceStatements(raw, orders) {
  const customers = Math.floor(orders / 8);
  const statuses = ["delivered", "delivered", "delivered", "delivered", "shipped", "placed", "returned", "cancelled"];
  const tables = {
    stores: `id, 'Store ' || ${text("id")} name, ${country} country, date_add('day', id * 9, date '2019-01-01') opened_on
      from ${series(100)}`,
    products: `id, 'Product ' || ${text("id")} name, ${choose(["coffee", "tea", "gear", "gift", "food"], "id % 5")} category,
      300 + ${pick("id", 1, 5000)} price_cents, 100 + ${pick("id", 2, 200)} cost_cents from ${series(2000)}`,
    customers: `id, 'First' || ${text("id % 900")} first_name, 'Last' || ${text("id % 4000")} last_name,
      'User' || ${text("id")} || '@example.com' email, ${country} country,
      ${oneOf(["search", "social", "email", "direct"], "id", 3)} channel, id % 211 = 0 is_test,
      date_add('day', id % 700, timestamp '2022-01-01 00:00:00.000000') created_at from ${series(customers)}`,
    orders: `id, 1 + ${pick("id", 4, customers)} customer_id, 1 + ${pick("id", 5, 100)} store_id,
      ${oneOf(statuses, "id", 6)} status, if(id % 7 = 0, 'SAVE' || ${text("id % 5")}) coupon,
      ${choose(["web", "app", "till"], "id % 3")} device, ${timeOf(orders)} ordered_at,
      ${timeOf(orders)} + interval '1' hour updated_at from ${series(orders)}`,
    order_items: `(id - 1) * 3 + n id, id order_id, 1 + ${pick("id", "10 + n", 2000)} product_id,
      1 + ${pick("id", "20 + n", 4)} quantity, 300 + ${pick("id", "30 + n", 5000)} unit_cents,
      ${pick("id", "40 + n", 4)} * 5 discount_percent, updated_at from ${raw}.orders, (values 1, 2, 3) as lines (n)`,
    payments: `id, id order_id, ${oneOf(["card", "card", "paypal", "voucher"], "id", 7)} method,
      if(id % 29 = 0, 'failed', 'settled') state, 1000 + ${pick("id", 8, 30000)} amount_cents,
      20 + ${pick("id", 9, 200)} fee_cents, ordered_at + interval '2' minute paid_at from ${raw}.orders`,
    shipments: `id, id order_id, ${choose(["dhl", "ups", "post"], "id % 3")} carrier, 200 + ${pick("id", 50, 9000)} grams,
      ordered_at + interval '1' day shipped_at, date_add('day', 2 + ${pick("id", 51, 8)}, ordered_at) delivered_at
      from ${raw}.orders where status in ('delivered', 'returned')`,
    page_views: `id, id / 12 * 2 + if(id % 12 > ${pick("id / 12", 64, 12)}, 1, 0) session_id,
      1 + ${pick("id / 12", 60, customers)} customer_id,
      ${oneOf(["/", "/search", "/product", "/product", "/cart", "/checkout"], "id", 61)} path,
      ${oneOf(["Google", "newsletter", "Instagram", null], "id / 12", 62)} utm_source,
      ${choose(["Chrome", "Safari", "Firefox", "bot"], `${pick("id / 12", 63, 31)} / 10`)} browser,
      ${timeOf(orders * 3)} viewed_at from ${series(orders * 3)}`,
    tickets: `id, id order_id, ${choose(["late", "damaged", "refund"], "id % 3")} topic, ordered_at + interval '6' day opened_at,
      date_add('hour', 6 * 24 + ${pick("id", 70, 90)}, ordered_at) closed_at from ${raw}.orders where id % 10 = 0`,
  };
  const creations = Object.entries(tables).map(([name, rest]) => `create table ${raw}.${name} as select ${rest}`);
  return [`create schema ${raw}`, ...creations];
}
