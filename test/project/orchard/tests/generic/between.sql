{% test between(model, column_name, low=0, high=none, labels={}) %}
{{ config(severity='error', tags=['range']) }}
select * from {{ model }} where {{ column_name }} not between {{ low }} and {{ high }}
{% endtest %}
