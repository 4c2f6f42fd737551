// The state holds each config as it was rendered for its deploy. dbt renders it anew for every run, so a hook or a filter
// that is put together from an environment variable, the clock or the run's id has to be rendered again too.

import { isDeepStrictEqual } from "node:util";
import { inspect, MacroIndex } from "../context/index.ts";
import { KnownError } from "../errors.ts";
import type { JsonObject, Manifest, Node } from "../manifest/types.ts";
import { asList, asObject, mergeCalls, toHook } from "./config/merge.ts";
import type { Resolved } from "./types.ts";

const hookKeys = ["pre-hook", "post-hook"];
/** Those that decide what one run does. Another value of any other, such as `materialized`, takes a deploy. */
const ofOneRun = ["where", "sql_header", "incremental_predicates", "predicates", "meta"];

/** `unknown` are the nodes whose YAML reads a variable, and which the checkout does not have as they were deployed. */
export function withTodaysConfig(deployed: Resolved, checkout: Manifest): Resolved & { unknown: string[] } {
  const { manifest, environment } = deployed;
  const macros = new MacroIndex(manifest.macros, environment);
  const [nodes, unknown] = [{ ...manifest.nodes }, [] as string[]];
  for (const node of Object.values(manifest.nodes)) {
    const { unique_id: id, unrendered_config: written } = node;
    if (![...hookKeys, ...ofOneRun].some((key) => key in written)) continue;
    const config: JsonObject = { ...node.config };
    const calls = node.test_metadata || node.resource_type === "seed" ? {} : callsIn(node, deployed, macros);

    const hash = manifest.slim_ci?.written_hashes?.[id];
    const today =
      hash !== undefined && hash === checkout.slim_ci?.written_hashes?.[id] ? checkout.nodes[id] : undefined;
    for (const key of ofOneRun.filter((each) => each in written && !(each in calls))) {
      if (today) config[key] = today.config[key];
      else if (JSON.stringify(written[key]).includes("env_var")) unknown.push(id);
    }
    const isRoots = node.package_name === manifest.metadata.project_name;
    for (const [key, value] of Object.entries(calls).filter(([, each]) => each !== null)) {
      if (hookKeys.includes(key)) {
        const [stored, own] = [asList(config[key]), asList(value).map(toHook)];
        if (own.every((hook) => stored.some((each) => isDeepStrictEqual(each, hook)))) continue;
        // A file's own hooks come last, but for a package's, which the root project's settings follow.
        if (isRoots) config[key] = [...stored.slice(0, stored.length - asList(written[key]).length), ...own];
        else unknown.push(id);
      } else if (isRoots && ofOneRun.includes(key)) {
        config[key] = key === "meta" ? { ...asObject(config.meta), ...asObject(value) } : value;
      }
    }
    nodes[id] = { ...node, config: config as Node["config"] };
  }
  return { environment, manifest: { ...manifest, nodes }, unknown };
}

/** A template that fails here fails again when its node runs, and is reported there. */
function callsIn(node: Node, { environment }: Resolved, macros: MacroIndex): JsonObject {
  const place = { file: node.original_file_path, line: 1 };
  try {
    const template = (): ReturnType<typeof environment.templates.get> => environment.templates.get(node.raw_code);
    return mergeCalls(inspect(environment, macros, node, template, place).configCalls);
  } catch (error) {
    if (error instanceof KnownError) return {};
    throw error;
  }
}
