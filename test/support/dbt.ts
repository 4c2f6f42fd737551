import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Asks dbt's own Python, since `dbt --version` is slow and looks for updates on the network. */
function findsAdapter() {
  const dbt = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "dbt"))
    .find(existsSync);
  if (!dbt) return false;
  const [python = "python3", ...options] = /^#!\s*(.*python.*)/.exec(readFileSync(dbt, "latin1"))?.[1].split(" ") ?? [];
  const probe = "import importlib.util as u; assert u.find_spec('dbt.adapters.postgres')";
  return spawnSync(python, [...options, "-c", probe]).status === 0;
}

/** Whether a dbt with the Postgres adapter is on PATH: `test.skipIf(!hasDbt)`. */
export const hasDbt = findsAdapter();

if (!hasDbt && process.env.REQUIRE_DBT) throw new Error("REQUIRE_DBT is set, but PATH has no dbt with dbt-postgres.");
