// The retail project, deployed on Trino in schemas whose names have a tag of their own.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { trinoAt } from "../../../test/warehouses/trino-client.mjs";
import { writeDbtState, writeFiles } from "../../project.mjs";
import { slimCi } from "../../tools.mjs";
import { portToTrino } from "./port.mjs";
import { withTrino } from "./server.mjs";
import { sourceStatements } from "./sources.mjs";

/** The project's own folder keeps Postgres's SQL, which the pull requests edit. */
export function withProduction(lab, work) {
  return withTrino(lab, async (port) => {
    const tag = randomBytes(4).toString("hex");
    const orders = Math.max(8, Math.round(500_000 * lab.scale));
    const project = { lab, dir: join(lab.scratch, "trino-retail"), trino: trinoAt(port), tag, orders };
    try {
      await deploy(project, port);
      return await work(project);
    } finally {
      if (process.env.WAREHOUSE_PORT) await dropSchemas(project, `%${tag}%`);
    }
  });
}

async function deploy(project, port) {
  const { dir, trino, tag, orders } = project;
  const login = { type: "trino", method: "none", user: "dbt", host: "127.0.0.1", port, database: "lake", threads: 4 };
  const outputs = { prod: { ...login, schema: `analytics_${tag}` }, ci: { ...login, schema: `ci_dbt_${tag}` } };
  fs.cpSync(new URL("../project", import.meta.url), dir, { recursive: true });
  const sources = "models/staging/_sources.yml";
  writeFiles(project, {
    "profiles.yml": JSON.stringify({ retail: { target: "ci", outputs } }),
    [sources]: fs.readFileSync(join(dir, sources), "utf8").replace("name: raw", `$&\n    schema: raw_${tag}`),
  });
  for (const sql of sourceStatements(`raw_${tag}`, orders)) await trino.query(sql);
  const deployed = ported(project);
  await slimCi(deployed, ["publish", "--state", "state"]);
  await writeDbtState(deployed);
  for (const state of ["state", "dbt-state"].filter((name) => fs.existsSync(join(deployed.dir, name))))
    fs.renameSync(join(deployed.dir, state), join(dir, state));
}

/** Gives a fresh checkout in Trino's SQL, in a folder that the next call replaces. */
export function ported(project) {
  const dir = join(project.lab.scratch, "trino-ported");
  fs.rmSync(dir, { recursive: true, force: true });
  fs.cpSync(project.dir, dir, { recursive: true });
  portToTrino(dir);
  return { ...project, dir };
}

export async function dropSchemas({ trino }, pattern) {
  for (const [schema] of (await trino.query(`show schemas like '${pattern}'`)).rows)
    await trino.query(`drop schema ${schema} cascade`);
}
