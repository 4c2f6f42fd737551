models:
  - name: archive
    columns:
      - name: tree_id
        tests: [not_null]
