// What a node's code may read beside its inputs. Where the code does not tell, the answer is yes.
import { clockFunctions, clockKeywords, clockTexts, otherClocks, templateClocks } from "../manifest/clocks.ts";
import { allHooksOf } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { argumentsOf, templatesOf } from "./inputs.ts";
import { ReachableCode, stringsIn, tokensOf } from "./reachable-code.ts";
import type { TemplateFacts } from "./template-facts.ts";

export type Traits = {
  /** In its query, so that its rows can change as time passes. */
  readonly readsClock: boolean;
  readonly readsThis: boolean;
  /** These two count its hooks too, and the ephemeral models that it inlines. */
  readonly readsEnvironment: boolean;
  readonly readsTargetName: boolean;
  /** Whether its query may render as other SQL in another run, though no code has changed. */
  readonly variesByRun: boolean;
};

const queries = ["run_query", "load_result", "adapter.execute"];
const ofTheRun = [
  ...["run_started_at", "invocation_id", "invocation_args_dict", "thread_id", "selected_resources", "graph"],
  ...["datetime", "random", "env_var", "statement", "get_missing_columns", "check_schema_exists", ...queries],
];
/** dbt-bigquery sets this SQL variable to the newest partition of the model's table. */
const ownWatermark = "_dbt_max_partition";
/** The adapter and dbt have many functions that ask the catalog about relations. */
const asksCatalog = /^(get|load|list)_\w*relation/;

const known = new WeakMap<Manifest, Map<Node, Traits>>();
/** Many nodes reach the same macros. */
const clocksInSql = new WeakMap<TemplateFacts, boolean>();

export function traitsOf(manifest: Manifest, node: Node): Traits {
  const ofManifest = cached(known, manifest, () => new Map<Node, Traits>());
  return cached(ofManifest, node, () => {
    const hooks = allHooksOf(node).map(({ sql }) => sql);
    const query = withSettings(manifest, node, [node.raw_code, ...argumentsOf(node)], hooks);
    const all = withSettings(manifest, node, [...templatesOf(manifest, node), ...hooks]);
    return {
      readsClock: query.uses(...templateClocks) || query.some(hasClockInSql),
      readsThis: query.uses("this") || query.some((facts) => tokensOf(facts).includes(ownWatermark)),
      readsEnvironment: all.uses("env_var"),
      readsTargetName: all.uses("target.name", "target.target_name"),
      variesByRun:
        query.uses(...ofTheRun) || query.some(({ names }) => [...names].some((name) => asksCatalog.test(name))),
    };
  });
}

/** A template that reads its node's config may print any text in it. */
function withSettings(manifest: Manifest, node: Node, templates: string[], leftOut: string[] = []): ReachableCode {
  const code = new ReachableCode(manifest, templates, leftOut);
  if (!code.some(({ paths }) => paths.some((path) => /^(config\.|model$|model\.(config|meta|columns))/.test(path))))
    return code;
  const settings = stringsIn([node.config, node.meta, node.columns]).filter((text) => !leftOut.includes(text));
  return new ReachableCode(manifest, [...templates, ...settings], leftOut);
}

/** The models whose rows can change as time passes, with no new data. */
export function clockReaders(manifest: Manifest): Set<string> {
  const readers = Object.values(manifest.nodes).filter(
    (node) => ["model", "snapshot"].includes(node.resource_type) && traitsOf(manifest, node).readsClock,
  );
  return new Set(readers.map(({ unique_id }) => unique_id));
}

/** Whether it takes the result of a query. */
export function takesRows(code: ReachableCode): boolean {
  return code.uses(...queries);
}

function hasClockInSql(facts: TemplateFacts): boolean {
  return cached(clocksInSql, facts, () => tokensOf(facts).some(isClock));
}

function isClock(token: string, index: number, tokens: readonly string[]): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + (tokens[index + 1] === '"' ? 2 : 1)]];
  if (clockKeywords.includes(token) || otherClocks.includes(token)) return true;
  if (after === "(") return clockFunctions.includes(token) || (token === "age" && hasOneArgument(tokens, index + 1));
  // A string that is only this word may be printed between quotes.
  return clockTexts.includes(token) && (before === "'" || tokens.length === 1);
}

function hasOneArgument(tokens: readonly string[], opening: number): boolean {
  let depth = 0;
  for (const token of tokens.slice(opening)) {
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 || (depth === 1 && token === ",")) return depth === 0;
  }
  return true;
}

/** All that its templates and its hooks can reach. */
export function codeWithHooks(manifest: Manifest, node: Node): ReachableCode {
  return new ReachableCode(manifest, [...templatesOf(manifest, node), ...allHooksOf(node).map(({ sql }) => sql)]);
}

/** Whether its code can tell a full refresh from a first build. */
export function seesRefresh(manifest: Manifest, node: Node): boolean {
  return codeWithHooks(manifest, node).uses("should_full_refresh", "flags.FULL_REFRESH");
}
