{% macro label() %}{{ var('crate_colour') }}{% endmacro %}

{% test fits(model, column_name) %}
select 1 from {{ model }} where {{ column_name }} > {{ var('crate_size', 99) }}
{% endtest %}

{% macro generate_schema_name(custom, node) %}pkg_{{ custom }}{% endmacro %}
