import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  TargetFolder
} from "./shared-commands-target-folder.js";
import {
  storedManifest
} from "./shared-manifest-stored.js";
import {
  dbtVersion
} from "./shared-context-namer.js";
import {
  runResultsSchemaUrl
} from "./shared-manifest-exact-values.js";
import {
  deployCommands,
  inPlaceCommands
} from "./shared-commands-options.js";
import {
  SetupError
} from "./shared-errors.js";

// src/commands/write-artifacts.ts
import { basename, join } from "node:path";
var running = [
  ...inPlaceCommands,
  ...deployCommands,
  "check",
  "compile",
  "show",
  "run-operation",
  "docs generate"
];
var withheldSql = "-- slim-ci withholds this SQL: its template runs a query, so it may quote your data.";
function writeArtifacts(context, record, report) {
  const { command, options } = context;
  const { project, manifest } = record;
  if (!project || !running.includes(command) || options.artifacts !== void 0) return report;
  const folder = new TargetFolder(context, project);
  try {
    folder.refuseState();
    const files = manifest ? writeCode(context, folder, manifest, record.compiled) : /* @__PURE__ */ new Map();
    folder.replace("run_results.json", runResultsJson(context, project, record, report));
    if (!inPlaceCommands.includes(command)) return report;
    return {
      ...report,
      findings: report.findings.map((found) => pointingAt(found, files.get(found.node), record.storedIn(found.node)))
    };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { message, details } = error;
    if ((command === "compile" || command === "docs generate") && report.status === "pass" && !report.output?.lines.length)
      return { ...report, status: "error", error: { message, hint: details.hint } };
    return { ...report, notes: [...report.notes, { kind: "warning", message: `${message} ${details.hint}` }] };
  }
}
function writeCode({ secrets }, folder, manifest, compiled) {
  const shown = secrets.hide(manifest);
  const nodes = { ...shown.nodes };
  const files = /* @__PURE__ */ new Map();
  const code = {};
  for (const [id, whole] of compiled) {
    const sql = whole && secrets.hideInCode(whole);
    const node = nodes[id];
    if (!node) continue;
    const file = compiledFile(node);
    folder.write(file, sql ?? `${withheldSql}
`);
    if (sql === void 0) continue;
    const compiled_path = folder.nameOf(file);
    files.set(id, compiled_path);
    nodes[id] = Object.assign({ ...node }, { compiled_path });
    code[id] = sql;
  }
  folder.replace("manifest.json", JSON.stringify(storedManifest({ ...shown, nodes, compiled: code })));
  return files;
}
function compiledFile({ package_name, path, original_file_path: original }) {
  const own = basename(path) === basename(original) ? original : `${original}/${path}`;
  return join("compiled", package_name, own.replace(/(?<=^|[\\/])\.\.(?=[\\/]|$)/g, "__"));
}
function runResultsJson({ command, options, secrets }, project, record, report) {
  const { invocation } = project.surroundings;
  const { select, exclude, selector, target, macro, failFast, empty } = options;
  return JSON.stringify({
    metadata: {
      dbt_schema_version: runResultsSchemaUrl,
      dbt_version: record.manifest?.metadata.dbt_version ?? dbtVersion,
      generated_at: (/* @__PURE__ */ new Date()).toISOString(),
      // Readers pair the two files by it.
      invocation_id: record.manifest?.metadata.invocation_id ?? invocation.id,
      env: {}
    },
    results: record.resultsOf(report).map((result) => ({
      ...result,
      message: result.message && secrets.hideIn(result.message),
      compiled_code: result.compiled_code && secrets.hideInCode(result.compiled_code)
    })),
    elapsed_time: report.seconds ?? 0,
    // Neither --vars nor --args, which may hold secrets.
    args: {
      which: invocation.which,
      ...{ select: [...select, ...options.models], exclude, selector, target, macro, empty },
      full_refresh: invocation.fullRefresh,
      fail_fast: failFast,
      slim_ci: { command, status: report.status }
    }
  });
}
function pointingAt(found, file, storedIn) {
  if (!["test-failed", "build-error"].includes(found.kind)) return found;
  const pointers = [file && `Its compiled SQL is in ${file}`, storedIn && `Its failing rows are in ${storedIn}`];
  return { ...found, hint: [found.hint, ...pointers].filter(Boolean).join("\n") || void 0 };
}

export {
  withheldSql,
  writeArtifacts
};
