import { catalogName } from "../manifest/catalog.ts";
import { announce } from "../plan/announce.ts";
import { queriesOf } from "./compile.ts";
import type { CommandContext } from "./context.ts";
import { withSelection } from "./selection.ts";
import { shownCatalog } from "./shown-catalog.ts";
import { TargetFolder } from "./target-folder.ts";

export async function generateDocs(context: CommandContext): Promise<void> {
  const { options, emit, secrets } = context;
  await withSelection(context, async ({ workspace, resolution, plan, deferral }) => {
    const folder = new TargetFolder(context, workspace.project);
    folder.refuseState();
    const warehouse = await resolution.open();
    if (!options.noCompile) {
      const queries = queriesOf(context, plan);
      announce(emit, queries, { runs: true });
      await warehouse.compile(queries, { deferral, inline: undefined });
    }
    const tables = [...(await warehouse.describe(plan.proposed))].filter(([id]) => plan.selected.has(id));
    folder.replace(
      catalogName,
      shownCatalog(new Map(tables), secrets, plan.proposed, [plan.proposedForProduction, plan.deployed]),
    );
    emit({ kind: "note", reason: { kind: "wrote", file: folder.nameOf(catalogName) } });
  });
}
