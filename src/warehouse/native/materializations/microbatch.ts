import type { Invocation } from "../../../context/index.ts";
import { isMicrobatch } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { traitsOf } from "../../../plan/traits.ts";
import { type Window, windowsOf } from "../../batch-windows.ts";

/** A run of any other node has none. */
export function batchesOf(
  run: { readonly invocation: Invocation },
  node: Node,
  mode: { readonly invocation?: Invocation | undefined },
  isFirstBuild: boolean,
): Window[] {
  const { startedAt, eventTime } = mode.invocation ?? run.invocation;
  return isMicrobatch(node) ? windowsOf(node, startedAt, isFirstBuild, eventTime) : [];
}

/** Whether a batch may read what the earlier ones wrote, so that each has to reach the table before the next is computed. */
export function buildsOnItself(manifest: Manifest, node: Node): boolean {
  return isMicrobatch(node) && traitsOf(manifest, node).readsThis;
}
