macros:
  - name: kilos
    description: Grams as kilos.
