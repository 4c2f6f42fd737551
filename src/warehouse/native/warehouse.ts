import type { Place } from "../../context/index.ts";
import { SetupError } from "../../errors.ts";
import type { Evidence } from "../../evidence/types.ts";
import type { CatalogTables } from "../../manifest/catalog.ts";
import type { Manifest, SourceFreshness } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { findRelations, type Relation } from "../../postgres/catalog.ts";
import { type DependentView, dependentViews } from "../../postgres/dependents.ts";
import type { Branch, Release } from "../../postgres/marks.ts";
import type { RelationName } from "../../postgres/names.ts";
import type { Pool } from "../../postgres/pool.ts";
import { inTransaction } from "../../postgres/transaction.ts";
import { ProductionMoved } from "../restarts.ts";
import type {
  BranchSchemas,
  Deferral,
  Layout,
  Operation,
  Preview,
  Production,
  Queries,
  Rehearsal,
  Warehouse,
} from "../warehouse.ts";
import { BranchRehearsal, placeNodes } from "./branch/rehearsal.ts";
import { nativeBranchSchemas } from "./branch/schemas.ts";
import { waitForDeploy } from "./branch/yield-to-deploy.ts";
import { deployLockName, lastRelease, type ProductionName } from "./deploy/lock.ts";
import { lockProduction } from "./deploy/production.ts";
import { describeTables } from "./describe-tables.ts";
import type { Code, Execution } from "./execution.ts";
import { measureSelected } from "./freshness.ts";
import { InPlaceBuild } from "./in-place.ts";
import { runOperation } from "./operation.ts";
import { compileNodes, previewNodes } from "./queries.ts";

export type NativeOptions = Omit<Execution, "plan" | "pool"> & {
  readonly freshnessRunsHooks: boolean;
  readonly production: ProductionName & { readonly database: string };
  openPool(): Pool;
  forTarget(): Code;
};

export class NativeWarehouse implements Warehouse {
  readonly schemas: BranchSchemas;
  readonly recordsReleases = true;
  readonly #setting: NativeOptions & { readonly pool: Pool };

  constructor(setting: NativeOptions) {
    this.#setting = { ...setting, pool: setting.openPool() };
    this.schemas = nativeBranchSchemas(this.#setting.pool);
    const { target, production } = setting;
    if (target.database === production.database) return;
    throw new SetupError(
      `The target '${target.name}' is in database '${target.database}' and production is in '${production.database}', but Postgres cannot read across databases.`,
      { hint: "Point this target at production's database, with a role that can only read production's schemas." },
    );
  }

  placeOf(id: string): Place {
    return this.#setting.placeOf(id);
  }

  findRelations(names: readonly RelationName[]): Promise<Relation[]> {
    return this.#setting.pool.use((connection) => findRelations(connection, names));
  }

  viewsOn(relation: RelationName): Promise<DependentView[]> {
    return this.#setting.pool.use((connection) =>
      inTransaction(connection, async () =>
        dependentViews(
          connection,
          (await findRelations(connection, [relation])).map(({ oid }) => oid),
        ),
      ),
    );
  }

  lastRelease(): Promise<Release | undefined> {
    return this.#setting.pool.use((connection) => lastRelease(connection, this.#setting.production));
  }

  buildInPlace(plan: Plan, options: { clone: boolean; deferral: Deferral }): Promise<void> {
    return new InPlaceBuild({ ...this.#setting, plan }, options).run();
  }

  compile(plan: Plan, options: Queries): Promise<void> {
    return compileNodes({ ...this.#setting, plan }, options);
  }

  describe(manifest: Manifest): Promise<CatalogTables> {
    const { pool, target } = this.#setting;
    return pool.use((connection) => describeTables(connection, manifest, target.database));
  }

  preview(plan: Plan, options: Preview): Promise<Map<string, string>> {
    return previewNodes({ ...this.#setting, plan }, options);
  }

  runOperation(plan: Plan, options: Operation): Promise<void> {
    return runOperation({ ...this.#setting, plan }, options);
  }

  measureFreshness(plan: Plan, options?: { isTrial: true }): Promise<SourceFreshness | undefined> {
    const isReadOnly = options?.isTrial ?? false;
    const runsHooks = !isReadOnly && this.#setting.freshnessRunsHooks;
    return measureSelected({ ...this.#setting, plan }, { runsHooks, isReadOnly });
  }

  layOut(plan: Plan, branch: Branch): Layout {
    return {
      schemas: placeNodes(plan, branch, this.#setting.production).schemas.map((schema) => ({ database: null, schema })),
      strays: [],
    };
  }

  async rehearse(plan: Plan, options: Rehearsal): Promise<Evidence[]> {
    const { production, forTarget, openPool } = this.#setting;
    try {
      return await new BranchRehearsal({ ...this.#setting, plan }, { ...options, production, forTarget }).run();
    } catch (error) {
      if (error instanceof ProductionMoved)
        await openPool().use((connection) => waitForDeploy(connection, deployLockName(production.schema)));
      throw error;
    }
  }

  lockProduction(): Promise<Production> {
    return lockProduction(this.#setting, this.#setting.production);
  }
}
