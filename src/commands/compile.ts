import { SetupError } from "../errors.ts";
import { announce } from "../plan/announce.ts";
import { isNode, labelOf, type Member } from "../plan/members.ts";
import { type Plan, refreshing } from "../plan/plan.ts";
import { inlineId } from "../warehouse/inline.ts";
import type { CommandContext } from "./context.ts";
import { covering, formatOf, withSelection } from "./selection.ts";
import { withheldSql } from "./write-artifacts.ts";

export async function compile(context: CommandContext): Promise<void> {
  const { options, emit, record, secrets } = context;
  const { inline, quiet } = options;
  const format = formatOf(context, ["text", "json"]);
  await withSelection(context, async ({ resolution, plan: selected, deferral }) => {
    const plan = queriesOf(context, selected);
    const warehouse = await resolution.open();
    if (inline === undefined) announce(emit, plan, { runs: true });
    await warehouse.compile(plan, { deferral, inline });

    const printed = inline === undefined ? namedIn(context, plan) : [{ id: inlineId(plan.proposed), name: undefined }];
    const lines = printed.flatMap(({ id, name }) => {
      if (!record?.compiled.has(id)) return [];
      const sql = secrets.hideInCode(record.compiled.get(id) ?? withheldSql);
      if (format === "json") return JSON.stringify({ node: name, compiled: sql }, null, 2);
      return quiet ? sql : `Compiled ${name === undefined ? "inline node" : `node '${name}'`} is:\n${sql}`;
    });
    emit({ kind: "facts", output: { lines } });
  });
}

/** The plan of `compile` or `show`, which has no steps beside `--inline`. */
export function queriesOf({ options }: CommandContext, plan: Plan): Plan {
  const { inline, select, models, selector, fullRefresh } = options;
  if (inline !== undefined && (select.length + models.length > 0 || selector !== undefined)) {
    throw new SetupError("--inline takes the place of a selection, so it goes with neither --select nor --selector.");
  }
  const hasQuery = (member: Member): boolean =>
    inline === undefined && isNode(member) && member.resource_type !== "operation";
  return refreshing(covering(plan, hasQuery), () => fullRefresh);
}

/** As in dbt, what is printed is what the selection spells out, and not the tests and relatives that come with it. */
export function namedIn({ options }: CommandContext, { steps, graph }: Plan): { id: string; name: string }[] {
  const words = new Set([...options.select, ...options.models].flatMap((text) => text.split(/[+@,:./\\]/)));
  return steps.flatMap(({ id }) => {
    const member = graph.members.get(id) as Member;
    return words.has(member.name) ? { id, name: labelOf(member) } : [];
  });
}
