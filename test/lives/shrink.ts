// Takes away from a failing life whatever it can do without and still break the same rule.
import { isSound } from "./generate/soundness.ts";
import type { Life, Node, Project, Step } from "./life.ts";
import type { Played } from "./play/player.ts";

const withoutEach = <T>(items: readonly T[]): T[][] => items.map((_, at) => items.toSpliced(at, 1));

/** Its readers read what it read. */
function withoutNode(life: Life, { key, from = "a" }: Node): Life {
  const nodes = life.project.nodes
    .filter((node) => node.key !== key)
    .map((node) => ({
      ...node,
      ...(node.from === key && { from, via: undefined, readsSummary: undefined }),
      ...(node.joins === key && { joins: undefined }),
    }));
  const tests = life.project.tests.filter(({ on }) => !on.includes(key));
  const steps = life.steps.flatMap((step): Step | [] => {
    if (step.run.kind !== "partial") return step;
    const named = step.run.nodes.filter((each) => each !== key);
    return named.length > 0 ? { ...step, run: { ...step.run, nodes: named } } : [];
  });
  return { ...life, project: { ...life.project, nodes, tests }, steps };
}

function simplerNodes(node: Node): Node[] {
  const optional = ["via", "joins", "readsSummary", "callsRate"] as const;
  return [
    ...withoutEach(node.hooks).map((hooks) => ({ ...node, hooks })),
    ...optional.filter((part) => node[part]).map((part) => ({ ...node, [part]: undefined })),
    ...withoutEach(Object.entries(node.config)).map((config) => ({ ...node, config: Object.fromEntries(config) })),
    ...(node.kind === "table" ? [] : [{ ...node, kind: "table" as const, config: {}, from: node.from ?? "a" }]),
    ...(node.shape === "plain" ? [] : [{ ...node, shape: "plain" as const }]),
  ];
}

function simplerSteps(step: Step): Step[] {
  const { run } = step;
  return [
    ...(run.kind === "merge" && run.review !== "none" ? [{ ...step, run: { ...run, review: "none" as const } }] : []),
    ...(run.kind === "merge" ? withoutEach(run.edits).map((edits) => ({ ...step, run: { ...run, edits } })) : []),
    ...(step.approved ? [{ ...step, approved: false }] : []),
    ...withoutEach(step.alarms).map((alarms) => ({ ...step, alarms })),
    ...withoutEach(step.loads).map((loads) => ({ ...step, loads })),
  ];
}

/** The largest cuts come first. */
function smallerLives(life: Life): Life[] {
  const { project, steps } = life;
  const having = (part: Partial<Project>): Life => ({ ...life, project: { ...project, ...part } });
  return [
    ...withoutEach(steps)
      .slice(1)
      .map((fewer) => ({ ...life, steps: fewer })),
    ...project.nodes.toReversed().map((node) => withoutNode(life, node)),
    ...withoutEach(project.tests).map((tests) => having({ tests })),
    ...project.nodes.flatMap((node, at) =>
      simplerNodes(node).map((simpler) => having({ nodes: project.nodes.with(at, simpler) })),
    ),
    ...steps.flatMap((step, at) => simplerSteps(step).map((simpler) => ({ ...life, steps: steps.with(at, simpler) }))),
  ].filter((smaller) => smaller.project.nodes.length > 0 && isSound(smaller.project));
}

export type Failure = { readonly life: Life; readonly played: Played };

export async function shrink(failure: Failure, play: (life: Life) => Promise<Played>): Promise<Failure> {
  const rule = failure.played.faults[0]?.rule;
  const cut = ({ life, played }: Failure) => ({
    played,
    life: { ...life, steps: life.steps.slice(0, played.stepsPlayed) },
  });
  let best = cut(failure);
  // After a cut it goes on from the same place, since those before it will most likely fail again.
  for (let at = 0, misses = 0; ; ) {
    const lives = smallerLives(best.life);
    const life = lives[at % lives.length];
    if (!life || misses >= lives.length) return best;
    const played = await play(life);
    if (played.faults[0]?.rule === rule) [best, at, misses] = [cut({ life, played }), at % lives.length, 0];
    else [at, misses] = [at + 1, misses + 1];
  }
}
