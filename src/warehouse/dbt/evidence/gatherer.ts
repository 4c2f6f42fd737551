// Gathers each built node's evidence. All nodes go at once, so that the lab's runs are as few as for one of them.
import type { RefreshApproval } from "../../../github/approval.ts";
import { isIncremental } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { normalised } from "../../../sql/tokens.ts";
import { differsIn } from "../../comparing.ts";
import { type DiffEvidence, type Evidence, isClean, isFaulty, type Measured, type Runs } from "../../evidence.ts";
import { keyMayRepeat } from "../../keys.ts";
import { keepsPastRows } from "../../loading/by-design.ts";
import { canHaveFilter } from "../../loading/timing.ts";
import { orElse, type Scratch, type Trial, unlessFailed } from "../lab/scratch.ts";
import { whyNotRun } from "../lab/stand-in.ts";
import { replay } from "../replay/replay.ts";
import { type Observed, own, trace } from "../replay/timing.ts";
import { areIdentical } from "./compare-rows.ts";
import { diffWithBase } from "./data-diff.ts";
import { countKeys } from "./keys.ts";
import { type Decision, decideOnTable } from "./on-table.ts";
import { sharedColumns, times } from "./rows.ts";
import { compareRuns } from "./runs.ts";
import { findVolatile, type Volatile } from "./volatile.ts";
import type { Base, Worlds } from "./worlds.ts";

/** What dbt made of a node's second run, in its own table. */
export type Rerun = { readonly sql: string } | Exclude<Runs["second"], { value: unknown }>;

type Setting = {
  readonly approval: RefreshApproval;
  /** Why a node's rows say nothing of production's. */
  whyPartial(id: string): SkipReason | undefined;
};

export class Gatherer {
  readonly #worlds: Worlds;
  readonly #scratch: Scratch;
  readonly #setting: Setting;
  readonly #diffs = new Map<string, Promise<DiffEvidence | undefined>>();
  readonly #volatile = new Map<string, Promise<Measured<Volatile>>>();

  constructor(worlds: Worlds, setting: Setting) {
    this.#worlds = worlds;
    this.#scratch = worlds.scratch;
    this.#setting = setting;
  }

  diff(node: Node): Promise<DiffEvidence | undefined> {
    const id = node.unique_id;
    const isCompared = this.#worlds.setting.plan.affected.has(id) && node.resource_type !== "test";
    const diff =
      this.#diffs.get(id) ??
      (isCompared ? diffWithBase(this.#worlds, node, () => this.#volatileNames(id)) : Promise.resolve(undefined));
    this.#diffs.set(id, diff);
    return diff;
  }

  /** Whether nothing that reads the node can tell it from what production's code builds. */
  async isSame(node: Node): Promise<boolean> {
    const [base, after] = [this.#worlds.base(node.unique_id), this.#worlds.fresh(node.unique_id)];
    if (!base || "skipped" in base) return false;
    const before = base.value.table;
    const areSame = async (): Promise<boolean> => {
      const lists = await Promise.all([before, after].map((table) => this.#scratch.columnsOf(table)));
      const columns = await sharedColumns(this.#scratch, [before, after]);
      return (
        JSON.stringify(lists[0]) === JSON.stringify(lists[1]) && areIdentical(this.#scratch, { before, after }, columns)
      );
    };
    const [diff, isIdentical] = await Promise.all([this.diff(node), unlessFailed(areSame())]);
    const rows = diff?.rows && "value" in diff.rows ? diff.rows.value : undefined;
    return isIdentical === true && rows !== undefined && differsIn(rows) === 0 && diff?.columns.retyped.length === 0;
  }

  decide(node: Node): Promise<Decision> {
    const { approval, whyPartial } = this.#setting;
    const id = node.unique_id;
    return decideOnTable(this.#worlds, node, {
      approval,
      partial: whyPartial(id),
      volatile: () => this.#volatileNames(id),
    });
  }

  /** Production's code gets the same treatment only where this code shows a fault. */
  async measureRuns(
    node: Node,
    rerun: Promise<Rerun>,
    decision: Promise<Decision>,
  ): Promise<Pick<Evidence, "runs" | "baseRuns" | "replay" | "baseReplay"> & { keepsPast?: boolean }> {
    const [worlds, scratch, id] = [this.#worlds, this.#scratch, node.unique_id];
    const [version, table, inPlace] = [worlds.proposed(id), worlds.fresh(id), worlds.inPlace(id)];
    const partial = this.#setting.whyPartial(id);
    const unreplayed = (partial?.kind === "too-large" ? undefined : partial) ?? whyNotRun(version);
    const isReplayed = worlds.setting.plan.affected.has(id);
    // These are needed after the second run, and cost no run of their own now.
    for (const each of [table, ...version.inputs.values()]) void scratch.describe(each);
    const counting = orElse(countKeys(scratch, node, inPlace), ({ message }) => ({ failure: { message } }));
    const [first, ran] = await Promise.all([counting, rerun]);
    if ("failure" in first) return { runs: { keyMayRepeat: false, second: first } };
    const mayRepeat = async (): Promise<boolean> => this.#mayRepeat(node, (await decision).keys);
    if (!("sql" in ran)) return { runs: { keyMayRepeat: await mayRepeat(), first, second: ran } };

    const queries = [worlds.setting.built.get(id) ?? "", ran.sql] as const;
    const observed = { version, table, queries, selves: [inPlace.place.sql], deployed: worlds.deployed(id) };
    const hasFilter = this.#hasFilter(observed);
    const [second, replayed, keyMayRepeat, traced] = await Promise.all([
      compareRuns(
        scratch,
        node,
        { first: table, second: inPlace },
        { first, valuesSkipped: partial, volatile: () => this.#findVolatile(id) },
      ),
      !isReplayed ? undefined : unreplayed ? { skipped: unreplayed } : replay(scratch, observed),
      mayRepeat(),
      unlessFailed(trace(scratch, observed)),
    ]);
    const runs = { keyMayRepeat, first, second: { value: second }, hasFilter };
    const isReplayFaulty = replayed !== undefined && "value" in replayed && replayed.value.some(isFaulty);
    const base = isReplayed && (!isClean(runs) || isReplayFaulty) ? await worlds.builtBase(id) : undefined;
    const blame =
      base && "value" in base ? await unlessFailed(this.#blame(base.value, runs, isReplayFaulty)) : undefined;
    return {
      runs,
      replay: replayed,
      ...blame,
      keepsPast: traced && keepsPastRows({ node, table: own }, traced.lineages),
    };
  }

  async #blame(
    { version, table }: Base,
    runs: Runs,
    replays: boolean,
  ): Promise<Pick<Evidence, "baseRuns" | "baseReplay">> {
    const scratch = this.#scratch;
    const { node } = version;
    if (!isIncremental(node) || whyNotRun(version)) return {};
    const again = scratch.run(version, table);
    const [first, ...queries] = await Promise.all([countKeys(scratch, node, table), (table as Trial).made, again.made]);
    const observed = { version, table, queries, selves: [table.place.sql, again.place.sql], deployed: node };
    const volatile = (): Promise<Measured<Volatile>> => findVolatile(scratch, version, table, queries[0]);
    const [second, replayed] = await Promise.all([
      isClean(runs)
        ? undefined
        : compareRuns(scratch, node, { first: table, second: again }, { first, valuesSkipped: undefined, volatile }),
      replays ? replay(scratch, observed) : undefined,
    ]);
    return {
      baseRuns: second && {
        keyMayRepeat: runs.keyMayRepeat,
        first,
        second: { value: second },
        hasFilter: this.#hasFilter(observed),
      },
      baseReplay: replayed && "value" in replayed ? replayed.value : undefined,
    };
  }

  async #mayRepeat(node: Node, inProduction: KeyCount | undefined): Promise<boolean> {
    const columns = (await unlessFailed(this.#scratch.columnsOf(this.#worlds.fresh(node.unique_id)))) ?? [];
    const isTime = (key: string): boolean =>
      columns.some(({ name, type }) => name.toLowerCase() === key && times.test(type));
    return keyMayRepeat(node, this.#worlds.deployed(node.unique_id), inProduction, keyColumns(node)?.every(isTime));
  }

  #hasFilter({ version: { node, code }, queries, selves }: Observed): boolean | undefined {
    if (!canHaveFilter(code, node) || node.language !== "sql") return undefined;
    const [first, second] = queries.map((sql) =>
      normalised(selves.reduce((text, self) => text.replaceAll(self, "own"), sql)),
    );
    return first !== second;
  }

  #findVolatile(id: string): Promise<Measured<Volatile>> {
    const worlds = this.#worlds;
    const found =
      this.#volatile.get(id) ??
      findVolatile(this.#scratch, worlds.proposed(id), worlds.fresh(id), worlds.setting.built.get(id) ?? "");
    this.#volatile.set(id, found);
    return found;
  }

  /** A parent's stamps stay as they are while the node is built again, so those count by their names. */
  async #volatileNames(id: string): Promise<Set<string>> {
    await this.#findVolatile(id);
    const ids = [id, ...this.#worlds.setting.plan.graph.ancestors([id])];
    const all = await Promise.all(ids.flatMap((each) => this.#volatile.get(each) ?? []));
    return new Set(all.flatMap((found) => ("value" in found ? [...found.value.keys()] : [])));
  }
}
