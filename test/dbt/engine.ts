import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { tempDir, writeFiles } from "../support/files.ts";
import type { Shop } from "../support/shop.ts";

/** Runs a command through the dbt on PATH. */
export function throughDbt(shop: Shop, command, options = {}, PATH = process.env.PATH) {
  return shop.run(command, { engine: "dbt", ...options }, { env: { PATH, HOME: shop.dir, DO_NOT_TRACK: "1" } });
}

/**
 * A PATH whose `dbt` runs this shell script, in which `dbt` is the real one and `$project` is the folder of the project
 * that it is given.
 */
export function wrappedDbt(script: string) {
  const bin = tempDir();
  const findProject = 'for each; do [ "$last" != --project-dir ] || project=$each; last=$each; done';
  writeFiles(bin, { dbt: `#!/bin/sh\nPATH=\${PATH#*:}\n${findProject}\n${script}\n` });
  chmodSync(join(bin, "dbt"), 0o755);
  return `${bin}${delimiter}${process.env.PATH}`;
}

/** The same for a dbt that our worker cannot reach, as one with no Python. */
export const dbtWithoutPython = (script = 'dbt "$@"') => wrappedDbt(`unset PYTHONPATH\n${script}`);

/** The same as `throughDbt`, for a command that the test takes for granted. */
export async function passing(shop: Shop, command, options = {}, PATH = process.env.PATH) {
  const report = await throughDbt(shop, command, options, PATH);
  expect(report.status, JSON.stringify([report.error, report.findings, shop.log.slice(-20)], null, 1)).toBe("pass");
  return report;
}

export const notChecked = ({ notes }) => notes.flatMap(({ kind, message }) => (kind === "not-checked" ? message : []));

/** The same verdict and findings, and the same counts in each diff that both have. The native engine skips more. */
export function expectToAgree(report, native, shop: Shop) {
  const counted = ({ diffs }) => new Map(diffs.flatMap(({ node, rows }) => (rows ? [[node, rows]] : [])));
  const summary = (one, other) => ({
    status: one.status,
    findings: one.findings.map(({ node, kind, fails }) => `${node} ${kind}${fails ? "" : " (warning)"}`).sort(),
    diffs: [...counted(one)]
      .filter(([node]) => counted(other).has(node))
      .map(
        ([node, { before, after, added, removed, changed = 0 }]) =>
          `${node} ${[before, after, added, removed, changed]}`,
      )
      .sort(),
  });
  const [found, expected] = [summary(report, native), summary(native, report)];
  const said = JSON.stringify([
    found,
    expected,
    report.error,
    notChecked(report).slice(1),
    shop.log.filter((line) => /Error/.test(line) && !/^\s*at /.test(line)).map((line) => line.slice(0, 600)),
  ]);
  expect(found, said).toEqual(expected);
}
