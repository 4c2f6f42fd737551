{# {% macro commented_out() %}{% endmacro %} #}
{% macro note_run(results) %}
  select {{ results | length }}, '{{ "{% endmacro %}" | length }}'
{% endmacro %}

{%- macro kilos(column) -%}
  {% raw %}/* {% endmacro %} */{% endraw %} {{ adapter.dispatch('kilos')(column) }}
{%- endmacro -%}

{% macro default__kilos(column) %}{{ column }} / 1000{% endmacro %}

{% macro as_table() %}{{ config(materialized='table', tags=['from_macro']) }}{% endmacro %}

{% materialization archive, default %}
  {{ return({'relations': []}) }}
{% endmaterialization %}

{% materialization archive, adapter='postgres' %}
  {{ return({'relations': []}) }}
{% endmaterialization %}
