name: shop
version: "1.0"
config-version: 2
profile: shop

models:
  shop:
    staging:
      +materialized: view
    marts:
      +materialized: table

seeds:
  shop:
    products:
      +column_types:
        price_cents: integer
