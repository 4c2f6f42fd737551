{% macro euros(cents) -%}
    (({{ cents }}) / 100.0)::numeric(12, 2)
{%- endmacro %}
