// A model of the project as a model of the lab: the same code, with another table and other inputs.
import { allHooksOf, hooksOf } from "../../../manifest/node.ts";
import type { Hook, JsonObject, Manifest, Node } from "../../../manifest/types.ts";
import { reachableCode } from "../../../plan/reachable-code.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import { isActive } from "../../active-hooks.ts";
import { isMicrobatch } from "../../input-limit.ts";
import type { Lab, Model } from "./lab.ts";
import { inputsKey, redirecting } from "./macros.ts";
import { type Table, trialConfig } from "./tables.ts";

/** One version of a node, with what each relation that it reads is to be. */
export type Version = { readonly code: Manifest; readonly node: Node; readonly inputs: ReadonlyMap<string, Table> };

/** One statement, which changes the rows of the node's own table. */
const onOwnRows =
  /^\s*(\{%-?\s*if\b[^%]*%\}\s*)?(delete\s+from|update|insert\s+into|merge\s+into|truncate(\s+table)?)\s+\{\{-?\s*this\s*-?\}\}(?![\w.])[^;]*;?\s*(\{%-?\s*endif\s*-?%\}\s*)?$/i;

const changesRows = /\b(delete|update|merge|truncate|alter|call)\b|\binto\s+\{\{-?\s*this\b/i;

/** Undefined if a stand-in can build the node. */
export function whyNotBuilt(node: Node): SkipReason | undefined {
  if (node.resource_type === "snapshot") return { kind: "not-redirected", what: "a snapshot" };
  if (node.language === "python") return { kind: "not-redirected", what: "a Python model" };
  return isMicrobatch(node) ? { kind: "not-redirected", what: "a microbatch model" } : undefined;
}

/** Undefined if a stand-in also leaves its table as a run of the node does. It runs no hook that may write elsewhere. */
export function whyNotRun({ code, node }: Pick<Version, "code" | "node">): SkipReason | undefined {
  const isNeeded = (hook: Hook): boolean =>
    isActive(hook) && !onOwnRows.test(hook.sql) && reachableCode(code, hook.sql).some((text) => changesRows.test(text));
  const hooks = allHooksOf(node);
  return whyNotBuilt(node) ?? (hooks.some(isNeeded) ? { kind: "hook-elsewhere" } : undefined);
}

/** The ids of the relations that a node reads, through ephemeral models too. */
export function inputsOf({ nodes }: Manifest, node: Node): string[] {
  const ids = new Set(node.depends_on.nodes);
  const isInlined = (id: string): boolean => nodes[id]?.config.materialized === "ephemeral";
  for (const id of ids) for (const above of isInlined(id) ? (nodes[id]?.depends_on.nodes ?? []) : []) ids.add(above);
  return [...ids].filter((id) => !isInlined(id) && nodes[id]?.resource_type !== "function");
}

/** The node's model, then the ephemeral ones that it reads. Only with `isRun` does it add to a table that is there. */
export function standIn(lab: Lab, { code, node, inputs }: Version, at: string, isRun: boolean): [Model, ...Model[]] {
  const inlined = new Map<string, Model>();
  const modelOf = (each: Node, name: string, config: JsonObject): Model => {
    const places: JsonObject = {};
    const reads: string[] = [];
    let text = redirecting(each.raw_code);
    // Where two packages have a model of one name, a node means its own package's.
    const isOwn = (id: string): number => Number(code.nodes[id]?.package_name === each.package_name);
    for (const id of each.depends_on.nodes.toSorted((left, right) => isOwn(left) - isOwn(right))) {
      const parent = code.nodes[id];
      if (parent?.config.materialized === "ephemeral" && !inlined.has(id))
        inlined.set(id, modelOf(parent, lab.newName(), { materialized: "ephemeral" }));
      const [ephemeral, table] = [inlined.get(id)?.name, inputs.get(id)];
      if (ephemeral) reads.push(ephemeral);
      const input = ephemeral ? { ephemeral } : table?.place;
      for (const key of input ? keysOf(code, id) : []) places[key] = input ?? null;
      if (table)
        text = keepingName(
          text,
          parent?.name ?? code.sources[id]?.name ?? "",
          parent?.alias ?? code.sources[id]?.identifier ?? "",
        );
    }
    const meta = { ...each.config.meta, [inputsKey]: places };
    return { name, packageName: each.package_name, config: { ...config, meta }, code: text, reads };
  };
  const hooks = (phase: "pre-hook" | "post-hook"): Hook[] =>
    hooksOf(node, phase).filter(({ sql }) => onOwnRows.test(sql));
  const main = modelOf(node, lab.newName(), {
    ...trialConfig(node),
    materialized: isRun || node.config.materialized === "view" ? node.config.materialized : "table",
    alias: at,
    "pre-hook": isRun ? hooks("pre-hook") : [],
    "post-hook": hooks("post-hook"),
  });
  return [main, ...inlined.values()];
}

/** Each way in which `ref` or `source` can name it. */
function keysOf({ nodes, sources }: Manifest, id: string): string[] {
  const [node, source] = [nodes[id], sources[id]];
  if (source) return [`source|${source.source_name}|${source.name}`];
  const { package_name = "", name = "", version = null, latest_version = null } = node ?? {};
  const versions = [
    ...(version === null ? [] : [version]),
    ...(String(version) === String(latest_version) ? [""] : []),
  ];
  return ["", package_name].flatMap((owner) => versions.map((each) => `ref|${owner}|${name}|${each}`));
}

/** A query may call an input by its table's name, which the stand-in's input does not have. */
function keepingName(code: string, name: string, table: string): string {
  if (!/^\w+$/.test(name + table) || !new RegExp(`\\b${table}\\.`, "i").test(code)) return code;
  const call = `\\b(?:from|join)\\s+\\{\\{\\s*(?:ref|source)\\([^(){}]*['"]${name}['"]\\s*\\)\\s*\\}\\}`;
  const noAlias = `(?=\\s*(?:$|[),{]|--|(?:where|on|using|join|left|right|inner|full|cross|group|order|union|qualify|limit)\\b))`;
  return code.replace(new RegExp(call + noAlias, "gi"), `$& as ${table}`);
}
