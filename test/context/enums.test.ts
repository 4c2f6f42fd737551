import { expect, test } from "vitest";
import { createShop, projectFile } from "../support/shop.ts";

const cases = {
  "s.name ~ s.value ~ s": "Successsuccesssuccess",
  "[s == 'success', 'success' == s, s in ['success'], s in 'successes', 'cc' in s, s is string] | unique | list":
    "[True]",
  "{'success': 1}[s]": "1",
  "'a' + s + s | upper + s.title() + s[:2] + s[0]": "asuccessSUCCESSSuccesssus",
  "'-'.join([s, s]) ~ 'x'.replace('x', s) ~ s | length": "success-successsuccess7",
  "tojson({s: [s]})": '{"success": ["success"]}',
  "results | selectattr('status', 'eq', 'success') | map(attribute='node.resource_type.name') | join": "Model",
  "'{:>8}'.format(s) ~ '%s' % s": " successsuccess",
};

test("a result's status is an enum, and a string in all other ways", async () => {
  const logs = Object.keys(cases).map((expression) => `{{ log('<' ~ (${expression}) ~ '>', info=true) }}`);
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}on-run-end: ['{{ tell() }}']\n`,
    "macros/tell.sql": `{% macro tell() %}{% for r in results %}{% set s = r.status %}${logs.join("")}{% endfor %}{% endmacro %}`,
    "models/m.sql": "select 1 as n",
  });
  await shop.must("build");
  expect(shop.log.flatMap((line) => /<(.*)>/.exec(line)?.[1] ?? [])).toEqual(Object.values(cases));
});
