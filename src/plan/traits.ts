// What a node's code, and the macros that it can call, may read beside its inputs. Templates cannot be rendered
// without building their parents, so this goes by their words, and errs towards yes.
import { clockFunctions, clockKeywords, clockTexts, foreignClocks } from "../manifest/clocks.ts";
import { allHooksOf, withoutHooks } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { templateOf } from "./inputs.ts";
import { reachableCode } from "./reachable-code.ts";

export type Traits = {
  /** In its query, so that its rows can change as time passes. */
  readonly readsClock: boolean;
  readonly readsThis: boolean;
  /** These two count its hooks too, a test's arguments, and the ephemeral models that it inlines. */
  readonly readsEnvironment: boolean;
  readonly readsTargetName: boolean;
};

const oneOf = (words: readonly string[]): string => `(${words.join("|")})`;
const clock = new RegExp(
  [
    `\\b(${oneOf(clockKeywords)}\\w*|run_started_at|sysdate)\\b`,
    `\\b${oneOf([...clockFunctions, ...foreignClocks, "utcnow"])}\\s*\\(`,
    `'${oneOf(clockTexts)}'`,
    "\\bage\\s*\\([^(),]*\\)",
  ].join("|"),
  "i",
);

const known = new WeakMap<Manifest, Map<Node, Traits>>();
const clockVars = new WeakMap<Manifest, string[]>();

export function traitsOf(manifest: Manifest, node: Node): Traits {
  return cached(
    cached(known, manifest, () => new Map<Node, Traits>()),
    node,
    () => {
      const query = reachableCode(manifest, withoutHooks(node, node.raw_code));
      const hooks = allHooksOf(node).map(({ sql }) => sql);
      const all = reachableCode(manifest, [node.raw_code, templateOf(manifest, node.unique_id), ...hooks].join("\n"));
      const vars = cached(clockVars, manifest, () => varsOnClock(manifest));
      return {
        readsClock: query.some((code) => clock.test(code) || vars.some((name) => code.includes(name))),
        readsThis: query.some((code) => /\bthis\b/.test(code)),
        readsEnvironment: all.some((code) => /\benv_var\s*\(/.test(code)),
        readsTargetName: all.some((code) => /\btarget\s*(\.\s*|\[\s*['"])(target_)?name\b/.test(code)),
      };
    },
  );
}

function varsOnClock({ slim_ci }: Manifest): string[] {
  const vars = Object.values(slim_ci?.project_vars ?? {}).flatMap(Object.entries);
  return vars.filter(([, value]) => clock.test(JSON.stringify(value))).map(([name]) => name);
}

/** The models whose rows can change as time passes, with no new data. */
export function clockReaders(manifest: Manifest): Set<string> {
  const readers = Object.values(manifest.nodes).filter(
    (node) => ["model", "snapshot"].includes(node.resource_type) && traitsOf(manifest, node).readsClock,
  );
  return new Set(readers.map(({ unique_id }) => unique_id));
}
