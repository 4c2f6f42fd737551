import { templateTexts } from "../project/files/templates.ts";
import { parseSample } from "../warehouse/input-limit.ts";
import type { Engine, Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { ifParsable, traceSecrets } from "./trace-secrets.ts";

export function engineName({ options }: CommandContext, { profile, targetName }: Workspace): "native" | "dbt" {
  return options.engine ?? (profile.typeOf(targetName) === "postgres" ? "native" : "dbt");
}

export async function withEngine(
  context: CommandContext,
  workspace: Workspace,
  work: (engine: Engine) => Promise<void>,
): Promise<void> {
  const { options, host, emit, record, secrets, rows } = context;
  const { vars, threads, failFast, empty, sample } = options;
  const window =
    sample === undefined ? undefined : parseSample(sample, workspace.project.surroundings.invocation.startedAt);
  const settings = { host, emit, vars, threads, failFast, sample, inputLimit: empty ? ("empty" as const) : window };
  const name = engineName(context, workspace);
  const native = async (of: Workspace): Promise<Engine> =>
    (await import("../warehouse/native/engine.ts")).nativeEngine(of, settings);
  /** We do not see dbt's templates run, and it prints what they give it. */
  const markSecretsThatDbtMayRead = (): void => {
    if (name === "dbt" && secrets.areReadable) secrets.readAllNamedIn(templateTexts(workspace.project.root).join("\n"));
  };
  const engine =
    name === "native"
      ? await native(workspace)
      : new (await import("../warehouse/dbt/engine.ts")).DbtEngine(workspace, settings);
  try {
    await work({
      prepare: () => engine.prepare(),
      branchSchemas: () => engine.branchSchemas(),
      close: () => engine.close(),
      async resolve(request) {
        markSecretsThatDbtMayRead();
        const resolution = await engine.resolve(request);
        const { versions } = resolution;
        if (secrets.areInProject) {
          const parse = async (of: Workspace): Promise<Resolution["versions"]> =>
            (await (await native(of)).resolve(request)).versions;
          const own = name === "native" ? versions : await ifParsable(() => parse(workspace));
          await traceSecrets(context, { used: versions, own }, parse);
        }
        secrets.leaveRelationsOf([versions.proposed, versions.proposedForProduction]);
        if (record) record.manifest = versions.proposed;
        const deployed = versions.deployed && secrets.restore(versions.deployed);
        rows?.watch([versions.proposed, deployed ?? versions.proposed], { rendersTemplates: name === "native" });
        return { ...resolution, versions: { ...versions, deployed } };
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
