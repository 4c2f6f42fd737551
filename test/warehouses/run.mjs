// `npm run test:warehouse -- trino|spark [vitest's arguments]` starts that engine, and runs its tests with the dbt on PATH.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const [warehouse, ...rest] = process.argv.slice(2);
if (!["trino", "spark"].includes(warehouse)) {
  console.error("Usage: npm run test:warehouse -- trino|spark [vitest's arguments]");
  process.exit(2);
}
const config = fileURLToPath(new URL("vitest.config.ts", import.meta.url));
const env = { ...process.env, WAREHOUSE: warehouse };
process.exitCode =
  spawnSync("npx", ["vitest", "run", "--config", config, ...rest], { env, stdio: "inherit" }).status ?? 1;
