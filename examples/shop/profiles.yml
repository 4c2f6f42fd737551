shop:
  target: ci
  outputs:
    prod: &postgres
      type: postgres
      host: "{{ env_var('PGHOST', 'localhost') }}"
      port: "{{ env_var('PGPORT', '5432') | int }}"
      user: "{{ env_var('PGUSER', 'postgres') }}"
      password: "{{ env_var('PGPASSWORD', '') }}"
      dbname: "{{ env_var('PGDATABASE', 'postgres') }}"
      schema: analytics
      threads: 4
    # The same database, since a check reads production's tables. slim-ci gives each branch a schema of its own.
    ci:
      <<: *postgres
      schema: ci
