// A manifest cut down to what must be equal between slim-ci and dbt.

const IDENTITY = "unique_id resource_type name package_name path original_file_path";
const FIELDS = {
  node: `fqn database schema alias relation_name checksum config unrendered_config tags meta group description columns
    patch_path raw_code language refs sources depends_on contract access constraints version latest_version
    deprecation_date test_metadata column_name attached_node file_key_name index`,
  source: `fqn source_name source_description loader database schema identifier relation_name quoting loaded_at_field
    loaded_at_query freshness external description columns meta tags config unrendered_config`,
  exposure: "fqn type owner label description maturity url tags config unrendered_config depends_on",
  unit_test: "fqn model given expect overrides description config checksum schema versions version depends_on",
  macro: "macro_sql",
  doc: "block_contents",
  group: "owner",
};

const asSet = (items = []) => [...new Set(items.map((item) => JSON.stringify(item)))].sort().map((s) => JSON.parse(s));
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));

function cut(entry) {
  const fields = `${IDENTITY} ${FIELDS[entry.resource_type] ?? FIELDS.node}`.split(/\s+/);
  const kept = Object.fromEntries(fields.filter((key) => key in entry).map((key) => [key, entry[key]]));
  // dbt's order and repeats in these lists depend on how often it rendered a node.
  if (entry.tags) kept.tags = asSet(entry.tags);
  if (fields.includes("refs")) Object.assign(kept, { refs: asSet(entry.refs), sources: asSet(entry.sources) });
  if (fields.includes("language")) kept.language ??= "sql";
  if (kept.depends_on) kept.depends_on = entry.config.enabled ? asSet(entry.depends_on.nodes) : [];
  if (kept.columns) {
    kept.columns = mapValues(kept.columns, ({ name, description, meta, data_type, constraints, quote, tags }) => {
      return { name, description, meta, data_type, constraints, quote, tags: asSet(tags) };
    });
  }
  return kept;
}

/** One entry for each resource, by section and id. */
export function comparable(manifest) {
  const entries = {};
  const sections = ["nodes", "sources", "exposures", "unit_tests", "macros", "docs", "groups"];
  const all = [...sections.flatMap((key) => Object.values(manifest[key])), ...Object.values(manifest.disabled).flat()];
  // dbt leaves a test of a missing or disabled node among the nodes, with `enabled` false.
  const isOn = (id) => manifest.nodes[id]?.config.enabled !== false;
  for (const entry of all) {
    if (["dbt", "dbt_postgres"].includes(entry.package_name)) continue;
    const id = entry.unique_id;
    if (entry.config?.enabled === false) {
      const { attached_node: _, ...kept } = cut(entry);
      entries[`disabled ${id}`] = kept;
    } else {
      entries[id] = { ...cut(entry), parents: manifest.parent_map[id], children: manifest.child_map[id]?.filter(isOn) };
    }
  }
  const summary = { ...entries, selectors: manifest.selectors, group_map: mapValues(manifest.group_map, asSet) };
  return JSON.parse(JSON.stringify(summary));
}
