version: 2

sources:
  - name: raw
    description: The shop's own tables, as the loader copies them.
    tables:
      - name: customers
      - name: orders
        config:
          loaded_at_field: ordered_at
          freshness:
            warn_after: { count: 2, period: day }
