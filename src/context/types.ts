// What the context is handed. It reads no file, no process environment and no socket of its own.

import type { Dict } from "../jinja/index.ts";
import type { Json, JsonObject, Node, Quoting, Source, UnitTest } from "../manifest/types.ts";
import type { Column, RelationKind } from "../postgres/catalog.ts";
import type { QueryResult } from "../postgres/connection.ts";
import type { RelationName } from "../postgres/names.ts";
import type { Place, Templates } from "./templates.ts";

/** What even a template in a YAML file sees. */
export type Surroundings = {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A hash for each variable of a committed `.env` that holds no secret, by its name as a var. */
  readonly dotEnvHashes?: Readonly<Record<string, string>> | undefined;
  readonly invocation: Invocation;
  readonly templates: Templates;
  /** Told of each environment variable that a template reads, before it can print the value. */
  readonly onVariable?: ((name: string) => void) | undefined;
  /** Told of the rows that a node's template reads, and of the SQL and the errors that it makes after that. */
  readonly onRowText?: ((node: string, text: string) => void) | undefined;
  /** `node` is the one whose template says it. */
  log(message: string, node?: string): void;
  /** Where `print()` writes, if not to the log. */
  readonly print?: ((message: string) => void) | undefined;
};

/** How a name finds its package. */
export type Packages = {
  readonly projectName: string;
  /** The root project and every installed package. */
  readonly packageNames: ReadonlySet<string>;
  /** The root project's `dispatch` config: namespace to search order. */
  readonly dispatch: ReadonlyMap<string, readonly string[]>;
  /** dbt's flag `require_ref_searches_node_package_before_root`. */
  readonly ownPackageFirst: boolean;
  /** The opposite of its flag `require_explicit_package_overrides_for_builtin_materializations`. */
  readonly packagesReplaceBuiltins?: boolean | undefined;
  /** For the root project and each package: the `version` of its dbt_project.yml, and its absolute folder. */
  readonly projects?: ReadonlyMap<string, { readonly version: string | null; readonly dir: string }> | undefined;
  /** The `flags` block of the root project. */
  readonly projectFlags?: JsonObject | undefined;
};

/** What every template of one run sees, for one target. */
export type Environment = Surroundings &
  Packages & {
    /** dbt's `target`, without the password. */
    readonly target: JsonObject;
    readonly quoting: Quoting;
    /** Where the code of a node or macro starts, for errors. */
    locate(id: string): Place;
    /** Every var that a node of this package sees, `--vars` included. */
    varsFor(packageName: string): Dict;
    /** A generic test's arguments, exact: the manifest's JSON loses key order and `2000.0`. */
    testArguments(id: string): Dict | undefined;
  };

export type Invocation = {
  readonly id: string;
  readonly startedAt: Date;
  /** `flags.WHICH` */
  readonly which: string;
  readonly fullRefresh: boolean;
  /** `flags.STORE_FAILURES` */
  readonly storeFailures?: boolean | undefined;
  /** `flags.EMPTY` */
  readonly empty?: boolean | undefined;
  /** The command's other options, under the names of `invocation_args_dict`. */
  readonly args?: Readonly<Record<string, unknown>> | undefined;
  /** Whether `warn_error` or `warn_error_options` makes an error of the warning with this name in dbt. */
  readonly failsOn?: ((warning: string) => boolean) | undefined;
  /** The window that microbatch models load, in place of their lookback. */
  readonly eventTime?: { readonly start: Date; readonly end: Date } | undefined;
};

/** The database as templates reach it. Names are as the catalog stores them. */
export type TemplateDatabase = {
  /** Runs a template's SQL, which may be several statements, and gives the last result as text. */
  run(sql: string): Promise<QueryResult>;
  /** Undefined when there is no such relation. */
  kindOf(relation: RelationName): Promise<RelationKind | undefined>;
  /** In table order, with `type` as `format_type` prints it. Empty when there is no such relation. */
  columnsOf(relation: RelationName): Promise<readonly Column[]>;
  relationsIn(schema: string): Promise<readonly (RelationName & { readonly kind: RelationKind })[]>;
  schemaExists(schema: string): Promise<boolean>;
};

/** One rendering against a live database. The engine decides where everything is. */
export type RunScope = {
  readonly database: TemplateDatabase;
  /** Where `ref` or `source` finds this node or source; undefined means where the manifest says. */
  locate(id: string): RelationName | undefined;
  /** `this` */
  readonly self: RelationName;
  /** What `is_incremental()` answers. */
  readonly incremental: boolean;
  /** What `should_full_refresh()` answers. */
  readonly fullRefresh: boolean;
  /** Rewrites how a `ref` or `source` prints, to read only part of it. As in dbt, `.render()` opts out. */
  readonly filterInput?: ((input: Node | Source, printed: string, batch: RunScope["batch"]) => string) | undefined;
  /** `model.batch`, while a microbatch model runs. */
  readonly batch?: { readonly id: string; readonly start: Date; readonly end: Date } | undefined;
  /** The unit test that is being run: its overrides apply, and no ephemeral model is inlined. */
  readonly unitTest?: UnitTest | undefined;
  /** `selected_resources`: the ids that the command runs. */
  readonly selected?: (() => string[]) | undefined;
  /** Told what `compile` gives for a node, and whether its template read rows, which the SQL may now quote. */
  readonly onCompiled?: ((node: Node, sql: string, hasReadRows: boolean) => void) | undefined;
  /** `thread_id`, which differs between nodes that run at the same time. */
  readonly thread?: string | undefined;
  /** Stands in for the environment's, to find what depends on the run. */
  readonly invocation?: Invocation | undefined;
};

/** What `on-run-end` hooks are told of the run. */
export type RunOutcome = {
  readonly schemas: readonly string[];
  readonly results: readonly StepOutcome[];
};

export type StepOutcome = {
  readonly id: string;
  /** What ran, which may be of another version of the project than the hook. */
  readonly node?: Node | UnitTest | undefined;
  readonly status: string;
  readonly seconds: number;
  readonly message?: string | undefined;
  readonly failures?: number | undefined;
  /** `adapter_response` */
  readonly response?: JsonObject | undefined;
  readonly thread?: string | undefined;
  readonly timing?: readonly { readonly name: "compile" | "execute"; readonly start: Date; readonly end: Date }[];
  /** The SQL that built it. */
  readonly sql?: string | undefined;
};

/** What the engine hands to a macro that replaces one of dbt's own. */
export type MacroArgument =
  | { readonly plain: Json }
  | { readonly relation: RelationName }
  | { readonly columns: readonly Column[] }
  | { readonly dict: Readonly<Record<string, MacroArgument>> };
