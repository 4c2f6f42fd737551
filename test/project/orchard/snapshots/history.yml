snapshots:
  - name: tree_history
    relation: source('field', 'trees')
    config:
      unique_key: id
      strategy: timestamp
      updated_at: seen_at
      hard_deletes: new_record
      snapshot_meta_column_names: { dbt_valid_to: until }
