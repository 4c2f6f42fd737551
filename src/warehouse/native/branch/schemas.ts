// A check owns its branch's schemas from emptying them until it ends. A newer check of the same branch takes them
// over: it changes the mark under an exclusive lock, and each transaction of a check first looks at that mark.
import { randomUUID } from "node:crypto";
import { SetupError } from "../../../errors.ts";
import {
  arrayOf,
  existingSchemas,
  kindKeyword,
  type Relation,
  relationFields,
  selectAll,
} from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { advisoryLock, lockKey } from "../../../postgres/locks.ts";
import { type BranchMark, type MarkedSchema, markedSchemas, markSchema } from "../../../postgres/marks.ts";
import { identifier, qualified } from "../../../postgres/names.ts";
import { dropSchemas, dropSchemasInPart, outsideDependents } from "../../../postgres/schemas.ts";
import { inTransaction, repeatUntilDone } from "../../../postgres/transaction.ts";
import { type Branch, branchSchema } from "../../branch-layout.ts";

export function belongsTo({ mark }: MarkedSchema<BranchMark>, { repository, project, branch }: Branch): boolean {
  return mark.repository === repository && mark.project === project && mark.branch === branch;
}

const takeoverLock = (schema: string): string => `takeover ${schema}`;

/** Stops the queries of an older check of the branch, as far as this role may, and waits for them to end. */
export async function takeOver(connection: Connection, branch: Branch): Promise<void> {
  const lock = branchSchema(branch);
  await connection.script([
    // Taken first, so that the older check can tell why its query was cancelled.
    `select pg_advisory_xact_lock(${lockKey(takeoverLock(lock))})`,
    `select pg_cancel_backend(pid) from pg_locks where ${advisoryLock(lock)} and mode = 'ShareLock'
       and pid in (select pid from pg_stat_activity where usename = current_user)`,
    `select pg_advisory_xact_lock(${lockKey(lock)})`,
  ]);
}

export class BranchSchemas {
  readonly #names: readonly string[];
  readonly #evidence: readonly string[];
  readonly #mark: BranchMark;
  readonly #main: string;

  /** With no schemas, claiming only removes what earlier checks left. */
  constructor(branch: Branch, names: readonly string[], evidence: readonly string[]) {
    this.#names = names;
    this.#evidence = evidence;
    this.#main = branchSchema(branch);
    this.#mark = { kind: "branch", ...branch, time: new Date().toISOString(), run: randomUUID() };
  }

  /** Makes the schemas anew, so that nothing an earlier run left can change the result. */
  async claim(connection: Connection): Promise<void> {
    await repeatUntilDone(connection, async () => {
      await takeOver(connection, this.#mark);
      const marked = await markedSchemas(connection, "branch");
      const earlier = marked.filter((found) => belongsTo(found, this.#mark)).map(({ schema }) => schema);
      const [dependent] = await outsideDependents(connection, earlier);
      if (dependent) {
        throw new SetupError(`The branch's schemas cannot be emptied, because ${dependent} depends on them.`, {
          hint: "Drop it, or point it elsewhere: these schemas are made anew by every check.",
        });
      }
      if ((await dropSchemasInPart(connection, earlier)) === "more") {
        // An older check must not go on in a schema that is half emptied.
        await connection.script(earlier.map((name) => markSchema(name, { ...this.#mark, run: undefined })));
        return "more";
      }
      const names = [...this.#names, ...this.#evidence];
      const [taken] = await existingSchemas(connection, names);
      if (taken !== undefined) {
        throw new SetupError(`The schema ${taken} exists, and slim-ci did not make it for this branch.`, {
          hint: "Drop or rename it. slim-ci empties only the schemas that carry its mark.",
        });
      }
      await connection.script(
        names.flatMap((name) => [`create schema ${identifier(name)}`, markSchema(name, this.#mark)]),
      );
      return "claimed";
    }).catch((error) => {
      if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
      throw new SetupError(`The branch's schema cannot be made: ${error.safeMessage}.`, {
        hint: "The role that runs checks needs CREATE on the database, and has to own the branch's earlier schemas.",
      });
    });
  }

  /** Call first in each transaction. Keeps a newer check from emptying the schemas until that transaction ends. */
  async hold(connection: Connection): Promise<void> {
    const { rows } = await connection.query(
      `select pg_try_advisory_xact_lock_shared(${lockKey(this.#main)})
           and not exists (select from pg_locks where ${advisoryLock(takeoverLock(this.#main))}),
         obj_description(oid, 'pg_namespace')
       from pg_namespace where nspname = $1`,
      [this.#main],
    );
    const [locked, comment] = rows[0] ?? [];
    if (locked === "t" && comment?.includes(`"${this.#mark.run}"`)) return;
    throw new SetupError("A newer check or a cleanup of this branch took over its schema, so this check stopped.");
  }

  /** Tables stay for reviewers. A view over production would stop production's own dbt from altering that table. */
  release(connection: Connection): Promise<void> {
    return inTransaction(connection, async () => {
      await this.hold(connection);
      await dropSchemas(connection, this.#evidence);
      const views = await selectAll<Relation>(
        connection,
        `select distinct ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
         join pg_rewrite r on r.ev_class = c.oid and r.rulename = '_RETURN'
         join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid and d.deptype = 'n'
         cross join lateral pg_identify_object(d.refclassid, d.refobjid, 0) read
         where n.nspname = any($1::name[])
           and read.schema <> all(select quote_ident(name) from unnest($1::name[] || '{pg_catalog}') name)`,
        [arrayOf(this.#names)],
      );
      await connection.script([
        ...views.map((view) => `drop ${kindKeyword[view.kind]} if exists ${qualified(view)} cascade`),
        ...this.#names.map((name) => markSchema(name, { ...this.#mark, run: undefined })),
      ]);
    });
  }
}
