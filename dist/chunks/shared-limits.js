import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/limits.ts
var templateLimits = {
  "source size": { most: 1e7, unit: "characters", hint: "Split the file, or load its data as a seed." },
  nesting: { most: 100, unit: "levels", hint: "Move the inner part into a macro or a variable." },
  "recursion depth": { most: 200, unit: "calls", hint: "Look for a macro that calls itself without end." },
  "loop steps": { most: 3e6, unit: "steps", hint: "Look for a loop that never ends, or do the work in SQL." },
  "text size": { most: 2e7, unit: "characters", hint: "Look for text that doubles in a loop." },
  "list size": { most: 1e6, unit: "items", hint: "Look for a list that grows without end." },
  "range size": { most: 1e5, unit: "items", hint: "Use generate_series in SQL." },
  "integer size": { most: 4300, unit: "digits", hint: "Look for a huge power, or a number that squares in a loop." },
  "regular expression time": { most: 2, unit: "seconds", hint: "Look for a repeat inside a repeat, as in (a+)+." },
  "regular expression matches": { most: 1e5, unit: "matches", hint: "Do the work in SQL." }
};
var limits = {
  projectFile: { what: "A project file, other than a seed", most: 20, unit: "MiB", exit: [1] },
  seedRow: { what: "A seed's row", most: 16 * 2 ** 20, unit: "characters", exit: [1] },
  yamlNesting: { what: "YAML: nesting", most: 100, unit: "levels", exit: [1] },
  yamlAliases: { what: "YAML: what aliases add", most: 5e5, unit: "values", exit: [1] },
  ...templateLimits,
  queryRows: { what: "A macro's or hook's query: rows returned", most: 1e6, unit: "rows", exit: [1] },
  querySize: { what: "A macro's or hook's query: size of the result", most: 128, unit: "MiB", exit: [1] },
  criteria: { what: "`--select` or `--exclude`", most: 1e4, unit: "criteria", exit: [2] },
  criterion: { what: "One criterion of a selector", most: 1e3, unit: "characters", exit: [2] },
  selectorSize: { what: "A named selector with those it includes: size", most: 1e5, unit: "values", exit: [1] },
  selectorNesting: {
    what: "A named selector with those it includes: nesting",
    most: 200,
    unit: "levels",
    exit: [1, 2]
  },
  // Several times the manifest of 20,000 models, and below the longest string that Node can hold.
  stateFile: { what: "A state file, before and after unzipping", most: 400, unit: "MiB", exit: [2] },
  packageDownload: { what: "A package: download", most: 100, unit: "MiB", exit: [2] },
  packageUnpacked: { what: "A package: unpacked", most: 500, unit: "MiB", exit: [2] },
  packageEntries: { what: "A package: entries", most: 5e4, unit: "files", exit: [2] }
};
function describeLimit({ most, unit }) {
  return `${most.toLocaleString("en-US")} ${unit}`;
}
function bytesOf({ most }) {
  return most * 2 ** 20;
}

export {
  templateLimits,
  limits,
  describeLimit,
  bytesOf
};
