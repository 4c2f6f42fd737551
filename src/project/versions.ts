// dbt's version ranges: every comparison in a list must hold.

const comparisonPattern = /^(>=|<=|>|<|=)?(\d+)\.(\d+)\.(\d+)(?:-?([0-9A-Za-z][0-9A-Za-z.-]*))?(?:\+[0-9A-Za-z.-]+)?$/;
const natural = (left: string, right: string): number => left.localeCompare(right, "en", { numeric: true });

function parse(text: string): { operator: string; release: string; prerelease: string | undefined } {
  const [, operator = "=", major, minor, patch, prerelease] = comparisonPattern.exec(text) ?? [];
  return { operator, release: `${major}.${minor}.${patch}`, prerelease };
}

/** Whether this is a version, with or without an operator before it. */
export function isComparison(text: string): boolean {
  return comparisonPattern.test(text);
}

/** Comparisons may be listed, or joined with commas. */
export function splitRange(written: readonly string[]): string[] {
  return written.flatMap((text) => text.replaceAll(" ", "").split(","));
}

export function isPrerelease(text: string): boolean {
  return parse(text).prerelease !== undefined;
}

export function compareVersions(left: string, right: string): number {
  const [one, other] = [parse(left), parse(right)];
  if (one.release !== other.release) return natural(one.release, other.release);
  if (one.prerelease && other.prerelease) return natural(one.prerelease, other.prerelease);
  return Number(!one.prerelease) - Number(!other.prerelease);
}

export function satisfies(version: string, range: readonly string[]): boolean {
  return range.every((comparison) => {
    const order = compareVersions(version, comparison);
    return parse(comparison).operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
  });
}
