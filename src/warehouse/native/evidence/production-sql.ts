import { DatabaseError } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Job } from "../job.ts";
import { Fault, isProjectFault } from "../outcomes.ts";
import type { Code } from "./base-builds.ts";
import type { Version } from "./version.ts";

/** A model can render other SQL for production than for a check, most often to sample. The merge runs that other SQL. */
export class ProductionSql {
  readonly #production: Code;
  readonly #targetReaders: ReadonlySet<string> | "all";

  constructor(job: Job, production: Code) {
    this.#production = production;
    const varsReadTarget = /\btarget\s*[.[]/.test(JSON.stringify(production.manifest.slim_ci?.project_vars ?? {}));
    this.#targetReaders = varsReadTarget ? "all" : targetReaders(job);
  }

  /** Whether production's SQL is another. If so, Postgres has to accept it too. */
  async differs({ session, node, table }: Version): Promise<boolean> {
    const deployed = this.#production.manifest.nodes[node.unique_id];
    if (!deployed || (this.#targetReaders !== "all" && !this.#targetReaders.has(node.unique_id))) return false;
    const modes = node.config.materialized === "incremental" ? [false, true] : [false];
    let differs = false;
    for (const incremental of modes) {
      const scope = session.scope(table, { incremental });
      await withRollback(session.connection, async () => {
        // If either cannot be rendered here, the run itself says so, or nothing can be told.
        const [ours, theirs] = await session.job.compiler
          .compile(node, scope)
          .then(async (sql) => [sql, await this.#production.compiler.compile(deployed, scope)])
          .catch((error) => {
            if (!isProjectFault(error)) throw error;
            return [];
          });
        if (theirs === undefined || ours === theirs) return;
        differs = true;
        await session.runQuery(`select from (\n${theirs}\n) for_production limit 0`).catch(refuseBrokenSql);
      });
    }
    return differs;
  }
}

/** A relation that only production's deploy will have, or that this role cannot read, says nothing about the SQL. */
function refuseBrokenSql(error: unknown): void {
  if (!(error instanceof DatabaseError)) throw error;
  if (!/^(42601|42703|42702|42803|42804|42883|22)/.test(error.code)) return;
  const message = `The SQL that this model renders for the production target fails: ${error.safeMessage}.`;
  throw new Fault("build-error", message, "Look at the branches that depend on target.", error);
}

/** The models whose code, macros or ephemeral parents read more of the target than its type. */
function targetReaders({ manifest, plan }: Job): Set<string> {
  const mentionsTarget = (code: string): boolean => /\btarget\s*(\[|\.(?!type\b))/.test(code);
  const users = new Map<string, string[]>();
  const readers = new Set<string>();
  const ids = plan.nodes.map(({ id }) => id);
  const nodes = [...ids, ...plan.graph.ancestors(ids)].flatMap((id) => manifest.nodes[id] ?? []);
  for (const entry of [...Object.values(manifest.macros), ...nodes]) {
    const isMacro = entry.resource_type === "macro";
    if (mentionsTarget(isMacro ? entry.macro_sql : entry.raw_code)) readers.add(entry.unique_id);
    const inlined = isMacro
      ? []
      : entry.depends_on.nodes.filter((id) => manifest.nodes[id]?.config.materialized === "ephemeral");
    for (const used of [...entry.depends_on.macros, ...inlined]) {
      if (!users.has(used)) users.set(used, []);
      users.get(used)?.push(entry.unique_id);
    }
  }
  for (const id of readers) for (const user of users.get(id) ?? []) readers.add(user);
  return readers;
}
