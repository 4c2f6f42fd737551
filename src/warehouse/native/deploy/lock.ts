import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../../../errors.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { lockKey } from "../../../postgres/locks.ts";
import { type DeployMark, markedSchemas, markSchema } from "../../../postgres/marks.ts";
import { fitName, shortHash } from "../../../postgres/names.ts";
import type { Pool } from "../../../postgres/pool.ts";
import { createMissingSchemas } from "../../../postgres/schemas.ts";
import { begin } from "../../../postgres/transaction.ts";

/** A project's production, within the database that is connected to. */
export type Production = { readonly project: string; readonly schema: string };

const patienceMs = 60 * 60_000;
const pollMs = 200;

/** Projects that share a schema take turns too. */
export function deployLockName(schema: string): string {
  return `deploy ${schema}`;
}

/** The schema whose comment records the last deploy. */
export function recordSchema({ project, schema }: Production): string {
  return fitName(`slim_ci_${project.toLowerCase()}`, `_${shortHash(JSON.stringify([project, schema]))}`);
}

export async function lastDeploy(connection: Connection, production: Production): Promise<DeployMark | undefined> {
  return (await markedSchemas(connection, "deploy", recordSchema(production)))[0]?.mark;
}

/** An open transaction that no other deploy to the same production can have. Promotion happens in it. */
export class DeployLock {
  readonly connection: Connection;
  readonly production: Production;
  readonly #onWait: () => void;

  /** Whatever `work` leaves uncommitted is rolled back. */
  static hold<Result>(
    pool: Pool,
    production: Production,
    onWait: () => void,
    work: (lock: DeployLock) => Promise<Result>,
  ): Promise<Result> {
    return pool.use(async (connection) => {
      const lock = new DeployLock(connection, production, onWait);
      await lock.acquire();
      try {
        return await work(lock);
      } finally {
        await connection.script(["rollback"]).catch(() => {});
      }
    });
  }

  private constructor(connection: Connection, production: Production, onWait: () => void) {
    // It sits idle while other connections build.
    this.connection = { ...connection, settings: { ...connection.settings, idle_in_transaction_session_timeout: "0" } };
    this.production = production;
    this.#onWait = onWait;
  }

  /** Polls, rather than queues, so that a deploy that commits and acquires again at once keeps its turn. */
  async acquire(): Promise<void> {
    const deadline = Date.now() + patienceMs;
    for (let attempt = 0; ; attempt++) {
      await begin(this.connection);
      const { rows } = await this.connection.query(
        `select pg_try_advisory_xact_lock(${lockKey(deployLockName(this.production.schema))})`,
      );
      if (rows[0]?.[0] === "t") return;
      await this.connection.script(["rollback"]);
      if (Date.now() > deadline) {
        throw new SetupError(`Another deploy to ${this.production.schema} has been running for over an hour.`, {
          hint: "Let it finish or stop it, then run again.",
        });
      }
      if (attempt === 0) this.#onWait();
      await sleep(pollMs * (1 + Math.random()));
    }
  }

  /** Records a deploy together with whatever else this transaction did, and so gives up the lock. */
  async commit(mark: DeployMark): Promise<void> {
    const schema = recordSchema(this.production);
    await createMissingSchemas(this.connection, [schema]);
    await this.connection.script([markSchema(schema, mark), "commit"]);
  }
}
