version: 2
models:
  - name: stg_stores
    description: One row for each store.
    columns:
      - name: store_id
        data_tests: [unique, not_null]
  - name: stg_products
    description: One row for each product.
    columns:
      - name: product_id
        data_tests: [unique, not_null]
  - name: stg_customers
    description: One row for each customer.
    columns:
      - name: customer_id
        data_tests: [unique, not_null]
  - name: stg_orders
    description: One row for each order.
    columns:
      - name: order_id
        data_tests: [unique, not_null]
      - name: status
        data_tests:
          - accepted_values:
              arguments: { values: [placed, shipped, delivered, returned, cancelled] }
  - name: stg_order_items
    description: One row for each order item.
    columns:
      - name: order_item_id
        data_tests: [unique, not_null]
  - name: stg_payments
    description: One row for each payment.
    columns:
      - name: payment_id
        data_tests: [unique, not_null]
  - name: stg_shipments
    description: One row for each shipment.
    columns:
      - name: shipment_id
        data_tests: [unique, not_null]
  - name: stg_page_views
    description: One row for each page view.
    columns:
      - name: page_view_id
        data_tests: [unique, not_null]
  - name: stg_tickets
    description: One row for each ticket.
    columns:
      - name: ticket_id
        data_tests: [unique, not_null]
