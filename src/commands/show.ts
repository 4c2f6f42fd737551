import { SetupError } from "../errors.ts";
import { announce } from "../plan/announce.ts";
import { labelOf, type Member } from "../plan/members.ts";
import { namedIn, queriesOf } from "./compile.ts";
import type { CommandContext } from "./context.ts";
import { formatOf, withSelection } from "./selection.ts";

/** The rows go to the terminal alone: no event holds them, so they can reach no report or artifact. */
export async function show(context: CommandContext): Promise<void> {
  const { options, host, emit, secrets } = context;
  const { inline, limit, quiet } = options;
  const format = formatOf(context, ["text", "json"]);
  const { print } = host;
  if (!print) throw new SetupError("show prints rows, so it runs only from the command line.");
  if (inline === undefined && options.select.length + options.models.length === 0) {
    throw new SetupError("show needs --select or --inline.");
  }
  await withSelection(context, async ({ resolution, plan: selected, deferral }) => {
    const queries = queriesOf(context, selected);
    const named = new Set(namedIn(context, queries).map(({ id }) => id));
    // A tag or a folder names no node, and then stands for its models.
    const isShown = (id: string): boolean => (named.size > 0 ? named.has(id) : !id.startsWith("test."));
    const plan = { ...queries, steps: queries.steps.filter(({ id }) => isShown(id)) };
    const warehouse = await resolution.open();
    if (inline === undefined) announce(emit, plan, { runs: true });
    for (const [id, rows] of await warehouse.preview(plan, { deferral, inline, limit, format })) {
      const name = inline === undefined ? labelOf(plan.graph.members.get(id) as Member) : undefined;
      const heading = `Previewing ${name === undefined ? "inline node" : `node '${name}'`}:\n`;
      const fields = [...(name ? [`"node": ${JSON.stringify(name)}`] : []), `"show": ${rows}`];
      const json = `{\n${fields.join(",\n").replace(/^/gm, "  ")}\n}`;
      print(secrets.hideInCode(format === "json" ? json : `${quiet ? "" : heading}${rows}\n`));
    }
  });
}
