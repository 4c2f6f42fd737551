// All that differs between the engines. Nothing above this asks which one it has.

import type { Place } from "../context/index.ts";
import type { Evidence } from "../evidence/types.ts";
import type { RefreshApproval } from "../github/approval.ts";
import type { Dict } from "../jinja/index.ts";
import type { CatalogTables } from "../manifest/catalog.ts";
import type { Extras, Macro, Manifest, Node, Source, SourceFreshness } from "../manifest/types.ts";
import type { Plan, PlanInput, Versions } from "../plan/plan.ts";
import type { DependentView } from "../postgres/dependents.ts";
import type { Branch, BranchMark, Release } from "../postgres/marks.ts";
import type { RelationName } from "../postgres/names.ts";
import type { OpenedProject, Profile, Project } from "../project/index.ts";
import type { Emit } from "../report/events.ts";
import type { FindingReason } from "../report/explain-findings.ts";
import type { Host } from "../runtime/host.ts";
import type { InputLimit } from "./input-limit.ts";

export type Workspace = {
  readonly project: OpenedProject;
  readonly profile: Profile;
  /** The target that the command connects to. */
  readonly targetName: string;
  installPackages(): Promise<void>;
  /** Installs the packages, and reads the rest of the project with our own parser, once. */
  read(): Promise<Project>;
};

/** Reads the project, and opens the warehouse that builds it. */
export interface Engine {
  /** Does what needs no state, so that it can overlap the download. */
  prepare(): Promise<void>;
  resolve(request: Request): Promise<Resolution>;
  /** Needs no project that parses, as far as the engine allows. */
  branchSchemas(): Promise<BranchSchemas>;
  close(): Promise<void>;
}

/** What a command's options ask of either engine. */
export type EngineSettings = {
  readonly host: Host;
  readonly emit: Emit;
  readonly vars: string | undefined;
  readonly threads: number | undefined;
  readonly failFast: boolean;
  readonly inputLimit: InputLimit | undefined;
  /** `--sample` as it was written. */
  readonly sample: string | undefined;
};

export type Request = {
  /** The target that is production. By default the one connected to. */
  readonly productionTarget?: string | undefined;
  readonly deployed?: Manifest | undefined;
  /** For a check: takes the place of the connected target's own schema. */
  readonly branchSchema?: string | undefined;
  /** Whether anything will be built, which takes the connected target's credentials. */
  readonly connects: boolean;
};

export type Resolution = {
  readonly versions: Versions & Pick<PlanInput, "indirectSelection">;
  readonly schema: string;
  /** Gives production's SQL for a node, unless that takes a database. Absent where we do not render the templates. */
  renderer?(): (node: Node) => Promise<string | undefined>;
  open(): Promise<Warehouse>;
};

export interface Warehouse extends Catalog {
  readonly schemas: BranchSchemas;
  placeOf(id: string): Place;
  /** The views that read the relation, directly or not. Absent where the engine cannot tell. */
  viewsOn?(relation: RelationName): Promise<DependentView[]>;
  /** What `dbt build` does. With `clone`, incremental models start from a copy of production's table. */
  buildInPlace(plan: Plan, options: { readonly clone: boolean; readonly deferral: Deferral }): Promise<void>;
  /** Emits the SQL of each step. */
  compile(plan: Plan, options: Queries): Promise<void>;
  /** Those of the manifest's relations that exist, as dbt's catalog has them. */
  describe(manifest: Manifest): Promise<CatalogTables>;
  /** The first rows of each step that did not fail, by id, as a table or a JSON list. */
  preview(plan: Plan, options: Preview): Promise<Map<string, string>>;
  runOperation(plan: Plan, options: Operation): Promise<void>;
  /**
   * Of the sources that are the plan's steps, but for those whose query fails. Undefined if a start hook does.
   * In a trial, an engine that can do so leaves out the project's run hooks, and only reads.
   */
  measureFreshness(plan: Plan, options?: { readonly isTrial: true }): Promise<SourceFreshness | undefined>;
  /** Where a trial cannot be kept from writing: whether this source's rule might. */
  freshnessMayWrite?(source: Source): boolean;
  /** Where a check of this plan builds. */
  layOut(plan: Plan, branch: Branch): Layout;
  /** Stages the plan as a deploy would, in the schemas that the check has claimed, and measures the result. */
  rehearse(plan: Plan, options: Rehearsal): Promise<Evidence[]>;
  /** Waits for any other deploy to end, where the engine can tell. */
  lockProduction(repository: string): Promise<Production>;
}

/** Which of the nodes that a run does not select are read from production. */
export type Deferral = "none" | "missing" | "unselected";

/** `inline` is a template that takes the place of the plan's steps. */
export type Queries = { readonly deferral: Deferral; readonly inline: string | undefined };

/** A negative `limit` is none. */
export type Preview = Queries & { readonly limit: number; readonly format: "text" | "json" };

export type Operation = {
  readonly deferral: Deferral;
  readonly macro: Macro;
  readonly args: { readonly text: string | undefined; readonly values: Dict };
};

type Located = RelationName & { readonly database?: string | null | undefined };

export interface Catalog {
  /** Whether its deploys leave a record in the database. */
  readonly recordsReleases: boolean;
  /** Those that exist. The oid is empty where it cannot be known. */
  findRelations(names: readonly Located[]): Promise<(RelationName & { readonly oid: string })[]>;
  /** Undefined on a first deploy, and where the engine leaves no record in the database. */
  lastRelease(): Promise<Release | undefined>;
}

export type Schema = { readonly database: string | null; readonly schema: string };

/** A node that cannot be kept within the branch. */
export type Stray = { readonly id: string; readonly reason: FindingReason };

/** `schemas` begins with the branch's main one. */
export type Layout = { readonly schemas: readonly Schema[]; readonly strays: readonly Stray[] };

export type Rehearsal = {
  readonly mark: BranchMark;
  readonly approval: RefreshApproval;
  readonly maxRows: number | undefined;
  /** Whether it may take over what the branch's last check built, and keeps its own work for the next. */
  readonly reuses: boolean;
  /** The role that reviewers have. */
  readonly grantTo: string | undefined;
  /** What deleted or moved nodes have left in production. */
  readonly orphans: readonly RelationName[];
};

export type FoundSchema = Schema & { readonly mark: BranchMark | undefined };

export interface BranchSchemas {
  /** Those whose name has this prefix, in the target's database and those of `beside`. */
  list(prefix: string, beside?: readonly Schema[]): Promise<FoundSchema[]>;
  /** Describes the objects elsewhere that dropping these would take along. */
  dependents(schemas: readonly Schema[]): Promise<string[]>;
  /** Stops any older check of the branch, drops what it left but for what this one `reuses`, and makes `schemas`. */
  claim(mark: BranchMark, earlier: readonly Schema[], schemas: readonly Schema[], reuses: boolean): Promise<void>;
  /** Marks the check as ended, and drops all that reads production. Works after a cancel too. */
  release(mark: BranchMark, schemas: readonly Schema[], plan: Plan): Promise<void>;
  /** False if a check has claimed them since `mark` was read. */
  drop(mark: BranchMark, schemas: readonly Schema[]): Promise<boolean>;
}

/** Production, while a deploy holds it. */
export interface Production extends Catalog {
  readonly deployer: Pick<Extras, "deployed_by" | "engine">;
  /** Whether a promotion that fails can leave part of itself behind, with no record in the database. */
  readonly promotesNodeByNode: boolean;
  /** Whether it can tell which tables have changed, and so follows a plan's `skipsUnchanged`. */
  readonly seesChanges?: boolean;
  /** From now on it runs the code in this state, which it gives as a manifest to plan with. Absent if it can run only the project's files. */
  useCodeIn?(state: Manifest): DeployedCode;
  /** Undefined leaves sources.json as it is. */
  measureFreshness(): Promise<SourceFreshness | undefined>;
  /** Does all the slow work that can be done without changing what readers see. */
  stage(plan: Plan, options: Staging): Promise<StagedDeploy>;
  record(release: Release): Promise<void>;
  /** Drops what was staged, too. */
  unlock(): Promise<void>;
}

/** `unknown` are the nodes whose vars or config cannot be had as they were deployed. */
export type DeployedCode = { readonly manifest: Manifest; readonly unknown: readonly string[] };

export type Staging = {
  readonly approval: RefreshApproval;
  /** The steps that a change reaches. */
  readonly code: ReadonlySet<string>;
  /** What a promotion will record, which so far lists only what earlier deploys did not publish. */
  readonly release: Release;
  /** What deleted or moved nodes have left in production, and whether to drop it. */
  readonly orphans: readonly (RelationName & { readonly node: string })[];
  readonly dropsOrphans: boolean;
  /** For an engine that promotes node by node: publishes these, once the copies are made and before any node runs. */
  recordHandovers?(handovers: readonly Handover[]): Promise<void>;
};

/**
 * What becomes of the history in the table of `deployed`. It is `carried` to the table of `node`, or `left` while
 * `node` starts from nothing elsewhere, or `replaced` by what `node` builds in its place.
 */
export type Handover = { readonly kind: "carried" | "left" | "replaced"; readonly deployed: Node; readonly node: Node };

export interface StagedPlan {
  /** The steps that failed or were skipped, and the on-run hooks that failed. */
  readonly failed: ReadonlySet<string>;
  /** The steps that have run in place, or will. */
  readonly inPlace?: ReadonlySet<string>;
  /**
   * Undefined if it failed, which it has reported. If `failed` has grown, nothing was changed, and less can be tried.
   * `again` if it changed nothing, and has staged anew what somebody's write had made stale.
   */
  promote(promotable: Promotable): Promise<Promotion | "again" | undefined>;
  /** After a promotion: runs in place what had to wait for it, and stages the next round. Undefined if nothing is left. */
  goOn?(): Promise<Promotion | undefined>;
}

export interface StagedDeploy extends StagedPlan {
  /** The nodes of this state that cannot be rendered as they were deployed. */
  unknownIn?(state: Manifest): readonly string[];
  /** Once the change is held back: stages a plan of production's own code, within the same run hooks. */
  stageDeployed?(plan: Plan): Promise<StagedPlan | undefined>;
  /** Runs the `on-run-end` of this version, if one is given. False if a hook failed after its node had gone live. */
  finish(version: Manifest | undefined): Promise<boolean>;
}

/** Without `includesCode`, the steps only load new data. */
export type Promotable = { readonly ids: ReadonlySet<string>; readonly includesCode: boolean };

/** All that has gone live so far. */
export type Promotion = {
  /** The steps that production now matches. */
  readonly built: ReadonlySet<string>;
  /** Those of them that the change could not affect, and that so loaded no new rows. */
  readonly skipped?: ReadonlySet<string>;
  /** The records that replace those of the state. An empty one only takes the old one away. */
  readonly builtFrom?: Extras["built_from"];
  readonly includesCode: boolean;
  readonly release: Release;
};
