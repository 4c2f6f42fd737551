name: orchard
version: "1.0"
profile: orchard
model-paths: [models, more/models/]

quoting:
  database: false

vars:
  first_harvest: 2024-09-01
  grade: "{{ 'A' if target.name == 'prod' else 'B' }}"
  trees_model: "{{ ref('trees') }}"
  crates:
    crate_size: 12

on-run-start: "create schema if not exists {{ target.schema }}_audit"
on-run-end:
  - "{{ note_run(results) }}"
  - "analyze {{ ref('trees') }}"

models:
  +meta: { team: data, tier: 3 }
  +grants:
    select: reader
  orchard:
    materialized: "{{ var('kind', 'view') }}"
    +pre_hook: "select 1"
    marts:
      +tags: marts
      +meta: { tier: 1 }
      +grants:
        +select: [analyst]
      +post-hook:
        - sql: "vacuum {{ this }}"
          transaction: no
      +enabled: "{{ (target.name != 'never') | as_bool }}"
      +indexes:
        - columns: [tree_id]
          unique: yes
    retired:
      +enabled: false
  crates:
    +schema: crated

seeds:
  +quote_columns: false

tests:
  orchard:
    +severity: warn
    marts:
      +store_failures: true

sources:
  orchard:
    staging:
      legacy:
        +enabled: false
