orchard:
  target: prod
  outputs:
    prod: &prod
      type: postgres
      host: localhost
      port: 5432
      user: orchard
      pass: unused
      database: farm
      schema: analytics
    ci:
      <<: *prod
      schema: ci
