version: 2

groups:
  - name: growers
    owner: { name: Growers, slack: "#growers" }

models:
  - name: trees
    description: "{{ doc('orchard', 'tree') }} In {{ target.name }}."
    group: growers
    access: public
    meta: { tier: 2 }
    docs: { node_color: green }
    deprecation_date: 2099-01-01 00:00:00+02:00
    columns:
      - name: tree_id
        quote: true
        meta: { kind: key }
        tests:
          - unique:
              severity: error
              where: 'grade = "{{ var(''grade'') }}"'
              tags: nightly
          - test_name: not_null
            name: every_tree_has_an_id
            description: "Of {{ target.name }}."
      - name: grade
        data_tests:
          - accepted_values:
              values: [A, "it's", 'say "hi"', é, yes, null, 010, 1_000, 1e3, 2.50, 2024-01-31]
              quote: false
          - between:
              arguments:
                low: "{{ var('crates').crate_size }}"
                labels: { 10: ten, 2: two }
              config: { enabled: false }
  - name: harvests
    config:
      contract: { enforced: true }
      post_hook: "analyze {{ this }}"
      event_time: day
    constraints:
      - type: primary_key
        columns: [tree_id, day]
      - type: foreign_key
        columns: [tree_id]
        to: ref('yields')
        to_columns: [tree_id]
    columns:
      - name: tree_id
        data_type: int
        constraints:
          - { type: check, expression: "tree_id > 0", name: "it's positive" }
        tests:
          - relationships: { to: "source('field', 'trees')", field: id }
          - crates.fits
      - name: day
        data_type: date
  - name: yields
    description: Kilos for each tree.
    config: { tags: [yields] }
    columns:
      - name: tree_id
        tests: [unique]
    versions:
      - v: 1.5
        defined_in: yields_old
        config: { materialized: table, tags: [old] }
        columns:
          - name: kilos
      - v: 2
        description: Without the kilos.
        data_tests:
          - between: { column_name: tree_id, high: 9 }
  - name: ledger
    columns:
      - name: id
        tests: [unique]
  - name: revived
    config: { enabled: true }
  - name: never_written
    columns:
      - name: id
        tests: [unique]

unit_tests:
  - name: yields_are_listed
    model: yields
    versions: { exclude: [1.5] }
    given: []
    expect:
      format: csv
      rows: |
        tree_id,note
        1,
        2,"b, c"
  - name: harvests_join_trees
    model: harvests
    config: { tags: [unit] }
    overrides:
      macros: { is_incremental: false }
    given:
      - input: ref('varieties')
      - input: ref('trees')
        format: sql
        rows: select 1 as tree_id
    expect:
      rows: [{ tree_id: 1, day: 2024-09-01, kilos: 2.0 }]
  - name: ledger_is_empty
    model: ledger
    given: []
    expect: { rows: [] }

exposures:
  - name: harvest_report
    label: Harvest report
    type: analysis
    maturity: high
    url: https://example.com/harvests
    description: "{{ doc('tree') }}"
    tags: [weekly]
    owner: { email: growers@example.com }
    depends_on: ["ref('harvests')", "source('field', 'weather')"]
