import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { failure, render } from "./render.ts";

type Case = { name: string; template: string; output?: string; error?: true };

const cases: Case[] = JSON.parse(readFileSync(new URL("../conformance/jinja.json", import.meta.url), "utf8"));

describe("as recorded from dbt", () => {
  test.each(cases)("$name", ({ template, output, error }) => {
    if (error) expect(failure(() => render(template))).toMatchObject({ file: "model.sql", line: 1 });
    else expect(render(template)).toBe(output);
  });
});
