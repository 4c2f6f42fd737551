import type { Run } from "../context.ts";
import type { Workspace } from "../workspace.ts";
import type { Engine } from "./engine.ts";
import { nativeEngine } from "./native.ts";

export async function withEngine(
  run: Run,
  workspace: Workspace,
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  const name = run.options.engine ?? (workspace.profile.typeOf(workspace.targetName) === "postgres" ? "native" : "dbt");
  const engine =
    name === "native" ? nativeEngine(run, workspace) : (await import("./dbt.ts")).dbtEngine(run, workspace);
  try {
    await work(engine);
  } finally {
    engine.close();
  }
}
