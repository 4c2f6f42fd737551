// Python's wildcards, which dbt's selectors use. A regular expression could take exponential time on many stars.

/** Tests one item, or is a star that stands for any number of them. */
type Step = ((item: string) => boolean) | "star";

const wildcard = /[*?[]/;
const characterPattern = /\[(?:!|(?!!)).[^\]]*\]|./gsu;

/** Matches whole text against `*`, `?`, `[a-z]` and `[!a-z]`. */
export function glob(pattern: string): (text: string) => boolean {
  if (!wildcard.test(pattern)) return (text) => text === pattern;
  const steps = (pattern.match(characterPattern) ?? []).map(characterStep);
  return (text) => matches(steps, [...text]);
}

/** Like `glob` for each part of a path, where a part `**` stands for any number of folders. */
export function pathGlob(pattern: string): (path: string) => boolean {
  const partsOf = (path: string): string[] => path.split("/").filter((part) => part !== "" && part !== ".");
  const steps = partsOf(pattern).map((part): Step => (part === "**" ? "star" : glob(part)));
  return (path) => matches(steps, partsOf(path));
}

function characterStep(token: string): Step {
  if (token === "*") return "star";
  if (token === "?") return () => true;
  if (token.length === 1 || !token.startsWith("[")) return (character) => character === token;
  const isNegated = token.startsWith("[!");
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => isNegated !== ranges.some(([, low = "", high = low]) => low <= character && character <= high);
}

/** After a mismatch, only the last star needs to take one more item. */
function matches(steps: readonly Step[], items: readonly string[]): boolean {
  let [step, item] = [0, 0];
  let retry: { step: number; item: number } | undefined;
  while (item < items.length) {
    const current = steps[step];
    if (current === "star") {
      retry = { step: ++step, item };
    } else if (current?.(items[item] ?? "")) {
      step++;
      item++;
    } else if (retry) {
      step = retry.step;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === "star");
}
