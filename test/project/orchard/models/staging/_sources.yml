sources:
  - name: field
    description: "{{ doc('tree') }}"
    database: "{{ target.database }}"
    schema: "{{ env_var('FIELD_SCHEMA', 'raw') }}"
    loader: tractor
    tags: [outdoor]
    meta: { owner: farm }
    quoting: { identifier: false }
    loaded_at_field: seen_at
    freshness:
      warn_after: { count: 1, period: day }
      error_after: { count: 3, period: day }
    tables:
      - name: trees
        identifier: Trees
        quoting: { column: true }
        freshness:
          error_after: null
          filter: seen_at > now() - interval '7 days'
        columns:
          - name: id
            tags: [key]
            tests: [unique]
      - name: pickings
        config:
          loaded_at_query: "select max(picked_at) from {{ this }}"
          meta: { size: large }
        data_tests:
          - between: { column_name: grams, high: 2000.0 }
      - name: weather
        freshness: null
        external: { location: "s3://weather" }
  - name: legacy
    tables:
      - name: ledger
        columns:
          - name: id
            tests: [not_null]
  - name: depot
    overrides: crates
    schema: our_depot
    tables:
      - name: stock
        identifier: stock_v2
