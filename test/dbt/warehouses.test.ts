// The ways of warehouses and versions that cannot run here, played by macros and wrappers on Postgres.
import { describe, expect, test } from "vitest";
import { hasDbt } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, incremental, kinds, model, orders, projectFile, table } from "../support/shop.ts";
import { dbtWithoutPython, notChecked, passing, throughDbt, wrappedDbt } from "./engine.ts";

/** Has the Postgres adapter list and match names as Snowflake's does. */
const inUpperCase = `
from dbt.adapters.cache import RelationsCache
from dbt.adapters.postgres.impl import PostgresAdapter as Adapter
def folded(relation, fold): return relation.replace_path(identifier=fold(relation.identifier)).quote(identifier=False)
match, listed, columns, rename = Adapter._make_match_kwargs, Adapter.list_relations_without_caching, Adapter.get_columns_in_relation, RelationsCache.rename
Adapter._make_match_kwargs = lambda self, database, schema, name: {**match(self, database, schema, name), "identifier": name.upper()}
Adapter.list_relations_without_caching = lambda self, schema: [folded(each, str.upper) for each in listed(self, schema)]
Adapter.get_columns_in_relation = lambda self, relation: columns(self, folded(relation, str.lower))
RelationsCache.rename = lambda self, old, new: rename(self, old, folded(new, str.upper))
`;

describe.skipIf(!hasDbt).concurrent("through dbt", { timeout: 900_000 }, () => {
  test("a changed dynamic table gets its new query, or stops the deploy if it forbids that", async () => {
    const answer = (n, config = "") => ({
      "models/answer.sql": model(`materialized='dynamic_table', ${config}`, `select ${n} as n`),
    });
    const shop = await createShop({
      // As on Snowflake: one that exists is left as it is, with success, unless the run is a full refresh.
      "macros/dynamic.sql": `{% materialization dynamic_table, default %}{% call statement('main') %}
        {% if should_full_refresh() %}drop table if exists {{ this }};{% endif %} create table if not exists {{ this }} as {{ sql }}
        {% endcall %}{% do adapter.commit() %}{{ return({'relations': [this.incorporate(type='table')]}) }}{% endmaterialization %}`,
      ...answer(1),
    });
    await passing(shop, "publish");
    shop.write(answer(2));
    await passing(shop, "publish");
    expect(await shop.db.value("select n from analytics.answer")).toBe(2);

    shop.write(answer(3, "full_refresh=false"));
    for (const command of ["check", "publish"])
      expect(kinds(await throughDbt(shop, command))).toEqual(["model.shop.answer needs-full-refresh"]);
    expect(shop.published().nodes["model.shop.answer"].raw_code).toContain("select 2");
  });

  test("schemas may be listed as plain lists, and a view need not be replaceable", async () => {
    const shop = await createShop({ "models/answer.sql": table("select 1 as n") });
    await shop.db.run(`
      create function refuse() returns event_trigger language plpgsql as $$ begin
        if current_query() ~* 'or replace view' then raise 'cannot change data type of view column'; end if; end $$;
      create event trigger refuse on ddl_command_start execute function refuse()`);
    const lists = `{% macro postgres__list_schemas(database) %}{% set lists = [] %}
      {% for row in run_query("select nspname from pg_namespace") %}{% do lists.append([row[0]]) %}{% endfor %}{{ return(lists) }}{% endmacro %}`;
    const redshift = wrappedDbt(
      `mkdir -p "$project/macros"; echo '${lists}' > "$project/macros/redshift.sql"\ndbt "$@"`,
    );

    const { schema } = await passing(shop, "check", {}, redshift);
    await passing(shop, "check", {}, redshift);
    expect((await passing(shop, "cleanup", {}, redshift)).dropped).toEqual([schema]);
  });

  test("a table that requires a partition filter is read with one", async () => {
    const events = (amount) => ({
      "models/events.sql": incremental(
        "unique_key='order_id', partition_by={'field': 'updated_at'}, require_partition_filter=true",
        `select order_id, updated_at, ${amount} as amount from ${orders}
         {% if is_incremental() %} where updated_at >= (select max(updated_at) from {{ this }} where updated_at > '2000-01-01') {% endif %}`,
      ),
    });
    const shop = await createShop({
      // As BigQuery, for all that our templates send.
      "macros/refuse.sql": String.raw`{% macro statement(name=none, fetch_result=false, auto_begin=true, language='sql') %}
        {% set sql = caller() %}
        {% if modules.re.search('from \\S+"events"(?! where updated_at)', sql) and 'slim_ci' in model.name %}
          {% do exceptions.raise_compiler_error('Cannot query over table without a filter') %}
        {% endif %}
        {% call dbt.statement(name, fetch_result, auto_begin, language) %}{{ sql }}{% endcall %}{% endmacro %}`,
      ...events("amount"),
    });
    await passing(shop, "publish");
    shop.write(events("amount + 0 * order_id"));

    const report = await passing(shop, "check");
    expect(report.findings).toEqual([]);
    expect(notChecked(report).join()).not.toMatch(/query failed/);
    expect(report.diffs).toMatchObject([{ rows: { before: 4, after: 4, added: 0 } }]);
  });

  test("a model is replayed where the adapter looks tables up in upper case", async () => {
    const site = tempDir();
    writeFiles(site, { "sitecustomize.py": inUpperCase });
    const shop = await createShop({
      "dbt_project.yml": `${projectFile}quoting: {identifier: false}\n`,
      "models/events.sql": incremental("unique_key='order_id'"),
    });
    const snowflake = wrappedDbt(`PYTHONPATH="$PYTHONPATH:${site}" exec dbt "$@"`);
    const report = await passing(shop, "check", {}, snowflake);
    expect([report.findings, notChecked(report).filter((message) => /replayed|second run/.test(message))]).toEqual([
      [],
      [],
    ]);
    expect(shop.log.join("\n")).not.toContain("approximate match");
  });

  test("a default selector takes no question away, and no log level is one that dbt 2 lacks", async () => {
    const shop = await createShop({
      "models/answer.sql": table("select 1 as n"),
      "selectors.yml": "selectors:\n  - {name: usual, default: true, definition: 'fqn:answer'}\n",
    });
    await shop.db.run("create schema analytics; create table analytics.answer as select 7 as n");
    const strict = dbtWithoutPython(`
      case "$*" in *"--log-level-file none"*) exit 2 ;; *--inline*--exclude*) ;; *--inline*) exit 0 ;; esac
      dbt "$@"`);

    expect((await throughDbt(shop, "publish", {}, strict)).error?.message).toMatch(/analytics.answer exists/);
    expect(await shop.db.value("select n from analytics.answer")).toBe(7);
    expect((await passing(shop, "compile", { inline: "select {{ 1 + 1 }}" }, strict)).output).toBeDefined();
  });

  test("a question that gets no answer stops the command", async () => {
    const shop = await createShop({ "models/answer.sql": table("select 1 as n") });
    await shop.db.run("create schema analytics; create table analytics.answer as select 7 as n");
    const deaf = dbtWithoutPython('[ "$1" != compile ] || { shift 3; set -- compile --inline 1 "$@"; }\ndbt "$@"');

    expect((await throughDbt(shop, "publish", {}, deaf)).error?.message).toMatch(/without answering/);
    expect(await shop.db.value("select n from analytics.answer")).toBe(7);
  });

  test("cleanup needs no project that parses", async () => {
    const shop = await createShop({ "models/answer.sql": table("select 1 as n") });
    const { schema } = await passing(shop, "check");
    shop.write({ "models/answer.sql": "select * from {{ ref('gone') " });
    expect((await passing(shop, "cleanup")).dropped).toEqual([schema]);
  });
});
