import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  parseSample
} from "./shared-warehouse-input-limit.js";

// src/commands/engine.ts
async function withEngine({ options, host, emit, record }, workspace, work) {
  const { vars, threads, failFast, empty, sample } = options;
  const window = sample === void 0 ? void 0 : parseSample(sample, workspace.project.surroundings.invocation.startedAt);
  const settings = { host, emit, vars, threads, failFast, sample, inputLimit: empty ? "empty" : window };
  const name = options.engine ?? (workspace.profile.typeOf(workspace.targetName) === "postgres" ? "native" : "dbt");
  const engine = name === "native" ? (await import("./warehouse-native-engine.js")).nativeEngine(workspace, settings) : new (await import("./warehouse-dbt-engine.js")).DbtEngine(workspace, settings);
  try {
    await work({
      prepare: () => engine.prepare(),
      branchSchemas: () => engine.branchSchemas(),
      close: () => engine.close(),
      async resolve(request) {
        const resolution = await engine.resolve(request);
        if (record) record.manifest = resolution.versions.proposed;
        return resolution;
      }
    });
  } finally {
    await engine.close();
  }
}
function noteInputLimit({ options: { empty, sample }, emit }) {
  if (empty || sample !== void 0) emit({ kind: "note", reason: { kind: empty ? "empty" : "sample" } });
}

export {
  withEngine,
  noteInputLimit
};
