import { parseSample } from "../warehouse/input-limit.ts";
import type { Engine, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";

export async function withEngine(
  { options, host, emit, record }: CommandContext,
  workspace: Workspace,
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  const { vars, threads, failFast, empty, sample } = options;
  const window =
    sample === undefined ? undefined : parseSample(sample, workspace.project.surroundings.invocation.startedAt);
  const settings = { host, emit, vars, threads, failFast, sample, inputLimit: empty ? ("empty" as const) : window };
  const name = options.engine ?? (workspace.profile.typeOf(workspace.targetName) === "postgres" ? "native" : "dbt");
  const engine =
    name === "native"
      ? (await import("../warehouse/native/engine.ts")).nativeEngine(workspace, settings)
      : new (await import("../warehouse/dbt/engine.ts")).DbtEngine(workspace, settings);
  try {
    await work({
      prepare: () => engine.prepare(),
      branchSchemas: () => engine.branchSchemas(),
      close: () => engine.close(),
      async resolve(request) {
        const resolution = await engine.resolve(request);
        if (record) record.manifest = resolution.versions.proposed;
        return resolution;
      },
    });
  } finally {
    await engine.close();
  }
}

/** Says what `--empty` or `--sample` leaves unchecked. */
export function noteInputLimit({ options: { empty, sample }, emit }: CommandContext): void {
  if (empty || sample !== undefined) emit({ kind: "note", reason: { kind: empty ? "empty" : "sample" } });
}
