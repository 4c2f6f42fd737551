// Builds and runs a node on the slices, hooks and all, at a moment of our choosing.
import { randomUUID } from "node:crypto";
import type { Node } from "../../../manifest/types.ts";
import { literal, qualified, type RelationName } from "../../../postgres/names.ts";
import { replaceClocks } from "../../../sql/clocks.ts";
import type { Statement } from "../../../sql/statements.ts";
import { type Guard, GuardedHooks } from "../branch/guarded-hooks.ts";
import { buildNode, writtenAtOnce } from "../build-node.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { isMicrobatch, windowsOf } from "../materializations/microbatch.ts";
import type { Origin } from "../node-build.ts";
import { readingStandIns } from "./scratch.ts";
import type { Slice } from "./slices.ts";

const clockTypes: Readonly<Record<string, string>> = { current_date: "date", localtimestamp: "timestamp" };
/** A first build runs a query for each batch. */
const mostBatches = 8;

export class Runner {
  /** The model's own statements in each incremental run. */
  readonly queries = new Set<string>();
  readonly #built: BuiltNode;
  readonly #guard: Guard;
  readonly #slices: readonly Slice[];

  constructor(built: BuiltNode, guard: Guard, slices: readonly Slice[], start: Date) {
    const config = { ...built.node.config, grants: {}, persist_docs: {} };
    const begin =
      isMicrobatch(built.node) &&
      windowsOf({ ...built.node, config: { ...config, lookback: mostBatches } }, start, false)[0]?.start.toISOString();
    const node: Node = {
      ...built.node,
      config: begin && begin > String(built.node.config.begin) ? { ...config, begin } : config,
    };
    this.#built = { ...built, node };
    this.#guard = guard;
    this.#slices = slices;
  }

  /** Gives the number of rows. */
  async build(at: RelationName, now: Date): Promise<number> {
    await this.#built.build.connection.script([`drop table if exists ${qualified(at)} cascade`]);
    return (await this.#run(at, now, false)) ?? 0;
  }

  async run(at: RelationName, now: Date): Promise<void> {
    await this.#run(at, now, true);
  }

  async #run(at: RelationName, now: Date, isIncremental: boolean): Promise<number | undefined> {
    const { build, node } = this.#built;
    const translate = ({ sql, effect }: Statement, origin: Origin): string => {
      if (isIncremental && origin === "model" && sql.startsWith("create")) this.queries.add(sql);
      const moved = readingStandIns(sql, this.#slices);
      if (origin === "script" && effect !== "rows" && effect !== "query") return moved;
      return replaceClocks(
        moved,
        (_, name) => `${literal(now.toISOString())}::timestamptz::${clockTypes[name] ?? "timestamptz"}`,
      );
    };
    const hooks = new GuardedHooks(build, node, at, {
      ...this.#guard,
      schemas: [...this.#guard.schemas, at.schema],
      isKnown: () => true,
      remadeViews: new Set(),
      translate,
      trustsModel: true,
    });
    const invocation = { ...build.execution.invocation, id: randomUUID(), startedAt: now };
    const table = isIncremental ? writtenAtOnce(at) : undefined;
    return (await buildNode(hooks.build, node, { at, table, hooks, disposable: true }, { invocation })).rows;
  }
}
