analyses:
  - name: tree_count
    description: How many trees there are.
