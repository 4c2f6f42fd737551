import { announce } from "../../../plan/announce.ts";
import type { Plan } from "../../../plan/plan.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { Production } from "../../warehouse.ts";
import type { Execution } from "../execution.ts";
import { measureFreshness } from "../freshness.ts";
import { DeployWithLoad } from "./deploy-with-load.ts";
import { lastRelease, lockDeploys, type ProductionName, recordRelease } from "./lock.ts";
import { dropStaging, staleStaging } from "./stale-staging.ts";

export async function lockProduction(given: Omit<Execution, "plan">, name: ProductionName): Promise<Production> {
  let setting = given;
  const { pool, emit } = setting;
  const lock = await lockDeploys(pool, name, emit);
  let deploy: DeployWithLoad | undefined;
  return {
    deployer: { deployed_by: "slim-ci" },
    promotesNodeByNode: false,
    findRelations: (names) => pool.use((connection) => findRelations(connection, names)),
    recordsReleases: true,
    lastRelease: () => pool.use((connection) => lastRelease(connection, name)),
    seesChanges: true,
    useCodeIn(state) {
      const code = given.exactCodeIn(state);
      setting = { ...given, manifest: code.manifest, compiler: code.compiler, invocation: code.invocation };
      return code;
    },
    measureFreshness: () => pool.use((connection) => measureFreshness(connection, setting, emit)),
    async stage(plan: Plan, options) {
      announce(emit, plan, { runs: true });
      await pool.use(async (connection) => dropStaging(connection, await staleStaging(connection, name)));
      deploy = new DeployWithLoad({ ...setting, plan }, { ...options, name, lock });
      await deploy.stage();
      return deploy;
    },
    record: (release) =>
      pool.use((connection) => inTransaction(connection, () => recordRelease(connection, name, release))),
    async unlock() {
      // If this fails, the next deploy removes what is left.
      await pool.useToCleanUp((connection) => dropStaging(connection, deploy?.stagingSchemas ?? [])).catch(() => {});
      await lock.release().catch(() => {});
    },
  };
}
