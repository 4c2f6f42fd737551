import type { Manifest, Node, Source } from "../../manifest/types.ts";
import { hookMadeChanges } from "./hook-made.ts";
import { MacroChanges } from "./macros.ts";

/** The two manifests under comparison, and what is known of them as a whole. */
export class Sides {
  readonly macros: MacroChanges;
  readonly hookMade: (node: Node) => string | undefined;
  /** Whether both record `unrendered_config` in the same form. */
  readonly writtenConfigsCompare: boolean;
  readonly #databases: readonly [old: string | null | undefined, current: string | null | undefined];

  constructor(
    readonly old: Manifest,
    readonly current: Manifest,
  ) {
    this.macros = new MacroChanges(old, current);
    this.hookMade = hookMadeChanges(old, current);
    this.writtenConfigsCompare = keepsSyntaxTrees(old) === keepsSyntaxTrees(current);
    this.#databases = this.macros.hasChanged("generate_database_name")
      ? [undefined, undefined]
      : [targetDatabase(old), targetDatabase(current)];
  }

  /** A database that only follows the target's is no change: its name often comes from the environment. */
  sameDatabase(old: Node | Source, current: Node | Source): boolean {
    const [oldTarget, currentTarget] = this.#databases;
    return old.database === current.database || (old.database === oldTarget && current.database === currentTarget);
  }

  get targetsOtherDatabase(): boolean {
    const [old, current] = this.#databases;
    return Boolean(old && current && old !== current);
  }
}

function targetDatabase({ nodes }: Manifest): string | null | undefined {
  return Object.values(nodes).find(({ config }) => !config.database)?.database;
}

/** Under dbt's flag `state_modified_compare_more_unrendered_values`, `config()` arguments are stored as Python prints them. */
function keepsSyntaxTrees({ nodes }: Manifest): boolean {
  return Object.values(nodes).some(({ unrendered_config }) =>
    Object.values(unrendered_config).some((value) => typeof value === "string" && value.startsWith("Keyword(key=")),
  );
}
