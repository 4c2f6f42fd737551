import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { failure, render } from "./render.ts";

const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

function check(template: string, output: string | null | undefined) {
  if (typeof output === "string") expect(render(template)).toBe(output);
  else expect(failure(() => render(template))).toMatchObject({ file: "model.sql", line: 1 });
}

const conformance: { name: string; template: string; output?: string }[] = read("../conformance/jinja.json");

test.each(conformance)("$name", ({ template, output }) => check(template, output));

// What Jinja2 3.1.6 on Python 3.10 gave for each template in dbt's environment; null where it failed.
const recorded: Record<string, [string, string | null][]> = read("recorded.json");

describe.each(Object.entries(recorded))("%s", (_, cases) => {
  test.each(cases)("%j", check);
});
