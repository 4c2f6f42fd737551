// What a pull request does to a node. An edit that does not suit the project as it then is changes nothing.
import { nodeOf } from "../graph.ts";
import type { Edit, Node, Project } from "../life.ts";
import { isSnapshot } from "./kinds.ts";
import { isSound } from "./soundness.ts";

const again = (part: keyof Node["edited"]) => (node: Node) => ({
  ...node,
  edited: { ...node.edited, [part]: (node.edited[part] ?? 0) + 1 },
});

const editors = {
  comment: again("comment"),
  column: again("column"),
  logic: again("logic"),
  revert: (node) => (node.edited.logic ? { ...node, edited: { ...node.edited, logic: node.edited.logic - 1 } } : node),
  scale: again("scale"),
  collation: again("collation"),
  hook(node, { hook }) {
    if (!hook || hook === "drain") return node;
    const others = node.hooks.filter((name) => name !== hook);
    return { ...node, hooks: others.length < node.hooks.length ? others : [...others, hook] };
  },
  kind: (node, { kind }) => (!kind || isSnapshot(node.kind) || node.kind === "seed" ? node : { ...node, kind }),
  rename(node, _, { nodes }) {
    // A routine's body would go on using the old name.
    const isNamed = nodes.some(({ from, via }) => from === node.key && via === "function");
    return isNamed || node.hooks.includes("procedure") ? node : { ...node, name: `${node.name}_v2` };
  },
} satisfies Record<string, (node: Node, edit: Edit, project: Project) => Node>;

export type EditName = keyof typeof editors;

export function applyEdit(project: Project, edit: Edit): Project {
  const old = nodeOf(project, edit.node);
  if (!old) return project;
  const changed = editors[edit.name](old, edit, project);
  const next = { ...project, nodes: project.nodes.map((node) => (node === old ? changed : node)) };
  return changed !== old && isSound(next) ? next : project;
}
