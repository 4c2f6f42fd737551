data_tests:
  - name: no_empty_harvest
    description: Every harvest weighs something.
    config:
      error_if: "> 5"
