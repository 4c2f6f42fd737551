// Cases whose size is the number of models.
import { renameSync } from "node:fs";
import { join } from "node:path";
import { createBucket } from "../bucket.mjs";
import { buildScript, domainSize, edit, layeredProject } from "../layers.mjs";
import { createProject, dropCiSchemas, loadSource, writeDbtState, writeFiles } from "../project.mjs";
import { count, times } from "../table.mjs";
import { dbt, dbtCheck, expectCount, expectRows, inSequence, psql, race, readAndParse, slimCi } from "../tools.mjs";

const sourceRows = 1000;
const projects = new Map();

/** Cases of one size share a project, and each step of its set-up. */
async function openProject(lab, size) {
  if (!projects.has(size)) {
    const { files, templates } = layeredProject(Math.ceil((size * lab.scale) / domainSize));
    const project = await createProject(lab, `models_${size}`, files);
    await loadSource(project, sourceRows, 144);
    projects.set(size, { ...project, templates, models: templates.size, done: new Set() });
  }
  return projects.get(size);
}

/** Runs the steps on production's code, unless they have run, and leaves the project with one model edited. */
async function prepare(lab, size, steps) {
  const project = await openProject(lab, size);
  writeFiles(project, edit.before);
  for (const step of steps) {
    if (!project.done.has(step)) await step(project);
    project.done.add(step);
  }
  writeFiles(project, edit.after);
  return project;
}

/** A plan needs state and no tables, which spares deploying 20,000 models. */
async function writeParsedState(project) {
  await slimCi(project, ["parse", "--target", "prod"], 0);
  renameSync(join(project.dir, "target"), join(project.dir, "parsed-state"));
}

async function deploy(project) {
  const { url, env, read } = await createBucket(project.lab, project.database.replace("_", "-"));
  Object.assign(project, { state: url, env });
  await slimCi(project, ["publish", "--state", url], 3 * project.models);
  writeFiles(project, { "state/manifest.json": await read("manifest.json") });
  await psql(project, "vacuum analyze");
}

const describe = ({ models }) => `${count(models)} models and ${count(2 * models)} tests`;
// The macro's file is a template too.
const parseFiles = (project, manifest) => readAndParse(project, project.models + 1, manifest);

async function buildInPsql(project, names) {
  const run = await psql(project, buildScript(project.templates, names));
  await expectRows(project, `ci.${names.at(-1)}`, sourceRows);
  return run;
}

function planners(project) {
  return {
    ours: () => slimCi(project, ["plan", "--state", "parsed-state", "--branch", "bench"], edit.nodes),
    floor: () => parseFiles(project, "parsed-state/manifest.json"),
  };
}

const planNote =
  `\`plan\`: one model is edited, which selects ${edit.nodes} nodes. dbt runs \`ls -s state:modified+\` against state ` +
  "that it wrote. The floor is reading and parsing the templates, YAML and state in Node.";

async function plan(lab) {
  const project = await prepare(lab, 2000, [writeParsedState, writeDbtState]);
  const result = await race(project, {
    ...planners(project),
    dbt: () => dbt(project, ["ls", "--select", "state:modified+", "--state", "dbt-state"], edit.nodes),
  });
  return { ...result, work: `\`plan\`, ${describe(project)}`, note: planNote };
}

async function planTenfold(lab) {
  const small = await prepare(lab, 2000, [writeParsedState]);
  const project = await prepare(lab, 20_000, [writeParsedState]);
  const { ours, floor, base } = await race(project, { ...planners(project), base: planners(small).ours });
  const growth =
    `From ${count(small.models)} models to ${count(project.models)}, \`plan\` takes ` +
    `${times(ours.seconds / base.seconds)} the time and ${times(ours.mebibytes / base.mebibytes)} the memory.`;
  return { ours, floor, work: `\`plan\`, ${describe(project)}`, note: [planNote, growth] };
}

/** A skipped node would pass for less overhead. */
async function checkWithoutSkipping(project, state) {
  const run = await slimCi(project, ["check", "--state", state, "--branch", "bench"], edit.nodes);
  expectCount("nodes left as they were", run.report.nodes.filter(({ status }) => status === "no-op").length, 0);
  return run;
}

async function check(lab, size, store) {
  const project = await prepare(lab, size, [deploy, writeDbtState]);
  const contenders = {
    ours: () => checkWithoutSkipping(project, store === "S3" ? project.state : "state"),
    floor: async () =>
      inSequence(await parseFiles(project, "state/manifest.json"), await buildInPsql(project, edit.models)),
    dbt: () => dbtCheck(project, edit.nodes, edit.incrementals),
  };
  const result = await race(project, contenders, () => dropCiSchemas(project));
  const note =
    `\`check\`: one model is edited, tables have ${count(sourceRows)} rows, and every check is on. No node ` +
    "can be skipped. S3 is MinIO on loopback, and dbt always has its state in a folder. dbt runs " +
    "`build --defer`, then the incremental models again. The floor is reading and parsing in Node, plus one build " +
    "of the selected models and tests in psql.";
  return { ...result, work: `\`check\`, ${describe(project)}, state in ${store}`, note };
}

async function build(lab) {
  const project = await prepare(lab, 200, []);
  const contenders = {
    ours: () => slimCi(project, ["build"], 3 * project.models),
    floor: async () => inSequence(await parseFiles(project), await buildInPsql(project, [...project.templates.keys()])),
    dbt: () => dbt(project, ["build"], 3 * project.models),
  };
  const result = await race(project, contenders, () => dropCiSchemas(project));
  const note =
    "`build`: everything, into an empty schema. The floor is reading and parsing in Node, plus the models and tests " +
    "in psql, on one connection.";
  return { ...result, work: `\`build\`, ${describe(project)}`, note };
}

export const graphCases = {
  "plan-2000": plan,
  "check-2000": (lab) => check(lab, 2000, "S3"),
  "check-2000-folder": (lab) => check(lab, 2000, "a folder"),
  "check-200": (lab) => check(lab, 200, "S3"),
  "check-200-folder": (lab) => check(lab, 200, "a folder"),
  "build-200": build,
  "plan-20000": planTenfold,
};
