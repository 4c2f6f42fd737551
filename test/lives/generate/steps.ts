import { type Edit, type Life, type Project, type Run, type Step, sources } from "../life.ts";
import { applyEdit } from "./edits.ts";
import { hookNames } from "./hooks.ts";
import { randomProject } from "./project.ts";
import { type Random, seeded } from "./random.ts";
import { filesOf } from "./render.ts";
import { lifeOfRepairs } from "./repairs.ts";
import { loader, quietChange } from "./sources.ts";

function randomEdit(random: Random, project: Project): Edit {
  const common = ["comment", "comment", "column", "logic"] as const;
  const name = random.pick([...common, ...common, "hook", "kind", "rename", "scale", "collation"] as const);
  const before = JSON.stringify(filesOf(project));
  for (let tries = 0; tries < 10; tries++) {
    const node = random.pick(project.nodes);
    const kinds = ["view", "table", "ephemeral", "materializedView", "append", "deleteInsert", "swapping"] as const;
    const edit: Edit = {
      name,
      node: node.key,
      ...(name === "hook" && {
        hook: random.pick(node.hooks.length > 0 && random.chance(0.4) ? node.hooks : hookNames),
      }),
      ...(name === "kind" && { kind: random.pick(kinds) }),
    };
    if (JSON.stringify(filesOf(applyEdit(project, edit))) !== before) return edit;
  }
  return randomEdit(random, project);
}

export function randomRun(random: Random, project: Project): Run {
  const kind = random.pick(["merge", "merge", "merge", "merge", "nightly", "partial"] as const);
  if (kind === "nightly") return { kind };
  if (kind === "partial") {
    const nodes = new Set(Array.from({ length: random.between(1, 2) }, () => random.pick(project.nodes).key));
    return { kind, form: random.pick(["only", "below", "above", "without"] as const), nodes: [...nodes] };
  }
  const edits = Array.from({ length: random.pick([1, 1, 2, 2, 3]) }, () => randomEdit(random, project));
  return { kind, edits, review: random.pick(["obeyed", "overruled", "none"] as const) };
}

/** Adds runs that go by what changed, each after changes that move no load time, or after none. */
function withLaterRuns(random: Random, steps: readonly Step[], alarms: readonly string[]): Step[] {
  let count = 0;
  const later = (): Step => ({
    loads: sources.flatMap((source) => (random.chance(0.4) ? quietChange(random, source, ++count) : [])),
    alarms: alarms.filter(() => random.chance(0.15)),
    run: random.chance(0.6)
      ? { kind: "load", isCheckoutBroken: random.chance(0.3) }
      : { kind: "nightly", byChanges: true },
    approved: false,
  });
  return steps.flatMap((step, at): Step[] => {
    const { run } = step;
    const own = run.kind === "nightly" ? { ...step, run: { ...run, byChanges: random.chance(0.5) } } : step;
    if (at === steps.length - 1) return [own, later(), later()];
    return random.chance(0.35) ? [own, later()] : [own];
  });
}

/** Every fifth is a life of repairs. */
export function randomLife(seed: number): Life {
  if (seed % 5 === 4) return lifeOfRepairs(seed);
  const random = seeded(seed);
  const project = randomProject(random);
  const load = loader(random, project.oddType);
  const alarms = project.tests.filter(({ kind }) => kind === "alarm").map(({ name }) => name);
  const steps: Step[] = [
    { loads: load(0, true), alarms: [], run: { kind: "merge", edits: [], review: "none" }, approved: false },
  ];
  for (const length = random.between(3, 6); steps.length < length - 1; ) {
    const run = randomRun(random, project);
    steps.push({
      loads: load(steps.length, false),
      alarms: alarms.filter(() => random.chance(0.3)),
      run,
      approved: run.kind === "merge" && random.chance(0.35),
    });
  }
  // A merge that a test has stopped is often still stopped that night.
  const last = steps.at(-1) as Step;
  if (last.run.kind === "merge" && last.alarms.length > 0)
    steps.push({ loads: load(steps.length, false), alarms: last.alarms, run: { kind: "nightly" }, approved: false });
  // A quiet night comes last, to show whether all that was held back catches up.
  steps.push({ loads: load(steps.length, true), alarms: [], run: { kind: "nightly" }, approved: random.chance(0.5) });
  return { seed, project, steps: withLaterRuns(random, steps, alarms), isCostly: random.chance(0.75) };
}
