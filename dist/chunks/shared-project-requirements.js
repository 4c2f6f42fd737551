import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  dbtVersion
} from "./shared-context-namer.js";

// src/project/hash.ts
import { hash } from "node:crypto";
function sha256(text) {
  return hash("sha256", text);
}
function md5(text) {
  return hash("md5", text);
}

// src/project/versions.ts
var comparisonPattern = /^(>=|<=|>|<|=)?(\d+)\.(\d+)\.(\d+)(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+[0-9A-Za-z.-]+)?$/;
var natural = (left, right) => left.localeCompare(right, "en", { numeric: true });
function parse(text) {
  const [, operator = "=", major, minor, patch, prerelease] = comparisonPattern.exec(text) ?? [];
  return { operator, release: `${major}.${minor}.${patch}`, prerelease };
}
function isComparison(text) {
  return comparisonPattern.test(text);
}
function splitRange(written) {
  return written.flatMap((text) => text.replaceAll(" ", "").split(","));
}
function isPrerelease(text) {
  return parse(text).prerelease !== void 0;
}
function compareVersions(left, right) {
  const [one, other] = [parse(left), parse(right)];
  if (one.release !== other.release) return natural(one.release, other.release);
  if (one.prerelease && other.prerelease) return natural(one.prerelease, other.prerelease);
  return Number(!one.prerelease) - Number(!other.prerelease);
}
function satisfies(version, range) {
  return range.every((comparison) => {
    const order = compareVersions(version, comparison);
    return parse(comparison).operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
  });
}

// src/project/requirements.ts
function readRange(section, key) {
  const range = splitRange(section.texts(key));
  const wrong = range.find((comparison) => !isComparison(comparison));
  if (wrong === void 0) return range;
  throw section.error(key, `'${wrong}' is not a version.`, 'Write three numbers, as in [">=1.2.0", "<2.0.0"].');
}
function checksVersions({ settings }) {
  return settings.section("flags").flag("version_check") ?? true;
}
function requireDbtVersion({ name, settings }) {
  const range = readRange(settings, "require-dbt-version");
  if (satisfies(dbtVersion, range)) return;
  throw settings.error(
    "require-dbt-version",
    `'${name}' requires dbt ${range.join(", ")}, and slim-ci behaves as dbt ${dbtVersion}.`,
    "Widen the range, or set 'version_check: false' under 'flags' in the root dbt_project.yml."
  );
}
function readFlags({ settings }) {
  const flags = settings.section("flags");
  return {
    failFast: flags.flag("fail_fast") ?? false,
    freshnessRunsHooks: flags.flag("source_freshness_run_project_hooks") ?? true,
    indirectSelection: flags.oneOf("indirect_selection", ["eager", "cautious", "buildable", "empty"])
  };
}

export {
  sha256,
  md5,
  isComparison,
  splitRange,
  isPrerelease,
  compareVersions,
  satisfies,
  readRange,
  checksVersions,
  requireDbtVersion,
  readFlags
};
