// Macros that change relations and schemas. They run as a project's own statements do, so a check guards them.
import { ProjectError } from "../../errors.ts";
import { Dict, str, type Task, Tuple, toList, type Value } from "../../jinja/index.ts";
import type { Rendering } from "../rendering.ts";
import { Column } from "../values/column.ts";
import {
  asRelation,
  nameOf,
  quoteName,
  Relation,
  type RelationPath,
  relationPath,
  renderRelation,
} from "../values/relation.ts";
import { field } from "./build-sql.ts";
import type { BuiltinMacros } from "./registry.ts";
import { execute } from "./statements.ts";

function* run(rendering: Rendering, statement: () => string): Task {
  if (rendering.phase.scope) yield* execute(rendering, statement(), false);
  return "";
}

function schemaOf(relation: Value): string {
  return renderRelation({ ...asRelation(relation).shape, include: { database: false, identifier: false } });
}

function dropStatement(relation: Value): string {
  const { type } = asRelation(relation).shape;
  if (type) return `drop ${type.replace("_", " ")} if exists ${nameOf(relation)} cascade`;
  throw new ProjectError(`${nameOf(relation)} cannot be dropped, since its type is not known.`, {
    hint: "Find it with adapter.get_relation(), or say what it is with .incorporate(type='table').",
  });
}

function columnList(columns: Value | undefined): Column[] {
  return toList(columns ?? []).filter((column) => column instanceof Column);
}

/** Postgres keeps 63 bytes of a name, and the suffix must survive. */
function suffixed({ shape: { path } }: Relation, suffix: string): RelationPath {
  return { ...path, identifier: (path.identifier ?? "").slice(0, 63 - suffix.length) + suffix };
}

export function addDdlMacros(macros: BuiltinMacros): void {
  macros.addDispatched("create_schema", ["relation"], (rendering, relation) =>
    run(rendering, () => `create schema if not exists ${schemaOf(relation)}`),
  );
  macros.addDispatched("drop_schema", ["relation"], (rendering, relation) =>
    run(rendering, () => `drop schema if exists ${schemaOf(relation)} cascade`),
  );
  macros.addDispatched("drop_schema_named", ["schema_name: str"], (rendering, name) =>
    run(rendering, () => `drop schema if exists ${quoteName(name)} cascade`),
  );
  macros.addDispatched("drop_relation", ["relation"], (rendering, relation) =>
    run(rendering, () => dropStatement(relation)),
  );
  macros.add("drop_relation_if_exists", ["relation"], (rendering, relation) =>
    relation === null ? "" : rendering.call("drop_relation", [relation]),
  );
  macros.addDispatched("truncate_relation", ["relation"], (rendering, relation) =>
    run(rendering, () => `truncate table ${nameOf(relation)}`),
  );
  macros.addDispatched("rename_relation", ["from_relation", "to_relation"], (rendering, from, to) =>
    run(rendering, () => {
      const name = renderRelation({ ...asRelation(to).shape, include: { database: false, schema: false } });
      return `alter table ${nameOf(from)} rename to ${name}`;
    }),
  );
  macros.addDispatched(
    "alter_column_type",
    ["relation", "column_name: str", "new_column_type: str"],
    (rendering, relation, name, type) =>
      run(rendering, () => `alter table ${nameOf(relation)} alter column ${quoteName(name)} type ${type}`),
  );
  macros.addDispatched(
    "alter_relation_add_remove_columns",
    ["relation", "add_columns?", "remove_columns?"],
    (rendering, relation, added, removed) => {
      const changes = [
        ...columnList(added).map((column) => `add column ${quoteName(column.name)} ${column.dataType()}`),
        ...columnList(removed).map((column) => `drop column ${quoteName(column.name)}`),
      ];
      return changes.length === 0 ? "" : run(rendering, () => `alter table ${nameOf(relation)} ${changes.join(", ")}`);
    },
    [null, null, null],
  );

  let temporaries = 0;
  macros.addDispatched(
    "make_temp_relation",
    ["base_relation", "suffix?: str"],
    (_, base, suffix = "__dbt_tmp") => {
      const relation = asRelation(base);
      const path = { ...suffixed(relation, `${suffix}${++temporaries}`), database: null, schema: null };
      return relation.with({ path, filter: undefined });
    },
    [null, "__dbt_tmp"],
  );
  macros.addDispatched(
    "make_intermediate_relation",
    ["base_relation", "suffix?: str"],
    (_, base, suffix = "__dbt_tmp") => asRelation(base).with({ path: suffixed(asRelation(base), suffix) }),
    [null, "__dbt_tmp"],
  );
  macros.addDispatched(
    "make_backup_relation",
    ["base_relation", "backup_relation_type", "suffix?: str"],
    (_, base, type, suffix = "__dbt_backup") => {
      const relation = asRelation(base);
      return relation.with({ path: suffixed(relation, suffix), type: type === null ? undefined : str(type) });
    },
    [null, null, "__dbt_backup"],
  );
  macros.addDispatched("get_drop_sql", ["relation"], (_, relation) => dropStatement(relation));
  macros.addDispatched(
    "get_rename_sql",
    ["relation", "new_name"],
    (_, relation, name) => `alter table ${nameOf(relation)} rename to ${str(name)}`,
  );
  macros.add(
    "incremental_validate_on_schema_change",
    ["on_schema_change", "default?"],
    (_, policy, otherwise = "ignore") =>
      ["sync_all_columns", "append_new_columns", "fail", "ignore"].includes(str(policy)) ? policy : otherwise,
  );
  macros.add(
    "process_schema_changes",
    ["on_schema_change: str", "source_relation", "target_relation"],
    function* (rendering, policy, source, target) {
      if (policy === "ignore") return new Dict();
      const wanted = columnList(yield* rendering.call("get_columns_in_relation", [source]));
      const present = columnList(yield* rendering.call("get_columns_in_relation", [target]));
      const among = (columns: readonly Column[], { name }: Column): Column | undefined =>
        columns.find((each) => each.name === name);
      const added = wanted.filter((column) => !among(present, column));
      const removed = present.filter((column) => !among(wanted, column));
      const retyped = wanted.filter((column) => {
        const old = among(present, column);
        return old && old.dataType() !== column.dataType() && !column.canExpandTo(old);
      });
      const names = [...added, ...removed, ...retyped].map(({ name }) => name);
      if (policy === "fail" && names.length > 0)
        throw new ProjectError(
          `on_schema_change is 'fail', and these columns differ from the table's: ${names.join(", ")}.`,
        );
      const syncs = policy === "sync_all_columns";
      yield* rendering.call("alter_relation_add_remove_columns", [target, added, syncs ? removed : null]);
      for (const column of syncs ? retyped : [])
        yield* rendering.call("alter_column_type", [target, column.name, column.dataType()]);
      return wanted;
    },
  );
  macros.addDispatched(
    "get_or_create_relation",
    ["database", "schema", "identifier", "type"],
    function* (rendering, database, schema, identifier, type) {
      const path = relationPath(database, schema, identifier);
      const wanted = new Relation({ path, type: str(type), quote: rendering.environment.quoting });
      const found = yield* rendering.call("load_relation", [wanted]);
      return new Tuple([found !== null, found ?? wanted]);
    },
  );
  macros.add("get_seed_column_quoted_csv", ["model", "column_names"], (_, model, names) => {
    const quoted = field(field(model, "config"), "quote_columns") !== false;
    return toList(names)
      .map((name) => (quoted ? quoteName(str(name)) : str(name)))
      .join(", ");
  });
}
