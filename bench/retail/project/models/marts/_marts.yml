version: 2
models:
  - name: fct_orders
    description: One row for each order.
    columns:
      - name: order_id
        data_tests: [unique, not_null]
      - name: store_id
        data_tests:
          - relationships:
              arguments: { to: "ref('dim_stores')", field: store_id }
  - name: fct_order_items
    description: One row for each order line.
    columns:
      - name: order_item_id
        data_tests: [unique, not_null]
      - name: product_id
        data_tests:
          - relationships:
              arguments: { to: "ref('dim_products')", field: product_id }
  - name: fct_page_views
    description: One row for each page view.
    columns:
      - name: page_view_id
        data_tests: [unique, not_null]
  - name: fct_sessions
    description: One row for each visit.
    columns:
      - name: session_id
        data_tests: [unique, not_null]
  - name: fct_shipments
    description: One row for each parcel.
    columns:
      - name: shipment_id
        data_tests: [unique, not_null]
  - name: dim_customers
    description: One row for each customer.
    columns:
      - name: customer_id
        data_tests: [unique, not_null]
  - name: dim_products
    description: One row for each product.
    columns:
      - name: product_id
        data_tests: [unique, not_null]
  - name: dim_stores
    description: One row for each store.
    columns:
      - name: store_id
        data_tests: [unique, not_null]
  - name: orders_wide
    description: Orders with their customer, store and parcel.
    columns:
      - name: order_id
        data_tests: [unique, not_null]
