import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/jinja/index.ts";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const figure = (amount: number, unit: string) => `${amount.toLocaleString("en-US")} ${unit}`;

/** Most limits are private to their file, so they are read from its text. */
function constant(file: string, name: string, unit: string, scale = 1) {
  const [, expression] = new RegExp(`const ${name} = ([\\d_ *]+);`).exec(read(`src/${file}.ts`)) ?? [];
  return figure(runInNewContext(expression) / scale, unit);
}

test("the table in docs/limits.md has the code's figures", () => {
  const rows = [...read("docs/limits.md").matchAll(/^\| (.+?) +\| (\d.+?) +\|/gm)];
  const nesting = constant("project/selectors", "MAX_DEPTH", "levels");
  expect(constant("plan/selector/definitions", "MAX_NESTING", "levels")).toBe(nesting);
  expect(Object.fromEntries(rows.map(([, what, limit]) => [what, limit]))).toEqual({
    ...Object.fromEntries(
      Object.entries(LIMITS).map(([name, { most, unit }]) => [`Template: ${name}`, figure(most, unit)]),
    ),
    "A project file, other than a seed": constant("project/files/folder", "MAX_FILE_BYTES", "MiB", 2 ** 20),
    "A seed's row": constant("warehouse/native/seeds/lines", "longestRow", "characters"),
    "YAML: nesting": constant("context/yaml", "MAX_DEPTH", "levels"),
    "YAML: what aliases add": constant("context/yaml", "MAX_ALIAS_GROWTH", "values"),
    "A macro's or hook's query: rows returned": constant("postgres/rows", "MAX_ROWS", "rows"),
    "A macro's or hook's query: size of the result": constant("postgres/rows", "MAX_RESULT_MIB", "MiB"),
    "`--select` or `--exclude`": constant("plan/selector/syntax", "MAX_CRITERIA", "criteria"),
    "One criterion of a selector": constant("plan/selector/syntax", "MAX_CRITERION_LENGTH", "characters"),
    "A named selector with those it includes: size": constant("project/selectors", "MAX_VALUES", "values"),
    "A named selector with those it includes: nesting": nesting,
    "A state file, before and after unzipping": constant("state/body", "maxBytes", "MiB", 2 ** 20),
    "A package: download": constant("commands/packages", "maxDownloadMib", "MiB"),
    "A package: unpacked": constant("packages/archive", "MAX_UNPACKED_MIB", "MiB"),
    "A package: entries": constant("packages/archive", "MAX_ENTRIES", "files"),
  });
});
