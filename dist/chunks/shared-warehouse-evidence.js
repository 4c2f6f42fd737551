import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/warehouse/evidence.ts
function replayTopic({ arrival, input = "" }) {
  return `replay ${arrival} ${input}`;
}
function runMeasures({
  count,
  lacking
}) {
  return {
    gone: lacking("first", "second"),
    come: lacking("second", "first"),
    repeated: `case when ${count("first")} > 0 then greatest(${count("second")} - ${count("first")}, 0) else 0 end`
  };
}
function repeats(count) {
  return count !== void 0 && count.distinct < count.rows;
}
function isClean({ keyMayRepeat, first, second, hasFilter }) {
  if (!("value" in second)) return false;
  const { keys, gone, come, repeated } = second.value;
  return hasFilter !== false && gone + come + repeated === 0 && (keyMayRepeat || !(repeats(first) || repeats(keys)));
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
  runMeasures,
  repeats,
  isClean,
  isFaulty,
  losesValues
};
