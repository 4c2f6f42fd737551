import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/report/wording.ts
var noteLabels = {
  "not-checked": "Not checked",
  warning: "Warning",
  info: "Note"
};
function withCommas(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(count, noun) {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function series(items) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
var mostNamed = 8;
function someOf(items) {
  if (items.length <= mostNamed + 1) return series(items);
  return series([...items.slice(0, mostNamed), `${withCommas(items.length - mostNamed)} more`]);
}
function groupNotes(notes) {
  const groups = /* @__PURE__ */ new Map();
  for (const { kind, message, node } of notes) {
    const key = `${kind} ${node === void 0} ${message}`;
    const group = groups.get(key) ?? { kind, message, nodes: [] };
    if (node !== void 0) group.nodes.push(nodeName(node));
    groups.set(key, group);
  }
  return [...groups.values()];
}
function refreshedRows({ rowsBefore, rowsAfter }) {
  return `${plural(rowsBefore, "row")} before, ${rowsAfter === void 0 ? "a view" : withCommas(rowsAfter)} now`;
}
function duration(seconds) {
  if (seconds < 60) return `${seconds.toFixed(seconds < 1 ? 2 : 1)}s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function nodeType(id) {
  return id.replace(/\..*/s, "").replace("_", " ");
}
function isTest(node) {
  return /^(unit_)?test\./.test(node.id);
}
function nodeName(id) {
  const name = id.replace(/^[^.]+\.[^.]+\./, "");
  return id.startsWith("test.") ? name.replace(/\.[0-9a-f]{10}$/, "") : name;
}
function nodeKind(node) {
  return node.id.startsWith("model.") && node.materialized || nodeType(node.id);
}
function rowCount(node) {
  if (node.rows === void 0) return void 0;
  if (!isTest(node)) return plural(node.rows, "row");
  return node.rows > 0 ? plural(node.rows, "failing row") : void 0;
}
function countByType(nodes) {
  const counts = /* @__PURE__ */ new Map();
  for (const { id } of [...nodes.filter((node) => !isTest(node)), ...nodes.filter(isTest)]) {
    counts.set(nodeType(id), (counts.get(nodeType(id)) ?? 0) + 1);
  }
  return series([...counts].map(([type, count]) => plural(count, type)));
}
function location(place) {
  return place.file && place.line ? `${place.file}:${place.line}` : place.file;
}

export {
  noteLabels,
  withCommas,
  plural,
  series,
  someOf,
  groupNotes,
  refreshedRows,
  duration,
  isTest,
  nodeName,
  nodeKind,
  rowCount,
  countByType,
  location
};
