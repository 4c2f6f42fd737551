import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/evidence/types.ts
function replayTopic({ arrival, input = "" }) {
  return `replay ${arrival} ${input}`;
}
var noConflicts = { conflicts: [], mustFit: false, isRefreshApproved: false };
function repeats(count) {
  return count !== void 0 && count.distinct < count.rows;
}
function isClean({ keyMayRepeat, first, second, hasFilter }) {
  if (!("value" in second)) return false;
  const { keys, removed, added, repeated } = second.value;
  return hasFilter !== false && removed + added + repeated === 0 && (keyMayRepeat || !(repeats(first) || repeats(keys)));
}
function isFaulty(replayed) {
  if (!("difference" in replayed)) return true;
  const { missing, extra, repeated, wrong } = replayed.difference;
  return missing + extra + repeated + wrong > 0;
}
function losesValues({ kind }) {
  return kind === "values-lost";
}

export {
  replayTopic,
  noConflicts,
  repeats,
  isClean,
  isFaulty,
  losesValues
};
