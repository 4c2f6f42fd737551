selectors:
  - name: around_trees
    description: Two steps up, one down.
    default: "{{ (target.name == 'ci') | as_bool }}"
    definition: 2+trees+1
  - name: mixed
    definition:
      union:
        - "@source:field"
        - tag: marts
        - models/marts
        - exclude: [config.materialized:view, harvests.sql]
