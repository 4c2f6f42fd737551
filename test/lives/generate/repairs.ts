// A life in which merges go wrong and are repaired, while the sources lose their oldest rows.
import { atOrAbove } from "../graph.ts";
import { type Edit, type Life, type Load, type Project, type Run, type Step, sources } from "../life.ts";
import { isRestatable, isSnapshot } from "./kinds.ts";
import { randomProject } from "./project.ts";
import { type Random, seeded } from "./random.ts";
import { loader } from "./sources.ts";

function projectWithHistory(random: Random): Project {
  const project = randomProject(random);
  return project.nodes.some(({ kind }) => isRestatable(kind)) ? project : projectWithHistory(random);
}

export function lifeOfRepairs(seed: number): Life {
  const random = seeded(seed);
  const project = projectWithHistory(random);
  const load = loader(random, project.oddType);
  const alarms = project.tests.filter(({ kind }) => kind === "alarm").map(({ name }) => name);
  const above = atOrAbove(
    project,
    project.nodes.flatMap(({ key, kind }) => (isRestatable(kind) ? key : [])),
  );
  const culprits = project.nodes.filter(({ key, kind }) => above.has(key) && !isSnapshot(kind));
  const steps: Step[] = [];
  const pruning = (): Load[] =>
    sources.flatMap((source) =>
      steps.length > 0 && random.chance(0.4) ? { sql: `delete from raw.${source} where id <= ${steps.length}` } : [],
    );
  const add = (run: Run, more: Partial<Step> = {}) =>
    steps.push({ loads: [...pruning(), ...load(steps.length, true)], alarms: [], run, approved: false, ...more });
  const repair = (run: Run) =>
    add(run, { restates: true, approved: random.chance(0.3), alarms: alarms.filter(() => random.chance(0.15)) });
  const merge = (edit: Edit): Run => ({ kind: "merge", edits: [edit], review: random.pick(["overruled", "none"]) });
  const byCommand = () => repair({ kind: "partial", form: "only", nodes: [random.pick(culprits).key] });

  add({ kind: "merge", edits: [], review: "none" });
  const node = random.pick(culprits).key;
  if (random.chance(0.5)) {
    add(merge({ name: "logic", node }));
    add({ kind: "nightly", byChanges: random.chance(0.5) });
    repair(merge({ name: "revert", node }));
    byCommand();
  } else {
    byCommand();
    repair(merge({ name: random.pick(["logic", "logic", "column", "scale"]), node }));
  }
  add({ kind: "nightly", byChanges: true });
  return { seed, project, steps, isCostly: random.chance(0.75) };
}
