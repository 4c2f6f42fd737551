// Each test selects the rows that break its rule, under the column names that dbt stores failures with.
import { str, toList, truthy } from "../../jinja/index.ts";
import type { BuiltinMacros } from "./registry.ts";

export function addGenericTests(macros: BuiltinMacros): void {
  macros.addDispatched("get_where_subquery", ["relation"], (rendering, relation) => {
    const condition = rendering.setting("where");
    // The line break ends a comment at the end of the condition.
    return truthy(condition) ? `(select * from ${str(relation)} where ${str(condition)}\n) dbt_subquery` : relation;
  });

  macros.addDispatched("test_not_null", ["model", "column_name"], function* (rendering, model, column) {
    const wholeRows = truthy(yield* rendering.call("should_store_failures"));
    return `select ${wholeRows ? "*" : str(column)}\nfrom ${str(model)}\nwhere ${str(column)} is null`;
  });

  macros.addDispatched("test_unique", ["model", "column_name"], (_, model, column) =>
    [
      `select ${str(column)} as unique_field, count(*) as n_records`,
      `from ${str(model)}`,
      `where ${str(column)} is not null`,
      "group by 1",
      "having count(*) > 1",
    ].join("\n"),
  );

  macros.addDispatched(
    "test_accepted_values",
    ["model", "column_name", "values", "quote?"],
    (_, model, column, values, quote = true) => {
      const accepted = toList(values).map((value) => (truthy(quote) ? quoteValue(str(value)) : str(value)));
      return [
        `select ${str(column)} as value_field, count(*) as n_records`,
        `from ${str(model)}`,
        `where (${str(column)}) not in (${accepted.join(", ")})`,
        "group by 1",
      ].join("\n");
    },
  );

  macros.addDispatched("test_relationships", ["model", "column_name", "to", "field"], (_, model, column, to, field) =>
    [
      "select child.from_field",
      `from (select ${str(column)} as from_field from ${str(model)}) child`,
      "where child.from_field is not null and not exists (",
      `  select from (select ${str(field)} as to_field from ${str(to)}) parent`,
      "  where parent.to_field = child.from_field",
      ")",
    ].join("\n"),
  );
}

/** dbt escapes nothing, so projects double their own apostrophes. Those stay, and a lone one is doubled. */
function quoteValue(text: string): string {
  return `'${text.replace(/''?/g, "''")}'`;
}
