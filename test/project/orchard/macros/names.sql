{% macro default__generate_alias_name(custom_alias_name, node) -%}
  {%- if node.config.get('prefix') -%}{{ node.config.prefix }}_{%- endif -%}
  {{ dbt.default__generate_alias_name(custom_alias_name, node) }}
{%- endmacro %}
