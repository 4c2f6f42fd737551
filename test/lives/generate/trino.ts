// Short lives of the same random projects, without what only Postgres has.
import type { Edit, Life, Load, Node, Project, Run, Step } from "../life.ts";
import type { HookName } from "./hooks.ts";
import type { Kind } from "./kinds.ts";
import { randomProject } from "./project.ts";
import { type Random, seeded } from "./random.ts";
import { isSound } from "./soundness.ts";
import { loader, type OddType, trinoOddTypes } from "./sources.ts";
import { randomRun } from "./steps.ts";

const portableHooks: readonly HookName[] = ["raise", "prune", "raiseFirst", "clearNewest", "clearReloaded"];
const standIns: Partial<Record<Kind, Kind>> = { adding: "append", swapping: "table" };

const portable = (node: Node): Node => ({
  ...node,
  kind: standIns[node.kind] ?? node.kind,
  hooks: node.hooks.filter((name) => portableHooks.includes(name)),
  via: undefined,
  readsSummary: undefined,
  callsRate: undefined,
});

function trinoProject(random: Random): Project {
  const drawn = randomProject(random);
  const oddType = random.pick(Object.keys(trinoOddTypes) as OddType[]);
  const project: Project = { ...drawn, warehouse: "trino", oddType, nodes: drawn.nodes.map(portable) };
  return project.nodes.length <= 6 && isSound(project) ? project : trinoProject(random);
}

const isPortable = ({ name, hook, kind }: Edit): boolean =>
  name !== "collation" && (!hook || portableHooks.includes(hook)) && !(kind && standIns[kind]);

function trinoRun(random: Random, project: Project, mustMerge: boolean): Run {
  const run = randomRun(random, project);
  if (run.kind === "merge" && run.edits.every(isPortable)) return { ...run, review: "none" };
  return run.kind === "merge" || mustMerge ? trinoRun(random, project, mustMerge) : run;
}

/** The first deploy, a merge, a load, any run, and a quiet night. */
export function trinoLife(seed: number): Life {
  const random = seeded(seed);
  const project = trinoProject(random);
  const load = loader(random, project.oddType);
  // Steps are too few to waste one on no rows. A load with no source changes Postgres's functions and types.
  const newRows = (at: number, isClean: boolean): Load[] => {
    const loads = load(at, isClean).filter(({ source }) => source);
    return loads.length > 0 ? loads : newRows(at, isClean);
  };
  const alarms = project.tests.filter(({ kind }) => kind === "alarm").map(({ name }) => name);
  const runs: Run[] = [
    { kind: "merge", edits: [], review: "none" },
    trinoRun(random, project, true),
    { kind: "load", isCheckoutBroken: false },
    trinoRun(random, project, false),
    { kind: "nightly" },
  ];
  const steps = runs.map((run, at): Step => {
    const isQuiet = at === 0 || at === runs.length - 1;
    return {
      loads: newRows(at, isQuiet),
      alarms: alarms.filter(() => !isQuiet && random.chance(0.3)),
      run,
      approved: at > 0 && run.kind !== "load" && run.kind !== "partial" && random.chance(0.5),
    };
  });
  return { seed, project, steps };
}
