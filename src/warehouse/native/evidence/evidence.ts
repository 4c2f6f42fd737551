// Decides which evidence each node gets, and says what was left unchecked.

import type { Node } from "../../../manifest/types.ts";
import { columnsOf, findRelation } from "../../../postgres/catalog.ts";
import { DatabaseError } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { TableDiff } from "../../../report/types.ts";
import { goingByValues, misfits, queryColumns, waives } from "../fit.ts";
import { affectedByChange, type Job } from "../job.ts";
import { keyMayRepeat } from "../keys.ts";
import { accumulates, isIncremental, shouldRefresh } from "../materializations/incremental.ts";
import { Fault, isProjectFault, type Observation } from "../outcomes.ts";
import { relationOf } from "../relations.ts";
import { BaseBuilds, type Code } from "./base-builds.ts";
import { diffColumns, diffRows } from "./data-diff.ts";
import { repeats } from "./duplicates.ts";
import { ProductionSql } from "./production-sql.ts";
import { copyProduction, findProductionTable, type ProductionTable } from "./production-table.ts";
import { judgeRecreation } from "./recreated.ts";
import { cannotTakeChange, countInProduction, type Rehearsal, rehearse } from "./rehearsal.ts";
import { judgeFilter, judgeSecondRun } from "./second-run.ts";
import { number, runOn, type Version } from "./version.ts";
import { Volatility } from "./volatile.ts";

export type EvidenceSetting = {
  /** The pull request's code, resolved for the production target. */
  readonly production: Code;
  /** The code that production was built from. Absent on a first run. */
  readonly deployed: Code | undefined;
  readonly maxRows: number;
  isRefreshApproved(): Promise<boolean>;
};

/** What one node's evidence rests on. */
type Ground = {
  readonly rows: number | undefined;
  readonly table: ProductionTable | undefined;
  readonly base: Version | undefined;
  /** Why production's code was not built, if it would have differed. */
  readonly noBase: string | undefined;
  readonly volatility: Volatility;
};

export class Evidence {
  readonly diffs: TableDiff[] = [];
  /** By test: how it will fail on production's table. */
  readonly failingInDeploy = new Map<string, Observation>();
  readonly #job: Job;
  readonly #setting: EvidenceSetting;
  readonly #selected: ReadonlySet<string>;
  readonly #changed: ReadonlySet<string>;
  readonly #bases: BaseBuilds | undefined;
  readonly #productionSql: ProductionSql;
  readonly #sampled = new Set<string>();
  readonly #volatile = new Map<string, ReadonlySet<string>>();

  constructor(job: Job, setting: EvidenceSetting, placed: ReadonlyMap<string, RelationName>) {
    const { nodes } = job.plan;
    this.#job = job;
    this.#setting = setting;
    this.#selected = new Set(nodes.map(({ id }) => id));
    this.#changed = affectedByChange(job.plan);
    this.#bases = setting.deployed && new BaseBuilds(job, setting.deployed, placed, this.#changed);
    this.#productionSql = new ProductionSql(job, setting.production);
  }

  /** They hold nothing but evidence, and do not outlive the check. */
  get schemas(): readonly string[] {
    return this.#bases?.schemas ?? [];
  }

  /**
   * A snapshot's history cannot be rebuilt, so where it can, a check continues a copy of production's, and what reads
   * the snapshot sees what it will see after the merge. Gives the rows written, or undefined if it could not.
   */
  async continueSnapshot(version: Version): Promise<number | undefined> {
    const { session, node, table } = version;
    const production = node.resource_type === "snapshot" ? await this.#productionTable(version) : undefined;
    if (!production || !this.#isContinued(node, production)) return undefined;
    const model = await queryColumns(session, node, table);
    const problems = misfits(
      node,
      undefined,
      production.columns,
      await goingByValues(session, node, { table: production.columns, model }),
    );
    if (problems.length > 0 && this.#changed.has(node.unique_id) && !waives(node, "needs-full-refresh")) {
      const { message, hint = "" } = await cannotTakeChange(node, problems, this.#setting);
      throw new Fault("needs-full-refresh", message, hint);
    }
    return runOn(version, await copyProduction(session.connection, production, table)).catch((error) => {
      const {
        kind,
        message,
        hint = "",
      } = session.job.outcomes.describe(
        node.unique_id,
        error,
        "incremental-error",
        "The run on a copy of production's snapshot fails: ",
      );
      throw new Fault(kind, message, hint);
    });
  }

  /** Call in the transaction that built the node. `rows` is absent for a view. */
  async gather(version: Version, rows: number | undefined): Promise<void> {
    const { session, node } = version;
    const id = node.unique_id;
    const parents = this.#builtParents(id);
    const isSeed = node.resource_type === "seed";
    if (
      (!isSeed && (await this.#productionSql.differs(version))) ||
      parents.some((parent) => this.#sampled.has(parent))
    )
      this.#sampled.add(id);

    const volatility = new Volatility(
      version,
      new Set(parents.flatMap((parent) => [...(this.#volatile.get(parent) ?? [])])),
    );
    const table = await this.#productionTable(version);
    const base = this.#bases?.versionOf(session.connection, node);
    const noBase =
      base &&
      (this.#tooCostly(rows, table) ??
        (isSeed
          ? undefined
          : await this.#bases?.build(
              base,
              rows === undefined,
              table && this.#isContinued(node, table) ? table : undefined,
            )));
    const ground = { rows, table, base, noBase, volatility };

    if (accumulates(node)) await this.#judgeRuns(version, ground);
    if (this.#changed.has(id)) await this.#diff(version, ground);
    this.#volatile.set(id, await volatility.known());
  }

  async #judgeRuns(version: Version, ground: Ground): Promise<void> {
    const { node } = version;
    const { outcomes } = this.#job;
    const found = await this.#assess(version, ground, ground.base?.table ?? version.table);
    const ownCodeIsSame = !this.#changed.has(node.unique_id);
    const comparable = found.filter(({ kind, message }) => kind !== "test-failed" && !message.includes("already"));
    const before =
      comparable.length > 0 && ground.base && !ground.noBase && accumulates(ground.base.node)
        ? await this.#assess(ground.base, { ...ground, volatility: new Volatility(ground.base) }, ground.base.table)
        : [];
    for (const finding of found) {
      const wasThere =
        comparable.includes(finding) && (ownCodeIsSame || before.some(({ kind }) => kind === finding.kind));
      if (finding.node !== node.unique_id) this.failingInDeploy.set(finding.node, finding);
      else
        outcomes.find(
          wasThere
            ? { ...finding, message: `${finding.message} Production already has this kind of problem.` }
            : finding,
        );
    }
    this.#noteUnchecked(node, ground);
  }

  /** The same for the pull request's version and for production's. */
  async #assess(version: Version, ground: Ground, base: RelationName): Promise<Observation[]> {
    const { session, node } = version;
    const { connection } = session;
    const { table, rows = 0, volatility } = ground;
    const deployed = this.#setting.deployed?.manifest.nodes[node.unique_id];
    let mayRepeat: Promise<boolean> | undefined;
    const repeatsInProduction = async (): Promise<boolean> => {
      const count = table?.isReadable ? await countInProduction({ connection, node }, table) : undefined;
      return count !== undefined && repeats(count);
    };
    const shared = {
      keyMayRepeat: (): Promise<boolean> => (mayRepeat ??= keyMayRepeat(node, deployed, repeatsInProduction)),
    };
    // A model that sets full_refresh: true never takes its incremental branch.
    if (shouldRefresh(node, false)) return [];

    const known = await judgeSecondRun(version, {
      ...shared,
      volatility: rows <= this.#setting.maxRows ? volatility : undefined,
    });
    const filter = await judgeFilter(version);
    if (!table || this.#isContinued(node, table)) return [...known, ...filter];
    const isWhole = this.#whyNoHistory(node, ground) === undefined;
    const rehearsal: Rehearsal = {
      ...shared,
      production: table,
      deployed,
      known,
      columns: isIncremental(node) ? await this.#ownColumns(version) : await queryColumns(session, node, version.table),
      isChanged: this.#changed.has(node.unique_id),
      history: isWhole && isIncremental(node) ? { base, volatility } : undefined,
      tests: isWhole && version !== ground.base ? this.#testsOf(node) : [],
      isRefreshApproved: () => this.#setting.isRefreshApproved(),
    };
    return [...known, ...(await rehearse(version, rehearsal)), ...filter];
  }

  /** A post-hook may have added columns that the query does not give, and a deploy goes by the query. */
  #ownColumns({ session, node, table }: Version): ReturnType<typeof columnsOf> {
    return node.config["post-hook"]?.length ? queryColumns(session, node, table) : columnsOf(session.connection, table);
  }

  async #diff(version: Version, { rows, base, noBase, volatility }: Ground): Promise<void> {
    const { session, node, table: after } = version;
    const { connection } = session;
    if (!base) return;
    const isSeed = node.resource_type === "seed";
    const before = isSeed || noBase ? relationOf(base.node) : base.table;
    if (before !== base.table && !(await findRelation(connection, before))) return;
    const columns = await diffColumns(connection, { before, after });
    for (const finding of await judgeRecreation(version, base, columns)) this.#job.outcomes.find(finding);
    if (accumulates(base.node) && !accumulates(node)) {
      const message =
        "It stops being incremental, so the deploy will rebuild it from today's sources. Its previous table will be kept aside.";
      this.#job.outcomes.note({ kind: "warning", node: node.unique_id, message });
    }

    let obstacle = noBase;
    const compared =
      rows === undefined || noBase || node.resource_type === "snapshot"
        ? undefined
        : await withRollback(connection, () => diffRows(version, before, isSeed ? undefined : volatility)).catch(
            (error) => {
              if (!isProjectFault(error)) throw error;
              obstacle = error instanceof DatabaseError ? error.safeMessage : error.message;
              return undefined;
            },
          );
    if (obstacle && rows !== undefined)
      this.#unchecked(node, `Its rows were not compared with those of production's code: ${obstacle}.`);
    this.diffs.push({ node: node.unique_id, columns, rows: compared });
  }

  #noteUnchecked(node: Node, ground: Ground): void {
    const { maxRows } = this.#setting;
    if ((ground.rows ?? 0) > maxRows) {
      this.#unchecked(
        node,
        `The second run was checked by counting rows and keys, not by comparing values: the table has over ${number(maxRows)} rows (--max-rows).`,
      );
    }
    const reason =
      ground.table && !this.#isContinued(node, ground.table) ? this.#whyNoHistory(node, ground) : undefined;
    if (reason)
      this.#unchecked(node, `History, late rows and tests were not checked on production's table: ${reason}.`);
  }

  #whyNoHistory(node: Node, { table, rows, base, noBase }: Ground): string | undefined {
    if (this.#sampled.has(node.unique_id))
      return "it, or a model above it, renders other SQL for production, so its inputs may be sampled";
    const isNew = this.#changed.has(node.unique_id) && !base;
    return (
      table?.partial ??
      this.#tooCostly(rows, table) ??
      noBase ??
      (isNew ? "the state does not hold the code that built it" : undefined)
    );
  }

  #tooCostly(rows: number | undefined, table: ProductionTable | undefined): string | undefined {
    const { inputLimit } = this.#job;
    if (inputLimit) return `its inputs are cut down by --${inputLimit === "empty" ? "empty" : "sample"}`;
    const { maxRows } = this.#setting;
    return (rows ?? 0) > maxRows || table?.slice
      ? `the table has over ${number(maxRows)} rows (--max-rows)`
      : undefined;
  }

  #isContinued(node: Node, table: ProductionTable): boolean {
    return node.resource_type === "snapshot" && table.partial === undefined && !this.#job.inputLimit;
  }

  async #productionTable({ session, node }: Version): Promise<ProductionTable | undefined> {
    const deploying = this.#setting.production.manifest.nodes[node.unique_id];
    if (!deploying || node.config.materialized === "view") return undefined;
    return findProductionTable(session.connection, relationOf(deploying), this.#setting.maxRows);
  }

  /** The selected relations that a node reads, directly or through ephemeral models. */
  #builtParents(id: string): string[] {
    const { graph } = this.#job.plan;
    const found = new Set(graph.parentsOf(id));
    for (const parent of found)
      if (!this.#volatile.has(parent))
        for (const above of this.#selected.has(parent) ? graph.parentsOf(parent) : []) found.add(above);
    return [...found];
  }

  #testsOf({ unique_id }: Node): Node[] {
    const { plan, manifest } = this.#job;
    const ids = plan.graph
      .childrenOf(unique_id)
      .filter((id) => this.#selected.has(id) && plan.graph.parentsOf(id).length === 1);
    return ids.flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "test");
  }

  #unchecked({ unique_id }: Node, message: string): void {
    this.#job.outcomes.note({ kind: "not-checked", node: unique_id, message });
  }
}
