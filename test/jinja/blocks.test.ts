import { expect, test } from "vitest";
import { scanBlocks } from "../../src/jinja/index.ts";
import { failure } from "./render.ts";

const scan = (source: string) => scanBlocks(source, ["macro", "snapshot", "docs"], "macros.sql");

test("a block has its exact text and lines", () => {
  const first = "{% macro a(x) %}\r\n  {% if x %}é{% endif %}\r\n{% endmacro %}";
  const second = "\r\n\r\n{%- snapshot b -%}\r\n body \r\n{%- endsnapshot -%}\r\n";
  expect(scan(`\ufeff-- note\r\n${first}${second}rest`)).toEqual([
    { tag: "macro", name: "a", text: first, line: 2, body: "\r\n  {% if x %}é{% endif %}\r\n", bodyLine: 2 },
    { tag: "snapshot", name: "b", text: second, line: 4, body: "body", bodyLine: 7 },
  ]);
});

test.each([
  "{# {% endmacro %} it's #}",
  "{% raw %}{% endmacro %} {{ ' {% endraw %}",
  "{{ '{% endmacro %} }}' }}",
  `{% set a = "%}{% endmacro %} \\" '" %}`,
  "it's plain text, with a { and {% set a = {'b': {}} %}",
  "{{ 1 + }} {% not a tag %}",
])("passes over %s", (body) => {
  expect(scan(`{% macro m() %}${body}{% endmacro %}`).map((block) => block.body)).toEqual([body]);
});

test("leaves out blocks that are commented out or not asked for", () => {
  expect(scan("{# {% macro a() %}{% endmacro %} #}{% test b() %}{% endtest %}")).toEqual([]);
});

test.each([
  ["\n{% macro a() %}\n", 2, "This {% macro %} is never closed."],
  ["{% macro a() %}\n{% macro b() %}{% endmacro %}", 2, "{% macro %} cannot be inside {% macro %}."],
  ["{% if x %}\n{% docs a %}{% enddocs %}{% endif %}", 2, "{% docs %} cannot be inside {% if %}."],
  ["{% macro a() %}\n{% for x in y %}\n{% endmacro %}", 2, "This {% for %} is never closed."],
  ["{% macro a() %}\n\n{% endif %}", 3, "{% endif %} closes nothing."],
  ["\n{% docs %}\n{% enddocs %}", 2, "This {% docs %} has no name."],
  ["\n{# note", 2, "This comment is never closed."],
  ["\n{{ 'a }}", 2, "This tag has a string that is never closed."],
])("refuses %j", (source, line, message) => {
  expect(failure(() => scan(source))).toMatchObject({ file: "macros.sql", line, message });
});
