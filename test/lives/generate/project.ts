import { nodeOf } from "../graph.ts";
import { type Node, type Project, sources, type Test } from "../life.ts";
import { type HookName, hookNames, hookRecipes, mildHooks } from "./hooks.ts";
import { isIncremental, isSnapshot, type Kind, kindConfigs } from "./kinds.ts";
import type { Random } from "./random.ts";
import { isSoundNode, isSoundTest } from "./soundness.ts";
import { type OddType, postgresOddTypes } from "./sources.ts";

const everyKind = Object.keys(kindConfigs) as Kind[];
const commonKinds: Kind[] = ["view", "view", "table", "table", "table", "append", "merge", "deleteInsert"];

// Others read what these write, or they decide what the model loads, so they are worth more tries.
const hookChoices: HookName[] = [...hookNames, "summary", "summary", "watermark", "drain", "drain"];

function randomConfig(random: Random, kind: Kind): Node["config"] {
  if (isSnapshot(kind)) return { hard_deletes: random.pick(["ignore", "invalidate", "new_record"]) };
  if (kind === "seed") return {};
  const predicate = { merge: "DBT_INTERNAL_DEST.id < 7", deleteInsert: "amt > 20" }[kind as string];
  const onChange = random.pick(["ignore", "fail", "append_new_columns", "append_new_columns", "sync_all_columns"]);
  return {
    ...((isIncremental(kind) || kind === "microbatch") && { on_schema_change: onChange }),
    ...(predicate && random.chance(0.2) && { incremental_predicates: [predicate] }),
    ...(random.chance(0.2) && { event_time: "born" }),
  };
}

/** A tame project has nothing that must run in place, so that staging and skipping get their share of lives. */
function randomNode(random: Random, project: Project, isTame: boolean): Node {
  const key = `n${project.nodes.length + 1}`;
  const keys = project.nodes.map((node) => node.key);
  const kinds = [...everyKind, ...commonKinds].filter((kind) => !isTame || (kind !== "adding" && kind !== "swapping"));
  const kind = random.pick(kinds);
  const fitting = (isTame ? mildHooks : hookChoices).filter((name) => hookRecipes[name].fits(kind));
  const count = fitting.length > 0 ? random.pick(isTame ? [0, 0, 0, 1] : [0, 0, 1, 1, 2]) : 0;
  const hooks = [...new Set(Array.from({ length: count }, () => random.pick(fitting)))];
  const name = random.chance(0.1) ? `Node_${key}` : key;
  const node: Node = { key, name, kind, hooks, shape: "plain", config: randomConfig(random, kind), edited: {} };
  if (kind === "seed") return node;

  const readsSource = keys.length === 0 || hooks.includes("drain") || random.chance(0.2);
  const from = random.pick(readsSource ? sources : keys.slice(-3));
  // Most keyed models take care that a key comes once.
  const isCareful = (kind === "merge" || kind === "microbatch") && !readsSource && random.chance(0.95);
  return {
    ...node,
    from,
    via: !isTame && random.chance(0.15) ? random.pick(["string", "function", "name"] as const) : undefined,
    joins: random.chance(0.3) ? random.pick([...keys, ...sources]) : undefined,
    readsSummary: nodeOf(project, from)?.hooks.includes("summary") && random.chance(0.8),
    callsRate: random.chance(0.1),
    shape: random.pick(
      isCareful
        ? (["latest", "latest", "grouped"] as const)
        : (["plain", "plain", "plain", "star", "star", "latest", "grouped", "window", "top"] as const),
    ),
    filter: random.pick(
      kind === "append" ? (["newer", "higherId"] as const) : (["newer", "lookback", "lookback", undefined] as const),
    ),
  };
}

function randomTest(random: Random, project: Project): Test {
  const kind = random.pick(["alarm", "alarm", "alarm", "negative", "unique", "relationships"] as const);
  const hasTwo = kind === "relationships" || (kind !== "unique" && random.chance(0.35));
  const on = Array.from({ length: hasTwo ? 2 : 1 }, () => random.pick(project.nodes));
  const staysUnique = on[0]?.kind === "merge" || (on[0]?.shape === "latest" && on[0].kind === "table");
  return {
    name: `t${project.tests.length + 1}`,
    kind,
    on: on.map(({ key }) => key),
    storesFailures: random.chance(0.3),
    // A test that fails for good would leave the rest of the life with little to do.
    warns: kind === "relationships" || (kind === "unique" && !staysUnique),
  };
}

export function randomProject(random: Random): Project {
  const nodes: Node[] = [];
  const tests: Test[] = [];
  const oddType = random.pick(Object.keys(postgresOddTypes) as OddType[]);
  const project: Project = { oddType, timed: random.chance(0.8) ? sources : ["a"], nodes, tests };
  const isTame = random.chance(0.35);
  for (const size = random.between(4, 8); nodes.length < size; ) {
    const node = randomNode(random, project, isTame);
    if (isSoundNode(project, node)) nodes.push(node);
  }
  for (const size = random.between(0, 3); tests.length < size; ) {
    const test = randomTest(random, project);
    if (isSoundTest(project, test)) tests.push(test);
  }
  return project;
}
