import { ProjectError } from "../../errors.ts";
import { append } from "../../shape.ts";
import type { Draft } from "../files/code.ts";
import type { Patch } from "../properties/patches.ts";
import type { BuiltNode } from "./nodes.ts";

const keyOf = ({ kind, name }: Pick<Draft, "kind" | "name">): string => `${kind} ${name}`;

/** Finds the node that each patch describes: the one in its own package or, failing that, in another. */
export function pairPatches(
  drafts: readonly Draft[],
  patches: readonly Patch[],
  warn: (name: string, message: string) => void,
): Map<Draft, Patch> {
  const byName = new Map<string, Draft[]>();
  for (const draft of drafts) append(byName, keyOf(draft), draft);

  const paired = new Map<Draft, Patch>();
  for (const patch of patches) {
    const { kind, name, place, version } = patch;
    const named = (version?.files ?? [name]).map((file) => byName.get(keyOf({ kind, name: file })) ?? []);
    const own = named.map((list) => list.filter(({ owner }) => owner === patch.file.owner));
    // Several files may share a name, as long as the target enables only one.
    const described = own.find((list) => list.length > 0) ?? (version ? [] : named.flat());
    if (described.length === 0) {
      warn(
        "NoNodeForYamlKey",
        `${place.file}, line ${place.line} describes a ${kind} '${version?.files[0] ?? name}' that does not exist.`,
      );
    }
    for (const draft of described) {
      const first = paired.get(draft)?.place;
      if (first) {
        throw new ProjectError(`The ${kind} '${name}' is already described in ${first.file}, line ${first.line}.`, {
          ...place,
          node: `${kind}.${draft.owner.name}.${name}`,
          hint: "Join the two entries.",
        });
      }
      paired.set(draft, patch);
    }
  }
  return paired;
}

/** As in dbt, a package's entry for a node that is disabled goes to the node that takes its name in another package. */
export function patchesOfReplaced(built: readonly BuiltNode[], patchOf: ReadonlyMap<Draft, Patch>): Map<Draft, Patch> {
  const orphaned = new Map<string, Patch>();
  for (const { node, draft } of built) {
    const patch = patchOf.get(draft);
    if (patch && !patch.version && !node.config.enabled && patch.config.enabled === undefined)
      orphaned.set(keyOf(draft), patch);
  }
  return new Map(
    built.flatMap(({ node, draft }) => {
      const patch = node.config.enabled && !patchOf.has(draft) ? orphaned.get(keyOf(draft)) : undefined;
      return patch ? [[draft, patch]] : [];
    }),
  );
}
