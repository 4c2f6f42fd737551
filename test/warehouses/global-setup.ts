import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stopServers } from "../support/servers.ts";
import { startSpark, startTrino } from "./servers.ts";

/** With WAREHOUSE_PORT, the engine that is running there on loopback is used. */
export default async function setUp() {
  if (process.env.WAREHOUSE_PORT) return undefined;
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "slim-ci-warehouse-")));
  process.env.WAREHOUSE_PORT = String(await (process.env.WAREHOUSE === "trino" ? startTrino : startSpark)(dir));
  return async () => {
    await stopServers();
    rmSync(dir, { recursive: true, force: true });
  };
}
