import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ShapeError,
  conform,
  listOf,
  mapOf,
  number,
  object,
  optional,
  text
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";

// src/state/runs.ts
var runsName = "runs.json";
var runsKept = 50;
var format = 1;
var mostAttempts = 10;
var problems = mapOf(object({ since: text, lastSeen: text, message: optional(text) }));
var texts = Object.fromEntries(["event", "commit", "logUrl", "summary", "error"].map((key) => [key, optional(text)]));
var shape = object({
  format: number,
  runs: listOf(object({ ...texts, id: text, number, command: text, startedAt: text, status: text })),
  stopped: problems,
  undeployed: problems,
  failingChange: problems,
  awaited: optional(object({ sha: optional(text), time: optional(text) })),
  failing: problems,
  heldBack: problems,
  sources: mapOf(object({ status: text, since: text, measuredAt: text, ageMinutes: optional(number) }))
});
async function readRunLog(store) {
  return parseRunLog((await store.get(runsName))?.text, store);
}
async function updateRunLog(store, change) {
  for (let attempt = 1; attempt <= mostAttempts; attempt++) {
    const found = await store.get(runsName);
    const changed = await change(parseRunLog(found?.text, store));
    const next = { ...changed, format, runs: changed.runs.slice(0, runsKept) };
    if (await store.put(runsName, JSON.stringify(next), found?.version)) return next;
  }
  throw new SetupError(`${store.location}/${runsName} kept changing while it was written.`);
}
function resultsName(runNumber) {
  return `runs/${runNumber % runsKept}.json`;
}
function parseRunLog(json, { location }) {
  const where = `${location}/${runsName}`;
  try {
    const document = json === void 0 ? { format } : JSON.parse(json);
    if (document?.format > format)
      throw new SetupError(`${where} was written by a newer slim-ci.`, { hint: "Upgrade slim-ci." });
    return conform(shape, document);
  } catch (cause) {
    if (!(cause instanceof SyntaxError || cause instanceof ShapeError)) throw cause;
    throw new SetupError(`${where} is damaged: ${cause instanceof ShapeError ? cause.message : "it is not JSON"}.`, {
      hint: "Delete it. It holds only the record of past runs, and the next run starts a new one."
    });
  }
}

export {
  readRunLog,
  updateRunLog,
  resultsName
};
