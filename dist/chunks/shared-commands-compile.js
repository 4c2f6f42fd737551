import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  withheldSql
} from "./shared-commands-write-artifacts.js";
import {
  covering,
  formatOf,
  withSelection
} from "./shared-commands-selection.js";
import {
  inlineId
} from "./shared-warehouse-inline.js";
import {
  announce
} from "./shared-plan-announce.js";
import {
  refreshing
} from "./shared-plan-plan.js";
import {
  isNode,
  labelOf
} from "./shared-plan-graph.js";
import {
  SetupError
} from "./shared-errors.js";

// src/commands/compile.ts
async function compile(context) {
  const { options, emit, record, secrets } = context;
  const { inline, quiet } = options;
  const format = formatOf(context, ["text", "json"]);
  await withSelection(context, async ({ resolution, plan: selected, deferral }) => {
    const plan = queriesOf(context, selected);
    const warehouse = await resolution.open();
    if (inline === void 0) announce(emit, plan, { runs: true });
    await warehouse.compile(plan, { deferral, inline });
    const printed = inline === void 0 ? namedIn(context, plan) : [{ id: inlineId(plan.proposed), name: void 0 }];
    const lines = printed.flatMap(({ id, name }) => {
      if (!record?.compiled.has(id)) return [];
      const sql = secrets.hideInCode(record.compiled.get(id) ?? withheldSql);
      if (format === "json") return JSON.stringify({ node: name, compiled: sql }, null, 2);
      return quiet ? sql : `Compiled ${name === void 0 ? "inline node" : `node '${name}'`} is:
${sql}`;
    });
    emit({ kind: "facts", output: { lines } });
  });
}
function queriesOf({ options }, plan) {
  const { inline, select, models, selector, fullRefresh } = options;
  if (inline !== void 0 && (select.length + models.length > 0 || selector !== void 0)) {
    throw new SetupError("--inline takes the place of a selection, so it goes with neither --select nor --selector.");
  }
  const hasQuery = (member) => inline === void 0 && isNode(member) && member.resource_type !== "operation";
  return refreshing(covering(plan, hasQuery), () => fullRefresh);
}
function namedIn({ options }, { steps, graph }) {
  const words = new Set([...options.select, ...options.models].flatMap((text) => text.split(/[+@,:./\\]/)));
  return steps.flatMap(({ id }) => {
    const member = graph.members.get(id);
    return words.has(member.name) ? { id, name: labelOf(member) } : [];
  });
}

export {
  compile,
  queriesOf,
  namedIn
};
