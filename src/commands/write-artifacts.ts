// What dbt leaves in target/ after a run, however it ended.
import { basename, join } from "node:path";
import { SetupError } from "../errors.ts";
import { runResultsSchemaUrl } from "../manifest/format.ts";
import { storedManifest } from "../manifest/stored.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { dbtVersion, type OpenedProject } from "../project/index.ts";
import type { FindingReport, Report } from "../report/types.ts";
import type { CommandContext } from "./context.ts";
import { type CommandName, deployCommands, inPlaceCommands } from "./options.ts";
import type { RunRecord } from "./run-record.ts";
import { TargetFolder } from "./target-folder.ts";

const running: readonly CommandName[] = [
  ...inPlaceCommands,
  ...deployCommands,
  "check",
  "compile",
  "show",
  "run-operation",
  "docs generate",
];

export const withheldSql = "-- slim-ci withholds this SQL: its template runs a query, so it may quote your data.";

/** Gives the report, with what it has to say of the files. Only `compile` and `docs generate` fail for want of them. */
export function writeArtifacts(context: CommandContext, record: RunRecord, report: Report): Report {
  const { command, options } = context;
  const { project, manifest } = record;
  // With --artifacts, the folder holds the results of the user's own dbt.
  if (!project || !running.includes(command) || options.artifacts !== undefined) return report;
  const folder = new TargetFolder(context, project);
  try {
    folder.refuseState();
    const files = manifest ? writeCode(context, folder, manifest, record.compiled) : new Map<string, string>();
    folder.replace("run_results.json", runResultsJson(context, project, record, report));
    if (!inPlaceCommands.includes(command)) return report;
    return {
      ...report,
      findings: report.findings.map((found) => pointingAt(found, files.get(found.node), record.storedIn(found.node))),
    };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { message, details } = error;
    if (
      (command === "compile" || command === "docs generate") &&
      report.status === "pass" &&
      !report.output?.lines.length
    )
      return { ...report, status: "error", error: { message, hint: details.hint } };
    return { ...report, notes: [...report.notes, { kind: "warning", message: `${message} ${details.hint}` }] };
  }
}

/** Writes the compiled SQL and the manifest. Gives the name of each node's file. */
function writeCode(
  { secrets }: CommandContext,
  folder: TargetFolder,
  manifest: Manifest,
  compiled: RunRecord["compiled"],
): Map<string, string> {
  const shown = secrets.hide(manifest);
  const nodes = { ...shown.nodes };
  const files = new Map<string, string>();
  const code: Record<string, string> = {};
  for (const [id, whole] of compiled) {
    const sql = whole && secrets.hideInCode(whole);
    const node = nodes[id];
    if (!node) continue;
    const file = compiledFile(node);
    folder.write(file, sql ?? `${withheldSql}\n`);
    if (sql === undefined) continue;
    const compiled_path = folder.nameOf(file);
    files.set(id, compiled_path);
    nodes[id] = Object.assign({ ...node }, { compiled_path });
    code[id] = sql;
  }
  folder.replace("manifest.json", JSON.stringify(storedManifest({ ...shown, nodes, compiled: code })));
  return files;
}

/** As in dbt, a file that defines several nodes becomes a folder. A `..` in `model-paths` must not lead out of ours. */
function compiledFile({ package_name, path, original_file_path: original }: Node): string {
  const own = basename(path) === basename(original) ? original : `${original}/${path}`;
  return join("compiled", package_name, own.replace(/(?<=^|[\\/])\.\.(?=[\\/]|$)/g, "__"));
}

function runResultsJson(
  { command, options, secrets }: CommandContext,
  project: OpenedProject,
  record: RunRecord,
  report: Report,
): string {
  const { invocation } = project.surroundings;
  const { select, exclude, selector, target, macro, failFast, empty } = options;
  return JSON.stringify({
    metadata: {
      dbt_schema_version: runResultsSchemaUrl,
      dbt_version: record.manifest?.metadata.dbt_version ?? dbtVersion,
      generated_at: new Date().toISOString(),
      // Readers pair the two files by it.
      invocation_id: record.manifest?.metadata.invocation_id ?? invocation.id,
      env: {},
    },
    results: record.resultsOf(report).map((result) => ({
      ...result,
      message: result.message && secrets.hideIn(result.message),
      compiled_code: result.compiled_code && secrets.hideInCode(result.compiled_code),
    })),
    elapsed_time: report.seconds ?? 0,
    // Neither --vars nor --args, which may hold secrets.
    args: {
      which: invocation.which,
      ...{ select: [...select, ...options.models], exclude, selector, target, macro, empty },
      full_refresh: invocation.fullRefresh,
      fail_fast: failFast,
      slim_ci: { command, status: report.status },
    },
  });
}

function pointingAt(found: FindingReport, file: string | undefined, storedIn: string | undefined): FindingReport {
  if (!["test-failed", "build-error"].includes(found.kind)) return found;
  const pointers = [file && `Its compiled SQL is in ${file}`, storedIn && `Its failing rows are in ${storedIn}`];
  return { ...found, hint: [found.hint, ...pointers].filter(Boolean).join("\n") || undefined };
}
