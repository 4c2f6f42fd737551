import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  identifier,
  literal
} from "./shared-postgres-names.js";
import {
  SetupError
} from "./shared-errors.js";

// src/warehouse/input-limit.ts
function whyCut(limit) {
  return limit && { kind: "inputs-cut", flag: limit === "empty" ? "empty" : "sample" };
}
function limitCondition(input, limit) {
  return limit === "empty" ? "false" : limit && withinWindow(input, limit);
}
function withinWindow({ config, columns }, { start, end }) {
  if (typeof config.event_time !== "string") return void 0;
  const column = columns[config.event_time]?.quote ? identifier(config.event_time) : config.event_time;
  return `${column} >= ${literal(start.toISOString())} and ${column} < ${literal(end.toISOString())}`;
}
function parseSample(text, now) {
  const [, count, unit] = /^\s*(\d+)\s+(hour|day|month|year)s?\s*$/i.exec(text) ?? [];
  const window = count ? { start: before(now, Number(count), unit?.toLowerCase()), end: now } : { start: timeOf(text, "start"), end: timeOf(text, "end") };
  if (window.start < window.end) return window;
  throw new SetupError(`--sample must be a window of time, not '${text}'.`, {
    hint: "Write it as '3 days' (or hours, months, years), or as '{start: 2024-01-01, end: 2024-02-01}'."
  });
}
function before(now, count, unit) {
  const start = new Date(now);
  if (unit === "hour" || unit === "day") return new Date(now.getTime() - count * (unit === "day" ? 24 : 1) * 36e5);
  start.setUTCMonth(now.getUTCMonth() - count * (unit === "year" ? 12 : 1));
  if (start.getUTCDate() !== now.getUTCDate()) start.setUTCDate(0);
  return start;
}
function timeOf(text, key) {
  const pattern = new RegExp(
    `\\b${key}['"]?\\s*:\\s*['"]?(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d(?::[\\d.]+)?)(Z|[+-]\\d\\d:\\d\\d)?)?['"]?\\s*[,}]`
  );
  const [, day, time = "00:00", zone = "Z"] = pattern.exec(text) ?? [];
  return /* @__PURE__ */ new Date(`${day}T${time}${zone}`);
}
function eventTimeFlags(window) {
  const written = (time) => time.toISOString().slice(0, 19);
  return window ? ["--event-time-start", written(window.start), "--event-time-end", written(window.end)] : [];
}

export {
  whyCut,
  limitCondition,
  withinWindow,
  parseSample,
  eventTimeFlags
};
