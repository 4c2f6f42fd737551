sources:
  - name: depot
    tables:
      - name: stock
