// A node of the project as dbt is to try it: the same code, in another place and on other inputs.
import { allHooksOf, type HookPhase, hooksOf, isMicrobatch } from "../../manifest/node.ts";
import { storedEntry } from "../../manifest/stored.ts";
import type { Hook, JsonObject, Manifest, Node } from "../../manifest/types.ts";
import { inlinedIn } from "../../plan/inputs.ts";
import type { SkipReason } from "../../report/explain-notes.ts";
import { mapValues } from "../../shape.ts";
import { windowsOf } from "../batch-windows.ts";
import { mayWriteRows } from "../writing-hooks.ts";
import type { TrialManifest } from "./adapter.ts";
import type { Place } from "./places.ts";
import { movingChanges, placeless } from "./storage.ts";
import { isOfSession, isOnOwnRows, mayChangeTable, maySend, maySetSession, staysInSession } from "./trial-hooks.ts";

/** A version of the project. `file` has its macros and vars, unless they are those that dbt has parsed. */
export type Code = { readonly manifest: Manifest; readonly file: string | undefined };

/** `query` stores just the rows of its query, `plain` builds it once, and `own` is its own materialization. */
export type TrialKind = "query" | "plain" | "own";

/** Undefined if a trial can build the node. */
export function whyNotBuilt(code: Manifest, node: Node): SkipReason | undefined {
  const leftOut = hooksOf(node, "pre-hook").filter(({ sql }) => !isOfSession(sql) && !isOnOwnRows(sql));
  if (leftOut.some(({ sql }) => maySetSession(code, sql)))
    return { kind: "not-redirected", what: "a model whose pre-hook may both change its session and write" };
  // dbt renders a header as it parses, so the names in it are the node's real ones, and in a baseline production's.
  const header = String(node.config.sql_header ?? "");
  if (!staysInSession(header) || header.toLowerCase().includes(node.schema.toLowerCase()))
    return { kind: "not-redirected", what: "a model whose sql_header may reach beyond its session" };
  return node.language === "python" ? { kind: "not-redirected", what: "a Python model" } : undefined;
}

/** Undefined if a trial also leaves its table as a run of the node does. It runs no hook that may write elsewhere. */
export function whyNotRun(code: Manifest, node: Node): SkipReason | undefined {
  const isNeeded = (hook: Hook): boolean =>
    mayWriteRows(hook) && !isOnOwnRows(hook.sql) && mayChangeTable(code, node, hook.sql);
  const hooks = allHooksOf(node);
  return whyNotBuilt(code, node) ?? (hooks.some(isNeeded) ? { kind: "hook-elsewhere" } : undefined);
}

/** The node for each of a run's builds: one for each batch of a microbatch model, whose hooks run before and after all. */
export function inBatches(node: Node, now: Date, isFirstBuild: boolean): Node[] {
  if (!isMicrobatch(node)) return [node];
  return windowsOf(node, now, isFirstBuild).map(({ id, start, end }, at, all) => {
    const [from, until] = [start, end].map((time) => time.toISOString().replace(".000Z", "+00:00"));
    const config = {
      ...node.config,
      // Trino's and Snowflake's strategies read the window here, as Python prints a time.
      __dbt_internal_microbatch_event_time_start: from?.replace("T", " ") ?? null,
      __dbt_internal_microbatch_event_time_end: until?.replace("T", " ") ?? null,
      ...(at > 0 && { "pre-hook": [] }),
      ...(at < all.length - 1 && { "post-hook": [] }),
    };
    return { ...node, config, batch: { id, event_time_start: from, event_time_end: until } };
  });
}

type TrialOptions = {
  readonly kind: TrialKind;
  readonly at: Place;
  readonly inputs: ReadonlyMap<string, Place>;
  readonly config: JsonObject;
};

const uncompiled = {
  compiled: false,
  compiled_code: null,
  extra_ctes: [],
  extra_ctes_injected: false,
  defer_relation: null,
};

export function trialManifest(
  { manifest, file }: Code,
  node: Node,
  { kind, at, inputs, config }: TrialOptions,
): TrialManifest {
  const placed = ({ database, schema, name, sql }: Place): object => ({
    database,
    schema,
    alias: name,
    identifier: name,
    relation_name: sql,
  });
  const hooks = (phase: HookPhase, mayWrite: boolean): Hook[] =>
    hooksOf(node, phase).filter(({ sql }) => isOfSession(sql) || (mayWrite && isOnOwnRows(sql)));
  const adapter = manifest.metadata.adapter_type ?? "";
  const isFile = kind !== "query" && adapter === "duckdb" && node.config.materialized === "external";
  const leavesView = isFile || node.config.materialized === "view";
  const isOwn = kind === "own" || (kind === "plain" && (node.resource_type === "snapshot" || leavesView));
  // What a hook writes to a view lands in the table behind it, which may be production's.
  const isView = isOwn && leavesView;
  const own = { ...node, ...uncompiled, ...placed(at), contract: { ...node.contract, checksum: undefined } };
  const contract = kind === "query" ? { enforced: false } : own.contract;
  const tried = {
    ...{ ...own, contract, constraints: [] },
    resource_type: isOwn ? node.resource_type : "model",
    columns: mapValues(node.columns, (column) => ({ ...column, constraints: [] })),
    config: {
      ...{ ...trialConfig(node, adapter), ...config, contract },
      // The ending of its own location says in which format it is written.
      ...(isFile && { location: movingChanges(adapter, node.config)?.location }),
      // dbt 1.12 would point the view under the model's plain name at this table.
      ...((node.version ?? null) !== null && { latest_version_pointer: { enabled: false } }),
      materialized: isOwn ? node.config.materialized : "table",
      "pre-hook": hooks("pre-hook", kind === "own" && !isView),
      "post-hook": hooks("post-hook", kind !== "query" && !isView),
    },
  };
  const inlined = inlinedIn(manifest, node);
  const called = [node, ...inlined]
    .flatMap(({ depends_on }) => depends_on.nodes)
    .filter((id) => id.startsWith("function."));
  const read = [...inputs].map(([id, place]) => {
    const entry = (manifest.nodes[id] ?? manifest.sources[id]) as Node;
    // DuckDB reads a source from the file that these name, wherever the source is said to be.
    const isRedirected = adapter === "duckdb" && id in manifest.sources && place.sql !== entry.relation_name;
    const { external_location, plugin, meta, ...rest } = entry.config;
    return {
      ...storedEntry(entry),
      ...(isRedirected && { config: rest, meta: {}, source_meta: {}, external: null }),
      ...{ ...uncompiled, ...placed(place), quoting: place.quoting },
    };
  });
  const others = [
    ...inlined.map((each) => ({ ...each, ...uncompiled })),
    ...called.flatMap((id) => manifest.nodes[id] ?? []),
  ];
  return { entries: [own, ...others, ...read], tried, code: file, allows: (sending) => maySend(at, sending) };
}

/** Of a node's config, what does not belong to a trial's materialization: its place, its rights, and what it leaves around. */
const notForTrials = new Set(
  `alias schema database target_schema target_database enabled tags group access docs contract grants persist_docs
  grant_access_to indexes pre-hook post-hook full_refresh require_partition_filter partition_expiration_days`.split(
    /\s+/,
  ),
);

/** What decides how the node's rows are laid out and merged, but not where: that may be over production's files. */
export function layoutOf({ config }: Node): JsonObject {
  return withoutNulls(Object.entries(placeless(config)).filter(([key]) => !notForTrials.has(key)));
}

/** The same, as far as this adapter can keep such a table with its schema. */
export function trialConfig(node: Node, adapter = ""): JsonObject {
  const layout = layoutOf(node);
  return withoutNulls(Object.entries({ ...layout, ...movingChanges(adapter, layout) }));
}

function withoutNulls(entries: readonly [string, JsonObject[string]][]): JsonObject {
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}
