// The macros that the lab adds to the project's.
import type { Json } from "../../../manifest/types.ts";

/** A template expression for a value. Nothing in it is read as a template. */
export function dataOf(value: Json): string {
  return `fromjson(${JSON.stringify(JSON.stringify(value))})`;
}

/** The materialization of a model that does all its work while it is rendered. */
export const onlyRendered = "slim_ci_step";

/** Where a model's `meta` says what each `ref` and `source` is to read. */
export const inputsKey = "slim_ci_inputs";

export const labMacros = `
{% macro generate_schema_name(custom, node) %}{{ custom or target.schema }}{% endmacro %}

{% materialization ${onlyRendered}, default %}
  {% call noop_statement('main', 'done') %}{% endcall %}
  {{ return({'relations': []}) }}
{% endmaterialization %}

{% macro slim_ci_execute(sql) %}
  {% call statement('slim_ci', auto_begin=true) %}{{ sql }}{% endcall %}
  {% do adapter.commit() %}
{% endmacro %}

{% macro slim_ci_relation(place) %}
  {{ return(api.Relation.create(database=place.database, schema=place.schema, identifier=place.name, type='table', quote_policy=place.quoting)) }}
{% endmacro %}

{% macro slim_ci_input(key) %}
  {% if not execute %}{{ return(this) }}{% endif %}
  {% set input = model.config.meta.${inputsKey}.get(key | join('|')) %}
  {% if not input %}{% do exceptions.raise_compiler_error('It reads a node that it does not declare') %}{% endif %}
  {% if input.ephemeral %}{{ return(builtins.ref(input.ephemeral)) }}{% endif %}
  {% set relation = slim_ci_relation(input) %}
  {{ return(relation if relation | string == input.sql else input.sql) }}
{% endmacro %}

{% macro slim_ci_ref() %}
  {% set version = kwargs.get('version', kwargs.get('v')) %}
  {{ return(slim_ci_input(['ref', varargs[0] if varargs | length > 1 else '', varargs[-1], '' if version is none else version])) }}
{% endmacro %}

{% macro slim_ci_source(source_name, table_name) %}
  {{ return(slim_ci_input(['source', source_name, table_name])) }}
{% endmacro %}`;

export const redirects = {
  ref: "{% macro ref() %}{{ return(slim_ci_ref(*varargs, **kwargs)) }}{% endmacro %}",
  source:
    "{% macro source(source_name, table_name) %}{{ return(slim_ci_source(source_name, table_name)) }}{% endmacro %}",
};

export function redirecting(code: string): string {
  return code.replace(/\bbuiltins\s*\.\s*(ref|source)\b/g, "slim_ci_$1");
}
