// Decides what of the compiled SQL and the catalog may go into the state, which more people read than a run's files.
import type { Docs } from "../deploy/docs.ts";
import type { CatalogTables } from "../manifest/catalog.ts";
import type { Manifest } from "../manifest/types.ts";
import { templatesOf } from "../plan/inputs.ts";
import { ReachableCode } from "../plan/reachable-code.ts";
import { RowReaders } from "../plan/row-readers.ts";
import { parseCliVars } from "../project/vars.ts";
import type { CommandContext } from "./context.ts";
import { shownCatalog } from "./shown-catalog.ts";

type Origin = Omit<Docs, "catalog"> & {
  readonly manifest: Manifest;
  /** Whether it ran without us, so that we know neither the rows that it read nor the secrets that it had. */
  readonly isForeign?: boolean;
  describe(manifest: Manifest): Promise<CatalogTables | undefined>;
};

const givenValues = ["var", "target"];
const storedValues = ["config.get", "config.require", "config.meta_get", "config.meta_require", "model", "graph"];

export function publishedDocs({ secrets, options }: CommandContext, origin: Origin): Docs {
  const { manifest, isForeign } = origin;
  const readers = new RowReaders([manifest]);
  const given = [...parseCliVars(options.vars).entries()].map(([name]) => String(name));
  /** Any variable or value of `--vars` may be a secret, and a template can change one, so such SQL is left out whole. */
  const mayHoldSecret = (id: string): boolean => {
    const node = manifest.nodes[id];
    const ways = [
      "env_var",
      ...(isForeign || secrets.areInProject ? givenValues : []),
      ...(given.length > 0 ? ["invocation_args_dict"] : []),
      ...(secrets.areInManifest ? storedValues : []),
    ];
    if (!node) return true;
    const code = new ReachableCode(manifest, templatesOf(manifest, node));
    return code.uses(...ways) || given.some((name) => code.some(({ vars }) => vars?.includes(name) ?? true));
  };
  const shown = (id: string, sql: string | undefined): string | undefined => {
    if (sql === undefined || mayHoldSecret(id)) return undefined;
    return isForeign && (readers.mayReadRows(id) || readers.listsPivotColumns(id))
      ? undefined
      : secrets.hideInCode(sql);
  };
  return {
    isCostly: origin.isCostly,
    builtWith: (id) => shown(id, origin.builtWith(id)),
    render: async (node) => shown(node.unique_id, await origin.render(node)),
    async catalog(published, earlier) {
      const tables = await origin.describe(published);
      return tables && shownCatalog(tables, secrets, published, [earlier]);
    },
  };
}
