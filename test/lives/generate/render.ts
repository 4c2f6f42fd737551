// A project as dbt's files, and as what must be in the database before they run.
import { nodeOf } from "../graph.ts";
import { type Node, type Project, sources, type Test } from "../life.ts";
import { type Hook, hookRecipes } from "./hooks.ts";
import { customMaterializations, isSnapshot, kindConfigs } from "./kinds.ts";
import { queryOf, readerSetup, relationOf } from "./query.ts";
import { oddTypes, rawSetup } from "./sources.ts";

export type Files = Readonly<Record<string, string>>;

const hooksOf = (project: Project, node: Node): Hook[] =>
  node.hooks.map((name) => hookRecipes[name].make(node, relationOf(project, node.from)));

export const queuesOf = ({ nodes }: Project): Node[] => nodes.filter(({ hooks }) => hooks.includes("drain"));

/** Each statement is to be run once. */
export function setupOf(project: Project): string[] {
  const ofNode = (node: Node) => [
    ...hooksOf(project, node).flatMap(({ setup }) => setup ?? []),
    ...readerSetup(project, node),
  ];
  return [...new Set([...rawSetup(project), ...project.nodes.flatMap(ofNode)])];
}

function configOf(project: Project, node: Node): Record<string, unknown> {
  const hooks = hooksOf(project, node);
  const pre_hook = hooks.flatMap(({ pre = [] }) => pre);
  const post_hook = hooks.flatMap(({ post = [] }) => post);
  return {
    ...kindConfigs[node.kind],
    ...node.config,
    ...(pre_hook.length > 0 && { pre_hook }),
    ...(post_hook.length > 0 && { post_hook }),
  };
}

// JSON is also Jinja, and also YAML.
function configCall(config: Record<string, unknown>): string {
  const settings = Object.entries(config).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return `{{ config(${settings.join(", ")}) }}`;
}
const yaml = (value: unknown) => `${JSON.stringify(value)}\n`;

function seedFiles(project: Project, node: Node): Files {
  const { name, type } = oddTypes[project.oddType];
  const odd = name.replaceAll('"', "");
  const logic = node.edited.logic ?? 0;
  const rows = Array.from(
    { length: 4 + logic },
    (_, at) => `${at + 1},${"xy"[at % 2]},${at + logic}.50,2023-12-1${logic} 0${at}:00:00,2023-01-01 00:00:00,`,
  );
  const column_types = { id: "int", amt: "decimal(10,2)", updated_at: "timestamp", born: "timestamp", [odd]: type };
  const config = { ...configOf(project, node), column_types, quote_columns: true };
  return {
    [`seeds/${node.name}.csv`]: `id,grp,amt,updated_at,born,${odd}\n${rows.join("\n")}\n`,
    [`seeds/${node.name}.yml`]: yaml({ seeds: [{ name: node.name, config }] }),
  };
}

export function nodeFiles(project: Project, node: Node): Files {
  if (node.kind === "seed") return seedFiles(project, node);
  const code = `${configCall(configOf(project, node))}\n${queryOf(project, node)}\n`;
  return isSnapshot(node.kind)
    ? { [`snapshots/${node.name}.sql`]: `{% snapshot ${node.name} %}\n${code}{% endsnapshot %}\n` }
    : { [`models/${node.name}.sql`]: code };
}

const testConfig = ({ storesFailures, warns }: Test) => ({
  severity: warns ? "warn" : "error",
  store_failures: storesFailures,
});

const isGeneric = ({ kind }: Test) => kind === "unique" || kind === "relationships";

function singularTest(project: Project, test: Test): Files {
  const ids = test.on.map((key) => `select id, amt from ${relationOf(project, key)}`).join(" union all ");
  const isWrong =
    test.kind === "alarm" ? `exists (select 1 from raw.alarms where test = '${test.name}')` : "amt < -1000";
  return {
    [`tests/${test.name}.sql`]: `${configCall(testConfig(test))}\nselect * from (${ids}) as tested where ${isWrong}\n`,
  };
}

function genericTests(project: Project, node: Node): Files {
  const data_tests = project.tests
    .filter((test) => isGeneric(test) && test.on[0] === node.key)
    .map((test) => {
      const other = nodeOf(project, test.on[1]);
      const pointing = other && { arguments: { to: `ref('${other.name}')`, field: "id" } };
      return { [test.kind]: { name: test.name, ...pointing, config: testConfig(test) } };
    });
  if (data_tests.length === 0) return {};
  return {
    [`models/${node.name}.yml`]: yaml({ models: [{ name: node.name, columns: [{ name: "id", data_tests }] }] }),
  };
}

function sourcesFile(project: Project): string {
  const timing = { loaded_at_field: "updated_at", freshness: { warn_after: { count: 99999, period: "day" } } };
  const raw = sources.map((name) => ({
    name,
    config: { event_time: "born", ...(project.timed.includes(name) && timing) },
  }));
  const queues = queuesOf(project).map(({ key }) => ({ name: `queue_${key}` }));
  return yaml({
    sources: [{ name: "raw", tables: raw }, ...(queues.length > 0 ? [{ name: "side", tables: queues }] : [])],
  });
}

export function filesOf(project: Project): Files {
  const macros = project.nodes.map(({ kind }): Files => {
    const macro = customMaterializations[kind];
    return macro ? { [`macros/${kind}.sql`]: macro } : {};
  });
  return Object.assign(
    {
      "dbt_project.yml": "name: shop\nprofile: shop\nversion: '1.0'\nconfig-version: 2\n",
      "models/sources.yml": sourcesFile(project),
    },
    ...macros,
    ...project.nodes.map((node) => ({ ...nodeFiles(project, node), ...genericTests(project, node) })),
    ...project.tests.filter((test) => !isGeneric(test)).map((test) => singularTest(project, test)),
  );
}
