version: 2

models:
  - name: customers
    description: One row for each customer.
    columns:
      - name: customer_id
        data_tests: [unique, not_null]
      - name: country_code
        data_tests:
          - accepted_values:
              arguments:
                values: [DE, FR, NL, PT]

  - name: orders
    description: One row for each order, at the price of the day when it was loaded.
    columns:
      - name: order_id
        data_tests: [unique, not_null]

  - name: daily_revenue
    description: Revenue in euros, by day and country.
