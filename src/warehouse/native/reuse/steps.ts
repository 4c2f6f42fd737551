// A check's two kinds of step, each run only if the branch's last check has not.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { Evidence } from "../../../evidence/types.ts";
import { allHooksOf, type HookPhase, isIncremental, waives } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { VersionOfRows } from "../../../postgres/row-versions.ts";
import type { Result } from "../../../report/events.ts";
import { type NodeOptions, NodeRehearsal, type Rehearsed } from "../branch/rehearse-node.ts";
import { rehearseTest } from "../branch/rehearse-test.ts";
import { VariantBuilder } from "../branch/variant-builder.ts";
import type { Variant, Variants } from "../branch/variants.ts";
import { deployedNode } from "../branch/without-change.ts";
import { persistDocs, persistsDocs } from "../docs.ts";
import type { Execution } from "../execution.ts";
import { applyGrants, hasGrants } from "../grants.ts";
import type { NodeBuild } from "../node-build.ts";
import type { Side } from "./build-key.ts";
import type { Reuse } from "./reuse.ts";

type Reusing = { readonly reuse: Reuse; readonly versionOfRows: VersionOfRows };

export async function buildOrReuse(
  build: NodeBuild,
  node: Node,
  { reuse, versionOfRows, ...options }: NodeOptions & Reusing,
): Promise<{ rehearsed: Rehearsed; reused: boolean }> {
  const { execution } = build;
  const deployed = deployedNode(execution, node);
  const quiet = new VariantBuilder(
    emitting(build, () => false),
    node,
    options,
  );
  const sideOf = (variant: Variant, version: Node): Side => quiet.reading(variant, version, quiet.at);
  // The evidence asks whether a node has readers and, below an incremental model, whether it has several.
  const id = node.unique_id;
  const readers = Math.min(execution.plan.graph.childrenOf(id).length, options.variants.differFor(id) ? 2 : 1);
  const { value, isReused } = await reuse.step(build, {
    sides: [sideOf("rebuilt", node), ...(deployed ? [sideOf("base", deployed)] : [])],
    known: [
      options.forecast,
      quiet.at,
      readers,
      await seedFileHash(execution, node),
      allHooksOf(node).map(({ sql }) => options.guard.isKnown(sql)),
    ],
    versionOfRows,
    // The nodes are large, and the next check has its own.
    run: async (using, approval) =>
      withNodes(await new NodeRehearsal(using, node, { ...options, approval }).run(), undefined, undefined),
    isWorthKeeping: () => true,
    confirm: () => finishAgain(build, node, options),
  });
  return { rehearsed: withNodes(value, node, deployed), reused: isReused };
}

/** The manifest's checksum leaves out white space at the file's ends, which a seed's first or last value keeps. */
async function seedFileHash(execution: Execution, node: Node): Promise<string | undefined> {
  if (node.resource_type !== "seed") return undefined;
  const hash = createHash("sha256");
  for await (const piece of createReadStream(execution.pathOf(node))) hash.update(piece);
  return hash.digest("hex");
}

/** Whether a grant works depends on roles and tables that no key holds, so it is tried again. The artifacts need the SQL. */
async function finishAgain(given: NodeBuild, node: Node, options: NodeOptions): Promise<void> {
  const builder = new VariantBuilder(
    emitting(given, (kind) => kind === "compiled"),
    node,
    options,
  );
  const { at } = builder;
  const { build, hooks } = builder.reading("rebuilt", node, at);
  await build.isolated(async () => {
    const runHooks = async (phase: HookPhase): Promise<void> => {
      for (const incremental of new Set([false, isIncremental(node)]))
        await hooks.runHooks(build, node, phase, at, { incremental });
    };
    await runHooks("pre-hook");
    if (node.resource_type !== "seed") await build.compile(node, at, { isBuild: true });
    if (hasGrants(node)) await hooks.finish(build, at, (final, relation) => applyGrants(final, node, relation));
    if (persistsDocs(node)) await persistDocs(build.connection, node, at);
    await runHooks("post-hook");
  });
}

function withNodes(rehearsed: Rehearsed, node: Node | undefined, deployed: Node | undefined): Rehearsed {
  const { evidence, replacement } = rehearsed;
  const diff = evidence.diff && { ...evidence.diff, deployed: deployed as Node };
  return {
    ...rehearsed,
    evidence: { ...evidence, node, diff } as Evidence,
    replacement: replacement && { ...replacement, node: node as Node },
  };
}

function emitting(build: NodeBuild, passes: (kind: string) => boolean): NodeBuild {
  const { execution } = build;
  const emit: Execution["emit"] = (event) => void (passes(event.kind) && execution.emit(event));
  return build.with({ execution: { ...execution, emit } });
}

type TestOptions = Reusing & {
  readonly variants: Variants;
  guarded(build: NodeBuild, variant: Variant | "production"): NodeBuild;
};

/** A test that fails is also tried on production, to say who is to blame. No key holds that, so it runs again. */
export async function testOrReuse(
  build: NodeBuild,
  test: Node,
  { reuse, versionOfRows, variants, guarded }: TestOptions,
): Promise<Result> {
  const { value, isReused } = await reuse.step(build, {
    sides: [{ build: guarded(build, "rebuilt"), node: test }],
    known: [],
    versionOfRows,
    run: (using) => rehearseTest(test, { variants, seeing: (variant) => guarded(using, variant) }),
    isWorthKeeping: ({ status }) => status === "pass" || (status === "warn" && !waives(test, "test-failed")),
  });
  return isReused ? { ...value, reused: true } : value;
}
