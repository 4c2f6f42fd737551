select 1 as tree_id, 2 as kilos
