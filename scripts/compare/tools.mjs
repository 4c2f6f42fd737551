// Each tool gets ready in its sandbox and returns its `build`, which gives `{ code, nodes }`.
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const readJson = (path) => JSON.parse(fs.readFileSync(path, "utf8"));

export async function dbt({ folder, project, run, hasPackages }, { vars, flags }) {
  const invoke = (args) =>
    run("dbt", args).catch((cause) => {
      throw new Error("Cannot run dbt. Put it on PATH: pip install dbt-core dbt-postgres", { cause });
    });
  if (hasPackages && !fs.existsSync(join(project, "dbt_packages"))) {
    const { code, stdout, stderr } = await invoke(["deps", ...vars]);
    if (code !== 0) throw new Error(`dbt deps failed:\n${stdout}${stderr}`);
  }
  const target = join(folder, "target");
  const results = join(target, "run_results.json");
  return async () => {
    fs.rmSync(results, { force: true });
    const { code, stdout, stderr } = await invoke(["build", "--target-path", target, ...vars, ...flags]);
    if (!fs.existsSync(results)) throw new Error(`dbt built nothing:\n${stdout}${stderr}`);
    const nodes = readJson(results)
      .results.filter(({ unique_id }) => /^(model|seed|snapshot|test|unit_test)\./.test(unique_id))
      .map(({ unique_id, status, message }) => [unique_id, { status, message }]);
    const ephemeral = Object.values(readJson(join(target, "manifest.json")).nodes)
      .filter(({ config }) => config.materialized === "ephemeral")
      .map(({ unique_id }) => unique_id);
    return { code, nodes: new Map(nodes), ephemeral: new Set(ephemeral) };
  };
}

export async function slimCi({ folder, run }, { vars, flags, cli }) {
  if (cli === undefined) {
    const bundler = fileURLToPath(new URL("../bundle.mjs", import.meta.url));
    const { code, stderr } = await run(process.execPath, [bundler, join(folder, "dist")]);
    if (code !== 0) throw new Error(`slim-ci does not bundle:\n${stderr}`);
    fs.writeFileSync(join(folder, "dist/package.json"), '{ "type": "module" }');
  }
  const program = cli ?? join(folder, "dist/cli.js");
  return async () => {
    const { code, stdout, stderr } = await run(process.execPath, [program, "build", "--json", ...vars, ...flags]);
    if (stdout === "") throw new Error(`slim-ci gave no report:\n${stderr}`);
    const { nodes = [], findings = [], error } = JSON.parse(stdout);
    const messages = new Map(findings.map(({ node, message }) => [node, message]));
    return { code, error, nodes: new Map(nodes.map(({ id, status }) => [id, { status, message: messages.get(id) }])) };
  };
}
