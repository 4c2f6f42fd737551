import { ProjectError } from "../../errors.ts";
import { wantsPointer } from "../../manifest/latest-pointer.ts";
import { isPlaced } from "../../manifest/node.ts";
import type { Macro, Manifest, Node, UnitTest } from "../../manifest/types.ts";
import { materializationMacros } from "../../plan/changes/building.ts";
import { maxNameBytes } from "../../postgres/names.ts";

const materializations: Readonly<Record<string, readonly string[]>> = {
  model: ["view", "table", "incremental", "materialized_view"],
  seed: ["seed"],
  function: ["function"],
  snapshot: ["snapshot"],
  test: ["test", "table", "view"],
};

/** Macros of dbt's materializations that ours have no use for, so that replacing one would silently do nothing. */
const unusedMacros: Readonly<Record<string, RegExp>> = {
  model:
    /^(get_create_(table|view)_as_sql|get_create_index_sql|create_indexes|apply_grants|get_(grant|revoke)_sql|persist_docs|alter_(relation|column)_comment|run_hooks)$/,
  incremental:
    /^(process_schema_changes|check_for_schema_changes|sync_column_schemas|get_merge_update_columns|get_insert_into_sql)$/,
  materialized_view: /^(get_create_materialized_view_as_sql|refresh_materialized_view)$/,
  seed: /^(create_csv_table|reset_csv_table|load_csv_rows|get_csv_sql)$/,
  snapshot: /^(snapshot_(hash_arguments|staging_table|merge_sql)|build_snapshot_table|post_snapshot)$/,
  unit_test: /^(get_unit_test_sql|get_fixture_sql|get_expected_sql|format_row)$/,
};

const replacements = new WeakMap<Manifest, Map<string, Macro | undefined>>();

/** Gives the node with this id, unless running it needs something that the engine lacks. */
export function supportedNode(manifest: Manifest, id: string): Node | UnitTest {
  const node = manifest.nodes[id] ?? (manifest.unit_tests[id] as UnitTest);
  const materialized = node.resource_type === "unit_test" ? "unit" : node.config.materialized;
  const replaced = replacementOf(manifest, node.resource_type, materialized);
  if (replaced) {
    throw unsupported(
      `${replaced.name} (${replaced.original_file_path}) replaces part of dbt's own materialization, which`,
    );
  }
  if (node.resource_type === "unit_test") return node;
  if (node.language === "python") throw unsupported("This is a Python model, which");
  if (wantsPointer(manifest, node))
    throw unsupported("This model asks for a view of its latest version, by latest_version_pointer, which");
  if (!materializations[node.resource_type]?.includes(materialized)) {
    const names = materializationMacros(materialized);
    const defined = Object.values(manifest.macros).some(({ name }) => names.includes(name));
    if (defined && node.resource_type !== "model")
      throw unsupported(`'${materialized}' is a custom materialization of a ${node.resource_type}, which`);
    if (!defined) {
      throw new ProjectError(`No materialization is named '${materialized}'.`, {
        hint: `dbt's own are ${materializations[node.resource_type]?.join(", ")}. Check the spelling, or install its package.`,
      });
    }
  }
  if (isPlaced(node) && Buffer.byteLength(node.alias) > maxNameBytes) {
    throw new ProjectError(`The name '${node.alias}' is longer than Postgres's limit of ${maxNameBytes} bytes.`, {
      hint: "Give the node a shorter alias.",
    });
  }
  return node;
}

function unsupported(subject: string): ProjectError {
  return new ProjectError(`${subject} slim-ci's own engine does not support.`, {
    hint: "Use --engine dbt, which runs it through your own dbt.",
  });
}

/** As in dbt, a package's macro of the same name replaces nothing. */
function replacementOf(manifest: Manifest, resourceType: string, materialized: string): Macro | undefined {
  const known = replacements.get(manifest) ?? new Map<string, Macro | undefined>();
  replacements.set(manifest, known);
  const key = `${resourceType} ${materialized}`;
  if (!known.has(key)) {
    const own = materialized === "unit" ? materializationMacros(materialized) : [];
    const isUnused = (name: string): boolean =>
      [resourceType, materialized].some((kind) => unusedMacros[kind]?.test(name.replace(/^(default|postgres)__/, "")));
    const isBuiltIn = materialized === "unit" || materializations[resourceType]?.includes(materialized);
    const candidates = isBuiltIn ? Object.values(manifest.macros) : [];
    known.set(
      key,
      candidates.find(
        ({ name, package_name }) =>
          package_name === manifest.metadata.project_name && (own.includes(name) || isUnused(name)),
      ),
    );
  }
  return known.get(key);
}
